//! An order in which to learn a project: how it runs, and then its parts from the ground up.

use std::collections::BTreeMap;

use learntrace_base::{Order, map_of, set_of};
use learntrace_protocol::{Branch, Course, Inside, Mention, SpotKind};
use learntrace_words::Words;

use crate::{Atlas, Spot, atlas::PROJECT, flow::Flows};

const FLOWS: usize = 8;
/// The weightiest functions of a flow. The rest are found among the modules.
const STOPS: usize = 24;
/// Longer paths would be cut off just where they differ.
const PATH_CHARACTERS: usize = 22;

impl Atlas {
    pub fn course(&self, words: &Words) -> Course {
        let mut flows = Flows::new(self, PROJECT);
        let beginnings = flows.beginnings(PROJECT).into_iter().map(|it| it.to);
        let runs = beginnings
            .filter(|it| self.items[*it].entries_within + self.items[*it].callees.len() > 0);
        let mut runs: Vec<_> = runs.take(FLOWS).collect();
        // One program is followed more easily than a folder of them.
        runs.order_by_key(|it| (self.is_aside(*it), self.items[*it].entries.is_empty()));
        Course {
            flows: runs.into_iter().map(|it| self.flow(it, &mut flows, words)).collect(),
            modules: self.modules(words),
        }
    }

    fn flow(&self, start: Spot, flows: &mut Flows, words: &Words) -> Branch {
        // Each stop with the one that leads to it, so that no function comes before its caller.
        let (mut stops, mut ahead) =
            (Vec::<(Spot, Spot, bool)>::new(), vec![(0, start, PROJECT, 1, false)]);
        while stops.len() < STOPS {
            ahead.retain(|next| stops.iter().all(|it| it.0 != next.1));
            let Some((_, spot, from, depth, is_possible)) =
                ahead.iter().rev().max_by_key(|it| it.0).copied()
            else {
                break;
            };
            stops.push((spot, from, is_possible));
            let next = flows.steps(spot).into_iter();
            ahead.extend(next.map(|it| {
                (
                    it.weight / (depth * depth),
                    it.to,
                    spot,
                    depth + 1,
                    it.kind == learntrace_protocol::ArrowKind::Possible,
                )
            }));
        }
        stops.order_by_key(|(spot, from, _)| {
            self.items[*from].callees.iter().position(|it| it.spot == *spot)
        });
        let after = |from: Spot| stops.iter().rev().filter(move |it| it.1 == from);
        let (mut files, mut waiting) =
            (Vec::<(Spot, Vec<Branch>)>::new(), Vec::from_iter(after(PROJECT)));
        while let Some((spot, _, is_possible)) = waiting.pop() {
            waiting.extend(after(*spot));
            let Some(file) = self.node(*spot).map(|it| self.file_spot(it.file)) else { continue };
            let at = files.iter().position(|it| it.0 == file).unwrap_or(files.len());
            files.extend((at == files.len()).then_some((file, Vec::new())));
            let mut stop = Branch { inside: Inside::Nothing, ..self.branch(*spot, words) };
            (stop.mention.name, stop.mention.is_possible) = (self.short_name(*spot), *is_possible);
            files[at].1.extend((*spot != file).then_some(stop));
        }
        let module = |(file, stops): (Spot, Vec<Branch>)| Branch {
            mention: self.mention(file, self.caption(file, words)),
            inside: if stops.is_empty() { Inside::Nothing } else { Inside::These(stops) },
        };
        Branch {
            mention: Mention {
                name: self.short_name(start),
                ..self.mention(start, self.caption(start, words))
            },
            inside: Inside::These(files.into_iter().map(module).collect()),
        }
    }

    fn modules(&self, words: &Words) -> Vec<Branch> {
        let index = &self.survey.index;
        let mut folders = BTreeMap::<Spot, Vec<Spot>>::new();
        for file in (0..index.files.len()).map(|it| self.file_spot(it)) {
            folders.entry(self.items[file].parent).or_default().push(file);
        }
        let uses: Vec<_> = index
            .imports
            .iter()
            .map(|it| (self.file_spot(it.from), self.file_spot(it.to)))
            .collect();
        let folder = |file: Spot| self.items[file].parent;
        let order = ground_up(
            folders.keys().copied(),
            uses.iter().map(|(from, to)| (folder(*from), folder(*to))),
        );
        let ranks = map_of(
            ground_up(folders.values().flatten().copied(), uses.iter().copied())
                .into_iter()
                .zip(0..),
        );
        let mut modules: Vec<_> =
            order.into_iter().filter_map(|it| folders.remove_entry(&it)).collect();
        modules.order_by_key(|(folder, files)| {
            let all = |is: &dyn Fn(Spot) -> bool| files.iter().all(|it| is(*it));
            (
                all(&|it| self.items[it].is_test),
                self.is_aside(*folder),
                all(&|it| self.items[it].children.is_empty()),
            )
        });
        let module = |(folder, mut files): (Spot, Vec<Spot>)| {
            files.order_by_key(|it| {
                (self.items[*it].is_test, self.items[*it].children.is_empty(), ranks[it])
            });
            let mut mention = self.branch(folder, words).mention;
            if folder != PROJECT && self.kind(folder) == SpotKind::Folder {
                let is_short = mention.path.chars().count() <= PATH_CHARACTERS;
                mention.name =
                    if is_short { mention.path.clone() } else { self.short_name(folder) };
            }
            Branch {
                mention,
                inside: Inside::These(files.into_iter().map(|it| self.branch(it, words)).collect()),
            }
        };
        modules.into_iter().map(module).collect()
    }
}

/// Each after those that it uses. In a circle, the one that waits for fewest goes first.
fn ground_up(
    spots: impl Iterator<Item = Spot>,
    uses: impl Iterator<Item = (Spot, Spot)>,
) -> Vec<Spot> {
    let used_by = set_of(uses.filter(|(user, used)| user != used).map(|(user, used)| (used, user)));
    let mut waits = map_of(spots.map(|it| (it, 0usize)));
    used_by.iter().for_each(|(_, user)| *waits.entry(*user).or_default() += 1);
    let (mut queue, mut ordered) =
        (set_of(waits.iter().map(|(spot, count)| (*count, *spot))), Vec::new());
    while let Some((_, next)) = queue.pop_first() {
        ordered.push(next);
        for (_, user) in used_by.range((next, 0)..(next + 1, 0)) {
            let count = waits.entry(*user).or_default();
            if queue.remove(&(*count, *user)) {
                *count -= 1;
                queue.insert((*count, *user));
            }
        }
    }
    ordered
}
