//! Outlines of source files: definitions, calls, imports, tests and statements.
//!
//! An outline knows one file's text and nothing else: it resolves no name, reads no other file
//! and redacts nothing. Broken code still gives an outline.

mod definition;
mod grammar;
mod lines;
mod mend;
mod model;
mod pieces;
mod script;
mod walk;

use std::{collections::BTreeMap, ops::ControlFlow};

use learntrace_evidence::Role;
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use grammar::Grammar;
pub use grammar::Language;
pub use model::*;
pub use pieces::{Parameter, Piece, Pieces};
use script::Script;

/// Keeps the parser and its tables between files.
#[derive(Default)]
pub struct Outliner {
    parser: Parser,
    grammars: BTreeMap<Language, Grammar>,
}

impl Outliner {
    /// A file in a language without a grammar is read line by line, and has no definitions.
    pub fn outline(&mut self, path: &str, text: &str) -> Outline {
        let script = Script::of(path, text);
        let parsed = script.language.and_then(|language| self.parse(language, path, &script.text));
        script.finish(parsed)
    }

    /// As [`Self::outline`], but with any brackets that were left open closed first, where that
    /// finds more. Its tokens may then hold brackets that the file lacks.
    pub fn mended_outline(&mut self, path: &str, text: &str) -> Outline {
        let as_written = self.outline(path, text);
        let Some((language, closed)) = as_written
            .language
            .filter(|_| as_written.broken)
            .and_then(|it| Some((it, mend::closed(&as_written)?)))
        else {
            return as_written;
        };
        match self.parse(language, path, &closed) {
            Some(mended)
                if !mended.broken || mended.definitions.len() > as_written.definitions.len() =>
            {
                let mut script = Script::of(path, text);
                script.text = closed;
                Outline { broken: true, ..script.finish(Some(mended)) }
            }
            _ => as_written,
        }
    }

    /// None of a notebook or a component, whose code runs in a setting of its own.
    pub fn pieces(&mut self, path: &str, text: &str) -> Pieces {
        let extension = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let of = |language| Some(pieces::of(&self.tree(language, text)?, language, text));
        Language::from_extension(&extension).and_then(of).unwrap_or_default()
    }

    fn parse(&mut self, language: Language, path: &str, text: &str) -> Option<Outline> {
        let tree = self.tree(language, text)?;
        Some(walk::outline(
            &tree,
            self.grammars.get(&language)?,
            text,
            Role::of(path) == Role::Test,
        ))
    }

    fn tree(&mut self, language: Language, text: &str) -> Option<Tree> {
        let grammar = self.grammars.entry(language).or_insert_with(|| Grammar::new(language));
        self.parser.set_language(&grammar.tables).ok()?;
        // The parser reports about every 100 operations. Sound code needs a few for each byte;
        // error recovery on other text can need far more.
        let mut reports_left = 1_000 + text.len() / 4;
        let mut keep_going = |_: &ParseState| {
            reports_left = reports_left.saturating_sub(1);
            if reports_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let tree = self.parser.parse_with_options(
            &mut |offset, _| text.as_bytes().get(offset..).unwrap_or_default(),
            None,
            Some(ParseOptions::new().progress_callback(&mut keep_going)),
        );
        self.parser.reset();
        tree
    }
}
