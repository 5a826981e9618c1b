//! A site's own text, which is copied along with the conversation.

use learntrace_base::among;

use super::{labels::tool_named, lines::Line};
use crate::{is_any, phrases, starts_with_any};

/// Alone on a line, these are never part of a message.
const BUTTONS: &str = "Copy code|Copy|CopyEdit|Copy Edit|Copied!|复制|复制代码|复制编辑|複製|\
    複製程式碼|content_copy|Use code with caution.|Regenerate|重新生成|Show drafts|Export to Sheets|\
    Ask anything|询问任何问题|No file chosenNo file chosen|未选择任何文件|Reply to Claude...|\
    Message DeepSeek|给 DeepSeek 发送消息|开启新对话|DeepThink|DeepThink (R1)|深度思考 (R1)|联网搜索|\
    Conversation with Gemini|与 Gemini 对话";
/// These may be, so they go only beside a button or at the end of a turn.
const BESIDE_BUTTONS: &str = "Edit|Retry|Share|Download|Run|Search|Sources|Tools|New chat|4o|\
    4o mini|编辑|重试|再试一次|分享|下载|运行|深度思考|智能搜索";
/// Each runs to the end of its line, where it may be stuck to the last words of an answer.
const DISCLAIMERS: &str = "ChatGPT can make mistakes|ChatGPT 也可能会犯错|Claude can make mistakes|\
    Claude is AI and can make mistakes|Claude does not have the ability to run|\
    Gemini can make mistakes|Gemini is AI and can make mistakes|Gemini may display inaccurate|\
    Gemini 的回答未必正确|本回答由 AI 生成|内容由 AI 生成|内容由豆包 AI 生成|（注：部分内容由豆包 AI 生成|\
    内容由 Kimi 生成|This response is AI-generated|AI-generated, for reference only";
const LANGUAGES: &str = "python py java javascript js typescript ts jsx tsx c cpp c++ csharp c# go \
    rust php ruby kotlin swift dart r matlab sql html css scss vue xml json yaml toml ini bash sh \
    shell powershell cmd text plaintext plain markdown dockerfile nginx";

/// The tool that a disclaimer names.
pub fn tool(lines: &[Line]) -> Option<&'static str> {
    lines.iter().find_map(|line| {
        let (_, words) = disclaimer(line.prose())?;
        words.to_ascii_lowercase().split([' ', '由']).find_map(tool_named)
    })
}

pub fn has_sidebar(lines: &[Line]) -> bool {
    const SIDEBARS: &str =
        "Skip to content|Chat history|New chat|跳至内容|历史聊天记录|新聊天|开启新对话";
    lines.iter().any(|line| is_any(line.prose(), SIDEBARS))
}

/// Where one begins, and its first words. Inside a sentence it is someone's quotation.
pub fn disclaimer(line: &str) -> Option<(usize, &'static str)> {
    if !line.contains(['A', 'C', 'G', 'K']) {
        return None;
    }
    let found = phrases(DISCLAIMERS).filter_map(|words| Some((line.find(words)?, words)));
    found.min().filter(|&(at, _)| {
        let before = &line[..at];
        is_any(before.trim(), "|>")
            || before.ends_with("Retry")
            || before.ends_with(['.', '!', '?', '。', '！', '？'])
    })
}

pub fn without<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut kept: Vec<Line> = Vec::new();
    let mut follows_button = false;
    for &(mut line) in lines {
        let prose = line.prose();
        let follows_language = kept.last().is_some_and(|it| is_language(it.prose()));
        if is_button(prose) || follows_language && is_any(prose, BESIDE_BUTTONS) {
            drop_last(&mut kept, &|last| is_any(last, BESIDE_BUTTONS));
            if !follows_button {
                drop_last(&mut kept, &is_language);
            }
            follows_button = true;
            continue;
        }
        let doubles_a_gap = line.is_blank() && kept.last().is_none_or(Line::is_blank);
        if follows_button && (doubles_a_gap || is_any(prose, BESIDE_BUTTONS)) {
            continue;
        }
        follows_button &= line.is_blank();
        if let Some((at, _)) = disclaimer(prose) {
            line.text = prose[..at].trim_end_matches("Retry").trim_end_matches([' ', '>']);
        }
        kept.push(line);
    }
    // A student's whole message may be the word `Retry`.
    let is_trailing =
        |it: &Line| it.is_blank() || is_any(it.prose(), BESIDE_BUTTONS) || is_stamp(it);
    if let Some(last) = kept.iter().rposition(|line| !is_trailing(line)) {
        kept.truncate(last + 1);
    }
    kept
}

/// Drops the last line that is not blank, if it `is_chrome`.
fn drop_last(kept: &mut Vec<Line>, is_chrome: &dyn Fn(&str) -> bool) {
    let mut near_end = kept.len().saturating_sub(2)..kept.len();
    let last = near_end.rfind(|&at| !kept[at].is_blank());
    if let Some(last) = last.filter(|&last| is_chrome(kept[last].prose())) {
        kept.truncate(last);
    }
}

/// Also a language and its button on one line, as in `pythonCopy code`.
fn is_button(line: &str) -> bool {
    phrases(BUTTONS).any(|button| {
        let language = line.strip_suffix(button).map(str::trim_end);
        language.is_some_and(|it| it.is_empty() || is_language(it))
    })
}

fn is_language(line: &str) -> bool {
    among(&line.to_ascii_lowercase(), LANGUAGES)
}

/// A time of day, a counter of versions or a model's name, under a message.
fn is_stamp(line: &Line) -> bool {
    let line = line.prose();
    let time = phrases(" AM| PM| am| pm").find_map(|it| line.strip_suffix(it)).unwrap_or(line);
    let is_number = |text: &str| (1..=2).contains(&text.len()) && text.parse::<u8>().is_ok();
    let pair = time.split_once(':').or(line.split_once(" / "));
    pair.is_some_and(|(first, second)| is_number(first) && is_number(second))
        || line.len() < 12 && starts_with_any(line, "Sonnet |Opus |Haiku ")
}
