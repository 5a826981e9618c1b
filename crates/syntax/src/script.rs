//! The code in a file: all of it, the scripts of a page or a component, or the code of a notebook or a report.

use learntrace_base::{among, file_name, notebook::CellLine};

use crate::{Language, Outline, lines};

#[derive(Default)]
pub(crate) struct Script {
    pub language: Option<Language>,
    pub text: String,
    /// For each line of `text`, its line in the file. Empty when they are the same.
    file_lines: Vec<u32>,
}

/// The parts of the engine that outlining the file at `path` is likely to need.
pub fn parts_for(path: &str) -> impl Iterator<Item = &'static str> {
    let languages = match &*extension(path) {
        "vue" | "svelte" => vec![Language::JavaScript, Language::TypeScript],
        "html" | "htm" => vec![Language::JavaScript],
        "ipynb" => vec![Language::Python],
        "rmd" | "qmd" => vec![Language::R],
        extension => Vec::from_iter(Language::from_extension(extension)),
    };
    languages.into_iter().filter_map(|it| Some(it.dialect()?.grammar()?.name))
}

pub(crate) fn is_page(path: &str) -> bool {
    matches!(&*extension(path), "html" | "htm")
}

fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase()
}

impl Script {
    pub fn of(path: &str, text: &str) -> Self {
        match &*extension(path) {
            "vue" | "svelte" => Self::of_component(text),
            "ipynb" => Self::of_notebook(text),
            "html" | "htm" => Self::of_page(text).unwrap_or_else(|| Self::whole(None, text)),
            "rmd" | "qmd" => Self::of_report(text),
            extension => {
                let is_own = |language: &Language| {
                    let signs = language.rules().foreign_lines;
                    signs.is_empty()
                        || !text.lines().any(|line| signs.iter().any(|it| line.starts_with(it)))
                };
                Self::whole(Language::from_extension(extension).filter(is_own), text)
            }
        }
    }

    fn whole(language: Option<Language>, text: &str) -> Self {
        Self { language, text: text.to_owned(), file_lines: Vec::new() }
    }

    /// `None` where it has no script. One that is only named becomes an import.
    fn of_page(text: &str) -> Option<Self> {
        let mut script = Self { language: Some(Language::JavaScript), ..Self::default() };
        let mut place = Place::new(text);
        for (attributes, code) in script_tags(text) {
            let kind = attribute(attributes, "type").unwrap_or_default().to_ascii_lowercase();
            let is_code =
                ["", "module", "text/babel"].contains(&&*kind) || kind.ends_with("javascript");
            match attribute(attributes, "src").and_then(|it| it.split(['?', '#']).next()) {
                _ if !is_code => {}
                // Another site's, or one that a template names.
                Some(path) if path.contains("//") || path.contains(['{', '<', '"', '\\', '\n']) => {
                }
                Some(path) => {
                    let path = path.trim_start_matches("./").trim_start_matches('/');
                    script.push(place.line_of(code), &format!("import \"./{path}\";"));
                }
                None => script.push_lines(place.line_of(code), code),
            }
        }
        (!script.file_lines.is_empty()).then_some(script)
    }

    /// The chunks of R Markdown or Quarto that are in the language of the first.
    fn of_report(text: &str) -> Self {
        let (mut script, mut is_in_code) = (Self::default(), false);
        for (number, line) in (1..).zip(text.lines()) {
            let Some(fence) = line.trim_start().strip_prefix("```") else {
                if is_in_code {
                    script.push(number, line);
                }
                continue;
            };
            let options = fence.trim_start_matches(['`', ' ']).strip_prefix('{');
            let language = match options.and_then(|it| it.split([' ', ',', '}']).next()) {
                Some("r" | "R") => Some(Language::R),
                Some("python") => Some(Language::Python),
                _ => None,
            };
            script.language = script.language.or(language);
            is_in_code = language.is_some() && language == script.language;
        }
        script
    }

    fn of_component(text: &str) -> Self {
        let mut script = Self { language: Some(Language::JavaScript), ..Self::default() };
        let mut place = Place::new(text);
        for (attributes, code) in script_tags(text) {
            match attribute(attributes, "lang") {
                Some("tsx") => script.language = Some(Language::Tsx),
                Some("ts") => script.language = Some(Language::TypeScript),
                _ => {}
            }
            script.push_lines(place.line_of(code), code);
        }
        script
    }

