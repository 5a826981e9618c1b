//! AI session files as minimal events, and the work segments that they form.
//!
//! Prompts, replies, reasoning, command lines, output and patches never reach an event.
//!
//! `input` turns a file into a stream of records, an adapter in `hosts` tells a `Log` what each
//! record means, and `report` keeps the least of that log.

mod cause;
mod command;
mod edit;
mod hosts;
pub mod input;
mod json;
mod locations;
mod log;
mod merge;
mod model;
mod nested;
mod outcome;
mod place;
mod report;
mod request;
mod root;
mod scan;
mod scope;
mod segment;

use learntrace_base::among;
use learntrace_base::{Notice, Progress, ReadOptions, Source, file_name};

pub use crate::{
    cause::SessionCause,
    json::Json,
    locations::{Location, locations},
    merge::merge,
    model::*,
    segment::{SEGMENT_RULES, segments},
};
use crate::{log::Keep, scan::scan};

/// The events of one session file. With no `project`, paths are relative to the folder that the
/// session was started in, or failing that to the one that holds its edits. Progress is in bytes.
pub async fn read(
    source: &dyn Source,
    path: &str,
    project: Option<&Project<'_>>,
    options: ReadOptions,
    progress: Progress<'_>,
) -> Reading {
    let log = scan(source, path, Keep::Events, options, progress).await;
    merge(vec![report::reading(log, file_name(path), project)])
}

/// A full read: what the student and the assistant said, redacted, for picking excerpts.
pub async fn conversation(
    source: &dyn Source,
    path: &str,
    options: ReadOptions,
) -> (Option<Host>, Vec<Turn>, Vec<Notice>) {
    let log = scan(source, path, Keep::Conversation, options, &|_| ()).await;
    report::conversation(log, file_name(path))
}

/// A full read: what the edit calls among [`read`]'s events proposed to add.
pub async fn suggestions(
    source: &dyn Source,
    path: &str,
    project: Option<&Project<'_>>,
    options: ReadOptions,
) -> Vec<Suggestion> {
    report::suggestions(&scan(source, path, Keep::Suggestions, options, &|_| ()).await, project)
}

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}

/// The text after the first `open`, up to the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// What the last element named `tag` holds. Hosts wrap the student's words in one, after context
/// that could quote another.
fn inside<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (before, _) = text.rsplit_once(&format!("</{tag}>"))?;
    Some(before.rsplit_once(&format!("<{tag}"))?.1.split_once('>')?.1)
}
