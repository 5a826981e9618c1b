//! Calls that send a request: `fetch`, axios, jQuery, `wx.request`, the clients of other languages,
//! and the project's own wrappers of them.

use learntrace_base::{among, set_of};

use super::{Base, Sender, Sent, keys};
use crate::{
    ANY, Findings,
    findings::kept,
    routes::method_of,
    text::{Call, Code, Dialect, Span, words},
    urls,
};

const CLIENTS: &str = "axios http https request requests ajax fetch api client service instance dio httpx ky superagent";
/// They take a `url` and send nothing.
const NAVIGATION: &str =
    "navigateTo redirectTo switchTab reLaunch push replace navigate previewImage";

pub fn read(code: &Code, found: &mut Findings) {
    let routes = set_of(found.routes.iter().map(|it| it.line()));
    for call in code.calls() {
        found.bases.extend(instance(code, call));
        let Some(sent) = sent(code, call).filter(|_| !routes.contains(&code.line(call.at))) else {
            continue;
        };
        match wrapped_base(&sent.url) {
            Some(url) => found.bases.extend(sent.is_sure.then(|| Base {
                client: String::new(),
                url,
                line: sent.lines.0,
            })),
            None => found.requests.push(sent),
        }
    }
    for at in code.all().filter(|it| {
        code.is(*it, "baseURL") && code.is(it + 1, "=") && code.back(*it, 2) == "defaults"
    }) {
        let client = code
            .word(at.wrapping_sub(4))
            .map_or("axios".to_owned(), |it| kept(it).replace("Axios", "axios"));
        found.bases.push(Base {
            client,
            url: urls::value(code, code.expression(at + 2)),
            line: code.line(at),
        });
    }
}

/// `axios.create({ baseURL })` and its like.
fn instance(code: &Code, call: Call) -> Option<Base> {
    let options = call.open + usize::from(code.is(call.open + 1, "{"));
    if call.name == "baseUrl" {
        return Some(Base {
            client: "retrofit".to_owned(),
            url: urls::value(code, code.inside(call.open)),
            line: code.line(call.at),
        });
    } else if !among(call.name, "create extend BaseOptions Client AsyncClient") {
        return None;
    }
    let short =
        code.items(options).into_iter().find(|it| it.len() == 1 && code.is(it.start, "baseURL"));
    let written = code.named(options, "baseURL baseUrl base_url prefixUrl").or(short)?;
    let client = kept(code.assigned(call.at).unwrap_or("default"));
    Some(Base { client, url: urls::value(code, written), line: code.line(call.at) })
}

/// What a wrapper puts before the address that it is given: `BASE` in `fetch(BASE + path)`.
fn wrapped_base(url: &str) -> Option<String> {
    let (base, given) = url.strip_suffix('}')?.rsplit_once("${")?;
    let is_address =
        words(given).last().is_some_and(|it| among(it, "url path endpoint uri api route"));
    (is_address && !base.is_empty()).then(|| base.to_owned())
}

fn sent(code: &Code, call: Call) -> Option<Sent> {
    let first = call.open + 1;
    let could_be =
        code.string(first).is_some() || code.word(first).is_some() || code.is(first, "{");
    if !could_be || among(code.back(call.at, 1), "function def fun") || among(call.name, NAVIGATION)
    {
        return None;
    }
    let is_annotation = code.back(call.at, 1) == "@";
    let receiver = code.receiver(call.at);
    let holder =
        receiver.iter().copied().find(|it| !among(it, "this self window that _this proxy Vue"));
    let client = holder.unwrap_or(call.name);
    let name_words = words(call.name);
    let is_client = |name: &str| {
        among(name, "$ jQuery wx uni Taro") || words(name).iter().any(|it| among(it, CLIENTS))
    };
    let verb = name_words
        .first()
        .and_then(|it| method_of(if it == "del" { "delete" } else { it }))
        .filter(|it| *it != ANY);
    let is_plain_verb = verb.is_some()
        && name_words[1..]
            .iter()
            .all(|it| among(it, "json async as from string request form data"));
    let is_sender =
        name_words.iter().any(|it| among(it, "fetch axios ajax request http api swr upload"));
    let is_by_client = receiver.last().map_or(is_client(call.name), |it| is_client(it));
    let is_wrapper = receiver.is_empty() && name_words.iter().any(|it| among(it, "send call load"));
    let is_open = call.name == "open" && code.string(first).and_then(method_of).is_some();
    if !(is_plain_verb
        || is_sender
        || is_wrapper
        || is_open
        || is_by_client && receiver.is_empty()
        || code.is(first, "{"))
    {
        return None;
    }
    let is_cached = call.name.starts_with("useSWR");
    if is_cached && !keys::is_fetched(code, call) {
        return None;
    }
    let arguments = code.items(call.open);
    let (address, method) = if code.is(first, "{") {
        let short =
            code.items(first).into_iter().find(|it| it.len() == 1 && code.is(it.start, "url"));
        let usual = if name_words.contains(&"upload".to_owned()) { "POST" } else { "GET" };
        (code.named(first, "url").or(short)?, option(code, first).or(verb).unwrap_or(usual))
    } else if let Some(method) = code.string(first).and_then(method_of) {
        (arguments.get(1)?.clone(), method)
    } else if is_cached && call.name != "useSWRMutation" {
        (arguments.first()?.clone(), "GET")
    } else {
        let rest = arguments.get(1..).unwrap_or_default();
        (
            arguments.first()?.clone(),
            verb.filter(|_| is_plain_verb).unwrap_or_else(|| method_among(code, rest)),
        )
    };
    let url = urls::value(code, address);
    let is_browser = is_open
        || among(client, "fetch $ jQuery wx uni Taro requests") && !call.name.starts_with('$');
    let is_known =
        is_browser || among(client, "axios $axios $http") || is_annotation && call.name == method;
    let is_address =
        !url.contains([' ', '<', '\n']) && (is_known || url.contains('/') || url.starts_with("${"));
    let is_sending = is_plain_verb
        || is_open
        || is_client(call.name) && name_words.len() == 1
        || call.name == "uploadFile";
    let is_sure =
        is_sending && (is_known || (is_by_client || is_client(client)) && url.contains('/'));
    let is_script_or_sure = code.dialect == Dialect::Script || is_sure;
    (is_address && is_script_or_sure).then(|| Sent {
        method: method.to_owned(),
        url,
        lines: code.lines(call.at..code.after(call.open)),
        sender: if is_browser { Sender::Browser } else { Sender::Client(kept(client)) },
        is_sure,
    })
}

/// The method in an object of options: [`ANY`] where it is computed.
fn option(code: &Code, open: usize) -> Option<&'static str> {
    let is_computed =
        code.items(open).iter().any(|it| it.len() == 1 && code.is(it.start, "method"));
    let written = code.named(open, "method type methods");
    written
        .map(|it| code.string(it.start).and_then(method_of).unwrap_or(ANY))
        .or(is_computed.then_some(ANY))
}

/// The method of `send(url, …)`, by the arguments after the address.
fn method_among(code: &Code, arguments: &[Span]) -> &'static str {
    let written = arguments.iter().find_map(|it| match code.string(it.start) {
        Some(text) => method_of(text),
        None => code.is(it.start, "{").then(|| option(code, it.start))?,
    });
    let is_hidden = arguments.iter().any(|it| !code.is(it.start, "{"));
    written.unwrap_or(if is_hidden { ANY } else { "GET" })
}
