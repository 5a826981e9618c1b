use std::rc::Rc;

use async_trait::async_trait;
use learntrace_base::{Chunks, Entry, RangeReader, ReadError, Source, Stamp, join};

/// One folder of a source as a source of its own, for choosing one of several repositories.
pub struct Subfolder {
    source: Rc<dyn Source>,
    folder: String,
}

impl Subfolder {
    pub fn new(source: Rc<dyn Source>, folder: &str) -> Self {
        Self { source, folder: folder.trim_matches('/').to_owned() }
    }

    fn outer(&self, path: &str) -> String {
        if path.is_empty() { self.folder.clone() } else { join(&self.folder, path) }
    }

    fn all_outer(&self, paths: &[String]) -> Vec<String> {
        paths.iter().map(|path| self.outer(path)).collect()
    }
}

#[async_trait(?Send)]
impl Source for Subfolder {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.source.list(&self.outer(folder)).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.source.sizes(&self.all_outer(paths)).await
    }

    async fn stamps(&self, paths: &[String]) -> Vec<Option<Stamp>> {
        self.source.stamps(&self.all_outer(paths)).await
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        self.source.read_many(&self.all_outer(paths), limit).await
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        self.source.stream(&self.outer(path)).await
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        self.source.open(&self.outer(path)).await
    }
}
