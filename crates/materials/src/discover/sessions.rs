use std::collections::VecDeque;

use futures::future::join_all;
use learntrace_base::{
    Entry, EntryKind, Order, Role, Source, is_secret_folder, is_skipped_folder, join, limits,
};

use super::{measure, walk::BATCH};
use crate::{
    Found, looks_like_session,
    names::{self, Name, among},
};

/// What a tool's home folder holds besides sessions.
const OTHER_FOLDERS: &str = ".git plugins extensions skills todos statsig shell-snapshots \
    file-history tool-results snapshot cache bin chateditingsessions";

/// The session files in a folder that the student picked, by path. Nothing is read.
pub async fn list_sessions(source: &dyn Source) -> Vec<Found> {
    let mut sessions = Vec::new();
    let mut queue = VecDeque::from([(String::new(), 0)]);
    let mut room = limits::FILES;
    while !queue.is_empty() && room > 0 {
        let batch: Vec<_> = queue.drain(..queue.len().min(BATCH)).collect();
        let listings = join_all(batch.iter().map(|(folder, _)| source.list(folder))).await;
        for ((folder, depth), listing) in batch.into_iter().zip(listings) {
            let mut entries = listing.unwrap_or_default();
            entries.order();
            // Exports can have any name, but so can the files beside a tool's settings.
            let holds_exports = depth == 0
                && !entries.iter().any(|entry| names::is_settings(&Name::of(&entry.name)));
            entries.truncate(room);
            room -= entries.len();
            for Entry { name, kind } in entries {
                let path = join(&folder, &name);
                if kind == EntryKind::Folder && depth < limits::NESTING && may_hold_sessions(&name)
                {
                    queue.push_back((path, depth + 1));
                } else if kind == EntryKind::File && is_session(&path, holds_exports) {
                    sessions.push(Found { path, size: 0, ignored: false, suggested: false });
                }
            }
        }
    }
    sessions.order_by(|a, b| a.path.cmp(&b.path));
    measure(source, [&mut sessions]).await;
    sessions
}

fn may_hold_sessions(name: &str) -> bool {
    !is_skipped_folder(name)
        && !is_secret_folder(name)
        && !among(&name.to_lowercase(), OTHER_FOLDERS)
}

fn is_session(path: &str, among_exports: bool) -> bool {
    let name = Name::of(path);
    let is_export = name.extension == "json" && among_exports
        || name.ends_in("json txt") && names::is_session_id(&name.stem);
    // Tools keep the prompts of all projects, and an index, in files of their own.
    let is_bookkeeping = among(&name.stem, "history session_index") || name.stem.starts_with("._");
    (is_export || looks_like_session(path)) && !is_bookkeeping && Role::of(path) != Role::Secret
}
