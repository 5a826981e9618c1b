//! Saved test output and XML reports as runs. It runs no test, and never takes an unfinished run
//! for a pass.

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("a valid pattern"));
        &*COMPILED
    }};
}

mod draft;
mod failure;
mod line;
mod model;
mod outline;
mod report;
mod runners;
mod save;

use learntrace_base::{FileCause, Notice, ReadOptions, decode, limits::LOG_LINES};
use schemars::JsonSchema;
use serde::Serialize;

pub use crate::{
    line::visible,
    model::*,
    save::{SaveCommand, save_commands},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LogCause {
    LogEmpty,
    LogNotRecognised,
    LogIncomplete,
    LogTooLong,
}

/// Past a limit. No run is then given, since what was left out could turn a pass into a failure.
struct TooLong;

/// Every run in one file, in the order written.
pub fn read(path: &str, bytes: &[u8], options: ReadOptions) -> TestLog {
    let text = match decode(bytes, options.encoding) {
        Ok(text) => text,
        Err(error) => {
            let notices = vec![Notice::about(path, FileCause::from(error))];
            return TestLog { notices, ..TestLog::default() };
        }
    };
    let Ok(runs) = runs(path, &text, options) else {
        let notices = vec![Notice::about(path, LogCause::LogTooLong)];
        return TestLog { notices, ..TestLog::default() };
    };
    let is_cut = runs.iter().any(|run| run.outcome == Outcome::Incomplete);
    let cause = match runs.is_empty() {
        true if text.trim().is_empty() => Some(LogCause::LogEmpty),
        true => Some(LogCause::LogNotRecognised),
        false => is_cut.then_some(LogCause::LogIncomplete),
    };
    let framework = runs.first().map(|first| {
        let is_mixed = runs.iter().any(|run| run.framework != first.framework);
        if is_mixed { "mixed".to_owned() } else { first.framework.clone() }
    });
    let notices = cause.map(|cause| Notice::about(path, cause)).into_iter().collect();
    TestLog { framework, runs, notices }
}

fn runs(path: &str, text: &str, options: ReadOptions) -> Result<Vec<Run>, TooLong> {
    if text.lines().nth(LOG_LINES).is_some() {
        return Err(TooLong);
    }
    match report::read(text, options.zone) {
        Some(run) => Ok(vec![run?]),
        None => runners::read(&line::lines(path, text), options.zone),
    }
}
