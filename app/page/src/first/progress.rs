use gloo_timers::callback::Timeout;
use learntrace_protocol::Phase;
use leptos::prelude::*;

use crate::{
    shell::{self, SHELL},
    views::parts::modal,
    words::t,
};

const PATIENCE_MILLIS: u32 = 20_000;

/// What the engine is reading, over the screen that started it.
pub fn progress() -> impl IntoView {
    let dialog = modal(move || SHELL.is_busy.get());
    let is_silent = RwSignal::new(false);
    Effect::new(move |_: Option<Option<Timeout>>| {
        SHELL.activity.track();
        is_silent.set(false);
        // The next run drops it, which cancels it.
        SHELL.is_busy.get().then(|| Timeout::new(PATIENCE_MILLIS, move || is_silent.set(true)))
    });
    let phase =
        Memo::new(move |_| match SHELL.activity.read().as_ref().map(|activity| activity.phase) {
            None => "page-phase-starting",
            Some(Phase::Listing) => "page-phase-listing",
            Some(Phase::History) => "page-phase-history",
            Some(Phase::Uncommitted) => "page-phase-uncommitted",
            Some(Phase::Documents) => "page-phase-documents",
            Some(Phase::Logs) => "page-phase-logs",
            Some(Phase::Sessions) => "page-phase-sessions",
            Some(Phase::Questions) => "page-phase-questions",
            Some(Phase::Code) => "page-phase-code",
        });
    let step = move || SHELL.activity.read().as_ref().and_then(|activity| activity.step);
    let share = move || step().and_then(|step| Some(step.done as f64 / step.total?.max(1) as f64));
    let detail = move || {
        let file = SHELL.activity.read().as_ref().and_then(|activity| activity.file.clone());
        file.or(step().map(|step| {
            step.total.map_or(step.done.to_string(), |total| {
                format!("{}%", 100 * step.done / total.max(1))
            })
        }))
    };
    view! {
        <dialog class="progress" node_ref=dialog aria-labelledby="phase" on:cancel=move |_: web_sys::Event| shell::stop()>
            <h2 id="phase" aria-live="polite">{move || t(phase.get())}</h2>
            <progress max="1" value=share aria-labelledby="phase"></progress>
            <p class="note detail">{detail}</p>
            <p class="note problem" role="status">{move || is_silent.get().then(|| t("page-silent"))}</p>
            <button type="button" on:click=move |_| shell::stop()>{t("page-stop")}</button>
        </dialog>
    }
}
