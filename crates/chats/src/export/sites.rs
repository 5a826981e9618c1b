//! One conversation as ChatGPT, Claude or DeepSeek exports it.
//!
//! Only kinds of content that are known to be spoken are read, so a new kind of reasoning or tool
//! call stays out by default.

use std::collections::HashMap;

use learntrace_base::{Time, Zone, one_line, shorten};
use learntrace_sessions::Json;

use crate::{Chat, Speaker, is_any};

const TITLE_CHARACTERS: usize = 120;

/// A JSON object that is scanned once for all its members.
pub struct Object<'a>(Vec<(Json<'a>, Json<'a>)>);

impl<'a> Object<'a> {
    pub fn of(json: Json<'a>) -> Self {
        Self(json.members())
    }

    pub fn get(&self, key: &str) -> Json<'a> {
        self.0.iter().find(|(name, _)| name.word() == key).map(|it| it.1).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
enum Site {
    ChatGpt,
    Claude,
    DeepSeek,
}

pub struct Conversation<'a> {
    site: Site,
    record: &'a Object<'a>,
}

struct Node<'a> {
    id: &'a str,
    parent: &'a str,
    message: Json<'a>,
    time: Option<Time>,
}

impl<'a> Conversation<'a> {
    pub fn of(record: &'a Object<'a>) -> Option<Self> {
        let mapping = record.get("mapping").raw();
        let site = match () {
            () if record.get("chat_messages").exists() => Site::Claude,
            () if !mapping.starts_with('{') => return None,
            () if record.get("inserted_at").exists() => Site::DeepSeek,
            () if mapping.contains("\"author\"") => Site::ChatGpt,
            () if mapping.contains("\"fragments\"") => Site::DeepSeek,
            () if record.get("create_time").exists() => Site::ChatGpt,
            () => return None,
        };
        Some(Self { site, record })
    }

    pub fn tool(&self) -> &'static str {
        match self.site {
            Site::ChatGpt => "ChatGPT",
            Site::Claude => "Claude",
            Site::DeepSeek => "DeepSeek",
        }
    }

    pub fn title(&self) -> Option<String> {
        title(&self.record.get("title").or(self.record.get("name")).text(), TITLE_CHARACTERS)
    }

    pub fn date(&self) -> Option<Time> {
        began(self.record)
    }

    pub fn chat(&self) -> Chat {
        let (tool, title, date) = (Some(self.tool()), self.title(), self.date());
        let mut chat = Chat { tool, title, date, ..Chat::default() };
        for message in self.branch() {
            let say = match self.site {
                Site::ChatGpt => chatgpt,
                Site::Claude => claude,
                Site::DeepSeek => deepseek,
            };
            say(&Object::of(message), &mut |speaker, text| {
                chat.say(Some(speaker), &text.replace("\r\n", "\n"));
            });
        }
        chat
    }

    /// The messages last on screen. An edit or a retry starts a branch, and where the export does
    /// not say which one was open, it is taken to be the newest.
    fn branch(&self) -> Vec<Json<'a>> {
        let nodes = self.nodes();
        if nodes.iter().all(|node| node.parent.is_empty()) {
            return nodes.iter().map(|node| node.message).collect();
        }
        let mut unseen = HashMap::new();
        for (at, node) in nodes.iter().enumerate() {
            unseen.insert(node.id, at);
        }
        let mut is_leaf = vec![true; nodes.len()];
        for parent in nodes.iter().filter_map(|node| unseen.get(node.parent)) {
            is_leaf[*parent] = false;
        }
        let named =
            self.record.get("current_node").or(self.record.get("current_leaf_message_uuid"));
        // DeepSeek's ids count up, but need not be written in that order.
        let age = |&at: &usize| (is_leaf[at], nodes[at].time, nodes[at].id.parse::<u32>().ok());
        let mut next =
            unseen.get(named.word()).copied().or_else(|| (0..nodes.len()).max_by_key(age));
        let mut branch = Vec::new();
        while let Some(node) = next.map(|at| &nodes[at]) {
            branch.push(node.message);
            unseen.remove(node.id);
            next = unseen.remove(node.parent);
        }
        branch.reverse();
        branch
    }

    fn nodes(&self) -> Vec<Node<'a>> {
        let mut nodes = Vec::new();
        for message in self.record.get("chat_messages").items() {
            let fields = Object::of(message);
            let (id, parent) =
                (fields.get("uuid").word(), fields.get("parent_message_uuid").word());
            nodes.push(Node { id, parent, message, time: began(&fields) });
        }
        for (id, node) in self.record.get("mapping").members() {
            let node = Object::of(node);
            let (parent, message) = (node.get("parent").word(), node.get("message"));
            nodes.push(Node { id: id.word(), parent, message, time: began(&Object::of(message)) });
        }
        nodes
    }
}

