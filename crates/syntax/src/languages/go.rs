//! Go.

use std::collections::HashMap;

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Go",
    dialects: &[dialect(Language::Go, "Go", "go", grammar!(go, tree_sitter_go::LANGUAGE))],
    kinds: KINDS,
    named,
    uses,
    variable,
    is_manifest: |name| name == "go.mod",
    finder: Some(|files, manifests| Box::new(Packages::new(files, manifests))),
    sharing: Sharing::Folders,
    has_unlisted_methods: true,
    package_files: "doc.go",
    throws: |_| false,
    spawn_word: "go",
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Token(Text), "interpreted_string_literal rune_literal"),
        (Token(Number), "float_literal int_literal"),
        (Block, "statement_list source_file"),
        (Compound(Switch), "expression_switch_statement type_switch_statement select_statement"),
        (Compound(Case), "expression_case type_case default_case communication_case"),
        (Definition(Function), "function_declaration method_declaration"),
        (Definition(Class), "type_spec"),
        (Lambda, "func_literal"),
        (Import, "import_spec"),
        (Simple, "const_spec"),
    ]
};

fn named(walk: &Walk, node: Node, meaning: Meaning) -> Option<Named> {
    if meaning == Meaning::Lambda {
        return route_closure(walk);
    }
    let names = walk.names;
    let receiver = node.child_by_field_name("receiver").and_then(|list| list.named_child(0));
    let class = receiver.and_then(|parameter| names.field(parameter, "type"));
    let class = class.map(|name| without_generics(name.trim_start_matches('*')).to_owned());
    let is_test = |name: &str| names.in_test_file && name.starts_with("Test") && name != "TestMain";
    Some(Named { class, ..names.declared(node, meaning)?.test_if(is_test) })
}

fn uses(digest: &mut Digest, tokens: &Tokens) {
    for import in tokens.imports() {
        let binding = match tokens.text(import.tokens.start) {
            "." => Binding::All,
            "_" => Binding::Nothing,
            name if import.tokens.len() > 1 => Binding::Module(name.to_owned()),
            _ => Binding::Module(String::new()),
        };
        digest.import(import.line, &import.module, binding);
    }
    digest.package = tokens.path_after("package");
}

fn variable(mention @ Mention { tokens, at, is_in_header }: Mention) -> Option<Variable> {
    mention.is_own_name().then_some(())?;
    let may_declare =
        is_in_header && mention.is_listed() || mention.is_introduced() || mention.starts_line();
    let has_type = tokens.line(at + 1) == tokens.line(at)
        && (tokens.is(at + 1, "*") || tokens.is_name(at + 1));
    match mention.next_word() {
        "," if tokens.is(at + 3, ":=") => Some((at, types::value_at(tokens, at + 3))),
        // In `a, b int` the type is still to come, and `a:` is a key or a label.
        "," | ")" => None,
        ":" if !is_in_header && !mention.is_introduced() => None,
        _ if may_declare && has_type => Some((at, types::type_at(tokens, at + 1).map(|it| it.0))),
        _ => types::name_first(mention),
    }
}

/// They are folders below a `go.mod`.
struct Packages<'a> {
    files: &'a [Digest],
    by_folder: HashMap<&'a str, Vec<usize>>,
    /// Each module's name and folder.
    modules: Vec<(&'a str, &'a str)>,
}

impl<'a> Packages<'a> {
    fn new(files: &'a [Digest], manifests: &'a Manifests) -> Self {
        let mut by_folder = HashMap::<_, Vec<_>>::new();
        for (at, file) in
            files.iter().enumerate().filter(|(_, it)| it.language == Some(Language::Go))
        {
            by_folder.entry(folder(&file.path)).or_default().push(at);
        }
        let module = |(path, text): &'a (String, String)| {
            let mut lines = text.lines().map(str::split_whitespace);
            let name = lines.find_map(|mut words| {
                words.next().filter(|it| *it == "module").and(words.next())
            })?;
            Some((name.trim_matches('"'), folder(path)))
        };
        let modules = manifests
            .iter()
            .filter(|(path, _)| path.ends_with("go.mod"))
            .filter_map(module)
            .collect();
        Self { files, by_folder, modules }
    }
}

impl Finder for Packages<'_> {
    /// The package's files, without its tests.
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        let (from, import) = (&self.files[from].path, &used.module);
        let within = |(name, home): &(&str, &str)| {
            let rest =
                import.strip_prefix(name).filter(|it| it.is_empty() || it.starts_with('/'))?;
            Some(((name.len(), from.starts_with(home), home.len()), joined(home, rest)?))
        };
        let home = self.modules.iter().filter_map(within).max().map(|(_, home)| home);
        let files = home.and_then(|home| self.by_folder.get(&*home)).into_iter().flatten().copied();
        files.filter(|at| !self.files[*at].path.ends_with("_test.go")).collect()
    }

    fn around(&self, file: usize) -> Vec<usize> {
        let file = &self.files[file];
        let files = self.by_folder.get(folder(&file.path)).into_iter().flatten().copied();
        files.filter(|at| self.files[*at].package == file.package).collect()
    }
}
