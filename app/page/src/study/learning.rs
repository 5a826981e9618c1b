//! Lessons and exercises on the map: the student's moves, and the model's turns.

use std::sync::Arc;

use learntrace_base::{ExerciseId, ProjectId, SpotId};
use learntrace_protocol::{
    Assist, Learn, Learned, Learning, NoticeView, Pool, Request, Standings, Tuition,
};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use super::scanning;
use crate::{
    browser, current, engine, folder,
    model::{
        MODEL,
        pump::{self, Caller},
    },
    record,
    route::{ROUTE, Screen},
    shell,
    state::State,
    study,
    words::{LANGUAGE, notice},
};

const MAP_BEHIND: &str = "tutor-map-behind";

pub static PRACTICE: State<Practice> = State::new();

#[derive(Default)]
pub struct Practice {
    /// Held through each request, so that its entries are stored before the next is made. They go in the order asked.
    floor: StoredValue<Arc<Mutex<()>>>,
    /// Rises whenever the journal has more for Study.
    pub edition: RwSignal<u32>,
    pub standings: RwSignal<Standings>,
    /// The exercise in hand with where it was drawn from, so that a look at the source does not lose it.
    pub hand: StoredValue<Option<(Pool, ExerciseId)>>,
    /// What has been ticked for it.
    pub chosen: RwSignal<Vec<usize>>,
    pub is_tutoring: RwSignal<bool>,
    /// Whether the student has waived the previews of their lessons. A reload asks again.
    pub is_waived: RwSignal<bool>,
}

pub fn close() {
    PRACTICE.hand.set_value(None);
    PRACTICE.standings.set(Standings::new());
    PRACTICE.is_waived.set(false);
}

/// A file that has changed is mapped again first.
pub async fn learn<T: DeserializeOwned>(learn: Learn<T>) -> Result<T, NoticeView> {
    let (floor, project) = (PRACTICE.floor.get_value(), current::id());
    let _held = floor.lock().await;
    let project = project.ok_or_else(|| notice(engine::STOPPED))?;
    match ask_tutor(&project, learn.clone()).await {
        Err(cause) if cause.code == MAP_BEHIND => {
            scanning::scan().await?;
            ask_tutor(&project, learn).await
        }
        reply => reply,
    }
}

/// The turn that the lesson on `lesson` waits for, or without one other words for the exercise in hand.
pub async fn tutor(lesson: Option<SpotId>) -> Result<(), NoticeView> {
    let settings = untrack(|| MODEL.usable());
    let Some((settings, opened)) = settings.zip(untrack(folder::of_project)) else {
        return Ok(());
    };
    if PRACTICE.is_tutoring.get_untracked() {
        return Ok(());
    }
    let tuition = Tuition {
        lesson,
        project: opened.project.clone(),
        settings: settings.clone(),
        time: browser::now(),
        language: LANGUAGE.get_untracked(),
    };
    PRACTICE.is_tutoring.set(true);
    let ended = pump::run(
        Assist::Tutor(Box::new(tuition)),
        &settings,
        Caller { foregone, ..Caller::PLAIN },
    )
    .await;
    // Its step is fetched at once, wherever the student has gone meanwhile.
    let stored = learn(Learn::Progress()).await.map(drop);
    PRACTICE.is_tutoring.set(false);
    ended.and(stored)
}

fn foregone() -> Option<bool> {
    let is_in_lesson = ROUTE.read_untracked().screen == Screen::Lesson;
    (is_in_lesson && PRACTICE.is_waived.get_untracked()).then_some(true)
}

/// Nothing is asked once the engine has another project's journal or map.
async fn ask_tutor<T: DeserializeOwned>(
    project: &ProjectId,
    learn: Learn<T>,
) -> Result<T, NoticeView> {
    let is_mapped = || study::mapped().as_ref() == Some(project);
    if !is_mapped() || current::id().as_ref() != Some(project) {
        return Err(notice(engine::STOPPED));
    }
    let learning = Learning {
        project: untrack(folder::reference),
        time: browser::now(),
        zone: browser::zone(),
        language: LANGUAGE.get_untracked(),
    };
    let Learned { entries, reply } = engine::ask(Request::Learn(learn, learning)).await?;
    // A project that was deleted meanwhile is not brought back.
    if !entries.is_empty() && is_mapped() {
        shell::warn(record::store_entries(project, entries).await);
        *PRACTICE.edition.write() += 1;
    }
    Ok(reply)
}
