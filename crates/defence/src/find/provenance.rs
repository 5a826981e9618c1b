//! Whose a function's lines are. It selects questions, and is never shown as a share.

use std::collections::HashSet;

use learntrace_base::{EventId, Notice, map_of};
use learntrace_codebase::{Lineage, Past, Standing, Verdicts, is_disowned, is_marked_within};
use learntrace_reading::line_key;
use learntrace_record::{CommitFact, Dossier, Fact, FileFact, narrative::shorten};
use learntrace_redact::has_mask;

use super::Ground;
use crate::DefenceCause;

/// A shorter line, such as a bracket, could have come from anywhere.
const TELLING_BYTES: usize = 10;

#[derive(Clone, Default)]
pub(crate) struct Provenance {
    pub whose: Whose,
    own_lines: Vec<u32>,
    /// The student's commits that its lines come from, newest first, each with its subject.
    pub commits: Vec<(EventId, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whose {
    /// Also where nothing says otherwise.
    #[default]
    Own,
    Shared,
    /// A teammate's, or code that was handed out or copied.
    Others,
}

/// What the project's history shows.
#[derive(Clone, Copy)]
pub struct Committed<'a> {
    pub past: &'a Past,
    pub lineage: &'a Lineage,
}

/// Who wrote one line.
#[derive(Clone, Copy)]
enum Hand<'a> {
    /// With the place of its commit, unless it is uncommitted.
    Own(Option<(usize, &'a CommitFact)>),
    Others,
}

impl Ground {
    /// Where the student picked files, those are theirs, whatever the history shows.
    pub fn trace(&mut self, dossier: &Dossier, verdicts: &Verdicts, git: Option<Committed>) {
        let (mut picked, mut uncommitted) = (HashSet::new(), HashSet::new());
        for fact in dossier.snapshot.facts() {
            match fact {
                Fact::SourceFile(file) => _ = picked.insert(&file.id),
                Fact::Uncommitted { work, .. } => _ = uncommitted.insert(&work.change.path),
                _ => {}
            }
        }
        let git = git.filter(|_| picked.is_empty());
        for prospect in &mut self.prospects {
            let (path, (first, last)) = (&prospect.path, prospect.lines);
            let lines = (1..).zip(&self.texts[path]).take(last as usize);
            // It takes a pass over the file, and changes nothing in the student's own.
            let is_marked = verdicts.standing(path) != Standing::Work
                && is_marked_within(self.texts[path].iter().map(String::as_str), prospect.lines);
            let is_copy = is_disowned(self.texts[path].iter().map(String::as_str), first);
            let is_own = |is_as_it_came| {
                verdicts.of_function(path, is_as_it_came, is_marked) == Standing::Work && !is_copy
            };
            let telling = lines
                .skip(first as usize - 1)
                .filter(|it| it.1.trim().len() >= TELLING_BYTES && !has_mask(it.1));
            let (numbers, keys): (Vec<u32>, Vec<_>) =
                telling.map(|(at, it)| (at, line_key(it))).unzip();
            let hand = |at: usize| {
                let git = git?;
                let Some(place) = git.lineage.of_one_among(&keys, at, path) else {
                    return uncommitted.contains(path).then_some(Hand::Own(None));
                };
                let commit = git.past.trails.history.commits.iter().nth_back(place)?;
                // A commit since the analysis is nobody's yet.
                let Fact::GitCommit(commit) = dossier.fact(&EventId::of_commit(&commit.id))? else {
                    return None;
                };
                let is_own = commit.own && is_own(git.past.arrival(path) >= Some(place));
                Some(if is_own { Hand::Own(Some((place, commit))) } else { Hand::Others })
            };
            let hands =
                Vec::from_iter((0..keys.len()).filter_map(|at| Some((numbers[at], hand(at)?))));
            let is_picked = picked.is_empty() || picked.contains(&FileFact::id_of(path));
            prospect.provenance = match is_picked && is_own(hands.is_empty()) {
                true => Provenance::of(&hands),
                false => Provenance { whose: Whose::Others, ..Provenance::default() },
            };
        }
        let is_cut = git.is_some_and(|it| it.lineage.is_cut());
        self.notices.extend(is_cut.then(|| Notice::general(DefenceCause::DefenceHistoryCut)));
    }
}

impl Provenance {
    /// In a function that is mostly another's, a question is the student's only if its line is.
    pub fn holds(&self, line: u32) -> bool {
        self.whose == Whose::Own || self.own_lines.contains(&line)
    }

    fn of(hands: &[(u32, Hand)]) -> Self {
        let own = hands.iter().filter_map(|(line, it)| {
            if let Hand::Own(commit) = it { Some((*line, *commit)) } else { None }
        });
        let (own_lines, own): (Vec<_>, Vec<_>) = own.unzip();
        let whose = match own.len() {
            count if 2 * count >= hands.len() => Whose::Own,
            0 => Whose::Others,
            _ => Whose::Shared,
        };
        let by_place = map_of(own.into_iter().flatten());
        let named = |commit: &CommitFact| {
            (commit.id.clone(), shorten(commit.message.lines().next().unwrap_or_default(), 60))
        };
        Self { whose, own_lines, commits: by_place.into_values().rev().map(named).collect() }
    }
}
