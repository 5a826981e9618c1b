//! Asking whose a map is: one that an earlier version stored by its folder's name, or one that a
//! link names and this browser does not have.

use learntrace_base::Phrase;
use learntrace_workspace::{Project, claimants, is_map};
use leptos::prelude::*;

use super::{
    keeping,
    pickers::{Wanted, picker},
    projects::dated,
};
use crate::{
    current::CURRENT,
    folder::{Search, finding, opening},
    library::LIBRARY,
    projects::{links, workspace},
    route::{ROUTE, Route, Screen},
    shell,
    words::{say, t},
};

pub fn unplaced() -> AnyView {
    let open =
        move |picked| shell::spawn_stoppable(opening::offer(picked, false, ROUTE.get_untracked()));
    let is_remembered = RwSignal::new(false);
    Effect::new(move || {
        let Some(id) = CURRENT.unplaced.get() else { return };
        leptos::task::spawn_local(async move {
            let found = finding::handle(&id, "queryPermission").await;
            is_remembered.try_set(!matches!(found, Err(Search::Over)));
        });
    });
    let allow = move |_| {
        let Some(id) = CURRENT.unplaced.get_untracked() else { return };
        leptos::task::spawn_local(async move {
            _ = finding::handle(&id, "requestPermission").await.map(open);
        });
    };
    let choice = move |project: Project| {
        let label = dated("page-stray-choice", &project);
        view! { <button type="button" class="choice" on:click=move |_| shell::spawn(links::place(project.clone()))>{label}</button> }
    };
    let question = move || {
        let (id, library) = (CURRENT.unplaced.get()?, LIBRARY.get());
        let stray = library.strays.iter().find(|it| it.id == id);
        let mut likely = claimants(&id, &library.projects);
        // Its folder may have been renamed, so work can be given to any project.
        if likely.is_empty() && stray.is_some() {
            likely.extend(library.projects.iter().filter(|it| !it.is_demo));
        }
        let lead = match stray.map(|it| it.name.clone()) {
            Some(Some(name)) => Phrase::new("page-stray-named").with("project", name),
            Some(None) => Phrase::new("page-stray-unnamed"),
            None if is_map(&id) && !likely.is_empty() => Phrase::new("page-stray-link"),
            None => Phrase::new("page-map-elsewhere"),
        };
        Some(view! {
            <p class="lead">{say(lead)}</p>
            <div>{likely.into_iter().cloned().map(choice).collect_view()}</div>
        })
    };
    view! {
        <div class="column">
            <h1>{t("page-stray")}</h1>
            {question}
            <div class="actions closing">
                <button type="button" class="primary" hidden=move || !is_remembered.get() on:click=allow>{t("page-folder-allow")}</button>
                {picker("page-open-folder", "", Wanted::Project, open)}{picker("page-open-zip", "quiet", Wanted::Zip, open)}
                <span class="grow"></span>{keeping::saving()}
            </div>
        </div>
    }
    .into_any()
}

/// Above Study, while lessons that may be this project's wait for the student's word.
pub fn reminder() -> impl IntoView {
    let waiting = Memo::new(move |_| {
        let is_shown = ROUTE.read().screen.is_study() && CURRENT.unplaced.read().is_none();
        workspace::at_hand().into_iter().find(|id| is_shown && is_map(id))
    });
    move || {
        waiting.get().map(|id| view! {
            <div class="trouble">
                <p>{t("page-stray-waiting")}</p>
                <a class="button" href=Route::of(id).at(Screen::Overview, "").href()>{t("page-stray-decide")}</a>
            </div>
        })
    }
}
