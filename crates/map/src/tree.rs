//! The real folder tree, one level at a time.

use learntrace_base::Order;
use learntrace_protocol::{Branch, Inside, SpotKind};
use learntrace_words::Words;

use crate::{Atlas, Spot};

impl Atlas {
    /// Folders, then files, by name and with hidden ones last; definitions as they are written.
    pub fn branches(&self, of: Spot, words: &Words) -> Vec<Branch> {
        let mut children = self.items[of].children.clone();
        if self.kind(of) == SpotKind::Folder {
            children.order_by_cached_key(|it| {
                let name = self.name(*it).to_lowercase();
                (self.kind(*it) != SpotKind::Folder, name.starts_with('.'), name)
            });
        }
        let branch = |child: Spot| {
            // `src/main/java` is one step.
            let only = |it: &Spot| match self.items[*it].children[..] {
                [only] if self.kind(only) == SpotKind::Folder => Some(only),
                _ => None,
            };
            let chain: Vec<_> = std::iter::successors(Some(child), only).collect();
            let mut branch = self.branch(chain[chain.len() - 1], words);
            branch.mention.name = match self.symbol(child) {
                Some(symbol) if self.kind(of) != SpotKind::File => symbol.name.clone(),
                _ => chain.iter().map(|it| self.name(*it)).collect::<Vec<_>>().join("/"),
            };
            branch
        };
        children.into_iter().map(branch).collect()
    }

    pub(crate) fn branch(&self, spot: Spot, words: &Words) -> Branch {
        let inside =
            if self.items[spot].children.is_empty() { Inside::Nothing } else { Inside::Unasked };
        Branch { mention: self.mention(spot, self.role(spot, words)), inside }
    }
}
