//! The teacher's notes as the desk shows them. Each keystroke is stored, wherever the teacher allowed.

use std::collections::BTreeMap;

use learntrace_protocol::Seat;
use learntrace_workspace::{NOTES, Note};
use leptos::prelude::*;

use super::DESK;
use crate::{route::LECTURE, shell, state::State, storage};

/// By their keys in storage.
static KEPT: State<RwSignal<BTreeMap<String, Note>>> = State::new();

pub fn recall() {
    let stored = storage::read_now(NOTES).into_iter();
    KEPT.set(stored.map(|(key, text)| (key, Note::read(&text))).collect());
}

/// Without those on the demo's class.
pub fn count() -> usize {
    let demo = format!("{NOTES}{LECTURE}/");
    KEPT.read().keys().filter(|it| !it.starts_with(&demo)).count()
}

pub fn of(seat: &Seat) -> Note {
    KEPT.read().get(&key(seat)).cloned().unwrap_or_default()
}

/// What the teacher wrote on this student's other hand-ins.
pub fn earlier(seat: &Seat) -> Vec<String> {
    let (own, student) = (key(seat), seat.reference().student);
    let kept = KEPT.read();
    let others = kept
        .iter()
        .filter(|it| *it.0 != own && it.0.starts_with(&desk()) && it.1.student == student);
    others.map(|it| it.1.text.clone()).filter(|it| !it.trim().is_empty()).collect()
}

pub fn change(seat: &Seat, change: impl FnOnce(&mut Note)) {
    let (key, mut note) = untrack(|| (key(seat), of(seat)));
    change(&mut note);
    note.student = seat.reference().student;
    shell::warn(storage::write_now(&key, note.to_json()));
    KEPT.write().insert(key, note);
}

fn key(seat: &Seat) -> String {
    format!("{}{}", desk(), seat.id)
}

fn desk() -> String {
    format!("{NOTES}{}/", if DESK.is_demo.get_untracked() { LECTURE } else { "own" })
}
