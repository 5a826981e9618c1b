//! Ticking a student's identities among a project's authors.

use std::collections::BTreeSet;

use learntrace_protocol::AuthorOffer;
use leptos::prelude::*;

use super::{
    parts::{line, new_tag, tick},
    windowed::{Shape, keyed},
};
use crate::words::t;

/// More authors than this get a search, and scroll on their own.
const SHORT: usize = 15;

/// Those who are not `known` from last time are marked, unless nobody is.
pub fn authors(
    people: Vec<AuthorOffer>,
    known: BTreeSet<String>,
    chosen: Signal<Vec<String>>,
    choose: impl Fn(&str, bool) + Copy + Send + Sync + 'static,
) -> AnyView {
    let (is_long, query) = (people.len() > SHORT, RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let query = query.get().trim().to_lowercase();
        let fits = |it: &&AuthorOffer| {
            [&it.name, &it.email].iter().any(|it| it.to_lowercase().contains(&query))
        };
        Vec::from_iter(people.iter().filter(fits).cloned())
    });
    let known = StoredValue::new(known);
    let row = move |author: AuthorOffer| {
        let is_new = known.with_value(|it| !it.is_empty() && !it.contains(author.key.as_str()));
        let (key, known) = (author.key.to_string(), author.key.to_string());
        let label = view! { {author.name}" "<span class="note">{author.email}</span> };
        view! {
            <li>
                {tick(label, move || chosen.read().contains(&known), move |is_on| choose(&key, is_on))}{new_tag(is_new)}
                <span class="note grow clipped">{format!("{} {}", author.latest.day, author.latest.subject)}</span>
            </li>
        }
        .into_any()
    };
    view! {
        {is_long.then(|| line("page-find-author", "search", query))}
        <div class:files=is_long>{keyed(Shape::List("rows"), found.into(), |it| it.key.clone(), row)}</div>
        <p class="note" role="status">{move || (is_long && found.read().is_empty()).then(|| t("page-find-author-none"))}</p>
    }
    .into_any()
}
