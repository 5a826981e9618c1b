//! A few sentences about a spot, from its structure alone.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_base::{Detail, Order, Phrase, file_name};
use learntrace_index::{Digest, EntryKind, Kind};
use learntrace_protocol::SpotKind;
use learntrace_words::{Language, Span, Words};

use crate::{Atlas, Spot, about::Neighbours, atlas::PROJECT, flow::Flows};

const NAMED: usize = 3;
const MOST_SUSPECTS: usize = 3000;

impl Atlas {
    pub(crate) fn summary(
        &self,
        spot: Spot,
        (users, used): (&Neighbours, &Neighbours),
        tests: usize,
        words: &Words,
    ) -> Vec<Span> {
        let mut sentences = match self.kind(spot) {
            SpotKind::Folder => self.of_folder(spot, users, used),
            SpotKind::File => self.of_file(spot, users, used),
            _ => self.of_definition(spot, users),
        };
        // Tests come to a route through its framework, which leaves no call to find.
        let could_be_test =
            |it: &Spot| self.is_test(*it) || self.entries(*it).any(|it| it.kind != EntryKind::Main);
        let is_out_of_reach =
            || self.suspects(spot, MOST_SUSPECTS).is_some_and(|it| !it.iter().any(could_be_test));
        let is_testable = self.digest(spot).is_some_and(|it| !it.symbols.is_empty())
            && !self.items[spot].is_test
            && self.items[spot].entries_within == 0
            && self.items.iter().any(|it| it.is_test);
        sentences.extend(
            (is_testable && tests == 0 && is_out_of_reach()).then(|| Phrase::new("study-untested")),
        );
        let gap = Span::Text(if words.language() == Language::Zh { "" } else { " " }.to_owned());
        sentences.iter().map(|it| words.say(it)).collect::<Vec<_>>().join(&gap)
    }

    /// How much code `files` hold, and in which languages.
    pub(crate) fn extent(&self, files: &[Spot]) -> Option<Phrase> {
        let code: Vec<_> = files.iter().filter_map(|it| self.digest(*it)).collect();
        if code.is_empty() {
            return None;
        }
        let lines: usize = code.iter().map(|it| it.lines as usize).sum();
        let languages = Digest::language_names(&code).into_iter();
        let languages = commonest(languages.zip(code.iter().map(|it| it.lines as usize)));
        Some(
            Phrase::new("study-folder")
                .with("count", code.len())
                .with("lines", grouped(lines))
                .with("languages", languages),
        )
    }

    fn of_folder(&self, folder: Spot, users: &Neighbours, used: &Neighbours) -> Vec<Phrase> {
        let files = self.files_within(folder);
        let Some(extent) = self.extent(&files) else {
            return vec![Phrase::new("study-folder-plain").with("count", files.len())];
        };
        let mut said = vec![extent];
        let entries = self.items[folder].entries_within;
        said.extend(
            (entries > 0).then(|| Phrase::new("study-holds-entries").with("count", entries)),
        );
        let imports = self
            .survey
            .index
            .imports
            .iter()
            .map(|it| (self.file_spot(it.from), self.file_spot(it.to)));
        let inward =
            imports.filter(|(from, to)| !self.items[*from].is_test && self.is_within(*to, folder));
        said.extend(naming(
            "study-central",
            commonest(inward.map(|(_, to)| (to, 1)))
                .into_iter()
                .map(|it| self.distinct_name(it))
                .collect(),
        ));
        let folders = |files: &Neighbours| {
            let sure =
                files.iter().filter(|(_, is_possible)| !is_possible).map(|(it, _)| {
                    match self.items[*it].parent {
                        PROJECT => self.name(*it),
                        folder => format!("{}/", self.name(folder)),
                    }
                });
            commonest(sure.map(|it| (it, 1)))
        };
        said.extend(
            naming("study-relies", folders(used))
                .into_iter()
                .chain(naming("study-serves", folders(users))),
        );
        said
    }

