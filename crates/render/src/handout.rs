//! A handout as a file.

use learntrace_protocol::{Handout, HandoutPart, escape};
use learntrace_words::{Language, Span};

use crate::{
    Masker,
    html::{self, each},
    listing,
    markdown::{self, syntax},
};

/// With no script and no request.
pub fn handout_html(handout: &Handout) -> String {
    html::page(handout.language, &handout.title, &body(handout))
}

/// Each begins a page, and is set tightly.
pub fn pack_html(orals: &[Handout], title: &str, language: Language) -> String {
    let pages = each(orals, |it| format!("<article class=\"oral\">\n{}</article>\n", body(it)));
    html::page(language, title, &pages)
}

fn body(handout: &Handout) -> String {
    let sections = each(&handout.sections, |(heading, parts)| {
        format!(
            "<section class=\"kept\">\n<h2>{}</h2>\n{}</section>\n",
            html::inline(heading),
            each(parts, in_html)
        )
    });
    let (title, preface) = (escape(&handout.title), each(&handout.preface, in_html));
    format!("<header>\n<h1>{title}</h1>\n{preface}</header>\n{sections}")
}

pub fn handout_markdown(handout: &Handout) -> String {
    let mut parts = vec![format!("# {}", syntax::text(&handout.title))];
    parts.extend(handout.preface.iter().map(in_markdown));
    for (heading, section) in &handout.sections {
        parts.push(format!("## {}", syntax::inline(heading)));
        parts.extend(section.iter().map(in_markdown));
    }
    markdown::file(parts)
}

fn in_html(part: &HandoutPart) -> String {
    let html = match part {
        HandoutPart::Label(label) => format!("<h3>{}</h3>", escape(label)),
        HandoutPart::Text(text) => format!("<p>{}</p>", html::inline(text)),
        HandoutPart::Note(text) => format!(r#"<p class="note">{}</p>"#, html::inline(text)),
        HandoutPart::Question(text) => format!(r#"<p class="put">{}</p>"#, html::inline(text)),
        HandoutPart::List(items) => {
            format!("<ul>{}</ul>", each(items, |it| format!("<li>{}</li>", html::inline(it))))
        }
        HandoutPart::Words { label, text } => format!(
            r#"<blockquote class="words"><b>{}</b><p>{}</p></blockquote>"#,
            escape(label),
            escape(text)
        ),
        HandoutPart::Listing(excerpt) => html::lines(&listing::of_excerpt(excerpt)),
        HandoutPart::Room => r#"<div class="room"></div>"#.to_owned(),
    };
    html + "\n"
}

fn in_markdown(part: &HandoutPart) -> String {
    match part {
        HandoutPart::Label(label) => format!("### {}", syntax::text(label)),
        HandoutPart::Text(text) | HandoutPart::Note(text) | HandoutPart::Question(text) => {
            syntax::inline(text)
        }
        HandoutPart::List(items) => {
            Vec::from_iter(items.iter().map(|it| format!("- {}", syntax::inline(it)))).join("\n")
        }
        HandoutPart::Room => String::new(),
        HandoutPart::Words { label, text } if label.is_empty() => syntax::quote(text),
        HandoutPart::Words { label, text } => {
            format!("> **{}**\n>\n{}", syntax::text(label), syntax::quote(text))
        }
        HandoutPart::Listing(excerpt) => {
            syntax::fenced(listing::of_excerpt(excerpt).into_iter().map(|(_, line)| line))
        }
    }
}

impl Masker {
    pub fn handout(&self, mut handout: Handout) -> Handout {
        handout.title = self.text(&handout.title);
        handout.preface.iter_mut().for_each(|part| self.part(part));
        for (heading, parts) in &mut handout.sections {
            self.spans(heading);
            parts.iter_mut().for_each(|part| self.part(part));
        }
        handout
    }

    fn part(&self, part: &mut HandoutPart) {
        match part {
            HandoutPart::Label(text) | HandoutPart::Words { text, .. } => *text = self.text(text),
            HandoutPart::Text(text) | HandoutPart::Note(text) | HandoutPart::Question(text) => {
                self.spans(text)
            }
            HandoutPart::List(items) => items.iter_mut().for_each(|it| self.spans(it)),
            HandoutPart::Listing(excerpt) => *excerpt = self.excerpt(excerpt),
            HandoutPart::Room => {}
        }
    }

    fn spans(&self, spans: &mut [Span]) {
        spans.iter_mut().for_each(|(Span::Text(text) | Span::Code(text))| *text = self.text(text));
    }
}
