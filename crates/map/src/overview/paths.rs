//! Finding paths: from a button to a request, and from its route to a table.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use learntrace_base::{Order, SpotId, among};
use learntrace_index::{Entry, EntryKind, Trigger};
use learntrace_protocol::{SpotKind, spot_id};
use learntrace_system::{Access, Request, Route, Table, Use, name_words};

use super::variety::varied;
use crate::{
    Atlas, Spot,
    joining::{definition_at, node_around},
};

/// No search visits more functions than this, and no more routes are followed.
const FURTHEST: usize = 200;
const MOST_PATHS: usize = 1000;
/// A handler writes such tables on the side, unless its route names them.
const SIDE_EFFECTS: &str =
    "notification notifications notice notices log logs audit audits history outbox";

pub(super) struct Path<'a> {
    pub id: SpotId,
    pub trigger: Option<Trigger>,
    /// The calls that lead from the trigger's handler to the request, or to the table where there is no server.
    pub client: Vec<Hop>,
    pub request: Option<&'a Request>,
    /// With its place in the system's list.
    pub route: Option<(usize, &'a Route)>,
    pub server: Vec<Hop>,
    pub end: Option<(&'a Table, &'a Use)>,
}

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: Spot,
    pub to: Spot,
    pub line: u32,
    pub is_possible: bool,
}

pub(super) struct Paths<'a> {
    atlas: &'a Atlas,
    /// By the function that each runs, the one with the best label.
    triggers: HashMap<Spot, Trigger>,
    uses: BTreeMap<Spot, Vec<(&'a Table, &'a Use)>>,
}

impl<'a> Paths<'a> {
    pub fn new(atlas: &'a Atlas) -> Self {
        let (index, mut uses) = (&atlas.survey.index, BTreeMap::<_, Vec<_>>::new());
        for (table, used) in atlas
            .survey
            .system
            .tables
            .iter()
            .flat_map(|table| table.uses.iter().map(move |it| (table, it)))
        {
            let node = node_around(index, used.method.as_ref().unwrap_or(&used.place));
            _ = node.map(|it| uses.entry(atlas.spot_of(it)).or_default().push((table, used)));
        }
        let mut triggers = index.triggers.clone();
        triggers.order_by_key(|it| (!atlas.event(*it).label.is_empty(), Reverse(it.event)));
        Self {
            atlas,
            triggers: triggers.into_iter().map(|it| (atlas.spot_of(it.to), it)).collect(),
            uses,
        }
    }

