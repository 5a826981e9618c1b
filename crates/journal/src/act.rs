use learntrace_base::{CandidateId, ContentHash, EventId, ExcerptId, PinId, SubjectId, TopicId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    AttachedAnswer, Brief, Episode, EpisodePart, Layout, OwnCitation, OwnTopic, Practice, Prose,
    Sharpened, Supplied,
};

/// One thing that the student did. A later act on the same subject replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Answer(Answer),
    /// Words for a question that is not decided yet. They reach no record.
    Begin {
        candidate: CandidateId,
        words: String,
    },
    Write {
        field: Field,
        words: String,
    },
    AddMoment(OwnMoment),
    KeepExcerpt(KeptExcerpt),
    /// A stage is known by its first commit's event.
    NameStage {
        first: EventId,
        title: String,
    },
    /// Whether a stage starts at this commit, whatever the rules would say.
    CutStage {
        first: EventId,
        cut: bool,
    },
    Withhold {
        excerpt: ExcerptId,
    },
    MaskName {
        name: String,
    },
    /// Puts the commit trailers that name this AI tool into the declaration.
    DeclareTrailer {
        tool: String,
    },
    FollowBrief(Brief),
    /// It reaches the working record, marked, and no hand-in.
    DraftProse(Prose),
    AcceptProse(Prose),
    /// It reaches no record.
    Practise(Practice),
    AttachAnswer(AttachedAnswer),
    /// A copy of the question, topic or event that the student wrote about, so that their words outlive
    /// any later analysis. Only `record` reads `evidence`.
    Pin {
        about: PinId,
        evidence: serde_json::Value,
    },
    /// Gives an answer whose evidence has gone another event to rest on.
    Reattach {
        candidate: CandidateId,
        event: EventId,
    },
    /// Says that this text is no secret or personal detail, so that it is left as it is.
    Unmask {
        text: String,
    },
    NameTopic {
        topic: TopicId,
        name: String,
    },
    MergeTopic {
        topic: TopicId,
        into: TopicId,
    },
    /// Its unanswered questions are not asked. No answer leaves the record by it.
    DropTopic {
        topic: TopicId,
    },
    AddTopic(OwnTopic),
    /// Asks for this many of a topic's spare questions, beside those that it has.
    AskMore {
        topic: TopicId,
        count: usize,
    },
    Sharpen(Sharpened),
    Cite(OwnCitation),
    TellEpisode(Episode),
    Arrange(Layout),
    Supply(Supplied),
}

/// What the page or the command line asks the journal to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Record(Act),
    /// Erases everything recorded on a subject.
    Erase(SubjectId),
    /// Ends a subject's [`crate::Rivalry`] with this act, or with nothing.
    Settle(SubjectId, Option<Act>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub candidate: CandidateId,
    /// Names the events that the student saw.
    pub basis: ContentHash,
    pub decision: Decision,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Confirmed,
    /// It happened, though not quite as the question has it.
    Supplemented,
    Denied,
    Skipped,
}

impl Decision {
    /// Whether it cannot be taken with these words: a supplement has to say what was different.
    pub fn lacks(self, words: &str) -> bool {
        self == Self::Supplemented && words.trim().is_empty()
    }

    /// What an answer stands as once “AI wrote this” is set or taken back. Without words, the mark is
    /// the whole answer. Words are confirmed only by the student, so it leaves those as they stand.
    pub fn after_ai_mark(before: Option<Self>, is_set: bool, words: &str) -> Option<Self> {
        if words.trim().is_empty() { is_set.then_some(Self::Confirmed) } else { before }
    }
}

/// A place in the record that only the student can fill.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Name,
    StudentNumber,
    Course,
    Goal,
    /// What the student built, for the summary.
    Built,
    AiPurpose,
    AiChecking,
    /// Use of AI that left no file.
    AiUnrecorded,
    Verification,
    Reflection,
    NextSteps,
    /// The answer to a course brief's question, known by its text.
    CourseQuestion(String),
    /// One part of the episode with this id.
    Episode(CandidateId, EpisodePart),
    /// A heading in the student's words: `title`, `appendix`, a section's key such as `ai-use`, or
    /// the id of a question.
    Heading(String),
}

