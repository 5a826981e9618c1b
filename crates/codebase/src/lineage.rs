//! The commit that first wrote each line, from one pass over the history. This is what tells new
//! work from code that was moved, reformatted, copied from a teammate or the starter, patched twice
//! or put back after a merge.

use foldhash::{HashMap, HashSet};
use learntrace_base::{
    Progress, Role, Step, among, file_name, limits::NOTEBOOK_BYTES, notebook::is_notebook,
    source_text,
};
use learntrace_git::{Change, History, OpaqueReason, Repository};
use learntrace_reading::{extension, key, line_key, unformatted};

use crate::{BATCH, Standing, Verdicts, is_code, reuploads, signs::is_minified};

/// Everyone's changes that are read, newest first and counting both sides.
const SCANNED_BYTES: usize = 192 << 20;
/// The most that is read of one file. A notebook counts by its cells.
pub const SOURCE_BYTES: usize = 1 << 20;
/// A notebook's pictures are only inflated and passed over, which is this much quicker than reading code.
const PASSED_BYTES_PER_SCANNED_BYTE: usize = 8;

/// A commit's *place* is its index in the history, oldest first.
#[derive(Default)]
pub struct Lineage {
    anywhere: HashMap<u64, Origin>,
    by_file_name: HashMap<u64, usize>,
    /// For a line that only a formatter made, the line that its text stood in before.
    rewrapped: HashMap<u64, u64>,
    readings: HashMap<(usize, u64), Reading>,
    is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Origin {
    pub place: usize,
    /// When the line first turned up under another path as well.
    pub copied_at: Option<usize>,
    path: u64,
}

/// What came of reading one change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// With the bytes of its larger side.
    Read(usize),
    /// A side is minified or in the middle of a merge.
    Garbled,
    Unread(OpaqueReason),
}

impl Lineage {
    /// Reads the changes to code, but for what `verdicts` set apart, and to plain documents.
    pub async fn walk(
        repository: &Repository,
        history: &History,
        verdicts: &Verdicts,
        progress: Progress<'_>,
    ) -> Self {
        let (total, starts) = (history.commits.len(), reuploads(history));
        let mut changes = Vec::new();
        for (commit, place) in history.commits.iter().zip((0..total).rev()) {
            for change in &commit.files {
                let old = starts.get(&(&*commit.id, &*change.path)).copied();
                let sides = [old.unwrap_or(change.old.as_deref()), change.new.as_deref()];
                if sides[0] != sides[1] && is_followed(change, verdicts) {
                    changes.push((place, change.path.as_str(), sides));
                }
            }
        }
        let (mut lineage, mut scanned) = (Self::default(), 0);
        for changes in changes.chunks(BATCH) {
            if scanned > SCANNED_BYTES {
                lineage.is_cut = true;
                break;
            }
            let blobs = changes.iter().flat_map(|(_, path, sides)| {
                sides.iter().flatten().map(|blob| (*blob, largest_blob(path)))
            });
            let blobs = Vec::from_iter(blobs);
            let mut texts = repository.texts_within(&blobs).await;
            for &(place, path, sides) in changes {
                let [old, new] = sides.map(|blob| match blob.and_then(|_| texts.next()) {
                    Some(Ok(saved)) => {
                        let (saved_bytes, text) = (saved.len(), source_text(path, saved));
                        scanned +=
                            saved_bytes.saturating_sub(text.len()) / PASSED_BYTES_PER_SCANNED_BYTE;
                        (text.len() <= SOURCE_BYTES)
                            .then(|| text.into_owned())
                            .ok_or(OpaqueReason::TooLarge)
                    }
                    text => text.unwrap_or(Ok(String::new())).map_err(|it| it.reason),
                });
                let reading = match (old, new) {
                    (Ok(old), Ok(new)) => {
                        scanned += old.len() + new.len();
                        lineage.add(place, path, &old, &new)
                    }
                    (_, Err(reason)) | (Err(reason), _) => Reading::Unread(reason),
                };
                lineage.readings.insert((place, key(path)), reading);
            }
            // The rules' own pass is the other half.
            progress(Step { done: (total - changes[0].0) as u64, total: Some(2 * total as u64) });
        }
        lineage
    }

