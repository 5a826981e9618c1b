//! Finding the route that an address fits, in a tree of the routes' parts.

use std::collections::BTreeMap;

use learntrace_syntax::paths::nearest;

use crate::{ANY, Route, project::MOST_NAMESAKES, urls::takes_the_rest};

/// No search visits more of the tree than this.
const MOST_STEPS: usize = 200;

pub struct Routes<'a> {
    routes: &'a [Route],
    /// The first is the root.
    tree: Vec<Branch>,
    aliases: BTreeMap<&'a str, Vec<usize>>,
}

#[derive(Default)]
struct Branch {
    /// In lower case.
    words: BTreeMap<String, usize>,
    parameter: Option<usize>,
    /// The routes that end here.
    ends: Vec<usize>,
    /// The routes that take whatever follows.
    open_ends: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub route: usize,
    pub assumes_prefix: bool,
}

fn parts(url: &str) -> impl Iterator<Item = &str> {
    url.split('/').filter(|it| !it.is_empty())
}

fn is_parameter(part: &str) -> bool {
    part.starts_with(':') || part.contains(['{', '<', '[', '('])
}

impl<'a> Routes<'a> {
    pub fn new(routes: &'a [Route]) -> Self {
        let (mut tree, mut aliases) = (vec![Branch::default()], BTreeMap::<_, Vec<_>>::new());
        for (number, route) in routes.iter().enumerate() {
            route.alias.iter().for_each(|it| aliases.entry(&**it).or_default().push(number));
            let (mut at, mut is_open) = (0, false);
            for part in parts(&route.url) {
                is_open = takes_the_rest(part);
                if is_open {
                    break;
                } else if part.ends_with('?') || part.ends_with("?}") || part == "index.php" {
                    tree[at].ends.push(number);
                }
                let fresh = tree.len();
                at = match is_parameter(part) {
                    true => *tree[at].parameter.get_or_insert(fresh),
                    false => *tree[at].words.entry(part.to_lowercase()).or_insert(fresh),
                };
                tree.extend((at == fresh).then(Branch::default));
            }
            if is_open { &mut tree[at].open_ends } else { &mut tree[at].ends }.push(number);
        }
        Self { routes, tree, aliases }
    }

    pub fn named(&self, alias: &str, method: &str, from: &str) -> Option<(usize, &'a str)> {
        let named = self.aliases.get(alias)?;
        let route = self.best(named, method, from).or_else(|| self.best(named, ANY, from))?;
        Some((route, &self.routes[route].url))
    }

    /// Failing an exact fit, up to `spare` parts at its start may be a proxy's or a server's own, as
    /// may a part such as `api`. With `may_lack_prefix`, the route may have parts before it.
    pub fn find(
        &self,
        method: &str,
        url: &str,
        from: &str,
        spare: usize,
        may_lack_prefix: bool,
    ) -> Option<Found> {
        let url = url.to_lowercase();
        let parts = Vec::from_iter(parts(&url));
        let search = |start, parts: &[&str]| {
            self.search(start, parts, (method, from), true, &mut { MOST_STEPS })
        };
        let is_served = parts.first().is_some_and(|it| self.tree[0].words.contains_key(*it));
        // A route of parameters alone fits anything, which says nothing of an address whose start is unknown.
        let is_telling = |route: &usize| {
            !may_lack_prefix
                || parts.is_empty()
                || self::parts(&self.routes[*route].url).any(|it| !is_parameter(it))
        };
        if let Some(route) = search(0, &parts).filter(is_telling) {
            return Some(Found { route, assumes_prefix: false });
        }
        let spare = spare
            .max(parts.iter().take(2).rposition(|it| it.ends_with("api")).map_or(0, |it| it + 1));
        let is_word = |parts: &[&str]| parts.first().is_some_and(|it| !it.starts_with('$'));
        let under = |start: usize, parts: &[&str]| {
            let is_known =
                is_word(parts) && self.tree[start].words.contains_key(parts[0].split("${").next()?);
            search(start, parts).filter(|_| is_known)
        };
        let shortened = (1..=spare.min(parts.len()))
            .filter(|_| !is_served || spare > 1 || parts.get(1) == parts.first());
        let route =
            { shortened }.find_map(|dropped| under(0, &parts[dropped..])).or_else(|| {
                let below = |at: usize| self.tree[at].words.values().copied().take(MOST_NAMESAKES);
                let starts = below(0)
                    .chain(below(0).flat_map(below))
                    .filter(|_| may_lack_prefix && !is_served);
                let mut fitting =
                    starts.take(8 * MOST_NAMESAKES).filter_map(|start| under(start, &parts));
                let handler = |route: usize| &self.routes[route].handler;
                fitting.next().filter(|first| fitting.all(|it| handler(it) == handler(*first)))
            })?;
        Some(Found { route, assumes_prefix: true })
    }

    /// A written word comes before a parameter, and that before a route that takes anything.
    fn search(
        &self,
        at: usize,
        parts: &[&str],
        asked: (&str, &str),
        is_start: bool,
        steps_left: &mut usize,
    ) -> Option<usize> {
        *steps_left = steps_left.checked_sub(1)?;
        let branch = &self.tree[at];
        // A route that takes every address serves the pages, and answers no request in particular.
        let open = || self.best(&branch.open_ends, asked.0, asked.1).filter(|_| !is_start);
        let Some((part, rest)) = parts.split_first() else {
            return self.best(&branch.ends, asked.0, asked.1).or_else(open);
        };
        // In `list${query}` the word is all of the path.
        let word = part.split_once("${").filter(|_| rest.is_empty()).map_or(*part, |it| it.0);
        let plain = word.strip_suffix(".do").or(word.strip_suffix(".action"));
        let words = [Some(word), plain].into_iter().filter_map(|it| branch.words.get(it?).copied());
        { words.chain(branch.parameter) }
            .find_map(|next| self.search(next, rest, asked, false, steps_left))
            .or_else(open)
    }

    /// Of routes with one address, the nearest that takes the method.
    fn best(&self, routes: &[usize], method: &str, from: &str) -> Option<usize> {
        let taking = |wanted: &str| {
            let fitting = routes
                .iter()
                .copied()
                .take(MOST_NAMESAKES)
                .filter(|it| wanted.is_empty() || self.routes[*it].method == wanted);
            nearest(from, &Vec::from_iter(fitting), |it| &self.routes[it].handler.path)
                .first()
                .copied()
        };
        let is_one_method = || {
            routes
                .iter()
                .take(MOST_NAMESAKES)
                .all(|it| self.routes[*it].method == self.routes[routes[0]].method)
        };
        match method {
            ANY => taking("").filter(|_| is_one_method()),
            _ => taking(method).or_else(|| taking(ANY)),
        }
    }
}
