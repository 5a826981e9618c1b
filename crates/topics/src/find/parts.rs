//! Features, algorithms and sign-in: the functions that hold most of the student's thought.

use foldhash::{HashMap, HashSet};
use learntrace_base::{Order, among};
use learntrace_reading::is_circuit;
use learntrace_system::Request;

use super::Lead;
use crate::{
    Also, AlsoKind, Fact, FactKind, Facts, Matter, NameSource, Question, TopicKind, aims,
    facts::{self, Angle},
    ideas::{self, Idea, Matcher, Sighting},
    naming::{self, Names},
    quotes, signals,
    terms::has_any,
    units::{Unit, Units, effects::address},
};

/// Lighter functions than these are not looked into, unless they show an idea.
const MOST_UNITS: usize = 300;
/// The heaviest ones, which a teacher would look at first.
const CENTRAL_UNITS: usize = 2;
const UNITS_PER_IDEA: usize = 8;
/// With less, there is nothing to explain but an idea.
const LEAST_SUBSTANCE: f32 = 2.0;
/// With less, a function only hands on what its name promises.
const LEAST_AIMED_SUBSTANCE: f32 = 5.0;

pub fn find(units: &Units, names: &Names) -> Vec<Lead> {
    let matcher = Matcher::new();
    let mut order = Vec::from_iter(0..units.all.len());
    order.order_by(|a, b| {
        let (a, b) = (&units.all[*a], &units.all[*b]);
        let standing = |it: &Unit| (it.is_doubtful, units.is_unused(it.node), units.is_aside(it));
        standing(a).cmp(&standing(b)).then(b.weight.total_cmp(&a.weight))
    });
    let mut sightings =
        Vec::from_iter(order.iter().map(|it| matcher.sightings(&units.all[*it], units)));
    drop_strays(&mut sightings);
    let mut showing = HashMap::<&str, Vec<usize>>::default();
    for (at, sightings) in order.iter().zip(&sightings) {
        sightings.iter().for_each(|it| showing.entry(it.idea.key).or_default().push(*at));
    }
    // A token is how such a program remembers who signed in.
    let is_live = |at: &usize| !units.all[*at].is_doubtful && !units.is_unused(units.all[*at].node);
    if showing.get("token").is_some_and(|it| it.iter().any(is_live)) {
        showing.insert("login", Vec::new());
    }
    // Datagrams have no connection to lose, and no stream to cut into messages.
    let connects = |it: &Unit| it.rows.iter().any(|it| has_any(&it.words, "accept listen tcp"));
    if showing.contains_key("datagrams") && !units.all.iter().any(connects) {
        showing.insert("sockets", Vec::new());
    }
    let mut leads = Vec::new();
    for (rank, (&at, sightings)) in order.iter().zip(&sightings).enumerate() {
        let unit = &units.all[at];
        let is_among_best =
            |it: &&Sighting| showing[it.idea.key].iter().take(UNITS_PER_IDEA).any(|it| *it == at);
        let named = Vec::from_iter(sightings.iter().filter(|it| it.is_named).map(|it| it.idea.key));
        let sightings = Vec::from_iter(sightings.iter().filter(is_among_best));
        let is_weighty = rank < MOST_UNITS && unit.substance >= LEAST_SUBSTANCE;
        if sightings.is_empty() && !is_weighty {
            continue;
        }
        let (angles, part) = (facts::angles(unit, units), Part { at, unit, units, names });
        let start = leads.len();
        for sighting in &sightings {
            leads.extend(part.by_idea(sighting, &angles, &showing[sighting.idea.key]));
        }
        if is_weighty {
            leads.extend(part.by_aim(&angles));
            leads.extend(angles.into_iter().filter_map(|it| part.by_angle(it)));
        }
        for lead in &mut leads[start..] {
            lead.ideas.clone_from(&named);
            lead.worth += if rank < CENTRAL_UNITS { signals::CENTRAL } else { 0.0 };
        }
    }
    leads
}

/// An idea that is alone in its field counts only where both a name and the code show it.
fn drop_strays(sightings: &mut [Vec<Sighting>]) {
    let seen =
        HashSet::from_iter(sightings.iter().flatten().map(|it| (it.idea.field(), it.idea.key)));
    let is_at_home = |it: &Sighting| {
        let field = it.idea.field();
        field.is_none()
            || it.is_named && (it.cue.is_some() || it.proof.is_some())
            || seen.iter().any(|other| other.0 == field && other.1 != it.idea.key)
    };
    sightings.iter_mut().for_each(|it| it.retain(is_at_home));
}

