//! Claude Code: one JSON line for each message, with calls and results as content blocks.
//! Qoder and iFlow CLI write the same lines.

use std::{borrow::Cow, collections::HashMap};

use learntrace_base::Time;

use super::{
    Adapter, gemini_result,
    writer::{is_uuid, release},
};
use crate::{
    Action, Host, SessionCause, among, between,
    json::{Damaged, Json, fields},
    log::{Draft, Log},
    nested::without_half_characters,
    outcome::Outcome,
    request::Request,
    starts_with_any,
};

fields!(Line in "camelCase" {
    r#type, session_id, cwd, version, timestamp, tool_denial_kind,
    permission_decision, is_sidechain, is_meta, is_compact_summary, content, attachment, entrypoint,
    provider_data, data,
} nested { message: Message, tool_use_result: Details });
fields!(Message in "snake_case" { model } nested { content: Block });
fields!(Block in "snake_case" { r#type, id, name, input, tool_use_id, is_error, content, text, thought });
fields!(Details in "camelCase" {
    interrupted, background_task_id, return_code_interpretation, hidden_run_failure, shell_id,
    exit_code, task, status,
});

const INTERRUPTION: &str = "[Request interrupted by user";
pub const REFUSALS: [&str; 6] = [
    "The user doesn't want to",
    "User rejected",
    "Claude requested permissions to",
    "Permission to use ",
    "Permission for this action",
    "This command requires approval",
];

#[derive(Default)]
pub struct ClaudeCode {
    /// The call that started each background command.
    launches: HashMap<String, String>,
    delegated: bool,
    has_subagent_lines: bool,
}

impl Adapter for ClaudeCode {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let mended;
        let line: Line = match Json::new(text).record() {
            Ok(line) => line,
            Err(Damaged) => {
                mended = without_half_characters(text).ok_or(Damaged)?;
                Json::new(&mended).record()?
            }
        };
        match line.r#type.word() {
            "user" | "assistant" => self.message(&line, log),
            "workspace-directories" | "runtime-config" | "active-leaf" => {
                log.written_by(Host::Qoder)
            }
            "session_meta" if line.data.get("meta_type").exists() => log.written_by(Host::Qoder),
            "queue-operation" => notification(&line.content.text(), log),
            "attachment" => notification(&line.attachment.get("prompt").text(), log),
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        let is_elsewhere = self.delegated && !self.has_subagent_lines;
        log.note_if(is_elsewhere, SessionCause::SessionSubagentsElsewhere);
    }
}

impl ClaudeCode {
    fn message(&mut self, line: &Line, log: &mut Log) {
        let time = line.timestamp.time(log.zone);
        log.session(&line.session_id.text());
        log.folder(&line.cwd.text());
        log.version(&line.version.text());
        log.active(time);
        self.has_subagent_lines |= line.is_sidechain.is_true();

        let message = &line.message.object;
        note_writer(line, log);
        // Messages that the tool writes itself carry the model `<synthetic>`.
        if !message.model.word().starts_with('<') {
            log.model(&message.model.text());
        }
        speak(line, message, time, log);
        for block in &message.content.objects {
            match block.r#type.word() {
                "tool_use" => {
                    self.delegated |= among(block.name.word(), "Task Agent");
                    let request = Request::of(&block.name.text(), block.input, log);
                    log.call(&block.id.text(), time, request);
                }
                "tool_result" => self.result(line, block, log),
                _ => {}
            }
        }
    }

    fn result(&mut self, line: &Line, block: &Block, log: &mut Log) {
        let key = block.tool_use_id.text();
        let details = line.tool_use_result.object;
        let action = log.action(&key);
        let says = |starts: &[&str]| starts_with_any(block.content.word(), starts);
        let is_failure = block.is_error.is_true()
            || line.tool_denial_kind.exists()
            || action == Action::Edit && (says(&REFUSALS) || says(&["<tool_use_error>"]));
        let answer = block.content.get("responseParts");
        let answer = answer.items().first().copied().unwrap_or(answer).get("functionResponse");
        // Claude Code's own tools are capitalised, and it fails a call to any other.
        let is_foreign = |call: &mut Draft| call.tool.starts_with(char::is_lowercase);
        let ran_foreign_tool =
            action != Action::Other && !is_failure && log.find(&key).is_some_and(is_foreign);
        log.doubt_writer_if(ran_foreign_tool || answer.exists());

        let is_qoder = log.host() == Some(Host::Qoder);
        let outcome = if answer.exists() {
            let (response, display) = (answer.get("response"), block.content.get("resultDisplay"));
            gemini_result::outcome(details.status.word(), response, action, display)
                .unwrap_or(Outcome::UNKNOWN)
        } else if is_failure {
            failure(line, &block.content.texts().concat())
        } else if details.interrupted.is_true() {
            Outcome::INTERRUPTED
        } else if details.background_task_id.exists() {
            log.hold(details.background_task_id.raw().len() + key.len());
            self.launches.insert(details.background_task_id.text().into(), key.clone().into());
            Outcome::UNKNOWN
        } else if action == Action::Command && says(&["Command running in background"]) {
            // A subagent's results may come without details.
            Outcome::UNKNOWN
        } else if among(details.status.word(), "error cancelled")
            || details.return_code_interpretation.exists()
        {
            Outcome::ERROR
        } else if is_qoder && action == Action::Command && details.exit_code.exists() {
            Outcome::of_exit(details.exit_code.int())
        } else if is_qoder && ran_foreign_tool {
            in_qoder_editor(action, &block.content.texts().concat())
        } else {
            Outcome { hid_failure: details.hidden_run_failure.exists(), ..Outcome::COMPLETED }
        };
        log.result(&key, outcome);

        let polled = details.shell_id.or(details.task.get("task_id")).text();
        if let Some(launch) = self.launches.get(polled.as_ref()) {
            let code = details.exit_code.or(details.task.get("exitCode"));
            log.refine(launch, Outcome::of_exit(code.int()));
        }
    }
}

