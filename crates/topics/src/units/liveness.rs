//! Which functions and classes the program can reach, going by names alone. A name in live code keeps
//! every definition of that name alive, so whatever is left over is surely unused.

use foldhash::{HashMap, HashSet};
use learntrace_base::among;
use learntrace_index::{Kind, Node, Symbol};
use learntrace_reading::{Version, is_circuit};
use learntrace_syntax::TokenKind;

use crate::{Work, terms::words};

const LEAST_WIRED: usize = 3;

/// Every definition that nothing live names.
pub fn unused(work: &Work) -> HashSet<Node> {
    let mut mentions = HashMap::<Node, Vec<&str>>::default();
    let mut namesakes = HashMap::<&str, Vec<Node>>::default();
    let (mut waiting, mut dead) = (Vec::new(), HashSet::default());
    let doors = HashSet::from_iter(work.index.entries.iter().map(|it| it.node));
    let classes =
        work.index.files.iter().flat_map(|it| &it.symbols).filter(|it| it.kind == Kind::Class);
    let classes = HashSet::from_iter(classes.map(|it| &*it.name));
    let is_foreign = |base: &String| !classes.contains(&**base);
    let symbols = work.index.files.iter().flat_map(|it| &it.symbols);
    let foreign_heirs = HashSet::from_iter(
        symbols.filter(|it| it.bases.iter().any(is_foreign)).map(|it| &*it.name),
    );
    let wires_modules = |node: Node| {
        let later = &work.index.calls[work.index.calls.partition_point(|it| it.from < node)..];
        HashSet::from_iter(later.iter().take_while(|it| it.from == node).map(|it| it.to)).len()
            >= LEAST_WIRED
    };
    for (file, (source, digest)) in work.files.iter().zip(&work.index.files).enumerate() {
        for (symbol, name) in mentioned(&source.version) {
            mentions.entry(Node { file, symbol }).or_default().push(name);
        }
        waiting.push(Node { file, symbol: None });
        // A database runs its own routines.
        let is_declarative = digest.language.is_some_and(|it| it.rules().is_declarative);
        for (at, symbol) in digest.symbols.iter().enumerate() {
            let node = Node { file, symbol: Some(at) };
            dead.insert(node);
            namesakes.entry(&symbol.name).or_default().push(node);
            let is_foreign_heir = symbol.kind == Kind::Class && symbol.bases.iter().any(is_foreign);
            // C++ defines a method apart from its class, and a framework calls those that it knows.
            let is_heirs_callback = symbol.parent.is_none()
                && is_called_back(&symbol.name)
                && symbol.class.as_deref().is_some_and(|it| foreign_heirs.contains(it));
            // The module at the top of a circuit is named only in the tool's settings.
            let is_top_module = is_circuit(&digest.path) && wires_modules(node);
            if is_declarative
                || doors.contains(&node)
                || symbol.is_test
                || is_foreign_heir
                || is_heirs_callback
                || is_top_module
                || is_marked(&source.version, at)
            {
                // A framework makes the classes around it too.
                waiting.extend(digest.scopes(Some(at)).map(|it| Node { file, symbol: Some(it) }));
            }
        }
    }
    let mut named = HashSet::default();
    while let Some(node) = waiting.pop() {
        if node.symbol.is_some() && !dead.remove(&node) {
            continue;
        }
        let symbols = &work.index.files[node.file].symbols;
        let around = node.symbol.map(|it| &symbols[it]);
        let inner = symbols.iter().enumerate().filter(|it| it.1.parent == node.symbol);
        let inner = inner.filter(|(at, it)| {
            named.contains(&*it.name)
                || is_implied(it, around, &classes)
                || is_a_value(&work.files[node.file].version, *at)
        });
        waiting.extend(inner.map(|it| Node { symbol: Some(it.0), ..node }));
        for name in mentions.remove(&node).into_iter().flatten().filter(|it| named.insert(*it)) {
            let is_in_live = |it: &&Node| {
                let symbols = &work.index.files[it.file].symbols;
                let parent = it.symbol.and_then(|it| symbols[it].parent);
                parent.is_none() || !dead.contains(&Node { symbol: parent, ..**it })
            };
            waiting.extend(namesakes.get(name).into_iter().flatten().filter(is_in_live));
        }
    }
    dead
}

fn is_called_back(name: &str) -> bool {
    words(name).last().is_some_and(|it| among(it, "event update run draw paint tick rect advance"))
}

