//! One feature from its button to its table, and what the tables' keys say.

use learntrace_base::Phrase;
use learntrace_map::{Journey, Stop};
use learntrace_reading::first_few;
use learntrace_system::{Access, Column, Request};

use super::{
    answers::checks_in,
    showing::{Link, Shown},
    themes::{Theme, principle},
};
use crate::{
    Ground, Question,
    find::{
        Prospect,
        says::{Ask, Expect},
    },
    topic::Topic,
};

impl Ground {
    pub(super) fn journey_through(&self, prospect: &Prospect) -> Option<&Journey> {
        let is_in = |it: &Stop| {
            it.path == prospect.path && (prospect.lines.0..=prospect.lines.1).contains(&it.line)
        };
        let is_long = |it: &&Journey| it.table.is_some() || !it.client.is_empty();
        self.journeys
            .iter()
            .filter(is_long)
            .find(|it| it.client.iter().chain(&it.server).any(is_in))
    }

    /// Of the journeys that write a table, the one through the best topic, or else through own code.
    pub(super) fn journey_question(&self, themes: &[Theme]) -> Option<Question> {
        let has_pages = self.journeys.iter().any(|it| writes(it) && !it.client.is_empty());
        let is_whole = |it: &&Journey| writes(it) && (!has_pages || !it.client.is_empty());
        let features = themes.iter().filter(|it| it.question.topic != Topic::Access);
        let prospects = features.filter_map(|it| self.prospect_at(&it.path, it.line?));
        let mut on_topics =
            prospects.filter_map(|it| Some((self.journey_through(it).filter(is_whole)?, it)));
        let (journey, prospect) = on_topics.next().or_else(|| {
            self.journeys.iter().filter(is_whole).find_map(|journey| {
                let stops = journey.server.iter().chain(&journey.client);
                let prospects = stops.filter_map(|it| self.prospect_at(&it.path, it.line));
                Some((journey, prospects.filter(|it| it.is_own()).max_by_key(|it| it.decisions)?))
            })
        })?;
        let (table, button) = (journey.table.as_ref()?.0.clone(), journey.button.clone());
        let manner = if button.is_empty() { "request" } else { "button" };
        let ask = Ask::VivaJourney { manner, button, address: journey.address.clone(), table };
        let mut shown = vec![self.server_side(journey)];
        shown.extend(client_side(journey));
        let checked = |it: &Stop| checks_in(self.prospect_at(&it.path, it.line)?, &it.name);
        let checks = Vec::from_iter(journey.server.iter().filter_map(checked).take(2));
        let outline = prospect.outline.point(None).filter(|_| checks.is_empty());
        shown.extend(outline.map(|it| (it.0, it.1, Vec::new())));
        shown.extend(checks);
        shown.push(principle("trust"));
        let start = (prospect.lines.0, prospect.lines.0);
        let question = self.quoting(prospect, start, shown.iter().map(|it| it.1), Phrase::of(ask));
        let title = Phrase::new("defence-title-journey").with("address", &*journey.address);
        let question = Question { topic: Topic::Journey, title: Some(title), ..question };
        Some(self.with_points(question, shown))
    }

    fn server_side(&self, journey: &Journey) -> Shown {
        let guards = self.system.routes[journey.route].guards.iter().map(|it| it.name.clone());
        let guards = first_few(guards, 3);
        let (manner, table) = end(journey);
        let (count, chain) = (guards.len(), chain(&journey.server));
        (Expect::PointServer { manner, count, guards, chain, table }, 0, links(&journey.server))
    }

    /// Both sides in one point, for a function that lies on the way.
    pub(super) fn whole_way(&self, journey: &Journey) -> Shown {
        let names = |stops: &[Stop]| Vec::from_iter(stops.iter().map(|it| it.name.clone()));
        let mut steps =
            [names(&journey.client), vec![journey.address.clone()], names(&journey.server)]
                .concat();
        steps.dedup();
        let (manner, table) = end(journey);
        let places = [links(&journey.client), links(&journey.server)].concat();
        (Expect::PointWay { manner, chain: steps.join(" → "), table }, 0, places)
    }

