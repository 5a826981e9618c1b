//! What blobs hold, and why some are not interpreted.

use std::rc::Rc;

use gix_hash::{ObjectId, oid};
use gix_object::Kind;
use learntrace_base::{Notice, Role, decode, limits::GIT_OBJECT_BYTES};

use crate::{
    BATCH, Change, GitCause, ObjectType, Opaque, OpaqueReason, Repository,
    cause::Tally,
    store::{Batch, Extent, Fault, START_BYTES},
};

/// The first line of an LFS pointer.
pub const LFS_VERSION: &str = "version https://git-lfs.github.com/spec/v1\n";

impl Repository {
    /// Raw bytes, in the order asked. A blob that was met as a secret file is refused unread.
    pub async fn blobs(&self, ids: &[String]) -> Vec<Result<Vec<u8>, Opaque>> {
        self.read_each(ids, |batch, id| Ok(Rc::unwrap_or_clone(blob(batch, id)?))).await
    }

    /// Like [`Self::blobs`], but decoded. The texts are not redacted.
    pub async fn texts(&self, ids: &[String]) -> Vec<Result<String, Opaque>> {
        self.read_each(ids, |batch, id| self.text(batch, id)).await
    }

    /// Like [`Self::texts`] for a few dozen ids, each with the most bytes that it may have. A text
    /// is inflated only when its turn comes, so they need never be in memory together.
    pub async fn texts_within(
        &self,
        wanted: &[(&str, u64)],
    ) -> impl Iterator<Item = Result<String, Opaque>> {
        let allowed: Vec<_> =
            wanted.iter().map(|(id, limit)| Ok((self.allow(id)?, *limit))).collect();
        let batch = self.store.fetch(allowed.iter().flatten().map(|(id, _)| *id)).await;
        allowed.into_iter().map(move |allowed| {
            let (id, limit) = allowed?;
            match batch.read(&id, Extent::Size) {
                Ok(object) if object.size > limit => Err(faulty(&id, Fault::TooLarge(object.size))),
                _ => self.text(&batch, &id),
            }
        })
    }

    /// Sets `opaque` on each change whose new object will not be interpreted, from its first few
    /// KiB. Damage further on shows only when it is read.
    pub async fn describe(&self, changes: &mut [&mut Change]) -> Vec<Notice> {
        let mut unknown = Vec::new();
        for change in changes.iter_mut() {
            let Some(id) = change.new.as_deref().and_then(|id| self.store.parse_id(id)) else {
                continue;
            };
            if change.role == Role::Secret || self.is_withheld(&id) {
                change.opaque.get_or_insert(opaque(&id, None, OpaqueReason::Secret));
            } else if change.opaque.as_ref().is_none_or(|it| it.reason == OpaqueReason::Link) {
                unknown.push((id, &mut change.opaque));
            }
        }
        // In the order given, since neighbours in a history are neighbours in a pack.
        for unknown in unknown.chunks_mut(BATCH) {
            let batch = self.store.fetch(unknown.iter().map(|(id, _)| *id)).await;
            for (id, found) in unknown {
                match found {
                    Some(link) => link.size = batch.read(id, Extent::Size).ok().map(|it| it.size),
                    None => **found = self.glance(&batch, id).err(),
                }
            }
        }
        sum_up(changes)
    }

    pub(crate) fn text(&self, batch: &Batch, id: &oid) -> Result<String, Opaque> {
        let bytes = blob(batch, id)?;
        self.interpret(id, &bytes, bytes.len() as u64)
    }

    fn glance(&self, batch: &Batch, id: &oid) -> Result<String, Opaque> {
        let object = batch.read(id, Extent::Start).map_err(|fault| faulty(id, fault))?;
        if object.size > GIT_OBJECT_BYTES {
            return Err(faulty(id, Fault::TooLarge(object.size)));
        }
        self.interpret(id, &object.data[..object.data.len().min(START_BYTES)], object.size)
    }

