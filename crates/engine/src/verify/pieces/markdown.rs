//! Our Markdown.

use std::mem::take;

use learntrace_render::SECTION_COMMENT;
use pulldown_cmark::{BrokenLink, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{Passage, Piece, picture_at};

pub fn pieces(source: &str) -> Vec<Piece> {
    let (mut pieces, mut passage, mut verbatim) = (Vec::new(), Passage::default(), String::new());
    let (mut quotes, mut items, mut in_listing, mut link) = (0, 0, false, None::<String>);
    let (mut label, mut key, mut in_picture) = (String::new(), None, false);
    // A marker stays one when the appendix is deleted, and the links' targets with it.
    let marker =
        |link: BrokenLink| link.reference.parse::<u32>().ok().map(|_| ("".into(), "".into()));
    for event in Parser::new_with_broken_link_callback(source, Options::empty(), Some(marker)) {
        let is_code = matches!(event, Event::Code(_));
        match event {
            Event::Start(Tag::BlockQuote(_)) => quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => {
                quotes -= 1;
                pieces.push(Piece::OwnWords { label: take(&mut label), text: take(&mut verbatim) });
            }
            Event::Text(more) | Event::Code(more) if quotes > 0 || in_listing => verbatim += &more,
            Event::End(TagEnd::Strong) if quotes > 0 => label = take(&mut verbatim),
            Event::HardBreak | Event::SoftBreak | Event::End(TagEnd::CodeBlock) if quotes > 0 => {
                verbatim.push('\n')
            }
            Event::End(TagEnd::Paragraph) if quotes > 0 => verbatim += "\n\n",
            _ if quotes > 0 => {}

            Event::Html(comment) => {
                let named =
                    comment.strip_prefix(SECTION_COMMENT).and_then(|it| it.split(' ').next());
                key = named.map(str::to_owned);
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                in_picture = true;
                pieces.extend(picture_at(&dest_url));
            }
            Event::End(TagEnd::Image) => in_picture = false,
            _ if in_picture => {}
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
                    HeadingLevel::H2 => Piece::Section { heading: text, key: key.take() },
                    _ => Piece::Subheading(text),
                });
            }
            Event::Start(Tag::Item) => items += 1,
            Event::End(TagEnd::Item) => {
                items -= 1;
                pieces.push(Piece::Item(take(&mut passage)));
            }
            Event::End(TagEnd::Paragraph) if items == 0 && !passage.is_empty() => {
                pieces.push(Piece::Paragraph(take(&mut passage)))
            }
            _ => {}
        }
    }
    pieces
}
