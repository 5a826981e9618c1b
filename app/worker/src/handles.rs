//! A folder from the File System Access API, which is listed only as far as it is looked into.

use std::{cell::RefCell, collections::HashMap};

use async_trait::async_trait;
use futures::future::join_all;
use js_sys::{IteratorNext, Promise};
use learntrace_base::{Entry, EntryKind, ReadError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemHandle, FileSystemHandleKind,
};

use crate::source::{Folder, read_error};

/// The folders asked for so far, by path. Files that are read together wait for one answer.
pub struct Handles(RefCell<HashMap<String, Promise>>);

impl Handles {
    pub fn new(root: FileSystemDirectoryHandle) -> Self {
        Self(RefCell::new([(String::new(), Promise::resolve(&JsValue::from(root)))].into()))
    }

    async fn folder(&self, path: &str) -> Result<FileSystemDirectoryHandle, ReadError> {
        let known = self.0.borrow().get(path).cloned();
        let asked = match known {
            Some(asked) => asked,
            None => {
                let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
                let parent = Box::pin(self.folder(parent)).await?;
                let mut asked = self.0.borrow_mut();
                asked
                    .entry(path.to_owned())
                    .or_insert_with(|| parent.get_directory_handle(name))
                    .clone()
            }
        };
        // It may be there by the next scan.
        settled(asked).await.inspect_err(|_| _ = self.0.borrow_mut().remove(path))
    }
}

#[async_trait(?Send)]
impl Folder for Handles {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        let children = self.folder(folder).await?.values();
        let mut entries = Vec::new();
        loop {
            let next: IteratorNext = settled(children.next().map_err(read_error)?).await?;
            if next.done() {
                entries.sort();
                return Ok(entries);
            }
            let child: FileSystemHandle = next.value().unchecked_into();
            let is_folder = child.kind() == FileSystemHandleKind::Directory;
            let entry = Entry {
                name: child.name(),
                kind: if is_folder { EntryKind::Folder } else { EntryKind::File },
            };
            // A name that is not UTF-8 arrives empty, and cannot be opened.
            entries.extend(Some(entry).filter(|entry| !entry.name.is_empty()));
        }
    }

    async fn files(&self, paths: &[String]) -> Vec<Result<Blob, ReadError>> {
        let file = async |path: &String| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let handle: FileSystemFileHandle =
                settled(self.folder(folder).await?.get_file_handle(name)).await?;
            settled(handle.get_file()).await
        };
        join_all(paths.iter().map(file)).await
    }
}

async fn settled<T: JsCast>(promise: Promise) -> Result<T, ReadError> {
    JsFuture::from(promise).await.map(JsCast::unchecked_into).map_err(read_error)
}
