//! A workspace file inside the project's own folder, kept up to date once the student asks for it.

use gloo_timers::future::TimeoutFuture;
use learntrace_evidence::Id;
use learntrace_protocol::{NoticeView, Request};
use learntrace_workspace::IN_PROJECT;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{
    File, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetDirectoryOptions,
    FileSystemGetFileOptions, FileSystemWritableFileStream,
};

use crate::{
    browser::{self, settled},
    engine,
    state::{App, Opened},
    storage::{self, changes},
    study::map_of,
    words::notice,
    workspace::Packed,
};

const PAUSE_MILLIS: u32 = 2000;
const COPYING: &str = "tab/copying";

/// A frame of another site may read a dropped folder, and may not ask to write there.
pub fn is_possible(opened: &Opened) -> bool {
    engine::folder(opened.project.attachment).is_some() && !browser::is_framed_by_another_site()
}

/// It must be called during a click, for the browser to ask for permission.
async fn writable(opened: &Opened) -> Result<FileSystemDirectoryHandle, NoticeView> {
    let refused = |_| notice("page-folder-unwritten");
    let mut folder =
        engine::folder(opened.project.attachment).ok_or(JsValue::NULL).map_err(refused)?;
    let mode = js_sys::JSON::parse(r#"{"mode":"readwrite"}"#).map_err(refused)?;
    let _: JsValue =
        settled(browser::call(&folder, "requestPermission", &[mode]).map_err(refused)?)
            .await
            .map_err(refused)?;
    for name in opened.project.repository.split('/').filter(|name| !name.is_empty()) {
        folder = settled(folder.get_directory_handle(name)).await.map_err(refused)?;
    }
    Ok(folder)
}

/// Replaces a file at the top of the project. It must be called during a click.
pub async fn write(opened: &Opened, name: &str, text: &str) -> Result<(), NoticeView> {
    let folder = writable(opened).await?;
    let written = async { replace(&open(&folder, name).await?.0, text).await };
    written.await.map(drop).map_err(|_| notice("page-folder-unwritten"))
}

/// It must be called during a click.
pub async fn begin(app: App, opened: &Opened, project: Id) -> Result<(), NoticeView> {
    let folder = writable(opened).await?;
    let mut copy = Copy {
        app,
        folder,
        project,
        map: map_of(&opened.offer.name, opened.is_demo),
        others: Vec::new(),
        written: None,
        revision: 0,
    };
    copy.save().await?;
    app.copied.set(Some(copy.project.clone()));
    _ = storage::write_now(COPYING, String::new());
    app.spawn(async move {
        loop {
            TimeoutFuture::new(PAUSE_MILLIS).await;
            if app.copied.read_untracked().as_ref() != Some(&copy.project) {
                return Ok(());
            }
            if copy.revision != copy.revision_now() {
                copy.save().await.inspect_err(|_| end(app))?;
            }
        }
    });
    Ok(())
}

pub fn end(app: App) {
    if app.copied.write().take().is_some() {
        storage::remove_now(COPYING);
    }
}

/// The browser forgets the folder with the page, and the student must not go on trusting the copy.
pub fn recall(app: App) {
    if !storage::read_now(COPYING).is_empty() {
        storage::remove_now(COPYING);
        app.trouble.set(Some(notice("page-folder-stopped")));
    }
}

struct Copy {
    app: App,
    folder: FileSystemDirectoryHandle,
    project: Id,
    /// Its lessons and exercises go along.
    map: Id,
    /// The projects that the file held before, which stay in it.
    others: Vec<Id>,
    /// The time and size of the file as we left it.
    written: Option<(f64, f64)>,
    revision: u64,
}

impl Copy {
    fn revision_now(&self) -> u64 {
        changes::revision(&self.project) + changes::revision(&self.map)
    }

    /// Whatever is already there is merged first, and a file that cannot be read is not replaced.
    async fn save(&mut self) -> Result<(), NoticeView> {
        let refused = |_| notice("page-folder-unwritten");
        let (name, file_name) = IN_PROJECT.split_once('/').unwrap_or_default();
        let options = FileSystemGetDirectoryOptions::new();
        options.set_create(true);
        let ours = settled(self.folder.get_directory_handle_with_options(name, &options))
            .await
            .map_err(refused)?;
        let (ignore, content) = open(&ours, ".gitignore").await.map_err(refused)?;
        if content.size() == 0.0 {
            replace(&ignore, "*\n").await.map_err(refused)?;
        }
        let (handle, found) = open(&ours, file_name).await.map_err(refused)?;
        let mut projects = vec![self.project.clone(), self.map.clone()];
        if found.size() > 0.0 && self.written != Some(stamp(&found)) {
            let place = engine::attach_file(IN_PROJECT.to_owned(), found.into());
            self.others = self.app.take_in(Request::ReadWorkspace(place)).await?;
        }
        projects.extend(self.others.iter().filter(|id| **id != self.project).cloned());
        self.revision = self.revision_now();
        let packed = Packed::of(&projects).await?;
        // The work may have been wiped meanwhile, and the copy is then all that is left.
        if crate::library::project(&self.project).await?.is_some() {
            self.written = Some(stamp(&replace(&handle, &packed.json).await.map_err(refused)?));
            packed.mark_saved();
        }
        Ok(())
    }
}

async fn open(
    folder: &FileSystemDirectoryHandle,
    name: &str,
) -> Result<(FileSystemFileHandle, File), JsValue> {
    let options = FileSystemGetFileOptions::new();
    options.set_create(true);
    let handle: FileSystemFileHandle =
        settled(folder.get_file_handle_with_options(name, &options)).await?;
    let file = settled(handle.get_file()).await?;
    Ok((handle, file))
}

/// The browser writes beside the file, and swaps the two on closing.
async fn replace(handle: &FileSystemFileHandle, text: &str) -> Result<File, JsValue> {
    let stream: FileSystemWritableFileStream = settled(handle.create_writable()).await?;
    let _: JsValue = settled(stream.write_with_str(text)?).await?;
    let _: JsValue = settled(stream.close()).await?;
    settled(handle.get_file()).await
}

fn stamp(file: &File) -> (f64, f64) {
    (file.last_modified(), file.size())
}
