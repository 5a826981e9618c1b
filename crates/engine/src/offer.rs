//! What the student is shown before they consent to an analysis.

use learntrace_base::{Order, Role, Source, set_of};
use learntrace_git::{Commit, History, Identity};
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
    whose::{Person, people},
};

/// How many of the oldest commits are offered as the end of the starter code.
const FIRST_COMMITS: usize = 200;

pub(crate) async fn offer(project: &Project, voices: &Voices) -> Offer {
    let found = &project.discovery;
    let offered = set_of(
        [&found.documents, &found.test_logs, &found.sessions]
            .into_iter()
            .flatten()
            .map(|file| &file.path),
    );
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
    let local = project.local_identity().await;
    let user = async { project.repository().await.ok()?.user_address().await }.await;
    let look = |it: &History| authors(project, it, local.as_ref(), user.as_deref(), voices);
    project.glance(other_branches, reporter, look).await
}

fn authors(
    project: &Project,
    history: &History,
    local: Option<&Identity>,
    user: Option<&str>,
    voices: &Voices,
) -> Authorship {
    let described = |commit: &Commit| CommitOffer {
        commit: commit.id.clone(),
        day: commit
            .time
            .map(|time| time.local(project.options.zone).date().to_string())
            .unwrap_or_default(),
        subject: commit.message.lines().next().unwrap_or_default().to_owned(),
    };
    let oldest_first = history.commits.iter().rev();
    let author = |Person { identities, latest }| AuthorOffer {
        key: author_key(identities[0]),
        keys: identities.iter().map(|it| author_key(it)).collect(),
        name: Vec::from_iter(identities.iter().rev().map(|it| &*it.name)).join(" / "),
        email: latest.author.email.clone(),
        is_bot: is_bot(&latest.author),
        is_user: user == Some(&latest.author.person()),
        latest: described(latest),
    };
    let mut authors = Vec::from_iter(people(history, local, &project.name).into_iter().map(author));
    authors.order_by_key(|it| !it.is_user);
    Authorship {
        authors,
        first_commits: oldest_first
            .filter(|commit| commit.on_head)
            .take(FIRST_COMMITS)
            .map(described)
            .collect(),
        is_short: history.commits.len() < 2,
        notices: voices.views(&history.notices),
    }
}

pub(crate) async fn sessions(folder: &dyn Source) -> Vec<FileOffer> {
    files(&list_sessions(folder).await)
}

pub(crate) fn locations(voices: &Voices) -> Vec<SessionLocation> {
    let located = |place: learntrace_sessions::Location| SessionLocation {
        tool: place.tool,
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
