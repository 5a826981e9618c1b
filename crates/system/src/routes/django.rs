//! Django's `urlpatterns`, and the routers of its REST framework.

use super::{Child, Declared, Handler, Mount, Parent, method_of, names, views};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::Check,
    text::{Call, Code},
    urls::{joined, kept_url},
};

/// How a router's address for one object ends.
pub const DETAIL: &str = "<pk>/";

pub fn read(code: &Code, found: &mut Findings) {
    if code.find(code.all(), "django rest_framework").is_none() {
        return;
    }
    if code.find(code.all(), "urlpatterns").is_some() {
        for call in code.calls() {
            match call.name {
                "path" | "re_path" | "url" => _ = pattern(code, call, found),
                "register" => _ = view_set(code, call, found),
                _ => {}
            }
        }
    }
}

/// The name of the router that a pattern belongs to: the `include([…])` around it, or the file's.
fn router_around(code: &Code, at: usize) -> String {
    let list = code.parent(at).filter(|it| code.back(*it, 2) == "include");
    list.map_or(String::new(), |it| format!("#{it}"))
}

fn pattern(code: &Code, call: Call, found: &mut Findings) -> Option<()> {
    let (arguments, line) = (code.items(call.open), code.line(call.at));
    let written = code.string(arguments.first()?.start)?;
    let url = kept_url(written.trim_start_matches('^').trim_end_matches('$').trim_end_matches('?'));
    let (view, router) = (arguments.get(1)?.clone(), router_around(code, call.at));
    let (path, end) = code.path(view.start);
    if path == ["include"] {
        let inner = end + 1 + usize::from(code.is(end + 1, "("));
        let child = match code.string(inner) {
            Some(module) => Child::Module(kept(module)),
            None if code.is(inner, "[") => Child::Named(vec![format!("#{inner}")]),
            None => Child::Named(names(code.path(inner).0.get(..1)?)),
        };
        found.mounts.push(Mount::new(Parent::Router(router), child, url, line));
    } else if path.last() != Some(&"urls") {
        let wrapper = code.call(view.start).and_then(|it| Check::if_named_so(it.name, line));
        let route =
            Declared::new(ANY, url, line, Handler::passed(code, view)).on(&router).behind(wrapper);
        let alias = code.named_string(call.open, "name").map(kept);
        for method in written_methods(code, &path, end) {
            found.routes.push(Declared {
                method: method.to_owned(),
                alias: alias.clone(),
                ..route.clone()
            });
        }
    }
    Some(())
}

/// Those of `as_view({"get": …})`, or of a framework's view that is used as it is.
fn written_methods(code: &Code, path: &[&str], open: usize) -> Vec<&'static str> {
    let names = match path {
        [.., "as_view"] if code.is(open + 1, "{") => {
            code.items(open + 1).iter().filter_map(|it| code.string(it.start)).collect()
        }
        [.., class, "as_view"] if is_imported_from_framework(code, path[0]) => {
            views::inherited(class).unwrap_or_default().split(' ').collect()
        }
        _ => Vec::new(),
    };
    let methods = Vec::from_iter(names.into_iter().filter_map(method_of).take(8));
    if methods.is_empty() { vec![ANY] } else { methods }
}

/// A project's own view is often named like a framework's, as `LoginView` is.
fn is_imported_from_framework(code: &Code, name: &str) -> bool {
    let Some(at) = code
        .all()
        .take(400)
        .find(|it| code.is(*it, name) && !code.is(it + 1, ".") && !code.among(it + 1, "import as"))
    else {
        return false;
    };
    let from = (0..at).rfind(|it| code.is(*it, "from"));
    from.is_some_and(|it| code.among(it + 1, "django rest_framework rest_framework_simplejwt"))
}

fn view_set(code: &Code, call: Call, found: &mut Findings) -> Option<()> {
    let (router, arguments) = (code.receiver(call.at).pop()?, code.items(call.open));
    let prefix = kept_url(code.string(arguments.first()?.start)?);
    let handler = Handler::passed(code, arguments.get(1)?.clone());
    let route = |end| {
        Declared::new(ANY, joined(&format!("{prefix}/"), end), code.line(call.at), handler.clone())
            .on(router)
    };
    found.routes.extend(["", DETAIL].map(route));
    Some(())
}
