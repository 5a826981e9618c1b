//! Texts under keys, wherever the student allows and the browser can. What is not stored, for
//! either reason, is held in memory: it is still read back, and still goes into a workspace file.

pub mod changes;
mod database;
mod web;

use std::cell::{Cell, RefCell};

use learntrace_protocol::NoticeView;
use learntrace_workspace::{Key, Kind, Need, Texts};
use web::Web;

use crate::{
    route::LECTURE,
    study::{DEMO, MAP},
    words::notice,
};

/// Each web store marks whether it is the one in use.
const IN_USE: &str = "computer";
/// Begins the keys of all that a map keeps but its entry.
pub const INDEX: &str = "index/";
/// The more needed first.
const BULKY: [&str; 3] = [Kind::Snapshot.prefix(), Kind::Sent.prefix(), INDEX];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Nothing is stored until the student has said whose computer this is.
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

thread_local! {
    static SHELF: Cell<Shelf> = const { Cell::new(Shelf::Unasked) };
    static HELD: RefCell<Texts> = const { RefCell::new(Texts::new()) };
}

/// Takes up an earlier choice, and writes nothing.
pub fn resume() -> Shelf {
    SHELF.set(match (Web::Session.get(IN_USE), Web::Local.get(IN_USE)) {
        (Some(_), _) => Shelf::Session,
        (_, Some(_)) => Shelf::Lasting,
        _ if Web::Session.exists() => Shelf::Unasked,
        _ => Shelf::Memory,
    });
    if SHELF.get() == Shelf::Session {
        let prefixes = practice_prefixes().into_iter().chain([Kind::Project.prefix().to_owned()]);
        prefixes.flat_map(|it| Web::Session.read(&it)).for_each(|(key, _)| changes::note(&key));
    }
    SHELF.get()
}

/// They begin the keys of the student's own work on any map.
pub fn practice_prefixes() -> [String; 2] {
    [Kind::Journal, Kind::Draft].map(|kind| format!("{}{MAP}", kind.prefix()))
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
    let mut texts = match place(prefix) {
        Place::Database => {
            database::read(prefix).await.ok_or_else(|| notice("page-storage-unread"))?
        }
        _ => Texts::new(),
    };
    texts.extend(read_now(prefix));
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

pub fn remove_now(key: &str) {
    HELD.with_borrow_mut(|held| held.remove(key));
    if let Place::Web(web) = place(key) {
        web.unset(key);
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

/// Whether closing the tab would lose something that no workspace file has.
pub fn is_at_risk() -> bool {
    let is_only_here = |project| {
        let is_its = |key: &String| Key::parse(key).is_some_and(|key| key.project == project);
        SHELF.get() != Shelf::Lasting || HELD.with_borrow(|held| held.keys().any(is_its))
    };
    changes::unsaved()
        .into_iter()
        .filter(|project| ![LECTURE, DEMO].contains(&project.as_str()))
        .any(is_only_here)
}

/// Wipes what this tab alone has, and goes back to the lasting shelf if there is one.
pub fn wipe_tab() -> Shelf {
    Web::Session.remove("");
    HELD.take();
    changes::clear();
    resume()
}

/// Other pages of the same site keep their own data.
pub fn wipe_drafts_and_settings() {
    Web::Local.remove("");
}

pub async fn wipe_database() -> Result<(), NoticeView> {
    database::delete().await.then_some(()).ok_or_else(|| notice("page-storage-unerased"))
}

fn place(key: &str) -> Place {
    match SHELF.get() {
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

/// A web store holds about 5 MB, so bulky texts give way when it is full.
fn put(web: Web, key: &str, text: &str) -> bool {
    let mut is_stored = web.set(key, text);
    if !is_stored {
        let bulk = BULKY.map(|prefix| web.read(prefix));
        BULKY.iter().for_each(|prefix| web.remove(prefix));
        is_stored = web.set(key, text);
        let evicted = bulk.into_iter().flatten().filter(|(key, text)| !web.set(key, text));
        HELD.with_borrow_mut(|held| held.extend(evicted));
    }
    if is_stored {
        HELD.with_borrow_mut(|held| held.remove(key));
    }
    is_stored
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
    matches!(key.split('/').nth(1), Some(LECTURE | DEMO))
}
