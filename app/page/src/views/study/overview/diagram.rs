//! Tiles in layers, with lines between them. A layer's tiles share its width evenly and have a set
//! height, so the lines need no measuring.

use learntrace_base::Phrase;
use learntrace_protocol::{Diagram, Layer, Tie, Tile};
use leptos::prelude::*;

use super::{anchors, target};
use crate::words::say;

/// In pixels, as in the style sheet.
const LINE: usize = 17;
const PADDING: usize = 12;
const GAP: usize = 30;
/// The drawing's own width, which is stretched to fit.
const WIDTH: usize = 1200;
/// About how many characters of names one row holds.
const ROW_CHARACTERS: usize = 105;

pub fn diagram(diagram: &Diagram) -> AnyView {
    let Diagram { layers, ties } = diagram;
    let in_hand = RwSignal::new(None::<(usize, usize)>);
    let heights = Vec::from_iter(layers.iter().map(height));
    let top = |layer: usize| heights[..layer].iter().map(|it| it + GAP).sum::<usize>();
    let line = |tie: &Tie| {
        let (upper, lower) = (tie.from.min(tie.to), tie.from.max(tie.to));
        let across =
            |(layer, at): (usize, usize)| WIDTH * (2 * at + 1) / (2 * layers[layer].tiles.len());
        let (x1, y1, x2) = (across(upper), top(upper.0) + heights[upper.0], across(lower));
        let (y2, bend) = if upper.0 == lower.0 {
            (y1, y1 + GAP / 2)
        } else {
            (top(lower.0), top(lower.0) - GAP / 2)
        };
        let shape = format!("M{x1} {y1}C{x1} {} {x2} {bend} {x2} {y2}", y1 + GAP / 2);
        view! { <path d=shape class:possible=tie.is_guess class:lit=move || [Some(upper), Some(lower)].contains(&in_hand.get())></path> }
    };
    let tile = |place: (usize, usize), tile: &Tile| {
        let ends = ties
            .iter()
            .filter(|it| it.from == place)
            .map(|it| layers[it.to.0].tiles[it.to.1].name.text.clone());
        let ends = Vec::from_iter(ends);
        let leads = (!ends.is_empty()).then(|| view! { <span class="unseen">{say(Phrase::new("page-overview-leads-to").with("names", ends))}</span> });
        let notes = tile.notes.iter().map(|it| view! { <span class="note">{it.clone()}</span> });
        view! {
            <li>
                <a class="tile" href=target(&tile.name) title=format!("{}\n{}", tile.name.text, tile.name.path)
                    on:pointerenter=move |_| in_hand.set(Some(place)) on:pointerleave=move |_| in_hand.set(None)
                    on:focus=move |_| in_hand.set(Some(place)) on:blur=move |_| in_hand.set(None)>
                    <span class="name">{breakable(&tile.name.text)}</span>{notes.collect_view()}
                </a>
                {leads}
            </li>
        }
        .into_any()
    };
    let layer = |(at, layer): (usize, &Layer)| {
        let further_rows = layers[at + 1..].iter().take_while(|it| it.title.is_empty());
        let further: usize = further_rows.map(|it| it.tiles.len()).sum();
        let shown = Phrase::new("page-overview-shown")
            .with("shown", layer.tiles.len() + further)
            .with("count", layer.total + further);
        let shown = (layer.total > layer.tiles.len())
            .then(|| view! { " "<span class="note">{say(shown)}</span> });
        let title =
            (!layer.title.is_empty()).then(|| view! { <h4>{layer.title.clone()}{shown}</h4> });
        let tiles = layer.tiles.iter().enumerate().map(|(across, it)| tile((at, across), it));
        view! { <div class="layer">{title}<ul style=("--height", format!("{}px", heights[at]))>{tiles.collect_view()}</ul></div> }.into_any()
    };
    let rest = |layer: &Layer| {
        let title = Phrase::new("page-overview-rest")
            .with("title", &*layer.title)
            .with("count", layer.total - layer.tiles.len());
        view! { <details><summary>{say(title)}</summary>{anchors(&layer.rest)}</details> }
    };
    let (is_titled, bottom) = (layers.iter().any(|it| !it.title.is_empty()), top(layers.len()));
    view! {
        <div class="diagram" class:titled=is_titled>
            <svg viewBox=format!("0 0 {WIDTH} {bottom}") height=bottom preserveAspectRatio="none" aria-hidden="true">{ties.iter().map(line).collect_view()}</svg>
            {layers.iter().enumerate().map(layer).collect_view()}
        </div>
        <div class="rests">{layers.iter().filter(|it| !it.rest.is_empty()).map(rest).collect_view()}</div>
    }
    .into_any()
}

fn height(layer: &Layer) -> usize {
    let lines = |tile: &Tile| {
        let width: usize = tile.name.text.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
        (width * layer.tiles.len().max(4)).div_ceil(ROW_CHARACTERS).clamp(1, 3) + tile.notes.len()
    };
    PADDING + LINE * layer.tiles.iter().map(lines).max().unwrap_or(0)
}

/// A long name breaks between its words.
fn breakable(name: &str) -> AnyView {
    let letters = Vec::from_iter(name.chars());
    let words = letters
        .chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase() || "/_".contains(*a) || *b == '.'));
    words.map(|it| view! { {String::from_iter(it)}<wbr /> }).collect_view().into_any()
}
