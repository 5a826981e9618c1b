//! Which boxes and arrows the canvas shows.

use std::collections::{BTreeMap, HashMap, VecDeque};

use learntrace_base::{Order, Phrase, file_name};
use learntrace_protocol::{Arrow, ArrowKind, Canvas, CanvasBox, SpotKind, Unfolding};
use learntrace_words::{Words, plain};

use crate::{
    Atlas, Spot,
    atlas::PROJECT,
    flow::{Flows, Step},
    layout,
};

/// What an overview keeps within, so that a laptop shows it at full size.
const BOXES: usize = 28;
const ROWS: usize = 12;
const COLUMNS: usize = 4;
const BEGINNINGS: usize = 7;
const HELD: usize = 5;
/// Beyond this a drawing helps nobody, and is slow to lay out.
const MOST_BOXES: usize = 120;
const MOST_ARROWS: usize = 240;

/// A tree of steps, whose unseen root is [`PROJECT`].
struct Drawing<'a> {
    flows: Flows<'a>,
    steps: HashMap<Spot, Vec<Step>>,
    /// Whether each of a spot's steps is drawn is told by its place: the first so many are.
    shown: BTreeMap<Spot, usize>,
}

#[derive(Default)]
struct Drawn {
    /// With its depth, and the box and step that first lead to it.
    boxes: Vec<(Spot, usize, Spot, ArrowKind)>,
    arrows: Vec<(Spot, Step)>,
    is_full: bool,
}

impl Atlas {
    pub fn canvas(&self, of: Spot, unfolding: &Unfolding, words: &Words) -> Canvas {
        let mut drawing =
            Drawing { flows: Flows::new(self, of), steps: HashMap::new(), shown: BTreeMap::new() };
        let is_function = self.kind(of) == SpotKind::Function;
        if is_function {
            drawing.lead_to(of);
        } else {
            let beginnings = drawing.flows.beginnings(of);
            drawing.shown.insert(PROJECT, beginnings.len().min(BEGINNINGS));
            drawing.steps.insert(PROJECT, beginnings);
        }
        match &unfolding.shown {
            Some(shown) => {
                drawing.shown =
                    shown.iter().filter_map(|(id, count)| Some((self.spot(id)?, *count))).collect()
            }
            None => drawing.fill(is_function.then_some(of)),
        }
        let Drawn { boxes, arrows, is_full } = drawing.drawn();
        let boxes = self.in_reading_order(boxes);
        let places: HashMap<_, _> = boxes.iter().enumerate().map(|(at, it)| (it.0, at)).collect();
        let mut arrows: Vec<_> = arrows
            .into_iter()
            .map(|(from, step)| Arrow {
                from: places[&from],
                to: places[&step.to],
                kind: step.kind,
                points: Vec::new(),
            })
            .collect();
        arrows.order_by_key(|it| (it.to, it.from));
        let mut boxes: Vec<_> = boxes
            .into_iter()
            .map(|(spot, depth, _, kind)| {
                let mut mention = self.mention(spot, self.caption(spot, words));
                let label = self.short_name(spot);
                if mention.kind == SpotKind::Folder {
                    mention.name = self.distinct_name(spot);
                }
                mention.is_possible = kind == ArrowKind::Possible;
                let title = self.gloss(spot, words.language()).map(|it| it.title.clone());
                let is_entry = self.items[spot].entries_within > 0;
                CanvasBox {
                    mention,
                    label,
                    title,
                    is_entry,
                    depth,
                    hidden: drawing.hidden(spot),
                    corner: (0, 0),
                }
            })
            .collect();
        let size = layout::place(&mut boxes, &mut arrows);
        let shown = drawing
            .shown
            .iter()
            .map(|(spot, count)| (self.items[*spot].id.clone(), *count))
            .collect();
        Canvas {
            of: self.mention(of, String::new()),
            boxes,
            arrows,
            shown,
            hidden: drawing.hidden(PROJECT),
            is_full,
            size,
        }
    }

    /// Depth first, with calls in the order in which they are written.
    fn in_reading_order(
        &self,
        mut boxes: Vec<(Spot, usize, Spot, ArrowKind)>,
    ) -> Vec<(Spot, usize, Spot, ArrowKind)> {
        boxes.order_by_key(|(spot, _, from, _)| {
            self.items[*from].callees.iter().position(|it| it.spot == *spot)
        });
        let after = |from: Spot| boxes.iter().rev().filter(move |it| it.2 == from).copied();
        let (mut ordered, mut waiting) = (Vec::new(), Vec::from_iter(after(PROJECT)));
        while let Some(next) = waiting.pop() {
            ordered.push(next);
            waiting.extend(after(next.0));
        }
        ordered
    }

