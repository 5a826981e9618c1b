//! A hand-in for the teacher to read, and the project's own lines behind a citation.

use std::{cmp::Reverse, rc::Rc};

use learntrace_base::{
    Excerpt, ExcerptKind, Line, Notice, Order, ReadOptions, Role, Source, file_name,
};
use learntrace_protocol::{Part, ReadBack, ReadPart, Reading};

use super::{
    HandIn,
    listing::{Listing, Row},
    pieces::{Passage, Piece},
};
use crate::{project::Project, reporter::Reporter};

/// Around the cited lines.
const CONTEXT: u32 = 6;
/// Of a commit that is cited without lines.
const FILES_SHOWN: usize = 3;
const FILES_SEARCHED: usize = 40;
const OPENING_LINES: u32 = 40;
const DIFF_LINES: u32 = 5000;

/// `pieces` are those that `record` was read from.
pub fn reading(record: &HandIn, pieces: Vec<Piece>) -> Reading {
    let cited =
        record.citations.iter().map(|(number, it)| (*number, (it.label.clone(), it.as_given())));
    let mut reading = Reading { cited: cited.collect(), ..Reading::default() };
    let (mut topics, mut is_shown) = (record.sections.iter(), false);
    for piece in pieces {
        let part = match piece {
            Piece::Title(title) => {
                reading.title = title;
                continue;
            }
            Piece::Section { heading, .. } => {
                let (topic, is_appendix) = topics.next().copied().unwrap_or_default();
                is_shown = !is_appendix;
                reading.sections.extend(is_shown.then(|| (topic, heading, Vec::new())));
                continue;
            }
            Piece::Footnote(..) => continue,
            Piece::Subheading(heading) => ReadPart::Heading(heading),
            Piece::OwnWords { label, text } => {
                ReadPart::Words { label, text: text.trim_matches('\n').to_owned() }
            }
            Piece::Paragraph(passage) | Piece::Item(passage) => ReadPart::Text(runs(&passage)),
            Piece::Listing(text) => ReadPart::Quoted(text),
            Piece::Picture(picture) => ReadPart::Picture(picture),
        };
        reading
            .sections
            .last_mut()
            .filter(|_| is_shown)
            .into_iter()
            .for_each(|it| it.2.push(part.clone()));
    }
    reading
}

fn runs(passage: &Passage) -> Vec<(String, Vec<u32>)> {
    let (mut runs, mut done) = (Vec::new(), 0);
    for together in passage.cites.chunk_by(|one, other| one.0 == other.0) {
        let end = together[0].0;
        runs.push((passage.text[done..end].to_owned(), together.iter().map(|it| it.1).collect()));
        done = end;
    }
    runs.push((passage.text[done..].to_owned(), Vec::new()));
    runs
}

/// Redacted, and from the project alone. `twin` stands for the cited commit in a rewritten history.
/// One commit can stand behind several passages, so what `said` speaks of comes first.
pub async fn evidence(
    listing: &Listing,
    said: &str,
    twin: Option<&str>,
    source: Rc<dyn Source>,
    options: ReadOptions,
) -> Result<Vec<Excerpt>, Notice> {
    let project = Project::unlisted(source, options);
    let has_git = project.repository().await.is_ok();
    let commit = twin.or(listing.commit()).or(listing.found_in.as_deref()).filter(|_| has_git);
    let mut wanted = Vec::from_iter(listing.excerpts.iter().map(|it| {
        let rows = Vec::from_iter(it.rows.iter().filter_map(|row| Row::parse(row)));
        let is_diff = commit.is_some() && rows.iter().any(|it| it.sign != ' ');
        (it.path.clone(), is_diff, Vec::from_iter(rows.iter().map(|it| it.number)))
    }));
    let is_unquoted = wanted.is_empty();
    if let (true, Some(commit), "commit") = (is_unquoted, commit, listing.kind()) {
        let history = project.history(true, &Reporter::new(|_| ())).await;
        let changes = history.commits.iter().filter(|it| it.id == commit).flat_map(|it| &it.files);
        let code =
            changes.filter(|it| matches!(it.role, Role::Source | Role::Test | Role::Document));
        // Code comes before prose, and one test before a second source file.
        let mut code = Vec::from_iter(code);
        code.order_by_key(|it| it.role);
        let test = code.iter().position(|it| it.role == Role::Test).filter(|at| *at > 1);
        test.into_iter().for_each(|at| code[1..=at].rotate_right(1));
        wanted.extend(
            code.into_iter().take(FILES_SEARCHED).map(|it| (it.path.clone(), true, Vec::new())),
        );
    } else if is_unquoted {
        wanted.extend(listing.paths().map(|it| (it.to_owned(), false, Vec::new())));
    }
    // A plain word would be found in any prose that the commit has.
    let is_name = |word: &&str| word.chars().skip(1).any(|it| it == '_' || it.is_ascii_uppercase());
    let words = said.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let names = &Vec::from_iter(words.filter(|it| !is_unquoted || is_name(it))).join(" ");
    let (mut excerpts, mut refusal) = (Vec::new(), None);
    for (path, diff, numbers) in wanted {
        let last = numbers.iter().max().map_or(OPENING_LINES, |it| it.saturating_add(CONTEXT));
        let lines = match commit {
            Some(commit) => {
                let first = numbers.iter().min().map_or(1, |it| it.saturating_sub(CONTEXT).max(1));
                let part = if diff { Part::Lines(1, DIFF_LINES) } else { Part::Lines(first, last) };
                let what = ReadBack { commit: commit.to_owned(), path: path.clone(), diff, part };
                project.read_back(&what).await.map(|it| it.lines)
            }
            None => project.lines_in_folder(&path).await,
        };
        let is_near = |line: &Line| {
            let mut own = line.new.or(line.old).into_iter();
            own.any(|own| numbers.iter().any(|it| it.abs_diff(own) <= CONTEXT))
        };
        let lines = match lines {
            Ok(lines) if numbers.is_empty() => {
                Excerpt::of_code(&path, lines).passage(OPENING_LINES as usize, names, 0).lines
            }
            Ok(lines) => lines.into_iter().filter(is_near).collect(),
            Err(notice) => {
                refusal = Some(notice);
                continue;
            }
        };
        let kind = if diff { ExcerptKind::Diff } else { ExcerptKind::Text };
        excerpts.push(Excerpt { kind, ..Excerpt::of_code(&path, lines) });
    }
    let bearing = |it: &Excerpt| (said.contains(file_name(&it.path)), it.names_from(names));
    excerpts.order_by_cached_key(|it| Reverse(bearing(it)));
    if is_unquoted {
        let best = excerpts.first().map(bearing);
        excerpts.retain(|it| Some(bearing(it)) == best || bearing(it).0);
        excerpts.truncate(FILES_SHOWN);
    }
    refusal.filter(|_| excerpts.is_empty()).map_or(Ok(excerpts), Err)
}