/// It runs without being named, once what is `around` it is live.
fn is_implied(symbol: &Symbol, around: Option<&Symbol>, classes: &HashSet<&str>) -> bool {
    let is_plain = symbol.name.starts_with(char::is_alphabetic)
        && symbol.name.chars().all(|it| it.is_alphanumeric() || it == '_')
        && !symbol.name.starts_with("on")
        && words(&symbol.name)
            .first()
            .is_some_and(|it| !among(it, "main operator init new constructor"));
    !is_plain && !symbol.name.starts_with('_')
        || symbol.name.starts_with("__")
        || symbol.is_out_of_scope
        || matches!(symbol.kind, Kind::Module | Kind::Extension)
        || around.is_some_and(|it| {
            matches!(it.kind, Kind::Function | Kind::Method | Kind::Extension)
                || it.name == symbol.name
                || it.bases.iter().any(|it| !classes.contains(&**it))
        })
}

/// As `slider.afterLoad = function` or `afterLoad: function`, which whoever holds the object may call.
fn is_a_value(version: &Version, definition: usize) -> bool {
    let (outline, it) = (&version.outline, &version.outline.definitions[definition]);
    let start = outline.tokens.partition_point(|token| token.line < it.first_line);
    let opening =
        Vec::from_iter(outline.tokens[start..].iter().take(12).map(|it| outline.text(it)));
    it.kind.is_callable()
        && (opening.windows(3).any(|run| run == [".", &it.name, "="])
            || opening.windows(2).any(|run| run == [&it.name, ":"]))
}

/// A decorator, an annotation or an attribute hands it to a framework, and so does `export default`.
fn is_marked(version: &Version, definition: usize) -> bool {
    let outline = &version.outline;
    let header = &outline.definitions[definition].header;
    let name = &outline.definitions[definition].name;
    let start = header.start.saturating_sub(2);
    let opening =
        outline.slice(start..header.end.min(header.start + 12)).iter().map(|it| outline.text(it));
    let opening = Vec::from_iter(opening.take_while(|it| it != name));
    opening.windows(2).any(|it| match it {
        ["@", mark] => !among(
            mark,
            "Override override staticmethod classmethod property Deprecated SuppressWarnings",
        ),
        ["export", "default"] | ["#", "["] => true,
        _ => false,
    }) || outline.tokens.get(header.start).is_some_and(|it| outline.text(it) == "[")
}

/// Each name that is called, handed on or written in a template, with the innermost definition around it.
fn mentioned(version: &Version) -> Vec<(Option<usize>, &str)> {
    let outline = &version.outline;
    let lines = Vec::from_iter(version.text.lines());
    let (mut owners, mut has_code) = (vec![None; lines.len() + 2], vec![false; lines.len() + 2]);
    for (at, it) in outline.definitions.iter().enumerate() {
        owners
            .get_mut(it.first_line as usize..=it.last_line as usize)
            .unwrap_or_default()
            .fill(Some(at));
    }
    let mut found = Vec::from_iter(outline.calls.iter().map(|it| (it.owner, &*it.name)));
    let is_import = |line| outline.imports.binary_search_by_key(&line, |it| it.line).is_ok();
    for (at, token) in outline.tokens.iter().enumerate() {
        let (line, text) = (token.line as usize, outline.text(token).trim_matches(['"', '\'']));
        has_code.get_mut(line).into_iter().for_each(|it| *it = true);
        let next = outline.tokens.get(at + 1).map_or("", |it| outline.text(it));
        // A call is counted above, and before a bracket a name may also be a heading or a prototype.
        let is_use = matches!(token.kind, TokenKind::Name | TokenKind::Text)
            && (!among(next, "( = : <-") || text.starts_with(char::is_uppercase));
        if is_use && !is_import(token.line) {
            found.push((owners.get(line).copied().flatten(), text));
        }
    }
    if outline.language.is_none() || version.text.contains("</") {
        let is_markup = |(line, text): &(usize, &&str)| {
            outline.language.is_none() || !has_code[*line] || text.contains('<')
        };
        let markup = (1..).zip(&lines).filter(is_markup);
        let names = markup.flat_map(|(line, text)| {
            let owner = owners[line];
            text.split(|it: char| !it.is_alphanumeric() && it != '_').map(move |it| (owner, it))
        });
        found.extend(names);
    }
    found
}
