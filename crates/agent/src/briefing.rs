//! What a model is told of the screen. What matters most comes first, since the end may be cut.

use learntrace_base::{ExcerptKind, Order, Phrase};
use learntrace_journal::{Decision, Field};
use learntrace_protocol::{Focus, ListedTopic, Task};
use learntrace_record::{Candidate, FIRST_QUESTIONS};
use learntrace_render::listed_topics;
use learntrace_sessions::Segment;
use learntrace_words::backticked;

use crate::{
    Evidence, drafting,
    evidence::{listing, short},
};

const FACT_LINES: usize = 60;
const ROWS: usize = 8;

/// Each place of the record is a text of its own, so a small window shortens all and drops none.
pub(crate) fn briefing(task: &Task, focus: &Focus, evidence: &Evidence) -> Vec<String> {
    let mut places = Vec::new();
    let dossier = &evidence.dossier;
    let mut parts = vec![vec![
        evidence.say(&Phrase::new("told-project").with("name", &*dossier.snapshot.project)),
    ]];
    let titled = |code, lines: Vec<String>| match lines.is_empty() {
        true => lines,
        false => [vec![evidence.label(code)], lines].concat(),
    };
    let candidate = focus.candidate.as_ref().and_then(|id| dossier.candidate(id));
    let fact = focus.event.as_ref().and_then(|id| dossier.fact(id));
    let is_about_record = *task == Task::Narrative || focus.is_on_record && fact.is_none();
    if *task != Task::Narrative {
        let shown = fact
            .filter(|_| !matches!(task, Task::FollowUp | Task::Sharpen))
            .map(|fact| evidence.whole(fact));
        parts
            .push(titled("told-fact-open", shown.into_iter().flatten().take(FACT_LINES).collect()));
        parts.extend(candidate.map(|candidate| question(candidate, task, evidence)));
    }
    if *task == Task::Sharpen {
        parts.push(titled("told-topics", topics(evidence)));
    }
    if is_about_record {
        let goal = dossier.statements.words(&Field::Goal).map(str::to_owned);
        parts.push(titled("told-goal", Vec::from_iter(goal)));
        let place = |it: drafting::Place| {
            let heading = evidence
                .say(&Phrase::new("told-place").with("place", it.place).with("more", it.more));
            [vec![heading], it.facts].concat().join("\n")
        };
        places = titled("told-record", drafting::places(evidence).into_iter().map(place).collect());
    }
    if let Task::Chat(text) = task {
        let found = evidence.matching(text).into_iter().take(ROWS);
        parts.push(titled("told-matches", found.map(|fact| evidence.row(fact)).collect()));
    }
    if candidate.is_none() && fact.is_none() && !is_about_record {
        let asked = dossier.first_candidates().iter();
        let title = |it: &Candidate| {
            format!("- {}", backticked(&evidence.words.part(&it.subject, "title")))
        };
        parts.push(titled("told-topics", topics(evidence)));
        parts.push(titled("told-questions", asked.map(title).collect()));
        let latest = dossier.work.iter().rev().take(ROWS).filter_map(|it| dossier.fact(&it.id));
        parts.push(titled("told-latest", latest.map(|fact| evidence.row(fact)).collect()));
    }
    let parts: Vec<_> =
        parts.iter().filter(|it| !it.is_empty()).map(|lines| lines.join("\n")).collect();
    [parts.join("\n\n")].iter().chain(&places).map(|text| evidence.masked(text)).collect()
}

/// The first few, each with its files.
fn topics(evidence: &Evidence) -> Vec<String> {
    let rows =
        listed_topics(&evidence.dossier, evidence.words).into_iter().filter(|it| !it.is_dropped);
    let row = |it: ListedTopic| format!("- {} ({})", backticked(&it.name), it.paths.join(", "));
    rows.take(FIRST_QUESTIONS).map(row).collect()
}

/// A question is sharpened without its answer, which its wording must not give away.
fn question(candidate: &Candidate, task: &Task, evidence: &Evidence) -> Vec<String> {
    let dossier = &evidence.dossier;
    let state = match dossier.decision(candidate) {
        Some(Decision::Confirmed | Decision::Supplemented) => "confirmed",
        Some(Decision::Denied) => "denied",
        _ => "open",
    };
    let sharpened = dossier.sharpened(&candidate.id).filter(|_| *task != Task::Sharpen);
    let asked = Phrase::new("told-question")
        .with(
            "question",
            sharpened.map_or_else(|| evidence.say(&candidate.subject), |it| it.text.clone()),
        )
        .with("state", state);
    let answer = match answer(candidate, evidence) {
        "" => Phrase::new("told-no-answer"),
        words => Phrase::new("told-answer").with("words", words),
    };
    let answer = (*task != Task::Sharpen).then(|| evidence.say(&answer));
    let lines = [evidence.say(&asked)].into_iter().chain(answer);
    lines.chain([evidence.label("told-basis")]).chain(basis(candidate, evidence)).collect()
}

/// Its facts and its excerpts.
pub(crate) fn basis(candidate: &Candidate, evidence: &Evidence) -> Vec<String> {
    let dossier = &evidence.dossier;
    let mut excerpts: Vec<_> = candidate.excerpts.iter().collect();
    excerpts.order_by_key(|excerpt| excerpt.kind != ExcerptKind::Diff);
    let facts = candidate.basis_event_ids.iter().filter_map(|id| dossier.fact(id));
    (facts.take(ROWS).map(|fact| evidence.row(fact)))
        .chain(excerpts.into_iter().flat_map(listing))
        .collect()
}

/// What the student has typed for it, decided or not.
pub(crate) fn answer<'a>(candidate: &Candidate, evidence: &Evidence<'a>) -> &'a str {
    let statements = evidence.dossier.statements;
    let decided = statements.answers.get(&candidate.id).map(|(answer, _)| &answer.words);
    decided.or(statements.undecided.get(&candidate.id)).map_or("", |words| words.trim())
}

pub(crate) fn segment_row(segment: &Segment, evidence: &Evidence) -> String {
    let period = evidence.dossier.period(segment.start.into_iter().chain(segment.end));
    let phrase = Phrase::new("told-segment")
        .with("id", short(&segment.id))
        .with("count", segment.event_ids.len());
    evidence.say(&phrase.with("period", period.unwrap_or_default()))
}
