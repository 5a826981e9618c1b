//! The conversation of the project on screen, and the tasks that add to it.

use learntrace_base::{CandidateId, ProjectId};
use learntrace_protocol::{
    Access, Assignment, Assist, Consultation, Focus, NoticeView, Request, RoundView, Study, Task,
    TurnView,
};
use learntrace_workspace::{Kind, Local};
use leptos::prelude::*;

use crate::{
    browser,
    current::{self, Turn},
    engine,
    folder::{self, OPENING},
    model::{
        MODEL,
        pump::{self, Caller},
    },
    record,
    route::{ROUTE, Route, Screen},
    shell,
    state::State,
    storage,
    study::{self, STUDY, scanning},
    words::{LANGUAGE, notice},
};

pub static ASSISTANT: State<Assistant> = State::new();

#[derive(Default)]
pub struct Assistant {
    pub is_open: RwSignal<bool>,
    /// Whether a task is under way.
    pub is_assigned: RwSignal<bool>,
    pub rounds: RwSignal<Vec<RoundView>>,
    /// The question on screen.
    pub candidate: RwSignal<Option<CandidateId>>,
    pub message: RwSignal<String>,
    /// Whether those are the rounds about the map, and not those about the record.
    pub is_on_map: StoredValue<bool>,
    /// The project that the message was typed for.
    typed_in: StoredValue<Option<ProjectId>>,
}

/// Only shows them: a task that a reload broke off is not started again.
pub async fn recall_rounds() -> Result<(), NoticeView> {
    if std::mem::replace(&mut *ASSISTANT.typed_in.write_value(), current::id()) != current::id() {
        ASSISTANT.message.set(String::new());
    }
    let (turn, stored) = (Turn::now(), stored_rounds().await?);
    if !stored.is_empty() {
        let rounds = engine::ask(Request::Rounds(stored)).await?;
        if !turn.is_over() && !ASSISTANT.is_on_map.get_value() {
            ASSISTANT.rounds.set(rounds);
        }
    }
    Ok(())
}

/// The map and the record each have their own. A model's work on the one that is left ends.
pub fn turn_conversation(to_map: bool) {
    if std::mem::replace(&mut *ASSISTANT.is_on_map.write_value(), to_map) != to_map {
        MODEL.stop();
        ASSISTANT.rounds.set(Vec::new());
        if !to_map {
            shell::spawn(recall_rounds());
        }
    }
}

pub async fn assign(task: Task) -> Result<(), NoticeView> {
    let Some(settings) = MODEL.settings.get_untracked() else { return Ok(()) };
    if let (Task::Chat(question), true) = (&task, ROUTE.read_untracked().screen.is_study()) {
        return consult(Some(question.clone())).await;
    }
    record::flush().await?;
    let Route { screen, event, .. } = ROUTE.get_untracked();
    let sessions = OPENING.sessions.get_untracked().into_iter();
    let sessions = sessions.filter(|it| it.access == Some(Access::FullRead)).map(|it| it.session);
    let is_typed = matches!(task, Task::Chat(_));
    let assignment = Assignment {
        task,
        focus: Focus {
            candidate: ASSISTANT.candidate.get_untracked(),
            event,
            is_on_record: screen != Screen::Questions,
        },
        settings: settings.clone(),
        language: LANGUAGE.get_untracked(),
        time: browser::now(),
        rounds: stored_rounds().await?,
        project: untrack(folder::reference),
        sessions: sessions.collect(),
    };
    carry_out(Assist::Begin(Box::new(assignment)), &settings, is_typed).await
}

async fn carry_out(
    task: Assist,
    settings: &learntrace_model::Settings,
    is_typed: bool,
) -> Result<(), NoticeView> {
    if std::mem::replace(&mut *ASSISTANT.is_assigned.write(), true) {
        return Ok(());
    }
    let ended = pump::run(task, settings, Caller { show, ..Caller::PLAIN }).await;
    ASSISTANT.is_assigned.set(false);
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
        && ASSISTANT.rounds.read_untracked().last().is_some_and(|it| it.turns.iter().any(is_answer))
    {
        ASSISTANT.message.set(String::new());
    }
    Ok(())
}

/// The texts of its requests go too. Their counts stay in the ledger.
pub async fn clear_conversation() -> Result<(), NoticeView> {
    let Some(project) = current::id() else { return Ok(()) };
    if ASSISTANT.is_on_map.get_value() {
        study::ask(Study::EndConversation()).await?;
        storage::remove(&[Local::Sent.key(&project)]).await?;
    } else {
        storage::remove(&[Kind::Round, Kind::Sent].map(|kind| kind.key(&project, ""))).await?;
    }
    ASSISTANT.rounds.set(Vec::new());
    Ok(())
}

async fn stored_rounds() -> Result<Vec<String>, NoticeView> {
    let Some(project) = current::id() else { return Ok(Vec::new()) };
    Ok(storage::read(&Kind::Round.key(&project, "")).await?.into_values().collect())
}

/// Without a `question`, for names and summaries.
pub async fn consult(question: Option<String>) -> Result<(), NoticeView> {
    let Some(settings) = MODEL.settings.get_untracked() else { return Ok(()) };
    let opened = untrack(folder::of_project).ok_or_else(|| notice("page-map-folder-needed"))?;
    let (is_typed, id) = (question.is_some(), study::mapped());
    let consultation = Consultation {
        question,
        spot: ROUTE.read_untracked().spot().0,
        project: opened.project.clone(),
        settings: settings.clone(),
        language: LANGUAGE.get_untracked(),
        time: browser::now(),
    };
    carry_out(Assist::Consult(Box::new(consultation)), &settings, is_typed).await?;
    if let Some(id) = id.filter(|id| !is_typed && study::mapped().as_ref() == Some(id)) {
        *STUDY.edition.write() += 1;
        scanning::store_map(&id).await?;
    }
    Ok(())
}

/// Shows the conversation, with its quotes checked against the folder as it is now.
pub async fn recheck_quotes() -> Result<(), NoticeView> {
    let project = untrack(folder::reference);
    let rounds = study::ask(Study::Conversation(project)).await?;
    if ROUTE.read_untracked().screen.is_study() && !ASSISTANT.is_assigned.get_untracked() {
        ASSISTANT.rounds.set(rounds);
    }
    Ok(())
}

fn show(round: RoundView, is_on_map: bool) {
    if ASSISTANT.is_on_map.get_value() == is_on_map {
        let mut rounds = ASSISTANT.rounds.write();
        rounds.retain(|known| known.id != round.id);
        rounds.push(round);
    }
}
