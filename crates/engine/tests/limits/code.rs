//! Source files. The cap does not see what tree-sitter allocates in C; the stack does.

use learntrace_base::limits::NESTING;
use learntrace_testing::{
    codes,
    pack::{self, BLOB, COMMIT, Pack, TREE, id},
};

use crate::{
    MIB,
    capped::alone,
    project::{analyse, files},
    repeated::Repeated,
};

#[test]
fn deep_code_needs_no_deep_stack() {
    alone(|turn| {
        let nest = |open: &str, inner: &str, close: &str| {
            [&open.repeat(40 * NESTING), inner, &close.repeat(40 * NESTING)].concat()
        };
        let blocks = nest("if (a) {\n", "a++;\n", "}\n");
        let brackets = nest("g(\n", "a", ")\n");
        let sources = [
            ("a.c", format!("int f(int a) {{\n{blocks}return {brackets};\n}}\n")),
            ("a.cpp", nest("namespace n {\n", &format!("void f() {{\n{blocks}}}\n"), "}\n")),
            ("a.go", format!("package a\nfunc f() {{\n{}}}\n", nest("if a {\n", "g()\n", "}\n"))),
            ("a.java", nest("class A {\n", &format!("void f() {{\n{blocks}}}\n"), "}\n")),
            ("a.js", nest("function f(a) {\n", &blocks, "}\n")),
            ("a.py", format!("def f(a):\n    return {}\n", nest("[1 +\n", "a", "]"))),
            ("a.rs", format!("fn f() {{\n{}}}\n", nest("if a {\n} else ", "{ g() }\n", ""))),
            ("a.ts", format!("let a: {} = {brackets};\n", nest("A<\n", "B", ">\n"))),
        ];
        for (path, text) in sources {
            let mut pack = Pack::default();
            for (number, text) in [(0, &text), (3, &text.replace("(a", "(a + 1"))] {
                let parents = if number == 0 { vec![] } else { vec![id(0)] };
                pack.object(id(number), COMMIT, pack::commit(id(number + 1), &parents, "Work"));
                pack.object(id(number + 1), TREE, pack::file_entry(path, id(number + 2)));
                pack.object(id(number + 2), BLOB, text);
            }
            let snapshot = analyse(turn, 128, files(pack.repository(id(3))));
            assert_eq!((snapshot.commits().count(), &snapshot.notices[..]), (2, &[][..]), "{path}");
        }
    });
}

#[test]
fn a_source_file_over_the_limit_is_not_parsed() {
    alone(|turn| {
        let source = Repeated::new("a.py", ["", "a = 1\n", ""], MIB as u64 + 1);
        assert_eq!(codes(&analyse(turn, 16, source).notices), ["questions-files-too-large"]);
    });
}

#[test]
fn large_versions_are_never_held_together() {
    alone(|turn| {
        for (ending, mib) in [("py", 60), ("ipynb", 17)] {
            let packed = pack::zlib(&b"a = 1 #\n".repeat(mib * MIB / 8));
            let entry = |number| pack::file_entry(&format!("{number}.{ending}"), id(2));
            let mut pack = Pack::default();
            pack.object(id(0), COMMIT, pack::commit(id(1), &[], "Work"));
            pack.object(id(1), TREE, (10..42).flat_map(entry).collect::<Vec<_>>());
            pack.entry(id(2), BLOB, (mib * MIB) as u64, &packed);
            let snapshot = analyse(turn, 256, files(pack.repository(id(0))));
            assert_eq!(codes(&snapshot.notices), ["questions-files-too-large"]);
        }
    });
}
