//! One request to a model for a lesson or an exercise. Its reply is never streamed to the page, since
//! the guard may refuse it.

use learntrace_evidence::{Notice, Phrase, Time};
use learntrace_model::{Event, Exchange, Failure, Message, Step, Tier, Usage};
use learntrace_protocol::{Next, Progress, Tuition};
use learntrace_tutor::{Errand, Ground};

use crate::{
    Engine,
    assistant::{Work, only},
    code::no_map,
};

pub(crate) struct Tutoring {
    errand: Errand,
    exchange: Exchange,
    /// Of every attempt that reported any.
    tokens: Usage,
    time: Time,
}

impl Engine {
    pub(crate) async fn tutor(&mut self, asked: Tuition) -> Result<Progress, Notice> {
        let folder = self.mapped_folder(Some(&asked.project)).await?;
        let spot = asked.lesson.as_ref().map(|it| self.spot(it)).transpose()?;
        let ground = Ground::new(self.atlas()?, folder.as_ref().map(|it| it as _));
        let errand = self.study.tutor.errand(spot, &ground, self.voices.of(asked.language)).await;
        let Some(errand) = errand.inspect_err(|notice| self.note_stale(notice))? else {
            return Ok(only(Next::Done));
        };
        let tier = if spot.is_some() { Tier::Main } else { Tier::Light };
        let exchange =
            Exchange::new(errand.feature(), errand.prompt.clone(), &asked.settings, tier);
        let preview = exchange.preview();
        let work =
            Box::new(Tutoring { errand, exchange, tokens: Usage::default(), time: asked.time });
        match preview {
            Some(prompt) => {
                self.go_on_tutoring(work, Next::Decide(learntrace_agent::preview(&prompt)))
            }
            None => self.end_tutoring(&work, Err(Failure::ModelWindowTooSmall)),
        }
    }

    pub(crate) fn go_on_tutoring(
        &mut self,
        work: Box<Tutoring>,
        next: Next,
    ) -> Result<Progress, Notice> {
        self.work = (next != Next::Done).then_some(Work::Tuition(work));
        Ok(only(next))
    }

    pub(crate) fn hear_tutoring(
        &mut self,
        mut work: Box<Tutoring>,
        event: Event,
    ) -> Result<Progress, Notice> {
        let step = work.exchange.hear(event);
        let lines = work.exchange.take_lines();
        let add = |sum: Option<u64>, more: Option<u64>| {
            sum.into_iter().chain(more).reduce(u64::saturating_add)
        };
        for Usage { input, output } in
            lines.iter().filter(|it| it.outcome.is_some()).map(|it| it.usage)
        {
            work.tokens = Usage {
                input: add(work.tokens.input, input),
                output: add(work.tokens.output, output),
            };
        }
        let sent =
            work.exchange.sent().filter(|_| matches!(step, Step::Send(_))).map(|(line, prompt)| {
                let texts = [prompt.system.clone()]
                    .into_iter()
                    .chain(prompt.messages.iter().map(Message::shown));
                (line.id.clone(), Vec::from_iter(texts).join("\n\n"))
            });
        let progress = match step {
            Step::Wait { millis } => self.go_on_tutoring(work, Next::Wait { millis }),
            Step::Send(dispatch) => self.go_on_tutoring(work, Next::Send(dispatch)),
            Step::Listen => self.go_on_tutoring(work, Next::Listen),
            Step::Done(Err(failed)) if failed.failure == Failure::ModelStopped => {
                Ok(only(Next::Done))
            }
            Step::Done(reply) => self.end_tutoring(&work, reply.as_ref().map_err(|it| it.failure)),
        };
        Ok(Progress { lines, sent, ..progress? })
    }

    /// Its step reaches the page with the next reply about the map's study.
    fn end_tutoring(
        &mut self,
        work: &Tutoring,
        reply: Result<&learntrace_model::Reply, Failure>,
    ) -> Result<Progress, Notice> {
        let ground = Ground::new(self.atlas.as_ref().ok_or_else(no_map)?, None);
        self.study.tutor.hear(
            &work.errand,
            reply.map_err(Phrase::of),
            work.tokens,
            &ground,
            work.time,
        );
        Ok(only(Next::Done))
    }
}
