//! Loading a stored project, storing more of it, and deleting it.

use learntrace_base::{ProjectId, SnapshotId};
use learntrace_journal::{Act, Change};
use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use super::{
    closing, folder_copy,
    news::{self, News},
};
use crate::{
    assistant,
    current::{self, CURRENT, Turn},
    engine,
    folder::{FOLDER, OPENING, Reading},
    library, record,
    route::Route,
    shell, storage,
    words::notice,
};

/// Brings the workbook up to date with the route, the language and whatever was typed.
/// `earlier` is a snapshot before the latest, whose record can only be read.
pub async fn show_project(id: ProjectId, earlier: Option<SnapshotId>) -> Result<(), NoticeView> {
    if current::id().as_ref() != Some(&id) || CURRENT.earlier.get_untracked() != earlier {
        closing::close_project();
        let turn = Turn::now();
        let is_wanted = || !turn.is_over();
        let loaded = async {
            library::refresh().await?;
            let project =
                library::project(&id).await?.ok_or_else(|| notice("page-project-absent"))?;
            news::claim(&id);
            let (stored, warning) = library::stored(&project, earlier.as_ref()).await?;
            let reading = Reading::of(&id).await?;
            let damage = if is_wanted() { engine::load(stored).await? } else { None };
            if is_wanted() {
                shell::warn(damage.or(warning).map_or(Ok(()), Err));
                FOLDER.reading.set(reading);
                CURRENT.earlier.set(earlier);
                CURRENT.project.set(Some(project));
                shell::spawn(assistant::recall_rounds());
            }
            Ok(())
        };
        loaded.await.inspect_err(|_| Route::default().go())?;
        record::flush().await?;
        return record::recover_evidence().await;
    }
    record::flush().await
}

pub async fn enter(id: &ProjectId, texts: learntrace_workspace::Texts) -> Result<(), NoticeView> {
    closing::close_project();
    shell::warn(storage::write(texts).await);
    library::refresh().await?;
    show_project(id.clone(), None).await?;
    match OPENING.brief.get_untracked() {
        Some(brief) => record::commit(vec![Change::Record(Act::FollowBrief(brief))]).await,
        None => Ok(()),
    }
}

pub fn delete_project(id: ProjectId) {
    closing::close_project();
    closing::let_go_of(&id);
    folder_copy::end();
    shell::spawn(async move {
        library::forget(&id).await?;
        if storage::shelf() == storage::Shelf::Lasting {
            news::tell(News::Deleted(id));
        }
        library::refresh().await
    });
}
