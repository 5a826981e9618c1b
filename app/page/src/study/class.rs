//! The lesson on one spot, and the student's moves in it.

use learntrace_base::SpotId;
use learntrace_protocol::{Learn, LessonMove, LessonView, NoticeView, Pointer, Saying, Whose};
use leptos::prelude::*;

use super::learning;
use crate::{model::MODEL, shell};

#[derive(Clone, Copy)]
pub struct Class {
    pub spot: StoredValue<SpotId>,
    pub view: Memo<Option<LessonView>>,
    pub pointed: RwSignal<Option<Pointer>>,
    pub refused: RwSignal<Option<NoticeView>>,
    /// Whether the student is on the way to another lesson on the same spot.
    pub is_choosing: RwSignal<bool>,
}

impl Class {
    pub fn on(spot: StoredValue<SpotId>, view: Memo<Option<LessonView>>) -> Self {
        let (pointed, refused, is_choosing) = Default::default();
        Self { spot, view, pointed, refused, is_choosing }
    }

    pub fn begin(self) {
        let has_model = untrack(|| MODEL.can_tutor());
        self.make(LessonMove::Begin { has_model }, move || _ = self.is_choosing.try_set(false));
    }

    /// A model is asked only after something that the student did. `made` runs once the journal has the move.
    pub fn make(self, act: LessonMove, made: impl FnOnce() + 'static) {
        let spot = self.spot.get_value();
        shell::spawn(async move {
            let reply = learning::learn(Learn::Lesson(spot.clone(), act)).await;
            self.refused.try_set(reply.clone().err());
            let Ok(view) = reply else { return Ok(()) };
            made();
            if view.is_some_and(|it| it.turn == Whose::Model) && self.spot.try_get_value().is_some()
            {
                learning::tutor(Some(spot)).await
            } else {
                Ok(())
            }
        });
    }

    pub fn say(self, saying: Saying, made: impl FnOnce() + 'static) {
        let steps = self.view.read_untracked().as_ref().map_or(0, |it| it.steps);
        self.make(LessonMove::Say { steps, saying }, made);
    }
}
