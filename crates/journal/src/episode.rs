//! One piece of work with AI, as the student tells it.

use learntrace_base::{CandidateId, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Act, Change, Field, OwnCitation};

const OWN: &str = "episode";

/// What the student chose for an episode. Their words are fields, one for each [`EpisodePart`], and
/// what shows it is cited as in an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Episode {
    /// That of the question which it answers, or one of its own.
    pub id: CandidateId,
    /// Both as the student or the conversation gave them; may be empty.
    #[serde(default)]
    pub tool: String,
    #[serde(default)]
    pub date: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The student says that AI wrote what the question is about. Nothing else ever sets it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ai_written: bool,
    /// Redacted, and only those that the student picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<KeptTurn>,
    /// The code that the tool proposed, redacted.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub proposal: String,
    /// The session file that the turns came from. Absent when the student supplied them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session_file: Option<String>,
}

/// What the student did with a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Kept,
    Changed,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KeptTurn {
    /// Absent where nobody said who spoke.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_student: Option<bool>,
    pub text: String,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum EpisodePart {
    Title,
    Asked,
    Proposed,
    /// Why it was kept, changed or refused.
    Why,
    Checked,
    /// How the code works, in the student's words.
    Explained,
}

impl KeptTurn {
    /// Stands where lines were taken out.
    pub const CUT: &str = "…";

    pub fn cut_line(&mut self, place: usize) {
        let mut lines = Vec::new();
        for (at, line) in self.text.lines().enumerate() {
            let line = if at == place { Self::CUT } else { line };
            let last = lines.iter().rposition(|it: &&str| !it.trim().is_empty());
            match last.filter(|last| line == Self::CUT && lines[*last] == Self::CUT) {
                Some(last) => lines.truncate(last + 1),
                None => lines.push(line),
            }
        }
        self.text = lines.join("\n");
    }
}

impl EpisodePart {
    pub const ALL: [Self; 6] =
        [Self::Title, Self::Asked, Self::Proposed, Self::Why, Self::Checked, Self::Explained];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Title => "episode-title",
            Self::Asked => "episode-asked",
            Self::Proposed => "episode-proposed",
            Self::Why => "episode-why",
            Self::Checked => "episode-checked",
            Self::Explained => "episode-explained",
        }
    }
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Kept, Self::Changed, Self::Refused];

    /// Names it in catalogues.
    pub fn key(self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Changed => "changed",
            Self::Refused => "refused",
        }
    }
}

impl Episode {
    /// With nothing chosen yet.
    pub fn of(id: CandidateId) -> Self {
        let (tool, date, turns, proposal) = Default::default();
        let (outcome, is_ai_written, session_file) = Default::default();
        Self { id, tool, date, outcome, is_ai_written, turns, proposal, session_file }
    }

    /// One that answers no question, known by any text that tells it from the others.
    pub fn named(key: &str) -> Self {
        Self::of(CandidateId::hashed(OWN, [key]))
    }

    /// Such ids sort in the order of their times.
    pub fn begun_at(time: Time) -> Self {
        Self::of(format!("{OWN}-{:016x}", time.millis()).as_str().into())
    }

    /// Whether `id` is that of an episode which answers no question.
    pub fn stands_alone(id: &CandidateId) -> bool {
        id.as_str().starts_with(OWN)
    }

    /// Whether it holds any of the conversation.
    pub fn is_quoted(&self) -> bool {
        !self.turns.is_empty() || !self.proposal.is_empty()
    }

    pub fn field(&self, part: EpisodePart) -> Field {
        Field::Episode(self.id.clone(), part)
    }

    /// Erases it with its words. `citations` go too, unless they belong to a question's answer.
    pub fn removal<'a>(&self, citations: impl Iterator<Item = &'a OwnCitation>) -> Vec<Change> {
        let words = EpisodePart::ALL.map(|it| Change::Erase(self.field(it).subject()));
        let own = citations.filter(|it| it.candidate == self.id && Self::stands_alone(&self.id));
        let acts = own.cloned().map(Act::Cite).chain([Act::TellEpisode(self.clone())]);
        words.into_iter().chain(acts.map(|it| it.set(false))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_that_meet_leave_one_mark() {
        let mut turn = KeptTurn { by_student: None, text: "a\n\nb\n\nc".into() };
        turn.cut_line(0);
        turn.cut_line(2);
        assert_eq!(turn.text, "…\n\nc");
    }
}
