//! The record as one HTML file with no script and no request.

use learntrace_protocol::{Block, Citation, Document, Section, Sentence, Words, escape};
use learntrace_words::{Language, Span};

use crate::{MARK, listing, voice::sentence_gap};

/// The page uses the same two, so the record looks alike in both.
const STYLE: &str = concat!(
    include_str!("../../../static/theme.css"),
    include_str!("../../../static/document.css")
);

pub fn record_html(document: &Document) -> String {
    let language = document.language;
    let cover = each(&document.cover, |line| {
        format!("<div><dt>{}</dt><dd>{}</dd></div>", escape(&line.label), escape(&line.value))
    });
    let appendix = match document.citations.as_slice() {
        [] => String::new(),
        citations => format!(
            "<section id=\"evidence\" class=\"appendix\">\n<h2>{}</h2>\n{}</section>\n",
            escape(&document.appendix_heading),
            each(citations, citation)
        ),
    };
    let body = format!(
        r#"<header>
<h1>{title}</h1>
<dl class="cover">{cover}</dl>
<p class="note">{preface}</p>
</header>
{sections}{appendix}<footer class="note">{colophon}</footer>
"#,
        title = escape(&document.title),
        preface = inline(&document.preface),
        sections = each(&document.sections, |each| section(each, language)),
        colophon = inline(&document.colophon),
    );
    page(language, &document.title, &body)
}

pub(crate) fn page(language: Language, title: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="generator" content="LearnTrace">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main class="document standalone">
{body}</main>
{MARK}
</body>
</html>
"#,
        lang = language.tag(),
        title = escape(title),
    )
}

/// Each line with its class.
pub(crate) fn lines(lines: &[(&str, String)]) -> String {
    let lines =
        each(lines, |(class, line)| format!("<span class=\"{class}\">{}\n</span>", escape(line)));
    format!("<pre class=\"listing\">{lines}</pre>")
}

fn section(section: &Section, language: Language) -> String {
    let blocks = each(&section.blocks, |each| block(each, language) + "\n");
    format!(
        "<section id=\"{}\">\n<h2>{}</h2>\n{blocks}</section>\n",
        section.topic.key(),
        escape(&section.heading)
    )
}

fn block(block: &Block, language: Language) -> String {
    match block {
        Block::Paragraph(sentences) => {
            format!(
                "<p>{}</p>",
                sentences.iter().map(sentence).collect::<Vec<_>>().join(sentence_gap(language))
            )
        }
        Block::List(sentences) => {
            format!("<ul>{}</ul>", each(sentences, |each| format!("<li>{}</li>", sentence(each))))
        }
        Block::Note(spans) | Block::Attribution { note: spans, .. } => {
            format!(r#"<p class="note">{}</p>"#, inline(spans))
        }
        Block::Question(spans) => format!(r#"<p class="asked">{}</p>"#, inline(spans)),
        Block::Stage { title, period, .. } => {
            format!(r#"<h3>{} <span class="period">{}</span></h3>"#, inline(title), escape(period))
        }
        Block::Moment { title, level, tag } => {
            format!(
                r#"<h3>{} <span class="tag {}">{}</span></h3>"#,
                inline(title),
                level.key(),
                escape(tag)
            )
        }
        Block::Words(words) => own_words(words),
        Block::Quotation { source, text } => quotation(source, text),
        Block::Comparison(sides) => {
            format!(
                r#"<div class="sides">{}</div>"#,
                each(sides, |it| quotation(&it.caption, &it.code))
            )
        }
        Block::Timeline(timeline) => timeline.svg(),
    }
}

fn quotation(source: &Sentence, text: &str) -> String {
    format!(
        r#"<figure class="quotation"><figcaption>{}</figcaption><p>{}</p></figure>"#,
        sentence(source),
        escape(text)
    )
}

fn own_words(words: &Words) -> String {
    let label = escape(&words.label);
    match (&words.text, words.remark.as_deref().map(escape)) {
        (Some(text), remark) => {
            let remark = remark
                .map(|remark| format!(r#" <span class="tag candidate">{remark}</span>"#))
                .unwrap_or_default();
            format!(
                r#"<blockquote class="words"><b>{label}{remark}</b><p>{}</p></blockquote>"#,
                escape(text)
            )
        }
        (None, Some(remark)) => format!(r#"<p class="note"><b>{label}</b> {remark}</p>"#),
        (None, None) => String::new(),
    }
}

fn sentence(sentence: &Sentence) -> String {
    let cites = each(&sentence.cites, |number| {
        format!(r##"<a class="cite" href="#evidence-{number}">[{number}]</a>"##)
    });
    inline(&sentence.spans) + &cites
}

fn citation(citation: &Citation) -> String {
    let lines = lines(&listing::of_citation(citation));
    let remark = each(citation.remark.as_slice(), |remark| {
        format!(r#"<p class="note">{}</p>"#, escape(remark))
    });
    format!(
        "<article id=\"evidence-{0}\"><h3>[{0}] {1}</h3>{lines}{remark}</article>\n",
        citation.number,
        inline(&citation.label)
    )
}

pub(crate) fn inline(spans: &[Span]) -> String {
    each(spans, |span| match span {
        Span::Text(text) => escape(text),
        Span::Code(code) => format!("<code>{}</code>", escape(code)),
    })
}

pub(crate) fn each<T>(items: &[T], html: impl Fn(&T) -> String) -> String {
    items.iter().map(html).collect()
}
