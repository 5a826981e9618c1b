//! Bringing a conversation: pasted, as a file, or out of an account's export. None of it is stored.

use learntrace_base::{Phrase, among, file_name};
use learntrace_protocol::{Access, ChatSource, Conversation, ListedChat, Place, Request};
use leptos::prelude::*;

use super::picking::picking;
use crate::{
    engine,
    folder::{self, FOLDER, OPENING, sessions::SessionChoice},
    picking::Picked,
    record::RECORD,
    shell,
    views::{
        parts::{button, count, line, loading, notice, notices},
        pickers::{Wanted, picker},
    },
    words::{LANGUAGE, say, t},
};

const LISTED_AT_FIRST: usize = 30;

/// Reads it, and shows its turns or, of an export, its titles.
pub fn open(source: ChatSource) {
    let request =
        Request::Conversation(source.clone(), untrack(folder::reference), LANGUAGE.get_untracked());
    let brought = &RECORD.brought;
    let (conversation, export, is_reading) =
        (brought.conversation, brought.export, brought.is_reading);
    is_reading.set(true);
    shell::spawn_stoppable(async move {
        let read = engine::ask(request).await;
        is_reading.set(false);
        match (read, source) {
            (Ok(read), ChatSource::File(place, _)) if !read.listed.is_empty() => {
                export.set(Some((place, read)));
                conversation.set(None);
            }
            (Ok(mut read), ChatSource::Marked(_)) => {
                read.tool = conversation.get_untracked().and_then(|it| it.ok()?.tool);
                conversation.set(Some(Ok(read)));
            }
            (read, _) => conversation.set(Some(read)),
        }
        Ok(())
    });
}

pub fn bringing() -> AnyView {
    let brought = &RECORD.brought;
    let (pasted, conversation, export, is_reading) =
        (brought.pasted, brought.conversation, brought.export, brought.is_reading);
    let add_file = move |picked: Picked| {
        if let Some((path, file)) = picked.file() {
            let encoding =
                FOLDER.opened.read_untracked().as_ref().and_then(|it| it.project.encoding);
            open(ChatSource::File(engine::attach_file(path, file), encoding));
        }
    };
    // An agent's log is offered once it may be read in full. A chat has nothing but its text to give.
    let is_offered = |it: &SessionChoice| {
        let ending = it.session.path().rsplit('.').next().unwrap_or_default().to_lowercase();
        it.access == Some(Access::FullRead)
            || it.access.is_none() && among(&ending, "md markdown txt")
    };
    let session = |choice: SessionChoice| {
        let label =
            say(Phrase::new("page-read-session").with("path", file_name(choice.session.path())));
        view! { <button type="button" on:click=move |_| open(ChatSource::Offered(choice.session.clone()))>{label}</button> }
    };
    let offered = move || {
        folder::of_project()?;
        Some(OPENING.sessions.get().into_iter().filter(is_offered).map(session).collect_view())
    };
    view! {
        <h2>{t("page-supply")}</h2>
        <p class="note">{t("page-supply-lead")}</p>
        <label class="field"><span>{t("page-supply-text")}</span><textarea autocomplete="off" bind:value=pasted></textarea></label>
        <div class="actions">
            <button type="button" disabled=move || pasted.read().trim().is_empty() on:click=move |_| open(ChatSource::Pasted(pasted.get_untracked()))>{t("page-supply-pasted")}</button>
            {picker("page-supply-file", "", Wanted::File, add_file)}
            {offered}
        </div>
        {move || export.get().map(|(place, read)| untrack(|| listing(place, read)))}
        {move || is_reading.get().then(loading)}
        {move || conversation.get().map(|it| untrack(|| it.map_or_else(notice, |it| picking(it, open))))}
    }
    .into_any()
}

/// An export holds a person's whole life, so only its titles and dates are shown.
fn listing(place: Place, read: Conversation) -> AnyView {
    let (place, chats) = (StoredValue::new(place), RwSignal::new(read.listed));
    let (query, most) = (RwSignal::new(String::new()), RwSignal::new(LISTED_AT_FIRST));
    let found = Memo::new(move |_| {
        let query = query.read().trim().to_lowercase();
        Vec::from_iter(
            chats.read().iter().filter(|it| it.title.to_lowercase().contains(&query)).cloned(),
        )
    });
    let rank = move || {
        let all = chats.get_untracked();
        let request = Request::RankTitles(all.iter().map(|it| it.title.clone()).collect());
        shell::spawn(async move {
            chats.try_set(
                engine::ask(request)
                    .await?
                    .into_iter()
                    .filter_map(|it| all.get(it).cloned())
                    .collect(),
            );
            Ok(())
        });
    };
    let row = move |ListedChat { handle, title, day }| {
        let title =
            if title.is_empty() { t("page-export-untitled").into_any() } else { title.into_any() };
        let read = move |_| open(ChatSource::Exported(place.get_value(), handle));
        view! { <li><button type="button" class="quiet" on:click=read>{title}</button><span class="note">{day}</span></li> }
    };
    view! {
        <h3>{count("page-export", chats.read_untracked().len())}</h3>
        <p class="note">{t("page-export-lead")}</p>
        {notices(&read.notices)}
        {line("page-search", "search", query)}
        <ul class="rows files">{move || found.read().iter().take(most.get()).cloned().map(row).collect_view()}</ul>
        <div class="actions">
            {button("page-export-rank", "", rank)}
            <button type="button" class="quiet" hidden={move || found.read().len() <= most.get()} on:click=move |_| *most.write() += 4 * LISTED_AT_FIRST>
                {move || count("page-export-more", found.read().len().saturating_sub(most.get()))}
            </button>
            {button("page-export-close", "quiet", || RECORD.brought.clear())}
        </div>
    }
    .into_any()
}
