//! Exercises, each with an answer that the code itself gives.

mod graph;
mod inventory;
mod lines;
pub(crate) mod listing;
mod locate;
mod order;

use std::rc::Rc;

use learntrace_base::{ContentHash, ExerciseId, Notice, Order as _, Phrase};
use learntrace_map::Spot;
use learntrace_protocol::ExerciseKind;
use serde::{Deserialize, Serialize};

pub(crate) use self::{inventory::inventory, locate::anchors as located, order::order};
use crate::{
    Textbook, phrase,
    predict::{Case, Program, Runs},
    unit::Unit,
};

const FEWEST_OPTIONS: usize = 3;
const MOST_OPTIONS: usize = 5;

#[derive(Clone)]
pub(crate) struct Exercise {
    /// From its rule and its unit's code, so it is the same wherever that code lies.
    pub id: ExerciseId,
    pub unit: Unit,
    pub rule: Rule,
    /// From 1 to 3.
    pub difficulty: u8,
    /// Its `.hint` takes the same arguments.
    pub ask: Phrase,
    /// The code that is needed to answer it: a place in each file, and the lines.
    pub shown: Vec<(Spot, (u32, u32))>,
    /// The line that the question names.
    pub focus: Option<u32>,
    pub key: Key,
}

#[derive(Clone)]
pub(crate) enum Key {
    Choices(Vec<Choice>),
    /// It has no question until the student has it run.
    Unrun(Rc<Program>),
    Outcome(Rc<Program>, Box<Case>),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub label: Phrase,
    pub is_right: bool,
    /// Its place in the right order, where that is what is asked.
    pub turn: usize,
    pub why: Phrase,
    /// Where the option itself is, and the line that bears `why` out.
    pub place: (Spot, (u32, u32)),
    pub proof: (Spot, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rule {
    Otherwise,
    Jump,
    Raises,
    Passes,
    Assigns,
    Calls,
    Callers,
    Tests,
    Members,
    Names,
    Impact,
    Files,
    Functions,
    Order,
    Predict,
    Recall,
}

impl Rule {
    pub fn kind(self) -> ExerciseKind {
        match self {
            Self::Impact => ExerciseKind::Impact,
            Self::Files | Self::Functions => ExerciseKind::Locate,
            Self::Order => ExerciseKind::Order,
            Self::Predict => ExerciseKind::Predict,
            Self::Recall => ExerciseKind::Recall,
            _ => ExerciseKind::Read,
        }
    }

    /// Whether its answer is a set, however many of the options are in it.
    pub fn is_set(self) -> bool {
        !matches!(self, Self::Otherwise | Self::Jump | Self::Raises | Self::Passes)
    }

    /// Its question in the catalogues.
    pub fn code(self) -> String {
        format!("exercise-{self:?}").to_lowercase()
    }
}

impl Textbook<'_> {
    /// In the same order for the same code.
    pub(crate) async fn exercises(
        &self,
        unit: &Unit,
        kind: ExerciseKind,
        runs: &Runs,
    ) -> Result<Vec<Exercise>, Notice> {
        Ok(match kind {
            ExerciseKind::Read => {
                [lines::of(self, unit).await?, graph::of(self, unit).await?].concat()
            }
            ExerciseKind::Impact => Vec::from_iter(graph::impact(self, unit).await?),
            ExerciseKind::Locate => locate::of(self, unit, &*self.chronicle().await?),
            ExerciseKind::Predict => {
                self.program(unit).await?.map_or(Vec::new(), |it| runs.exercises(unit, it))
            }
            ExerciseKind::Order => {
                let own = self.features().iter().filter(|it| it.main == unit.spot);
                own.filter_map(|it| order(self, unit, it)).collect()
            }
            ExerciseKind::Recall => Vec::new(),
        })
    }
}

impl Exercise {
    /// `which` tells it from the unit's others of this rule.
    pub fn new(unit: &Unit, rule: Rule, which: &str, key: Key) -> Self {
        Self {
            id: ExerciseId::hashed("exercise", [&rule.code(), &unit.identity(), which]),
            unit: unit.clone(),
            rule,
            difficulty: 1,
            ask: phrase!(rule.code(), name = unit.name()),
            shown: vec![(unit.spot, unit.lines)],
            focus: None,
            key,
        }
    }

