//! Work with an AI tool: a function that was written in a commit which names one, above all where a
//! fix followed.

use learntrace_base::shorten;

use super::{Lead, question};
use crate::{
    Fact, FactKind, Name, NameSource, Shown, TopicKind,
    messages::{self, Intent},
    naming, signals,
    units::{Unit, Units},
};

/// The commit wrote at least this much of what stands.
const WRITTEN_SHARE: f32 = 0.4;

pub fn find(units: &Units) -> Vec<Lead> {
    let is_fit = |it: &Unit| !it.name.is_empty() && units.is_worked_out(it);
    let fit = units.all.iter().enumerate().filter(|it| is_fit(it.1));
    fit.filter_map(|(at, unit)| lead(at, unit, units)).collect()
}

fn lead(at: usize, unit: &Unit, units: &Units) -> Option<Lead> {
    let work = units.work;
    let said = |place: usize| {
        shorten(&messages::subject(work.messages[place]), messages::QUOTED_CHARACTERS)
    };
    let (place, tool) = unit.commits.iter().find_map(|(place, substance)| {
        let tool = work.tools.get(*place).copied().flatten()?;
        let is_built =
            matches!(messages::intent(work.messages[*place]), Intent::Other | Intent::Redesign);
        (is_built && *substance >= WRITTEN_SHARE * unit.substance).then_some((*place, tool))
    })?;
    let is_fix = |edit: &&usize| {
        let edit = &work.edits[**edit];
        edit.place > place && super::stories::is_told_fix(edit, units)
    };
    let fix = unit.edits.iter().filter(is_fix).max_by_key(|it| work.edits[**it].size);
    let (kind, ask, worth) = match fix {
        Some(_) => (FactKind::AssistedThenFixed, "ai-mended", signals::ASSISTED_THEN_FIXED),
        None => (FactKind::Assisted, "ai-built", signals::ASSISTED),
    };
    let quotes =
        [tool.to_owned(), said(place)].into_iter().chain(fix.map(|it| said(work.edits[*it].place)));
    let fact = Fact::new(kind, &unit.label, quotes);
    (fact.count == 2 + usize::from(fix.is_some())).then_some(())?;
    let shown =
        [unit.shown(unit.heart())].into_iter().chain(fix.map(|it| Shown::Edit(*it))).collect();
    let question = question(Name::new(NameSource::Quoted, &said(place)), fact, ask, shown);
    let worth = worth + signals::SETTING * unit.weight;
    let lead = Lead::new(TopicKind::Session, unit.path, unit.qualified, question, worth)
        .within(Some(at), units);
    Some(Lead { place: Some(place), plain_name: Some(naming::plain(unit, None)), ..lead })
}
