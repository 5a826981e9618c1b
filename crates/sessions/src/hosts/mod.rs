//! One adapter for each tool's way of writing a session.

mod aider;
mod claude_code;
mod cline;
mod cline_result;
mod cline_sdk;
mod clock;
mod codebuddy;
mod codex;
mod codex_result;
mod copilot_chat;
mod copilot_cli;
mod cursor;
mod cursor_text;
mod gemini;
mod gemini_result;
mod kimi;
mod kimi_code;
mod kimi_result;
mod opencode;
mod qwen;
pub mod recognise;
mod replay;
pub mod writer;

use crate::{Host, SessionCause, json::Damaged, log::Log};

pub trait Adapter {
    /// One line, or one value of a JSON document with the top-level `key` that it is under.
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged>;

    fn finish(&mut self, _log: &mut Log) {}
}

pub enum Kind {
    Session(Host, Box<dyn Adapter>),
    Declined(SessionCause),
}

impl Kind {
    fn session<A: Adapter + Default + 'static>(host: Host) -> Self {
        Self::Session(host, Box::new(A::default()))
    }
}
