//! Markdown as the plain text that a reader of the rendered page would see.

use std::{mem, ops::Range};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    Outline,
    html::{self, Piece},
    outline::{SHORT_CELL_BYTES, one_line},
};
use crate::Place;

/// `cell` is the place of all the text when it is part of a notebook; otherwise lines are counted.
pub fn read(text: &str, cell: Option<Place>, outline: &mut Outline) {
    let (front, body) = if cell.is_none() { split_front_matter(text) } else { ("", text) };
    if let Some(title) = front.lines().find_map(|line| line.strip_prefix("title:")) {
        outline.title(title.trim().trim_matches(['"', '\'']));
    }
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH
        | Options::ENABLE_GFM;
    let mut writer = Writer::new(text, cell, outline);
    for (event, range) in Parser::new_ext(body, options).into_offset_iter() {
        writer.event(event, front.len() + range.start..front.len() + range.end);
    }
    writer.end_block();
}

pub fn read_html(text: &str, outline: &mut Outline) {
    let mut writer = Writer::new(text, None, outline);
    writer.html(text, 0);
    writer.end_block();
}

/// Only at the top and only if it opens with a key: elsewhere, `---` is a rule.
fn split_front_matter(text: &str) -> (&str, &str) {
    let mut end = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        end += line.len();
        (line.trim_end(), end)
    });
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    let fence = lines.next().map(|(line, _)| line).filter(|line| matches!(*line, "---" | "+++"));
    let key = lines.next().and_then(|(line, _)| line.split_once([':', '=']));
    let has_key = key.is_some_and(|(key, _)| !key.trim().contains([' ', '#', '*']));
    let closing =
        fence.filter(|_| has_key).and_then(|fence| lines.find(|(line, _)| *line == fence));
    text.split_at(closing.map_or(0, |(_, end)| end))
}

struct Writer<'a> {
    outline: &'a mut Outline,
    cell: Option<Place>,
    line_ends: Vec<usize>,
    /// The block being written, and where it is in the source.
    block: String,
    span: Option<Range<usize>>,
    heading: Option<u8>,
    /// Written before the block, if it turns out to have text.
    marker: String,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    /// Where in the block the open table cell starts.
    cell_start: Option<usize>,
    images: usize,
    html_block: Option<String>,
}

impl<'a> Writer<'a> {
    fn new(text: &str, cell: Option<Place>, outline: &'a mut Outline) -> Self {
        Self {
            outline,
            cell,
            line_ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect(),
            block: String::new(),
            span: None,
            heading: None,
            marker: String::new(),
            lists: Vec::new(),
            cell_start: None,
            images: 0,
            html_block: None,
        }
    }

