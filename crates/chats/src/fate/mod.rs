//! What became of a block of code: whether the project has it as it was, changed, or not at all.
//!
//! This compares text and nothing else. It cannot say whether the chat or the file came first.

mod shingles;
mod tokens;

use std::ops::{Range, RangeInclusive};

use learntrace_base::among;

use crate::{CodeBlock, code::is_code, starts_with_any};
use shingles::{Overlap, Shingles};
use tokens::{Dialect, Kind, Token, tokens};

/// With fewer tokens or fewer words of its own, anyone might have written a block.
const LEAST_TOKENS: usize = 12;
const LEAST_WORDS: usize = 3;
/// A block that more files have is boilerplate.
const MOST_FILES: usize = 3;
/// Tokens in a run, as written and with names ignored.
const RUN: usize = 4;
const RENAMED_RUN: usize = 10;
/// The percentage of a block's tokens that a changed copy still has, in the same two senses.
const CHANGED_PERCENT: usize = 50;
const RENAMED_PERCENT: usize = 85;
/// Shorter blocks share their shape by chance.
const LEAST_RENAMED_TOKENS: usize = 30;

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept {
        path: String,
        lines: RangeInclusive<u32>,
    },
    Changed {
        path: String,
        lines: RangeInclusive<u32>,
    },
    Absent,
    /// A command, output, imports, or too little to tell anything.
    TooSmall,
}

/// For one block. For several, build one [`CodeIndex`].
pub fn compare<'a>(block: &CodeBlock, mut files: impl Iterator<Item = (&'a str, &'a str)>) -> Fate {
    CodeIndex::new(&mut files).fate(block)
}

/// A project's files, at about 30 bytes a token. It holds none of their text.
pub struct CodeIndex {
    /// Each path, and where its tokens end.
    files: Vec<(String, usize)>,
    tokens: Vec<Token>,
    written: Shingles,
    renamed: Shingles,
}

impl CodeIndex {
    /// From paths and texts. Where files match equally well, the first is named.
    pub fn new(files: &mut dyn Iterator<Item = (&str, &str)>) -> Self {
        let (mut ends, mut all) = (Vec::new(), Vec::new());
        for (path, text) in files {
            all.extend(tokens(text, Dialect::of(path)));
            // No run matches across this, so none spans two files.
            all.push(Token { hash: u32::MAX, line: 0, kind: Kind::Plain });
            ends.push((path.to_owned(), all.len()));
        }
        let (written, renamed) =
            (Shingles::new(&all, RUN, false), Shingles::new(&all, RENAMED_RUN, true));
        Self { files: ends, tokens: all, written, renamed }
    }

    pub fn fate(&self, block: &CodeBlock) -> Fate {
        // A block rarely says truly what language it is, so it is read as each.
        let readings = [Dialect::Hashes, Dialect::Slashes].map(|it| tokens(&block.text, it));
        let telling: Vec<_> = readings.iter().filter(|it| is_telling(it)).collect();
        if telling.is_empty() || !is_source(block) {
            return Fate::TooSmall;
        }
        for reading in &telling {
            let mut copies = self.written.copies(reading, &self.tokens);
            copies.dedup_by_key(|copy| self.file_of(copy.start));
            if copies.len() > MOST_FILES {
                return Fate::TooSmall;
            }
            if let Some(place) =
                copies.into_iter().next().or_else(|| self.in_pieces(block, reading))
            {
                let (path, lines) = self.locate(place);
                return Fate::Kept { path, lines };
            }
        }
        let changed = telling.iter().filter_map(|reading| self.changed(reading));
        match changed.max_by_key(|(percent, _)| *percent).map(|(_, place)| self.locate(place)) {
            Some((path, lines)) => Fate::Changed { path, lines },
            // In one of the readings it was only comments that made up the length.
            None if telling.len() < readings.len() => Fate::TooSmall,
            None => Fate::Absent,
        }
    }

