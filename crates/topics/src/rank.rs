//! Chooses topics one at a time, each time the one that adds most to those before it.

use std::collections::BTreeMap;

use learntrace_base::{Order, among};
use learntrace_reading::{extension, is_circuit};

use crate::{
    ASKS, AlsoKind, FactKind, Facts, Matter, NameSource, Shown, Topic, TopicKind, find::Lead,
    signals, units::Units,
};

/// How many are shown before the student asks for more.
pub const FIRST_TOPICS: usize = 10;
const MOST_TOPICS: usize = 30;
/// While there are fewer, a slight topic is better than none.
const FEWEST_TOPICS: usize = 5;
/// While there are fewer, so is a side matter.
const BAREST_TOPICS: usize = 3;
/// How often a happening's one wording may be used on a page.
const MOST_ALIKE: usize = 2;
const MOST_QUESTIONS: usize = 4;
const GENERAL: &str = "steps method hardest telling-apart cases converting gathering classes cause";
/// These are particular enough, but a second time they get much the same answer.
const SOON_WORN: &str = "formula trust refusing extending";

/// What may not be the student's is asked about only where nothing else is.
pub fn choose(leads: Vec<Lead>, units: &Units) -> Vec<Topic> {
    let (doubtful, own): (Vec<_>, Vec<_>) = leads.into_iter().partition(|it| it.is_doubtful);
    let mut ranking = Ranking { units, root: common_folder(units), chosen: Vec::new() };
    ranking.take(own);
    if ranking.chosen.is_empty() || ranking.chosen.len() >= FIRST_TOPICS {
        ranking.take(doubtful);
    }
    ranking.chosen.into_iter().map(|leads| topic(leads, units)).collect()
}

struct Ranking<'a> {
    units: &'a Units<'a>,
    /// The length of the folder that holds all of the student's code.
    root: usize,
    /// Each topic's leads, the best first.
    chosen: Vec<Vec<Lead>>,
}

