//! One pass over a syntax tree. It keeps its own stack, so no nesting can overflow the real one.

use std::ops::Range;

use learntrace_base::{among, limits::NESTING};
use tree_sitter::{Node, Tree};

use crate::{
    Call, Definition, DefinitionKind, Import, Outline, Rules, Statement, StatementKind, Token,
    TokenKind,
    definition::{Named, Names, child, unquote},
    grammar::{Grammar, Meaning},
    model::bare_head,
};

/// In bytes. A longer one is given as `…`.
const LONGEST_RECEIVER: usize = 60;

pub(crate) fn outline(tree: &Tree, grammar: &Grammar, source: &str, in_test_file: bool) -> Outline {
    let language = grammar.language;
    let broken = tree.root_node().has_error();
    let mut walk = Walk {
        grammar,
        rules: language.rules(),
        names: Names { language, source, in_test_file },
        outline: Outline { language: Some(language), broken, ..Outline::default() },
        frames: Vec::new(),
        marked_as_test: false,
        call_starts: Vec::new(),
    };
    let mut cursor = tree.walk();
    loop {
        if walk.enter(cursor.node()) && cursor.goto_first_child() {
            continue;
        }
        walk.leave();
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return walk.finish();
            }
            walk.leave();
        }
    }
}

/// Until `finish`, the ranges in statements and definitions are bytes, not tokens.
pub(crate) struct Walk<'a> {
    grammar: &'a Grammar,
    rules: &'static Rules,
    pub names: Names<'a>,
    pub outline: Outline,
    frames: Vec<Frame<'a>>,
    /// A `#[test]` is waiting for its function.
    marked_as_test: bool,
    /// The calls that begin elsewhere than their nodes, each with its first byte.
    call_starts: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
struct Frame<'a> {
    node: Node<'a>,
    meaning: Meaning,
    first_token: usize,
    owner: Option<usize>,
    /// How many definitions are open.
    depth: usize,
    statement: Option<usize>,
    /// Inside a string, where only calls matter.
    in_text: bool,
}

