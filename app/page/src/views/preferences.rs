//! The language and the theme, in the bar.

use learntrace_words::Language;
use learntrace_workspace::Setting;
use leptos::prelude::*;

use crate::{settings, state::App, words::t};

pub fn language(app: App) -> impl IntoView {
    let title = t("page-title");
    Effect::new(move || {
        _ = document()
            .document_element()
            .map(|root| root.set_attribute("lang", app.language.get().tag()));
        document().set_title(&title());
    });
    let other = move || {
        if app.language.get() == Language::Zh {
            (Language::En, "English")
        } else {
            (Language::Zh, "中文")
        }
    };
    let switch = move |_| {
        settings::remember(Setting::Language, other().0.tag());
        app.language.set(other().0);
    };
    view! { <button type="button" class="quiet" lang=move || other().0.tag() on:click=switch>{move || other().1}</button> }
}

pub fn theme(App { theme, .. }: App) -> impl IntoView {
    Effect::new(move || {
        _ = document().document_element().map(|root| root.set_attribute("data-theme", &theme.get()))
    });
    let option = |value: &'static str, label| view! { <option value=value prop:selected=move || theme.get() == value>{t(label)}</option> };
    let choose = move |event| {
        theme.set(event_target_value(&event));
        settings::remember(Setting::Theme, &theme.get_untracked());
    };
    view! {
        <select class="quiet" aria-label=t("page-theme") on:change=choose>
            {option("system", "page-theme-system")}{option("light", "page-theme-light")}{option("dark", "page-theme-dark")}
        </select>
    }
}
