//! One writer to a project across tabs: the tab that opened it last.

use leptos::prelude::*;

use super::{
    closing,
    computer::{self, COMPUTER, Farewell},
    folder_copy::{self, COPIED},
    news::{self, News},
};
use crate::{
    current::{self, CURRENT},
    library::{self, LIBRARY},
    route::ROUTE,
    shell::{self, SHELL},
    storage::{self, Shelf},
    words::notice,
};

pub fn hear(news: News) {
    let on_screen = ROUTE.read_untracked().project.clone();
    let is_paused = CURRENT.paused.read_untracked().is_some();
    let is_lasting = storage::shelf() == Shelf::Lasting;
    let held = if is_lasting { Vec::new() } else { LIBRARY.read_untracked().ids() };
    match news {
        News::Opened(id) if held.contains(&id) => {
            SHELL.trouble.set(Some(notice("page-two-copies")));
            news::tell(News::AlsoOpen(id));
        }
        News::AlsoOpen(id) if held.contains(&id) => {
            SHELL.trouble.set(Some(notice("page-two-copies")))
        }
        News::Left if !held.is_empty() => news::tell(News::StillHeld),
        News::StillHeld => COMPUTER.is_held_elsewhere.set(true),
        News::Opened(_) | News::AlsoOpen(_) | News::Left => {}
        News::Moved if !is_lasting => {}
        News::Moved | News::Forgotten => {
            // This news can arrive before the other tab's erasing does.
            storage::wipe_drafts_and_settings();
            computer::leave(Farewell::Gone);
        }
        _ if !is_lasting => {}
        News::Deleted(id) => {
            closing::let_go_of(&id);
            if current::id().as_ref() == Some(&id) {
                closing::close_project();
            }
            if on_screen == Some(id) {
                CURRENT.paused.set(None);
                CURRENT.revisit.notify();
            }
            shell::spawn(library::refresh());
        }
        News::Claimed(id) => {
            if COPIED.read_untracked().as_ref() == Some(&id) {
                folder_copy::end();
            }
            if on_screen.as_ref() == Some(&id) && !is_paused {
                closing::close_project();
                CURRENT.paused.set(Some(id.clone()));
                news::tell(News::Yielded(id));
            } else if current::id() == Some(id) {
                closing::close_project();
            }
        }
        News::Yielded(_) if is_paused => {}
        News::Yielded(id) => {
            if on_screen == Some(id) && SHELL.trouble.read_untracked().is_none() {
                SHELL.trouble.set(Some(notice("page-taken-over")));
            }
        }
    }
}
