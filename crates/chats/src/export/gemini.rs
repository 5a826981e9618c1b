//! Gemini's activity in a Google Takeout: a flat list of prompts, each with its answer as HTML.

use std::collections::BTreeMap;

use learntrace_base::{Time, Zone};
use learntrace_materials::html::{Piece, pieces};
use learntrace_sessions::Json;

use super::{
    cards,
    sites::{Object, fenced, title},
};
use crate::{Chat, Handle, Speaker};

/// Prompts that name no conversation belong together while they are no further apart than this.
const PAUSE_MILLIS: u64 = 30 * 60 * 1000;
/// A conversation has no title, so the beginning of its first prompt stands in.
const TITLE_CHARACTERS: usize = 40;

pub struct Activity<'a> {
    pub time: Option<Time>,
    /// `None` for activity that is no prompt, such as feedback.
    prompt: Option<String>,
    /// Newer exports link each prompt to its conversation.
    thread: Option<&'a str>,
    answer: Answer<'a>,
}

/// Decoded only for a conversation that is opened.
enum Answer<'a> {
    Items(Json<'a>),
    Html(&'a str),
}

impl<'a> Activity<'a> {
    pub fn of(record: &Object<'a>) -> Option<Self> {
        let items = record.get("safeHtmlItem");
        is_gemini(&record.get("header").text()).then(|| Self {
            time: record.get("time").time(Zone::default()),
            prompt: prompt(&record.get("title").text(), items.exists()),
            thread: thread(record.get("titleUrl").raw()).or(thread(record.get("details").raw())),
            answer: Answer::Items(items),
        })
    }

    /// A card has a header, then a cell with the prompt, its time and the answer, then small print.
    pub fn of_card(card: &'a str, zone: Zone) -> Option<Self> {
        let mut cells = card.split("<div class=\"content-cell");
        cells.next().filter(|header| is_gemini(header))?;
        let (_, body) = cells.next()?.split_once('>')?;
        let lines: Vec<_> = body.split("<br>").collect();
        let time_at = |at: usize| Some((at, cards::time(lines[at].trim(), zone)?));
        let dated = (1..lines.len()).find_map(time_at);
        // Where the time is in a language that is not read, it still follows the prompt.
        let end = dated.map_or(1, |(at, _)| at);
        let is_attachment = |line: &str| line.starts_with("Attached ") || line.contains("href=\"");
        let said = lines[1..end].iter().take_while(|line| !is_attachment(line)).count();
        let title = markdown(&lines[..=said].join("<br>"));
        let answer = body.splitn(end + 2, "<br>").nth(end + 1).unwrap_or("");
        Some(Self {
            time: dated.map(|(_, time)| time),
            prompt: prompt(&title, answer.contains("<p")),
            thread: cells.find_map(thread),
            answer: Answer::Html(answer),
        })
    }

    pub fn title(&self) -> Option<String> {
        title(self.prompt.as_ref()?, TITLE_CHARACTERS)
    }

    pub fn chat(&self) -> Chat {
        let mut chat = Chat { tool: Some("Gemini"), ..Chat::default() };
        chat.say(Some(Speaker::Student), self.prompt.as_deref().unwrap_or(""));
        let mut answer = |html: &str| chat.say(Some(Speaker::Assistant), &markdown(html));
        match self.answer {
            Answer::Items(items) => {
                items.items().iter().for_each(|it| answer(&it.get("html").text()))
            }
            Answer::Html(html) => answer(html),
        }
        chat
    }
}

fn is_gemini(header: &str) -> bool {
    header.contains("Gemini") || header == "Bard"
}

/// In other languages, a few words and a colon take the place of `Prompted`.
fn prompt(title: &str, is_answered: bool) -> Option<String> {
    let other = || {
        let parts = title.split_once([':', '：']).filter(|(label, _)| label.len() <= 40);
        is_answered.then_some(parts.map_or(title, |(_, prompt)| prompt))
    };
    let prompt = title.strip_prefix("Prompted").or_else(other)?;
    Some(prompt.trim_start().replace("\r\n", "\n"))
}

fn thread(text: &str) -> Option<&str> {
    let (_, link) = text.split_once("gemini.google.com/app/")?;
    let id = link.split(|it: char| !it.is_ascii_alphanumeric()).next();
    id.filter(|id| (1..=64).contains(&id.len()))
}

#[derive(Default)]
pub struct Threads {
    linked: BTreeMap<String, Handle>,
    last_unlinked: Option<(Time, Handle)>,
}

impl Threads {
    /// The conversation that `activity` belongs to, which is `next` for a new one.
    pub fn place(&mut self, activity: &Activity, next: Handle) -> Handle {
        if let Some(id) = activity.thread {
            return *self.linked.entry(id.to_owned()).or_insert(next);
        }
        let Some(time) = activity.time else { return next };
        let is_near = |(last, _): &(Time, _)| last.millis().abs_diff(time.millis()) <= PAUSE_MILLIS;
        let handle = self.last_unlinked.filter(is_near).map_or(next, |(_, handle)| handle);
        self.last_unlinked = Some((time, handle));
        handle
    }
}

/// The text of `html`, with each `<pre>` between fences.
fn markdown(html: &str) -> String {
    let (mut text, mut code) = (String::new(), None::<String>);
    let html = html.replace("\r\n", "\n");
    for (piece, range) in pieces(&html) {
        let tag = &html[range];
        match (piece, &mut code) {
            (Piece::Text(words), Some(code)) => code.push_str(&words),
            (Piece::LineBreak, Some(code)) => code.push('\n'),
            (_, Some(whole)) if tag.starts_with("</pre") => {
                text.extend([&fenced("", whole), "\n\n"]);
                code = None;
            }
            (_, Some(_)) => {}
            (Piece::Text(words), _) if words.trim().is_empty() && words.contains('\n') => {}
            (Piece::Text(words), _) => text.push_str(&words),
            (Piece::LineBreak | Piece::RowEnd, _) => text.push('\n'),
            (Piece::CellStart, _) if !text.ends_with('\n') => text.push_str(" | "),
            (Piece::CellStart | Piece::CellEnd, _) => {}
            _ if text.ends_with("\n- ") && tag.starts_with("<p>") => {}
            _ => {
                text.truncate(text.trim_end().len());
                text.push_str(if tag.starts_with("<li") { "\n- " } else { "\n\n" });
                code = tag.starts_with("<pre").then(String::new);
            }
        }
    }
    text + &code.map(|code| fenced("", &code)).unwrap_or_default()
}
