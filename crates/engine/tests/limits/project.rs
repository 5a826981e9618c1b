//! A project through the whole engine, as the page would take it.

use std::rc::Rc;

use learntrace_base::{MemorySource, Source, Zone};
use learntrace_engine::Engine;
use learntrace_protocol::{Consent, ProjectRef};
use learntrace_record::Snapshot;
use pollster::block_on;

use crate::capped::Turn;

pub fn files<P: Into<String>, B: Into<Vec<u8>>>(
    files: impl IntoIterator<Item = (P, B)>,
) -> MemorySource {
    files.into_iter().collect()
}

pub fn engine(source: impl Source + 'static) -> (Engine, ProjectRef) {
    let mut engine = Engine::new(|_| ());
    engine.attach(0, Rc::new(source));
    let project = ProjectRef {
        attachment: 0,
        name: "p".into(),
        is_zip: false,
        repository: String::new(),
        encoding: None,
        ignore: None,
        zone: Zone::default(),
    };
    (engine, project)
}

/// With what is ticked by default, but for uncommitted work. That there is no Git goes unsaid.
pub fn analyse(turn: &Turn, mib: usize, source: impl Source + 'static) -> Snapshot {
    let (mut engine, project) = engine(source);
    let analysed = turn.within(mib, || {
        let consent = Consent::suggested(&block_on(engine.discover(&project)).unwrap());
        block_on(engine.analyse(&project, &Consent { uncommitted: false, ..consent })).unwrap()
    });
    let mut snapshot = Snapshot::load(&analysed.snapshot).unwrap();
    snapshot.notices.retain(|notice| notice.cause.code != "project-no-git");
    snapshot
}
