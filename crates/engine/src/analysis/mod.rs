//! From a project and the student's consent to a frozen snapshot. One bad file never stops the rest.

pub(crate) mod commits;
mod documents;
pub(crate) mod emptiness;
mod log_excerpt;
pub(crate) mod private;
mod runs;
mod sessions;

use learntrace_base::{FileCause, Line, Notice, set_of};
use learntrace_codebase::{Standing, Verdicts, is_code};
use learntrace_journal::{Bounds, Mistake, OwnCitation};
use learntrace_protocol::{Analysed, Consent, Latest, Phase};
use learntrace_record::{
    Candidate, Event, Evidence, Fact, FileFact, Found, NodeType, Scope, Snapshot, StoredCause,
    find_candidates, wanted_topics,
};
use learntrace_redact::Redactor;

use crate::{
    Attachments, EngineCause,
    desk::read_journal,
    project::{self, Project},
    reporter::Reporter,
    whose::{Ignoring, Judge, set_apart},
};

/// What each step of one analysis works from.
struct Job<'a> {
    project: &'a Project,
    consent: &'a Consent,
    reporter: &'a Reporter,
    /// The project's analysis before this one.
    before: Option<&'a Snapshot>,
    redactor: &'a Redactor,
    verdicts: &'a Verdicts,
    notices: Vec<Notice>,
}

