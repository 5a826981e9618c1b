//! ASP.NET's controllers, by attribute or by convention, and its minimal APIs.

use super::{Child, Declared, Handler, Mount, Parent, marked_checks, method_of, names};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::Check,
    text::{Code, Declaration, Mark, Shape},
    urls::{self, joined},
};

pub fn read(code: &Code, found: &mut Findings) {
    for class in code.classes() {
        let is_controller = class.mark("ApiController Route").is_some()
            || class.tail().any(|it| code.text(it).contains("Controller"));
        if let Some(name) =
            class.name.strip_suffix("Controller").or(Some(class.name)).filter(|_| is_controller)
        {
            let prefix = class.mark("Route RoutePrefix").and_then(|it| template(code, it));
            for action in code.members(class.body.clone()) {
                found.routes.extend(routes(code, (&class, name, prefix.as_deref()), &action));
            }
        }
    }
    for call in code.calls() {
        let Some(verb) = call.name.strip_prefix("Map") else { continue };
        let (arguments, line) = (code.items(call.open), code.line(call.at));
        let (Some(path), Some(router)) =
            (arguments.first(), code.receiver(call.at).first().copied())
        else {
            continue;
        };
        let url = urls::value(code, path.clone());
        let checks = code
            .chained(call)
            .filter(|it| it.name == "RequireAuthorization")
            .map(|it| Check::new(it.name, code.line(it.at)));
        if let Some(group) = code.assigned(call.at).filter(|_| verb == "Group") {
            found.mounts.push(
                Mount::new(Parent::Router(kept(router)), Child::Named(names(&[group])), url, line)
                    .behind(checks),
            );
        } else if let Some((method, handler)) = method_of(verb).zip(arguments.get(1)) {
            found.routes.push(
                Declared::new(method, url, line, Handler::passed(code, handler.clone()))
                    .on(router)
                    .behind(checks),
            );
        }
    }
}

fn template(code: &Code, mark: Mark) -> Option<String> {
    Some(urls::value(code, code.first_or(mark.open?, "template")?))
}

fn routes(
    code: &Code,
    (class, name, prefix): (&Declaration, &str, Option<&str>),
    action: &Declaration,
) -> Vec<Declared> {
    let is_action = action.shape == Shape::Function
        && code.is(action.head.start, "public")
        && action.name != class.name
        && code.find(action.head.clone(), "static override").is_none()
        && action.mark("NonAction").is_none();
    if !is_action {
        return Vec::new();
    }
    let own = action.mark("Route").and_then(|it| template(code, it));
    let verb = |it: &Mark| {
        Some((
            method_of(it.name.strip_prefix("Http")?)?,
            template(code, *it).or(own.clone()),
            it.at,
        ))
    };
    let mut verbs = Vec::from_iter(action.marks.iter().filter_map(verb));
    if verbs.is_empty() {
        verbs.push((ANY, own.clone(), action.name_at));
    }
    let is_open = action.mark("AllowAnonymous").is_some();
    let checks = if is_open {
        Vec::new()
    } else {
        [marked_checks(code, &class.marks), marked_checks(code, &action.marks)].concat()
    };
    let shown = action.mark("ActionName").and_then(|it| template(code, it));
    let shown = shown.unwrap_or(kept(action.name.strip_suffix("Async").unwrap_or(action.name)));
    let route = |(method, path, at): (&str, Option<String>, usize)| {
        let url = match (prefix, path.as_deref()) {
            (_, Some(path)) if path.starts_with(['/', '~']) => {
                joined("", path.trim_start_matches('~'))
            }
            (None, None) => {
                let takes_id =
                    action.parameters.is_some_and(|it| code.find(code.inside(it), "id").is_some());
                joined("[controller]/[action]", if takes_id { "{id?}" } else { "" })
            }
            (prefix, path) => joined(prefix.unwrap_or_default(), path.unwrap_or_default()),
        };
        let url = url.replace("[controller]", &kept(name)).replace("[action]", &shown);
        Declared::new(method, url, code.line(at), Handler::declared(code, action))
            .behind(checks.clone())
    };
    verbs.into_iter().map(route).collect()
}
