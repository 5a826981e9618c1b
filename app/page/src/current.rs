//! Which project is on screen. All three areas work on that one.

use learntrace_base::{ProjectId, SnapshotId};
use learntrace_workspace::Project;
use leptos::prelude::*;

use crate::state::State;

pub static CURRENT: State<Current> = State::new();

#[derive(Default)]
pub struct Current {
    /// The analysed project that the engine has loaded.
    pub project: RwSignal<Option<Project>>,
    /// Its snapshot, when that is not the latest.
    pub earlier: RwSignal<Option<SnapshotId>>,
    /// The project in the address, when another tab has taken it over.
    pub paused: RwSignal<Option<ProjectId>>,
    /// The id in a link to Study, when it is not known which project that means.
    pub unplaced: RwSignal<Option<ProjectId>>,
    /// Has the address followed again, though it has not changed.
    pub revisit: Trigger,
    turn: StoredValue<Turn>,
}

/// It lasts until a project is next closed, so that a late reply can be dropped.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Turn(u64);

impl Turn {
    pub fn now() -> Self {
        CURRENT.turn.get_value()
    }

    pub fn is_over(self) -> bool {
        self != Self::now()
    }
}

pub fn id() -> Option<ProjectId> {
    CURRENT.project.read_untracked().as_ref().map(|project| project.id.clone())
}

pub fn close() {
    CURRENT.turn.write_value().0 += 1;
    CURRENT.project.set(None);
}
