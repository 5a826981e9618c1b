//! A project's code: scanning it, and answering from its map.

mod files;
mod report;
mod scan;
mod system;

use std::rc::Rc;

use learntrace_base::{Notice, SpotId};
use learntrace_map::{Atlas, Spot, Unrestored};
use learntrace_protocol::{AnyStudy, Json, ProjectRef, Scanned};
use learntrace_words::Language;
pub use report::{impact, outline};
pub use system::{SystemReport, system};

pub(crate) use self::{
    files::{FILES_AT_A_TIME, quotes, rechecked, texts, unix_lines},
    scan::{Indexed, index},
};
use crate::{Engine, EngineCause, analysis::private, project::Project};

impl Engine {
    pub(crate) async fn study(
        &mut self,
        study: AnyStudy,
        language: Language,
    ) -> Result<Json, Notice> {
        let words = self.voices.of(language);
        Ok(match study {
            AnyStudy::Scan(scan, reply) => reply.with(self.scan(&scan).await?),
            AnyStudy::Restore(stored, reply) => {
                self.close_map();
                self.atlas = Some(Atlas::restore(&stored).map_err(|why| match why {
                    Unrestored::Damaged => Notice::general(EngineCause::MapDamaged),
                    Unrestored::Newer => Notice::general(EngineCause::MapNewer),
                })?);
                reply.with(self.scanned(0, false)?)
            }
            AnyStudy::Close(reply) => {
                self.close_map();
                reply.with(())
            }
            AnyStudy::Store(reply) => reply
                .with(self.atlas()?.store().map_err(|_| Notice::general(EngineCause::MapDamaged))?),
            AnyStudy::Branches(of, reply) => {
                reply.with(self.atlas()?.branches(self.spot(&of)?, words))
            }
            AnyStudy::Overview(project, reply) => {
                let readme = match project.zip(self.atlas()?.readme().map(str::to_owned)) {
                    Some((project, path)) => self.readme(&project, path).await,
                    None => None,
                };
                reply.with(self.atlas()?.overview(readme.as_deref(), self.voices.of(language)))
            }
            AnyStudy::Trace(path, reply) => reply.with(self.atlas()?.trace(&path, words)),
            AnyStudy::Course(reply) => reply.with(self.atlas()?.course(words)),
            AnyStudy::Canvas(it, reply) => {
                reply.with(self.atlas()?.canvas(self.spot(&it.of)?, &it, words))
            }
            AnyStudy::About(it, reply) => reply.with(self.atlas()?.about(self.spot(&it)?, words)),
            AnyStudy::Find(query, reply) => reply.with(self.atlas()?.find(&query)),
            AnyStudy::Source(project, spot, reply) => {
                let (project, spot) = (self.mapped_project(&project).await?, self.spot(&spot)?);
                reply.with(
                    files::source(&project, self.atlas.as_mut().ok_or_else(no_map)?, spot).await?,
                )
            }
            AnyStudy::Search(project, text, first, reply) => {
                let project = self.mapped_project(&project).await?;
                reply.with(
                    files::search(&project, self.atlas()?, &text, self.spot(&first).ok()).await,
                )
            }
            AnyStudy::Conversation(project, reply) => {
                reply.with(self.conversation(project.as_ref()).await?)
            }
            AnyStudy::EndConversation(reply) => {
                self.talk.clear();
                reply.with(())
            }
        })
    }

    /// The overview does without one that cannot be read.
    async fn readme(&mut self, project: &ProjectRef, path: String) -> Option<String> {
        let project = self.mapped_project(project).await.ok()?;
        texts(&project, &[path]).await.pop()?.ok()
    }

    fn close_map(&mut self) {
        (self.atlas, self.talk) = Default::default();
        self.tutor.close_map();
    }

    /// The map's project, for whoever is about to show or send its code.
    pub(crate) async fn mapped_project(
        &mut self,
        project: &ProjectRef,
    ) -> Result<Rc<Project>, Notice> {
        let project = self.project(project).await?;
        let survey = &mut self.atlas.as_mut().ok_or_else(no_map)?.survey;
        let code = survey.index.files.iter().map(|it| &it.path);
        let paths = Vec::from_iter(code.chain(&survey.others).map(String::as_str));
        let new = Vec::from_iter(paths.iter().copied().filter(|it| !survey.searched.contains(*it)));
        if !new.is_empty() {
            private::learn_from_folder(&survey.secrets, &project, &new).await;
            private::exempt_plain_words(&survey.secrets, &project, paths.into_iter());
            survey.searched.extend(new.into_iter().map(str::to_owned));
        }
        Ok(project)
    }

    pub(crate) fn atlas(&self) -> Result<&Atlas, Notice> {
        self.atlas.as_ref().ok_or_else(no_map)
    }

    pub(crate) fn spot(&self, id: &SpotId) -> Result<Spot, Notice> {
        self.atlas()?.spot(id).ok_or_else(|| Notice::general(EngineCause::MapLacks))
    }

    fn scanned(&self, parsed: usize, is_changed: bool) -> Result<Scanned, Notice> {
        let survey = &self.atlas()?.survey;
        let (ignore, notices) = (survey.ignore.clone(), self.voices.views(&survey.notices));
        Ok(Scanned { files: survey.index.files.len(), parsed, is_changed, ignore, notices })
    }
}

pub(crate) fn no_map() -> Notice {
    Notice::general(EngineCause::MapNotOpen)
}
