//! Two copies of a workspace become one, and neither side's words are lost.

use std::{
    collections::{BTreeMap, BTreeSet},
    pin::pin,
    task::{Context, Poll, Waker},
};

use learntrace_base::ProjectId;
use learntrace_journal::{Entry, Journal, joined};

use crate::{Draft, Key, Kind, NOTES, Note, Project, Texts, Unusable, is_personal};

/// Between two pauses.
const ENTRIES_AT_ONCE: usize = 400;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// What to store over our texts.
    pub written: Texts,
    /// Our drafts that the written texts now hold, to be removed once those are stored.
    pub settled: Vec<String>,
    /// The projects that the other copy holds.
    pub projects: Vec<ProjectId>,
    /// How many of its texts could not be read.
    pub damaged: usize,
}

/// Fails, and changes nothing, if either side holds something from a newer version. A snapshot of
/// `theirs` replaces ours of the same id, so the caller has checked it.
pub fn merge(ours: &Texts, theirs: &Texts) -> Result<Merged, Unusable> {
    let mut merging = pin!(merge_with_pauses(ours, theirs, async || ()));
    loop {
        if let Poll::Ready(merged) = merging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return merged;
        }
    }
}

/// As [`merge`], awaiting `pause` now and then in a long journal, so that a page stays responsive.
pub async fn merge_with_pauses(
    ours: &Texts,
    theirs: &Texts,
    pause: impl AsyncFn(),
) -> Result<Merged, Unusable> {
    let step = async |done: usize| {
        if done.is_multiple_of(ENTRIES_AT_ONCE) {
            pause().await;
        }
    };
    let mut merged = Merged::default();
    let personal = theirs.iter().filter(|(key, _)| is_personal(key) && !ours.contains_key(*key));
    merged.written.extend(personal.map(|(key, text)| (key.clone(), text.clone())));
    for (key, text) in theirs.iter().filter(|it| it.0.starts_with(NOTES)) {
        let united = ours.get(key).map(|known| Note::read(known).united(Note::read(text)));
        merged.written.extend(united.map(|it| (key.clone(), it.to_json())));
    }
    let ids: BTreeSet<_> = theirs.keys().filter_map(|key| Some(Key::parse(key)?.project)).collect();
    for id in ids {
        let here = Side::read(&id, ours, &step).await?;
        let there = Side::read(&id, theirs, &step).await?;
        merged.damaged += there.damaged.len();
        merged
            .projects
            .extend((here.project.is_some() || there.project.is_some()).then(|| id.clone()));
        merged.settled.extend(under(ours, Kind::Draft, &id).map(|(key, _)| key.to_string()));
        // A round only grows, so the longer copy is the later.
        for (key, text) in
            under(theirs, Kind::Round, &id).map(|(key, text)| (key.to_string(), text))
        {
            let is_later = ours.get(&key).is_none_or(|known| known.len() < text.len());
            merged.written.extend(is_later.then(|| (key, text.clone())));
        }
        for kind in [Kind::Snapshot, Kind::Damaged, Kind::Sent] {
            let texts = under(theirs, kind, &id).map(|(key, text)| (key.to_string(), text.clone()));
            merged.written.extend(texts);
        }
        merged.written.extend(here.united(there, &id, &step).await);
    }
    merged.settled.retain(|key| !merged.written.contains_key(key));
    merged.written.retain(|key, text| ours.get(key) != Some(text));
    Ok(merged)
}

/// One copy of one project.
struct Side {
    project: Option<Project>,
    /// With the drafts that were ready for it.
    journal: Journal,
    /// The other drafts, by subject.
    unfinished: BTreeMap<String, String>,
    damaged: Vec<(Key, String)>,
}

impl Side {
    async fn read(
        id: &ProjectId,
        texts: &Texts,
        step: impl AsyncFn(usize),
    ) -> Result<Self, Unusable> {
        let mut damaged = Vec::new();
        let mut note = |problem, key, text: &String| match problem {
            Unusable::Newer => Err(problem),
            Unusable::Damaged => {
                damaged.push((key, text.clone()));
                Ok(())
            }
        };
        let (mut project, mut entries) = (None, Vec::new());
        for (key, text) in under(texts, Kind::Project, id) {
            match Project::read(id, text) {
                Ok(read) => project = Some(read),
                Err(problem) => note(problem, key, text)?,
            }
        }
        for (count, (key, text)) in (1..).zip(under(texts, Kind::Journal, id)) {
            step(count).await;
            match crate::parse::<Entry>(text, Entry::FORMAT) {
                Ok(entry) if entry.id.as_str() == key.name => entries.push(entry),
                other => note(other.err().unwrap_or(Unusable::Damaged), key, text)?,
            }
        }
        let (mut journal, mut unfinished) = (Journal::from_iter(entries), BTreeMap::new());
        for (key, text) in under(texts, Kind::Draft, id) {
            let draft = Draft::read(text);
            match draft.change {
                Some((change, time)) => drop(journal.apply(change, time)),
                None => drop(unfinished.insert(key.name, draft.text)),
            }
        }
        if let Some(project) = &mut project {
            project.close(journal.in_order().into_iter().map(|entry| entry.id.clone()).collect());
        }
        Ok(Self { project, journal, unfinished, damaged })
    }

    async fn united(self, other: Self, id: &ProjectId, step: impl AsyncFn(usize)) -> Texts {
        let sides = [&self, &other];
        let journal: Journal =
            sides.iter().flat_map(|side| side.journal.in_order()).cloned().collect();
        let mut texts = Texts::new();
        for (count, entry) in (1..).zip(journal.in_order()) {
            step(count).await;
            let key = Kind::Journal.key(id, entry.id.as_str());
            texts.insert(key, serde_json::json!(entry).to_string());
        }
        for subject in sides.iter().flat_map(|side| side.unfinished.keys()) {
            let drafts = sides.iter().filter_map(|side| side.unfinished.get(subject));
            let words = drafts.fold(String::new(), |words, draft| joined(&words, draft));
            texts.insert(Kind::Draft.key(id, subject), Draft::new(words, None).to_json());
        }
        if let Some(mut project) =
            [self.project, other.project].into_iter().flatten().reduce(Project::united)
        {
            project.close(BTreeSet::new());
            texts.insert(Kind::Project.key(id, ""), project.to_json());
        }
        let replaced = self.damaged.iter().filter(|(key, _)| texts.contains_key(&key.to_string()));
        let aside =
            replaced.chain(&other.damaged).map(|(_, text)| (Key::aside(id, text), text.clone()));
        texts.extend(aside.collect::<Vec<_>>());
        texts
    }
}

fn under<'a>(
    texts: &'a Texts,
    kind: Kind,
    id: &ProjectId,
) -> impl Iterator<Item = (Key, &'a String)> + use<'a> {
    let prefix = kind.key(id, "");
    let texts = texts.range(prefix.clone()..).take_while(move |(key, _)| key.starts_with(&prefix));
    texts.filter_map(|(key, text)| Some((Key::parse(key)?, text)))
}
