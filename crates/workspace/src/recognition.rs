//! Which project a folder is. Only its name together with its first commit is sure: every course
//! has a `lab1`, and a class shares its starter code.

use learntrace_base::{ContentHash, ProjectId};
use learntrace_protocol::Offer;

use crate::Project;

/// What a folder is, among the known projects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recognition {
    New,
    Known(ProjectId),
    /// The student must say which of these it is, if any.
    Doubtful(Vec<Project>),
}

impl Recognition {
    /// Of a folder with this `id` and `origin`, whose files are `offer`.
    pub fn among(
        mut projects: Vec<Project>,
        id: &ProjectId,
        origin: Option<&ContentHash>,
        offer: &Offer,
    ) -> Self {
        projects.retain(|it| it.has_id(id) || it.has_history(origin) || it.has_files(offer));
        let is_same = |it: &&Project| it.has_id(id) && it.has_history(origin);
        match projects.iter().filter(is_same).collect::<Vec<_>>()[..] {
            [only] => Self::Known(only.id.clone()),
            _ if projects.is_empty() => Self::New,
            _ => Self::Doubtful(projects),
        }
    }

    /// As [`Self::among`], of a folder that the student picked as that of `project`. Their word
    /// counts, so without a history its name and files are enough. `New` is any other folder.
    pub fn picked_for(
        project: &Project,
        all: Vec<Project>,
        id: &ProjectId,
        origin: Option<&ContentHash>,
        offer: &Offer,
    ) -> Self {
        let has_name = project.has_id(id) || project.name == offer.name;
        let resembles = project.choices.ticks.as_ref().is_none_or(|it| it.resembles(offer));
        let has_history = project.has_history(origin);
        match Self::among(all, id, origin, offer) {
            Self::Known(other) if other != project.id => Self::New,
            _ if has_name && (has_history || !project.reads_git() && resembles) => {
                Self::Known(project.id.clone())
            }
            _ if has_history || project.has_id(id) || project.has_files(offer) => {
                Self::Doubtful(vec![project.clone()])
            }
            _ => Self::New,
        }
    }
}

impl Project {
    /// Whose choices to show before anything is read: the first of this name with much the same
    /// files, or else the only one that has nearly all of them under another name.
    pub fn likeliest<'a>(projects: &'a [Self], offer: &Offer) -> Option<&'a Self> {
        let renamed = Vec::from_iter(projects.iter().filter(|it| it.has_files(offer)));
        let only = renamed.first().copied().filter(|_| renamed.len() == 1);
        projects.iter().find(|it| it.looks_like(offer)).or(only)
    }

    fn has_id(&self, id: &ProjectId) -> bool {
        self.id == *id || self.aliases.contains(id)
    }

    fn has_history(&self, origin: Option<&ContentHash>) -> bool {
        origin.is_some() && self.origin.as_ref() == origin
    }

    /// Its first commit may have been rewritten, or its `.git` left behind, and its name changed too.
    fn has_files(&self, offer: &Offer) -> bool {
        self.choices.ticks.as_ref().is_some_and(|it| self.looks_like(offer) || it.is_nearly(offer))
    }
}
