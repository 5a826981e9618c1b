//! A model's reasoning, which a site shows under a heading such as `Thought for 12 seconds`.
//!
//! Copied text does not say where it ends, or whether it was folded away. So it is told by its
//! voice: a model that reasons talks to itself, and about "the user".

use super::lines::Line;
use crate::{Speaker, code::is_code, contains_any, is_any, phrases, starts_with_any};

const HEADINGS: &str = "Show thinking|Thought process|Thought Process|Thinking...|显示思路|\
    思考过程|思考已完成|已完成思考|深度思考完成|已深度思考|已思考|已思考若干秒|Thought for a few seconds|\
    Thought for a couple of seconds|Thought for a second";
const TIMED_HEADINGS: &str =
    "Thought for |Reasoned for |已深度思考|已思考|思考了|已完成思考|已完成深度思考";
/// How reasoning begins, besides the two voices below.
const OPENINGS: &str = "用户需要|好的，|首先，|我们需要|我们被|这个问题|okay,|ok,|first,|we need|we are |user asks|user wants";
/// An answer about a login page speaks of the user too, so these count only close to reasoning.
const OF_THE_USER: &str = "the user|they want|they might|用户问|用户询问|用户想|用户说|用户提|用户可能|\
    用户希望|用户的问题|用户在问|用户似乎|用户遇到|用户要求|用户让|用户现在|用户这|告诉用户|提醒用户|\
    用户不想|用户不要|用户不同意|用户拒绝|用户觉得|用户认为|用户指出|用户反馈|用户贴|用户给出";
const TO_ITSELF: &str = "i should|i need to|let me think|let me check|let me re|我需要|我应该|我得|\
    让我想|回答时|组织回答|组织语言";
const INTERJECTIONS: &str =
    "hmm|wait,|okay, so|but wait|so the answer|嗯|唔|等等，|可能还|还要考虑|需要确认";
/// How many lines in another voice may lie inside one stretch of reasoning.
const QUIET_LINES: usize = 3;

pub fn is_heading(line: &Line) -> bool {
    let line = line.prose().trim_matches(['*', '>', '#', ' ', '_', ':', '：']);
    let is_duration = |rest: &str| {
        let is_unit = |word| is_any(word, "|s|m|second|seconds|minute|minutes|用时|秒|分|分钟");
        rest.contains(|it: char| it.is_ascii_digit())
            && rest.split(|it: char| !it.is_alphabetic()).all(is_unit)
    };
    line.len() < 60
        && (is_any(line, HEADINGS)
            || phrases(TIMED_HEADINGS).any(|it| line.strip_prefix(it).is_some_and(is_duration)))
}

/// `lines` without headings and their reasoning, and whether its end had to be guessed.
pub fn without<'a>(lines: &[Line<'a>], speaker: Option<Speaker>) -> (Vec<Line<'a>>, bool) {
    let (mut kept, mut at, mut was_guessed) = (Vec::new(), 0, false);
    while let Some(line) = lines.get(at) {
        at += 1;
        if !is_heading(line) {
            kept.push(*line);
        } else if speaker == Some(Speaker::Student) {
            // Gemini puts its reasoning before its own label.
            was_guessed = lines[at..].iter().any(|line| !line.is_blank());
            break;
        } else if let quoted @ 1.. = quoted_length(&lines[at..]) {
            at += quoted;
        } else {
            let length = guessed_length(&lines[at..]);
            was_guessed |= length > 0;
            at += length;
        }
    }
    (kept, was_guessed)
}

/// Exporters write reasoning as a quotation.
fn quoted_length(lines: &[Line]) -> usize {
    let blank = lines.iter().take_while(|line| line.is_blank()).count();
    let quoted = lines[blank..].iter().take_while(|line| line.prose().starts_with('>')).count();
    if quoted > 0 { blank + quoted } else { 0 }
}

fn guessed_length(lines: &[Line]) -> usize {
    let (mut end, mut quiet, mut has_passed_code) = (0, 0, false);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let text = line.prose().to_ascii_lowercase();
        let opens = end == 0
            && starts_with_any(&text, OPENINGS)
            && contains_any(&text, "user|用户|我们需要|我们被|we need|we are asked");
        let is_close = quiet <= 1 && !has_passed_code;
        has_passed_code |= line.is_fenced || is_code(line.text);
        if opens
            || contains_any(&text, TO_ITSELF)
            || starts_with_any(&text, INTERJECTIONS)
            || is_close && contains_any(&text, OF_THE_USER)
        {
            (end, quiet, has_passed_code) = (at + 1, 0, false);
        } else if end == 0 || quiet == QUIET_LINES || text.starts_with("##") || is_heading(line) {
            break;
        } else if !line.is_fenced && !is_code(line.text) {
            quiet += 1;
        }
    }
    // The rest of the last paragraph goes too, where a blank line soon closes it and it leads into no code.
    let rest = lines[end..].iter().take(QUIET_LINES + 1);
    let is_musing =
        |it: &&Line| !it.is_fenced && !is_code(it.text) && !it.prose().ends_with([':', '：']);
    let rest = rest.take_while(is_musing).position(Line::is_blank);
    let has_answer = |rest: &usize| lines[end + rest..].iter().any(|line| !line.is_blank());
    if end == 0 { 0 } else { end + rest.filter(has_answer).unwrap_or(0) }
}
