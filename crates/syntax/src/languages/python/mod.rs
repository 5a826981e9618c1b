//! Python.

mod pieces;

use std::collections::HashMap;

use learntrace_base::{file_name, join};

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Python",
    dialects: &[dialect(
        Language::Python,
        "Python",
        "py pyw",
        grammar!(python, tree_sitter_python::LANGUAGE),
    )],
    kinds: KINDS,
    named: |walk, node, meaning| {
        let is_test = |name: &str| walk.names.in_test_file && name.starts_with("test");
        Some(walk.names.declared(node, meaning)?.test_if(is_test))
    },
    imported,
    pieces: Some(pieces::read),
    comment_marks: &["#"],
    has_docstrings: true,
    uses: |digest, tokens| tokens.imports().for_each(|it| bind(digest, it, tokens)),
    variable: |it| {
        let is_keyword_argument = it.next_word() == "=" && it.is_listed() && !it.is_in_header;
        types::name_first(it).filter(|_| !is_keyword_argument)
    },
    pointers: "Optional",
    has_type_expressions: true,
    has_outer_marks: false,
    is_program,
    start: |_, _, definition, tokens| starts::marked(definition, tokens),
    finder: Some(|files, _| Box::new(Packages::new(files))),
    constructor: "__init__",
    binds_dotted_names: true,
    is_statically_typed: false,
    has_global_types: false,
    library_objects: "console",
    library_types: "str list dict set",
    pure_names: "abs all any bin bool chr dict divmod enumerate filter float format frozenset \
        hex int isinstance iter len list map max min next oct ord pow print range repr \
        reversed round set slice sorted str sum super tuple type zip Exception \
        ArithmeticError AssertionError AttributeError IndexError KeyError LookupError \
        NotImplementedError RuntimeError StopIteration TypeError ValueError \
        ZeroDivisionError",
    pure_modules: "bisect collections copy functools heapq itertools json math operator re string \
        textwrap typing",
    package_files: "__init__.py",
    has_only_classes: |_| true,
    assigning_declares: true,
    yield_word: "yield",
    ..Rules::USUAL
};

const KINDS: &[(Meaning, &str)] = {
    use crate::grammar::meanings::*;
    &[
        (Comment, "line_continuation"),
        (Token(Text), "string"),
        (Token(Number), "integer float"),
        (Compound(If), "elif_clause"),
        (Compound(Switch), "match_statement"),
        (Compound(Case), "case_clause"),
        (Compound(Catch), "except_clause"),
        (Definition(Function), "function_definition"),
        (Definition(Class), "class_definition"),
        (Call, "call"),
        (Import, "import_statement import_from_statement future_import_statement"),
        (
            Operation,
            "binary_operator boolean_operator comparison_operator not_operator unary_operator \
         augmented_assignment",
        ),
        (Block, "module"),
        (Decorated, "decorated_definition"),
    ]
};

/// Several in `import a, b`.
fn imported<'a>(names: Names<'a>, import: Node) -> Vec<&'a str> {
    if import.kind() == "future_import_statement" {
        return vec!["__future__"];
    } else if let Some(module) = names.field(import, "module_name") {
        return vec![module];
    }
    let mut cursor = import.walk();
    let listed = import.children_by_field_name("name", &mut cursor);
    listed.map(|name| names.field(name, "name").unwrap_or(names.text(name))).collect()
}

fn bind(digest: &mut Digest, Import { module, tokens: range, line, .. }: &Import, tokens: &Tokens) {
    for at in range.clone().skip(1).filter(|at| tokens.among(at - 1, "import , (")) {
        let (path, end) = tokens.path(at);
        let name = path.join(".");
        let local =
            if tokens.is(end, "as") && end < range.end { tokens.text(end + 1) } else { &name };
        match tokens.is(range.start, "from") {
            true if tokens.is(at, "*") => digest.import(*line, module, Binding::All),
            _ if path.is_empty() => {}
            true => digest.import(*line, module, Binding::named(&name, local)),
            false => digest.import(*line, &name, Binding::Module(local.to_owned())),
        }
    }
}

fn is_program(digest: &Digest, tokens: &Tokens) -> bool {
    let is_guard = |at| tokens.is(at, "__name__") && tokens.string(at + 2) == Some("__main__");
    file_name(&digest.path) == "__main__.py" || (0..tokens.count()).any(is_guard)
}

/// What is on `sys.path` is not written down, so the likely folders are tried.
struct Packages<'a> {
    files: &'a [Digest],
    /// By a top-level package's name, the folders that hold one.
    homes: HashMap<&'a str, Vec<&'a str>>,
}

impl Finder for Packages<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        Vec::from_iter(self.find(&self.files[from], &used.module))
    }

    fn submodule(&self, from: usize, used: &Use, name: &str) -> Option<usize> {
        let dot = if used.module.ends_with('.') { "" } else { "." };
        self.find(&self.files[from], &format!("{}{dot}{name}", used.module))
    }
}

impl<'a> Packages<'a> {
    fn new(files: &'a [Digest]) -> Self {
        let mut packages = Self { files, homes: HashMap::new() };
        for package in files.iter().filter_map(|file| file.path.strip_suffix("/__init__.py")) {
            if !ancestors(package).any(|outer| packages.is_package(outer)) {
                packages.homes.entry(file_name(package)).or_default().push(folder(package));
            }
        }
        packages
    }

    fn find(&self, from: &Digest, module: &str) -> Option<usize> {
        let name = module.trim_start_matches('.');
        if let Some(up) = (module.len() - name.len()).checked_sub(1) {
            return self.below(ancestors(&from.path).nth(up)?, name);
        }
        // Inside a package, `import json` is never the package's own `json`, unless the file is run as a script.
        let is_script = from.starts.iter().any(|it| it.kind == EntryKind::Main)
            && from.uses.iter().all(|it| !it.module.starts_with('.'));
        let roots = ancestors(&from.path).filter(|it| {
            it.is_empty() || !self.is_package(it) || is_script && *it == folder(&from.path)
        });
        let mut found = roots
            .flat_map(|root| [root.to_owned(), join(root, "src")])
            .filter_map(|root| self.below(&root, name));
        found.find(|it| self.files[*it].path != from.path).or_else(|| {
            match self.homes.get(name.split('.').next()?)?[..] {
                // Installed, or put on the path some other way.
                [only] => self.below(only, name),
                _ => None,
            }
        })
    }

    fn below(&self, root: &str, name: &str) -> Option<usize> {
        let path = paths::joined(root, &name.replace('.', "/"))?;
        let module = || paths::find(self.files, &format!("{path}.py")).filter(|_| !name.is_empty());
        paths::find(self.files, &join(&path, "__init__.py")).or_else(module)
    }

    fn is_package(&self, folder: &str) -> bool {
        !folder.is_empty() && self.below(folder, "").is_some()
    }
}
