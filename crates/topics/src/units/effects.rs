//! What each unit does in the system: the route that it answers, the requests that it sends and the
//! tables that it writes.

use foldhash::HashMap;
use learntrace_base::{Order, file_name};
use learntrace_index::{Call, Certainty, Index, Node};
use learntrace_reading::stem;
use learntrace_system::{ANY, Access, Place, Request, Route};

use super::Unit;
use crate::{Work, terms::words};

#[derive(Default)]
pub struct Effects<'a> {
    /// It is the handler, or the handler calls it.
    pub route: Option<&'a Route>,
    /// Each with its line in the unit.
    pub requests: Vec<(&'a Request, u32)>,
    pub writes: Vec<(&'a str, u32)>,
    pub reads: Vec<(&'a str, u32)>,
}

/// A request or a write counts for its function, and for those this many calls above it.
const REQUEST_STEPS: usize = 1;
const WRITE_STEPS: usize = 2;

pub fn trace<'a>(units: &mut [Unit<'a>], work: &Work<'a>) {
    let (system, index) = (work.system, work.index);
    let mut callers = HashMap::<Node, Vec<(Node, u32)>>::default();
    let mut guesses = HashMap::<_, usize>::default();
    index.calls.iter().for_each(|it| *guesses.entry((it.from, it.line)).or_default() += 1);
    // A name of one word, such as `save`, is as likely to be a library's.
    let is_believed = |it: &&Call| {
        let is_telling = || index.symbol(it.to).is_some_and(|it| words(&it.name).len() > 1);
        it.certainty == Certainty::Resolved || guesses[&(it.from, it.line)] <= 2 && is_telling()
    };
    for call in index.calls.iter().filter(is_believed) {
        callers.entry(call.to).or_default().push((call.from, call.line));
    }
    let mut holders = HashMap::default();
    for (at, unit) in units.iter().enumerate() {
        holders.extend(unit.rows.iter().map(|it| ((unit.node.file, it.line), at)));
    }
    let holder = |(node, line): &(Node, u32)| Some((*holders.get(&(node.file, *line))?, *line));
    let reaching = |units: &[Unit], place: &Place, steps: usize| {
        let mut front = Vec::from_iter(node_at(index, place).map(|it| (it, place.first_line)));
        let mut found = Vec::new();
        for _ in 0..=steps {
            found.extend(front.iter().filter_map(holder));
            // What a function leaves to a handler happens later, and is none of its caller's doing.
            let is_put_off = |it: &(Node, u32)| {
                holder(it).is_some_and(|(at, line)| units[at].meets_handler(0, line))
            };
            let only_registers = |it: &(Node, u32)| {
                holder(it).is_some_and(|(at, line)| units[at].meets_handler(line, line))
            };
            let functions = front.iter().filter(|it| it.0.symbol.is_some() && !is_put_off(it));
            let above = functions.flat_map(|it| callers.get(&it.0)).flatten().take(64);
            front = above.filter(|it| !only_registers(it)).copied().collect();
        }
        found
    };
    for request in &system.requests {
        for (at, line) in reaching(units, &request.place, REQUEST_STEPS) {
            units[at].effects.requests.push((request, line));
        }
    }
    for table in &system.tables {
        for used in &table.uses {
            for (at, line) in
                reaching(units, used.method.as_ref().unwrap_or(&used.place), WRITE_STEPS)
            {
                let Effects { writes, reads, .. } = &mut units[at].effects;
                match used.access {
                    Access::Writes => writes.push((&table.name, line)),
                    Access::Reads => reads.push((&table.name, line)),
                }
            }
        }
    }
    let (mut routes, mut set_ups) = (HashMap::<_, &Route>::default(), Vec::new());
    for route in &system.routes {
        // Outside a function, only a page that is a route by itself is known to answer it.
        let is_known = |it: &Node| {
            let page = &route.handler.path;
            it.symbol.is_some()
                || route.url.ends_with(file_name(page))
                || route.url.ends_with(&format!("={}", stem(page)))
        };
        let Some(node) = node_at(index, &route.handler).filter(is_known) else { continue };
        set_ups.extend(routes.get(&node).filter(|it| it.handler != route.handler).map(|_| node));
        // Of a handler for several methods, a `POST` is the likeliest to do its writing.
        if routes.get(&node).is_none_or(|it| it.method != "POST") {
            routes.insert(node, route);
        }
    }
    for unit in units {
        let above =
            callers.get(&unit.node).filter(|it| it.len() == 1).into_iter().flatten().map(|it| it.0);
        // A function that sets up several routes does not say which of them calls this one.
        let above = above.filter(|it| !set_ups.contains(it));
        unit.effects.route =
            [unit.node].into_iter().chain(above).find_map(|it| routes.get(&it).copied());
        unit.effects.writes.order_by_key(|it| it.1);
        unit.effects.reads.order_by_key(|it| it.1);
        if let Some(route) = routes.get(&unit.node).filter(|_| unit.name.contains('/')) {
            unit.label = address(&route.method, &route.url);
        }
    }
}

/// As `POST /loans`.
pub fn address(method: &str, url: &str) -> String {
    if method == ANY { url.to_owned() } else { format!("{method} {url}") }
}

/// The innermost function that holds all of the place, or else its file.
fn node_at(index: &Index, place: &Place) -> Option<Node> {
    let file = index.file(&place.path)?;
    let holds = |it: &learntrace_index::Symbol| {
        matches!(it.kind, learntrace_index::Kind::Function | learntrace_index::Kind::Method)
            && (it.first_line <= place.first_line && place.last_line <= it.last_line
                || place.last_line > place.first_line && it.last_line == place.last_line)
    };
    Some(Node { file, symbol: index.files[file].symbols.iter().rposition(holds) })
}
