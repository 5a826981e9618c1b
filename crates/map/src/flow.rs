//! Run paths: where they begin, where each goes next, and which lead to the most code.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet, VecDeque, hash_map::Entry},
};

use learntrace_base::Order;
use learntrace_protocol::{ArrowKind, SpotKind};

use crate::{Atlas, Spot, atlas::PROJECT};

/// Entry points are grouped by file and folder until there are about this many.
const GROUPS: usize = 7;
/// A search from one spot stops here. Beyond it, more reach makes no difference to a reader.
const FURTHEST: usize = 1500;
/// How many functions that nothing calls are weighed as beginnings.
const UNCALLED: usize = 60;

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub to: Spot,
    pub kind: ArrowKind,
    pub weight: usize,
}

/// Remembers weights for as long as one view takes.
pub(crate) struct Flows<'a> {
    atlas: &'a Atlas,
    weights: HashMap<Spot, usize>,
    /// Tests are followed only when tests are what is being looked at.
    has_tests: bool,
}

impl<'a> Flows<'a> {
    pub fn new(atlas: &'a Atlas, of: Spot) -> Self {
        let mut code = atlas.within(of).into_iter().filter(|it| atlas.node(*it).is_some());
        Self { atlas, weights: HashMap::new(), has_tests: code.all(|it| atlas.items[it].is_test) }
    }

    fn counts(&self, spot: Spot) -> bool {
        self.has_tests || !self.atlas.items[spot].is_test
    }

    /// All that runs from `spot`, or from the entry points in it, nearest first.
    pub fn reach(&self, spot: Spot) -> Vec<Spot> {
        let items = &self.atlas.items;
        let (mut found, mut seen, mut at) = (vec![spot], HashSet::from([spot]), 0);
        while at < found.len() && found.len() < FURTHEST {
            let item = &items[found[at]];
            let held = item.children.iter().copied().filter(|it| items[*it].entries_within > 0);
            let next = held.chain(item.callees.iter().map(|it| it.spot));
            found.extend(next.filter(|it| self.counts(*it) && seen.insert(*it)));
            at += 1;
        }
        found
    }

    /// The lines of code that it reaches.
    pub fn weight(&mut self, spot: Spot) -> usize {
        if let Some(known) = self.weights.get(&spot) {
            return *known;
        }
        let weight = self.size(spot, self.reach(spot));
        self.weights.insert(spot, weight);
        weight
    }

    fn size(&self, from: Spot, reached: impl IntoIterator<Item = Spot>) -> usize {
        let lines = |it| match self.atlas.lines(it) {
            Some((first, last)) if self.atlas.kind(it) == SpotKind::Function => {
                (last - first) as usize + 1
            }
            _ => 1,
        };
        reached.into_iter().map(lines).sum::<usize>().div_ceil(if self.atlas.is_aside(from) {
            20
        } else {
            1
        })
    }

    /// Heaviest first.
    pub fn steps(&mut self, from: Spot) -> Vec<Step> {
        let kind =
            |is_possible| if is_possible { ArrowKind::Possible } else { ArrowKind::Resolved };
        let calls = self.atlas.items[from].callees.iter().map(|it| (it.spot, kind(it.is_possible)));
        let mut next: Vec<_> = calls.filter(|(to, _)| *to != from && self.counts(*to)).collect();
        let called: HashSet<_> = next.iter().map(|(to, _)| *to).collect();
        next.extend(
            self.groups_in(from)
                .into_iter()
                .filter(|it| !called.contains(it))
                .map(|it| (it, ArrowKind::Holds)),
        );
        self.weighed(next)
    }

    fn weighed(&mut self, next: impl IntoIterator<Item = (Spot, ArrowKind)>) -> Vec<Step> {
        let step = |(to, kind)| {
            let weight = self.weight(to).div_ceil(if kind == ArrowKind::Possible { 3 } else { 1 });
            Step { to, kind, weight }
        };
        let mut steps: Vec<_> = next.into_iter().map(step).collect();
        steps.order_by_key(|it| Reverse(it.weight));
        steps
    }

    /// The parts of `spot` that hold entry points, each as narrow as it can be.
    fn groups_in(&self, spot: Spot) -> Vec<Spot> {
        let items = &self.atlas.items;
        let narrowest = |part: Spot| {
            let holds_all = |it: &Spot| items[*it].entries_within == items[part].entries_within;
            std::iter::successors(Some(part), |it| {
                items[*it].children.iter().copied().find(holds_all)
            })
            .last()
        };
        let parts = items[spot].children.iter().copied().filter(|it| items[*it].entries_within > 0);
        parts.filter_map(narrowest).collect()
    }

