//! What could back each part of a claim.

use std::{cmp::Reverse, collections::BTreeSet};

use learntrace_logs::Outcome;
use learntrace_protocol::{Backing, Support};
use learntrace_reading::name_words;
use learntrace_record::{Dossier, RunFact};

use super::{
    parts::{figure, parts},
    terms::{Term, head, terms},
};
use crate::{
    DefenceCause, Ground,
    find::{Prospect, standing},
};

const OFFERED: usize = 5;
const FOUND: usize = 20;

/// Each part with its likeliest backing, and the others to choose from.
pub fn matched(
    claim: &str,
    ground: &Ground,
    dossier: &Dossier,
) -> Result<Vec<(Support, Vec<Backing>)>, DefenceCause> {
    let mut runs = dossier.runs();
    runs.reverse();
    let log = |run: &&RunFact| Backing::Log {
        event: run.id.clone(),
        path: run.path.clone(),
        day: dossier.run_time(run).map(|it| dossier.day(it)).unwrap_or_default(),
    };
    let support = |part: String| {
        // The words of its head count twice.
        let code = likely(&[terms(&part), terms(head(&part))].concat(), ground, dossier);
        let backing = match figure(&part) {
            Some(figure) => runs.iter().find(|it| states(it, &figure)).map(log),
            None if is_about_tests(&part) => runs
                .iter()
                .find(|it| matches!(it.run.outcome, Outcome::Passed | Outcome::Failed))
                .map(log)
                .or_else(|| own_test(ground, dossier)),
            None => {
                code.first().filter(|(_, is_convincing)| *is_convincing).map(|(it, _)| it.backing())
            }
        };
        let mut others: Vec<_> =
            code.iter().map(|(it, _)| it.backing()).chain(runs.iter().take(2).map(log)).collect();
        others.extend(backing.clone().filter(|it| !others.contains(it)));
        (Support { part, backing }, others)
    };
    Ok(parts(claim)?.into_iter().map(support).collect())
}

/// For the student who knows better where it is.
pub fn find(query: &str, ground: &Ground) -> Vec<Backing> {
    let query = query.trim().to_lowercase();
    let holds = |text: &str| !query.is_empty() && text.to_lowercase().contains(&query);
    let mut prospects: Vec<_> =
        ground.prospects.iter().filter(|it| holds(&it.label) || holds(&it.path)).collect();
    prospects.sort_by_key(|it| (it.is_test, !holds(&it.label), it.label.len()));
    prospects.into_iter().take(FOUND).map(Prospect::backing).collect()
}

/// Where no run was saved, the tests themselves are the evidence.
fn own_test(ground: &Ground, dossier: &Dossier) -> Option<Backing> {
    // A test file's helpers have neither the word nor a title.
    let is_case = |label: &str| label.to_lowercase().contains("test") || label.contains(' ');
    let tests = ground.prospects.iter().filter(|it| it.is_test && is_case(&it.label));
    tests.max_by_key(|it| standing(it, false, dossier).0).map(Prospect::backing)
}

fn is_about_tests(part: &str) -> bool {
    part.contains("测试")
        || name_words(part)
            .iter()
            .any(|it| ["test", "tests", "tested", "testing", "coverage"].contains(&it.as_str()))
}

/// A runner's own progress, as in `[ 40%]`, is no measurement.
fn states(run: &RunFact, figure: &str) -> bool {
    run.excerpt.lines.iter().any(|line| {
        let text = line.text.to_lowercase();
        let mut words = text.split(|it: char| it.is_whitespace() || "(),:=".contains(it));
        words.any(|word| word == figure) && !text.contains("tests passed")
    })
}

/// Best first, each with whether enough of it fits to suggest it. A rare word counts for more, and a
/// name for more than a mention.
fn likely<'a>(terms: &[Term], ground: &'a Ground, dossier: &Dossier) -> Vec<(&'a Prospect, bool)> {
    let places = |prospect: &Prospect| {
        let (name, path, body) = (
            name_words(&prospect.label),
            name_words(&prospect.path),
            ground.lines_of(prospect).join("\n").to_lowercase(),
        );
        let begins = |words: &[String], it: &str| {
            words.iter().any(|word| word == it || it.len() > 2 && word.starts_with(it))
        };
        let place = |it: &String| match () {
            () if begins(&name, it) => 5,
            () if begins(&path, it) => 3,
            () => usize::from(it.len() > 3 && body.contains(it)),
        };
        Vec::from_iter(terms.iter().map(|term| term.iter().map(place).max().unwrap_or(0)))
    };
    let hits: Vec<_> = ground.prospects.iter().map(|it| (it, places(it))).collect();
    let rarity = |term: usize| {
        1 + (hits.len() / hits.iter().filter(|(_, it)| it[term] > 0).count().max(1)).max(1).ilog2()
            as usize
    };
    let rarities: Vec<_> = (0..terms.len()).map(rarity).collect();
    let mut scored = Vec::new();
    for (prospect, places) in hits.iter().filter(|(_, it)| it.iter().any(|it| *it > 0)) {
        let fit: usize = places.iter().zip(&rarities).map(|(place, rarity)| place * rarity).sum();
        let found = places.iter().filter(|it| **it > 0).count();
        let ideas: BTreeSet<_> =
            terms.iter().zip(places).filter(|(_, it)| **it > 0).map(|(term, _)| term).collect();
        let is_convincing = !prospect.is_test
            && (places.iter().any(|it| *it >= 3) || ideas.len() >= 2)
            && 3 * found >= terms.len();
        let merit = standing(prospect, false, dossier).0
            + prospect.leads.first().map_or(0, |it| it.worth) / 2;
        scored.push((*prospect, is_convincing, 3 * fit as i32 + merit));
    }
    scored.sort_by_key(|(_, is_convincing, score)| (!is_convincing, Reverse(*score)));
    let convincing = scored.iter().filter(|it| it.1).count();
    scored
        .into_iter()
        .take(convincing.clamp(2, OFFERED))
        .map(|(prospect, is_convincing, _)| (prospect, is_convincing))
        .collect()
}
