//! One path in words, a step at a time.

use learntrace_base::{Phrase, SpotId, file_name};
use learntrace_protocol::{PathRow, PathStep, Trace};
use learntrace_system::{ANY, Access, Place};
use learntrace_words::{Span, Words};

use super::paths::{Hop, Path, Paths};
use crate::{Atlas, Spot, joining::definition_at};

const CLIENT: &str = "overview-side-client";
const SERVER: &str = "overview-side-server";

impl Atlas {
    /// An empty `id` means the most telling path.
    pub fn trace(&self, id: &SpotId, words: &Words) -> Option<Trace> {
        let paths = Paths::new(self).all();
        let path = paths.iter().find(|it| it.id == *id || id.as_str().is_empty())?;
        let mut steps = Vec::new();
        let mut step = |side, phrase: Phrase, place: &Place, is_possible| {
            let text = format!("{}:{}", file_name(&place.path), place.first_line);
            steps.push(PathStep {
                side: words.label(side),
                sentence: words.say(&phrase),
                place: self.anchored(text, place),
                is_possible,
            });
        };
        let called = |hop: &Hop| {
            let name = |spot: Spot| match self.node(spot) {
                Some(node) if self.name(hop.from) == self.name(hop.to) => {
                    format!("{}:{}", self.distinct_name(self.file_spot(node.file)), self.name(spot))
                }
                _ => self.name(spot),
            };
            Phrase::new("overview-step-call").with("from", name(hop.from)).with("to", name(hop.to))
        };
        let near = if path.route.is_some() { CLIENT } else { "overview-side-program" };
        if let Some(trigger) = path.trigger {
            let event = self.event(trigger);
            let is_press = event.is_press();
            let phrase =
                Phrase::new(if is_press { "overview-step-press" } else { "overview-step-event" });
            let phrase = phrase
                .with("label", &*event.label)
                .with("event", &*event.name)
                .with("name", self.name(self.spot_of(trigger.to)));
            step(
                near,
                phrase,
                &line_of(&self.survey.index.files[trigger.file].path, event.line),
                false,
            );
        }
        for hop in &path.client {
            step(near, called(hop), &line_of(self.path(hop.from), hop.line), hop.is_possible);
        }
        if let Some(request) = path.request {
            let code = if request.is_form { "overview-step-form" } else { "overview-step-request" };
            let phrase = Phrase::new(code).with("name", self.named(&request.place).text);
            step(
                CLIENT,
                phrase.with("request", address(&request.method, &request.url)),
                &request.place,
                false,
            );
        }
        if let Some((_, route)) = path.route {
            for guard in &route.guards {
                step(
                    SERVER,
                    Phrase::new("overview-step-guard").with("name", &*guard.name),
                    &guard.place,
                    false,
                );
            }
            let assumes_prefix = path.request.is_some_and(|it| it.assumes_prefix);
            let phrase = Phrase::new("overview-step-route")
                .with("route", address(&route.method, &route.url));
            let phrase = phrase
                .with("name", self.doer(&route.handler))
                .with("assumes", usize::from(assumes_prefix));
            step(SERVER, phrase, &route.handler, false);
        }
        for hop in &path.server {
            step(SERVER, called(hop), &line_of(self.path(hop.from), hop.line), hop.is_possible);
        }
        if let Some((table, used)) = path.end {
            let code = if used.access == Access::Writes {
                "overview-step-writes"
            } else {
                "overview-step-reads"
            };
            let phrase = Phrase::new(code)
                .with("name", self.doer(used.method.as_ref().unwrap_or(&used.place)))
                .with("table", &*table.name);
            step("overview-side-database", phrase, &used.place, false);
        }
        if let Some(request) = path.request.filter(|it| !it.is_form) {
            // A one-line wrapper only hands the answer on.
            let place = path
                .client
                .first()
                .map_or(request.place.clone(), |it| line_of(self.path(it.from), it.line));
            let name = path
                .client
                .first()
                .map_or(self.named(&request.place).text, |it| self.name(it.from));
            let end = self
                .spot_at(&place.path)
                .and_then(|it| self.digest(it))
                .and_then(|it| Some(it.symbols[it.owner(place.first_line)?].last_line));
            let place = Place { last_line: end.unwrap_or(place.last_line), ..place };
            step(CLIENT, Phrase::new("overview-step-back").with("name", name), &place, false);
        }
        Some(Trace { title: self.path_row(path, words).title, steps })
    }

    /// With its class, since a controller, a service and a mapper often share a method's name.
    pub(super) fn doer(&self, place: &Place) -> String {
        let spot = definition_at(&self.survey.index, place).map(|it| self.spot_of(it));
        let is_it =
            |it: &Spot| self.symbol(*it).is_some_and(|it| Some(&it.name) == place.name.as_ref());
        spot.filter(is_it).map_or_else(|| self.named(place).text, |it| self.name(it))
    }

    pub(super) fn path_row(&self, path: &Path, words: &Words) -> PathRow {
        let label =
            path.trigger.map(|it| self.event(it)).filter(|it| it.is_press()).map(|it| &it.label);
        let button =
            label.map(|it| words.say(&Phrase::new("overview-button").with("label", &**it)));
        let code = |text: String| vec![Span::Code(text)];
        let middle = match path.route {
            Some((_, route)) => Some(address(&route.method, &route.url)),
            None => path.end.map(|it| self.named(&it.1.place).text),
        };
        let end = path.end.map(|(table, used)| {
            let code =
                if used.access == Access::Writes { "overview-writes" } else { "overview-reads" };
            words.say(&Phrase::new(code).with("table", &*table.name))
        });
        let parts = Vec::from_iter([button, middle.map(code), end].into_iter().flatten());
        PathRow { id: path.id.clone(), title: parts.join(&Span::Text(" → ".to_owned())) }
    }
}

pub(super) fn address(method: &str, url: &str) -> String {
    if method == ANY { url.to_owned() } else { format!("{method} {url}") }
}

fn line_of(path: &str, line: u32) -> Place {
    Place { path: path.to_owned(), first_line: line, last_line: line, name: None }
}
