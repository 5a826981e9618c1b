//! The rehearsal on screen: the student's moves, and the model's turns between them.

use std::sync::Arc;

use learntrace_evidence::Id;
use learntrace_protocol::{
    Acted, Assist, Awaiting, Code, Defend, Deleted, Examination, Format, Move, NoticeView,
    ProjectRef, RehearsalView, Request, Verdict, Way,
};
use learntrace_workspace::Kind;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use crate::{
    browser, drafts, engine,
    route::{Route, Screen},
    state::App,
    storage,
    study::map_of,
};

#[derive(Clone, Copy, Default)]
pub struct Defence {
    pub view: RwSignal<Option<Arc<RehearsalView>>>,
    /// Held through a move and the model's turn after it.
    floor: StoredValue<Arc<Mutex<()>>>,
    /// The rehearsal that a model is at work on. It goes on while the student looks elsewhere.
    pub examined: RwSignal<Option<Id>>,
    /// The rehearsal whose previews the student has waived. A reload asks again.
    pub waived: RwSignal<Option<Id>>,
    /// The verdicts so far in the check of one exchange, so that a look at the source does not lose them.
    pub ticked: StoredValue<Option<(Id, Vec<Option<Verdict>>)>>,
    /// Whether the way in that was last chosen is a résumé claim.
    pub is_claim: RwSignal<bool>,
    /// Where in Defend the student last was.
    pub place: RwSignal<Option<Route>>,
    /// Whether the project that is being opened was picked for a rehearsal.
    pub is_wanted: RwSignal<bool>,
}

impl App {
    /// The answer to a rehearsal's preview where the student is not asked: they have waived it, or left.
    pub fn foregone(self) -> Option<bool> {
        let examined = self.defence.examined.get_untracked()?;
        match self.route.read_untracked().part == examined.as_str() {
            true => (self.defence.waived.get_untracked() == Some(examined)).then_some(true),
            false => Some(false),
        }
    }

    /// Before another rehearsal is taken up, or any is deleted.
    pub fn stop_examining(self, spared: Option<&Id>) {
        if self.defence.examined.read_untracked().as_ref().is_some_and(|it| Some(it) != spared) {
            self.model.stop();
        }
    }

    pub async fn defend<T: DeserializeOwned>(self, defend: Defend) -> Result<T, NoticeView> {
        engine::ask(Request::Defend { defend, language: self.language.get_untracked() }).await
    }

    /// The open folder, with any edit that Study holds of its ignore file.
    pub fn code(self) -> Option<Code> {
        let opened = self.project_folder()?;
        let map = map_of(&opened.offer.name, opened.is_demo);
        let kept = self.study.kept.get_untracked().into_iter().find(|(id, _)| *id == map);
        Some(Code { project: opened.project.clone(), ignore: kept.and_then(|(_, it)| it.ignore) })
    }

    pub fn begin_rehearsal(self, way: Way, with_model: bool) {
        let Some(code) = untrack(|| self.code()) else { return };
        let turn = self.turn.get_value();
        self.stop_examining(None);
        self.spawn_stoppable(async move {
            let acted: Acted =
                self.defend(Defend::Begin { code, way, with_model, time: browser::now() }).await?;
            if self.turn.get_value() == turn {
                self.record(acted.changes).await?;
                self.defence.is_claim.set(false);
                self.route.get_untracked().at(Screen::Defend, acted.view.row.id.as_str()).go();
                self.spawn(self.acting(self.examine(acted.view)));
            }
            Ok(())
        });
    }

    /// `made` runs once the journal has the move, unless its question turned out void. A model is asked only after something that the
    /// student did, never for a mere look.
    pub fn make(self, rehearsal: Id, act: Move, made: impl FnOnce() + 'static) {
        let (is_look, turn) = (act == Move::Look, self.turn.get_value());
        let steps = self.defence.view.read_untracked().as_ref().map_or(0, |it| it.steps);
        self.spawn(self.acting(async move {
            let Acted { changes, view } =
                self.defend(Defend::Move { rehearsal, project: self.folder(), steps, act }).await?;
            if self.turn.get_value() != turn {
                return Ok(());
            }
            let is_made = !changes.is_empty();
            if is_made {
                self.record(changes).await?;
                view.questions.last().is_some_and(|it| it.voided.is_none()).then(made);
            }
            self.present(view.clone());
            if is_look || !is_made {
                Ok(())
            } else {
                self.trouble.set(None);
                self.examine(view).await
            }
        }));
    }

    pub fn ask_model(self) {
        let is_free = self.defence.examined.read_untracked().is_none();
        if let Some(view) = self.defence.view.get_untracked().filter(|_| is_free) {
            self.spawn(self.acting(self.examine((*view).clone())));
        }
    }

    /// Takes no step, so it can follow a model's work as it goes.
    pub async fn show_rehearsal(self, rehearsal: Id) -> Result<(), NoticeView> {
        self.defend(Defend::Show { rehearsal, project: self.folder() })
            .await
            .map(|view| self.present(view))
    }

    /// Its drafts and the texts of its requests go too. An answer that was attached stays in the record.
    pub async fn delete_rehearsal(self, rehearsal: Id) -> Result<(), NoticeView> {
        let Some(project) = self.project_id() else { return Ok(()) };
        self.stop_examining(None);
        let deleted: Deleted = self.defend(Defend::Delete(rehearsal)).await?;
        deleted.drafts.iter().for_each(|it| drafts::discard(&project, it.as_str()));
        storage::remove(&Vec::from_iter(
            deleted.requests.iter().map(|it| Kind::Sent.key(&project, it.as_str())),
        ))
        .await?;
        self.record(deleted.changes).await
    }

    pub fn export_rehearsal(self, rehearsal: Id, format: Format) {
        self.spawn(async move {
            self.hand_over(self.defend(Defend::Export { rehearsal, format }).await?)
        });
    }

    /// One after another, so that each move is made on the journal as the last one left it. A click that
    /// comes while the quote is being rechecked is not lost.
    async fn acting(
        self,
        work: impl Future<Output = Result<(), NoticeView>>,
    ) -> Result<(), NoticeView> {
        let floor = self.defence.floor.get_value();
        let _held = floor.lock().await;
        work.await
    }

    async fn examine(self, view: RehearsalView) -> Result<(), NoticeView> {
        let settings =
            self.model.settings.get_untracked().filter(|_| !untrack(|| self.model.lacks_key()));
        let (Awaiting::Model(_), Some(settings), Some(project)) =
            (&view.awaiting, settings, self.folder())
        else {
            return Ok(());
        };
        let examination = Examination {
            rehearsal: view.row.id.clone(),
            project,
            settings: settings.clone(),
            language: self.language.get_untracked(),
        };
        self.defence.examined.set(Some(view.row.id.clone()));
        let ended = self.pump(Assist::Rehearse(Box::new(examination)), &settings).await;
        self.defence.examined.set(None);
        ended?;
        self.show_rehearsal(view.row.id).await
    }

    fn present(self, view: RehearsalView) {
        if self.route.read_untracked().part == view.row.id.as_str() {
            self.defence.view.set(Some(Arc::new(view)));
        }
    }

    fn folder(self) -> Option<ProjectRef> {
        untrack(|| self.project_folder()).map(|it| it.project.clone())
    }
}
