//! What a teacher drops or picks: a download, hand-ins, a brief, a roster or a file of notes.

use learntrace_base::among;
use learntrace_protocol::{Class, NoticeView, ProjectRef, Reason, Request};
use learntrace_words::Language;
use leptos::{ev, prelude::*};
use web_sys::Blob;

use crate::{
    browser, engine,
    folder::opening::attach_project,
    picking::{self, Files, Picked},
    projects::{computer, workspace},
    shell::{self, SHELL},
    teaching::{self, DESK, notes},
    words::{LANGUAGE, notice},
};

const ROSTERS: &str = "csv tsv txt xlsx xls ods et";
const HAND_INS: &str = "html htm md markdown docx pdf doc";

type Named = (String, Blob);

/// For as long as a teacher's screen shows.
pub fn accept_drops(take: impl Fn(Option<Picked>, Vec<Named>) + Copy + 'static) {
    let listener = window_event_listener(ev::drop, move |event| {
        let transfer = picking::files_of(&event).filter(|_| !SHELL.is_busy.get_untracked());
        let Some(transfer) = transfer else { return };
        let (folders, files) = picking::sorted(&transfer);
        if folders > 1 {
            return shell::warn(Err(notice("page-drop-several")));
        }
        let folder = (folders == 1).then(|| picking::dropped(&transfer));
        shell::spawn(async move {
            match folder {
                Some(folder) => {
                    take(Some(folder.await.map_err(|_| notice("page-drop-unread"))?), files)
                }
                None => take(None, files),
            }
            Ok(())
        });
    });
    on_cleanup(move || listener.remove());
}

pub fn take_picked(picked: Picked) {
    match picked {
        Picked::Files(files) => take(None, files),
        folder => take(Some(folder), Vec::new()),
    }
}

pub fn take(folder: Option<Picked>, files: Vec<Named>) {
    computer::spawn_storing(async move {
        if DESK.is_demo.get_untracked() {
            teaching::forget();
        }
        sort_out(folder, files).await
    });
}

pub fn open_demo() {
    shell::spawn_stoppable(async move {
        let language = if LANGUAGE.get_untracked() == Language::Zh { "zh" } else { "en" };
        let mut files = Vec::new();
        for (name, ending) in [("class", "zip"), ("roster", "csv"), ("brief", "json")] {
            let file = browser::asset(&format!("demo-{name}-{language}")).await;
            files.push((
                format!("{name}.{ending}"),
                file.map_err(|_| notice("page-engine-unloaded"))?,
            ));
        }
        teaching::forget();
        DESK.is_demo.set(true);
        sort_out(None, files).await
    });
}

pub fn has_ending(name: &str, endings: &str) -> bool {
    name.rsplit_once('.').is_some_and(|it| among(&it.1.to_lowercase(), endings))
}

/// A brief or a roster that cannot be read does not keep the class from opening.
async fn sort_out(folder: Option<Picked>, files: Vec<Named>) -> Result<(), NoticeView> {
    let (papers, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|it| has_ending(&it.0, ROSTERS) || has_ending(&it.0, "json"));
    let mut refusal = Ok(());
    for (name, file) in papers {
        refusal = refusal.and(take_paper(name, file).await);
    }
    teaching::keep_papers();
    let class = class_with(folder, files)?;
    if class != Class::default() {
        teaching::open(class).await?;
    }
    refusal
}

async fn take_paper(name: String, file: Blob) -> Result<(), NoticeView> {
    let place = engine::attach_file(name, file);
    if !has_ending(&place.path, "json") {
        DESK.roster.set(engine::ask(Request::ReadRoster(place)).await?);
    } else if let Ok(carried) = engine::ask(Request::ReadWorkspace(place.clone())).await {
        workspace::take_in(carried).await?;
        notes::recall();
    } else {
        DESK.brief.set(Some(engine::ask(Request::ReadBrief(place)).await?));
    }
    Ok(())
}

/// A hand-in and a project may come one after the other, in either order. Anything more is a class.
fn class_with(folder: Option<Picked>, files: Vec<Named>) -> Result<Class, NoticeView> {
    let open = DESK.class.get_untracked();
    let bundles = files.iter().filter(|it| !has_ending(&it.0, HAND_INS)).count();
    // A hand-in may have its appendix beside it.
    if folder.is_none() && (bundles > 1 || files.len() - bundles > 2) {
        let name = format!("{} …", files[0].0);
        let download = attach_project(Picked::Folder { name, files: Files::Listed(files) })?;
        return Ok(Class { download: Some(download), records: Vec::new() });
    }
    if folder.is_some() && bundles > 0 {
        return Err(notice("page-drop-several"));
    }
    let (records, bundle): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|it| has_ending(&it.0, HAND_INS));
    let records =
        Vec::from_iter(records.into_iter().map(|(name, file)| engine::attach_file(name, file)));
    let download = folder.or((!bundle.is_empty()).then_some(Picked::Files(bundle)));
    let download: Option<ProjectRef> = download.map(attach_project).transpose()?;
    let seats = DESK.seats.get_untracked();
    let lacks_appendix = DESK
        .checks
        .read_untracked()
        .values()
        .flat_map(|it| it.findings())
        .any(|it| it.1 == Some(Reason::AppendixApart));
    Ok(match (download, records) {
        (None, records) if records.is_empty() => open,
        (None, records) if lacks_appendix && open.records.len() == 1 => {
            Class { records: [open.records, records].concat(), ..open }
        }
        (None, records) => {
            let is_project = !open.records.is_empty() || seats.iter().all(|it| it.file.is_none());
            Class { download: open.download.filter(|_| is_project), records }
        }
        (download, records) if records.is_empty() && open.download.is_none() => {
            Class { download, ..open }
        }
        (download, records) => Class { download, records },
    })
}
