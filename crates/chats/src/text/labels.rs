//! Lines that say who speaks next.

use super::lines::Line;
use crate::{Speaker, is_any, phrases};

const STUDENTS: &str =
    "me|i|you|user|human|student|prompt|我|你|您|用户|用戶|学生|學生|本人|我问|我的问题|我的提问";
const ASSISTANTS: &str = "ai|assistant|ai assistant|bot|gpt|response|助手|ai助手|ai 助手|ai回答|\
    ai 回答|ai回复|ai 回复|ai答|机器人";
const QUESTIONS: &str = "q|question|问|問|提问|问题|追问";
const ANSWERS: &str = "a|answer|答|回答|回复|答案";
const TOOLS: &str = "ChatGPT|Claude|DeepSeek|Gemini|Doubao|Kimi|Copilot|Cursor|Qwen|Grok";

/// From the least sure to the surest. A surer style overrules the others in one text, so that
/// `Q:` and `A:` inside an answer stay in that answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// A name alone on its line.
    Bare,
    /// `Q:`, or a name in lower case, which may be a key in YAML.
    Letter,
    Name,
    /// `You said:`, which sites write for screen readers.
    Site,
    Cursor,
    Windsurf,
    SpecStory,
}

pub struct Label<'a> {
    pub speaker: Speaker,
    pub style: Style,
    pub tool: Option<&'static str>,
    /// What follows on the same line.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.trim_end();
        Self::of_editor(line).or_else(|| Self::of_name(line))
    }

    fn of_editor(line: &str) -> Option<Self> {
        let story = line.strip_prefix("_**").and_then(|it| it.strip_suffix("**_"));
        let (speaker, style) = match (story.and_then(|it| it.split([' ', ':']).next()), line) {
            (Some("User"), _) => (Speaker::Student, Style::SpecStory),
            (Some("Agent" | "Assistant"), _) => (Speaker::Assistant, Style::SpecStory),
            (_, "### User Input") => (Speaker::Student, Style::Windsurf),
            (_, "### Planner Response") => (Speaker::Assistant, Style::Windsurf),
            (_, "**User**") => (Speaker::Student, Style::Cursor),
            (_, "**Cursor**") => (Speaker::Assistant, Style::Cursor),
            _ => return None,
        };
        Some(Self { speaker, style, tool: None, rest: "" })
    }

    fn of_name(line: &'a str) -> Option<Self> {
        let plain = line.trim_start_matches('#');
        let plain = if plain.len() < line.len() { plain.trim_start() } else { plain };
        let is_bold = plain.starts_with("**");
        let plain = plain.trim_start_matches(['*', '【', '[']);
        let parts = plain.split_once([':', '：', '】']);
        let (name, rest) = parts.unwrap_or((plain, ""));
        let is_list_item = line.starts_with('*') && !is_bold;
        if name.len() > 32 || name.starts_with([' ', '\t']) || is_list_item || rest.starts_with(':')
        {
            return None;
        }
        let rest = rest.strip_prefix("**").filter(|_| is_bold).unwrap_or(rest);
        let rest = rest.strip_prefix('：').unwrap_or(rest).trim_start();
        let written = name.trim_end_matches(['*', ']', ' ']);
        let lower = written.to_ascii_lowercase();
        let said = phrases(" said| responded|说|說|說了").find_map(|verb| lower.strip_suffix(verb));
        let name = said.unwrap_or(&lower).trim_end();
        let tool = tool_named(name);
        let unnumbered = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        let (speaker, is_name) = match () {
            () if is_any(name, STUDENTS) => (Speaker::Student, true),
            () if tool.is_some() || is_any(name, ASSISTANTS) => (Speaker::Assistant, true),
            () if is_any(unnumbered, QUESTIONS) => (Speaker::Student, false),
            () if is_any(unnumbered, ANSWERS) => (Speaker::Assistant, false),
            () => return None,
        };
        let style = if said.is_some() && (tool.is_some() || is_any(name, "you|你|您")) {
            Style::Site
        } else if parts.is_none() {
            (is_name && name != "i").then_some(Style::Bare)?
        } else if is_name && !written.starts_with(|it: char| it.is_ascii_lowercase()) {
            Style::Name
        } else {
            Style::Letter
        };
        Some(Self { speaker, style, tool, rest })
    }
}

