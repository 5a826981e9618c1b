//! HEAD, branches and tags, by full name.

use std::collections::BTreeMap;

use futures::future::join_all;
use gix_hash::ObjectId;
use learntrace_base::{
    EntryKind, Notice, ReadError, Source, decode, join,
    limits::{GIT_OBJECT_BYTES, NESTING},
};

use crate::{BATCH, GitCause, config::Config, layout::lossy_text, reftable, store::parse_id};

#[derive(PartialEq)]
pub struct Refs {
    table: Table,
    /// Whether some refs may have been lost, names and all.
    is_damaged: bool,
}

pub type Table = BTreeMap<String, Target>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Object(ObjectId),
    Symbolic(String),
    Unreadable,
}

/// Where HEAD leads. With no `target`, its branch has no commit yet.
pub struct Head<'a> {
    pub branch: Option<&'a str>,
    pub target: Option<&'a Target>,
}

const FOLDERS: [&str; 4] = ["refs/heads", "refs/remotes", "refs/tags", "refs/replace"];

impl Refs {
    pub async fn read(
        source: &dyn Source,
        git_folder: &str,
        config: &Config,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, Notice> {
        let earlier = notices.len();
        let table = if config.reftable {
            reftable::read(source, git_folder, config.hash, notices).await
        } else {
            let mut table = read_packed(source, git_folder, config.hash, notices).await;
            table.extend(read_loose(source, git_folder, config.hash).await);
            table
        };
        // With HEAD alone lost, the branches are still worth reading.
        if table.values().all(|target| *target == Target::Unreadable) {
            return Err(Notice::about(&join(git_folder, "HEAD"), GitCause::GitHeadUnreadable));
        }
        Ok(Self { table, is_damaged: notices.len() > earlier })
    }

    pub fn head(&self) -> Head<'_> {
        let (mut branch, mut target) = (None, self.table.get("HEAD").or(Some(&Target::Unreadable)));
        // Git, too, gives up after five steps.
        for _ in 0..5 {
            let Some(Target::Symbolic(name)) = target else { return Head { branch, target } };
            branch = Some(name.strip_prefix("refs/heads/").unwrap_or(name));
            target = self.table.get(name);
        }
        Head { branch, target: Some(&Target::Unreadable) }
    }

    /// The refs whose names start with `prefix`, named without it. An unreadable one has no id;
    /// a mere alias, such as `origin/HEAD`, is left out.
    pub fn under<'a>(
        &'a self,
        prefix: &'a str,
    ) -> impl Iterator<Item = (&'a str, Option<ObjectId>)> {
        self.table.iter().filter_map(move |(name, target)| {
            let name = name.strip_prefix(prefix)?;
            (!matches!(target, Target::Symbolic(_))).then(|| (name, target.id()))
        })
    }

    /// Whether HEAD's branch has no commit yet. Where refs were lost, it may only seem so.
    pub fn is_unborn(&self) -> bool {
        self.head().target.is_none() && !self.is_damaged
    }

    pub fn has_replacements(&self) -> bool {
        self.under("refs/replace/").next().is_some()
    }
}

impl Target {
    pub fn id(&self) -> Option<ObjectId> {
        if let Self::Object(id) = self { Some(*id) } else { None }
    }

    fn parse(file: &[u8], hash: gix_hash::Kind) -> Option<Self> {
        let text = decode(file, None).ok()?;
        match text.trim().strip_prefix("ref:") {
            Some(name) => Some(Self::Symbolic(name.trim().to_owned())),
            None => parse_id(text.split_whitespace().next()?.as_bytes(), hash).map(Self::Object),
        }
    }
}

async fn read_packed(
    source: &dyn Source,
    git_folder: &str,
    hash: gix_hash::Kind,
    notices: &mut Vec<Notice>,
) -> Table {
    let path = join(git_folder, "packed-refs");
    let file = source.read(&path, GIT_OBJECT_BYTES).await;
    let mut damaged = file.as_ref().is_err_and(|error| *error != ReadError::Missing);
    let mut table = Table::new();
    let file = file.unwrap_or_default();
    for line in lossy_text(&file).lines() {
        let (id, name) = line.split_once(' ').unwrap_or_default();
        match parse_id(id.as_bytes(), hash) {
            Some(id) => _ = table.insert(name.to_owned(), Target::Object(id)),
            None => damaged |= !line.is_empty() && !line.starts_with(['#', '^']),
        }
    }
    if damaged {
        notices.push(Notice::about(&path, GitCause::GitRefsCorrupt));
    }
    table
}

async fn read_loose(source: &dyn Source, git_folder: &str, hash: gix_hash::Kind) -> Table {
    let mut names = vec!["HEAD".to_owned()];
    let mut folders = FOLDERS.map(String::from).to_vec();
    for _ in 0..NESTING {
        let paths: Vec<_> = folders.iter().map(|folder| join(git_folder, folder)).collect();
        let listings = join_all(paths.iter().map(|path| source.list(path))).await;
        for (folder, listing) in std::mem::take(&mut folders).iter().zip(listings) {
            for entry in listing.unwrap_or_default() {
                match entry.kind {
                    _ if is_stray(&entry.name) => {}
                    EntryKind::File => names.push(join(folder, &entry.name)),
                    EntryKind::Folder => folders.push(join(folder, &entry.name)),
                    EntryKind::Link => {}
                }
            }
        }
    }
    let mut table = Table::new();
    for names in names.chunks(BATCH) {
        let paths: Vec<_> = names.iter().map(|name| join(git_folder, name)).collect();
        for (name, file) in names.iter().zip(source.read_many(&paths, 4096).await) {
            // Git allows no space: such a name is a copy that a sync service made.
            let target = file
                .ok()
                .filter(|_| !name.contains(' '))
                .and_then(|file| Target::parse(&file, hash));
            table.insert(name.clone(), target.unwrap_or(Target::Unreadable));
        }
    }
    table
}

/// Lock files, and what file managers leave in every folder.
fn is_stray(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(".lock")
        || matches!(name.to_ascii_lowercase().as_str(), "desktop.ini" | "thumbs.db" | "icon\r")
}
