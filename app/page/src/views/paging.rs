//! A list that grows with the project is drawn a page at a time.

use leptos::prelude::*;

use super::parts::count;

const ROWS: usize = 100;

/// How many rows are shown.
#[derive(Clone, Copy)]
pub struct Pages(RwSignal<usize>);

impl Pages {
    pub fn new() -> Self {
        Self(RwSignal::new(ROWS))
    }

    pub fn first<T>(self, rows: impl IntoIterator<Item = T>) -> Vec<T> {
        rows.into_iter().take(self.0.get()).collect()
    }

    /// The button for the next page, while `total` is more than is shown.
    pub fn more(self, total: impl Fn() -> usize + Send + Sync + 'static) -> AnyView {
        let left = Memo::new(move |_| total().saturating_sub(self.0.get()));
        let button = move || {
            view! { <button type="button" class="quiet" on:click=move |_| *self.0.write() += ROWS>{move || count("page-more-rows", left.get())}</button> }
        };
        let has_more = Memo::new(move |_| left.get() > 0);
        (move || has_more.get().then(button)).into_any()
    }
}

/// For a list that does not change: its rows, and the button to put after them.
pub fn paged<T: Send + Sync + 'static>(
    items: Vec<T>,
    row: impl Fn(&T) -> AnyView + Clone + Send + 'static,
) -> (AnyView, AnyView) {
    let (pages, total, items) = (Pages::new(), items.len(), std::sync::Arc::new(items));
    let rows = view! { <For each=move || pages.first(0..total) key=|at| *at children=move |at| row(&items[at]) /> };
    (rows.into_any(), pages.more(move || total))
}
