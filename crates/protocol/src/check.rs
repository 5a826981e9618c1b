//! What a teacher's check finds. It holds states with their reasons, and no score.

use std::collections::BTreeMap;

use learntrace_journal::Topic;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bilingual, NoticeView};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassCheck {
    /// Sorted by name.
    pub records: Vec<RecordCheck>,
    /// Submissions with no record that can be read, and repositories that no record goes with.
    pub unchecked: Vec<Unchecked>,
    /// The projects among those.
    pub unclaimed: Vec<String>,
    /// Each reason that is given here, in words.
    pub reasons: BTreeMap<Reason, Bilingual>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordCheck {
    pub file: String,
    pub name: String,
    pub student_number: String,
    /// In a class, the folder, zip or file prefix under which it was handed in.
    pub submission: Option<String>,
    /// Absent when no project was found for it.
    pub project: Option<String>,
    /// In a class, why it goes with that project, or with none.
    pub pairing: Option<Reason>,
    /// The names on other records of the class that were checked against the same project.
    pub shared_with: Vec<String>,
    /// The project's HEAD.
    pub commit: Option<String>,
    /// As the record states it, for files that are not UTF-8.
    pub encoding: Option<String>,
    pub missing_sections: Vec<Topic>,
    pub citations: Vec<CitationCheck>,
    /// Our own sentences that give a hash, a count or a test result, or that have lost their citation.
    pub sentences: Vec<SentenceCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unchecked {
    pub submission: String,
    /// As the course site gives it. Often empty.
    pub name: String,
    pub projects: Vec<String>,
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitationCheck {
    pub number: u32,
    /// Such as `commit <hash>`. Empty when the record cites a number that its appendix lacks.
    pub reference: String,
    /// The commit's subject, or the words of a document, as the record gives them.
    pub quote: Option<String>,
    pub state: CitationState,
    /// Always given when it is not checkable.
    pub reason: Option<Reason>,
    /// The first of its lines that the project does not bear out.
    pub line: Option<String>,
    /// The commit that stands for the cited one in a rewritten history.
    pub twin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceCheck {
    pub text: String,
    pub state: CitationState,
    /// Always given unless it matches.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CitationState {
    Matching,
    Changed,
    Missing,
    /// What was handed in neither bears it out nor goes against it.
    NotCheckable,
}

/// Why something has its state, or a record its project. `check.ftl` says what each one means.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    // Evidence that only the student has.
    Session,
    Uncommitted,
    Imported,
    Earlier,
    AppendixApart,
    // Evidence that the project cannot show.
    NoGit,
    GitUnreadable,
    HistoryIncomplete,
    Rewritten,
    Undecodable,
    Unreadable,
    Masked,
    NotHandedIn,
    // Sentences that cannot be told true or false.
    ScopeUnknown,
    FewerInClone,
    LogReadDifferently,
    UnknownWording,
    CitationFails,
    // What goes against the record.
    CommitAbsent,
    FileDiffersNow,
    Uncited,
    HashDiffers,
    CountDiffers,
    ResultDiffers,
    Inconsistent,
    // What a pairing rests on.
    SameSubmission,
    StudentNumber,
    FullName,
    HoldsCommits,
    OnlyProject,
    TeachersChoice,
    // What a submission lacks.
    NoProject,
    NoRecord,
    WordOrPdf,
    NotAZip,
    ZipUnopened,
    Absent,
    OffRoster,
}

impl Reason {
    pub const ALL: [Self; 38] = {
        use Reason::*;
        [
            Session,
            Uncommitted,
            Imported,
            Earlier,
            AppendixApart,
            NoGit,
            GitUnreadable,
            HistoryIncomplete,
            Rewritten,
            Undecodable,
            Unreadable,
            Masked,
            NotHandedIn,
            ScopeUnknown,
            FewerInClone,
            LogReadDifferently,
            UnknownWording,
            CitationFails,
            CommitAbsent,
            FileDiffersNow,
            Uncited,
            HashDiffers,
            CountDiffers,
            ResultDiffers,
            Inconsistent,
            SameSubmission,
            StudentNumber,
            FullName,
            HoldsCommits,
            OnlyProject,
            TeachersChoice,
            NoProject,
            NoRecord,
            WordOrPdf,
            NotAZip,
            ZipUnopened,
            Absent,
            OffRoster,
        ]
    };
}

impl CitationState {
    /// Whether the project goes against the record.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Changed | Self::Missing)
    }

    pub const ALL: [Self; 4] = [Self::Matching, Self::Changed, Self::Missing, Self::NotCheckable];
}

impl RecordCheck {
    /// The numbers of the citations that are changed or missing.
    pub fn differing(&self) -> Vec<u32> {
        self.citations.iter().filter(|it| it.state.is_fault()).map(|it| it.number).collect()
    }

    /// The state of each citation and sentence, with its reason.
    pub fn findings(&self) -> impl Iterator<Item = (CitationState, Option<Reason>)> {
        let citations = self.citations.iter().map(|it| (it.state, it.reason));
        citations.chain(self.sentences.iter().map(|it| (it.state, it.reason)))
    }

    /// Citations and sentences together.
    pub fn count(&self, state: CitationState) -> usize {
        self.findings().filter(|(found, _)| *found == state).count()
    }

    /// Whether everything that can be checked matches.
    pub fn holds(&self) -> bool {
        !self.findings().any(|(state, _)| state.is_fault())
    }
}
