//! Addresses as the code builds them. Until they are linked, what is computed stands as `${name}`.

use learntrace_base::{Order, among};
use learntrace_redact::redact;
use serde::{Deserialize, Serialize};

use crate::{
    Findings,
    findings::kept,
    text::{Code, Dialect, Kind, Source, Span, words},
};

pub const LONGEST_URL: usize = 300;
const UNKNOWN: &str = "${}";

/// A variable, a field or a key whose value is part of an address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Constant {
    pub name: String,
    pub url: String,
    pub line: u32,
    /// It is reached as `something.name`.
    pub is_member: bool,
}

pub fn read_constants(source: &Source, found: &mut Findings) {
    let codes = [&source.code, &source.script];
    for code in codes.into_iter().filter(|it| it.dialect != Dialect::Sql) {
        found.constants.extend(code.all().filter_map(|at| constant(code, at)));
    }
    found.constants.order_by_key(|it| it.line);
}

fn constant(code: &Code, sign: usize) -> Option<Constant> {
    let is_key = code.is(sign, ":") && among(code.back(sign, 2), "{ ,");
    if !is_key && !code.among(sign, "= :=") {
        return None;
    }
    let is_typed = !is_key && code.back(sign, 2) == ":";
    let name = code.word(sign.checked_sub(if is_typed { 3 } else { 1 })?)?;
    let is_argument =
        code.parent(sign).is_some_and(|it| code.is(it, "(") || code.back(it, 1) == "(");
    if among(name, "path href src to action") && is_key || name == "url" && is_key && is_argument {
        return None;
    }
    let span = code.expression(sign + 1);
    let has_mark =
        span.clone().take(64).any(|it| code.string(it).is_some_and(|it| it.contains(['/', '?'])));
    let is_named_so = || {
        code.level(span.clone()).any(|it| code.string(it) == Some(""))
            && words(name).iter().any(|it| among(it, "base baseurl prefix host"))
    };
    let url = (has_mark || is_named_so()).then(|| written(code, span))?;
    let adds_query = url.contains("}?") && url.contains('=');
    let is_address = !url.contains([' ', '<', '\n', '\\'])
        && (url.contains('/') || url.is_empty() || adds_query);
    is_address.then(|| Constant {
        name: kept(name.trim_start_matches('$')),
        url: kept_url(&url),
        line: code.line(sign),
        is_member: is_key || code.back(sign, 2) == ".",
    })
}

/// The address that an expression builds, as it may be stored.
pub fn value(code: &Code, span: Span) -> String {
    kept_url(&written(code, span))
}

/// Each address of `"a"`, `{"a", "b"}` or `["a", "b"]`.
pub fn values(code: &Code, span: Span) -> Vec<String> {
    let items = if code.among(span.start, "{ [") { code.items(span.start) } else { vec![span] };
    items.into_iter().take(8).map(|it| value(code, it)).collect()
}

fn written(code: &Code, mut span: Span) -> String {
    if code.level(span.clone()).nth(64).is_some() {
        return UNKNOWN.to_owned();
    }
    // Of `setting || "default"` and of `a ? "x" : "y"`, the last that is written out.
    let choices = code.split(span.clone(), "|| ?? or ? :");
    let is_written = |it: &&Span| code.level((*it).clone()).any(|at| code.string(at).is_some());
    span = choices.iter().rfind(is_written).cloned().unwrap_or(span);
    let plus = if code.dialect == Dialect::Php { "." } else { "+" };
    code.split(span, plus).into_iter().map(|term| term_of(code, term)).collect()
}

fn term_of(code: &Code, mut term: Span) -> String {
    term.start += usize::from(code.is(term.start, "new"));
    if let Some(text) = code.string(term.start) {
        return filled(text, code.kind(term.start) == Some(Kind::Format), code.dialect);
    }
    let (path, end) = code.path(term.start);
    let is_wrapper =
        path.last().is_none_or(|it| among(it, "parse URL Uri encodeURI format Sprintf"));
    if end >= term.end && !path.is_empty() {
        hole(&path.join("."))
    } else if is_wrapper && code.is(end, "(") && code.after(end) > end + 1 {
        code.items(end).into_iter().next().map_or(UNKNOWN.to_owned(), |it| written(code, it))
    } else if path == ["getApp"] {
        hole(&format!("app.{}", code.path(end + 3).0.join(".")))
    } else {
        UNKNOWN.to_owned()
    }
}

