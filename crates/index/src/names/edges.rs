//! Which files each file imports.

use learntrace_base::Order;
use learntrace_syntax::{Binding, Sharing, Use};

use super::{Meaning, Names};
use crate::{Digest, EntryKind, Import, Node};

impl Names<'_> {
    /// Whether code in `from` could be given an object whose class is in `to`. A script that nothing
    /// imports can hand one only to what it imports itself.
    pub fn can_reach(&self, from: usize, to: usize) -> bool {
        from == to
            || !self.is_closed[to]
            || self.imports.binary_search_by_key(&(to, from), |it| (it.from, it.to)).is_ok()
    }

    pub(super) fn find_closed(&self) -> Vec<bool> {
        let is_script = |file: &Digest| {
            let runs = file.starts.iter().any(|it| it.kind == EntryKind::Main)
                || file.sites.iter().any(|it| it.owner.is_none() && it.arguments.is_some());
            file.path.ends_with(".ipynb") || runs && file.rules().sharing == Sharing::Imports
        };
        let mut is_closed = Vec::from_iter(self.files.iter().map(is_script));
        self.imports.iter().for_each(|it| is_closed[it.to] = false);
        is_closed
    }

    pub(super) fn find_imports(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (from, digest) in self.files.iter().enumerate() {
            for used in &digest.uses {
                imports.extend(self.targets(from, used).into_iter().map(|to| Import {
                    from,
                    to,
                    line: Some(used.line),
                }));
            }
            let is_imported = |name: &str| {
                digest
                    .uses
                    .iter()
                    .any(|it| matches!(&it.binding, Binding::Name { local, .. } if local == name))
            };
            let beside = digest
                .mentions
                .iter()
                .filter(|name| !is_imported(name))
                .filter_map(|name| self.mentioned(from, name));
            imports.extend(beside.map(|class| Import { from, to: class.file, line: None }));
        }
        imports.retain(|it| it.from != it.to);
        imports.order_by_key(|it| (it.from, it.to, it.line.is_none(), it.line));
        imports.dedup_by_key(|it| (it.from, it.to));
        imports
    }

    /// What `name` means in a file that has not imported it, unless that is in doubt.
    fn mentioned(&self, file: usize, name: &str) -> Option<Node> {
        let digest = &self.files[file];
        if digest.rules().sharing != Sharing::Project {
            return self.class(file, &digest.package, name);
        }
        let Meaning::Symbols(found) = self.look_up(Node { file, symbol: None }, name)? else {
            return None;
        };
        found.first().copied().filter(|first| found.iter().all(|it| it.file == first.file))
    }

    fn targets(&self, from: usize, used: &Use) -> Vec<usize> {
        let digest = &self.files[from];
        let outer = || self.dotted_class(from, &used.module);
        match (&used.binding, digest.rules().sharing) {
            (Binding::Nothing, Sharing::Project) => self.modules.of(from).files_of(from, used),
            (Binding::Name { name, .. }, Sharing::Classes | Sharing::Project) => Vec::from_iter(
                self.class(from, &used.module, name).or_else(outer).map(|it| it.file),
            ),
            // Of a whole package, only the classes that the file names.
            (_, Sharing::Classes | Sharing::Project) => {
                let named =
                    digest.mentions.iter().filter_map(|name| self.class(from, &used.module, name));
                named.chain(outer()).map(|it| it.file).collect()
            }
            (Binding::Name { name, .. }, _)
                if let Some(file) = self.modules.of(from).submodule(from, used, name) =>
            {
                vec![file]
            }
            _ => self.modules.of(from).files_of(from, used),
        }
    }
}
