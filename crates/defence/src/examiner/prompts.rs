//! What a model is told: the chosen quotes, the question in hand, and nothing else of the project.

use learntrace_base::Phrase;
use learntrace_journal::Worded;
use learntrace_model::{Message, Prompt, object_schema};
use learntrace_protocol::{Row, Spoken, Verdict};
use learntrace_words::backticked;
use serde_json::{Value, json};

use super::Voice;
use crate::{
    Rehearsal,
    limits::REQUEST_TOKENS,
    question::{Exhibit, Question},
    rehearsal::{Job, step::Course},
};

/// `fault` is what was wrong with the reply before. The code comes last, since a small window cuts the end.
pub(super) fn prompt(
    job: Job,
    fault: Option<&Phrase>,
    rehearsal: &Rehearsal,
    voice: &Voice,
) -> Prompt {
    let round = rehearsal.round();
    let (question, turn) = (&round.question, round.turn());
    let say = |phrase: &Phrase| backticked(&voice.words.say(phrase));
    let worded = |it: &Worded| backticked(&Spoken::of(it, voice.words).text);
    let told = |code: &str, text: String| say(&Phrase::new(code).with("text", text));
    // As a JSON string, so that nothing in an answer can pass for the end of it.
    let answer = |words: &str| told("told-viva-answer", json!((voice.mask)(words)).to_string());
    let rubric = round
        .asked()
        .into_iter()
        .map(|at| format!("{}. {}", at + 1, worded(&question.points[at].expected)));
    let rubric = told("told-viva-points", rubric.collect::<Vec<_>>().join("\n"));

    let mut parts = Vec::from_iter(fault.map(|it| repair(it, voice)));
    match job {
        Job::Question => parts.extend([
            told("told-viva-version", version(question).to_owned()),
            told("told-viva-angle", say(&question.ask)),
        ]),
        Job::Judgement => {
            parts.extend(
                turn.wording
                    .iter()
                    .flat_map(|it| &it.question)
                    .map(|it| told("told-viva-asked", worded(it))),
            );
            parts.extend(turn.words().map(answer));
        }
        Job::FollowUp | Job::Lesson => {
            parts.push(say(&Phrase::new(match turn.origin {
                Some(Course::Clarify(_)) => "told-viva-clarify",
                Some(Course::Redirect(_)) => "told-viva-redirect",
                _ => "told-viva-teach",
            })));
            for earlier in
                round.turns.iter().filter(|it| it.point().is_none() || it.point() == turn.point())
            {
                parts.extend(
                    earlier
                        .wording
                        .iter()
                        .flat_map(|it| &it.question)
                        .map(|it| told("told-viva-asked", worded(it))),
                );
                parts.extend(earlier.words().map(answer));
            }
        }
    }
    let revealed =
        question.revealed.iter().filter(|_| job == Job::Judgement && question.seal.is_none());
    let quoted = |it: &Exhibit| format!("{}\n{}", say(&it.caption), listing(it));
    parts.extend(question.exhibits.iter().map(quoted));

    let (form, schema) = form(job);
    let mut system = vec![
        say(&Phrase::new(&format!("told-viva-{}", job.key()))),
        told("told-viva-form", form.to_owned()),
    ];
    // A preview keeps the instructions folded, so that it gives no follow-up away.
    system.extend((job != Job::Question).then_some(rubric).into_iter().chain(revealed.map(quoted)));
    Prompt {
        system: (voice.mask)(&system.join("\n\n")),
        messages: vec![Message::User((voice.mask)(&parts.join("\n\n")))],
        schema: Some(schema),
        most_output: REQUEST_TOKENS,
        ..Prompt::default()
    }
}

pub(super) fn repair(fault: &Phrase, voice: &Voice) -> String {
    let say = |phrase: &Phrase| backticked(&voice.words.say(phrase));
    say(&Phrase::new("told-viva-repair").with("text", say(fault)))
}

/// What a model names the quoted code by.
pub(super) fn version(question: &Question) -> &str {
    question.seal.as_ref().and_then(|it| it.version.as_str().get(5..13)).unwrap_or_default()
}

fn listing(exhibit: &Exhibit) -> String {
    let row = |row| match row {
        Row::Gap => "...".to_owned(),
        Row::Line { number, sign, text } => format!("{number} {sign} {text}"),
    };
    let rows = Row::of(&exhibit.excerpt).into_iter().map(row);
    [format!("--- {}", exhibit.excerpt.path)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// An example of the reply, for servers that ignore a schema, and the schema.
fn form(job: Job) -> (&'static str, Value) {
    let (text, number) = (json!({"type": "string"}), json!({"type": "integer"}));
    let list = |item| json!({"type": "array", "items": object_schema(item)});
    let (form, properties) = match job {
        Job::Question => (
            r#"{"version":"…","question":"…","points":[{"aspect":"…","expected":"…","line":1,"weight":3}]}"#,
            json!({"version": text, "question": text, "points": list(json!({"aspect": text, "expected": text, "line": number, "weight": number}))}),
        ),
        Job::Judgement => {
            let verdict = json!({"type": "string", "enum": Verdict::ALL.map(Verdict::key)});
            (
                r#"{"points":[{"number":1,"quote":"…","remark":"…","verdict":"met|partly|missing|misunderstood"}]}"#,
                json!({"points": list(json!({"number": number, "quote": text, "remark": text, "verdict": verdict}))}),
            )
        }
        Job::FollowUp => (r#"{"question":"…"}"#, json!({"question": text})),
        Job::Lesson => (
            r#"{"explanation":"…","line":1,"question":"…"}"#,
            json!({"explanation": text, "line": number, "question": text}),
        ),
    };
    (form, object_schema(properties))
}
