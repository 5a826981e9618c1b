//! The first prompt of each task. Its instructions are in the student's language, since they read it.

use learntrace_model::{Message, Prompt, Tier};
use learntrace_protocol::{Focus, Task};

use crate::{
    Evidence, Round,
    briefing::briefing,
    drafting::{Draft, places},
    tools,
};

const ROUNDS_RECALLED: usize = 6;

/// Its name in the ledger, and the tier that does it.
pub(crate) fn feature(task: &Task) -> (&'static str, Tier) {
    match task {
        Task::Chat(_) => ("chat", Tier::Main),
        Task::Explain => ("explain", Tier::Main),
        Task::FollowUp => ("follow-up", Tier::Light),
        Task::Sharpen => ("sharpen", Tier::Main),
        Task::Narrative => ("narrative", Tier::Main),
    }
}

pub(crate) fn first(task: &Task, focus: &Focus, earlier: &[Round], evidence: &Evidence) -> Prompt {
    let texts = briefing(task, focus, evidence).into_iter().chain([request(task, evidence)]);
    let mut prompt = Prompt {
        system: evidence.label("told-system"),
        messages: texts.map(Message::User).collect(),
        // A reasoning model's thinking counts too.
        most_output: 4096,
        ..Prompt::default()
    };
    match task {
        Task::Chat(_) => {
            let recent = &earlier[earlier.len().saturating_sub(ROUNDS_RECALLED)..];
            let turn = |round: &Round| {
                Some((request(round.task()?, evidence), evidence.masked(&round.answer()?)))
            };
            (prompt.history, prompt.tools) =
                (recent.iter().filter_map(turn).collect(), tools::all());
        }
        Task::Explain => {
            prompt.tools =
                tools::all().into_iter().filter(|it| it.name.starts_with("read_")).collect()
        }
        Task::FollowUp | Task::Sharpen => prompt.most_output = 2048,
        Task::Narrative => {
            (prompt.schema, prompt.most_output) = (Some(Draft::schema(&places(evidence))), 8192)
        }
    }
    prompt
}

fn request(task: &Task, evidence: &Evidence) -> String {
    match task {
        Task::Chat(text) => evidence
            .say(&learntrace_base::Phrase::new("told-asks").with("text", evidence.masked(text))),
        Task::Explain => evidence.label("told-explain"),
        Task::FollowUp => evidence.label("told-follow-up"),
        Task::Sharpen => evidence.label("told-sharpen"),
        Task::Narrative => {
            let places = places(evidence);
            let id = places.iter().flat_map(|place| place.handles()).next().unwrap_or_default();
            let form = format!(
                r#"{{"paragraphs":[{{"place":"summary","sentences":[{{"text":"…","cites":["{id}"]}}]}}]}}"#
            );
            format!("{}\n{form}", evidence.label("told-narrative"))
        }
    }
}