    /// Where one file has each top-level part of a block as it was, though not side by side.
    fn in_pieces(&self, block: &CodeBlock, reading: &[Token]) -> Option<Range<usize>> {
        let lines: Vec<_> = block.text.lines().collect();
        let together = |a: &Token, b: &Token| {
            let (from, to) = (a.line as usize, b.line as usize - 1);
            from > to
                || lines[to].starts_with([' ', '\t', '}'])
                || !lines[from..to].iter().any(|line| line.trim().is_empty())
        };
        let longest = reading.chunk_by(together).max_by_key(|piece| piece.len())?;
        let mut whole = self.written.copies(longest, &self.tokens).into_iter().next()?;
        let file = self.file_of(whole.start);
        for piece in reading.chunk_by(together) {
            let copies = self.written.copies(piece, &self.tokens);
            let copy = copies.into_iter().find(|copy| self.file_of(copy.start) == file)?;
            whole = whole.start.min(copy.start)..whole.end.max(copy.end);
        }
        Some(whole)
    }

    fn changed(&self, block: &[Token]) -> Option<(usize, Range<usize>)> {
        let file_of = |at| self.file_of(at);
        let percent = |overlap: &Overlap, counts: &dyn Fn(&Token) -> bool| {
            let counted = || block.iter().zip(&overlap.is_found).filter(|(token, _)| counts(token));
            100 * counted().filter(|(_, is_found)| **is_found).count() / counted().count().max(1)
        };
        // Brackets and keywords alone are shared by any two functions.
        let written = self.written.overlap(block, &file_of).map(|overlap| {
            let words = percent(&overlap, &|token| token.kind != Kind::Plain);
            (percent(&overlap, &|_| true).min(words), overlap.place)
        });
        written.filter(|(percent, _)| *percent >= CHANGED_PERCENT).or_else(|| {
            let overlap = self.renamed.overlap(block, &file_of)?;
            let is_renamed = block.len() >= LEAST_RENAMED_TOKENS
                && percent(&overlap, &|_| true) >= RENAMED_PERCENT;
            is_renamed.then_some((0, overlap.place))
        })
    }

    fn file_of(&self, token: usize) -> usize {
        self.files.partition_point(|(_, end)| *end <= token)
    }

    fn locate(&self, place: Range<usize>) -> (String, RangeInclusive<u32>) {
        let lines = self.tokens[place.start].line..=self.tokens[place.end - 1].line;
        (self.files[self.file_of(place.start)].0.clone(), lines)
    }
}

fn is_telling(block: &[Token]) -> bool {
    let mut words = Vec::new();
    for token in block.iter().filter(|token| token.kind != Kind::Plain) {
        if words.len() < LEAST_WORDS && !words.contains(&token.hash) {
            words.push(token.hash);
        }
    }
    block.len() >= LEAST_TOKENS && words.len() == LEAST_WORDS
}

/// Whether a block is something to put in a file, rather than to type or to read.
fn is_source(block: &CodeBlock) -> bool {
    const SHELLS: &str = "bash sh zsh shell console terminal powershell ps cmd bat";
    const COMMANDS: &str = "$ % > >>> PS pip pip3 python python3 npm npx yarn pnpm node git cd ls mkdir \
        rm cp mv sudo apt brew conda docker curl cargo mvn gradle java javac gcc g++ make pytest";
    let language = block.language.as_deref().unwrap_or("text");
    if block.text.starts_with("#!") {
        return true;
    }
    let lines = block.text.lines().map(str::trim);
    let lines: Vec<_> =
        lines.filter(|it| !it.is_empty() && !starts_with_any(it, "# |//")).collect();
    let count = |is: &dyn Fn(&str) -> bool| lines.iter().filter(|line| is(line)).count();
    let commands =
        count(&|line| among(line.split(' ').next().unwrap_or(""), COMMANDS) && !is_code(line));
    let is_trace = count(&|line| starts_with_any(line, "Traceback (most|Exception in thread")) > 0;
    let is_unnamed = among(language, "text txt plaintext plain output log");
    !(among(language, SHELLS)
        || is_trace
        || 2 * commands > lines.len()
        || is_unnamed && 3 * count(&is_code) < lines.len())
}
