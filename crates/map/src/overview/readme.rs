//! The first words in which a README says what its project is.

use learntrace_base::{Order, among, file_name, one_line, shorten};
use learntrace_protocol::Anchored;
use learntrace_system::Place;
use pulldown_cmark::{Event, Parser};

use crate::Atlas;

const FIRST_LINES: usize = 40;
/// A section that is headed as the introduction is looked for this far.
const MOST_LINES: usize = 300;
/// Headings, by their letters alone.
const INTRODUCTIONS: &str = "about abouttheproject aboutthisproject introduction intro overview description \
    summary 简介 介绍 概述 描述 背景";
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
        found.order_by_key(|it| (it.matches('/').count(), it.len()));
        let folder = learntrace_base::folder_of(found.first()?);
        self.survey.index.files.iter().all(|it| it.path.starts_with(folder)).then(|| &**found[0])
    }

    pub(super) fn introduction(&self, text: &str) -> Option<Anchored> {
        let text = self.survey.masked(text);
        let (lines, mut is_code) =
            (Vec::from_iter(text.lines().take(MOST_LINES).map(str::trim)), false);
        let (mut is_in_section, mut in_section) = (false, Vec::new());
        let prose = Vec::from_iter(lines.iter().map(|line| {
            is_code ^= line.starts_with("```");
            if !is_code && line.starts_with('#') {
                is_in_section = heads_introduction(line);
            }
            in_section.push(is_in_section);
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
            let is_to_the_point = in_section[first_line as usize - 1]
                || first_line as usize <= FIRST_LINES
                    && !BESIDE_THE_POINT.iter().any(|it| start.to_lowercase().contains(it));
            if is_sentence && is_to_the_point {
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

/// As `## 1. Project overview` and `## 一、项目简介` do.
fn heads_introduction(heading: &str) -> bool {
    let letters = heading.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let letters = letters.trim_start_matches(|it| "一二三四五六七八九十".contains(it));
    let subjects = ["project", "项目", "系统", "作品"];
    among(subjects.iter().find_map(|it| letters.strip_prefix(it)).unwrap_or(letters), INTRODUCTIONS)
}

/// As many as fit, or else the start of the first.
fn whole_sentences(text: &str) -> String {
    let start = shorten(text, CHARACTERS);
    let ends = [". ", "! ", "。", "！"].into_iter().filter(|_| start != text);
    let end = ends.filter_map(|it| Some(start.rfind(it)? + it.trim_end().len())).max();
    end.map_or_else(|| start.clone(), |end| start[..end].to_owned())
}

/// The words of some Markdown, without its marks and tags.
fn plain(text: &str) -> String {
    let words = Parser::new(text).filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words),
        Event::InlineHtml(tag) if tag.to_lowercase().starts_with("<br") => Some(" ".into()),
        _ => None,
    });
    one_line(&words.fold(String::new(), |all, words| all + &words))
}
