//! One rehearsal: the question in hand, or the report once it is over.

use learntrace_base::{Phrase, StepId};
use learntrace_protocol::{Awaiting, Move};
use leptos::{ev, prelude::*};

use super::{controls::controls, question::question, report::report, way_back};
use crate::{
    browser,
    defend::{self, DEFENCE},
    folder,
    model::MODEL,
    record::RECORD,
    views::parts::{count, destroying, loading, notice, notices, redrawn},
    words::{say, t},
};

pub fn rehearsal(id: StepId) -> AnyView {
    let id = StoredValue::new(id);
    DEFENCE.view.set(None);
    defend::stop_examining(Some(&id.get_value()));
    let look = move || defend::make(id.get_value(), Move::Look, || ());
    let failure = RwSignal::new(None);
    // The workbook is made anew after each change to the journal, and in each language.
    Effect::new(move || {
        RECORD.workbook.track();
        let id = id.get_value();
        leptos::task::spawn_local(async move {
            _ = failure.try_set(defend::show_rehearsal(id).await.err())
        });
    });
    let is_shown = Memo::new(move |_| DEFENCE.view.read().is_some());
    let folder = Memo::new(move |_| folder::reference());
    Effect::new(move || _ = (folder.track(), is_shown.get().then(look)));
    // A student who comes back from their editor may have changed the code.
    let listener =
        window_event_listener(ev::focus, move |_| _ = is_shown.get_untracked().then(look));
    on_cleanup(move || {
        listener.remove();
        if defend::foregone() == Some(false) {
            MODEL.decide(false);
        }
    });

    let place = defend::part(|it| (!it.row.is_finished).then(|| it.questions.len() - 1));
    let waiting = move || {
        match failure.get() {
        Some(cause) => view! { <div class="column"><h1>{t("page-defend")}</h1>{notice(cause)}{way_back()}</div> }.into_any(),
        None => loading(),
    }
    };
    redrawn(place, move |place| {
        browser::begin_screen();
        match place {
            Some(Some(at)) => in_hand(id, at),
            Some(None) => report(id),
            None => waiting.into_any(),
        }
    })
}

fn in_hand(id: StoredValue<StepId>, at: usize) -> AnyView {
    let heading = defend::part(move |it| {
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
    let (meters, found) =
        (defend::part(|it| it.meters.clone()), defend::part(|it| it.notices.clone()));
    let has_limits = defend::part(|it| it.has_limits);
    let is_choosing = defend::part(|it| matches!(it.awaiting, Awaiting::Choice { .. }));
    let unread = move || found.read().as_ref().map_or(0, Vec::len);
    view! {
        <article class="viva">
            <header>{heading}</header>
            {question(at, Signal::derive(move || is_choosing.get() == Some(true)), controls(id, at))}
            <footer>
                <div>{move || meters.get().filter(|_| has_limits.get() == Some(true)).map(|it| super::meters(&it, true))}</div>
                <div class="actions">
                    <span hidden=move || DEFENCE.examined.read().is_some()>{destroying("page-defend-finish", "page-defend-finish-sure", move || defend::make(id.get_value(), Move::Finish, || ()))}</span>
                    {way_back()}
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
