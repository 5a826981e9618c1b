//! What could back each part of a claim.

use learntrace_base::Order;
use learntrace_logs::Outcome;
use learntrace_protocol::{Backing, Support};
use learntrace_record::{Dossier, RunFact};
use learntrace_words::Words;

use super::{
    fit::{fits, names_what_is_absent},
    measure::{line_states, run_counts},
    parts::parts,
    places::{places, quoted, reported},
    quantity::has_quantity,
    terms::{Term, head, terms},
};
use crate::{
    DefenceCause, Ground,
    find::{Prospect, standing},
};

const OFFERED: usize = 5;
const FOUND: usize = 20;

/// Each part with its likeliest backing, and the others to choose from. `voices` name the topics in
/// each language that a claim may be in.
pub fn matched(
    claim: &str,
    ground: &Ground,
    dossier: &Dossier,
    voices: &[&Words],
) -> Result<Vec<(Support, Vec<Backing>)>, DefenceCause> {
    let (parts, places) = (parts(claim)?, places(ground, dossier, voices));
    let mut runs = dossier.runs();
    runs.reverse();
    let log = |run: &&RunFact| Backing::Log {
        event: run.id.clone(),
        path: run.path.clone(),
        day: dossier.run_time(run).map(|it| dossier.day(it)).unwrap_or_default(),
    };
    let support = |part: String| {
        let fits = fits(&part, &places);
        let sure = fits.iter().filter(|it| it.is_sure).count();
        let backing = if has_quantity(&part) {
            runs.iter().find(|it| states(it, &part)).map(log).or_else(|| result(&part, dossier))
        } else if is_only_about_tests(&part) && !names_what_is_absent(&part, &places) {
            runs.iter()
                .find(|it| matches!(it.run.outcome, Outcome::Passed | Outcome::Failed))
                .map(log)
                .or_else(|| own_test(ground, dossier))
        } else {
            fits.first().filter(|it| it.is_sure).map(|it| it.place.backing.clone())
        };
        let code = fits.iter().take(sure.clamp(2, OFFERED)).map(|it| it.place.backing.clone());
        let mut others = Vec::from_iter(code.chain(runs.iter().take(2).map(log)));
        others.extend(backing.clone().filter(|it| !others.contains(it)));
        (Support { part, backing }, others)
    };
    Ok(parts.into_iter().map(support).collect())
}

/// For the student who knows better where it is.
pub fn find(query: &str, ground: &Ground) -> Vec<Backing> {
    let query = query.trim().to_lowercase();
    let holds = |text: &str| !query.is_empty() && text.to_lowercase().contains(&query);
    let mut prospects: Vec<_> =
        ground.prospects.iter().filter(|it| holds(&it.label) || holds(&it.path)).collect();
    prospects.order_by_key(|it| (it.is_test, !holds(&it.label), it.label.len()));
    prospects.into_iter().take(FOUND).map(Prospect::backing).collect()
}

/// Where no run was saved, the tests themselves are the evidence.
fn own_test(ground: &Ground, dossier: &Dossier) -> Option<Backing> {
    // A test file's helpers have neither the word nor a title.
    let is_case = |label: &str| label.to_lowercase().contains("test") || label.contains(' ');
    let tests = ground.prospects.iter().filter(|it| it.is_test && is_case(&it.label));
    tests.max_by_key(|it| standing(it, false, dossier).0).map(Prospect::backing)
}

fn is_only_about_tests(part: &str) -> bool {
    let head = terms(head(part));
    !head.is_empty() && head.iter().all(Term::is_test)
}

/// A line that names a test is no measurement, though it may end in a runner's `[ 40%]`.
fn states(run: &RunFact, part: &str) -> bool {
    let is_a_tests =
        |line: &str| line.ends_with("%]") || run.run.tests.iter().any(|it| line.contains(&it.name));
    let mut lines = run.excerpt.lines.iter().map(|it| it.text.trim_end());
    run_counts(&run.run, part) || lines.any(|it| line_states(it, part) && !is_a_tests(it))
}

/// A result in the student's report or notebook.
fn result(part: &str, dossier: &Dossier) -> Option<Backing> {
    let mut topics = dossier.topics().map(|it| &it.lead);
    topics.find(|it| reported(it).is_some_and(|it| line_states(it, part))).map(quoted)
}
