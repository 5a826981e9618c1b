//! A workspace file inside the project's own folder, kept up to date once the student asks for it.

use gloo_timers::future::TimeoutFuture;
use learntrace_base::ProjectId;
use learntrace_protocol::{NoticeView, Request};
use learntrace_workspace::IN_PROJECT;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{
    File, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetDirectoryOptions,
    FileSystemGetFileOptions, FileSystemWritableFileStream,
};

use super::workspace::{self, Packed, lacking};
use crate::{
    browser::{self, settled},
    engine,
    folder::Opened,
    shell::{self, SHELL},
    state::State,
    storage::{self, changes},
    words::notice,
};

/// The project that is being saved into its own folder.
pub static COPIED: State<RwSignal<Option<ProjectId>>> = State::new();

const PAUSE_MILLIS: u32 = 2000;
const COPYING: &str = "tab/copying";

/// A frame of another site may read a dropped folder, and may not ask to write there.
pub fn is_possible(opened: &Opened) -> bool {
    opened.is_live() && !browser::is_framed_by_another_site()
}

/// It must be called during a click, for the browser to ask for permission.
async fn writable(opened: &Opened) -> Result<FileSystemDirectoryHandle, JsValue> {
    let mut folder = engine::folder(opened.project.attachment).ok_or(JsValue::NULL)?;
    let mode = browser::to_js(&serde_json::json!({"mode": "readwrite"}));
    browser::call::<JsValue>(&folder, "requestPermission", &[mode]).await?;
    for name in opened.project.repository.split('/').filter(|name| !name.is_empty()) {
        folder = settled(folder.get_directory_handle(name)).await?;
    }
    Ok(folder)
}

/// Replaces a file at the top of the project. It must be called during a click.
pub async fn write(opened: &Opened, name: &str, text: &str) -> Result<(), NoticeView> {
    let written = async { replace(&open(&writable(opened).await?, name).await?.0, text).await };
    written.await.map(drop).map_err(refused)
}

/// It must be called during a click.
pub async fn begin(opened: &Opened, project: ProjectId) -> Result<(), NoticeView> {
    let folder = writable(opened).await.map_err(refused)?;
    let mut copy = Copy { folder, project, others: Vec::new(), written: None, revision: 0 };
    copy.save().await?;
    COPIED.set(Some(copy.project.clone()));
    _ = storage::write_now(COPYING, String::new());
    shell::spawn(async move {
        loop {
            TimeoutFuture::new(PAUSE_MILLIS).await;
            if COPIED.read_untracked().as_ref() != Some(&copy.project) {
                return Ok(());
            }
            if copy.revision != changes::revision(&copy.project) {
                copy.save().await.inspect_err(|_| end())?;
            }
        }
    });
    Ok(())
}

pub fn end() {
    if COPIED.write().take().is_some() {
        storage::remove_now(COPYING);
    }
}

/// The browser forgets the folder with the page, and the student must not go on trusting the copy.
pub fn recall() {
    if !storage::read_now(COPYING).is_empty() {
        storage::remove_now(COPYING);
        SHELL.trouble.set(Some(notice("page-folder-stopped")));
    }
}

struct Copy {
    folder: FileSystemDirectoryHandle,
    project: ProjectId,
    /// The projects that the file held before, which stay in it.
    others: Vec<ProjectId>,
    /// The time and size of the file as we left it.
    written: Option<(f64, f64)>,
    revision: u64,
}

impl Copy {
    /// Whatever is already there is merged first, and a file that cannot be read is not replaced.
    async fn save(&mut self) -> Result<(), NoticeView> {
        let (name, file_name) = IN_PROJECT.split_once('/').unwrap_or_default();
        let options = FileSystemGetDirectoryOptions::new();
        options.set_create(true);
        let ours = self.folder.get_directory_handle_with_options(name, &options);
        let ours = settled(ours).await.map_err(refused)?;
        let (ignore, content) = open(&ours, ".gitignore").await.map_err(refused)?;
        if content.size() == 0.0 {
            replace(&ignore, "*\n").await.map_err(refused)?;
        }
        let (handle, found) = open(&ours, file_name).await.map_err(refused)?;
        let mut projects = vec![self.project.clone()];
        if found.size() > 0.0 && self.written != Some(stamp(&found)) {
            let place = engine::attach_file(IN_PROJECT.to_owned(), found.into());
            self.others =
                workspace::take_in(engine::ask(Request::ReadWorkspace(place)).await?).await?;
        }
        projects.extend(self.others.iter().filter(|id| **id != self.project).cloned());
        self.revision = changes::revision(&self.project);
        let packed = Packed::of(&projects, Default::default()).await?;
        // The work may have been wiped meanwhile, and the copy is then all that is left.
        if crate::library::project(&self.project).await?.is_some() {
            self.written = Some(stamp(&replace(&handle, &packed.json).await.map_err(refused)?));
            packed.mark_saved();
            shell::warn(packed.lack.map_or(Ok(()), |lack| Err(lacking(lack))));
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

fn refused(_: JsValue) -> NoticeView {
    notice("page-folder-unwritten")
}
