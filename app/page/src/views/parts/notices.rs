//! What went wrong or was left out, and what to do about it.

use learntrace_protocol::{NoticeView, SaveCommand};
use leptos::prelude::*;

use super::bilingual;
use crate::{
    views::windowed::{Shape, listed},
    words::t,
};

pub fn notice(notice: NoticeView) -> AnyView {
    view! {
        <div class="notice" data-code=notice.code>
            <p>{notice.file.map(|file| view! { <code>{file}</code>" " })}{bilingual(notice.cause)}</p>
            <p class="note">{bilingual(notice.next)}</p>
        </div>
    }
    .into_any()
}

/// A model's failure, with the server's own words if there were any.
pub fn failure(cause: NoticeView, detail: String) -> AnyView {
    let said = (!detail.is_empty()).then(
        || view! { <p class="note">{t("page-assistant-server-said")}" "<code>{detail}</code></p> },
    );
    view! { {notice(cause)}{said} }.into_any()
}

pub fn notices(notices: &[NoticeView]) -> AnyView {
    listed(Shape::Blocks(""), notices.to_vec(), |it| notice(it.clone()))
}

/// A sandbox may block the link, so the address is there to be copied too.
pub fn own_tab() -> impl IntoView {
    let address = window().location().href().unwrap_or_default();
    let address = address.split('#').next().unwrap_or_default().to_owned();
    crate::browser::is_framed().then(|| view! {
        <p class="command"><a href=address.clone() target="_blank" rel="noopener">{t("page-own-tab")}</a>" "<code>{address.clone()}</code></p>
    })
}

pub fn save_commands(commands: &[SaveCommand]) -> AnyView {
    let command = |save: &SaveCommand| view! { <p class="command"><code>{save.command.clone()}</code>" "<span class="note">{save.runner.clone()}</span></p> };
    let lead = if commands.is_empty() { "page-logs-save-any" } else { "page-logs-save" };
    view! { <p class="note">{t(lead)}</p>{commands.iter().map(command).collect_view()} }.into_any()
}

pub fn loading() -> AnyView {
    view! { <p class="note" role="status">{t("page-loading")}</p> }.into_any()
}
