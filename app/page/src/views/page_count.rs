//! How many pages the hand-in prints on. A copy of it is laid out in columns of the size of A4.

use learntrace_base::Phrase;
use leptos::{html::Div, prelude::*};

use crate::{
    browser,
    record::{self, RECORD},
    words::say,
};

pub fn page_count() -> AnyView {
    let (paper, pages) = (NodeRef::<Div>::new(), RwSignal::new(0));
    Effect::new(move || {
        RECORD.workbook.track();
        request_animation_frame(move || {
            let (Some(paper), Some(shown)) =
                (paper.try_get_untracked().flatten(), browser::find(".preview > .document"))
            else {
                return;
            };
            _ = shown.clone_node_with_deep(true).and_then(|copy| paper.append_child(&copy));
            pages.set(
                (f64::from(paper.scroll_width()) / f64::from(paper.client_width().max(1))).round()
                    as u32,
            );
            paper.set_inner_html("");
        });
    });
    let limit = record::part(|it| it.brief.as_ref()?.page_limit);
    let is_over = move || limit.get().is_some_and(|limit| pages.get() > limit);
    let said = move || {
        let code = match limit.get() {
            None => "page-pages",
            Some(_) if is_over() => "page-pages-over",
            Some(_) => "page-pages-within",
        };
        (pages.get() > 0).then(|| {
            say(Phrase::new(code)
                .with("count", pages.get())
                .with("limit", limit.get().unwrap_or(0)))
        })
    };
    view! { <p class="pages" class:problem=is_over role="status">{said}</p><div class="paper" aria-hidden="true" node_ref=paper></div> }.into_any()
}
