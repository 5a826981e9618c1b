//! The top level of a script, cut into pieces that could run apart
//! from it. A piece names what it needs; whether those are to be had is for its user to find out.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::{Node, Tree};

use crate::walk::{first_line, last_line};

/// No longer piece is worked through by hand.
const LONGEST_BYTES: usize = 12_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    pub lines: (u32, u32),
    /// Python as it is written. JavaScript has no types, and calls `$step(name, line)` as it goes.
    pub code: String,
    /// The names that it uses and does not define.
    pub needs: BTreeSet<String>,
    /// `None` for anything but a function.
    pub parameters: Option<Vec<Parameter>>,
    /// What a Python import brings in.
    pub module: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub annotation: String,
    pub default: Option<String>,
}

/// By every name that the file defines. `None` is one that cannot run apart from the project.
pub type Pieces = BTreeMap<String, Option<Piece>>;

pub(crate) fn of(tree: &Tree, read: fn(Node, &mut Found), source: &str) -> Pieces {
    let (root, mut found) =
        (tree.root_node(), Found { source, pieces: Pieces::new(), touched: BTreeSet::new() });
    for node in root.named_children(&mut root.walk()) {
        read(node, &mut found);
    }
    let Found { mut pieces, touched, .. } = found;
    // Any name at all may have come from `import *`.
    if pieces.contains_key("*") {
        pieces.values_mut().for_each(|it| *it = None);
    }
    for piece in pieces.values_mut() {
        piece.take_if(|it| {
            it.parameters.is_none() && it.module.is_none() && touched.contains(&it.name)
        });
    }
    pieces
}

pub(crate) struct Found<'a> {
    pub source: &'a str,
    pub pieces: Pieces,
    /// Names whose values some statement of the top level may change.
    pub touched: BTreeSet<String>,
}

impl<'a> Found<'a> {
    pub fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    pub fn field(&self, node: Node, field: &str) -> Option<&'a str> {
        node.child_by_field_name(field).map(|it| self.text(it))
    }

    /// A name that is defined twice could mean either.
    pub fn define(&mut self, name: &str, piece: Option<Piece>) {
        self.pieces.entry(name.to_owned()).and_modify(|it| *it = None).or_insert(piece);
    }

    /// `None` where it is broken or long.
    pub fn piece(&self, name: &str, node: Node) -> Option<Piece> {
        (!node.has_error() && node.byte_range().len() <= LONGEST_BYTES).then(|| Piece {
            name: name.to_owned(),
            lines: (first_line(node), last_line(node)),
            code: self.text(node).to_owned(),
            ..Piece::default()
        })
    }
}

/// A node with its parent, and the field of the parent that it fills.
#[derive(Clone, Copy)]
pub(crate) struct Met<'t> {
    pub node: Node<'t>,
    pub parent: &'t str,
    pub field: &'t str,
}

/// `top` and all below it, in order, without what lies in the nodes that `enters` refuses.
pub(crate) fn descend<'t>(top: Node<'t>, enters: impl Fn(Met<'t>) -> bool) -> Vec<Met<'t>> {
    let (mut cursor, mut parents, mut all) = (top.walk(), vec![""], Vec::new());
    loop {
        let (node, field) = (cursor.node(), cursor.field_name().unwrap_or_default());
        let met = Met { node, parent: parents.last().copied().unwrap_or_default(), field };
        all.push(met);
        if enters(met) && cursor.goto_first_child() {
            parents.push(node.kind());
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return all;
            }
            parents.pop();
        }
    }
}

/// What starts empty is there to be filled while the program runs.
pub(crate) fn is_store(value: &str) -> bool {
    let bare: String = value.split_whitespace().collect();
    ["[]", "{}", "()", "(list)", "(int)", "(set)"].iter().any(|it| bare.ends_with(it))
        && !bare.contains(['.', '"', '\''])
}
