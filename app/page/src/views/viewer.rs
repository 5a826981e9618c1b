//! The one viewer of code: excerpts, diffs and whole files. A long text is drawn only where it shows.

use std::sync::Arc;

use learntrace_base::{
    Excerpt,
    notebook::{CellLine, is_notebook},
};
use learntrace_highlight::{Highlighter, Ink, Open};
use learntrace_protocol::Row;
use leptos::{html::Div, prelude::*};

use super::parts::count;
use crate::{areas, route::Route, study::STUDY, words::t};

/// As in `viewer.css`.
const ROW_PIXELS: usize = 20;
const BLOCK: usize = 20;
/// An excerpt of more rows than this scrolls.
const SHORT: usize = 400;
const LINE_BYTES: usize = 2000;

/// What stands for a name or a string on a line, if it leads somewhere.
pub type Linker = Arc<dyn Fn(u32, Ink, &str) -> Option<AnyView> + Send + Sync>;

pub struct Listing {
    path: String,
    highlighter: Highlighter,
    lines: Vec<Line>,
    pub linker: Option<Linker>,
    /// What a click on a line's number does.
    pub select: Option<Arc<dyn Fn(u32) + Send + Sync>>,
    /// How far down it opens, whatever its anchor.
    pub resumes_at: Option<i32>,
    pub on_scroll: Option<Arc<dyn Fn(i32) + Send + Sync>>,
}

struct Line {
    /// `None` is a gap.
    number: Option<(u32, char)>,
    class: &'static str,
    text: String,
    /// What the lines above have left open.
    open: Open,
}

pub fn excerpt(excerpt: &Excerpt) -> AnyView {
    marked(excerpt, None, None)
}

/// With the lines of `anchor` marked.
pub fn anchored(excerpt: &Excerpt, anchor: Signal<Option<(u32, u32)>>) -> AnyView {
    marked(excerpt, Some(anchor), None)
}

/// As [`anchored`], with a way to the same lines in Study.
pub fn quoted(excerpt: &Excerpt, anchor: Signal<Option<(u32, u32)>>) -> AnyView {
    let source = untrack(|| areas::way_to_source(excerpt, anchor.get()));
    marked(excerpt, Some(anchor), source.map(|it| link(&it, || ())))
}

/// With a way to its lines in Study, wherever they have moved since.
pub fn evidence(excerpt: &Excerpt) -> AnyView {
    let source = untrack(|| areas::way_to_source(excerpt, None)).map(|route| {
        let sought = (route.spot().0, excerpt.clone());
        link(&route, move || STUDY.sought.set_value(Some(sought.clone())))
    });
    marked(excerpt, None, source)
}

/// A click on a line's number goes to `select`.
pub fn selectable(
    excerpt: &Excerpt,
    anchor: Signal<Option<(u32, u32)>>,
    select: Arc<dyn Fn(u32) + Send + Sync>,
) -> AnyView {
    Listing { select: Some(select), ..Listing::of(&excerpt.path, Row::of(excerpt)) }
        .scrolling(anchor)
}

fn link(source: &Route, followed: impl Fn() + 'static) -> AnyView {
    view! { <a href=source.href() on:click=move |_| followed()>{t("page-drawer-source")}</a> }
        .into_any()
}

fn marked(
    excerpt: &Excerpt,
    anchor: Option<Signal<Option<(u32, u32)>>>,
    source: Option<AnyView>,
) -> AnyView {
    let listing = Listing::of(&excerpt.path, Row::of(excerpt));
    if listing.lines.len() > SHORT {
        return listing.scrolling(anchor.unwrap_or_default());
    }
    let rows = listing.lines.iter().map(|line| listing.row(line, anchor)).collect_view();
    view! { <pre class="listing" tabindex="0"><span class="path">{excerpt.path.clone()}{source}</span>{rows}</pre> }
        .into_any()
}

impl Listing {
    pub fn of_file(path: &str, text: &str) -> Self {
        Self::of(
            path,
            (1..).zip(text.lines()).map(|(number, text)| Row::Line { number, sign: ' ', text }),
        )
    }

