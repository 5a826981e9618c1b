//! C and C++.

use std::collections::HashMap;

use learntrace_base::{file_name, limits::NESTING};

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "C",
    dialects: &[
        dialect(Language::C, "C", "c", grammar!(c, tree_sitter_c::LANGUAGE)),
        // A `.h` file may be either, and this grammar reads both.
        dialect(
            Language::Cpp,
            "C++",
            "h cc cpp cxx hpp hh hxx",
            grammar!(cpp, tree_sitter_cpp::LANGUAGE),
        ),
    ],
    kinds: KINDS,
    named,
    refine: |symbol, definition, tokens| {
        symbol.is_private = symbol.kind == Kind::Function && tokens.says(definition, "static")
    },
    uses,
    variable,
    result: types::result_before,
    pointers: "unique_ptr shared_ptr Optional",
    value_openers: "( , { = & ]",
    names_function: |mark| mark != ".",
    finder: Some(|files, _| Box::new(Headers::new(files))),
    sharing: Sharing::Linker,
    has_implicit_this: true,
    library_objects: "std",
    throws: |it| it == Language::Cpp,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Token(Text), "char_literal system_lib_string"),
        (Token(Number), "number_literal"),
        (Block, "compound_statement translation_unit declaration_list"),
        (Compound(For), "for_range_loop"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "case_statement"),
        (Definition(Function), "function_definition"),
        (Definition(Class), "class_specifier struct_specifier enum_specifier union_specifier"),
        (Definition(Scope), "namespace_definition"),
        (Call, "new_expression"),
        (Import, "preproc_include"),
        (Simple, "preproc_def"),
    ]
};

fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    match meaning {
        Meaning::Block => titled_test(walk),
        Meaning::Definition(DefinitionKind::Function) => function(walk.names, node),
        // `struct node *next;` only mentions a name.
        Meaning::Definition(DefinitionKind::Class)
            if node.child_by_field_name("body").is_none() =>
        {
            None
        }
        _ => walk.names.declared(node, meaning),
    }
}

/// Catch2's and doctest's `TEST_CASE("title") { … }` parses as a call and then a block.
fn titled_test(walk: &Walk) -> Option<Named> {
    let last = walk.outline.statements.last().filter(|_| walk.names.language == Language::Cpp)?;
    let call = walk.names.source.get(last.tokens.clone())?;
    let is_next = walk.outline.tokens.last()?.bytes.end == last.tokens.end;
    let title = call.strip_prefix("TEST_CASE").filter(|_| is_next)?.split('"').nth(1)?;
    Some(Named::new(title, DefinitionKind::Test))
}

fn function(names: Names, node: Node) -> Option<Named> {
    let mut declarator = node.child_by_field_name("declarator")?;
    let mut parameters = None;
    for _ in 0..NESTING {
        parameters = declarator.child_by_field_name("parameters").or(parameters);
        let next = match declarator.kind() {
            "reference_declarator" | "parenthesized_declarator" => declarator.named_child(0),
            _ => declarator.child_by_field_name("declarator"),
        };
        let Some(next) = next else { break };
        declarator = next;
    }
    let full = names.text(declarator);
    if ["TEST", "TEST_F", "TEST_P", "TYPED_TEST"].contains(&full) {
        let (suite, name) = names.text(parameters?).trim_matches(['(', ')']).split_once(',')?;
        let (class, name) = (Some(suite.trim().to_owned()), name.trim().to_owned());
        return Some(Named { class, name, kind: DefinitionKind::Test });
    }
    let (class, name) = match full.rsplit_once("::") {
        Some((class, name)) => (Some(without_generics(class).replace("::", ".")), name),
        None => (None, full),
    };
    let function = Named { class, ..Named::new(name.trim(), DefinitionKind::Function) };
    Some(function.test_if(|_| names.in_test_file && name.starts_with("test")))
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in tokens.imports() {
        let is_angled = tokens.text(import.tokens.start + 1).starts_with('<');
        let binding = if is_angled { Binding::Nothing } else { Binding::All };
        digest.import(import.line, &import.module, binding);
    }
}

fn variable(mention @ Mention { tokens, at, .. }: Mention) -> Option<Variable> {
    let is_primitive = tokens.among(at, "int char long short float double unsigned bool void")
        || tokens.text(at).ends_with("_t");
    if !is_primitive || tokens.is_name(at) {
        return types::type_first(mention);
    }
    let name = (at + 1..).find(|it| !tokens.among(*it, "* & const"))?;
    (tokens.is_name(name) && tokens.among(name + 1, "= ; , ) [")).then_some((name, None))
}

/// The build's include folders are not read, so a header is found by its path's end.
struct Headers<'a> {
    files: &'a [Digest],
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl Finder for Headers<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        Vec::from_iter(self.find(&self.files[from].path, used))
    }
}

impl<'a> Headers<'a> {
    fn new(files: &'a [Digest]) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        files
            .iter()
            .enumerate()
            .for_each(|(at, file)| by_name.entry(file_name(&file.path)).or_default().push(at));
        Self { files, by_name }
    }

    fn find(&self, from: &str, used: &Use) -> Option<usize> {
        let is_quoted = used.binding == Binding::All;
        let beside = joined(folder(from), &used.module).and_then(|it| paths::find(self.files, &it));
        beside.filter(|_| is_quoted).or_else(|| {
            let wanted = joined("", &used.module)?;
            // `<string.h>` is the system's, unless the project keeps its own where headers are looked for.
            let fits = |at: &usize| {
                let root = self.files[*at]
                    .path
                    .strip_suffix(&wanted)
                    .filter(|it| it.is_empty() || it.ends_with('/'));
                root.is_some_and(|root| {
                    is_quoted
                        || wanted.contains('/')
                        || ["include/", "inc/"].iter().any(|it| root.ends_with(it))
                })
            };
            let found: Vec<_> =
                self.by_name.get(file_name(&wanted))?.iter().copied().filter(fits).collect();
            nearest(from, &found, |at| &self.files[at].path)
                .into_iter()
                .min_by_key(|at| self.files[*at].path.len())
        })
    }
}
