//! Dart.

use learntrace_base::{among, file_name};

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Dart",
    dialects: &[dialect(
        Language::Dart,
        "Dart",
        "dart",
        grammar!(dart, tree_sitter_dart::LANGUAGE),
    )],
    kinds: KINDS,
    named,
    bodies: "function_body",
    parameters: |node| {
        let listed = |list| {
            count(list, "formal_parameter")
                + child(list, "optional_formal_parameters")
                    .map_or(0, |it| count(it, "formal_parameter"))
        };
        signature(node).and_then(|it| it.child_by_field_name("parameters")).map_or(0, listed)
    },
    callee,
    imported: |names, import| Vec::from_iter(names.text(import).split(['\'', '"']).nth(1)),
    spelling: |word| match word {
        "var" | "final" => "auto",
        "with" => "implements",
        "rethrow" => "throw",
        _ => word,
    },
    refine,
    uses,
    variable: types::nullable_type_first,
    result: types::result_before,
    start: |digest, symbol, definition, tokens| {
        let is_flutter =
            |base: &str| among(base, "State StatelessWidget ConsumerWidget ConsumerState");
        starts::life_cycle(digest, symbol, FLUTTER, is_flutter)
            .or_else(|| starts::main_or_marked(digest, symbol, definition, tokens))
    },
    is_manifest: |name| name == "pubspec.yaml",
    finder: Some(|files, manifests| Box::new(Packages::new(files, manifests))),
    has_implicit_this: true,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "documentation_comment block_comment documentation_block_comment"),
        (
            Token(Number),
            "decimal_integer_literal decimal_floating_point_literal hex_integer_literal",
        ),
        (Token(Operator), "increment_operator bitwise_operator"),
        (Block, "class_body extension_body"),
        (Body, "function_body function_expression_body"),
        (Simple, "top_level_variable_declaration"),
        (Compound(Switch), "switch_statement"),
        (Compound(Case), "switch_statement_case switch_statement_default"),
        (
            Definition(Function),
            "function_declaration method_declaration local_function_declaration getter_declaration \
             setter_declaration declaration",
        ),
        (Definition(Class), "class_declaration mixin_declaration enum_declaration"),
        (Definition(Scope), "extension_declaration"),
        (Lambda, "function_expression"),
        (
            Call,
            "new_expression const_object_expression constructor_invocation cascade_call_expression",
        ),
        (
            Operation,
            "additive_operator multiplicative_operator relational_operator equality_operator \
             shift_operator prefix_operator negation_operator logical_and_expression \
             logical_or_expression if_null_expression",
        ),
        (Import, "import_specification library_export part_directive part_of_directive"),
    ]
};

const FLUTTER: &str = "build initState didChangeDependencies didUpdateWidget dispose \
    didChangeAppLifecycleState";

fn signature(node: Node) -> Option<Node> {
    const SIGNATURES: &str = "function_signature getter_signature setter_signature operator_signature \
        constructor_signature constant_constructor_signature factory_constructor_signature \
        redirecting_factory_constructor_signature";
    child(child(node, "method_signature").unwrap_or(node), SIGNATURES)
}

/// A named constructor goes by its last name, as it is called. A lambda goes by its test's title.
fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let names = walk.names;
    match meaning {
        Meaning::Lambda => {
            let list = walk.around().next().filter(|it| it.kind() == "arguments")?;
            let kind = match names.field(walk.around().nth(1)?, "function")? {
                "test" | "testWidgets" => DefinitionKind::Test,
                "group" => DefinitionKind::Scope,
                _ => return None,
            };
            Some(Named::new(unquote(names.text(child(list, "string_literal")?)), kind))
        }
        Meaning::Definition(DefinitionKind::Function) => {
            let signature = signature(node)?;
            let name = signature.children_by_field_name("name", &mut signature.walk()).last();
            let is_in_extension =
                walk.around().nth(1).is_some_and(|it| it.kind() == "extension_body");
            let kind =
                if is_in_extension { DefinitionKind::Method } else { DefinitionKind::Function };
            Some(match name {
                Some(name) => Named::new(names.text(name), kind),
                None => {
                    Named::new(&format!("operator{}", names.field(signature, "operator")?), kind)
                }
            })
        }
        Meaning::Definition(DefinitionKind::Scope) => {
            Some(Named::new(without_generics(names.field(node, "class")?), DefinitionKind::Scope))
        }
        _ => names.declared(node, meaning),
    }
}

fn callee<'a>(names: Names<'a>, call: Node) -> Option<Callee<'a>> {
    let made = names.field(call, "type").map(without_generics);
    match (made, names.field(call, "constructor")) {
        (Some(class), Some(name)) => Some((name, Some(class))),
        (Some(class), None) => {
            Some(class.rsplit_once('.').map_or((class, None), |(outer, name)| (name, Some(outer))))
        }
        _ if call.kind() == "cascade_call_expression" => {
            Some((names.field(call, "property")?, Some("…")))
        }
        _ => names.callee(call),
    }
}

fn refine(symbol: &mut Symbol, definition: &Definition, tokens: &Tokens) {
    if symbol.kind == Kind::Module && tokens.says(definition, "extension") {
        symbol.kind = Kind::Extension;
    }
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in tokens.imports() {
        let alias = import.tokens.clone().find(|at| tokens.is(*at, "as"));
        let binding =
            alias.map_or(Binding::All, |at| Binding::Module(tokens.text(at + 1).to_owned()));
        digest.import(import.line, &import.module, binding);
    }
}

/// `package:name/…` is below the `lib` beside the `pubspec.yaml` of that name.
struct Packages<'a> {
    files: &'a [Digest],
    /// Each one's name and manifest.
    packages: Vec<(&'a str, &'a str)>,
}

impl<'a> Packages<'a> {
    fn new(files: &'a [Digest], manifests: &'a Manifests) -> Self {
        let package = |(path, text): &'a (String, String)| {
            let name = text.lines().find_map(|it| it.strip_prefix("name:"))?;
            Some((unquote(name.split_whitespace().next()?), path.as_str()))
        };
        let own = manifests.iter().filter(|(path, _)| (RULES.is_manifest)(file_name(path)));
        Self { files, packages: own.filter_map(package).collect() }
    }

    fn path(&self, from: &str, module: &str) -> Option<String> {
        let Some(packaged) = module.strip_prefix("package:") else {
            // From within `lib`, a path that begins with `/` starts there.
            let library =
                ancestors(from).find(|it| file_name(it) == "lib" && module.starts_with('/'));
            return joined(library.unwrap_or(folder(from)), module);
        };
        let (name, rest) = packaged.split_once('/')?;
        let manifests =
            Vec::from_iter(self.packages.iter().filter(|it| it.0 == name).map(|it| it.1));
        joined(folder(nearest(from, &manifests, |it| it).first()?), &format!("lib/{rest}"))
    }
}

impl Finder for Packages<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        let path = self.path(&self.files[from].path, &used.module);
        Vec::from_iter(path.and_then(|it| paths::find(self.files, &it)))
    }
}
