//! What the rules offer for a task when no model could do it.

use learntrace_base::Phrase;
use learntrace_protocol::{Focus, Task};
use learntrace_record::NodeType;

use crate::{Evidence, briefing::answer, round::Turn};

const MATCHES: usize = 5;

pub(crate) fn by_rules(task: &Task, focus: &Focus, evidence: &Evidence) -> Turn {
    let candidate = focus.candidate.as_ref().and_then(|id| evidence.dossier.candidate(id));
    let ruled = |code, events| Turn::Ruled { text: Phrase::new(code), events };
    match (task, candidate) {
        (Task::Narrative, _) => ruled("ruled-narrative", Vec::new()),
        (Task::Sharpen, _) => ruled("ruled-sharpen", Vec::new()),
        (Task::Chat(text), _) => {
            let found: Vec<_> =
                evidence.matching(text).iter().take(MATCHES).map(|it| it.id().clone()).collect();
            ruled(if found.is_empty() { "ruled-no-matches" } else { "ruled-matches" }, found)
        }
        (Task::FollowUp, Some(candidate)) => {
            let code = match candidate.node_type {
                _ if answer(candidate, evidence).is_empty() => "follow-up-start",
                NodeType::FixFailedApproach => "follow-up-cause",
                NodeType::ChangeBehaviour | NodeType::AdjustConstraints => "follow-up-input",
                NodeType::AddTests => "follow-up-missed",
                NodeType::FollowUp | NodeType::ReviseAiSuggestion | NodeType::WorkWithAi => {
                    "follow-up-judged"
                }
                _ => "follow-up-alternative",
            };
            Turn::RuledQuestion(Phrase::new(code))
        }
        (_, Some(candidate)) if focus.event.is_none() => {
            ruled("ruled-basis", candidate.basis_event_ids.clone())
        }
        _ => ruled("ruled-basis", Vec::from_iter(focus.event.clone())),
    }
}
