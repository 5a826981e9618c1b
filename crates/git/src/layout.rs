use learntrace_base::{Entry, EntryKind, FileCause, Notice, Source, decode, join};

use crate::GitCause;

/// Where the repository is in the source: usually `.git`, and `""` when the source is itself one.
pub async fn find_git_folder(source: &dyn Source) -> Result<String, Notice> {
    let root = source.list("").await.map_err(|error| Notice::about(".", FileCause::from(error)))?;
    let elsewhere = || Notice::about(".git", GitCause::GitElsewhere);
    match kind_of(&root, ".git") {
        Some(EntryKind::Folder) => Ok(".git".to_owned()),
        Some(EntryKind::File) => follow_git_file(source).await.ok_or_else(elsewhere),
        Some(EntryKind::Link) => Err(elsewhere()),
        None if is_repository(&root) => Ok(String::new()),
        None => Err(Notice::general(GitCause::GitAbsent)),
    }
}

/// A `.git` file is followed only to a whole repository inside the source.
async fn follow_git_file(source: &dyn Source) -> Option<String> {
    let text = decode(&source.read(".git", 4096).await.ok()?, None).ok()?;
    let target = text.trim().strip_prefix("gitdir:")?.trim();
    if target.starts_with('/') || target.contains([':', '\\']) {
        return None;
    }
    let folder = resolve("", target)?;
    is_repository(&source.list(&folder).await.ok()?).then_some(folder)
}

/// `relative` as seen from `folder`, or `None` if it climbs out of the root.
pub fn resolve(folder: &str, relative: &str) -> Option<String> {
    let joined = join(folder, relative);
    let mut parts = Vec::new();
    for part in joined.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// One of Git's own text files, in which a name that does not decode spoils only its own line.
pub fn lossy_text(file: &[u8]) -> String {
    decode(file, None).unwrap_or_else(|_| String::from_utf8_lossy(file).into_owned())
}

fn is_repository(entries: &[Entry]) -> bool {
    kind_of(entries, "HEAD") == Some(EntryKind::File)
        && kind_of(entries, "objects") == Some(EntryKind::Folder)
}

fn kind_of(entries: &[Entry], name: &str) -> Option<EntryKind> {
    entries.iter().find(|entry| entry.name == name).map(|entry| entry.kind)
}
