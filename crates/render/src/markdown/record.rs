use learntrace_base::Phrase;
use learntrace_journal::Field;
use learntrace_protocol::{Block, Citation, Document, Gist, Sentence, Words as OwnWords};
use learntrace_words::{Span, Words};

use super::{
    SECTION_COMMENT,
    syntax::{fenced, inline, quote, text},
};
use crate::{
    listing,
    voice::{self, lead_in, sentence_gap, with_aside},
};

pub fn record_markdown(document: &Document, words: &Words) -> String {
    let cover = document
        .cover
        .iter()
        .map(|line| format!("- {}", text(&(lead_in(words, &line.label) + &line.value))));
    let mut parts = vec![
        format!("# {}", text(&document.title)),
        cover.collect::<Vec<_>>().join("\n"),
        inline(&document.preface),
    ];
    let headed = |key: &str, usual: &str, heading: &str| match heading == words.label(usual) {
        true => format!("## {}", text(heading)),
        false => format!("{SECTION_COMMENT}{key} -->\n## {}", text(heading)),
    };
    for section in &document.sections {
        let key = section.topic.key();
        parts.push(headed(key, &format!("topic-{key}"), &section.heading));
        parts.extend(section.blocks.iter().map(|each| block(each, words)));
    }
    if !document.appendix().is_empty() {
        parts.push(headed(Field::APPENDIX, "record-appendix", &document.appendix_heading));
    }
    parts.extend(document.appendix().iter().flat_map(|each| citation(each, words)));
    let link = |citation: &Citation| {
        format!(
            "[{}]: #{}",
            citation.number,
            heading(citation, words).to_lowercase().replace(' ', "-")
        )
    };
    parts.extend([
        "---".to_owned(),
        inline(&document.colophon),
        document.appendix().iter().map(link).collect::<Vec<_>>().join("\n"),
    ]);
    super::file(parts)
}

fn block(block: &Block, words: &Words) -> String {
    let titled = |title: &[Span], aside| {
        format!("### {}", inline(&with_aside(words, title.to_vec(), aside)))
    };
    match block {
        Block::Paragraph(sentences) => {
            sentences.iter().map(sentence).collect::<Vec<_>>().join(sentence_gap(words.language()))
        }
        Block::List(sentences) => sentences
            .iter()
            .map(|each| format!("- {}", sentence(each)))
            .collect::<Vec<_>>()
            .join("\n"),
        Block::Note(spans) | Block::Question(spans) | Block::Attribution { note: spans, .. } => {
            inline(spans)
        }
        Block::Stage { title, period, .. } => titled(title, period),
        Block::Moment { title, tag, .. } => titled(title, tag),
        Block::Label { text: label, .. } => format!("**{}**", text(label)),
        Block::Glance(gists) => Vec::from_iter(gists.iter().map(|it| gist(it, words))).join("\n"),
        Block::Picture { picture, caption } => {
            format!("![{0}]({1})\n\n{0}", text(caption), picture.address())
        }
        Block::Words(own) => own_words(own, words),
        Block::Quotation { source, text } => quotation(source, text),
        Block::Comparison(sides) => {
            Vec::from_iter(sides.iter().map(|it| quotation(&it.caption, &it.code))).join("\n\n")
        }
        Block::Timeline(_) => String::new(),
    }
}

fn gist(gist: &Gist, words: &Words) -> String {
    let said = (!gist.words.is_empty()).then(|| Span::Text(lead_in(words, "") + &gist.words));
    format!("- {}", inline(&Vec::from_iter(gist.title.iter().cloned().chain(said))))
}

/// Not a block quote, which is kept for the student's own words.
fn quotation(source: &Sentence, text: &str) -> String {
    format!("{}\n\n{}", sentence(source), fenced(text.lines().map(str::to_owned)))
}

fn own_words(own: &OwnWords, words: &Words) -> String {
    let remark = own.remark.as_deref().unwrap_or_default();
    match &own.text {
        Some(said) => {
            let label = inline(&with_aside(words, vec![Span::Text(own.label.clone())], remark));
            match label.trim() {
                "" => quote(said),
                label => format!("> **{label}**\n>\n{}", quote(said)),
            }
        }
        None if remark.is_empty() => String::new(),
        None => text(&(lead_in(words, &own.label) + remark)),
    }
}

fn sentence(sentence: &Sentence) -> String {
    let links: Vec<_> = sentence.cites.iter().map(|number| format!("[{number}]")).collect();
    let cites = if links.is_empty() { String::new() } else { format!(" [{}] ", links.join(", ")) };
    (inline(&sentence.spans) + &cites).trim_end().to_owned()
}

fn citation(citation: &Citation, words: &Words) -> [String; 4] {
    [
        format!("### {}", heading(citation, words)),
        inline(&citation.label),
        fenced(listing::of_citation(citation, words.language()).into_iter().map(|(_, line)| line)),
        citation.remark.as_deref().map(text).unwrap_or_default(),
    ]
}

fn heading(citation: &Citation, words: &Words) -> String {
    voice::text(words, &Phrase::new("record-citation").with("number", citation.number))
}
