//! The first words in which a README says what its project is.

use learntrace_base::{file_name, one_line, shorten};
use learntrace_protocol::Anchored;
use learntrace_system::Place;

use crate::Atlas;

const FIRST_LINES: usize = 40;
const CHARACTERS: usize = 260;
/// A generator wrote these, or they are about people, about running it or about the file itself.
const BESIDE_THE_POINT: [&str; 21] = [
    "readme",
    "bootstrapped with",
    "template should help",
    "template provides",
    "a new flutter project",
    "starting point for",
    "was generated",
    "author",
    "member",
    "team:",
    "professor",
    "instructor:",
    "指导教师",
    "npm ",
    "git clone",
    "install",
    "成员",
    "姓名",
    "学号",
    "作者",
    "安装",
];

impl Atlas {
    /// The one at the top of the project, or of the one folder that holds it all.
    pub fn readme(&self) -> Option<&str> {
        let is_readme = |it: &&String| file_name(it).to_lowercase().starts_with("readme");
        let mut found = Vec::from_iter(self.survey.others.iter().filter(is_readme));
        found.sort_by_key(|it| (it.matches('/').count(), it.len()));
        let folder = learntrace_base::folder_of(found.first()?);
        self.survey.index.files.iter().all(|it| it.path.starts_with(folder)).then(|| &**found[0])
    }

    pub(super) fn introduction(&self, text: &str) -> Option<Anchored> {
        let text = self.survey.masked(text);
        let (lines, mut is_code) =
            (Vec::from_iter(text.lines().take(FIRST_LINES).map(str::trim)), false);
        let prose = Vec::from_iter(lines.iter().map(|line| {
            is_code ^= line.starts_with("```");
            let line = line.trim_start_matches(['>', ' ']);
            let is_listed = line.starts_with(['-', '+', '='])
                || line.starts_with("* ")
                || line.split_once(". ").is_some_and(|it| it.0.parse::<u8>().is_ok());
            let is_markup = line.starts_with(['#', '<', '|', '!', '`'])
                || line.starts_with("[!")
                || line.starts_with("http");
            (!is_code && !is_listed && !is_markup && !line.is_empty()).then_some(line)
        }));
        let mut first_line = 1;
        for block in prose.chunk_by(|a, b| a.is_some() == b.is_some()) {
            let words = plain(&Vec::from_iter(block.iter().flatten().copied()).join(" "));
            let start = whole_sentences(&words);
            let is_sentence =
                words.len() >= 40 && !words.ends_with([':', '：']) && !words.contains("://");
            if is_sentence && !BESIDE_THE_POINT.iter().any(|it| start.to_lowercase().contains(it)) {
                let place = Place {
                    path: self.readme()?.to_owned(),
                    first_line,
                    last_line: first_line + block.len() as u32 - 1,
                    name: None,
                };
                return Some(self.anchored(start, &place));
            }
            first_line += block.len() as u32;
        }
        None
    }
}

/// As many as fit, or else the start of the first.
fn whole_sentences(text: &str) -> String {
    let start = shorten(text, CHARACTERS);
    let ends = [". ", "! ", "。", "！"].into_iter().filter(|_| start != text);
    let end = ends.filter_map(|it| Some(start.rfind(it)? + it.trim_end().len())).max();
    end.map_or_else(|| start.clone(), |end| start[..end].to_owned())
}

/// Without Markdown's emphasis, the targets of its links, and HTML's tags.
fn plain(text: &str) -> String {
    let without = |text: &str, open: &str, close: char, gap: &str| {
        let mut parts = text.split(open);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |done, part| match part.split_once(close) {
            Some((_, rest)) if !part.starts_with(' ') => done + gap + rest,
            _ => done + open + part,
        })
    };
    one_line(&without(&without(text, "](", ')', ""), "<", '>', " ").replace(['*', '`', '['], ""))
}
