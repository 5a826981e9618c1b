//! Requests from the client: where each is sent from, its whole address, and the route that it reaches.

mod calls;
mod forms;
mod keys;
mod matching;

use std::collections::{BTreeMap, HashMap};

use learntrace_base::{Order, folder_of};
use learntrace_syntax::paths;
use serde::{Deserialize, Serialize};

use self::matching::{Found, Routes};
use crate::{
    ANY, Findings, Request, Route,
    findings::Lines,
    project::{MOST_NAMESAKES, Project},
    text::Source,
    urls::{is_local, joined, split_host},
};

/// A request as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent {
    method: String,
    url: String,
    lines: Lines,
    sender: Sender,
    /// Otherwise it only looks like a request, and counts if it fits a route.
    is_sure: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Sender {
    /// `fetch` and its like, which add nothing to the address.
    Browser,
    /// A variable or a function, which may add a base.
    Client(String),
    Form,
    /// A form whose `url` is a route's name.
    FormByName,
}

/// What a client puts before every address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Base {
    /// Empty for a function that wraps another client.
    client: String,
    url: String,
    line: u32,
}

pub fn read(source: &Source, found: &mut Findings) {
    // Mock Service Worker's handlers are written like requests, and answer them.
    let script = &source.script;
    if script.all().take(200).any(|it| script.string(it) == Some("msw")) {
        return;
    }
    calls::read(script, found);
    if source.is("py dart kt java cs swift") {
        calls::read(&source.code, found);
    }
    forms::read(source, found);
    found.requests.order_by_key(|it| it.lines);
}

pub fn link(project: &Project, routes: &[Route]) -> Vec<Request> {
    let table = Routes::new(routes);
    let mut shared = BTreeMap::<_, Vec<_>>::new();
    for (file, base) in project.each(|it| &it.bases).filter(|(_, it)| !it.client.is_empty()) {
        shared.entry(project.files[file].program).or_default().push((file, base));
    }
    let mut linked = Vec::new();
    // For each host, how many of its requests fit a route, less how many do not.
    let mut hosts = HashMap::<String, isize>::new();
    for (file, sent) in project.each(|it| &it.requests) {
        let shared = shared.get(project.files[file].program).map_or(&[][..], |it| it);
        let Some((request, host)) = request(project, &table, shared, file, sent) else { continue };
        if let Some(host) = &host {
            let fits = request.route.is_some();
            *hosts.entry(host.clone()).or_default() += if fits { 1 } else { -1 };
        }
        linked.push((request, host, sent.is_sure));
    }
    let settled = |(mut request, host, is_sure): (Request, Option<String>, bool)| {
        if let Some(host) = host.filter(|it| hosts[it] < 0) {
            (request.url, request.route) = (format!("//{host}{}", request.url), None);
        }
        request.assumes_prefix &= request.route.is_some();
        if let Some(route) = request.route.filter(|_| request.method == ANY) {
            request.method.clone_from(&routes[route].method);
        }
        (is_sure || request.route.is_some()).then_some(request)
    };
    linked.into_iter().filter_map(settled).collect()
}

/// With the name of its host, unless that is the project's own. `None` where nothing of its address is written.
fn request(
    project: &Project,
    routes: &Routes,
    shared: &[(usize, &Base)],
    file: usize,
    sent: &Sent,
) -> Option<(Request, Option<String>)> {
    let from = project.files[file].path;
    let is_form = matches!(sent.sender, Sender::Form | Sender::FormByName);
    let made = |url: &str, found: Option<Found>| Request {
        method: sent.method.clone(),
        url: shown(url),
        place: project.place(file, sent.lines),
        route: found.map(|it| it.route),
        assumes_prefix: found.is_some_and(|it| it.assumes_prefix),
        is_form,
    };
    if sent.sender == Sender::FormByName {
        let (route, url) = routes.named(&sent.url, &sent.method, from)?;
        return Some((made(url, Some(Found { route, assumes_prefix: false })), None));
    }
    let written = project.expanded(file, sent.lines.0, &sent.url);
    let is_unwritten = |url: &str| {
        url.split("${")
            .all(|it| !it.rsplit('}').next().unwrap_or(it).contains(char::is_alphanumeric))
    };
    if is_unwritten(&written) && !written.starts_with('/') {
        return None;
    }
    let base = match &sent.sender {
        Sender::Client(client) if split_host(&written).0.is_none() => {
            base_of(project, shared, file, client)
        }
        _ => None,
    };
    let base = base.map(|(home, it)| project.expanded(home, it.line, &it.url)).unwrap_or_default();
    let (host, base_path) = split_host(if base.is_empty() { &written } else { &base });
    let whole =
        if base.is_empty() { base_path.to_owned() } else { format!("{base_path}/{written}") };
    // A base that is a setting is not part of the address.
    let known = whole.strip_prefix("${").and_then(|it| Some(it.split_once('}')?.1));
    let beside = (!whole.starts_with(['/', '$']) && whole.contains(".php"))
        .then(|| paths::joined(folder_of(from), &whole))
        .flatten();
    let url = joined("", beside.as_deref().or(known).unwrap_or(&whole));
    let spare = match () {
        () if !base.is_empty() => {
            base_path.split('/').filter(|it| !it.is_empty() && !it.starts_with('$')).count()
        }
        () => usize::from(host.is_some() || is_form),
    };
    let may_lack_prefix = known.is_some()
        || !whole.starts_with('/')
        || sent.sender != Sender::Browser && host.is_none() && base.is_empty();
    let found = routes.find(&sent.method, &url, from, spare, may_lack_prefix);
    Some((made(&url, found), host.filter(|it| !is_local(it)).map(str::to_owned)))
}

/// That of the client's own file, of the file that it comes from, or of its program.
fn base_of<'a>(
    project: &Project<'a>,
    shared: &[(usize, &'a Base)],
    file: usize,
    client: &str,
) -> Option<(usize, &'a Base)> {
    let bases = |file: usize| {
        project.files[file].found.bases.iter().take(MOST_NAMESAKES).map(move |it| (file, it))
    };
    let named = |file, name| bases(file).find(|it| it.1.client == name);
    if let Some((home, name)) = project.imported(file, client) {
        let own = name.and_then(|it| named(home, it)).or_else(|| bases(home).next());
        return own.or_else(|| project.imports(home).find_map(|it| bases(it).next()));
    }
    let defaults = shared
        .iter()
        .copied()
        .take(MOST_NAMESAKES)
        .filter(|it| it.1.client == "axios" || client != "axios");
    let wrapper = named(file, "").filter(|_| client != "axios");
    // Of several clients in one file, nothing tells which is meant.
    let is_alone = |it: &(usize, &Base)| {
        bases(it.0).all(|other| other.1.client.is_empty() || other.1.url == it.1.url)
    };
    named(file, client).or(wrapper).or_else(|| project.nearest(file, defaults).filter(is_alone))
}

/// `${user.id}` as `{id}`.
fn shown(url: &str) -> String {
    let mut parts = url.split("${");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |url, part| {
        let (name, after) = part.split_once('}').unwrap_or((part, ""));
        format!("{url}{{{}}}{after}", name.rsplit('.').next().unwrap_or(name))
    })
}
