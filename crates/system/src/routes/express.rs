//! Express, and the routers that are written like it: Koa's, Fastify's and Hono's.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::among;

use super::{Child, Declared, Fence, Handler, Mount, Parent, method_of, names, passed_checks};
use crate::{
    Findings,
    findings::kept,
    guards::{Check, MOST_GUARDS},
    text::{Call, Code, Span, words},
    urls::{self, joined},
};

pub fn read(code: &Code, found: &mut Findings) {
    let mut made = BTreeSet::new();
    // What `use` has put before the routes that follow it.
    let mut standing = HashMap::<&str, Vec<Check>>::new();
    for call in code.calls() {
        if let Some(name) = made_router(code, call) {
            made.insert(name);
            let options =
                code.is(call.open + 1, "{").then(|| code.named(call.open + 1, "prefix")).flatten();
            let prefix = options.map(|it| urls::value(code, it)).unwrap_or_default();
            found.mounts.push(Mount::new(
                Parent::Itself,
                Child::Named(names(&[name])),
                prefix,
                code.line(call.at),
            ));
        }
        if method_of(call.name).is_none() && !among(call.name, "use route register prefix") {
            continue;
        }
        let receiver = code.receiver(call.at);
        let Some(router) = receiver.iter().copied().find(|it| *it != "this") else { continue };
        let is_named_so = words(router)
            .last()
            .is_some_and(|it| among(it, "app router routes route server fastify"));
        if !made.contains(router) && !is_named_so {
            continue;
        }
        let (arguments, line) = (code.items(call.open), code.line(call.at));
        let checks = standing.entry(router).or_default();
        match (method_of(call.name), &arguments[..]) {
            (Some(method), [path, rest @ ..]) if is_path(code, path) => {
                for url in urls::values(code, path.clone()) {
                    found.routes.extend(
                        route(code, method, url, rest, line, checks).map(|it| it.on(router)),
                    );
                }
            }
            (None, [path]) if call.name == "route" => {
                for verb in code.chained(call).take_while(|it| method_of(it.name).is_some()) {
                    let (url, line) = (urls::value(code, path.clone()), code.line(verb.at));
                    let route = method_of(verb.name)
                        .and_then(|it| route(code, it, url, &code.items(verb.open), line, checks));
                    found.routes.extend(route.map(|it| it.on(router)));
                }
            }
            (None, [path]) if call.name == "prefix" => {
                let (child, prefix) =
                    (Child::Named(names(&[router])), urls::value(code, path.clone()));
                found.mounts.push(Mount::new(Parent::Itself, child, prefix, line));
            }
            (None, _) => used(code, router, &arguments, line, checks, found),
            _ => {}
        }
    }
    // Vue's `app.use(router)` mounts nothing.
    if made.is_empty() && found.routes.is_empty() {
        found.mounts.retain(|it| !it.prefix.is_empty());
    }
}

fn made_router<'a>(code: &Code<'a>, call: Call) -> Option<&'a str> {
    let is_maker = among(call.name, "express Router Hono Koa KoaRouter Fastify fastify");
    if is_maker {
        // In `require("express").Router()`.
        let required = call.at.checked_sub(5).filter(|it| code.is(*it, "require"));
        return code.assigned(required.unwrap_or(call.at));
    }
    let is_called = call.name == "require" && code.is(code.after(call.open), "(");
    let module = code.string(call.open + 1).filter(|_| is_called)?;
    among(module, "express koa-router @koa/router fastify").then(|| code.assigned(call.at))?
}

fn is_path(code: &Code, argument: &Span) -> bool {
    let first = argument.start + usize::from(code.is(argument.start, "["));
    let is_text =
        code.string(first).is_some_and(|it| it.is_empty() || it.starts_with(['/', '*', '$']));
    is_text
        || code
            .level(argument.clone())
            .take(8)
            .any(|it| code.is(it, "+") && code.string(it + 1).is_some())
}

fn route(
    code: &Code,
    method: &str,
    url: String,
    arguments: &[Span],
    line: u32,
    standing: &[Check],
) -> Option<Declared> {
    let (handler, middleware) =
        arguments.split_last().filter(|(last, _)| !code.is(last.start, "{"))?;
    let checks = standing.iter().cloned().chain(passed_checks(code, middleware));
    Some(Declared::new(method, url, line, Handler::passed(code, handler.clone())).behind(checks))
}

fn used(
    code: &Code,
    router: &str,
    arguments: &[Span],
    line: u32,
    standing: &mut Vec<Check>,
    found: &mut Findings,
) {
    let has_prefix =
        arguments.len() > 1 && (is_path(code, &arguments[0]) || is_constant(code, &arguments[0]));
    let options = arguments.last().filter(|it| code.is(it.start, "{"));
    let written = options
        .and_then(|it| code.named(it.start, "prefix"))
        .or(has_prefix.then(|| arguments[0].clone()));
    let prefix = written.map(|it| urls::value(code, it)).unwrap_or_default();
    let rest =
        &arguments[usize::from(has_prefix)..arguments.len() - usize::from(options.is_some())];
    let Some((last, before)) = rest.split_last() else { return };
    let (path, end) = code.path(last.start);
    let is_router = path
        .iter()
        .flat_map(|it| words(it))
        .any(|it| it.starts_with("route") || among(&it, "api controller"));
    // `app.use("/auth", auth)` names its router after its path.
    let is_after_path = path.last().is_some_and(|it| prefix.ends_with(&format!("/{it}")));
    let last_check = if is_router || is_after_path {
        Vec::new()
    } else {
        passed_checks(code, &rest[rest.len() - 1..])
    };
    let checks = [passed_checks(code, before), last_check.clone()].concat();
    if !last_check.is_empty() && prefix.len() <= 1 {
        standing.extend(checks);
        standing.truncate(MOST_GUARDS);
        return;
    }
    if !last_check.is_empty() {
        let patterns = vec![joined(prefix.trim_end_matches('*'), "**")];
        let fence = |check: &Check| Fence {
            check: check.clone(),
            patterns: patterns.clone(),
            exceptions: Vec::new(),
        };
        found.fences.extend(checks.iter().map(fence));
    }
    let child = match code.string(end + 1) {
        Some(module) if path == ["require"] => Child::Module(kept(module)),
        _ if path.is_empty() => return,
        _ => Child::Named(names(
            &path[..path.len() - usize::from(path.len() > 1 && code.is(end, "("))],
        )),
    };
    if !path.contains(&"allowedMethods") {
        let checks = standing.iter().cloned().chain(passed_checks(code, before));
        found
            .mounts
            .push(Mount::new(Parent::Router(kept(router)), child, prefix, line).behind(checks));
    }
}

fn is_constant(code: &Code, argument: &Span) -> bool {
    let path = code.path(argument.start).0;
    path.last().is_some_and(|it| words(it).iter().any(|it| among(it, "prefix path base url")))
}
