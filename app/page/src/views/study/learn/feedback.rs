//! What an answer came to, why, and for Python each step of the run.

use learntrace_base::Phrase;
use learntrace_protocol::{Explanation, Feedback, Pointer, TraceStep};
use leptos::prelude::*;

use crate::{
    route::ROUTE,
    views::parts::{go_to, spans},
    words::{say, t},
};

pub fn feedback(feedback: Feedback, pointed: RwSignal<Option<Pointer>>) -> AnyView {
    let Feedback { is_passed, verdict, explanations, outlook, trace } = feedback;
    let explanation = move |Explanation { option, text, place }: Explanation| {
        let mark = option.map(|(is_right, is_chosen)| {
            let label = match (is_right, is_chosen) {
                (true, true) => "page-option-found",
                (true, false) => "page-option-missed",
                (false, true) => "page-option-mistaken",
                (false, false) => "page-option-left",
            };
            view! { <span class="tag verdict" class:met=is_right && is_chosen class:partly=is_right != is_chosen>{t(label)}</span>" " }
        });
        let href = ROUTE.read_untracked().at_lines(&place.file, place.lines).href();
        view! { <li>{mark}{spans(&text)}" "<a href=href>{place.label}</a></li> }
    };
    go_to(".learn .feedback".to_owned());
    view! {
        <section class="feedback" tabindex="-1">
            <p class="outcome" class:passed=is_passed == Some(true) class:void=is_passed.is_none()>{spans(&verdict)}</p>
            <ul class="marks">{explanations.into_iter().map(explanation).collect_view()}</ul>
            {(!trace.is_empty()).then(|| stepper(trace, pointed))}
            <p class="note">{spans(&outlook)}</p>
        </section>
    }
    .into_any()
}

fn stepper(trace: Vec<TraceStep>, pointed: RwSignal<Option<Pointer>>) -> AnyView {
    let (count, trace, at) = (trace.len(), StoredValue::new(trace), RwSignal::new(0usize));
    let go = move |to: usize| {
        at.set(to.min(count - 1));
        pointed.set(Some(trace.read_value()[at.get_untracked()].place.clone()));
    };
    let place = move || {
        let step = &trace.read_value()[at.get()];
        say(Phrase::new("page-step-of")
            .with("number", at.get() + 1)
            .with("count", count)
            .with("name", &*step.function)
            .with("line", step.place.lines.0))
    };
    let variables = move || {
        let (trace, at) = (trace.read_value(), at.get());
        let before = trace[..at].iter().rfind(|it| it.function == trace[at].function);
        let row = |pair: &(String, String)| {
            let is_new = before.is_some_and(|it| !it.variables.contains(pair));
            view! { <tr class:changed=is_new><th scope="row"><code>{pair.0.clone()}</code></th><td><code>{pair.1.clone()}</code></td><td class="note">{is_new.then(|| t("page-step-changed"))}</td></tr> }
        };
        trace[at].variables.iter().map(row).collect_view()
    };
    view! {
        <details class="stepper" on:toggle=move |_| go(at.get_untracked())>
            <summary>{t("page-step-through")}</summary>
            <p class="actions">
                <button type="button" data-repeats aria-disabled=move || (at.get() == 0).to_string() on:click=move |_| go(at.get_untracked().saturating_sub(1))>{t("page-step-back")}</button>
                <button type="button" data-repeats aria-disabled=move || (at.get() + 1 == count).to_string() on:click=move |_| go(at.get_untracked() + 1)>{t("page-step-on")}</button>
            </p>
            <div role="status"><p class="note">{place}</p><table><tbody>{variables}</tbody></table></div>
        </details>
    }
    .into_any()
}
