//! Kotlin.

use super::*;

pub(super) static RULES: Rules = Rules {
    // It uses Java's classes as its own, and Java uses its.
    family: "Java",
    dialects: &[dialect(
        Language::Kotlin,
        "Kotlin",
        "kt",
        grammar!(kotlin, tree_sitter_kotlin_ng::LANGUAGE),
    )],
    kinds: KINDS,
    named,
    bodies: "function_body class_body enum_class_body block",
    parameters: |node| {
        child(node, "function_value_parameters").map_or(0, |it| count(it, "parameter"))
    },
    callee: |names, call| names.navigated(call.named_child(0)?, "unary_expression"),
    arguments: |call| {
        child(call, "value_arguments").map_or(0, |it| count(it, "value_argument"))
            + count(call, "annotated_lambda")
    },
    has_loose_calls: true,
    imported: |names, import| {
        Vec::from_iter(child(import, "qualified_identifier identifier").map(|it| names.text(it)))
    },
    has_bare_bodies: true,
    spelling: |word| match word {
        "val" => "var",
        "when" => "switch",
        "!!" => "!",
        _ => word,
    },
    // Arguments may be left out, so their number tells nothing.
    refine: |symbol, _, _| symbol.parameters = None,
    uses,
    variable: types::introduced,
    value_openers: "::",
    start: |digest, symbol, definition, tokens| {
        starts::android(digest, symbol)
            .or_else(|| starts::main_or_marked(digest, symbol, definition, tokens))
    },
    sharing: Sharing::Classes,
    constructor: "init",
    has_implicit_this: true,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "line_comment block_comment shebang"),
        (Token(Text), "character_literal multiline_string_literal"),
        (Token(Number), "number_literal float_literal"),
        (Block, "source_file class_body lambda_literal"),
        (Body, "function_body companion_object lambda_parameters"),
        (Compound(If), "if_expression"),
        (Compound(While), "do_while_statement"),
        (Compound(Switch), "when_expression"),
        (Compound(Case), "when_entry"),
        (Compound(Try), "try_expression"),
        (Compound(Catch), "catch_block"),
        (
            Definition(Function),
            "function_declaration secondary_constructor anonymous_initializer getter setter",
        ),
        (Definition(Class), "class_declaration object_declaration"),
        (Operation, "assignment"),
        (Import, "import"),
    ]
};

/// An extension is a method of the type that it extends, and an accessor has its property's name.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let names = walk.names;
    let function = |name| Some(Named::new(name, DefinitionKind::Function));
    match node.kind() {
        "secondary_constructor" => function("constructor"),
        "anonymous_initializer" => function("init"),
        "getter" | "setter" => {
            child(node, "function_body")?;
            let property = child(walk.around().next()?, "variable_declaration")?;
            function(names.text(property.named_child(0)?))
        }
        _ => {
            let Named { name, kind, .. } = names.declared(node, meaning)?;
            let start = node.child_by_field_name("name")?.start_byte();
            let extended =
                child(node, "user_type nullable_type").filter(|it| it.end_byte() < start);
            let class = extended.map(|it| without_generics(names.text(it)).replace('?', ""));
            let named = Named { class, ..Named::new(name.trim_matches('`'), kind) };
            Some(named.test_if(|_| names.is_marked(node, "Test ParameterizedTest RepeatedTest")))
        }
    }
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for Import { module, tokens: range, line, .. } in tokens.imports() {
        let last =
            range.end.saturating_sub(1 + usize::from(tokens.is(range.end.wrapping_sub(1), ";")));
        match module.rsplit_once('.') {
            _ if tokens.is(last, "*") => digest.import(*line, module, Binding::All),
            Some((outer, name)) => {
                digest.import(*line, outer, Binding::named(name, tokens.text(last)))
            }
            None => {}
        }
    }
    digest.package = tokens.path_after("package");
    digest.mention_classes(tokens);
    digest.mention_calls();
}
