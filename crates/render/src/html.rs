//! The record as one HTML file with no script and no request.

use learntrace_protocol::{
    Block, Citation, Document, Gist, Section, Sentence, Stretch, Words, escape, stretches,
};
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
    let appendix = match document.appendix() {
        [] => String::new(),
        citations => format!(
            "<section id=\"evidence\" class=\"appendix\">\n<h2>{}</h2>\n{}</section>\n",
            escape(&document.appendix_heading),
            each(citations, |it| citation(it, language))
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
    // With no appendix here, a citation has nowhere to lead.
    let body = if document.is_appendix_apart { without_links(&body) } else { body };
    page(language, &document.title, &body)
}

fn without_links(body: &str) -> String {
    let mut parts = body.split(r##" href="#evidence-"##);
    let start = parts.next().unwrap_or_default();
    [start].into_iter().chain(parts.filter_map(|it| Some(it.split_once('"')?.1))).collect()
}

pub(crate) fn page(language: Language, title: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="generator" content="LearnTrace">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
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
        "<section id=\"{0}\" data-topic=\"{0}\">\n<h2>{1}</h2>\n{blocks}</section>\n",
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
        Block::Moment { title, level, tag, .. } => {
            format!("<h3>{}{}</h3>", inline(title), tagged(level.key(), tag))
        }
        Block::Label { text: label, .. } => format!(r#"<p class="label">{}</p>"#, escape(label)),
        Block::Glance(gists) => format!(r#"<ul class="gists">{}</ul>"#, each(gists, gist)),
        Block::Picture { picture, caption } => format!(
            r#"<figure class="picture"><img src="{}" width="{}" height="{}" alt="{3}"><figcaption>{3}</figcaption></figure>"#,
            picture.address(),
            picture.width,
            picture.height,
            escape(caption)
        ),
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

fn tagged(class: &str, tag: &str) -> String {
    match tag {
        "" => String::new(),
        _ => format!(r#" <span class="tag {class}">{}</span>"#, escape(tag)),
    }
}

fn gist(gist: &Gist) -> String {
    format!(
        "<li><strong>{}</strong> <span>{}</span></li>",
        inline(&gist.title),
        escape(&gist.words)
    )
}

fn own_words(words: &Words) -> String {
    let (label, remark) = (escape(&words.label), words.remark.as_deref().unwrap_or_default());
    let Some(text) = &words.text else {
        let absence = format!(r#"<p class="note"><b>{label}</b> {}</p>"#, escape(remark));
        return if remark.is_empty() { String::new() } else { absence };
    };
    let said = each(&stretches(text), |stretch| match stretch {
        Stretch::Prose(text) => format!("<p>{}</p>", escape(text)),
        Stretch::Code(code) => format!(r#"<p class="code">{}</p>"#, escape(code)),
    });
    format!(r#"<blockquote class="words"><b>{label}{}</b>{said}</blockquote>"#, tagged("", remark))
}

fn sentence(sentence: &Sentence) -> String {
    let cites = each(&sentence.cites, |number| {
        format!(r##"<a class="cite" href="#evidence-{number}">[{number}]</a>"##)
    });
    inline(&sentence.spans) + &cites
}

fn citation(citation: &Citation, language: Language) -> String {
    let lines = lines(&listing::of_citation(citation, language));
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
