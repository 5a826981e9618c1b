//! Which files of an export hold conversations, by name alone. No other is ever opened.

use learntrace_base::{EntryKind, Source, file_name, join};

use crate::contains_any;

/// Takeout's lies in `Takeout/My Activity/Gemini Apps`.
const DEPTH: usize = 4;
/// Takeout names its file in the account's language.
const ACTIVITY: &str =
    "activit|活动|活動|aktivit|activid|attivit|atividad|アクティビティ|활동|действия";

/// `top` is the name of the folder that `root` stands for, if it has one.
pub async fn find(source: &dyn Source, root: &str, top: Option<&str>) -> Vec<String> {
    let mut members = Vec::new();
    let mut folders = vec![(root.to_owned(), 0)];
    while let Some((folder, depth)) = folders.pop() {
        let own_name = if depth == 0 { top } else { Some(file_name(&folder)) };
        let is_gemini = own_name.is_none_or(|name| name.to_ascii_lowercase().contains("gemini"));
        for entry in source.list(&folder).await.unwrap_or_default() {
            let (path, name) = (join(&folder, &entry.name), entry.name.to_lowercase());
            let is_activity = is_gemini
                && contains_any(&name, ACTIVITY)
                && (name.ends_with(".json") || name.ends_with(".html"));
            match entry.kind {
                EntryKind::Folder if depth < DEPTH => folders.push((path, depth + 1)),
                EntryKind::File if is_activity || is_list(&name) => members.push(path),
                _ => {}
            }
        }
    }
    members
}

/// `conversations.json`, or a numbered part of it.
fn is_list(name: &str) -> bool {
    let number = name.strip_prefix("conversations").and_then(|rest| rest.strip_suffix(".json"));
    number.is_some_and(|number| !number.contains(char::is_alphabetic))
}
