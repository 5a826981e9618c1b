//! A model's work on the map: the engine cuts its quotes, and keeps what it may keep.

use async_trait::async_trait;
use learntrace_agent::guide::{Errand, Talk, lines_wanted};
use learntrace_base::Notice;
use learntrace_model::{Ask, Driver, News, Outcome};
use learntrace_protocol::{Consultation, Next, Progress, ProjectRef, RoundView};

use super::{Begun, Feature};
use crate::{
    Engine, Voices,
    code::{no_map, quotes, rechecked},
    project::Project,
};

struct Guide {
    errand: Errand,
    project: ProjectRef,
}

#[async_trait(?Send)]
impl Feature for Guide {
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice> {
        self.errand.take(outcome, engine.atlas.as_mut().ok_or_else(no_map)?, &engine.voices.both());
        Ok(Ask::Nothing)
    }

    fn note(&mut self, news: &News, voices: &Voices) {
        if let Some((_, successor)) = &news.take_over {
            self.errand.talk.note(successor, &voices.both());
        }
    }

    fn is_streamed(&self) -> bool {
        self.errand.is_streamed()
    }

    async fn report(
        &mut self,
        progress: &mut Progress,
        _: &Driver,
        engine: &mut Engine,
    ) -> Result<(), Notice> {
        let (talk, opened) = (&self.errand.talk, engine.project(&self.project).await?);
        progress.round = Some((engine.talk_view(talk, Some(&opened)).await?, None));
        if progress.next == Next::Done {
            engine.talk.push(talk.clone());
        }
        Ok(())
    }
}

impl Engine {
    pub(super) async fn consult(&mut self, asked: Consultation) -> Result<Begun, Notice> {
        let project = self.mapped_project(&asked.project).await?;
        let (atlas, words) = (self.atlas()?, self.voices.of(asked.language));
        let spot = self.spot(&asked.spot)?;
        let shown = quotes(&project, atlas, &lines_wanted(&asked, spot, atlas, words)).await;
        let (errand, ask) =
            Errand::begin(&asked, spot, shown, atlas, &self.talk, &self.voices.both());
        Ok((Box::new(Guide { errand, project: asked.project }), ask))
    }

    pub(crate) async fn conversation(
        &mut self,
        project: Option<&ProjectRef>,
    ) -> Result<Vec<RoundView>, Notice> {
        let project = match project {
            Some(project) => Some(self.project(project).await?),
            None => None,
        };
        let mut rounds = Vec::new();
        for talk in &self.talk {
            rounds.push(self.talk_view(talk, project.as_deref()).await?);
        }
        Ok(rounds)
    }

    async fn talk_view(&self, talk: &Talk, project: Option<&Project>) -> Result<RoundView, Notice> {
        let mut quoted = Vec::new();
        for quote in talk.cited() {
            quoted.push(rechecked(project, self.atlas()?, quote).await);
        }
        Ok(talk.view(quoted))
    }
}