/// A moment that no rule found, tied to a commit or another event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnMoment {
    pub event: EventId,
    pub title: String,
    pub words: String,
}

/// Part of a conversation with an AI tool, which the student kept outside any episode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KeptExcerpt {
    pub tool: String,
    /// As the student or the session gave it; may be empty.
    #[serde(default)]
    pub date: String,
    pub text: String,
    /// The fully read session file that it came from. Absent when the student supplied it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session_file: Option<String>,
}

impl Act {
    /// A hash, so that an erased entry gives nothing away.
    pub fn subject(&self) -> SubjectId {
        let of = |kind: &str, key: &str| SubjectId::hashed("subject", [kind, key]);
        match self {
            Self::Answer(answer) => Answer::subject(&answer.candidate),
            Self::Begin { candidate, .. } => Answer::subject(candidate),
            Self::Write { field, .. } => field.subject(),
            Self::AddMoment(moment) => of("moment", moment.event.as_str()),
            Self::KeepExcerpt(excerpt) => of("excerpt", &excerpt.text),
            Self::NameStage { first, .. } => of("stage-name", first.as_str()),
            Self::CutStage { first, .. } => of("stage-cut", first.as_str()),
            Self::Withhold { excerpt } => of("withhold", excerpt.as_str()),
            Self::MaskName { name } => of("mask", name),
            Self::DeclareTrailer { tool } => of("trailer", tool),
            Self::FollowBrief(_) => of("brief", ""),
            Self::DraftProse(prose) => Prose::subject(&prose.place, false),
            Self::AcceptProse(prose) => Prose::subject(&prose.place, true),
            Self::Practise(practice) => Practice::subject(&practice.id),
            Self::AttachAnswer(answer) => AttachedAnswer::subject(&answer.id),
            Self::Pin { about, .. } => of("pin", about.as_str()),
            Self::Reattach { candidate, .. } => of("reattach", candidate.as_str()),
            Self::Unmask { text } => of("unmask", text),
            Self::NameTopic { topic, .. } => of("topic-name", topic.as_str()),
            Self::MergeTopic { topic, .. } => of("topic-merge", topic.as_str()),
            Self::DropTopic { topic } => of("topic-drop", topic.as_str()),
            Self::AddTopic(topic) => of("topic-add", &topic.key()),
            Self::AskMore { topic, .. } => of("topic-more", topic.as_str()),
            Self::Sharpen(sharpened) => of("sharpen", sharpened.candidate.as_str()),
            Self::TellEpisode(episode) => of("episode", episode.id.as_str()),
            Self::Arrange(_) => of("layout", ""),
            Self::Supply(supplied) => of("supplied", supplied.id.as_str()),
            Self::Cite(OwnCitation { candidate, event, path, .. }) => {
                of("cite", &format!("{candidate} {event} {path}"))
            }
        }
    }

    /// The oldest format of entry that can hold it, so that older versions read all that they can.
    pub(crate) fn format(&self) -> u32 {
        match self {
            Self::Pin { .. }
            | Self::Reattach { .. }
            | Self::Unmask { .. }
            | Self::NameTopic { .. }
            | Self::MergeTopic { .. }
            | Self::DropTopic { .. }
            | Self::AddTopic(_)
            | Self::AskMore { .. }
            | Self::Sharpen(_)
            | Self::TellEpisode(_)
            | Self::Write {
                field: Field::Built | Field::Episode(..) | Field::Heading(_), ..
            }
            | Self::Arrange(_)
            | Self::Supply(_)
            | Self::Cite(_) => 3,
            Self::FollowBrief(brief) if brief.page_limit.is_some() || brief.due.is_some() => 3,
            Self::Practise(_) | Self::AttachAnswer(_) => 2,
            Self::FollowBrief(brief) if !brief.topics.is_empty() => 2,
            _ => 1,
        }
    }

