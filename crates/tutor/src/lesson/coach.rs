//! What a model is told of a lesson or an exercise, and what is taken from its reply.

use learntrace_base::{Detail, ExerciseId, Notice, Phrase, SpotId, StepId, Time, has_word};
use learntrace_journal::Worded;
use learntrace_map::Spot;
use learntrace_model::{Message, Prompt, Reply, Usage, json_in, object_schema};
use learntrace_protocol::RemarkRole;
use learntrace_redact::redact;
use learntrace_words::{Span, Words, backticked, plain};
use serde_json::json;

use super::{Action, Lesson, Plan, Proposal};
use crate::{
    Textbook, Tutor,
    exercise::{Exercise, Rule},
    hand::Task,
    phrase, show,
};

const OUTPUT_TOKENS: u32 = 1024;
const LONGEST_WORDS: usize = 1500;
const RECENT_REMARKS: usize = 10;
const LINES_AROUND: u32 = 40;

/// What a request is about.
enum Occasion {
    Lesson { spot: SpotId, last: StepId },
    Exercise(ExerciseId),
}

/// One request, with what is needed to check its reply.
pub struct Errand {
    pub prompt: Prompt,
    occasion: Occasion,
    /// The action, where the rules choose it.
    decided: Option<Action>,
    /// What a hint or a rewording must not say, and what a rewording must.
    secrets: Vec<String>,
    kept: Vec<String>,
}

impl Errand {
    /// Names the work in the ledger.
    pub fn feature(&self) -> &'static str {
        if matches!(self.occasion, Occasion::Lesson { .. }) { "lesson" } else { "exercise" }
    }

    pub(super) fn proposal(&self, reply: Result<&Reply, Phrase>) -> Proposal {
        let reply = reply?;
        let value = json_in(&reply.text).unwrap_or_default();
        let text = value["say"]
            .as_str()
            .map(str::trim)
            .filter(|it| !it.is_empty() && it.chars().count() <= LONGEST_WORDS);
        let text = text.ok_or(phrase!("fell-unusable"))?;
        let proposed = Action::ALL.into_iter().find(|it| {
            value["action"]
                .as_str()
                .is_some_and(|action| action.trim().eq_ignore_ascii_case(&it.key()))
        });
        let action = self.decided.or(proposed).ok_or(phrase!("fell-unusable"))?;
        if action == Action::Support && self.secrets.iter().any(|it| has_word(text, it)) {
            return Err(phrase!("fell-telling"));
        } else if !self.kept.iter().all(|it| text.contains(it)) {
            return Err(phrase!("fell-unfaithful"));
        }
        Ok((
            proposed.filter(|_| self.decided.is_none()),
            Worded::Model { text: redact(text).into_owned(), model: reply.model.clone() },
        ))
    }
}

impl Tutor {
    /// For the turn that the lesson on `spot` waits for, or without one for the exercise in hand.
    pub async fn errand(
        &self,
        spot: Option<Spot>,
        textbook: &Textbook<'_>,
        words: &Words,
    ) -> Result<Option<Errand>, Notice> {
        let Some(spot) = spot else {
            let exercise = self
                .hand
                .as_ref()
                .and_then(|it| if let Task::Exercise(it) = &it.task { Some(it) } else { None });
            return Ok(exercise.map(|it| rewording(it, words)));
        };
        let Some(lesson) = self.lesson_on(spot, textbook).filter(|it| it.pending().is_some())
        else {
            return Ok(None);
        };
        match Plan::again(textbook, spot, &lesson.outline).await? {
            Some(plan) => turn(spot, lesson, &plan, textbook, words).await.map(Some),
            None => Ok(None),
        }
    }

    /// A reply to anything that has since moved on is dropped.
    pub fn hear(
        &mut self,
        errand: &Errand,
        reply: Result<&Reply, Phrase>,
        tokens: Usage,
        textbook: &Textbook,
        time: Time,
    ) {
        let proposal = errand.proposal(reply);
        match &errand.occasion {
            Occasion::Lesson { spot, last } => {
                if let Some(spot) = textbook.atlas.spot(spot)
                    && self.lesson_on(spot, textbook).is_some_and(|it| it.last == *last)
                {
                    self.answer(spot, Some(proposal), tokens, textbook, time)
                }
            }
            Occasion::Exercise(id) => {
                if let Some(hand) = self.hand.as_mut().filter(|it| it.id() == id) {
                    hand.reworded = Some(proposal.map_or_else(Worded::Rule, |it| it.1));
                }
            }
        }
    }
}

