//! What the page does for an exchange, and what a server's bytes look like to it.

use learntrace_model::{
    Event, Exchange, Failure, Reply, Slot, Step,
    ledger::{Line, Spent, Stamp},
};
use serde_json::{Value, json};

pub fn stream(events: &[Value]) -> String {
    events.iter().map(|event| format!("data: {event}\n\n")).collect()
}

pub fn served(code: u16, body: &str, chunk: usize) -> Vec<Event> {
    let chunks = body.as_bytes().chunks(chunk).map(|bytes| Event::Chunk(bytes.to_vec()));
    [Event::Status { code, retry_after: None }]
        .into_iter()
        .chain(chunks)
        .chain([Event::End])
        .collect()
}

pub fn refused(code: u16, message: &str) -> Vec<Event> {
    served(code, &json!({"error": {"message": message}}).to_string(), 7)
}

#[derive(Default)]
pub struct Shell {
    pub ledger: Vec<Line>,
    pub sent: Vec<(Slot, Value)>,
    pub waits: Vec<u32>,
}

impl Shell {
    /// The last of `script` answers every further request.
    pub fn run(
        &mut self,
        exchange: &mut Exchange,
        script: &[Vec<Event>],
    ) -> Result<Reply, Failure> {
        let mut answers = script.iter().chain(script.last().into_iter().cycle());
        self.carry(exchange, |_| answers.next().unwrap().clone())
    }

    /// `server` is given each request's body.
    pub fn carry(
        &mut self,
        exchange: &mut Exchange,
        mut server: impl FnMut(&Value) -> Vec<Event>,
    ) -> Result<Reply, Failure> {
        let (mut step, mut coming) = (Step::Wait { millis: 0 }, Vec::new().into_iter());
        loop {
            let event = match step {
                Step::Done(outcome) => return outcome.map_err(|failed| failed.failure),
                Step::Copy(_) => unreachable!("a server is never asked by hand"),
                Step::Listen => coming.next().expect("an outcome by the end of the reply"),
                Step::Wait { millis } => {
                    self.waits.push(millis);
                    let time = "2026-03-01T10:00:00Z".parse().expect("a time");
                    let stamp =
                        Stamp { time, day: "2026-03-01".into(), nonce: self.sent.len() as u32 };
                    Event::Ready { stamp, spent: Spent::of(&self.ledger) }
                }
                Step::Send(it) => {
                    self.sent.push((it.slot, serde_json::from_str(&it.body).expect("JSON")));
                    assert_eq!(self.ledger.len(), self.sent.len(), "it is listed before it leaves");
                    coming = server(&self.sent.last().unwrap().1).into_iter();
                    coming.next().expect("a reply")
                }
            };
            step = exchange.hear(event);
            for line in exchange.take_lines() {
                self.ledger.retain(|known| known.id != line.id);
                self.ledger.push(line);
            }
        }
    }
}
