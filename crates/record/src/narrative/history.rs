//! What the record says of commits and stages.

use std::{cmp::Reverse, collections::BTreeSet};

use learntrace_base::{EventId, Order, Phrase, Role, file_name, set_of};

use learntrace_journal::Variant;

use super::{Claim, Item, Passage, Sentence, first_of, shorten};
use crate::{
    CommitFact, Dossier, Fact, SteeredTopic,
    stages::{self, main_files, worked_on},
};

/// Shared among the stages. More would make the record a log.
const COMMITS_QUOTED: usize = 6;
const TOPICS_NAMED: usize = 5;
const FEWEST_WORDED: usize = 3;
const TOPICS_PER_STAGE: usize = 2;

/// How much work there is.
pub(super) fn extent(dossier: &Dossier) -> Vec<Claim> {
    let work = &dossier.work;
    let times = work.iter().filter_map(|commit| commit.time);
    let days = set_of(times.clone().map(|time| dossier.day(time)));
    let covered = dossier.period(times).map(|period| {
        let sentence = Sentence::HistoryCovered { commits: work.len(), days: days.len(), period };
        Claim::spanning(sentence, ids(work))
    });
    covered.into_iter().chain(own_files(dossier)).collect()
}

pub(super) fn built(dossier: &Dossier) -> Vec<Claim> {
    let (work, mut claims) = (&dossier.work, Vec::new());
    let files = main_files(dossier, work, 3);
    let touching = |path: &&str| {
        work.iter().rfind(|commit| commit.files.iter().any(|change| change.path == **path))
    };
    let built = Vec::from_iter(built_topics(dossier).take(TOPICS_NAMED));
    if !built.is_empty() {
        let mut cited = BTreeSet::new();
        let cites = built.iter().filter_map(|it| it.events.first()).filter(|it| cited.insert(*it));
        claims.push(Claim::new(Sentence::HistoryBuilt { topics: topic_ids(&built) }, cites));
    }
    // One topic alone would pass for all of the work.
    if built.len() < 2 && !files.is_empty() && work.len() > 1 {
        let cites = files.iter().filter_map(touching).map(|commit| &commit.id);
        claims.push(Claim::new(Sentence::HistoryMainFiles { files: names(&files) }, cites));
    }
    claims
}

pub(super) fn absence(dossier: &Dossier) -> Sentence {
    if dossier.snapshot.commits().next().is_some() {
        Sentence::HistoryNoneOwn
    } else {
        Sentence::HistoryNone
    }
}

pub(super) fn stages(dossier: &Dossier, variant: Variant) -> Vec<Item> {
    let mut items = Vec::new();
    let stages = stages::stages(dossier);
    let most = (COMMITS_QUOTED / stages.len().max(1)).clamp(1, 4);
    for (commits, number) in stages.into_iter().zip(1..) {
        let period =
            dossier.period(commits.iter().filter_map(|commit| commit.time)).unwrap_or_default();
        let title = Phrase::of(title(dossier, commits, number));
        items.push(Item::Stage { first: commits[0].id.clone(), title, period });

        let quoted = telling_commits(dossier, commits, most);
        let files = names(&main_files(dossier, commits, 3));
        if let Some(reworded) = Passage::stage(commits, number).reworded(dossier, variant) {
            items.extend(reworded);
        } else if !files.is_empty() {
            let sentence = Sentence::StageCommits { commits: commits.len(), files };
            items.push(Item::Paragraph(vec![Claim::spanning(sentence, ids(&quoted))]));
        }
        let quote = |commit: &&CommitFact| {
            Claim::new(Sentence::StageCommit { subject: commit.subject() }, [&commit.id])
        };
        items.push(Item::List(quoted.iter().map(quote).collect()));
    }
    items.extend(uncommitted(dossier).map(|claim| Item::Paragraph(vec![claim])));
    items
}

impl CommitFact {
    /// The first line of the message, cut to a heading's length.
    pub fn subject(&self) -> String {
        shorten(
            self.message.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default(),
            120,
        )
    }
}

fn title(dossier: &Dossier, commits: &[&CommitFact], number: usize) -> Sentence {
    // A name outlasts the merging of its stage into an unnamed one.
    if let Some(title) =
        commits.iter().find_map(|commit| dossier.statements.stage_titles.get(&commit.id))
    {
        return Sentence::StageNamed { number, title: title.trim().to_owned() };
    }
    if let Some(tag) = commits.last().and_then(|last| stages::tag(dossier, last)) {
        return Sentence::StageTagged { number, tag: tag.to_owned() };
    }
    // A topic names the stage that gave it most, unless an earlier stage began it.
    let earlier = dossier.work.iter().take_while(|it| it.id != commits[0].id);
    let earlier = set_of(earlier.map(|it| &it.id));
    let is_within = |topic: &&SteeredTopic| {
        commits.iter().any(|it| topic.events.first() == Some(&it.id))
            && topic.events.iter().all(|it| !earlier.contains(it))
    };
    let built = built_topics(dossier).filter(is_within);
    let built = Vec::from_iter(built.take(TOPICS_PER_STAGE));
    let said = telling_commits(dossier, commits, 1)
        .pop()
        .and_then(|it| learntrace_topics::said_in(&it.message));
    match (built.is_empty(), said) {
        (false, _) => Sentence::StageBuilt { number, topics: topic_ids(&built) },
        (true, Some(subject)) => Sentence::StageSaid { number, subject },
        (true, None) => Sentence::StageUntitled { number },
    }
}

