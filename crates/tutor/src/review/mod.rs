//! The queue: every exercise that was tried, and every weak point of a rehearsal, each with its day.

mod level;
mod schedule;

use std::collections::BTreeMap;

use learntrace_base::{ExerciseId, Notice, Order, Phrase, Recheck, map_of};
use learntrace_journal::Weakness;
use learntrace_protocol::{Due, ExerciseKind, Queue};
use learntrace_words::Words;

pub(crate) use self::{
    level::{HIGHEST, Levels, Support},
    schedule::{Day, Schedule},
};
use crate::{
    Textbook, Tutor,
    diary::Attempt,
    exercise::{Rule, inventory},
    hand::Task,
    phrase,
};

enum Card<'a> {
    Tried(&'a Attempt),
    Weak(&'a Weakness),
}

impl Tutor {
    pub(crate) fn due_day(&self, exercise: &ExerciseId, today: Day) -> Option<Day> {
        let attempts = self.diary.attempts.iter().filter(|it| it.exercise == *exercise);
        Some(Schedule::of(attempts)?.due(exercise, today, self.diary.defence_day))
    }

    /// It needs no map, so it also counts exercises whose code has changed unseen.
    pub fn due(&self, moment: crate::Moment) -> Due {
        let is_alive = |id| self.alive.borrow().get(id) != Some(&false);
        let cards = self.cards(moment.day()).into_iter();
        Due {
            reviews: cards.filter(|it| it.0 <= moment.day() && is_alive(it.1)).count(),
            defence_day: self.diary.defence_day.filter(|it| *it >= moment.day()).map(Day::written),
        }
    }

    /// The longest overdue first. A weak point is due until it is first reviewed.
    fn cards(&self, today: Day) -> Vec<(Day, &ExerciseId, Card<'_>)> {
        let tried = self
            .diary
            .attempts
            .iter()
            .filter(|it| it.unit.is_some())
            .map(|it| (&it.exercise, Card::Tried(it)));
        let cards = map_of(tried.chain(self.weaknesses.iter().map(|it| (&it.id, Card::Weak(it)))));
        let mut cards: Vec<_> = cards
            .into_iter()
            .map(|(id, card)| (self.due_day(id, today).unwrap_or(today), id, card))
            .collect();
        cards.order_by_key(|(day, _, card)| (*day, matches!(card, Card::Tried(_))));
        cards
    }

    pub(crate) async fn queue(
        &self,
        textbook: &Textbook<'_>,
        today: Day,
        words: &Words,
    ) -> Result<Queue, Notice> {
        let (mut queue, mut later) = (
            Queue { defence_day: self.diary.defence_day.map(Day::written), ..Queue::default() },
            BTreeMap::new(),
        );
        for (day, id, card) in self.cards(today) {
            if day > today {
                *later.entry(day).or_default() += 1;
                continue;
            }
            let known = self.alive.borrow().get(id).copied();
            let is_alive = match known {
                Some(known) => known,
                None if textbook.folder().is_err() => true,
                None => self.revived(&card, textbook).await?.is_some(),
            };
            if is_alive { &mut queue.due } else { &mut queue.retired }
                .push(words.say(&card.title(is_alive)));
        }
        Ok(Queue {
            later: later.into_iter().map(|(day, count)| (day.written(), count)).collect(),
            ..queue
        })
    }

    pub(crate) async fn next_due(
        &self,
        textbook: &Textbook<'_>,
        today: Day,
        skipped: &[ExerciseId],
    ) -> Result<Option<Task>, Notice> {
        for (_, id, card) in self.cards(today).into_iter().take_while(|it| it.0 <= today) {
            let is_wanted = !skipped.contains(id) && self.alive.borrow().get(id) != Some(&false);
            if is_wanted && let Some(task) = self.revived(&card, textbook).await? {
                return Ok(Some(task));
            }
        }
        Ok(None)
    }

    /// Made anew from the code as it is now. `None` where that has changed, which retires it until it is changed back.
    async fn revived(
        &self,
        card: &Card<'_>,
        textbook: &Textbook<'_>,
    ) -> Result<Option<Task>, Notice> {
        let (id, task) = match card {
            Card::Weak(weakness) => (
                &weakness.id,
                is_current(weakness, textbook).await?.then(|| Task::Recall((*weakness).clone())),
            ),
            Card::Tried(attempt) => (&attempt.exercise, self.remade(attempt, textbook).await?),
        };
        self.alive.borrow_mut().insert(id.clone(), task.is_some());
        Ok(task)
    }

    pub(crate) async fn remade(
        &self,
        attempt: &Attempt,
        textbook: &Textbook<'_>,
    ) -> Result<Option<Task>, Notice> {
        let Some(anchor) = &attempt.unit else { return Ok(None) };
        let Some(unit) = textbook.follow(anchor).await? else { return Ok(None) };
        let found = match &attempt.arguments {
            Some(arguments) => Vec::from_iter(
                textbook
                    .program_with(&unit, arguments)
                    .await?
                    .and_then(|it| self.runs.again(&unit, it, arguments)),
            ),
            None if matches!(attempt.rule, Rule::Members | Rule::Names) => {
                Vec::from_iter(inventory(textbook, &unit))
            }
            None => textbook.exercises(&unit, attempt.rule.kind(), &self.runs).await?,
        };
        Ok(found.into_iter().find(|it| it.id == attempt.exercise).map(Task::Exercise))
    }
}

/// In its own file, or in any that now has a function of its name.
async fn is_current(weakness: &Weakness, textbook: &Textbook<'_>) -> Result<bool, Notice> {
    let (Some(seal), atlas) = (&weakness.seal, textbook.atlas) else { return Ok(true) };
    let is_named = |spot: &_| {
        atlas.symbol(*spot).is_some_and(|it| weakness.about.rsplit('.').next() == Some(&it.name))
    };
    for spot in atlas
        .spot_at(&seal.path)
        .into_iter()
        .chain(atlas.within(0).into_iter().filter(is_named).take(8))
    {
        if textbook
            .file(spot)
            .await?
            .is_some_and(|it| seal.recheck(&it.version.text) != Recheck::Changed)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Card<'_> {
    /// It names no unit that is the answer to its own question.
    fn title(&self, is_alive: bool) -> Phrase {
        let (kind, name) = match self {
            Self::Weak(it) => (ExerciseKind::Recall, &*it.about),
            Self::Tried(it) => (it.rule.kind(), it.unit.as_ref().map_or("", |it| &it.name)),
        };
        let code = if kind == ExerciseKind::Locate && is_alive { "card-unnamed" } else { "card" };
        phrase!(code, kind = format!("{kind:?}").to_lowercase(), name = name)
    }
}
