//! Rust.

use std::collections::HashMap;

use learntrace_base::{join, limits::NESTING};

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Rust",
    dialects: &[dialect(Language::Rust, "Rust", "rs", grammar!(rust, tree_sitter_rust::LANGUAGE))],
    kinds: KINDS,
    named,
    has_block_values: true,
    refine,
    uses,
    // A parameter always has its type, so a bare name in a header is a type.
    variable: |it| types::name_first(it).filter(|_| ![",", ")"].contains(&it.next_word())),
    pointers: "Box Rc Arc",
    names_function: |mark| mark != ".",
    is_manifest: |name| name == "Cargo.toml",
    is_legible: |text| text.parse::<toml::Table>().is_ok(),
    finder: Some(|files, manifests| Box::new(Crates::new(files, manifests))),
    sharing: Sharing::Tree,
    library_objects: "std",
    package_files: "mod.rs lib.rs",
    throws: |_| false,
    has_lock_guards: true,
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "line_comment block_comment"),
        (Token(Text), "char_literal"),
        (Token(Number), "integer_literal float_literal"),
        (Block, "source_file declaration_list"),
        (Compound(If), "if_expression"),
        (Compound(While), "while_expression loop_expression"),
        (Compound(For), "for_expression"),
        (Compound(Switch), "match_expression"),
        (Compound(Case), "match_arm"),
        (Definition(Function), "function_item"),
        (Definition(Class), "struct_item enum_item trait_item union_item"),
        (Definition(Scope), "impl_item mod_item"),
        (Call, "macro_invocation"),
        (Import, "use_declaration"),
        (Operation, "compound_assignment_expr"),
        (Attribute, "attribute_item"),
        (MacroArguments, "token_tree"),
    ]
};

fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    let mut named = walk.names.declared(node, meaning)?;
    let is_in_impl = walk.around().nth(1).is_some_and(|it| it.kind() == "impl_item");
    if is_in_impl && named.kind == DefinitionKind::Function {
        named.kind = DefinitionKind::Method;
    }
    (node.kind() != "mod_item" || node.child_by_field_name("body").is_some()).then_some(named)
}

/// An `impl` extends its type, and has its trait as a base.
fn refine(symbol: &mut Symbol, definition: &Definition, tokens: &Tokens) {
    if symbol.kind == Kind::Module && !tokens.says(definition, "mod") {
        let first = types::type_at(tokens, tokens.after_generics(definition.header.start + 1));
        let implemented = first.filter(|(_, end)| tokens.is(*end, "for")).map(|(name, _)| name);
        (symbol.kind, symbol.bases) = (Kind::Extension, Vec::from_iter(implemented));
    }
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in tokens.imports() {
        let start = import.tokens.clone().find(|at| tokens.is(*at, "use"));
        for (module, binding) in bindings(tokens, start.unwrap_or(import.tokens.end) + 1, &[]) {
            digest.import(import.line, &module, binding);
        }
    }
    for at in (0..tokens.count()).filter(|at| tokens.is(*at, "mod") && tokens.is(at + 2, ";")) {
        let mut before =
            (at.saturating_sub(16)..at).rev().take_while(|it| !tokens.among(*it, "; }"));
        let path = before.find(|it| tokens.is(*it, "path")).and_then(|it| tokens.string(it + 2));
        let binding = Binding::Declaration(path.map(str::to_owned));
        digest.import(tokens.line(at), tokens.text(at + 1), binding);
    }
    let modules = Vec::from_iter(digest.symbols.iter().filter(|it| it.kind == Kind::Module));
    for used in &mut digest.uses {
        let around =
            modules.iter().filter(|it| (it.first_line..=it.last_line).contains(&used.line));
        used.within = around.map(|it| it.name.clone()).collect();
    }
}

/// Of the part of a `use` at `at`, below the path `outer`.
fn bindings(tokens: &Tokens, at: usize, outer: &[&str]) -> Vec<(String, Binding)> {
    let (names, end) = tokens.path(at + usize::from(tokens.is(at, "::")));
    let mut path = [outer, &names].concat();
    let next = end + usize::from(tokens.is(end, "::"));
    if tokens.is(next, "{")
        && path.len() < NESTING
        && (!names.is_empty() || outer.is_empty() && !tokens.is(at - 1, "{"))
    {
        return tokens
            .items(next)
            .into_iter()
            .flat_map(|item| bindings(tokens, item, &path))
            .collect();
    }
    if tokens.is(next, "*") {
        return vec![(path.join("::"), Binding::All)];
    }
    path.pop_if(|last| *last == "self");
    let Some(name) = path.pop() else { return Vec::new() };
    vec![(
        path.join("::"),
        Binding::named(name, if tokens.is(end, "as") { tokens.text(end + 1) } else { name }),
    )]
}

