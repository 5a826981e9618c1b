//! The open project, as the assistant's tools read it.

use std::rc::Rc;

use async_trait::async_trait;
use learntrace_agent::{AgentCause, Files, scope::Version};
use learntrace_base::{Line, Notice, Phrase, Role, Source, file_name};
use learntrace_protocol::{Part, Passage, ReadBack};

use crate::{conversation, project::Project, read};

pub(super) struct ProjectFiles {
    pub project: Rc<Project>,
    /// Those that are authorised for a full read, each with its path.
    pub sessions: Vec<(Rc<dyn Source>, String)>,
}

#[async_trait(?Send)]
impl Files for ProjectFiles {
    fn lists(&self, path: &str) -> bool {
        let (found, path) = (&self.project.discovery, &self.project.real_path(path, None));
        let mut offered = found.documents.iter().chain(&found.test_logs);
        found.sessions.iter().all(|it| it.path != *path)
            && (found.files.iter().any(|it| it == path) || offered.any(|it| it.path == *path))
    }

    async fn lines(&self, path: &str, version: Version<'_>) -> Result<Vec<Line>, Phrase> {
        let (commit, diff) = match version {
            Version::Folder => return self.in_folder(path).await.map_err(|notice| notice.cause),
            Version::At(commit) => (commit, false),
            Version::ChangeIn(commit) => (commit, true),
        };
        let what = ReadBack {
            commit: commit.commit.clone(),
            path: path.to_owned(),
            diff,
            part: Part::Lines(1, u32::MAX),
        };
        self.project.read_back(&what).await.map(|page| page.lines).map_err(|notice| notice.cause)
    }

    async fn conversation(&self, file: &str) -> Result<Vec<Passage>, Phrase> {
        let held = self.sessions.iter().find(|(_, path)| file_name(path) == file);
        let (source, path) =
            held.ok_or_else(|| Phrase::of(AgentCause::AgentSessionUnauthorised))?;
        let (_, turns, notices) =
            learntrace_sessions::conversation(&**source, path, self.project.options).await;
        match notices.into_iter().next().filter(|_| turns.is_empty()) {
            Some(notice) => Err(notice.cause),
            None => Ok(conversation::passages(turns, self.project.options)),
        }
    }
}

impl ProjectFiles {
    async fn in_folder(&self, path: &str) -> Result<Vec<Line>, Notice> {
        let Project { source, options, .. } = &*self.project;
        let path = &self.project.real_path(path, None);
        if Role::of(path) == Role::Document {
            let document = read::document(&**source, path, *options).await;
            if let Some(notice) = document.notices.first().filter(|_| document.sections.is_empty())
            {
                return Err(notice.clone());
            }
            let parts = document
                .sections
                .into_iter()
                .flat_map(|it| it.heading.into_iter().chain([it.text]));
            return Ok(Line::number(&parts.collect::<Vec<_>>().join("\n")).collect());
        }
        self.project.lines_in_folder(path).await
    }
}
