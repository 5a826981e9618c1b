//! SWR's first argument is a key in a cache, and an address only if its fetcher fetches it.

use learntrace_base::among;

use crate::text::{Call, Code, Span, words};

/// A named fetcher is sought among this many tokens at the start of its file.
const SOUGHT: usize = 2000;

pub fn is_fetched(code: &Code, call: Call) -> bool {
    // Without one of its own, it uses the fetcher that is set for all keys.
    let fetcher = code.items(call.open).into_iter().nth(1).filter(|it| !code.is(it.start, "{"));
    let Some(fetcher) = fetcher else { return true };
    let (path, end) = code.path(fetcher.start);
    let Some(name) = path.last().filter(|_| end == fetcher.end) else {
        return uses_parameter(code, fetcher);
    };
    let is_definition =
        |at: &usize| code.is(*at, name) && among(code.back(*at, 1), "const let var function");
    match code.all().take(SOUGHT).find(is_definition) {
        Some(at) if code.is(at + 1, "(") => {
            uses_parameter(code, at + 1..code.after(code.after(at + 1)).max(at + 40))
        }
        Some(at) => uses_parameter(code, at + 2..at + 60),
        None => {
            let words = words(name);
            words.iter().any(|it| it == "fetcher")
                || words.iter().all(|it| among(it, "fetch get json data api axios http request"))
        }
    }
}

fn uses_parameter(code: &Code, function: Span) -> bool {
    let first = function.clone().find(|it| !code.among(*it, "async function ( [ ."));
    let Some((at, name)) = first.and_then(|at| Some((at, code.word(at)?))) else { return false };
    // `makeFetcher(token)` gives a function that takes the key.
    code.is(at + 1, "(") || (at + 1..function.end).take(200).any(|it| code.is(it, name))
}
