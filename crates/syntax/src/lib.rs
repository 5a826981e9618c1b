//! Source text as an [`Outline`] of definitions, calls and statements, and as a [`Digest`] for the
//! index. All that is known of a language is in its module under `languages`.
//!
//! Both know one file's text and nothing else, and broken code still gives them. A digest is
//! redacted, and an outline is not. It reads no file and links no name.

mod definition;
mod digest;
mod earlier;
mod grammar;
mod included;
mod languages;
mod lines;
pub mod markup;
mod mend;
mod model;
mod modules;
mod naming;
mod outlines;
pub mod paths;
mod pieces;
mod read;
mod rules;
mod script;
mod walk;
mod words;

use std::{collections::BTreeMap, ops::ControlFlow, rc::Rc};

use learntrace_base::Role;
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

pub use definition::is_route_name;
pub use digest::*;
use earlier::EarlierTrees;
use grammar::Grammar;
pub use languages::Language;
use languages::Reader;
pub use model::*;
pub use modules::{Finder, Manifests, Modules, is_legible, is_manifest};
pub use outlines::Outlines;
pub use pieces::{Parameter, Piece, Pieces};
pub use rules::{Rules, Sharing};
use script::Script;
pub use script::parts_for;

/// Keeps the parser and its tables between files.
#[derive(Default)]
pub struct Outliner {
    parser: Parser,
    grammars: BTreeMap<Language, Option<Grammar>>,
    /// Without them, every text is parsed.
    outlines: Option<Outlines>,
    earlier: Option<EarlierTrees>,
}

impl Outliner {
    /// It parses only what `outlines` lack, and adds that to them.
    pub fn sharing(outlines: &Outlines) -> Self {
        Self { outlines: Some(outlines.clone()), ..Self::default() }
    }

    /// For one who reads the same files in version after version. The outlines are the same, and come sooner.
    pub fn following_edits(self) -> Self {
        Self { earlier: Some(EarlierTrees::default()), ..self }
    }

    /// A file in a language without a grammar is read line by line, and has no definitions.
    /// A notebook is given as [its cells](learntrace_base::source_text).
    pub fn outline(&mut self, path: &str, text: &str) -> Rc<Outline> {
        match self.outlines.clone() {
            Some(outlines) => outlines.get_or_parse((path, text), self.earlier.is_some(), || {
                self.fresh_outline(path, text)
            }),
            None => Rc::new(self.fresh_outline(path, text)),
        }
    }

    fn fresh_outline(&mut self, path: &str, text: &str) -> Outline {
        let script = Script::of(path, text);
        let parsed = script.language.and_then(|language| self.parse(language, path, &script.text));
        script.finish(parsed)
    }

    /// As [`Self::outline`], but with any brackets that were left open closed first, where that
    /// finds more. Its tokens may then hold brackets that the file lacks.
    pub fn mended_outline(&mut self, path: &str, text: &str) -> Rc<Outline> {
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
                Rc::new(Outline { broken: true, ..script.finish(Some(mended)) })
            }
            _ => as_written,
        }
    }

    /// None of a page, a component or a report, whose code is only a part of it.
    pub fn pieces(&mut self, path: &str, text: &str) -> Pieces {
        let script = Script::of(path, text);
        let of = |language: Language| {
            let read = language.rules().pieces?;
            Some(pieces::of(&self.tree(language, &script.text, None)?, read, &script.text))
        };
        script.language.filter(|_| script.keeps_lines()).and_then(of).unwrap_or_default()
    }

    fn parse(&mut self, language: Language, path: &str, text: &str) -> Option<Outline> {
        let in_test_file = Role::of(path) == Role::Test;
        let mut outline = match language.dialect()?.reader {
            Reader::Words(read) => Outline { language: Some(language), ..read(text, in_test_file) },
            Reader::Grammar(_) => {
                let tree = self.next_tree(language, path, text)?;
                walk::outline(&tree, self.grammars.get(&language)?.as_ref()?, text, in_test_file)
            }
        };
        outline.source = text.to_owned();
        (language.rules().amend)(&mut outline);
        Some(outline)
    }

    fn next_tree(&mut self, language: Language, path: &str, text: &str) -> Option<Tree> {
        let earlier = self.earlier.as_mut().and_then(|it| it.take(language, path, text));
        let tree = earlier.and_then(|it| self.tree(language, text, Some(&it)));
        let sound = tree.filter(|it| !it.root_node().has_error());
        let tree = sound.or_else(|| self.tree(language, text, None))?;
        self.earlier.iter_mut().for_each(|it| it.keep(language, path, text, &tree));
        Some(tree)
    }

    fn tree(&mut self, language: Language, text: &str, earlier: Option<&Tree>) -> Option<Tree> {
        let grammar = self.grammars.entry(language).or_insert_with(|| Grammar::new(language));
        self.parser.set_language(&grammar.as_ref()?.tables).ok()?;
        // The parser reports about every 100 operations. Sound code needs a few for each byte;
        // error recovery on other text can need far more.
        let mut reports_left = 1_000 + text.len() / 4;
        let mut keep_going = |_: &ParseState| {
            reports_left = reports_left.saturating_sub(1);
            if reports_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let tree = self.parser.parse_with_options(
            &mut |offset, _| text.as_bytes().get(offset..).unwrap_or_default(),
            earlier,
            Some(ParseOptions::new().progress_callback(&mut keep_going)),
        );
        self.parser.reset();
        tree
    }
}
