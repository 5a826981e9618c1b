//! The projects kept in this browser, each with its snapshots and its journal.

use learntrace_evidence::Id;
use learntrace_protocol::{Analysed, Consent, NoticeView, Stored, StoredEntry};
use learntrace_workspace::{Key, Kind, Project, Texts, Unusable};

use crate::{
    browser::now,
    route::LECTURE,
    storage::{self, changes},
    study::DEMO,
    words::notice,
};

#[derive(Clone, Default, PartialEq)]
pub struct Library {
    /// Newest first.
    pub projects: Vec<Project>,
    /// These are left where they are.
    pub unusable: Vec<(Id, Unusable)>,
    /// The maps that have a journal of lessons and exercises, or a draft for one.
    pub practised: Vec<Id>,
}

impl Library {
    pub async fn read() -> Result<Self, NoticeView> {
        let mut library = Self::default();
        for (key, text) in storage::read(Kind::Project.prefix()).await? {
            let Some(Key { project: id, .. }) = Key::parse(&key) else { continue };
            match Project::read(&id, &text) {
                Ok(_) if id.as_str() == LECTURE => {}
                Ok(project) => library.projects.push(project),
                Err(problem) => library.unusable.push((id, problem)),
            }
        }
        for prefix in storage::practice_prefixes() {
            let keys = storage::read(&prefix).await?.into_keys();
            let maps = keys.filter_map(|key| Some(Key::parse(&key)?.project));
            library.practised.extend(maps.filter(|id| id.as_str() != DEMO));
        }
        library.practised.sort();
        library.practised.dedup();
        library.projects.sort_by_key(|project| std::cmp::Reverse(project.analysed()));
        Ok(library)
    }

    pub fn ids(&self) -> Vec<Id> {
        let unusable = self.unusable.iter().map(|(id, _)| id);
        self.projects
            .iter()
            .map(|project| &project.id)
            .chain(unusable)
            .chain(&self.practised)
            .cloned()
            .collect()
    }
}

pub fn refusal(problem: Unusable) -> NoticeView {
    notice(match problem {
        Unusable::Damaged => "page-project-damaged",
        Unusable::Newer => "page-project-newer",
    })
}

pub async fn project(id: &Id) -> Result<Option<Project>, NoticeView> {
    let entry = text(Kind::Project.key(id, "")).await?;
    entry.map(|text| Project::read(id, &text).map_err(refusal)).transpose()
}

/// The texts that add an analysis to the project `id`. Earlier ones stay as they are.
pub async fn adding(
    id: &Id,
    analysed: Analysed,
    consent: &Consent,
    is_demo: bool,
) -> Result<Texts, NoticeView> {
    let mut texts = Texts::new();
    let mut project = Project::new(id.clone());
    if let Some(text) = text(Kind::Project.key(id, "")).await? {
        match Project::read(id, &text) {
            Ok(known) => project = known,
            Err(Unusable::Damaged) => _ = texts.insert(Key::aside(id, &text), text),
            Err(newer) => return Err(refusal(newer)),
        }
    }

    project.aliases.extend(Some(analysed.project_id).filter(|alias| alias != id));
    (project.name, project.origin, project.is_demo) = (analysed.name, analysed.origin, is_demo);
    (project.authors, project.bounds) = (consent.authors.clone(), consent.bounds.clone());
    texts.extend(superseding(project, analysed.snapshot_id, analysed.snapshot).await?);
    Ok(texts)
}

/// The texts that make this snapshot the project's latest.
pub async fn superseding(
    mut project: Project,
    id: Id,
    snapshot: String,
) -> Result<Texts, NoticeView> {
    let entries = journal(&project.id).await?.into_iter().map(|(entry, _)| entry).collect();
    let key = Kind::Snapshot.key(&project.id, id.as_str());
    project.add(id, now(), entries);
    Ok([(key, snapshot), (Kind::Project.key(&project.id, ""), project.to_json())].into())
}

pub fn appending(project: &Id, entries: Vec<StoredEntry>) -> Texts {
    entries
        .into_iter()
        .map(|entry| (Kind::Journal.key(project, entry.id.as_str()), entry.json))
        .collect()
}

/// The latest analysis with the whole journal, or an `earlier` one with the journal that it had.
pub async fn stored(project: &Project, earlier: Option<&Id>) -> Result<Stored, NoticeView> {
    let snapshot = async |id: &Id| text(Kind::Snapshot.key(&project.id, id.as_str())).await;
    let mut analyses = project.analyses.iter().rev();
    let analysis = analyses.find(|analysis| earlier.is_none_or(|id| *id == analysis.snapshot));
    let analysis = analysis.ok_or_else(|| notice("page-project-absent"))?;
    let mut journal = journal(&project.id).await?;
    journal.retain(|(entry, _)| earlier.is_none() || analysis.entries.contains(entry));
    Ok(Stored {
        snapshot: snapshot(&analysis.snapshot)
            .await?
            .ok_or_else(|| notice("page-analysis-missing"))?,
        earlier: match analyses.next() {
            Some(before) => snapshot(&before.snapshot).await?,
            None => None,
        },
        journal: journal.into_iter().map(|(_, json)| json).collect(),
    })
}

/// All that is kept of these projects, damaged or not.
pub async fn texts(projects: &[Id]) -> Result<Texts, NoticeView> {
    let mut texts = Texts::new();
    for prefix in projects.iter().flat_map(prefixes) {
        texts.extend(storage::read(&prefix).await?);
    }
    Ok(texts)
}

pub async fn forget(project: &Id) -> Result<(), NoticeView> {
    storage::remove(&prefixes(project)).await?;
    changes::mark_saved(project, changes::revision(project));
    Ok(())
}

fn prefixes(project: &Id) -> [String; Kind::ALL.len()] {
    Kind::ALL.map(|kind| kind.key(project, ""))
}

pub async fn journal(project: &Id) -> Result<Vec<(Id, String)>, NoticeView> {
    let texts = storage::read(&Kind::Journal.key(project, "")).await?.into_iter();
    Ok(texts
        .filter_map(|(key, json)| Some((Key::parse(&key)?.name.as_str().into(), json)))
        .collect())
}

async fn text(key: String) -> Result<Option<String>, NoticeView> {
    Ok(storage::read(&key).await?.remove(&key))
}