    /// The text in `data`, which is all or the start of a blob of `size` bytes. Like Git, takes a
    /// zero byte near the start to mean binary; unlike Git, knows UTF-16.
    fn interpret(&self, id: &oid, data: &[u8], size: u64) -> Result<String, Opaque> {
        if let Some(size) = lfs_size(data) {
            return Err(opaque(id, Some(size), OpaqueReason::LfsPointer));
        }
        // A cut may fall inside a character.
        let spare = if (data.len() as u64) < size { 3 } else { 0 };
        let mut ends = (data.len().saturating_sub(spare)..=data.len()).rev();
        ends.find_map(|end| decode(&data[..end], self.options.encoding).ok()).ok_or_else(|| {
            let reason =
                if is_binary(data) { OpaqueReason::Binary } else { OpaqueReason::Undecodable };
            opaque(id, Some(size), reason)
        })
    }

    async fn read_each<T>(
        &self,
        ids: &[String],
        read: impl Fn(&Batch, &oid) -> Result<T, Opaque>,
    ) -> Vec<Result<T, Opaque>> {
        let mut results = Vec::with_capacity(ids.len());
        for ids in ids.chunks(BATCH) {
            let allowed: Vec<_> = ids.iter().map(|id| self.allow(id)).collect();
            let batch = self.store.fetch(allowed.iter().flatten().copied()).await;
            results.extend(allowed.into_iter().map(|id| read(&batch, &id?)));
        }
        results
    }

    fn allow(&self, hex: &str) -> Result<ObjectId, Opaque> {
        let reason = match self.store.parse_id(hex) {
            Some(id) if self.is_withheld(&id) => OpaqueReason::Secret,
            Some(id) => return Ok(id),
            None => OpaqueReason::Missing,
        };
        Err(Opaque { object_type: ObjectType::Blob, id: hex.to_owned(), size: None, reason })
    }
}

/// By Git's own test.
pub fn is_binary(data: &[u8]) -> bool {
    data[..data.len().min(START_BYTES)].contains(&0)
}

/// The size of the file that an LFS pointer stands for.
pub fn lfs_size(data: &[u8]) -> Option<u64> {
    let rest =
        data.strip_prefix(LFS_VERSION.trim_end().as_bytes()).filter(|_| data.len() < 1024)?;
    let field = |name| str::from_utf8(rest).ok()?.lines().find_map(|line| line.strip_prefix(name));
    field("oid sha256:").and(field("size "))?.parse().ok()
}

pub fn opaque(id: &oid, size: Option<u64>, reason: OpaqueReason) -> Opaque {
    Opaque { object_type: ObjectType::Blob, id: id.to_string(), size, reason }
}

fn blob(batch: &Batch, id: &oid) -> Result<Rc<Vec<u8>>, Opaque> {
    batch.content(id, Kind::Blob).map_err(|fault| faulty(id, fault))
}

fn faulty(id: &oid, fault: Fault) -> Opaque {
    match fault {
        Fault::Missing => opaque(id, None, OpaqueReason::Missing),
        Fault::Corrupt => opaque(id, None, OpaqueReason::Corrupt),
        Fault::TooLarge(size) => opaque(id, Some(size), OpaqueReason::TooLarge),
    }
}

/// One notice for each reason, counting paths rather than their versions.
fn sum_up(changes: &[&mut Change]) -> Vec<Notice> {
    use {GitCause::*, OpaqueReason::*};
    let paths = |reason| {
        let mut paths = Tally::default();
        for change in changes {
            if change.opaque.as_ref().is_some_and(|opaque| opaque.reason == reason) {
                paths.add(&change.path);
            }
        }
        paths
    };
    let limit_mib = GIT_OBJECT_BYTES >> 20;
    let causes = [
        paths(Secret).cause(|count, examples| GitFilesSecret { count, examples }),
        paths(Corrupt).cause(|count, examples| GitFilesCorrupt { count, examples }),
        paths(Missing).cause(|count, examples| GitFilesMissing { count, examples }),
        paths(TooLarge).cause(|count, examples| GitFilesTooLarge { count, examples, limit_mib }),
        paths(Undecodable).cause(|count, examples| GitFilesUndecodable { count, examples }),
        paths(LfsPointer).cause(|count, examples| GitFilesLfs { count, examples }),
        paths(Submodule).cause(|count, examples| GitSubmodules { count, examples }),
        paths(Link).cause(|count, examples| GitLinks { count, examples }),
        paths(Binary).cause(|count, examples| GitFilesBinary { count, examples }),
    ];
    causes.into_iter().flatten().map(Notice::general).collect()
}
