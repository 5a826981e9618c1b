use foldhash::HashMap;

/// For each key, how many files have it, and of how many of those something holds.
pub(super) struct Tally<K>(HashMap<K, (usize, usize)>);

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<K: Eq + std::hash::Hash> Tally<K> {
    pub fn add(&mut self, key: K, holds: bool) {
        let (all, some) = self.0.entry(key).or_default();
        (*all, *some) = (*all + 1, *some + usize::from(holds));
    }

    pub fn of(&self, key: &K) -> (usize, usize) {
        self.0.get(key).copied().unwrap_or_default()
    }
}
