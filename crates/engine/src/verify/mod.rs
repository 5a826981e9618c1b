//! Checking hand-ins against their projects. A match shows that the project says what the record
//! quotes, not who wrote it. What the project can neither bear out nor go against is not checkable,
//! and says why.

mod citations;
mod claims;
mod class;
mod commits;
mod day;
mod files;
mod hand_in;
mod holdings;
mod listing;
mod pieces;
mod reading;
mod rows;
mod sentences;
mod table;
mod verdict;
mod wording;

use std::rc::Rc;

use learntrace_base::{
    FileCause, Notice, Phrase, ReadOptions, Source, decode, density::within_marks, file_name,
    folder_of, join, limits, set_of,
};
use learntrace_protocol::{CitationCheck, ClassCheck, Reason, RecordCheck, Unchecked};

pub use self::table::table;
use self::{
    citations::Cited, claims::Reader, holdings::Holdings, pieces::Piece, sentences::Grounds,
};
pub(crate) use self::{class::OpenClass, hand_in::HandIn};
use crate::{EngineCause, Voices, project::Project, read, reporter::Reporter};

pub(crate) async fn check_record(
    source: &dyn Source,
    path: &str,
    project: &Project,
    reporter: &Reporter,
    voices: &Voices,
) -> Result<ClassCheck, Notice> {
    let record = read_with_appendix(source, path, voices).await?;
    let check = RecordCheck {
        file: path.to_owned(),
        project: Some(project.name.clone()),
        ..check(&record, Ok(&project.source), project.options, reporter).await
    };
    // They say where a repository was seen, if the wrong folder was picked.
    let lacks_git = check.commit.is_none() && record.commits().next().is_some();
    let notices = if lacks_git { &project.discovery.notices[..] } else { &[] };
    Ok(report(vec![check], Vec::new(), notices, voices))
}

pub(crate) async fn read_hand_in(
    source: &dyn Source,
    path: &str,
    voices: &Voices,
) -> Result<HandIn, Notice> {
    let record = parse(source, path, &Reader::new(voices), voices).await?;
    match record.is_appendix() {
        true => Err(Notice::about(path, EngineCause::AppendixAlone)),
        false => Ok(record),
    }
}

/// An appendix in a file of its own is looked for beside the record, under a name that begins alike.
pub(crate) async fn read_with_appendix(
    source: &dyn Source,
    path: &str,
    voices: &Voices,
) -> Result<HandIn, Notice> {
    let mut record = read_hand_in(source, path, voices).await?;
    let (folder, name) = (folder_of(path), file_name(path));
    let (stem, reader) = (name.rsplit_once('.').map_or(name, |it| it.0), Reader::new(voices));
    for entry in source.list(folder).await.unwrap_or_default() {
        if record.lacks_appendix
            && entry.name.starts_with(stem)
            && let Ok(other) = parse(source, &join(folder, &entry.name), &reader, voices).await
        {
            record.join(&other);
        }
    }
    Ok(record)
}

/// A record, or an appendix alone.
async fn parse(
    source: &dyn Source,
    path: &str,
    reader: &Reader,
    voices: &Voices,
) -> Result<HandIn, Notice> {
    let record = HandIn::parse(&read_pieces(source, path).await?, reader, voices);
    record.ok_or_else(|| Notice::about(path, EngineCause::NotARecord))
}

async fn read_pieces(source: &dyn Source, path: &str) -> Result<Vec<Piece>, Notice> {
    let bytes = read::bytes(source, path, limits::DOCUMENT_BYTES).await?;
    let refusal = || Notice::about(path, EngineCause::NotARecord);
    if bytes.starts_with(b"PK") {
        return pieces::of_word(bytes).await.ok_or_else(refusal);
    }
    let text = decode(&bytes, None).map_err(|error| match bytes.starts_with(b"%PDF") {
        true => refusal(),
        false => Notice::about(path, FileCause::from(error)),
    })?;
    drop(bytes);
    let may_be_ours =
        ["LearnTrace", "Learning record", "学习档案"].iter().any(|it| text.contains(it));
    let is_sparse = within_marks(&text, &mut { limits::DOCUMENT_MARKS }).len() == text.len();
    (may_be_ours && is_sparse).then(|| pieces::of(&as_written(text))).ok_or_else(refusal)
}

