//! One section or course question, across the class.

use std::sync::Arc;

use learntrace_protocol::{Seat, Written};
use leptos::prelude::*;

use super::{
    asked_name,
    class_list::{finding, listed},
};
use crate::{
    route::{Route, Screen},
    state::State,
    teaching::{self, DESK},
    views::{
        parts::{count, own_words, select},
        windowed::{self, Shape},
    },
    words::t,
};

/// Its place among what is asked.
static CHOSEN: State<RwSignal<usize>> = State::new();

pub fn across() -> AnyView {
    let choice = move || {
        let options =
            teaching::asked().into_iter().enumerate().map(|(at, it)| (at, asked_name(&it)));
        select("page-desk-which", Vec::from_iter(options), || CHOSEN.get(), |it| CHOSEN.set(it))
    };
    let answers = move || {
        let all = teaching::asked();
        let asked = all.get(CHOSEN.get()).or(all.first())?.clone();
        let seats = Vec::from_iter(listed().into_iter().filter(|it| it.file.is_some()));
        Some(windowed::listed(Shape::List("answers"), seats, move |seat: &Arc<Seat>| {
            let (id, answers) = (seat.id.clone(), seat.answers(&asked));
            let is_question = matches!(asked, learntrace_protocol::Asked::Question(_));
            let words = |it: &&Written| {
                own_words(if is_question { String::new() } else { it.label.clone() }, &it.words)
            };
            let length = match answers.is_empty() {
                true => t("page-desk-nothing").into_any(),
                false => {
                    count("page-desk-length", Written::length(answers.iter().copied())).into_any()
                }
            };
            view! {
                <li>
                    <div><a href=Route::to(Screen::Check).href() on:click=move |_| DESK.selected.set(Some(id.clone()))>{seat.label().to_owned()}</a><p class="note">{length}</p></div>
                    <div class="document">{answers.iter().map(words).collect_view()}</div>
                </li>
            }
            .into_any()
        }))
    };
    view! { <div class="across"><div class="fields">{choice}{finding()}</div>{answers}</div> }
        .into_any()
}
