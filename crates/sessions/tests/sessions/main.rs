//! Sessions, through the crate's public interface. Every session written here is invented.

#![allow(clippy::unwrap_used)]

mod agents;
mod commands;
mod cursor;
mod damage;
mod hosts;
mod outcomes;
mod places;
mod samples;
mod segments;
mod writers;

use learntrace_base::{MemorySource, ReadOptions};
use learntrace_sessions::{Project, Reading, SessionCause};
use learntrace_testing::sessions::claude;

fn source(bytes: impl Into<Vec<u8>>) -> MemorySource {
    [("session", bytes)].into_iter().collect()
}

fn read(bytes: impl Into<Vec<u8>>) -> Reading {
    read_in(None, bytes)
}

fn read_in(project: Option<&Project>, bytes: impl Into<Vec<u8>>) -> Reading {
    let source = source(bytes);
    pollster::block_on(learntrace_sessions::read(
        &source,
        "session",
        project,
        ReadOptions::default(),
        &|_| (),
    ))
}

/// One line for each event, and then one for each notice.
fn shown(reading: &Reading) -> Vec<String> {
    let events = reading.events.iter().map(|call| {
        let what = call.command.map_or(call.paths.join(","), |category| format!("{category:?}"));
        let masked = if call.exit_masked { " masked" } else { "" };
        format!("{:?} {what} {:?}{masked}", call.action, call.status)
    });
    events.chain(reading.notices.iter().map(|notice| format!("! {}", notice.cause.code))).collect()
}

/// One line for each turn of a full read, and then one for each notice.
fn said(text: &str) -> Vec<String> {
    let source = source(text);
    let reading = learntrace_sessions::conversation(&source, "session", ReadOptions::default());
    let (_, turns, notices) = pollster::block_on(reading);
    let turns = turns.iter().map(|turn| format!("{:?} {}", turn.speaker, turn.text));
    turns.chain(notices.iter().map(|notice| format!("! {}", notice.cause.code))).collect()
}

#[test]
fn every_cause_and_location_has_words() {
    learntrace_words::check::assert_phrased::<SessionCause>(&["next"]);
    let known = learntrace_words::check::codes();
    assert!(learntrace_sessions::locations().iter().all(|place| known.contains(&place.hint.code)));
}