    /// The event that it is tied to, which a rewritten history gives another id.
    pub fn event_mut(&mut self) -> Option<&mut EventId> {
        match self {
            Self::AddMoment(OwnMoment { event, .. })
            | Self::NameStage { first: event, .. }
            | Self::CutStage { first: event, .. }
            | Self::Cite(OwnCitation { event, .. })
            | Self::Reattach { event, .. } => Some(event),
            Self::AttachAnswer(answer) => answer.event.as_mut(),
            _ => None,
        }
    }

    /// The question whose answer it adds an episode to.
    pub fn question_of_episode(&self) -> Option<&CandidateId> {
        match self {
            Self::TellEpisode(Episode { id, .. })
            | Self::Write { field: Field::Episode(id, _), .. } => {
                Some(id).filter(|it| !Episode::stands_alone(it))
            }
            _ => None,
        }
    }

    /// What the student typed, in the acts whose words they can edit.
    pub fn words(&self) -> Option<&str> {
        match self {
            Self::Answer(Answer { words, .. })
            | Self::Begin { words, .. }
            | Self::Write { words, .. }
            | Self::AddMoment(OwnMoment { words, .. })
            | Self::NameTopic { name: words, .. }
            | Self::NameStage { title: words, .. } => Some(words),
            _ => None,
        }
    }

    /// The same act, with the words of `other` after its own.
    pub fn followed_by(mut self, other: &Self) -> Self {
        if let Self::Answer(Answer { words, .. })
        | Self::Begin { words, .. }
        | Self::Write { words, .. }
        | Self::AddMoment(OwnMoment { words, .. }) = &mut self
        {
            *words = joined(words, other.words().unwrap_or_default());
        }
        self
    }

    /// The change that makes this act hold, or undoes it.
    pub fn set(self, holds: bool) -> Change {
        if holds { Change::Record(self) } else { Change::Erase(self.subject()) }
    }
}

/// Both texts as paragraphs, unless one already holds the other.
pub fn joined(first: &str, second: &str) -> String {
    match (first.contains(second.trim()), second.contains(first.trim())) {
        (true, _) => first.to_owned(),
        (_, true) => second.to_owned(),
        _ => format!("{}\n\n{second}", first.trim_end()),
    }
}

impl Answer {
    pub fn subject(candidate: &CandidateId) -> SubjectId {
        SubjectId::hashed("subject", ["answer", candidate.as_str()])
    }
}

impl Field {
    pub const COVER: [Self; 3] = [Self::Name, Self::StudentNumber, Self::Course];

    /// The keys of the two headings that belong to no section.
    pub const TITLE: &str = "title";
    pub const APPENDIX: &str = "appendix";

    /// Names the field in catalogues and in the page.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::StudentNumber => "student-number",
            Self::Course => "course",
            Self::Goal => "goal",
            Self::Built => "built",
            Self::AiPurpose => "ai-purpose",
            Self::AiChecking => "ai-checking",
            Self::AiUnrecorded => "ai-unrecorded",
            Self::Verification => "verification",
            Self::Reflection => "reflection",
            Self::NextSteps => "next-steps",
            Self::CourseQuestion(_) => "course-question",
            Self::Episode(_, part) => part.key(),
            Self::Heading(_) => "heading",
        }
    }

    pub fn subject(&self) -> SubjectId {
        let which = match self {
            Self::CourseQuestion(text) | Self::Heading(text) => text,
            Self::Episode(id, _) => id.as_str(),
            _ => "",
        };
        SubjectId::hashed("subject", ["field", self.key(), which])
    }
}

#[cfg(test)]
mod tests {
    use super::Decision::{self, *};

    #[test]
    fn the_ai_mark_is_an_answer_by_itself_and_confirms_no_draft() {
        let bare = [true, false].map(|is_set| Decision::after_ai_mark(Some(Skipped), is_set, " "));
        assert_eq!(bare, [Some(Confirmed), None]);
        for (before, is_set) in
            [(None, true), (None, false), (Some(Supplemented), true), (Some(Confirmed), false)]
        {
            assert_eq!(Decision::after_ai_mark(before, is_set, "Not ready yet"), before);
        }
    }
}
