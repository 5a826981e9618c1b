//! Questions from the student's own history: the code before a fix, and afterwards the diff.

use learntrace_base::{Detail, Excerpt, ExcerptKind, Line, Phrase, QuestionId};
use learntrace_journal::Decision;
use learntrace_record::{Candidate, Dossier, Fact, NodeType, narrative::shorten};

use super::{
    Ground,
    lead::points,
    says::{Ask, Expect, Reason},
};
use crate::{
    limits::QUOTE_CHARACTERS,
    question::{Exhibit, Question},
    topic::Topic,
};

pub(crate) fn detail<'a>(candidate: &'a Candidate, name: &str) -> Option<&'a str> {
    if let Detail::Text(text) = candidate.subject.details.get(name)? { Some(text) } else { None }
}

pub(super) fn is_confirmed(candidate: &Candidate, dossier: &Dossier) -> bool {
    matches!(dossier.decision(candidate), Some(Decision::Confirmed | Decision::Supplemented))
}

impl Ground {
    /// With its worth. A change counts as a fix where a test failed before it, its message says so,
    /// or the student confirmed it. What they denied is never asked.
    pub(crate) fn debugging(
        &self,
        candidate: &Candidate,
        dossier: &Dossier,
    ) -> Option<(Question, i32)> {
        (dossier.decision(candidate) != Some(Decision::Denied)).then_some(())?;
        let diff = candidate.excerpts.iter().find(|it| it.kind == ExcerptKind::Diff)?;
        let (function, commit) =
            (detail(candidate, "function")?, detail(candidate, "commit")?.to_owned());
        let changed = |is_it: fn(&Line) -> bool| {
            diff.lines.iter().find(|it| is_it(it) && it.text.contains(char::is_alphanumeric))
        };
        let (removed, added) = (changed(|it| it.new.is_none()), changed(|it| it.old.is_none()));
        let quote = |line: Option<&Line>| {
            line.map(|it| shorten(it.text.trim(), QUOTE_CHARACTERS)).unwrap_or_default()
        };
        let before = detail(candidate, "before").map_or_else(|| quote(removed), str::to_owned);
        let after = detail(candidate, "after").map_or_else(|| quote(added), str::to_owned);
        let above = diff.lines.iter().take_while(|it| it.old.is_some()).last();
        let line = removed.or(above)?.old?;
        let is_tuning = is_tuning(&before, &after);
        let cause = Expect::PointCause {
            manner: if removed.is_some() { "wrong" } else { "lacking" },
            before: before.clone(),
        };
        let remedy = Expect::PointRemedy {
            manner: if added.is_some() { "added" } else { "removed" },
            after,
            commit: commit.clone(),
        };

        let earlier = Phrase::new("defence-exhibit-before").with("commit", &*commit);
        let mut exhibits =
            vec![Exhibit { caption: earlier, excerpt: older_side(diff), anchor: None }];
        // Today's value of a constant that the fix itself set would give it away.
        let is_untouched = |line: &Line| {
            diff.lines.iter().all(|it| it.text.split('=').next() != line.text.split('=').next())
        };
        let constants = Some(self.constants_in(&exhibits[0].excerpt))
            .filter(|it| !it.lines.is_empty() && it.lines.iter().all(is_untouched));
        exhibits.extend(constants.map(|excerpt| Exhibit {
            caption: Phrase::new("defence-exhibit-constants"),
            excerpt,
            anchor: None,
        }));
        let says_fix = candidate.reasons.iter().any(|it| it.code == "why-message-says-fix");
        let is_confirmed = is_confirmed(candidate, dossier);
        let (ask, symptom, worth) = match (candidate.node_type, detail(candidate, "test")) {
            (NodeType::FixFailedApproach, Some(test)) => {
                exhibits.extend(self.failing(candidate, test));
                let message = message(candidate, test, dossier);
                let said = if message.is_some() { "message" } else { "test" };
                let manner =
                    if candidate.subject.code == "ask-test-changed" { "test" } else { "code" };
                (
                    Ask::VivaFailure { manner, test: test.to_owned(), commit: commit.clone() },
                    Expect::PointSymptom {
                        manner: said,
                        test: test.to_owned(),
                        message: message.unwrap_or_default(),
                    },
                    78,
                )
            }
            (NodeType::ChangeBehaviour | NodeType::AdjustConstraints, _)
                if (says_fix && !is_tuning || is_confirmed)
                    && detail(candidate, "before").is_some() =>
            {
                (
                    Ask::VivaChange { before, commit: commit.clone() },
                    Expect::PointSymptom {
                        manner: "unlogged",
                        test: String::new(),
                        message: String::new(),
                    },
                    58,
                )
            }
            _ => return None,
        };
        let reasons =
            [Reason::PickedFix].into_iter().chain(is_confirmed.then_some(Reason::PickedMoment));
        let question = Question {
            id: QuestionId::hashed("question", [candidate.id.as_str()]),
            topic: Topic::Debugging,
            about: function.to_owned(),
            title: None,
            place: None,
            ask: Phrase::of(ask).with("function", function),
            reasons: reasons.map(Phrase::of).collect(),
            exhibits,
            revealed: vec![Exhibit {
                caption: Phrase::new("defence-exhibit-diff").with("commit", commit),
                excerpt: diff.clone(),
                anchor: None,
            }],
            points: points(function, &[(cause, line), (symptom, 0), (remedy, line)]),
            seal: None,
            event: Some(diff.event_id.clone()),
        };
        Some((question, worth + 12 * i32::from(is_confirmed)))
    }

    /// The test's source, where one function has its name, and the log's lines about it.
    fn failing(&self, candidate: &Candidate, test: &str) -> Vec<Exhibit> {
        let mut sources = self.prospects.iter().filter(|it| it.is_test && it.label == test);
        // A test that was itself changed would give the fix away.
        let source = sources
            .next()
            .filter(|_| sources.next().is_none() && candidate.subject.code == "ask-fixed");
        let source = source.map(|it| ("defence-exhibit-failing", self.opening(it)));
        let log = candidate.excerpts.iter().find(|it| it.kind == ExcerptKind::Text);
        let shown = source.into_iter().chain(log.map(|it| ("defence-exhibit-log", it.clone())));
        shown
            .map(|(caption, excerpt)| Exhibit {
                caption: Phrase::new(caption),
                excerpt,
                anchor: None,
            })
            .collect()
    }
}

/// Whether only numbers changed, and by more than one. That is a setting, and seldom a fault.
fn is_tuning(before: &str, after: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let numbers = |text: &str| {
        Vec::from_iter(text.split(|it| !is_digit(it)).filter_map(|it| it.parse::<u64>().ok()))
    };
    before.replace(is_digit, "") == after.replace(is_digit, "")
        && numbers(before).into_iter().zip(numbers(after)).any(|(old, new)| old.abs_diff(new) > 1)
}

pub(crate) fn older_side(diff: &Excerpt) -> Excerpt {
    let lines = diff.lines.iter().filter(|it| it.old.is_some());
    let lines = lines.map(|it| Line { old: None, new: it.old, text: it.text.clone() }).collect();
    Excerpt { kind: ExcerptKind::Text, lines, ..diff.clone() }
}

fn message(candidate: &Candidate, test: &str, dossier: &Dossier) -> Option<String> {
    let Fact::TestLog(log) = dossier.fact(candidate.basis_event_ids.first()?)? else { return None };
    let failure = log.run.tests.iter().find(|it| it.leaf == test)?.failure.as_ref()?;
    Some(shorten(failure.message.as_deref()?, QUOTE_CHARACTERS))
}
