use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, builder::TypedValueParser};
use learntrace_base::{Encoding, Zone};
use learntrace_words::Language;

/// A learning record from a project's Git history, documents, test logs and AI sessions.
#[derive(Parser)]
#[command(name = "learntrace", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Common {
    /// The language of messages and of the record [default: the system's]
    #[arg(long, global = true, value_parser = clap::builder::PossibleValuesParser::new(["en", "zh"]).map(|tag| Language::from_tag(&tag)))]
    pub lang: Option<Language>,
    /// The encoding of files that are not UTF-8 or UTF-16, such as gbk
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// The offset in which dates are shown, such as +08:00 [default: the system's]
    #[arg(long, global = true, allow_hyphen_values = true, value_name = "OFFSET")]
    pub zone: Option<Zone>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Analyse a project, or apply answers, and write the record
    Run(Box<Run>),
    /// Check a hand-in's citations against its project, as JSON; exit 1 if one is changed or missing
    Verify {
        /// In HTML, Word or Markdown
        record: PathBuf,
        #[command(flatten)]
        project: Project,
    },
    /// Check every hand-in in a class's folder or archive, as CSV
    CheckClass(CheckClass),
    /// Print an oral-exam sheet for a project, as Markdown
    ExamSheet(ExamSheet),
    /// Make a record from an archive of the Python LearnTrace and any of its confirmation files
    Import {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Where to write
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Print a page of the stored analysis's evidence, as JSON, within the scope that was agreed
    Evidence(Evidence),
    /// Check, render and accept a model's wording of the summary and the stages
    Narrative(Narrative),
    /// The skill with which a coding agent leads a student through a record
    #[command(subcommand)]
    Skill(Skill),
    #[command(flatten)]
    Inspect(Verb),
}

#[derive(Args)]
pub struct Project {
    /// The project's folder, or a zip of it
    #[arg(value_name = "DIR")]
    pub path: PathBuf,
    /// One of several repositories that it holds
    #[arg(long, value_name = "SUBFOLDER", default_value = "", hide_default_value = true)]
    pub repository: String,
}

impl Project {
    /// Where its record is written, unless `out` says otherwise.
    pub fn home(&self, out: Option<PathBuf>) -> PathBuf {
        let beside = self.path.parent().filter(|_| self.path.is_file());
        out.unwrap_or_else(|| beside.unwrap_or(&self.path).to_owned())
    }
}

#[derive(Args)]
pub struct CheckClass {
    #[command(flatten)]
    pub class: Project,
    /// Print JSON, with each citation
    #[arg(long)]
    pub json: bool,
    /// A class list in CSV or Excel, which shows who handed in nothing
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// A course brief, whose required sections and questions become columns
    #[arg(long, value_name = "FILE")]
    pub brief: Option<PathBuf>,
    /// Also write the table as an Excel file
    #[arg(long, value_name = "FILE")]
    pub excel: Option<PathBuf>,
    /// Also write an oral for each student, as HTML for printing
    #[arg(long, value_name = "FILE")]
    pub orals: Option<PathBuf>,
    /// How long each oral is
    #[arg(long, default_value_t = 5, value_name = "N", requires = "orals", value_parser = clap::value_parser!(u32).range(MINUTES))]
    pub minutes: u32,
}

const MINUTES: std::ops::RangeInclusive<i64> = 1..=60;

