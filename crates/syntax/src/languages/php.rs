//! PHP.

use learntrace_base::{among, limits::NESTING};

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "PHP",
    dialects: &[dialect(Language::Php, "PHP", "php", grammar!(php, tree_sitter_php::LANGUAGE_PHP))],
    kinds: KINDS,
    named,
    callee,
    arguments: |call| child(call, "arguments").map_or(0, |it| count(it, "argument")),
    imported,
    spelling: |word| match word {
        "->" | "?->" | "\\" => ".",
        "." => "+",
        "parent" => "super",
        _ => word.strip_prefix('$').unwrap_or(word),
    },
    comment_marks: &["//", "/*", "*", "#"],
    uses,
    variable,
    field_marks: "private public protected readonly",
    // A function is handed on as a string, and a bare name is a constant.
    value_openers: "",
    is_program,
    start: |_, _, _, _| None,
    finder: Some(|files, _| Box::new(Included::new(files))),
    sharing: Sharing::Project,
    constructor: "__construct",
    variables_hide_functions: false,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "php_tag php_end_tag"),
        (Token(Text), "string encapsed_string heredoc nowdoc text text_interpolation"),
        (Token(Number), "integer float"),
        (Token(Name), "name"),
        (WholeName, "variable_name"),
        (Block, "program compound_statement colon_block declaration_list"),
        (Compound(If), "else_if_clause"),
        (Compound(For), "foreach_statement"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "case_statement default_statement"),
        (Definition(Function), "function_definition method_declaration"),
        (
            Definition(Class),
            "class_declaration interface_declaration trait_declaration enum_declaration",
        ),
        // It only says where the names that follow belong.
        (Body, "namespace_definition"),
        (Lambda, "anonymous_function arrow_function"),
        (
            Call,
            "function_call_expression member_call_expression nullsafe_member_call_expression \
             scoped_call_expression object_creation_expression",
        ),
        (Operation, "unary_op_expression augmented_assignment_expression"),
        (
            Import,
            "namespace_use_declaration include_expression include_once_expression require_expression \
             require_once_expression",
        ),
    ]
};

/// A lambda is named by the variable that it is assigned to, by its route, or by Pest's title for it.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let (names, mut around) = (walk.names, walk.around());
    if meaning != Meaning::Lambda {
        let is_test = |name: &str| {
            names.is_marked(node, "Test") || names.in_test_file && name.starts_with("test")
        };
        return Some(names.declared(node, meaning)?.test_if(is_test));
    }
    if let Some(route) = route_closure(walk) {
        return Some(route);
    }
    let holder = around.next()?;
    if holder.kind() == "assignment_expression" {
        let variable = child(holder, "variable_name")?;
        return Some(Named::new(names.text(variable), DefinitionKind::Function));
    }
    let (list, call) = (around.next()?, around.next()?);
    let is_test = names.in_test_file && among(names.field(call, "function")?, "test it");
    is_test.then_some(Named::new(unquote(names.text(list.named_child(0)?)), DefinitionKind::Test))
}

fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    let called = call.child_by_field_name("name").or(call.named_child(0))?;
    let name = names.text(called).rsplit('\\').next()?;
    let receiver = names.field(call, "object").or(names.field(call, "scope"));
    among(called.kind(), "name qualified_name variable_name").then_some((name, receiver))
}

/// Of an include, its last string: `__DIR__ . '/db.php'` is found from the folders around.
fn imported<'a>(names: Names<'a>, import: Node) -> Vec<&'a str> {
    let text = names.text(import);
    let module = match import.kind() {
        "namespace_use_declaration" => child(import, "namespace_name namespace_use_clause")
            .and_then(|it| {
                names.text(it).split_whitespace().find(|it| !among(it, "function const"))
            }),
        _ => text.rsplit(['\'', '"']).nth(1),
    };
    Vec::from_iter(module)
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for Import { module, tokens: range, line, .. } in tokens.imports() {
        if !tokens.is(range.start, "use") {
            digest.import(*line, module, Binding::Nothing);
            continue;
        }
        let mut group = Vec::new();
        for at in range.clone().take(4 * NESTING).filter(|at| tokens.among(*at, "use function , {"))
        {
            let (path, end) = tokens.path(at + 1 + usize::from(tokens.is(at + 1, ".")));
            match path.split_last() {
                _ if tokens.is(end + 1, "{") => group = path,
                Some((name, outer)) => {
                    let local = if tokens.is(end, "as") { tokens.text(end + 1) } else { name };
                    digest.import(
                        *line,
                        &[&group, outer].concat().join("."),
                        Binding::named(name, local),
                    );
                }
                None => {}
            }
        }
    }
    digest.package = tokens.path_after("namespace");
    digest.mention_classes(tokens);
}

fn variable(mention @ Mention { tokens, at, .. }: Mention) -> Option<Variable> {
    let is_variable = |at: usize| tokens.written(at).starts_with('$');
    match is_variable(at) || tokens.is(at.wrapping_sub(1), ".") {
        true => types::name_first(mention),
        false => types::type_first(mention).filter(|it| is_variable(it.0)),
    }
}

/// A page: its top level reads the request, or writes a document.
fn is_program(_: &Digest, tokens: &Tokens) -> bool {
    let is_sign = |at: usize| {
        let word = tokens.written(at);
        among(word, "$_GET $_POST $_REQUEST $_FILES $_SERVER") || word.contains("<html")
    };
    tokens.owners().any(|(at, owner)| owner.is_none() && is_sign(at))
}
