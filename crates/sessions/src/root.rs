//! Where the project lay on the machine that recorded a session.
//!
//! A browser never learns the picked folder's path, and a session may have been started in the
//! project, in a subfolder or in a parent. So the root is the folder that makes the session's
//! paths agree best with the project's files.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use learntrace_base::set_of;
use learntrace_redact::redact;

use crate::{Action, Project, log::Log, place::Place};

/// As much evidence as a file matched together with its folder.
const NAME_WEIGHT: usize = 2;

pub struct Root<'a> {
    /// The folder that the session was started in.
    start: Option<Place>,
    /// `None` when only relative paths can be placed.
    folder: Option<Place>,
    files: Option<Files<'a>>,
    pub is_other_project: bool,
    /// Neither the session nor a project told the folder, so it is the one that holds the edits.
    pub is_guessed: bool,
}

impl<'a> Root<'a> {
    pub fn find(log: &Log, project: Option<&Project<'a>>) -> Self {
        let start = log.folders.first().cloned();
        let mut root = Self {
            folder: start.clone(),
            start,
            files: None,
            is_other_project: false,
            is_guessed: false,
        };
        let Some(project) = project else {
            root.folder = root.folder.or_else(|| around_edits(log));
            root.is_guessed = root.start.is_none() && root.folder.is_some();
            return root;
        };
        let files = Files::of(project);
        let touched = log.calls.iter().flat_map(|call| &call.files);
        let touched = touched.filter_map(|(place, _)| place.as_ref());
        let places = set_of(touched.map(|place| place.within(root.start.as_ref())));
        let name = project.name.to_lowercase();
        root.folder = best_folder(&places, &log.folders, &files, &name).or(root.folder);

        let inside: Vec<_> =
            places.iter().filter_map(|place| Some((place, root.below(place)?))).collect();
        let known = inside.iter().filter(|(place, path)| files.find(path, place).is_some()).count();
        let is_named = root.folder.as_ref().is_some_and(|folder| has_name(folder, &name));
        let has_evidence = root.folder.is_some() || !places.is_empty();
        // Most projects share a README or two, and a session's own files may since have gone.
        root.is_other_project = has_evidence && !is_named && known * 3 <= inside.len();
        root.files = Some(files);
        root
    }

    pub fn is_known(&self) -> bool {
        self.folder.is_some()
    }

    /// The path from the project's top, which is empty for the top itself; `None` when outside.
    pub fn relative(&self, place: &Place) -> Option<String> {
        let place = place.within(self.start.as_ref());
        let path = self.below(&place)?;
        if let Some(known) = self.files.as_ref().and_then(|files| files.find(&path, &place)) {
            return Some(known.to_owned());
        }
        let is_personal = self.folder.as_ref().is_some_and(Place::is_personal);
        (!is_personal || path.is_empty()).then(|| redact(&path).into())
    }

    fn below(&self, place: &Place) -> Option<String> {
        let parts = match &self.folder {
            Some(folder) => place.below(folder)?,
            None if place.is_absolute() => return None,
            None => &place.parts,
        };
        // A worktree is a second checkout of the same project.
        let parts = match parts {
            [tool, trees, _, rest @ ..] if tool.starts_with('.') && trees == "worktrees" => rest,
            _ => parts,
        };
        Some(parts.join("/"))
    }
}

/// The deepest folder that holds every edited file, unless it is as wide as a home. Tools keep their
/// own notes in hidden folders, so those do not count.
fn around_edits(log: &Log) -> Option<Place> {
    let edits = log.calls.iter().filter(|call| call.action == Action::Edit);
    let places = edits.flat_map(|call| &call.files).filter_map(|(place, _)| place.as_ref());
    let is_hidden = |place: &Place| place.parts.iter().any(|part| part.starts_with('.'));
    let folders = places
        .filter(|place| place.is_absolute() && !is_hidden(place))
        .map(|place| place.ancestor(place.parts.len().saturating_sub(1)));
    let shared = folders.reduce(|a, b| {
        a.ancestor(a.parts.iter().zip(&b.parts).take_while(|(a, b)| a == b).count())
    });
    shared.filter(|folder| folder.parts.len() > 1 && !folder.is_personal())
}

fn best_folder(
    places: &BTreeSet<Place>,
    folders: &[Place],
    files: &Files,
    name: &str,
) -> Option<Place> {
    let mut scores: BTreeMap<Place, usize> = BTreeMap::new();
    scores.extend(folders.first().map(|start| (start.clone(), 0)));
    for place in places.iter().chain(folders).filter(|place| place.is_absolute()) {
        for length in 0..=place.parts.len() {
            let rest = &place.parts[length..];
            let weight = files.find(&rest.join("/"), place).map_or(0, |_| rest.len());
            if weight > 0 || length > 0 && place.parts[length - 1].to_lowercase() == name {
                *scores.entry(place.ancestor(length)).or_default() += weight;
            }
        }
    }
    let is_related = |candidate: &Place| {
        let meets = |folder: &Place| folder.below(candidate).or(candidate.below(folder)).is_some();
        folders.is_empty() || folders.iter().any(meets) || has_name(candidate, name)
    };
    let ranked = scores.into_iter().filter_map(|(folder, score)| {
        let is_start = folders.first() == Some(&folder);
        let score = score + NAME_WEIGHT * usize::from(has_name(&folder, name));
        let needed = if folders.is_empty() { 1 } else { NAME_WEIGHT };
        (is_start || score >= needed && is_related(&folder)).then_some((score, is_start, folder))
    });
    ranked.max().map(|(_, _, folder)| folder)
}

fn has_name(folder: &Place, name: &str) -> bool {
    folder.parts.last().is_some_and(|last| last.to_lowercase() == name)
}

struct Files<'a> {
    exact: &'a BTreeSet<String>,
    by_lower_case: HashMap<String, &'a str>,
}

impl<'a> Files<'a> {
    fn of(project: &Project<'a>) -> Self {
        let by_lower_case = project.files.iter().map(|path| (path.to_lowercase(), path.as_str()));
        Self { exact: project.files, by_lower_case: by_lower_case.collect() }
    }

    /// The project's own spelling of `path`, which is the end of `place`.
    fn find(&self, path: &str, place: &Place) -> Option<&'a str> {
        let folded = || self.by_lower_case.get(&path.to_lowercase()).copied();
        self.exact.get(path).map(String::as_str).or_else(|| place.ignores_case().then(folded)?)
    }
}
