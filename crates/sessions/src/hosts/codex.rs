//! Codex: items, bare in early files and in an envelope with a time since.

use std::collections::HashMap;

use learntrace_base::Time;

use super::{Adapter, codex_result::Ending};
use crate::{
    Action, Host, between, edit,
    json::{Damaged, Json, fields},
    log::{Keep, Log},
    outcome::Outcome,
    request::{Request, Target, command_line},
};

fields!(Line in "snake_case" { r#type, timestamp, payload, id });
fields!(Header in "snake_case" {
    id, timestamp, cwd, cli_version, history_mode, forked_from_id, source, originator,
    base_instructions, model_provider,
});
fields!(Payload in "snake_case" {
    r#type, role, content, name, call_id, arguments, input, action, output, cwd, model, item,
    started_at_ms, exit_code, status, success,
});
fields!(Item in "snake_case" { r#type, id, command, cwd, status, exit_code, changes });
fields!(Change in "snake_case" { content, unified_diff, move_path });

/// The tool of code mode: a script that calls the real tools.
const SCRIPT: &str = "exec";

#[derive(Default)]
pub struct Codex {
    has_header: bool,
    /// Every command and edit that a script makes is then recorded as an item.
    records_items: bool,
    script_made_items: bool,
    /// The call that started each process that is still running.
    launches: HashMap<String, String>,
    /// The process that each poll asks about.
    polls: HashMap<String, String>,
}

impl Adapter for Codex {
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let whole = Json::new(text);
        if !matches!(key, "" | "session" | "items") {
            return Ok(());
        }
        let line: Line = whole.record()?;
        let time = line.timestamp.time(log.zone);
        match line.r#type.word() {
            "" if line.id.exists() => self.header(whole.fields(), log),
            "session_meta" => self.header(line.payload.fields(), log),
            "turn_context" => {
                let context: Payload = line.payload.fields();
                log.folder(&context.cwd.text());
                log.model(&context.model.text());
            }
            "response_item" => self.item(&line.payload.fields(), time, log),
            "event_msg" => self.event(&line.payload.fields(), time, log),
            _ if !line.payload.exists() => self.item(&whole.fields(), time, log),
            _ => {}
        }
        log.active(time);
        Ok(())
    }
}

impl Codex {
    /// A fork repeats its parent's header after its own.
    fn header(&mut self, header: Header, log: &mut Log) {
        if std::mem::replace(&mut self.has_header, true) {
            return;
        }
        log.session(&header.id.text());
        log.folder(&header.cwd.text());
        log.version(&header.cli_version.text());
        log.active(header.timestamp.time(log.zone));
        // TRAE CLI keeps even Codex's `originator`, and shows only in what it tells its model.
        if header.base_instructions.get("text").word().starts_with("You are TRAE") {
            log.written_by(Host::TraeCli);
        }
        let is_fork = header.originator.word().starts_with("code_");
        log.doubt_writer_if(is_fork || header.model_provider.word() == "trae");
        self.records_items = header.history_mode.word() == "paginated";
        let parent = header.source.get("subagent").get("thread_spawn").get("parent_thread_id");
        log.lineage = Some(header.forked_from_id.or(parent).or(header.id).text().into());
    }

    fn item(&mut self, item: &Payload, time: Option<Time>, log: &mut Log) {
        let key = item.call_id.text();
        match item.r#type.word() {
            "message" if item.role.word() == "user" => prompt(item.content, time, log),
            "message" if item.role.word() == "assistant" => {
                log.reply(time, || item.content.texts().join("\n"));
            }
            "function_call" | "custom_tool_call" => {
                let name = item.name.text();
                self.script_made_items &= name != SCRIPT;
                if name == "write_stdin" {
                    let process: String =
                        Json::new(&item.arguments.text()).get("session_id").raw().into();
                    log.hold(key.len() + process.len());
                    self.polls.insert(key.clone().into(), process);
                }
                let request = Request::of(&name, item.arguments.or(item.input), log);
                log.call(&key, time, request);
            }
            "local_shell_call" => {
                let request = Request::of("local_shell", item.action, log);
                log.call(&key, time, request);
            }
            "function_call_output" | "custom_tool_call_output" => {
                self.result(&key, item.output, log)
            }
            _ => {}
        }
    }

    fn result(&mut self, key: &str, output: Json, log: &mut Log) {
        let pieces = output.get("content").or(output).texts();
        let Some(call) = log.find(key) else { return log.result(key, Outcome::UNKNOWN) };
        let (is_script, action) = (call.tool == SCRIPT, call.action);
        if is_script {
            let error = pieces.iter().skip(1).find_map(|text| text.strip_prefix("Script error:\n"));
            let failed = pieces.first().is_some_and(|first| first.starts_with("Script failed"));
            // A call that was refused, or a patch that did not apply, leaves no item of its own.
            let outcome = match error.filter(|_| failed).map(Ending::of) {
                Some(Ending::Known(outcome)) => {
                    let is_patch = error.is_some_and(|text| text.contains("patch "));
                    call.action = if is_patch { Action::Edit } else { Action::Command };
                    outcome
                }
                _ => {
                    call.is_wrapper = self.script_made_items || self.records_items && !failed;
                    if failed { Outcome::ERROR } else { Outcome::UNKNOWN }
                }
            };
            return log.result(key, outcome);
        }
        let ending = Ending::of(&pieces.concat());
        if let Some(process) = self.polls.remove(key) {
            if let (Ending::Known(outcome), Some(launch)) = (ending, self.launches.get(&process)) {
                log.refine(launch, outcome);
            }
            return log.result(key, Outcome::COMPLETED);
        }
        let outcome = match ending {
            Ending::Known(outcome) => outcome,
            Ending::Running(process) => {
                log.hold(process.len() + key.len());
                self.launches.insert(process, key.to_owned());
                Outcome::UNKNOWN
            }
            Ending::Unstated if matches!(action, Action::Command | Action::Edit) => {
                Outcome::UNKNOWN
            }
            Ending::Unstated => Outcome::COMPLETED,
        };
        log.result(key, outcome);
    }

    fn event(&mut self, event: &Payload, time: Option<Time>, log: &mut Log) {
        match event.r#type.word() {
            "exec_command_end" => {
                log.refine(&event.call_id.text(), ended(event.status, event.exit_code));
            }
            "patch_apply_end" => {
                let code = event.success.flag().map(|success| i64::from(!success));
                let outcome = match event.status.word() {
                    "declined" => Outcome::REFUSED,
                    _ => Outcome::of_exit(code),
                };
                log.refine(&event.call_id.text(), outcome);
            }
            "item_completed" => {
                let started = event.started_at_ms.time(log.zone).or(time);
                self.completed(&event.item.fields(), started, log);
            }
            _ => {}
        }
    }

    fn completed(&mut self, item: &Item, time: Option<Time>, log: &mut Log) {
        let with_lines = log.keeps(Keep::Suggestions);
        let mut request = Request::doing(SCRIPT, Action::Command);
        let outcome = match item.r#type.word() {
            "CommandExecution" => {
                request.folder = item.cwd.text().into();
                request.run(&command_line(item.command), with_lines);
                ended(item.status, item.exit_code)
            }
            "FileChange" => {
                request.action = Action::Edit;
                request.files = changed(item.changes, with_lines);
                match item.status.word() {
                    "completed" => Outcome::COMPLETED,
                    "failed" => Outcome::ERROR,
                    _ => ended(item.status, item.exit_code),
                }
            }
            _ => return,
        };
        let key = item.id.text();
        if log.find(&key).is_none() {
            self.script_made_items = true;
            log.call(&key, time, request);
        }
        log.refine(&key, outcome);
    }
}

