//! What the student is shown before they consent to an analysis.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use learntrace_evidence::{Role, Source};
use learntrace_git::{Commit, History};
use learntrace_materials::{Found, list_sessions};
use learntrace_protocol::{
    AuthorOffer, Authorship, CommitOffer, FileOffer, Offer, SaveCommand, SessionLocation,
};
use learntrace_workspace::IN_PROJECT;

use crate::{
    Voices,
    analysis::commits::{author_key, is_bot},
    project::Project,
    reporter::Reporter,
};

/// How many of the oldest commits are offered as the end of the starter code.
const FIRST_COMMITS: usize = 200;

pub(crate) async fn offer(project: &Project, voices: &Voices) -> Offer {
    let found = &project.discovery;
    let offered: BTreeSet<_> = [&found.documents, &found.test_logs, &found.sessions]
        .into_iter()
        .flatten()
        .map(|file| &file.path)
        .collect();
    let is_code = |path: &String| matches!(Role::of(path), Role::Source | Role::Test);
    let commands = learntrace_logs::save_commands(&found.files).into_iter();
    Offer {
        name: project.name.clone(),
        git: found.git,
        saved_work: project.source.sizes(&[IN_PROJECT.to_owned()]).await.iter().all(Result::is_ok),
        repositories: found.repositories.clone(),
        documents: files(&found.documents),
        test_logs: files(&found.test_logs),
        sessions: files(&found.sessions),
        source_files: found.files.iter().filter(|path| is_code(path)).cloned().collect(),
        other_files: found
            .files
            .iter()
            .filter(|path| !is_code(path) && !offered.contains(path))
            .cloned()
            .collect(),
        save_commands: commands
            .map(|save| SaveCommand { runner: save.runner, command: save.command })
            .collect(),
        notices: voices.views(&found.notices),
    }
}

pub(crate) async fn authorship(
    project: &Project,
    other_branches: bool,
    reporter: &Reporter,
    voices: &Voices,
) -> Authorship {
    project.glance(other_branches, reporter, |history| authors(project, history, voices)).await
}

fn authors(project: &Project, history: &History, voices: &Voices) -> Authorship {
    let described = |commit: &Commit| CommitOffer {
        commit: commit.id.clone(),
        day: commit
            .time
            .map(|time| time.local(project.options.zone).date().to_string())
            .unwrap_or_default(),
        subject: commit.message.lines().next().unwrap_or_default().to_owned(),
    };
    let oldest_first = history.commits.iter().rev();
    let mut seen = HashSet::new();
    let latest: BTreeMap<_, _> = history
        .commits
        .iter()
        .filter(|commit| seen.insert(&commit.author))
        .map(|commit| ((commit.author.name.to_lowercase(), &commit.author), commit))
        .collect();
    let author = |commit: &Commit| AuthorOffer {
        key: author_key(&commit.author),
        name: commit.author.name.clone(),
        email: commit.author.email.clone(),
        is_bot: is_bot(&commit.author),
        latest: described(commit),
    };
    Authorship {
        authors: latest.into_values().map(author).collect(),
        first_commits: oldest_first
            .filter(|commit| commit.on_head)
            .take(FIRST_COMMITS)
            .map(described)
            .collect(),
        wants_files: history.commits.len() < 2,
        notices: voices.views(&history.notices),
    }
}

pub(crate) async fn sessions(folder: &dyn Source) -> Vec<FileOffer> {
    files(&list_sessions(folder).await)
}

pub(crate) fn locations(voices: &Voices) -> Vec<SessionLocation> {
    let located = |place: learntrace_sessions::Location| SessionLocation {
        tool: place.host.name().to_owned(),
        windows: place.windows,
        macos: place.macos,
        linux: place.linux,
        hint: voices.say(&place.hint),
    };
    learntrace_sessions::locations().into_iter().map(located).collect()
}

fn files(found: &[Found]) -> Vec<FileOffer> {
    let offered = |file: &Found| FileOffer {
        path: file.path.clone(),
        size: file.size,
        ignored: file.ignored,
        suggested: file.suggested,
    };
    found.iter().map(offered).collect()
}
