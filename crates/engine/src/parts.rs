//! What the browser's engine loads only on demand, and telling the shell before it is needed.

use std::{collections::BTreeSet, pin::Pin};

use learntrace_base::{Notice, Time, Zone};
use learntrace_parts::{Part, part};
use learntrace_protocol::{AnyTeach, Document, Enrolled, Imported, Place};
use learntrace_render::Cell;
use learntrace_roster::RosterCause;
use learntrace_words::Words;

use crate::{Attachments, Engine, interchange, teaching};

type Teaching = for<'a> fn(&'a mut Engine, AnyTeach) -> teaching::Answering<'a>;
type RosterReader = fn(&[u8]) -> Result<Vec<Enrolled>, RosterCause>;
type Importing<'a> = Pin<Box<dyn Future<Output = Result<Imported, Notice>> + 'a>>;
type Importer = for<'a> fn(&'a [Place], &'a Attachments, Zone, Time) -> Importing<'a>;

pub(crate) struct Office {
    pub word: fn(&Document, &Words) -> Vec<u8>,
    pub excel: fn(&[Vec<Cell>]) -> Vec<u8>,
}

pub(crate) static TEACHING: Part<Teaching> = part!(teaching: Teaching = teaching::teach);
pub(crate) static ROSTER: Part<RosterReader> =
    part!(roster: RosterReader = learntrace_roster::read);
pub(crate) static IMPORT: Part<Importer> = part!(import: Importer = |files, attachments, zone, now| {
    Box::pin(interchange::import(files, attachments, zone, now))
});
pub(crate) static OFFICE: Part<Office> = part!(office: Office = Office {
    word: learntrace_render::record_word,
    excel: learntrace_render::spreadsheet,
});

pub(crate) type Loader = Box<dyn Fn(BTreeSet<&'static str>) -> Pin<Box<dyn Future<Output = ()>>>>;

impl Engine {
    /// For a shell that loads parts of the engine on demand. `load` is given their names.
    pub fn load_parts_by<F: Future<Output = ()> + 'static>(
        &mut self,
        load: impl Fn(BTreeSet<&'static str>) -> F + 'static,
    ) {
        self.loader = Some(Box::new(move |names| Box::pin(load(names))));
    }

    pub(crate) async fn load_part(&self, name: &'static str) {
        if let Some(load) = &self.loader {
            load([name].into()).await;
        }
    }

    pub(crate) async fn load_parts_for(&self, paths: &[String]) {
        let Some(load) = &self.loader else { return };
        let grammars = paths.iter().flat_map(|it| learntrace_syntax::parts_for(it));
        let readers = paths.iter().filter_map(|it| learntrace_materials::part_for(it));
        load(grammars.chain(readers).collect()).await;
    }
}
