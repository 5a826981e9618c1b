//! JavaScript and TypeScript.

mod modules;
mod objects;
mod pieces;

use learntrace_base::limits::NESTING;

use super::*;
use crate::read::starts::{marked, route};
use crate::script::is_page;

pub(super) static RULES: Rules = Rules {
    family: "JavaScript",
    dialects: &[
        dialect(
            Language::JavaScript,
            "JavaScript",
            "js jsx mjs cjs",
            grammar!(javascript, tree_sitter_javascript::LANGUAGE),
        ),
        dialect(
            Language::TypeScript,
            "TypeScript",
            "ts mts cts",
            grammar!(typescript, tree_sitter_typescript::LANGUAGE_TYPESCRIPT),
        ),
        dialect(
            Language::Tsx,
            "TypeScript",
            "tsx",
            grammar!(tsx, tree_sitter_typescript::LANGUAGE_TSX),
        ),
    ],
    kinds: KINDS,
    named: |walk, node, meaning| match meaning {
        Meaning::Lambda => lambda(walk),
        _ => walk.names.declared(node, meaning),
    },
    callee: |names, call| {
        let is_html =
            |name: &str| call.kind().starts_with("jsx") && name.starts_with(char::is_lowercase);
        names.callee(call).filter(|(name, _)| !is_html(name))
    },
    importers: "require import",
    pieces: Some(pieces::read),
    refine: |symbol, definition, tokens| {
        let is_group = symbol.kind == Kind::Module && !tokens.says(definition, "namespace");
        symbol.is_out_of_scope = symbol.is_test || is_group;
    },
    uses: |digest, tokens| {
        uses(digest, tokens);
        objects::read(digest, tokens);
    },
    field_marks: "private public protected readonly",
    pointers: "Optional",
    lists_exports: true,
    is_program: |digest, tokens| {
        let mut top = tokens.outline.calls.iter().filter(|it| it.owner.is_none());
        is_page(&digest.path) && stem(&digest.path) == "index"
            || top.any(|it| {
                ["listen", "createApp", "createRoot", "bootstrap", "main"].contains(&&*it.name)
            })
    },
    start,
    is_manifest: |name| name == "package.json" || modules::is_config(name),
    is_legible: |text| modules::parse(text).is_some_and(|value| value.is_object()),
    finder: Some(|files, manifests| Box::new(modules::Projects::new(files, manifests))),
    constructor: "constructor",
    is_statically_typed: false,
    library_objects: "console JSON",
    pure_names: "Array BigInt Boolean Error Infinity JSON Map Math NaN Number Object RangeError \
        RegExp Set String SyntaxError TypeError console decodeURIComponent \
        encodeURIComponent isFinite isNaN parseFloat parseInt",
    has_only_classes: |it| it == Language::JavaScript,
    catches_all: true,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "html_comment"),
        (Token(Text), "string template_string regex jsx_text"),
        (Token(Number), "number"),
        (Block, "program statement_block class_body interface_body"),
        (Compound(For), "for_in_statement"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "switch_case switch_default"),
        (
            Definition(Function),
            "function_declaration generator_function_declaration method_definition",
        ),
        (
            Definition(Class),
            "class_declaration abstract_class_declaration interface_declaration enum_declaration",
        ),
        (Definition(Scope), "internal_module"),
        (Lambda, "arrow_function function_expression generator_function"),
        (Call, "new_expression jsx_opening_element jsx_self_closing_element"),
        (Import, "import_statement"),
        (Operation, "augmented_assignment_expression"),
    ]
};

