//! What a teacher's check finds. It holds states and no score.

use learntrace_journal::Topic;
use serde::{Deserialize, Serialize};

use crate::NoticeView;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassCheck {
    /// Sorted by name.
    pub records: Vec<RecordCheck>,
    /// Projects for which no record was found.
    pub unclaimed: Vec<String>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordCheck {
    pub file: String,
    pub name: String,
    pub student_number: String,
    /// Absent when no project was found for it.
    pub project: Option<String>,
    /// The names on other records of the class that were checked against the same project.
    pub shared_with: Vec<String>,
    /// The project's HEAD.
    pub commit: Option<String>,
    pub missing_sections: Vec<Topic>,
    pub citations: Vec<CitationCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitationCheck {
    pub number: u32,
    /// Such as `commit <hash>`. Empty when the record cites a number that its appendix lacks.
    pub reference: String,
    /// The commit's subject, or the words of a document, as the record gives them.
    pub quote: Option<String>,
    pub state: CitationState,
    /// The first of its lines that the project does not bear out.
    pub line: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CitationState {
    Matching,
    Changed,
    Missing,
    /// It rests on files that only the student has, such as a session.
    NotCheckable,
}

impl CitationState {
    /// Whether the project goes against the record.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Changed | Self::Missing)
    }

    pub const ALL: [Self; 4] = [Self::Matching, Self::Changed, Self::Missing, Self::NotCheckable];
}

impl RecordCheck {
    pub fn count(&self, state: CitationState) -> usize {
        self.citations.iter().filter(|citation| citation.state == state).count()
    }

    /// Whether everything that can be checked matches.
    pub fn holds(&self) -> bool {
        self.count(CitationState::Changed) + self.count(CitationState::Missing) == 0
    }
}
