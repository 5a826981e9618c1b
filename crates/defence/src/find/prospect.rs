//! A function that could be asked about, with all that is kept of it once its file is parsed.

use std::collections::BTreeSet;

use learntrace_base::{Excerpt, Line, Phrase, QuestionId, Seal, SpotId};
use learntrace_map::is_aside;
use learntrace_protocol::Backing;
use learntrace_record::narrative::shorten;

use super::{
    Ground, Lead,
    function::{Use, Uses},
    lead::points,
    provenance::{Provenance, Whose},
    says::{Ask, Expect, Reason},
};
use crate::{
    question::{Exhibit, Question},
    topic::Topic,
};

const MOST_LINES: u32 = 44;
const LINE_CHARACTERS: usize = 300;
const AROUND_A_USE: u32 = 4;

pub(crate) struct Prospect {
    pub path: String,
    /// What a question calls it.
    pub label: String,
    /// Its id on the map. A script has none of its own.
    pub place: Option<SpotId>,
    pub lines: (u32, u32),
    pub heading_end: u32,
    /// The first line of each statement.
    pub starts: Vec<u32>,
    /// The same for a copy under other names.
    pub shape: u64,
    pub decisions: usize,
    pub is_test: bool,
    pub uses: Uses,
    pub steps: (Expect, u32),
    pub outline: super::outline::Outline,
    /// Where it stops early, each with its line.
    pub checks: Vec<(u32, String)>,
    /// Best first.
    pub leads: Vec<Lead>,
    pub provenance: Provenance,
}

impl Prospect {
    pub fn backing(&self) -> Backing {
        Backing::Code { path: self.path.clone(), function: self.label.clone(), line: self.lines.0 }
    }

    /// Mostly the student's, and a part of the program itself.
    pub fn is_own(&self) -> bool {
        self.provenance.whose == Whose::Own && !self.is_test && !is_aside(&self.path)
    }

    pub fn is_shared(&self) -> bool {
        self.provenance.whose == Whose::Shared
    }

    pub fn question_id(&self, ask: &Phrase) -> QuestionId {
        QuestionId::hashed("question", [&ask.code, &self.path, &self.label])
    }
}

impl Ground {
    pub(crate) fn question(
        &self,
        prospect: &Prospect,
        lead: &Lead,
        reasons: Vec<Reason>,
    ) -> Question {
        let named = lead.points.iter().map(|(_, line)| *line);
        let has = |is_it: fn(&Expect) -> bool| lead.points.iter().any(|(it, _)| is_it(it));
        let caller = prospect.uses.callers.first().filter(|_| {
            has(|it| matches!(it, Expect::PointCallers { .. } | Expect::PointRefusal { .. }))
        });
        let test = prospect
            .uses
            .tests
            .first()
            .filter(|_| has(|it| matches!(it, Expect::PointTests { .. })));
        let revealed = [("defence-exhibit-caller", caller), ("defence-exhibit-test", test)];
        let is_said = |reason: &Reason| {
            matches!(
                (reason, &lead.ask),
                (Reason::PickedCalled { .. }, Ask::VivaContract { .. })
                    | (Reason::PickedReworked { .. }, Ask::VivaRework { .. })
            )
        };
        let question = self.quoting(prospect, lead.anchor, named, Phrase::of(&lead.ask));
        Question {
            topic: lead.topic,
            reasons: reasons.into_iter().filter(|it| !is_said(it)).map(Phrase::of).collect(),
            revealed: revealed
                .into_iter()
                .filter_map(|(caption, it)| self.use_of(caption, it?))
                .collect(),
            points: points(&prospect.label, &lead.points),
            ..question
        }
    }

