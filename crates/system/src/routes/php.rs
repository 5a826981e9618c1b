//! Plain PHP, where a page's address is its file's.

use learntrace_base::{among, file_name, folder_of, join};
use learntrace_syntax::paths::stem;
use serde::{Deserialize, Serialize};

use super::{Declared, Handler};
use crate::{
    ANY, Findings, Request, Route,
    findings::kept,
    guards::{Check, is_guard},
    project::Project,
    text::{Code, Source, words},
    urls::kept_url,
};

/// What is only ever included, or belongs to a framework.
const PARTS: &str = "include includes inc partials components layouts templates config lib vendor \
    resources bootstrap database storage routes";

pub fn read(source: &Source, found: &mut Findings) {
    let code = &source.code;
    found.dispatcher = dispatcher(code);
    let takes_input = code.find(code.all(), "$_GET $_POST $_REQUEST $_FILES").is_some()
        || code.strings(code.all()).any(|it| it == "php://input");
    let shows = source.tags.iter().any(|it| it.is("html") || it.is("body") || it.is("form"))
        || code.level(code.all()).any(|it| code.among(it, "echo header session_destroy"));
    let is_part = source.path.split('/').any(|it| among(it, PARTS))
        || words(stem(source.path))
            .iter()
            .any(|it| among(it, "header footer nav navbar sidebar config db connect connection"));
    let is_library = code.level(code.all()).any(|it| code.among(it, "namespace class"));
    if is_library || source.path.ends_with(".blade.php") || !(takes_input || shows && !is_part) {
        return;
    }
    let folders = ["public/", "htdocs/", "www/", "public_html/"];
    let served =
        folders.iter().find_map(|it| source.path.split_once(it)).map_or(source.path, |it| it.1);
    let route = Declared::new(
        ANY,
        kept_url(&format!("/{served}")),
        1,
        Handler::Here((1, source.last_line()), None),
    );
    found.routes.push(route.behind(code.level(code.all()).filter_map(|at| check(code, at))));
}

/// One script that includes whichever page of a folder the request names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatcher {
    /// From the script's own folder, with its closing slash.
    folder: String,
    /// The request's parameter that names the page.
    parameter: String,
}

/// As in `include 'pages/' . $_GET['page'] . '.php'`.
fn dispatcher(code: &Code) -> Option<Dispatcher> {
    let mut includes =
        code.all().filter(|it| code.among(*it, "require require_once include include_once"));
    let folder = includes.find_map(|at| {
        let mut strings = code.strings(code.expression(at + 1));
        let folder = strings.next().filter(|it| it.ends_with('/'))?;
        (strings.next() == Some(".php")).then_some(folder.trim_start_matches(['.', '/']))
    })?;
    let parameter = code.string(code.find(code.all(), "$_GET $_REQUEST")? + 2)?;
    Some(Dispatcher { folder: kept(folder), parameter: kept(parameter) })
        .filter(|_| !folder.is_empty())
}

/// Gives the pages behind a [`Dispatcher`] the addresses by which they are really reached.
pub fn readdress(project: &Project, routes: &mut [Route], requests: &mut [Request]) {
    for file in &project.files {
        let Some(Dispatcher { folder, parameter }) = &file.found.dispatcher else { continue };
        let pages = join(folder_of(file.path), folder);
        for (at, route) in routes.iter_mut().enumerate() {
            let page =
                route.handler.path.strip_prefix(&pages).and_then(|it| it.strip_suffix(".php"));
            let Some(page) = page else { continue };
            let Some(site) = route.url.strip_suffix(&format!("{folder}{page}.php")) else {
                continue;
            };
            route.url = format!("{site}{}?{parameter}={page}", file_name(file.path));
            requests
                .iter_mut()
                .filter(|it| it.route == Some(at))
                .for_each(|it| it.url.clone_from(&route.url));
        }
    }
}

/// A test of the session that turns a visitor away, or a file or function that is named for one.
fn check(code: &Code, at: usize) -> Option<Check> {
    if code.among(at, "require require_once include include_once") {
        let file = code.strings(code.expression(at + 1)).last()?;
        let is_page = among(&stem(file).to_lowercase(), "login admin");
        let is_part =
            words(file).iter().any(|it| among(it, "header footer nav navbar sidebar menu"));
        return (is_guard(stem(file)) && !is_page && !is_part)
            .then(|| Check::new(file_name(file), code.line(at)));
    }
    let call = code.call(at)?;
    if call.name != "if" {
        let demands = words(call.name).first().is_some_and(|it| among(it, "require check ensure"));
        return Check::if_named_so(call.name, code.line(at))
            .filter(|_| demands && code.back(at, 1) != "function");
    }
    let (condition, body) = (code.inside(call.open), code.after(call.open));
    let session = code.find(condition.clone(), "$_SESSION")?;
    let is_refusal = code.find(condition, "! != empty").is_some();
    let leaves = code.find(body..code.after(body).max(body + 2), "header exit die").is_some();
    let key = code.string(session + 2).filter(|_| is_refusal && leaves)?;
    Some(Check::new(&format!("$_SESSION['{key}']"), code.line(at)))
}
