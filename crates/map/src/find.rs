//! Files and definitions by a few letters of their names.

use learntrace_base::Order;
use learntrace_protocol::{Mention, SpotKind};

use crate::{Atlas, Spot};

const FOUND: usize = 50;

impl Atlas {
    /// With no letters, the files in order.
    pub fn find(&self, query: &str) -> Vec<Mention> {
        let query = query.to_lowercase().replace('\\', "/").replace(' ', "");
        let rank = |spot: Spot| {
            let is_file = self.kind(spot) == SpotKind::File;
            let name = self.name(spot).to_lowercase();
            let own = self.symbol(spot).map_or(name.clone(), |it| it.name.to_lowercase());
            let whole = if is_file { self.path(spot).to_lowercase() } else { name.clone() };
            let fits = [
                own == query || name == query || is_file && own.split('.').next() == Some(&query),
                own.starts_with(&query),
                whole.contains(&query),
                has_in_order(&name, &query),
                has_in_order(&whole, &query),
            ];
            let fit = fits.iter().position(|it| *it).filter(|_| is_file || !query.is_empty())?;
            let length = if query.is_empty() { 0 } else { name.len() };
            Some((
                fit,
                self.items[spot].is_test,
                self.node(spot).is_none(),
                self.is_aside(spot),
                length,
                spot,
            ))
        };
        let spots = self
            .within(crate::atlas::PROJECT)
            .into_iter()
            .filter(|it| self.kind(*it) != SpotKind::Folder);
        let mut found: Vec<_> = spots.filter_map(rank).collect();
        found.order();
        let note = |spot| match self.lines(spot) {
            Some((line, _)) => format!("{}:{line}", self.path(spot)),
            None => self.whereabouts(spot),
        };
        found.into_iter().take(FOUND).map(|(.., spot)| self.mention(spot, note(spot))).collect()
    }
}

fn has_in_order(text: &str, letters: &str) -> bool {
    let mut rest = text.chars();
    letters.chars().all(|letter| rest.any(|it| it == letter))
}
