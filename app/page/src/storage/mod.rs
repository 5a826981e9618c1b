//! Texts under keys, wherever the student allows and the browser can. What is not stored, for
//! either reason, is held in memory: it is still read back, and still goes into a workspace file.

pub mod changes;
mod database;
mod mirror;
mod web;

use std::cell::RefCell;

use learntrace_protocol::NoticeView;
use learntrace_workspace::{Key, Kind, Local, NOTES, Need, Stray, Texts, by_need};
use leptos::prelude::*;

use self::web::Web;
use crate::{route::LECTURE, state::State, words::notice};

/// Each web store marks whether it is the one in use.
const IN_USE: &str = "computer";
const BULKY: [&str; 3] = [Kind::Snapshot.prefix(), Kind::Sent.prefix(), Local::BULK];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shelf {
    /// Nothing is stored until the student has said whose computer this is.
    #[default]
    Unasked,
    Lasting,
    Session,
    /// The browser allows nothing else.
    Memory,
}

enum Place {
    Held,
    Web(Web),
    Database,
}

pub static SHELF: State<RwSignal<Shelf>> = State::new();

thread_local! {
    static HELD: RefCell<Texts> = const { RefCell::new(Texts::new()) };
}

/// Takes up an earlier choice, and writes nothing.
pub fn resume() {
    SHELF.set(match (Web::Session.get(IN_USE), Web::Local.get(IN_USE)) {
        (Some(_), _) => Shelf::Session,
        (_, Some(_)) => Shelf::Lasting,
        _ if Web::Session.exists() => Shelf::Unasked,
        _ => Shelf::Memory,
    });
    if shelf() == Shelf::Session {
        let prefixes = Stray::PREFIXES.into_iter().chain([Kind::Project.prefix()]);
        prefixes.flat_map(|it| Web::Session.read(it)).for_each(|(key, _)| changes::note(&key));
    }
}

pub fn shelf() -> Shelf {
    SHELF.get_untracked()
}

/// Returns the nearest that the browser allows. Nothing moves from one shelf to another.
pub async fn choose(is_own: bool) -> Shelf {
    let is_lasting = is_own && database::is_available().await && Web::Local.set(IN_USE, "own");
    let shelf = match is_lasting {
        true => Shelf::Lasting,
        false if Web::Session.set(IN_USE, "shared") => Shelf::Session,
        false => Shelf::Memory,
    };
    SHELF.set(shelf);
    if is_lasting {
        mirror::follow();
    }
    shelf
}

/// What this tab stored while the computer was a shared one.
pub fn session() -> Texts {
    let mut texts = Web::Session.read("");
    texts.extend(held(|key| !is_lecture(key)));
    texts
}

pub fn end_session() {
    Web::Session.remove("");
}

/// Every text whose key begins with `prefix`, which names its kind at least.
pub async fn read(prefix: &str) -> Result<Texts, NoticeView> {
    // Every screen comes here before it reads a draft.
    mirror::recover().await;
    let mut texts = match place(prefix) {
        Place::Database => {
            database::read(prefix).await.ok_or_else(|| notice("page-storage-unread"))?
        }
        _ => Texts::new(),
    };
    texts.extend(read_now(prefix));
    Ok(texts)
}

pub async fn read_all(prefixes: Vec<String>) -> Result<Texts, NoticeView> {
    let mut texts = Texts::new();
    for prefix in prefixes {
        texts.extend(read(&prefix).await?);
    }
    Ok(texts)
}

/// For drafts and settings, which never lie in the database.
pub fn read_now(prefix: &str) -> Texts {
    let mut texts =
        if let Place::Web(web) = place(prefix) { web.read(prefix) } else { Texts::new() };
    texts.extend(held(|key| key.starts_with(prefix)));
    texts
}

/// As [`read_now`]. It is stored before the next keystroke, so a reload cannot come between.
pub fn write_now(key: &str, text: String) -> Result<(), NoticeView> {
    changes::note(key);
    HELD.with_borrow_mut(|held| held.insert(key.to_owned(), text.clone()));
    match place(key) {
        Place::Web(web) if !put(web, key, &text) => Err(notice("page-storage-unwritten")),
        _ => Ok(()),
    }
}

/// Also tries again whatever was refused before, bulky texts apart. An error is a warning: the texts
/// are held.
pub async fn write(texts: Texts) -> Result<(), NoticeView> {
    let refused_before = refused_bulk();
    texts.keys().for_each(|key| changes::note(key));
    HELD.with_borrow_mut(|held| held.extend(texts.clone()));
    crate::browser::breathe(texts.values().map(String::len).sum()).await;
    let mut for_database = Texts::new();
    for (key, text) in held(|key| !is_bulky(key) || texts.contains_key(key)) {
        match place(&key) {
            Place::Held => {}
            Place::Web(web) => _ = put(web, &key, &text),
            Place::Database => _ = for_database.insert(key, text),
        }
    }
    let mut is_stored = for_database.is_empty() || database::write(&[], &for_database).await;
    if !is_stored {
        // An analysis can be made again, and the student's words cannot.
        for_database.retain(|key, _| !is_bulky(key));
        is_stored = database::write(&[], &for_database).await;
    }
    if is_stored {
        HELD.with_borrow_mut(|held| held.retain(|key, text| for_database.get(key) != Some(text)));
    }
    let is_unstored =
        |key: &String| HELD.with_borrow(|held| held.contains_key(key)) && is_refused(key);
    if !is_stored || texts.keys().any(|key| !is_bulky(key) && is_unstored(key)) {
        Err(notice("page-storage-unwritten"))
    } else if refused_bulk() > refused_before {
        Err(notice("page-analysis-unstored"))
    } else {
        Ok(())
    }
}

