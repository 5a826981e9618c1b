//! One request, from its status to its outcome.

use crate::{
    Address, Endpoint, Event, Failed, Failure, Prompt, Reply, ledger::Line, provider::Provider,
    wire::Stream,
};

const REPLY_BYTES: usize = 16 << 20;
const ERROR_BYTES: usize = 64 << 10;

pub(crate) struct Flight {
    pub line: Line,
    /// Its output limit is the request's, with any room to think.
    pub sent: Prompt,
    pub status: Option<u16>,
    /// In milliseconds. A page sees the header only where the server exposes it.
    pub retry_after: Option<u32>,
    pub stream: Stream,
    received: usize,
    error: Vec<u8>,
}

impl Flight {
    pub fn new(line: Line, sent: Prompt, endpoint: &Endpoint) -> Self {
        let (stream, error) = (Stream::new(endpoint), Vec::new());
        Self { line, sent, status: None, retry_after: None, stream, received: 0, error }
    }

    /// The outcome, once there is one.
    pub fn hear(&mut self, event: Event, endpoint: &Endpoint) -> Option<Result<Reply, Failed>> {
        let error = self.status.filter(|status| !(200..300).contains(status));
        let ended = match event {
            Event::Ready { .. } | Event::Pasted(_) | Event::GivenUp => return None,
            Event::Status { code, retry_after } => {
                let seconds = retry_after.and_then(|text| text.trim().parse::<u32>().ok());
                (self.status, self.retry_after) =
                    (Some(code), seconds.map(|it| it.saturating_mul(1000)));
                return None;
            }
            Event::Chunk(bytes) if error.is_some() => {
                self.error.extend(bytes);
                (self.error.len() > ERROR_BYTES).then_some(Ok(()))?
            }
            Event::Chunk(bytes) => {
                self.received += bytes.len();
                match self.stream.feed(&bytes) {
                    Ok(()) if self.received > REPLY_BYTES => Err(Failure::ModelMalformed.into()),
                    Ok(()) if !self.stream.is_closed => return None,
                    fed => fed,
                }
            }
            Event::End => {
                // A last event may lack its blank line, or its second half.
                _ = self.stream.feed(b"\n\n");
                Ok(())
            }
            Event::Broken if error.is_some() => Ok(()),
            Event::Broken => Err(Failure::ModelCutOff.into()),
            Event::Unreached(situation) => {
                let address = Address::parse(&endpoint.address);
                Err(address.map_or(Failure::ModelUnreachable, |it| situation.explain(&it)).into())
            }
            Event::TimedOut => Err(Failure::ModelTimedOut.into()),
            Event::Stopped => Err(Failure::ModelStopped.into()),
        };
        Some(ended.and_then(|()| match error {
            Some(_) => {
                let body = serde_json::from_slice(&self.error).unwrap_or_default();
                Err(Failed::of(error, &body, Provider::of(endpoint)))
            }
            None => Ok(self.stream.reply(endpoint, &self.sent)?),
        }))
    }
}
