//! What the student keeps out of every area. Dependencies, build output, caches and secrets never get
//! past discovery.

use learntrace_base::{ContentHash, FileCause, Notice, ReadError, decode, limits};
use learntrace_materials::{IgnoreRules, looks_like_session};

use crate::{code::unix_lines, project::Project};

const AGENT_FOLDERS: &str = ".claude/\n.codex/\n.cursor/\n.agents/\n.opencode/\n.gemini/\n.qwen/\n.windsurf/\n.trae/\n\
    .cline/\n.kimi/\n.kimi-code/\n.codebuddy/\n.qoder/\n.iflow/\n.aider*\n";

pub(crate) struct Ignoring {
    rules: IgnoreRules,
    /// Stands for the rules.
    pub id: ContentHash,
    /// The text of `.learntraceignore`.
    pub own: String,
}

impl Ignoring {
    pub async fn of(project: &Project) -> Result<Self, Notice> {
        let (older, on_disk) =
            (read(project, ".tutorignore").await?, read(project, ".learntraceignore").await?);
        let own = String::from_utf8_lossy(&on_disk).into_owned();
        let edited = project.ignore.as_ref().filter(|it| it.was == own).map(|it| it.now.as_bytes());
        let weakest_first = [AGENT_FOLDERS.as_bytes(), &older, edited.unwrap_or(&on_disk)];
        let rules = weakest_first
            .iter()
            .fold(IgnoreRules::of_repository(""), |rules, it| rules.with("", it));
        rules.prepare_for(&*project.source, &project.discovery.files).await;
        let case = rules.ignores_case().map(|it| [u8::from(it)]);
        let id = ContentHash::hashed(
            "rules",
            weakest_first.into_iter().chain(case.as_ref().map(|it| &it[..])),
        );
        Ok(Self { rules, id, own })
    }

    pub fn hides(&self, path: &str) -> bool {
        looks_like_session(path) || self.rules.hide(path)
    }
}

async fn read(project: &Project, name: &str) -> Result<Vec<u8>, Notice> {
    match project.source.read(name, limits::IGNORE_FILE_BYTES).await {
        Ok(bytes) => Ok(decode(&bytes, project.options.encoding)
            .map_or(bytes, |text| unix_lines(&text).into_bytes())),
        Err(ReadError::Missing) => Ok(Vec::new()),
        // To go on would read what the student meant to keep out.
        Err(error) => Err(Notice::about(name, FileCause::from(error))),
    }
}
