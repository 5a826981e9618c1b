//! Record: the workbook, and putting what the student does into the journal.

use std::sync::Arc;

use learntrace_base::ProjectId;
use learntrace_journal::{Change, Field, Variant};
use learntrace_protocol::{
    Conversation, NoticeView, Place, Product, Request, StoredEntry, Workbook,
};
use leptos::prelude::*;

use crate::{
    browser,
    current::{self, CURRENT, Turn},
    drafts, engine, library,
    route::{ROUTE, Screen},
    shell,
    state::State,
    storage,
    words::LANGUAGE,
};

pub static RECORD: State<Record> = State::new();

#[derive(Default)]
pub struct Record {
    pub workbook: RwSignal<Option<Arc<Workbook>>>,
    pub brought: Brought,
}

/// The conversation from which episodes are being made. It is never stored.
#[derive(Default)]
pub struct Brought {
    pub pasted: RwSignal<String>,
    /// An account's export, with its titles.
    pub export: RwSignal<Option<(Place, Conversation)>>,
    pub conversation: RwSignal<Option<Result<Conversation, NoticeView>>>,
    pub is_reading: RwSignal<bool>,
}

impl Brought {
    pub fn clear(&self) {
        self.pasted.set(String::new());
        self.export.set(None);
        self.conversation.set(None);
    }
}

/// One part of the workbook, which changes only when that part does.
pub fn part<T>(pick: impl Fn(&Workbook) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| RECORD.workbook.read().as_deref().map(&pick).unwrap_or_default())
}

/// One part of the workbook as it is now.
pub fn peek<T: Default>(pick: impl FnOnce(&Workbook) -> T) -> T {
    RECORD.workbook.read_untracked().as_deref().map(pick).unwrap_or_default()
}

/// What the journal has in `field`.
pub fn written(field: &Field) -> String {
    peek(|it| Some(it.fields.iter().find(|it| it.0 == *field)?.1.clone())).unwrap_or_default()
}

/// Records the drafts that are ready, and then `changes`.
pub async fn commit(changes: Vec<Change>) -> Result<(), NoticeView> {
    let (Some(project), turn) = (current::id(), Turn::now()) else {
        return Ok(());
    };
    if CURRENT.earlier.read_untracked().is_none() {
        let mut ready = drafts::all(&project);
        ready.retain(|_, draft| draft.change.is_some());
        // Study shows nothing of the workbook, and comes here at every click.
        let is_unseen =
            ROUTE.read_untracked().screen.is_study() && RECORD.workbook.read_untracked().is_some();
        if is_unseen && ready.is_empty() && changes.is_empty() {
            return Ok(());
        }
        let typed = ready.values().filter_map(|draft| Some(draft.change.clone()?.0));
        let request = Request::Record(typed.chain(changes).collect(), browser::now());
        let stored = store_entries(&project, engine::ask(request).await?).await;
        for (subject, draft) in ready.into_iter().filter(|_| stored.is_ok()) {
            // The student may have typed on in the meantime.
            if drafts::get(&project, &subject) == Some(draft) {
                drafts::discard(&project, &subject);
            }
        }
        shell::warn(stored);
    }
    if turn.is_over() {
        return Ok(());
    }
    let variant = match ROUTE.read_untracked().screen {
        Screen::Share | Screen::Earlier => Variant::HandIn,
        _ => Variant::Working,
    };
    let workbook = engine::ask(Request::View(LANGUAGE.get_untracked(), variant)).await?;
    if !turn.is_over() {
        RECORD.workbook.set(Some(Arc::new(workbook)));
    }
    Ok(())
}

/// Records the drafts that are ready.
pub async fn flush() -> Result<(), NoticeView> {
    commit(Vec::new()).await
}

pub fn change(change: Change) {
    shell::spawn(commit(vec![change]));
}

pub fn download(product: Product) {
    shell::spawn(async move {
        flush().await?;
        let language = LANGUAGE.get_untracked();
        shell::hand_over(engine::ask(Request::Export(product, language)).await?)
    });
}

/// For words that were written before the journal kept their evidence, the older analyses are
/// searched for it, from the newest back.
pub async fn recover_evidence() -> Result<(), NoticeView> {
    let (Some(project), turn) = (CURRENT.project.get_untracked(), Turn::now()) else {
        return Ok(());
    };
    let is_wanted = || {
        let lacks = peek(|it| it.lacks_evidence);
        lacks && !turn.is_over() && CURRENT.earlier.read_untracked().is_none()
    };
    for analysis in project.analyses.iter().rev() {
        if is_wanted()
            && let Some(snapshot) = library::snapshot(&project, &analysis.snapshot).await?
            && is_wanted()
        {
            let request = Request::Recover(snapshot, browser::now());
            let stored = store_entries(&project.id, engine::ask(request).await?).await;
            shell::warn(stored);
            flush().await?;
        }
    }
    Ok(())
}

pub async fn store_entries(
    project: &ProjectId,
    entries: Vec<StoredEntry>,
) -> Result<(), NoticeView> {
    engine::remember(&entries);
    storage::write(library::appending(project, entries)).await
}