/// On one line, and never cut inside a word, where half a key would escape redaction.
pub fn title(text: &str, most: usize) -> Option<String> {
    let line = one_line(&text[..text.floor_char_boundary(8 * most)]);
    let short = shorten(&line, most);
    let whole_words =
        short.trim_end_matches('…').trim_end_matches(|it: char| it.is_ascii_graphic());
    let title = if short == line { line } else { format!("{}…", whole_words.trim_end()) };
    Some(title).filter(|title| !title.is_empty())
}

fn began(fields: &Object) -> Option<Time> {
    let time = fields.get("create_time").or(fields.get("created_at")).or(fields.get("inserted_at"));
    let seconds = time.raw().split('.').next().and_then(|whole| whole.parse::<i64>().ok());
    match seconds {
        Some(seconds) => Time::from_millis(seconds.checked_mul(1000)?),
        None => time.time(Zone::default()),
    }
}

type Say<'a> = &'a mut dyn FnMut(Speaker, &str);

fn speaker(role: Json) -> Option<Speaker> {
    match role.word() {
        "user" | "human" => Some(Speaker::Student),
        "assistant" => Some(Speaker::Assistant),
        _ => None,
    }
}

fn chatgpt(message: &Object, say: Say) {
    const HIDDEN: [&str; 3] = [
        "is_visually_hidden_from_conversation",
        "is_user_system_message",
        "is_thinking_preamble_message",
    ];
    let Some(speaker) = speaker(message.get("author").get("role")) else { return };
    let (content, metadata) =
        (Object::of(message.get("content")), Object::of(message.get("metadata")));
    if HIDDEN.iter().any(|flag| metadata.get(flag).is_true())
        || !is_any(message.get("recipient").word(), "|all")
        || !is_any(message.get("channel").word(), "|final")
    {
        return;
    }
    match content.get("content_type").word() {
        "" | "text" | "multimodal_text" => {
            let parts = content.get("parts").items();
            let texts: Vec<_> = parts.iter().map(|it| it.get("text").or(*it).text()).collect();
            say(speaker, &without_citations(&texts.join("\n")));
        }
        // Without a recipient, nothing says that it was not sent to a tool.
        "code" if message.get("recipient").exists() => {
            say(speaker, &fenced(content.get("language").word(), &content.get("text").text()));
        }
        _ => {}
    }
}

/// ChatGPT wraps its references to search results in characters for private use.
fn without_citations(text: &str) -> String {
    let mut pieces = text.split('\u{E200}');
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('\u{E201}').map_or(piece, |(_, after)| after));
    first.into_iter().chain(rest).collect()
}

fn claude(message: &Object, say: Say) {
    let Some(speaker) = speaker(message.get("sender")) else { return };
    let blocks = message.get("content").items();
    // Beside blocks, `text` is all of them joined, reasoning included.
    if blocks.is_empty() {
        return say(speaker, &message.get("text").text());
    }
    let mut texts = Vec::new();
    for block in blocks.into_iter().map(Object::of) {
        if block.get("type").word() == "text" {
            texts.push(block.get("text").text().into_owned());
        }
    }
    say(speaker, &texts.join("\n\n"));
}

fn deepseek(message: &Object, say: Say) {
    for fragment in message.get("fragments").items().into_iter().map(Object::of) {
        match fragment.get("type").word() {
            "REQUEST" => say(Speaker::Student, &fragment.get("content").text()),
            "RESPONSE" => say(Speaker::Assistant, &fragment.get("content").text()),
            _ => {}
        }
    }
}

pub fn fenced(language: &str, code: &str) -> String {
    let longest = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", code.trim_matches('\n'))
}
