//! Who committed, which of them is likely to be the student, and where the starter code ends.

use std::collections::{BTreeMap, HashSet};

use learntrace_base::Order;
use learntrace_codebase::{is_code, is_marked};
use learntrace_git::{Commit, History, Identity};
use learntrace_protocol::Consent;

use crate::{analysis::commits::is_bot, code::texts, project::Project, reporter::Reporter};

/// The most commits that can be a hand-out with no work of anyone's in them.
const HANDOUT_COMMITS: usize = 20;
const HANDOUT_FILES: usize = 300;

/// All who committed with one address.
pub(crate) struct Person<'h> {
    /// Oldest first.
    pub identities: Vec<&'h Identity>,
    pub latest: &'h Commit,
}

/// Whoever works in this folder comes first, then anyone whom it is named after, and then the rest
/// by their latest commit. Never by how much they committed.
pub(crate) fn people<'h>(
    history: &'h History,
    local: Option<&Identity>,
    folder: &str,
) -> Vec<Person<'h>> {
    let (mut people, mut places) = (Vec::<Person>::new(), BTreeMap::new());
    for commit in &history.commits {
        let place = *places.entry(commit.author.person()).or_insert(people.len());
        people.extend(
            (place == people.len()).then(|| Person { identities: Vec::new(), latest: commit }),
        );
        people[place].identities.retain(|it| **it != commit.author);
        people[place].identities.insert(0, &commit.author);
    }
    let folder = folder.to_lowercase();
    let unlikeliness = |person: &Person| {
        let is_local = |it: &&Identity| local.is_some_and(|local| may_be_one(local, it));
        let is_named =
            |it: &&Identity| it.name.len() > 3 && folder.contains(&it.name.to_lowercase());
        (!person.identities.iter().any(is_local), !person.identities.iter().any(is_named))
    };
    people.order_by_key(unlikeliness);
    people
}

/// The last commit of the code that was handed out, where none of the student's is committed yet:
/// whoever works in this folder made no commit, and has filled in what the commits left to do.
pub(crate) async fn proposed_starter(
    project: &Project,
    consent: &Consent,
    reporter: &Reporter,
) -> Option<String> {
    let (local, repository) = (project.local_identity().await?, project.repository().await.ok()?);
    let is_a_strangers = |it: &Commit| is_bot(&it.author) || !may_be_one(&local, &it.author);
    let is_handed_out =
        |it: &History| it.commits.len() <= HANDOUT_COMMITS && it.commits.iter().all(is_a_strangers);
    if !consent.uncommitted
        || !project.glance(consent.other_branches, reporter, is_handed_out).await
    {
        return None;
    }
    let history = project.history(consent.other_branches, reporter).await;
    let to_do = |text: &str| text.lines().filter(|it| it.contains("TODO") || is_marked(it)).count();
    // A commit that did any of it is work, whoever made it.
    let mut changes =
        history.commits.iter().flat_map(|it| &it.files).filter(|it| is_code(&it.path));
    let (mut seen, mut is_filled_in) = (HashSet::new(), false);
    for change in changes.by_ref().take(HANDOUT_FILES) {
        let blobs = [&change.old, &change.new].map(|it| it.clone().unwrap_or_default());
        let [old, new] = <[_; 2]>::try_from(repository.texts(&blobs).await)
            .ok()?
            .map(|it| to_do(&learntrace_base::source_text(&change.path, it.unwrap_or_default())));
        if new < old && change.new.is_some() {
            return None;
        } else if seen.insert(&change.path) && new > 0 {
            let now = texts(project, std::slice::from_ref(&change.path)).await.pop()?;
            is_filled_in |= now.is_ok_and(|text| to_do(&text) < new);
        }
    }
    (is_filled_in && changes.next().is_none()).then(|| history.head.clone())?
}

fn may_be_one(one: &Identity, other: &Identity) -> bool {
    one.person() == other.person() || one.name.eq_ignore_ascii_case(&other.name)
}
