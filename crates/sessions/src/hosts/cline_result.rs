//! What the text of a result says of its call in Cline and its forks. Only its opening counts: the
//! rest is output, or a file's content.

use crate::{Action, json::Json, outcome::Outcome, starts_with_any};

const REFUSALS: [&str; 9] = [
    "The user denied this",
    "User denied the tool",
    "Denied by user",
    "Tool execution was cancelled because the user",
    "Skipping tool",
    "Changes were rejected",
    "Delete operation was rejected",
    "Command execution blocked",
    "This tool was not executed",
];
/// Refusals that name their tool or file first.
const REFUSALS_OF: [(&str, &str); 8] = [
    ("Tool ", " was denied by"),
    ("Tool ", " was not approved"),
    ("Tool ", " was blocked by"),
    ("Tool ", " is disabled by"),
    ("Tool ", " requires approval"),
    ("Tool ", " not executed"),
    ("Access to ", " is blocked by"),
    ("Changes to ", " not approved"),
];
const INTERRUPTIONS: [&str; 4] = [
    "Task was interrupted",
    "Tool execution was interrupted",
    "Command was cancelled",
    "Command was aborted",
];
const FAILURES: [&str; 2] = ["The tool execution failed", "Missing value for required parameter"];

/// `None` for the student's approval, which the real result follows.
pub fn outcome(result: &str, action: Action, is_error: bool) -> Option<Outcome> {
    let result = after_approval(result)?;
    let (first, rest) = result.split_once('\n').unwrap_or((result, ""));
    // Roo Code reports in JSON, which in Cline could be the content of a file that was read.
    let is_report = action != Action::Read || first.starts_with("{\"status\":\"");
    let report = Json::new(if is_report { first } else { "" });
    let status = report.get("status").word();
    let is_refused = starts_with_any(first, &REFUSALS)
        || REFUSALS_OF
            .iter()
            .any(|(start, words)| first.starts_with(start) && first.contains(words))
        || status == "denied"
        || report.get("type").word() == "access_denied";
    Some(match action {
        _ if is_refused => Outcome::REFUSED,
        _ if starts_with_any(first, &INTERRUPTIONS) => Outcome::INTERRUPTED,
        _ if is_error || status == "error" || starts_with_any(first, &FAILURES) => Outcome::ERROR,
        Action::Command => of_command(first, rest),
        Action::Edit => of_edit(first, rest),
        _ => Outcome::COMPLETED,
    })
}

/// The student can approve a call with a remark, which comes before its result or in a block of its own.
fn after_approval(result: &str) -> Option<&str> {
    let (first, rest) = result.split_once('\n').unwrap_or((result, ""));
    let rest = if first.starts_with("The user approved this operation") {
        rest.split_once("</feedback>")?.1
    } else if Json::new(first).get("status").word() == "approved" {
        rest
    } else {
        return Some(result);
    };
    Some(rest.trim()).filter(|rest| !rest.is_empty())
}

/// Roo Code puts a sentence of advice between its opening and a code that is not 0.
fn of_command(first: &str, rest: &str) -> Outcome {
    let line = if first.ends_with("adjust as needed.") { rest.lines().next() } else { Some(first) };
    let line = line.filter(|_| first.starts_with("Command ")).unwrap_or("").to_lowercase();
    let code = line.rsplit_once("exit code").map_or("", |(_, code)| code);
    Outcome::of_exit_text(code.trim_start_matches(':'))
}

/// A failed edit has many wordings, so an edit counts as made only where the result says so.
fn of_edit(first: &str, rest: &str) -> Outcome {
    const SAVED: [&str; 6] = [
        "The content was successfully",
        "The user made the following updates",
        "Changes successfully applied",
        "Successfully ",
        "<file_write_result>",
        "But unable to apply all diff parts",
    ];
    const NOT_SAVED: [&str; 6] = [
        "Unable to apply diff",
        "Failed to",
        "Error",
        "File does not exist",
        "File already exists",
        "No match",
    ];
    if starts_with_any(first, &SAVED) || Json::new(without_remarks(first)).get("operation").exists()
    {
        Outcome::COMPLETED
    } else if starts_with_any(first, &NOT_SAVED) || rest.trim_start().starts_with("<error_details>")
    {
        Outcome::ERROR
    } else {
        Outcome::UNKNOWN
    }
}

/// Roo Code may add a remark, such as `(3 replacements)`, straight after its JSON.
fn without_remarks(line: &str) -> &str {
    line.rfind('}').map_or(line, |end| &line[..=end])
}
