//! Evidence as fixed-width lines. They are the same in every format, so that what a
//! teacher sees is what gets checked against the project.

use learntrace_base::Excerpt;
use learntrace_protocol::{Citation, Row};
use learntrace_words::Language;

/// Each line with its class in the style sheet.
pub(crate) fn of_citation(citation: &Citation, language: Language) -> Vec<(&'static str, String)> {
    let reference =
        citation.reference.lines(language).into_iter().map(|line| ("reference", one_line(&line)));
    reference.chain(citation.excerpts.iter().flat_map(of_excerpt)).collect()
}

pub(crate) fn of_excerpt(excerpt: &Excerpt) -> Vec<(&'static str, String)> {
    let rows = Row::of(excerpt).into_iter().map(|row| match row {
        Row::Gap => (row.class(), "  ...".to_owned()),
        Row::Line { number, sign, text } => {
            (row.class(), one_line(&format!("{number:>5} {sign} {text}")))
        }
    });
    [("path", one_line(&format!("@ {}", excerpt.path)))].into_iter().chain(rows).collect()
}

/// A control character could start a line of its own, or hide one.
fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', " ").trim_end().to_owned()
}
