//! A prompt as the student reads it: in the preview, and afterwards in the ledger.

use learntrace_base::Phrase;
use learntrace_model::{Message, Prompt, ledger::Line};
use learntrace_protocol::Card;

use crate::Evidence;

pub fn preview(prompt: &Prompt) -> Card {
    Card::Preview {
        instructions: instructions(prompt),
        text: Vec::from_iter(prompt.texts()).join("\n\n"),
        tokens: prompt.size(),
        has_tools: !prompt.tools.is_empty(),
    }
}

fn instructions(prompt: &Prompt) -> String {
    let tools = prompt.tools.iter().map(|tool| format!("\n{}: {}", tool.name, tool.description));
    format!("{}\n{}", prompt.system, tools.collect::<String>()).trim_end().to_owned()
}

/// Keeps each request's entry to what is new in it, and a session's text to a reference.
#[derive(Default)]
pub(super) struct Transcript {
    /// Where the last request went, and how many messages it had.
    last: Option<(String, usize)>,
    /// The headings of the sessions' pages that were read.
    references: Vec<String>,
}

impl Transcript {
    pub fn close(&mut self, reference: String) {
        self.references.push(reference);
    }

    pub fn news(&mut self, line: &Line, prompt: &Prompt, evidence: &Evidence) -> String {
        let place = format!("{} {}", line.host, line.model);
        let last = self.last.replace((place.clone(), prompt.messages.len()));
        let known = last.filter(|(last, _)| *last == place).map(|(_, count)| count);
        let mut parts = match known {
            Some(_) => vec![evidence.label("sent-again")],
            None => {
                let history = prompt.texts().take(2 * prompt.history.len());
                [instructions(prompt)].into_iter().chain(history).collect()
            }
        };
        let mut is_private = false;
        for (index, message) in prompt.messages.iter().enumerate() {
            let text = message.shown();
            let is_result = matches!(message, Message::Result { .. });
            let reference = self.references.iter().find(|it| is_result && text.contains(*it));
            is_private |= reference.is_some();
            parts.extend((index >= known.unwrap_or(0)).then(|| match reference {
                Some(it) => evidence.say(&Phrase::new("sent-reference").with("what", &**it)),
                None if is_private => evidence.label("sent-unkept"),
                None => evidence.masked(&text),
            }));
        }
        parts.dedup();
        parts.join("\n\n")
    }
}
