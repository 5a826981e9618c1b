//! The conversation of the project on screen, and the tasks that add to it.

use learntrace_evidence::Id;
use learntrace_protocol::{
    Access, Assignment, Assist, Focus, NoticeView, Proposal, Request, RoundView, Task, TurnView,
};
use learntrace_workspace::Kind;
use leptos::prelude::*;

use crate::{
    browser, engine, library,
    route::{Route, Screen},
    state::App,
    storage,
};

#[derive(Clone, Copy, Default)]
pub struct Assistant {
    pub is_open: RwSignal<bool>,
    /// Whether a task is under way.
    pub is_assigned: RwSignal<bool>,
    pub rounds: RwSignal<Vec<RoundView>>,
    /// The question on screen.
    pub candidate: RwSignal<Option<Id>>,
    pub message: RwSignal<String>,
    /// The project that the message was typed for.
    typed_in: StoredValue<Option<Id>>,
}

impl Assistant {
    pub fn show(self, round: RoundView) {
        let mut rounds = self.rounds.write();
        rounds.retain(|known| known.id != round.id);
        rounds.push(round);
    }
}

impl App {
    /// Only shows them: a task that a reload broke off is not started again.
    pub async fn recall_rounds(self) -> Result<(), NoticeView> {
        if std::mem::replace(&mut *self.assistant.typed_in.write_value(), self.project_id())
            != self.project_id()
        {
            self.assistant.message.set(String::new());
        }
        let (turn, stored) = (self.turn.get_value(), self.stored_rounds().await?);
        if !stored.is_empty() {
            let rounds = engine::ask(Request::Rounds(stored)).await?;
            if self.turn.get_value() == turn {
                self.assistant.rounds.set(rounds);
            }
        }
        Ok(())
    }

    pub async fn assign(self, task: Task) -> Result<(), NoticeView> {
        let Some(settings) = self.model.settings.get_untracked() else { return Ok(()) };
        if let (Task::Chat(question), true) = (&task, self.route.read_untracked().screen.is_study())
        {
            return self.consult(Some(question.clone())).await;
        }
        self.record(Vec::new()).await?;
        let Route { screen, event, .. } = self.route.get_untracked();
        let sessions = self.sessions.get_untracked().into_iter();
        let sessions =
            sessions.filter(|it| it.access == Some(Access::FullRead)).map(|it| it.session);
        let is_typed = matches!(task, Task::Chat(_));
        let assignment = Assignment {
            task,
            focus: Focus {
                candidate: self.assistant.candidate.get_untracked(),
                event,
                is_on_record: screen != Screen::Questions,
            },
            settings: settings.clone(),
            language: self.language.get_untracked(),
            time: browser::now(),
            rounds: self.stored_rounds().await?,
            project: untrack(|| self.project_folder()).map(|opened| opened.project.clone()),
            sessions: sessions.collect(),
        };
        self.carry_out(Assist::Begin(Box::new(assignment)), &settings, is_typed).await
    }

    pub async fn carry_out(
        self,
        task: Assist,
        settings: &learntrace_model::Settings,
        is_typed: bool,
    ) -> Result<(), NoticeView> {
        if std::mem::replace(&mut *self.assistant.is_assigned.write(), true) {
            return Ok(());
        }
        let ended = self.pump(task, settings).await;
        self.assistant.is_assigned.set(false);
        ended?;
        // A message that got no answer stays in the box, to be edited or sent again.
        let is_answer = |turn: &_| {
            matches!(
                turn,
                TurnView::Said { .. }
                    | TurnView::Question { .. }
                    | TurnView::Candidate { .. }
                    | TurnView::Drafted(_)
            )
        };
        if is_typed
            && self
                .assistant
                .rounds
                .read_untracked()
                .last()
                .is_some_and(|it| it.turns.iter().any(is_answer))
        {
            self.assistant.message.set(String::new());
        }
        Ok(())
    }

    /// Puts a proposed candidate into a new snapshot, and opens its question.
    pub async fn adopt(self, proposal: Proposal) -> Result<(), NoticeView> {
        let Some(project) = self.project.get_untracked() else { return Ok(()) };
        self.record(Vec::new()).await?;
        let (id, snapshot) = engine::ask(Request::Adopt(proposal)).await?;
        let (route, rounds) =
            (Route::of(project.id.clone()), self.assistant.rounds.get_untracked());
        let texts = library::superseding(project.clone(), id, snapshot).await?;
        self.enter(&project.id, texts).await?;
        self.assistant.rounds.set(rounds);
        let count = self
            .workbook
            .read_untracked()
            .as_ref()
            .map_or(0, |it| it.questionnaire.questions.len());
        route.at(Screen::Questions, &count.to_string()).go();
        Ok(())
    }

    /// The texts of its requests go too. Their counts stay in the ledger.
    pub async fn clear_conversation(self) -> Result<(), NoticeView> {
        let Some(project) = self.project_id() else { return self.end_map_conversation().await };
        storage::remove(&[Kind::Round, Kind::Sent].map(|kind| kind.key(&project, ""))).await?;
        self.assistant.rounds.set(Vec::new());
        Ok(())
    }

    async fn stored_rounds(self) -> Result<Vec<String>, NoticeView> {
        let Some(project) = self.project_id() else { return Ok(Vec::new()) };
        Ok(storage::read(&Kind::Round.key(&project, "")).await?.into_values().collect())
    }
}
