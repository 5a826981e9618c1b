//! A model's work on a rehearsal. Its reply is never streamed to the page, since it may hold a rubric.

use async_trait::async_trait;
use learntrace_base::Notice;
use learntrace_defence::{Folder, Sitting, Voice};
use learntrace_model::{Ask, Driver, Event, News, Outcome};
use learntrace_protocol::{Assist, Examination, Progress, ProjectRef};
use learntrace_words::Language;

use crate::{
    Engine, Voices,
    assistant::{Begun, Feature},
};

struct Examining {
    sitting: Sitting,
    project: ProjectRef,
    language: Language,
}

impl Engine {
    pub(crate) async fn rehearse(&mut self, asked: Examination) -> Result<Begun, Notice> {
        let Examination { rehearsal, project, settings, language } = asked;
        let sitting = Sitting::new(self.rehearsal(&rehearsal)?, settings);
        let mut work = Examining { sitting, project, language };
        let ask = work.on_fresh_code(self, Sitting::go_on).await?;
        Ok((Box::new(work), ask))
    }
}

impl Examining {
    async fn on_fresh_code<T>(
        &mut self,
        engine: &mut Engine,
        step: impl FnOnce(&mut Sitting, &Folder, &Voice) -> T,
    ) -> Result<T, Notice> {
        let folder = engine.folder(&self.project, &self.sitting.rehearsal).await?;
        let evidence = engine.desk()?.evidence(engine.voices.of(self.language));
        let mask = &|text: &str| evidence.masked(text);
        let voice = Voice { words: evidence.words, voices: engine.voices.both(), mask };
        Ok(step(&mut self.sitting, &folder, &voice))
    }
}

#[async_trait(?Send)]
impl Feature for Examining {
    /// A refusal or a stop leaves the step waiting, for the student to ask again or go on without.
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice> {
        let Outcome::Finished(reply) = outcome else { return Ok(Ask::Nothing) };
        self.on_fresh_code(engine, |it, folder, voice| it.take(reply, folder, voice)).await
    }

    async fn intercept(
        &mut self,
        heard: &Assist,
        engine: &mut Engine,
    ) -> Result<Option<Ask>, Notice> {
        let Assist::Hear(Event::Ready { .. }) = heard else { return Ok(None) };
        self.on_fresh_code(engine, Sitting::withhold).await
    }

    fn note(&mut self, news: &News, _: &Voices) {
        news.lines.iter().for_each(|line| self.sitting.note(line));
    }

    async fn report(
        &mut self,
        progress: &mut Progress,
        _: &Driver,
        _: &mut Engine,
    ) -> Result<(), Notice> {
        progress.changes = self.sitting.rehearsal.take_changes();
        Ok(())
    }
}