impl Message<'_> {
    fn texts(&self) -> Vec<Cow<'_, str>> {
        let spoken =
            self.content.objects.iter().filter(|it| it.text.is_text() && !it.thought.is_true());
        self.content
            .text
            .as_deref()
            .map(Cow::from)
            .into_iter()
            .chain(spoken.map(|it| it.text.text()))
            .collect()
    }
}

fn note_writer(line: &Line, log: &mut Log) {
    /// What Qoder records in place of a model's name.
    const QODER_TIERS: &str = "auto lite efficient performance ultimate";
    let version = line.version.word();
    if line.session_id.word().strip_prefix("session-").is_some_and(is_uuid) {
        log.written_by(Host::IflowCli);
    } else if line.entrypoint.word().starts_with("qoder") || version.ends_with("-qw") {
        log.written_by(Host::Qoder);
    }
    // Claude Code went from 0.2 to 1.0 to 2.0.
    let is_own_version = match release(version) {
        Some((0, 2) | (1, 0)) => !among(line.message.object.model.word(), QODER_TIERS),
        Some((major, _)) => (2..10).contains(&major),
        None => version.is_empty(),
    };
    log.doubt_writer_if(!is_own_version || line.provider_data.exists());
}

/// Qoder's editor has tools of its own, whose failures are not known to be flagged. So a command's
/// outcome stays open, and an edit counts as made only where its result opens by saying so.
fn in_qoder_editor(action: Action, result: &str) -> Outcome {
    let opening = result.lines().next().unwrap_or("").to_lowercase();
    let words = || opening.split_whitespace().map(|word| word.trim_matches(['.', ',', ':', '!']));
    let says = |any: &str| words().any(|word| among(word, any));
    match action {
        Action::Command => Outcome::UNKNOWN,
        Action::Edit if !says("success successfully") || says("not failed partial") => {
            Outcome::UNKNOWN
        }
        _ => Outcome::COMPLETED,
    }
}

fn failure(line: &Line, text: &str) -> Outcome {
    let text = text.trim_start_matches("<tool_use_error>").trim_start_matches("Error: ");
    let is_refused = line.tool_denial_kind.exists()
        || line.permission_decision.get("decision").word() == "reject"
        || starts_with_any(text, &REFUSALS);
    match (is_refused, text.starts_with(INTERRUPTION)) {
        (true, _) => Outcome::REFUSED,
        (_, true) => Outcome::ABORTED,
        _ => Outcome::ERROR,
    }
}

fn speak(line: &Line, message: &Message, time: Option<Time>, log: &mut Log) {
    let is_conversation =
        ![line.is_sidechain, line.is_meta, line.is_compact_summary].into_iter().any(Json::is_true);
    if line.r#type.word() == "assistant" {
        if is_conversation {
            log.reply(time, || message.texts().join("\n"));
        }
        return;
    }
    let mut pieces = message.texts();
    pieces.iter().for_each(|piece| notification(piece, log));
    pieces.retain(|piece| !piece.starts_with(INTERRUPTION));
    if is_conversation {
        log.prompt(time, &pieces);
    }
}

/// The end of a background command. The summary quotes the command first, so its last code counts.
fn notification(text: &str, log: &mut Log) {
    if text.starts_with("<task-notification>")
        && let Some(key) = between(text, "<tool-use-id>", "</tool-use-id>")
        && let Some(summary) = between(text, "<summary>", "</summary>")
        && let Some((_, code)) = summary.rsplit_once("exit code ")
    {
        log.refine(key, Outcome::of_exit_text(code));
    }
}
