//! The documents that can name a topic or report a result.

use learntrace_base::EventId;
use learntrace_materials::Purpose;
use learntrace_topics::Passage;

use super::{Evidence, read::is_within};
use crate::SectionFact;

/// Each with its event. A course's brief says what was asked for, not what was built.
pub fn of<'a>(evidence: &'a Evidence<'a>) -> impl Iterator<Item = (EventId, Passage<'a>)> {
    let is_wanted =
        |it: &&&SectionFact| it.purpose != Purpose::Brief && is_within(evidence.folder, &it.path);
    let sections = Vec::from_iter(evidence.sections.iter().filter(is_wanted).copied());
    let documents = sections.chunk_by(|one, next| one.path == next.path);
    let passages = documents.flat_map(|sections| {
        let is_own = is_own(&sections[0].path, evidence);
        sections.iter().map(move |&SectionFact { id, path, purpose, section, .. }| {
            let (heading, is_readme) = (section.heading.as_deref(), *purpose == Purpose::Readme);
            (
                id.clone(),
                Passage {
                    path,
                    heading,
                    level: section.level,
                    text: &section.text,
                    is_readme,
                    is_own,
                },
            )
        })
    });
    Vec::from_iter(passages).into_iter()
}

/// Unless others made most of the commits to it.
fn is_own(path: &str, evidence: &Evidence) -> bool {
    let commits = evidence.commits.iter().filter(|it| it.files.iter().any(|it| it.path == path));
    let (own, others): (Vec<_>, Vec<_>) = commits.partition(|it| it.own);
    own.len() >= others.len()
}