/// A folder's handle, which only the student's own computer keeps. `None` takes an earlier one away.
pub async fn keep_folder(key: &str, folder: Option<web_sys::FileSystemDirectoryHandle>) {
    if matches!(place(key), Place::Database) {
        database::put(key, &folder.into()).await;
    }
}

pub async fn folder(key: &str) -> Option<web_sys::FileSystemDirectoryHandle> {
    matches!(place(key), Place::Database).then_some(())?;
    wasm_bindgen::JsCast::dyn_into(database::get(key).await?).ok()
}

/// Stores what was held until a shelf was chosen.
pub async fn flush() -> Result<(), NoticeView> {
    write(held(is_refused)).await
}

/// For a teacher's form, which is nobody's work and so waits for no question. It ends with the tab.
pub fn keep_form(name: &str, text: &str) {
    Web::Session.set(&format!("tab/{name}"), text);
}

pub fn form(name: &str) -> Option<String> {
    Web::Session.get(&format!("tab/{name}"))
}

pub fn remove_now(key: &str) {
    HELD.with_borrow_mut(|held| held.remove(key));
    if let Place::Web(web) = place(key) {
        web.unset(key);
        changed(web);
    }
}

pub async fn remove(prefixes: &[String]) -> Result<(), NoticeView> {
    let is_in_database = prefixes.iter().any(|prefix| matches!(place(prefix), Place::Database));
    if is_in_database && !database::write(prefixes, &Texts::new()).await {
        return Err(notice("page-storage-unerased"));
    }
    prefixes
        .iter()
        .flat_map(|prefix| read_now(prefix).into_keys())
        .for_each(|key| remove_now(&key));
    Ok(())
}

/// Whether the browser has refused any of the student's words.
pub fn has_refused() -> bool {
    HELD.with_borrow(|held| held.keys().any(|key| !is_bulky(key) && is_refused(key)))
}

/// A teacher's, without those on the demo's class.
pub fn notes() -> Texts {
    let mut notes = read_now(NOTES);
    notes.retain(|key, _| !is_lecture(key));
    notes
}

/// Whether closing the tab would lose something that no workspace file has.
pub fn is_at_risk() -> bool {
    let is_only_here = |project| {
        let is_its = |key: &String| Key::parse(key).is_some_and(|key| key.project == project);
        shelf() != Shelf::Lasting || HELD.with_borrow(|held| held.keys().any(is_its))
    };
    let are_notes_only_here = shelf() != Shelf::Lasting
        || !held(|key| key.starts_with(NOTES) && !is_lecture(key)).is_empty();
    changes::unsaved().into_iter().filter(|project| project.as_str() != LECTURE).any(is_only_here)
        || are_notes_only_here && changes::notes_differ(&notes())
}

/// Wipes what this tab alone has, and goes back to the lasting shelf if there is one.
pub fn wipe_tab() {
    Web::Session.remove("");
    HELD.take();
    changes::clear();
    resume();
}

/// Other pages of the same site keep their own data.
pub fn wipe_drafts_and_settings() {
    Web::Local.remove("");
}

pub async fn wipe_database() -> Result<(), NoticeView> {
    database::delete().await.then_some(()).ok_or_else(|| notice("page-storage-unerased"))
}

fn place(key: &str) -> Place {
    match shelf() {
        _ if is_lecture(key) => Place::Held,
        Shelf::Unasked | Shelf::Memory => Place::Held,
        Shelf::Session => Place::Web(Web::Session),
        Shelf::Lasting => match Need::of(key) {
            Need::Tab => Place::Web(Web::Session),
            Need::Speed => Place::Web(Web::Local),
            Need::Room => Place::Database,
        },
    }
}

/// A web store holds about 5 MB, so bulky texts give way when it is full, the least needed first.
fn put(web: Web, key: &str, text: &str) -> bool {
    let mut is_stored = web.set(key, text);
    if !is_stored {
        let mut bulk: Texts = BULKY.iter().flat_map(|prefix| web.read(prefix)).collect();
        BULKY.iter().for_each(|prefix| web.remove(prefix));
        match is_bulky(key) {
            true => _ = bulk.insert(key.to_owned(), text.to_owned()),
            false => is_stored = web.set(key, text),
        }
        let projects = read_now(Kind::Project.prefix());
        let evicted: Texts = by_need(bulk, &projects)
            .into_iter()
            .filter(|(key, text)| !web.set(key, text))
            .collect();
        is_stored |= is_bulky(key) && !evicted.contains_key(key);
        HELD.with_borrow_mut(|held| held.extend(evicted));
    }
    if is_stored {
        HELD.with_borrow_mut(|held| held.remove(key));
        changed(web);
    }
    is_stored
}

fn changed(web: Web) {
    if let Web::Local = web {
        mirror::follow();
    }
}

fn held(is_wanted: impl Fn(&str) -> bool) -> Texts {
    let copy = |(key, text): (&String, &String)| (key.clone(), text.clone());
    HELD.with_borrow(|held| held.iter().filter(|(key, _)| is_wanted(key)).map(copy).collect())
}

fn refused_bulk() -> usize {
    HELD.with_borrow(|held| held.keys().filter(|key| is_bulky(key) && is_refused(key)).count())
}

/// Of a text that is held: whether it was meant to be stored.
fn is_refused(key: &str) -> bool {
    !matches!(place(key), Place::Held)
}

/// Large, and not the student's words.
fn is_bulky(key: &str) -> bool {
    BULKY.iter().any(|prefix| key.starts_with(prefix))
}

fn is_lecture(key: &str) -> bool {
    key.split('/').nth(1) == Some(LECTURE)
}
