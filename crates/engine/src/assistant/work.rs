//! The work with a model that is under way: the one loop between the page, the driver and a feature.

use async_trait::async_trait;
use learntrace_base::Notice;
use learntrace_model::{Ask, Driver, News, Outcome, Prompt, Slip, Wanted, ledger::Line};
use learntrace_protocol::{Assist, Card, Next, Progress};

use crate::{Engine, EngineCause, Voices};

/// A use of a model. It begins with an [`Ask`], and answers each outcome with another.
#[async_trait(?Send)]
pub(crate) trait Feature {
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice>;

    /// Answers the page's message itself, so that the driver does not hear it.
    async fn intercept(&mut self, _: &Assist, _: &mut Engine) -> Result<Option<Ask>, Notice> {
        Ok(None)
    }

    fn note(&mut self, _: &News, _: &Voices) {}

    /// Whether a reply may be shown as it arrives, before anything has checked it.
    fn is_streamed(&self) -> bool {
        false
    }

    /// What is stored of a request that leaves.
    fn sent(&mut self, _: &Line, prompt: &Prompt, _: &Engine) -> Result<Option<String>, Notice> {
        Ok(Some(prompt.whole_text()))
    }

    /// Adds what is its own to any progress but that of a reply that is still arriving.
    async fn report(&mut self, _: &mut Progress, _: &Driver, _: &mut Engine) -> Result<(), Notice> {
        Ok(())
    }
}

pub(crate) type Begun = (Box<dyn Feature>, Ask);
pub(crate) type Work = (Box<dyn Feature>, Driver);

impl Engine {
    pub(crate) async fn assist(&mut self, assist: Assist) -> Result<Progress, Notice> {
        let ((mut feature, mut driver), mut wanted) = self.advance(assist).await?;
        let news = driver.take_news();
        news.lines.iter().for_each(|line| self.learnt.note(line));
        feature.note(&news, &self.voices);
        let mut sent = None;
        let next = loop {
            break match wanted {
                Wanted::Ended(outcome) => {
                    wanted = driver.ask(feature.take(outcome, self).await?);
                    continue;
                }
                Wanted::Preview(prompt) => Next::Decide(learntrace_agent::preview(&prompt)),
                Wanted::Wait { millis } => Next::Wait { millis },
                Wanted::Send(dispatch) => {
                    if let Some((line, prompt)) = driver.sent() {
                        sent = Some(line.id.clone()).zip(feature.sent(line, prompt, self)?);
                    }
                    Next::Send(dispatch)
                }
                Wanted::Copy(Slip { request, site, text, is_repair, mispaste }) => {
                    sent = mispaste.is_none().then(|| (request, text.clone()));
                    let mispaste = mispaste.map(|it| self.voices.view(&Notice::general(it)));
                    Next::Decide(Card::Copy { site, text, is_repair, mispaste })
                }
                Wanted::Listen => Next::Listen,
                Wanted::Done => Next::Done,
            };
        };
        let text = if feature.is_streamed() { driver.text_so_far() } else { "" }.to_owned();
        let (round, changes, export) = Default::default();
        let mut progress = Progress { lines: news.lines, sent, round, text, changes, export, next };
        if progress.next != Next::Listen {
            feature.report(&mut progress, &driver, self).await?;
        }
        // Finished work is dropped, and with it any session's text.
        self.work = (progress.next != Next::Done).then_some((feature, driver));
        Ok(progress)
    }

    /// New work takes the place of any that is under way.
    async fn advance(&mut self, mut assist: Assist) -> Result<(Work, Wanted), Notice> {
        let (work, lost) = (self.work.take(), || Notice::general(EngineCause::TaskLost));
        if let Some(settings) = assist.settings_mut() {
            settings.learnt = self.learnt.clone();
        }
        let (feature, ask) = match assist {
            Assist::Begin(assignment) => self.assign(*assignment)?,
            Assist::Consult(consultation) => self.consult(*consultation).await?,
            Assist::Rehearse(examination) => self.rehearse(*examination).await?,
            Assist::Tutor(tuition) => self.tutor(*tuition).await?,
            Assist::Test { settings, slot } => {
                super::connection::test(&settings, slot).ok_or_else(lost)?
            }
            Assist::Decide(_) | Assist::Hear(_) => {
                let (mut feature, mut driver) = work.ok_or_else(lost)?;
                let wanted = match (feature.intercept(&assist, self).await?, assist) {
                    (Some(ask), _) => driver.ask(ask),
                    (None, Assist::Hear(event)) => driver.hear(event),
                    (None, decision) => driver.decide(matches!(decision, Assist::Decide(true))),
                };
                return Ok(((feature, driver), wanted));
            }
        };
        let mut driver = Driver::default();
        let wanted = driver.ask(ask);
        Ok(((feature, driver), wanted))
    }
}
