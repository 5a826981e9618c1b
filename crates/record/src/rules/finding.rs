//! What a rule reports, before it is ranked among the topics.

use learntrace_base::{CandidateId, EventId, Excerpt, Phrase, Time};
use learntrace_topics::{Happening, HappeningKind};

use super::{
    excerpt,
    question::{Question, Reason},
    read::{Edit, PartEdit, Statement, among, name_words},
};
use crate::{Candidate, NodeType, Uncertainty};

pub struct Finding {
    pub id: CandidateId,
    pub node_type: NodeType,
    pub question: Question,
    pub events: Vec<EventId>,
    pub uncertainty: Uncertainty,
    pub reasons: Vec<Reason>,
    pub excerpts: Vec<Excerpt>,
    pub time: Option<Time>,
    /// How much there is to explain, from about 30 to 100. It orders questions and is never shown.
    pub worth: i32,
    pub about: About,
    /// The code may not be the student's.
    pub is_doubtful: bool,
}

/// Where it happened.
#[derive(Clone, Default)]
pub struct About {
    pub path: String,
    /// Qualified. Empty for a whole file.
    pub function: String,
    /// The commit's place in the history.
    pub place: Option<usize>,
}

/// A question about a change to one function, before it is tied to its commit.
pub struct Lead<'a> {
    pub question: Question,
    pub worth: i32,
    /// The statements to show, from the older and from the newer version.
    pub before: Vec<Statement<'a>>,
    pub after: Vec<Statement<'a>>,
}

impl<'a> Lead<'a> {
    pub fn pair(
        question: Question,
        worth: i32,
        (before, after): (Statement<'a>, Statement<'a>),
    ) -> Self {
        Self { question, worth, before: vec![before], after: vec![after] }
    }

    pub fn addition(question: Question, worth: i32, added: Statement<'a>) -> Self {
        Self { question, worth, before: Vec::new(), after: vec![added] }
    }

    /// The first of the best, so that the same input gives the same question.
    pub fn best(leads: impl Iterator<Item = Self>) -> Option<Self> {
        leads.min_by_key(|lead| -lead.worth)
    }

    pub fn into_finding(self, node_type: NodeType, edit: &Edit, part: &PartEdit) -> Finding {
        let (commit, path) = (edit.commit(), &part.part.version.path);
        let says_fix = node_type == NodeType::ChangeBehaviour && says_fix(&commit.message);
        let mut reasons =
            vec![if says_fix { Reason::WhyMessageSaysFix } else { Reason::WhyDiffOnly }];
        reasons.extend(commit.parents.is_empty().then_some(Reason::WhyFirstCommit));
        let rule = format!("{node_type:?}");
        Finding {
            id: CandidateId::hashed("cand", [&rule, &commit.commit, path, part.part.qualified()]),
            node_type,
            question: self.question,
            events: vec![commit.id.clone()],
            is_doubtful: false,
            uncertainty: match (says_fix, commit.parents.is_empty()) {
                (_, true) => Uncertainty::High,
                (true, _) => Uncertainty::Low,
                _ => Uncertainty::Medium,
            },
            reasons,
            excerpts: excerpt::of_change(edit, part, &self.before, &self.after)
                .into_iter()
                .collect(),
            time: commit.time,
            worth: self.worth,
            about: About {
                path: path.clone(),
                function: part.part.qualified().to_owned(),
                place: Some(edit.place),
            },
        }
    }
}

impl Finding {
    pub fn happening(&self) -> Happening {
        let kind = match (&self.question, self.node_type) {
            (Question::AskSessionFix { .. }, _) => HappeningKind::SessionFix,
            (Question::AskSwapped { .. }, _) => HappeningKind::Swap,
            (Question::AskRequirement { .. }, _) => HappeningKind::Requirement,
            (Question::AskFunctionRemoved { .. }, _) => HappeningKind::Removal,
            (_, NodeType::FixFailedApproach) => HappeningKind::TestFixed,
            (_, NodeType::WorkWithAi) => HappeningKind::Instructions,
            (_, NodeType::FollowUp) => HappeningKind::FollowUp,
            (_, NodeType::ReviseAiSuggestion) => HappeningKind::Suggestion,
            (_, NodeType::TurnBack) => HappeningKind::TurnBack,
            (_, NodeType::Rework) => HappeningKind::Rewrite,
            _ => HappeningKind::Line,
        };
        let About { path, function, place } = self.about.clone();
        let (wording, strength) = (Phrase::of(&self.question).code, self.worth);
        Happening { kind, path, function, place, wording, strength, is_doubtful: self.is_doubtful }
    }

    pub fn to_candidate(&self) -> Candidate {
        Candidate {
            id: self.id.clone(),
            node_type: self.node_type,
            subject: Phrase::of(&self.question),
            basis_event_ids: self.events.clone(),
            uncertainty: self.uncertainty,
            reasons: self.reasons.iter().map(Phrase::of).collect(),
            excerpts: self.excerpts.clone(),
            time: self.time,
        }
    }
}

fn says_fix(message: &str) -> bool {
    let subject = message.lines().next().unwrap_or_default();
    name_words(subject).iter().any(|word| among(word, "fix fixes fixed fixing bugfix hotfix bug"))
        || ["修复", "修正", "解决"].iter().any(|word| subject.contains(word))
}
