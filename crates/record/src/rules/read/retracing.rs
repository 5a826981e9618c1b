//! Parses as many of the student's commits as can be afforded, and hands each to the rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use foldhash::HashMap;
use learntrace_base::{Notice, Order, Progress, Step};
use learntrace_codebase::{Lineage, Reading, Standing, Verdicts, is_code};
use learntrace_git::{Change, Repository};
use learntrace_syntax::Outliner;

use super::{
    Edit, FileEdit, History, Unread, Version,
    ignore::{is_prose, is_within, repairs_merge},
};
use crate::rules::{
    Evidence,
    question::{Cut, short},
};

const MIB: usize = 1 << 20;
/// The student's changes that are parsed.
const PARSED_BYTES: usize = 16 * MIB;
const PARSED_BYTES_PER_COMMIT: usize = 4 * MIB;
/// Parsed versions that wait for the next commit to their file.
const KEPT_BYTES: usize = 4 * MIB;
const CHANGES_PER_READ: usize = 32;

pub struct Retracing<'a> {
    repository: &'a Repository,
    history: &'a History<'a>,
    lineage: &'a Lineage,
    verdicts: &'a Verdicts,
    chosen: BTreeMap<usize, Vec<&'a Change>>,
}

impl<'a> Retracing<'a> {
    /// Spends the limit newest first. Code that may not be the student's gets only what their own leaves.
    pub fn take(
        repository: &'a Repository,
        history: &'a History<'a>,
        &Evidence { lineage, verdicts, folder, .. }: &Evidence<'a>,
        unread: &mut Unread,
    ) -> Self {
        let mut wanted = own_changes(history, folder);
        wanted.retain(|(_, change)| verdicts.standing(&change.path) < Standing::Others);
        wanted.order_by_key(|(_, it)| {
            it.old.is_none() && verdicts.standing(&it.path) != Standing::Work
        });
        let mut chosen = BTreeMap::<_, Vec<_>>::new();
        let (mut parsed, mut left_out) = (0, BTreeSet::new());
        let mut parsed_in: HashMap<usize, usize> = HashMap::default();
        for (place, change) in wanted {
            let in_commit = parsed_in.entry(place).or_default();
            match lineage.reading(place, &change.path) {
                Some(Reading::Garbled) => {}
                Some(Reading::Unread(reason)) => unread.refused(&change.path, reason),
                None => left_out.extend(lineage.is_cut().then_some(place)),
                Some(_) if *in_commit == 0 && parsed > PARSED_BYTES => _ = left_out.insert(place),
                Some(_) if *in_commit > PARSED_BYTES_PER_COMMIT => {
                    let commit = short(history.commits[place]);
                    unread.note(Notice::general(Cut::QuestionsCommitCut { commit }));
                }
                Some(Reading::Read(cost)) => {
                    (*in_commit, parsed) = (*in_commit + cost, parsed + cost);
                    chosen.entry(place).or_default().push(change);
                }
            }
        }
        if !left_out.is_empty() {
            unread.note(Notice::general(Cut::QuestionsHistoryCut { count: left_out.len() }));
        }
        Self { repository, history, lineage, verdicts, chosen }
    }

    /// Hands over each of the student's commits, oldest first.
    pub async fn walk(
        &self,
        &Evidence { redactor, outlines, .. }: &Evidence<'_>,
        progress: Progress<'_>,
        mut visit: impl FnMut(&Edit),
    ) {
        let mut outliner = Outliner::sharing(outlines).following_edits();
        let mut kept: HashMap<(&str, &str), Rc<Version>> = HashMap::default();
        for (&place, changes) in &self.chosen {
            let mut files = Vec::new();
            for changes in changes.chunks(CHANGES_PER_READ) {
                let sides = |change: &&'a Change| {
                    let path = change.path.as_str();
                    [&change.old, &change.new].map(|id| (path, id.as_deref().unwrap_or_default()))
                };
                let lacking = changes.iter().flat_map(sides).filter(|it| !kept.contains_key(it));
                let lacking: Vec<_> = lacking.collect();
                let ids = Vec::from_iter(
                    lacking.iter().map(|(path, id)| (*id, learntrace_codebase::largest_blob(path))),
                );
                // An absent side has no id, and reads as an empty file.
                for (side, text) in
                    lacking.into_iter().zip(self.repository.texts_within(&ids).await)
                {
                    let text = text.unwrap_or_default();
                    let version = Version::redacted_by(redactor, &mut outliner, side.0, &text);
                    kept.insert(side, Rc::new(version));
                }
                for change in changes {
                    let [old, new] = sides(change);
                    if let (Some(old), Some(new)) = (kept.remove(&old), kept.get(&new)) {
                        files.push(FileEdit { change, old, new: new.clone() });
                    }
                }
            }
            visit(&Edit::new(self.history, self.lineage, self.verdicts, place, &files));
            if kept.values().map(|version| version.text.len()).sum::<usize>() > KEPT_BYTES {
                kept.clear();
            }
            progress(self.step(self.history.commits.len() + place + 1));
        }
    }

    fn step(&self, done: usize) -> Step {
        Step { done: done as u64, total: Some(2 * self.history.commits.len() as u64) }
    }
}

/// Newest first.
fn own_changes<'a>(history: &History<'a>, folder: &str) -> Vec<(usize, &'a Change)> {
    let commits = history.commits.iter().enumerate().rev();
    let commits = commits.filter(|(place, it)| it.own && !repairs_merge(history, *place));
    let changes =
        commits.flat_map(|(place, it)| it.files.iter().map(move |change| (place, change)));
    let is_wanted = |(_, change): &(usize, &Change)| {
        let is_revised = change.old.is_some() && change.new.is_some();
        change.opaque.is_none()
            && change.old != change.new
            && is_within(folder, &change.path)
            && (is_code(&change.path) || is_prose(&change.path, change.role) && is_revised)
    };
    changes.filter(is_wanted).collect()
}
