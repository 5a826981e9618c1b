//! What a model may read. The snapshot records what the student agreed to, and decides.

use learntrace_base::Role;
use learntrace_materials::looks_like_session;
use learntrace_record::{CommitFact, Dossier, Fact};

use crate::{AgentCause, Approval};

/// Which text of a path is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version<'a> {
    /// As it is in the folder now.
    Folder,
    At(&'a CommitFact),
    ChangeIn(&'a CommitFact),
}

/// `Ok(None)` is within the agreed scope. A secret, a session or a file that the project does not
/// list is refused, and no approval can open it. `is_listed` is whether discovery found the path.
pub fn judge(
    path: &str,
    version: Version,
    is_listed: bool,
    dossier: &Dossier,
) -> Result<Option<Approval>, AgentCause> {
    let (snapshot, role) = (dossier.snapshot, Role::of(path));
    let scope = &snapshot.scope;
    let touches = |commit: &CommitFact| commit.files.iter().any(|change| change.path == path);
    let is_ticked = scope.documents.iter().chain(&scope.test_logs).any(|it| it == path);
    let is_known =
        is_ticked || is_listed || version != Version::Folder && snapshot.commits().any(touches);
    // A rename would otherwise carry a closed file's lines into its diff.
    let was_closed = matches!(version, Version::ChangeIn(commit) if commit.files.iter().any(|change| {
        change.path == path && change.previous_path.as_deref().is_some_and(is_closed)
    }));
    let is_session =
        scope.session_files.iter().any(|name| name == learntrace_base::file_name(path));
    if !is_known
        || is_session
        || was_closed
        || role == Role::Secret
        || !is_ticked && is_closed(path)
    {
        return Err(AgentCause::AgentNotReadable { path: path.chars().take(200).collect() });
    }
    let is_code = matches!(role, Role::Source | Role::Test) && scope.bounds.holds_path(path);
    let is_picked =
        snapshot.facts().any(|fact| matches!(fact, Fact::SourceFile(it) if it.path == path));
    let is_uncommitted = snapshot
        .facts()
        .any(|it| matches!(it, Fact::Uncommitted { work, .. } if work.change.path == path));
    let is_worked_on = is_code && snapshot.commits().any(|commit| commit.own && touches(commit));
    let short = |commit: &CommitFact| commit.commit.chars().take(7).collect();
    let path = path.to_owned();
    Ok(match version {
        Version::ChangeIn(commit) if !commit.own => {
            Some(Approval::ApproveOthersChange { path, commit: short(commit) })
        }
        _ if is_ticked || is_picked => None,
        Version::Folder if is_code && is_uncommitted => None,
        Version::Folder => Some(Approval::ApproveFile { path, version: "folder".to_owned() }),
        _ if is_worked_on => None,
        Version::At(commit) | Version::ChangeIn(commit) => {
            Some(Approval::ApproveFile { path, version: short(commit) })
        }
    })
}

fn is_closed(path: &str) -> bool {
    Role::of(path) == Role::Secret
        || looks_like_session(path)
        || path.split('/').any(|it| it == ".learntrace")
}
