//! Small projects in each language, with the graph that a reader would draw.

mod courses;
mod indirect;
mod languages;
mod robustness;

use std::fmt::Write;

use expect_test::{Expect, expect};
use learntrace_index::{Certainty, Digest, Index, Node, is_manifest};
use learntrace_syntax::Outliner;

/// Each file begins with `--- path`.
fn index(project: &str) -> Index {
    let files = project.split("--- ").filter_map(|file| file.split_once('\n'));
    let (manifests, code): (Vec<_>, Vec<_>) =
        files.map(|(path, text)| (path.trim(), text)).partition(|(path, _)| is_manifest(path));
    let manifests: Vec<_> =
        manifests.into_iter().map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
    let mut outliner = Outliner::default();
    let index = Index::of(
        code.into_iter().map(|(path, text)| Digest::of(path, text, &mut outliner)).collect(),
        &manifests,
    );
    assert!(index.is_sound());
    index
}

fn name(index: &Index, node: Node) -> String {
    let file = &index.files[node.file];
    index
        .symbol(node)
        .map_or(file.path.clone(), |it| format!("{}:{}", file.path, file.qualified(it)))
}

/// `=>` imports, `->` calls, and `?>` possibly calls.
fn graph(index: &Index) -> String {
    let mut shown = String::new();
    for import in &index.imports {
        _ = writeln!(shown, "{} => {}", index.files[import.from].path, index.files[import.to].path);
    }
    for call in &index.calls {
        let arrow = if call.certainty == Certainty::Resolved { "->" } else { "?>" };
        _ = writeln!(shown, "{} {arrow} {}", name(index, call.from), name(index, call.to));
    }
    for entry in &index.entries {
        _ = writeln!(shown, "{:?} {} at {}", entry.kind, entry.label, name(index, entry.node));
    }
    shown
}

fn check(project: &str, expected: Expect) {
    let shown = graph(&index(project));
    expected.assert_eq(&shown);
    assert_eq!(graph(&index(&project.replace('\n', "\r\n\r\n"))), shown);
}

#[test]
fn impact_is_resolved_only_along_resolved_edges() {
    let index = index(
        "--- a.py
class Box:
    def put(self): self.put()
def fill(box: Box): box.put()
def guess(thing): thing.put()
--- b.py
from a import fill, guess
def sure(): fill(1)
def unsure(): guess(1)
--- c.py
import b
--- d.py
def apart(): pass
",
    );
    let shown = |symbol| {
        let reached = index.impact(Node { file: 0, symbol }).into_iter();
        reached
            .map(|(node, (certainty, steps))| {
                format!("{} {certainty:?} {steps}\n", name(&index, node))
            })
            .collect::<String>()
    };
    expect![[r#"
        a.py:fill Resolved 1
        a.py:guess Possible 1
        b.py:sure Resolved 2
        b.py:unsure Possible 2
    "#]]
    .assert_eq(&shown(Some(1)));
    assert_eq!(shown(Some(0)), shown(Some(1)));
    assert_eq!(shown(None), "b.py Resolved 1\nc.py Resolved 2\n");
}

#[test]
fn a_remark_is_the_first_sentence_of_a_comment_or_docstring() {
    let index = index(
        r#"--- a.py
"""Counts stock. Slowly."""
def take():
    """Takes one, for li@example.org.

    Never more."""
def bare(): pass
--- b.java
/*
 * Copyright 2026 The Shop. All rights reserved.
 */
package shop;
class B {
    /**
     * 取出一件。不会更多。
     * @param count how many
     */
    @Override
    void take(int count) {}
    int size; // Of the shelf.
    void bare() {}
}
--- c.rs
//! Keeps shelves.

/// Adds one.
#[inline]
fn add() {}
"#,
    );
    let remarks = index.files.iter().flat_map(|file| {
        let symbols = file.symbols.iter().map(|it| (&it.name, &it.remark));
        [(&file.path, &file.remark)].into_iter().chain(symbols)
    });
    let shown =
        remarks.map(|(name, remark)| format!("{name}: {}\n", remark.as_deref().unwrap_or("-")));
    expect![[r#"
        a.py: Counts stock.
        take: Takes one, for [email].
        bare: -
        b.java: -
        B: -
        take: 取出一件。
        bare: -
        c.rs: Keeps shelves.
        add: Adds one.
    "#]]
    .assert_eq(&shown.collect::<String>());
}
