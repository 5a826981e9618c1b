//! Where a program starts: mains, routes and commands, as one file shows them.

use learntrace_base::{among, file_name};
use learntrace_redact::redact;

use super::Tokens;
use crate::{Call, Definition, Digest, EntryKind, Kind, Start, Symbol};

pub type Labelled = (EntryKind, String);

const VERBS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
/// They bind a path for any method.
const ROUTERS: [&str; 9] = [
    "route",
    "request",
    "websocket",
    "handlefunc",
    "handle",
    "path",
    "re_path",
    "any",
    "webservlet",
];

pub fn read(digest: &Digest, tokens: &Tokens) -> Vec<Start> {
    let outline = tokens.outline;
    let start = |kind, label: &str, symbol| Start {
        kind,
        label: redact(label).into_owned(),
        symbol,
        handler: Vec::new(),
    };
    let name = file_name(&digest.path);
    let is_main = (tokens.rules.is_program)(digest, tokens);
    let mut starts = Vec::from_iter(is_main.then(|| start(EntryKind::Main, name, None)));
    for (at, (symbol, definition)) in digest.symbols.iter().zip(&outline.definitions).enumerate() {
        if matches!(symbol.kind, Kind::Function | Kind::Method) && !symbol.is_test {
            let found = (tokens.rules.start)(digest, symbol, definition, tokens);
            starts.extend(found.map(|(kind, label)| start(kind, &label, Some(at))));
        }
    }
    let bound = |call: &Call| {
        let (label, handler) = bound(call, tokens)?;
        Some(Start { handler, ..start(EntryKind::Route, &label, call.owner) })
    };
    starts.extend(outline.calls.iter().filter_map(bound));
    starts
}

/// A function `main` at the top of its file, or one that is [`marked`].
pub fn main_or_marked(
    digest: &Digest,
    symbol: &Symbol,
    definition: &Definition,
    tokens: &Tokens,
) -> Option<Labelled> {
    match symbol.is_top_function() && symbol.name == "main" {
        true => Some((EntryKind::Main, file_name(&digest.path).to_owned())),
        false => marked(definition, tokens),
    }
}

/// One of a framework's `methods`, in a class with a base that `fits`.
pub fn life_cycle(
    digest: &Digest,
    symbol: &Symbol,
    methods: &str,
    fits: impl Fn(&str) -> bool,
) -> Option<Labelled> {
    let class = &digest.symbols[symbol.parent?];
    (among(&symbol.name, methods) && class.bases.iter().any(|it| fits(it)))
        .then(|| (EntryKind::LifeCycle, digest.qualified(symbol)))
}

pub fn android(digest: &Digest, symbol: &Symbol) -> Option<Labelled> {
    const METHODS: &str = "onCreate onCreateView onViewCreated onStart onResume onPause onStop onDestroy \
        onStartCommand onBind onReceive doWork";
    const BASES: [&str; 6] =
        ["Activity", "Fragment", "Service", "Application", "Receiver", "Worker"];
    life_cycle(digest, symbol, METHODS, |base| BASES.iter().any(|it| base.ends_with(it)))
}

pub fn route(word: &str, path: &str) -> Option<String> {
    let word = word.trim_end_matches("Mapping").to_lowercase();
    let verb = VERBS.contains(&&*word).then(|| word.to_uppercase() + " ");
    let path = if path.contains(" /") {
        path.to_owned()
    } else {
        format!("/{}", path.trim_start_matches(['/', '^']))
    };
    (verb.is_some() || ROUTERS.contains(&&*word)).then(|| verb.unwrap_or_default() + &path)
}

/// Each decorator, annotation or attribute of a definition: its last name, and its first string.
fn marks<'a>(definition: &Definition, tokens: &Tokens<'a>) -> Vec<(&'a str, Option<&'a str>)> {
    let start = definition.header.start;
    let earlier = (start.saturating_sub(40)..start)
        .rev()
        .take_while(|it| !tokens.among(*it, "{ } ;") && tokens.among(start - 1, "] )"));
    let mark = |at: usize| {
        let (path, end) = tokens.path(at + if tokens.is(at, "#") { 2 } else { 1 });
        Some((
            *path.last()?,
            (end..tokens.after_group(end)).take(5).find_map(|it| tokens.string(it)),
        ))
    };
    earlier
        .filter(|_| tokens.rules.has_outer_marks)
        .chain(definition.header.clone())
        .filter(|at| tokens.among(*at, "@ #"))
        .filter_map(mark)
        .collect()
}

/// A route or a command, by its decorator, annotation or attribute.
pub fn marked(definition: &Definition, tokens: &Tokens) -> Option<Labelled> {
    let class = definition
        .parent
        .map(|it| marks(&tokens.outline.definitions[it], tokens))
        .unwrap_or_default();
    let prefix = class
        .iter()
        .find(|(word, _)| ["RequestMapping", "Controller", "WebServlet"].contains(word));
    let prefix = prefix.and_then(|(_, path)| *path).unwrap_or_default().trim_matches('/');
    let servlet = definition
        .name
        .strip_prefix("do")
        .filter(|_| class.iter().any(|(word, _)| *word == "WebServlet"));
    marks(definition, tokens).into_iter().chain(servlet.map(|verb| (verb, Some("")))).find_map(
        |(word, text)| match (word, text) {
            ("command" | "group", _) => {
                Some((EntryKind::Command, text.unwrap_or(&definition.name).to_owned()))
            }
            // `@patch("a.b")` is a mock.
            (_, Some(path))
                if word.starts_with(char::is_lowercase)
                    && !path.is_empty()
                    && !path.starts_with('/') =>
            {
                None
            }
            (_, None) if word.starts_with(char::is_lowercase) => None,
            _ => {
                let parts = [prefix, text.unwrap_or_default().trim_start_matches('/')];
                let path =
                    parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("/");
                route(word, &path).map(|label| (EntryKind::Route, label))
            }
        },
    )
}

/// `app.get("/x", handler)` and its like. It is a route only if the handler turns out to be a function.
fn bound(call: &Call, tokens: &Tokens) -> Option<(String, Vec<String>)> {
    route(&call.name, "").filter(|_| call.arguments >= 2)?;
    let is_open = |at: &usize| tokens.is(*at, "(") && tokens.is(at - 1, &call.name);
    // In a chain, every call starts at the same token, and each is the next after those in its receiver.
    let places =
        std::iter::successors(Some(call.first_token + 1), |it| Some(tokens.after_group(*it)));
    let earlier = call
        .receiver
        .as_ref()
        .filter(|it| *it != "…")
        .map_or(0, |it| it.matches(&format!("{}(", call.name)).count());
    let open = places.take(200).filter(is_open).nth(earlier)?;
    let items = tokens.items(open);
    let path = tokens
        .string(*items.first()?)
        .filter(|it| it.contains('/') || call.name.ends_with("path"))?;
    let last = *items.iter().rfind(|at| !tokens.is(*at + 1, "="))?;
    let (wrapper, end) = tokens.path(last);
    let (word, handler) = match wrapper[..] {
        [verb] if tokens.is(end, "(") && VERBS.contains(&verb) => (verb, tokens.path(end + 1).0),
        [.., "as_view"] => (&*call.name, wrapper[..wrapper.len() - 1].to_vec()),
        _ if tokens.among(end, ") ,") => (&*call.name, wrapper),
        _ => return None,
    };
    (!handler.is_empty())
        .then_some((route(word, path)?, handler.into_iter().map(str::to_owned).collect()))
}
