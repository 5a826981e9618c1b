//! The record, worded and redacted. The page, Markdown and HTML all show this one structure.

use learntrace_base::{CandidateId, EventId, Excerpt};
use learntrace_journal::{Field, Picture, Topic, Variant};
use learntrace_words::{Language, Span};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Timeline;

/// A learning record, from which `learning-record.md` and the other exports are written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Document {
    pub language: Language,
    pub variant: Variant,
    #[schemars(length(min = 1))]
    pub title: String,
    pub cover: Vec<CoverLine>,
    /// How to read it.
    pub preface: Vec<Span>,
    /// A hand-in lacks those that are empty or left out.
    pub sections: Vec<Section>,
    pub appendix_heading: String,
    /// The appendix goes into a file of its own.
    #[serde(default)]
    pub is_appendix_apart: bool,
    /// Numbered from 1, in the order of first mention.
    pub citations: Vec<Citation>,
    /// Names the snapshot, and says what that does not prove.
    pub colophon: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CoverLine {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Section {
    pub topic: Topic,
    #[schemars(length(min = 1))]
    pub heading: String,
    #[schemars(length(min = 1))]
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    /// Sentences of fact, run together.
    Paragraph(Vec<Sentence>),
    List(Vec<Sentence>),
    /// What was not recorded, or how to read what follows.
    Note(Vec<Span>),
    /// Starts a stage, which is known by its first commit's event.
    Stage {
        first: EventId,
        title: Vec<Span>,
        period: String,
    },
    /// Starts a learning moment.
    Moment {
        /// Its question's, episode's or event's.
        id: CandidateId,
        title: Vec<Span>,
        level: Level,
        /// Empty for an answer that was simply confirmed.
        tag: String,
    },
    /// Names what follows within a section.
    Label {
        key: String,
        text: String,
    },
    /// What later sections tell in full.
    Glance(Vec<Gist>),
    /// One that the student supplied.
    Picture {
        picture: Picture,
        caption: String,
    },
    Question(Vec<Span>),
    Words(Words),
    /// Someone else's words: a brief, a course rule or a conversation.
    Quotation {
        source: Sentence,
        text: String,
    },
    /// What an AI tool proposed and, beside it where that is known, the code in the project.
    Comparison(Vec<Side>),
    Timeline(Timeline),
    /// Says that a model worded the next paragraph. No hand-in has one.
    Attribution {
        note: Vec<Span>,
        place: EventId,
        is_accepted: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sentence {
    pub spans: Vec<Span>,
    /// Numbers of citations.
    pub cites: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Gist {
    pub title: Vec<Span>,
    /// How the student's own words on it begin. May be empty.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Side {
    pub caption: Sentence,
    pub code: String,
}

/// The student's own words, or the place for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Words {
    /// Absent for an answer to a question.
    pub field: Option<Field>,
    /// Empty where the heading above says enough.
    pub label: String,
    /// Absent while they have written nothing; `remark` then says so.
    pub text: Option<String>,
    /// Such as "stated, no log".
    pub remark: Option<String>,
}

/// The three levels of evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Fact,
    Candidate,
    Statement,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Citation {
    #[schemars(range(min = 1))]
    pub number: u32,
    pub event: EventId,
    pub label: Vec<Span>,
    pub reference: Reference,
    pub excerpts: Vec<Excerpt>,
    /// Says so when the student held excerpts back.
    pub remark: Option<String>,
}

/// What a teacher can look up in the project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Reference {
    pub kind: ReferenceKind,
    /// A full commit hash, a path, or a tool and session id.
    pub target: String,
    /// For a log: a commit that holds this version of it.
    pub commit: Option<String>,
    /// A commit's subject, or the words quoted from a document.
    pub quote: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReferenceKind {
    Commit,
    Log,
    Document,
    File,
    Uncommitted,
    Session,
    Imported,
    /// Evidence that the project held when the student answered, and no longer does.
    Earlier,
}

impl Level {
    pub fn key(self) -> &'static str {
        match self {
            Self::Fact => "fact",
            Self::Candidate => "candidate",
            Self::Statement => "statement",
        }
    }
}

impl ReferenceKind {
    /// The word for each in a hand-in, in English and in Chinese. They belong to its format.
    const WORDS: [(Self, &str, &str); 8] = [
        (Self::Commit, "commit", "提交"),
        (Self::Log, "log", "日志"),
        (Self::Document, "document", "文档"),
        (Self::File, "file", "文件"),
        (Self::Uncommitted, "uncommitted", "未提交"),
        (Self::Session, "session", "会话"),
        (Self::Imported, "imported", "导入"),
        (Self::Earlier, "earlier", "早先"),
    ];
}

impl Reference {
    /// What stands before the commit that holds a log.
    const FOUND_IN: (&str, &str) = ("in", "见于");

    /// The same in every format, so that it can be read back and checked.
    pub fn lines(&self, language: Language) -> Vec<String> {
        let word = |en, zh| if language == Language::Zh { zh } else { en };
        let kind = ReferenceKind::WORDS.into_iter().filter(|it| it.0 == self.kind);
        let target = kind.map(|(_, en, zh)| format!("{} {}", word(en, zh), self.target));
        let found_in = word(Self::FOUND_IN.0, Self::FOUND_IN.1);
        let commit = self.commit.iter().map(|commit| format!("{found_in} {commit}"));
        let quote = self.quote.iter().map(|quote| format!("> {quote}"));
        target.chain(commit).chain(quote).collect()
    }

    /// One of those lines as an English record has it.
    pub fn in_english(line: &str) -> String {
        let kinds = ReferenceKind::WORDS.into_iter().map(|(_, en, zh)| (en, zh));
        let mut words = kinds.chain([Self::FOUND_IN]);
        let known =
            words.find_map(|(en, zh)| Some((en, line.strip_prefix(zh)?.strip_prefix(' ')?)));
        known.map_or_else(|| line.to_owned(), |(en, rest)| format!("{en} {rest}"))
    }
}

/// One row of an excerpt as every view shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row<'a> {
    /// Lines were left out here.
    Gap,
    /// `sign` is `+`, `-` or a space. A removed line has its number in the older file.
    Line { number: u32, sign: char, text: &'a str },
}

impl Row<'_> {
    pub fn of(excerpt: &Excerpt) -> Vec<Row<'_>> {
        let is_diff = excerpt.kind == learntrace_base::ExcerptKind::Diff;
        let jumps = |last: Option<u32>, next: Option<u32>| {
            last.zip(next).is_some_and(|(a, b)| b.abs_diff(a) > 1)
        };
        let (mut rows, mut old, mut new) = (Vec::new(), None, None);
        for line in &excerpt.lines {
            if jumps(old, line.old) || jumps(new, line.new) {
                rows.push(Row::Gap);
                (old, new) = (None, None);
            }
            (old, new) = (line.old.or(old), line.new.or(new));
            let sign = match (line.old, line.new) {
                (None, _) if is_diff => '+',
                (_, None) => '-',
                _ => ' ',
            };
            rows.push(Row::Line {
                number: line.new.or(line.old).unwrap_or(0),
                sign,
                text: &line.text,
            });
        }
        rows
    }

    /// Its class in the style sheet.
    pub fn class(self) -> &'static str {
        match self {
            Row::Gap => "gap",
            Row::Line { sign: '+', .. } => "added",
            Row::Line { sign: '-', .. } => "removed",
            Row::Line { .. } => "same",
        }
    }
}