/// Those that the student named or added come first. A function's bare name says little to a reader,
/// so it is left out unless they confirmed it or there are few others.
fn built_topics<'a>(dossier: &Dossier<'a>) -> impl Iterator<Item = &'a SteeredTopic> {
    let is_shown = |it: &&SteeredTopic| it.events.first().is_some_and(|it| !dossier.is_gone(it));
    let mut built = Vec::from_iter(dossier.topics().filter(|it| it.is_built).filter(is_shown));
    let is_worded = |it: &&SteeredTopic| {
        it.lead.subject.details.get("named") != Some(&"code".into())
            || dossier.statements.steering.name(&it.id).is_some()
            || dossier.is_confirmed(&it.lead)
    };
    if built.iter().copied().filter(is_worded).count() >= FEWEST_WORDED {
        built.retain(is_worded);
    }
    built.order_by_key(|it| dossier.statements.steering.name(&it.id).is_none());
    built.into_iter()
}

fn topic_ids(topics: &[&SteeredTopic]) -> Vec<String> {
    topics.iter().map(|topic| topic.id.to_string()).collect()
}

/// The few commits that say most about a stage, in order: those that change code and describe it.
fn telling_commits<'a>(
    dossier: &Dossier,
    commits: &[&'a CommitFact],
    most: usize,
) -> Vec<&'a CommitFact> {
    let mut subjects = BTreeSet::new();
    let mut ranked: Vec<_> = commits
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, commit)| subjects.insert(commit.subject()))
        .collect();
    ranked.order_by_cached_key(|(index, commit)| {
        let code = worked_on(dossier, commit)
            .iter()
            .filter(|change| matches!(change.role, Role::Source | Role::Test))
            .count();
        let is_told = learntrace_topics::tells_of_work(&commit.message);
        (code == 0, !is_told, Reverse(commit.subject().len().min(48) + 4 * code.min(6)), *index)
    });
    ranked.truncate(most);
    ranked.order_by_key(|(index, _)| *index);
    ranked.into_iter().map(|(_, commit)| commit).collect()
}

fn own_files(dossier: &Dossier) -> Option<Claim> {
    let picked = dossier.snapshot.facts().filter_map(|fact| match fact {
        Fact::SourceFile(file) => Some((&file.id, file.path.as_str())),
        _ => None,
    });
    let files: Vec<_> = picked.collect();
    about_files(&files, |count, files| Sentence::HistoryOwnFiles { count, files })
}

fn uncommitted(dossier: &Dossier) -> Option<Claim> {
    let mut files = Vec::new();
    for fact in dossier.snapshot.facts() {
        if let Fact::Uncommitted { id, work } = fact
            && matches!(work.change.role, Role::Source | Role::Test | Role::Document)
            && dossier.snapshot.scope.bounds.holds_path(&work.change.path)
        {
            files.push((id, work.change.path.as_str()));
        }
    }
    files.order_by_key(|(_, path)| *path);
    files.dedup_by_key(|(_, path)| *path);
    let counted = dossier.snapshot.scope.untracked_work_counted;
    about_files(&files, |count, files| Sentence::HistoryUncommitted {
        count: count + counted,
        files,
    })
}

fn about_files(
    files: &[(&EventId, &str)],
    sentence: impl Fn(usize, Vec<String>) -> Sentence,
) -> Option<Claim> {
    let named = first_of(files.iter().map(|(_, path)| *path), 4);
    (!files.is_empty())
        .then(|| Claim::spanning(sentence(files.len(), named), files.iter().map(|(id, _)| *id)))
}

/// File names alone, unless two would then read the same.
pub(super) fn names(paths: &[&str]) -> Vec<String> {
    let is_unique =
        |path: &str| paths.iter().filter(|other| file_name(other) == file_name(path)).count() == 1;
    paths
        .iter()
        .map(|path| if is_unique(path) { file_name(path) } else { path }.to_owned())
        .collect()
}

fn ids<'a>(commits: &[&'a CommitFact]) -> impl Iterator<Item = &'a EventId> {
    commits.iter().map(|commit| &commit.id)
}
