use learntrace_syntax::{Digest, Language, Outline, Outliner};
use proptest::{prelude::*, test_runner::RngSeed};

/// One for each language and adapter, and one that is read line by line.
fn paths() -> impl Iterator<Item = String> {
    Language::extensions().chain(["vue", "html", "ipynb", "qmd", "rb"]).map(|it| format!("a.{it}"))
}

#[test]
fn deep_nesting_of_keywords_needs_no_deep_stack() {
    let deepest = |(path, opener): (&str, &str)| {
        let statements = &Outliner::default().outline(path, &opener.repeat(5_000)).statements;
        let depth =
            |at| std::iter::successors(Some(at), |it: &usize| statements[*it].parent).count();
        (0..statements.len()).map(depth).max().unwrap_or(0)
    };
    let depths = move || [("a.v", "if (a) begin "), ("a.sql", "if a then ")].map(deepest);
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(depths).unwrap();
    for depth in thread.join().unwrap() {
        assert!((10..=learntrace_base::limits::NESTING).contains(&depth), "{depth}");
    }
}

#[test]
fn deep_nesting_needs_no_deep_stack() {
    let outline = || {
        let text = format!("{}x++;{}", "function f() { if (a) {".repeat(5_000), "}}".repeat(5_000));
        Outliner::default().outline("a.js", &text).statements.len()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(outline).unwrap();
    assert_eq!(thread.join().unwrap(), 5_001);
}

#[test]
fn line_endings_and_letter_case_change_nothing() {
    let shape = |outline: std::rc::Rc<Outline>| {
        let quotes =
            outline.statements.iter().map(|it| outline.quote(outline.slice(it.tokens.clone())));
        (quotes.collect::<Vec<_>>(), outline.definitions.clone())
    };
    let text = "def f(a):\n    if a > 1:\n        return g(a,\n            2)\n";
    let mut outliner = Outliner::default();
    let clean = shape(outliner.outline("a.py", text));
    assert_eq!(clean.0, ["a > 1", "return g(a, 2)"]);
    assert_eq!(shape(outliner.outline("A.PY", &text.replace('\n', "\r\n"))), clean);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn following_edits_gives_the_outlines_of_a_fresh_parse(
        versions in prop::collection::vec((prop::collection::vec(0..6_usize, 0..8), any::<bool>()), 2..6)
    ) {
        let python = ["def f(a):\n    return a\n", "x = '学'\n", "if x:\n    f(1)\n", "    g(2)\n", "\n", "f(\n"];
        let java = ["class A { int f() {\nreturn 1; } }\n", "// 学\n", "class B {\n}\n", "/*\n", "*/\n", "}\n"];
        let mut following = Outliner::default().following_edits();
        for (chosen, is_cut) in versions {
            for (path, pieces) in [("a.py", python), ("A.java", java)] {
                let text = String::from_iter(chosen.iter().map(|it| pieces[*it]));
                let text = if is_cut { text.trim_end() } else { &text };
                let fresh = Outliner::default().outline(path, text);
                prop_assert_eq!(format!("{:?}", following.outline(path, text)), format!("{fresh:?}"));
            }
        }
    }

    #[test]
    fn any_text_gives_an_outline_that_points_into_itself(
        text in r#"(def |fn |if |for |class |case |<script>|# %% python\n|<\?php |\$|function |module |begin |end |create table |create function |as |then |@|\.|\[|<-|```\{r\}\n|f\(|[(){}:;,="'`<#\n ]|/\*|x|1|学|=>){0,60}"#
    ) {
        let mut outliner = Outliner::default();
        let lines = text.lines().count() as u32;
        for path in paths() {
            prop_assert!(Digest::of(&path, &text, &mut outliner).is_whole());
            let outline = outliner.outline(&path, &text);
            for token in &outline.tokens {
                prop_assert!(!outline.text(token).is_empty() && token.line <= lines);
            }
            for (index, it) in outline.statements.iter().enumerate() {
                prop_assert!(outline.tokens.get(it.tokens.clone()).is_some());
                prop_assert!(it.first_line <= it.last_line && it.parent < Some(index));
                prop_assert!(it.owner < Some(outline.definitions.len()));
            }
        }
    }
}
