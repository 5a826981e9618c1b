//! A function that could be asked about, with all that is kept of it once its file is parsed.

use std::collections::BTreeSet;

use learntrace_evidence::{Excerpt, ExcerptKind, Id, Line, Phrase};
use learntrace_protocol::Backing;
use learntrace_record::narrative::shorten;

use super::{
    Ground, Lead,
    function::{Use, Uses},
    lead::points,
    provenance::Past,
    says::{Expect, Reason},
};
use crate::question::{Exhibit, Question, Seal};

const MOST_LINES: u32 = 44;
const LINE_CHARACTERS: usize = 300;
const AROUND_A_USE: u32 = 4;

pub(crate) struct Spot {
    pub path: String,
    /// What a question calls it.
    pub label: String,
    pub lines: (u32, u32),
    /// The same for a copy under other names.
    pub shape: u64,
    pub decisions: usize,
    pub is_test: bool,
    pub uses: Uses,
    pub steps: (Expect, u32),
    /// Best first.
    pub leads: Vec<Lead>,
    pub past: Past,
}

impl Spot {
    pub fn backing(&self) -> Backing {
        Backing::Code { path: self.path.clone(), function: self.label.clone(), line: self.lines.0 }
    }

    pub fn question_id(&self, lead: &Lead) -> Id {
        Id::hashed("question", [&Phrase::of(&lead.ask).code, &self.path, &self.label])
    }
}

impl Ground {
    pub(crate) fn question(&self, spot: &Spot, lead: &Lead, reasons: Vec<Reason>) -> Question {
        let named = lead.points.iter().map(|(_, line)| *line);
        let shown = self.excerpt(&spot.path, window(spot.lines, lead.anchor, named));
        let has = |is_it: fn(&Expect) -> bool| lead.points.iter().any(|(it, _)| is_it(it));
        let caller = spot.uses.callers.first().filter(|_| {
            has(|it| matches!(it, Expect::PointCallers { .. } | Expect::PointRefusal { .. }))
        });
        let test =
            spot.uses.tests.first().filter(|_| has(|it| matches!(it, Expect::PointTests { .. })));
        let revealed = [("defence-exhibit-caller", caller), ("defence-exhibit-test", test)];
        Question {
            id: spot.question_id(lead),
            topic: lead.topic,
            about: spot.label.clone(),
            ask: Phrase::of(&lead.ask).with("function", &*spot.label).with("line", lead.anchor.0),
            reasons: reasons.into_iter().map(Phrase::of).collect(),
            exhibits: vec![Exhibit {
                caption: Phrase::new("defence-exhibit-code"),
                excerpt: shown,
                anchor: Some(lead.anchor),
            }],
            revealed: revealed
                .into_iter()
                .filter_map(|(caption, it)| self.use_of(caption, it?))
                .collect(),
            points: points(&spot.label, &lead.points),
            seal: Some(Seal::of(&spot.path, spot.lines.0, self.lines_of(spot))),
            event: spot.past.commits.first().map(|(event, _)| event.clone()),
        }
    }

    pub(crate) fn lines_of(&self, spot: &Spot) -> &[String] {
        let range = spot.lines.0 as usize - 1..spot.lines.1 as usize;
        self.texts.get(&spot.path).and_then(|it| it.get(range)).unwrap_or_default()
    }

    /// The start of a function, or all of a short one.
    pub(super) fn opening(&self, spot: &Spot) -> Excerpt {
        self.excerpt(&spot.path, window(spot.lines, (spot.lines.0, spot.lines.0), []))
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

    fn excerpt(&self, path: &str, numbers: BTreeSet<u32>) -> Excerpt {
        let line = |number: u32| {
            let text = self.texts.get(path)?.get(number.checked_sub(1)? as usize)?;
            Some(Line { old: None, new: Some(number), text: shorten(text, LINE_CHARACTERS) })
        };
        let lines = numbers.into_iter().filter_map(line).collect();
        Excerpt { event_id: "".into(), path: path.to_owned(), kind: ExcerptKind::Text, lines }
    }
}

/// All of a short function. Of a long one, its heading, what lies around `anchor`, and each `named` line.
fn window(
    (first, last): (u32, u32),
    anchor: (u32, u32),
    named: impl IntoIterator<Item = u32>,
) -> BTreeSet<u32> {
    if last - first < MOST_LINES {
        return (first..=last).collect();
    }
    let start = anchor.0.saturating_sub(MOST_LINES / 4).min(last + 4 - MOST_LINES).max(first);
    let named = named.into_iter().flat_map(|line| line.saturating_sub(1)..=line + 2);
    let lines = (start..start + MOST_LINES - 3).chain(named).chain([first]);
    lines.filter(|line| (first..=last).contains(line)).collect()
}
