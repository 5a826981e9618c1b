//! A function that already worked, and was taught what a commit's message names.

use learntrace_base::shorten;

use super::{Lead, question};
use crate::{
    Fact, FactKind, Name, NameSource, Shown, TopicKind, Writer,
    messages::{self, Intent},
    signals,
    terms::{Terms, has_any, length, terms},
    units::{Unit, Units},
};

/// The substance that a commit has to leave in a function, to have taught it something.
const LEAST_SUBSTANCE: f32 = 3.0;
/// With this part of its surviving work in one function, a commit is about that one, whatever it says.
const FOCUSED_SHARE: f32 = 0.6;
/// These tell how far the work had come, and not what it was.
const PROGRESS: &str = "draft roughly half halfway progress 初步 部分 一半";

pub fn find(units: &Units) -> Vec<Lead> {
    let best = |(at, unit): (usize, &Unit)| {
        let later = unit.edits.iter().skip(1);
        let steps = later.filter_map(|it| Some((step(*it, unit, units)?, *it)));
        let ((_, subject), edit) = steps.max_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        Some(lead(at, edit, &subject, units))
    };
    units.all.iter().enumerate().filter_map(best).collect()
}

/// How well the edit's message tells of what it left in `unit`, and that message.
fn step(edit: usize, unit: &Unit, units: &Units) -> Option<(f32, String)> {
    let (edit, work) = (&units.work.edits[edit], units.work);
    let left =
        *unit.commits.get(&edit.place).filter(|it| edit.decides && **it >= LEAST_SUBSTANCE)?;
    let message = work.messages[edit.place];
    let subject = shorten(&messages::subject(message), messages::QUOTED_CHARACTERS);
    let said = terms(&subject);
    let is_clear = messages::intent(message) == Intent::Other
        && (2..=8).contains(&length(&said))
        // The function's own name says nothing of what it was taught.
        && !said.is_subset(&terms(unit.qualified))
        && !subject.ends_with('…')
        && !has_any(&subject, PROGRESS)
        && !messages::is_unfinished(&subject)
        && !message.starts_with("Revert ")
        && !unit.is_servant();
    is_clear.then_some(())?;
    let is_brought =
        |line| unit.row(line).is_some_and(|it| it.writer == Writer::Student(Some(edit.place)));
    let code = unit.rows.iter().filter(|it| is_brought(it.line)).map(|it| &*it.words);
    let comments = unit.comments.iter().filter(|it| is_brought(it.0 + 1)).map(|it| it.1);
    let brought: Terms = code.chain(comments).chain([unit.name]).flat_map(terms).collect();
    // What the whole file is about does not point to one of its functions.
    let shared = brought.intersection(&said).filter(|it| !unit.noun.contains(*it)).count();
    let share = left / units.surviving[&edit.place];
    (share >= FOCUSED_SHARE || shared > 0 && share >= FOCUSED_SHARE / 4.0)
        .then(|| (shared.min(3) as f32 + 2.0 * share + left.sqrt() / 2.0, subject))
}

fn lead(at: usize, edit: usize, subject: &str, units: &Units) -> Lead {
    let (unit, place) = (&units.all[at], units.work.edits[edit].place);
    let fact = Fact::new(FactKind::Changed, &unit.label, [subject.to_owned()]);
    let name = Name::new(NameSource::Quoted, subject);
    let question = question(name, fact, "extending", vec![Shown::Edit(edit)]);
    let worth = signals::EXTENDED.0 + signals::EXTENDED.1 * unit.weight;
    Lead {
        // It is a question on the function, and no story beside it.
        key: format!("{} {}", unit.path, unit.qualified),
        place: Some(place),
        change: Some((unit.qualified.to_owned(), place)),
        ..Lead::new(TopicKind::Feature, unit.path, "", question, worth).within(Some(at), units)
    }
}
