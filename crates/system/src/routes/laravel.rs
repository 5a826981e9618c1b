//! Laravel's route files.

use super::{Declared, Handler, method_of, names};
use crate::{
    Findings,
    findings::kept,
    guards::{Check, MOST_GUARDS},
    text::{Call, Code, Source, Span},
    urls::{joined, kept_url},
};

const RESOURCE: [(&str, &str, &str); 7] = [
    ("GET", "", "index"),
    ("POST", "", "store"),
    ("GET", "{id}", "show"),
    ("PUT", "{id}", "update"),
    ("DELETE", "{id}", "destroy"),
    ("GET", "create", "create"),
    ("GET", "{id}/edit", "edit"),
];

/// What a group gives to the routes up to its end.
#[derive(Clone, Default)]
struct Group {
    end: usize,
    prefix: String,
    checks: Vec<Check>,
}

pub fn read(source: &Source, found: &mut Findings) {
    let code = &source.code;
    let prefix = if source.path.ends_with("routes/api.php") { "/api" } else { "" };
    let mut groups = vec![Group { end: usize::MAX, prefix: prefix.to_owned(), checks: Vec::new() }];
    for first in code.calls().filter(|it| code.back(it.at, 2) == "Route") {
        groups.retain(|it| it.end > first.at);
        let chain = Vec::from_iter([first].into_iter().chain(code.chained(first)));
        let mut here = groups.last().cloned().unwrap_or_default();
        for call in &chain {
            let options =
                (call.name == "group" && code.is(call.open + 1, "[")).then_some(call.open + 1);
            let option = |name| {
                options
                    .and_then(|it| code.named(it, name))
                    .or((call.name == name).then(|| code.inside(call.open)))
            };
            if let Some(prefix) = option("prefix").and_then(|it| code.string(it.start)) {
                here.prefix = joined(&here.prefix, &kept_url(prefix));
            }
            let middleware = option("middleware").into_iter().flat_map(|it| code.strings(it));
            here.checks
                .extend(middleware.filter_map(|it| Check::if_named_so(it, code.line(call.at))));
            here.checks.truncate(MOST_GUARDS);
        }
        let alias =
            chain.iter().find(|it| it.name == "name").and_then(|it| code.string(it.open + 1));
        for call in chain {
            match call.name {
                "group" => groups.push(Group { end: code.after(call.open), ..here.clone() }),
                _ => found.routes.extend(routes(code, call, &here, alias).into_iter().flatten()),
            }
        }
    }
}

fn routes(code: &Code, call: Call, group: &Group, alias: Option<&str>) -> Option<Vec<Declared>> {
    let arguments = code.items(call.open);
    let (path, target) = (kept_url(code.string(arguments.first()?.start)?), arguments.get(1)?);
    let options = code.is(target.start, "[").then_some(target.start);
    let alias = alias.or(options.and_then(|it| code.named_string(it, "as")));
    let target = &options.and_then(|it| code.named(it, "uses")).unwrap_or(target.clone());
    let middleware = options
        .and_then(|it| code.named(it, "middleware"))
        .into_iter()
        .flat_map(|it| code.strings(it));
    let own = middleware.filter_map(|it| Check::if_named_so(it, code.line(call.at)));
    let checks = Vec::from_iter(group.checks.iter().cloned().chain(own).take(MOST_GUARDS));
    let route = |method, end: &str, action, alias: Option<String>| {
        let url = joined(&joined(&group.prefix, &path), end);
        let route = Declared::new(method, url, code.line(call.at), handler(code, target, action));
        Declared { alias, ..route.behind(checks.clone()) }
    };
    let count = match call.name {
        "resource" => RESOURCE.len(),
        "apiResource" => 5,
        verb => return Some(vec![route(method_of(verb)?, "", None, alias.map(kept))]),
    };
    let each = RESOURCE[..count].iter().map(|(method, end, action)| {
        route(method, end, Some(action), Some(format!("{path}.{action}")))
    });
    Some(each.collect())
}

/// `[A::class, "b"]`, `"A@b"` or a function.
fn handler(code: &Code, target: &Span, action: Option<&str>) -> Handler {
    let lines = code.lines(target.clone());
    if code.among(target.start, "function fn") {
        return Handler::Here(lines, None);
    }
    let class = code.find(target.clone(), "class").map(|it| code.back(it, 2));
    let written = code
        .strings(target.clone())
        .last()
        .into_iter()
        .flat_map(|it| it.rsplit('\\').next())
        .flat_map(|it| it.split('@'));
    Handler::Named(
        names(&Vec::from_iter(class.into_iter().chain(written).chain(action).take(2))),
        lines,
    )
}