    /// The most telling first: those that begin at a button and write a table that much else uses.
    pub fn all(&self) -> Vec<Path<'a>> {
        let system = &self.atlas.survey.system;
        let mut senders = HashMap::<_, Vec<_>>::new();
        system.requests.iter().for_each(|it| senders.entry(it.route).or_default().push(it));
        let through = |at| self.through(at, senders.get(&Some(at)).map_or(&[], |it| it));
        let mut paths =
            Vec::from_iter((0..system.routes.len().min(MOST_PATHS)).filter_map(through));
        if system.routes.is_empty() {
            paths.extend(
                self.uses
                    .iter()
                    .take(MOST_PATHS)
                    .filter_map(|(spot, uses)| self.direct(*spot, uses)),
            );
        }
        paths.order_by_cached_key(|it| {
            let writes = it.end.is_some_and(|it| it.1.access == Access::Writes);
            let has_button = it.trigger.is_some_and(|it| !self.atlas.event(it).label.is_empty())
                || it.request.is_some_and(|it| it.is_form);
            let is_sure = it.client.iter().chain(&it.server).all(|it| !it.is_possible);
            let adds =
                it.route.is_none_or(|(_, it)| it.method == "POST" && !it.url.contains("delete"));
            Reverse((
                writes,
                it.end.is_some(),
                has_button,
                it.request.is_some(),
                is_sure,
                adds,
                it.end.map(|it| it.0.uses.len()),
            ))
        });
        varied(paths)
    }

    fn through(&self, at: usize, senders: &[&'a Request]) -> Option<Path<'a>> {
        let (atlas, route) = (self.atlas, &self.atlas.survey.system.routes[at]);
        let (server, end) = self.downwards(route).unzip();
        // A handler of many addresses hands each to another function, which only its name tells.
        let taker = server.as_ref().and_then(|it| it.first()).filter(|_| route.url.ends_with('*'));
        let is_taken = |request: &&&Request| {
            let action = request.url.rsplit('/').next().unwrap_or_default().to_lowercase();
            taker.is_none_or(|it| atlas.name(it.to).to_lowercase().contains(&action))
        };
        let hops = server.as_deref().unwrap_or_default();
        let forks = Vec::from_iter(hops.iter().flat_map(|it| self.forks(it)));
        let is_astray = |spot: Spot| {
            let said = name_words(&atlas.name(spot));
            forks.iter().any(|(taken, other)| said.contains(other) && !said.contains(taken))
        };
        let ways = senders.iter().filter(is_taken).take(8).filter_map(|request| {
            let sender =
                node_around(&atlas.survey.index, &request.place).filter(|_| !request.is_form);
            let sender = sender.map(|it| atlas.spot_of(it));
            (!sender.is_some_and(is_astray))
                .then(|| (*request, sender.and_then(|it| self.upwards(it, &is_astray))))
        });
        let way = ways.min_by_key(|(_, way)| {
            way.as_ref().map_or(usize::MAX, |(trigger, hops)| {
                hops.len() + 8 * usize::from(atlas.event(*trigger).label.is_empty())
            })
        });
        let (request, way) = way.unzip();
        let (trigger, client) = way.flatten().unzip();
        (request.is_some() || end.is_some()).then(|| Path {
            id: spot_id(&route.handler.path, &format!("path {} {}", route.method, route.url)),
            trigger,
            client: client.unwrap_or_default(),
            request,
            route: Some((at, route)),
            server: server.unwrap_or_default(),
            end,
        })
    }

    /// Where a caller chooses between functions whose names differ in one word, as `place_buy` and
    /// `place_sell` do, the word of the one that `hop` takes with the word of each other.
    fn forks(&self, hop: &Hop) -> Vec<(String, String)> {
        let taken = name_words(&self.atlas.name(hop.to));
        let fork = |other: &crate::Edge| {
            let other = name_words(&self.atlas.name(other.spot));
            let mut differing = taken.iter().zip(&other).enumerate().filter(|(_, it)| it.0 != it.1);
            let (at, (ours, theirs)) = differing.next().filter(|_| taken.len() == other.len())?;
            let own = self.atlas.symbol(hop.to).map_or(0, |it| name_words(&it.name).len());
            // With another verb or another class, it is a further step and no alternative.
            (differing.next().is_none() && at + own > taken.len())
                .then(|| (ours.clone(), theirs.clone()))
        };
        self.atlas.callees(hop.from).iter().take(FURTHEST).filter_map(fork).collect()
    }

    /// In a program that has no server between its buttons and its tables.
    fn direct(&self, spot: Spot, uses: &[(&'a Table, &'a Use)]) -> Option<Path<'a>> {
        let end = uses.iter().copied().max_by_key(|it| it.1.access)?;
        let (trigger, client) = self.upwards(spot, &|_| false).unzip();
        let client = client.unwrap_or_else(|| {
            let way = crate::flow::Flows::new(self.atlas, spot).way_to(spot);
            let hop = |pair: &[Spot]| {
                let edge = self.atlas.callees(pair[0]).iter().find(|it| it.spot == pair[1])?;
                Some(Hop {
                    from: pair[0],
                    to: pair[1],
                    line: edge.line,
                    is_possible: edge.is_possible,
                })
            };
            way.windows(2).filter_map(hop).collect()
        });
        let id = spot_id(self.atlas.id(spot).as_str(), "path");
        (trigger.is_some() || !client.is_empty()).then(|| Path {
            id,
            trigger,
            client,
            request: None,
            route: None,
            server: Vec::new(),
            end: Some(end),
        })
    }

    /// The nearest event that leads to `spot`, through no function that `is_astray`.
    fn upwards(&self, spot: Spot, is_astray: &dyn Fn(Spot) -> bool) -> Option<(Trigger, Vec<Hop>)> {
        let atlas = self.atlas;
        let is_function = |it: Spot| atlas.kind(it) == SpotKind::Function;
        let above = |to: Spot| {
            let callers = atlas.callers(to).iter().filter(|it| {
                is_function(it.spot) && !atlas.is_test(it.spot) && !is_astray(it.spot)
            });
            let callers = callers.map(|it| {
                (
                    it.spot,
                    Some(Hop { from: it.spot, to, line: it.line, is_possible: it.is_possible }),
                )
            });
            // A callback runs because of the function that it is written in.
            let is_callback = atlas.callers(to).is_empty();
            let around = atlas.upwards(to).nth(1).filter(|it| is_callback && is_function(*it));
            callers.chain(around.map(|it| (it, None))).collect()
        };
        let found = search(spot, above);
        let (at, trigger) = found
            .iter()
            .enumerate()
            .find_map(|(at, it)| Some((at, *self.triggers.get(&it.spot)?)))?;
        Some((trigger, hops(&found, at)))
    }

    /// The use of a table that says most of a route: a write, of the table that the route is named after.
    fn downwards(&self, route: &Route) -> Option<(Vec<Hop>, (&'a Table, &'a Use))> {
        let atlas = self.atlas;
        let start = atlas.spot_of(definition_at(&atlas.survey.index, &route.handler)?);
        // Where one function shows a form and takes it in, its queries may all be for the second.
        let takes_in = |it: &Route| it.method == "POST" && it.handler == route.handler;
        if route.method == "GET"
            && atlas.kind(start) == SpotKind::Function
            && atlas.survey.system.routes.iter().any(takes_in)
        {
            return None;
        }
        let is_in_handler = |spot: Spot, line| {
            spot != start || (route.handler.first_line..=route.handler.last_line).contains(&line)
        };
        let below = |from: Spot| {
            let is_request = |it: &&crate::Edge| {
                it.is_possible
                    && atlas.entries(it.spot).any(|it: &Entry| it.kind == EntryKind::Route)
            };
            let calls = atlas.callees(from).iter().filter(|it| {
                is_in_handler(from, it.line) && !is_request(it) && !atlas.is_test(it.spot)
            });
            let calls = calls.map(|it| {
                (
                    it.spot,
                    Some(Hop { from, to: it.spot, line: it.line, is_possible: it.is_possible }),
                )
            });
            let holds = atlas.kind(from) == SpotKind::Function
                || from == start && atlas.kind(from) == SpotKind::Class;
            calls
                .chain(atlas.children(from).iter().filter(|_| holds).map(|it| (*it, None)))
                .collect()
        };
        let found = search(start, below);
        let mut about = name_words(&format!(
            "{} {}",
            route.url,
            route.handler.name.as_deref().unwrap_or_default()
        ));
        // Signing in is about the accounts, whatever else it looks up.
        if about.iter().any(|it| among(it, "login signin register signup")) {
            about.extend(["user", "account"].map(str::to_owned));
        }
        let subject = name_words(&route.url).pop();
        let is_same = |a: &str, b: &str| a.trim_end_matches('s') == b.trim_end_matches('s');
        let is_said = |word: &String| about.iter().any(|it| is_same(it, word));
        let uses = found.iter().enumerate().flat_map(|(at, it)| {
            self.uses.get(&it.spot).into_iter().flatten().map(move |used| (at, *used))
        });
        let uses = uses.filter(|(at, (_, used))| {
            used.method.is_some() || is_in_handler(found[*at].spot, used.place.first_line)
        });
        let (at, end) = uses.take(FURTHEST).min_by_key(|(at, (table, used))| {
            let words = name_words(&table.name);
            let said = words.iter().filter(|it| is_said(it)).count();
            let is_expected = (used.access == Access::Writes) == (route.method != "GET");
            let is_aside = words.last().is_some_and(|it| among(it, SIDE_EFFECTS) && !is_said(it));
            let is_subject = words.last().zip(subject.as_ref()).is_some_and(|(a, b)| is_same(a, b));
            let fit = (is_expected && !is_aside, is_subject && !is_expected, is_expected);
            (found[*at].is_guess, Reverse(fit), Reverse(said), !is_subject, words.len() - said, *at)
        })?;
        let mut hops = hops(&found, at);
        hops.reverse();
        Some((hops, end))
    }
}

