//! Choosing the tiles of each layer, their order, and the ties that are drawn.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_protocol::{Diagram, Layer, Tie, Tile};

/// With more in a row, a name would not fit its tile at 1280 pixels.
pub const ROW: usize = 6;
const MOST_LISTED: usize = 120;

pub struct Candidate<K> {
    pub key: K,
    pub tile: Tile,
    pub weight: usize,
}

/// From one key to another: how many calls, imports or queries, and whether all are guesses.
pub type Bonds<K> = BTreeMap<(K, K), (usize, bool)>;

/// A layer shows what the tiles above it lead to, so that lines can be followed down, and then its heaviest.
pub fn draw<K: Copy + Ord>(layers: Vec<(String, Vec<Candidate<K>>)>, bonds: &Bonds<K>) -> Diagram {
    let (mut diagram, mut places) = (Diagram::default(), BTreeMap::<K, (usize, usize)>::new());
    for (title, mut candidates) in layers.into_iter().filter(|it| !it.1.is_empty()) {
        let mut pulls = BTreeMap::<K, (usize, f32)>::new();
        for ((from, to), (count, _)) in bonds {
            if let Some((layer, at)) = places.get(from) {
                let across = (*at as f32 + 0.5) / diagram.layers[*layer].tiles.len() as f32;
                let pull = pulls.entry(*to).or_default();
                *pull = (pull.0 + count, pull.1 + across * *count as f32);
            }
        }
        let pull = |it: &Candidate<K>| pulls.get(&it.key).copied().unwrap_or((0, 0.0));
        candidates.sort_by_key(|it| Reverse((pull(it).0, it.weight)));
        let total = candidates.len();
        let rest = candidates.split_off(total.min(ROW)).into_iter().take(MOST_LISTED);
        let rest = rest.map(|it| it.tile.name).collect();
        let across = |it: &Candidate<K>| {
            Some(pull(it)).filter(|it| it.0 > 0).map_or(1.0, |it| it.1 / it.0 as f32)
        };
        candidates.sort_by(|a, b| across(a).total_cmp(&across(b)));
        places.extend(
            candidates.iter().enumerate().map(|(at, it)| (it.key, (diagram.layers.len(), at))),
        );
        diagram.layers.push(Layer {
            title,
            tiles: candidates.into_iter().map(|it| it.tile).collect(),
            rest,
            total,
        });
    }
    let tie = |((from, to), (count, is_guess)): (&(K, K), &(usize, bool))| {
        let tie = Tie { from: *places.get(from)?, to: *places.get(to)?, is_guess: *is_guess };
        (tie.from.0 < tie.to.0).then_some((tie, *count))
    };
    let mut ties = Vec::from_iter(bonds.iter().filter_map(tie));
    ties.sort_by_key(|(tie, count)| (tie.to.0 - tie.from.0, Reverse(*count)));
    for (tie, _) in ties {
        let leaving = diagram.ties.iter().filter(|it| it.from == tie.from).count();
        let is_unreached = diagram.ties.iter().all(|it| it.to != tie.to);
        let room = if tie.to.0 == tie.from.0 + 1 { 2 } else { 1 };
        diagram.ties.extend((leaving < room || is_unreached).then_some(tie));
    }
    diagram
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
