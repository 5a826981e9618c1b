//! Questions on single functions, for chosen files and for projects with few topics.

use std::collections::BTreeSet;

use learntrace_base::{Phrase, QuestionId, Role, has_word};
use learntrace_map::is_aside;
use learntrace_record::Dossier;

use super::{
    Ground, Lead, Prospect,
    debugging::{detail, is_confirmed},
    provenance::Whose,
    says::{Ask, Expect, Reason},
};
use crate::{Question, topic::Topic};

/// A lead below this is too slight to ask, unless the student singled its function out.
const SLIGHT: i32 = 20;
const REWORKED: usize = 3;
const MUCH_CALLED: usize = 3;

#[derive(Default)]
pub struct Wish {
    /// Empty for the whole project.
    pub files: Vec<String>,
    pub count: usize,
    /// The questions of earlier rehearsals, which give way to new ones.
    pub asked: BTreeSet<QuestionId>,
    /// Those of them that went badly the last time, which a full defence asks again.
    pub missed: BTreeSet<QuestionId>,
    /// What a hand-in's moments rest on: each path, with the title of its moment.
    pub cited: Vec<(String, String)>,
}

impl Wish {
    /// It has the length of a real defence.
    pub fn is_full(&self) -> bool {
        self.count >= 10
    }

    /// Whether a question gives way to new ones.
    pub fn has_had(&self, question: &QuestionId) -> bool {
        self.asked.contains(question) && !(self.is_full() && self.missed.contains(question))
    }

    pub fn holds(&self, path: &str) -> bool {
        self.files.is_empty() || self.files.iter().any(|it| it == path)
    }
}

struct Contender<'a> {
    worth: i32,
    path: &'a str,
    function: &'a str,
    rule: String,
    gist: Option<Phrase>,
    topic: Topic,
    is_others: bool,
    /// These two are of today's code.
    line: Option<u32>,
    shape: Option<u64>,
    source: Source<'a>,
}

enum Source<'a> {
    Code(&'a Prospect, Lead, Vec<Reason>),
    History(Box<Question>),
}

impl Ground {
    /// Best first, with two at most on a function and none on its copies. Each choice lowers the others
    /// of its rule, file and function, so that a short rehearsal still ranges widely.
    pub(crate) fn details(&self, wish: &Wish, dossier: &Dossier) -> Vec<Question> {
        let mut contenders = self.contenders(wish, dossier);
        contenders.retain(|it| wish.holds(it.path));
        // Other people's code is asked about only where the student names it, or has none of their own.
        if wish.files.is_empty() && contenders.iter().any(|it| !it.is_others) {
            contenders.retain(|it| !it.is_others);
        }
        let (mut questions, mut visited) = (Vec::new(), BTreeSet::new());
        while let Some(at) = (0..contenders.len())
            .min_by_key(|at| -contenders[*at].worth)
            .filter(|_| questions.len() < wish.count)
        {
            let best = contenders.remove(at);
            let is_same = |it: &Contender| (it.path, it.function) == (best.path, best.function);
            let is_second = !visited.insert((best.path, best.function));
            contenders.retain(|it| match is_same(it) {
                true => {
                    !is_second
                        && it.topic != best.topic
                        && (it.line.is_none() || it.line != best.line)
                }
                false => it.shape.is_none() || it.shape != best.shape,
            });
            for other in &mut contenders {
                other.worth -= 9 * i32::from(other.rule == best.rule)
                    + 30 * i32::from(other.gist.is_some() && other.gist == best.gist)
                    + 6 * i32::from(other.path == best.path)
                    + 25 * i32::from(other.function == best.function)
                    + 20 * i32::from(is_same(other));
            }
            questions.push(match best.source {
                Source::Code(prospect, lead, reasons) => self.question(prospect, &lead, reasons),
                Source::History(question) => *question,
            });
        }
        questions
    }