    fn of_file(&self, file: Spot, users: &Neighbours, used: &Neighbours) -> Vec<Phrase> {
        let Some(digest) = self.digest(file) else { return vec![Phrase::new("study-file-plain")] };
        if !self.survey.marks.contains_key(&digest.path) && digest.lines == 0 {
            return vec![Phrase::new("study-file-unread")];
        }
        let mut said = vec![
            Phrase::new("study-file")
                .with("count", grouped(digest.lines as usize))
                .with("language", digest.language_name()),
        ];
        said.extend(digest.language.is_none().then(|| Phrase::new("study-file-unparsed")));
        said.extend(digest.is_broken.then(|| Phrase::new("study-file-broken")));
        let tests = digest.symbols.iter().filter(|it| it.is_test).count();
        let mut defined = self.items[file].children.clone();
        defined.retain(|it| {
            self.symbol(*it).is_some_and(|it| !it.is_test)
                && self.items[*it].is_test == self.items[file].is_test
        });
        defined.order_by_key(|it| Reverse(self.lines(*it).map(|(first, last)| last - first)));
        let more = defined.len().saturating_sub(NAMED);
        let names = defined.into_iter().take(NAMED).map(|it| self.name(it)).collect();
        said.extend(naming("study-defines", names).map(|it| it.with("more", more)));
        said.extend((tests > 0).then(|| Phrase::new("study-holds-tests").with("count", tests)));
        let entries = self.items[file].entries_within;
        said.extend(
            (entries > 0).then(|| Phrase::new("study-holds-entries").with("count", entries)),
        );
        said.extend(
            naming("study-relies", self.names(used))
                .into_iter()
                .chain(naming("study-serves", self.names(users))),
        );
        said
    }

    fn of_definition(&self, spot: Spot, users: &Neighbours) -> Vec<Phrase> {
        let Some(symbol) = self.symbol(spot) else { return Vec::new() };
        let language = self.digest(spot).and_then(|it| it.language);
        let code = match symbol.kind {
            _ if symbol.is_test => "study-test",
            Kind::Function => "study-function",
            Kind::Method => "study-method",
            Kind::Class if language.is_some_and(|it| (it.rules().has_only_classes)(it)) => {
                "study-class"
            }
            Kind::Class => "study-type",
            Kind::Module | Kind::Extension => "study-block",
        };
        let mut said = vec![
            Phrase::new(code)
                .with("count", symbol.last_line - symbol.first_line + 1)
                .with("file", file_name(self.path(spot))),
        ];
        said.extend(self.entries(spot).take(NAMED).map(|it| match it.kind {
            EntryKind::Main => Phrase::new("study-is-main"),
            EntryKind::LifeCycle => Phrase::new("study-is-life-cycle"),
            EntryKind::Route => Phrase::new("study-is-route").with("name", &*it.label),
            EntryKind::Command => Phrase::new("study-is-command").with("name", &*it.label),
        }));
        let item = &self.items[spot];
        if self.kind(spot) != SpotKind::Function {
            said.extend(naming("study-serves", self.names(users)));
        } else if item.entries.is_empty() && !item.is_test {
            let way = Flows::new(self, spot).way_to(spot);
            let is_guess = |pair: &[Spot]| {
                self.items[pair[0]].callees.iter().any(|it| it.spot == pair[1] && it.is_possible)
            };
            let code =
                if way.windows(2).any(is_guess) { "study-maybe-reached" } else { "study-reached" };
            said.extend((way.len() > 1).then(|| {
                Phrase::new(code)
                    .with("name", self.distinct_name(way[0]))
                    .with("count", way.len() - 1)
            }));
            let is_named_elsewhere =
                self.unlinked_callers(spot).any(|it| it != spot && !self.is_test(it));
            said.extend(
                (users.iter().all(|it| it.0 == spot) && !is_named_elsewhere)
                    .then(|| Phrase::new("study-uncalled")),
            );
        }
        let is_recursive = self.sure_callees(spot).any(|it| it.spot == spot);
        said.extend(is_recursive.then(|| Phrase::new("study-recursive")));
        said
    }

    fn names(&self, spots: &Neighbours) -> Vec<String> {
        let sure = spots.iter().filter(|(_, is_possible)| !is_possible);
        sure.take(NAMED).map(|(it, _)| self.distinct_name(*it)).collect()
    }
}

fn naming(code: &str, names: Vec<String>) -> Option<Phrase> {
    (!names.is_empty()).then(|| Phrase::new(code).with("names", names))
}

pub(crate) fn commonest<T: Ord>(weighed: impl Iterator<Item = (T, usize)>) -> Vec<T> {
    let mut sums = BTreeMap::new();
    weighed.for_each(|(it, weight)| *sums.entry(it).or_insert(0) += weight);
    let mut sums = Vec::from_iter(sums);
    sums.order_by_key(|(_, sum)| Reverse(*sum));
    sums.into_iter().take(NAMED).map(|(it, _)| it).collect()
}

/// `12,345`. A number below a thousand stays one, so that a plural can be chosen by it.
fn grouped(number: usize) -> Detail {
    let thousands = std::iter::successors(Some(number), |it| (*it >= 1000).then_some(it / 1000));
    let mut groups: Vec<_> = thousands
        .map(|it| if it < 1000 { it.to_string() } else { format!("{:03}", it % 1000) })
        .collect();
    groups.reverse();
    if number < 1000 { number.into() } else { groups.join(",").into() }
}
