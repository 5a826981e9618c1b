//! What the rules leave out of a history: other folders, others' documents, and repairs of merges.

use learntrace_base::Role;

use super::{History, among, extension, stem};

pub fn is_within(folder: &str, path: &str) -> bool {
    let folder = folder.trim_matches('/');
    folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

/// A text document in which the project's own requirements may be written.
pub fn is_prose(path: &str, role: Role) -> bool {
    const OTHERS: &str = "changelog changes history license licence copying notice \
        code_of_conduct contributing claude agents gemini";
    role == Role::Document
        && among(&extension(path), "md markdown txt rst adoc")
        && !among(&stem(path).to_lowercase(), OTHERS)
        && !path.starts_with('.')
        && !path.contains("/.")
}

/// Git does not mark a repair, so this goes by its place and its message together.
pub fn repairs_merge(history: &History, place: usize) -> bool {
    let subject = history.commits[place].message.lines().next().unwrap_or_default().to_lowercase();
    history.follows_merge(place)
        && ["merg", "conflict", "合并", "冲突"].iter().any(|word| subject.contains(word))
}
