//! C#.

use std::collections::HashSet;

use learntrace_base::among;

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "C#",
    dialects: &[dialect(
        Language::CSharp,
        "C#",
        "cs",
        grammar!(csharp, tree_sitter_c_sharp::LANGUAGE),
    )],
    kinds: KINDS,
    named,
    bodies: "accessor_list arrow_expression_clause declaration_list",
    callee,
    has_loose_calls: true,
    imported: |names, import| {
        let path = import.named_children(&mut import.walk()).filter(|it| !it.is_extra()).last();
        Vec::from_iter(path.map(|it| names.text(it)))
    },
    spelling: |word| match word {
        "base" => "super",
        "var" => "auto",
        _ => word,
    },
    uses,
    variable: types::nullable_type_first,
    result: types::result_before,
    is_program: |_, tokens| tokens.outline.statements.iter().any(|it| it.owner.is_none()),
    start,
    finder: Some(|files, _| Box::new(Namespaces::new(files))),
    sharing: Sharing::Project,
    has_implicit_this: true,
    variables_hide_functions: false,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (
            Comment,
            "preproc_region preproc_endregion preproc_pragma preproc_nullable preproc_define",
        ),
        (Token(Text), "character_literal verbatim_string_literal interpolated_string_expression"),
        (Token(Number), "integer_literal real_literal"),
        (Token(Name), "implicit_parameter"),
        (Block, "declaration_list global_statement"),
        (Body, "arrow_expression_clause accessor_list preproc_if preproc_elif preproc_else"),
        (Compound(For), "foreach_statement"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "switch_section"),
        (
            Definition(Function),
            "method_declaration constructor_declaration destructor_declaration operator_declaration \
             local_function_statement",
        ),
        (
            Definition(Class),
            "class_declaration struct_declaration interface_declaration enum_declaration \
             record_declaration",
        ),
        (Lambda, "property_declaration lambda_expression"),
        (Call, "invocation_expression object_creation_expression"),
        (Operation, "prefix_unary_expression postfix_unary_expression"),
        (Import, "using_directive"),
    ]
};

const TEST_MARKS: &str =
    "Test TestCase TestCaseSource TestMethod DataTestMethod Fact Theory UnityTest";
const UNITY: &str = "Awake Start Update FixedUpdate LateUpdate OnEnable OnDisable OnDestroy OnGUI \
    OnCollisionEnter OnCollisionExit OnCollisionStay OnCollisionEnter2D OnCollisionExit2D \
    OnCollisionStay2D OnTriggerEnter OnTriggerExit OnTriggerStay OnTriggerEnter2D OnTriggerExit2D \
    OnTriggerStay2D OnMouseDown OnMouseUp OnMouseEnter OnMouseExit OnMouseDrag";

/// A property is a definition where it has code.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let names = walk.names;
    let function = |name: String| Some(Named::new(&name, DefinitionKind::Function));
    match node.kind() {
        "property_declaration" => {
            let has_body = |list: Node| {
                list.named_children(&mut list.walk())
                    .any(|it| it.child_by_field_name("body").is_some())
            };
            let has_code = child(node, "arrow_expression_clause").is_some()
                || node.child_by_field_name("accessors").is_some_and(has_body);
            function(names.field(node, "name").filter(|_| has_code)?.to_owned())
        }
        "lambda_expression" => route_closure(walk),
        "operator_declaration" => function(format!("operator{}", names.field(node, "operator")?)),
        "destructor_declaration" => function(format!("~{}", names.field(node, "name")?)),
        _ => Some(names.declared(node, meaning)?.test_if(|_| names.is_marked(node, TEST_MARKS))),
    }
}

fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    let called = call.child_by_field_name("function").or(call.child_by_field_name("type"))?;
    let receiver = match called.kind() {
        "conditional_access_expression" => names.field(called, "condition"),
        "member_access_expression" => names.field(called, "expression"),
        "qualified_name" => names.field(called, "qualifier"),
        _ => None,
    };
    let member = child(called, "member_binding_expression").unwrap_or(called);
    let name = member.child_by_field_name("name").unwrap_or(member);
    among(name.kind(), "identifier generic_name")
        .then(|| (without_generics(names.text(name)), receiver))
}

/// A `global using` binds nothing here, since it holds for every file.
fn uses(digest: &mut Digest, tokens: &Tokens) {
    for Import { module, tokens: range, line, .. } in tokens.imports() {
        match module.rsplit_once('.') {
            _ if tokens.is(range.start, "global") => digest.import(*line, module, Binding::Nothing),
            Some((outer, name)) if tokens.is(range.start + 2, "=") => {
                digest.import(*line, outer, Binding::named(name, tokens.text(range.start + 1)));
            }
            _ => digest.import(*line, module, Binding::All),
        }
    }
    digest.package = tokens.path_after("namespace");
    digest.mention_classes(tokens);
}

fn start(
    digest: &Digest,
    symbol: &Symbol,
    definition: &Definition,
    tokens: &Tokens,
) -> Option<Labelled> {
    if symbol.name == "Main" {
        return Some((EntryKind::Main, digest.qualified(symbol)));
    }
    let is_unity = tokens.imports().any(|it| it.module.starts_with("UnityEngine"));
    starts::life_cycle(digest, symbol, UNITY, |_| is_unity).or_else(|| route(definition, tokens))
}

/// ASP.NET's `[HttpGet("…")]`, below its controller's `[Route("…")]`.
fn route(definition: &Definition, tokens: &Tokens) -> Option<Labelled> {
    let attribute = |of: &Definition, start: &str| {
        let is_it = |at: &usize| {
            tokens.among(at.wrapping_sub(1), "[ ,") && tokens.text(*at).starts_with(start)
        };
        of.header.clone().find(is_it)
    };
    let path = |at: usize| tokens.string(at + 2).filter(|_| tokens.is(at + 1, "("));
    let class = &tokens.outline.definitions[definition.parent?];
    let verb = attribute(definition, "Http")?;
    let own = path(verb).or_else(|| path(attribute(definition, "Route")?)).unwrap_or_default();
    let prefix = attribute(class, "Route").and_then(path).filter(|_| !own.starts_with('/'));
    let controller = class.name.trim_end_matches("Controller");
    let full = match (prefix, own) {
        (None, "") => format!("{controller}/{}", definition.name),
        _ => format!("{}/{own}", prefix.unwrap_or_default()),
    };
    let full = full.replace("[controller]", controller).replace("[action]", &definition.name);
    Some((EntryKind::Route, starts::route(&tokens.text(verb)[4..], full.trim_matches('/'))?))
}

struct Namespaces<'a> {
    files: &'a [Digest],
    global: HashSet<&'a str>,
}

impl<'a> Namespaces<'a> {
    fn new(files: &'a [Digest]) -> Self {
        let own = files.iter().filter(|it| it.language == Some(Language::CSharp));
        let global = own.flat_map(|it| &it.uses).filter(|it| it.binding == Binding::Nothing);
        Self { files, global: global.map(|it| &*it.module).collect() }
    }
}

impl Finder for Namespaces<'_> {
    /// Its own namespace, those around it, and those that are used globally.
    fn sees(&self, from: usize, other: usize) -> bool {
        let theirs = &*self.files[other].package;
        let below = self.files[from].package.strip_prefix(theirs);
        theirs.is_empty()
            || below.is_some_and(|it| it.is_empty() || it.starts_with('.'))
            || self.global.contains(theirs)
    }
}