impl Ranking<'_> {
    fn take(&mut self, leads: Vec<Lead>) {
        let mut waiting = Vec::from_iter(leads.into_iter().map(|it| (it.worth, it)));
        while self.chosen.len() < MOST_TOPICS {
            let merit = |at: &usize| (waiting[*at].1.is_wanted, waiting[*at].0);
            let open = (0..waiting.len()).filter(|it| self.has_room(&waiting[*it].1));
            let best = open
                .min_by(|a, b| merit(b).0.cmp(&merit(a).0).then(merit(b).1.total_cmp(&merit(a).1)));
            let Some(best) = best else { break };
            let mut lead = waiting.remove(best).1;
            self.set_apart(&mut lead);
            let mut others = Vec::from_iter(
                waiting.extract_if(.., |it| self.is_one_topic(&lead, &it.1)).map(|it| it.1),
            );
            // What happened to a function is a better second question than another of its lines.
            let is_still = |it: &Lead| it.change.is_none();
            others.order_by(|a, b| is_still(a).cmp(&is_still(b)).then(b.worth.total_cmp(&a.worth)));
            for (worth, other) in &mut waiting {
                let subject = if self.covers(&lead, other) { signals::SAME_SUBJECT } else { 1.0 };
                let is_worn = self.asks(&lead) == self.asks(other)
                    && (among(self.asks(other), GENERAL)
                        || among(self.asks(other), SOON_WORN)
                        || lead.path == other.path);
                other.worth *= if is_worn { signals::SAME_GENERAL_ASK } else { 1.0 };
                *worth *= self.freshness(&lead, other) * subject;
                other.worth *= subject
                    * if shares_evidence(&lead, other) { signals::SAME_EVIDENCE } else { 1.0 };
            }
            let mut leads = vec![lead];
            for other in others {
                let is_new = leads.iter().all(|it| self.asks(it) != self.asks(&other));
                leads.extend((is_new && leads.len() < MOST_QUESTIONS).then_some(other));
            }
            self.chosen.push(leads);
        }
    }

    fn has_room(&self, lead: &Lead) -> bool {
        let page = &self.chosen[self.chosen.len() / FIRST_TOPICS * FIRST_TOPICS..];
        let alike = page.iter().filter(|it| self.asks(&it[0]) == self.asks(lead)).count();
        let wordings = ASKS.iter().find(|it| it.0 == self.asks(lead)).map_or(MOST_ALIKE, |it| it.1);
        // A question that would fit any function has to be on another program, or another side of one.
        let is_elsewhere = || {
            let mut paths = self.chosen.iter().map(|it| &it[0].path);
            match among(self.asks(lead), GENERAL) {
                true => paths.all(|it| self.area(it) != self.area(&lead.path)),
                false => paths.all(|it| *it != lead.path),
            }
        };
        let is_enough = lead.worth >= signals::LEAST_WORTH
            || lead.worth >= signals::LEAST_WORTH_ELSEWHERE && is_elsewhere();
        lead.is_wanted
            || is_enough && alike < wordings
            || self.chosen.len() < FEWEST_TOPICS
                && alike < wordings
                && (self.chosen.len() < BAREST_TOPICS
                    || lead.worth >= signals::SLIGHTEST && !lead.is_side_matter)
    }

    /// Gives it a name and a wording that no topic before it has.
    fn set_apart(&self, lead: &mut Lead) {
        let is_taken =
            self.chosen.iter().any(|it| it[0].question.name.text == lead.question.name.text);
        if let Some(plain) = lead.plain_name.take().filter(|_| is_taken) {
            lead.question.name = plain;
        }
        let alike = self.chosen.iter().filter(|it| self.asks(&it[0]) == self.asks(lead)).count();
        let is_revised =
            |facts: &Facts| facts.also.as_ref().is_some_and(|it| it.kind == AlsoKind::Revised);
        let revised = self
            .chosen
            .iter()
            .filter(|it| matches!(&it[0].question.matter, Matter::Facts(it) if is_revised(it)));
        let is_worn = revised.count() >= MOST_ALIKE;
        if let Matter::Facts(facts) = &mut lead.question.matter {
            if is_worn && is_revised(facts) {
                facts.also = None;
            }
            facts.wording = alike % ASKS.iter().find(|it| it.0 == facts.ask).map_or(1, |it| it.1);
        }
    }

    fn asks<'l>(&'l self, lead: &'l Lead) -> &'l str {
        match &lead.question.matter {
            // These ask one thing in other words.
            Matter::Facts(facts) if facts.ask == "transaction" => "in-step",
            Matter::Facts(facts) if among(facts.ask, "keeping writing") => "refusing",
            Matter::Facts(facts) if facts.ask == "last-one" => "race",
            Matter::Facts(facts) if facts.ask == "review-flow" => "state",
            Matter::Facts(facts) if facts.ask == "threads" => "locking",
            Matter::Facts(facts) if facts.ask == "removing" => "tables",
            Matter::Facts(facts) => facts.ask,
            Matter::Happening(at) => &self.units.work.happenings[*at].wording,
        }
    }

    /// One function, one known idea, or one commit's story.
    fn is_one_topic(&self, one: &Lead, other: &Lead) -> bool {
        let is_idea = matches!(&one.question.matter, Matter::Facts(facts)
            if ASKS.iter().all(|it| it.0 != facts.ask));
        let is_told = |it: &Lead| it.place.is_some();
        let is_same_place = one.unit.is_some()
            && one.unit == other.unit
            && !one.is_whole_file
            && !other.is_whole_file;
        let is_twin = || {
            let units =
                one.unit.zip(other.unit).filter(|_| !one.is_whole_file && !other.is_whole_file);
            units.is_some_and(|(a, b)| self.units.all[a].is_twin_of(&self.units.all[b]))
        };
        if one.is_wanted || other.is_wanted {
            return one.key == other.key || !other.is_wanted && is_same_place && !is_told(other);
        }
        let is_same_fact = match (&one.question.matter, &other.question.matter) {
            (Matter::Facts(a), Matter::Facts(b)) => {
                a.fact.kind == b.fact.kind
                    && a.fact.kind != FactKind::Lies
                    && a.ask == b.ask
                    && a.fact.quotes.iter().filter(|it| b.fact.quotes.contains(it)).count()
                        >= a.fact.quotes.len().min(b.fact.quotes.len()).max(1)
                            - usize::from(a.fact.kind == FactKind::Returned)
            }
            _ => false,
        };
        one.key == other.key
            || is_same_fact
            || one.change.is_some() && (&one.path, &one.change) == (&other.path, &other.change)
            || one.kind == TopicKind::Tests && other.kind == TopicKind::Tests
            || one.unit.is_some() && one.unit == other.unit && self.asks(other) == "feature"
            || is_same_place
                && [one, other].iter().any(|it| among(self.asks(it), "returned redesign"))
            || is_idea && self.asks(one) == self.asks(other)
            || (is_same_place || is_twin()) && !is_told(one) && !is_told(other)
            || is_told(one)
                && one.place == other.place
                && (is_same_place || one.path == other.path && one.unit.zip(other.unit).is_none())
    }

    fn covers(&self, asked: &Lead, other: &Lead) -> bool {
        let is_part = asked.path == other.path || !asked.noun.is_disjoint(&other.noun);
        other.ideas.contains(&self.asks(asked)) && self.asks(other) != "two-ways"
            || is_part && among(self.asks(other), "feature loading server hardest")
    }

    /// The part of its worth that `other` keeps once `asked` has been asked.
    fn freshness(&self, asked: &Lead, other: &Lead) -> f32 {
        let units = asked
            .unit
            .zip(other.unit)
            .map(|(a, b)| ((a, &self.units.all[a]), (b, &self.units.all[b])));
        let is_cluster = units.is_some_and(|((a, one), (b, two))| {
            a != b
                && !is_circuit(one.path)
                && (one.helpers.contains(&b)
                    || two.helpers.contains(&a)
                    || !one.name.is_empty() && one.name == two.name)
        });
        let is_broad = matches!(asked.kind, TopicKind::Feature | TopicKind::Algorithm);
        let is_own_words =
            !matches!(asked.question.name.source, NameSource::Idea | NameSource::Code);
        let likenesses = [
            (
                units.is_some_and(|(a, b)| a.0 == b.0)
                    || asked.path == other.path && other.is_whole_file,
                signals::SAME_FUNCTION,
            ),
            (
                is_cluster || asked.place.is_some() && asked.place == other.place,
                signals::SAME_CLUSTER,
            ),
            (asked.path == other.path, signals::SAME_FILE),
            (asked.path != other.path && !asked.noun.is_disjoint(&other.noun), signals::SAME_NOUN),
            (is_own_words && asked.question.name == other.question.name, signals::SAME_NOUN),
            (self.area(&asked.path) == self.area(&other.path), signals::SAME_AREA),
            (self.asks(asked) == self.asks(other), signals::SAME_ASK),
            (asked.kind == other.kind && !is_broad, signals::SAME_KIND),
        ];
        likenesses.into_iter().filter(|it| it.0).map(|it| it.1).product()
    }

    fn area<'p>(&self, path: &'p str) -> (&'p str, String) {
        let below = path.get(self.root..).unwrap_or(path);
        (below.split_once('/').map_or("", |it| it.0), extension(path))
    }
}

