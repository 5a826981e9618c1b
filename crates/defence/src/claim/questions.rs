//! One question for each part of a claim, on the evidence that the student settled on.

use learntrace_base::{Excerpt, Line, Phrase, QuestionId, file_name};
use learntrace_logs::Outcome;
use learntrace_protocol::{Backing, Support};
use learntrace_record::{Candidate, Dossier, Fact};

use super::{places::reported, quantity::has_quantity};
use crate::{
    DefenceCause, Ground, Question,
    find::{
        Lead, points,
        says::{Ask, Expect, Reason},
    },
    question::Exhibit,
    topic::Topic,
};

/// A short claim is filled up to this with questions on its code.
const LEAST: usize = 3;

pub fn questions(
    parts: &[Support],
    ground: &Ground,
    dossier: &Dossier,
) -> Result<Vec<Question>, DefenceCause> {
    let (mut questions, mut deeper) = (Vec::new(), Vec::new());
    for Support { part, backing } in parts {
        let gone = |name: &String| DefenceCause::DefenceMatchGone { name: name.clone() };
        questions.push(match backing {
            Some(Backing::Code { path, function, line }) => {
                let prospects =
                    ground.prospects.iter().filter(|it| (&it.path, &it.label) == (path, function));
                let prospect = prospects
                    .min_by_key(|it| it.lines.0.abs_diff(*line))
                    .ok_or_else(|| gone(function))?;
                let lead = prospect.leads.iter().find(|it| it.topic != Topic::Design);
                deeper.extend(
                    lead.map(|it| ground.question(prospect, it, vec![Reason::PickedClaim]))
                        .filter(|it| !deeper.contains(it)),
                );
                let heading = (prospect.lines.0, prospect.heading_end);
                let (ask, points) = match has_quantity(part) {
                    // Code shows how a result could come about, and not that it did.
                    true => (
                        Ask::VivaClaimMeasured { part: part.clone() },
                        vec![
                            (Expect::PointBaseline, 0),
                            (Expect::PointMethod, 0),
                            prospect.steps.clone(),
                        ],
                    ),
                    false if prospect.is_test => (
                        Ask::VivaClaimTest { part: part.clone() },
                        vec![
                            (Expect::PointTestChecks, prospect.steps.1),
                            (Expect::PointTestGaps, 0),
                        ],
                    ),
                    false => (
                        Ask::VivaClaimCode { part: part.clone() },
                        vec![
                            prospect.steps.clone(),
                            (Expect::PointAlternative, prospect.steps.1),
                            prospect.uses.tests_point(prospect.steps.1),
                        ],
                    ),
                };
                let lead = Lead { ask, topic: Topic::Claim, worth: 0, anchor: heading, points };
                let others = crate::find::standing(prospect, false, dossier)
                    .1
                    .into_iter()
                    .filter(|it| matches!(it, Reason::PickedOthers | Reason::PickedShared));
                ground.question(prospect, &lead, others.collect())
            }
            Some(Backing::Log { event, path, .. }) => {
                let Some(Fact::TestLog(log)) = dossier.fact(event) else { return Err(gone(path)) };
                let (run, line) =
                    (&log.run, log.excerpt.lines.last().and_then(|it| it.new).unwrap_or(0));
                let manner = match (run.outcome, run.passed) {
                    (Outcome::Passed, Some(_)) => "passed",
                    (Outcome::Failed, Some(_)) => "failed",
                    _ => "other",
                };
                let failed = run.failed.unwrap_or(0).saturating_add(run.errors.unwrap_or(0));
                let shows = Expect::PointLogShows {
                    manner,
                    runner: run.runner().to_owned(),
                    passed: run.passed.unwrap_or(0),
                    failed,
                };
                let expected =
                    [(shows, line), (Expect::PointLogLimits, 0), (Expect::PointMethod, 0)];
                Question {
                    exhibits: vec![Exhibit {
                        caption: Phrase::new("defence-exhibit-log"),
                        excerpt: log.excerpt.clone(),
                        anchor: None,
                    }],
                    event: Some(event.clone()),
                    ..bare(part, Ask::VivaClaimLog { part: part.clone() }, &expected)
                }
            }
            Some(Backing::Topic { question, path }) => {
                on_topic(part, dossier.candidate(question).ok_or_else(|| gone(path))?, path)
            }
            None if has_quantity(part) => {
                let expected = [
                    (Expect::PointBaseline, 0),
                    (Expect::PointMethod, 0),
                    (Expect::PointEvidence, 0),
                ];
                bare(part, Ask::VivaClaimFigure { part: part.clone() }, &expected)
            }
            None => bare(
                part,
                Ask::VivaClaimUnbacked { part: part.clone() },
                &[(Expect::PointWhere, 0), (Expect::PointEvidence, 0)],
            ),
        });
    }
    deeper.truncate(LEAST.saturating_sub(questions.len()));
    Ok([questions, deeper].concat())
}

/// Beside what the analysis quoted of the topic.
fn on_topic(part: &str, topic: &Candidate, path: &str) -> Question {
    let sentence = reported(topic).filter(|_| topic.excerpts.is_empty()).map(|text| {
        Excerpt::of_code(path, vec![Line { old: None, new: None, text: text.to_owned() }])
    });
    let exhibit = |excerpt| Exhibit {
        caption: Phrase::new("defence-exhibit-passage"),
        excerpt,
        anchor: None,
    };
    let line = topic.excerpts.iter().flat_map(|it| &it.lines).find_map(|it| it.new).unwrap_or(0);
    let (part, file) = (part.to_owned(), path.to_owned());
    let (ask, expected) = match has_quantity(&part) {
        true => (
            Ask::VivaClaimResult { part: part.clone(), file },
            [(Expect::PointMethod, 0), (Expect::PointBaseline, 0)],
        ),
        false => (
            Ask::VivaClaimTopic { part: part.clone(), file },
            [(Expect::PointWhere, 0), (Expect::PointAlternative, line)],
        ),
    };
    Question {
        exhibits: topic.excerpts.iter().cloned().chain(sentence).map(exhibit).collect(),
        event: topic.basis_event_ids.last().cloned(),
        points: points(file_name(path), &expected),
        ..bare(&part, ask, &expected)
    }
}

/// With no code beside it.
fn bare(part: &str, ask: Ask, expected: &[(Expect, u32)]) -> Question {
    Question {
        title: None,
        id: QuestionId::hashed("question", [part]),
        topic: Topic::Claim,
        about: part.to_owned(),
        place: None,
        ask: Phrase::of(ask),
        reasons: Vec::new(),
        exhibits: Vec::new(),
        revealed: Vec::new(),
        points: points(part, expected),
        seal: None,
        event: None,
    }
}
