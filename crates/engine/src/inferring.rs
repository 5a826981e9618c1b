//! The choices of a project that was stored without them, as far as its snapshot shows them.

use std::collections::BTreeSet;

use learntrace_base::{file_name, set_of};
use learntrace_protocol::{Access, Consent, Offer, SessionRef};
use learntrace_record::{Fact, Snapshot};
use learntrace_workspace::{Choices, Ticks};

/// A file that the snapshot does not know may have been refused, so it is shown as new and unticked.
pub fn inferred_choices(snapshot: &str, offer: &Offer) -> Choices {
    let Ok(snapshot) = Snapshot::load(snapshot) else { return Choices::default() };
    Choices { authors: None, bounds: snapshot.scope.bounds.clone(), ticks: ticks(&snapshot, offer) }
}

fn ticks(snapshot: &Snapshot, offer: &Offer) -> Option<Ticks> {
    let scope = &snapshot.scope;
    let (mut known, mut own_files) = (BTreeSet::new(), Vec::new());
    known.extend(scope.documents.iter().chain(&scope.test_logs));
    for fact in snapshot.facts() {
        match fact {
            Fact::GitCommit(commit) => known.extend(commit.files.iter().map(|it| &it.path)),
            Fact::Uncommitted { work, .. } => _ = known.insert(&work.change.path),
            Fact::SourceFile(file) => own_files.push(file.path.clone()),
            Fact::Imported(_) => return None,
            _ => {}
        }
    }
    let session = |name: &String| {
        let namesakes =
            Vec::from_iter(offer.sessions.iter().filter(|it| file_name(&it.path) == name));
        let session = match namesakes[..] {
            [only] => SessionRef::InProject(only.path.clone()),
            _ => SessionRef::Kept(name.clone()),
        };
        (session, if scope.fully_read.contains(name) { Access::FullRead } else { Access::Metadata })
    };
    let mut consent = Consent {
        git: scope.git,
        other_branches: snapshot.commits().any(|commit| !commit.on_head),
        documents: scope.documents.clone(),
        test_logs: scope.test_logs.clone(),
        sessions: scope.session_files.iter().map(session).collect(),
        ..Consent::suggested(offer)
    };
    if !own_files.is_empty() || !offer.git {
        // A file that came after that history was not refused.
        let committed = set_of(snapshot.commits().flat_map(|it| &it.files).map(|it| &it.path));
        let seen = offer.source_files.iter().filter(|it| !offer.git || committed.contains(it));
        consent.own_only(&Vec::from_iter(seen.cloned()), &own_files);
    }
    let mut ticks = Ticks::default();
    ticks.note(offer, &consent);
    ticks.encoding = scope.encoding.as_ref().and_then(|name| name.parse().ok());
    let offered = offer.documents.iter().chain(&offer.test_logs);
    offered.filter(|file| !known.contains(&file.path)).for_each(|file| ticks.unsay(&file.path));
    Some(ticks)
}
