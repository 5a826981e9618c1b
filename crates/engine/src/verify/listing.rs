//! One entry of a record's appendix.

use learntrace_base::{ExcerptKind, Line};
use learntrace_protocol::Reference;
use learntrace_redact::has_mask;

use super::day::Day;

#[derive(Clone, Default)]
pub struct Listing {
    /// Such as `commit <hash>`. Empty if the text cites this number and the appendix lacks it.
    pub reference: String,
    /// The line above it, which gives a commit's short hash and date.
    pub label: String,
    /// The commit in which a log was found.
    pub found_in: Option<String>,
    pub quote: Option<String>,
    /// What the text quotes from it.
    pub quoted_above: Vec<String>,
    pub excerpts: Vec<Excerpt>,
}

#[derive(Clone)]
pub struct Excerpt {
    pub path: String,
    pub rows: Vec<String>,
}

/// A quoted line. A removed one has its number in the older file.
pub struct Row<'a> {
    pub number: u32,
    pub sign: char,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    pub fn parse(row: &'a str) -> Option<Self> {
        let (number, rest) = row.trim_start().split_once(' ').unwrap_or((row.trim(), ""));
        let mut rest = rest.chars();
        let sign = rest.next().unwrap_or(' ');
        let row = Self { number: number.parse().ok()?, sign, text: rest.as_str() };
        matches!(sign, '+' | '-' | ' ').then_some(row)
    }
}

impl Excerpt {
    pub fn as_lines(&self) -> learntrace_base::Excerpt {
        let line = |Row { number, sign, text }: Row| Line {
            old: (sign != '+').then_some(number),
            new: (sign != '-').then_some(number),
            text: text.strip_prefix(' ').unwrap_or(text).to_owned(),
        };
        let lines = self.rows.iter().filter_map(|it| Row::parse(it)).map(line).collect();
        learntrace_base::Excerpt {
            kind: ExcerptKind::Diff,
            ..learntrace_base::Excerpt::of_code(&self.path, lines)
        }
    }
}

impl Listing {
    /// Its subject or quotation, and its lines.
    pub fn as_given(&self) -> String {
        let excerpts = self.excerpts.iter().flat_map(|it| [&it.path].into_iter().chain(&it.rows));
        Vec::from_iter(self.quote.iter().chain(excerpts).map(String::as_str)).join("\n")
    }

    pub fn read(&mut self, text: &str) {
        for line in text.lines().map(str::trim_end).filter(|it| !matches!(it.trim(), "" | "...")) {
            if self.reference.is_empty() {
                self.reference = Reference::in_english(line);
            } else if let Some(path) = line.strip_prefix("@ ") {
                self.excerpts.push(Excerpt { path: path.to_owned(), rows: Vec::new() });
            } else if let Some(excerpt) = self.excerpts.last_mut() {
                excerpt.rows.push(line.to_owned());
            } else if let Some(commit) = Reference::in_english(line).strip_prefix("in ") {
                self.found_in = Some(commit.to_owned());
            } else if let Some(quote) = line.strip_prefix("> ") {
                self.quote.get_or_insert_with(|| quote.to_owned());
            }
        }
    }

    pub fn kind(&self) -> &str {
        self.reference.split(' ').next().unwrap_or_default()
    }

    pub fn target(&self) -> &str {
        self.reference.split_once(' ').map_or("", |(_, target)| target)
    }

    pub fn commit(&self) -> Option<&str> {
        (self.kind() == "commit").then(|| self.target())
    }

    pub fn quotes(&self) -> impl Iterator<Item = &String> {
        self.quote.iter().chain(&self.quoted_above)
    }

    /// The files of the project that it names.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let is_file = matches!(self.kind(), "document" | "file" | "log");
        let quoted = self.excerpts.iter().filter(|_| self.commit().is_some());
        is_file.then(|| self.target()).into_iter().chain(quoted.map(|it| it.path.as_str()))
    }

    pub fn day(&self) -> Option<Day> {
        Day::all_in(&self.label).pop()
    }

    /// Whether the label gives the same commit as the reference.
    pub fn is_labelled_alike(&self) -> bool {
        let short = self.target().get(..7).unwrap_or(self.target());
        self.label.contains(short) || has_mask(&self.label) || has_mask(self.target())
    }
}
