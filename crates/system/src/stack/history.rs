//! When each technology came and went, from the versions of a project's manifests.

use std::collections::{BTreeMap, BTreeSet};

use super::{known::KNOWN, manifests::listed};
use crate::Purpose;

/// The manifests as they stood after some commit.
#[derive(Default)]
pub struct StackHistory {
    listed: BTreeMap<String, BTreeSet<&'static str>>,
}

/// What one commit did to the stack. Names are sorted.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct StackChange {
    /// Each with the one that it replaced: a framework, a database or an ORM that went in the same commit.
    pub came: Vec<(&'static str, Option<&'static str>)>,
    pub went: Vec<&'static str>,
}

impl StackHistory {
    /// Takes the manifests that the next commit changed, with an empty text for one that it removed.
    pub fn commit<'a>(
        &mut self,
        manifests: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> StackChange {
        let before = self.all();
        for (path, text) in manifests {
            self.listed
                .insert(path.to_owned(), listed(path, text).iter().map(|it| it.0.name).collect());
        }
        let after = self.all();
        let went = Vec::from_iter(before.difference(&after).copied());
        let role = |name: &str| {
            let purpose = KNOWN.iter().find(|it| it.name == name)?.purpose;
            (purpose <= Purpose::DataAccess).then_some(purpose)
        };
        let replaced =
            |new| went.iter().copied().find(|old| role(new).is_some() && role(old) == role(new));
        StackChange {
            came: after.difference(&before).map(|it| (*it, replaced(it))).collect(),
            went,
        }
    }

    fn all(&self) -> BTreeSet<&'static str> {
        self.listed.values().flatten().copied().collect()
    }
}
