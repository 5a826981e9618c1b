//! Telling the shell, before a project is read, which grammars and readers it is likely to need.

use std::{collections::BTreeSet, pin::Pin};

use crate::Engine;

pub(crate) type Loader = Box<dyn Fn(BTreeSet<&'static str>) -> Pin<Box<dyn Future<Output = ()>>>>;

impl Engine {
    /// For a shell that loads parts of the engine on demand. `load` is given their names.
    pub fn load_parts_by<F: Future<Output = ()> + 'static>(
        &mut self,
        load: impl Fn(BTreeSet<&'static str>) -> F + 'static,
    ) {
        self.loader = Some(Box::new(move |names| Box::pin(load(names))));
    }

    pub(crate) async fn load_parts_for(&self, paths: &[String]) {
        let Some(load) = &self.loader else { return };
        let grammars = paths.iter().flat_map(|it| learntrace_syntax::parts_for(it));
        let readers = paths.iter().filter_map(|it| learntrace_materials::part_for(it));
        load(grammars.chain(readers).collect()).await;
    }
}
