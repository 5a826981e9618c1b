//! Cuts a topic's lines from a version that the student committed, so that a citation can be checked.

use learntrace_base::{Excerpt, ExcerptKind, Line, Order, source_text};
use learntrace_codebase::is_code;
use learntrace_git::{Change, diff_lines};
use learntrace_topics::{File, Writer};

use super::{
    Evidence,
    edits::Edits,
    excerpt::{self, Span},
    read::{Code, Held, History},
};

pub struct Quoter<'a> {
    pub evidence: &'a Evidence<'a>,
    pub history: &'a History<'a>,
    pub code: &'a Code,
    pub files: &'a [File],
    pub edits: &'a Edits,
}

impl Quoter<'_> {
    /// `spans` are lines of the file as it stands.
    pub async fn lines(&self, file: usize, spans: &[Span]) -> Option<Excerpt> {
        let (File { version, writers, .. }, held) = (&self.files[file], &self.code.held[file]);
        let is_shown = |line: &Line| excerpt::holds(spans, line.new);
        let shown = Vec::from_iter(Line::number(&version.text).filter(is_shown));
        let telling = shown.iter().filter(|it| it.text.trim().len() > 3);
        let places = telling.filter_map(|it| match writers.get(it.new? as usize - 1)? {
            Writer::Student(place) | Writer::Borrower(place) => Some(*place),
            Writer::Other => None,
        });
        let places = Vec::from_iter(places);
        let cut = |event, path: &str, lines: Vec<Line>| {
            Some(excerpt::cut(event, path, ExcerptKind::Text, lines.into_iter()))
        };
        match held {
            Held::Picked(event) => return cut(event, &version.path, shown),
            Held::Uncommitted(event) if places.contains(&None) => {
                return cut(event, &version.path, shown);
            }
            _ => {}
        }
        let last = places.iter().copied().flatten().max().unwrap_or(0);
        for (place, change) in self.versions_of(&version.path, last) {
            let (event, blob) = (&self.history.commits[place].id, change.new.as_ref()?);
            if matches!(held, Held::Blob(held) if held == blob) {
                return cut(event, &change.path, shown);
            }
            let Some(text) = self.text(&change.path, Some(blob)).await else { continue };
            if let Some(lines) = as_they_were(&text, &version.text, spans, places.len()) {
                return cut(event, &change.path, lines);
            }
        }
        None
    }

    pub async fn edit(&self, at: usize) -> Option<Excerpt> {
        let (change, spans) = &self.edits.sources[at];
        let (old, new) = (
            self.text(&change.path, change.old.as_ref()).await?,
            self.text(&change.path, change.new.as_ref()).await?,
        );
        let event = &self.history.commits[self.edits.all[at].place].id;
        Some(excerpt::of_diff(event, &change.path, [&old, &new], spans.clone()))
    }

    /// The student's commits that may hold lines which they last wrote at `last`, the likeliest first:
    /// the next under today's path, the one that wrote them, and then the latest.
    fn versions_of(&self, path: &str, last: usize) -> Vec<(usize, &Change)> {
        let own = self.history.commits.iter().enumerate().filter(|it| it.1.own);
        let changes =
            own.flat_map(|(place, it)| it.files.iter().map(move |change| (place, change)));
        let changes = changes.filter(|it| it.1.new.is_some() && it.1.opaque.is_none());
        let next = changes.clone().find(|(place, it)| *place >= last && it.path == path);
        let mut written =
            Vec::from_iter(changes.clone().filter(|it| it.0 == last && is_code(&it.1.path)));
        written.order_by_key(|it| self.evidence.trails.path_today(last, &it.1.path) != path);
        let latest = changes.clone().rfind(|it| it.1.path == path);
        next.into_iter().chain(written.into_iter().take(4)).chain(latest).collect()
    }

    /// Redacted. An absent side is empty.
    async fn text(&self, path: &str, blob: Option<&String>) -> Option<String> {
        let Some(blob) = blob else { return Some(String::new()) };
        let text = self.evidence.repository?.texts(std::slice::from_ref(blob)).await.pop()?.ok()?;
        Some(self.evidence.redactor.redact(&source_text(path, text)).into_owned())
    }
}

/// The lines of `then` that became `spans` of `now`, if they are at least half of `count`,
/// which is how many the student wrote.
fn as_they_were(then: &str, now: &str, spans: &[Span], count: usize) -> Option<Vec<Line>> {
    let diff = if then == now {
        Vec::from_iter(Line::number(then).map(|it| Line { old: it.new, ..it }))
    } else {
        diff_lines(then, now, then.lines().count().max(now.lines().count()) as u32)
    };
    let kept = |span: &Span| {
        Vec::from_iter(
            diff.iter().filter(|it| excerpt::holds(&[*span], it.new)).filter_map(|it| it.old),
        )
    };
    let kept = Vec::from_iter(spans.iter().map(kept));
    let earlier = Vec::from_iter(kept.iter().filter_map(|it| Some((*it.first()?, *it.last()?))));
    (2 * kept.iter().map(Vec::len).sum::<usize>() >= count.max(1))
        .then(|| Line::number(then).filter(|it| excerpt::holds(&earlier, it.new)).collect())
}
