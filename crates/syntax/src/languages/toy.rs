//! A language that exists only in tests, to show that one module is all that a new one needs. It
//! borrows Java's grammar, and finds its imports as files.

use super::*;

pub(super) static RULES: Rules = Rules {
    family: "Toy",
    dialects: &[dialect(Language::Toy, "Toy", "toy", grammar!(toy, tree_sitter_java::LANGUAGE))],
    kinds: &[
        (Meaning::Comment, "line_comment"),
        (Meaning::Definition(DefinitionKind::Function), "method_declaration"),
        (Meaning::Call, "method_invocation"),
        (Meaning::Import, "import_declaration"),
    ],
    imported: |names, import| Vec::from_iter(import.named_child(0).map(|it| names.text(it))),
    uses: |digest, tokens| {
        tokens.imports().for_each(|it| digest.import(it.line, &it.module, Binding::All));
    },
    finder: Some(|files, _| Box::new(Included::new(files))),
    ..Rules::USUAL
};

#[test]
fn it_has_outlines_imports_calls_entry_points_and_a_part() {
    let mut outliner = crate::Outliner::default();
    let files = [
        ("app.toy", "import shelf.toy;\nvoid main() {\n  if (open) take(1);\n}\n"),
        ("shelf.toy", "// Takes one.\nint take(int count) { return count - 1; }\n"),
    ]
    .map(|(path, text)| Digest::of(path, text, &mut outliner));
    let [app, shelf] = &files;
    assert_eq!(
        (&*shelf.symbols[0].name, shelf.symbols[0].remark.as_deref()),
        ("take", Some("Takes one."))
    );
    assert_eq!((&*app.sites[0].name, app.sites[0].line), ("take", 3));
    assert_eq!((app.starts[0].kind, app.starts[0].symbol), (EntryKind::Main, Some(0)));
    assert_eq!(crate::Modules::new(&files, &[]).of(0).files_of(0, &app.uses[0]), [1]);
    assert_eq!(Vec::from_iter(crate::parts_for("app.toy")), ["toy"]);
}