struct Reached {
    spot: Spot,
    /// The place of the one that it was reached from.
    by: usize,
    hop: Option<Hop>,
    is_guess: bool,
}

/// Nearest first, and all that resolved calls reach before any that needs a possible one.
fn search(start: Spot, next: impl Fn(Spot) -> Vec<(Spot, Option<Hop>)>) -> Vec<Reached> {
    let mut found = vec![Reached { spot: start, by: 0, hop: None, is_guess: false }];
    let mut seen = std::collections::HashSet::from([start]);
    for is_guess in [false, true] {
        let mut by = 0;
        while by < found.len() && found.len() < FURTHEST {
            let steps = next(found[by].spot)
                .into_iter()
                .filter(|(_, hop)| is_guess || hop.is_none_or(|it| !it.is_possible));
            found.extend(steps.filter(|it| seen.insert(it.0)).map(|(spot, hop)| Reached {
                spot,
                by,
                hop,
                is_guess,
            }));
            by += 1;
        }
    }
    found
}

/// From the one at `at` back to the start.
fn hops(found: &[Reached], at: usize) -> Vec<Hop> {
    std::iter::successors(Some(at), |it| (*it > 0).then(|| found[*it].by))
        .filter_map(|it| found[it].hop)
        .collect()
}

impl Atlas {
    pub(super) fn event(&self, trigger: Trigger) -> &learntrace_index::Event {
        &self.survey.index.files[trigger.file].events[trigger.event]
    }
}
