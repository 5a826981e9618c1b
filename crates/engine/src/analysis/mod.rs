//! From a project and the student's consent to a frozen snapshot. One bad file never stops the rest.

pub(crate) mod commits;
mod documents;
mod log_excerpt;
mod runs;
mod sessions;

use std::collections::BTreeSet;

use learntrace_evidence::{FileCause, Id, Notice, Role};
use learntrace_protocol::{Analysed, Consent, Phase};
use learntrace_record::{Event, Evidence, Fact, FileFact, Scope, Snapshot, find_candidates};

use crate::{Attachments, EngineCause, project::Project, reporter::Reporter};

/// What each step of one analysis works from.
struct Job<'a> {
    project: &'a Project,
    consent: &'a Consent,
    reporter: &'a Reporter,
    notices: Vec<Notice>,
}

impl Job<'_> {
    /// `paths` in order and once each, without those that crashed an earlier engine.
    fn safe<'p>(&mut self, paths: &'p [String]) -> Vec<&'p str> {
        let paths: BTreeSet<_> = paths.iter().map(String::as_str).collect();
        paths.into_iter().filter(|path| !self.crashed_on(path)).collect()
    }

    /// Whether `phase` is left out, which `cause` then says.
    fn skips(&mut self, phase: Phase, cause: EngineCause) -> bool {
        let crashed = self.consent.crashed_phases.contains(&phase);
        self.notices.extend(crashed.then(|| Notice::general(cause)));
        crashed
    }

    fn crashed_on(&mut self, file: &str) -> bool {
        let crashed = self.consent.crashed.iter().any(|name| name == file);
        self.notices.extend(crashed.then(|| Notice::about(file, FileCause::FileCrashedReader)));
        crashed
    }
}

pub(crate) async fn analyse(
    project: &Project,
    consent: &Consent,
    attachments: &Attachments,
    reporter: &Reporter,
) -> Result<Analysed, Notice> {
    let mut job = Job { project, consent, reporter, notices: project.discovery.notices.clone() };
    let git = commits::gather(&mut job).await?;
    let documents = documents::gather(&mut job).await;
    let runs = runs::gather(&mut job, &git).await;
    let sessions = sessions::gather(&mut job, &git.commits, attachments).await?;
    let picked = picked_files(&job);
    let folder = consent.bounds.folder();
    let committed = git.commits.iter().flat_map(|commit| &commit.files).map(|change| &change.path);
    if !folder.is_empty()
        && !project
            .discovery
            .files
            .iter()
            .chain(committed)
            .any(|path| consent.bounds.holds_path(path))
    {
        job.notices.push(Notice::general(EngineCause::FolderUnknown { folder: folder.clone() }));
    }

    let evidence = Evidence {
        repository: git.repository,
        project: &*project.source,
        options: project.options,
        commits: &git.commits,
        runs: &runs,
        calls: &sessions.reading.events,
        suggestions: &sessions.suggestions,
        picked: &picked,
        folder: &folder,
    };
    let (candidates, notices) = match job.skips(Phase::Questions, EngineCause::QuestionsCrashed) {
        true => Default::default(),
        false => find_candidates(&evidence, &reporter.begin(Phase::Questions, None)).await,
    };
    job.notices.extend(notices);

    let sorted =
        |paths: &[String]| paths.iter().cloned().collect::<BTreeSet<_>>().into_iter().collect();
    let commands = learntrace_logs::save_commands(&project.discovery.files).into_iter();
    let scope = Scope {
        git: git.repository.is_some(),
        authors: git.authors,
        bounds: consent.bounds.clone(),
        documents: sorted(&consent.documents),
        test_logs: sorted(&consent.test_logs),
        session_files: sessions.files,
        fully_read: sessions.fully_read,
        test_runners: commands.map(|save| (save.runner, save.command)).collect(),
    };
    let root =
        git.commits.iter().rfind(|commit| commit.on_head).map(|commit| commit.commit.clone());
    let facts = git
        .commits
        .into_iter()
        .map(Fact::GitCommit)
        .chain(git.uncommitted)
        .chain(picked.into_iter().map(Fact::SourceFile))
        .chain(documents)
        .chain(runs.into_iter().map(Fact::TestLog))
        .chain(sessions.reading.events.into_iter().map(Fact::TraceRecord));
    let snapshot = Snapshot {
        events: facts.map(Event::from).collect(),
        tags: git.tags,
        sessions: sessions.reading.sessions,
        candidates,
        notices: job.notices,
        ..Snapshot::new(project.name.clone(), project.options.zone, scope)
    };
    let (snapshot_id, snapshot) = snapshot.seal().map_err(Notice::general)?;
    Ok(Analysed {
        origin: root.as_ref().map(|root| Id::hashed("origin", [root])),
        project_id: Id::hashed("project", [project.name.clone(), root.unwrap_or_default()]),
        snapshot_id,
        snapshot,
        name: learntrace_redact::redact(&project.name).into_owned(),
    })
}

fn picked_files(job: &Job) -> Vec<FileFact> {
    let picked: BTreeSet<_> = job.consent.own_files.iter().collect();
    let files = job
        .project
        .discovery
        .files
        .iter()
        .filter(|path| picked.contains(path) && Role::of(path) != Role::Secret);
    files.map(|path| FileFact { id: Id::hashed("evt-file", [path]), path: path.clone() }).collect()
}
