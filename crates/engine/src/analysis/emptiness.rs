//! Why an analysis found nothing to ask about, where the project shows a cause.

use std::collections::HashSet;

use learntrace_base::{Notice, Role, among};
use learntrace_git::History;
use learntrace_record::CommitFact;

use super::{Job, commits::Git};
use crate::EngineCause;

const NAMED: usize = 5;

pub(super) fn causes(job: &Job, git: &Git) -> Vec<Notice> {
    let branches = git.history.iter().filter(|_| !job.consent.other_branches);
    let branches = branches.filter_map(|history| unread_branches(history));
    let causes = branches.chain(left_out(job, git)).map(Notice::general);
    causes.chain(packed_code(&job.project.discovery.files)).collect()
}

/// One for each archive in the folder, up to a few.
pub(crate) fn packed_code(files: &[String]) -> impl Iterator<Item = Notice> {
    let is_archive = |path: &&String| {
        path.rsplit_once('.').is_some_and(|it| among(&it.1.to_lowercase(), "zip rar 7z tar tgz gz"))
    };
    files
        .iter()
        .filter(is_archive)
        .take(NAMED)
        .map(|it| Notice::about(it, EngineCause::EmptyPackedCode))
}

fn unread_branches(history: &History) -> Option<EngineCause> {
    let read: HashSet<_> = history.commits.iter().map(|commit| &commit.id).collect();
    let unread = history.branches.iter().filter(|branch| !read.contains(&branch.commit));
    let names = unread.map(|branch| branch.name.clone()).filter(|name| !name.ends_with("/HEAD"));
    let branches: Vec<_> = names.take(NAMED).collect();
    (!branches.is_empty()).then_some(EngineCause::EmptyOtherBranch { branches })
}

/// The first of the student's choices that leaves no commit with code.
fn left_out(job: &Job, git: &Git) -> Option<EngineCause> {
    let bounds = &job.consent.bounds;
    let code = |commit: &CommitFact| -> Vec<String> {
        let code = commit.files.iter().filter(|it| matches!(it.role, Role::Source | Role::Test));
        code.map(|change| change.path.clone()).collect()
    };
    let mut commits: Vec<_> = git.commits.iter().filter(|it| !code(it).is_empty()).collect();
    commits.first()?;
    commits.retain(|it| git.by_student.contains(&it.id));
    if commits.is_empty() {
        return Some(EngineCause::EmptyOtherAuthors);
    }
    commits.retain(|it| !git.starter_code.contains(&it.commit));
    if commits.is_empty() {
        return Some(EngineCause::EmptyAllStarter);
    }
    let zone = job.project.options.zone;
    let days = commits.iter().filter_map(|it| Some(it.time?.local(zone).date().to_string()));
    let (first, last) = (days.clone().min()?, days.max()?);
    commits.retain(|it| it.own);
    if commits.is_empty() {
        return Some(EngineCause::EmptyOutsideDates { first, last });
    }
    let is_within = commits.into_iter().flat_map(code).any(|path| bounds.holds_path(&path));
    (!is_within).then(|| EngineCause::EmptyOutsideFolder { folder: bounds.folder() })
}
