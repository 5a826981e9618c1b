//! Reads back what our own HTML and Markdown show. Nothing hidden is read: what the teacher sees
//! is what is checked.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_defence::show::Moment;
use learntrace_evidence::{Phrase, density::within_marks, limits::DOCUMENT_MARKS};
use learntrace_journal::Topic;
use learntrace_words::{Language, plain};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::Voices;

#[derive(Default)]
pub struct HandIn {
    pub title: String,
    pub name: String,
    pub student_number: String,
    /// Each number's listing, which is empty if the text cites it and the appendix lacks it.
    pub citations: BTreeMap<u32, Vec<String>>,
    /// The line above each listing, which gives a commit's short hash and date.
    pub labels: BTreeMap<u32, String>,
    /// Commit subjects that the stages quote, with the number that each cites.
    pub quotes: Vec<(u32, String)>,
    filled: BTreeSet<Topic>,
    /// Each moment's heading, the student's words, and the numbers that it cites.
    told: Vec<(String, String, Vec<u32>)>,
}

/// The parts of a record that both formats have.
enum Piece {
    Title(String),
    Section(String),
    Subheading(String),
    /// A list's item, or a line of the cover.
    Item(String),
    /// Without their label.
    OwnWords(String),
    /// What stands between a subheading and its listing.
    Label(String),
    Listing(String),
    Cite(u32),
}

impl HandIn {
    /// `None` unless `text` is a learning record.
    pub fn parse(text: &str, voices: &Voices) -> Option<Self> {
        if within_marks(text, &mut { DOCUMENT_MARKS }).len() < text.len() {
            return None;
        }
        let pieces = if text.trim_start().starts_with('<') { html(text) } else { markdown(text) }?;
        let is_label = |code: &str, text: &str| {
            Language::ALL.iter().any(|language| voices.of(*language).label(code) == text.trim())
        };
        let is_tagged = |code: &str, text: &str| {
            Language::ALL.iter().any(|language| text.contains(&voices.of(*language).label(code)))
        };
        let (mut record, mut topics) = (Self::default(), BTreeSet::new());
        let (mut topic, mut in_appendix, mut number) = (None, false, None);
        for piece in pieces {
            let fills = match piece {
                Piece::Title(title) => {
                    record.title = title;
                    false
                }
                Piece::Section(heading) => {
                    topic = Topic::REQUIRABLE
                        .into_iter()
                        .chain([Topic::Summary, Topic::Limits])
                        .find(|topic| is_label(&format!("topic-{}", topic.key()), &heading));
                    topics.extend(topic);
                    in_appendix = is_label("record-appendix", &heading);
                    false
                }
                Piece::Subheading(heading) => {
                    number = first_number(&heading);
                    let is_confirmed = !is_tagged("tag-candidate", &heading);
                    if topic == Some(Topic::Decisions) && is_confirmed {
                        record.told.push((untagged(&heading, voices), String::new(), Vec::new()));
                    }
                    is_confirmed
                }
                Piece::Item(line) if topics.is_empty() => {
                    let (label, value) = line.split_once([':', '：']).unwrap_or_default();
                    for (code, field) in [
                        ("field-name", &mut record.name),
                        ("field-student-number", &mut record.student_number),
                    ] {
                        if is_label(code, label) {
                            value.trim().clone_into(field);
                        }
                    }
                    false
                }
                Piece::Item(line) => {
                    let quoted = line
                        .strip_prefix('“')
                        .and_then(|rest| rest.rsplit_once('”'))
                        .filter(|_| topic == Some(Topic::Stages));
                    record.quotes.extend(
                        quoted.and_then(|(quote, cite)| {
                            Some((first_number(cite)?, quote.to_owned()))
                        }),
                    );
                    true
                }
                Piece::OwnWords(words) => {
                    if let (Some(Topic::Decisions), Some(moment)) = (topic, record.told.last_mut())
                    {
                        words.trim().clone_into(&mut moment.1);
                    }
                    true
                }
                Piece::Label(label) => {
                    record
                        .labels
                        .extend(number.filter(|_| in_appendix).map(|number| (number, label)));
                    false
                }
                Piece::Listing(text) => {
                    if let Some(number) = number.filter(|_| in_appendix) {
                        record.citations.entry(number).or_default().extend(
                            text.lines()
                                .map(str::trim_end)
                                .filter(|it| !it.is_empty())
                                .map(str::to_owned),
                        );
                    }
                    false
                }
                Piece::Cite(number) => {
                    record.citations.entry(number).or_default();
                    if let (Some(Topic::Decisions), Some(moment)) = (topic, record.told.last_mut())
                    {
                        moment.2.push(number);
                    }
                    false
                }
            };
            record.filled.extend(topic.filter(|_| fills));
        }
        let is_titled = Language::ALL.iter().any(|language| {
            record.title.starts_with(
                plain(&voices.of(*language).say(&Phrase::new("record-title").with("project", "")))
                    .trim(),
            )
        });
        (!topics.is_empty()
            && (is_titled
                || !record.citations.is_empty() && text.contains(learntrace_render::MARK)))
        .then_some(record)
    }

