//! A whole rehearsal, and the list of them.

use learntrace_base::{Notice, Phrase, Recheck};
use learntrace_journal::Statements;
use learntrace_protocol::{
    Awaiting, Meter, NoticeView, Overview, RehearsalRow, RehearsalView, Spoken, Way,
};
use learntrace_words::Words;

use super::{question::Showing, summary::summary, text};
use crate::{
    Folder, Rehearsal,
    limits::{CLAIM_ANSWERS, CLAIM_REQUESTS, REQUEST_TOKENS},
    rehearsal::{Need, budget::most_tokens},
};

pub fn overview(statements: &Statements, words: &Words) -> Overview {
    Overview {
        rehearsals: Rehearsal::all(statements).iter().rev().map(|it| row(it, words)).collect(),
        attached: statements
            .attached
            .iter()
            .map(|it| (it.clone(), Spoken::of(&it.question, words).text))
            .collect(),
    }
}

/// Without a `folder`, no question on code is shown until it has been answered.
pub fn view(
    rehearsal: &Rehearsal,
    folder: Option<&Folder>,
    statements: &Statements,
    words: &Words,
    notice: impl Fn(&Notice) -> NoticeView,
) -> RehearsalView {
    let (need, recheck) = (rehearsal.need(), rehearsal.recheck(folder));
    let is_unchecked = matches!(recheck, None | Some(Recheck::Changed)) && rehearsal.is_asking();
    let question = |(at, round)| {
        let is_in_hand = at + 1 == rehearsal.rounds.len() && !rehearsal.is_finished;
        let keeps_back = is_in_hand && rehearsal.plan.with_model;
        let mut view = Showing {
            round,
            words,
            statements,
            keeps_back,
            is_unchecked: is_in_hand && is_unchecked,
        }
        .view();
        let warning = match recheck {
            Some(Recheck::Moved(line)) => Some(Phrase::new("defence-moved").with("line", line)),
            Some(Recheck::Changed) => Some(Phrase::new("defence-changed")),
            _ => None,
        };
        view.warning = view.warning.or(warning
            .filter(|_| is_in_hand)
            .map(|it| words.say(&it.with("function", &*view.about))));
        view
    };
    RehearsalView {
        row: row(rehearsal, words),
        steps: rehearsal.step_count(),
        questions: rehearsal.rounds.iter().enumerate().map(question).collect(),
        awaiting: match need {
            _ if is_unchecked => Awaiting::Folder,
            Need::Model(job) => Awaiting::Model(words.label(&format!("defence-job-{}", job.key()))),
            Need::Answer => Awaiting::Answer,
            Need::Check => Awaiting::Check(rehearsal.round().asked()),
            Need::Nothing => Awaiting::Nothing(summary(rehearsal, words)),
            Need::Choice | Need::Wording | Need::Decision => {
                Awaiting::Choice { can_learn: rehearsal.lesson().is_some() }
            }
        },
        has_limits: rehearsal.is_claim() || rehearsal.plan.with_model,
        meters: meters(rehearsal, words),
        notices: rehearsal.plan.notices.iter().map(notice).collect(),
    }
}

/// Before a claim's run has begun.
pub fn claim_limits(words: &Words) -> Vec<Meter> {
    let limits = [
        ("answers", CLAIM_ANSWERS as u64),
        ("requests", CLAIM_REQUESTS as u64),
        ("tokens", most_tokens(CLAIM_REQUESTS)),
    ];
    limits.map(|(what, limit)| meter(what, limit, Some(0), words)).into()
}

fn meter(what: &str, limit: u64, used: Option<u64>, words: &Words) -> Meter {
    Meter {
        label: words.label(&format!("defence-meter-{what}")),
        limit,
        used,
        remark: String::new(),
    }
}

fn meters(rehearsal: &Rehearsal, words: &Words) -> Vec<Meter> {
    let (requests, most) = (&rehearsal.requests, rehearsal.most_requests());
    let mut meters = vec![match rehearsal.is_claim() {
        true => meter("answers", CLAIM_ANSWERS as u64, Some(rehearsal.answers() as u64), words),
        false => meter(
            "questions",
            rehearsal.plan.questions.len() as u64,
            Some(rehearsal.asked().count() as u64),
            words,
        ),
    }];
    if rehearsal.plan.with_model {
        let unreported = Phrase::new("defence-unreported")
            .with("count", requests.unreported())
            .with("tokens", REQUEST_TOKENS);
        let remark =
            if requests.unreported() > 0 { text(words, &unreported) } else { String::new() };
        meters.push(meter("requests", most as u64, Some(requests.0.len() as u64), words));
        meters.push(Meter {
            remark,
            ..meter("tokens", most_tokens(most), requests.reported(), words)
        });
    }
    meters
}

fn row(rehearsal: &Rehearsal, words: &Words) -> RehearsalRow {
    let title = match &rehearsal.plan.way {
        Way::Project { files, .. } => Phrase::new("defence-title-project")
            .with("count", files.len())
            .with("file", files.first().map_or("", |it| learntrace_base::file_name(it))),
        Way::Claim { text, .. } => Phrase::new("defence-title-claim").with("claim", text.trim()),
    };
    RehearsalRow {
        id: rehearsal.id.clone(),
        title: text(words, &title),
        time: rehearsal.plan.time,
        answered: rehearsal.asked().count(),
        planned: rehearsal.plan.questions.len(),
        is_finished: rehearsal.is_finished,
    }
}