    fn event(&mut self, event: Event<'_>, range: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(tag, range),
            Event::End(tag) => self.end(tag, range),
            Event::Html(text) | Event::Text(text) if self.html_block.is_some() => {
                self.html_block.get_or_insert_default().push_str(&text);
            }
            Event::Text(text) | Event::Code(text) => self.write(&text, range),
            Event::InlineMath(text) => self.write(&format!("${text}$"), range),
            Event::DisplayMath(text) => self.write(&format!("$${text}$$"), range),
            Event::Html(text) | Event::InlineHtml(text) => self.html(&text, range.start),
            Event::FootnoteReference(label) => self.write(&format!("[{label}]"), range),
            Event::SoftBreak | Event::HardBreak => self.block.push('\n'),
            Event::TaskListMarker(done) => self.marker.push_str(if done { "☑ " } else { "☐ " }),
            Event::Rule => self.end_block(),
        }
    }

    fn start(&mut self, tag: Tag<'_>, range: Range<usize>) {
        if is_block(tag.to_end()) {
            self.end_block();
        }
        match tag {
            Tag::Heading { level, .. } => {
                (self.heading, self.span) = (Some(level as u8), Some(range))
            }
            Tag::CodeBlock(_) => self.span = Some(range),
            Tag::TableCell => self.start_cell(),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                self.marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", mem::replace(number, *number + 1)),
                    _ => "• ".to_owned(),
                };
            }
            Tag::FootnoteDefinition(label) => self.marker = format!("[{label}] "),
            Tag::Image { .. } => self.images += 1,
            Tag::HtmlBlock => self.html_block = Some(String::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, range: Range<usize>) {
        match tag {
            TagEnd::Image => self.images -= 1,
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::TableCell => self.end_cell(),
            TagEnd::TableHead | TagEnd::TableRow => self.end_row(),
            TagEnd::HtmlBlock => {
                let block = self.html_block.take().unwrap_or_default();
                self.html(&block, range.start);
            }
            _ => {}
        }
        if is_block(tag) {
            self.end_block();
        }
        if tag == TagEnd::Item {
            self.marker.clear();
        }
    }

    fn html(&mut self, source: &str, start: usize) {
        for (piece, range) in html::pieces(source) {
            match piece {
                Piece::Text(text) if text.trim().is_empty() => self.block.push(' '),
                Piece::Text(text) => self.write(&text, start + range.start..start + range.end),
                Piece::Heading(level) => {
                    self.end_block();
                    self.heading = Some(level);
                }
                Piece::BlockEdge if self.is_in_short_cell() => self.block.push('\n'),
                Piece::BlockEdge => self.end_block(),
                Piece::LineBreak => self.block.push('\n'),
                Piece::CellStart => self.start_cell(),
                Piece::CellEnd => self.end_cell(),
                Piece::RowEnd => self.end_row(),
            }
        }
    }

    fn write(&mut self, text: &str, range: Range<usize>) {
        if self.images == 0 {
            // Empty cells before the first text keep their columns.
            if self.span.is_none() && self.cell_start.is_none() {
                self.block.clear();
            }
            self.block.push_str(if self.span.is_none() { text.trim_start() } else { text });
            let span = self.span.get_or_insert(range.clone());
            span.end = span.end.max(range.end);
        }
    }

    fn start_cell(&mut self) {
        let kept = self.block.trim_end_matches(' ');
        self.block.truncate(kept.len());
        if self.block.ends_with('|') {
            self.block.push(' ');
        }
        self.cell_start = Some(self.block.len());
    }

    /// A page that is laid out with a table keeps whole chapters in a cell.
    fn is_in_short_cell(&self) -> bool {
        self.heading.is_none()
            && self.cell_start.is_some_and(|start| self.block.len() - start <= SHORT_CELL_BYTES)
    }

    /// A row stays on one line, so that redaction can tell which column a cell is in.
    fn end_cell(&mut self) {
        if let Some(start) = self.cell_start.take() {
            let cell = one_line(&self.block.split_off(start));
            self.block.push_str(&cell);
        }
        self.block.push_str(" | ");
    }

    fn end_row(&mut self) {
        self.cell_start = None;
        self.block.truncate(self.block.trim_end_matches([' ', '|']).len());
        self.block.push('\n');
    }

    fn end_block(&mut self) {
        self.cell_start = None;
        let (block, heading) = (mem::take(&mut self.block), self.heading.take());
        let Some(span) = self.span.take() else { return };
        let line = |offset| self.line_ends.partition_point(|end| *end < offset) as u32 + 1;
        let lines =
            Place::Lines { first: line(span.start), last: line(span.end.saturating_sub(1)) };
        let place = self.cell.unwrap_or(lines);
        if let Some(level) = heading {
            self.outline.heading(&block, level, place);
        } else if !block.trim().is_empty() && !block.trim().eq_ignore_ascii_case("[toc]") {
            self.outline.paragraph(&(mem::take(&mut self.marker) + &block), place);
        }
    }
}

fn is_block(tag: TagEnd) -> bool {
    matches!(
        tag,
        TagEnd::Paragraph
            | TagEnd::Heading(_)
            | TagEnd::CodeBlock
            | TagEnd::HtmlBlock
            | TagEnd::List(_)
            | TagEnd::Item
            | TagEnd::Table
    )
}
