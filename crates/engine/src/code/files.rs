//! The text of the map's files, read from the folder when it is wanted and never stored.

use learntrace_base::{
    FileCause, Notice, Order, ReadError, Recheck, decode, limits, notebook::is_notebook,
    source_text,
};
use learntrace_map::{Atlas, Quote, Spot, hash};
use learntrace_protocol::{Hits, Mention, QuoteState, Quoted, SourceView, SpotKind};

use crate::{EngineCause, project::Project};

pub(crate) const FILES_AT_A_TIME: usize = 64;
const HITS: usize = 200;
const HIT_CHARACTERS: usize = 160;

/// A notebook is given as its cells.
pub(crate) async fn texts(project: &Project, paths: &[String]) -> Vec<Result<String, Notice>> {
    let read = project.source.read_many(paths, limits::INDEXED_FILE_BYTES).await;
    let mut texts = Vec::new();
    for (path, mut bytes) in paths.iter().zip(read) {
        // One at a time, so that their pictures are never held together.
        if is_notebook(path) && matches!(bytes, Err(ReadError::TooLarge { .. })) {
            bytes = project.source.read(path, limits::NOTEBOOK_BYTES).await;
        }
        let text = bytes.map_err(FileCause::from).and_then(|bytes| {
            let text = source_text(path, decode(&bytes, project.options.encoding)?);
            if is_notebook(path) {
                ReadError::check_size(text.len() as u64, limits::INDEXED_FILE_BYTES)?;
            }
            Ok(unix_lines(&text))
        });
        texts.push(text.map_err(|cause| Notice::about(path, cause)));
    }
    texts
}

async fn text(project: &Project, path: &str) -> Result<String, Notice> {
    texts(project, &[path.to_owned()])
        .await
        .pop()
        .unwrap_or_else(|| Err(Notice::about(path, FileCause::FileMissing)))
}

/// The parser counts only `\n` as the end of a line.
pub(crate) fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) async fn source(
    project: &Project,
    atlas: &mut Atlas,
    spot: Spot,
) -> Result<SourceView, Notice> {
    let path = atlas.path(spot).to_owned();
    let file = atlas.spot_at(&path).filter(|it| atlas.kind(*it) == SpotKind::File);
    let file = file.ok_or_else(|| Notice::general(EngineCause::MapLacks))?;
    let file = Mention { name: atlas.distinct_name(file), ..atlas.mention(file, String::new()) };
    let text = text(project, &path).await.map_err(|notice| {
        match atlas.survey.others.binary_search(&path) {
            Ok(_) if notice.wants_encoding() => Notice::about(&path, EngineCause::MapNotText),
            _ => notice,
        }
    })?;
    // Whatever its date says, the next scan then reads it.
    let stale = atlas.survey.marks.get_mut(&path).filter(|it| it.hash != hash(&text));
    let is_stale = stale.map(|it| it.stamp = None).is_some();
    let (anchor, links) =
        if is_stale { Default::default() } else { (atlas.lines(spot), atlas.links(spot)) };
    let spot = atlas.mention(spot, String::new()).spot;
    let text = atlas.survey.masked(&text).into_owned();
    Ok(SourceView { file, spot, text, anchor, links, is_stale })
}

/// In any letter case. It looks in the redacted text, so it can tell nothing of a secret.
pub(super) async fn search(
    project: &Project,
    atlas: &Atlas,
    wanted: &str,
    first: Option<Spot>,
) -> Hits {
    let (wanted, survey) = (wanted.trim().to_lowercase(), &atlas.survey);
    let mut paths: Vec<_> =
        survey.index.files.iter().map(|it| &it.path).chain(&survey.others).cloned().collect();
    paths.order_by_key(|it| first.is_none_or(|first| atlas.path(first) != it));
    let mut hits = Hits::default();
    for paths in paths.chunks(FILES_AT_A_TIME).filter(|_| !wanted.is_empty()) {
        for (path, text) in paths.iter().zip(texts(project, paths).await) {
            hits.unread += usize::from(text.is_err() && survey.index.file(path).is_some());
            let text = text.ok().filter(|it| it.to_lowercase().contains(&wanted));
            let Some((text, file)) = text.zip(atlas.spot_at(path)) else { continue };
            for (number, line) in (1..)
                .zip(survey.masked(&text).lines())
                .filter(|(_, it)| it.to_lowercase().contains(&wanted))
            {
                hits.is_cut = hits.lines.len() == HITS;
                if hits.is_cut {
                    return hits;
                }
                hits.lines.push((
                    atlas.mention(file, line.trim().chars().take(HIT_CHARACTERS).collect()),
                    number,
                ));
            }
        }
    }
    hits
}

/// The first `most` lines of each spot. A folder has none, nor has a file that changed since the scan.
pub(crate) async fn quotes(
    project: &Project,
    atlas: &Atlas,
    wanted: &[(Spot, u32)],
) -> Vec<(Spot, Option<Quote>)> {
    let mut quotes = Vec::new();
    for (spot, most) in wanted.iter().copied() {
        let quote = async {
            let path = atlas.path(spot);
            let mark = atlas.survey.marks.get(path)?;
            let text = text(project, path).await.ok()?;
            let (first, last) = atlas.lines(spot).unwrap_or((1, text.lines().count() as u32));
            atlas.survey.quote(path, &mark.hash, (first, last.min(first + most - 1)), &text)
        };
        quotes.push((spot, quote.await));
    }
    quotes
}

pub(crate) async fn rechecked(project: Option<&Project>, atlas: &Atlas, quote: &Quote) -> Quoted {
    let (mut path, (mut first, last)) = (quote.path(), quote.lines());
    let (length, mut state) = (last - first, QuoteState::Unchecked);
    if let Some(project) = project {
        let now = if atlas.spot_at(path).is_some() { text(project, path).await.ok() } else { None };
        (path, first, state) = match atlas.survey.recheck(quote, now.as_deref()) {
            (path, Recheck::Unchanged) => (path, first, QuoteState::Unchanged),
            (path, Recheck::Changed) => (path, first, QuoteState::Changed),
            (path, Recheck::Moved(first)) => (path, first, QuoteState::Moved),
        };
    }
    let file = atlas.spot_at(path).map_or("".into(), |it| atlas.id(it).clone());
    Quoted { file, path: path.to_owned(), lines: (first, first + length), state }
}