/// It is named by what it is assigned to, or by the test or route that it is handed to.
fn lambda(walk: &Walk) -> Option<Named> {
    let (names, mut around) = (walk.names, walk.around());
    let named = |name: &str, kind| Some(Named::new(name, kind));
    let mut holder = around.next()?;
    if holder.kind() == "arguments" {
        let call = around.next()?;
        let callee = names.field(call, "function")?;
        let first = holder.named_child(0).filter(|it| it.kind().ends_with("string"));
        let title = first.map(|title| unquote(names.text(title)));
        let mut parts = callee.split(['.', '(', '`']);
        match (parts.next()?, parts.next(), title) {
            ("describe" | "suite" | "context", _, Some(title))
            | ("test", Some("describe"), Some(title)) => {
                return named(title, DefinitionKind::Scope);
            }
            ("it" | "test" | "specify", _, Some(title)) => {
                return named(title, DefinitionKind::Test);
            }
            (_, Some(verb @ ("get" | "post" | "put" | "patch" | "delete")), Some(route))
                if route.starts_with('/') && parts.next().is_none() =>
            {
                let name = format!("{} {route}", verb.to_ascii_uppercase());
                return named(&name, DefinitionKind::Function);
            }
            _ if ["useCallback", "memo", "forwardRef"].iter().any(|it| callee.ends_with(it)) => {
                holder = around.next()?;
            }
            _ => return None,
        }
    }
    let name = match holder.kind() {
        "variable_declarator" | "public_field_definition" => names.field(holder, "name")?,
        "field_definition" => names.field(holder, "property")?,
        "pair" => unquote(names.field(holder, "key")?),
        "assignment_expression" => names.field(holder, "left")?.rsplit('.').next()?,
        "export_statement" => "default",
        _ => return None,
    };
    named(name, DefinitionKind::Function)
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for at in 0..tokens.count() {
        match tokens.text(at) {
            "default" | "exports"
                if tokens.is(at.wrapping_sub(1), "export") || tokens.is(at + 1, "=") =>
            {
                let name = (at + 1..at + 5)
                    .find(|it| !tokens.among(*it, "= async function class abstract new"));
                digest.default_export =
                    name.filter(|it| tokens.is_name(*it)).map(|it| tokens.text(it).to_owned());
            }
            "import" | "export" | "require" if !tokens.is(at.wrapping_sub(1), ".") => {
                let (Some(module), mut bindings) = imported(tokens, at) else { continue };
                // A page's scripts share their top-level names.
                let bare = if is_page(&digest.path) { Binding::All } else { Binding::Nothing };
                bindings.extend(bindings.is_empty().then_some(bare));
                bindings.into_iter().for_each(|it| digest.import(tokens.line(at), module, it));
            }
            _ => {}
        }
    }
}

/// The module and the bindings of the `import`, `export` or `require` at `at`.
fn imported<'a>(tokens: &Tokens<'a>, at: usize) -> (Option<&'a str>, Vec<Binding>) {
    if tokens.is(at + 1, "(") {
        let before = at.wrapping_sub(1 + usize::from(tokens.is(at.wrapping_sub(1), "await")));
        let target = before.wrapping_sub(1);
        let bindings = match tokens.text(target) {
            _ if !tokens.is(before, "=") => Vec::new(),
            "}" => {
                let open =
                    (target.saturating_sub(4 * NESTING)..target).rfind(|it| tokens.is(*it, "{"));
                open.map(|open| braced(tokens, open)).unwrap_or_default()
            }
            local if tokens.is(at + 4, ".") => vec![Binding::named(tokens.text(at + 5), local)],
            local => vec![Binding::Module(local.to_owned())],
        };
        (tokens.string(at + 2), bindings)
    } else {
        let (mut bindings, mut next) = (Vec::new(), at + 1);
        loop {
            match tokens.text(next) {
                "from" if tokens.string(next + 1).is_some() => {
                    break (tokens.string(next + 1), bindings);
                }
                "," | "as" | "type" => {}
                "{" => bindings.extend(braced(tokens, next)),
                "*" if tokens.is(next + 1, "as") => {}
                "*" => bindings.push(Binding::All),
                local if tokens.is(next - 1, "as") => {
                    bindings.push(Binding::Module(local.to_owned()))
                }
                local if tokens.is_name(next) && next < at + 3 => {
                    bindings.push(Binding::named("default", local))
                }
                _ => break (tokens.string(next).filter(|_| next == at + 1), bindings),
            }
            next = tokens.after_group(next);
        }
    }
}

/// `{ a, b as c, type D, e: f }`.
fn braced(tokens: &Tokens, open: usize) -> Vec<Binding> {
    let item = |at: usize| {
        let at = at + usize::from(tokens.is(at, "type") && tokens.is_name(at + 1));
        Binding::named(
            tokens.text(at),
            tokens.text(if tokens.among(at + 1, "as :") { at + 2 } else { at }),
        )
    };
    tokens.items(open).into_iter().map(item).collect()
}

fn start(
    digest: &Digest,
    symbol: &Symbol,
    definition: &Definition,
    tokens: &Tokens,
) -> Option<Labelled> {
    let label = match &symbol.name {
        route if crate::is_route_name(route) => route.clone(),
        name if symbol.is_top_function() => by_folder(digest, name)?,
        _ => return marked(definition, tokens),
    };
    Some((EntryKind::Route, label))
}

/// Next.js, where a file's place is its route.
fn by_folder(digest: &Digest, function: &str) -> Option<String> {
    let below = format!("/{}", digest.path);
    let (folder, name) =
        below.rsplit_once("/app/").map(|(_, rest)| rest.rsplit_once('/').unwrap_or(("", rest)))?;
    let path = folder.split('/').filter(|it| !it.starts_with('(')).collect::<Vec<_>>().join("/");
    match stem(name) {
        "route" if function == function.to_uppercase() => route(function, &path),
        "page" if digest.default_export.as_deref() == Some(function) => route("get", &path),
        _ => None,
    }
}
