//! What a browser keeps of a map. It can be made again, so it stays out of workspace files, unlike its journal.

use learntrace_evidence::{Id, Time};
use learntrace_protocol::{IgnoreEdit, NoticeView};
use serde::{Deserialize, Serialize};
use web_sys::FileSystemDirectoryHandle;

use super::DEMO;
use crate::{
    route::LECTURE,
    storage::{self, INDEX},
};

const ENTRY: &str = "map/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub time: Time,
    /// Whether its history may be read.
    pub git: bool,
    pub ignore: Option<IgnoreEdit>,
    /// As in [`learntrace_protocol::ProjectRef`].
    pub repository: String,
    pub encoding: Option<learntrace_evidence::Encoding>,
}

/// The demo's stay in memory.
fn key(prefix: &str, map: &Id, name: &str) -> String {
    format!("{prefix}{}/{name}", if map.as_str() == DEMO { LECTURE } else { map.as_str() })
}

pub fn sent_key(map: &Id, line: &Id) -> String {
    key(INDEX, map, &format!("sent-{line}"))
}

/// Newest first.
pub async fn all() -> Result<Vec<(Id, Entry)>, NoticeView> {
    let read = |(key, text): (String, String)| {
        let id = Id::from(key.split('/').nth(1)?);
        super::is_map(&id).then_some((id, serde_json::from_str::<Entry>(&text).ok()?))
    };
    let mut maps: Vec<_> = storage::read(ENTRY).await?.into_iter().filter_map(read).collect();
    maps.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.time));
    Ok(maps)
}

pub async fn index(map: &Id) -> Result<Option<String>, NoticeView> {
    Ok(storage::read(&key(INDEX, map, "code")).await?.into_values().next())
}

/// An index that finds no room is held until the tab closes, and made again after that.
pub async fn write(map: &Id, entry: &Entry, index: Option<String>) {
    let entry = (key(ENTRY, map, ""), serde_json::json!(entry).to_string());
    _ = storage::write(
        [entry].into_iter().chain(index.map(|it| (key(INDEX, map, "code"), it))).collect(),
    )
    .await;
}

pub async fn keep_folder(map: &Id, folder: Option<FileSystemDirectoryHandle>) {
    storage::keep_folder(&key(INDEX, map, "folder"), folder).await;
}

pub async fn folder(map: &Id) -> Option<FileSystemDirectoryHandle> {
    storage::folder(&key(INDEX, map, "folder")).await
}

pub async fn forget_sent(map: &Id) -> Result<(), NoticeView> {
    storage::remove(&[key(INDEX, map, "sent-")]).await
}

pub async fn forget(map: &Id) -> Result<(), NoticeView> {
    storage::remove(&[ENTRY, INDEX].map(|prefix| key(prefix, map, ""))).await
}
