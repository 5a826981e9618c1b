//! What the record says of checking the work. Only a log can show that tests passed.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{EventId, Role, among, file_name, set_of};
use learntrace_git::Status;
use learntrace_journal::Field;
use learntrace_logs::{Outcome, Run, Verdict};
use learntrace_sessions::{CallStatus, Category};

use super::{Claim, Item, Sentence, first_of, history::names};
use crate::{Dossier, Fact, RunFact};

const RUNS_LISTED: usize = 5;
const FILES_NAMED: usize = 4;
/// A workflow that arrives among more files than this came with a template.
const FILES_BESIDE_A_WORKFLOW: usize = 20;
const WORKFLOW_FOLDERS: [&str; 4] =
    [".github/workflows/", ".gitea/workflows/", ".circleci/", ".workflow/"];
const WORKFLOW_FILES: &str =
    ".gitlab-ci.yml .travis.yml jenkinsfile azure-pipelines.yml bitbucket-pipelines.yml";

pub(super) fn summary(dossier: &Dossier) -> Option<Claim> {
    let runs = dossier.runs();
    let recorded = Sentence::RunsRecorded { count: runs.len() };
    (!runs.is_empty() && !are_superseded(dossier))
        .then(|| Claim::spanning(recorded, runs.iter().map(|run| &run.id)))
}

/// What the student says and supplies, what they wrote to check it, and the runs.
pub(super) fn chapter(dossier: &Dossier) -> Vec<Item> {
    let mut items = vec![Item::words(dossier, Field::Verification)];
    items.extend(dossier.supplied_apart().map(|it| Item::Supplied(it.id.clone())));
    let written = [tests_written(dossier), workflows(dossier), tests_with_source(dossier)];
    let facts = written.into_iter().chain([test_commands(dossier)]).flatten();
    let facts = Vec::from_iter(facts.chain(notebook_errors(dossier)));
    items.extend((!facts.is_empty()).then_some(Item::Paragraph(facts)));
    items.extend(runs(dossier).filter(|_| !are_superseded(dossier)));
    items
}

/// For the limits, the runs that say nothing of the code as it stands.
pub(super) fn superseded(dossier: &Dossier) -> Vec<Item> {
    let runs = runs(dossier).filter(|_| are_superseded(dossier));
    runs.map_or_else(Vec::new, |runs| vec![Item::note(Sentence::RunsEarlier), runs])
}

/// Whether no run passed, and the student changed the source after the last.
fn are_superseded(dossier: &Dossier) -> bool {
    let last = dossier.runs().last().and_then(|run| dossier.run_time(run));
    let later = dossier.work.iter().filter(|it| last.is_some() && it.time > last);
    !dossier.has_passing_run() && later.flat_map(|it| &it.files).any(|it| it.role == Role::Source)
}

fn runs(dossier: &Dossier) -> Option<Item> {
    let runs = dossier.runs();
    let claims = turning_runs(&runs).map(|run| Claim::new(Sentence::from(&run.run), [&run.id]));
    (!runs.is_empty()).then(|| Item::List(claims.collect()))
}

fn tests_written(dossier: &Dossier) -> Option<Claim> {
    let tests = &dossier.snapshot.scope.test_files;
    let own = dossier.snapshot.own_files().into_iter();
    let touched = only_touched(dossier);
    let own = own.filter(|(path, _)| tests.iter().any(|it| it == path) && !touched.contains(path));
    naming(own.collect(), |files| Sentence::TestsWritten { files })
}

/// The files that somebody else began, and has changed at least as often. A move changes nothing.
fn only_touched<'a>(dossier: &Dossier<'a>) -> BTreeSet<&'a str> {
    // By path: whether the student began it, and their changes less those of others.
    let mut files = BTreeMap::<&str, (bool, i32)>::new();
    for commit in dossier.snapshot.commits().rev().filter(|it| it.on_head && it.parents.len() < 2) {
        for change in &commit.files {
            match change.previous_path.as_deref().and_then(|it| files.remove(it)) {
                Some(moved) => _ = files.insert(&change.path, moved),
                None => {
                    let file = files.entry(&change.path).or_insert((commit.own, 0));
                    file.1 += if commit.own { 1 } else { -1 };
                }
            }
        }
    }
    set_of(files.into_iter().filter(|(_, (is_own, lead))| !is_own && *lead <= 0).map(|it| it.0))
}

