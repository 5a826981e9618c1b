//! The last tree of each file, from which the parser takes what the next version leaves unchanged.

use std::collections::BTreeMap;

use imara_diff::{Algorithm, Diff, InternedInput};
use tree_sitter::{InputEdit, Point, Tree};

use crate::Language;

/// Of source. Its trees take about twenty times as much.
const KEPT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct EarlierTrees {
    /// Each with its text, and the turn in which it was kept.
    kept: BTreeMap<(Language, String), (Tree, String, usize)>,
    bytes: usize,
    turn: usize,
}

impl EarlierTrees {
    /// The file's last tree, told of each run of lines in which `text` differs from it.
    pub fn take(&mut self, language: Language, path: &str, text: &str) -> Option<Tree> {
        let (mut tree, before, _) = self.kept.remove(&(language, path.to_owned()))?;
        self.bytes -= before.len();
        let mut input = InternedInput::default();
        input.update_before(before.split_inclusive('\n'));
        input.update_after(text.split_inclusive('\n'));
        let (old, new) = (Lines::of(&before), Lines::of(text));
        for hunk in Diff::compute(Algorithm::Myers, &input).hunks() {
            // The runs above it have been told, so it begins where it does in the new text.
            let (start, end) = (new.start(hunk.after.start), new.start(hunk.after.end));
            let (first, last) = (old.start(hunk.before.start), old.start(hunk.before.end));
            let old_end = Point::new(start.1.row + last.1.row - first.1.row, last.1.column);
            tree.edit(&InputEdit {
                start_byte: start.0,
                old_end_byte: start.0 + last.0 - first.0,
                new_end_byte: end.0,
                start_position: start.1,
                old_end_position: old_end,
                new_end_position: end.1,
            });
        }
        Some(tree)
    }

    /// How broken code is read depends on what the parser starts from, so its tree is not kept.
    pub fn keep(&mut self, language: Language, path: &str, text: &str, tree: &Tree) {
        if tree.root_node().has_error() {
            return;
        }
        (self.bytes, self.turn) = (self.bytes + text.len(), self.turn + 1);
        self.kept.insert((language, path.to_owned()), (tree.clone(), text.to_owned(), self.turn));
        while self.bytes > KEPT_BYTES {
            let oldest = self.kept.iter().min_by_key(|it| it.1.2).map(|it| it.0.clone());
            let Some((_, text, _)) = oldest.and_then(|it| self.kept.remove(&it)) else { break };
            self.bytes -= text.len();
        }
    }
}

struct Lines {
    starts: Vec<usize>,
    bytes: usize,
}

impl Lines {
    fn of(text: &str) -> Self {
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1));
        Self { starts: starts.collect(), bytes: text.len() }
    }

    /// Lines count from 0. One past the last starts where the text ends.
    fn start(&self, line: u32) -> (usize, Point) {
        let last = self.starts.len() - 1;
        match self.starts.get(line as usize) {
            Some(start) => (*start, Point::new(line as usize, 0)),
            None => (self.bytes, Point::new(last, self.bytes - self.starts[last])),
        }
    }
}
