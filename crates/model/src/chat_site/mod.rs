//! A model that is reached by hand: the student copies each request to a chat site, and pastes the
//! reply back. Nothing here gives the shell anything to send.

mod echo;
mod paste;
mod rendered;

use learntrace_base::{Phrase, RequestId};

pub use self::paste::{Mispaste, read_paste};
use crate::{
    Endpoint, Event, Failure, Message, Prompt, Reply, Step,
    ledger::{ANSWERED, Line},
};

/// A text for the student to copy. It is answered with [`Event::Pasted`] or [`Event::GivenUp`].
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub request: RequestId,
    pub site: String,
    pub text: String,
    /// It belongs in the chat that gave the last reply. Any other is whole in itself.
    pub is_repair: bool,
    /// Why it is shown again.
    pub mispaste: Option<Mispaste>,
}

/// Takes the place of a flight, for each request of one exchange.
#[derive(Default)]
pub(crate) struct Courier {
    open: Option<(Line, Slip)>,
    /// Every text that was shown for copying, since any of them may come back with a reply.
    copied: Vec<String>,
}

impl Courier {
    /// Adds to `changed` each ledger line that it opens or ends.
    pub fn hear(
        &mut self,
        event: Event,
        (feature, prompt): (&str, &Prompt),
        site: &Endpoint,
        changed: &mut Vec<Line>,
    ) -> Step {
        let Some((mut line, slip)) = self.open.take() else {
            return match event {
                Event::Ready { stamp, .. } => {
                    self.offer(Line::new(feature, site, stamp), prompt, site, changed)
                }
                Event::Stopped => Step::Done(Err(Failure::ModelStopped.into())),
                _ => Step::Wait { millis: 0 },
            };
        };
        let outcome = match event {
            Event::Pasted(pasted) => match self.reply_in(&pasted, prompt) {
                Ok(text) => Ok(Reply { text, model: slip.site, ..Reply::default() }),
                Err(mispaste) => return self.show(line, Slip { mispaste: Some(mispaste), ..slip }),
            },
            Event::GivenUp => Err(Failure::ModelGivenUp),
            _ => Err(Failure::ModelStopped),
        };
        line.outcome =
            Some(outcome.as_ref().map_or_else(|it| Phrase::of(*it).code, |_| ANSWERED.into()));
        changed.push(line);
        Step::Done(outcome.map_err(Into::into))
    }

    /// The line opens now, since the page cannot tell when a text that it shows is copied.
    fn offer(
        &mut self,
        line: Line,
        prompt: &Prompt,
        site: &Endpoint,
        changed: &mut Vec<Line>,
    ) -> Step {
        let Some(text) = text_to_copy(prompt, site.window) else {
            return Step::Done(Err(Failure::ModelWindowTooSmall.into()));
        };
        self.copied.push(text.clone());
        changed.push(line.clone());
        let (request, is_repair) = (line.id.clone(), last_reply(prompt).is_some());
        self.show(line, Slip { request, site: site.model.clone(), text, is_repair, mispaste: None })
    }

    fn show(&mut self, line: Line, slip: Slip) -> Step {
        Step::Copy(self.open.insert((line, slip)).1.clone())
    }

    fn reply_in(&self, pasted: &str, prompt: &Prompt) -> Result<String, Mispaste> {
        let text = read_paste(pasted, &self.copied, prompt.schema.as_ref())?;
        let is_old = last_reply(prompt).is_some_and(|at| prompt.messages[at].shown() == text);
        if is_old { Err(Mispaste::PasteSameReply) } else { Ok(text) }
    }
}

fn last_reply(prompt: &Prompt) -> Option<usize> {
    prompt.messages.iter().rposition(|it| matches!(it, Message::Model(_)))
}

/// All that the chat does not hold yet. `None` if that does not fit the window.
fn text_to_copy(prompt: &Prompt, window: u32) -> Option<String> {
    let news = match last_reply(prompt) {
        Some(at) => Prompt { messages: prompt.messages[at + 1..].to_vec(), ..Prompt::default() },
        None => Prompt { tools: Vec::new(), ..prompt.clone() },
    };
    Some(news.fitted(window)?.whole_text().trim().to_owned())
}