#[derive(Args)]
pub struct ExamSheet {
    #[command(flatten)]
    pub project: Project,
    /// The student's hand-in, in HTML, Word or Markdown
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// A name or e-mail address under which the student commits [default: the record's, or everyone]
    #[arg(long, value_name = "NAME")]
    pub author: Vec<String>,
    /// How many questions on the code
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=learntrace_protocol::MOST_QUESTIONS as i64))]
    pub count: u8,
    /// Print a short oral of this length instead, one page for five minutes
    #[arg(long, value_name = "N", conflicts_with = "count", value_parser = clap::value_parser!(u32).range(MINUTES))]
    pub minutes: Option<u32>,
    /// Print HTML, for printing
    #[arg(long)]
    pub html: bool,
    /// Print the questions as JSON
    #[arg(long, conflicts_with = "html")]
    pub json: bool,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub project: Project,
    /// Where to write [default: the project's folder, or the zip's]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Read without asking first
    #[arg(long, short)]
    pub yes: bool,
    /// Apply these answers to the stored analysis, without reading the project again
    #[arg(long, value_name = "FILE", conflicts_with = "Reading")]
    pub confirmations: Option<PathBuf>,
    /// Also write the version to hand in, as Markdown, HTML and Word
    #[arg(long)]
    pub hand_in: bool,
    /// Also write an archive that the Python LearnTrace can load
    #[arg(long)]
    pub v0: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
#[command(next_help_heading = "What is read")]
pub struct Reading {
    /// Authorise an AI session file, for its metadata only
    #[arg(long, value_name = "FILE")]
    pub session: Vec<PathBuf>,
    /// Authorise a full read of an AI session file
    #[arg(long, value_name = "FILE")]
    pub full_read: Vec<PathBuf>,
    /// A name or e-mail address under which you commit
    #[arg(long, value_name = "NAME")]
    pub author: Vec<String>,
    /// Also read other branches
    #[arg(long)]
    pub all: bool,
    /// Read this file of the project as a document
    #[arg(long, value_name = "PATH")]
    pub document: Vec<String>,
    /// Read this file of the project as a test log
    #[arg(long, value_name = "PATH")]
    pub test_log: Vec<String>,
    /// Leave this document or log unread, or withdraw the session file of this name
    #[arg(long, value_name = "PATH")]
    pub skip: Vec<String>,
    /// A source file that is your own, for a project with one commit or no Git [default: all]
    #[arg(long, value_name = "PATH")]
    pub own_file: Vec<String>,
    /// Count this file or folder as your work, whatever it looks like
    #[arg(long, value_name = "PATH")]
    pub mine: Vec<String>,
    /// Ask nothing about this file or folder, since it is not your work
    #[arg(long, value_name = "PATH")]
    pub not_mine: Vec<String>,
    /// The last commit of the code that was handed out, by its hash, tag or branch
    #[arg(long, value_name = "COMMIT")]
    pub starter: Option<String>,
    /// Count only work in this subfolder
    #[arg(long, value_name = "PATH")]
    pub folder: Option<String>,
    /// Count only commits from this day on, as 2026-03-01
    #[arg(long, value_name = "DAY")]
    pub from: Option<jiff::civil::Date>,
    /// Count only commits up to this day
    #[arg(long, value_name = "DAY")]
    pub to: Option<jiff::civil::Date>,
    /// Follow a course brief
    #[arg(long, value_name = "FILE")]
    pub brief: Option<PathBuf>,
    /// Leave this text as it is, though it looks like a secret or a personal detail
    #[arg(long, value_name = "TEXT")]
    pub unmask: Vec<String>,
    /// Forget the options of earlier runs, which otherwise still hold. Answers stay
    #[arg(long)]
    pub afresh: bool,
}

