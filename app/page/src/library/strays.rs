//! Maps from before a project had one id: moving their work to its project.

use learntrace_protocol::NoticeView;
use learntrace_workspace::{Kind, Local, Project, Stray, claimants};
use tokio::sync::Mutex;

use super::Library;
use crate::storage;

/// Held while strays move, so that no project is loaded with half of its lessons.
static MOVING: Mutex<()> = Mutex::const_new(());

/// The library, once each stray whose project is certain has joined it. One that cannot move stays.
pub async fn settled() -> Result<Library, NoticeView> {
    let _held = MOVING.lock().await;
    let mut library = Library::read().await?;
    for stray in library.strays.clone() {
        let claimants = claimants(&stray.id, &library.projects);
        let ids = claimants.iter().map(|it| &it.id).chain([&stray.id]);
        let journals = storage::read_all(ids.map(|id| Kind::Journal.key(id, "")).collect()).await?;
        let Some(heir) = stray.heir(&library.projects, &journals) else { continue };
        // Where several folders have the name, the remembered one may be that of any.
        let folder = Local::Folder.key(&heir.id);
        if claimants.len() == 1 && storage::folder(&folder).await.is_none() {
            storage::keep_folder(&folder, storage::folder(&Local::Folder.key(&stray.id)).await)
                .await;
        }
        if hand_over(&stray, heir).await.is_ok() {
            library = Library::read().await?;
        }
    }
    Ok(library)
}

/// The stray's own keys go only once the project's are stored.
pub async fn hand_over(stray: &Stray, project: &Project) -> Result<(), NoticeView> {
    let texts = storage::read_all([&stray.id, &project.id].map(super::prefixes).concat()).await?;
    storage::write(stray.handed_to(project, &texts).map_err(super::refusal)?).await?;
    super::forget(&stray.id).await
}
