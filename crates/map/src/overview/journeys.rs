//! The paths through a system as plain facts, for whoever asks about them.

use learntrace_index::{Certainty, is_route_name};
use learntrace_system::{Access, Place};

use super::{
    paths::{Hop, Path, Paths},
    trace::address,
};
use crate::{Atlas, joining::node_around};

/// From a button, through a route, to a table. A side that rests on a possible call is left out.
#[derive(Clone, Debug)]
pub struct Journey {
    /// The text on the button, or empty.
    pub button: String,
    /// Each side's functions in the order of their calls, with the line on which each goes on.
    pub client: Vec<Stop>,
    /// Never empty: it begins with the handler.
    pub server: Vec<Stop>,
    /// Its place among the system's routes, and its method and path.
    pub route: usize,
    pub address: String,
    pub table: Option<(String, Access)>,
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub name: String,
    pub path: String,
    pub line: u32,
}

impl Atlas {
    /// The most telling first.
    pub fn journeys(&self) -> Vec<Journey> {
        Paths::new(self).all().iter().filter_map(|it| self.journey(it)).collect()
    }

    fn journey(&self, path: &Path) -> Option<Journey> {
        let (at, route) = path.route?;
        let is_sure = |hops: &[Hop]| hops.iter().all(|it| !it.is_possible);
        let passed = |hop: &Hop| Stop {
            name: self.name(hop.from),
            path: self.path(hop.from).to_owned(),
            line: hop.line,
        };
        let stop = |place: &Place| Stop {
            name: self.doer(place),
            path: place.path.clone(),
            line: place.first_line,
        };
        let (mut button, mut client, mut server) = (String::new(), Vec::new(), Vec::new());
        if let Some(request) = path.request {
            if let Some(trigger) = path.trigger.filter(|_| is_sure(&path.client)) {
                let event = self.event(trigger);
                button.extend(event.is_press().then_some(&*event.label));
                client.extend(path.client.iter().map(passed));
            }
            client.push(stop(&request.place));
        }
        let end = path.end.filter(|_| is_sure(&path.server));
        match end {
            Some((_, used)) => {
                server.extend(path.server.iter().map(passed));
                server.push(stop(used.method.as_ref().unwrap_or(&used.place)));
            }
            None => server.push(stop(&route.handler)),
        }
        let address = address(&route.method, &route.url);
        // A handler that has no name of its own is known by the whole of its address.
        if let Some(handler) = server.first_mut().filter(|it| is_route_name(&it.name)) {
            handler.name.clone_from(&address);
        }
        Some(Journey {
            button,
            client,
            server,
            route: at,
            address,
            table: end.map(|(table, used)| (table.name.clone(), used.access)),
        })
    }

    /// Each line that writes a table, itself or by a resolved call of a function that does, with
    /// that table as its name.
    pub fn writes(&self) -> Vec<Stop> {
        let (index, mut found) = (&self.survey.index, Vec::new());
        let mut writers = std::collections::HashMap::new();
        for table in &self.survey.system.tables {
            for used in table.uses.iter().filter(|it| it.access == Access::Writes) {
                let Place { path, first_line, .. } = used.place.clone();
                found.push(Stop { name: table.name.clone(), path, line: first_line });
                let node = node_around(index, used.method.as_ref().unwrap_or(&used.place));
                writers.extend(node.filter(|it| it.symbol.is_some()).map(|it| (it, &table.name)));
            }
        }
        for call in index.calls.iter().filter(|it| it.certainty != Certainty::Possible) {
            let path = &index.files[call.from.file].path;
            let stop = |name: &&String| Stop {
                name: (*name).clone(),
                path: path.clone(),
                line: call.line,
            };
            found.extend(writers.get(&call.to).map(stop));
        }
        found
    }
}
