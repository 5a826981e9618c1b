//! Cursor's transcripts: what was said and which calls were asked for, with no ids and no results.
//! This file reads the JSON lines, and `cursor_text` the older plain text.

use learntrace_base::{Time, file_name};

use super::{Adapter, clock, writer::is_uuid};
use crate::{
    SessionCause, between, inside,
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
};

fields!(Line in "snake_case" { role, r#type, message });
fields!(Block in "snake_case" { r#type, name, input });

/// Stands where Cursor left out the model's reasoning.
const OMISSION: &str = "[REDACTED]";

#[derive(Default)]
pub struct Cursor {
    /// Only prompts are dated, so all that follows one takes its time.
    time: Option<Time>,
    calls: usize,
    /// Qoder's editor writes the same messages, but no calls, times, omissions or ends of turns.
    has_own_sign: bool,
}

impl Adapter for Cursor {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        let content = line.message.get("content");
        match line.role.word() {
            "user" => self.prompt(&content.texts(), log),
            "assistant" => {
                self.reply(&content.texts().join("\n"), log);
                for block in content.objects::<Block>() {
                    if block.r#type.word() == "tool_use" {
                        self.call(&block.name.text(), block.input, log);
                    }
                }
            }
            _ => self.has_own_sign |= line.r#type.word() == "turn_ended",
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        let stem = file_name(&log.path).split('.').next().unwrap_or("");
        let is_filed_by_cursor = is_uuid(stem) || log.path.contains("agent-transcripts");
        log.doubt_writer_if(!self.has_own_sign && !is_filed_by_cursor);
        log.note_if(!log.calls.is_empty(), SessionCause::SessionCursorTranscript);
    }
}

impl Cursor {
    pub fn prompt(&mut self, pieces: &[impl AsRef<str>], log: &mut Log) {
        let pieces: Vec<_> = pieces.iter().map(AsRef::as_ref).collect();
        let whole = pieces.join("\n");
        let context = whole.split("<user_query>").next().unwrap_or("");
        let stamp = between(context, "<timestamp>", "</timestamp>");
        self.has_own_sign |= stamp.is_some();
        self.time = stamp.and_then(clock::in_words);
        log.active(self.time);
        let machine = inside(context, "user_info").unwrap_or("");
        let folder = machine.lines().find_map(|line| line.strip_prefix("Workspace Path: "));
        log.folder(folder.unwrap_or("").trim());
        match inside(&whole, "user_query") {
            Some(query) => log.prompt(self.time, &[query]),
            None => log.prompt(self.time, &pieces),
        }
    }

    pub fn reply(&mut self, text: &str, log: &mut Log) {
        self.has_own_sign |= text.lines().any(|line| line == OMISSION);
        let said = text.lines().filter(|line| *line != OMISSION);
        log.reply(self.time, || said.collect::<Vec<_>>().join("\n"));
    }

    pub fn call(&mut self, tool: &str, input: Json, log: &mut Log) {
        self.has_own_sign = true;
        self.calls += 1;
        let (key, request) = (self.calls.to_string(), Request::of(tool, input, log));
        log.call(&key, self.time, request);
        log.refine(&key, Outcome::UNKNOWN);
    }
}
