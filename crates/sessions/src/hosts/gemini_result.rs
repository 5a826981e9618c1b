//! How a call ended in Gemini CLI, and in Qwen Code and iFlow CLI, which grew out of it. They call
//! a failing command a success, and give its exit code only in a report for the model.

use crate::{Action, json::Json, outcome::Outcome, starts_with_any};

/// `response` is what the model was told, and `display` what the student saw. `None` while the call
/// is still waiting or running.
pub fn outcome(status: &str, response: Json, action: Action, display: Json) -> Option<Outcome> {
    let error = response.get("error").text();
    let is_denied = error.starts_with("Tool execution denied")
        || error.starts_with("[Operation Cancelled]") && error.contains("User d")
        || error.starts_with("Qwen Code requires permission");
    let output = || response.get("output").text();
    Some(match (status, action) {
        _ if is_denied => Outcome::REFUSED,
        ("cancelled", _) => Outcome::INTERRUPTED,
        ("error", _) => Outcome::ERROR,
        _ if !error.is_empty() => Outcome::ERROR,
        ("success", Action::Command) => of_command(&output(), display),
        ("success", Action::Edit) if starts_with_any(&output(), &["Failed to ", "Error"]) => {
            Outcome::ERROR
        }
        ("success", _) => Outcome::COMPLETED,
        _ => return None,
    })
}

fn of_command(text: &str, display: Json) -> Outcome {
    /// The most lines that a note on shortened output puts before the report.
    const PREFACE_LINES: usize = 12;
    if display.get("type").word() == "shell_result" {
        return match display.get("outcome").word() {
            "cancelled" => Outcome::INTERRUPTED,
            _ => Outcome::of_exit(display.get("exitCode").int()),
        };
    }
    let text = text.trim().trim_start_matches("<untrusted_context>").trim_start();
    if text.starts_with("Command was cancelled") {
        return Outcome::INTERRUPTED;
    }
    let mut tails = std::iter::successors(Some(text), |rest| Some(rest.split_once('\n')?.1))
        .take(PREFACE_LINES);
    let Some(report) = tails.find(|rest| starts_with_any(rest, &["Command: ", "Output: "])) else {
        return Outcome::UNKNOWN;
    };
    match report.strip_prefix("Output: ") {
        Some(output) => {
            let is_shortened = report.len() < text.len() || output.contains("output truncated");
            of_footer(output.strip_prefix(display.text().trim()).unwrap_or(output), is_shortened)
        }
        // This form always states the code, after the output.
        None => Outcome::of_exit_text(report.rsplit_once("\nExit Code: ").unwrap_or_default().1),
    }
}

/// The newer form leaves out a code of 0, so a missing code is a success only where the report's
/// last lines are there to see. Notes may follow them.
fn of_footer(report: &str, is_shortened: bool) -> Outcome {
    let closed = report.rsplit_once("\nProcess Group PGID: ").map(|(before, _)| before);
    let body = closed.unwrap_or(report.trim_end_matches("</untrusted_context>").trim_end());
    for line in body.lines().rev() {
        match line.split_once(": ") {
            Some(("Exit Code", code)) => return Outcome::of_exit_text(code),
            Some(("Signal", signal)) if !matches!(signal, "(none)" | "0") => {
                return Outcome::UNKNOWN;
            }
            Some(("Signal" | "Background PIDs", _)) => {}
            _ => break,
        }
    }
    if is_shortened && closed.is_none() { Outcome::UNKNOWN } else { Outcome::COMPLETED }
}
