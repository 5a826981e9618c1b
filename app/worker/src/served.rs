//! Files that the page holds, such as those of a file input, and hands over when asked.

use std::collections::HashMap;

use async_trait::async_trait;
use js_sys::Array;
use learntrace_base::{Entry, MemorySource, ReadError, Source};
use learntrace_protocol::wire::ToPage;
use wasm_bindgen::JsCast;
use web_sys::Blob;

use crate::{asking::ask_page, source::Folder};

pub struct Served {
    key: u32,
    /// The same paths with no content, for listing.
    names: MemorySource,
    indexes: HashMap<String, usize>,
}

impl Served {
    pub fn new(key: u32, paths: Vec<String>) -> Self {
        Self {
            key,
            names: paths.iter().map(|path| (path, "")).collect(),
            indexes: paths.into_iter().zip(0..).collect(),
        }
    }
}

#[async_trait(?Send)]
impl Folder for Served {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.names.list(folder).await
    }

    async fn files(&self, paths: &[String]) -> Vec<Result<Blob, ReadError>> {
        let indexes = paths.iter().filter_map(|path| self.indexes.get(path).copied()).collect();
        let delivery =
            ask_page(|ticket| ToPage::WantFiles { ticket, key: self.key, indexes }).await;
        let mut files = delivery.map(|files| Array::from(&files)).unwrap_or_default().into_iter();
        let file = |path| {
            self.indexes
                .get(path)
                .and_then(|_| files.next()?.dyn_into().ok())
                .ok_or(ReadError::Missing)
        };
        paths.iter().map(file).collect()
    }
}
