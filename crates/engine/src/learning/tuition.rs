//! One request to a model for a lesson or an exercise. Its reply is never streamed to the page, since
//! the guard may refuse it.

use async_trait::async_trait;
use learntrace_base::{Notice, Phrase, Time};
use learntrace_model::{Ask, Exchange, News, Outcome, Tier, Usage};
use learntrace_protocol::Tuition;
use learntrace_tutor::{Errand, Textbook};

use crate::{
    Engine, Voices,
    assistant::{Begun, Feature},
    code::no_map,
};

struct Tutoring {
    /// `None` where nothing waits for a model.
    errand: Option<Errand>,
    /// Of every attempt that reported any.
    tokens: Usage,
    time: Time,
}

impl Engine {
    pub(crate) async fn tutor(&mut self, asked: Tuition) -> Result<Begun, Notice> {
        let folder = self.mapped_folder(Some(&asked.project)).await?;
        let spot = asked.lesson.as_ref().map(|it| self.spot(it)).transpose()?;
        let textbook = Textbook::new(self.atlas()?, folder.as_ref().map(|it| it as _));
        let errand = self.tutor.errand(spot, &textbook, self.voices.of(asked.language)).await;
        let errand = errand.inspect_err(|notice| self.note_stale(notice))?;
        let tier = if spot.is_some() { Tier::Main } else { Tier::Light };
        let ask = errand.as_ref().map_or(Ask::Nothing, |it| {
            Ask::Preview(
                Exchange::new(it.feature(), it.prompt.clone(), &asked.settings, tier).into(),
            )
        });
        Ok((Box::new(Tutoring { errand, tokens: Usage::default(), time: asked.time }), ask))
    }
}

#[async_trait(?Send)]
impl Feature for Tutoring {
    /// Its step reaches the page with the next reply about the map's study.
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice> {
        if let (Outcome::Finished(reply), Some(errand)) = (outcome, &self.errand) {
            let textbook = Textbook::new(engine.atlas.as_ref().ok_or_else(no_map)?, None);
            let reply = reply.as_ref().map_err(|it| Phrase::of(it.failure));
            engine.tutor.hear(errand, reply, self.tokens, &textbook, self.time);
        }
        Ok(Ask::Nothing)
    }

    fn note(&mut self, news: &News, _: &Voices) {
        let add = |sum: &mut Option<u64>, more: Option<u64>| {
            *sum = sum.iter().copied().chain(more).reduce(u64::saturating_add)
        };
        for line in news.lines.iter().filter(|it| it.outcome.is_some()) {
            add(&mut self.tokens.input, line.usage.input);
            add(&mut self.tokens.output, line.usage.output);
        }
    }
}
