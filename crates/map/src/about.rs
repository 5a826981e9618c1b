//! The drawer: how one spot stands to the rest.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_base::{Order, Phrase, among, file_name};
use learntrace_index::Certainty;
use learntrace_protocol::{About, Mention, Related, SpotKind};
use learntrace_words::{Words, plain};

use crate::{
    Atlas, Spot,
    atlas::{Edge, Item, PROJECT},
    flow::Flows,
};

const LISTED: usize = 200;
const HOT_SPOTS: usize = 10;
const BEGINNINGS: usize = 5;
/// The one list whose notes do not say where its files are.
const HOT: &str = "study-list-hot";

/// Each with whether it is only possible.
pub(crate) type Neighbours = Vec<(Spot, bool)>;

impl Atlas {
    pub fn about(&self, spot: Spot, words: &Words) -> About {
        let kind = self.kind(spot);
        let mut lists = Vec::new();
        let mut list = |code, starts_open, spots: Neighbours, note: &dyn Fn(Spot) -> String| {
            let mention = |(spot, is_possible): &(Spot, bool)| Mention {
                name: if code == HOT || self.kind(*spot) == SpotKind::Folder {
                    self.distinct_name(*spot)
                } else {
                    self.name(*spot)
                },
                is_possible: *is_possible,
                ..self.mention(*spot, note(*spot))
            };
            let mentions: Vec<_> = spots.iter().take(LISTED).map(mention).collect();
            lists.extend((!spots.is_empty()).then(|| Related {
                title: words.label(code),
                mentions,
                total: spots.len(),
                starts_open,
            }));
        };
        let sure = |spots: Vec<Spot>| spots.into_iter().map(|it| (it, false)).collect();
        let place = |it: Spot| self.whereabouts(it);
        let (users, used) = (self.users(spot), self.used(spot));
        let (mut tests, reached): (Neighbours, Neighbours) =
            self.impact(spot).into_iter().partition(|(it, _)| self.items[*it].is_test);
        // A fixture or a helper is only the way there.
        tests.retain(|(it, _)| self.symbol(*it).is_none_or(|it| it.is_test));

        if kind == SpotKind::Folder {
            let suggested = self.suggested(spot, words.language());
            list("study-list-suggested", true, sure(suggested), &place);
            let beginnings = Flows::new(self, spot).beginnings(spot).into_iter().take(BEGINNINGS);
            list(
                "study-list-beginnings",
                true,
                sure(beginnings.map(|it| it.to).collect()),
                &|it| {
                    if self.items[it].entries_within > 0 {
                        self.caption(it, words)
                    } else {
                        place(it)
                    }
                },
            );
            let commits = |it| {
                plain(&words.say(&Phrase::new("study-commits").with("count", self.commits(it))))
            };
            list(HOT, true, sure(self.hot_spots(spot)), &commits);
        } else {
            list("study-list-defines", false, sure(self.items[spot].children.clone()), &|it| {
                self.role(it, words)
            });
        }
        let is_function = kind == SpotKind::Function;
        let is_short = |spots: &Neighbours| kind != SpotKind::Folder && spots.len() <= 12;
        list(
            if is_function { "study-list-callers" } else { "study-list-users" },
            is_short(&users),
            users.clone(),
            &place,
        );
        list(
            if is_function { "study-list-callees" } else { "study-list-used" },
            is_short(&used),
            used.clone(),
            &place,
        );
        let summary = self.summary(spot, (&users, &used), tests.len(), words);
        list("study-list-tests", false, tests, &place);
        list("study-list-impact", false, reached, &place);

        let mut trail: Vec<_> = self
            .upwards(spot)
            .skip(1)
            .filter(|it| *it != PROJECT)
            .map(|it| self.mention(it, String::new()))
            .collect();
        trail.reverse();
        let churn = self.survey.churn.as_ref().filter(|_| kind != SpotKind::Folder);
        About {
            mention: self.mention(spot, self.role(spot, words)),
            trail,
            remark: self.remark(spot).map(str::to_owned),
            summary,
            gloss: self.gloss(spot, words.language()).cloned(),
            lists,
            history: churn
                .and_then(|it| it.files.get(self.path(spot)))
                .map(|(_, latest)| latest.clone()),
            lacks_code: self.within(spot).iter().all(|it| self.node(*it).is_none()),
        }
    }

