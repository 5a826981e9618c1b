//! Finds headings by how they look, in formats where an author may never have marked them.

use std::collections::BTreeMap;

use learntrace_base::set_of;

use super::{
    Outline,
    numbering::{leading_level, numbered_level},
};
use crate::Place;

const HEADING_CHARS: usize = 90;

pub struct Block {
    pub text: String,
    pub look: Look,
    pub kind: Kind,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    /// In half points.
    pub size: u32,
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Title,
    Heading(u8),
    /// A table's row or a footnote, which is no heading however it looks.
    Body,
    #[default]
    Unmarked,
}

pub fn write(mut blocks: Vec<Block>, outline: &mut Outline) {
    blocks.retain(|block| !block.text.trim().is_empty());
    let body = body_look(&blocks);
    if !blocks.iter().any(|block| block.kind == Kind::Title) {
        mark_title(&mut blocks, body);
    }
    if !blocks.iter().any(|block| matches!(block.kind, Kind::Heading(_))) {
        mark_headings(&mut blocks, body);
    }
    let is_alone = blocks.len() == 1;
    for Block { text, kind, place, .. } in blocks {
        match kind {
            Kind::Title if outline.document.title.is_none() && !is_alone => outline.title(&text),
            Kind::Title => outline.heading(&text, 1, place),
            Kind::Heading(level) => outline.heading(&text, level, place),
            Kind::Body | Kind::Unmarked => outline.paragraph(&text, place),
        }
    }
}

/// The look of the most characters, among `(look, characters)` pairs.
pub fn commonest(looks: impl IntoIterator<Item = (Look, usize)>) -> Look {
    let mut counts = BTreeMap::<Look, usize>::new();
    for (look, characters) in looks {
        *counts.entry(look).or_default() += characters;
    }
    counts
        .into_iter()
        .rev()
        .max_by_key(|(_, count)| *count)
        .map(|(look, _)| look)
        .unwrap_or_default()
}

/// Code listings are often smaller than prose and longer, so sentences set the standard.
fn body_look(blocks: &[Block]) -> Look {
    let has_sentences = blocks.iter().any(|block| ends_a_sentence(&block.text));
    let prose = blocks.iter().filter(|block| !has_sentences || ends_a_sentence(&block.text));
    commonest(prose.map(|block| (block.look, block.text.chars().count())))
}

/// The one largest line, if it comes before the first chapter and the first sentence.
fn mark_title(blocks: &mut [Block], body: Look) {
    let starts_the_text = |block: &Block| {
        matches!(block.kind, Kind::Heading(_))
            || ends_a_sentence(&block.text)
            || leading_level(&block.text).is_some()
    };
    let cover = blocks.iter().position(starts_the_text).unwrap_or(blocks.len());
    let sizes = || blocks.iter().map(|block| block.look.size);
    let Some(largest) = sizes().max() else { return };
    if sizes().filter(|size| *size == largest).count() == 1
        && let Some(title) = blocks[..cover].iter_mut().find(|block| block.look.size == largest)
        && stands_out(title, body)
    {
        title.kind = Kind::Title;
    }
}

fn mark_headings(blocks: &mut [Block], body: Look) {
    let headings: Vec<_> = blocks.iter_mut().filter(|block| stands_out(block, body)).collect();
    let sizes = set_of(headings.iter().map(|block| block.look.size));
    let level = |block: &Block| leading_level(&block.text);
    // A plain `2.` is a chapter beside a `2.1`, and otherwise may be a step at any depth.
    let has_subsections = headings.iter().any(|block| level(block) == Some(2));
    for block in headings {
        let is_step =
            block.text.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !has_subsections;
        let by_size = sizes.range(block.look.size..).take(6).count() as u8;
        block.kind = Kind::Heading(level(block).filter(|_| !is_step).unwrap_or(by_size));
    }
}

fn stands_out(block: &Block, body: Look) -> bool {
    let (text, Look { size, bold }) = (block.text.trim(), block.look);
    let is_larger = u64::from(size) * 10 >= u64::from(body.size) * 11 && size > body.size;
    let is_bolder = bold && !body.bold && size >= body.size;
    block.kind == Kind::Unmarked
        && text.chars().nth(HEADING_CHARS).is_none()
        && text.contains(char::is_alphabetic)
        && !text.ends_with(['.', '。', ',', '，', ';', '；'])
        && !is_contents_line(text)
        && (is_larger || is_bolder || numbered_level(text).is_some())
}

fn is_contents_line(text: &str) -> bool {
    ["....", ". . .", "……", "···"].iter().any(|leader| text.contains(leader))
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!', '?', '。', '！', '？'])
}
