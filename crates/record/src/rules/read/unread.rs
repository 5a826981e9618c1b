//! The files that the rules could not look into, for the notices.

use std::collections::BTreeSet;

use learntrace_base::{FileCause, Notice, source_text};
use learntrace_codebase::SOURCE_BYTES;
use learntrace_git::OpaqueReason;

use crate::rules::question::Cut;

const EXAMPLES: usize = 3;

#[derive(Default)]
pub struct Unread {
    too_large: BTreeSet<String>,
    damaged: BTreeSet<String>,
    notices: BTreeSet<Notice>,
}

impl Unread {
    pub fn refused(&mut self, path: &str, reason: OpaqueReason) {
        match reason {
            OpaqueReason::Undecodable => self.note(Notice::about(path, FileCause::FileUndecodable)),
            OpaqueReason::TooLarge => drop(self.too_large.insert(path.to_owned())),
            _ => drop(self.damaged.insert(path.to_owned())),
        }
    }

    pub fn text(&mut self, path: &str, text: String) -> Option<String> {
        let text = source_text(path, text).into_owned();
        if text.len() > SOURCE_BYTES {
            self.too_large.insert(path.to_owned());
            return None;
        }
        Some(text)
    }

    pub fn note(&mut self, notice: Notice) {
        self.notices.insert(notice);
    }

    pub fn into_notices(self) -> Vec<Notice> {
        let tally = |paths: BTreeSet<String>| {
            let count = paths.len();
            (count > 0).then(|| (count, paths.into_iter().take(EXAMPLES).collect()))
        };
        let cuts = [
            tally(self.too_large)
                .map(|(count, examples)| Cut::QuestionsFilesTooLarge { count, examples }),
            tally(self.damaged)
                .map(|(count, examples)| Cut::QuestionsFilesUnread { count, examples }),
        ];
        self.notices.into_iter().chain(cuts.into_iter().flatten().map(Notice::general)).collect()
    }
}
