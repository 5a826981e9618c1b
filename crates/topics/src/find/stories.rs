//! Bugs and changes of design: commits whose message tells of one, beside a real change to logic.

use learntrace_base::{Order, Role, file_name, shorten};

use super::{Lead, question};
use crate::{
    Edit, Fact, FactKind, Name, NameSource, Shown, TopicKind,
    messages::{self, Intent},
    signals,
    terms::{Terms, length, noun_of, terms},
    units::Units,
};

/// In a commit that changes more functions, only its words can say which one it is about.
const FOCUSED_EDITS: usize = 4;
/// Attempts at one bug lie within this many of the student's commits of each other.
const NEAR_COMMITS: usize = 8;

/// One commit, and the edit that its message is about.
struct Told<'a> {
    /// Among the student's commits that change logic.
    turn: usize,
    at: usize,
    edit: &'a Edit,
    /// Another that it may be about, where its words name neither.
    rival: Option<usize>,
    intent: Intent,
    subject: String,
    terms: Terms,
}

pub fn find(units: &Units) -> Vec<Lead> {
    let (mut leads, mut chains) = (Vec::new(), Vec::<Vec<Told>>::new());
    let mut start = 0;
    for (turn, edits) in units.work.edits.chunk_by(|a, b| a.place == b.place).enumerate() {
        let told = told(units, turn, start, edits);
        start += edits.len();
        match told {
            Some(told) if told.intent == Intent::Fix => {
                let mut recent = chains.iter_mut().rev().take(NEAR_COMMITS);
                match recent.find(|it| it.last().is_some_and(|last| goes_on(last, &told))) {
                    Some(chain) => chain.push(told),
                    None => chains.push(vec![told]),
                }
            }
            Some(told) => leads.extend(redesign(&told, units)),
            None => {}
        }
    }
    leads.extend(chains.iter().filter_map(|it| bug(it, units)));
    leads
}

fn told<'a>(units: &Units, turn: usize, start: usize, edits: &'a [Edit]) -> Option<Told<'a>> {
    let message = units.work.messages[edits[0].place];
    let intent = Some(messages::intent(message))
        .filter(|it| !matches!(it, Intent::Cosmetic | Intent::Other))?;
    let subject =
        shorten(messages::told(&messages::subject(message), intent), messages::QUOTED_CHARACTERS);
    let said = terms(&subject);
    let named = |edit: &Edit| {
        let remark = units.named(&edit.path, &edit.function).and_then(|it| units.all[it].remark);
        let own = terms(&format!("{} {}", edit.function, remark.unwrap_or_default()));
        2 * own.intersection(&said).count() + noun_of(&edit.path).intersection(&said).count()
    };
    // A fix changes code that was there.
    let is_new = |edit: &Edit| {
        let file = units.work.index.file(&edit.path);
        file.is_some_and(|it| units.work.files[it].arrival == Some(edit.place))
    };
    let fit =
        edits.iter().zip(start..).filter(|(it, _)| Role::of(&it.path) != Role::Test).filter(
            |(it, _)| intent != Intent::Fix || (it.replaced > 0 || it.decides) && !is_new(it),
        );
    let mut fit = Vec::from_iter(fit);
    fit.order_by_cached_key(|(it, _)| std::cmp::Reverse((named(it), it.decides, it.size)));
    let &(edit, at) = fit.first()?;
    let others = edits.iter().zip(start..).filter(|it| it.1 != at && it.0.label != edit.label);
    let rival = others.max_by_key(|it| it.0.size).filter(|_| named(edit) == 0).map(|it| it.1);
    let is_most = 2 * edit.size >= edits.iter().map(|it| it.size).sum();
    (edits.len() <= FOCUSED_EDITS || named(edit) > 0 || is_most).then_some(Told {
        turn,
        at,
        edit,
        rival,
        intent,
        subject,
        terms: said,
    })
}

/// Whether its commit says that it fixes something, and means this edit.
pub fn is_told_fix(edit: &Edit, units: &Units) -> bool {
    let all = units.work.edits;
    let start = all.partition_point(|it| it.place < edit.place);
    let beside = &all[start..all.partition_point(|it| it.place <= edit.place)];
    told(units, 0, start, beside)
        .is_some_and(|it| it.intent == Intent::Fix && std::ptr::eq(it.edit, edit))
}

/// Whether `next` is another attempt at the same bug. Nearness alone never says so.
fn goes_on(last: &Told, next: &Told) -> bool {
    let is_same_file = last.edit.path == next.edit.path;
    let is_same_function = is_same_file && last.edit.function == next.edit.function;
    let shared = last.terms.intersection(&next.terms).count();
    let is_vague = last.terms.is_empty() || next.terms.is_empty();
    next.turn - last.turn <= NEAR_COMMITS
        && last.subject != next.subject
        && (is_same_function && shared > 0
            || shared >= 2
            || is_same_function && is_vague && !next.edit.function.is_empty())
}