/// A process that was killed at shutdown is recorded with -1.
fn ended(status: Json, code: Json) -> Outcome {
    match status.word() {
        "declined" => Outcome::REFUSED,
        _ => Outcome::of_exit(code.int().filter(|code| *code != -1)),
    }
}

fn changed(changes: Json, with_lines: bool) -> Vec<Target> {
    let mut targets = Vec::new();
    for (path, change) in changes.members() {
        let is_deletion = change.get("type").word() == "delete";
        let change: Change = change.fields();
        let mut target = Target::new(change.move_path.or(path).text());
        if with_lines && !is_deletion {
            target.added = edit::added("", &change.content.text());
            target.added.extend(edit::added_by_diff(&change.unified_diff.text()));
        }
        targets.extend(change.move_path.exists().then(|| Target::new(path.text())));
        targets.push(target);
    }
    targets
}

fn prompt(content: Json, time: Option<Time>, log: &mut Log) {
    let pieces = content.texts();
    let mut own = Vec::new();
    for piece in &pieces {
        if piece.starts_with("<environment_context>") {
            log.folder(between(piece, "<cwd>", "</cwd>").unwrap_or(""));
        } else if !piece.starts_with("# AGENTS.md instructions") {
            // The editor extension puts the open files before what the student typed.
            own.push(piece.rsplit("## My request for Codex:").next().unwrap_or(piece));
        }
    }
    log.prompt(time, &own);
}
