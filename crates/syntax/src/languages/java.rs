//! Java.

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Java",
    dialects: &[dialect(
        Language::Java,
        "Java",
        "java",
        grammar!(java, tree_sitter_java::LANGUAGE),
    )],
    kinds: KINDS,
    named: |walk, node, meaning| {
        Some(walk.names.declared(node, meaning)?.test_if(|name| is_test(walk.names, node, name)))
    },
    imported: |names, import| {
        let path = names.text(import).trim_end_matches([';', ' ']);
        Vec::from_iter(path.split_whitespace().next_back())
    },
    uses,
    variable: types::type_first,
    result: types::result_before,
    names_function: |mark| mark == "::",
    start: |digest, symbol, definition, tokens| match &*symbol.name {
        "main" => Some((EntryKind::Main, digest.qualified(symbol))),
        _ => starts::android(digest, symbol).or_else(|| starts::marked(definition, tokens)),
    },
    sharing: Sharing::Classes,
    has_implicit_this: true,
    overloads_by_count: true,
    variables_hide_functions: false,
    library_objects: "JSON",
    package_files: "package-info.java",
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "line_comment block_comment"),
        (Token(Text), "character_literal"),
        (
            Token(Number),
            "decimal_integer_literal hex_integer_literal octal_integer_literal \
         binary_integer_literal decimal_floating_point_literal hex_floating_point_literal",
        ),
        (Block, "program class_body constructor_body interface_body enum_body_declarations"),
        (Compound(For), "enhanced_for_statement"),
        (Compound(Switch), "switch_expression"),
        (Compound(Case), "switch_rule switch_block_statement_group"),
        (Compound(Try), "try_with_resources_statement"),
        (
            Definition(Function),
            "method_declaration constructor_declaration compact_constructor_declaration",
        ),
        (
            Definition(Class),
            "class_declaration interface_declaration enum_declaration record_declaration \
         annotation_type_declaration",
        ),
        (Call, "method_invocation object_creation_expression"),
        (Operation, "instanceof_expression"),
        (Import, "import_declaration"),
    ]
};

/// By its annotation, or as JUnit 3 names it.
fn is_test(names: Names, node: Node, name: &str) -> bool {
    let modifiers = node.child(0).filter(|child| child.kind() == "modifiers");
    let marks = modifiers.map_or("", |modifiers| names.text(modifiers));
    let mut annotations = marks
        .split('@')
        .skip(1)
        .filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && it != '.').next());
    annotations.any(|it| it.ends_with("Test") && !it.contains("Before") && !it.contains("After"))
        || names.in_test_file && marks == "public" && name.starts_with("test")
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in tokens.imports() {
        if let Some((outer, name)) = import.module.rsplit_once('.') {
            let binding = if name == "*" { Binding::All } else { Binding::named(name, name) };
            digest.import(import.line, outer, binding);
        }
    }
    digest.package = tokens.path_after("package");
    digest.mention_classes(tokens);
}
