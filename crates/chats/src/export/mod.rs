//! Account exports, streamed. Only one conversation is in memory at a time, and the turns of one
//! that was not asked for are never decoded.

mod cards;
mod gemini;
mod members;
mod sites;
mod walk;

use learntrace_base::{Notice, Progress, Source, Zone, file_name};

use crate::{ChatCause, Handle, Listing, Opened};
pub use sites::{Conversation, Object};
use walk::Walk;

/// The titles and dates in `file`: a zip, the folder that it unpacks to, or the one file in it
/// that has the conversations. Progress is in bytes of that file.
pub async fn list(source: &dyn Source, file: &str, zone: Zone, progress: Progress<'_>) -> Listing {
    let mut walk = Walk::new(file_name(file), &[], zone);
    walk.through(source, file, progress).await;
    walk.listing
}

/// The conversations that [`list`] gave these `handles` for.
pub async fn open(
    source: &dyn Source,
    file: &str,
    handles: &[Handle],
    zone: Zone,
    progress: Progress<'_>,
) -> Opened {
    let mut walk = Walk::new(file_name(file), handles, zone);
    walk.through(source, file, progress).await;
    let count = walk.wanted.iter().filter(|it| walk.listed(**it).is_none()).count();
    let chats: Vec<_> = handles.iter().filter_map(|&it| Some((it, walk.take(it)?))).collect();
    // What was said of the whole export in its listing matters here only if something is missing.
    let mut notices = if count > 0 { walk.listing.notices } else { Vec::new() };
    let causes = [(count > 0).then_some(ChatCause::ChatsMissing { count }), walk.overflow];
    notices.extend(causes.into_iter().flatten().map(|it| Notice::about(file_name(file), it)));
    Opened { chats, notices }
}

/// A zip, or an archive of another kind, which the reader of zips will name.
pub fn is_archive(start: &[u8]) -> bool {
    let signatures: [&[u8]; 5] = [b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b", b"Rar!", b"7z\xbc"];
    signatures.iter().any(|signature| start.starts_with(signature))
}
