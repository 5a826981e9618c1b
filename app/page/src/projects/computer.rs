//! Whose computer this is, and leaving it with nothing behind.

use std::sync::Arc;

use learntrace_protocol::{Download, NoticeView};
use learntrace_workspace::Lack;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::{
    closing, folder_copy,
    news::{self, News},
    workspace,
};
use crate::{
    browser, engine,
    library::{self, Library},
    model::MODEL,
    offline,
    query::Query,
    route::Route,
    shell,
    state::State,
    storage::{self, Shelf},
    words::notice,
};

pub static COMPUTER: State<Computer> = State::new();

#[derive(Default)]
pub struct Computer {
    /// “Is this your own computer?”
    pub asking: Query<Asked, bool>,
    /// Whether that was answered for the very work that is under way.
    pub has_just_asked: StoredValue<bool>,
    /// Whether the browser has promised not to clear lasting storage by itself.
    pub is_promised: RwSignal<bool>,
    pub farewell: RwSignal<Option<Farewell>>,
    /// Whether another tab still holds work that this one's leaving did not wipe.
    pub is_held_elsewhere: RwSignal<bool>,
}

/// What the page shows once it has wiped the student's data.
#[derive(Clone, PartialEq)]
pub enum Farewell {
    /// The file is held until the student says that it has arrived. With it is what it lacks.
    Saved(Arc<Download>, Option<Lack>),
    Gone,
}

/// Why the page asks whose computer this is.
#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    /// Nothing has been stored yet.
    AtFirst,
    /// Somebody said that it is theirs, and now work comes from elsewhere.
    ForAGuest,
}

/// As [`shell::spawn_stoppable`], once the student has said where things may be stored.
pub fn spawn_storing(work: impl Future<Output = Result<(), NoticeView>> + 'static) {
    COMPUTER.has_just_asked.set_value(storage::shelf() == Shelf::Unasked);
    if !COMPUTER.has_just_asked.get_value() {
        return shell::spawn_stoppable(work);
    }
    shell::spawn(async move {
        let chosen = choose_computer(COMPUTER.asking.ask(Asked::AtFirst).await?).await;
        shell::spawn_stoppable(work);
        chosen
    });
}

/// Notes what the browser answers to `method`: `persist` asks for its promise, and `persisted`
/// only looks. Without it, the browser may clear storage when it is short of room or idle.
pub fn note_promise(method: &'static str) {
    leptos::task::spawn_local(async move {
        let manager = browser::property(&window().navigator(), "storage");
        let answer = browser::call::<JsValue>(&manager, method, &[]);
        COMPUTER.is_promised.set(answer.await.is_ok_and(|it| it.is_truthy()));
    });
}

/// This tab's work moves along to lasting storage.
pub async fn choose_computer(is_own: bool) -> Result<(), NoticeView> {
    let shelf = storage::choose(is_own).await;

    closing::close_project();
    if shelf == Shelf::Lasting {
        note_promise("persist");
        offline::keep();
        workspace::merge(&storage::session()).await?;
        storage::end_session();
    } else {
        leptos::task::spawn_local(offline::forget());
    }
    storage::flush().await?;
    library::refresh().await?;
    if is_own && shelf != Shelf::Lasting { Err(notice("page-storage-brief")) } else { Ok(()) }
}

/// For a student who said “my computer” by mistake. The lasting copy goes once the tab has it.
pub async fn move_into_tab() -> Result<(), NoticeView> {
    news::tell(News::Moved);
    let mut texts = workspace::with_settings(&Library::read().await?.ids()).await?;
    texts.extend(storage::notes());
    choose_computer(false).await?;
    shell::warn(storage::write(texts).await);
    storage::wipe_drafts_and_settings();
    storage::wipe_database().await?;
    library::refresh().await
}

pub async fn save_and_leave() -> Result<(), NoticeView> {
    let (file, lack) =
        workspace::save_workspace(&Library::read().await?.ids(), storage::notes()).await?;
    COMPUTER.is_held_elsewhere.set(false);
    leave(Farewell::Saved(Arc::new(file), lack));
    news::tell(News::Left);
    Ok(())
}

pub async fn forget_everything() -> Result<(), NoticeView> {
    news::tell(News::Forgotten);
    storage::wipe_drafts_and_settings();
    drop_everything();
    COMPUTER.is_held_elsewhere.set(false);
    storage::wipe_database().await?;
    offline::forget().await;
    leave(Farewell::Gone);
    Ok(())
}

/// Wipes what this tab alone has.
pub fn leave(farewell: Farewell) {
    drop_everything();
    COMPUTER.farewell.set(Some(farewell));
    Route::default().go();
}

fn drop_everything() {
    shell::stop();
    engine::forget();
    folder_copy::end();
    closing::forget_student();
    storage::wipe_tab();
    crate::teaching::forget();
    MODEL.settings.set(crate::model::stored());
}

pub fn warn_before_losing_work() {
    window_event_listener(ev::beforeunload, move |event| {
        // The download may have been cancelled.
        let is_leaving = matches!(*COMPUTER.farewell.read_untracked(), Some(Farewell::Saved(..)));
        if is_leaving || storage::is_at_risk() {
            event.prevent_default();
        }
    });
}
