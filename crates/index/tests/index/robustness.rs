use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{graph, index, languages::*};

#[test]
fn circles_and_branching_types_end() {
    let circles = "--- a.py\nfrom b import *\nclass A(B): pass\nf()\nA().g()\n--- b.py\nfrom a import *\nclass B(A): pass\n\
        --- tsconfig.json\n{\"extends\": \"./tsconfig.json\"}\n--- a.rs\nmod b;\nuse crate::x;\n--- b.rs\nmod a;\n";
    assert!(graph(&index(circles)).contains("a.py -> a.py:A"));

    let fields: String =
        (1..60).map(|n| format!("        self.a{n} = self.a{0}.a{0}.me()\n", n - 1)).collect();
    let branching = format!(
        "--- a.py\nclass A:\n    def me(self) -> A: pass\n    def go(self):\n        self.a0 = A()\n{fields}"
    );
    assert!(graph(&index(&branching)).contains("a.py:A.go -> a.py:A.me"));
}

#[test]
fn a_secret_in_a_title_or_a_route_is_masked() {
    let index = index(
        "--- a.js\nit('mails li@example.org', () => {});\napp.get('/a?password=hunter2x', () => {});\n",
    );
    let names: Vec<_> = index.files[0]
        .symbols
        .iter()
        .map(|it| &*it.name)
        .chain([&*index.entries[0].label])
        .collect();
    assert_eq!(names, ["mails [email]", "GET /a?password=[secret]", "GET /a?password=[secret]"]);
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]
    #[test]
    fn broken_code_gives_a_sound_index(
        project in prop::sample::select(&[PYTHON, SCRIPT, JAVA, C, GO, RUST][..]),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[(){}<>.,:=*@#好\n\r ]{0,3}"), 1..8),
    ) {
        let mut text = project.to_owned();
        for (place, lost, added) in cuts {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + lost), &added);
        }
        prop_assert!(index(&text).is_sound());
    }
}

#[test]
fn a_bracket_that_is_left_open_loses_no_later_definition() {
    let whole = [
        (
            "a.py",
            "def a():\n    print(\"x\")  # Shows it.\n    rows = [1, 2]\n\nclass K:\n    def m(self):\n        a()\n",
        ),
        ("a.js", "function a() {\n  go(1, [2]);\n}\n\nfunction b() {\n  a();\n}\n"),
        (
            "a.c",
            "int a(int n)\n{\n  if (n) {\n    n--;\n  }\n  return n;\n}\n\nint b(void) {\n  return a(1);\n}\n",
        ),
        ("A.java", "class A {\n  void a() {\n    b();\n  }\n  void b() {\n  }\n}\n"),
        ("a.go", "package a\n\nfunc a() {\n\tb()\n}\n\nfunc b() {\n}\n"),
        (
            "a.vue",
            "<template>(</template>\n<script>\nfunction a() {\n  b();\n}\nfunction b() {\n}\n</script>\n",
        ),
    ];
    let mut outliner = learntrace_syntax::Outliner::default();
    for (path, text) in whole {
        let mut outline = |text: &str| {
            let digest = learntrace_index::Digest::of(path, text, &mut outliner);
            let names = digest.symbols.iter().map(|it| (digest.qualified(it), it.first_line));
            (names.collect::<Vec<_>>(), digest.is_broken)
        };
        let expected = (outline(text).0, true);
        for (at, _) in text.match_indices([')', ']', '}']) {
            let broken = [&text[..at], &text[at + 1..]].concat();
            assert_eq!(outline(&broken), expected, "{broken}");
        }
    }
}