/// Without a clock's edge, it has no cycles to ask about, and may only join other modules.
fn circuit(unit: &Unit, units: &Units) -> &'static str {
    const EDGES: &str = "posedge negedge rising_edge falling_edge";
    // The clock's line may be a teammate's.
    let outline = &units.work.files[unit.node.file].version.outline;
    let within =
        outline.tokens.iter().filter(|it| (unit.lines.0..=unit.lines.1).contains(&it.line));
    match within.map(|it| outline.text(it)).any(|it| among(&it.to_lowercase(), EDGES)) {
        true => "circuit",
        false if unit.helpers.len() >= 3 => "wiring",
        false => "logic",
    }
}

const LEAST_BRANCHES: usize = 3;
const MOST_KIN_FILES: usize = 5;
const MOST_ROWS_OF_ONE_STEP: usize = 25;
const LEAST_REVISIONS: usize = 4;

struct Part<'a> {
    at: usize,
    unit: &'a Unit<'a>,
    units: &'a Units<'a>,
    names: &'a Names<'a>,
}

impl Part<'_> {
    /// `showing` are all the units with this idea, the heaviest first.
    fn by_idea(&self, sighting: &Sighting, angles: &[Angle], showing: &[usize]) -> Option<Lead> {
        let (unit, idea) = (self.unit, sighting.idea);
        let called =
            sighting.cue.and_then(|(line, cue)| Some((quotes::call_with(cue, unit, line)?, line)));
        (!sighting.is_lookalike(unit, self.units)).then_some(())?;
        let is_confirmed = called.is_some() && sighting.is_named;
        let used =
            called.map(|(quote, line)| (Fact::new(FactKind::Uses, &unit.label, [quote]), line));
        // In a long function, one formula or statement is seldom the one that the idea is about.
        let is_one_step = unit.rows.len() <= MOST_ROWS_OF_ONE_STEP;
        let is_neutral = |it: &&Angle| match it.fact.kind {
            FactKind::Computes => is_one_step,
            FactKind::Runs | FactKind::Decides | FactKind::RunsForEach => false,
            FactKind::Refuses | FactKind::GivesUp => idea.kind != TopicKind::Algorithm,
            _ => !matches!(it.ask, Some("value" | "returned" | "reason")),
        };
        // Where one line alone shows the idea, the rest of the function is about something else.
        let angle = angles.iter().find(is_neutral).filter(|_| sighting.is_named);
        let is_told = angle.is_some_and(|it| {
            matches!(it.fact.kind, FactKind::MarksSteps | FactKind::Traces | FactKind::Serves)
        });
        let proof = sighting.cue.map(|it| it.0).or(sighting.proof);
        let is_meant = |it: &Request| {
            idea.is_named_in(&it.url) && (facts::is_change(it) || !idea.is_about_stored_data())
        };
        let (fact, line) = used
            .or_else(|| facts::sending(unit, is_meant))
            .or_else(|| {
                facts::line(unit, proof?).filter(|it| {
                    sighting.cue.is_some() || it.0.kind == FactKind::Decides || !is_told
                })
            })
            .or_else(|| angle.map(|it| (it.fact.clone(), it.line)))
            .or_else(|| facts::row(unit, sighting.cue?.0))
            .or_else(|| {
                sighting.is_named.then(|| match sighting.cue.is_none() && is_one_step {
                    true => facts::plain(unit, self.units),
                    false => facts::outline(unit, self.units),
                })
            })?;
        let line = proof.unwrap_or(line);
        let worth = signals::IDEA_SETTING * unit.weight
            + signals::IDEA_AGAIN * showing.len().saturating_sub(1).min(3) as f32
            + signals::IDEA * (idea.factor - signals::SLIGHTEST_IDEA)
            + if is_confirmed { signals::IDEA_CONFIRMED } else { 0.0 };
        let worth = worth + if fact.kind == FactKind::Lies { signals::IDEA_UNSHOWN } else { 0.0 };
        let sends_change = unit.effects.requests.iter().any(|it| facts::is_change(it.0));
        let worth = match (idea.is_about_stored_data(), &unit.effects) {
            (true, effects) if effects.writes.is_empty() && !sends_change && !unit.stores() => {
                return None;
            }
            (true, effects) if effects.writes.is_empty() && effects.route.is_none() => {
                worth * signals::IDEA_UNSTORED
            }
            _ => worth,
        };
        let is_elsewhere =
            |it: &usize| self.units.all[*it].path != unit.path && !self.units.all[*it].is_doubtful;
        Some(self.lead(
            idea.kind,
            idea.key,
            (fact, line),
            Some(idea),
            showing.iter().copied().find(is_elsewhere),
            worth,
        ))
    }

    fn by_angle(&self, angle: Angle) -> Option<Lead> {
        use FactKind::*;
        let is_algorithm =
            matches!(angle.fact.kind, Computes | Recurses | Handles | IsUndoneBy | HasRival);
        let idea = ideas::by_key(angle.ask?);
        let kind = match angle.ask {
            Some("owner") => TopicKind::Access,
            _ if is_algorithm => TopicKind::Algorithm,
            _ => idea.map_or(TopicKind::Feature, |it| it.kind),
        };
        let telling = idea.map_or(0.0, |it| signals::IDEA * (it.factor - 1.0));
        let worth = angle.signal.0 + angle.signal.1 * self.unit.weight + telling;
        let mut lead = self.lead(kind, angle.ask?, (angle.fact, angle.line), None, None, worth);
        // A technique names only what the student has no words for.
        let plain = naming::plain(self.unit, idea);
        if lead.question.name.source == NameSource::Code {
            lead.question.name = plain.clone();
        }
        Some(Lead { plain_name: Some(plain), ..lead })
    }

    /// On the function as a whole, by what its name says that it is for, or else by its shape.
    fn by_aim(&self, angles: &[Angle]) -> Option<Lead> {
        let unit = self.unit;
        let aim = aims::of(unit).filter(|_| {
            unit.substance >= LEAST_AIMED_SUBSTANCE && unit.is_mostly_own && !unit.is_in_interface()
        });
        let is_worked_out = self.units.is_worked_out(unit);
        let ask = match aim {
            _ if is_circuit(unit.path) && is_worked_out => circuit(unit, self.units),
            Some(aim) => aim,
            None if !is_worked_out => return None,
            None if unit.decides_in_loop() => "method",
            None if unit.branches() >= LEAST_BRANCHES => "telling-apart",
            None => "hardest",
        };
        let telling = [FactKind::MarksSteps, FactKind::Traces, FactKind::Repeats];
        let telling =
            telling.iter().find_map(|kind| angles.iter().find(|it| it.fact.kind == *kind));
        let telling = telling.filter(|_| ask != "wiring");
        // Two sums are no situations to tell apart.
        let has_no_choice = |it: &&Angle| {
            it.fact.kind == FactKind::Traces
                && it.fact.quotes.iter().all(|it| !it.starts_with("if "))
        };
        let ask = if ask == "telling-apart" && telling.as_ref().is_some_and(has_no_choice) {
            "method"
        } else {
            ask
        };
        let signal = match telling {
            _ if is_circuit(unit.path) => signals::CIRCUIT,
            Some(_) if unit.is_mostly_display() || unit.name.is_empty() => signals::UNTOLD,
            Some(it) if it.fact.kind == FactKind::MarksSteps => signals::STEPS,
            Some(_) if ask == "hardest" => signals::UNTOLD,
            Some(_) => signals::GENERAL,
            None if unit.name.is_empty() => return None,
            None => signals::UNTOLD,
        };
        let fact = telling
            .map_or_else(|| facts::outline(unit, self.units), |it| (it.fact.clone(), it.line));
        let worth = signal.0 + signal.1 * unit.weight;
        Some(self.lead(TopicKind::Algorithm, ask, fact, None, None, worth))
    }

    fn lead(
        &self,
        kind: TopicKind,
        ask: &'static str,
        (fact, line): (Fact, u32),
        idea: Option<&Idea>,
        partner: Option<usize>,
        worth: f32,
    ) -> Lead {
        let (unit, all) = (self.unit, &self.units.all);
        let name = self.names.of_unit(unit, idea);
        let is_named = matches!(name.source, NameSource::Commit | NameSource::Readme);
        // A fact about one function's commits would seem to count those of its companions.
        let companions =
            self.companions(partner).into_iter().filter(|_| fact.kind != FactKind::Returned);
        // A caller is shown where it names the function.
        let focus = |other: &Unit| {
            let naming = other
                .rows
                .iter()
                .find(|it| it.substance > 0.0 && it.code.words().any(|it| it == unit.name));
            naming.map_or_else(|| other.heart(), |it| it.line)
        };
        let companions = companions.map(|it| all[it].shown(focus(&all[it])));
        let shown = [unit.shown(line)].into_iter().chain(companions).collect();
        let also = self.also(&fact);
        let matter = Matter::Facts(Facts { fact, also, ask, wording: 0, shown });
        let worth = worth * if is_named { signals::NAMED } else { 1.0 };
        let lead = Lead::new(kind, unit.path, unit.qualified, Question { name, matter }, worth);
        let about =
            if unit.qualified.is_empty() { unit.remark.unwrap_or(ask) } else { unit.qualified };
        Lead {
            key: format!("{} {about}", unit.path),
            plain_name: Some(naming::plain(unit, idea)),
            ..lead
        }
        .within(Some(self.at), self.units)
    }

    /// The two others that tell most of its story: what it calls and what calls it, then the same
    /// idea or noun in another file.
    fn companions(&self, partner: Option<usize>) -> Vec<usize> {
        let (unit, all) = (self.unit, &self.units.all);
        let heaviest = |among: &mut dyn Iterator<Item = usize>| {
            among.min_by(|a, b| all[*b].weight.total_cmp(&all[*a].weight))
        };
        let is_near = |it: &usize| {
            all[*it].callers.len() <= 4 && all[*it].substance >= 1.0 && !all[*it].is_servant()
        };
        let helper = heaviest(&mut unit.helpers.iter().copied().filter(is_near));
        let caller = heaviest(
            &mut unit
                .callers
                .iter()
                .copied()
                .filter(|it| all[*it].path != unit.path && is_near(it)),
        );
        let is_kin = |it: &usize| {
            all[*it].path != unit.path
                && !unit.noun.is_empty()
                && all[*it].noun == unit.noun
                && is_near(it)
        };
        // A word that many files have in their names, as each lab of a course does, joins none of them.
        let mut kin = Vec::from_iter((0..all.len()).filter(is_kin));
        let files = kin.chunk_by(|a, b| all[*a].path == all[*b].path).count();
        kin.retain(|_| files <= MOST_KIN_FILES);
        let kin = heaviest(&mut kin.into_iter());
        let mut found = Vec::new();
        for other in [helper, caller, partner, kin].into_iter().flatten() {
            found.extend((found.len() < 2 && !found.contains(&other)).then_some(other));
        }
        found
    }

    fn also(&self, fact: &Fact) -> Option<Also> {
        let unit = self.unit;
        let also = |kind, text: &str, count| Also { kind, text: text.to_owned(), count };
        let routes = &self.units.work.system.routes;
        let is_it = |name: &str| name == unit.name || Some(name) == unit.class();
        let guarded = routes.iter().filter(|it| it.guards.iter().any(|it| is_it(&it.name))).count();
        let is_told = matches!(fact.kind, FactKind::Serves | FactKind::Answers);
        let route = unit.effects.route.filter(|_| !is_told).map(|it| address(&it.method, &it.url));
        let route = route.filter(|it| !it.ends_with(&unit.label));
        let commits = unit.edits.len();
        // After one quoted line, the count would seem to be that line's.
        let is_of_line = matches!(
            fact.kind,
            FactKind::Computes | FactKind::Runs | FactKind::Decides | FactKind::Uses
        );
        let is_revised =
            commits >= LEAST_REVISIONS && fact.kind != FactKind::Returned && !is_of_line;
        let is_of_whole = matches!(
            fact.kind,
            FactKind::MarksSteps
                | FactKind::Lies
                | FactKind::Calls
                | FactKind::Reads
                | FactKind::Serves
                | FactKind::Answers
                | FactKind::Writes
        );
        let rule = || facts::rules(unit, self.units).into_iter().next().filter(|_| is_of_whole);
        ((guarded > 1).then(|| also(AlsoKind::Guards, "", guarded)))
            .or_else(|| rule().map(|it| also(AlsoKind::Rule, &it.quote, 0)))
            .or_else(|| route.map(|it| also(AlsoKind::Route, &it, 0)))
            .or_else(|| is_revised.then(|| also(AlsoKind::Revised, "", commits)))
    }
}