    /// The second line of a box.
    pub(crate) fn caption(&self, spot: Spot, words: &Words) -> String {
        let (item, path) = (&self.items[spot], self.path(spot));
        let is_route = self.entries(spot).any(|it| {
            matches!(
                it.kind,
                learntrace_index::EntryKind::Route | learntrace_index::EntryKind::Command
            )
        });
        let folder = self
            .upwards(spot)
            .skip(1)
            .find(|it| self.kind(*it) == SpotKind::Folder)
            .filter(|it| *it != PROJECT);
        let beside =
            |rest: String| folder.map_or(rest.clone(), |it| format!("{}/{rest}", self.name(it)));
        match self.kind(spot) {
            _ if is_route => self.role(spot, words),
            _ if item.entries.is_empty() && item.entries_within > 0 => plain(
                &words.say(&Phrase::new("study-entry-points").with("count", item.entries_within)),
            ),
            SpotKind::Folder | SpotKind::File => {
                folder.map(|it| format!("{}/", self.path(it))).unwrap_or_default()
            }
            _ => match self.symbol(spot).and_then(|it| it.class.clone()) {
                Some(class) if !self.short_name(spot).starts_with(&class) => class,
                _ => beside(file_name(path).to_owned()),
            },
        }
    }
}

impl Drawing<'_> {
    fn steps(&mut self, from: Spot) -> &mut Vec<Step> {
        self.steps.entry(from).or_insert_with(|| self.flows.steps(from))
    }

    fn count(&self, spot: Spot) -> usize {
        self.shown.get(&spot).copied().unwrap_or(0)
    }

    fn hidden(&mut self, spot: Spot) -> usize {
        self.steps(spot).len().saturating_sub(self.count(spot))
    }

    /// Draws how a function is reached.
    fn lead_to(&mut self, function: Spot) {
        let way = self.flows.way_to(function);
        let way = &way[way.len().saturating_sub(BOXES / 2)..];
        self.steps.insert(PROJECT, vec![Step { to: way[0], kind: ArrowKind::Holds, weight: 0 }]);
        self.shown.insert(PROJECT, 1);
        for pair in way.windows(2) {
            self.steps(pair[0]).order_by_key(|it| it.to != pair[1]);
            self.shown.insert(pair[0], 1);
        }
    }

    fn drawn(&mut self) -> Drawn {
        let (mut drawn, mut queue) = (Drawn::default(), VecDeque::from([(PROJECT, 0)]));
        while let Some((from, depth)) = queue.pop_front() {
            let count = self.count(from);
            for step in self.steps(from).iter().take(count) {
                drawn.is_full =
                    drawn.boxes.len() >= MOST_BOXES || drawn.arrows.len() >= MOST_ARROWS;
                if drawn.is_full {
                    return drawn;
                }
                if drawn.boxes.iter().all(|it| it.0 != step.to) {
                    drawn.boxes.push((step.to, depth, from, step.kind));
                    queue.push_back((step.to, depth + 1));
                }
                drawn.arrows.extend((from != PROJECT).then_some((from, *step)));
            }
        }
        drawn
    }

    /// Adds the heaviest step that there is room for, until there is none. With a `function`, only
    /// what it calls is unfolded.
    fn fill(&mut self, function: Option<Spot>) {
        let given = self.drawn().boxes;
        let start = given.iter().position(|it| Some(it.0) == function).unwrap_or(0);
        let mut open: Vec<_> = given[start..].iter().map(|it| (it.0, 0)).collect();
        let mut present: Vec<_> = given.iter().map(|it| it.0).collect();
        let (mut rows, columns) =
            (open.len(), if function.is_some() { COLUMNS - 1 } else { COLUMNS });
        while present.len() < BOXES {
            let mut best: Option<(usize, Spot, usize)> = None;
            for (from, depth) in open.iter().copied().filter(|(_, depth)| depth + 1 < columns) {
                let count = self.count(from);
                let Some(step) = self.steps(from).get(count).copied() else { continue };
                let is_new = !present.contains(&step.to);
                let worth = if Some(from) == function {
                    usize::MAX
                } else {
                    // One more of a group's many entry points tells less than one more call.
                    let rank = if step.kind == ArrowKind::Holds { count + 1 } else { 1 };
                    step.weight / (depth + 1).pow(2) / rank
                };
                let has_room =
                    count == 0 || rows < ROWS && (step.kind != ArrowKind::Holds || count < HELD);
                let deeper =
                    open.iter().find(|it| it.0 == step.to).is_some_and(|it| it.1 == depth + 1);
                if has_room
                    && (is_new || deeper || depth == 0)
                    && best.is_none_or(|it| worth > it.0)
                {
                    best = Some((worth, from, depth));
                }
            }
            let Some((_, from, depth)) = best else { break };
            let count = self.count(from);
            let to = self.steps(from)[count].to;
            self.shown.insert(from, count + 1);
            if !present.contains(&to) {
                rows += usize::from(count > 0);
                present.push(to);
                open.push((to, depth + 1));
            }
        }
    }
}
