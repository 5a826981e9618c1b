//! The names of definitions, callees and imported modules, by the fields that most grammars share.

use std::iter::successors;

use learntrace_base::{among, limits::NESTING};
use tree_sitter::Node;

use crate::{DefinitionKind, Language, grammar::Meaning, rules::Callee, walk::Walk};

/// A definition's name before the definitions around it are added.
pub(crate) struct Named {
    /// A class that the name itself gives, as `Stack::push` or a Go receiver does.
    pub class: Option<String>,
    pub name: String,
    pub kind: DefinitionKind,
}

impl Named {
    pub fn new(name: &str, kind: DefinitionKind) -> Self {
        Self { class: None, name: name.to_owned(), kind }
    }

    /// Makes a function a test, if its name fits.
    pub fn test_if(mut self, fits: impl FnOnce(&str) -> bool) -> Self {
        if self.kind == DefinitionKind::Function && fits(&self.name) {
            self.kind = DefinitionKind::Test;
        }
        self
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub language: Language,
    pub source: &'a str,
    pub in_test_file: bool,
}

impl<'a> Names<'a> {
    pub fn text(self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    pub fn field(self, node: Node, field: &str) -> Option<&'a str> {
        node.child_by_field_name(field).map(|child| self.text(child))
    }

    pub fn declared(self, node: Node, meaning: Meaning) -> Option<Named> {
        let Meaning::Definition(kind) = meaning else { return None };
        let name = self.field(node, "name").or_else(|| self.field(node, "type"))?;
        Some(Named::new(without_generics(name), kind))
    }

    pub fn callee(self, call: Node) -> Option<Callee<'a>> {
        const INWARDS: [&str; 8] =
            ["function", "name", "attribute", "property", "field", "constructor", "macro", "type"];
        const RECEIVERS: [&str; 6] = ["object", "argument", "operand", "value", "scope", "path"];
        let (mut node, mut receiver) = (call, None);
        for _ in 0..NESTING {
            receiver = RECEIVERS.iter().find_map(|field| self.field(node, field)).or(receiver);
            node = match node.kind() {
                "generic_type" => node.named_child(0),
                "scoped_type_identifier" => node.children(&mut node.walk()).last(),
                _ => INWARDS.iter().find_map(|field| node.child_by_field_name(field)),
            }?;
            if node.child_count() == 0 {
                return Some((self.text(node), receiver));
            }
            if node.kind() == call.kind() {
                return None;
            }
        }
        None
    }

    /// The callee of a chain such as `a.b().c`, in a grammar whose nodes for it have no fields. Such a
    /// grammar may also take `x + f` for what is called, where `operations` lists that kind of node.
    pub fn navigated<'t>(self, called: Node<'t>, operations: &str) -> Option<Callee<'a>> {
        let operand = |node: Node<'t>| {
            let is_prefixed =
                node.kind() == "prefix_expression" && !self.text(node).starts_with('.');
            (is_prefixed || among(node.kind(), operations))
                .then(|| last_child(node))?
                .filter(Node::is_named)
        };
        let called = successors(Some(called), |it| operand(*it)).take(NESTING).last()?;
        if called.kind() != "navigation_expression" {
            return called.kind().ends_with("identifier").then(|| (self.text(called), None));
        }
        let (holder, name) = (called.named_child(0)?, last_child(called)?);
        let inwards = |node: &Node<'t>| match node.kind() {
            "navigation_expression" | "call_expression" => node.named_child(0),
            _ => operand(*node),
        };
        let first = successors(Some(holder), inwards).take(NESTING).last()?;
        let name = self.field(name, "suffix").unwrap_or(self.text(name));
        Some((name, self.source.get(first.start_byte()..holder.end_byte())))
    }

    /// Whether one of a definition's annotations or attributes is among `words`.
    pub fn is_marked(self, node: Node, words: &str) -> bool {
        let is_in_name = |it: char| it.is_alphanumeric() || ".\\".contains(it);
        let says = |marks: Node| {
            let mut marks = self.text(marks).split(['@', '[', ',']).skip(1);
            marks.any(|rest| {
                let path = rest.trim_start().split(|it| !is_in_name(it)).next().unwrap_or_default();
                path.rsplit(['.', '\\']).next().is_some_and(|it| among(it, words))
            })
        };
        node.children(&mut node.walk())
            .filter(|it| among(it.kind(), "modifiers attribute_list"))
            .any(says)
    }

    pub fn module(self, import: Node) -> Option<&'a str> {
        let module = ["source", "path", "argument"].iter().find_map(|it| self.field(import, it))?;
        Some(unquote(module).trim_matches(['<', '>']))
    }
}

/// Whether a function is named for the route that it answers, as `POST /loans` is.
pub fn is_route_name(name: &str) -> bool {
    name.contains(" /")
}

/// A closure that is handed to a router, as in `app.MapPost("/loans", …)`, is named for its route.
pub(crate) fn route_closure(walk: &Walk) -> Option<Named> {
    let (names, mut around) = (walk.names, walk.around().skip_while(|it| it.kind() == "argument"));
    let arguments = around.next().filter(|it| among(it.kind(), "arguments argument_list"))?;
    let (callee, _) = (names.language.rules().callee)(names, around.next()?)?;
    let verb = callee.strip_prefix("Map").unwrap_or(callee).to_ascii_uppercase();
    let quoted = names.text(arguments.named_child(0)?);
    let path = Some(unquote(quoted)).filter(|it| *it != quoted)?;
    let is_route = path.starts_with('/') || callee.starts_with("Map");
    let name = format!("{verb} /{}", path.trim_start_matches('/'));
    (is_route && among(&verb, "GET POST PUT PATCH DELETE"))
        .then(|| Named::new(&name, DefinitionKind::Function))
}

/// The first child of one of these kinds.
pub(crate) fn child<'t>(node: Node<'t>, kinds: &str) -> Option<Node<'t>> {
    node.named_children(&mut node.walk()).find(|it| among(it.kind(), kinds))
}

/// How many children are of these kinds.
pub(crate) fn count(node: Node, kinds: &str) -> usize {
    node.named_children(&mut node.walk()).filter(|it| among(it.kind(), kinds)).count()
}

fn last_child(node: Node) -> Option<Node> {
    node.children(&mut node.walk()).filter(|it| !it.is_extra()).last()
}

pub(crate) fn unquote(text: &str) -> &str {
    let inner = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\'', '`'].into_iter().find_map(inner).unwrap_or(text)
}

pub(crate) fn without_generics(name: &str) -> &str {
    name.split(['<', '[']).next().filter(|start| !start.is_empty()).unwrap_or(name)
}