#[derive(Subcommand)]
pub enum Verb {
    /// List what could be read, as JSON, reading no content
    Discover(Project),
    /// Print the events and work segments of AI session files, as JSON
    Adapt {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the redacted turns of a chat, a session or an account's export, as JSON
    Conversation {
        file: PathBuf,
        /// Of an export, print only titles and dates
        #[arg(long)]
        list: bool,
        /// Of an export, print only the conversations whose title holds this
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        title: String,
    },
    /// Print the runs in a test log, as JSON
    TestLog { file: PathBuf },
    /// Print the sections of a document, as JSON
    Document { file: PathBuf },
    /// Print the commits of HEAD with their changed paths, as JSON
    GitIndex {
        #[command(flatten)]
        project: Project,
        /// Also read other branches
        #[arg(long)]
        all: bool,
    },
    /// Print which code counts as the student's work and why, by folder, as JSON
    Whose(Project),
    /// Print each source file's functions, classes, imports and calls, and the entry points, as JSON
    Outline(Project),
    /// Print the stack, the routes, the requests that reach them, and the tables, as JSON
    System(Project),
    /// Print what depends on a file, or on a function or class in it, as JSON
    Impact {
        #[command(flatten)]
        project: Project,
        #[arg(value_name = "PATH")]
        file: String,
        /// Plain, or as Class.method
        name: Option<String>,
    },
    /// Print Study's exercises with their answers, as JSON. It runs none of the project's code
    Exercises {
        #[command(flatten)]
        project: Project,
        /// What the page's sandbox reported for the listed jobs, which adds their predictions
        #[arg(long, value_name = "FILE")]
        runs: Option<PathBuf>,
    },
    /// Print redacted lines of a file as it was in a commit, as JSON
    ReadBack(ReadBack),
    /// Print standard input with secrets and personal details masked
    Redact,
}

/// A project whose analysis is stored.
#[derive(Args)]
pub struct Analysed {
    #[command(flatten)]
    pub project: Project,
    /// Where `run` wrote [default: the project's folder, or the zip's]
    #[arg(long, global = true, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Evidence {
    #[command(flatten)]
    pub analysed: Analysed,
    #[command(subcommand)]
    pub what: Wanted,
    #[arg(long, global = true, default_value_t = 1, value_name = "N")]
    pub page: usize,
    /// The student has agreed to this one read outside the scope
    #[arg(long, global = true)]
    pub approved: bool,
}

#[derive(Subcommand)]
pub enum Wanted {
    /// Facts with their ids
    List {
        #[arg(value_parser = ["commits", "runs", "documents", "files", "segments"])]
        kind: Option<String>,
    },
    /// Facts that hold these words
    Search {
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// A commit or any other fact; with PATH, the commit's diff of that file
    Commit { id: String, path: Option<String> },
    /// A file as it was analysed
    File {
        path: String,
        /// As it was in this commit
        #[arg(long, value_name = "ID")]
        at: Option<String>,
        /// As it is in the working tree now
        #[arg(long, conflicts_with = "at")]
        working: bool,
    },
    /// The events of a segment of an AI session, without its text
    Segment { id: String },
}

#[derive(Args)]
pub struct Narrative {
    #[command(flatten)]
    pub analysed: Analysed,
    #[command(subcommand)]
    pub step: Drafting,
}

#[derive(Subcommand)]
pub enum Drafting {
    /// Print the places that can be drafted, with their facts and states, as JSON
    Show,
    /// Check a draft against the contract, as JSON; exit 1 if it is refused
    Check { file: PathBuf },
    /// Check a draft and write it into the working record, marked as a model's
    Render {
        file: PathBuf,
        /// The model that wrote it
        #[arg(long, value_name = "NAME")]
        model: String,
    },
    /// Let drafted paragraphs into the hand-in, once the student has read and accepted them
    Accept {
        #[arg(required = true, value_name = "PLACE")]
        places: Vec<String>,
    },
    /// Go back to the rules' wording
    Discard {
        #[arg(required = true, value_name = "PLACE")]
        places: Vec<String>,
    },
}

#[derive(Subcommand)]
pub enum Skill {
    /// Write DIR/learntrace/SKILL.md
    Install {
        /// An agent's folder of skills, such as .claude/skills or .agents/skills
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Replace a file that differs
        #[arg(long)]
        force: bool,
    },
}

#[derive(Args)]
pub struct ReadBack {
    #[command(flatten)]
    pub project: Project,
    pub commit: String,
    #[arg(value_name = "PATH")]
    pub file: String,
    /// The commit's diff of the file, in place of the file
    #[arg(long)]
    pub diff: bool,
    /// The first and last line, from 1
    #[arg(long, num_args = 2, value_names = ["FIRST", "LAST"])]
    pub lines: Vec<u32>,
    /// The first and last byte, from 0
    #[arg(long, num_args = 2, value_names = ["FIRST", "LAST"], conflicts_with = "lines")]
    pub bytes: Vec<u64>,
}
