//! What a handed-in project holds, unmasked, and what it cannot show.

use std::{cell::OnceCell, collections::HashSet, rc::Rc};

use learntrace_base::{ReadError, ReadOptions, Source, limits, set_of};
use learntrace_git::{History, Opaque, OpaqueReason, Repository, Versions};
use learntrace_materials::discover;
use learntrace_protocol::Reason;
use learntrace_redact::has_mask;

use super::{HandIn, verdict::Verdict};
use crate::{
    fitting::{fits, sole_fit},
    project::Project,
    read,
    reporter::Reporter,
};

/// The notices that say that commits may be absent from a repository.
const GAPS: [&str; 11] = [
    "git-shallow",
    "git-empty",
    "git-alternates",
    "git-head-unreadable",
    "git-refs-corrupt",
    "git-refs-unreadable",
    "git-pack-corrupt",
    "git-pack-index-corrupt",
    "git-commits-unreadable",
    "git-changes-unreadable",
    "git-commit-limit",
];
const REFLOG_BYTES: u64 = 16 << 20;

pub struct Holdings<'a> {
    project: Project,
    reporter: &'a Reporter,
    /// Where a subfolder was handed in alone, its path in the whole project with a final `/`.
    part: String,
    files: OnceCell<Vec<String>>,
}

/// One version of a file.
pub enum Version {
    InFolder(String),
    Blob(String),
}

/// What Git's own log of HEAD tells of commits that the history lacks.
pub struct Provenance {
    /// It was cloned after the work was done, so a branch may have been left behind.
    pub is_clone: bool,
    /// Commits that HEAD once stood on, and that no branch leads to now.
    pub abandoned: usize,
}

impl<'a> Holdings<'a> {
    pub async fn open(
        source: Rc<dyn Source>,
        options: ReadOptions,
        record: &HandIn,
        reporter: &'a Reporter,
    ) -> Self {
        let project = Project::unlisted(source, options);
        let part = match project.repository().await {
            Ok(_) => String::new(),
            Err(_) => part(&*project.source, &record.paths()).await,
        };
        Self { project, reporter, part, files: OnceCell::new() }
    }

    pub fn options(&self) -> ReadOptions {
        self.project.options
    }

    pub fn is_part(&self) -> bool {
        !self.part.is_empty()
    }

    pub async fn head(&self) -> Option<String> {
        self.project.head().await
    }

    pub async fn repository(&self) -> Result<&Repository, Reason> {
        self.project.repository().await.map_err(|notice| match notice.cause.code.as_str() {
            "git-absent" => Reason::NoGit,
            _ => Reason::GitUnreadable,
        })
    }

    /// Of every branch. Empty without Git.
    pub async fn history(&self) -> Rc<History> {
        self.project.history(true, self.reporter).await
    }

    /// Why a commit that is absent here may exist all the same.
    pub async fn gap(&self) -> Option<Reason> {
        if let Err(reason) = self.repository().await {
            return Some(reason);
        }
        let has_gap = self.history().await.notices.iter().any(|it| GAPS.contains(&&*it.cause.code));
        has_gap.then_some(Reason::HistoryIncomplete)
    }

    /// `last` is the latest commit of the student's work.
    pub async fn provenance(&self, last: &str) -> Provenance {
        let source = &self.project.source;
        let log = source.read(".git/logs/HEAD", REFLOG_BYTES).await.unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let entries = Vec::from_iter(
            log.lines()
                .filter_map(|line| Some((line.split(' ').nth(1)?, line.split_once('\t')?.1))),
        );
        let is_made_here = entries.iter().any(|(id, act)| *id == last && act.starts_with("commit"));
        let is_bare = source.list(".git").await.is_err();
        let history = self.history().await;
        let held: HashSet<_> = history.commits.iter().map(|commit| commit.id.as_str()).collect();
        let abandoned: HashSet<_> =
            entries.iter().map(|it| it.0).filter(|id| !held.contains(id)).collect();
        Provenance {
            is_clone: is_bare
                || !is_made_here && entries.iter().any(|it| it.1.starts_with("clone")),
            abandoned: abandoned.len(),
        }
    }

