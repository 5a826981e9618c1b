//! Rehearsing a defence. A view holds nothing that the student may not see yet.

use learntrace_base::{CandidateId, EventId, Excerpt, RequestId, SpotId, StepId, Time};
use learntrace_journal::Worded;
use learntrace_journal::{AttachedAnswer, Change};
use learntrace_model::Settings;
use learntrace_words::{Language, Span};
use learntrace_words::{Words, code_spans};
use serde::{Deserialize, Serialize};

use crate::{Download, Format, Handout, NoticeView, Place, ProjectRef, requests};

pub const MOST_QUESTIONS: usize = 20;
pub const ANSWER_CHARACTERS: usize = 4000;
pub const CLAIM_CHARACTERS: usize = 400;

requests! {
    /// All but `Sheet` are about the loaded snapshot and journal.
    Defend(AnyDefend) {
        Overview() -> Overview;
        Match(project: ProjectRef, claim: String) -> Matched;
        /// The functions whose names or paths hold `query`.
        Find(project: ProjectRef, query: String) -> Vec<Backing>;
        Begin(project: ProjectRef, way: Way, with_model: bool, time: Time) -> Acted;
        /// It only looks unless the rehearsal still has `steps` steps, so a second click cannot
        /// answer the next question.
        Move(rehearsal: StepId, project: Option<ProjectRef>, steps: usize, act: Move) -> Acted;
        /// It takes no step, so it is safe while a model is at work.
        Show(rehearsal: StepId, project: Option<ProjectRef>) -> RehearsalView;
        Delete(rehearsal: StepId) -> Deleted;
        Export(rehearsal: StepId, format: Format) -> Download;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// No `files` means all of them.
    Project {
        files: Vec<String>,
        count: usize,
    },
    Claim {
        text: String,
        parts: Vec<Support>,
    },
}

/// One part of a claim. Without a backing, no evidence was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Support {
    pub part: String,
    pub backing: Option<Backing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Backing {
    Code {
        path: String,
        function: String,
        line: u32,
    },
    Log {
        event: EventId,
        path: String,
        day: String,
    },
    /// A topic that is no function, such as the tables or a result in a notebook.
    Topic {
        question: CandidateId,
        path: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matched {
    /// Each with the others that the student may choose, likeliest first.
    pub parts: Vec<(Support, Vec<Backing>)>,
    pub limits: Vec<Meter>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Only rechecks the quote.
    Look,
    Answer(String),
    /// It was said and not typed, so the student checks it.
    Aloud,
    DontKnow,
    /// One verdict for each point of [`Awaiting::Check`].
    Check(Vec<Verdict>),
    /// The rules take the step that was waiting for a model.
    WithoutModel,
    Learn,
    Next,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Met,
    Partly,
    Missing,
    Misunderstood,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Met, Self::Partly, Self::Missing, Self::Misunderstood];

    pub fn key(self) -> &'static str {
        match self {
            Self::Met => "met",
            Self::Partly => "partly",
            Self::Missing => "missing",
            Self::Misunderstood => "misunderstood",
        }
    }
}

/// Has a model take the steps of a rehearsal that wait for one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Examination {
    pub rehearsal: StepId,
    pub project: ProjectRef,
    pub settings: Settings,
    pub language: Language,
}