impl<'a> Walk<'a> {
    /// The nodes around the one that is being entered, innermost first.
    pub fn around(&self) -> impl Iterator<Item = Node<'a>> {
        self.frames.iter().rev().map(|it| it.node)
    }

    /// Returns whether to visit the node's children.
    fn enter(&mut self, node: Node<'a>) -> bool {
        let meaning = self.grammar.meaning(node);
        let first_token = self.outline.tokens.len();
        let outer = self.frames.last().copied();
        let mut frame = match outer {
            Some(outer) => Frame { node, meaning, first_token, ..outer },
            None => Frame {
                node,
                meaning,
                first_token,
                owner: None,
                depth: 0,
                statement: None,
                in_text: false,
            },
        };
        match meaning {
            Meaning::Call => self.call(&frame),
            Meaning::MacroArguments if outer.is_some_and(|it| it.meaning == meaning) => {
                self.call_in_macro(&frame);
            }
            _ => {}
        }
        if !frame.in_text && meaning != Meaning::Comment {
            if let Some(outer) = outer.filter(|_| node.is_named()) {
                self.structure(&mut frame, &outer);
            }
            frame.in_text = self.token(node, meaning);
        }
        self.frames.push(frame);
        meaning != Meaning::Comment
    }

    fn leave(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        if frame.meaning == Meaning::Import {
            for module in (self.rules.imported)(self.names, frame.node) {
                self.import(module, frame.node, frame.first_token);
            }
        }
    }

    /// Returns whether the node was taken whole.
    fn token(&mut self, node: Node, meaning: Meaning) -> bool {
        let kind = match meaning {
            Meaning::Token(kind @ (TokenKind::Text | TokenKind::Number)) => kind,
            Meaning::WholeName => TokenKind::Name,
            _ if node.child_count() > 0 => return false,
            Meaning::Token(kind) => kind,
            _ if !node.is_named()
                && self.frames.last().is_some_and(|it| it.meaning == Meaning::Operation)
                && (self.rules.spelling)(node.kind()) != "=" =>
            {
                TokenKind::Operator
            }
            _ => TokenKind::Symbol,
        };
        let text = self.names.text(node);
        let start = node.start_byte() + text.len() - text.trim_start().len();
        let text = text.trim();
        // The value of a `#define` is left unparsed.
        let is_number =
            kind == TokenKind::Symbol && text.starts_with(|it: char| it.is_ascii_digit());
        let kind = if is_number { TokenKind::Number } else { kind };
        if !text.is_empty() {
            let bytes = start..start + text.len();
            self.outline.tokens.push(Token { kind, line: first_line(node), bytes });
        }
        true
    }

    fn structure(&mut self, frame: &mut Frame<'a>, outer: &Frame<'a>) {
        let node = frame.node;
        let named = match frame.meaning {
            Meaning::Definition(_) | Meaning::Lambda | Meaning::Block | Meaning::Call => {
                (self.rules.named)(self, node, frame.meaning)
            }
            _ => None,
        };
        if let Some(named) = named.filter(|it| !it.name.is_empty() && frame.depth < NESTING) {
            return self.define(frame, outer, named);
        }
        let around = frame.statement.and_then(|index| self.outline.statements.get(index));
        let in_head = around
            .is_some_and(|it| it.kind.is_compound() && it.tokens.contains(&node.start_byte()));
        let in_body = around.is_some_and(|it| {
            (it.kind == StatementKind::Case || self.rules.has_bare_bodies)
                && outer.meaning == Meaning::Compound(it.kind)
                && !in_head
        });
        match frame.meaning {
            Meaning::Attribute => {
                let path = self.names.text(node).split(['(', ']']).next().unwrap_or_default();
                self.marked_as_test |= path.ends_with("test");
            }
            Meaning::Compound(kind) => {
                let (head, body) = head_and_body(self.grammar, node, kind);
                self.state(frame, kind, head, body);
            }
            Meaning::Block if outer.meaning == Meaning::Compound(StatementKind::Try) => {
                self.join_to_catch(frame);
            }
            Meaning::Import | Meaning::Block | Meaning::Body | Meaning::Definition(_) => {}
            _ if in_head => {}
            meaning if meaning == Meaning::Simple || outer.meaning == Meaning::Block || in_body => {
                self.state(frame, StatementKind::Plain, node.byte_range(), 0..0);
            }
            // The whole body of a function such as `x => x + 1`.
            _ if frame.statement.is_none() && self.is_result(node, outer) => {
                self.state(frame, StatementKind::Return, node.byte_range(), 0..0);
            }
            _ => {}
        }
    }

    fn is_result(&self, node: Node, outer: &Frame) -> bool {
        let before = || self.names.source.get(self.outline.tokens.last()?.bytes.clone());
        match outer.meaning {
            Meaning::Lambda => outer.node.end_byte() == node.end_byte(),
            Meaning::Body => matches!(before(), Some("=" | "=>")),
            _ => false,
        }
    }

    /// Dart's grammar puts the block of a `catch` beside it.
    fn join_to_catch(&mut self, block: &mut Frame) {
        let count = self.outline.statements.len();
        let is_open = |it: &&mut Statement| {
            it.kind == StatementKind::Catch && it.body.is_empty() && it.parent == block.statement
        };
        if let Some(catch) = self.outline.statements.last_mut().filter(is_open) {
            (catch.body, catch.last_line) = (block.node.byte_range(), last_line(block.node));
            block.statement = Some(count - 1);
        }
    }

    fn state(
        &mut self,
        frame: &mut Frame,
        kind: StatementKind,
        tokens: Range<usize>,
        body: Range<usize>,
    ) {
        let Frame { node, owner, statement: parent, .. } = *frame;
        if let Some(around) = parent.and_then(|index| self.outline.statements.get_mut(index))
            && !around.kind.is_compound()
        {
            around.tokens.end = around.tokens.end.min(node.start_byte());
        }
        frame.statement = Some(self.outline.statements.len());
        let (first_line, last_line) = (first_line(node), last_line(node));
        let statement = Statement { kind, tokens, body, first_line, last_line, owner, parent };
        self.outline.statements.push(statement);
    }

    fn define(&mut self, frame: &mut Frame, outer: &Frame, Named { class, name, mut kind }: Named) {
        let node = frame.node;
        let around = frame.owner.and_then(|index| self.outline.definitions.get(index));
        let in_class = class.is_some() || around.is_some_and(|it| it.kind == DefinitionKind::Class);
        if std::mem::take(&mut self.marked_as_test) && kind.is_callable() {
            kind = DefinitionKind::Test;
        } else if in_class && kind == DefinitionKind::Function {
            kind = DefinitionKind::Method;
        }
        let parts = [around.map(|it| it.qualified.as_str()), class.as_deref(), Some(&name)];
        let qualified = parts.into_iter().flatten().collect::<Vec<_>>().join(".");
        let decorated = outer.meaning == Meaning::Decorated;
        let start = if decorated { outer.node } else { node }.start_byte();
        let body = node.child_by_field_name("body").or_else(|| child(node, self.rules.bodies));
        let bodiless = if self.rules.bodies.is_empty() { start } else { node.end_byte() };
        let end = body.map_or(bodiless, |body| body.start_byte());
        // What only wraps a definition, as `export` or `const f =` does, is no statement.
        if let Some(wrapper) = frame.statement.and_then(|it| self.outline.statements.get_mut(it))
            && !wrapper.kind.is_compound()
        {
            wrapper.tokens.end = wrapper.tokens.start;
        }
        let parent = frame.owner.replace(self.outline.definitions.len());
        frame.depth += 1;
        frame.statement = None;
        self.outline.definitions.push(Definition {
            name,
            qualified,
            kind,
            first_line: first_line(node),
            last_line: last_line(node),
            header: start..end,
            parent,
            parameters: (self.rules.parameters)(node),
            broken: node.has_error(),
        });
    }

    fn call(&mut self, frame: &Frame) {
        let Some((name, receiver)) = (self.rules.callee)(self.names, frame.node) else { return };
        if among(name, self.rules.importers) && receiver.is_none() {
            let argument =
                frame.node.child_by_field_name("arguments").and_then(|it| it.named_child(0));
            // R's grammar wraps each argument, and a package's name needs no quotes there.
            let value = argument.and_then(|it| it.child_by_field_name("value"));
            let module = value.filter(|it| among(it.kind(), "string identifier"));
            if let Some(module) = module.or(argument.filter(|it| it.kind() == "string")) {
                let declaration = self.frames.last().filter(|it| it.meaning != Meaning::Block);
                let first_token = declaration.map_or(frame.first_token, |it| it.first_token);
                return self.import(unquote(self.names.text(module)), frame.node, first_token);
            }
        }
        if self.rules.has_loose_calls && !self.names.text(frame.node).starts_with("new ") {
            let first = receiver.unwrap_or(name).as_ptr().addr();
            let byte = first.checked_sub(self.names.source.as_ptr().addr());
            let byte = byte.filter(|it| *it < self.names.source.len());
            self.call_starts.extend(byte.map(|it| (self.outline.calls.len(), it)));
        }
        let receiver = receiver.map(|it| if it.len() > LONGEST_RECEIVER { "…" } else { it });
        let (name, receiver) = (name.to_owned(), receiver.map(str::to_owned));
        let (line, owner) = (first_line(frame.node), frame.owner);
        let (arguments, first_token) = ((self.rules.arguments)(frame.node), frame.first_token);
        self.outline.calls.push(Call { name, receiver, arguments, first_token, line, owner });
    }

    fn call_in_macro(&mut self, frame: &Frame) {
        let mut before = self.outline.tokens.iter().rev();
        let text = |token: &Token| self.names.source.get(token.bytes.clone()).unwrap_or_default();
        if let Some(name) = before.next().filter(|it| it.kind == TokenKind::Name)
            && self.names.text(frame.node).starts_with('(')
        {
            let is_member = before.next().is_some_and(|mark| [".", "::"].contains(&text(mark)));
            let receiver = before.next().filter(|_| is_member).map(|it| text(it).to_owned());
            let first_token = self.outline.tokens.len() - if receiver.is_some() { 3 } else { 1 };
            let (name, line, owner) = (text(name).to_owned(), name.line, frame.owner);
            self.outline.calls.push(Call {
                name,
                receiver,
                arguments: 0,
                first_token,
                line,
                owner,
            });
        }
    }

    fn import(&mut self, module: &str, node: Node, first_token: usize) {
        let tokens = self.outline.tokens.iter().skip(first_token).take(4 * NESTING);
        let names = tokens.filter(|token| token.kind == TokenKind::Name);
        let names = names.filter_map(|token| self.names.source.get(token.bytes.clone()));
        let names = names.map(str::to_owned).collect();
        self.outline.imports.push(Import {
            module: module.to_owned(),
            names,
            tokens: first_token..self.outline.tokens.len(),
            line: first_line(node),
        });
    }

    /// Turns bytes into tokens, and drops statements that say nothing.
    fn finish(self) -> Outline {
        let Self { mut outline, names, rules, call_starts, .. } = self;
        let tokens = &outline.tokens;
        let index = |byte| tokens.partition_point(|token| token.bytes.start < byte);
        let range = |bytes: &Range<usize>| index(bytes.start)..index(bytes.end.max(bytes.start));
        for (call, byte) in call_starts {
            outline.calls[call].first_token = index(byte);
        }
        for definition in &mut outline.definitions {
            definition.header = range(&definition.header);
        }
        // For each statement, its new index or that of the nearest kept statement around it.
        let mut kept: Vec<Option<usize>> = Vec::new();
        for mut statement in std::mem::take(&mut outline.statements) {
            statement.parent = statement.parent.and_then(|parent| *kept.get(parent)?);
            (statement.tokens, statement.body) = (range(&statement.tokens), range(&statement.body));
            let own = tokens.get(statement.tokens.clone()).unwrap_or_default();
            let first = own.first().and_then(|it| names.source.get(it.bytes.clone()));
            if statement.kind.is_compound() {
                statement.tokens = bare_head(tokens, names.source, rules, statement.tokens);
            } else if first.is_none_or(|word| [";", "package", "import"].contains(&word))
                || !rules.has_block_values
                    && statement.kind == StatementKind::Plain
                    && matches!(own, [only] if only.kind == TokenKind::Text)
            {
                kept.push(statement.parent);
                continue;
            } else if statement.kind == StatementKind::Plain {
                let first = first.unwrap_or_default();
                let is_variable =
                    (rules.spelling)(first) != first && assigns(own, names.source, rules);
                let word = if is_variable { first } else { (rules.spelling)(first) };
                statement.kind = StatementKind::of_simple(word);
            }
            kept.push(Some(outline.statements.len()));
            outline.statements.push(statement);
        }
        outline
    }
}

