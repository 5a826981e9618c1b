//! Ranks what the caller saw happen, by its kind and by the work that it happened in.

use learntrace_base::file_name;

use super::Lead;
use crate::{
    Happening, HappeningKind, Matter, Name, NameSource, Question, TopicKind,
    messages::{self, Intent},
    signals,
    units::Units,
};

/// A commit that changes no more statements than this is about its one change.
const SMALL_COMMIT: usize = 4;

pub fn find(units: &Units) -> Vec<Lead> {
    // A function that was taken out and has come back is not gone.
    let is_back = |it: &Happening| {
        it.kind == HappeningKind::Removal && units.named(&it.path, &it.function).is_some()
    };
    let happenings = units.work.happenings.iter().enumerate().filter(|it| !is_back(it.1));
    happenings.map(|(at, it)| lead(at, it, units)).collect()
}

fn lead(at: usize, happening: &Happening, units: &Units) -> Lead {
    use HappeningKind::*;
    let (kind, worth) = match happening.kind {
        TestFixed => (TopicKind::Bug, signals::TEST_FIXED),
        SessionFix => (TopicKind::Session, signals::SESSION_FIX),
        FollowUp => (TopicKind::Session, signals::FOLLOW_UP),
        Suggestion => (TopicKind::Session, signals::SUGGESTION),
        Instructions => (TopicKind::Session, signals::INSTRUCTIONS),
        Swap => (TopicKind::Design, signals::SWAP),
        TurnBack | Removal => (TopicKind::Design, signals::TURN_BACK),
        Rewrite => (TopicKind::Design, signals::REWRITE),
        Requirement => (TopicKind::Design, signals::REQUIREMENT),
        Line => (TopicKind::Feature, signals::LINE),
    };
    let unit = units.named(&happening.path, &happening.function);
    let said = happening
        .place
        .filter(|_| happening.kind != Instructions)
        .and_then(|it| story(it, happening.kind, units));
    // A change that a later one undid is no longer what the student settled on.
    let is_gone = match (happening.kind, unit.map(|it| &units.all[it]), happening.place) {
        (Line | Rewrite, None, _) => !happening.function.is_empty(),
        (Line, Some(unit), Some(place)) => !unit.commits.contains_key(&place),
        (TurnBack, Some(unit), Some(place)) => {
            unit.edits.iter().filter(|it| units.work.edits[**it].place > place).count() > 1
        }
        _ => false,
    };
    let setting = unit.filter(|_| happening.kind != Line).map_or(0.0, |it| units.all[it].weight);
    let worth = (worth
        + signals::SETTING * setting
        + if said.is_some() { signals::WHOLE_COMMIT } else { 0.0 })
        * if is_gone { signals::UNUSED } else { 1.0 }
        * (0.7 + happening.strength as f32 / 200.0);
    let about = if happening.function.is_empty() {
        file_name(&happening.path)
    } else {
        &happening.function
    };
    let plain = Name::new(NameSource::Code, about);
    // Without a story of its own, a small change is a further question on its function's topic.
    let place = happening.place.filter(|_| {
        said.is_some() || !matches!(happening.kind, TurnBack | Removal | Rewrite | Line)
    });
    let name = said.unwrap_or(plain.clone());
    let question = Question { name, matter: Matter::Happening(at) };
    let lead = Lead::new(
        kind,
        &happening.path,
        &format!("{about} {}", happening.wording),
        question,
        worth,
    )
    .within(unit, units);
    let change = happening.place.map(|it| (happening.function.clone(), it));
    Lead { place, change, is_doubtful: happening.is_doubtful, plain_name: Some(plain), ..lead }
}

/// The commit's subject, where it is about this change alone and says something.
fn story(place: usize, kind: HappeningKind, units: &Units) -> Option<Name> {
    let edits = units.work.edits;
    let edits = &edits[edits.partition_point(|it| it.place < place)
        ..edits.partition_point(|it| it.place <= place)];
    let is_alone = match kind {
        HappeningKind::Line => edits.iter().map(|it| it.size).sum::<usize>() <= SMALL_COMMIT,
        _ => edits.len() <= 2,
    };
    let message = units.work.messages[place];
    // One line in a commit that builds something is part of the building.
    let is_meant = match messages::intent(message) {
        Intent::Cosmetic => false,
        Intent::Other => kind != HappeningKind::Line,
        _ => true,
    };
    let said = messages::said_in(message).filter(|_| is_alone && is_meant)?;
    Some(Name::new(NameSource::Commit, &said))
}
