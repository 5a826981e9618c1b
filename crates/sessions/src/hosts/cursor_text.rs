//! Cursor's older transcripts: plain text under `user:` and `assistant:`, with bracketed markers.

use std::collections::BTreeMap;

use super::{Adapter, cursor::Cursor};
use crate::{
    SessionCause, among,
    json::{Damaged, Json},
    log::{Keep, Log},
};

/// Arguments that are read from their first line, and those that run on to the next argument.
const SHORT_ARGUMENTS: &str = "path command working_directory";
const LONG_ARGUMENTS: &str = "contents old_string new_string patch";

pub fn is_transcript(head: &str) -> bool {
    head.trim_start().lines().next().is_some_and(|first| first.trim_end() == "user:")
        && head.contains("<user_query>")
}

#[derive(Default)]
pub struct CursorText {
    cursor: Cursor,
    block: Block,
    block_bytes: usize,
}

#[derive(Default)]
enum Block {
    Prompt {
        text: String,
        is_in_query: bool,
    },
    Reply(String),
    Call(Call),
    /// A result or reasoning, which lasts while lines are indented.
    #[default]
    Indented,
    /// Reasoning that began on its marker's line. Nothing shows where it ends and a reply begins.
    Reasoning,
}

#[derive(Default)]
struct Call {
    tool: String,
    arguments: BTreeMap<String, String>,
    latest: String,
}

impl Adapter for CursorText {
    fn record(&mut self, _: &str, line: &str, log: &mut Log) -> Result<(), Damaged> {
        // A student may paste anything, markers included.
        let is_quoted = matches!(self.block, Block::Prompt { is_in_query: true, .. });
        if let Some(block) = Block::opened_by(line.trim_end()).filter(|_| !is_quoted) {
            self.open(block, log);
            return Ok(());
        }
        let is_taken = match &mut self.block {
            Block::Prompt { text, is_in_query } => {
                *is_in_query |= line.starts_with("<user_query>");
                *is_in_query &= !line.contains("</user_query>");
                text.extend([line, "\n"]);
                true
            }
            Block::Reply(text) => {
                text.extend([line, "\n"]);
                true
            }
            Block::Call(call) => call.take(line),
            Block::Indented => is_indented(line),
            Block::Reasoning => {
                log.note_if(log.keeps(Keep::Conversation), SessionCause::SessionReasoningUnmarked);
                true
            }
        };
        if !is_taken {
            self.open(Block::Reply(format!("{line}\n")), log);
        }
        self.block_bytes += line.len() + 1;
        log.stop_if_too_much(self.block_bytes);
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        self.open(Block::Indented, log);
        self.cursor.finish(log);
    }
}

impl CursorText {
    fn open(&mut self, next: Block, log: &mut Log) {
        self.block_bytes = 0;
        match std::mem::replace(&mut self.block, next) {
            Block::Prompt { text, .. } => {
                // Every transcript has the same first line, so its first prompt names it.
                log.name_session_after(&text);
                self.cursor.prompt(&[text], log);
            }
            Block::Reply(text) => self.cursor.reply(&text, log),
            Block::Call(call) => {
                let input = serde_json::to_string(&call.arguments).unwrap_or_default();
                self.cursor.call(&call.tool, Json::new(&input), log);
            }
            Block::Indented | Block::Reasoning => {}
        }
    }
}

impl Block {
    fn opened_by(line: &str) -> Option<Self> {
        Some(match line {
            "user:" => Self::Prompt { text: String::new(), is_in_query: false },
            "assistant:" => Self::Reply(String::new()),
            "[Thinking]" => Self::Indented,
            _ if line.starts_with("[Thinking]") => Self::Reasoning,
            _ if line.starts_with("[Tool result]") => Self::Indented,
            _ => {
                let tool = line.strip_prefix("[Tool call] ")?.to_owned();
                Self::Call(Call { tool, ..Call::default() })
            }
        })
    }
}

impl Call {
    /// Whether `line` belongs to the call. An argument is an indented `name: value` or `name=value`.
    fn take(&mut self, line: &str) -> bool {
        let is_new = |name: &str| {
            (among(name, SHORT_ARGUMENTS) || among(name, LONG_ARGUMENTS))
                && !self.arguments.contains_key(name)
        };
        let argument = match line.trim() {
            patch @ "*** Begin Patch" => Some(("patch", patch)),
            own => own.split_once([':', '=']).filter(|_| is_indented(line)),
        };
        if let Some((name, value)) = argument.filter(|(name, _)| is_new(name)) {
            self.arguments.insert(name.to_owned(), value.trim_start().to_owned());
            name.clone_into(&mut self.latest);
        } else if let Some(value) = self.arguments.get_mut(&self.latest)
            && among(&self.latest, LONG_ARGUMENTS)
        {
            let is_header = line.trim_start().starts_with("*** ");
            value.extend(["\n", if is_header { line.trim_start() } else { line }]);
        } else {
            return is_indented(line);
        }
        true
    }
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}
