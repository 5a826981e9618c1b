//! What is said to a model and what it says back, in no one protocol's form.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub system: String,
    /// Earlier questions with their answers, oldest first. They go first when room is short.
    pub history: Vec<(String, String)>,
    /// A long text loses its end to fit, so what matters most comes first in each.
    pub messages: Vec<Message>,
    pub tools: Vec<Tool>,
    /// Asked for, and not to be relied on: some servers ignore it silently.
    pub schema: Option<Value>,
    /// In tokens, for the answer. A small window lowers it, and room to think is added to it.
    pub most_output: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    User(String),
    Model(Reply),
    Result { call: String, text: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub parameters: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub text: String,
    pub calls: Vec<Call>,
    /// It reached the output limit. It then has no calls, since the last may be half written.
    pub is_cut_short: bool,
    pub model: String,
    /// Returned unchanged in a tool loop, and only to the endpoint that `author` names.
    pub(crate) reasoning: Vec<Value>,
    pub(crate) author: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Call {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

/// Tokens, as the server reported them. What it did not report is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub input: Option<u64>,
    pub output: Option<u64>,
}

impl Prompt {
    /// The earlier questions and answers, and then the messages.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        let history = self.history.iter().flat_map(|(asked, said)| [asked.clone(), said.clone()]);
        history.chain(self.messages.iter().map(Message::shown))
    }

    /// The instructions, and then [`Self::texts`].
    pub fn whole_text(&self) -> String {
        Vec::from_iter([self.system.clone()].into_iter().chain(self.texts())).join("\n\n")
    }
}

impl Reply {
    pub fn new(text: &str, calls: Vec<Call>) -> Self {
        Self { text: text.to_owned(), calls, ..Self::default() }
    }
}

impl Message {
    /// Its words, and a reply's calls.
    pub fn shown(&self) -> String {
        match self {
            Self::User(text) | Self::Result { text, .. } => text.clone(),
            Self::Model(reply) => {
                let calls =
                    reply.calls.iter().map(|call| format!("\n{} {}", call.name, call.arguments));
                (reply.text.clone() + &calls.collect::<String>()).trim().to_owned()
            }
        }
    }
}