    /// A package's is that of the file that stands for it.
    pub fn remark(&self, spot: Spot) -> Option<&str> {
        match self.kind(spot) {
            SpotKind::Folder => self.items[spot].children.iter().find_map(|it| {
                let digest = self.digest(*it)?;
                let stands_for_it = among(file_name(&digest.path), digest.rules().package_files);
                digest.remark.as_deref().filter(|_| stands_for_it)
            }),
            SpotKind::File => self.digest(spot)?.remark.as_deref(),
            _ => self.symbol(spot)?.remark.as_deref(),
        }
    }

    /// A definition's file and line, or the folder of anything else.
    pub fn whereabouts(&self, spot: Spot) -> String {
        let path = self.path(spot);
        match self.lines(spot) {
            Some((line, _)) => format!("{}:{line}", file_name(path)),
            None => path.strip_suffix(file_name(path)).unwrap_or_default().to_owned(),
        }
    }

    pub(crate) fn commits(&self, spot: Spot) -> usize {
        self.survey.churn.as_ref().and_then(|it| it.files.get(self.path(spot))).map_or(0, |it| it.0)
    }

    /// The files of code that were changed most. One commit only adds a file.
    fn hot_spots(&self, folder: Spot) -> Vec<Spot> {
        let mut files = self.files_within(folder);
        files.retain(|it| self.node(*it).is_some() && self.commits(*it) > 1);
        files.order_by_key(|it| Reverse(self.commits(*it)));
        files.truncate(HOT_SPOTS);
        files
    }

    /// What calls or imports it, tests apart.
    pub(crate) fn users(&self, spot: Spot) -> Neighbours {
        let mut users = self.neighbours(spot, |it| &it.callers, |from, to| (to, from));
        users.retain(|(it, _)| !self.items[*it].is_test || self.items[spot].is_test);
        users
    }

    pub(crate) fn used(&self, spot: Spot) -> Neighbours {
        self.neighbours(spot, |it| &it.callees, |from, to| (from, to))
    }

    /// A function's in the order of the calls. For anything larger, what lies outside it, most used
    /// first: definitions for a class, and files for a file or folder.
    fn neighbours(
        &self,
        spot: Spot,
        edges: fn(&Item) -> &Vec<Edge>,
        ends: fn(usize, usize) -> (usize, usize),
    ) -> Neighbours {
        let kind = self.kind(spot);
        if kind == SpotKind::Function {
            return edges(&self.items[spot]).iter().map(|it| (it.spot, it.is_possible)).collect();
        }
        let calls = self.within(spot).into_iter().flat_map(|it| edges(&self.items[it]));
        let level = |it: Spot| {
            self.node(it)
                .filter(|_| kind != SpotKind::Class)
                .map_or(it, |node| self.file_spot(node.file))
        };
        let imports = self
            .survey
            .index
            .imports
            .iter()
            .filter(|_| kind != SpotKind::Class)
            .map(|it| ends(it.from, it.to));
        let imports = imports
            .filter(|(own, _)| self.is_within(self.file_spot(*own), spot))
            .map(|(_, other)| (self.file_spot(other), false));
        let mut found = BTreeMap::new();
        for (other, is_possible) in calls
            .map(|it| (level(it.spot), it.is_possible))
            .chain(imports)
            .filter(|it| !self.is_within(it.0, spot))
        {
            let (all_possible, count) = found.entry(other).or_insert((true, 0));
            (*all_possible, *count) = (*all_possible && is_possible, *count + 1);
        }
        let mut found = Vec::from_iter(found);
        found.order_by_key(|(_, (is_possible, count))| (*is_possible, Reverse(*count)));
        found.into_iter().map(|(spot, (is_possible, _))| (spot, is_possible)).collect()
    }

    /// Surest and nearest first.
    fn impact(&self, spot: Spot) -> Neighbours {
        let mut reached =
            Vec::from_iter(self.node(spot).into_iter().flat_map(|it| self.survey.index.impact(it)));
        reached.order_by_key(|(_, nearness)| *nearness);
        reached
            .into_iter()
            .map(|(node, (certainty, _))| (self.spot_of(node), certainty == Certainty::Possible))
            .collect()
    }
}