    /// `line` is a [`line_key`].
    pub fn of(&self, line: u64) -> Option<Origin> {
        let forms = std::iter::successors(Some(line), |it| self.rewrapped.get(it).copied());
        forms.take(8).filter_map(|it| self.anywhere.get(&it).copied()).min_by_key(|it| it.place)
    }

    /// The first commit that wrote the line in a file of this name.
    pub fn in_file(&self, line: u64, path: &str) -> Option<usize> {
        self.by_file_name.get(&(line ^ key(file_name(path)))).copied()
    }

    /// The place of the commit that first wrote line `at` of `lines`. Many people write the same
    /// line, so it is followed to another file only together with its neighbours.
    pub fn of_one_among(&self, lines: &[u64], at: usize, path: &str) -> Option<usize> {
        let anywhere = |line: &u64| Some(self.of(*line)?.place);
        let place = anywhere(&lines[at])?;
        let around = &lines[at.saturating_sub(2)..lines.len().min(at + 3)];
        let has_moved = around.iter().filter(|it| anywhere(it) == Some(place)).count() >= 3;
        self.in_file(lines[at], path).filter(|_| !has_moved).or(Some(place))
    }

    /// `None` for a change that is not followed, or that lies beyond the limit.
    pub fn reading(&self, place: usize, path: &str) -> Option<Reading> {
        self.readings.get(&(place, key(path))).copied()
    }

    /// Whether the oldest changes were left unread.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Commits are added from the newest to the oldest.
    fn add(&mut self, place: usize, path: &str, old: &str, new: &str) -> Reading {
        if !is_code(path) {
            // Only its size is wanted.
        } else if unformatted(old).eq(unformatted(new)) {
            self.note_rewrapping(old, new);
        } else {
            let known: HashSet<u64> = old.lines().map(line_key).collect();
            let (name, path) = (key(file_name(path)), key(path));
            for line in
                changed_part(old, new).lines().map(line_key).filter(|line| !known.contains(line))
            {
                self.by_file_name.insert(line ^ name, place);
                let origin =
                    self.anywhere.entry(line).or_insert(Origin { place, copied_at: None, path });
                if origin.path != path {
                    origin.copied_at = Some(origin.place);
                }
                (origin.place, origin.path) = (place, path);
            }
        }
        let is_garbled = |text: &str| {
            is_minified(path, text) || text.contains("\n>>>>>>> ") && text.contains("\n=======")
        };
        match is_garbled(old) || is_garbled(new) {
            true => Reading::Garbled,
            false => Reading::Read(old.len().max(new.len())),
        }
    }

    /// Both texts have the same bytes but for their layout, so each new line starts in one old line.
    fn note_rewrapping(&mut self, old: &str, new: &str) {
        let (mut olds, mut source, mut old_end, mut start) = (old.lines(), "", 0, 0);
        for line in new.lines() {
            while old_end <= start
                && let Some(next) = olds.next()
            {
                (source, old_end) = (next, old_end + unformatted(next).count());
            }
            let length = unformatted(line).count();
            if length > 0 && line_key(line) != line_key(source) {
                self.rewrapped.insert(line_key(line), line_key(source));
            }
            start += length;
        }
    }
}

/// The whole lines of `new` between what it begins and ends with as `old` does. Most commits change
/// a small part of a file.
fn changed_part<'a>(old: &str, new: &'a str) -> &'a str {
    fn alike<'t>(
        one: impl Iterator<Item = &'t str>,
        other: impl Iterator<Item = &'t str>,
    ) -> usize {
        one.zip(other).take_while(|(a, b)| a == b).map(|it| it.0.len()).sum()
    }
    let start = alike(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let (old, new) = (&old[start..], &new[start..]);
    &new[..new.len() - alike(old.split_inclusive('\n').rev(), new.split_inclusive('\n').rev())]
}

fn is_followed(change: &Change, verdicts: &Verdicts) -> bool {
    let is_plain_document = change.role == Role::Document
        && change.old.is_some()
        && change.new.is_some()
        && among(&extension(&change.path), "md markdown txt rst adoc");
    change.opaque.is_none()
        && (is_plain_document || is_code(&change.path))
        && verdicts.standing(&change.path) != Standing::Apart
}

/// A larger one is not worth inflating. Decoding UTF-16 halves a text.
pub fn largest_blob(path: &str) -> u64 {
    if is_notebook(path) { NOTEBOOK_BYTES } else { 2 * SOURCE_BYTES as u64 }
}
