//! The services whose makers document ways of their own, known by their hosts.

use crate::Endpoint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provider {
    Anthropic,
    DeepSeek,
    OllamaCloud,
    OpenAi,
    Qwen,
    Other,
}

const DOMAINS: [(&str, Provider); 5] = [
    ("anthropic.com", Provider::Anthropic),
    ("deepseek.com", Provider::DeepSeek),
    ("ollama.com", Provider::OllamaCloud),
    ("openai.com", Provider::OpenAi),
    ("aliyuncs.com", Provider::Qwen),
];

impl Provider {
    pub fn of(endpoint: &Endpoint) -> Self {
        let host = format!(".{}", endpoint.host());
        let known = DOMAINS.iter().find(|(domain, _)| host.ends_with(&format!(".{domain}")));
        known.map_or(Self::Other, |(_, provider)| *provider)
    }
}
