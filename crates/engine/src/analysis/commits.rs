//! Commits and uncommitted work as facts, and which of the commits are the student's.

use std::{collections::BTreeSet, rc::Rc};

use learntrace_base::{AuthorId, ContentHash, EventId, Notice, Order, Role, limits, set_of};
use learntrace_codebase::{Standing, Verdicts, reuploads};
use learntrace_git::{
    Area, Change, Commit, History, Identity, Repository, Uncommitted, source_and_tests_changed,
};
use learntrace_protocol::{Phase, named_author};
use learntrace_record::{Authors, CommitFact, agent_named, twin};

use super::{Job, private};
use crate::EngineCause;

#[derive(Default)]
pub(super) struct Git<'a> {
    pub repository: Option<&'a Repository>,
    pub history: Option<Rc<History>>,
    /// Newest first.
    pub commits: Vec<CommitFact>,
    /// The commits that the student authored, within the bounds or not.
    pub by_student: BTreeSet<EventId>,
    /// The hashes of the starter commit, and of it with its ancestors.
    pub starter: Option<String>,
    pub starter_code: BTreeSet<String>,
    pub uncommitted: Vec<(EventId, Uncommitted)>,
    /// How many more untracked files hold code or prose.
    pub untracked_work_counted: usize,
    pub authors: Authors,
}

pub(crate) fn author_key(identity: &Identity) -> AuthorId {
    AuthorId::hashed("author", [&identity.name, &identity.email])
}

/// Such as the account with which GitHub Classroom hands out starter code.
pub(crate) fn is_bot(identity: &Identity) -> bool {
    identity.name.ends_with("[bot]")
}

fn is_agent(identity: &Identity) -> bool {
    agent_named(&identity.name, &identity.email).is_some()
}

pub(super) async fn gather<'a>(job: &mut Job<'a>) -> Result<Git<'a>, Notice> {
    let (project, consent) = (job.project, job.consent);
    if !consent.git || !project.discovery.git {
        return Ok(Git::default());
    }
    let history = project.history(consent.other_branches, job.reporter).await;
    job.notices.extend(history.notices.iter().cloned());
    let Ok(repository) = project.repository().await else { return Ok(Git::default()) };

    let (mine, authors) = identities(job, &history.commits)?;
    // Where nobody was set apart, any of the names may be a classmate's.
    let named = if authors == Authors::Undivided { &BTreeSet::new() } else { &mine };
    private::learn_names(&history.commits, named, job.redactor);
    let starts = reuploads(&history);
    let judged = |commit: &Commit, change: &Change| {
        let start = starts.get(&(&*commit.id, &*change.path)).map(|it| it.map(str::to_owned));
        Change {
            old: start.unwrap_or(change.old.clone()),
            role: role(job.verdicts, change),
            ..change.clone()
        }
    };
    let fact = |commit: &Commit| {
        let changes =
            commit.files.iter().flat_map(|it| [Some(&it.path), it.old.as_ref(), it.new.as_ref()]);
        let changes = changes.map(|part| part.map_or("", String::as_str));
        CommitFact {
            id: EventId::of_commit(&commit.id),
            commit: commit.id.clone(),
            parents: commit.parents.clone(),
            time: commit.time,
            message: match &commit.unredacted {
                Some(message) => job.redactor.redact(message).into_owned(),
                None => commit.message.clone(),
            },
            own: mine.contains(&commit.author),
            on_head: commit.on_head,
            source_and_tests_changed: source_and_tests_changed(&commit.files),
            change: (!commit.files.is_empty()).then(|| ContentHash::hashed("change", changes)),
            agent: agent_named(&commit.author.name, &commit.author.email).map(str::to_owned),
            files: commit.files.iter().map(|change| judged(commit, change)).collect(),
        }
    };
    let mut commits: Vec<_> = history.commits.iter().map(fact).collect();
    let by_student = commits.iter().filter(|it| it.own).map(|it| it.id.clone()).collect();
    let starter = starter(job, &history, &commits);
    let starter_code = history.ancestry(starter.as_deref().as_slice());
    let starter_code = set_of(starter_code.into_iter().map(str::to_owned));
    for commit in &mut commits {
        let day = commit.time.map(|time| time.local(project.options.zone).date().to_string());
        if starter_code.contains(&commit.commit)
            || day.is_some_and(|it| !consent.bounds.holds_day(&it))
        {
            (commit.own, commit.agent) = (false, None);
        }
    }
    let mut changes: Vec<_> = commits.iter_mut().flat_map(|commit| &mut commit.files).collect();
    job.notices.extend(repository.describe(&mut changes).await);

    let mut changes = Vec::new();
    if consent.uncommitted && !job.skips(Phase::Uncommitted, EngineCause::UncommittedCrashed) {
        let progress = job.reporter.begin(Phase::Uncommitted, None);
        let (found, notices) = repository.uncommitted(&project.discovery.files, &progress).await;
        job.notices.extend(notices);
        changes = found;
    }
    changes.iter_mut().for_each(|work| work.change.role = role(job.verdicts, &work.change));
    let untracked_work_counted = count_untracked(job, &mut changes);
    let uncommitted = changes.into_iter().map(|work| {
        (EventId::hashed("evt-work", [&[work.area as u8], work.change.path.as_bytes()]), work)
    });
    Ok(Git {
        repository: Some(repository),
        history: Some(history.clone()),
        commits,
        by_student,
        starter,
        starter_code,
        uncommitted: uncommitted.collect(),
        untracked_work_counted,
        authors,
    })
}

