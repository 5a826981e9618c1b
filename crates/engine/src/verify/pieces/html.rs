//! Our HTML. It is only ever cut into text, and never runs as a page.

use std::mem::take;

use learntrace_journal::Field;

use super::{Passage, Piece, picture_at};

/// We escape every `<` and `>` in text, so each one that is left belongs to a tag.
pub fn pieces(source: &str) -> Vec<Piece> {
    let (mut pieces, mut passage, mut verbatim) = (Vec::new(), Passage::default(), None::<String>);
    let (mut in_figure, mut is_code, mut is_shown) = (false, false, true);
    let (mut label, mut key, mut is_heading) = (String::new(), None, false);
    for (tag, after) in source.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.split_whitespace().next().unwrap_or_default();
        let attribute = |name: &str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
        is_heading = name == "h3" || is_heading && name != "/h3";
        match name {
            "section" => key = attribute("id").map(|it| it.replace("evidence", Field::APPENDIX)),
            "img" => pieces.extend(attribute("src").and_then(picture_at)),
            "style" | "title" | "svg" => is_shown = false,
            "/style" | "/head" | "/svg" | "h1" => is_shown = true,
            "figure" | "/figure" => in_figure = name == "figure",
            "code" | "/code" => is_code = name == "code",
            "blockquote" | "pre" => verbatim = Some(String::new()),
            "p" if in_figure => verbatim = Some(String::new()),
            "/b" => label = verbatim.as_mut().map(take).unwrap_or_default(),
            "/blockquote" => pieces.extend(
                verbatim.take().map(|text| Piece::OwnWords { label: take(&mut label), text }),
            ),
            "/pre" => pieces.extend(verbatim.take().map(Piece::Listing)),
            "/p" if in_figure => pieces.extend(verbatim.take().map(Piece::Listing)),
            "/p" if verbatim.is_some() => verbatim.iter_mut().for_each(|it| *it += "\n\n"),
            _ if verbatim.is_some() => {}
            "/strong" => passage.push(":", false),
            "dd" => passage.push(":", false),
            "/h1" => pieces.push(Piece::Title(take(&mut passage).into_line())),
            "/h2" => pieces
                .push(Piece::Section { heading: take(&mut passage).into_line(), key: key.take() }),
            "/h3" => pieces.push(Piece::Subheading(take(&mut passage).into_line())),
            "/li" | "/dd" => pieces.push(Piece::Item(take(&mut passage))),
            "/p" | "/figcaption" | "/div" | "/section" | "/footer" | "h2" | "h3" | "p" | "li"
                if !passage.is_empty() =>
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
            _ if tag.contains("\"tag ") && is_heading => passage.push(&format!("({text})"), false),
            _ => passage.push(&text, is_code),
        }
    }
    pieces
}
