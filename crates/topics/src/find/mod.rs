//! Everything that could be a topic, before any is chosen.

mod assisted;
mod checks;
mod data;
mod features;
mod figures;
mod growth;
mod happenings;
mod hierarchy;
mod pages;
mod parts;
mod stories;
mod wanted;

use crate::{
    Fact, Facts, Matter, Name, Question, Shown, TopicKind,
    naming::Names,
    signals,
    terms::{Terms, noun_of},
    units::{Unit, Units},
};

/// One question, with what it takes to rank it.
pub struct Lead {
    pub key: String,
    pub kind: TopicKind,
    pub question: Question,
    /// The name to fall back on when another topic has taken the question's.
    pub plain_name: Option<Name>,
    pub worth: f32,
    pub path: String,
    pub noun: Terms,
    pub unit: Option<usize>,
    /// The ideas that its function is named for.
    pub ideas: Vec<&'static str>,
    /// The commit whose story it tells.
    pub place: Option<usize>,
    /// The function and the commit of a change, even one that left no work of the student's.
    pub change: Option<(String, usize)>,
    /// It is about all of `unit`'s file.
    pub is_whole_file: bool,
    /// It is in code that only serves the work, or stands beside it.
    pub is_side_matter: bool,
    pub is_doubtful: bool,
    pub is_wanted: bool,
}

pub fn leads(units: &Units) -> Vec<Lead> {
    let names = Names::of(units);
    let mut leads = parts::find(units, &names);
    leads.extend(pages::find(units, &names));
    leads.extend(wanted::find(units, &leads));
    leads.extend(features::find(units, &names));
    leads.extend(stories::find(units));
    leads.extend(growth::find(units));
    leads.extend(happenings::find(units));
    leads.extend(assisted::find(units));
    leads.extend(data::find(units));
    leads.extend(hierarchy::find(units));
    leads.extend(figures::find(units));
    leads.extend(checks::find(units));
    for lead in &mut leads {
        let unit = lead.unit.map(|it| &units.all[it]);
        // Tables are often declared in a script, and a session is about the work wherever it points.
        let is_in_aside = || {
            lead.key != "tables"
                && lead.kind != TopicKind::Session
                && units.work.index.file(&lead.path).is_some_and(|it| units.is_aside_file(it))
        };
        let is_aside = unit.map_or_else(is_in_aside, |it| units.is_aside(it));
        lead.worth *= if is_aside { signals::ASIDE } else { 1.0 };
        lead.worth *=
            if unit.is_some_and(|it| units.is_unused(it.node)) { signals::UNUSED } else { 1.0 };
        lead.is_side_matter = is_aside || unit.is_some_and(Unit::is_servant);
    }
    leads
}

impl Lead {
    /// `about` tells it from others of its kind in that file.
    fn new(kind: TopicKind, path: &str, about: &str, question: Question, worth: f32) -> Self {
        Self {
            key: format!("{kind:?} {path} {about}"),
            kind,
            question,
            plain_name: None,
            worth,
            path: path.to_owned(),
            noun: noun_of(path),
            unit: None,
            ideas: Vec::new(),
            place: None,
            change: None,
            is_whole_file: false,
            is_side_matter: false,
            is_doubtful: false,
            is_wanted: false,
        }
    }

    fn within(self, at: Option<usize>, units: &Units) -> Self {
        let Some(Unit { noun, is_doubtful, .. }) = at.map(|it| &units.all[it]) else { return self };
        Self { unit: at, noun: noun.clone(), is_doubtful: *is_doubtful, ..self }
    }
}

fn question(name: Name, fact: Fact, ask: &'static str, shown: Vec<Shown>) -> Question {
    Question { name, matter: Matter::Facts(Facts { fact, also: None, ask, wording: 0, shown }) }
}

/// The gain from `count` relations.
fn related(count: usize) -> f32 {
    signals::RELATION * count.min(5) as f32
}

/// A class or a test from its first line, if the student wrote most of it and it is surely theirs.
fn own_definition(units: &Units, file: usize, (first, last): (u32, u32)) -> Option<Shown> {
    const MOST_LINES: u32 = 24;
    let source = &units.work.files[file];
    let lines = (first..).zip(source.version.text.lines().skip(first.saturating_sub(1) as usize));
    let telling = lines.take_while(|it| it.0 <= last).filter(|it| it.1.trim().len() > 8);
    let (own, others): (Vec<_>, Vec<_>) =
        telling.partition(|it| matches!(source.writer(it.0), crate::Writer::Student(_)));
    let is_work =
        units.work.verdicts.standing(source.path()) == learntrace_codebase::Standing::Work;
    (is_work && own.len() > others.len())
        .then(|| Shown::Lines { file, spans: vec![(first, last.min(first + MOST_LINES))] })
}
