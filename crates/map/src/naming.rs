//! What a spot is called: in a link, in full, where room is short, and among namesakes.

use std::collections::HashMap;

use learntrace_base::{SpotId, file_name};
use learntrace_index::{Digest, Kind, Symbol};
use learntrace_protocol::{SpotKind, spot_id};

use crate::{Atlas, Spot, atlas::PROJECT};

/// What fits a box or a row of the tree.
const SHORT: usize = 18;

/// The id on a map of each of a file's symbols. Overloads are told apart by their order.
pub fn definition_ids(digest: &Digest) -> impl Iterator<Item = SpotId> {
    let mut namesakes = HashMap::<_, usize>::new();
    digest.symbols.iter().map(move |symbol| {
        let name = format!("{} {}", digest.qualified(symbol), is_level(symbol));
        let count = namesakes.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1);
        spot_id(&digest.path, &format!("{name} {count}"))
    })
}

/// A namespace or an `impl` is no level of the tree.
pub(crate) fn is_level(symbol: &Symbol) -> bool {
    !matches!(symbol.kind, Kind::Module | Kind::Extension)
}

impl Atlas {
    pub fn name(&self, spot: Spot) -> String {
        match self.digest(spot).zip(self.symbol(spot)) {
            Some((_, symbol)) if symbol.class.as_ref() == Some(&symbol.name) => {
                format!("{}()", symbol.name)
            }
            Some((digest, symbol)) => digest.qualified(symbol),
            None if spot == PROJECT => self.survey.name.clone(),
            None => file_name(self.path(spot)).to_owned(),
        }
    }

    /// A long one loses its class, unless that is all that it says.
    pub(crate) fn short_name(&self, spot: Spot) -> String {
        let name = self.name(spot);
        match self.symbol(spot).filter(|_| name.chars().count() > SHORT) {
            Some(symbol) => match &symbol.class {
                Some(class) if self.is_constructor(spot) || symbol.name == "new" => {
                    format!("{class}()")
                }
                _ => symbol.name.clone(),
            },
            None if self.kind(spot) == SpotKind::Folder => self.distinct_name(spot) + "/",
            None => name,
        }
    }

    /// A file's or folder's has the nearest folder that tells it from others of its name, and one
    /// `main` of several has its file.
    pub fn distinct_name(&self, spot: Spot) -> String {
        let (path, name) = (self.path(spot), self.name(spot));
        if name == "main" && self.symbol(spot).is_some() && self.items[PROJECT].entries_within > 1 {
            return format!("{}:main", self.distinct_name(self.items[spot].parent));
        }
        let Some(namesakes) = self.namesakes.get(&name).filter(|_| self.symbol(spot).is_none())
        else {
            return name;
        };
        let shared = |other: &Spot| {
            path.rsplit('/').zip(self.path(*other).rsplit('/')).take_while(|(a, b)| a == b).count()
        };
        let most = namesakes.iter().filter(|it| **it != spot).map(shared).max().unwrap_or(0);
        match path.rsplit('/').nth(most) {
            _ if most == 0 => name,
            Some(folder) if most == 1 => format!("{folder}/{name}"),
            Some(folder) => format!("{folder}/…/{name}"),
            None => path.to_owned(),
        }
    }
}
