//! The session files that the student can authorise.

use learntrace_base::{Time, file_name};
use learntrace_protocol::{Access, FileOffer, NoticeView, Place, Request, SessionRef};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, Response};

use super::OPENING;
use crate::{browser, engine, picking::Picked, shell, words::notice};

#[derive(Clone, PartialEq)]
pub struct SessionChoice {
    pub session: SessionRef,
    pub size: Option<u64>,
    /// The file's own date, only to help the student recognise it.
    pub modified: Option<Time>,
    /// `None` is unused.
    pub access: Option<Access>,
}

/// `None` makes it unused again.
pub fn authorise(session: &SessionRef, access: Option<Access>) {
    if let Some(choice) = OPENING.sessions.write().iter_mut().find(|it| it.session == *session) {
        choice.access = access;
        if access.is_some() {
            shell::spawn(choice.clone().hold());
        }
    }
}

/// Lists them, newest first and all unused.
pub async fn add_sessions(picked: Picked) -> Result<(), NoticeView> {
    let places: Vec<Place> = match picked {
        Picked::Folder { files, .. } => {
            let attachment = engine::attach(files);
            let found: Vec<FileOffer> = engine::ask(Request::ListSessions(attachment)).await?;
            found.into_iter().map(|file| Place { attachment, path: file.path }).collect()
        }
        Picked::Files(files) => {
            files.into_iter().map(|(path, file)| engine::attach_file(path, file)).collect()
        }
    };
    if places.is_empty() {
        return Err(notice("page-no-sessions"));
    }
    let mut choices: Vec<_> = places.into_iter().map(SessionChoice::attached).collect();
    choices.sort_by_key(|choice| std::cmp::Reverse(choice.modified));
    OPENING.sessions.update(|sessions| {
        // A file that is picked again replaces its older self.
        sessions.retain(|old| {
            let is_same = |new: &SessionChoice| {
                new.session.path() == old.session.path() && new.modified == old.modified
            };
            old.access.is_some() || !choices.iter().any(is_same)
        });
        sessions.extend(choices);
    });
    Ok(())
}

impl SessionChoice {
    pub fn new(session: SessionRef, access: Option<Access>) -> Self {
        Self { session, size: None, modified: None, access }
    }

    pub fn in_project(path: &str, size: Option<u64>) -> Self {
        Self { size, ..Self::new(SessionRef::InProject(path.to_owned()), None) }
    }

    fn attached(place: Place) -> Self {
        let file = engine::with_file(place.attachment, &place.path, |file| file.clone());
        let date = |file: &Blob| Time::from_millis(file.dyn_ref::<File>()?.last_modified() as i64);
        let (modified, size) = (file.as_ref().and_then(date), file.map(|it| it.size() as u64));
        Self { size, modified, ..Self::new(SessionRef::Attached(place), None) }
    }

    /// Copies a session as soon as it is authorised: Chromium cannot read a picked file once its
    /// tool has written to it again.
    async fn hold(self) -> Result<(), NoticeView> {
        const LARGEST_COPY: f64 = (256 << 20) as f64;
        let SessionRef::Attached(Place { attachment, path }) = &self.session else { return Ok(()) };
        let file = engine::with_file(*attachment, path, |file| file.clone());
        let Some(file) = file.filter(|file| file.has_type::<File>() && file.size() <= LARGEST_COPY)
        else {
            return Ok(());
        };
        // By way of a stream, since copying it all in one go would freeze the page.
        let copy = async {
            browser::settled::<Blob>(
                Response::new_with_opt_readable_stream(Some(&file.stream()))?.blob()?,
            )
            .await
        };
        let copy = copy.await.map_err(|_| NoticeView {
            file: Some(file_name(path).to_owned()),
            ..notice("page-session-changed")
        })?;
        engine::with_file(*attachment, path, |file| *file = copy);
        Ok(())
    }
}
