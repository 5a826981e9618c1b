//! Flask and FastAPI, which both decorate a function with a method of its router.

use super::{Child, Declared, Handler, Mount, Parent, marked_checks, method_of, methods_in, names};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::Check,
    text::{Code, Span},
    urls,
};

pub fn read(code: &Code, found: &mut Findings) {
    for function in code.decorated() {
        for mark in &function.marks {
            let (Some(open), Some(router)) = (mark.open, code.receiver(mark.at).pop()) else {
                continue;
            };
            let methods = match (mark.name, method_of(mark.name)) {
                ("route" | "api_route", _) => {
                    code.named(open, "methods").map_or(vec!["GET"], |it| methods_in(code, it))
                }
                ("websocket", _) => vec![ANY],
                (_, method) => Vec::from_iter(method),
            };
            let url = code.first_or(open, "path rule").map(|it| urls::value(code, it));
            // `@mock.patch("a.b")` is no route.
            let Some(url) = url.filter(|it| it.is_empty() || it.starts_with(['/', '$'])) else {
                continue;
            };
            let checks = [
                marked_checks(code, &function.marks),
                dependencies(code, code.inside(open)),
                dependencies(code, function.tail()),
            ]
            .concat();
            for method in methods {
                let route = Declared::new(
                    method,
                    url.clone(),
                    code.line(mark.at),
                    Handler::declared(code, &function),
                );
                found.routes.push(Declared {
                    alias: Some(kept(function.name)),
                    ..route.on(router).behind(checks.clone())
                });
            }
        }
    }
    for call in code.calls() {
        let (line, router) =
            (code.line(call.at), || kept(code.receiver(call.at).last().unwrap_or(&"")));
        let prefix = || code.named(call.open, "url_prefix prefix").map(|it| urls::value(code, it));
        let passed = || Child::Named(names(&code.path(call.open + 1).0));
        let (parent, child) = match call.name {
            "Blueprint" | "APIRouter" | "Flask" | "FastAPI" => {
                (Parent::Itself, Child::Named(names(code.assigned(call.at).as_slice())))
            }
            "register_blueprint" if prefix().is_some() => (Parent::Overriding(router()), passed()),
            "register_blueprint" | "include_router" => (Parent::Router(router()), passed()),
            "add_resource" | "add_url_rule" => {
                let arguments = code.items(call.open);
                let url = arguments
                    .iter()
                    .find(|it| code.string(it.start).is_some_and(|it| it.starts_with('/')));
                let view = code
                    .named(call.open, "view_func")
                    .or(arguments.iter().find(|it| code.word(it.start).is_some()).cloned());
                found.routes.extend(url.zip(view).map(|(url, view)| {
                    Declared::new(
                        ANY,
                        urls::value(code, url.clone()),
                        line,
                        Handler::passed(code, view),
                    )
                    .on(&router())
                }));
                continue;
            }
            _ => continue,
        };
        let mount = Mount::new(parent, child, prefix().unwrap_or_default(), line);
        found.mounts.push(mount.behind(dependencies(code, code.inside(call.open))));
    }
}

/// FastAPI's `Depends(current_user)`, and a type that stands for one, such as `CurrentUser`.
fn dependencies(code: &Code, span: Span) -> Vec<Check> {
    let check = |at: usize| match code.text(at) {
        "Depends" | "Security" => Check::if_named_so(code.path(at + 2).0.last()?, code.line(at)),
        name if name.starts_with("Current") && code.back(at, 1) == ":" => {
            Check::if_named_so(name, code.line(at))
        }
        _ => None,
    };
    span.filter_map(check).take(8).collect()
}
