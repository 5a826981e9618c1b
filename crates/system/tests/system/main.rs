mod frameworks;
mod robustness;
mod routes;
mod tables;

use expect_test::Expect;
use learntrace_syntax::Outliner;
use learntrace_system::{File, Place, System};
use learntrace_testing::stacks::files;

fn system(files: &[(&str, &str)]) -> System {
    let mut outliner = Outliner::default();
    let outlines = Vec::from_iter(files.iter().map(|(path, text)| outliner.outline(path, text)));
    let files = files.iter().zip(&outlines);
    System::of(files.map(|((path, text), outline)| File { path, text, outline: Some(outline) }))
}

fn check(project: &str, expected: Expect) {
    expected.assert_eq(&described(&system(&files(project))));
}

fn described(system: &System) -> String {
    let at = |it: &Place| {
        let name = it.name.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
        format!("{}:{}{name}", it.path, it.first_line)
    };
    let mut lines = Vec::new();
    for it in &system.stack {
        lines.push(format!("{} in {}, used by {}", it.name, at(&it.place), it.uses.len()));
    }
    for it in &system.routes {
        let guards = String::from_iter(it.guards.iter().map(|it| format!(" [{}]", it.name)));
        lines.push(format!("{} {}{guards} is {}", it.method, it.url, at(&it.handler)));
    }
    for it in &system.requests {
        let route = it.route.map_or("nothing", |it| &system.routes[it].url);
        let doubt = if it.assumes_prefix { "?" } else { "" };
        lines.push(format!("{} sends {} {} to {route}{doubt}", at(&it.place), it.method, it.url));
    }
    for table in &system.tables {
        let columns = Vec::from_iter(table.columns.iter().map(|it| {
            let target = it.references.as_ref().map(|it| format!(">{it}"));
            let target = target.or(it.suggests.as_ref().map(|it| format!("~{it}")));
            format!("{}{}{}", if it.is_key { "*" } else { "" }, it.name, target.unwrap_or_default())
        }));
        lines.push(format!("{}({}) in {}", table.name, columns.join(", "), at(&table.place)));
        for it in &table.uses {
            let method =
                it.method.as_ref().map(|it| format!(" for {}", at(it))).unwrap_or_default();
            lines.push(format!("  {:?} {}{method}", it.access, at(&it.place)));
        }
    }
    lines.join("\n")
}
