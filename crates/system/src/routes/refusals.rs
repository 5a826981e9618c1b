//! Catch-alls that only say that an address is wrong. They are nobody's route.

use learntrace_base::among;

use super::{Declared, Handler};
use crate::{
    ANY,
    findings::Lines,
    text::{Code, Span, words},
    urls::takes_the_rest,
};

/// A handler of more tokens does more than refuse.
const LONGEST: usize = 120;

pub fn is_refusal(code: &Code, route: &Declared) -> bool {
    if !route.url.split('/').any(takes_the_rest) {
        return false;
    }
    match &route.handler {
        Handler::Named(path, _) => path.last().is_some_and(|it| says_not_found(it)),
        Handler::Here(lines, _) => tokens_of(code, *lines).is_some_and(|body| {
            let is_not_found = body.clone().any(|it| code.word(it).is_some_and(says_not_found));
            let has_choice = code.find(body.clone(), "if ? try catch switch").is_some();
            !has_choice && (is_not_found || route.method == ANY && has_fixed_reply(code, body))
        }),
        Handler::Servlet(_) => false,
    }
}

fn says_not_found(name: &str) -> bool {
    let name = words(name).concat();
    name.contains("404") || name.contains("notfound")
}

/// It names the request only as its parameter, and calls nothing but what replies.
fn has_fixed_reply(code: &Code, body: Span) -> bool {
    let calls = Vec::from_iter(body.clone().filter_map(|it| Some(code.call(it)?.name)));
    body.filter(|it| code.among(*it, "req request")).count() <= 1
        && calls.iter().any(|it| among(it, "json send"))
        && calls.iter().all(|it| among(it, "all async function status json send"))
}

fn tokens_of(code: &Code, (first, last): Lines) -> Option<Span> {
    Some(code.start_of_line(first)..code.start_of_line(last + 1)).filter(|it| it.len() <= LONGEST)
}
