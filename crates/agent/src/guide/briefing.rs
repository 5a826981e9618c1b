//! What a model is told of the map.

use learntrace_base::{ContentHash, Phrase};
use learntrace_map::{Atlas, Quote, Spot};
use learntrace_model::{Message, Prompt};
use learntrace_protocol::Consultation;
use learntrace_words::{Words, backticked};

use super::{Talk, glosses};
use crate::citation::without_citations;

const OWN_LINES: u32 = 160;
const NEIGHBOUR_LINES: u32 = 40;
const NAMING_LINES: u32 = 24;
const ROUNDS_RECALLED: usize = 4;
const LISTED: usize = 8;
const LINE_CHARACTERS: usize = 300;

/// The spots to be quoted, each with how many of its lines.
pub fn lines_wanted(
    asked: &Consultation,
    spot: Spot,
    atlas: &Atlas,
    words: &Words,
) -> Vec<(Spot, u32)> {
    match asked.question {
        Some(_) => atlas
            .context(spot)
            .into_iter()
            .map(|it| (it, if it == spot { OWN_LINES } else { NEIGHBOUR_LINES }))
            .collect(),
        None => atlas.unglossed(spot, words).into_iter().map(|it| (it, NAMING_LINES)).collect(),
    }
}

/// What a model cites a quote by.
pub(super) fn handle(quote: &Quote) -> String {
    ContentHash::hashed("", [quote.path(), &format!("{:?}", quote.lines()), quote.text()]).as_str()
        [1..9]
        .to_owned()
}

pub(super) fn question(
    text: &str,
    spot: Spot,
    shown: &[(Spot, Option<Quote>)],
    atlas: &Atlas,
    earlier: &[Talk],
    words: &Words,
) -> Prompt {
    let asks = |text: &str, name: &str| {
        backticked(&words.say(&Phrase::new("told-map-asks").with("text", text).with("name", name)))
    };
    let about = atlas.about(spot, words);
    let lists = about.lists.iter().map(|list| {
        let names = list
            .mentions
            .iter()
            .take(LISTED)
            .map(|it| format!("`{}`{}", it.name, if it.is_possible { "?" } else { "" }));
        format!("\n{} ({}): {}", list.title, list.total, names.collect::<Vec<_>>().join(", "))
    });
    let facts = described(spot, atlas, words) + &lists.collect::<String>();
    let quotes = shown
        .iter()
        .filter_map(|(_, quote)| quote.as_ref())
        .map(|it| format!("[{}] {}", handle(it), listing(it)));
    let round = |it: &Talk| {
        let ((text, name), (answer, _)) = it.question.as_ref().zip(it.answer.as_ref())?;
        Some((asks(text, name), without_citations(answer).0))
    };
    Prompt {
        system: words.label("told-map-system"),
        history: earlier[earlier.len().saturating_sub(ROUNDS_RECALLED)..]
            .iter()
            .filter_map(round)
            .collect(),
        messages: [facts]
            .into_iter()
            .chain(quotes)
            .chain([asks(text, &about.mention.name)])
            .map(|text| message(&text, atlas))
            .collect(),
        most_output: 4096,
        ..Prompt::default()
    }
}

pub(super) fn naming(shown: &[(Spot, Option<Quote>)], atlas: &Atlas, words: &Words) -> Prompt {
    let part = |(at, (spot, quote)): (usize, &(Spot, Option<Quote>))| {
        format!(
            "#{} {}\n{}",
            at + 1,
            described(*spot, atlas, words),
            quote.as_ref().map(listing).unwrap_or_default()
        )
    };
    let request = format!("{}\n{}", words.label("told-map-names"), glosses::FORM);
    Prompt {
        system: words.label("told-map-naming"),
        messages: shown
            .iter()
            .enumerate()
            .map(part)
            .chain([request])
            .map(|text| message(&text, atlas))
            .collect(),
        schema: Some(glosses::schema()),
        most_output: 4096,
        ..Prompt::default()
    }
}

fn message(text: &str, atlas: &Atlas) -> Message {
    Message::User(atlas.survey.masked(text.trim_end()).into_owned())
}

fn described(spot: Spot, atlas: &Atlas, words: &Words) -> String {
    let about = atlas.about(spot, words);
    format!(
        "`{}`: {} {}",
        about.mention.name,
        backticked(&about.summary),
        about.remark.unwrap_or_default()
    )
}

fn listing(quote: &Quote) -> String {
    let (first, last) = quote.lines();
    let lines = quote
        .text()
        .lines()
        .map(|it| it.chars().take(LINE_CHARACTERS).chain(['\n']).collect::<String>());
    format!("{}:{first}-{last}\n{}", quote.path(), lines.collect::<String>())
}
