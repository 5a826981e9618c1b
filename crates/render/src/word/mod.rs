//! The record as a Word document, in named styles, so that a course's template can restyle it.

mod package;

use learntrace_protocol::{Block, Citation, Document, Sentence, Side, Words as OwnWords, escape};
use learntrace_words::{Span, Words};

use crate::{
    listing,
    voice::{lead_in, sentence_gap, with_aside},
};

pub fn record_word(document: &Document, words: &Words) -> Vec<u8> {
    let mut body = paragraph("Title", &run("", &document.title));
    body.extend(
        document.cover.iter().map(|line| {
            paragraph("Normal", &run("", &(lead_in(words, &line.label) + &line.value)))
        }),
    );
    body += &paragraph("Note", &inline(&document.preface));
    for section in &document.sections {
        body += &paragraph("Heading1", &run("", &section.heading));
        body.extend(section.blocks.iter().map(|each| block(each, words)));
    }
    if !document.citations.is_empty() {
        body += &format!(
            r#"<w:p><w:pPr><w:pStyle w:val="Heading1"/><w:pageBreakBefore/></w:pPr>{}</w:p>"#,
            run("", &document.appendix_heading)
        );
    }
    body.extend(document.citations.iter().map(citation));
    body += &paragraph("Note", &inline(&document.colophon));
    package::package(&body).expect("a zip in memory, of distinct names")
}

fn block(block: &Block, words: &Words) -> String {
    let titled = |title: &[Span], aside| {
        paragraph("Heading2", &inline(&with_aside(words, title.to_vec(), aside)))
    };
    match block {
        Block::Paragraph(sentences) => paragraph(
            "Normal",
            &sentences
                .iter()
                .map(sentence)
                .collect::<Vec<_>>()
                .join(&run("", sentence_gap(words.language()))),
        ),
        Block::List(sentences) => {
            sentences.iter().map(|each| paragraph("ListBullet", &sentence(each))).collect()
        }
        Block::Note(spans) | Block::Question(spans) | Block::Attribution { note: spans, .. } => {
            paragraph("Note", &inline(spans))
        }
        Block::Stage { title, period, .. } => titled(title, period),
        Block::Moment { title, tag, .. } => titled(title, tag),
        Block::Words(OwnWords { label, text: Some(text), remark, .. }) => {
            let label = with_aside(
                words,
                vec![Span::Text(label.clone())],
                remark.as_deref().unwrap_or_default(),
            );
            paragraph(
                "OwnWords",
                &(run("Strong", &learntrace_words::plain(&label)) + &run("", &format!("\n{text}"))),
            )
        }
        Block::Words(OwnWords { label, remark, .. }) => remark
            .iter()
            .map(|remark| paragraph("Note", &run("", &(lead_in(words, label) + remark))))
            .collect(),
        Block::Quotation { source, text } => {
            paragraph("Note", &sentence(source)) + &paragraph("Quote", &run("", text))
        }
        Block::Comparison(sides) => comparison(sides),
        Block::Timeline(_) => String::new(),
    }
}

/// A table of one row. Widths are in fiftieths of a per cent, and the grid's in twentieths of a point.
fn comparison(sides: &[Side]) -> String {
    let count = sides.len().max(1);
    let cell = |side: &Side| {
        format!(
            r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="pct"/></w:tcPr>{}{}</w:tc>"#,
            5000 / count,
            paragraph("Note", &sentence(&side.caption)),
            paragraph("Listing", &run("", &side.code))
        )
    };
    format!(
        r#"<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/></w:tblPr><w:tblGrid>{}</w:tblGrid><w:tr>{}</w:tr></w:tbl>"#,
        format!(r#"<w:gridCol w:w="{}"/>"#, 9000 / count).repeat(count),
        String::from_iter(sides.iter().map(cell))
    )
}

fn citation(citation: &Citation) -> String {
    let number = citation.number;
    let bookmark = format!(
        r#"<w:bookmarkStart w:id="{number}" w:name="evidence{number}"/><w:bookmarkEnd w:id="{number}"/>"#
    );
    let lines: Vec<_> = listing::of_citation(citation).into_iter().map(|(_, line)| line).collect();
    let remark: String =
        citation.remark.iter().map(|remark| paragraph("Note", &run("", remark))).collect();
    paragraph(
        "Heading2",
        &(bookmark + &run("", &format!("[{number}] ")) + &inline(&citation.label)),
    ) + &paragraph("Listing", &run("", &lines.join("\n")))
        + &remark
}

fn sentence(sentence: &Sentence) -> String {
    let cite = |number: &u32| {
        format!(
            r#"<w:hyperlink w:anchor="evidence{number}">{}</w:hyperlink>"#,
            run("Citation", &format!("[{number}]"))
        )
    };
    inline(&sentence.spans) + &sentence.cites.iter().map(cite).collect::<String>()
}

fn inline(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) => run("", text),
        Span::Code(code) => run("Code", code),
    };
    spans.iter().map(span).collect()
}

fn paragraph(style: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>"#)
}

/// XML cannot hold most control characters, and Word refuses a file that has one.
fn run(style: &str, text: &str) -> String {
    let line = |line: &str| {
        let line = line
            .replace('\t', "    ")
            .replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");
        format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(&line))
    };
    let style = if style.is_empty() {
        String::new()
    } else {
        format!(r#"<w:rPr><w:rStyle w:val="{style}"/></w:rPr>"#)
    };
    format!("<w:r>{style}{}</w:r>", text.split('\n').map(line).collect::<Vec<_>>().join("<w:br/>"))
}
