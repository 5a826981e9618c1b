//! A font's codes, with their text and their widths.

use learntrace_base::Order;
use lopdf::{Dictionary, Document, Object};

use super::{
    letters,
    meaning::Meaning,
    objects::{array, code_value, name, number},
};
use crate::document::symbols::SymbolFont;

pub struct Font<'a> {
    meaning: Meaning<'a>,
    symbols: Option<SymbolFont>,
    is_composite: bool,
    /// First code, last code and width in ems, sorted.
    widths: Vec<(u32, u32, f32)>,
    default_width: f32,
    pub is_bold: bool,
}

/// No font has more glyphs than this.
const GLYPHS: usize = 1 << 16;

impl<'a> Font<'a> {
    pub fn new(
        file: &'a Document,
        about: &'a Dictionary,
        unpack: &mut dyn FnMut(&Object) -> Vec<u8>,
    ) -> Self {
        let descendant = array(file, about, b"DescendantFonts").first();
        let descendant = descendant.and_then(|font| file.dereference(font).ok()?.1.as_dict().ok());
        let (mut widths, default_width) = match descendant {
            Some(_) if !name(file, about, b"Encoding").starts_with("Identity") => (Vec::new(), 1.0),
            Some(font) => {
                let default = font.get(b"DW").ok().and_then(|width| number(file, width));
                (composite_widths(file, font), default.unwrap_or(1000.0) / 1000.0)
            }
            None => (simple_widths(file, about), 0.5),
        };
        widths.order_by_key(|(first, ..)| *first);
        let face = name(file, about, b"BaseFont").to_lowercase();
        Self {
            meaning: Meaning::of(file, about, descendant, unpack),
            symbols: SymbolFont::named(&face),
            is_composite: descendant.is_some(),
            widths,
            default_width,
            is_bold: ["bold", "black", "heavy", "cmbx", "-medi"].iter().any(|it| face.contains(it)),
        }
    }

    pub fn codes<'b>(&self, mut bytes: &'b [u8]) -> impl Iterator<Item = &'b [u8]> {
        std::iter::from_fn(move || {
            let length = match (&self.meaning, *bytes.first()?) {
                (Meaning::Text(codec), 0xd8..=0xdb) if !codec.is_ascii_compatible() => 4,
                (Meaning::Text(codec), ..0x80) if codec.is_ascii_compatible() => 1,
                _ => 1 + usize::from(self.is_composite),
            };
            bytes.split_off(..length.min(bytes.len()))
        })
    }

    /// `None` when the file does not say which character this is.
    pub fn text(&self, code: &[u8]) -> Option<String> {
        let text = self.meaning.text(code)?;
        let text = self.symbols.map(|font| font.spell(&text)).unwrap_or(text);
        let is_known = !text.is_empty() && !text.contains([char::REPLACEMENT_CHARACTER, '\0']);
        is_known.then(|| letters::mended(text))
    }

    pub fn width(&self, code: &[u8]) -> f32 {
        let code = code_value(code);
        let before = &self.widths[..self.widths.partition_point(|(first, ..)| *first <= code)];
        match before.last() {
            Some(&(_, last, width)) if code <= last => width,
            _ if matches!(self.meaning, Meaning::Text(_)) && code < 0x80 => 0.5,
            _ => self.default_width,
        }
    }
}

fn simple_widths(file: &Document, font: &Dictionary) -> Vec<(u32, u32, f32)> {
    let scale = array(file, font, b"FontMatrix").first().and_then(|scale| number(file, scale));
    let first = font.get(b"FirstChar").ok().and_then(|first| number(file, first));
    listed(file, first.unwrap_or(0.0), array(file, font, b"Widths"), scale.unwrap_or(0.001))
        .take(256)
        .collect()
}

/// `W` is a sequence of `first [width …]` and `first last width`.
fn composite_widths(file: &Document, font: &Dictionary) -> Vec<(u32, u32, f32)> {
    let mut items =
        array(file, font, b"W").iter().filter_map(|it| Some(file.dereference(it).ok()?.1));
    let mut widths = Vec::new();
    while widths.len() < GLYPHS
        && let Some(Ok(first)) = items.next().map(Object::as_float)
    {
        match items.next() {
            Some(Object::Array(list)) => widths.extend(listed(file, first, list, 0.001)),
            last => {
                let [last, width] = [last, items.next()].map(|it| number(file, it?));
                let Some((last, width)) = last.zip(width) else { break };
                widths.push((first as u32, last as u32, width / 1000.0));
            }
        }
    }
    widths
}

fn listed(
    file: &Document,
    first: f32,
    widths: &[Object],
    scale: f32,
) -> impl Iterator<Item = (u32, u32, f32)> {
    let codes = first as u32..GLYPHS as u32;
    codes.zip(widths).map(move |(code, it)| (code, code, number(file, it).unwrap_or(0.0) * scale))
}
