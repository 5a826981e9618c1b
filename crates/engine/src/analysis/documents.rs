//! Ticked documents as facts: their sections, a notebook's saved errors, or the bare file.

use learntrace_base::{EventId, Notice, limits};
use learntrace_materials::{Document, Section, purpose};
use learntrace_protocol::Phase;
use learntrace_record::{Fact, SectionFact};

use super::Job;
use crate::{EngineCause, read};

pub(super) async fn gather(job: &mut Job<'_>) -> Vec<Fact> {
    let source = &*job.project.source;
    let paths = job.safe(&job.consent.documents);
    let mut facts = Vec::new();
    for (index, path) in paths.iter().copied().enumerate() {
        job.reporter.file(Phase::Documents, path, index, paths.len());
        let Document { sections, errors, notices, .. } =
            read::document_by(job.redactor, source, path, job.project.options).await;
        if let (true, Some(notice)) = (sections.is_empty(), notices.first()) {
            let size = source.sizes(&[path.to_owned()]).await.pop().and_then(Result::ok);
            let (id, reason) = (EventId::hashed("evt-unread", [path]), notice.cause.code.clone());
            facts.push(Fact::UnreadFile { id, path: path.to_owned(), size, reason });
        }
        job.notices.extend(notices);

        let too_many = sections.len() > limits::SECTIONS;
        let kept: Vec<_> = (0..limits::SECTIONS)
            .zip(sections)
            .map(|(place, section)| keep(path, place, section))
            .collect();
        if too_many || kept.iter().any(|fact| fact.shortened) {
            let cause = EngineCause::DocumentShortened {
                sections: limits::SECTIONS,
                characters: limits::SECTION_CHARACTERS,
            };
            job.notices.push(Notice::about(path, cause));
        }
        facts.extend(kept.into_iter().map(Fact::Document));
        facts.extend(errors.into_iter().enumerate().map(|(place, error)| Fact::NotebookError {
            id: EventId::hashed("evt-notebook", [path, &place.to_string()]),
            path: path.to_owned(),
            error,
        }));
    }
    facts
}

fn keep(path: &str, place: usize, mut section: Section) -> SectionFact {
    let end = section.text.char_indices().nth(limits::SECTION_CHARACTERS).map(|(end, _)| end);
    section.text.truncate(end.unwrap_or(section.text.len()));
    SectionFact {
        id: EventId::hashed("evt-doc", [path, &place.to_string()]),
        path: path.to_owned(),
        purpose: purpose(path),
        section,
        shortened: end.is_some(),
    }
}
