//! Gin, and the routers that are written like it: Echo's, Fiber's and the standard library's.

use std::collections::BTreeMap;

use learntrace_base::among;

use super::{Child, Declared, Handler, Mount, Parent, method_of, names, passed_checks};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::{Check, MOST_GUARDS},
    text::{Call, Code},
    urls,
};

/// A variable's router: its name in the file, and what `Use` has put before the routes that follow.
type Routers<'a> = BTreeMap<&'a str, (String, Vec<Check>)>;

pub fn read(code: &Code, found: &mut Findings) {
    let mut routers = Routers::new();
    for call in code.calls() {
        let (arguments, line) = (code.items(call.open), code.line(call.at));
        let receiver = code.receiver(call.at);
        let is_declaration = code.back(call.at, 1) == "func"
            || code.back(call.at, 1) == ")" && code.parent(call.at).is_none();
        if is_declaration {
            // A router that is passed in is known by its function.
            let passed = arguments.iter().find(|it| {
                code.find((*it).clone(), "RouterGroup Engine IRouter IRoutes Group Echo Router App")
                    .is_some()
            });
            routers.extend(passed.map(|it| (code.text(it.start), (kept(call.name), Vec::new()))));
            continue;
        }
        let variable = receiver
            .iter()
            .copied()
            .rfind(|it| routers.contains_key(it))
            .or(receiver.first().copied())
            .unwrap_or_default();
        let (mut router, standing) =
            routers.get(variable).cloned().unwrap_or((kept(variable), Vec::new()));
        let path = arguments.first().filter(|it| code.string(it.start).is_some());
        let with = |middleware| standing.iter().cloned().chain(passed_checks(code, middleware));
        // In `r.Group("/a").GET(…)`.
        if let Some(group) = code
            .parent(call.at.wrapping_sub(2))
            .filter(|it| code.back(*it, 1) == "Group" && code.after(*it) + 1 == call.at)
        {
            router = group_name(group);
        }
        match (call.name, path) {
            ("Default" | "New", _) if among(variable, "gin echo fiber") => {
                routers.extend(
                    code.assigned(call.at).map(|it| (it, (group_name(call.open), Vec::new()))),
                );
            }
            ("Group", Some(path)) => {
                let (name, prefix) = (group_name(call.open), urls::value(code, path.clone()));
                let mount = Mount::new(
                    Parent::Router(router),
                    Child::Named(vec![name.clone()]),
                    prefix,
                    line,
                );
                let used = code
                    .chained(call)
                    .filter(|it| it.name == "Use")
                    .flat_map(|it| passed_checks(code, &code.items(it.open)));
                found.mounts.push(mount.behind(with(&arguments[1..]).chain(used)));
                routers.extend(code.assigned(call.at).map(|it| (it, (name, Vec::new()))));
            }
            ("Use", _) if !receiver.contains(&"Group") => {
                routers.insert(variable, (router, with(&arguments).take(MOST_GUARDS).collect()));
            }
            (_, Some(path)) if arguments.len() > 1 && !receiver.is_empty() => {
                let Some((method, url)) = addressed(call, urls::value(code, path.clone())) else {
                    continue;
                };
                let last = arguments.len() - 1;
                let route = Declared::new(
                    method,
                    url,
                    line,
                    Handler::passed(code, arguments[last].clone()),
                );
                found.routes.push(route.on(&router).behind(with(&arguments[1..last])));
            }
            _ => {
                for argument in arguments.iter().take(4) {
                    let is_group = code.is(argument.start + 2, "Group");
                    let known = routers
                        .get(code.text(argument.start))
                        .filter(|_| argument.len() == 1)
                        .cloned();
                    let Some((parent, checks)) =
                        known.or(is_group.then(|| (group_name(argument.start + 3), Vec::new())))
                    else {
                        continue;
                    };
                    let function = Child::Parameter(names(&[&receiver[..], &[call.name]].concat()));
                    found.mounts.push(
                        Mount::new(Parent::Router(parent), function, String::new(), line)
                            .behind(checks),
                    );
                }
            }
        }
    }
}

/// One variable can hold several groups in turn, so each is known by where it is made.
fn group_name(open: usize) -> String {
    format!("#{open}")
}

fn addressed(call: Call, url: String) -> Option<(&'static str, String)> {
    let (method, url) = match (call.name, url.split_once(' ')) {
        ("HandleFunc" | "Handle", Some((method, url))) => (method_of(method)?, url.to_owned()),
        ("HandleFunc" | "Handle", None) => (ANY, url),
        (verb, _) => (method_of(verb)?, url),
    };
    let is_gin = call.name == method;
    (url.starts_with('/') && !url.starts_with("//") || is_gin).then_some((method, url))
}
