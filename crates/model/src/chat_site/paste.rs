//! The reply in what a student has pasted from a chat site.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{echo, rendered::objects_from_last};

const PASTE_BYTES: usize = 256 << 10;
/// How many objects are tried, the nested ones included. A draft of every stage has under 100.
const OBJECTS_TRIED: usize = 400;

/// What a site's own buttons and labels leave on a line of their own, in lower case.
const LABELS: [&str; 15] = [
    "json",
    "copy",
    "copy code",
    "edit",
    "download",
    "retry",
    "share",
    "you said:",
    "chatgpt said:",
    "复制",
    "复制代码",
    "编辑",
    "下载",
    "分享",
    "重新生成",
];
/// How the short line above a reply begins, where it tells of the thinking.
const THOUGHT_LABELS: [&str; 5] =
    ["thought for ", "已深度思考", "已思考", "已完成思考", "思考完成"];
const LABEL_BYTES: usize = 48;

/// Why a paste holds no reply. Each has a message, and a remedy as `.next`. It uses up no repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Mispaste {
    PasteEmpty,
    PasteRequestAlone,
    PasteSameReply,
    PasteTooLong,
}

/// What the site's model wrote after the last of `requests`, for the feature's guards to check.
///
/// With a `schema`, it is the last object that has one of its properties and is not the request's own
/// example, as plain JSON. If there is none, it is the prose, which the guards then refuse.
pub fn read_paste(
    pasted: &str,
    requests: &[String],
    schema: Option<&Value>,
) -> Result<String, Mispaste> {
    if pasted.len() > PASTE_BYTES {
        return Err(Mispaste::PasteTooLong);
    }
    let (pasted, requests) = (plain(pasted), Vec::from_iter(requests.iter().map(|it| plain(it))));
    let (before, after) = echo::around(&pasted, &requests);
    let answer = after.rsplit_once("</think>").map_or(after, |(_, answer)| answer);
    let prose = without_labels(answer);
    let is_blank = !prose.contains(char::is_alphanumeric);

    if let Some(schema) = schema {
        let names = Vec::from_iter(schema["properties"].as_object().into_iter().flatten());
        let is_asked = |it: &Value| names.iter().any(|(name, _)| it.get(name).is_some());
        let examples = requests.iter().flat_map(|it| objects_from_last(it).flatten());
        let examples = Vec::from_iter(examples.filter(is_asked));
        let searched = if is_blank { before } else { answer };
        let found = objects_from_last(searched).take(OBJECTS_TRIED).flatten().filter(is_asked);
        let (echoed, written): (Vec<_>, Vec<_>) = found.partition(|it| examples.contains(it));
        if let Some(object) = written.first() {
            return Ok(object.to_string());
        } else if !echoed.is_empty() {
            return Err(Mispaste::PasteRequestAlone);
        }
    }
    match is_blank {
        true if after.len() == pasted.len() => Err(Mispaste::PasteEmpty),
        false if !echo::is_part_of(&prose, &requests) => Ok(prose),
        _ => Err(Mispaste::PasteRequestAlone),
    }
}

/// With one kind of line end, and without the spaces and marks that only steer a page's layout.
fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let plain = text.chars().filter_map(|character| match character {
        '\r' | '\u{2028}' => Some('\n'),
        '\u{A0}' | '\u{2007}' | '\u{202F}' => Some(' '),
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => None,
        _ => Some(character),
    });
    plain.collect()
}

/// Fenced code is left as it is.
fn without_labels(text: &str) -> String {
    let mut is_fenced = false;
    let kept = text.lines().filter(|line| {
        is_fenced ^= line.trim_start().starts_with("```");
        is_fenced || !is_label(line.trim())
    });
    Vec::from_iter(kept).join("\n").trim().to_owned()
}

fn is_label(line: &str) -> bool {
    let line = line.to_lowercase();
    let tells_of_thinking = THOUGHT_LABELS.iter().any(|it| line.starts_with(it));
    LABELS.contains(&&*line) || tells_of_thinking && line.len() <= LABEL_BYTES
}