    /// From [its cells](learntrace_base::source_text). What is no code is left blank, so lines keep their numbers.
    fn of_notebook(text: &str) -> Self {
        let (mut script, mut is_in_code) = (Self::default(), false);
        for line in text.lines() {
            match CellLine::of(line) {
                CellLine::CodeHeading(name) => {
                    script.language = script.language.or_else(|| Language::from_name(name));
                    is_in_code = true;
                }
                CellLine::Code if script.language == Some(Language::Python) && is_magic(line) => {
                    // `%%bash` and its like give the whole cell to another language.
                    let magic = line.strip_prefix("%%").and_then(|it| it.split_whitespace().next());
                    is_in_code &= magic.is_none_or(|it| among(it, "time timeit capture prun"));
                }
                CellLine::Code if is_in_code => script.text.push_str(line),
                _ => {}
            }
            script.text.push('\n');
        }
        script
    }

    /// Whether each line of its text has the same number in the file.
    pub fn keeps_lines(&self) -> bool {
        self.file_lines.is_empty()
    }

    fn push_lines(&mut self, first_line: u32, code: &str) {
        (first_line..).zip(code.lines()).for_each(|(line, code)| self.push(line, code));
    }

    fn push(&mut self, file_line: u32, code: &str) {
        self.text.push_str(code);
        self.text.push('\n');
        self.file_lines.push(file_line);
    }

    /// Gives the outline its text and the file's line numbers.
    pub fn finish(self, parsed: Option<Outline>) -> Outline {
        let mut outline = parsed.unwrap_or_else(|| lines::outline(&self.text));
        outline.source = self.text;
        let Some(&last) = self.file_lines.last() else { return outline };
        let Outline { definitions, imports, calls, statements, tokens, .. } = &mut outline;
        let numbers =
            (definitions.iter_mut().flat_map(|it| [&mut it.first_line, &mut it.last_line]))
                .chain(statements.iter_mut().flat_map(|it| [&mut it.first_line, &mut it.last_line]))
                .chain(imports.iter_mut().map(|it| &mut it.line))
                .chain(calls.iter_mut().map(|it| &mut it.line))
                .chain(tokens.iter_mut().map(|it| &mut it.line));
        for line in numbers {
            *line = self.file_lines.get(line.saturating_sub(1) as usize).copied().unwrap_or(last);
        }
        outline
    }
}

/// A command to IPython or to the shell, as `%time` and `!pip` are, and `% count` and `!= 0` are not.
fn is_magic(line: &str) -> bool {
    line.starts_with(['%', '!'])
        || line
            .trim_start()
            .strip_prefix(['%', '!'])
            .is_some_and(|it| it.starts_with(char::is_alphabetic))
}

/// The attributes and the content of each `<script>` that is in no comment.
fn script_tags(text: &str) -> Vec<(&str, &str)> {
    let (lower, mut at, mut tags) = (text.to_ascii_lowercase(), 0, Vec::new());
    let after = |at: usize, mark: &str| lower[at..].find(mark).map_or(lower.len(), |it| at + it);
    while at < text.len() {
        let start = after(at, "<");
        at = if lower[start..].starts_with("<!--") {
            after(start, "-->")
        } else if lower[start..].starts_with("<script") {
            let Some((attributes, inside)) = split_at_tag_end(&text[start + "<script".len()..])
            else {
                break;
            };
            let (code, end) =
                (text.len() - inside.len(), after(text.len() - inside.len(), "</script"));
            tags.push((attributes, &text[code..end]));
            end
        } else {
            start + 1
        };
    }
    tags
}

fn attribute<'a>(attributes: &'a str, name: &str) -> Option<&'a str> {
    let is_it = |at: &usize| {
        let before = attributes[..*at].trim_end().rsplit(char::is_whitespace).next();
        before.is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let equals = attributes.match_indices('=').map(|(at, _)| at).take(64).find(is_it)?;
    let value = attributes[equals + 1..].trim_start();
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split_whitespace().next(),
    }
}

/// Splits at the first `>` outside quotes, since `generic="T extends A<B>"` holds one.
fn split_at_tag_end(text: &str) -> Option<(&str, &str)> {
    let mut quoted = false;
    text.split_once(|character| {
        quoted ^= character == '"';
        character == '>' && !quoted
    })
}

/// Finds the lines of slices of one text, which are asked for in order.
struct Place<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl<'a> Place<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    fn line_of(&mut self, slice: &str) -> u32 {
        let offset = slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.matches('\n').count() as u32;
        self.offset = offset;
        self.line
    }
}
