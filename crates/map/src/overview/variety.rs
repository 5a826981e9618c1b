//! The order of paths, so that the first few show what kinds of thing a project does.

use std::collections::BTreeMap;

use learntrace_base::Order;
use learntrace_system::Access;

use super::paths::Path;

/// Keeps the first. Signing in comes next, and then the methods and the tables take turns.
pub(super) fn varied(paths: Vec<Path>) -> Vec<Path> {
    let sign_in = paths.iter().position(|path| {
        path.route.is_some_and(|(_, route)| {
            let url = route.url.to_lowercase().replace(['-', '_'], "");
            let url = url.trim_end_matches('/');
            route.method != "GET" && (url.ends_with("login") || url.ends_with("signin"))
        })
    });
    let mut seen = BTreeMap::<_, usize>::new();
    let mut earlier = |key| *seen.entry(key).and_modify(|it| *it += 1).or_default();
    let mut turns = Vec::from_iter(paths.into_iter().enumerate().map(|(at, path)| {
        let turn = match path.route.filter(|_| Some(at) != sign_in) {
            Some((_, route)) => {
                let (method, table) = (&*route.method, path.end.map(|it| &*it.0.name));
                let step = match method {
                    "POST" => 1,
                    "GET" => 2,
                    _ => 4,
                };
                let is_telling =
                    path.end.is_some_and(|it| method == "GET" || it.1.access == Access::Writes);
                let turn = step * (1 + earlier((is_telling, method, None)))
                    + 4 * earlier((is_telling, method, Some(table)));
                (!is_telling, turn)
            }
            None => (false, 0),
        };
        ((at > 0, turn), path)
    }));
    turns.order_by_key(|it| it.0);
    turns.into_iter().map(|it| it.1).collect()
}