fn workflows(dossier: &Dossier) -> Option<Claim> {
    let is_workflow = |path: &str| {
        WORKFLOW_FOLDERS.iter().any(|it| path.starts_with(it))
            || among(&file_name(path).to_lowercase(), WORKFLOW_FILES)
    };
    let is_standing = |path: &str| {
        let mut changes =
            dossier.snapshot.commits().filter(|it| it.on_head).flat_map(|it| &it.files);
        changes.find(|it| it.path == path).is_some_and(|it| it.status != Status::Deleted)
    };
    let mut added = Vec::new();
    for commit in dossier.work.iter().filter(|it| it.files.len() <= FILES_BESIDE_A_WORKFLOW) {
        let new = commit.files.iter().filter(|it| it.status == Status::Added).map(|it| &*it.path);
        added
            .extend(new.filter(|it| is_workflow(it) && is_standing(it)).map(|it| (it, &commit.id)));
    }
    naming(added, |files| Sentence::WorkflowsWritten { files })
}

fn naming(files: Vec<(&str, &EventId)>, sentence: fn(Vec<String>) -> Sentence) -> Option<Claim> {
    let (paths, events): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    let named = first_of(names(&paths), FILES_NAMED);
    (!paths.is_empty())
        .then(|| Claim::spanning(sentence(named), events.into_iter().take(FILES_NAMED)))
}

impl From<&Run> for Sentence {
    fn from(run: &Run) -> Self {
        let framework = run.runner().to_owned();
        let failed = run.failed.unwrap_or(0).saturating_add(run.errors.unwrap_or(0));
        let broken = run
            .tests
            .iter()
            .filter(|test| matches!(test.verdict, Verdict::Failed | Verdict::Error));
        let mut names: Vec<_> = broken.map(|test| test.leaf.as_str()).collect();
        names.dedup();
        match (run.outcome, run.passed) {
            (Outcome::Passed, Some(passed)) => {
                Self::RunPassed { framework, passed, skipped: run.skipped.unwrap_or(0) }
            }
            (Outcome::Passed, None) => Self::RunPassedUncounted { framework },
            (Outcome::Failed, _) if names.is_empty() || failed == 0 => {
                Self::RunFailedUnnamed { framework }
            }
            (Outcome::Failed, _) => {
                Self::RunFailed { framework, failed, tests: first_of(names, 3) }
            }
            (Outcome::DidNotRun, _) => Self::RunDidNotRun { framework },
            (Outcome::Incomplete, _) => Self::RunIncomplete { framework },
            (Outcome::NoTests, _) => Self::RunNoTests { framework },
        }
    }
}

/// All of a few runs; of many, the latest ones after which the outcome changed, and the last.
fn turning_runs<'a>(runs: &[&'a RunFact]) -> impl Iterator<Item = &'a RunFact> {
    let few = runs.len() <= RUNS_LISTED;
    let alike = runs.chunk_by(|a, b| !few && a.run.outcome == b.run.outcome);
    let latest: Vec<_> =
        alike.rev().take(RUNS_LISTED).filter_map(|runs| runs.last().copied()).collect();
    latest.into_iter().rev()
}

fn tests_with_source(dossier: &Dossier) -> Option<Claim> {
    let commits: Vec<_> = dossier
        .work
        .iter()
        .filter(|commit| commit.source_and_tests_changed)
        .map(|commit| &commit.id)
        .collect();
    (!commits.is_empty())
        .then(|| Claim::spanning(Sentence::TestsWithSource { commits: commits.len() }, commits))
}

fn test_commands(dossier: &Dossier) -> Option<Claim> {
    let ran = dossier.snapshot.calls().filter(|call| call.status != CallStatus::Refused);
    let calls: Vec<_> = ran.filter(|call| call.command == Some(Category::Test)).collect();
    let errors = calls.iter().filter(|call| call.status == CallStatus::Error).count();
    let sentence = Sentence::TestCommands { count: calls.len(), errors };
    (!calls.is_empty()).then(|| Claim::spanning(sentence, calls.iter().map(|call| &call.id)))
}

fn notebook_errors(dossier: &Dossier) -> impl Iterator<Item = Claim> {
    let errors = dossier.snapshot.facts().filter_map(|fact| match fact {
        Fact::NotebookError { id, path, error } => Some(Claim::new(
            Sentence::NotebookFailed { path: path.clone(), error: error.name.clone() },
            [id],
        )),
        _ => None,
    });
    errors.take(3)
}
