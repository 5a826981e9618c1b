//! Test runs from the ticked logs and from their earlier versions in Git, each run once.

use std::collections::HashMap;

use learntrace_base::{ContentHash, EventId, Notice, ReadOptions, decode, limits, set_of};
use learntrace_git::Change;
use learntrace_materials::looks_like_test_log;
use learntrace_protocol::Phase;
use learntrace_record::{CommitFact, RunFact};

use super::{Job, commits::Git, log_excerpt};
use crate::{EngineCause, read};

pub(super) async fn gather(job: &mut Job<'_>, git: &Git<'_>) -> Vec<RunFact> {
    let (project, consent) = (job.project, job.consent);
    let mut ledger = Ledger { options: project.options, ..Ledger::default() };
    let mut by_blob = HashMap::<&str, Vec<ContentHash>>::new();
    let mut at_head = HashMap::<&str, &str>::new();

    let versions = committed_versions(job, &git.commits);
    for (index, &(commit, change, blob)) in versions.iter().enumerate() {
        job.reporter.file(Phase::Logs, &change.path, index, versions.len());
        let Some(repository) = git.repository else { break };
        // A blob that cannot be read has its notice from the Git reader.
        let Some(Ok(bytes)) = repository.blobs(&[blob.to_owned()]).await.pop() else { continue };
        let before = change.old.as_deref().and_then(|old| by_blob.get(old));
        let (keys, notices) = ledger.take(&change.path, &bytes, Some(commit), before);
        job.notices.extend(notices.into_iter().filter(Notice::wants_encoding));
        by_blob.insert(blob, keys);
        at_head.extend(commit.on_head.then_some((change.path.as_str(), blob)));
    }

    let paths = job.safe(&consent.test_logs);
    for (index, path) in paths.iter().copied().enumerate() {
        job.reporter.file(Phase::Logs, path, index, paths.len());
        match read::bytes(&*project.source, path, limits::DOCUMENT_BYTES).await {
            Ok(bytes) => {
                let before = at_head.get(path).and_then(|blob| by_blob.get(blob));
                job.notices.extend(ledger.take(path, &bytes, None, before).1);
            }
            Err(notice) => job.notices.push(notice),
        }
    }
    ledger.facts.retain(|fact| fact.in_folder || consent.logs_in_history);
    ledger.facts
}

/// Oldest first, each with its blob. A log that the student left unticked is not read from Git either.
fn committed_versions<'c>(
    job: &mut Job,
    commits: &'c [CommitFact],
) -> Vec<(&'c CommitFact, &'c Change, &'c str)> {
    let consent = job.consent;
    let found = &job.project.discovery;
    let in_folder = set_of(found.test_logs.iter().map(|log| &log.path).chain(&found.files));
    let is_wanted = |path: &String| {
        let is_gone =
            consent.logs_in_history && !in_folder.contains(path) && looks_like_test_log(path);
        (is_gone || consent.test_logs.contains(path)) && !consent.crashed.contains(path)
    };
    let changes = commits
        .iter()
        .rev()
        .flat_map(|commit| commit.files.iter().map(move |change| (commit, change)));
    let logs = changes.filter(|(_, change)| is_wanted(&change.path));
    let mut versions: Vec<_> = logs
        .filter_map(|(commit, change)| Some((commit, change, change.new.as_deref()?)))
        .collect();
    if versions.len() > limits::LOG_VERSIONS {
        versions.drain(..versions.len() - limits::LOG_VERSIONS);
        job.notices
            .push(Notice::general(EngineCause::LogVersionsCut { limit: limits::LOG_VERSIONS }));
    }
    versions
}

/// Knows a run by its key: its place in its log and its lines.
#[derive(Default)]
struct Ledger {
    options: ReadOptions,
    facts: Vec<RunFact>,
    /// The facts with each key. A runner can print the very same lines on another day.
    occurrences: HashMap<ContentHash, Vec<usize>>,
}

impl Ledger {
    /// Takes one version of a log: from `commit`, or else from the folder. `before` has the keys
    /// of the version that it replaced. Returns this version's.
    fn take(
        &mut self,
        path: &str,
        bytes: &[u8],
        commit: Option<&CommitFact>,
        before: Option<&Vec<ContentHash>>,
    ) -> (Vec<ContentHash>, Vec<Notice>) {
        let log = learntrace_logs::read(path, bytes, self.options);
        let text = if log.runs.is_empty() {
            String::new()
        } else {
            decode(bytes, self.options.encoding).unwrap_or_default()
        };
        let lines: Vec<_> = text.lines().collect();
        let mut keys = Vec::new();
        for (position, run) in (0u32..).zip(log.runs) {
            let own_lines = log_excerpt::lines_of(&run, &lines);
            let content = own_lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
            let key = ContentHash::hashed(
                "run",
                [position.to_string().as_str()].into_iter().chain(content),
            );
            let earlier = self.occurrences.entry(key.clone()).or_default();
            let carried_over = before.is_none_or(|keys| keys.contains(&key));
            match earlier.last().filter(|_| carried_over) {
                Some(&index) => self.facts[index].in_folder |= commit.is_none(),
                None => {
                    let id = EventId::hashed("evt-run", [key.as_str(), &earlier.len().to_string()]);
                    earlier.push(self.facts.len());
                    self.facts.push(RunFact {
                        excerpt: log_excerpt::of(&id, path, &run, own_lines),
                        id,
                        path: path.to_owned(),
                        position,
                        commit: commit.map(|commit| commit.commit.clone()),
                        in_folder: commit.is_none(),
                        own: commit.is_none_or(|commit| commit.own),
                        run,
                    });
                }
            }
            keys.push(key);
        }
        (keys, log.notices)
    }
}
