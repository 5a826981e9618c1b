//! The options of a question, in a lesson or an exercise.

use learntrace_base::Phrase;
use learntrace_protocol::{OptionView, Options, Pointer};
use leptos::prelude::*;

use crate::{
    views::parts::spans,
    words::{say, t},
};

pub fn options(
    options: Options,
    chosen: RwSignal<Vec<usize>>,
    pointed: RwSignal<Option<Pointer>>,
) -> AnyView {
    let Options { is_set, is_ordered, options } = options;
    let legend = match (is_ordered, is_set) {
        (true, _) => "page-options-order",
        (_, true) => "page-options-set",
        _ => "page-options-one",
    };
    let option = move |(at, option): (usize, OptionView)| {
        let choose = move |event| {
            let mut chosen = chosen.write();
            chosen.retain(|it| is_set && *it != at);
            chosen.extend(event_target_checked(&event).then_some(at));
        };
        let turn = move || {
            let turn = chosen.read().iter().position(|it| is_ordered && *it == at);
            turn.map(|it| say(Phrase::new("page-option-turn").with("number", it + 1))())
                .unwrap_or_default()
        };
        let name =
            Phrase::new("page-option-show-of").with("name", learntrace_words::plain(&option.label));
        let show = option.place.map(|it| view! { <button type="button" class="quiet link" aria-label=say(name) on:click=move |_| pointed.set(Some(it.clone()))>{t("page-option-show")}</button> });
        view! {
            <div class="option">
                <label class="tick"><input type=if is_set { "checkbox" } else { "radio" } name="option" prop:checked=move || chosen.read().contains(&at) on:change=choose /><span>{spans(&option.label)}</span></label>
                {is_ordered.then(|| view! { <b role="status">{turn}</b> })}
                {show}
            </div>
        }
    };
    view! {
        <fieldset class="options">
            <legend class="note">{t(legend)}</legend>
            {options.into_iter().enumerate().map(option).collect_view()}
        </fieldset>
    }
    .into_any()
}
