//! Every exercise of a project with its answer, as JSON, for teachers and for checking the answers.

use std::collections::BTreeMap;

use learntrace_base::{ExerciseId, Notice, Order};
use learntrace_protocol::{ExerciseKind, Ran};
use learntrace_words::{Words, backticked};
use serde_json::{Value, json};

use super::{Exercise, Key, located};
use crate::{Textbook, predict::Runs};

/// A function that has to be run is listed as a job, unless `ran` has what the sandbox made of it.
pub async fn listing(
    textbook: &Textbook<'_>,
    ran: &BTreeMap<ExerciseId, Ran>,
    words: &Words,
) -> Result<Value, Notice> {
    let (mut exercises, mut jobs, mut runs) = (BTreeMap::new(), Vec::new(), Runs::default());
    let (units, chronicle) = (textbook.worth_knowing(0), textbook.chronicle().await?);
    let kinds = [ExerciseKind::Read, ExerciseKind::Impact, ExerciseKind::Predict];
    let mut wanted: Vec<_> =
        units.into_iter().flat_map(|it| kinds.map(|kind| (it, kind))).collect();
    wanted
        .extend(located(textbook, &chronicle, 0).into_iter().map(|it| (it, ExerciseKind::Locate)));
    wanted.extend(textbook.features().iter().map(|it| (it.main, ExerciseKind::Order)));
    wanted.order();
    for (spot, kind) in wanted {
        let Some(unit) = textbook.unit(spot).await? else { continue };
        for exercise in textbook.exercises(&unit, kind, &runs).await? {
            let found = match &exercise.key {
                Key::Unrun(program) if let Some(ran) = ran.get(&program.id) => {
                    runs.take(program, ran);
                    runs.exercises(&unit, program.clone())
                }
                Key::Unrun(program) => {
                    jobs.push(json!({"id": program.id, "path": textbook.atlas.path(spot), "name": unit.name(), "job": program.job()}));
                    continue;
                }
                _ => vec![exercise],
            };
            exercises
                .extend(found.iter().map(|it| ((spot, it.id.clone()), row(it, textbook, words))));
        }
    }
    Ok(json!({"exercises": exercises.into_values().collect::<Value>(), "jobs": jobs}))
}

fn row(exercise: &Exercise, textbook: &Textbook, words: &Words) -> Value {
    let say = |phrase: &learntrace_base::Phrase| backticked(&words.say(phrase));
    let option = |it: &super::Choice| json!({"label": say(&it.label), "is_right": it.is_right, "why": say(&it.why)});
    let mut row = json!({
        "id": exercise.id,
        "kind": format!("{:?}", exercise.rule.kind()).to_lowercase(),
        "rule": exercise.rule,
        "difficulty": exercise.difficulty,
        "path": textbook.atlas.path(exercise.unit.spot),
        "name": exercise.unit.name(),
        "question": say(&exercise.ask),
        "options": exercise.choices().iter().map(option).collect::<Value>(),
        "code": exercise.shown.iter().map(|(spot, lines)| json!({"path": textbook.atlas.path(*spot), "first_line": lines.0, "last_line": lines.1})).collect::<Value>(),
    });
    if exercise.rule == super::Rule::Order {
        for (at, it) in exercise.choices().iter().enumerate() {
            row["options"][at]["turn"] = json!(it.turn + 1);
        }
    }
    if let Some(case) = exercise.case() {
        row["run"] = json!({"arguments": case.arguments, "asked": case.asked, "raised": case.is_raised, "answer": case.answer});
    }
    row
}