/// The page records `changes`, and then shows `view`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acted {
    pub changes: Vec<Change>,
    pub view: RehearsalView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deleted {
    pub changes: Vec<Change>,
    /// The requests whose stored texts go with it.
    pub requests: Vec<RequestId>,
    /// The subjects of its drafts.
    pub drafts: Vec<StepId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// Newest first.
    pub rehearsals: Vec<RehearsalRow>,
    /// Each with its question in words.
    pub attached: Vec<(AttachedAnswer, Vec<Span>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RehearsalRow {
    pub id: StepId,
    pub title: String,
    pub time: Time,
    pub answered: usize,
    pub planned: usize,
    pub is_finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RehearsalView {
    pub row: RehearsalRow,
    pub steps: usize,
    /// Those that have been reached. The last is the one in hand.
    pub questions: Vec<QuestionView>,
    pub awaiting: Awaiting,
    pub meters: Vec<Meter>,
    /// Whether the meters tell more than the number of questions.
    #[serde(default)]
    pub has_limits: bool,
    /// What kept any of the code from being read.
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Awaiting {
    /// A quote has to be checked against the folder first.
    Folder,
    /// With what the model is wanted for.
    Model(String),
    /// To the last exchange.
    Answer,
    /// The student's own verdicts on these points.
    Check(Vec<usize>),
    Choice {
        can_learn: bool,
    },
    /// It is over.
    Nothing(Summary),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionView {
    pub topic: String,
    pub about: String,
    /// It is on a part of a claim, and has no topic besides.
    #[serde(default)]
    pub is_claim: bool,
    /// The function on the map.
    #[serde(default)]
    pub spot: Option<SpotId>,
    /// Why this spot was chosen.
    pub reasons: Vec<Vec<Span>>,
    pub exhibits: Vec<ExhibitView>,
    pub event: Option<EventId>,
    pub exchanges: Vec<ExchangeView>,
    /// Empty until the first answer is in.
    pub points: Vec<PointView>,
    pub goals: Vec<Vec<Span>>,
    /// Blank for what was not answered or not judged.
    pub outcome: Option<Outcome>,
    /// Says that the code has changed or moved.
    pub warning: Option<Vec<Span>>,
    /// The exchange that a change to the code made void.
    pub voided: Option<StepId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExhibitView {
    pub caption: String,
    pub excerpt: Excerpt,
    /// The lines that the question is about.
    pub anchor: Option<(u32, u32)>,
}

/// One question with its answer, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExchangeView {
    /// Also the subject of its draft.
    pub id: StepId,
    pub label: String,
    pub lesson: Option<Spoken>,
    /// With a lesson, what a good answer holds of its point.
    pub goal: Option<Spoken>,
    pub question: Option<Spoken>,
    /// Why the rules worded it in a model's stead.
    pub unworded: Option<Vec<Span>>,
    pub answer: Option<Reply>,
    /// Who gave the verdicts.
    pub judge: Option<String>,
    pub marks: Vec<MarkView>,
    /// Why no model judged it, or why a verdict was capped.
    pub remarks: Vec<Vec<Span>>,
    /// What was decided after it, and why.
    pub decision: Option<Vec<Span>>,
    /// What would go into the record, and whether it has.
    pub attachment: Option<(AttachedAnswer, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Words(String),
    Aloud,
    DontKnow,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spoken {
    pub text: Vec<Span>,
    /// Absent for the rules' own words.
    pub model: Option<String>,
}

impl Spoken {
    pub fn of(worded: &Worded, words: &Words) -> Self {
        match worded {
            Worded::Rule(phrase) => Self { text: words.itemised(phrase), model: None },
            Worded::Model { text, model } => {
                Self { text: code_spans(text), model: Some(model.clone()) }
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointView {
    pub aspect: Vec<Span>,
    /// Absent while a follow-up may still ask for it.
    pub expected: Option<Spoken>,
    /// Of 100.
    pub weight: u32,
    pub is_key: bool,
    /// In the first exhibit.
    pub line: Option<u32>,
    /// Files and lines of the exhibits that show it.
    pub links: Vec<(String, u32)>,
    /// As it stands now, with the exchange that it comes from.
    pub verdict: Option<(Verdict, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkView {
    pub point: usize,
    pub verdict: Verdict,
    /// The answer's own words.
    pub quote: Option<String>,
    pub remark: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Of 100.
    pub score: u32,
    /// The score in words, with who judged and any cap.
    pub text: Vec<Span>,
}

/// A limit and, apart from it, what was used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub label: String,
    pub limit: u64,
    /// Blank where a server did not say.
    pub used: Option<u64>,
    pub remark: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub lead: Vec<Span>,
    /// That it is private, and no judgement of the whole project.
    pub caveat: Vec<Span>,
    /// Each parent before its children, whose questions it includes.
    pub topics: Vec<TopicRow>,
    /// Question and point, weakest first.
    pub weak_points: Vec<(usize, usize)>,
    /// The main topics that were not asked, or not answered.
    pub unasked: Vec<Vec<Span>>,
    /// A sentence for each part of a claim that the project does not back.
    #[serde(default)]
    pub unbacked: Vec<Vec<Span>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicRow {
    pub name: String,
    pub is_child: bool,
    pub questions: usize,
    /// The mean of those that a model judged.
    pub score: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetOrder {
    pub project: ProjectRef,
    pub record: Option<Place>,
    /// Without any, those of the commits that the record cites, or else everyone.
    pub authors: Vec<String>,
    pub count: usize,
    /// Makes it a short oral of this length, in place of `count` questions in full.
    pub minutes: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub handout: Handout,
    pub html: Download,
    pub markdown: Download,
    /// For the command line alone.
    #[serde(skip)]
    pub questions: Vec<OralQuestion>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OralQuestion {
    pub topic: String,
    pub question: String,
    /// The main one first.
    pub excerpts: Vec<Excerpt>,
    pub points: Vec<String>,
}
