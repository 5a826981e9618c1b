//! Where study starts: the topics of the student's work, and the features that their code lies on.

use learntrace_map::{Feature, Leg, LegKind, Spot};
use learntrace_protocol::SpotKind;

use crate::Textbook;

/// One of the record's topics, as the student has steered it.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub name: String,
    /// The function, class, table or route that its question is about.
    pub subject: String,
    /// The main one first.
    pub paths: Vec<String>,
}

impl Textbook<'_> {
    /// Their names, best first, each with the code that its lesson is on. One that has no code on the map is left out.
    pub(crate) fn starts(&self) -> &[(String, Spot)] {
        self.placed.get_or_init(|| {
            self.work.iter().filter_map(|it| Some((it.name.clone(), self.place_of(it)?))).collect()
        })
    }

    fn place_of(&self, start: &Start) -> Option<Spot> {
        let atlas = self.atlas;
        let mut files = start.paths.iter().filter_map(|it| atlas.spot_at(it));
        let named = |file: Spot| {
            let within = atlas.within(file);
            let is_own_name =
                |it: &&Spot| atlas.symbol(**it).is_some_and(|it| it.name == start.subject);
            let exact = within.iter().find(|it| **it != file && atlas.name(**it) == start.subject);
            exact.or_else(|| within.iter().find(is_own_name)).copied()
        };
        let passing = |kind: LegKind| {
            let is_it =
                |leg: &Leg| leg.kind == kind && leg.what.eq_ignore_ascii_case(&start.subject);
            self.features().iter().find(|it| it.legs.iter().any(is_it)).map(|it| it.main)
        };
        // A table is learnt from a feature that uses it, and not from its declaration.
        let named = files.clone().find_map(named);
        (named.filter(|it| atlas.kind(*it) == SpotKind::Function))
            .or_else(|| {
                [LegKind::Route, LegKind::Writes, LegKind::Reads].into_iter().find_map(passing)
            })
            .or(named)
            .or_else(|| files.find(|it| self.is_readable(*it)))
    }

    pub(crate) fn features(&self) -> &[Feature] {
        self.features.get_or_init(|| {
            // Where one handler both shows a form and takes it, most of its code is not for the `GET`.
            let mut all = self.atlas.features();
            let handler = |it: &Feature, is_get: bool| {
                let route = it.route().filter(|it| it.what.starts_with("GET ") == is_get)?;
                Some((route.file, route.lines))
            };
            let taking = Vec::from_iter(all.iter().filter_map(|it| handler(it, false)));
            all.retain(|it| handler(it, true).is_none_or(|it| !taking.contains(&it)));
            all
        })
    }

    /// Those that `spot` is the main code of, or else all whose path has this function or this guard.
    pub(crate) fn features_at(&self, spot: Spot) -> Vec<&Feature> {
        let is_function = self.atlas.kind(spot) == SpotKind::Function;
        let is_main = self.features().iter().any(|it| it.main == spot);
        let symbol = self.atlas.symbol(spot);
        let is_on = |leg: &Leg| match leg.kind {
            LegKind::Guard => {
                symbol.is_some_and(|it| it.name == leg.what || it.class.as_ref() == Some(&leg.what))
            }
            _ => is_function && (leg.from == spot || leg.to == spot),
        };
        let is_at =
            |it: &&Feature| if is_main { it.main == spot } else { it.legs.iter().any(is_on) };
        self.features().iter().filter(is_at).collect()
    }

    /// The main code of each feature that passes through `scope`, those of the student's topics first.
    pub(crate) fn features_through(&self, scope: Spot) -> Vec<Spot> {
        let is_in = |leg: &Leg| {
            leg.kind != LegKind::Guard
                && [leg.from, leg.to].iter().any(|it| self.atlas.is_within(*it, scope))
        };
        let of_topics =
            self.starts().iter().filter_map(|it| self.features_at(it.1).first().copied());
        let all = of_topics.chain(self.features());
        all.filter(|it| it.legs.iter().any(is_in)).map(|it| it.main).collect()
    }

    /// The functions and scripts in `scope`: those of the student's topics in their order, and then the rest.
    pub(crate) fn worth_knowing(&self, scope: Spot) -> Vec<Spot> {
        let rest = self.by_weight(scope);
        let leading = |(_, spot): &(String, Spot)| {
            rest.iter().copied().find(|it| self.atlas.is_within(*it, *spot))
        };
        let mut all = Vec::new();
        for spot in self.starts().iter().filter_map(leading) {
            all.extend((!all.contains(&spot)).then_some(spot));
        }
        let first = all.clone();
        all.extend(rest.into_iter().filter(|it| !first.contains(it)));
        all
    }
}