/// Whether the main lines of one are also shown with the other, so that one answer would serve both.
fn shares_evidence(one: &Lead, other: &Lead) -> bool {
    fn starts(lead: &Lead) -> Vec<(usize, u32)> {
        let Matter::Facts(facts) = &lead.question.matter else { return Vec::new() };
        let start = |it: &Shown| match it {
            Shown::Lines { file, spans } => Some((*file, spans.first()?.0)),
            _ => None,
        };
        facts.shown.iter().filter_map(start).collect()
    }
    let (ones, others) = (starts(one), starts(other));
    // A circuit's top module shows its parts, and says nothing of how they work.
    !is_circuit(&one.path)
        && one.place.is_none()
        && other.place.is_none()
        && (ones.first().is_some_and(|it| others.contains(it))
            || others.first().is_some_and(|it| ones.contains(it)))
}

fn common_folder(units: &Units) -> usize {
    let (Some(first), Some(last)) = (units.all.first(), units.all.last()) else { return 0 };
    let shared = first.path.bytes().zip(last.path.bytes()).take_while(|(a, b)| a == b).count();
    first.path.as_bytes()[..shared].iter().rposition(|it| *it == b'/').map_or(0, |it| it + 1)
}

fn topic(leads: Vec<Lead>, units: &Units) -> Topic {
    let (work, main) = (units.work, &leads[0]);
    let mut commits = main
        .unit
        .filter(|_| main.place.is_none())
        .map_or_else(BTreeMap::new, |it| units.all[it].commits.clone());
    commits.extend(main.place.map(|it| (it, 1.0)));
    let mut paths = vec![main.path.clone()];
    if let Matter::Facts(facts) = &main.question.matter {
        for shown in &facts.shown {
            paths.push(match *shown {
                Shown::Lines { file, .. } => work.files[file].path().to_owned(),
                Shown::Passage(at) => work.passages[at].path.to_owned(),
                Shown::Edit(at) => {
                    commits.insert(work.edits[at].place, 1.0);
                    work.edits[at].path.clone()
                }
            });
        }
    }
    Topic {
        key: main.key.clone(),
        kind: main.kind,
        paths: learntrace_reading::first_few(paths, 4),
        commits: commits.into_iter().collect(),
        is_doubtful: main.is_doubtful,
        questions: leads.into_iter().map(|it| it.question).collect(),
    }
}
