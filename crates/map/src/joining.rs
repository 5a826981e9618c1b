//! The index and the system as one graph, in which a request leads to its route's handler.

use std::collections::BTreeMap;

use learntrace_index::{Call, Certainty, Digest, Entry, EntryKind, Index, Node};
use learntrace_system::{ANY, Findings, Place, System};

/// `None` if the digests give no sound index.
pub fn link(
    digests: Vec<Digest>,
    manifests: &BTreeMap<String, String>,
    findings: &BTreeMap<String, Findings>,
) -> Option<(Index, System)> {
    let manifests = Vec::from_iter(manifests.clone());
    let mut index = Index::of(digests, &manifests);
    let system =
        System::linked(findings.iter().map(|(path, it)| (&**path, it)), &index.files, &manifests);
    let handlers =
        Vec::from_iter(system.routes.iter().map(|it| definition_at(&index, &it.handler)));
    let routes = system.routes.iter().zip(&handlers).filter_map(|(route, node)| {
        let label = if route.method == ANY {
            route.url.clone()
        } else {
            format!("{} {}", route.method, route.url)
        };
        Some(Entry { kind: EntryKind::Route, label, node: (*node)? })
    });
    // Only running both sides could prove that a request arrives.
    let calls = system.requests.iter().filter_map(|it| {
        let (from, to) = (node_around(&index, &it.place)?, handlers[it.route?]?);
        let line = it.place.first_line.clamp(1, index.files[from.file].lines.max(1));
        Some(Call { from, to, line, certainty: Certainty::Possible })
    });
    let calls = Vec::from_iter(calls);
    index.add_calls(calls);
    index.set_routes(routes.collect());
    index.is_sound().then_some((index, system))
}

/// The function that holds these lines, or else their file.
pub(crate) fn node_around(index: &Index, place: &Place) -> Option<Node> {
    let file = index.file(&place.path)?;
    Some(Node { file, symbol: index.files[file].owner(place.last_line) })
}

/// The function or class that these lines are, or else what holds them.
pub(crate) fn definition_at(index: &Index, place: &Place) -> Option<Node> {
    let file = index.file(&place.path)?;
    let digest = &index.files[file];
    let first = digest.symbols.partition_point(|it| it.first_line < place.first_line);
    let is_page = place.name.is_none() && place.first_line == 1 && place.last_line >= digest.lines;
    let is_it = digest.symbols.get(first).is_some_and(|it| it.last_line == place.last_line);
    let symbol = if is_it { Some(first) } else { digest.owner(place.last_line) };
    Some(Node { file, symbol: symbol.filter(|_| !is_page) })
}
