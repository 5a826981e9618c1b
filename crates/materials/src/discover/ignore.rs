use std::{cell::OnceCell, iter, rc::Rc};

use gix_ignore::glob::{Pattern, pattern::Case, wildmatch::Mode};
use learntrace_base::{Source, decode, join, limits};

/// The ignore rules in force in one folder of one repository, or outside any.
#[derive(Clone, Default)]
pub struct Rules {
    nearest: Option<Rc<RuleFile>>,
    git: Option<Rc<GitConfig>>,
}

struct RuleFile {
    /// The length of the folder's path and its `/`, which every path below it starts with.
    base: usize,
    patterns: Vec<Pattern>,
    outer: Option<Rc<RuleFile>>,
}

/// It may hold a password, so it is read only once letter case decides about some name.
struct GitConfig {
    path: String,
    /// `None` inside if the file did not say.
    ignores_case: OnceCell<Option<bool>>,
}

impl Rules {
    /// No rules yet, in the repository whose `.git` is in `folder`.
    pub fn of_repository(folder: &str) -> Self {
        let config = GitConfig { path: join(folder, ".git/config"), ignores_case: OnceCell::new() };
        Self { nearest: None, git: Some(Rc::new(config)) }
    }

    /// These rules, overridden by an ignore file that applies to `folder`.
    pub fn with(self, folder: &str, bytes: &[u8]) -> Self {
        // Git matches bytes, so a file with comments in a legacy encoding is used as it is.
        let text = decode(bytes, None);
        let lines = gix_ignore::parse(text.as_ref().map_or(bytes, String::as_bytes), false);
        let file = RuleFile {
            base: if folder.is_empty() { 0 } else { folder.len() + 1 },
            patterns: lines.map(|(pattern, ..)| pattern).collect(),
            outer: self.nearest,
        };
        Self { nearest: Some(Rc::new(file)), git: self.git }
    }

    /// `core.ignoreCase`, if it has been needed and Git's config had an answer.
    pub fn ignores_case(&self) -> Option<bool> {
        *self.git.as_ref()?.ignores_case.get()?
    }

    /// Learns [`Self::ignores_case`] if it decides about any of these files.
    pub async fn prepare_for(&self, source: &dyn Source, files: &[String]) {
        if files.iter().flat_map(|it| levels(it)).any(|(path, is)| self.verdict(path, is).is_none())
        {
            self.ask_git(source).await;
        }
    }

    /// Whether the file at `path` is ignored, or any folder above it. Where letter case would decide
    /// and Git has not said, it is.
    pub fn hide(&self, path: &str) -> bool {
        levels(path).any(|(path, is_folder)| self.verdict(path, is_folder).unwrap_or(true))
    }

    /// As [`Self::hide`], for this one name, asking Git if need be.
    pub async fn ignore(&self, source: &dyn Source, path: &str, is_folder: bool) -> bool {
        if let Some(verdict) = self.verdict(path, is_folder) {
            return verdict;
        }
        self.ask_git(source).await;
        self.verdict(path, is_folder).unwrap_or(true)
    }

    async fn ask_git(&self, source: &dyn Source) {
        let Some(git) = self.git.as_ref().filter(|it| it.ignores_case.get().is_none()) else {
            return;
        };
        let bytes = source.read(&git.path, limits::SETTINGS_BYTES).await.ok();
        let text = bytes
            .map(|it| decode(&it, None).unwrap_or_else(|_| String::from_utf8_lossy(&it).into()));
        _ = git.ignores_case.set(text.and_then(|it| learntrace_git::ignores_case(&it)));
    }

    /// `None` where it depends on a setting that is not known.
    fn verdict(&self, path: &str, is_folder: bool) -> Option<bool> {
        let under = |case| self.matches(path, is_folder, case);
        match self.ignores_case() {
            Some(true) => Some(under(Case::Fold)),
            Some(false) => Some(under(Case::Sensitive)),
            None => Some(under(Case::Fold)).filter(|it| *it == under(Case::Sensitive)),
        }
    }

    fn matches(&self, path: &str, is_folder: bool, case: Case) -> bool {
        let mut files = iter::successors(self.nearest.as_deref(), |file| file.outer.as_deref());
        let verdict = files.find_map(|file| {
            let path = path.get(file.base..)?;
            let name_start = path.rfind('/').map(|slash| slash + 1);
            file.patterns.iter().rev().find(|pattern| {
                pattern.matches_repo_relative_path(
                    path.into(),
                    name_start,
                    Some(is_folder),
                    case,
                    Mode::NO_MATCH_SLASH_LITERAL,
                )
            })
        });
        verdict.is_some_and(|pattern| !pattern.is_negative())
    }
}

/// The folders above a file and then the file, each with whether it is a folder.
fn levels(path: &str) -> impl Iterator<Item = (&str, bool)> {
    path.match_indices('/').map(|(end, _)| (&path[..end], true)).chain([(path, false)])
}
