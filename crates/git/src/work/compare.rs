//! Whether a file in the folder still is what the index holds. A source tells no modification
//! times, so content decides, and size where content cannot.

use gix_object::{Kind, bstr::ByteSlice};
use learntrace_base::{Progress, ReadError, Step, limits::GIT_OBJECT_BYTES};
use sha2::{Digest, Sha256};

use super::index::Tracked;
use crate::{
    BATCH, BATCHED_FILE_BYTES, Repository,
    content::{LFS_VERSION, is_binary, lfs_size},
    store::{Extent, hashes_to},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same,
    Added,
    Modified,
    Deleted,
    NotCompared,
    Unreadable,
}

impl Repository {
    /// Each file comes with its path in the source.
    pub(super) async fn compare_files(
        &self,
        files: &[(&Tracked, String)],
        progress: Progress<'_>,
    ) -> Vec<Verdict> {
        let mut verdicts = Vec::with_capacity(files.len());
        for batch in files.chunks(BATCH) {
            let paths: Vec<_> = batch.iter().map(|(_, path)| path.clone()).collect();
            let contents = self.source.read_many(&paths, BATCHED_FILE_BYTES).await;
            for ((file, path), mut content) in batch.iter().zip(contents) {
                if let Err(ReadError::TooLarge { .. }) = content {
                    content = self.source.read(path, GIT_OBJECT_BYTES).await;
                }
                verdicts.push(match content {
                    Ok(content) => self.compare_file(file, &content).await,
                    Err(ReadError::TooLarge { size, .. }) => {
                        let has_grown_or_shrunk = file.size != 0 && file.size != size as u32;
                        if has_grown_or_shrunk { Verdict::Modified } else { Verdict::NotCompared }
                    }
                    Err(_) => Verdict::Unreadable,
                });
            }
            progress(Step { done: verdicts.len() as u64, total: Some(files.len() as u64) });
        }
        verdicts
    }

    async fn compare_file(&self, file: &Tracked, content: &[u8]) -> Verdict {
        let id = file.version.id;
        let is_stored = |form: &[u8]| hashes_to(Kind::Blob, form, &id);
        if is_stored(content) {
            return Verdict::Same;
        }
        let with_lf = (!is_binary(content)).then(|| content.replace("\r\n", "\n"));
        if with_lf.as_deref().is_some_and(is_stored) || is_stored(lfs_pointer(content).as_bytes()) {
            return Verdict::Same;
        }
        if content.len() != file.size as usize {
            return Verdict::Modified;
        }
        // It is as long as when Git last looked. If Git stored another length even then, a filter
        // or `working-tree-encoding` stands between the two, and we run none.
        let Ok(stored) = self.store.fetch([id]).await.read(&id, Extent::Start) else {
            return Verdict::NotCompared;
        };
        let lengths = [content.len(), with_lf.map_or(content.len(), |text| text.len())];
        if lengths.contains(&(stored.size as usize)) || lfs_size(&stored.data).is_some() {
            Verdict::Modified
        } else {
            Verdict::NotCompared
        }
    }
}

/// What Git LFS would store in place of `content`.
fn lfs_pointer(content: &[u8]) -> String {
    let digest = hex::encode(Sha256::digest(content));
    format!("{LFS_VERSION}oid sha256:{digest}\nsize {}\n", content.len())
}
