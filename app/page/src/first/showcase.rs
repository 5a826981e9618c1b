//! What the demo comes to: a record, a question and a map. A browser test holds them to the demo itself.

use leptos::prelude::*;

use crate::{
    route::{LECTURE, Route, Screen},
    words::t,
};

const BEFORE: &str = "  if (daysLate < GRACE_DAYS) {";
const AFTER: &str = "  if (daysLate <= GRACE_DAYS) {";
/// Each file with the place of its box.
const BOXES: [(&str, u32, u32); 5] = [
    ("main.js", 82, 2),
    ("loans.js", 12, 48),
    ("table.js", 152, 48),
    ("cache.js", 12, 94),
    ("money.js", 152, 94),
];
const ARROWS: &str = "M106 26L66 48M146 26L186 48M56 72V94M196 72V94";

pub fn showcase() -> AnyView {
    let link = |label, screen| view! { <a href=Route::of(LECTURE.into()).at(screen, "").href()>{t(label)}</a> };
    let boxes = BOXES.map(|(name, x, y)| {
        format!(r#"<rect x="{x}" y="{y}" width="88" height="24" rx="4"/><text x="{}" y="{}">{name}</text>"#, x + 44, y + 16)
    });
    let map = format!(
        r#"<svg viewBox="0 0 252 122" aria-hidden="true"><path d="{ARROWS}"/>{}</svg>"#,
        boxes.concat()
    );
    view! {
        <div class="showcase">
            <figure class="shown-record">
                <div class="document">
                    <p class="title">{t("page-show-title")}</p>
                    <p class="section">{t("page-topic-decisions")}</p>
                    <p class="put">{t("page-show-heading")}</p>
                    <blockquote class="words"><p>{t("page-show-answer")}</p></blockquote>
                    <pre class="listing"><span class="path">"src/fees.js"</span><span class="removed">"-"{BEFORE}</span><span class="added">"+"{AFTER}</span></pre>
                </div>
                <figcaption>{link("page-show-record", Screen::Questions)}</figcaption>
            </figure>
            <figure>
                <div><p class="shown-question">{t("page-show-question")}</p></div>
                <figcaption>{link("page-show-defend", Screen::Defend)}</figcaption>
            </figure>
            <figure>
                <div class="shown-map" inner_html=map></div>
                <figcaption>{link("page-show-study", Screen::Overview)}</figcaption>
            </figure>
        </div>
    }
    .into_any()
}