/// The tree that `mod` declares, and the crates that `Cargo.toml` names.
struct Crates<'a> {
    files: &'a [Digest],
    /// By a file and a module's path in it.
    children: HashMap<(usize, String), usize>,
    parents: HashMap<usize, usize>,
    libraries: HashMap<String, usize>,
}

impl<'a> Crates<'a> {
    fn new(files: &'a [Digest], manifests: &Manifests) -> Self {
        let library = |(path, text): &(String, String)| {
            let manifest: toml::Table = text.parse().ok()?;
            let given = |table: &str, key: &str| manifest.get(table)?.get(key)?.as_str();
            let root = joined(folder(path), given("lib", "path").unwrap_or("src/lib.rs"))?;
            Some((
                given("lib", "name").or(given("package", "name"))?.replace('-', "_"),
                paths::find(files, &root)?,
            ))
        };
        let libraries = manifests
            .iter()
            .filter(|(path, _)| path.ends_with(".toml"))
            .filter_map(library)
            .collect();
        let mut crates =
            Self { files, children: HashMap::new(), parents: HashMap::new(), libraries };
        for (parent, file) in files.iter().enumerate() {
            for used in &file.uses {
                if let Some(child) = crates.declared(file, used).filter(|child| *child != parent) {
                    let path = [&used.within[..], std::slice::from_ref(&used.module)].concat();
                    crates.children.insert((parent, path.join("::")), child);
                    crates.parents.entry(child).or_insert(parent);
                }
            }
        }
        crates
    }

    /// A crate's root and `mod.rs` keep their modules beside them, and any other file in a folder of its name.
    fn declared(&self, file: &Digest, used: &Use) -> Option<usize> {
        let Binding::Declaration(path) = &used.binding else { return None };
        let beside = folder(&file.path);
        if let Some(path) = path {
            return paths::find(self.files, &joined(beside, path)?);
        }
        [join(beside, stem(&file.path)), beside.to_owned()].iter().find_map(|home| {
            let base = joined(home, &format!("{}/{}", used.within.join("/"), used.module))?;
            paths::find(self.files, &format!("{base}.rs"))
                .or_else(|| paths::find(self.files, &format!("{base}/mod.rs")))
        })
    }
}

impl Finder for Crates<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        Vec::from_iter(self.follow(from, used).map(|(file, _)| file))
    }

    fn submodule(&self, from: usize, used: &Use, name: &str) -> Option<usize> {
        let whole = Use { module: format!("{}::{name}", used.module), ..used.clone() };
        self.follow(from, &whole).filter(|(_, rest)| rest.is_empty()).map(|(file, _)| file)
    }

    fn follow(&self, from: usize, used: &Use) -> Option<(usize, Vec<String>)> {
        if let Binding::Declaration(_) = used.binding {
            return Some((self.declared(&self.files[from], used)?, Vec::new()));
        }
        let (mut file, mut rest) = (from, used.within.clone());
        for (at, name) in used.module.split("::").filter(|it| !it.is_empty()).enumerate() {
            match name {
                "self" => {}
                "super" if rest.pop().is_some() => {}
                "super" => file = *self.parents.get(&file)?,
                "crate" => {
                    let roots =
                        std::iter::successors(Some(file), |it| self.parents.get(it).copied());
                    (file, rest) = (roots.take(NESTING).last()?, Vec::new());
                }
                _ => {
                    rest.push(name.to_owned());
                    let library = || self.libraries.get(name).filter(|_| at == 0);
                    match self.children.get(&(file, rest.join("::"))).or_else(library) {
                        Some(child) => (file, rest) = (*child, Vec::new()),
                        None if at == 0
                            && self.files[file].symbols.iter().all(|it| it.name != name) =>
                        {
                            return None;
                        }
                        None => {}
                    }
                }
            }
        }
        Some((file, rest))
    }

    fn child(&self, file: usize, name: &str) -> Option<usize> {
        self.children.get(&(file, name.to_owned())).copied()
    }
}
