//! Swift.

use learntrace_base::file_name;

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Swift",
    lists_conditions: true,
    dialects: &[dialect(
        Language::Swift,
        "Swift",
        "swift",
        grammar!(swift, tree_sitter_swift::LANGUAGE),
    )],
    kinds: KINDS,
    named,
    bodies: "computed_property willset_didset_block",
    parameters: |node| count(node, "parameter"),
    callee,
    arguments: |call| {
        let given = |suffix| {
            child(suffix, "value_arguments").map_or(0, |it| count(it, "value_argument"))
                + count(suffix, "lambda_literal")
        };
        child(call, "call_suffix constructor_suffix").map_or(0, given)
    },
    has_loose_calls: true,
    imported: |names, import| Vec::from_iter(child(import, "identifier").map(|it| names.text(it))),
    has_block_values: true,
    refine,
    uses: |digest, tokens| {
        tokens.imports().for_each(|it| digest.import(it.line, &it.module, Binding::Nothing));
        digest.mention_classes(tokens);
        digest.mention_calls();
    },
    variable: types::introduced,
    is_program: |digest, _| file_name(&digest.path) == "main.swift",
    start,
    sharing: Sharing::Project,
    constructor: "init",
    has_implicit_this: true,
    ..Rules::USUAL
};

const OPERATIONS: &str = "additive_expression multiplicative_expression comparison_expression \
    equality_expression conjunction_expression disjunction_expression nil_coalescing_expression \
    bitwise_operation infix_expression";

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "multiline_comment directive shebang_line"),
        (Token(Text), "line_string_literal multi_line_string_literal regex_literal"),
        (Token(Number), "integer_literal real_literal hex_literal oct_literal bin_literal"),
        (Token(Operator), "bang"),
        (Block, "source_file statements class_body enum_class_body"),
        (Body, "computed_property willset_didset_block"),
        // Its head keeps the word `guard`, since its body runs where the condition fails.
        (Compound(If), "guard_statement"),
        (Compound(While), "repeat_while_statement"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "switch_entry"),
        (Compound(Try), "do_statement"),
        (Compound(Catch), "catch_block"),
        (
            Definition(Function),
            "function_declaration init_declaration deinit_declaration subscript_declaration \
             protocol_function_declaration",
        ),
        (Definition(Class), "class_declaration protocol_declaration"),
        (Lambda, "property_declaration"),
        (Call, "constructor_expression"),
        (Operation, OPERATIONS),
        (Operation, "assignment"),
        (Import, "import_declaration"),
    ]
};

const LIFE_CYCLE: &str = "viewDidLoad viewWillAppear viewDidAppear viewWillDisappear viewDidDisappear \
    application applicationDidFinishLaunching scene sceneDidBecomeActive sceneDidEnterBackground";

/// A property is a definition where it has code, as a view's `body` has.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let names = walk.names;
    let mut named = match node.kind() {
        "property_declaration" => {
            child(node, RULES.bodies)?;
            Named::new(names.field(node, "name")?, DefinitionKind::Function)
        }
        "deinit_declaration" => Named::new("deinit", DefinitionKind::Function),
        "subscript_declaration" => Named::new("subscript", DefinitionKind::Function),
        _ => names.declared(node, meaning)?,
    };
    let is_extension = |it: Node| names.field(it, "declaration_kind") == Some("extension");
    let is_test = |name: &str| {
        names.is_marked(node, "Test") || names.in_test_file && name.starts_with("test")
    };
    named = named.test_if(is_test);
    if is_extension(node) {
        named.kind = DefinitionKind::Scope;
    } else if named.kind == DefinitionKind::Function
        && walk.around().nth(1).is_some_and(is_extension)
    {
        named.kind = DefinitionKind::Method;
    }
    Some(named)
}

/// The grammar takes an index for a call too.
fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    if let Some(made) = names.field(call, "constructed_type") {
        return Some((without_generics(made), None))
            .filter(|it| it.0.starts_with(char::is_alphabetic));
    }
    child(call, "call_suffix").filter(|it| !names.text(*it).starts_with('['))?;
    names.navigated(call.named_child(0)?, OPERATIONS)
}

/// An extension adds to its type, and has its protocols as bases.
fn refine(symbol: &mut Symbol, definition: &Definition, tokens: &Tokens) {
    if symbol.kind == Kind::Module {
        (symbol.kind, symbol.bases) =
            (Kind::Extension, types::bases(definition, Kind::Class, tokens));
    }
}

fn start(
    digest: &Digest,
    symbol: &Symbol,
    definition: &Definition,
    tokens: &Tokens,
) -> Option<Labelled> {
    let class = &tokens.outline.definitions[definition.parent?];
    let is_main = class.header.clone().any(|at| tokens.is(at, "@") && tokens.is(at + 1, "main"));
    match &*symbol.name {
        "body" | "main" if is_main => Some((EntryKind::Main, class.name.clone())),
        _ => starts::life_cycle(digest, symbol, LIFE_CYCLE, |_| true),
    }
}
