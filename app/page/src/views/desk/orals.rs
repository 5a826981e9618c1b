//! An oral for each student of the class.

use learntrace_base::Phrase;
use learntrace_protocol::Teach;
use leptos::prelude::*;

use super::class_list::listed;
use crate::{
    shell,
    teaching::{self, DESK},
    views::{
        handout::handout,
        parts::{button, count, select},
    },
    words::{LANGUAGE, say, t},
};

const MINUTES: [u32; 5] = [3, 5, 10, 15, 20];

pub fn orals() -> AnyView {
    let minutes = RwSignal::new(5);
    let seats =
        Memo::new(|_| Vec::from_iter(listed().into_iter().filter(|it| it.can_be_examined())));
    let make =
        move |_| shell::spawn(teaching::make_orals(seats.get_untracked(), minutes.get_untracked()));
    let made = Memo::new(|_| DESK.orals.read().len());
    let is_making = || DESK.orals_wanted.read().is_some();
    let save = || {
        let pack = Teach::Pack(DESK.orals.get_untracked(), LANGUAGE.get_untracked());
        shell::spawn(async move { shell::hand_over(teaching::ask(pack).await?) })
    };
    let shortfall = move || {
        Some(
            Phrase::new("page-orals-progress")
                .with("done", made.get())
                .with("count", DESK.orals_wanted.get()?),
        )
    };
    let progress = move || {
        let phrase = shortfall()?;
        Some(
            view! { <span class="note">{say(phrase)}</span>{button("page-stop", "quiet", teaching::stop_orals)} },
        )
    };
    let without = move || {
        let left = listed().into_iter().filter(|it| !it.can_be_examined());
        let names = Some(Vec::from_iter(left.map(|it| it.label().to_owned())))
            .filter(|it| !it.is_empty())?;
        Some(
            view! { <p class="note">{say(Phrase::new("page-orals-without").with("names", names))}</p> },
        )
    };
    let page = |at: usize| {
        DESK.orals
            .read_untracked()
            .get(at)
            .cloned()
            .map(|it| view! { <div class="preview oral">{handout(it, false)}</div> })
    };
    view! {
        <div class="column">
            <div class="controls">
                <p class="lead">{t("page-orals-lead")}</p>
                <div class="fields">
                    {select("page-orals-minutes", MINUTES.map(|it| (it, it.into_any())), move || minutes.get(), move |it| minutes.set(it))}
                    <button type="button" class:primary=move || made.get() == 0 disabled=move || seats.read().is_empty() on:click=make>{move || count("page-orals-make", seats.read().len())}</button>
                    {progress}
                </div>
                {without}
                <div class="actions" role="status">{move || (made.get() > 0 && !is_making()).then(|| view! {
                    {button("page-print", "primary", || _ = window().print())}{button("page-download-html", "", save)}
                })}</div>
            </div>
            {move || shortfall().map(|it| view! { <p class="printed put">{say(it)}</p> })}
            <For each=move || 0..made.get() key=|at| *at children=page />
        </div>
    }
    .into_any()
}