    /// Where runs through a project, a folder, a file or a class begin, heaviest first.
    pub fn beginnings(&mut self, of: Spot) -> Vec<Step> {
        let atlas = self.atlas;
        let inside: Vec<_> = atlas
            .within(of)
            .into_iter()
            .filter(|it| atlas.node(*it).is_some() && self.counts(*it))
            .collect();
        let users = |spot: Spot| {
            let callers = atlas.items[spot].callers.iter().map(|it| it.spot);
            callers
                .filter(|it| {
                    *it != spot
                        && self.counts(*it)
                        && (atlas.is_aside(spot) || !atlas.is_aside(*it))
                })
                .collect::<Vec<_>>()
        };
        let is_used_from_outside =
            |it: &Spot| users(*it).into_iter().any(|user| !atlas.is_within(user, of));
        let ways_in: Vec<_> = inside.iter().copied().filter(is_used_from_outside).collect();
        let is_uncalled = |it: &Spot| !atlas.items[*it].callees.is_empty() && users(*it).is_empty();
        let uncalled: Vec<_> = inside.iter().copied().filter(is_uncalled).collect();

        let mut found = self.entry_groups(of);
        found.extend(ways_in.into_iter().filter(|it| atlas.items[*it].entries.is_empty()));
        let known = found.len();
        found.extend(self.widening(&found, uncalled, of == PROJECT));
        let guessed = found[known..].to_vec();
        if found.is_empty() {
            let is_function = |it: &Spot| atlas.kind(*it) == SpotKind::Function;
            found = inside.iter().copied().filter(is_function).collect();
        }
        if found.is_empty() {
            found = inside;
        }
        let mut steps = self.weighed(found.into_iter().map(|it| (it, ArrowKind::Holds)));
        // That nothing calls a function is less sign of a beginning than an entry point is.
        steps.order_by_key(|it| Reverse(it.weight / if guessed.contains(&it.to) { 3 } else { 1 }));
        steps
    }

    fn entry_groups(&mut self, of: Spot) -> Vec<Spot> {
        let mut groups = self.groups_in(of);
        groups.extend((!self.atlas.items[of].entries.is_empty()).then_some(of));
        loop {
            let steps = self.weighed(groups.iter().map(|it| (*it, ArrowKind::Holds)));
            let plain = steps
                .iter()
                .map(|it| it.to)
                .filter(|it| self.atlas.items[*it].entries.is_empty() && !self.atlas.is_aside(*it));
            let mut splits = plain.map(|it| (it, self.groups_in(it)));
            let fits = |(_, parts): &(Spot, Vec<Spot>)| {
                groups.len() == 1 || groups.len() - 1 + parts.len() <= GROUPS
            };
            let Some((group, parts)) = splits.find(fits) else { return groups };
            groups.retain(|it| *it != group);
            groups.extend(parts);
        }
    }

    /// Of functions that nothing here calls, those that lead to code which `known` do not: a
    /// library's surface, callbacks and handlers. Where `is_choosy`, that must be a fair share.
    fn widening(&self, known: &[Spot], mut uncalled: Vec<Spot>, is_choosy: bool) -> Vec<Spot> {
        let items = &self.atlas.items;
        let own = known.iter().filter(|it| !self.atlas.is_aside(**it)).take(UNCALLED);
        let mut covered: HashSet<_> =
            own.flat_map(|it| self.reach(*it)).chain(known.iter().copied()).collect();
        uncalled.retain(|it| !covered.contains(it) && items[*it].entries.is_empty());
        let ahead = |spot: Spot| {
            items[spot].callees.iter().map(|it| 1 + items[it.spot].callees.len()).sum::<usize>()
        };
        uncalled.order_by_cached_key(|it| (self.atlas.is_aside(*it), Reverse(ahead(*it))));
        let mut waiting: Vec<_> =
            uncalled.into_iter().take(UNCALLED).map(|it| (it, self.reach(it))).collect();
        let mut chosen = Vec::new();
        loop {
            let gain = |(from, reach): &(Spot, Vec<Spot>)| {
                self.size(*from, reach.iter().copied().filter(|it| !covered.contains(it)))
            };
            let best = waiting.iter().map(gain).enumerate().rev().max_by_key(|(_, gain)| *gain);
            let least =
                if is_choosy { self.size(PROJECT, covered.iter().copied()) / 25 } else { 0 };
            let Some((at, _)) = best.filter(|(_, gain)| *gain > least) else { return chosen };
            let (spot, reach) = waiting.remove(at);
            covered.extend(reach);
            chosen.push(spot);
        }
    }

    /// The shortest way to `spot` from an entry point, or else from a function that nothing calls.
    /// It takes a possible call only where resolved ones lead to no entry point.
    pub fn way_to(&self, spot: Spot) -> Vec<Spot> {
        let items = &self.atlas.items;
        let search = |takes_possible: bool, is_start: &dyn Fn(Spot, bool) -> bool| {
            let (mut onward, mut queue) = (HashMap::from([(spot, spot)]), VecDeque::from([spot]));
            while let Some(at) = queue.pop_front() {
                let callers = items[at]
                    .callers
                    .iter()
                    .filter(|it| takes_possible || !it.is_possible)
                    .map(|it| it.spot);
                let callers: Vec<_> = callers
                    .filter(|it| {
                        *it != at
                            && self.counts(*it)
                            && (self.atlas.is_aside(spot) || !self.atlas.is_aside(*it))
                    })
                    .collect();
                if is_start(at, callers.is_empty()) {
                    return Some(
                        std::iter::successors(Some(at), |it| (*it != spot).then(|| onward[it]))
                            .collect(),
                    );
                }
                for caller in callers {
                    if let Entry::Vacant(unseen) = onward.entry(caller) {
                        unseen.insert(at);
                        queue.push_back(caller);
                    }
                }
            }
            None
        };
        let is_entry = |at: Spot, _| !items[at].entries.is_empty();
        let way = search(false, &is_entry).or_else(|| search(true, &is_entry));
        way.or_else(|| search(false, &|_, is_uncalled| is_uncalled)).unwrap_or(vec![spot])
    }
}
