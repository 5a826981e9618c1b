//! The languages. Each is one module, which says in its [`Rules`] how it differs from the usual.

/// A grammar, as a part that a browser loads only for a project in that language.
macro_rules! grammar {
    ($name:ident, $tables:path) => {
        Reader::Grammar(learntrace_parts::part!($name: tree_sitter::Language = $tables.into()))
    };
}

mod c;
mod csharp;
mod dart;
mod go;
mod java;
mod kotlin;
mod matlab;
mod php;
mod python;
mod r;
mod rust;
mod script;
mod sql;
mod swift;
#[cfg(test)]
mod toy;
mod verilog;

use learntrace_base::among;
use learntrace_parts::Part;
use serde::{Deserialize, Serialize};
use tree_sitter::Node;

// The languages' modules share these.
use crate::{
    Binding, Definition, DefinitionKind, Digest, EntryKind, Finder, Import, Kind, Manifests,
    Outline, Rules, Sharing, Symbol, Use,
    definition::{Named, Names, child, count, route_closure, unquote, without_generics},
    grammar::Meaning,
    included::Included,
    paths::{self, ancestors, folder, joined, nearest, stem},
    read::{
        Tokens,
        starts::{self, Labelled},
        types::{self, Mention, Variable},
    },
    rules::Callee,
    walk::Walk,
};

/// Lists each module with its dialects.
macro_rules! languages {
    ($($(#[$when:meta])? $module:ident: $first:ident $($other:ident)*,)*) => {
        /// Stored digests hold these names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Language {
            $($(#[$when])? $first, $($other,)*)*
        }

        pub(crate) const ALL: &[&Rules] = &[$($(#[$when])? &$module::RULES,)*];

        impl Language {
            pub fn rules(self) -> &'static Rules {
                match self {
                    $($(#[$when])? Self::$first $(| Self::$other)* => &$module::RULES,)*
                }
            }
        }
    };
}

languages! {
    python: Python,
    script: JavaScript TypeScript Tsx,
    java: Java,
    c: C Cpp,
    go: Go,
    rust: Rust,
    csharp: CSharp,
    kotlin: Kotlin,
    swift: Swift,
    dart: Dart,
    php: Php,
    r: R,
    matlab: Matlab,
    verilog: Verilog SystemVerilog,
    sql: Sql,
    #[cfg(test)] toy: Toy,
}

pub(crate) struct Dialect {
    language: Language,
    name: &'static str,
    extensions: &'static str,
    pub reader: Reader,
}

pub(crate) enum Reader {
    Grammar(Part<tree_sitter::Language>),
    /// From its text, and whether that is a test file's.
    Words(fn(&str, bool) -> Outline),
}

const fn dialect(
    language: Language,
    name: &'static str,
    extensions: &'static str,
    reader: Reader,
) -> Dialect {
    Dialect { language, name, extensions, reader }
}

impl Dialect {
    pub fn grammar(&self) -> Option<&Part<tree_sitter::Language>> {
        match &self.reader {
            Reader::Grammar(part) => Some(part),
            Reader::Words(_) => None,
        }
    }
}

impl Language {
    /// One extension of each dialect.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        ALL.iter().flat_map(|it| it.dialects).filter_map(|it| it.extensions.split(' ').next())
    }

    /// As people write it.
    pub fn name(self) -> &'static str {
        self.dialect().map_or("", |it| it.name)
    }

    /// For an extension in lower case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let mut dialects = ALL.iter().flat_map(|rules| rules.dialects);
        dialects.find(|it| among(extension, it.extensions)).map(|it| it.language)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let mut dialects = ALL.iter().flat_map(|rules| rules.dialects);
        dialects.find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it.language)
    }

    pub(crate) fn dialect(self) -> Option<&'static Dialect> {
        self.rules().dialects.iter().find(|it| it.language == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_dialect_is_reached_by_its_extensions_and_has_its_own_rules() {
        for rules in ALL {
            for Dialect { language, extensions, .. } in rules.dialects {
                assert_eq!(language.rules().family, rules.family);
                for extension in extensions.split(' ') {
                    assert_eq!(Language::from_extension(extension), Some(*language));
                }
            }
        }
    }

    #[test]
    fn each_kind_of_node_is_in_a_grammar_of_its_language() {
        for rules in ALL {
            let grammars = rules.dialects.iter().filter_map(Dialect::grammar);
            let grammars = Vec::from_iter(grammars.map(|it| (it.get)()));
            let kinds = rules.kinds.iter().map(|(_, kinds)| kinds).chain([&rules.bodies]);
            for kind in kinds.flat_map(|it| it.split_whitespace()) {
                let is_known = grammars.iter().any(|it| it.id_for_node_kind(kind, true) != 0);
                assert!(is_known, "{} has no {kind}", rules.family);
            }
        }
    }
}
