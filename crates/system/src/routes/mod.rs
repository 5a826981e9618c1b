//! Routes. Each framework's file says what one source file declares, and `mounting` joins them.

mod aspnet;
mod django;
mod express;
mod flask;
mod gin;
mod laravel;
mod mounting;
mod nest;
mod next;
pub mod php;
mod refusals;
mod servlets;
mod spring;
mod views;

use learntrace_base::among;
pub use mounting::link;
use serde::{Deserialize, Serialize};
pub use views::View;

use crate::{
    ANY, Findings,
    findings::{Lines, kept},
    guards::{Check, MOST_GUARDS},
    text::{Code, Declaration, Mark, Source, Span},
};

/// A route as it is written, without the prefixes of its router.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declared {
    /// The variable that it is added to. Empty for the file as a whole.
    router: String,
    method: String,
    url: String,
    line: u32,
    handler: Handler,
    checks: Vec<Check>,
    alias: Option<String>,
    /// It only says that an address is wrong.
    is_refusal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Handler {
    Here(Lines, Option<String>),
    /// A dotted name, and the lines that name it.
    Named(Vec<String>, Lines),
    /// A servlet's class, each of whose `do…` methods is a route.
    Servlet(String),
}

/// A router that is put under a prefix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mount {
    parent: Parent,
    child: Child,
    prefix: String,
    checks: Vec<Check>,
    line: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Parent {
    /// The router is made here, with a prefix of its own.
    Itself,
    Router(String),
    /// The prefix takes the place of the child's own, as in Flask.
    Overriding(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Child {
    Named(Vec<String>),
    Module(String),
    /// The router that a function takes as a parameter, by the function's dotted name.
    Parameter(Vec<String>),
}

/// A guard that is put before every route of its program that fits a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fence {
    check: Check,
    /// Each perhaps after a method and a space.
    patterns: Vec<String>,
    exceptions: Vec<String>,
}

/// No more patterns of one fence are kept.
const MOST_PATTERNS: usize = 64;

pub fn read(source: &Source, found: &mut Findings) {
    match &*source.extension {
        "java" | "kt" => {
            spring::read(&source.code, found);
            servlets::read_annotations(&source.code, found);
        }
        "xml" => servlets::read_descriptor(source, found),
        "yml" | "yaml" | "properties" => spring::read_settings(source.text, found),
        "py" => {
            flask::read(&source.code, found);
            django::read(&source.code, found);
            views::read(&source.code, found);
        }
        "cs" => aspnet::read(&source.code, found),
        "go" => gin::read(&source.code, found),
        "php" => {
            laravel::read(source, found);
            php::read(source, found);
        }
        _ if source.is_page() => {}
        _ => {
            express::read(&source.script, found);
            nest::read(&source.script, found);
            next::read(source, found);
        }
    }
    let code = if source.code.all().is_empty() { &source.script } else { &source.code };
    for route in &mut found.routes {
        route.is_refusal = refusals::is_refusal(code, route);
    }
}

impl Declared {
    fn new(method: &str, url: String, line: u32, handler: Handler) -> Self {
        let (router, checks) = Default::default();
        Self {
            router,
            method: method.to_owned(),
            url,
            line,
            handler,
            checks,
            alias: None,
            is_refusal: false,
        }
    }

    fn on(self, router: &str) -> Self {
        Self { router: kept(router), ..self }
    }

    fn behind(self, checks: impl IntoIterator<Item = Check>) -> Self {
        Self { checks: checks.into_iter().take(MOST_GUARDS).collect(), ..self }
    }

    pub fn line(&self) -> u32 {
        self.line
    }
}

impl Mount {
    fn new(parent: Parent, child: Child, prefix: String, line: u32) -> Self {
        Self { parent, child, prefix, checks: Vec::new(), line }
    }

    fn behind(self, checks: impl IntoIterator<Item = Check>) -> Self {
        Self { checks: checks.into_iter().take(MOST_GUARDS).collect(), ..self }
    }
}

impl Handler {
    fn declared(code: &Code, function: &Declaration) -> Self {
        Self::Here(code.lines(function.span.clone()), Some(kept(function.name)))
    }

    /// An argument that is a function, names one, or wraps one as `catching(list)` does.
    fn passed(code: &Code, argument: Span) -> Self {
        let (path, end) = code.path(argument.start);
        let lines = code.lines(argument.clone());
        let is_function = code.among(argument.start, "async function func fn");
        if path.is_empty() || is_function || code.is(end, "=>") {
            let keyword = code.find(argument.start..argument.start + 2, "function");
            return Self::Here(lines, keyword.and_then(|it| code.word(it + 1)).map(kept));
        }
        let is_bound = path.last().is_some_and(|it| among(it, "bind as_view"));
        match code.is(end, "(").then(|| code.items(end).pop()).flatten() {
            _ if path == ["passport", "authenticate"] => Self::Here(lines, None),
            Some(inner) if !is_bound && path.len() == 1 => Self::passed(code, inner),
            _ => Self::Named(names(&path[..path.len() - usize::from(is_bound)]), lines),
        }
    }
}

fn names(path: &[&str]) -> Vec<String> {
    path.iter().map(|it| kept(it)).collect()
}

/// The method that a word such as `get`, `Post` or `all` stands for.
pub fn method_of(word: &str) -> Option<&'static str> {
    const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
    let is = |it: &&str| it.eq_ignore_ascii_case(word);
    METHODS.into_iter().find(is).or(["all", "any"].iter().any(is).then_some(ANY))
}

/// The methods that are named anywhere in `span`, as words or as strings.
fn methods_in(code: &Code, span: Span) -> Vec<&'static str> {
    span.filter_map(|at| method_of(code.word(at).or(code.string(at))?)).take(8).collect()
}

fn marked_checks(code: &Code, marks: &[Mark]) -> Vec<Check> {
    marks.iter().filter_map(|it| Check::if_named_so(it.name, code.line(it.at))).collect()
}

/// The guards among middleware, which may be listed in brackets.
fn passed_checks(code: &Code, arguments: &[Span]) -> Vec<Check> {
    let listed =
        |it: &Span| if code.is(it.start, "[") { code.items(it.start) } else { vec![it.clone()] };
    let check = |it: Span| {
        let path = code.path(it.start).0;
        // In `auth.upload` only the module is named so.
        let is_guard = crate::guards::is_guard(path.last()?);
        is_guard.then(|| Check::new(&path.join("."), code.line(it.start)))
    };
    arguments.iter().flat_map(listed).filter_map(check).take(MOST_GUARDS).collect()
}
