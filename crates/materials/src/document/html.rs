//! The text and the breaks in HTML that is written inside Markdown.

use std::ops::Range;

use crate::names::among;

const BLOCKS: &str = "p div ul ol li dl dt dd table pre blockquote center details summary \
    section article header footer nav main figure figcaption hr body h1 h2 h3 h4 h5 h6";
const INLINE: &str = "a b i u s em strong span font code kbd sub sup small big mark del ins abbr \
    img picture source video audio iframe thead tbody tfoot colgroup col caption tr html \
    meta link !doctype";
const HIDDEN: &str = "script style head svg";

pub enum Piece {
    Text(String),
    Heading(u8),
    BlockEdge,
    LineBreak,
    CellStart,
    CellEnd,
    RowEnd,
}

/// What is not a known tag stays text: in a student's report, `List<String>` is not markup.
pub fn pieces(source: &str) -> Vec<(Piece, Range<usize>)> {
    let lower = source.to_ascii_lowercase();
    let mut pieces = Vec::new();
    let (mut text_start, mut from) = (0, 0);
    while let Some(start) = lower[from..].find('<').map(|found| from + found) {
        from = start + 1;
        let Some((length, piece)) = markup(&lower[start..]) else { continue };
        pieces.extend(text(source, text_start..start));
        from = start + length;
        text_start = from;
        pieces.extend(piece.map(|piece| (piece, start..from)));
    }
    pieces.extend(text(source, text_start..source.len()));
    pieces
}

/// The length and meaning of the markup that `rest` starts with. Unclosed, it runs to the end.
fn markup(rest: &str) -> Option<(usize, Option<Piece>)> {
    let through = |end: &str| rest.find(end).map_or(rest.len(), |found| found + end.len());
    if rest.starts_with("<!--") {
        return Some((through("-->"), None));
    }
    let closing = rest.strip_prefix("</");
    let inside = closing.or(rest.strip_prefix('<'))?;
    let name = inside.split(|c: char| !c.is_ascii_alphanumeric() && c != '!').next()?;
    if !inside[name.len()..].starts_with([' ', '\n', '\t', '/', '>']) {
        return None;
    }
    let piece = match (name.as_bytes(), closing) {
        (_, None) if among(name, HIDDEN) => return Some((through(&format!("</{name}>")), None)),
        ([b'h', level @ b'1'..=b'6'], None) => Some(Piece::Heading(level - b'0')),
        (b"br", _) => Some(Piece::LineBreak),
        (b"td" | b"th", None) => Some(Piece::CellStart),
        (b"td" | b"th", Some(_)) => Some(Piece::CellEnd),
        (b"tr", Some(_)) => Some(Piece::RowEnd),
        _ if among(name, BLOCKS) => Some(Piece::BlockEdge),
        _ if among(name, INLINE) => None,
        _ => return None,
    };
    Some((through(">"), piece))
}

fn text(source: &str, range: Range<usize>) -> Option<(Piece, Range<usize>)> {
    let raw = Some(&source[range.clone()]).filter(|raw| !raw.is_empty())?;
    let entity = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" => Some(" "),
        name => quick_xml::escape::resolve_xml_entity(name),
    };
    let plain = quick_xml::escape::unescape_with(raw, entity).unwrap_or(raw.into());
    Some((Piece::Text(plain.into_owned()), range))
}
