//! Working through a pool of exercises: which one is in hand, and the student's moves on it.

use learntrace_base::ExerciseId;
use learntrace_protocol::{
    ExerciseAct, ExerciseMove, ExerciseView, Learn, NoticeView, Pointer, Pool, Wants,
};
use leptos::{prelude::*, task::spawn_local};

use super::{
    STUDY,
    learning::{self, PRACTICE},
};
use crate::{
    current, drafts,
    shell::{self, SHELL},
    words::LANGUAGE,
};

const GONE: &str = "tutor-exercise-gone";

#[derive(Clone, Copy)]
pub struct Drill {
    pool: StoredValue<Pool>,
    skipped: StoredValue<Vec<ExerciseId>>,
    /// `Some(None)` is that there is no other.
    pub view: RwSignal<Option<Option<ExerciseView>>>,
    pub pointed: RwSignal<Option<Pointer>>,
    pub refused: RwSignal<Option<NoticeView>>,
}

impl Drill {
    /// It keeps up with the map and the language.
    pub fn on(pool: Pool) -> Self {
        let drill = Self {
            pool: StoredValue::new(pool),
            skipped: StoredValue::default(),
            view: RwSignal::new(None),
            pointed: RwSignal::new(None),
            refused: RwSignal::new(None),
        };
        Effect::new(move || {
            _ = (STUDY.edition.track(), LANGUAGE.track());
            drill.act(ExerciseAct::Look);
        });
        drill
    }

    pub fn has_skipped(self) -> bool {
        !self.skipped.read_value().is_empty()
    }

    pub fn return_to_skipped(self) {
        self.skipped.set_value(Vec::new());
        self.next();
    }

    /// Has the model put the question in other words.
    pub fn reword(self) {
        shell::spawn(async move {
            learning::tutor(None)
                .await
                .map(|()| _ = self.held().map(|_| self.act(ExerciseAct::Look)))
        })
    }

    fn held(self) -> Option<ExerciseId> {
        let (pool, id) = PRACTICE.hand.get_value()?;
        (Some(pool) == self.pool.try_get_value()).then_some(id)
    }

    /// With nothing in hand, it takes the next.
    pub fn act(self, act: ExerciseAct) {
        if !matches!(act, ExerciseAct::Look) {
            SHELL.trouble.set(None);
        }
        match self.held() {
            Some(id) => self.send(ExerciseMove::On(id, act)),
            None => self.next(),
        }
    }

    fn next(self) {
        if let Some((among, skipped)) = self.pool.try_get_value().zip(self.skipped.try_get_value())
        {
            self.view.set(None);
            PRACTICE.chosen.set(Vec::new());
            self.send(ExerciseMove::Next { among, skipped });
        }
    }

    pub fn skip(self) {
        self.skipped.write_value().extend(self.held());
        self.next();
    }

    fn send(self, act: ExerciseMove) {
        let is_answer = matches!(&act, ExerciseMove::On(_, it) if !matches!(it, ExerciseAct::Look));
        let project = current::id();
        spawn_local(async move {
            let reply = learning::learn(Learn::Exercise(act)).await;
            // Even if the student has left, or the answer would stand there at the next review.
            if let (Some(project), Ok(Some(ExerciseView { id, wants: Wants::Nothing(_), .. }))) =
                (&project, &reply)
            {
                drafts::discard(project, id.as_str());
            }
            let Some(pool) = self.pool.try_get_value() else { return };
            match reply {
                Err(cause) if cause.code == GONE => {
                    if is_answer {
                        shell::warn(Err(cause));
                    }
                    self.next();
                }
                Err(cause) => self.refused.set(Some(cause)),
                Ok(view) => {
                    PRACTICE.hand.set_value(view.as_ref().map(|it| (pool, it.id.clone())));
                    self.refused.set(None);
                    self.view.set(Some(view));
                }
            }
        });
    }

    /// One that came to nothing was not tried, and would be offered again.
    pub fn skip_if_void(self) {
        let is_void = self
            .view
            .read_untracked()
            .iter()
            .flatten()
            .any(|it| matches!(&it.wants, Wants::Nothing(it) if it.is_passed.is_none()));
        if is_void { self.skip() } else { self.next() }
    }
}
