//! What the parts of one question share.

use learntrace_base::{Phrase, file_name};
use learntrace_protocol::{PointView, QuestionView};
use leptos::prelude::*;

use crate::{defend, views::parts::go_to, words::say};

/// One question of the rehearsal on screen, and the line of its code that was last pointed at.
#[derive(Clone, Copy)]
pub struct Shown {
    pub at: usize,
    /// With its file, which is empty for the first exhibit.
    pub line: RwSignal<Option<(String, u32)>>,
}

impl Shown {
    pub fn part<T>(self, pick: impl Fn(&QuestionView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        let picked = defend::part(move |it| it.questions.get(self.at).map(&pick));
        Memo::new(move |_| picked.get().flatten().unwrap_or_default())
    }

    pub fn line_link(self, line: Option<u32>) -> Option<AnyView> {
        let label = say(Phrase::new("page-defend-line").with("line", line?));
        Some(self.link((String::new(), line?), label.into_any()))
    }

    pub fn links(self, point: &PointView) -> AnyView {
        let link = |place: &(String, u32)| {
            self.link(place.clone(), format!("{}:{}", file_name(&place.0), place.1).into_any())
        };
        Vec::from_iter(self.line_link(point.line).into_iter().chain(point.links.iter().map(link)))
            .into_any()
    }

    fn link(self, place: (String, u32), label: AnyView) -> AnyView {
        let show = move |_| {
            self.line.set(Some(place.clone()));
            go_to(format!("#code-{} .anchored", self.at));
        };
        view! { <button type="button" class="quiet link" on:click=show>{label}</button>" " }
            .into_any()
    }
}
