//! R.

use learntrace_base::among;

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "R",
    dialects: &[dialect(Language::R, "R", "r", grammar!(r, tree_sitter_r::LANGUAGE))],
    kinds: KINDS,
    named,
    parameters: |node| {
        node.child_by_field_name("parameters").map_or(0, |it| count(it, "parameter"))
    },
    callee,
    arguments: |call| call.child_by_field_name("arguments").map_or(0, |it| count(it, "argument")),
    importers: "library require source",
    has_block_values: true,
    has_bare_bodies: true,
    spelling: |word| match word {
        "<-" | "<<-" => "=",
        "$" => ".",
        "private" => "self",
        "stop" => "throw",
        "next" => "continue",
        "repeat" => "loop",
        _ => word,
    },
    comment_marks: &["#"],
    uses,
    variable: |it| {
        let is_named_argument = it.next_word() == "=" && it.is_listed() && !it.is_in_header;
        let is_function = it.tokens.among(it.at + 2, "function \\");
        types::name_first(it).filter(|_| !is_named_argument && !is_function)
    },
    has_outer_marks: false,
    is_program: |_, tokens| {
        let mut top = tokens.outline.calls.iter().filter(|it| it.owner.is_none());
        top.any(|it| {
            !among(&it.name, CLASS_MAKERS) && !among(&it.name, "c list setGeneric setMethod")
        })
    },
    start: |_, _, _, _| None,
    finder: Some(|files, _| Box::new(Included::new(files))),
    sharing: Sharing::Project,
    constructor: "initialize",
    has_dots_in_names: true,
    is_statically_typed: false,
    has_global_types: false,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Token(Text), "string"),
        (Token(Number), "integer float complex"),
        (Block, "program braced_expression"),
        (Compound(While), "repeat_statement"),
        (Lambda, "function_definition"),
        (Call, "call"),
        (Operation, "binary_operator unary_operator"),
    ]
};

const CLASS_MAKERS: &str = "R6Class setRefClass setClass";

/// All are named by their surroundings: an assignment, a list of methods, or a call's first string.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let (names, mut around) = (walk.names, walk.around());
    let title = |call: Node, makers: &str| {
        callee(names, call).filter(|(name, _)| among(name, makers))?;
        let first = child(call.child_by_field_name("arguments")?, "argument")?;
        child(first, "string").map(|it| unquote(names.text(it)))
    };
    let holder = around.next()?;
    let call = around.nth(1).filter(|_| holder.kind() == "argument");
    let assigned = || {
        let is_assignment = among(names.field(holder, "operator")?, "<- <<- =");
        let name = names.field(holder, "lhs").filter(|_| is_assignment)?;
        name.rsplit('$').next().map(unquote)
    };
    let (name, kind) = match meaning {
        Meaning::Call => {
            let name = title(node, CLASS_MAKERS)?;
            (assigned().unwrap_or(name), DefinitionKind::Class)
        }
        Meaning::Block => (title(call?, "test_that it")?, DefinitionKind::Test),
        _ => {
            let listed = || {
                names
                    .field(holder, "name")
                    .filter(|_| call.and_then(|it| names.field(it, "function")) == Some("list"))
            };
            let name = assigned().or_else(listed).or_else(|| title(call?, "setMethod"))?;
            (name, DefinitionKind::Function)
        }
    };
    Some(Named::new(name, kind))
}

fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    let called = call.child_by_field_name("function")?;
    match called.kind() {
        "identifier" => Some((names.text(called), None)).filter(|it| it.0 != "return"),
        "extract_operator" | "namespace_operator" => {
            Some((names.field(called, "rhs")?, names.field(called, "lhs")))
        }
        _ => None,
    }
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in &tokens.outline.imports {
        digest.import(import.line, &import.module, Binding::Nothing);
    }
    // `Stack$new()` calls the class.
    for site in digest.sites.iter_mut().filter(|it| it.name == "new") {
        if let Some(class) = site.receiver.as_mut().and_then(Vec::pop) {
            site.name = class;
        }
    }
    digest.mention_calls();
}