/// A mail program or a course site may have changed its spaces and line endings.
fn as_written(text: String) -> String {
    let mut written = String::with_capacity(text.len());
    written.extend(text.chars().map(|it| match it {
        '\r' => '\n',
        '\u{A0}' => ' ',
        other => other,
    }));
    learntrace_render::masks_as_stored(written)
}

/// `project` is its files, or why there are none. The caller says where the record and the project are.
async fn check(
    record: &HandIn,
    project: Result<&Rc<dyn Source>, Reason>,
    options: ReadOptions,
    reporter: &Reporter,
) -> RecordCheck {
    let open = async |encoding| {
        let source = project?.clone();
        Ok::<_, Reason>(
            Holdings::open(source, ReadOptions { encoding, ..options }, record, reporter).await,
        )
    };
    let opened = open(record.encoding()).await;
    let holdings = opened.as_ref().map_err(|reason| *reason);
    let mut cited = citations::check(record, holdings).await;

    // The teacher's encoding is a guess. It can bear a citation out, and never counts against one.
    let is_undecodable = |it: &Cited| it.verdict.reason == Some(Reason::Undecodable);
    if options.encoding.is_some()
        && cited.values().any(is_undecodable)
        && let Ok(guessed) = open(options.encoding).await
    {
        for (number, again) in citations::check(record, Ok(&guessed)).await {
            if again.verdict.is_matching() {
                cited.insert(number, again);
            }
        }
    }

    let citation = |(number, cited): (&u32, &Cited)| CitationCheck {
        number: *number,
        reference: cited.listing.reference.clone(),
        quote: cited.listing.quote.clone(),
        state: cited.verdict.state,
        reason: cited.verdict.reason,
        line: cited.verdict.line.clone(),
        twin: cited.commit.as_ref().filter(|_| cited.is_twin).map(|twin| twin.id.clone()),
    };
    RecordCheck {
        name: record.name.clone(),
        student_number: record.student_number.clone(),
        commit: match holdings {
            Ok(holdings) => holdings.head().await,
            Err(_) => None,
        },
        encoding: record.encoding().map(String::from),
        missing_sections: record.missing_sections(),
        citations: cited.iter().map(citation).collect(),
        sentences: sentences::check(&Grounds { record, cited: &cited, holdings }).await,
        ..RecordCheck::default()
    }
}

fn report(
    records: Vec<RecordCheck>,
    unchecked: Vec<Unchecked>,
    notices: &[Notice],
    voices: &Voices,
) -> ClassCheck {
    let given =
        records.iter().flat_map(|it| it.findings().map(|(_, reason)| reason).chain([it.pairing]));
    let given = given.flatten().chain(unchecked.iter().flat_map(|it| it.reasons.iter().copied()));
    let given = set_of(given);
    ClassCheck {
        reasons: given
            .into_iter()
            .map(|reason| (reason, voices.say(&explanation(reason))))
            .collect(),
        unclaimed: unchecked.iter().flat_map(|it| it.projects.clone()).collect(),
        notices: voices.views(notices),
        records,
        unchecked,
    }
}

fn explanation(reason: Reason) -> Phrase {
    let name = serde_json::to_value(reason).unwrap_or_default();
    Phrase::new(&format!("check-why-{}", name.as_str().unwrap_or_default().replace('_', "-")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_has_words() {
        let names = schemars::schema_for!(Reason).to_value()["enum"].take();
        let reasons: Vec<Reason> = serde_json::from_value(names).unwrap();
        assert_eq!(reasons, Reason::ALL);
        let codes = learntrace_words::check::codes();
        let worded = codes.into_iter().filter(|code| code.starts_with("check-why-"));
        let wanted = reasons.into_iter().map(|reason| explanation(reason).code);
        assert_eq!(std::collections::BTreeSet::from_iter(wanted), worded.collect());
    }
}
