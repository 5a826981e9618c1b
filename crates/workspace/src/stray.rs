//! Lessons, reviews and drafts that earlier versions stored under a map's own id, a hash of the
//! folder's name. They stay where they are until it is known whose they are.

use std::collections::BTreeSet;

use learntrace_base::ProjectId;
use serde::Deserialize;

use crate::{Key, Kind, Local, Project, Texts, Unusable, merge};

/// A map that has not joined a project yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    pub id: ProjectId,
    /// Its folder's. A workspace file does not carry it.
    pub name: Option<String>,
}

impl Stray {
    /// They begin the keys that [`Self::all`] needs.
    pub const PREFIXES: [&str; 4] = ["journal/map-", "draft/map-", "damaged/map-", "map/map-"];

    pub fn all(texts: &Texts) -> Vec<Self> {
        #[derive(Deserialize)]
        struct Entry {
            name: String,
        }
        let ids = texts.keys().filter_map(|key| key.split('/').nth(1)).map(ProjectId::from);
        let name = |id: &ProjectId| serde_json::from_str(texts.get(&Local::Entry.key(id))?).ok();
        let stray = |id: ProjectId| Self { name: name(&id).map(|Entry { name }| name), id };
        BTreeSet::from_iter(ids.filter(is_map)).into_iter().map(stray).collect()
    }

    /// The project that it belongs to, unless the student has to say. Of several, that is the one
    /// which took in some of its work before. `texts` has their journals and its own.
    pub fn heir<'a>(&self, projects: &'a [Project], texts: &Texts) -> Option<&'a Project> {
        let entries = Vec::from_iter(self.own(texts).filter(|(key, _)| key.kind == Kind::Journal));
        sole(&self.id, projects, |project| {
            entries.iter().any(|(key, _)| texts.contains_key(&key.kind.key(&project.id, &key.name)))
        })
    }

    /// What to store so that `project` has all of it, after which its own keys can go. `texts` is
    /// what both keep. A project that has a map keeps that one.
    pub fn handed_to(&self, project: &Project, texts: &Texts) -> Result<Texts, Unusable> {
        let moved =
            |(key, text): (Key, &String)| (key.kind.key(&project.id, &key.name), text.clone());
        let theirs: Texts = self.own(texts).map(moved).collect();
        let ours = theirs.keys().filter_map(|key| Some((key.clone(), texts.get(key)?.clone())));
        let mut written = merge(&ours.collect(), &theirs)?.written;
        for local in [Local::Entry, Local::Index, Local::Sent] {
            let from = local.key(&self.id);
            let moved = texts.iter().filter_map(|(key, text)| {
                Some((local.key(&project.id) + key.strip_prefix(&from)?, text.clone()))
            });
            written.extend(moved.filter(|(key, _)| !texts.contains_key(key)));
        }
        let mut project = project.clone();
        project.aliases.insert(self.id.clone());
        written.insert(Kind::Project.key(&project.id, ""), project.to_json());
        Ok(written)
    }

    fn own<'a>(&self, texts: &'a Texts) -> impl Iterator<Item = (Key, &'a String)> {
        let keyed = texts.iter().filter_map(|(key, text)| Some((Key::parse(key)?, text)));
        keyed.filter(|(key, _)| key.project == self.id)
    }
}

pub fn is_map(id: &ProjectId) -> bool {
    id.as_str().starts_with("map-")
}

/// The projects whose folder has, or once had, the name that `map` stands for.
pub fn claimants<'a>(map: &ProjectId, projects: &'a [Project]) -> Vec<&'a Project> {
    let claims = |it: &&Project| map_of(&it.name) == *map || it.aliases.contains(map);
    projects.iter().filter(|it| !it.is_demo).filter(claims).collect()
}

/// Where a link to `map` leads, unless the student has to say.
pub fn linked<'a>(map: &ProjectId, projects: &'a [Project]) -> Option<&'a Project> {
    sole(map, projects, |project| project.aliases.contains(map))
}

pub(crate) fn map_of(name: &str) -> ProjectId {
    ProjectId::hashed("map", [name])
}

/// The only claimant, or else the only one that `is_likelier`.
fn sole<'a>(
    map: &ProjectId,
    projects: &'a [Project],
    is_likelier: impl Fn(&Project) -> bool,
) -> Option<&'a Project> {
    let mut found = claimants(map, projects);
    if found.len() > 1 {
        found.retain(|it| is_likelier(it));
    }
    found.pop().filter(|_| found.is_empty())
}
