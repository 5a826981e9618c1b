//! One citation's listing, line by line, against the project.

use learntrace_evidence::{Line, ReadError, Zone, decode, limits};
use learntrace_logs::visible;
use learntrace_protocol::{CitationState, Part, ReadBack};
use learntrace_redact::redact;

use super::HandIn;
use crate::{project::Project, read};

const NAME: &str = "[name]";

/// With the first line that does not hold.
type Verdict = (CitationState, Option<String>);

pub async fn check(listing: &[String], project: &Project) -> Verdict {
    let (kind, target) = listing[0].split_once(' ').unwrap_or_default();
    let (quote, excerpts) = (quote(listing), &listing[header(listing).count()..]);
    let changed = |line: &str| (CitationState::Changed, Some(line.to_owned()));
    let commit = match kind {
        "session" | "uncommitted" | "imported" => return (CitationState::NotCheckable, None),
        _ if target.contains(NAME) => return (CitationState::NotCheckable, None),
        "commit" => Some(target),
        "log" => header(listing).find_map(|line| line.strip_prefix("in ")),
        "document" | "file" => None,
        _ => return changed(&listing[0]),
    };
    let said = match commit {
        Some(commit) => project.message(commit).await,
        None if matches!(
            project.source.sizes(&[target.to_owned()]).await[..],
            [Err(ReadError::Missing)]
        ) =>
        {
            None
        }
        None if quote.is_some() => {
            let sections = read::document(&*project.source, target, project.options).await.sections;
            Some(sections.into_iter().map(|section| section.text + "\n").collect())
        }
        None => Some(String::new()),
    };
    let Some(said) = said else { return (CitationState::Missing, None) };
    let is_quoted = |quote: &str| match kind {
        "commit" => fits(quote, subject(&said)),
        _ => quote
            .trim_end_matches('…')
            .split(NAME)
            .all(|piece| squeezed(&said).contains(&squeezed(piece))),
    };
    if let Some(quote) = quote.filter(|quote| !is_quoted(quote)) {
        return changed(quote);
    }
    if kind == "log" && excerpts.is_empty() && lines(project, commit, target, false).await.is_none()
    {
        return (CitationState::Missing, None);
    }
    for excerpt in excerpts.chunk_by(|_, next| !next.starts_with("@ ")) {
        let path = &excerpt[0]["@ ".len()..];
        if path.contains(NAME) {
            return (CitationState::NotCheckable, None);
        }
        let file = lines(project, commit, path, false).await;
        let diff = if kind == "commit" { lines(project, commit, path, true).await } else { None };
        if file.is_none() && diff.is_none() {
            return (CitationState::Missing, Some(excerpt[0].clone()));
        }
        let (file, diff) = (file.unwrap_or_default(), diff.unwrap_or_default());
        if let Some(row) = excerpt[1..]
            .iter()
            .find(|row| row.trim() != "..." && holds(row, &file, &diff) != Some(true))
        {
            return changed(row);
        }
    }
    (CitationState::Matching, None)
}

pub fn quote(listing: &[String]) -> Option<&str> {
    header(listing).find_map(|line| line.strip_prefix("> "))
}

/// The lines before the first excerpt.
fn header(listing: &[String]) -> impl Iterator<Item = &String> {
    listing.iter().take_while(|line| !line.starts_with("@ "))
}

/// What the record says of a cited commit outside its listing: its hash, its date and its subject.
pub async fn check_mentions(record: &HandIn, number: u32, project: &Project) -> Verdict {
    let Some(commit) = record.citations[&number][0].strip_prefix("commit ") else {
        return (CitationState::Matching, None);
    };
    let message = project.message(commit).await.unwrap_or_default();
    // The record does not say in which zone its dates are.
    let time = project.authored(commit).await;
    let days = [-12, 0, 14].map(|hours| {
        time.map(|time| time.local(Zone::from_minutes(hours * 60)).date().to_string())
    });
    let is_true = |label: &str| {
        label.contains(commit.get(..7).unwrap_or(commit))
            && days.iter().any(|day| day.as_ref().is_none_or(|day| label.contains(day)))
    };
    let label = record.labels.get(&number).filter(|label| !is_true(label));
    let mut quotes =
        record.quotes.iter().filter(|(cited, _)| *cited == number).map(|(_, quote)| quote);
    match label.or(quotes.find(|quote| !fits(quote, subject(&message)))) {
        Some(wrong) => (CitationState::Changed, Some(wrong.trim().to_owned())),
        None => (CitationState::Matching, None),
    }
}

fn subject(message: &str) -> &str {
    message.lines().find(|line| !line.trim().is_empty()).unwrap_or_default()
}

/// A row is a number, a sign and a text. A `+` or `-` must be the commit's own doing.
fn holds(row: &str, file: &[Line], diff: &[Line]) -> Option<bool> {
    let (number, rest) = row.trim_start().split_once(' ').unwrap_or((row.trim(), ""));
    let number = number.parse().ok();
    let (sign, shown) = rest.split_at_checked(rest.len().min(1))?;
    let line = match sign {
        "+" => diff.iter().find(|line| (line.old, line.new) == (None, number)),
        "-" => diff.iter().find(|line| (line.old, line.new) == (number, None)),
        _ => file.get((number? as usize).checked_sub(1)?).filter(|_| sign.trim().is_empty()),
    };
    Some(fits(shown, &line?.text) || fits(shown, &redact(&visible(&line?.text))))
}

/// The file as it was in `commit`, or as it is in the folder.
async fn lines(
    project: &Project,
    commit: Option<&str>,
    path: &str,
    diff: bool,
) -> Option<Vec<Line>> {
    let Some(commit) = commit else {
        let bytes = read::bytes(&*project.source, path, limits::DOCUMENT_BYTES).await.ok()?;
        return Some(
            Line::number(&redact(&decode(&bytes, project.options.encoding).ok()?)).collect(),
        );
    };
    let what = ReadBack {
        commit: commit.to_owned(),
        path: path.to_owned(),
        diff,
        part: Part::Lines(1, u32::MAX),
    };
    project.read_back(&what).await.ok().map(|page| page.lines)
}

/// Whether `shown` is `actual`, but for spacing, masked names and the cut end of a long line.
fn fits(shown: &str, actual: &str) -> bool {
    const LONGEST_NAME: usize = 60;
    const SHORTEST_CUT: usize = 40;
    let cut =
        shown.trim_end().strip_suffix('…').filter(|start| start.chars().count() >= SHORTEST_CUT);
    let (shown, actual) = (squeezed(cut.unwrap_or(shown)), squeezed(actual));
    let mut pieces = shown.split(NAME);
    let Some(mut rest) = pieces.next().and_then(|first| actual.strip_prefix(first)) else {
        return false;
    };
    let mut pieces = pieces.peekable();
    while let Some(piece) = pieces.next() {
        let is_end = pieces.peek().is_none() && cut.is_none();
        let found = if is_end { rest.strip_suffix(piece).map(str::len) } else { rest.find(piece) };
        let Some(start) = found.filter(|start| *start <= LONGEST_NAME) else { return false };
        rest = &rest[start + piece.len()..];
    }
    rest.is_empty() || cut.is_some()
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !c.is_control()).collect()
}
