//! A student's record and project, as a teacher picks or drops them.

use learntrace_protocol::{Place, Request};
use leptos::{ev, prelude::*};

use crate::{
    engine,
    picking::{self, Picked},
    shell::{self, SHELL},
    words::notice,
};

/// A file that is no hand-in is refused at once, before the teacher goes looking for the project.
pub fn take_hand_in(picked: Picked, record: RwSignal<Option<Place>>) {
    let Some((path, file)) = picked.file() else { return };
    let place = engine::attach_file(path, file);
    record.set(None);
    SHELL.trouble.set(None);
    shell::spawn(async move {
        engine::ask(Request::Recognise(place.clone())).await?;
        record.try_set(Some(place));
        Ok(())
    });
}

/// For as long as a teacher's screen shows. A file is a record, unless it is a zip.
pub fn accept_hand_ins(
    take_record: impl Fn(Picked) + Copy + 'static,
    take_project: impl Fn(Picked) + Copy + 'static,
) {
    let listener = window_event_listener(ev::drop, move |event| {
        let Some(transfer) = picking::files_of(&event).filter(|_| !SHELL.is_busy.get_untracked())
        else {
            return;
        };
        let (folders, files) = picking::sorted(&transfer);
        let (zips, records): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| it.0.to_lowercase().ends_with(".zip"));
        if folders + zips.len() > 1 || records.len() > 1 {
            return shell::warn(Err(notice("page-drop-several")));
        }
        let folder = (folders == 1).then(|| picking::dropped(&transfer));
        shell::spawn(async move {
            if let Some(folder) = folder {
                take_project(folder.await.map_err(|_| notice("page-drop-unread"))?);
            }
            zips.into_iter().for_each(|it| take_project(Picked::Files(vec![it])));
            records.into_iter().for_each(|it| take_record(Picked::Files(vec![it])));
            Ok(())
        });
    });
    on_cleanup(move || listener.remove());
}
