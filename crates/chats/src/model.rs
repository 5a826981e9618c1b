use learntrace_base::{Notice, Time};

use crate::{ChatCause, Speaker};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chat {
    /// A product's name, and only where the text or the format shows it.
    pub tool: Option<&'static str>,
    pub title: Option<String>,
    /// When it began.
    pub date: Option<Time>,
    pub turns: Vec<Turn>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// `None` is a paragraph for the student to mark.
    pub speaker: Option<Speaker>,
    pub text: String,
}

/// What an account's export holds, without any of its turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub tool: Option<&'static str>,
    /// In the export's own order.
    pub conversations: Vec<Listed>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub handle: Handle,
    pub title: Option<String>,
    pub date: Option<Time>,
}

/// A conversation's place in one export. It means nothing in another file.
pub type Handle = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opened {
    /// In the order asked, each once.
    pub chats: Vec<(Handle, Chat)>,
    pub notices: Vec<Notice>,
}

impl Chat {
    pub(crate) fn note(&mut self, cause: ChatCause) {
        let notice = Notice::general(cause);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Adds `text` unless it is blank. An answer that came in several messages is one turn.
    pub(crate) fn say(&mut self, speaker: Option<Speaker>, text: &str) {
        let text = text.trim_end();
        let indent = text.len() - text.trim_start().len();
        let text = &text[text[..indent].rfind('\n').map_or(0, |at| at + 1)..];
        if text.is_empty() {
            return;
        }
        match self.turns.last_mut() {
            Some(last) if speaker == Some(Speaker::Assistant) && last.speaker == speaker => {
                last.text.extend(["\n\n", text]);
            }
            _ => self.turns.push(Turn { speaker, text: text.to_owned() }),
        }
    }
}