    /// Of the requests that a page sends, those that are `quoted`.
    pub(super) fn ways_from(&self, path: &str, quoted: [&str; 2]) -> Vec<Shown> {
        let is_meant = |it: &&Journey| {
            let is_quoted = |request: &Request| {
                request.route == Some(it.route)
                    && quoted.iter().any(|quote| quote.ends_with(&request.url))
            };
            it.client.iter().any(|it| it.path == path) && self.system.requests.iter().any(is_quoted)
        };
        self.journeys.iter().filter(is_meant).take(2).map(|it| self.whole_way(it)).collect()
    }

    /// What the table of this name refers to, and who writes it.
    pub(super) fn keys_of(&self, name: &str) -> Vec<Shown> {
        let Some(table) = self.system.tables.iter().find(|it| it.name == name) else {
            return Vec::new();
        };
        let leading = |target: fn(&Column) -> Option<&String>| {
            let pair = |it: &Column| Some(format!("{} → {}", it.name, target(it)?));
            first_few(table.columns.iter().filter_map(pair), 5)
        };
        let (declared, named) =
            (leading(|it| it.references.as_ref()), leading(|it| it.suggests.as_ref()));
        let others = self.system.tables.iter().filter(|it| it.references.contains(&table.name));
        let others = first_few(others.map(|it| it.name.clone()), 4);
        let has_links = declared.len() + named.len() + others.len() > 0;
        let keys = Expect::PointKeys {
            count: declared.len(),
            declared,
            suggested: named.len(),
            named,
            referring: others.len(),
            others,
        };
        let mut shown = Vec::from_iter(has_links.then(|| (keys, 0, Vec::new())));
        shown.extend(self.users_of(name, Access::Writes));
        shown
    }

    pub(super) fn users_of(&self, name: &str, access: Access) -> Option<Shown> {
        let table = self.system.tables.iter().find(|it| it.name == name)?;
        let places = table.uses.iter().filter(|it| it.access == access);
        let places = places.map(|it| it.method.as_ref().unwrap_or(&it.place));
        let is_program = |path: &str| {
            !learntrace_map::is_aside(path)
                && learntrace_base::Role::of(path) == learntrace_base::Role::Source
                && learntrace_reading::extension(path) != "sql"
        };
        let (mut names, mut links) = (Vec::new(), Vec::new());
        for place in places.filter(|it| is_program(&it.path)) {
            let name = place.name.as_deref().unwrap_or(learntrace_base::file_name(&place.path));
            if names.len() < 4 && !names.iter().any(|it| it == name) {
                names.push(name.to_owned());
                links.push((place.path.clone(), place.first_line));
            }
        }
        let manner = if access == Access::Writes { "writes" } else { "reads" };
        let point = Expect::PointUsers { manner, table: name.to_owned(), names };
        (!links.is_empty()).then_some((point, 0, links))
    }
}

fn client_side(journey: &Journey) -> Option<Shown> {
    let (button, chain) = (journey.button.clone(), chain(&journey.client));
    let manner = if button.is_empty() { "request" } else { "button" };
    let point = Expect::PointClient { manner, button, chain, address: journey.address.clone() };
    (!journey.client.is_empty()).then(|| (point, 0, links(&journey.client)))
}

fn writes(journey: &Journey) -> bool {
    journey.table.as_ref().is_some_and(|it| it.1 == Access::Writes)
}

fn end(journey: &Journey) -> (&'static str, String) {
    match journey.table.clone() {
        Some((table, Access::Writes)) => ("writes", table),
        Some((table, Access::Reads)) => ("reads", table),
        None => ("none", String::new()),
    }
}

fn chain(stops: &[Stop]) -> String {
    first_few(stops.iter().map(|it| it.name.clone()), usize::MAX).join(" → ")
}

fn links(stops: &[Stop]) -> Vec<Link> {
    stops.iter().map(|it| (it.path.clone(), it.line)).collect()
}
