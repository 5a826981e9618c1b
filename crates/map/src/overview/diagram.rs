//! Choosing the tiles of each layer, their order, and the ties that are drawn.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_base::Order;
use learntrace_protocol::{Diagram, Layer, Tie, Tile};

/// With more in a row, a name would not fit its tile at 1280 pixels.
pub const ROW: usize = 6;
/// As many as a screen holds.
const ROWS: usize = 6;
const MOST_LISTED: usize = 120;

pub struct Candidate<K> {
    pub key: K,
    pub tile: Tile,
    pub weight: usize,
    /// It is only listed, unless its layer has nothing else.
    pub gives_way: bool,
}

/// From one key to another: how many calls, imports or queries, and whether all are guesses.
pub type Bonds<K> = BTreeMap<(K, K), (usize, bool)>;

/// A row shows what the tiles above it lead to, so that lines can be followed down, and then its heaviest.
pub fn draw<K: Copy + Ord>(layers: Vec<(String, Vec<Candidate<K>>)>, bonds: &Bonds<K>) -> Diagram {
    let (mut diagram, mut places) = (Diagram::default(), BTreeMap::<K, (usize, usize)>::new());
    let wanted =
        layers.iter().map(|(_, all)| match all.iter().filter(|it| !it.gives_way).count() {
            0 => all.len(),
            count => count,
        });
    let shown = share_rows(&Vec::from_iter(wanted));
    for ((mut title, mut candidates), mut left) in layers.into_iter().zip(shown) {
        let first = diagram.layers.len();
        while left > 0 {
            let mut pulls = BTreeMap::<K, (usize, f32)>::new();
            for ((from, to), (count, _)) in bonds {
                if let Some((layer, at)) = places.get(from) {
                    let across = (*at as f32 + 0.5) / diagram.layers[*layer].tiles.len() as f32;
                    let pull = pulls.entry(*to).or_default();
                    *pull = (pull.0 + count, pull.1 + across * *count as f32);
                }
            }
            let pull = |it: &Candidate<K>| pulls.get(&it.key).copied().unwrap_or((0, 0.0));
            candidates.order_by_key(|it| (it.gives_way, Reverse((pull(it).0, it.weight))));
            let mut row = Vec::from_iter(candidates.drain(..left.div_ceil(left.div_ceil(ROW))));
            left -= row.len();
            let across = |it: &Candidate<K>| {
                Some(pull(it)).filter(|it| it.0 > 0).map_or(1.0, |it| it.1 / it.0 as f32)
            };
            row.order_by(|a, b| across(a).total_cmp(&across(b)));
            places.extend(
                row.iter().enumerate().map(|(at, it)| (it.key, (diagram.layers.len(), at))),
            );
            let tiles = row.into_iter().map(|it| it.tile).collect();
            diagram.layers.extend(rows(std::mem::take(&mut title), tiles, ROW));
        }
        if let Some(layer) = diagram.layers.get_mut(first) {
            layer.total += candidates.len();
            layer.rest = candidates.into_iter().take(MOST_LISTED).map(|it| it.tile.name).collect();
        }
    }
    let tie = |((from, to), (count, is_guess)): (&(K, K), &(usize, bool))| {
        let tie = Tie { from: *places.get(from)?, to: *places.get(to)?, is_guess: *is_guess };
        (tie.from.0 < tie.to.0).then_some((tie, *count))
    };
    let mut ties = Vec::from_iter(bonds.iter().filter_map(tie));
    ties.order_by_key(|(tie, count)| (tie.to.0 - tie.from.0, Reverse(*count)));
    for (tie, _) in ties {
        let leaving = diagram.ties.iter().filter(|it| it.from == tie.from).count();
        let is_unreached = diagram.ties.iter().all(|it| it.to != tie.to);
        let room = if tie.to.0 == tie.from.0 + 1 { 2 } else { 1 };
        diagram.ties.extend((leaving < room || is_unreached).then_some(tie));
    }
    diagram
}

/// How many tiles each layer shows: one row, and the spare rows go to those that hide most.
fn share_rows(wanted: &[usize]) -> Vec<usize> {
    let mut shown = Vec::from_iter(wanted.iter().map(|it| ROW.min(*it)));
    for _ in wanted.len()..ROWS {
        if let Some(at) = (0..wanted.len()).max_by_key(|at| wanted[*at] - shown[*at]) {
            shown[at] = wanted[at].min(shown[at] + ROW);
        }
    }
    shown
}

/// All of `tiles`, in as many rows as they need.
pub fn rows(title: String, tiles: Vec<Tile>, most_in_row: usize) -> Vec<Layer> {
    let in_row = tiles.len().div_ceil(tiles.len().div_ceil(most_in_row).max(1)).max(1);
    let mut title = Some(title);
    let layer = |tiles: &[Tile]| Layer {
        title: title.take().unwrap_or_default(),
        tiles: tiles.to_vec(),
        rest: Vec::new(),
        total: tiles.len(),
    };
    tiles.chunks(in_row).map(layer).collect()
}
