//! What a grammar's kinds of node mean to an outline.

use learntrace_base::among;

use crate::{DefinitionKind, Language, Rules, StatementKind, TokenKind};

pub(crate) struct Grammar {
    pub language: Language,
    pub tables: tree_sitter::Language,
    /// By kind id, which spares a comparison of names at every node.
    meanings: Vec<Meaning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Comment,
    Token(TokenKind),
    /// A name of several tokens, as `$x` is.
    WholeName,
    /// Each named child is a statement.
    Block,
    /// It only holds other things, and is no statement. An expression in it after `=` or `=>` is returned.
    Body,
    Compound(StatementKind),
    /// A statement even outside a block, as in `if (x) y++;`.
    Simple,
    Definition(DefinitionKind),
    /// A function that is a definition only where its surroundings name it.
    Lambda,
    Call,
    /// Its unnamed children are operators.
    Operation,
    Import,
    /// It stands before a definition, and may mark it as a test.
    Attribute,
    /// It holds a definition with its decorators.
    Decorated,
    /// The unparsed arguments of a macro.
    MacroArguments,
    Other,
}

/// The names that a table of kinds is written in.
pub(crate) mod meanings {
    pub(crate) use super::Meaning::*;
    pub(crate) use crate::{
        DefinitionKind::*,
        StatementKind::*,
        TokenKind::{Name, Number, Operator, Text},
    };
}

/// What most grammars name alike. A language's own table comes first.
const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "comment"),
        (Token(Text), "string_literal raw_string_literal"),
        (Block, "block field_declaration_list"),
        (Compound(If), "if_statement"),
        (Compound(While), "while_statement do_statement"),
        (Compound(For), "for_statement"),
        (Compound(Try), "try_statement"),
        (Compound(Catch), "catch_clause"),
        (Call, "call_expression"),
        (Operation, "binary_expression unary_expression update_expression assignment_expression"),
    ]
};

impl Grammar {
    pub fn new(language: Language) -> Option<Self> {
        let tables = (language.dialect()?.grammar()?.get)();
        let ids = (0..=u16::MAX).take(tables.node_kind_count());
        let meanings = ids.map(|id| match tables.node_kind_for_id(id) {
            Some(kind) if tables.node_kind_is_named(id) => meaning(language.rules(), kind),
            _ => Meaning::Other,
        });
        Some(Self { language, meanings: meanings.collect(), tables })
    }

    pub fn meaning(&self, node: tree_sitter::Node) -> Meaning {
        self.meanings.get(usize::from(node.kind_id())).copied().unwrap_or(Meaning::Other)
    }
}

fn meaning(rules: &Rules, kind: &str) -> Meaning {
    match rules.kinds.iter().chain(KINDS).find(|(_, kinds)| among(kind, kinds)) {
        Some((meaning, _)) => *meaning,
        None if kind.ends_with("_statement") => Meaning::Simple,
        None if kind.ends_with("identifier") || kind.ends_with("identifier_pattern") => {
            Meaning::Token(TokenKind::Name)
        }
        None => Meaning::Other,
    }
}
