//! Well-known servers. They name no model: those change too often, so the server is asked.

use learntrace_base::one_line;

use crate::{Endpoint, Protocol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    address: &'static str,
    protocol: Protocol,
    window: u32,
}

/// A local server's window is small unless it was started otherwise, and Ollama cuts silently.
const LOCAL: u32 = 4096;
pub(crate) const HOSTED: u32 = 64_000;
/// A chat site limits the length of one message, whatever its model could take.
const CHAT_SITE: u32 = 24_000;

const fn preset(
    name: &'static str,
    address: &'static str,
    protocol: Protocol,
    window: u32,
) -> Preset {
    Preset { name, address, protocol, window }
}

pub const PRESETS: [Preset; 6] = [
    preset("Ollama", "http://localhost:11434/v1", Protocol::Chat, LOCAL),
    preset("LM Studio", "http://localhost:1234/v1", Protocol::Chat, LOCAL),
    preset("llama.cpp", "http://localhost:8080/v1", Protocol::Chat, LOCAL),
    preset("DeepSeek", "https://api.deepseek.com/v1", Protocol::Chat, HOSTED),
    preset("OpenAI", "https://api.openai.com/v1", Protocol::Responses, HOSTED),
    preset("Anthropic", "https://api.anthropic.com/v1", Protocol::Messages, HOSTED),
];

impl Preset {
    pub const CUSTOM: Self = preset("", "", Protocol::Chat, 8192);

    pub fn at(address: &str) -> Self {
        PRESETS.into_iter().find(|it| it.address == address).unwrap_or(Self::CUSTOM)
    }

    pub fn endpoint(self) -> Endpoint {
        Endpoint {
            address: self.address.to_owned(),
            protocol: self.protocol,
            model: String::new(),
            effort: String::new(),
            window: self.window,
            has_tools: true,
            counts_completion: self.protocol == Protocol::Responses,
            has_key: false,
            prices: None,
            forwarded: Default::default(),
            is_chat_site: false,
        }
    }
}

impl Endpoint {
    pub fn chat_site(name: &str) -> Self {
        let (model, window) = (one_line(name), CHAT_SITE);
        Self { model, window, has_tools: false, is_chat_site: true, ..Preset::CUSTOM.endpoint() }
    }
}
