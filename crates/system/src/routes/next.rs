//! Routes that are named by their files: Next.js's, and the functions in a folder `api`.

use learntrace_syntax::paths::stem;

use super::{Declared, Fence, Handler, MOST_PATTERNS, method_of};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::{Check, is_guard},
    text::{Code, Source},
    urls::{joined, kept_url},
};

pub fn read(source: &Source, found: &mut Findings) {
    let (code, name) = (&source.script, stem(source.path));
    let folders = Vec::from_iter(source.path.split('/'));
    let folders = &folders[..folders.len() - 1];
    let url = |parts: &[&str], last: &str| {
        let shown = parts.iter().copied().filter(|it| !it.starts_with(['(', '@']));
        kept_url(&joined(&Vec::from_iter(shown).join("/"), last))
    };
    let mut exports = code.all().filter(|it| code.is(*it, "export"));
    if let Some(root) = folders.iter().position(|it| *it == "app").filter(|_| name == "route") {
        for (at, method) in exports.flat_map(|it| exported_methods(code, it)).take(8) {
            let handler = Handler::Named(vec![method.to_owned()], (code.line(at), code.line(at)));
            let wrapper =
                code.call(at + 2).and_then(|it| Check::if_named_so(it.name, code.line(at)));
            found.routes.push(
                Declared::new(method, url(&folders[root + 1..], ""), code.line(at), handler)
                    .behind(wrapper),
            );
        }
    } else if let Some(root) = folders.iter().position(|it| *it == "api") {
        let Some(at) = exports.find(|it| code.is(it + 1, "default")) else { return };
        let is_handler = code.all().any(|it| {
            code.back(it, 1) == "("
                && code.among(it, "req _req request")
                && code.find(it..it + 8, "res response").is_some()
        });
        if is_handler && found.routes.is_empty() && found.mounts.is_empty() {
            let function = code.find(at..at + 4, "function").map_or(at + 2, |it| it + 1);
            let wrapper = code.call(at + 2).filter(|it| is_guard(it.name));
            let named =
                code.word(wrapper.map_or(function, |it| it.open + 1)).filter(|it| *it != "async");
            let lines = (code.line(at), source.last_line());
            let handler = named
                .map_or(Handler::Here(lines, None), |it| Handler::Named(vec![kept(it)], lines));
            let url = url(&folders[root..], if name == "index" { "" } else { name });
            let checks = wrapper.map(|it| Check::new(it.name, lines.0));
            let route = |method| {
                Declared::new(method, url.clone(), lines.0, handler.clone()).behind(checks.clone())
            };
            found.routes.extend(tested_methods(code).into_iter().map(route));
        }
    } else if name == "middleware" {
        found.fences.extend(middleware(code));
    }
}

/// The methods that a handler tests for, if it plainly answers no others.
fn tested_methods(code: &Code) -> Vec<&'static str> {
    let (mut methods, mut is_closed) = (Vec::new(), false);
    for at in code.all() {
        let text = code.string(at).unwrap_or_default();
        is_closed |= code.is(at, "405") || text.to_lowercase().contains("method not allowed");
        let Some(method) = method_of(text).filter(|it| *it == text) else { continue };
        let Some(around) = code.parent(at) else { continue };
        // `===` is two tokens.
        let sign = at.saturating_sub(1 + usize::from(code.back(at, 1) == "="));
        let after = code.after(around);
        let ends_function = |end: usize| {
            code.is(end, "}")
                && code
                    .parent(end)
                    .is_some_and(|it| code.parent(it).is_none_or(|it| code.is(it, "(")))
        };
        match code.text(sign) {
            "==" if code.back(sign, 1) == "method" => {
                is_closed |= code.is(after, "{") && ends_function(code.after(after));
            }
            "!=" if code.back(sign, 1) == "method" => {
                is_closed |= code.find(after..after + 2, "return throw").is_some();
            }
            "case" => {
                is_closed |= ends_function(after)
                    && code.level(code.inside(around)).take(400).all(|it| !code.is(it, "default"))
            }
            _ if code.is(around, "[") && code.is(after + 1, "includes") => {}
            _ => continue,
        }
        if !methods.contains(&method) {
            methods.push(method);
        }
    }
    if is_closed && methods.iter().any(|it| *it != "OPTIONS") { methods } else { vec![ANY] }
}

fn exported_methods(code: &Code, export: usize) -> Vec<(usize, &'static str)> {
    let list = code.find(export + 1..export + 3, "{");
    let names = list.map_or(export + 2..export + 4, |it| code.inside(it));
    let method = |at: usize| Some((at, method_of(code.text(at)).filter(|it| code.is(at, it))?));
    names.take(32).filter_map(method).collect()
}

fn middleware(code: &Code) -> Option<Fence> {
    let check = code.all().find_map(|at| Check::if_named_so(code.call(at)?.name, code.line(at)))?;
    let matcher = code.find(code.all(), "matcher")?;
    let plain = code.strings(code.expression(matcher + 2)).filter(|it| !it.contains('('));
    let patterns =
        plain.take(MOST_PATTERNS).map(|it| kept_url(&it.replace(":path*", "**"))).collect();
    Some(Fence { check, patterns, exceptions: Vec::new() })
}
