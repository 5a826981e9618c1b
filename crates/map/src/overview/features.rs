//! The paths as spots and lines, for those who teach them. Nothing here is worded.

use learntrace_base::SpotId;
use learntrace_system::{Access, Place};

use super::{
    paths::{Hop, Path, Paths},
    trace::address,
};
use crate::{
    Atlas, Spot,
    joining::{definition_at, node_around},
};

/// One path, from its button to its table as far as it has them.
pub struct Feature {
    /// The id of its path, which outlives edits.
    pub id: SpotId,
    /// Its route's handler, or without a server the code that uses the table.
    pub main: Spot,
    pub legs: Vec<Leg>,
}

pub struct Leg {
    pub kind: LegKind,
    /// A button's label, an event, an address, a guard or a table. A call has none.
    pub what: String,
    pub file: Spot,
    pub lines: (u32, u32),
    /// The code that takes this step, and the code that is running after it.
    pub from: Spot,
    pub to: Spot,
    /// Otherwise it is a possible call, or a route that fits only with another prefix.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegKind {
    Press,
    Event,
    Call,
    Request,
    Form,
    Guard,
    Route,
    Reads,
    Writes,
}

impl Feature {
    pub fn route(&self) -> Option<&Leg> {
        self.legs.iter().find(|it| it.kind == LegKind::Route)
    }
}

impl Atlas {
    /// In the order of the overview's paths.
    pub fn features(&self) -> Vec<Feature> {
        Paths::new(self).all().iter().filter_map(|it| self.feature(it)).collect()
    }

    fn feature(&self, path: &Path) -> Option<Feature> {
        let index = &self.survey.index;
        let holder = |place: &Place| node_around(index, place).map(|it| self.spot_of(it));
        let leg = |kind, what: &str, path: &str, lines, doer: Option<Spot>| {
            let file = self.spot_at(path)?;
            let to = doer.unwrap_or(file);
            Some(Leg { kind, what: what.to_owned(), file, lines, from: to, to, is_sure: true })
        };
        let placed = |kind, what: &str, place: &Place, doer| {
            leg(kind, what, &place.path, (place.first_line, place.last_line), doer)
        };
        let call = |hop: &Hop| {
            let lines = (hop.line, hop.line);
            let leg = leg(LegKind::Call, "", self.path(hop.from), lines, Some(hop.to))?;
            Some(Leg { from: hop.from, is_sure: !hop.is_possible, ..leg })
        };
        let (mut legs, mut main) = (Vec::new(), None);
        if let Some(trigger) = path.trigger {
            let event = self.event(trigger);
            let (kind, what) = match event.is_press() {
                true => (LegKind::Press, &event.label),
                false => (LegKind::Event, &event.name),
            };
            let (file, to) = (&index.files[trigger.file].path, self.spot_of(trigger.to));
            legs.push(leg(kind, what, file, (event.line, event.line), Some(to))?);
        }
        for hop in &path.client {
            legs.push(call(hop)?);
        }
        if let Some(it) = path.request {
            let kind = if it.is_form { LegKind::Form } else { LegKind::Request };
            legs.push(placed(kind, &address(&it.method, &it.url), &it.place, holder(&it.place))?);
        }
        if let Some((_, route)) = path.route {
            for guard in &route.guards {
                legs.extend(placed(LegKind::Guard, &guard.name, &guard.place, None));
            }
            main = Some(self.spot_of(definition_at(index, &route.handler)?));
            let what = address(&route.method, &route.url);
            let is_sure = path.request.is_none_or(|it| !it.assumes_prefix);
            legs.push(Leg { is_sure, ..placed(LegKind::Route, &what, &route.handler, main)? });
        }
        for hop in &path.server {
            legs.push(call(hop)?);
        }
        if let Some((table, used)) = path.end {
            let kind = if used.access == Access::Writes { LegKind::Writes } else { LegKind::Reads };
            let user = holder(used.method.as_ref().unwrap_or(&used.place));
            legs.push(placed(kind, &table.name, &used.place, user)?);
            main = main.or(user);
        }
        Some(Feature { id: path.id.clone(), main: main?, legs })
    }
}
