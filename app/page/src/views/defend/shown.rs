//! What the parts of one question share.

use learntrace_base::Phrase;
use learntrace_protocol::QuestionView;
use leptos::prelude::*;

use crate::{defend, views::parts::go_to, words::say};

/// One question of the rehearsal on screen, and the line of its code that was last pointed at.
#[derive(Clone, Copy)]
pub struct Shown {
    pub at: usize,
    pub line: RwSignal<Option<u32>>,
}

impl Shown {
    pub fn part<T>(self, pick: impl Fn(&QuestionView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        let picked = defend::part(move |it| it.questions.get(self.at).map(&pick));
        Memo::new(move |_| picked.get().flatten().unwrap_or_default())
    }

    pub fn line_link(self, line: Option<u32>) -> impl IntoView {
        let show = move |_| {
            self.line.set(line);
            go_to(format!("#code-{} .anchored", self.at));
        };
        line.map(|line| view! { <button type="button" class="quiet link" on:click=show>{say(Phrase::new("page-defend-line").with("line", line))}</button> })
    }
}