    /// `choices` come best first. `None` unless there are enough of them, with some right and some wrong.
    fn of_choices(
        unit: &Unit,
        rule: Rule,
        which: &str,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Option<Self> {
        let mut kept = Vec::<Choice>::new();
        let (mut right, wrong): (Vec<_>, Vec<_>) = choices.into_iter().partition(|it| it.is_right);
        right.truncate(3);
        for choice in right.into_iter().chain(wrong) {
            if kept.len() < MOST_OPTIONS - usize::from(!rule.is_set())
                && kept.iter().all(|it| it.label != choice.label)
            {
                kept.push(choice);
            }
        }
        let is_mixed = kept.first()?.is_right && !kept.last()?.is_right;
        (is_mixed && kept.len() >= FEWEST_OPTIONS)
            .then(|| Self::new(unit, rule, which, Key::Choices(kept)).shuffled(0))
    }

    fn with(mut self, name: &str, detail: impl Into<learntrace_base::Detail>) -> Self {
        self.ask = self.ask.with(name, detail);
        self
    }

    /// In another order each time that it is met.
    pub fn shuffled(mut self, times_met: usize) -> Self {
        if let Key::Choices(choices) = &mut self.key {
            choices.order_by_cached_key(|it| {
                ContentHash::hashed(
                    "order",
                    [serde_json::json!([self.id, times_met, it.label]).to_string()],
                )
            });
            if self.rule == Rule::Order && choices.is_sorted_by_key(|it| it.turn) {
                choices.rotate_left(2);
            }
        }
        self
    }

    pub fn choices(&self) -> &[Choice] {
        if let Key::Choices(choices) = &self.key { choices } else { &[] }
    }

    pub fn case(&self) -> Option<&Case> {
        if let Key::Outcome(_, case) = &self.key { Some(case) } else { None }
    }

    /// Of 100: the options that are both right and chosen, among those that are either. Of an
    /// order, the pairs of steps that stand the right way round.
    pub fn overlap(&self, chosen: &[usize]) -> u32 {
        if self.rule == Rule::Order {
            let (turn, count) = (|at: &usize| self.choices()[*at].turn, self.choices().len());
            let later = |(at, it)| chosen[at..].iter().filter(|next| turn(next) > turn(it)).count();
            let right: usize = chosen.iter().enumerate().map(later).sum();
            return (200 * right / (count * (count - 1))) as u32;
        }
        let marks = || {
            self.choices().iter().enumerate().map(|(at, it)| (it.is_right, chosen.contains(&at)))
        };
        (100 * marks().filter(|it| it.0 && it.1).count()
            / marks().filter(|it| it.0 || it.1).count().max(1)) as u32
    }

    pub fn hint(&self) -> Phrase {
        Phrase { code: format!("{}.hint", self.ask.code), ..self.ask.clone() }
    }

    pub fn is_within(&self, scope: Spot, textbook: &Textbook) -> bool {
        // Where the question is which code, an option from elsewhere would be wrong at a glance.
        self.rule.kind() != ExerciseKind::Locate
            || self.choices().iter().all(|it| textbook.atlas.is_within(it.place.0, scope))
    }
}

pub(crate) fn verdict(overlap: u32, exercise: Option<&Exercise>) -> Phrase {
    let is_ordered = exercise.is_some_and(|it| it.rule == Rule::Order);
    match overlap {
        100 => phrase!("verdict-right"),
        0 => phrase!("verdict-wrong"),
        _ if is_ordered => phrase!("verdict-order", overlap = overlap),
        _ => phrase!("verdict-partly", overlap = overlap),
    }
}

impl Choice {
    fn of_line(unit: &Unit, line: u32, is_right: bool, why: Phrase) -> Self {
        Self {
            label: phrase!("option-line", line = line),
            is_right,
            turn: 0,
            why,
            place: (unit.spot, (line, line)),
            proof: (unit.spot, line),
        }
    }

    fn of_spot(textbook: &Textbook, spot: Spot, is_right: bool, why: Phrase) -> Self {
        let lines = textbook.atlas.lines(spot).unwrap_or((1, 1));
        let label = phrase!("option-name", name = textbook.atlas.distinct_name(spot));
        Self { label, is_right, turn: 0, why, place: (spot, lines), proof: (spot, lines.0) }
    }
}
