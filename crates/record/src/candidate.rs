//! A possible learning moment. Only the student can say whether it was one.

use learntrace_base::{CandidateId, EventId, Excerpt, Phrase, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Candidate {
    /// From its rule and what it is about, so an answer carries over to a later analysis.
    pub id: CandidateId,
    pub node_type: NodeType,
    /// Its message is the question. `.title` names the moment in a few words, and `.basis` says
    /// what was observed, claiming no more than the facts do.
    pub subject: Phrase,
    /// In the order in which they happened. Empty only for an answer of which nothing else is left.
    pub basis_event_ids: Vec<EventId>,
    pub uncertainty: Uncertainty,
    /// Why it is that uncertain, a sentence each; never empty.
    pub reasons: Vec<Phrase>,
    /// The diff or log lines to show beside the question.
    pub excerpts: Vec<Excerpt>,
    pub time: Option<Time>,
}

impl Candidate {
    /// Its answer is then an episode, and is told in the section on AI.
    pub fn is_about_ai(&self) -> bool {
        use NodeType::*;
        matches!(self.node_type, FollowUp | ReviseAiSuggestion | WorkWithAi)
            || self.subject.code == "ask-session-fix"
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum NodeType {
    FixFailedApproach,
    ChangeBehaviour,
    Build,
    TurnBack,
    Rework,
    AddTests,
    AdjustConstraints,
    FollowUp,
    ReviseAiSuggestion,
    /// Commits name an AI tool, or revise its instructions.
    WorkWithAi,
    /// By a model, which also wrote its title and question.
    Proposed,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Uncertainty {
    Low,
    Medium,
    High,
}
