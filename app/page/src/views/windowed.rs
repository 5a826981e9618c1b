//! A list that grows with the project is drawn only where it shows.
//!
//! It is cut into stretches, and one that is far from both the screen and the keyboard is a gap of
//! the same height. The first and the last are always drawn, so that Tab finds a way in from either end.

use std::{collections::BTreeSet, hash::Hash, ops::Range, sync::Arc};

use leptos::{ev, html::custom, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

const STRETCH_ROWS: usize = 50;
/// Beyond this the stretches grow longer, since even a gap costs an element.
const MOST_STRETCHES: usize = 1000;
/// Until the first stretch has been measured.
const ROW_PIXELS: f64 = 36.0;

/// What holds the rows of a stretch, with its class.
#[derive(Clone, Copy)]
pub enum Shape {
    List(&'static str),
    Blocks(&'static str),
}

type Rows = Arc<dyn Fn(Range<usize>) -> AnyView + Send + Sync>;

#[derive(Clone, Copy)]
struct List {
    shape: Shape,
    rows: StoredValue<Rows>,
    total: Signal<usize>,
    /// The stretches on screen.
    seen: RwSignal<BTreeSet<usize>>,
    focused: RwSignal<Option<usize>>,
    pinned: Signal<Option<usize>>,
    row_pixels: RwSignal<Option<f64>>,
    is_printing: RwSignal<bool>,
}

/// A list that does not change.
pub fn listed<T: Send + Sync + 'static>(
    shape: Shape,
    items: Vec<T>,
    row: impl Fn(&T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let total = Signal::stored(items.len());
    let rows = move |range: Range<usize>| {
        items.iter().skip(range.start).take(range.len()).map(&row).collect_view().into_any()
    };
    windowed(shape, total, Signal::default(), Arc::new(rows))
}

/// A list that changes. A row stays as it is for as long as its key does.
pub fn keyed<T: Clone + Send + Sync + 'static, K: Eq + Hash + 'static>(
    shape: Shape,
    items: Signal<Vec<T>>,
    key: fn(&T) -> K,
    row: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let rows = move |range: Range<usize>| {
        let each = move || {
            Vec::from_iter(items.read().iter().skip(range.start).take(range.len()).cloned())
        };
        view! { <For each=each key=key children=row /> }.into_any()
    };
    windowed(shape, Signal::derive(move || items.read().len()), Signal::default(), Arc::new(rows))
}

/// The row at `pinned` is drawn wherever it is. The last range given to `rows` may end beyond the list.
pub fn windowed(
    shape: Shape,
    total: Signal<usize>,
    pinned: Signal<Option<usize>>,
    rows: Rows,
) -> AnyView {
    let list = List {
        shape,
        rows: StoredValue::new(rows),
        total,
        seen: RwSignal::default(),
        focused: RwSignal::default(),
        pinned,
        row_pixels: RwSignal::new(None),
        is_printing: RwSignal::new(false),
    };
    let listeners = [("beforeprint", true), ("afterprint", false)].map(|(name, is_printing)| {
        window_event_listener_untyped(name, move |_| list.is_printing.set(is_printing))
    });
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let stretches = Memo::new(move |_| {
        let length = STRETCH_ROWS.max(total.get().div_ceil(MOST_STRETCHES));
        (length, total.get().div_ceil(length))
    });
    let each = move || {
        let (length, count) = stretches.get();
        (0..count).map(move |at| (at, length))
    };
    view! { <For each=each key=|it| *it children=move |(at, length)| list.stretch(at, length) /> }
        .into_any()
}

impl List {
    fn stretch(self, at: usize, length: usize) -> AnyView {
        let (tag, row_tag, class) = match self.shape {
            Shape::List(class) => ("ul", "li", class),
            Shape::Blocks(class) => ("div", "div", class),
        };
        let (first, end) = (at * length, (at + 1) * length);
        let is_drawn = Memo::new(move |_| {
            let near = at.saturating_sub(1)..=at + 1;
            at == 0
                || end >= self.total.get()
                || self.seen.read().range(near.clone()).next().is_some()
                || self.focused.get().is_some_and(|it| near.contains(&it))
                || self.pinned.get().is_some_and(|it| near.contains(&(it / length)))
                || self.is_printing.get()
        });
        let node = NodeRef::new();
        let measure = move || {
            let element: web_sys::HtmlElement = node.try_get_untracked().flatten()?;
            Some(element.get_bounding_client_rect().height()).filter(|it| *it > 0.0)
        };
        let content = move || {
            if is_drawn.get() {
                return untrack(|| self.rows.read_value()(first..end));
            }
            let drawn = measure();
            let likely = move || self.row_pixels.get().unwrap_or(ROW_PIXELS) * length as f64;
            let style = ("height", move || format!("{}px", drawn.unwrap_or_else(likely)));
            custom(row_tag).class("gap").attr("aria-hidden", "true").style(style).into_any()
        };
        let is_long = Memo::new(move |_| self.total.get() > 2 * length);
        Effect::new(move || {
            if let Some(element) = node.get().filter(|_| is_long.get()) {
                watch(&element, move |is_seen| {
                    if at == 0 && self.row_pixels.get_untracked().is_none() {
                        self.row_pixels.set(measure().map(|it| it / length as f64));
                    }
                    self.seen.update(|it| _ = if is_seen { it.insert(at) } else { it.remove(&at) })
                });
            }
        });
        custom(tag)
            .class(format!("stretch {class}"))
            .node_ref(node)
            .on(ev::focusin, move |_| self.focused.set(Some(at)))
            .child(content)
            .into_any()
    }
}

/// Tells whenever `element` comes on screen or leaves it, until the present owner ends.
fn watch(element: &Element, tell: impl Fn(bool) + 'static) {
    let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
        tell(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting())
    });
    if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        let held = StoredValue::new_local((observer, callback));
        on_cleanup(move || _ = held.try_with_value(|it| it.0.disconnect()));
    }
}
