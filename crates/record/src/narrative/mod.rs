//! What a record says, before it is worded. Rules write it; [`contract`] checks it.

mod compose;
pub mod contract;
mod declaration;
mod goal;
mod history;
mod imported;
mod limits;
mod passage;
mod sentence;
mod speaker;
mod verification;
mod wording;

pub use compose::compose;
pub(crate) use compose::confirmed_moments;
pub use goal::project_title;
pub use learntrace_base::shorten;
use learntrace_base::{CandidateId, EventId, Phrase, SuppliedId};
use learntrace_journal::{AttachedAnswer, Decision, Field, KeptExcerpt, OwnMoment, Topic, Variant};
pub use passage::Passage;
use schemars::JsonSchema;
pub use sentence::Sentence;
use serde::{Deserialize, Serialize};
pub use speaker::speaks_for_student;
pub use wording::claims_tests_passed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Narrative {
    pub variant: Variant,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub topic: Topic,
    #[schemars(length(min = 1))]
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Item {
    Paragraph(Vec<Claim>),
    List(Vec<Claim>),
    /// What was not recorded, or how to read the record. It says nothing of the student's work.
    Note(Phrase),
    /// Starts the stage whose first commit is `first`.
    Stage {
        first: EventId,
        title: Phrase,
        period: String,
    },
    /// A candidate, with the student's decision and words if they gave any.
    Moment {
        candidate: CandidateId,
        decision: Option<Decision>,
        words: Option<String>,
    },
    OwnMoment(OwnMoment),
    Attached(AttachedAnswer),
    /// The student's words for a field; `None` while they have written none.
    Words {
        field: Field,
        text: Option<String>,
    },
    /// Words from a document's section.
    Quotation {
        event: EventId,
        text: String,
    },
    Excerpt(KeptExcerpt),
    /// One that answers no question, by its id.
    Episode(CandidateId),
    /// Says that a model worded the next paragraph.
    Attribution {
        place: EventId,
        model: String,
        is_accepted: bool,
    },
    /// The course's rule on AI use, from its brief.
    CourseRule,
    /// The titles of the confirmed moments that the narrative tells elsewhere.
    Highlights,
    /// Likewise of the episodes, after what the student says they used AI for.
    AiHighlights,
    /// Names what follows within a section.
    Label(Phrase),
    /// One that stands under no moment, by its id.
    Supplied(SuppliedId),
    Timeline,
}

/// A sentence of fact, and the events that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub wording: Wording,
    pub cites: Vec<EventId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wording {
    Rule(Phrase),
    /// Free text, as a model writes it.
    Model(String),
}

impl Claim {
    fn new<'a>(sentence: Sentence, cites: impl IntoIterator<Item = &'a EventId>) -> Self {
        let mut cites: Vec<_> = cites.into_iter().cloned().collect();
        cites.dedup();
        Self { wording: Wording::Rule(Phrase::of(sentence)), cites }
    }

    /// A sentence about many events cites the first and the last of them.
    fn spanning<'a>(sentence: Sentence, events: impl IntoIterator<Item = &'a EventId>) -> Self {
        let mut events = events.into_iter();
        let first = events.next();
        Self::new(sentence, first.into_iter().chain(events.last()))
    }
}

impl Item {
    fn note(sentence: Sentence) -> Self {
        Self::Note(Phrase::of(sentence))
    }

    fn words(dossier: &crate::Dossier, field: Field) -> Self {
        Self::Words { text: dossier.statements.words(&field).map(str::to_owned), field }
    }
}

/// The first `most` of a list, and an ellipsis where there are more.
fn first_of(items: impl IntoIterator<Item = impl Into<String>>, most: usize) -> Vec<String> {
    let mut items = items.into_iter().map(Into::into);
    let shown: Vec<_> = items.by_ref().take(most).collect();
    shown.into_iter().chain(items.next().map(|_| "…".to_owned())).collect()
}
