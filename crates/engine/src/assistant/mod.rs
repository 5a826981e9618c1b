//! Work with a model, and what the assistant offers without one.

mod connection;
mod files;
mod guide;
mod task;
mod work;

use learntrace_agent::{Evidence, Page, Read, Round, Unread, drafting::Draft, proposal, view};
use learntrace_base::{Notice, SnapshotId, Source, limits};
use learntrace_protocol::{ProjectRef, Proposal, RoundView};
use learntrace_words::Language;

use self::files::ProjectFiles;
pub(crate) use self::work::{Begun, Feature, Work};
use crate::{Desk, Engine, EngineCause};

impl Engine {
    /// One of the assistant's read-only tools, behind the same guard, for the command line.
    pub async fn read_evidence(
        &mut self,
        project: &ProjectRef,
        evidence: &Evidence<'_>,
        (read, page): (Read, usize),
        is_approved: bool,
    ) -> Result<Result<Page, Unread>, Notice> {
        let files = self.project_files(project, &[]).await?;
        Ok(read.page(page, is_approved, evidence, Some(&files)).await)
    }

    pub(crate) fn rounds(&self, stored: &[String]) -> Result<Vec<RoundView>, Notice> {
        let evidence = self.evidence(Language::En)?;
        Ok(Round::read_all(stored)
            .iter()
            .map(|round| view(round, &evidence, self.voices.both()))
            .collect())
    }

    /// The loaded snapshot stays as it is.
    pub(crate) fn adopt(&self, proposal: &Proposal) -> Result<(SnapshotId, String), Notice> {
        let Evidence { dossier, words, .. } = self.evidence(Language::En)?;
        let candidate = proposal::candidate(proposal, &dossier, words)
            .map_err(|cause| Notice { file: None, cause })?;
        let snapshot = dossier.snapshot.clone().with_candidates([candidate]);
        Ok((snapshot.id(), snapshot.save().map_err(Notice::general)?))
    }

    fn evidence(&self, language: Language) -> Result<Evidence<'_>, Notice> {
        Ok(self.desk()?.evidence(self.voices.of(language)))
    }

    async fn project_files(
        &mut self,
        project: &ProjectRef,
        sessions: &[learntrace_protocol::SessionRef],
    ) -> Result<ProjectFiles, Notice> {
        let mut held = Vec::new();
        for session in sessions {
            if !matches!(session, learntrace_protocol::SessionRef::Kept(_)) {
                held.push(self.session(project, session.clone()).await?);
            }
        }
        Ok(ProjectFiles { project: self.project(project).await?, sessions: held })
    }
}

impl Desk {
    /// The facts as a model may see them.
    pub fn evidence<'a>(&'a self, words: &'a learntrace_words::Words) -> Evidence<'a> {
        Evidence::new(self.dossier(), words)
    }
}

/// A draft that a coding agent saved as a file.
pub async fn read_draft(source: &dyn Source, path: &str) -> Result<Draft, Notice> {
    let invalid = |problem| EngineCause::DraftInvalid { problem };
    let value = crate::read::json(source, path, limits::SETTINGS_BYTES, invalid).await?;
    serde_json::from_value(value).map_err(|error| Notice::about(path, invalid(error.to_string())))
}
