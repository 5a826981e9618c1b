//! One rehearsal: the question in hand, or the report once it is over.

use learntrace_evidence::{Id, Phrase};
use learntrace_protocol::{Awaiting, Move, RehearsalView};
use leptos::{ev, prelude::*};

use super::{controls::controls, question::question, report::report};
use crate::{
    route::Screen,
    state::{App, app},
    views::parts::{count, destroying, notice, notices},
    words::{say, t},
};

/// One part of the rehearsal on screen, which changes only when that part does.
pub fn part<T>(
    app: App,
    pick: impl Fn(&RehearsalView) -> T + Send + Sync + 'static,
) -> Memo<Option<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| app.defence.view.read().as_deref().map(&pick))
}

pub fn rehearsal(id: Id) -> AnyView {
    let (app, id) = (app(), StoredValue::new(id));
    app.defence.view.set(None);
    app.stop_examining(Some(&id.get_value()));
    let look = move || app.make(id.get_value(), Move::Look, || ());
    let failure = RwSignal::new(None);
    // The workbook is made anew after each change to the journal, and in each language.
    Effect::new(move || {
        app.workbook.track();
        let id = id.get_value();
        leptos::task::spawn_local(async move {
            _ = failure.try_set(app.show_rehearsal(id).await.err())
        });
    });
    let is_shown = Memo::new(move |_| app.defence.view.read().is_some());
    let folder = Memo::new(move |_| app.project_folder().map(|it| it.project.clone()));
    Effect::new(move || _ = (folder.track(), is_shown.get().then(look)));
    // A student who comes back from their editor may have changed the code.
    let listener =
        window_event_listener(ev::focus, move |_| _ = is_shown.get_untracked().then(look));
    on_cleanup(move || {
        listener.remove();
        if app.foregone() == Some(false) {
            app.model.decide(false);
        }
    });

    let place = part(app, |it| (!it.row.is_finished).then(|| it.questions.len() - 1));
    let content = move || {
        let place = place.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        crate::browser::focus_heading();
        untrack(|| {
            match place {
            Some(Some(at)) => in_hand(app, id, at),
            Some(None) => report(app, id),
            None => (move || match failure.get() {
                Some(cause) => view! { <div class="column"><h1>{t("page-defend")}</h1>{notice(cause)}{way_back(app)}</div> }.into_any(),
                None => view! { <p class="note" role="status">{t("page-loading")}</p> }.into_any(),
            }).into_any(),
        }
        })
    };
    content.into_any()
}

pub fn way_back(app: App) -> impl IntoView {
    view! { <a href=app.route.read_untracked().at(Screen::Defend, "").href()>{t("page-defend-all")}</a> }
}

fn in_hand(app: App, id: StoredValue<Id>, at: usize) -> AnyView {
    let heading = part(app, move |it| {
        let question = it.questions.get(at)?;
        let number = Phrase::new("page-question-number")
            .with("number", at + 1)
            .with("count", it.row.planned);
        // A claim's title says already that it is about one.
        let topic = (!question.is_claim).then(|| format!(" · {}", question.topic));
        Some((it.row.title.clone(), number, topic, question.about.clone()))
    });
    let heading = move || {
        heading.get().flatten().map(|(title, number, topic, about)| {
            view! {
                <p class="note">{title}" · "{say(number)}{topic}</p>
                <h1>{about}</h1>
            }
        })
    };
    let (meters, found) = (part(app, |it| it.meters.clone()), part(app, |it| it.notices.clone()));
    let has_limits = part(app, |it| it.has_limits);
    let is_choosing = part(app, |it| matches!(it.awaiting, Awaiting::Choice { .. }));
    let unread = move || found.read().as_ref().map_or(0, Vec::len);
    view! {
        <article class="viva">
            <header>{heading}</header>
            {question(app, at, Signal::derive(move || is_choosing.get() == Some(true)), controls(app, id, at))}
            <footer>
                <div>{move || meters.get().filter(|_| has_limits.get() == Some(true)).map(|it| super::meters(&it, true))}</div>
                <div class="actions">
                    <span hidden=move || app.defence.examined.read().is_some()>{destroying("page-defend-finish", "page-defend-finish-sure", move || app.make(id.get_value(), Move::Finish, || ()))}</span>
                    {way_back(app)}
                </div>
                <details hidden=move || unread() == 0>
                    <summary>{move || count("page-defend-notes", unread())}</summary>
                    {move || found.get().map(|it| notices(&it))}
                </details>
            </footer>
        </article>
    }
    .into_any()
}
