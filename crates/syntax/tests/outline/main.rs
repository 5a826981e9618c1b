//! Outlines of small files in each language, and of hostile ones.

mod courses;
mod languages;
mod pieces;
mod robustness;

use std::fmt::Write;

use expect_test::Expect;
use learntrace_syntax::Outliner;

fn check(path: &str, text: &str, expected: Expect) {
    let outline = Outliner::default().outline(path, text);
    let mut shown = String::new();
    let mut show = |line: String| writeln!(shown, "{}", line.trim_end()).expect("a string grows");
    for import in &outline.imports {
        show(format!("import {} {:?}", import.module, import.names));
    }
    for it in &outline.definitions {
        show(format!("{:?} {} {}-{}", it.kind, it.qualified, it.first_line, it.last_line));
    }
    for it in &outline.statements {
        let quote = outline.quote(outline.slice(it.tokens.clone()));
        show(format!("{}: {:?} {quote}", it.first_line, it.kind));
    }
    let calls = outline.calls.iter().map(|call| match &call.receiver {
        Some(receiver) => format!("{receiver}>{}", call.name),
        None => call.name.clone(),
    });
    show(format!("calls {}", calls.collect::<Vec<_>>().join(" ")));
    expected.assert_eq(&shown);
}
