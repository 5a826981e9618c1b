//! Work with a model. The page sends one [`Assist`] at a time, and does what the [`Progress`] says.

use learntrace_base::{CandidateId, EventId, RequestId, RoundId, SpotId, Time};
use learntrace_journal::{Change, Sharpened};
use learntrace_model::{Dispatch, Event, Settings, Slot, ledger::Line};
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

use crate::{Bilingual, Format, NoticeView, ProjectRef, SessionRef};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Assist {
    Begin(Box<Assignment>),
    Consult(Box<Consultation>),
    Rehearse(Box<crate::Examination>),
    Tutor(Box<crate::Tuition>),
    /// Sends one endpoint a request that holds nothing of any project.
    Test {
        settings: Box<Settings>,
        slot: Slot,
    },
    /// The student's answer to a [`Card`].
    Decide(bool),
    Hear(Event),
}

impl Assist {
    /// Those of the work that it begins.
    pub fn settings_mut(&mut self) -> Option<&mut Settings> {
        match self {
            Self::Begin(it) => Some(&mut it.settings),
            Self::Consult(it) => Some(&mut it.settings),
            Self::Rehearse(it) => Some(&mut it.settings),
            Self::Tutor(it) => Some(&mut it.settings),
            Self::Test { settings, .. } => Some(settings),
            Self::Decide(_) | Self::Hear(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub task: Task,
    pub focus: Focus,
    pub settings: Settings,
    pub language: Language,
    pub time: Time,
    /// The conversation so far, as stored.
    pub rounds: Vec<String>,
    /// The project's folder if it is open, and its sessions that are authorised for a full read.
    pub project: Option<ProjectRef>,
    pub sessions: Vec<SessionRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Chat(String),
    Explain,
    FollowUp,
    Sharpen,
    Narrative,
}

/// A task about the map that the engine has loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consultation {
    /// Without one, the model is asked for names, summaries and where to start.
    pub question: Option<String>,
    pub spot: SpotId,
    pub project: ProjectRef,
    pub settings: Settings,
    pub language: Language,
    pub time: Time,
}

/// What is on screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub candidate: Option<CandidateId>,
    /// The fact in the evidence pane.
    pub event: Option<EventId>,
    pub is_on_record: bool,
}

/// The page stores what it holds before it does what is `next`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub lines: Vec<Line>,
    /// What a request carries that the one before it did not, by its line's id.
    pub sent: Option<(RequestId, String)>,
    /// With its stored form, once it was sent. Absent where it has not changed.
    pub round: Option<(RoundView, Option<String>)>,
    /// The reply that is arriving.
    pub text: String,
    pub changes: Vec<Change>,
    /// Set once the student has approved it.
    pub export: Option<Format>,
    pub next: Next,
}

/// Anything but `Listen` ends the request that was open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Next {
    /// And then send [`Event::Ready`].
    Wait {
        millis: u32,
    },
    Send(Dispatch),
    Listen,
    Decide(Card),
    Done,
    /// Whether the model called a tool, where that could be told; or why it failed, with the
    /// server's own words.
    Tested(Result<Option<bool>, (NoticeView, String)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Card {
    /// The first request of a task, before it leaves.
    Preview {
        instructions: String,
        text: String,
        tokens: u64,
        has_tools: bool,
    },
    Approval(NoticeView),
    /// A request for the student to carry to a chat site. It is answered with [`Event::Pasted`] or
    /// [`Event::GivenUp`], and comes again with a `mispaste` if that held no reply.
    Copy {
        site: String,
        text: String,
        is_repair: bool,
        mispaste: Option<NoticeView>,
    },
}

/// One task, from the student's request to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundView {
    pub id: RoundId,
    /// The question that was on screen.
    pub candidate: Option<CandidateId>,
    pub turns: Vec<TurnView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TurnView {
    Asked(Bilingual),
    Said {
        model: String,
        pieces: Vec<Piece>,
    },
    /// What was read, refused or tried again.
    Did(Bilingual),
    /// With the server's own words, if any.
    Trouble(NoticeView, String),
    /// What the rules have to say, in a model's stead.
    Ruled {
        text: Bilingual,
        facts: Vec<Cited>,
    },
    /// `model` is absent for the rules' own follow-up.
    Question {
        model: Option<String>,
        text: Bilingual,
        facts: Vec<Cited>,
    },
    Candidate {
        id: CandidateId,
        proposal: Proposal,
        facts: Vec<Cited>,
    },
    /// It changes nothing until the student takes it.
    Sharpened(Sharpened),
    /// Paragraphs of the working record were drafted.
    Drafted(usize),
    /// A model's suggestion of where to begin reading.
    Starts {
        model: String,
        spots: Vec<crate::Mention>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Words(Span),
    Strong(String),
    Listing(String),
    Cited(Cited),
    Quoted(crate::Quoted),
    /// Written as a citation, of nothing that is in the evidence.
    Unresolved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cited {
    pub event: EventId,
    pub label: Bilingual,
    pub summary: Bilingual,
}

/// A model's idea of a learning moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub title: String,
    pub question: String,
    pub cites: Vec<EventId>,
    pub model: String,
}
