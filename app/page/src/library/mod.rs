//! The projects kept in this browser, each with its snapshots and its journal.

pub mod strays;

use learntrace_base::{EntryId, ProjectId, SnapshotId};
use learntrace_protocol::{Analysed, Latest, NoticeView, Stored, StoredEntry};
use learntrace_workspace::{Choices, Key, Kind, Local, Project, Stray, Texts, Unusable};
use leptos::prelude::*;

use crate::{
    browser::now,
    route::LECTURE,
    state::State,
    storage::{self, changes},
    words::notice,
};

pub static LIBRARY: State<RwSignal<Library>> = State::new();

#[derive(Clone, Default, PartialEq)]
pub struct Library {
    /// Newest first.
    pub projects: Vec<Project>,
    /// These are left where they are.
    pub unusable: Vec<(ProjectId, Unusable)>,
    pub strays: Vec<Stray>,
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
        library.strays =
            Stray::all(&storage::read_all(Stray::PREFIXES.map(String::from).into()).await?);
        library.projects.sort_by_key(|project| std::cmp::Reverse(project.analysed()));
        Ok(library)
    }

    pub fn ids(&self) -> Vec<ProjectId> {
        let unusable = self.unusable.iter().map(|(id, _)| id);
        self.projects
            .iter()
            .map(|project| &project.id)
            .chain(unusable)
            .chain(self.strays.iter().map(|stray| &stray.id))
            .cloned()
            .collect()
    }
}

pub async fn refresh() -> Result<(), NoticeView> {
    strays::settled().await.map(|library| LIBRARY.set(library))
}

pub fn refusal(problem: Unusable) -> NoticeView {
    notice(match problem {
        Unusable::Damaged => "page-project-damaged",
        Unusable::Newer => "page-project-newer",
    })
}

pub async fn project(id: &ProjectId) -> Result<Option<Project>, NoticeView> {
    let entry = text(Kind::Project.key(id, "")).await?;
    entry.map(|text| Project::read(id, &text).map_err(refusal)).transpose()
}

/// The texts that add an analysis to the project `id`. Earlier ones stay as they are.
pub async fn adding(
    id: &ProjectId,
    analysed: Analysed,
    choices: Choices,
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
    project.rename(analysed.name);
    (project.origin, project.is_demo, project.choices) = (analysed.origin, is_demo, choices);
    texts.extend(superseding(project, analysed.snapshot_id, analysed.snapshot).await?);
    Ok(texts)
}

/// The texts that make this snapshot the project's latest.
pub async fn superseding(
    mut project: Project,
    id: SnapshotId,
    snapshot: String,
) -> Result<Texts, NoticeView> {
    let entries = journal(&project.id).await?.into_iter().map(|(entry, _)| entry).collect();
    let key = Kind::Snapshot.key(&project.id, id.as_str());
    project.add(id, now(), entries);
    Ok([(key, snapshot), (Kind::Project.key(&project.id, ""), project.to_json())].into())
}

pub fn appending(project: &ProjectId, entries: Vec<StoredEntry>) -> Texts {
    entries
        .into_iter()
        .map(|entry| (Kind::Journal.key(project, entry.id.as_str()), entry.json))
        .collect()
}

/// The newest analysis that is still stored, with the whole journal.
pub async fn latest(project: &Project) -> Result<Latest, NoticeView> {
    let mut snapshot = None;
    for analysis in project.analyses.iter().rev() {
        snapshot = self::snapshot(project, &analysis.snapshot).await?;
        if snapshot.is_some() {
            break;
        }
    }
    let journal = journal(&project.id).await?.into_iter().map(|(_, json)| json).collect();
    Ok(Latest { snapshot, journal })
}

/// What a new analysis of the project `id` goes on from. One that is damaged starts anew.
pub async fn after(id: &ProjectId) -> Result<Latest, NoticeView> {
    latest(&project(id).await.ok().flatten().unwrap_or_else(|| Project::new(id.clone()))).await
}

/// The latest analysis with the whole journal, or an `earlier` one with the journal that it had.
/// Where the latest found no room the newest one left stands in for it, and a warning says so.
pub async fn stored(
    project: &Project,
    earlier: Option<&SnapshotId>,
) -> Result<(Stored, Option<NoticeView>), NoticeView> {
    let mut analyses = project.analyses.iter().rev();
    let mut warning = None;
    let (analysis, found) = loop {
        let analysis = analyses.find(|it| earlier.is_none_or(|id| *id == it.snapshot));
        let analysis = analysis.ok_or_else(|| notice("page-analysis-missing"))?;
        match snapshot(project, &analysis.snapshot).await? {
            Some(found) => break (analysis, found),
            None => warning = Some(notice("page-analysis-older")),
        }
    };
    let mut journal = journal(&project.id).await?;
    journal.retain(|(entry, _)| earlier.is_none() || analysis.entries.contains(entry));
    let stored = Stored {
        snapshot: found,
        earlier: match analyses.next() {
            Some(before) => snapshot(project, &before.snapshot).await?,
            None => None,
        },
        journal: journal.into_iter().map(|(_, json)| json).collect(),
        later: match earlier {
            Some(_) => Some(latest(project).await?),
            None => None,
        },
    };
    Ok((stored, warning))
}

pub async fn snapshot(project: &Project, id: &SnapshotId) -> Result<Option<String>, NoticeView> {
    text(Kind::Snapshot.key(&project.id, id.as_str())).await
}

/// All that a workspace file carries of these projects, damaged or not.
pub async fn texts(projects: &[ProjectId]) -> Result<Texts, NoticeView> {
    let prefixes = projects.iter().flat_map(|id| Kind::ALL.map(|kind| kind.key(id, "")));
    storage::read_all(prefixes.collect()).await
}

pub async fn forget(project: &ProjectId) -> Result<(), NoticeView> {
    storage::remove(&prefixes(project)).await?;
    changes::mark_saved(project, changes::revision(project));
    Ok(())
}

/// They begin the keys of all that this browser keeps of it.
pub fn prefixes(project: &ProjectId) -> Vec<String> {
    let carried = Kind::ALL.map(|kind| kind.key(project, ""));
    carried.into_iter().chain(Local::ALL.map(|local| local.key(project))).collect()
}

async fn journal(project: &ProjectId) -> Result<Vec<(EntryId, String)>, NoticeView> {
    let texts = storage::read(&Kind::Journal.key(project, "")).await?.into_iter();
    Ok(texts
        .filter_map(|(key, json)| Some((Key::parse(&key)?.name.as_str().into(), json)))
        .collect())
}

pub async fn text(key: String) -> Result<Option<String>, NoticeView> {
    Ok(storage::read(&key).await?.remove(&key))
}
