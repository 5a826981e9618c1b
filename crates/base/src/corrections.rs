use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ContentHash;

/// What the student said of whose work some files and folders are. Paths are known by their hashes,
/// so that none is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Corrections(BTreeMap<ContentHash, bool>);

impl Corrections {
    /// `None` takes back what was said.
    pub fn set(&mut self, path: &str, is_own: Option<bool>) {
        let key = key(path.trim_end_matches('/'));
        _ = match is_own {
            Some(is_own) => self.0.insert(key, is_own),
            None => self.0.remove(&key),
        };
    }

    /// What was said of the file, or else of the nearest folder above it.
    pub fn says_own(&self, path: &str) -> Option<bool> {
        let ends = [path.len()].into_iter().chain(path.rmatch_indices('/').map(|(end, _)| end));
        ends.take_while(|_| !self.is_empty())
            .find_map(|end| self.0.get(&key(&path[..end])).copied())
    }

    /// Takes over each “not mine” of `other`.
    pub fn add_refusals(&mut self, other: &Self) {
        self.0.extend(other.0.clone().into_iter().filter(|(_, is_own)| !is_own));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn key(path: &str) -> ContentHash {
    ContentHash::hashed("path", [path])
}
