//! Paragraphs and runs.

use learntrace_protocol::escape;
use learntrace_words::Span;

pub fn paragraph(style: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>"#)
}

pub fn inline(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) => run("", text),
        Span::Code(code) => run("Code", code),
    };
    spans.iter().map(span).collect()
}

pub fn run(style: &str, text: &str) -> String {
    let line = |line: &str| {
        format!(r#"<w:t xml:space="preserve">{}</w:t>"#, in_xml(&line.replace('\t', "    ")))
    };
    let style = if style.is_empty() {
        String::new()
    } else {
        format!(r#"<w:rPr><w:rStyle w:val="{style}"/></w:rPr>"#)
    };
    format!("<w:r>{style}{}</w:r>", text.split('\n').map(line).collect::<Vec<_>>().join("<w:br/>"))
}

/// XML cannot hold most control characters, and Office refuses a file that has one.
pub fn in_xml(text: &str) -> String {
    let is_barred =
        |it: char| it.is_control() && it != '\n' || matches!(it, '\u{FFFE}' | '\u{FFFF}');
    escape(&text.replace(is_barred, " "))
}
