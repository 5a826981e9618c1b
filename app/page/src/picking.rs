//! The ways in which browsers hand over a folder or files.

use js_sys::{Array, Promise};
use learntrace_base::{join, limits};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, DataTransfer, DataTransferItem, File, FileList, FileSystemDirectoryEntry,
    FileSystemDirectoryHandle, FileSystemEntry, FileSystemFileEntry, FileSystemHandle,
    FileSystemHandleKind,
};

use crate::browser::{call, is_framed, property, settled};

pub enum Files {
    Folder(FileSystemDirectoryHandle),
    Listed(Vec<(String, Blob)>),
}

pub enum Picked {
    Folder { name: String, files: Files },
    Files(Vec<(String, Blob)>),
}

impl Picked {
    pub fn from_input(list: &FileList) -> Self {
        let files: Vec<File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let path =
            |file: &File| property(file, "webkitRelativePath").as_string().unwrap_or_default();
        match files.first().map(path).unwrap_or_default().split_once('/') {
            Some((name, _)) => {
                let inside = |file: File| {
                    (path(&file).split_once('/').unwrap_or_default().1.to_owned(), file.into())
                };
                Self::Folder {
                    name: name.to_owned(),
                    files: Files::Listed(files.into_iter().map(inside).collect()),
                }
            }
            None => Self::Files(files.into_iter().map(|file| (file.name(), file.into())).collect()),
        }
    }

    /// The one file that was picked, with its name.
    pub fn file(&self) -> Option<(String, Blob)> {
        match self {
            Self::Files(files) if files.len() == 1 => files.first().cloned(),
            _ => None,
        }
    }

    pub fn workspace_file(&self) -> Option<(String, Blob)> {
        self.file().filter(|(name, _)| name.to_lowercase().ends_with(".json"))
    }

    pub fn from_handle(handle: FileSystemDirectoryHandle) -> Self {
        Self::Folder { name: handle.name(), files: Files::Folder(handle) }
    }
}

pub fn has_handles() -> bool {
    property(&window(), "showDirectoryPicker").is_function()
}

/// `Ok(None)` when the student cancels, and `Err` where this browser or frame has no such picker.
pub async fn directory() -> Result<Option<Picked>, JsValue> {
    match call(&window(), "showDirectoryPicker", &[]).await {
        Ok(handle) => Ok(Some(Picked::from_handle(handle))),
        Err(error) if property(&error, "name") == "AbortError" => Ok(None),
        Err(error) => Err(error),
    }
}

/// What was dropped, the folders apart from the rest.
fn items(transfer: &DataTransfer) -> (Vec<DataTransferItem>, Vec<DataTransferItem>) {
    let items = transfer.items();
    (0..items.length())
        .filter_map(|index| items.get(index))
        .filter(|item| item.kind() == "file")
        .partition(|item| matches!(item.webkit_get_as_entry(), Ok(Some(it)) if it.is_directory()))
}

/// How many folders were dropped, and the files beside them. It must be called during the drop event.
pub fn sorted(transfer: &DataTransfer) -> (usize, Vec<(String, Blob)>) {
    let (folders, others) = items(transfer);
    let files = others.iter().filter_map(|item| item.get_as_file().ok()?);
    (folders.len(), files.map(|file| (file.name(), file.into())).collect())
}

/// The first folder that was dropped, or else the files. It must be called during the drop event.
pub fn dropped(transfer: &DataTransfer) -> impl Future<Output = Result<Picked, JsValue>> + use<> {
    let (folders, others) = items(transfer);
    let item = folders.into_iter().chain(others).next();
    // Elsewhere the method exists, and calling it crashes the tab.
    let has_handles = window().is_secure_context() && (window().origin() != "null" || !is_framed());
    let handle = item
        .as_ref()
        .filter(|_| has_handles)
        .map(|item| call::<FileSystemHandle>(item, "getAsFileSystemHandle", &[]));
    let entry = item
        .and_then(|item| item.webkit_get_as_entry().ok().flatten())
        .filter(FileSystemEntry::is_directory);
    let files =
        transfer.files().map_or(Picked::Files(Vec::new()), |list| Picked::from_input(&list));
    async move {
        // A folder to which Chrome refuses a handle can still be listed.
        if let Some(handle) = handle
            && let Ok(handle) = handle.await
            && handle.is_object()
            && handle.kind() == FileSystemHandleKind::Directory
        {
            return Ok(Picked::from_handle(handle.unchecked_into()));
        }
        match entry {
            Some(entry) => Ok(Picked::Folder {
                name: entry.name(),
                files: Files::Listed(walk(entry.unchecked_into()).await?),
            }),
            None => Ok(files),
        }
    }
}

/// Stops just past the limit on files, so that discovery reports it.
async fn walk(root: FileSystemDirectoryEntry) -> Result<Vec<(String, Blob)>, JsValue> {
    let (mut files, mut readers) = (Vec::new(), vec![(String::new(), root.create_reader())]);
    while let Some((folder, reader)) = readers.pop().filter(|_| files.len() <= limits::FILES) {
        let batch: Array = settled(Promise::new(&mut |done, fail| {
            _ = reader.read_entries_with_callback_and_callback(&done, &fail)
        }))
        .await?;
        // A reader gives a hundred entries at a time.
        readers.extend((batch.length() > 0).then(|| (folder.clone(), reader)));
        for entry in batch.into_iter().map(JsCast::unchecked_into::<FileSystemEntry>) {
            let path = join(&folder, &entry.name());
            if entry.is_file() {
                let entry: FileSystemFileEntry = entry.unchecked_into();
                let file = Promise::new(&mut |done, fail| {
                    entry.file_with_callback_and_callback(&done, &fail)
                });
                files.push((path, settled(file).await?));
            } else if entry.name() != "node_modules" {
                let folder: FileSystemDirectoryEntry = entry.unchecked_into();
                readers.push((path, folder.create_reader()));
            }
        }
    }
    Ok(files)
}

pub fn files_of(drop: &web_sys::DragEvent) -> Option<DataTransfer> {
    drop.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0))
}
