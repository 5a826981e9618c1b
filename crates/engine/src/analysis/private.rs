//! Learns what is private in one project, so that it is masked wherever else it stands: other
//! people's names and handles, and the secrets in files that no question happens to quote.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Role, decode, set_of};
use learntrace_git::{Commit, Identity};
use learntrace_record::{FileFact, agent_named, tool_in_trailer};
use learntrace_redact::{Kind, Redactor};

use super::{
    Job,
    commits::{Git, is_bot},
};
use crate::{code::FILES_AT_A_TIME, project::Project};

const SEARCHED_BYTES: usize = 2 << 20;
const FILE_BYTES: u64 = 128 << 10;

/// All who took part but the student, who is `own`.
pub(super) fn learn_names(commits: &[Commit], own: &BTreeSet<&Identity>, redactor: &Redactor) {
    let mut people = set_of(commits.iter().map(|commit| commit.author.clone()));
    for commit in commits {
        people.extend(named_in(commit.unredacted.as_ref().unwrap_or(&commit.message)));
    }
    people.retain(|it| !is_bot(it) && agent_named(&it.name, &it.email).is_none());
    let own = set_of(own.iter().flat_map(|it| spellings(it)).map(|it| it.to_lowercase()));
    let others = people.iter().flat_map(spellings).filter(|it| !own.contains(&it.to_lowercase()));
    others.for_each(|name| redactor.remember(&name, Kind::Name));
}

/// Reads the latest version of each file in Git. The rules read the files that were `picked`.
pub(super) async fn learn_secrets(job: &Job<'_>, git: &Git<'_>, picked: &[FileFact]) {
    let mut latest = BTreeMap::new();
    for change in git.commits.iter().flat_map(|commit| &commit.files) {
        let is_text = is_searched(change.role) && change.opaque.is_none();
        if let Some(blob) = change.new.as_deref().filter(|_| is_text) {
            latest.entry(in_search_order(&change.path)).or_insert(blob);
        }
    }
    let mut search = search(job.redactor);
    let blobs: Vec<_> = latest.into_values().map(|blob| (blob, FILE_BYTES)).collect();
    for (blobs, repository) in blobs.chunks(FILES_AT_A_TIME).zip(git.repository.iter().cycle()) {
        if !repository.texts_within(blobs).await.flatten().all(&mut search) {
            break;
        }
    }
    let committed = git.commits.iter().flat_map(|commit| &commit.files).map(|change| &change.path);
    let paths = committed.chain(picked.iter().map(|file| &file.path)).map(String::as_str);
    exempt_plain_words(job.redactor, job.project, paths);
}

/// As [`learn_secrets`], from those of the folder's files that are at `paths`.
pub(crate) async fn learn_from_folder(redactor: &Redactor, project: &Project, paths: &[&str]) {
    let searched = paths.iter().filter(|path| is_searched(Role::of(path)));
    let ordered = set_of(searched.map(|path| in_search_order(path)));
    let ordered = Vec::from_iter(ordered.into_iter().map(|(_, path)| path.to_owned()));
    let mut search = search(redactor);
    for paths in ordered.chunks(FILES_AT_A_TIME) {
        let read = project.source.read_many(paths, FILE_BYTES).await.into_iter().flatten();
        if !read.flat_map(|bytes| decode(&bytes, project.options.encoding)).all(&mut search) {
            break;
        }
    }
}

fn is_searched(role: Role) -> bool {
    matches!(role, Role::Configuration | Role::Source | Role::Test)
}

/// Settings come first, since that is where passwords are labelled.
fn in_search_order(path: &str) -> (bool, &str) {
    (Role::of(path) != Role::Configuration, path)
}

/// Learns from each text that it is given, and says whether it wants more.
fn search(redactor: &Redactor) -> impl FnMut(String) -> bool {
    let mut searched = 0;
    move |text| {
        searched += text.len();
        redactor.learn_from(&text);
        searched < SEARCHED_BYTES
    }
}

/// A password that is also the name of the project or of one of its folders is a plain word there.
pub(crate) fn exempt_plain_words<'p>(
    redactor: &Redactor,
    project: &'p Project,
    paths: impl Iterator<Item = &'p str>,
) {
    let paths = set_of(paths.chain([project.name.as_str()]));
    let words = paths.into_iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric()));
    words.filter(|it| it.chars().all(char::is_alphabetic)).for_each(|it| redactor.exempt(it));
}

/// Co-authors, the owner of a merged pull request, and whoever is addressed by a handle.
fn named_in(message: &str) -> Vec<Identity> {
    let handle = |name: &str| Identity { name: name.to_owned(), email: String::new() };
    let mut named = Vec::new();
    for line in message.lines() {
        let (label, value) = line.split_once(':').unwrap_or_default();
        if label.to_ascii_lowercase().ends_with("-by") && !label.contains(' ') {
            let person = value.split_once('<').filter(|_| tool_in_trailer(line).is_none());
            named.extend(person.map(|(name, email)| Identity {
                name: name.trim().to_owned(),
                email: email.trim_end().trim_end_matches('>').to_owned(),
            }));
        } else if let Some((_, branch)) =
            line.strip_prefix("Merge pull request #").and_then(|it| it.split_once(" from "))
        {
            named.extend(branch.split_once('/').map(|(owner, _)| handle(owner)));
        }
        // Without a digit it is more often an annotation, and with a slash a package.
        let mentions = line.split_whitespace().filter_map(|word| word.strip_prefix('@'));
        let mentions = mentions.map(|it| it.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()));
        named.extend(mentions.filter(|it| is_handle(it)).map(handle));
    }
    named
}

fn is_handle(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        && word.bytes().any(|it| it.is_ascii_digit())
}

/// The name, the ways in which it is written in a branch or a tag, and the handle in the address.
/// A single plain word counts only in its own letter case, as "Grace" is no `grace`.
fn spellings(person: &Identity) -> Vec<String> {
    let words: Vec<_> = person.name.split_whitespace().map(str::to_lowercase).collect();
    let mut spellings = vec![person.name.clone()];
    if words.len() > 1 {
        spellings.extend(["", " ", "-", "_"].map(|gap| words.join(gap)));
        spellings.push(person.name.split_whitespace().collect());
    }
    let (local, domain) = person.email.split_once('@').unwrap_or_default();
    let local = local.rsplit('+').next().unwrap_or(local);
    let is_plain_word = local.bytes().all(|it| it.is_ascii_alphabetic());
    let is_account = domain.starts_with("users.noreply.");
    spellings.extend((is_account || !is_plain_word && local.len() >= 6).then(|| local.to_owned()));
    spellings
}