    /// The file that a record calls `shown`, before and after `commit`.
    pub async fn around(&self, commit: &str, shown: &str) -> Result<Versions, Verdict> {
        let repository = self.repository().await.map_err(Verdict::unknown)?;
        let damaged = |_| Verdict::unknown(Reason::HistoryIncomplete);
        match repository.written_versions(commit, shown).await {
            Err(notice) if notice.cause.code == "git-path-absent" => {}
            found => return found.map_err(damaged),
        }
        let tree = repository.tree(commit).await.map_err(damaged)?;
        // The reader writes a name that does not decode with escapes.
        let has_undecodable = tree.iter().any(|(path, _)| path.contains("\\x"));
        match sole_fit(shown, tree.iter().map(|(path, _)| path)) {
            Some(path) => repository.written_versions(commit, path).await.map_err(damaged),
            None if has_mask(shown) => Err(Verdict::unknown(Reason::Masked)),
            None if has_undecodable && !shown.is_ascii() => {
                Err(Verdict::unknown(Reason::Undecodable))
            }
            None => Err(Verdict::MISSING.at(&format!("@ {shown}"))),
        }
    }

    /// The version that was deleted before `commit` added the file again.
    pub async fn replaced_by_upload(&self, commit: &str, shown: &str) -> Option<String> {
        let history = self.history().await;
        let mut starts = learntrace_codebase::reuploads(&history).into_iter();
        let (_, blob) = starts.find(|((id, path), _)| *id == commit && fits(shown, path))?;
        self.repository().await.ok()?.texts(&[blob?.to_owned()]).await.pop()?.ok()
    }

    /// The file in the folder that a record calls `shown`.
    pub async fn in_folder(&self, shown: &str) -> Option<Version> {
        let path = shown.strip_prefix(&self.part)?;
        let found = self.project.source.sizes(&[path.to_owned()]).await;
        if !matches!(found[..], [Err(ReadError::Missing)]) {
            return Some(Version::InFolder(path.to_owned()));
        }
        let files = self.files().await;
        let mut found = sole_fit(path, files);
        if found.is_none() && self.repository().await.is_err() {
            // The project may lie a few folders down.
            found = sole_fit(&format!("[home]/{path}"), files);
        }
        found.map(|path| Version::InFolder(path.to_owned()))
    }

    /// Each committed version of that file, newest first.
    pub async fn in_history(&self, shown: &str) -> Vec<Version> {
        let history = self.history().await;
        let changes = || history.commits.iter().flat_map(|commit| &commit.files);
        let paths = set_of(changes().map(|change| &change.path));
        let path =
            if paths.contains(&shown.to_owned()) { Some(shown) } else { sole_fit(shown, paths) };
        let blobs = changes().filter(|it| Some(&*it.path) == path).filter_map(|it| it.new.clone());
        blobs.take(limits::LOG_VERSIONS).map(Version::Blob).collect()
    }

    pub async fn bytes(&self, version: &Version) -> Result<Vec<u8>, Reason> {
        match version {
            Version::InFolder(path) => {
                let bytes = read::bytes(&*self.project.source, path, limits::DOCUMENT_BYTES).await;
                bytes.map_err(|_| Reason::Unreadable)
            }
            Version::Blob(id) => {
                let blob = self.repository().await?.blobs(std::slice::from_ref(id)).await.pop();
                blob.ok_or(Reason::Unreadable)?.map_err(|opaque| why_opaque(&opaque))
            }
        }
    }

    /// Every file in the folder that a student could have cited.
    pub async fn files(&self) -> &[String] {
        if let Some(files) = self.files.get() {
            return files;
        }
        let found = discover(&*self.project.source, &|_| {}).await;
        let offered = found.documents.into_iter().chain(found.test_logs).map(|it| it.path);
        self.files.get_or_init(|| Vec::from_iter(set_of(offered.chain(found.files))))
    }
}

pub fn why_opaque(opaque: &Opaque) -> Reason {
    match opaque.reason {
        OpaqueReason::Undecodable | OpaqueReason::Binary => Reason::Undecodable,
        OpaqueReason::Missing | OpaqueReason::Corrupt => Reason::HistoryIncomplete,
        _ => Reason::Unreadable,
    }
}

/// The folder of the cited paths that `source` seems to be: the one that accounts for most of them.
async fn part(source: &dyn Source, cited: &[String]) -> String {
    /// More than any record cites.
    const MOST_FOLDERS: usize = 200;
    let folders = cited.iter().flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..=at]));
    let (mut best, mut most) = ("", 1);
    for folder in set_of(folders.take(MOST_FOLDERS).chain([""])) {
        let inside = Vec::from_iter(
            cited.iter().filter_map(|it| it.strip_prefix(folder)).map(str::to_owned),
        );
        let held = source.sizes(&inside).await.iter().flatten().count();
        // A tie goes to the subfolder, whose README is not the one at the top.
        if held >= most {
            (best, most) = (folder, held);
        }
    }
    best.to_owned()
}
