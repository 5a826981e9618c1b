//! A project's code: scanning it, and answering from its map.

mod files;
mod ignoring;
mod report;
mod scan;

use learntrace_evidence::{Id, Notice};
use learntrace_protocol::{Scanned, Study};
use learntrace_study::{Atlas, Spot, Unrestored};
use learntrace_words::Language;
pub use report::{impact, outline};

pub(crate) use self::{
    files::{FILES_AT_A_TIME, quotes, rechecked, texts},
    scan::index,
};
use crate::{Engine, EngineCause, json};

impl Engine {
    pub(crate) async fn study(
        &mut self,
        study: Study,
        language: Language,
    ) -> Result<String, Notice> {
        let words = self.voices.of(language);
        match study {
            Study::Scan(scan) => json(self.scan(&scan).await?),
            Study::Restore(stored) => {
                (self.atlas, self.talk) = Default::default();
                self.study.tutor.forget_map();
                self.atlas = Some(Atlas::restore(&stored).map_err(|why| match why {
                    Unrestored::Damaged => Notice::general(EngineCause::MapDamaged),
                    Unrestored::Newer => Notice::general(EngineCause::MapNewer),
                })?);
                json(self.scanned(0, false)?)
            }
            Study::Store => {
                json(self.atlas()?.store().map_err(|_| Notice::general(EngineCause::MapDamaged))?)
            }
            Study::Branches(of) => json(self.atlas()?.branches(self.spot(&of)?, words)),
            Study::Course => json(self.atlas()?.course(words)),
            Study::Canvas(it) => json(self.atlas()?.canvas(self.spot(&it.of)?, &it, words)),
            Study::About(it) => json(self.atlas()?.about(self.spot(&it)?, words)),
            Study::Find(query) => json(self.atlas()?.find(&query)),
            Study::Source { project, spot } => {
                let (project, spot) = (self.project(&project).await?, self.spot(&spot)?);
                json(files::source(&project, self.atlas.as_mut().ok_or_else(no_map)?, spot).await?)
            }
            Study::Search { project, text, first } => {
                let project = self.project(&project).await?;
                json(files::search(&project, self.atlas()?, &text, self.spot(&first).ok()).await)
            }
            Study::Conversation(project) => json(self.conversation(project.as_ref()).await?),
            Study::EndConversation => {
                self.talk.clear();
                json(())
            }
        }
    }

    pub(crate) fn atlas(&self) -> Result<&Atlas, Notice> {
        self.atlas.as_ref().ok_or_else(no_map)
    }

    pub(crate) fn spot(&self, id: &Id) -> Result<Spot, Notice> {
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
