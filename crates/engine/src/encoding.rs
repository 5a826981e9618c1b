//! Source files that are not UTF-8, with a preview from which the student can tell their encoding.
//! Nothing is guessed.

use learntrace_base::{Encoding, Role, decode, shorten};
use learntrace_protocol::Undecoded;
use learntrace_redact::redact;

use crate::{code::FILES_AT_A_TIME, project::Project};

/// A project's encoding shows long before this much has been looked at.
const MOST_FILES: usize = 1024;
const FILE_BYTES: u64 = 256 << 10;
const PREVIEW_LINES: usize = 3;

pub(crate) async fn undecoded(project: &Project) -> Option<Undecoded> {
    let is_code = |path: &&String| matches!(Role::of(path), Role::Source | Role::Test);
    let paths: Vec<_> = project.discovery.files.iter().filter(is_code).cloned().collect();
    let spread: Vec<_> =
        paths.iter().step_by(paths.len().div_ceil(MOST_FILES).max(1)).cloned().collect();
    let encodings = Encoding::usual();
    let mut files = Vec::new();
    for paths in spread.chunks(FILES_AT_A_TIME) {
        let read = project.source.read_many(paths, FILE_BYTES).await;
        let read = paths.iter().zip(read).filter_map(|(path, bytes)| Some((path, bytes.ok()?)));
        // What no encoding reads is no text, such as a video that ends in `.ts`.
        let is_text = |bytes: &[u8]| encodings.iter().any(|it| decode(bytes, Some(*it)).is_ok());
        files.extend(read.filter(|(_, bytes)| decode(bytes, None).is_err() && is_text(bytes)));
    }
    let foreign = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let (path, sample) = files.iter().max_by_key(|(_, bytes)| foreign(bytes))?;
    let preview = |encoding: Encoding| {
        // Any even number of bytes passes for UTF-16, in which real code is half zeros.
        (encoding.codec().is_ascii_compatible() || sample.contains(&0)).then_some(())?;
        let text = decode(sample, Some(encoding)).ok()?;
        let text = redact(&text);
        let mut lines: Vec<_> = text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        lines.retain(|line| !line.is_ascii() || text.is_ascii());
        Some((encoding, lines.into_iter().take(PREVIEW_LINES).map(|it| shorten(it, 70)).collect()))
    };
    let previews = encodings.into_iter().filter_map(preview).collect();
    Some(Undecoded { count: files.len(), path: (*path).clone(), previews })
}
