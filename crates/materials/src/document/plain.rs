//! Plain text, reStructuredText, AsciiDoc, Typst and LaTeX: paragraphs under their headings.

use super::{Outline, numbering::numbered_level};
use crate::Place;

pub fn read(text: &str, extension: &str, outline: &mut Outline) {
    let is_latex = extension == "tex";
    let mut in_preamble = is_latex && text.contains("\\begin{document}");
    let mut rules = Vec::new();
    let mut paragraph = Paragraph::default();
    let mut lines = (1..).zip(text.lines().map(str::trim_end)).peekable();
    let (mut overlined, mut in_comment) = (false, false);
    while let Some((number, line)) = lines.next() {
        let line = if is_latex { without_comment(line) } else { line };
        if let Some(title) = argument(line, "title").filter(|_| is_latex) {
            outline.title(title);
            continue;
        }
        in_comment |= is_latex && line.contains("\\begin{comment}");
        let is_blank =
            in_preamble || in_comment || line.is_empty() || is_directive(line, extension);
        in_comment &= !line.contains("\\end{comment}");
        in_preamble &= !line.contains("\\begin{document}");
        if is_blank || rule(line).is_some() {
            overlined = !is_blank;
            paragraph.end(outline);
            continue;
        }
        let mut last = number;
        let may_be_underlined =
            paragraph.text.is_empty() && !matches!(extension, "adoc" | "typ" | "tex");
        let underline = lines.next_if(|(_, next)| may_be_underlined && rule(next).is_some());
        let heading = match underline {
            Some((end, underline)) => {
                last = end;
                Some((line, level_of((rule(underline), overlined), &mut rules)))
            }
            None => marked_heading(line, extension),
        };
        overlined = false;
        if let Some((text, level)) = heading {
            paragraph.end(outline);
            outline.heading(text, level, Place::Lines { first: number, last });
        } else {
            paragraph.push(line, number);
        }
    }
    paragraph.end(outline);
}

#[derive(Default)]
struct Paragraph {
    text: String,
    first: u32,
    last: u32,
}

impl Paragraph {
    fn push(&mut self, line: &str, number: u32) {
        if self.text.is_empty() {
            self.first = number;
        }
        self.last = number;
        self.text.extend([line, "\n"]);
    }

    fn end(&mut self, outline: &mut Outline) {
        outline.paragraph(&self.text, Place::Lines { first: self.first, last: self.last });
        self.text.clear();
    }
}

/// The character of a line such as `=====`.
fn rule(line: &str) -> Option<char> {
    let first = line.chars().next().filter(|first| "=-~^*#+_\"".contains(*first))?;
    (line.len() >= 3 && line.chars().all(|c| c == first)).then_some(first)
}

/// As in reStructuredText, each new style of underline is one level deeper.
fn level_of<T: PartialEq>(style: T, styles: &mut Vec<T>) -> u8 {
    let place = styles.iter().position(|known| *known == style).unwrap_or(styles.len());
    if place == styles.len() {
        styles.push(style);
    }
    place.min(5) as u8 + 1
}

fn marked_heading<'a>(line: &'a str, extension: &str) -> Option<(&'a str, u8)> {
    let after_marks = |mark| {
        let text = line.trim_start_matches(mark);
        let level = line.len() - text.len();
        ((1..=6).contains(&level) && text.starts_with(' ')).then_some((text, level as u8))
    };
    match extension {
        "tex" => [("chapter", 1), ("section", 1), ("subsection", 2), ("subsubsection", 3)]
            .into_iter()
            .find_map(|(command, level)| Some((argument(line, command)?, level))),
        "adoc" | "typ" => after_marks('='),
        "txt" | "" => after_marks('#').or_else(|| Some((line, numbered_level(line)?))),
        _ => None,
    }
}

/// Lines that only steer the typesetting.
fn is_directive(line: &str, extension: &str) -> bool {
    let line = line.trim_start();
    let starts: &[&str] = match extension {
        "rst" => &[".. _", ".. |", ".. image::", ".. code-block::", ".. toctree::", ":target:"],
        "tex" => {
            &["\\begin{", "\\end{", "\\label{", "\\maketitle", "\\tableofcontents", "\\newpage"]
        }
        _ => &[],
    };
    starts.iter().any(|start| line.starts_with(start))
        && (extension != "tex" || !line.contains(' '))
}

/// What is between the braces of a line that holds one LaTeX command, and perhaps its label.
fn argument<'a>(line: &'a str, command: &str) -> Option<&'a str> {
    let line = line.split("\\label{").next()?.trim();
    let rest = line.strip_prefix('\\')?.strip_prefix(command)?;
    rest.trim_start_matches('*').strip_prefix('{')?.strip_suffix('}')
}

fn without_comment(line: &str) -> &str {
    let start = line.match_indices('%').find(|(at, _)| !line[..*at].ends_with('\\'));
    start.map_or(line, |(at, _)| line[..at].trim_end())
}