    /// The full hashes of the commits that it cites.
    pub fn commits(&self) -> impl Iterator<Item = &str> {
        self.citations.values().filter_map(|lines| lines.first()?.strip_prefix("commit "))
    }

    pub fn moments(&self) -> Vec<Moment> {
        let moment = |(title, words, cites): &(String, String, Vec<u32>)| {
            let lines = cites.iter().filter_map(|number| self.citations.get(number)).flatten();
            let paths =
                lines.filter_map(|line| line.strip_prefix("@ ")).map(str::to_owned).collect();
            Moment { title: title.clone(), words: words.clone(), paths }
        };
        self.told.iter().map(moment).collect()
    }

    /// Those that are absent, or hold nothing but a note that they are empty.
    pub fn missing_sections(&self) -> Vec<Topic> {
        Topic::REQUIRABLE.into_iter().filter(|topic| !self.filled.contains(topic)).collect()
    }
}

/// The bytes that pieces may still take. Each closing tag copies the text before it, which in a
/// record of ours happens a few times at most.
struct Copies(usize);

impl Copies {
    fn from(source: &str) -> Self {
        Self(4 * source.len())
    }

    fn of(&mut self, text: &str) -> Option<String> {
        self.0 = self.0.checked_sub(text.len())?;
        Some(text.to_owned())
    }
}

/// A moment's title, without the tag that follows it.
fn untagged(heading: &str, voices: &Voices) -> String {
    let tags = ["tag-confirmed", "tag-supplemented", "tag-added", "tag-attached"];
    let labels = voices.both().into_iter().flat_map(|words| tags.map(|tag| words.label(tag)));
    let heading = heading.trim_end().trim_end_matches([')', '）']);
    let title = labels.filter_map(|label| heading.strip_suffix(&label)).min_by_key(|it| it.len());
    title.unwrap_or(heading).trim_end_matches(['(', '（', ' ']).to_owned()
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn markdown(source: &str) -> Option<Vec<Piece>> {
    let (mut pieces, mut text, mut copies) = (Vec::new(), String::new(), Copies::from(source));
    let mut words = None;
    for event in Parser::new(source) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Item) => text.clear(),
            Event::Start(Tag::CodeBlock(_)) => pieces.push(Piece::Label(std::mem::take(&mut text))),
            Event::Start(Tag::BlockQuote(_)) => words = Some(String::new()),
            Event::End(TagEnd::BlockQuote(_)) => pieces.extend(words.take().map(Piece::OwnWords)),
            Event::End(TagEnd::Strong) => words.iter_mut().for_each(String::clear),
            Event::HardBreak | Event::SoftBreak | Event::End(TagEnd::Paragraph) => {
                words.iter_mut().for_each(|words| words.push('\n'))
            }
            Event::Text(more) | Event::Code(more) => {
                text += &more;
                words.iter_mut().for_each(|words| *words += &more);
            }
            Event::End(TagEnd::Link) => pieces.extend(
                text.rsplit(|c: char| !c.is_ascii_digit())
                    .next()
                    .and_then(|digits| digits.parse().ok())
                    .map(Piece::Cite),
            ),
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => {
                pieces.push(Piece::Title(copies.of(&text)?))
            }
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                pieces.push(Piece::Section(copies.of(&text)?))
            }
            Event::End(TagEnd::Heading(_)) => pieces.push(Piece::Subheading(copies.of(&text)?)),
            Event::End(TagEnd::Item) => pieces.push(Piece::Item(copies.of(&text)?)),
            Event::End(TagEnd::CodeBlock) => pieces.push(Piece::Listing(copies.of(&text)?)),
            _ => {}
        }
    }
    Some(pieces)
}

/// We escape every `<` and `>` in text, so each one that is left belongs to a tag.
fn html(source: &str) -> Option<Vec<Piece>> {
    let (mut pieces, mut text, mut copies) = (Vec::new(), String::new(), Copies::from(source));
    for (tag, after) in source.split('<').filter_map(|part| part.split_once('>')) {
        match tag.split(' ').next().unwrap_or_default() {
            "h1" | "h2" | "h3" | "li" | "dt" | "/b" => text.clear(),
            "pre" => pieces.push(Piece::Label(std::mem::take(&mut text))),
            "dd" => text.push(':'),
            "/blockquote" => pieces.push(Piece::OwnWords(copies.of(&text)?)),
            "a" if tag.contains("\"cite\"") => {
                pieces.extend(after.trim_matches(['[', ']']).parse().ok().map(Piece::Cite))
            }
            "/h1" => pieces.push(Piece::Title(copies.of(&text)?)),
            "/h2" => pieces.push(Piece::Section(copies.of(&text)?)),
            "/h3" => pieces.push(Piece::Subheading(copies.of(&text)?)),
            "/li" | "/dd" => pieces.push(Piece::Item(copies.of(&text)?)),
            "/pre" => pieces.push(Piece::Listing(copies.of(&text)?)),
            _ => {}
        }
        text += &quick_xml::escape::unescape(after).unwrap_or(after.into());
    }
    Some(pieces)
}
