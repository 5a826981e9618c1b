//! The diagram of the tables. A table lies below those that it leads to.

use std::collections::BTreeMap;

use learntrace_base::{Order, Phrase, map_of};
use learntrace_protocol::{Diagram, Tie, Tile};
use learntrace_system::{Column, Table};
use learntrace_words::{Words, plain};

use super::{
    counted,
    diagram::{ROW, rows},
};
use crate::Atlas;

const MOST_TABLES: usize = 48;
const COLUMNS: usize = 5;
/// Keys can lead round in a circle.
const DEEPEST: usize = 5;

impl Atlas {
    pub(super) fn schema(&self, words: &Words) -> Diagram {
        let mut tables = self.tables_by_use();
        tables.truncate(MOST_TABLES);
        let numbers = map_of(tables.iter().enumerate().map(|(at, it)| (&*it.name, at)));
        let mut keys = BTreeMap::new();
        for (from, column) in
            tables.iter().enumerate().flat_map(|(at, it)| it.columns.iter().map(move |it| (at, it)))
        {
            let to = target(column).and_then(|it| numbers.get(it)).filter(|it| **it != from);
            _ = to
                .map(|to| *keys.entry((from, *to)).or_insert(true) &= column.references.is_none());
        }
        let mut depths = vec![0; tables.len()];
        for _ in 0..DEEPEST {
            keys.keys().for_each(|(from, to)| {
                depths[*from] = depths[*from].max(DEEPEST.min(depths[*to] + 1))
            });
        }
        let is_apart = |at: usize| keys.keys().all(|(from, to)| *from != at && *to != at);
        let depth = |at: usize| if is_apart(at) { DEEPEST + 1 } else { depths[at] };
        let (mut layers, mut places) = (Vec::new(), BTreeMap::<usize, (usize, usize)>::new());
        for level in 0..=DEEPEST + 1 {
            let mut members = Vec::from_iter((0..tables.len()).filter(|it| depth(*it) == level));
            members.order_by_cached_key(|at| {
                let above = Vec::from_iter(
                    keys.keys().filter(|it| it.0 == *at).filter_map(|it| places.get(&it.1)),
                );
                (100 * above.iter().map(|it| it.1).sum::<usize>()).checked_div(above.len())
            });
            let tiles = members.iter().map(|it| self.table_tile(tables[*it], words)).collect();
            let mut members = members.into_iter();
            for layer in rows(String::new(), tiles, ROW) {
                places.extend(
                    (0..layer.tiles.len())
                        .zip(&mut members)
                        .map(|(at, table)| (table, (layers.len(), at))),
                );
                layers.push(layer);
            }
        }
        let ties = keys.iter().map(|((from, to), is_guess)| Tie {
            from: places[from],
            to: places[to],
            is_guess: *is_guess,
        });
        Diagram { layers, ties: ties.collect() }
    }

    /// Its keys come first.
    fn table_tile(&self, table: &Table, words: &Words) -> Tile {
        let mut columns = Vec::from_iter(&table.columns);
        columns.order_by_key(|it| (!it.is_key, target(it).is_none()));
        let shown = if columns.len() > COLUMNS { COLUMNS - 1 } else { COLUMNS };
        let mut notes = Vec::from_iter(columns.iter().take(shown).map(|it| described(it, words)));
        notes.extend(
            (columns.len() > shown)
                .then(|| counted(words, "overview-more-columns", columns.len() - shown)),
        );
        notes.extend(columns.is_empty().then(|| counted(words, "overview-uses", table.uses.len())));
        Tile { name: self.anchored(&*table.name, &table.place), notes }
    }
}

fn target(column: &Column) -> Option<&str> {
    column.references.as_deref().or(column.suggests.as_deref())
}

pub(super) fn described(column: &Column, words: &Words) -> String {
    let code = match (&column.references, &column.suggests) {
        (Some(_), _) if column.is_key => "overview-column-key-leads",
        (Some(_), _) => "overview-column-leads",
        (_, Some(_)) => "overview-column-suggests",
        _ if column.is_key => "overview-column-key",
        _ => return column.name.clone(),
    };
    plain(
        &words.say(
            &Phrase::new(code)
                .with("name", &*column.name)
                .with("table", target(column).unwrap_or_default()),
        ),
    )
}
