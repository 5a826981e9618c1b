//! The language and the theme, in the bar.

use learntrace_words::Language;
use learntrace_workspace::Setting;
use leptos::prelude::*;

use crate::{
    settings::{self, THEME},
    words::{LANGUAGE, t},
};

pub fn language() -> impl IntoView {
    let title = t("page-title");
    Effect::new(move || {
        _ = document()
            .document_element()
            .map(|root| root.set_attribute("lang", LANGUAGE.get().tag()));
        document().set_title(&title());
    });
    let other = move || {
        if LANGUAGE.get() == Language::Zh {
            (Language::En, "English")
        } else {
            (Language::Zh, "中文")
        }
    };
    let switch = move |_| {
        settings::remember(Setting::Language, other().0.tag());
        LANGUAGE.set(other().0);
    };
    view! { <button type="button" class="quiet" lang=move || other().0.tag() on:click=switch>{move || other().1}</button> }
}

pub fn theme() -> impl IntoView {
    let theme = || THEME.get().unwrap_or("system".to_owned());
    Effect::new(move || {
        _ = document().document_element().map(|root| root.set_attribute("data-theme", &theme()))
    });
    let option = |value: &'static str, label| view! { <option value=value prop:selected=move || theme() == value>{t(label)}</option> };
    let choose = move |event| {
        settings::remember(Setting::Theme, &event_target_value(&event));
        THEME.set(Some(event_target_value(&event)));
    };
    view! {
        <select class="quiet" aria-label=t("page-theme") on:change=choose>
            {option("system", "page-theme-system")}{option("light", "page-theme-light")}{option("dark", "page-theme-dark")}
        </select>
    }
}
