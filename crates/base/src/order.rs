//! Stable sorting through one copy of the algorithm. The standard methods compile a copy for each
//! call, and those came to a twentieth of the engine's download.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

/// As the standard `sort` methods.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = sorted_places(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        arrange(sources, &mut |a, b| self.swap(a, b));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let sources = sorted_places(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        arrange(sources, &mut |a, b| self.swap(a, b));
    }
}

/// As `BTreeSet::from_iter`, which would bring a sort of its own.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// As `BTreeMap::from_iter`, likewise.
pub fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[inline(never)]
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|a, b| compare(*a, *b));
    places
}

/// Brings what is at `sources[at]` to `at`, one cycle of places at a time.
#[inline(never)]
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            swap(at, source);
            at = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_comes_out_as_the_standard_sort_leaves_it() {
        for length in 0..=6 {
            for number in 0..4usize.pow(length) {
                let list = Vec::from_iter((0..length).map(|at| (number >> (2 * at) & 3, at)));
                let [mut plain, mut cached, mut standard] = [(); 3].map(|()| list.clone());
                plain.order_by_key(|it| it.0);
                cached.order_by_cached_key(|it| it.0);
                standard.sort_by_key(|it| it.0);
                assert!(plain == standard && cached == standard, "{list:?}");
            }
        }
    }
}
