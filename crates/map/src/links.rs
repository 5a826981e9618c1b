//! Where the names in one file are defined.

use std::collections::BTreeMap;

use learntrace_base::{Order, file_name};
use learntrace_index::Certainty;
use learntrace_protocol::{Link, SpotKind};

use crate::{Atlas, Spot};

impl Atlas {
    /// Sorted. A name on a line has several where a call has several targets.
    pub fn links(&self, spot: Spot) -> Vec<Link> {
        let (index, Some(file)) = (&self.survey.index, self.node(spot).map(|it| it.file)) else {
            return Vec::new();
        };
        let link = |name: &str, line, to: Spot, is_possible| Link {
            name: name.to_owned(),
            line,
            is_possible,
            to: self.items[to].id.clone(),
        };
        let calls = index.calls_in(file).map(|(name, it)| {
            link(name, Some(it.line), self.spot_of(it.to), it.certainty == Certainty::Possible)
        });
        let mut links: Vec<_> = calls.collect();
        let defined = |file| {
            self.items[self.file_spot(file)]
                .children
                .iter()
                .filter_map(|it| Some((&*self.symbol(*it)?.name, *it)))
        };
        let mut in_sight = BTreeMap::<_, Vec<_>>::new();
        for import in index.imports_of(file) {
            let stem =
                file_name(&index.files[import.to].path).split('.').next().unwrap_or_default();
            let module = [stem, ""].map(|name| (name, self.file_spot(import.to)));
            let module =
                module.into_iter().filter(|(name, _)| defined(import.to).all(|it| it.0 != *name));
            let named = defined(import.to).chain(module).filter(|_| import.line.is_some());
            links.extend(named.map(|(name, to)| link(name, import.line, to, false)));
            defined(import.to).for_each(|(name, to)| in_sight.entry(name).or_default().push(to));
        }
        defined(file).for_each(|(name, own)| _ = in_sight.insert(name, vec![own]));
        // A class's name is seldom a variable's too, so it leads there from any line.
        for (name, mut spots) in in_sight {
            spots.dedup();
            if let [only] = spots[..]
                && self.kind(only) == SpotKind::Class
                && name.starts_with(char::is_uppercase)
            {
                links.push(link(name, None, only, false));
            }
        }
        links.order();
        links.dedup();
        links
    }
}
