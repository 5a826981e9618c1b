//! Cline's `<id>.messages.json`: one document in which every result names its call.

use std::{borrow::Cow, collections::HashMap};

use learntrace_base::Time;

use super::{Adapter, cline, cline_result};
use crate::{
    Action, CallStatus, SessionCause, between, command, inside,
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::{Request, Target},
    starts_with_any,
};

fields!(Message in "camelCase" { role, content, ts, model_info, metadata });
fields!(Metadata in "camelCase" { kind, user_run_span, display_role });
fields!(Block in "snake_case" { r#type, id, name, input, tool_use_id, content, is_error });
fields!(Report in "snake_case" { success, result, error });

#[derive(Default)]
pub struct ClineSdk {
    /// A subagent's prompts are written by another model.
    is_subagent: bool,
    /// How many commands each call ran. Each is an event, since each has its own exit code.
    commands: HashMap<String, usize>,
}

impl Adapter for ClineSdk {
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let value = Json::new(text);
        match key {
            "sessionId" => log.session(&value.text()),
            "agent" => self.is_subagent = value.word() != "lead",
            "origin" => log.version(&value.get("version").text()),
            "system_prompt" => {
                let prompt = value.text();
                log.folder(between(&prompt, "Working Directory: ", "\n").unwrap_or("").trim());
            }
            "messages" => self.message(&value.record()?, log),
            _ => {}
        }
        Ok(())
    }
}

impl ClineSdk {
    fn message(&mut self, message: &Message, log: &mut Log) {
        let time = message.ts.time(log.zone);
        log.active(time);
        log.model(&message.model_info.get("id").text());
        let notes: Metadata = message.metadata.fields();
        let is_hosts_own = notes.kind.exists()
            || notes.user_run_span.int() == Some(0)
            || notes.display_role.word() == "system";
        match message.role.word() {
            _ if self.is_subagent || is_hosts_own => {}
            "user" => log.prompt(time, &own_words(&message.content.texts())),
            "assistant" => log.reply(time, || message.content.texts().join("\n")),
            _ => {}
        }
        for block in message.content.objects::<Block>() {
            match block.r#type.word() {
                "tool_use" => self.call(&block, time, log),
                "tool_result" => self.result(&block, log),
                _ => {}
            }
        }
    }

    fn call(&mut self, block: &Block, time: Option<Time>, log: &mut Log) {
        let (key, tool, input) = (block.id.text(), block.name.text(), block.input);
        log.note_if(tool == "spawn_agent", SessionCause::SessionSubagentsElsewhere);
        let request = match tool.as_ref() {
            "run_commands" => return self.run(&key, input.get("commands").or(input), time, log),
            "read_files" => {
                let list = input.get("files").or(input.get("file_paths")).or(input.get("paths"));
                let paths = list.or(input).each().into_iter().map(|file| file.get("path").or(file));
                let files = paths.filter(|path| path.is_text()).map(|it| Target::new(it.text()));
                Request { files: files.collect(), ..Request::doing(&tool, Action::Read) }
            }
            _ => Request::of(&tool, input, log),
        };
        log.call(&key, time, request);
    }

    fn run(&mut self, key: &str, commands: Json, time: Option<Time>, log: &mut Log) {
        let commands = commands.each();
        log.hold(key.len());
        self.commands.insert(key.to_owned(), commands.len());
        for (index, entry) in commands.into_iter().enumerate() {
            if log.is_full() {
                return;
            }
            let program = entry.get("command").or(entry.get("cmd")).or(entry);
            let arguments = entry.get("args").items();
            let words: Vec<_> = [program].into_iter().chain(arguments).map(Json::text).collect();
            let command =
                if let [line] = &words[..] { line.to_string() } else { command::join(&words) };
            let request = Request { command, ..Request::doing("run_commands", Action::Command) };
            log.call(&format!("{key} {index}"), time, request);
        }
    }

    fn result(&mut self, block: &Block, log: &mut Log) {
        let (key, is_error) = (block.tool_use_id.text(), block.is_error.is_true());
        let text = block.content.texts().concat();
        // Reports are stored as they are, or as JSON in a string.
        let content = if text.is_empty() { block.content } else { Json::new(&text) };
        let reports: Vec<Report> = content.each().into_iter().map(Json::fields).collect();
        let whole = |action| {
            let error = reports.first().map(|report| report.error.text()).filter(|_| is_error);
            let error = error.filter(|error| !error.is_empty());
            cline_result::outcome(error.as_deref().unwrap_or(&text), action, is_error)
                .unwrap_or(Outcome::UNKNOWN)
        };
        if let Some(count) = self.commands.remove(key.as_ref()) {
            let whole = whole(Action::Command);
            for index in 0..count {
                let own = reports.get(index).and_then(|report| report.outcome(Action::Command));
                log.result(&format!("{key} {index}"), own.unwrap_or(whole));
            }
            return;
        }
        let action = log.action(&key);
        let is_editor = log.find(&key).is_some_and(|call| call.tool == "editor");
        let reported = reports.iter().filter_map(|report| report.outcome(action));
        // A read of several files is done if any of them was read.
        let reported = reported.min_by_key(|outcome| outcome.status != CallStatus::Completed);
        let outcome = match reported.filter(|_| !is_error).unwrap_or_else(|| whole(action)) {
            Outcome::UNKNOWN if is_editor && block.is_error.flag() == Some(false) => {
                Outcome::COMPLETED
            }
            outcome => outcome,
        };
        log.result(&key, outcome);
    }
}

impl Report<'_> {
    /// `None` for what is no report.
    fn outcome(&self, action: Action) -> Option<Outcome> {
        const UNFINISHED: [&str; 5] = [
            "[Command is still running",
            "[Command completion could not be observed",
            "[Terminal closed while",
            "The user chose to proceed while",
            "The command was still starting",
        ];
        let (is_success, error) = (self.success.flag()?, self.error.text());
        let error = error.trim_start_matches("Command failed: ");
        if action == Action::Command && starts_with_any(self.result.word(), &UNFINISHED)
            || error.starts_with("Command timed out")
        {
            Some(Outcome::UNKNOWN)
        } else if is_success {
            Some(Outcome::COMPLETED)
        } else {
            cline_result::outcome(error, action, true)
        }
    }
}

fn own_words<'a>(pieces: &'a [Cow<str>]) -> Vec<&'a str> {
    // A task carried over from the older format has its results among the student's messages.
    let is_carried_over = pieces.iter().any(|piece| piece.starts_with("<environment_details>"));
    let own = |piece: &'a Cow<str>| {
        let typed = inside(piece, "user_input").or_else(|| inside(piece, "user_command"));
        let typed = typed.or_else(|| cline::own_words(piece));
        let typed = if is_carried_over { typed? } else { typed.unwrap_or(piece) };
        Some(typed.split_once("</mode_notice>").map_or(typed, |(_, rest)| rest))
    };
    pieces.iter().filter_map(own).collect()
}
