//! The teacher's desk: the class that is open, and its checks as they come. No file of it is stored.

pub mod notes;

use std::{collections::HashMap, sync::Arc};

use learntrace_base::ContentHash;
use learntrace_journal::Brief;
use learntrace_protocol::{
    Asked, Class, ClassList, ClassRow, Enrolled, Handout, NoticeView, Reason, RecordCheck, Request,
    Seat, Table, Teach,
};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use crate::{engine, shell, state::State, storage, words::LANGUAGE};

const PAPERS: &str = "papers";

pub static DESK: State<Desk> = State::new();

#[derive(Default)]
pub struct Desk {
    pub class: RwSignal<Class>,
    pub is_demo: RwSignal<bool>,
    pub brief: RwSignal<Option<Brief>>,
    pub roster: RwSignal<Vec<Enrolled>>,
    /// As the engine paired it.
    pub list: RwSignal<Option<Arc<ClassList>>>,
    /// The same seats, with the teacher's own pairings.
    pub seats: RwSignal<Vec<Arc<Seat>>>,
    pub checks: RwSignal<HashMap<ContentHash, Arc<RecordCheck>>>,
    pub selected: RwSignal<Option<ContentHash>>,
    pub orals: RwSignal<Vec<Handout>>,
    /// While orals are being made, how many there will be.
    pub orals_wanted: RwSignal<Option<usize>>,
    /// Each rises to end the work of its kind that is under way.
    checking: StoredValue<u32>,
    examining: StoredValue<u32>,
}

pub async fn ask<T: DeserializeOwned>(request: Teach<T>) -> Result<T, NoticeView> {
    engine::ask(Request::Teach(request)).await
}

/// Lists `class`, and then checks it in the background. If that fails, the class that was open stays.
pub async fn open(class: Class) -> Result<(), NoticeView> {
    let list = ask(Teach::List(class.clone(), DESK.roster.get_untracked())).await?;
    if class != DESK.class.get_untracked() {
        close();
        DESK.class.set(class);
    }
    notes::recall();
    DESK.list.set(Some(Arc::new(list)));
    pair();
    Ok(())
}

pub fn close() {
    *DESK.checking.write_value() += 1;
    drop_orals();
    DESK.list.set(None);
    DESK.seats.set(Vec::new());
    DESK.checks.set(HashMap::new());
    DESK.selected.set(None);
    DESK.class.set(Class::default());
}

pub fn forget() {
    close();
    DESK.brief.set(None);
    DESK.roster.set(Vec::new());
    if storage::form(PAPERS).is_some() {
        storage::keep_form(PAPERS, "");
    }
    DESK.is_demo.set(false);
    notes::recall();
}

/// The brief and the roster outlast a reload of this tab.
pub fn keep_papers() {
    if !DESK.is_demo.get_untracked() {
        let papers = serde_json::json!((DESK.brief.get_untracked(), DESK.roster.get_untracked()));
        storage::keep_form(PAPERS, &papers.to_string());
    }
}

pub fn recall_papers() {
    let kept = storage::form(PAPERS).and_then(|it| serde_json::from_str(&it).ok());
    if let Some((brief, roster)) = kept.filter(|_| !DESK.is_demo.get_untracked()) {
        DESK.brief.set(brief);
        DESK.roster.set(roster);
    }
}

/// Applies the teacher's pairings, and checks whatever has not been checked against its project.
pub fn pair() {
    let paired = |seat: &Seat| match untrack(|| notes::of(seat)).project {
        Some(chosen)
            if DESK
                .list
                .read_untracked()
                .iter()
                .any(|it| chosen.is_empty() || it.projects.contains(&chosen)) =>
        {
            let project = Some(chosen).filter(|it| !it.is_empty());
            Seat { project, pairing: Some(Reason::TeachersChoice), ..seat.clone() }
        }
        _ => seat.clone(),
    };
    let list = DESK.list.get_untracked();
    let seats = Vec::from_iter(list.iter().flat_map(|it| &it.seats).map(|it| Arc::new(paired(it))));
    DESK.seats.set(seats.clone());
    let projects = HashMap::<_, _>::from_iter(seats.iter().map(|it| (&it.id, &it.project)));
    DESK.checks.write().retain(|id, check| projects.get(id) == Some(&&check.project));
    *DESK.checking.write_value() += 1;
    shell::spawn(check(seats, DESK.checking.get_value()));
}

/// One at a time, so that the teacher's own requests come between. The seat on screen goes first.
async fn check(mut waiting: Vec<Arc<Seat>>, turn: u32) -> Result<(), NoticeView> {
    waiting.retain(|it| it.file.is_some() && !DESK.checks.read_untracked().contains_key(&it.id));
    while !waiting.is_empty() && DESK.checking.get_value() == turn {
        let selected = DESK.selected.get_untracked();
        let seat = waiting
            .remove(waiting.iter().position(|it| Some(&it.id) == selected.as_ref()).unwrap_or(0));
        let check = ask(Teach::Check(DESK.class.get_untracked(), seat.reference())).await?;
        if DESK.checking.get_value() == turn {
            DESK.checks.write().insert(seat.id.clone(), Arc::new(check));
        }
    }
    Ok(())
}

/// How many hand-ins still wait for their check.
pub fn unchecked() -> usize {
    let handed_in = DESK.seats.read().iter().filter(|it| it.file.is_some()).count();
    handed_in.saturating_sub(DESK.checks.read().len())
}

pub fn asked() -> Vec<Asked> {
    Asked::all(DESK.brief.read().as_ref())
}

pub fn teams() -> std::collections::BTreeMap<String, Vec<String>> {
    Seat::teams(DESK.seats.read().iter().map(|it| &**it))
}

pub async fn export(is_excel: bool) -> Result<(), NoticeView> {
    let (teams, asked) = untrack(|| (teams(), asked()));
    let row = |seat: Arc<Seat>| {
        let note = untrack(|| notes::of(&seat));
        ClassRow {
            check: DESK.checks.read_untracked().get(&seat.id).map(|it| (**it).clone()),
            teammates: seat.teammates(&teams),
            is_read: note.is_read,
            note: note.text,
            seat: (*seat).clone(),
        }
    };
    let table = Table {
        rows: DESK.seats.get_untracked().into_iter().map(row).collect(),
        asked,
        has_notes: true,
    };
    shell::hand_over(ask(Teach::Tabulate(table, is_excel, LANGUAGE.get_untracked())).await?)
}

pub async fn make_orals(seats: Vec<Arc<Seat>>, minutes: u32) -> Result<(), NoticeView> {
    drop_orals();
    let (turn, class) = (DESK.examining.get_value(), DESK.class.get_untracked());
    DESK.orals_wanted.set(Some(seats.len()));
    for seat in seats {
        let oral =
            ask(Teach::Oral(class.clone(), seat.reference(), minutes, LANGUAGE.get_untracked()))
                .await;
        if DESK.examining.get_value() != turn {
            return Ok(());
        }
        let oral = oral.inspect_err(|_| stop_orals())?;
        DESK.orals.write().push(oral);
    }
    stop_orals();
    Ok(())
}

/// Those that are ready stay.
pub fn stop_orals() {
    *DESK.examining.write_value() += 1;
    DESK.orals_wanted.set(None);
}

fn drop_orals() {
    stop_orals();
    DESK.orals.set(Vec::new());
}