/// Code that is set apart counts as a dependency does, in the stages and the summary too.
fn role(verdicts: &Verdicts, change: &Change) -> Role {
    let is_code = matches!(change.role, Role::Source | Role::Test);
    if is_code && verdicts.standing(&change.path) >= Standing::Others {
        Role::Generated
    } else {
        change.role
    }
}

/// Takes the untracked files beyond the limit out of `changes`, data before prose and prose before
/// code. Returns how many of those were work within the scope.
fn count_untracked(job: &mut Job, changes: &mut Vec<Uncommitted>) -> usize {
    let mut untracked: Vec<_> = (changes.iter().enumerate())
        .filter(|(_, work)| work.area == Area::Untracked)
        .map(|(place, work)| (work.change.role, place))
        .collect();
    untracked.order();
    let counted = set_of(untracked.into_iter().skip(limits::UNTRACKED_FILES).map(|it| it.1));
    let is_work = |work: &Uncommitted| {
        matches!(work.change.role, Role::Source | Role::Test | Role::Document)
            && job.consent.bounds.holds_path(&work.change.path)
    };
    let work = counted.iter().filter(|place| is_work(&changes[**place])).count();
    let mut places = 0..;
    changes.retain(|_| places.next().is_some_and(|place| !counted.contains(&place)));
    let cause =
        EngineCause::UntrackedCounted { count: counted.len(), limit: limits::UNTRACKED_FILES };
    job.notices.extend((!counted.is_empty()).then(|| Notice::general(cause)));
    work
}

/// The identities whose commits count as the student's.
fn identities<'c>(
    job: &mut Job,
    commits: &'c [Commit],
) -> Result<(BTreeSet<&'c Identity>, Authors), Notice> {
    let everyone = set_of(commits.iter().map(|commit| &commit.author));
    let Some(chosen) = job.consent.authors.as_ref().filter(|_| !everyone.is_empty()) else {
        let mut people = set_of(everyone.iter().copied().filter(|identity| !is_bot(identity)));
        if !people.iter().all(|it| is_agent(it)) {
            people.retain(|it| !is_agent(it));
        }
        let count = set_of(people.iter().map(|it| it.person())).len();
        if count < 2 {
            return Ok((people, Authors::Alone));
        }
        job.notices.push(Notice::general(EngineCause::AuthorsUndivided { count }));
        return Ok((people, Authors::Undivided));
    };
    let mut mine = BTreeSet::new();
    for author in chosen {
        let typed = author.trim().to_lowercase();
        let is_meant = |identity: &&Identity| {
            let Identity { name, email } = identity;
            [name, email, &format!("{name} <{email}>"), &author_key(identity).to_string()]
                .iter()
                .any(|known| known.to_lowercase() == typed || named_author(known).as_str() == typed)
        };
        let meant: Vec<_> = everyone.iter().copied().filter(is_meant).collect();
        // A remembered identity may have gone with a rewritten history, while another has not.
        let is_remembered = ["named-", "author-"].iter().any(|start| typed.starts_with(start));
        let has_others = !mine.is_empty() || Some(author) != chosen.last();
        if meant.is_empty() && !(is_remembered && has_others) {
            let names = set_of(everyone.iter().map(|identity| identity.name.clone()));
            let authors = names.into_iter().take(30).collect();
            return Err(Notice::general(match is_remembered {
                true => EngineCause::AuthorGone { authors },
                false => EngineCause::AuthorUnknown { author: author.clone(), authors },
            }));
        }
        let addresses = set_of(meant.iter().map(|it| it.person()));
        mine.extend(everyone.iter().filter(|it| addresses.contains(&it.person())));
    }
    let others = everyone
        .iter()
        .any(|identity| !mine.contains(identity) && !is_bot(identity) && !is_agent(identity));
    Ok((mine, if others { Authors::Chosen } else { Authors::Alone }))
}

/// The hash that the chosen tag, branch or start of a hash stands for. One that the analysis before
/// held is followed through a rewritten history.
fn starter(job: &mut Job, history: &History, commits: &[CommitFact]) -> Option<String> {
    let typed = job.consent.bounds.starter_commit.as_ref()?.trim();
    let named = history.tags.iter().chain(&history.branches).find(|it| it.name == typed);
    let start = named.map_or_else(|| typed.to_lowercase(), |it| it.commit.clone());
    let begins = |commit: &&CommitFact| start.len() >= 4 && commit.commit.starts_with(&start);
    let found = match Vec::from_iter(commits.iter().filter(begins))[..] {
        [only] => Some(only),
        [] => job.before.and_then(|before| twin(before.commits().find(begins)?, commits.iter())),
        _ => None,
    };
    let unknown = EngineCause::StarterUnknown { commit: typed.to_owned() };
    job.notices.extend(found.is_none().then(|| Notice::general(unknown)));
    found.map(|commit| commit.commit.clone())
}
