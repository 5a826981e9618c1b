//! Our HTML and Markdown as the parts that both have. Nothing hidden is read: what the teacher
//! sees is what is checked.

use std::mem::take;

use pulldown_cmark::{BrokenLink, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub enum Piece {
    Title(String),
    Section(String),
    Subheading(String),
    Paragraph(Passage),
    /// A list's item, or a line of the cover.
    Item(Passage),
    /// Without their label.
    OwnWords(String),
    /// The lines of an appendix entry, or a quotation.
    Listing(String),
}

/// Running text on one line.
#[derive(Default)]
pub struct Passage {
    pub text: String,
    /// `text` with its code blanked out, byte for byte.
    pub prose: String,
    /// Each citation's number, after its place in `text`.
    pub cites: Vec<(usize, u32)>,
}

impl Passage {
    /// The numbers that stand together at `place`, or next after it.
    pub fn cites_from(&self, place: usize) -> Vec<u32> {
        let later = &self.cites[self.cites.partition_point(|(at, _)| *at < place)..];
        later.iter().take_while(|(at, _)| *at == later[0].0).map(|(_, number)| *number).collect()
    }

    fn push(&mut self, more: &str, is_code: bool) {
        for letter in more.chars().map(|it| if it.is_whitespace() { ' ' } else { it }) {
            if letter == ' ' && (self.text.is_empty() || self.text.ends_with(' ')) {
                continue;
            }
            self.text.push(letter);
            match is_code {
                true => self.prose.extend(std::iter::repeat_n(' ', letter.len_utf8())),
                false => self.prose.push(letter),
            }
        }
    }

    /// Markdown sets its markers as ` [[1], [2]]`, and the punctuation before each is dropped here.
    fn cite(&mut self, number: u32) {
        let last = self.cites.last().map_or(0, |(at, _)| *at);
        let since = self.text[last..].trim_end();
        let kept = if since == "," { "" } else { since.strip_suffix('[').unwrap_or(since) };
        let place = last + kept.trim_end().len();
        self.text.truncate(place);
        self.prose.truncate(place);
        self.cites.push((place, number));
    }

    fn ends_in_cite(&self) -> bool {
        self.cites.last().is_some_and(|(at, _)| *at == self.text.len())
    }

    fn into_line(self) -> String {
        self.text.trim_end().to_owned()
    }
}

pub fn of(source: &str) -> Vec<Piece> {
    if source.trim_start().starts_with('<') { html(source) } else { markdown(source) }
}

fn markdown(source: &str) -> Vec<Piece> {
    let (mut pieces, mut passage, mut verbatim) = (Vec::new(), Passage::default(), String::new());
    let (mut quotes, mut items, mut in_listing, mut link) = (0, 0, false, None::<String>);
    // A marker stays one when the appendix is deleted, and the links' targets with it.
    let marker =
        |link: BrokenLink| link.reference.parse::<u32>().ok().map(|_| ("".into(), "".into()));
    for event in Parser::new_with_broken_link_callback(source, Options::empty(), Some(marker)) {
        let is_code = matches!(event, Event::Code(_));
        match event {
            Event::Start(Tag::BlockQuote(_)) => quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => {
                quotes -= 1;
                pieces.push(Piece::OwnWords(take(&mut verbatim)));
            }
            Event::Text(more) | Event::Code(more) if quotes > 0 || in_listing => verbatim += &more,
            Event::End(TagEnd::Strong) if quotes > 0 => verbatim.clear(),
            Event::HardBreak | Event::SoftBreak | Event::End(TagEnd::Paragraph) if quotes > 0 => {
                verbatim.push('\n')
            }
            _ if quotes > 0 => {}

            Event::Start(Tag::CodeBlock(_)) => in_listing = true,
            Event::End(TagEnd::CodeBlock) => {
                in_listing = false;
                pieces.push(Piece::Listing(take(&mut verbatim)));
            }
            Event::Start(Tag::Link { .. }) => link = Some(String::new()),
            Event::End(TagEnd::Link) => {
                let text = link.take().unwrap_or_default();
                match text.parse() {
                    Ok(number) => passage.cite(number),
                    Err(_) => passage.push(&text, false),
                }
            }
            Event::Text(more) | Event::Code(more) => match &mut link {
                Some(text) => *text += &more,
                None => {
                    let closed = more.strip_prefix(']').filter(|_| passage.ends_in_cite());
                    passage.push(closed.unwrap_or(&more), is_code);
                }
            },
            Event::HardBreak | Event::SoftBreak => passage.push(" ", false),
            Event::End(TagEnd::Heading(level)) => {
                let text = take(&mut passage).into_line();
                pieces.push(match level {
                    HeadingLevel::H1 => Piece::Title(text),
                    HeadingLevel::H2 => Piece::Section(text),
                    _ => Piece::Subheading(text),
                });
            }
            Event::Start(Tag::Item) => items += 1,
            Event::End(TagEnd::Item) => {
                items -= 1;
                pieces.push(Piece::Item(take(&mut passage)));
            }
            Event::End(TagEnd::Paragraph) if items == 0 => {
                pieces.push(Piece::Paragraph(take(&mut passage)))
            }
            _ => {}
        }
    }
    pieces
}

/// We escape every `<` and `>` in text, so each one that is left belongs to a tag.
fn html(source: &str) -> Vec<Piece> {
    let (mut pieces, mut passage, mut verbatim) = (Vec::new(), Passage::default(), None::<String>);
    let (mut in_figure, mut is_code, mut is_shown) = (false, false, true);
    for (tag, after) in source.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.split_whitespace().next().unwrap_or_default();
        match name {
            "style" | "title" | "svg" => is_shown = false,
            "/style" | "/head" | "/svg" | "h1" => is_shown = true,
            "figure" | "/figure" => in_figure = name == "figure",
            "code" | "/code" => is_code = name == "code",
            "blockquote" | "pre" => verbatim = Some(String::new()),
            "p" if in_figure => verbatim = Some(String::new()),
            "/b" => verbatim.iter_mut().for_each(String::clear),
            "/blockquote" => pieces.extend(verbatim.take().map(Piece::OwnWords)),
            "/pre" => pieces.extend(verbatim.take().map(Piece::Listing)),
            "/p" if in_figure => pieces.extend(verbatim.take().map(Piece::Listing)),
            _ if verbatim.is_some() => {}
            "dd" => passage.push(":", false),
            "/h1" => pieces.push(Piece::Title(take(&mut passage).into_line())),
            "/h2" => pieces.push(Piece::Section(take(&mut passage).into_line())),
            "/h3" => pieces.push(Piece::Subheading(take(&mut passage).into_line())),
            "/li" | "/dd" => pieces.push(Piece::Item(take(&mut passage))),
            "/p" | "/figcaption" | "/div" | "/section" | "h2" | "h3" | "p" | "li"
                if !passage.text.is_empty() || !passage.cites.is_empty() =>
            {
                pieces.push(Piece::Paragraph(take(&mut passage)))
            }
            _ => {}
        }
        let text = quick_xml::escape::unescape(after).unwrap_or(after.into());
        let is_marker = name == "a" && tag.contains("\"cite\"");
        match (&mut verbatim, text.trim_matches(['[', ']']).parse()) {
            _ if !is_shown => {}
            (Some(verbatim), _) => *verbatim += &text,
            (None, Ok(number)) if is_marker => passage.cite(number),
            _ => passage.push(&text, is_code),
        }
    }
    pieces
}