fn hole(expression: &str) -> String {
    let name = expression.trim().trim_start_matches('$');
    let is_name = name.chars().all(|it| it.is_alphanumeric() || "_.$".contains(it));
    if is_name { format!("${{{name}}}") } else { UNKNOWN.to_owned() }
}

/// A string's content, with each way of filling something in written as `${name}`.
pub fn filled(text: &str, is_format: bool, dialect: Dialect) -> String {
    const SERVERS: [(&str, &str); 5] =
        [("<?", "?>"), ("<%", "%>"), ("{{", "}}"), ("{%", "%}"), ("%s", "")];
    let (mut rest, mut url) = (&text[..text.floor_char_boundary(2 * LONGEST_URL)], String::new());
    while let Some(first) = rest.chars().next() {
        let braced = rest.strip_prefix("${").or(rest.strip_prefix('{').filter(|_| is_format));
        if let Some(inside) = braced {
            let mut depth = 1;
            let end = inside.find(|it| {
                depth += i32::from(it == '{') - i32::from(it == '}');
                depth == 0
            });
            url += &hole(&inside[..end.unwrap_or(inside.len())]);
            rest = end.map_or("", |it| &inside[it + 1..]);
        } else if let Some((open, close)) = SERVERS.iter().find(|it| rest.starts_with(it.0)) {
            url += UNKNOWN;
            rest = rest[open.len()..].split_once(close).map_or("", |it| it.1);
        } else if first == '$' && matches!(dialect, Dialect::Terse | Dialect::Php) {
            let end = rest[1..].find(|it: char| !it.is_alphanumeric() && it != '_');
            let (name, after) = rest.split_at(end.map_or(rest.len(), |it| it + 1));
            url += &hole(name);
            rest = after;
        } else {
            url.push(first);
            rest = &rest[first.len_utf8()..];
        }
    }
    url
}

/// Without its query and any sign-in, where secrets go, and redacted.
pub fn kept_url(url: &str) -> String {
    // In `/:id?` and `(?P<id>…)` the mark is the route's own.
    let is_query = |at: &usize| {
        let last = url[..*at].rsplit('/').next().unwrap_or_default();
        !last.ends_with('(') && !last.starts_with([':', '{'])
    };
    let end = url.match_indices(['?', '#']).map(|it| it.0).take(8).find(is_query);
    let url = url[..end.unwrap_or(url.len())].trim();
    let url = &url[..url.floor_char_boundary(LONGEST_URL)];
    // Whole, `/Users/Login` would be masked as somebody's home folder.
    let by_parts = |path: &str| Vec::from_iter(path.split('/').map(redact)).join("/");
    match split_host(url) {
        (Some(host), path) if is_local(host) => format!("//localhost{}", by_parts(path)),
        (Some(host), path) => {
            let address = format!("https://{host}{path}");
            redact(&address).replacen("https:", "", 1)
        }
        (None, path) => by_parts(path),
    }
}

pub fn split_host(url: &str) -> (Option<&str>, &str) {
    let rest =
        ["http://", "https://", "ws://", "wss://", "//"].iter().find_map(|it| url.strip_prefix(it));
    rest.map_or((None, url), |rest| {
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        (host.rsplit('@').next(), path)
    })
}

/// A machine that is known by its number, or not known at all, is taken for the project's own.
pub fn is_local(host: &str) -> bool {
    let name = host.split(':').next().unwrap_or(host);
    name == "localhost"
        || name.starts_with("${")
        || name.chars().all(|it| it.is_ascii_digit() || it == '.')
}

/// Paths end to end, with one slash before each part. A slash at the very end is kept.
pub fn joined(prefix: &str, path: &str) -> String {
    let parts = prefix.split('/').chain(path.split('/')).filter(|it| !it.is_empty());
    let url = String::from_iter(parts.flat_map(|it| ["/", it]));
    let has_end = path.ends_with('/') && path != "/" || path.is_empty() && prefix.ends_with('/');
    let url = if url.is_empty() || has_end { url + "/" } else { url };
    url[..url.floor_char_boundary(LONGEST_URL)].to_owned()
}

/// Whether this part of a route stands for all that follows.
pub fn takes_the_rest(part: &str) -> bool {
    part.starts_with('*')
        || ["...", "{*", "<path:", ":path}", ".*"].iter().any(|it| part.contains(it))
}
