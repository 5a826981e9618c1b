//! A chat site as the model: choosing it, and carrying a request there and its reply back.

use learntrace_base::Phrase;
use learntrace_model::Event;
use learntrace_protocol::{Assist, NoticeView};
use leptos::prelude::*;

use crate::{
    browser,
    model::{Choices, MODEL},
    route::ROUTE,
    views::parts::{button, line, notice},
    words::{say, t},
};

/// Opens the settings with a chat site chosen. It shows only while there is no model.
pub fn pointer() -> AnyView {
    view! {
        <a hidden=move || MODEL.settings.read().is_some() href=ROUTE.read_untracked().to_model().href()
            on:click=move |_| MODEL.is_site_wanted.set_value(true)>{t("page-site-pointer")}</a>
    }
    .into_any()
}

/// The two kinds of model, and all that a chat site needs.
pub(super) fn choice(Choices { is_site, site, .. }: Choices) -> AnyView {
    let kind = move |is_this: bool, label| {
        view! {
            <label class="way">
                <input type="radio" name="kind" prop:checked=move || is_site.get() == is_this on:change=move |_| is_site.set(is_this) />
                <b>{t(label)}</b>
            </label>
        }
    };
    let naming = move || {
        view! { <p class="note">{t("page-site-lead")}</p>{line("page-site-name", "text", site)} }
            .into_any()
    };
    view! {
        <div class="ways" role="radiogroup" aria-label=t("page-site-kinds")>{kind(false, "page-site-other")}{kind(true, "page-site")}</div>
        {move || is_site.get().then(naming)}
    }
    .into_any()
}

/// The content of a card.
pub(super) fn carrying(
    site: String,
    text: String,
    is_repair: bool,
    mispaste: Option<NoticeView>,
) -> AnyView {
    let (reply, copied) = (RwSignal::new(String::new()), RwSignal::new(None));
    let request = NodeRef::<leptos::html::Textarea>::new();
    let copy = move || {
        let is_copied = request.get_untracked().is_some_and(|it| browser::copy(&it));
        copied.set(Some(if is_copied { "page-site-copied" } else { "page-site-uncopied" }));
    };
    let hear = |event| MODEL.answer(Assist::Hear(event));
    let how = Phrase::new(if is_repair { "page-site-how-repair" } else { "page-site-how" });
    view! {
        <p class="note">{say(how.with("site", site))}</p>
        <textarea class="sent" readonly rows="6" aria-label=t("page-site-request") node_ref=request prop:value=text></textarea>
        <div class="actions">{button("page-site-copy", "", copy)}<span class="note" role="status">{move || copied.get().map(t)}</span></div>
        <label class="field"><span>{t("page-site-reply")}</span><textarea autocomplete="off" bind:value=reply></textarea></label>
        <div role="alert">{mispaste.map(notice)}</div>
        <div class="actions">
            {button("page-site-use", "primary", move || hear(Event::Pasted(reply.get_untracked())))}
            {button("page-site-give-up", "", move || hear(Event::GivenUp))}
        </div>
    }
    .into_any()
}
