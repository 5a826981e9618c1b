//! An excerpt's rows against the lines of a file.

use std::{cell::OnceCell, collections::HashSet};

use learntrace_base::{notebook::is_notebook, source_text};
use learntrace_git::diff_lines;
use learntrace_logs::visible;
use learntrace_redact::redact;

use super::listing::{Excerpt, Row};
use crate::fitting::fits;

/// A file before and after a commit. Without a commit, there is nothing before.
pub struct Sides<'a> {
    path: &'a str,
    written: [Option<&'a str>; 2],
    /// A record's diff is made of masked text, in which lines pair up differently, and the lines
    /// of a masked key are left empty. So what today's masks give is accepted too.
    /// Then the same two of a notebook as it is saved, which is how earlier records quote one.
    views: [OnceCell<View>; 4],
}

struct View {
    lines: [Vec<String>; 2],
    /// The numbers of the removed and of the added lines.
    changed: [HashSet<u32>; 2],
}

impl<'a> Sides<'a> {
    pub fn new(path: &'a str, before: Option<&'a str>, after: &'a str) -> Self {
        Self { path, written: [before, Some(after)], views: Default::default() }
    }

    /// The first row that is not at its number, or whose `+` or `-` is not the commit's own doing.
    pub fn first_wrong<'e>(&self, excerpt: &'e Excerpt) -> Option<&'e String> {
        self.first_failing(excerpt, |view, row| view.holds(row, row.number))
    }

    /// As [`Self::first_wrong`], at any number, since a rebase moves lines.
    pub fn first_lost<'e>(&self, excerpt: &'e Excerpt) -> Option<&'e String> {
        self.first_failing(excerpt, |view, row| {
            (1..=view.lines[side(row)].len() as u32).any(|number| view.holds(row, number))
        })
    }

    fn first_failing<'e>(
        &self,
        excerpt: &'e Excerpt,
        holds: impl Fn(&View, &Row) -> bool,
    ) -> Option<&'e String> {
        let views = if is_notebook(self.path) { 4 } else { 2 };
        let is_held = |row: Row| (0..views).any(|at| holds(self.view(at), &row));
        excerpt.rows.iter().find(|row| !Row::parse(row).is_some_and(is_held))
    }

    fn view(&self, at: usize) -> &View {
        let (is_masked, is_as_saved) = (at % 2 == 1, at >= 2);
        self.views[at].get_or_init(|| {
            let texts = self.written.map(Option::unwrap_or_default);
            let texts =
                texts.map(|it| if is_as_saved { it.into() } else { source_text(self.path, it) });
            let [old, new] =
                texts.each_ref().map(|it| if is_masked { redact(it) } else { (&**it).into() });
            let diff =
                if self.written[0].is_some() { diff_lines(&old, &new, 0) } else { Vec::new() };
            View {
                changed: [
                    diff.iter().filter_map(|line| line.old).collect(),
                    diff.iter().filter_map(|line| line.new).collect(),
                ],
                lines: [old, new].map(|text| text.lines().map(str::to_owned).collect()),
            }
        })
    }
}

impl View {
    fn holds(&self, row: &Row, number: u32) -> bool {
        let line = (number as usize).checked_sub(1).and_then(|at| self.lines[side(row)].get(at));
        (row.sign == ' ' || self.changed[side(row)].contains(&number))
            && line.is_some_and(|line| fits(row.text, line) || fits(row.text, &visible(line)))
    }
}

fn side(row: &Row) -> usize {
    usize::from(row.sign != '-')
}

#[test]
fn a_notebook_is_quoted_by_its_cells_or_as_it_is_saved() {
    let saved = "{\"cells\": [{\"cell_type\": \"code\", \"source\": [\n\"fit(1)\"\n]}]}";
    let holds = |number: u32, text: &str| {
        let rows = vec![format!("{number}  {text}")];
        Sides::new("a.ipynb", None, saved)
            .first_wrong(&Excerpt { path: "a.ipynb".into(), rows })
            .is_none()
    };
    assert!(holds(2, "fit(1)") && holds(2, "\"fit(1)\""));
    assert!(!holds(2, "fit(2)") && !holds(1, "fit(1)"));
}
