//! Checking hand-ins against their projects. A match shows that the project says what the record
//! quotes, not who wrote it.

mod citation;
mod class;
mod hand_in;
mod table;

use learntrace_evidence::{FileCause, Notice, Source, decode, limits};
use learntrace_protocol::{CitationCheck, CitationState, RecordCheck};

pub(crate) use self::class::check_class;
use self::hand_in::HandIn;
pub use self::table::table;
use crate::{EngineCause, Voices, project::Project, read};

pub(crate) async fn check_record(
    source: &dyn Source,
    path: &str,
    project: &Project,
    voices: &Voices,
) -> Result<RecordCheck, Notice> {
    let record = read_hand_in(source, path, voices).await?;
    Ok(check(path.to_owned(), &record, Some((project.name.clone(), project))).await)
}

pub(crate) async fn read_hand_in(
    source: &dyn Source,
    path: &str,
    voices: &Voices,
) -> Result<HandIn, Notice> {
    let bytes = read::bytes(source, path, limits::DOCUMENT_BYTES).await?;
    let is_zipped = bytes.starts_with(b"PK") || bytes.starts_with(b"%PDF");
    let text = decode(&bytes, None).map_err(|error| match is_zipped {
        true => Notice::about(path, EngineCause::NotARecord),
        false => Notice::about(path, FileCause::from(error)),
    })?;
    HandIn::parse(&text, voices).ok_or_else(|| Notice::about(path, EngineCause::NotARecord))
}

async fn check(file: String, record: &HandIn, project: Option<(String, &Project)>) -> RecordCheck {
    let mut citations = Vec::new();
    for (&number, lines) in &record.citations {
        let (state, line) = match (&project, lines.is_empty()) {
            (Some((_, project)), false) => match citation::check(lines, project).await {
                (CitationState::Matching, _) => {
                    citation::check_mentions(record, number, project).await
                }
                verdict => verdict,
            },
            _ => (CitationState::Missing, None),
        };
        citations.push(CitationCheck {
            number,
            reference: lines.first().cloned().unwrap_or_default(),
            quote: citation::quote(lines).map(str::to_owned),
            state,
            line,
        });
    }
    let commit = match &project {
        Some((_, project)) => project.head().await,
        None => None,
    };
    RecordCheck {
        file,
        name: record.name.clone(),
        student_number: record.student_number.clone(),
        project: project.map(|(name, _)| name),
        shared_with: Vec::new(),
        commit,
        missing_sections: record.missing_sections(),
        citations,
    }
}
