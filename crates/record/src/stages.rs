//! Stages of the work, cut from the history at tags, pauses and shifts of area.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use learntrace_base::{Order, Role, folder_of};
use learntrace_git::Change;

use crate::{CommitFact, Dossier};

/// More would make the record a log.
const MOST_STAGES: usize = 6;
const FEWEST_COMMITS: usize = 2;
/// How many commits on each side of a cut are compared for a shift of area.
const WINDOW: usize = 5;
const DAY: i64 = 24 * 60 * 60 * 1000;
/// A tag, a pause of two days or a complete shift of area each reach this alone.
const ENOUGH: i64 = 100;

/// The student's commits in runs, oldest first. Their own cuts and merges override the rules'.
pub fn stages<'d, 'a>(dossier: &'d Dossier<'a>) -> Vec<&'d [&'a CommitFact]> {
    let work = dossier.work.as_slice();
    let suggested = suggested_cuts(dossier);
    let chosen = |index: usize| dossier.statements.stage_cuts.get(&work[index].id).copied();
    // Otherwise new commits could join two named stages, and one name would go.
    let is_named = |index: usize| dossier.statements.stage_titles.contains_key(&work[index].id);
    let cuts = (1..work.len())
        .filter(|index| chosen(*index).unwrap_or(suggested.contains(index) || is_named(*index)));
    let ends: Vec<_> = [0].into_iter().chain(cuts).chain([work.len()]).collect();
    ends.windows(2).map(|pair| &work[pair[0]..pair[1]]).filter(|stage| !stage.is_empty()).collect()
}

/// The tag on a commit, if any.
pub(crate) fn tag<'a>(dossier: &Dossier<'a>, commit: &CommitFact) -> Option<&'a str> {
    dossier
        .snapshot
        .tags
        .iter()
        .find(|tag| tag.commit == commit.commit)
        .map(|tag| tag.name.as_str())
}

/// The files that most of these commits touched, code before anything else.
pub(crate) fn main_files<'a>(
    dossier: &Dossier,
    commits: &[&'a CommitFact],
    most: usize,
) -> Vec<&'a str> {
    let mut counts = BTreeMap::<_, usize>::new();
    for commit in commits {
        // A file counts for more in a small commit than in one that touches everything.
        let weight = 1000 + 1000 / commit.files.len().max(1);
        for change in worked_on(dossier, commit) {
            *counts.entry((change.role != Role::Source, change.path.as_str())).or_default() +=
                weight;
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.order_by_key(|&((not_source, path), count)| (not_source, Reverse(count), path));
    let is_code = |path: &str| matches!(Role::of(path), Role::Source | Role::Test);
    let has_code = ranked.iter().any(|((_, path), _)| is_code(path));
    ranked
        .into_iter()
        .filter(|((_, path), _)| !has_code || is_code(path))
        .take(most)
        .map(|((_, path), _)| path)
        .collect()
}

/// The changes of a commit that somebody made by hand, within the chosen folder.
pub(crate) fn worked_on<'a>(dossier: &Dossier, commit: &'a CommitFact) -> Vec<&'a Change> {
    let by_hand =
        |change: &&Change| !matches!(change.role, Role::Generated | Role::Log | Role::Secret);
    let in_scope = |change: &&Change| dossier.snapshot.scope.bounds.holds_path(&change.path);
    commit.files.iter().filter(by_hand).filter(in_scope).collect()
}

fn suggested_cuts(dossier: &Dossier) -> BTreeSet<usize> {
    let work = &dossier.work;
    let mut ranked: Vec<_> =
        (1..work.len()).map(|index| (strength(dossier, index), index)).collect();
    ranked.order_by_key(|&(strength, index)| (Reverse(strength), index));
    let fewest = FEWEST_COMMITS.max(work.len() / (MOST_STAGES * 3));
    let mut cuts = BTreeSet::new();
    for (_, index) in ranked.into_iter().take_while(|(strength, _)| *strength >= ENOUGH) {
        let stands_clear =
            cuts.iter().chain([&0, &work.len()]).all(|other| other.abs_diff(index) >= fewest);
        if stands_clear && cuts.len() + 1 < MOST_STAGES {
            cuts.insert(index);
        }
    }
    cuts
}

/// How strongly the history suggests that a stage begins at `index`.
fn strength(dossier: &Dossier, index: usize) -> i64 {
    let (before, after) = dossier.work.split_at(index);
    let (last, first) = (before[index - 1], after[0]);
    let gap = last.time.zip(first.time).map_or(0, |(last, first)| first.millis() - last.millis());
    let pause = ENOUGH * (gap.max(0) * 100 / (2 * DAY)).isqrt() / 10;
    let tagged = if tag(dossier, last).is_some() { 5 * ENOUGH } else { 0 };

    let earlier = folders(dossier, &before[index.saturating_sub(WINDOW)..]);
    let later = folders(dossier, &after[..WINDOW.min(after.len())]);
    let smaller = earlier.len().min(later.len());
    let apart = smaller - earlier.intersection(&later).count();
    tagged + pause + ENOUGH * apart as i64 / smaller.max(1) as i64
}

fn folders<'a>(dossier: &Dossier, commits: &[&'a CommitFact]) -> BTreeSet<&'a str> {
    let changes = commits.iter().flat_map(|commit| worked_on(dossier, commit));
    let sources = changes.filter(|change| change.role == Role::Source);
    sources.map(|change| folder_of(&change.path)).collect()
}