impl Document {
    /// The citations whose evidence is in this file.
    pub fn appendix(&self) -> &[Citation] {
        if self.is_appendix_apart { &[] } else { &self.citations }
    }

    /// The cover and the appendix, as a file of their own.
    pub fn appendix_alone(self) -> Self {
        Self { preface: Vec::new(), sections: Vec::new(), is_appendix_apart: false, ..self }
    }

    pub fn citation(&self, number: u32) -> Option<&Citation> {
        self.citations.iter().find(|it| it.number == number)
    }
}

#[cfg(test)]
mod tests {
    use learntrace_base::{ExcerptKind, Line};

    use super::*;

    #[test]
    fn a_jump_in_either_numbering_is_one_gap() {
        let numbers = [
            (Some(1), Some(1)),
            (Some(2), None),
            (None, Some(2)),
            (Some(9), None),
            (None, Some(9)),
        ];
        let lines = numbers.map(|(old, new)| Line { old, new, text: String::new() }).to_vec();
        let excerpt =
            Excerpt { event_id: "e".into(), path: "a".into(), kind: ExcerptKind::Diff, lines };
        let classes: Vec<_> = Row::of(&excerpt).into_iter().map(Row::class).collect();
        assert_eq!(classes, ["same", "removed", "added", "gap", "removed", "added"]);
    }
}