    fn contenders<'a>(&'a self, wish: &Wish, dossier: &Dossier<'a>) -> Vec<Contender<'a>> {
        let candidates = dossier.candidates.iter();
        let again = |id: &QuestionId| 35 * i32::from(wish.has_had(id));
        let mut contenders = Vec::new();
        for candidate in candidates.clone() {
            let (Some((question, worth)), Some(path), Some(function)) = (
                self.debugging(candidate, dossier),
                detail(candidate, "file"),
                detail(candidate, "function"),
            ) else {
                continue;
            };
            let is_beside = is_aside(path) || Role::of(path) == Role::Test;
            let today = self.prospects.iter().find(|it| it.path == path && it.label == function);
            let (is_gone, place) = (today.is_none(), today.and_then(|it| it.place.clone()));
            let (worth, rule) = (
                worth - again(&question.id) - 15 * i32::from(is_gone) - 30 * i32::from(is_beside),
                question.ask.code.clone(),
            );
            contenders.push(Contender {
                worth,
                path,
                function,
                rule,
                gist: None,
                topic: question.topic,
                is_others: false,
                line: None,
                shape: None,
                source: Source::History(Box::new(Question { place, ..question })),
            });
        }
        let confirmed = candidates.filter(|it| is_confirmed(it, dossier));
        let confirmed: Vec<_> =
            confirmed.filter_map(|it| detail(it, "file").zip(detail(it, "function"))).collect();
        for prospect in &self.prospects {
            let is_moment = confirmed.contains(&(&prospect.path, &prospect.label))
                || wish
                    .cited
                    .iter()
                    .any(|(path, title)| *path == prospect.path && names(title, &prospect.label))
                || dossier.statements.moments.iter().any(|it| {
                    prospect.provenance.commits.iter().any(|(id, _)| *id == it.event)
                        && names(&format!("{} {}", it.title, it.words), &prospect.label)
                });
            let (standing, reasons) = standing(prospect, is_moment, dossier);
            for lead in prospect
                .leads
                .iter()
                .cloned()
                .chain(rework(prospect))
                .filter(|it| it.worth >= SLIGHT || is_moment)
            {
                contenders.push(Contender {
                    worth: lead.worth + standing
                        - again(&prospect.question_id(&Phrase::of(&lead.ask))),
                    path: &prospect.path,
                    function: &prospect.label,
                    rule: Phrase::of(&lead.ask).code,
                    gist: lead.gist(),
                    topic: lead.topic,
                    is_others: !prospect.provenance.holds(lead.anchor.0) && !is_moment,
                    line: Some(lead.anchor.0),
                    shape: Some(prospect.shape),
                    source: Source::Code(prospect, lead, reasons.clone()),
                });
            }
        }
        contenders
    }
}

/// Whether `text` has the function's own name as a word.
fn names(text: &str, label: &str) -> bool {
    has_word(text, label.trim_end_matches("()").rsplit('.').next().unwrap_or(label))
}

/// What a function adds to or takes from each of its questions, and what of that is worth saying.
pub(crate) fn standing(
    prospect: &Prospect,
    is_moment: bool,
    dossier: &Dossier,
) -> (i32, Vec<Reason>) {
    let (callers, commits) = (prospect.uses.callers.len(), prospect.provenance.commits.len());
    let whose = match prospect.provenance.whose {
        Whose::Own => 0,
        Whose::Shared => 14,
        Whose::Others => 70,
    };
    let is_outside = !dossier.snapshot.scope.bounds.holds_path(&prospect.path);
    let gains = 2 * prospect.decisions.min(5)
        + callers.min(5)
        + 2 * commits.saturating_sub(1).min(3)
        + 25 * usize::from(is_moment);
    let losses = whose
        + 80 * i32::from(prospect.is_test)
        + 40 * i32::from(is_aside(&prospect.path))
        + 70 * i32::from(is_outside);
    let reasons = [
        is_moment.then_some(Reason::PickedMoment),
        (callers >= MUCH_CALLED).then_some(Reason::PickedCalled { count: callers }),
        (commits >= REWORKED).then_some(Reason::PickedReworked { count: commits }),
        (prospect.provenance.whose == Whose::Shared).then_some(Reason::PickedShared),
        (prospect.provenance.whose == Whose::Others).then_some(Reason::PickedOthers),
    ];
    (gains as i32 - losses, reasons.into_iter().flatten().collect())
}

/// For a function whose lines come from several of the student's commits.
fn rework(prospect: &Prospect) -> Option<Lead> {
    let (count, first) = (prospect.provenance.commits.len(), prospect.lines.0);
    let subjects = prospect
        .provenance
        .commits
        .iter()
        .take(4)
        .rev()
        .map(|(_, subject)| format!("“{subject}”"))
        .collect();
    (count >= REWORKED && prospect.decisions >= 2).then(|| Lead {
        ask: Ask::VivaRework { count },
        topic: Topic::History,
        worth: 24 + count.min(6) as i32,
        anchor: (first, first),
        points: vec![
            prospect.steps.clone(),
            (Expect::PointChanges { subjects }, first),
            prospect.uses.tests_point(first),
        ],
    })
}