    /// A question with no points yet, whose sealed quote of the function has the `named` lines.
    pub(crate) fn quoting(
        &self,
        prospect: &Prospect,
        anchor: (u32, u32),
        named: impl Iterator<Item = u32>,
        ask: Phrase,
    ) -> Question {
        let asked = self.excerpt(&prospect.path, (anchor.0..=anchor.1).collect());
        let constants = self.constants_in(&asked);
        let mut numbers = window(prospect, anchor.0, named);
        numbers.extend(constants.lines.iter().filter_map(|it| it.new));
        let excerpt = self.excerpt(&prospect.path, numbers);
        let beside = constants
            .lines
            .iter()
            .filter_map(|it| self.texts[&prospect.path].get(it.new? as usize - 1));
        let caption = Phrase::new("defence-exhibit-code");
        Question {
            id: prospect.question_id(&ask),
            topic: Topic::Design,
            about: prospect.label.clone(),
            title: None,
            place: prospect.place.clone(),
            ask: ask.with("function", &*prospect.label).with("line", anchor.0),
            reasons: Vec::new(),
            exhibits: vec![Exhibit { caption, excerpt, anchor: Some(anchor) }],
            revealed: Vec::new(),
            points: Vec::new(),
            seal: Some(Seal::of(
                &prospect.path,
                prospect.lines.0,
                self.lines_of(prospect),
                &Vec::from_iter(beside),
            )),
            event: prospect.provenance.commits.first().map(|(event, _)| event.clone()),
        }
    }

    pub(crate) fn lines_of(&self, prospect: &Prospect) -> &[String] {
        let range = prospect.lines.0 as usize - 1..prospect.lines.1 as usize;
        self.texts.get(&prospect.path).and_then(|it| it.get(range)).unwrap_or_default()
    }

    /// The start of a function, or all of a short one.
    pub(super) fn opening(&self, prospect: &Prospect) -> Excerpt {
        self.excerpt(&prospect.path, window(prospect, prospect.lines.0, []))
    }

    /// The lines of the same file that set the constants which `quote` names.
    pub(super) fn constants_in(&self, quote: &Excerpt) -> Excerpt {
        let words = || {
            quote
                .lines
                .iter()
                .flat_map(|it| it.text.split(|it: char| !it.is_alphanumeric() && it != '_'))
        };
        let named = self
            .constants
            .get(&quote.path)
            .into_iter()
            .flatten()
            .filter(|(name, _)| words().any(|it| it == name));
        self.excerpt(&quote.path, named.map(|(_, line)| *line).take(3).collect())
    }

    fn use_of(&self, caption: &str, used: &Use) -> Option<Exhibit> {
        let lines = used.line.saturating_sub(AROUND_A_USE).max(1)..=used.line + AROUND_A_USE;
        let excerpt =
            Some(self.excerpt(&used.path, lines.collect())).filter(|it| !it.lines.is_empty())?;
        Some(Exhibit {
            caption: Phrase::new(caption).with("name", &*used.name),
            excerpt,
            anchor: Some((used.line, used.line)),
        })
    }

    pub(crate) fn excerpt(&self, path: &str, numbers: BTreeSet<u32>) -> Excerpt {
        let line = |number: u32| {
            let text = self.texts.get(path)?.get(number.checked_sub(1)? as usize)?;
            Some(Line { old: None, new: Some(number), text: shorten(text, LINE_CHARACTERS) })
        };
        Excerpt::of_code(path, numbers.into_iter().filter_map(line).collect())
    }
}

/// All of a short function. Of a long one, its heading, what lies around `anchor`, each `named` line,
/// and its last line, which shows that something was left out.
fn window(prospect: &Prospect, anchor: u32, named: impl IntoIterator<Item = u32>) -> BTreeSet<u32> {
    let (first, last) = prospect.lines;
    if last - first < MOST_LINES {
        return (first..=last).collect();
    }
    let start = anchor.saturating_sub(MOST_LINES / 4).min(last + 4 - MOST_LINES);
    // At a statement, and so never inside a comment or a string.
    let start = prospect
        .starts
        .iter()
        .copied()
        .find(|it| *it >= start)
        .filter(|_| start > first)
        .unwrap_or(first);
    let named = named.into_iter().flat_map(|line| line..=line + 2);
    let lines = (start..start + MOST_LINES - 3).chain(named).chain(first..=prospect.heading_end);
    lines.chain([last]).filter(|line| (first..=last).contains(line)).collect()
}