    fn of<'a>(path: &str, rows: impl IntoIterator<Item = Row<'a>>) -> Self {
        let (highlighter, mut old, mut new) =
            (Highlighter::of(path), Open::default(), Open::default());
        let line = |row: Row| {
            let Row::Line { number, sign, text } = row else {
                (old, new) = Default::default();
                return Line { number: None, class: row.class(), text: String::new(), open: new };
            };
            let side = if sign == '-' { &mut old } else { &mut new };
            let open = *side;
            highlighter.pass(text, side);
            old = if sign == ' ' { new } else { old };
            Line { number: Some((number, sign)), class: row.class(), text: text.to_owned(), open }
        };
        let lines = rows.into_iter().map(line).collect();
        Self {
            path: path.to_owned(),
            highlighter,
            lines,
            linker: None,
            select: None,
            resumes_at: None,
            on_scroll: None,
        }
    }

    /// These lines alone, of a whole file.
    pub fn part(&self, first: u32, last: u32) -> AnyView {
        let lines = self.lines.iter().take(last as usize).skip(first.saturating_sub(1) as usize);
        view! { <pre class="listing" tabindex="0">{lines.map(|line| self.row(line, None)).collect_view()}</pre> }
            .into_any()
    }

    /// It scrolls to `anchor` unless that is already in sight, and without one to the top.
    pub fn scrolling(self, anchor: Signal<Option<(u32, u32)>>) -> AnyView {
        let (frame, top) = (NodeRef::<Div>::new(), RwSignal::new(0));
        let (path, rows) = (self.path.clone(), self.lines.len());
        let widest =
            self.lines.iter().map(|it| it.text.len().min(LINE_BYTES)).max().unwrap_or(0) + 10;
        let numbers =
            Vec::from_iter(self.lines.iter().map(|it| it.number.map_or(0, |(number, _)| number)));
        let (resumes_at, on_scroll) = (self.resumes_at, self.on_scroll.clone());
        let follow = move || {
            let Some(down) = frame.try_get_untracked().flatten().map(|it| it.scroll_top()) else {
                return;
            };
            top.set(down.max(0) as usize);
            on_scroll.iter().for_each(|it| it(down));
        };
        let (listing, settle) = (Arc::new(self), follow.clone());
        let blocks = Memo::new(move |_| {
            let height =
                window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(1000.0) as usize;
            let block = |pixels: usize| pixels / ROW_PIXELS / BLOCK;
            block(top.get()).saturating_sub(1)
                ..(block(top.get() + height) + 2).min(rows.div_ceil(BLOCK))
        });
        let block = move |at: usize| {
            let rows = listing
                .lines
                .iter()
                .skip(at * BLOCK)
                .take(BLOCK)
                .map(|line| listing.row(line, Some(anchor)));
            view! { <pre style:top=format!("{}px", at * BLOCK * ROW_PIXELS)>{rows.collect_view()}</pre> }
        };
        Effect::new(move |was_placed: Option<bool>| {
            let (first, Some(frame)) = (anchor.get().map_or(0, |it| it.0), frame.get()) else {
                return false;
            };
            // An excerpt does not begin at line 1.
            let first = 1 + numbers.iter().take_while(|it| **it < first).count();
            let (row, settle) = (ROW_PIXELS as i32, settle.clone());
            let wanted = first.clamp(1, rows.max(1)) as i32 * row;
            request_animation_frame(move || {
                let is_in_sight =
                    (row..frame.client_height() - 3 * row).contains(&(wanted - frame.scroll_top()));
                // The frame may be that of the file before, and still be scrolled as that was.
                match was_placed {
                    Some(true) if is_in_sight => {}
                    Some(true) => frame.set_scroll_top(wanted - 4 * row),
                    _ => frame.set_scroll_top(resumes_at.unwrap_or(wanted - 4 * row)),
                }
                settle();
            });
            true
        });
        view! {
            <div class="viewer" tabindex="0" role="group" aria-label=path node_ref=frame on:scroll=move |_| follow()>
                <div style:height=format!("{}px", rows * ROW_PIXELS) style:min-width=format!("{widest}ch")>
                    <For each=move || blocks.get() key=|at| *at children=block />
                </div>
            </div>
        }
        .into_any()
    }

    fn row(&self, line: &Line, anchor: Option<Signal<Option<(u32, u32)>>>) -> AnyView {
        let Some((number, sign)) = line.number else {
            return view! { <span class=line.class>"  ..."</span> }.into_any();
        };
        // An excerpt wraps, and was bounded when it was cut.
        let end = if anchor.is_some() || self.linker.is_some() {
            line.text.floor_char_boundary(LINE_BYTES)
        } else {
            line.text.len()
        };
        let (text, rest) = line.text.split_at(end);
        let cell = is_notebook(&self.path).then(|| cell_line(text)).flatten();
        let code = if cell.is_some() { "" } else { text };
        let (mut pieces, mut plain) = (Vec::from_iter(cell), String::new());
        for (ink, text) in self.highlighter.line(code, &mut line.open.clone()) {
            let link = self.linker.as_ref().and_then(|it| it(number, ink, text));
            let inked = link.or_else(|| {
                class(ink)
                    .map(|class| view! { <span class=class>{text.to_owned()}</span> }.into_any())
            });
            match inked {
                Some(inked) => pieces.extend([std::mem::take(&mut plain).into_any(), inked]),
                None => plain.push_str(text),
            }
        }
        let label = format!("{number:>5} {sign} ");
        let margin = match self.select.clone() {
            Some(select) => view! { <span class="number selects" on:click=move |_| select(number)>{label}</span> }.into_any(),
            None => view! { <span class="number">{label}</span> }.into_any(),
        };
        let is_anchored = move || {
            anchor
                .and_then(|it| it.get())
                .is_some_and(|(first, last)| (first..=last).contains(&number))
        };
        let cut = (!rest.is_empty()).then(|| view! { <span class="comment">{count("page-line-cut", rest.chars().count())}</span> });
        view! { <span class=line.class class:anchored=is_anchored>{margin}{pieces}{plain}{cut}</span> }.into_any()
    }
}

/// A notebook's line that is no code.
fn cell_line(line: &str) -> Option<AnyView> {
    let (class, text) = match CellLine::of(line) {
        CellLine::Code => return None,
        CellLine::CodeHeading(_) => ("cell-heading", t("page-cell-code").into_any()),
        CellLine::ProseHeading => ("cell-heading", t("page-cell-prose").into_any()),
        CellLine::Prose(text) => ("cell-prose", text.to_owned().into_any()),
        CellLine::Output(text) => ("cell-output", text.to_owned().into_any()),
    };
    Some(view! { <span class=class>{text}</span> }.into_any())
}

fn class(ink: Ink) -> Option<&'static str> {
    match ink {
        Ink::Plain | Ink::Name => None,
        Ink::Keyword => Some("keyword"),
        Ink::Number => Some("numeral"),
        Ink::Text => Some("string"),
        Ink::Comment => Some("comment"),
    }
}
