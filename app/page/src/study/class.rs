//! The lesson on one spot, and the student's moves in it.

use learntrace_evidence::Id;
use learntrace_protocol::{Learn, LessonMove, LessonView, NoticeView, Pointer, Saying, Whose};
use leptos::prelude::*;

use crate::state::App;

#[derive(Clone, Copy)]
pub struct Class {
    pub app: App,
    pub spot: StoredValue<Id>,
    pub view: Memo<Option<LessonView>>,
    pub pointed: RwSignal<Option<Pointer>>,
    pub refused: RwSignal<Option<NoticeView>>,
    /// Whether the student is on the way to another lesson on the same spot.
    pub is_choosing: RwSignal<bool>,
}

impl Class {
    pub fn on(app: App, spot: StoredValue<Id>, view: Memo<Option<LessonView>>) -> Self {
        let (pointed, refused, is_choosing) = Default::default();
        Self { app, spot, view, pointed, refused, is_choosing }
    }

    pub fn begin(self) {
        let has_model = untrack(|| self.app.has_model());
        self.make(LessonMove::Begin { has_model }, move || _ = self.is_choosing.try_set(false));
    }

    /// A model is asked only after something that the student did. `made` runs once the journal has the move.
    pub fn make(self, act: LessonMove, made: impl FnOnce() + 'static) {
        let (app, spot) = (self.app, self.spot.get_value());
        app.spawn(async move {
            let reply =
                app.learn::<Option<LessonView>>(Learn::Lesson { spot: spot.clone(), act }).await;
            self.refused.try_set(reply.clone().err());
            let Ok(view) = reply else { return Ok(()) };
            made();
            if view.is_some_and(|it| it.turn == Whose::Model) && self.spot.try_get_value().is_some()
            {
                app.tutor(Some(spot)).await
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
