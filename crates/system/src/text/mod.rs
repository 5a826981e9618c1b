//! A file as tokens and tags. Frameworks are recognised by short runs of tokens, so no grammar is needed.

mod code;
mod declarations;
mod lexer;

use std::ops::Range;

pub use code::{Call, Code, Span};
pub use declarations::{Declaration, Mark, Shape};
use learntrace_base::{among, file_name};
use learntrace_syntax::markup;
pub use learntrace_syntax::markup::Tag;
pub use lexer::{Dialect, Kind};

pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub extension: String,
    /// In the file's own language. Of a page, what the server runs.
    pub code: Code<'a>,
    /// JavaScript or TypeScript, whether it is the file or inside it.
    pub script: Code<'a>,
    pub tags: Vec<Tag<'a>>,
    line_starts: Vec<usize>,
}

const SCRIPTS: &str = "js jsx mjs cjs ts tsx mts cts";
const PAGES: &str = "html htm vue svelte jsp php cshtml wxml ejs hbs ftl jinja j2 twig";

impl<'a> Source<'a> {
    pub fn new(path: &'a str, text: &'a str) -> Self {
        let extension = extension(path);
        let is = |list| among(&extension, list);
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = Vec::from_iter(std::iter::once(0).chain(ends));
        let tags = if is(PAGES) || is("xml csproj jsx tsx") { markup::tags(text) } else { vec![] };
        let whole = || Vec::from_iter(std::iter::once(0..text.len()));
        let (dialect, regions) = match &*extension {
            "py" | "pyw" => (Dialect::Python, whole()),
            "php" => (Dialect::Php, between(text, "<?", "?>")),
            "jsp" => (Dialect::Braces, between(text, "<%", "%>")),
            "sql" | "ddl" => (Dialect::Sql, whole()),
            "cs" => (Dialect::CSharp, whole()),
            "go" => (Dialect::Go, whole()),
            "kt" | "dart" | "swift" | "scala" | "groovy" | "prisma" => (Dialect::Terse, whole()),
            _ if is("java c cc cpp cxx h hpp rs") => (Dialect::Braces, whole()),
            _ => (Dialect::Braces, Vec::new()),
        };
        let scripts = match () {
            () if is(SCRIPTS) => whole(),
            () if is(PAGES) => markup::scripts(text, &tags),
            () => Vec::new(),
        };
        let code = Code::new(text, &regions, dialect);
        let script = Code::new(text, &scripts, Dialect::Script);
        Self { path, text, extension, code, script, tags, line_starts }
    }

    pub fn is(&self, extensions: &str) -> bool {
        among(&self.extension, extensions)
    }

    pub fn is_page(&self) -> bool {
        self.is(PAGES)
    }

    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|it| *it <= offset) as u32
    }

    pub fn last_line(&self) -> u32 {
        self.line_at(self.text.len().saturating_sub(1))
    }

    /// The text between the tag at `at` and the next.
    pub fn text_after(&self, at: usize) -> &'a str {
        let end = self.tags.get(at + 1).map_or(self.text.len(), |it| it.bytes.start);
        self.text.get(self.tags[at].bytes.end..end).unwrap_or_default().trim()
    }
}

fn between(text: &str, open: &str, close: &str) -> Vec<Range<usize>> {
    let (mut regions, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find(open).map(|it| at + it + open.len()) {
        at = text[start..].find(close).map_or(text.len(), |it| start + it);
        regions.push(start..at);
    }
    regions
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, it)| it.to_ascii_lowercase())
}

/// The words of a name in any style, in lower case: `JWTAuth_check` has three.
pub fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars().take(200));
    let mut words = vec![String::new()];
    for (at, letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|it| it.is_lowercase());
        let starts = letter.is_uppercase() && (is_lower(at.wrapping_sub(1)) || is_lower(at + 1));
        if starts || !letter.is_alphanumeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphanumeric()) {
            word.extend(letter.to_lowercase());
        }
    }
    words.retain(|it| !it.is_empty());
    words
}

pub fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}
