//! A topic, and its questions as data. The words are in `topics.ftl`.

use learntrace_base::Phrase;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Topic {
    /// Says where it came from, and stays the same as commits are added.
    pub key: String,
    pub kind: TopicKind,
    /// The main one first.
    pub paths: Vec<String>,
    /// The places of the student's commits that it grew in, each with how much it gave.
    pub commits: Vec<(usize, f32)>,
    /// The code may not be the student's.
    pub is_doubtful: bool,
    /// The best first, which also names the topic. Never empty.
    pub questions: Vec<Question>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum TopicKind {
    Feature,
    Algorithm,
    Design,
    Data,
    Bug,
    Access,
    Result,
    Tests,
    /// Work with an AI tool, as a session or a commit shows it.
    Session,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub name: Name,
    pub matter: Matter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub source: NameSource,
    /// For [`NameSource::Idea`], the idea's key.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NameSource {
    Student,
    Commit,
    Readme,
    Comment,
    /// The usual name of what the code does.
    Idea,
    /// A function, class or table.
    Code,
    /// Words that the question's facts quote anyway.
    Quoted,
}

#[derive(Clone, Debug)]
pub enum Matter {
    /// By its place in [`crate::Work::happenings`].
    Happening(usize),
    Facts(Facts),
}

#[derive(Clone, Debug)]
pub struct Facts {
    pub fact: Fact,
    pub also: Option<Also>,
    /// An idea's key, or one of [`ASKS`].
    pub ask: &'static str,
    /// Which wording of `ask`, from 0.
    pub wording: usize,
    /// The main one first, and attempts in order.
    pub shown: Vec<Shown>,
}

/// What can be asked where no known idea fits, each with how many wordings it has. None is used twice
/// on a page.
pub const ASKS: [(&str, usize); 52] = [
    ("race", 1),
    ("in-step", 1),
    ("owner", 1),
    ("refusing", 2),
    ("one-by-one", 1),
    ("state", 1),
    ("fallback", 1),
    ("trust", 2),
    ("cases", 2),
    ("pair", 1),
    ("two-ways", 1),
    ("weights", 1),
    ("recursion", 1),
    ("formula", 2),
    ("value", 1),
    ("returned", 2),
    ("reason", 2),
    ("steps", 2),
    ("telling-apart", 1),
    ("gathering", 2),
    ("settings", 2),
    ("server", 2),
    ("writing", 1),
    ("form", 1),
    ("loading", 1),
    ("method", 3),
    ("circuit", 2),
    ("logic", 2),
    ("wiring", 1),
    ("feature", 2),
    ("hardest", 2),
    ("judging", 2),
    ("choosing", 1),
    ("converting", 1),
    ("computing", 1),
    ("taking-out", 1),
    ("improving-it", 1),
    ("assigning", 1),
    ("cause", 2),
    ("attempts", 2),
    ("redesign", 2),
    ("extending", 3),
    ("speed", 1),
    ("tables", 1),
    ("columns", 1),
    ("classes", 1),
    ("hierarchy", 1),
    ("figure", 1),
    ("tests", 1),
    ("ai-built", 2),
    ("ai-mended", 2),
    ("added", 1),
];

/// Something that is true of this project alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub kind: FactKind,
    /// A function, class, table or file.
    pub subject: String,
    /// Up to three pieces of the project's own text.
    pub quotes: Vec<String>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FactKind {
    Uses,
    Writes,
    Computes,
    Constant,
    Recurses,
    Repeats,
    /// What its loops change.
    Keeps,
    /// The functions that make up a feature.
    Consists,
    Calls,
    /// A condition, and the table that it then writes.
    ChecksThenWrites,
    /// The request that it sends when something fails.
    FallsBack,
    /// Its two weightiest cases.
    Handles,
    IsUndoneBy,
    /// Another function that does its job another way.
    HasRival,
    /// The condition on which it turns a request down.
    Stops,
    /// Two messages with which it turns a user down.
    Refuses,
    /// Two conditions on which it fails.
    GivesUp,
    /// Calls that each change something stored, in their order.
    CallsInTurn,
    /// A statement in a loop.
    RunsForEach,
    /// A statement, and the table that it then writes.
    SetsThenWrites,
    /// One of its statements.
    Runs,
    /// The subjects of two later commits, with how many changed it.
    Returned,
    /// Its weightiest condition.
    Decides,
    /// Two of its statements, in their order.
    Traces,
    /// A comment that gives a reason.
    Explains,
    /// The comments that head its steps.
    MarksSteps,
    Reads,
    /// A request, and what it changes after the reply.
    Updates,
    /// The table that it writes, its route, and perhaps the file that sends to that.
    Serves,
    /// As [`Self::Serves`], of a handler that has no name but its route.
    Answers,
    Sends,
    /// The file that it is in.
    Lies,
    /// A commit's subject, and perhaps a statement that it brought.
    Changed,
    /// A commit's subject, and another function that it changes.
    ChangedWith,
    /// The first and last subjects of several fixes.
    Revisited,
    /// An AI tool, and the subject of the commit that names it.
    Assisted,
    /// The same, and the subject of a later fix.
    AssistedThenFixed,
    Refers,
    HasColumns,
    Holds,
    Extended,
    Reports,
    Tests,
    /// The files that the student named.
    Spans,
}

/// A second fact, which places the first in the project.
#[derive(Clone, Debug, PartialEq)]
pub struct Also {
    pub kind: AlsoKind,
    pub text: String,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AlsoKind {
    Route,
    /// How many commits changed it.
    Revised,
    Tested,
    /// Its weightiest condition.
    Rule,
    /// How many of the routes it guards.
    Guards,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    /// Runs of lines, first and last, of one of [`crate::Work::files`].
    Lines { file: usize, spans: Vec<(u32, u32)> },
    /// By its place in [`crate::Work::edits`].
    Edit(usize),
    /// By its place in [`crate::Work::passages`].
    Passage(usize),
}

impl Facts {
    pub fn phrase(&self) -> Phrase {
        let Self { fact, also, ask, wording, .. } = self;
        let mut phrase = Phrase::new("ask-topic")
            .with("fact", key(fact.kind))
            .with("function", &*fact.subject)
            .with("quoted", fact.quotes.len())
            .with("count", fact.count)
            .with("ask", *ask)
            .with("wording", *wording);
        for (name, quote) in ["first", "second", "third"].into_iter().zip(&fact.quotes) {
            phrase = phrase.with(name, &**quote);
        }
        also.iter().fold(phrase, |phrase, Also { kind, text, count }| {
            phrase.with("also", key(kind)).with("other", &**text).with("times", *count)
        })
    }
}

/// A variant's name in the catalogues.
fn key(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

impl Name {
    /// The question, opened with this name.
    pub fn onto(&self, question: Phrase) -> Phrase {
        let detail = if self.source == NameSource::Idea { "idea" } else { "topic" };
        question.with("named", key(self.source)).with(detail, &*self.text)
    }

    pub(crate) fn new(source: NameSource, text: &str) -> Self {
        Self { source, text: text.to_owned() }
    }
}

impl Fact {
    pub(crate) fn new(
        kind: FactKind,
        subject: &str,
        quotes: impl IntoIterator<Item = String>,
    ) -> Self {
        let quotes = learntrace_reading::first_few(quotes, 3);
        Self { kind, subject: subject.to_owned(), count: quotes.len(), quotes }
    }
}
