//! Django's `urlpatterns`, the routers of its REST framework, and the guards on its views.

use learntrace_base::among;
use serde::{Deserialize, Serialize};

use super::{Child, Declared, Handler, Mount, Parent, marked_checks, names};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::{Check, MOST_GUARDS},
    text::{Call, Code, Declaration, Mark, Shape},
    urls::{joined, kept_url},
};

/// A guard on a view, whose route is in another file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuardedView {
    view: String,
    check: Check,
}

pub fn checks_of<'a>(found: &'a Findings, view: &'a str) -> impl Iterator<Item = &'a Check> {
    let first = found.guarded_views.partition_point(|it| *it.view < *view);
    found.guarded_views[first..]
        .iter()
        .take_while(move |it| it.view == view)
        .take(MOST_GUARDS)
        .map(|it| &it.check)
}

pub fn read(code: &Code, found: &mut Findings) {
    if code.find(code.all(), "django rest_framework").is_none() {
        return;
    }
    for view in code.members(code.all()).iter().filter(|it| it.shape != Shape::Field) {
        let guarded = |check| GuardedView { view: kept(view.name), check };
        found
            .guarded_views
            .extend(view_checks(code, view).into_iter().take(MOST_GUARDS).map(guarded));
    }
    found.guarded_views.sort_by(|a, b| a.view.cmp(&b.view));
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

fn view_checks(code: &Code, view: &Declaration) -> Vec<Check> {
    let (wrapping, plain): (Vec<Mark>, Vec<Mark>) = view.marks.iter().partition(|it| {
        among(it.name, "permission_classes method_decorator authentication_classes")
    });
    let mut lists = Vec::from_iter(
        wrapping
            .iter()
            .filter(|it| it.name != "authentication_classes")
            .filter_map(|it| Some(code.inside(it.open?))),
    );
    if view.shape == Shape::Class {
        lists.extend(
            code.members(view.body.clone())
                .iter()
                .filter(|it| it.name == "permission_classes")
                .map(Declaration::tail),
        );
        lists.push(view.tail());
    }
    let is_base_view = |at: &usize| code.text(*at).ends_with("View") || code.is(at + 1, ".");
    let listed = lists.into_iter().flatten().filter(|it| !is_base_view(it));
    let listed = listed.filter_map(|at| Check::if_named_so(code.word(at)?, code.line(at)));
    marked_checks(code, &plain).into_iter().chain(listed).collect()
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
        found
            .routes
            .push(Declared { alias: code.named_string(call.open, "name").map(kept), ..route });
    }
    Some(())
}

fn view_set(code: &Code, call: Call, found: &mut Findings) -> Option<()> {
    let (router, arguments) = (code.receiver(call.at).pop()?, code.items(call.open));
    let prefix = kept_url(code.string(arguments.first()?.start)?);
    let handler = Handler::passed(code, arguments.get(1)?.clone());
    let route = |end| {
        Declared::new(ANY, joined(&format!("{prefix}/"), end), code.line(call.at), handler.clone())
            .on(router)
    };
    found.routes.extend(["", "<pk>/"].map(route));
    Some(())
}
