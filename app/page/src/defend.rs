//! The rehearsal on screen: the student's moves, and the model's turns between them.

use std::sync::Arc;

use learntrace_base::StepId;
use learntrace_protocol::{
    Acted, Assist, Awaiting, Defend, Deleted, Examination, Format, Move, NoticeView, RehearsalView,
    Request, Way,
};
use learntrace_workspace::Kind;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use crate::{
    browser,
    current::{self, Turn},
    drafts, engine, folder,
    model::{
        MODEL,
        pump::{self, Caller},
    },
    record,
    route::{ROUTE, Screen},
    shell::{self, SHELL},
    state::State,
    storage,
    words::LANGUAGE,
};

pub static DEFENCE: State<Defence> = State::new();

#[derive(Default)]
pub struct Defence {
    pub view: RwSignal<Option<Arc<RehearsalView>>>,
    /// Held through a move and the model's turn after it.
    floor: StoredValue<Arc<Mutex<()>>>,
    /// The rehearsal that a model is at work on. It goes on while the student looks elsewhere.
    pub examined: RwSignal<Option<StepId>>,
    /// The rehearsal whose previews the student has waived. A reload asks again.
    pub waived: RwSignal<Option<StepId>>,
    /// Whether the way in that was last chosen is a résumé claim.
    pub is_claim: RwSignal<bool>,
}

/// One part of the rehearsal on screen, which changes only when that part does.
pub fn part<T>(pick: impl Fn(&RehearsalView) -> T + Send + Sync + 'static) -> Memo<Option<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| DEFENCE.view.read().as_deref().map(&pick))
}

/// The answer to a rehearsal's preview where the student is not asked: they have waived it, or left.
pub fn foregone() -> Option<bool> {
    let examined = DEFENCE.examined.get_untracked()?;
    match ROUTE.read_untracked().part == examined.as_str() {
        true => (DEFENCE.waived.get_untracked() == Some(examined)).then_some(true),
        false => Some(false),
    }
}

/// Before another rehearsal is taken up, or any is deleted.
pub fn stop_examining(spared: Option<&StepId>) {
    if DEFENCE.examined.read_untracked().as_ref().is_some_and(|it| Some(it) != spared) {
        MODEL.stop();
    }
}

pub async fn ask<T: DeserializeOwned>(defend: Defend<T>) -> Result<T, NoticeView> {
    engine::ask(Request::Defend(defend, LANGUAGE.get_untracked())).await
}

pub fn begin_rehearsal(way: Way, with_model: bool) {
    let Some(code) = untrack(folder::reference) else { return };
    let turn = Turn::now();
    stop_examining(None);
    shell::spawn_stoppable(async move {
        let acted: Acted = ask(Defend::Begin(code, way, with_model, browser::now())).await?;
        if !turn.is_over() {
            record::commit(acted.changes).await?;
            DEFENCE.is_claim.set(false);
            ROUTE.get_untracked().at(Screen::Defend, acted.view.row.id.as_str()).go();
            shell::spawn(acting(examine(acted.view)));
        }
        Ok(())
    });
}

/// `made` runs once the journal has the move, unless its question turned out void. A model is asked only after something that the
/// student did, never for a mere look.
pub fn make(rehearsal: StepId, act: Move, made: impl FnOnce() + 'static) {
    let (is_look, turn) = (act == Move::Look, Turn::now());
    let steps = DEFENCE.view.read_untracked().as_ref().map_or(0, |it| it.steps);
    shell::spawn(acting(async move {
        let Acted { changes, view } =
            ask(Defend::Move(rehearsal, untrack(folder::reference), steps, act)).await?;
        if turn.is_over() {
            return Ok(());
        }
        let is_made = !changes.is_empty();
        if is_made {
            record::commit(changes).await?;
            view.questions.last().is_some_and(|it| it.voided.is_none()).then(made);
        }
        present(view.clone());
        if is_look || !is_made {
            Ok(())
        } else {
            SHELL.trouble.set(None);
            examine(view).await
        }
    }));
}

pub fn ask_model() {
    let is_free = DEFENCE.examined.read_untracked().is_none();
    if let Some(view) = DEFENCE.view.get_untracked().filter(|_| is_free) {
        shell::spawn(acting(examine((*view).clone())));
    }
}

/// Takes no step, so it can follow a model's work as it goes.
pub async fn show_rehearsal(rehearsal: StepId) -> Result<(), NoticeView> {
    ask(Defend::Show(rehearsal, untrack(folder::reference))).await.map(present)
}

/// Its drafts and the texts of its requests go too. An answer that was attached stays in the record.
pub async fn delete_rehearsal(rehearsal: StepId) -> Result<(), NoticeView> {
    let Some(project) = current::id() else { return Ok(()) };
    stop_examining(None);
    let deleted: Deleted = ask(Defend::Delete(rehearsal)).await?;
    deleted.drafts.iter().for_each(|it| drafts::discard(&project, it.as_str()));
    storage::remove(&Vec::from_iter(
        deleted.requests.iter().map(|it| Kind::Sent.key(&project, it.as_str())),
    ))
    .await?;
    record::commit(deleted.changes).await
}

pub fn export_rehearsal(rehearsal: StepId, format: Format) {
    shell::spawn(async move { shell::hand_over(ask(Defend::Export(rehearsal, format)).await?) });
}

/// One after another, so that each move is made on the journal as the last one left it. A click that
/// comes while the quote is being rechecked is not lost.
async fn acting(work: impl Future<Output = Result<(), NoticeView>>) -> Result<(), NoticeView> {
    let floor = DEFENCE.floor.get_value();
    let _held = floor.lock().await;
    work.await
}

async fn examine(view: RehearsalView) -> Result<(), NoticeView> {
    let settings = untrack(|| MODEL.usable());
    let (Awaiting::Model(_), Some(settings), Some(project)) =
        (&view.awaiting, settings, untrack(folder::reference))
    else {
        return Ok(());
    };
    let examination = Examination {
        rehearsal: view.row.id.clone(),
        project,
        settings: settings.clone(),
        language: LANGUAGE.get_untracked(),
    };
    DEFENCE.examined.set(Some(view.row.id.clone()));
    let ended = pump::run(
        Assist::Rehearse(Box::new(examination)),
        &settings,
        Caller { foregone, ..Caller::PLAIN },
    )
    .await;
    DEFENCE.examined.set(None);
    ended?;
    show_rehearsal(view.row.id).await
}

fn present(view: RehearsalView) {
    if ROUTE.read_untracked().part == view.row.id.as_str() {
        DEFENCE.view.set(Some(Arc::new(view)));
    }
}