/// Whether a `=` stands outside all brackets.
fn assigns(tokens: &[Token], source: &str, rules: &Rules) -> bool {
    let mut depth = 0;
    tokens.iter().filter_map(|it| source.get(it.bytes.clone())).any(|word| {
        depth += i32::from(among(word, "( [ {")) - i32::from(among(word, ") ] }"));
        depth == 0 && (rules.spelling)(word) == "="
    })
}

/// In bytes. A case's body is whatever follows its label.
fn head_and_body(
    grammar: &Grammar,
    node: Node,
    kind: StatementKind,
) -> (Range<usize>, Range<usize>) {
    let field = |name| node.child_by_field_name(name).map(|child| child.byte_range());
    let find = |fits: &dyn Fn(&Node) -> bool| node.children(&mut node.walk()).find(fits);
    let opened = |marks: &str| {
        let mark = find(&|it| among(it.kind(), marks))?;
        let closer = find(&|it| it.kind() == "}" && it.start_byte() > mark.start_byte());
        Some(mark.end_byte()..closer.unwrap_or(node).end_byte())
    };
    let block = || {
        let is_block = |it: &Node| grammar.meaning(*it) == Meaning::Block;
        let after_brackets = || {
            let end = find(&|it| it.kind() == ")")?.end_byte();
            find(&|it| it.start_byte() >= end && it.is_named() && !it.is_extra())
        };
        let is_first = |it: &Node| {
            find(&|it| it.kind() == "else").is_none_or(|other| other.start_byte() > it.start_byte())
        };
        find(&is_block).filter(is_first).or_else(after_brackets).map(|it| it.byte_range())
    };
    let body = match kind {
        StatementKind::Case => opened(": -> =>").or_else(block),
        _ => (field("consequence").or_else(|| field("body")))
            .or_else(|| {
                opened("{").or_else(|| block().filter(|_| grammar.language.rules().has_bare_bodies))
            })
            .or_else(|| opened(":").or_else(block))
            // MATLAB's `switch` has only its cases.
            .or_else(|| {
                Some(
                    find(&|it| grammar.meaning(*it) == Meaning::Compound(StatementKind::Case))?
                        .start_byte()..node.end_byte(),
                )
            }),
    };
    let body = body.unwrap_or(node.end_byte()..node.end_byte());
    let trailing = field("condition").filter(|condition| condition.start >= body.end);
    (trailing.unwrap_or(node.start_byte()..body.start), body)
}

/// How many items the list in `field` has.
pub(crate) fn listed(node: Node, field: &str) -> usize {
    let count =
        |list: Node| list.named_children(&mut list.walk()).filter(|it| !it.is_extra()).count();
    node.child_by_field_name(field).map_or(0, count)
}

pub(crate) fn first_line(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}

pub(crate) fn last_line(node: Node) -> u32 {
    let end = node.end_position();
    // A `#define` ends after its line break.
    (end.row as u32 + u32::from(end.column > 0)).max(first_line(node))
}
