//! CodeBuddy Code: one line for each message, call and result. Its tools and refusals follow
//! Claude Code's.

use learntrace_base::Time;

use super::{Adapter, claude_code::REFUSALS};
use crate::{
    Action, SessionCause, among, inside,
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
    starts_with_any,
};

fields!(Line in "camelCase" {
    r#type, session_id, cwd, timestamp, role, content, call_id, name, arguments, status, output,
    is_error, provider_data,
});
fields!(Notes in "camelCase" {
    model, skip_run, is_meta, is_sub_agent, is_compact_internal, is_summary, is_compacted, error,
    tool_result,
});
fields!(Raw in "camelCase" { exit_code, interrupted, #[serde(alias = "is_error")] is_error });

#[derive(Default)]
pub struct Codebuddy {
    /// A subagent's first prompt is not marked, so prompts cannot be judged one by one.
    is_subagent: bool,
}

impl Adapter for Codebuddy {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        let (notes, time): (Notes, _) =
            (line.provider_data.fields(), line.timestamp.time(log.zone));
        log.session(&line.session_id.text());
        log.folder(&line.cwd.text());
        log.model(&notes.model.text());
        log.active(time);
        self.is_subagent |= notes.is_sub_agent.is_true();
        let key = line.call_id.text();
        match line.r#type.word() {
            "message" => speak(&line, &notes, time, log),
            "function_call" => {
                let delegates = among(line.name.word(), "Task Agent");
                log.note_if(delegates, SessionCause::SessionSubagentsElsewhere);
                let request = Request::of(&line.name.text(), line.arguments, log);
                log.call(&key, time, request);
            }
            "function_call_result" => {
                let outcome = outcome(&line, &notes, log.action(&key));
                log.result(&key, outcome);
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        if self.is_subagent {
            log.turns.clear();
        }
    }
}

fn speak(line: &Line, notes: &Notes, time: Option<Time>, log: &mut Log) {
    let Notes { skip_run, is_meta, is_compact_internal, is_summary, is_compacted, .. } = *notes;
    let marks = [skip_run, is_meta, is_compact_internal, is_summary, is_compacted];
    match line.role.word() {
        _ if marks.into_iter().any(Json::is_true) => {}
        "user" => {
            let pieces = line.content.texts();
            // WorkBuddy writes the same lines, and sets this before what the student typed.
            let context = "<system-reminder data-role=\"user-context\">";
            log.doubt_writer_if(pieces.iter().any(|piece| piece.starts_with(context)));
            let own = pieces.iter().map(|piece| inside(piece, "user_query").unwrap_or(piece));
            log.prompt(time, &own.collect::<Vec<_>>());
        }
        "assistant" => log.reply(time, || line.content.texts().join("\n")),
        _ => {}
    }
}

/// `completed` only means that the tool answered, and it may have answered with an error.
fn outcome(line: &Line, notes: &Notes, action: Action) -> Outcome {
    let text = line.output.get("text").or(line.output).texts().concat();
    let error = notes.tool_result.get("error").or(notes.error);
    let raw: Raw = notes.tool_result.get("rawResponse").fields();
    let is_flagged = among(line.status.word(), "incomplete error failed")
        || line.is_error.or(raw.is_error).is_true()
        || !matches!(error.raw(), "" | "null" | "false" | "\"\"");
    // What a read or a search found could begin with anything.
    let is_hosts_word = is_flagged || matches!(action, Action::Edit | Action::Command);
    let refuses = |text: &str| starts_with_any(text.trim_start_matches("Error: "), &REFUSALS);
    if is_hosts_word && (refuses(&text) || refuses(&error.text())) {
        Outcome::REFUSED
    } else if raw.interrupted.is_true() || line.status.word() == "cancelled" {
        Outcome::INTERRUPTED
    } else if is_flagged || is_hosts_word && text.starts_with("Error") {
        Outcome::ERROR
    } else if action == Action::Command {
        let reported = text.rsplit_once("\nExit Code: ").unwrap_or_default().1;
        if raw.exit_code.exists() {
            Outcome::of_exit(raw.exit_code.int())
        } else {
            Outcome::of_exit_text(reported)
        }
    } else if line.status.word() == "completed" {
        Outcome::COMPLETED
    } else {
        Outcome::UNKNOWN
    }
}
