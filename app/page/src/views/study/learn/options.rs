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
    let is_set = options.is_set;
    let option = move |(at, option): (usize, OptionView)| {
        let choose = move |event| {
            let mut chosen = chosen.write();
            chosen.retain(|it| is_set && *it != at);
            chosen.extend(event_target_checked(&event).then_some(at));
        };
        let name =
            Phrase::new("page-option-show-of").with("name", learntrace_words::plain(&option.label));
        let show = option.place.map(|it| view! { <button type="button" class="quiet link" aria-label=say(name) on:click=move |_| pointed.set(Some(it.clone()))>{t("page-option-show")}</button> });
        view! {
            <div class="option">
                <label class="tick"><input type=if is_set { "checkbox" } else { "radio" } name="option" prop:checked=move || chosen.read().contains(&at) on:change=choose /><span>{spans(&option.label)}</span></label>
                {show}
            </div>
        }
    };
    view! {
        <fieldset class="options">
            <legend class="note">{t(if is_set { "page-options-set" } else { "page-options-one" })}</legend>
            {options.options.into_iter().enumerate().map(option).collect_view()}
        </fieldset>
    }
    .into_any()
}
