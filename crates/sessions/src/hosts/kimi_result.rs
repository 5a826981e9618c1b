//! How a call ended, in both forms of Kimi CLI. It flags every exit code but 0 as an error.

use crate::{Action, outcome::Outcome, starts_with_any};

/// `message` is the host's own word on the call, and `output` what the tool gave.
pub fn outcome(is_error: Option<bool>, message: &str, output: &str, action: Action) -> Outcome {
    let verdict = message.strip_prefix("Tool \"").and_then(|rest| rest.split_once("\" "));
    let is_refused = message.starts_with("The tool call is rejected")
        || verdict.is_some_and(|(_, it)| starts_with_any(it, &["was not run", "was denied"]));
    let is_interrupted =
        starts_with_any(message, &["Interrupted by user", "The user manually interrupted"]);
    let is_in_background = action == Action::Command
        && output.contains("task_id: ")
        && output.contains("\nautomatic_notification: true");
    match is_error {
        None => Outcome::UNKNOWN,
        Some(false) if is_in_background => Outcome::UNKNOWN,
        Some(false) => Outcome::COMPLETED,
        Some(true) if is_refused => Outcome::REFUSED,
        Some(true) if is_interrupted => Outcome::INTERRUPTED,
        Some(true) if message.starts_with("Command killed by timeout") => Outcome::UNKNOWN,
        Some(true) => Outcome::ERROR,
    }
}