fn bug(chain: &[Told], units: &Units) -> Option<Lead> {
    let (first, last) = (chain.first()?, chain.last()?);
    // Fixes to one place are often of different bugs, so only their words can make them attempts.
    let is_struggle = chain.len() > 1
        && !messages::is_unfinished(&last.subject)
        && (chain[1..].iter().any(|it| messages::is_another_try(&it.subject))
            || chain.iter().any(|it| messages::is_unfinished(&it.subject)));
    let done = chain.iter().filter(|it| !messages::is_unfinished(&it.subject) && stands(it, units));
    let clearest =
        done.max_by_key(|it| (messages::tells_symptom(&it.subject), length(&it.terms).min(5)))?;
    let main = if is_struggle && stands(last, units) { last } else { clearest };
    let (said, has_symptom) = (length(&clearest.terms), messages::tells_symptom(&clearest.subject));
    if said + usize::from(has_symptom) < 2 && (chain.len() < 2 || said == 0) {
        return None;
    }
    // One statement that decides nothing is a slip, and so is any such change with no symptom.
    let is_slip = !main.edit.decides && (main.edit.size < 2 || !has_symptom)
        || main.edit.size < 2 && !has_symptom;
    if is_slip && !is_struggle {
        return None;
    }
    let (fact, ask, shown) = if is_struggle {
        let is_one_place = chain.iter().all(|it| it.edit.label == last.edit.label);
        let place = if is_one_place { &last.edit.label } else { file_name(&last.edit.path) };
        let fact =
            Fact::new(FactKind::Revisited, place, [first.subject.clone(), last.subject.clone()]);
        let attempts = chain[..chain.len() - 1].iter().take(2).chain([last]);
        (
            Fact { count: chain.len(), ..fact },
            "attempts",
            attempts.map(|it| Shown::Edit(it.at)).collect(),
        )
    } else if let Some(rival) = main.rival {
        let quotes = [main.subject.clone(), units.work.edits[rival].label.clone()];
        let fact = Fact::new(FactKind::ChangedWith, &main.edit.label, quotes);
        (fact, "cause", vec![Shown::Edit(main.at), Shown::Edit(rival)])
    } else {
        let quotes = [main.subject.clone(), main.edit.brought.clone()]
            .into_iter()
            .filter(|it| !it.is_empty());
        (
            Fact::new(FactKind::Changed, &main.edit.label, quotes),
            "cause",
            vec![Shown::Edit(main.at)],
        )
    };
    let worth = signals::BUG
        + signals::SUBJECT * said.min(3) as f32
        + if has_symptom { signals::SYMPTOM } else { 0.0 }
        + if main.edit.decides { signals::LOGIC } else { 0.0 }
        + signals::ATTEMPT * (chain.len() - 1).min(3) as f32;
    let name = Name::new(NameSource::Quoted, &clearest.subject);
    Some(lead(TopicKind::Bug, main, &first.subject, question(name, fact, ask, shown), worth, units))
}

/// A fix that was itself replaced, or whose file has gone, is no longer the answer.
fn stands(told: &Told, units: &Units) -> bool {
    let mended = units.named(&told.edit.path, &told.edit.function).map(|it| &units.all[it]);
    let file = units.work.index.file(&told.edit.path).map(|it| &units.work.files[it].version);
    file.is_some_and(|it| it.parts().any(|it| it.qualified() == told.edit.function))
        && mended.is_none_or(|it| {
            it.commits.contains_key(&told.edit.place) || it.edits.last() <= Some(&told.at)
        })
}

fn redesign(told: &Told, units: &Units) -> Option<Lead> {
    let ask = if told.intent == Intent::Speed { "speed" } else { "redesign" };
    let fact = Fact::new(FactKind::Changed, &told.edit.label, [told.subject.clone()]);
    let question = question(
        Name::new(NameSource::Quoted, &told.subject),
        fact,
        ask,
        vec![Shown::Edit(told.at)],
    );
    let worth = signals::REDESIGN + signals::SUBJECT * length(&told.terms).min(3) as f32;
    (length(&told.terms) >= 2
        && messages::intent(&told.subject) == told.intent
        && told.edit.replaced >= 2
        && told.edit.size >= 5
        && !told.subject.ends_with('…')
        && stands(told, units))
    .then(|| lead(TopicKind::Design, told, &told.subject, question, worth, units))
}

fn lead(
    kind: TopicKind,
    told: &Told,
    about: &str,
    question: crate::Question,
    worth: f32,
    units: &Units,
) -> Lead {
    let unit = units.named(&told.edit.path, &told.edit.function);
    // Code outside any function is as central as the most of its file.
    let in_file = units.all.iter().filter(|it| it.path == told.edit.path).map(|it| it.weight);
    let weight = unit.map_or_else(|| in_file.fold(0.0, f32::max), |it| units.all[it].weight);
    let worth = worth + signals::SETTING * weight;
    let lead = Lead::new(kind, &told.edit.path, about, question, worth).within(unit, units);
    let Edit { function, place, .. } = told.edit;
    Lead { place: Some(*place), change: Some((function.clone(), *place)), ..lead }
}