/// `name` is in lower case, and may end in a version, as in `deepseek-r1`.
pub fn tool_named(name: &str) -> Option<&'static str> {
    let (product, version) = name.split_once([' ', '-']).unwrap_or((name, "0"));
    let product = match product {
        "豆包" => "Doubao",
        "通义千问" | "千问" => "Qwen",
        product => product,
    };
    let is_version = version.len() < 12 && version.contains(|it: char| it.is_ascii_digit());
    phrases(TOOLS).find(|tool| is_version && tool.eq_ignore_ascii_case(product))
}

/// The labels that count, with their lines. Written by hand, they count only if both sides have one.
pub fn find<'a>(lines: &[Line<'a>]) -> Vec<(usize, Label<'a>)> {
    let open = lines.iter().enumerate().filter(|(_, line)| !line.is_fenced);
    let mut labels: Vec<_> = open.filter_map(|(at, it)| Some((at, Label::of(it.text)?))).collect();
    // `**User**` is an ordinary label unless `**Cursor**` answers it.
    if !labels.iter().any(|(_, it)| it.style == Style::Cursor && it.speaker == Speaker::Assistant) {
        let bold = labels.iter_mut().filter(|(_, label)| label.style == Style::Cursor);
        bold.for_each(|(_, label)| label.style = Style::Bare);
    }
    let surest = |speaker| {
        labels.iter().filter(|(_, it)| it.speaker == speaker).map(|(_, it)| it.style).max()
    };
    let (student, assistant) = (surest(Speaker::Student), surest(Speaker::Assistant));
    let first = labels.first().map(|(_, label)| label.style);
    // A student who writes `Me:` may well write `ChatGPT said:`, or quote it with `You said:`.
    let is_by_hand = student.min(assistant).is_some() && first < Some(Style::Site);
    let surest = student.max(assistant).filter(|style| *style >= Style::Site && !is_by_hand);
    let Some(least) = surest.or(student.min(assistant)) else { return Vec::new() };
    let mut speaking = None;
    labels.retain(|(_, label)| {
        let goes_on = label.style <= Style::Letter && speaking == Some(label.speaker);
        let counts = label.style >= least && !goes_on;
        speaking = if counts { Some(label.speaker) } else { speaking };
        counts
    });
    labels
}

/// Each label with the lines up to the next.
pub fn turns<'a, 'b>(
    lines: &'b [Line<'a>],
    labels: &'b [(usize, Label<'a>)],
) -> impl Iterator<Item = (&'b Label<'a>, Vec<Line<'a>>)> {
    labels.iter().enumerate().map(|(number, (start, label))| {
        let end = labels.get(number + 1).map_or(lines.len(), |(end, _)| *end);
        let mut body = lines[start + 1..end].to_vec();
        // Claude's label repeats how the message begins, and ChatGPT's is followed by its name.
        let preview = label.rest.trim_end_matches(['.', '…']);
        let repeats = |line: &Line| line.text.trim_start().starts_with(preview);
        if label.style == Style::Site && label.tool.is_some_and(|tool| begins_with(&body, tool)) {
            body.remove(0);
        }
        let is_preview = label.style == Style::Site && body.iter().take(8).any(repeats);
        if !label.rest.is_empty() && !is_preview {
            body.insert(0, Line::plain(label.rest));
        }
        (label, body)
    })
}

fn begins_with(body: &[Line], text: &str) -> bool {
    body.first().is_some_and(|line| line.prose() == text)
}
