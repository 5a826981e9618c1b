//! MATLAB.

use std::collections::HashSet;

use learntrace_base::among;

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "MATLAB",
    dialects: &[dialect(
        Language::Matlab,
        "MATLAB",
        "m",
        grammar!(matlab, tree_sitter_matlab::LANGUAGE),
    )],
    // Objective-C has the same extension.
    foreign_lines: &["#import", "#include", "@interface", "@implementation"],
    kinds: KINDS,
    named,
    bodies: "block arguments_statement properties methods events enumeration",
    parameters: |node| {
        child(node, "function_arguments").map_or(0, |it| count(it, "identifier ignored_argument"))
    },
    callee,
    arguments: |call| child(call, "arguments").map_or(0, |it| it.named_child_count()),
    has_loose_calls: true,
    amend: drop_indexing,
    spelling: |word| match word {
        "obj" | "app" => "this",
        "error" => "throw",
        "parfor" => "for",
        _ => word,
    },
    comment_marks: &["%"],
    refine,
    uses,
    variable: |it| types::name_first(it).filter(|_| !is_result(it.tokens, it.at)),
    value_openers: "@",
    has_outer_marks: false,
    is_program: |_, tokens| tokens.outline.statements.iter().any(|it| it.owner.is_none()),
    finder: Some(|files, _| Box::new(Included::new(files))),
    sharing: Sharing::Project,
    is_statically_typed: false,
    has_global_types: false,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "line_continuation"),
        (Token(Text), "string"),
        (Token(Number), "number"),
        (Token(Name), "command_name"),
        (Block, "source_file"),
        (Compound(If), "elseif_clause"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "case_clause otherwise_clause"),
        (Definition(Function), "function_definition"),
        (Definition(Class), "class_definition"),
        (Simple, "property"),
        (Call, "function_call command"),
        (
            Operation,
            "binary_operator boolean_operator comparison_operator not_operator unary_operator",
        ),
    ]
};

/// A test is a method in a `Test` block, or a function that says so at either end of its name.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let names = walk.names;
    let is_test = |name: &str| match walk.around().next().filter(|it| it.kind() == "methods") {
        Some(block) => child(block, "attributes")
            .is_some_and(|it| names.text(it).split(['(', ')', ',', ' ']).any(|it| it == "Test")),
        None => {
            let is_local = !walk.outline.definitions.is_empty();
            let name = name.to_lowercase();
            names.in_test_file && is_local && (name.starts_with("test") || name.ends_with("test"))
        }
    };
    Some(names.declared(node, meaning)?.test_if(is_test))
}

/// In `a.b.f(x)` the call is only the last field.
fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    let name = names.text(child(call, "identifier command_name")?);
    let before = names.source.get(..call.start_byte())?.strip_suffix('.');
    let receiver = before.and_then(|before| before.get(call.parent()?.start_byte()..));
    Some((name, receiver))
}

/// `x(1)` is written like a call. It is none where the function has a variable `x`.
fn drop_indexing(outline: &mut Outline) {
    let tokens = Tokens::new(outline, &RULES);
    let mut variables = HashSet::new();
    for (at, owner) in tokens.owners() {
        let is_in_header = owner.is_some_and(|it| outline.definitions[it].header.contains(&at));
        if tokens.is(at, "[") && tokens.is(tokens.after_group(at), "=") {
            variables.extend(tokens.items(at).into_iter().map(|it| (owner, tokens.written(it))));
        } else if is_in_header && tokens.among(at.wrapping_sub(1), "( ,")
            || tokens.is(at + 1, "=")
            || tokens.among(at + 1, "( {") && tokens.is(tokens.after_group(at + 1), "=")
        {
            variables.insert((owner, tokens.written(at)));
        }
    }
    let calls = outline.calls.iter().filter(|it| !variables.contains(&(it.owner, &*it.name)));
    outline.calls = calls.cloned().collect();
}

/// Whether the name at `at` stands between `function` and its `=`.
fn is_result(tokens: &Tokens, at: usize) -> bool {
    tokens.is(at.wrapping_sub(1), "function")
}

/// Other files can call only the function that a file begins with.
fn refine(symbol: &mut Symbol, definition: &Definition, _: &Tokens) {
    symbol.is_private = symbol.kind == Kind::Function && definition.header.start > 0;
}

/// A bare name runs the script of that name.
fn uses(digest: &mut Digest, tokens: &Tokens) {
    const COMMANDS: &str = "clc clear clearvars close clf cla figure tic toc pause drawnow grid hold \
        colorbar legend shg keyboard";
    for call in &tokens.outline.calls {
        let at = call.first_token;
        let is_alone = tokens.among(at + 1, "; ,") || tokens.line(at + 1) != tokens.line(at);
        match tokens.string(at + 2).filter(|_| call.name == "run") {
            Some(script) => {
                let path = format!("{}.m", script.trim_end_matches(".m"));
                digest.import(call.line, &path, Binding::Nothing);
            }
            None if is_alone && !among(&call.name, COMMANDS) => {
                digest.import(call.line, &format!("{}.m", call.name), Binding::Nothing);
            }
            None => {}
        }
    }
    for (symbol, definition) in digest.symbols.iter_mut().zip(&tokens.outline.definitions) {
        let bases = definition.header.clone().filter(|at| tokens.among(*at, "< &"));
        symbol.bases = bases.map(|at| tokens.path(at + 1).0.join(".")).collect();
    }
    digest.mention_calls();
}
