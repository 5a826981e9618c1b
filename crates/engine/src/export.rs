//! The files that a student downloads. Each is checked against its schema first.

use learntrace_base::Notice;
use learntrace_journal::{Field, Variant};
use learntrace_protocol::{Content, Document, Download, Format, Handout, Product};
use learntrace_record::{Archive, Candidate, Dossier};
use learntrace_render::{
    Masker, handout_html, handout_markdown, pack_html, questionnaire, questions_markdown,
    record_html, record_markdown,
};
use learntrace_words::{Words, plain};
use serde::Serialize;
use serde_json::Value;

use crate::{Desk, EngineCause, parts::OFFICE, schemas};

const MARKDOWN: &str = "text/markdown;charset=utf-8";

const HTML: &str = "text/html;charset=utf-8";
const WORD: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

impl Desk {
    pub fn export(&self, product: Product, words: &Words) -> Result<Download, Notice> {
        let dossier = self.dossier();
        let (name, media_type, content) = match product {
            Product::Record(variant, format) => {
                let (document, _) = self.document(variant, words)?;
                return record_file(
                    &document,
                    record_name(variant, &dossier, words),
                    format,
                    words,
                );
            }
            Product::Appendix(format) => {
                let (document, _) = self.document(Variant::HandIn, words)?;
                let name = [
                    record_name(Variant::HandIn, &dossier, words),
                    words.label("record-appendix-file-name"),
                ];
                return record_file(&document.appendix_alone(), name.join("_"), format, words);
            }
            Product::Questions => {
                let (mut questions, mask) =
                    (questionnaire(&dossier, None, words), Masker::of(&dossier));
                questions.questions.iter_mut().for_each(|it| it.words = mask.text(&it.words));
                conforming(&questions, schemas::check_questions)?;
                let text =
                    questions_markdown(&questions, &mask.text(&dossier.snapshot.project), words);
                ("learning-questions.md".to_owned(), MARKDOWN, Content::Text(text))
            }
            Product::OldArchive => {
                let archive = crate::interchange::export(&dossier, words);
                (
                    "archive-records-v0.json".to_owned(),
                    "application/json",
                    Content::Text(format!("{archive:#}\n")),
                )
            }
            Product::Archive => {
                let mask = Masker::of(&dossier);
                let ask = |it: &Candidate| plain(&words.say(&mask.phrase(&it.subject)));
                let archive =
                    Archive::write(&dossier, mask.redactor(), ask).map_err(Notice::general)?;
                schemas::check_archive(&archive).map_err(refused)?;
                (
                    "archive-records.json".to_owned(),
                    "application/json",
                    Content::Text(format!("{archive:#}\n")),
                )
            }
        };
        Ok(Download { name, media_type: media_type.to_owned(), content })
    }
}

fn record_file(
    document: &Document,
    name: String,
    format: Format,
    words: &Words,
) -> Result<Download, Notice> {
    conforming(document, schemas::check_record)?;
    let (ending, media_type, content) = match format {
        Format::Markdown => ("md", MARKDOWN, Content::Text(record_markdown(document, words))),
        Format::Word => ("docx", WORD, Content::Bytes(((OFFICE.get)().word)(document, words))),
        Format::Html => ("html", HTML, Content::Text(record_html(document))),
    };
    Ok(Download { name: format!("{name}.{ending}"), media_type: media_type.to_owned(), content })
}

/// Word opens the HTML, so it has no form of its own.
pub(crate) fn handout_file(handout: &Handout, name: &[&str], format: Format) -> Download {
    let (ending, media_type, text) = match format {
        Format::Markdown => ("md", MARKDOWN, handout_markdown(handout)),
        Format::Html | Format::Word => ("html", HTML, handout_html(handout)),
    };
    let name = Vec::from_iter(name.iter().map(|it| file_name_part(it)).filter(|it| !it.is_empty()));
    let name = format!("{}.{ending}", name.join("_"));
    Download { name, media_type: media_type.to_owned(), content: Content::Text(text) }
}

pub(crate) fn pack_file(orals: &[Handout], words: &Words) -> Download {
    let text = pack_html(orals, &words.label("defence-oral-pack"), words.language());
    let name = format!("{}.html", words.label("defence-sheet-file"));
    Download { name, media_type: HTML.to_owned(), content: Content::Text(text) }
}

pub(crate) fn conforming(
    value: &impl Serialize,
    check: fn(&Value) -> Result<(), String>,
) -> Result<(), Notice> {
    serde_json::to_value(value)
        .map_err(|error| error.to_string())
        .and_then(|value| check(&value))
        .map_err(refused)
}

fn refused(problem: String) -> Notice {
    Notice::general(EngineCause::ProductRefused { problem })
}

/// A hand-in is named from its cover, so that a class's files sort and never collide.
fn record_name(variant: Variant, dossier: &Dossier, words: &Words) -> String {
    if variant == Variant::Working {
        return "learning-record".to_owned();
    }
    let cover =
        [Field::StudentNumber, Field::Name, Field::Course].map(|field| dossier.cover(&field));
    let mut parts: Vec<_> =
        cover.into_iter().flatten().map(file_name_part).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        parts.push(file_name_part(
            &dossier.snapshot.project.replace("[id]", "").replace("[name]", ""),
        ));
    }
    parts.push(words.label("record-file-name"));
    parts.join("_").trim_start_matches('_').to_owned()
}

/// Letters and digits of any script, which every file system takes, and few enough for its limits.
fn file_name_part(text: &str) -> String {
    let mut part = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    part.truncate(part.floor_char_boundary(60));
    part
}
