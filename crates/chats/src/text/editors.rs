//! The Markdown that Cursor, SpecStory and Windsurf export.

use learntrace_base::{Time, Zone};

use super::{
    labels::{self, Label, Style},
    lines::{Line, join},
};
use crate::{Chat, phrases, starts_with_any};

/// What the agent did, which Windsurf notes in italics.
const ACTIONS: &str = "*Viewed |*Edited |*Listed |*Searched |*Grep searched |*Checked command|\
    *User accepted |*User rejected |*Read |*Analyzed |*Updated |*Created |*Running ";

pub fn split(lines: &[Line], labels: &[(usize, Label)], chat: &mut Chat) {
    let (start, Label { style, .. }) = labels[0];
    read_header(&lines[..start], style, chat);
    for ((label, body), (at, _)) in labels::turns(lines, labels).zip(labels) {
        // What an agent and its subagent say to each other is a tool call.
        if lines[*at].text.contains(" - sidechain") {
            continue;
        }
        let mut kept: Vec<Line> = Vec::new();
        let mut in_action = false;
        for line in body {
            let prose = line.prose();
            let is_action = style == Style::Windsurf && starts_with_any(prose, ACTIONS);
            // A command may take several lines.
            let is_note = in_action || is_action;
            in_action = is_note && !prose.ends_with('*') && (in_action || prose.contains('`'));
            let is_filler = style == Style::SpecStory
                && (prose == "---" || prose.starts_with("[Request interrupted by user"));
            let doubles_a_gap = line.is_blank() && kept.last().is_none_or(Line::is_blank);
            if !is_note && !is_filler && !doubles_a_gap {
                kept.push(line);
            }
        }
        while kept.pop_if(|line| line.is_blank() || line.prose() == "---").is_some() {}
        chat.say(Some(label.speaker), &join(&kept));
    }
}

fn read_header(header: &[Line], style: Style, chat: &mut Chat) {
    let heading = header.iter().find_map(|line| {
        line.prose().strip_prefix("# ").or_else(|| line.prose().strip_prefix("## "))
    });
    if style == Style::Windsurf {
        // Other editors write the same labels under another heading.
        chat.tool = (heading == Some("Cascade Chat Conversation")).then_some("Windsurf");
        return;
    }
    let dated = heading.and_then(|heading| {
        let (title, time) = heading.trim_end_matches(')').rsplit_once('(').unwrap_or(("", heading));
        Some((title.trim_end(), Time::parse(time, Zone::default())?))
    });
    let title = dated.map(|(title, _)| title).or(heading);
    chat.date = dated.map(|(_, time)| time);
    chat.title = title.filter(|title| !title.is_empty()).map(str::to_owned);
    let comments = || header.iter().filter_map(|line| line.prose().strip_prefix("<!-- "));
    let agent = comments().find_map(|comment| {
        let (agent, _) = comment.split_once(" Session ")?;
        phrases("Cursor|Cursor CLI|Claude Code|Codex CLI|Gemini CLI|Copilot")
            .find(|name| name.eq_ignore_ascii_case(agent))
    });
    let recorder = comments().any(|it| it.contains("SpecStory")).then_some("SpecStory");
    chat.tool = if style == Style::Cursor { Some("Cursor") } else { agent.or(recorder) };
}