async fn turn(
    spot: Spot,
    lesson: &Lesson,
    plan: &Plan,
    textbook: &Textbook<'_>,
    words: &Words,
) -> Result<Errand, Notice> {
    let say = |phrase: Phrase| backticked(&words.say(&phrase));
    let (manner, place) = (lesson.outline.manner, lesson.place);
    let key = |it: &dyn std::fmt::Debug| format!("{it:?}").to_lowercase();
    let decided = lesson.pending().filter(|_| !manner.is_adaptive).map(|it| place.ruled(it));
    let (beat, check) = (plan.beats.get(place.at), plan.check(place));
    let expected = beat.map(|it| show::told(&it.answer(), textbook, words));

    let mut system = vec![
        say(phrase!(
            "told-lesson",
            style = key(&manner.style),
            method = key(&manner.method),
            level = key(&manner.level)
        )),
        decided.map_or_else(
            || say(phrase!("told-lesson-menu")),
            |it| say(phrase!("told-lesson-decided", action = it.key())),
        ),
        say(phrase!("told-lesson-actions")),
    ];
    // The model is never told an exercise's answer. A preview keeps the instructions folded.
    system.extend(
        expected.iter().map(|it| say(phrase!("told-lesson-expected", text = backticked(it)))),
    );

    let view = show::lesson(lesson, Some(plan), textbook, words);
    let recent = view
        .remarks
        .iter()
        .filter(|it| !matches!(it.role, RemarkRole::Heading | RemarkRole::Note))
        .rev()
        .take(RECENT_REMARKS);
    // As JSON strings, so that nothing that a student types can pass for the end of it.
    let mut talk: Vec<_> = recent
        .map(|it| {
            format!(
                "{}: {}",
                key(&it.role),
                json!(textbook.atlas.survey.masked(&backticked(&it.said.text)))
            )
        })
        .collect();
    talk.reverse();
    let mut parts = vec![
        say(phrase!(
            "told-lesson-state",
            stage = key(&view.stage),
            hints = u32::from(place.hints),
            intent = lesson.pending().map_or("", |it| it.key())
        )),
        talk.join("\n"),
    ];
    parts.extend(check.map(|it| {
        say(phrase!(
            "told-lesson-options",
            text = Vec::from_iter(it.choices().iter().map(|it| say(it.label.clone())))
        ))
    }));
    let shown = beat
        .map(|it| (it.spot, it.lines))
        .or(check.map(|it| (it.unit.spot, it.focus.map_or(it.unit.lines, |line| (line, line)))));
    if let Some((spot, (first, last))) = shown
        && let Some(file) = textbook.file(spot).await?
    {
        let near =
            first.saturating_sub(LINES_AROUND / 2)..=last.min(first + LINES_AROUND) + LINES_AROUND;
        let lines = (1..).zip(file.version.text.lines()).filter(|it| near.contains(&it.0));
        let lines = lines.map(|(number, text)| {
            format!("{number} {}", text.chars().take(300).collect::<String>())
        });
        parts.push(format!("--- {}\n{}", file.version.path, Vec::from_iter(lines).join("\n")));
    }

    let schema = json!({"action": {"type": "string", "enum": Action::ALL.map(Action::key)}, "say": {"type": "string"}});
    let secrets = check
        .map(secrets)
        .unwrap_or_default()
        .into_iter()
        .chain(expected.map(|it| backticked(&it)))
        .collect();
    let occasion =
        Occasion::Lesson { spot: textbook.atlas.id(spot).clone(), last: lesson.last.clone() };
    Ok(Errand {
        prompt: prompt(system.join("\n\n"), parts.join("\n\n"), schema),
        occasion,
        decided,
        secrets,
        kept: Vec::new(),
    })
}

/// The model sees the question alone, and must keep each of its names and numbers.
fn rewording(exercise: &Exercise, words: &Words) -> Errand {
    let question = words.say(&exercise.ask);
    let code = question
        .iter()
        .filter_map(|it| if let Span::Code(code) = it { Some(code.clone()) } else { None });
    let sense = (exercise.rule == Rule::Otherwise).then(|| words.label("exercise-false"));
    let kept = code.chain(exercise.focus.map(|it| it.to_string())).chain(sense).collect();
    let prompt = prompt(
        plain(&words.say(&phrase!("told-exercise"))),
        backticked(&question),
        json!({"say": {"type": "string"}}),
    );
    let mut secrets = secrets(exercise);
    secrets.retain(|it| !has_word(&plain(&question), it));
    Errand {
        prompt,
        occasion: Occasion::Exercise(exercise.id.clone()),
        decided: Some(Action::Support),
        secrets,
        kept,
    }
}

fn prompt(system: String, user: String, properties: serde_json::Value) -> Prompt {
    Prompt {
        system,
        messages: vec![Message::User(user)],
        schema: Some(object_schema(properties)),
        most_output: OUTPUT_TOKENS,
        ..Prompt::default()
    }
}

/// The line numbers or names of the right options, or the value that is to be predicted.
fn secrets(exercise: &Exercise) -> Vec<String> {
    let text = |detail: &Detail| match detail {
        Detail::Number(line) => Some(line.to_string()),
        Detail::Text(name) => name
            .rsplit('.')
            .next()
            .filter(|_| exercise.unit.anchor.text.is_none())
            .or(Some(name))
            .map(str::to_owned),
        Detail::List(_) => None,
    };
    let options = exercise
        .choices()
        .iter()
        .filter(|it| it.is_right)
        .flat_map(|it| it.label.details.values())
        .filter_map(text);
    options
        .chain(
            exercise
                .case()
                .map(|it| it.answer.trim_matches(['"', '\'']).to_owned())
                .filter(|it| !it.is_empty()),
        )
        .collect()
}

#[cfg(test)]
impl Errand {
    pub(super) fn of_turn(decided: Option<Action>, secret: &str) -> Self {
        Self {
            prompt: Prompt::default(),
            occasion: Occasion::Exercise("".into()),
            decided,
            secrets: vec![secret.to_owned()],
            kept: Vec::new(),
        }
    }
}