impl Job<'_> {
    /// `paths` in order and once each, without those that crashed an earlier engine.
    fn safe<'p>(&mut self, paths: &'p [String]) -> Vec<&'p str> {
        let paths = set_of(paths.iter().map(String::as_str));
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
    after: &Latest,
    attachments: &Attachments,
    reporter: &Reporter,
) -> Result<Analysed, Notice> {
    if let (Some(Mistake::EndsBeforeStart), Bounds { from: Some(from), to: Some(to), .. }) =
        (consent.bounds.mistake(), consent.bounds.clone())
    {
        return Err(Notice::general(EngineCause::DatesReversed { from, to }));
    }
    let before = match after.snapshot.as_deref().map(Snapshot::load) {
        Some(Err(newer @ StoredCause::StoredNewer)) => return Err(Notice::general(newer)),
        loaded => loaded.and_then(Result::ok),
    };
    let (journal, _) = read_journal(&after.journal)?;
    let (before, statements) = (before.as_ref(), journal.statements());
    let masks = before.into_iter().flat_map(|before| before.masks.iter().flatten());
    let redactor = &Redactor::new(masks, &statements.unmasked);
    let ignoring = &Ignoring::of(project).await?;
    let judge = Judge { project, ignoring, corrections: &consent.corrections };
    let known = judge.known(consent.git.then_some(consent.other_branches), reporter).await;
    let verdicts = &judge.verdicts(consent, &known).await;
    let mut notices = project.discovery.notices.clone();
    notices.extend(set_apart(&project.discovery.files, verdicts));
    let mut job = Job { project, consent, reporter, before, redactor, verdicts, notices };
    let git = commits::gather(&mut job).await?;
    let documents = documents::gather(&mut job).await;
    let runs = runs::gather(&mut job, &git).await;
    let sessions = sessions::gather(&mut job, &git.commits, attachments).await?;
    let mut picked = picked_files(&job);
    private::learn_secrets(&job, &git, &picked).await;
    job.notices.extend(changed_citations(project, &statements.citations, &picked).await);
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

    let mut found = Found::default();
    if !job.skips(Phase::Questions, EngineCause::QuestionsCrashed) {
        let progress = &reporter.begin(Phase::Questions, None);
        let uncommitted = git.uncommitted.iter().map(|(id, work)| (id.clone(), &work.change));
        let mut wanted = wanted_topics(&journal.standing(), &git.commits);
        for path in wanted.iter_mut().flat_map(|topic| &mut topic.paths) {
            *path = project.real_path(path, None);
        }
        let evidence = Evidence {
            repository: git.repository,
            project: &*project.source,
            options: project.options,
            redactor,
            commits: &git.commits,
            lineage: judge.lineage(&known, progress).await,
            trails: &known.past.trails,
            verdicts,
            outlines: &project.remembered.outlines,
            uncommitted: &Vec::from_iter(uncommitted),
            runs: &runs,
            calls: &sessions.reading.events,
            suggestions: &sessions.suggestions,
            picked: &picked,
            sections: &Vec::from_iter(documents.iter().filter_map(|fact| match fact {
                Fact::Document(section) => Some(section),
                _ => None,
            })),
            wanted: &wanted,
            folder: &folder,
        };
        found = find_candidates(&evidence, progress).await;
    }
    let Found { topics, candidates, notices } = found;
    job.notices.extend(notices);
    // The record names these as the student's work, so one in doubt stays only if it is cited.
    let questions = candidates.iter().chain(topics.iter().flat_map(|it| &it.further));
    let mut cited = set_of(questions.flat_map(|it| {
        it.basis_event_ids.iter().chain(it.excerpts.iter().map(|excerpt| &excerpt.event_id))
    }));
    cited.extend(statements.citations.iter().map(|it| &it.event));
    picked.retain(|it| verdicts.standing(&it.path) == Standing::Work || cited.contains(&it.id));
    if candidates.is_empty() {
        let causes = emptiness::causes(&job, &git);
        job.notices.extend(causes);
    }

    let sorted = |paths: &[String]| set_of(paths.iter().cloned()).into_iter().collect();
    let commands = learntrace_logs::save_commands(&project.discovery.files).into_iter();
    let is_own_test = |path: &&String| {
        learntrace_base::Role::of(path) == learntrace_base::Role::Test
            && verdicts.standing(path) == Standing::Work
    };
    let scope = Scope {
        git: git.repository.is_some(),
        authors: git.authors,
        bounds: Bounds { starter_commit: git.starter.clone(), ..consent.bounds.clone() },
        documents: sorted(&consent.documents),
        test_logs: sorted(&consent.test_logs),
        session_files: sessions.files,
        fully_read: sessions.fully_read,
        untracked_work_counted: git.untracked_work_counted,
        test_runners: commands.map(|save| (save.runner, save.command)).collect(),
        encoding: project.options.encoding.map(String::from),
        corrections: consent.corrections.clone(),
        test_files: project.discovery.files.iter().filter(is_own_test).cloned().collect(),
    };
    let (project_id, origin) = project.identity(git.history.as_deref().and_then(project::root));
    let facts = git
        .commits
        .into_iter()
        .map(Fact::GitCommit)
        .chain(git.uncommitted.into_iter().map(|(id, work)| Fact::Uncommitted { id, work }))
        .chain(picked.into_iter().map(Fact::SourceFile))
        .chain(documents)
        .chain(runs.into_iter().map(Fact::TestLog))
        .chain(sessions.reading.events.into_iter().map(Fact::TraceRecord));
    let snapshot = Snapshot {
        events: facts.map(Event::from).collect(),
        tags: git.history.map(|history| history.tags.clone()).unwrap_or_default(),
        sessions: sessions.reading.sessions,
        candidates,
        topics,
        notices: job.notices,
        ..Snapshot::new(project.name.clone(), project.options.zone, scope)
    };
    // No rule can find these again: a model's proposals, and what needed a session's text.
    let is_unrepeatable = |it: &&Candidate| match it.node_type {
        NodeType::ReviseAiSuggestion => {
            it.basis_event_ids.iter().any(|id| sessions.kept_in_full.contains(id))
        }
        other => other == NodeType::Proposed,
    };
    let inherited = before.iter().flat_map(|before| &before.candidates).filter(is_unrepeatable);
    let snapshot = snapshot.with_candidates(inherited.cloned());
    let (snapshot_id, snapshot) = snapshot.seal(redactor).map_err(Notice::general)?;
    let (name, starter, masked) = (project.name.clone(), git.starter, redactor.take_masked());
    Ok(Analysed { project_id, origin, name, snapshot_id, snapshot, starter, masked })
}

/// No commit holds a picked file's lines, so only the folder can tell that cited ones have changed.
async fn changed_citations(
    project: &Project,
    citations: &[OwnCitation],
    picked: &[FileFact],
) -> Vec<Notice> {
    let mut notices = Vec::new();
    for citation in citations {
        let Some(file) = picked.iter().find(|it| it.id == citation.event) else { continue };
        let now = project.lines_in_folder(&file.path).await.unwrap_or_default();
        let is_there = |was: &Line| {
            now.iter().any(|is| is.new == was.new && crate::fitting::fits(&was.text, &is.text))
        };
        if !citation.lines.iter().all(is_there) {
            let cause = EngineCause::CitedLinesChanged { citation: citation.mark().to_string() };
            notices.push(Notice::about(&file.path, cause));
        }
    }
    notices
}

fn picked_files(job: &Job) -> Vec<FileFact> {
    let files = job.project.discovery.files.iter().filter(|path| {
        is_code(path)
            && job.consent.takes_file(path)
            && job.verdicts.standing(path) != Standing::Apart
    });
    files.map(|path| FileFact { id: FileFact::id_of(path), path: path.clone() }).collect()
}
