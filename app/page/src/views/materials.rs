//! The documents and test logs on offer, and correcting what a file was taken for.

use learntrace_base::Phrase;
use learntrace_protocol::{Consent, FileOffer, Offer};
use leptos::prelude::*;

use super::{
    parts::{count, new_tag, save_commands, set_member, size, tick},
    windowed::{Shape, keyed},
};
use crate::{
    folder::{
        FOLDER, OPENING,
        opening::{self, Kind},
    },
    words::{say, t},
};

const KINDS: [(Kind, &str); 3] = [
    (Kind::Document, "page-kind-document"),
    (Kind::Log, "page-kind-log"),
    (Kind::Session, "page-kind-session"),
];

impl Kind {
    fn ticked(self, consent: &mut Consent) -> &mut Vec<String> {
        if self == Self::Log { &mut consent.test_logs } else { &mut consent.documents }
    }
}

/// Each file with what it is taken for now.
type Listed = RwSignal<Vec<(FileOffer, Kind)>>;

pub fn materials(offer: &Offer) -> AnyView {
    let listed: Listed = RwSignal::new(as_ticked(offer, &OPENING.consent.get_untracked()));
    let of = move |kind| {
        Vec::from_iter(
            listed.get().into_iter().filter(|(_, taken)| *taken == kind).map(|(file, _)| file),
        )
    };
    let rows = move |kind| {
        let files = Memo::new(move |_| of(kind)).into();
        view! { <div class="files">{keyed(Shape::List("rows"), files, |it| it.path.clone(), move |it| row(listed, it, kind).into_any())}</div> }
    };
    let commands = offer.save_commands.clone();
    view! {
        <section>
            <h2>{t("page-documents")}{all(move || of(Kind::Document), Kind::Document)}</h2>
            {move || of(Kind::Document).is_empty().then(|| view! { <p class="note">{t("page-documents-none")}</p> })}
            {rows(Kind::Document)}
        </section>
        <section>
            <h2>{t("page-logs")}{all(move || of(Kind::Log), Kind::Log)}</h2>
            {move || of(Kind::Log).is_empty().then(|| save_commands(&commands))}
            {rows(Kind::Log)}
            {others(listed, offer)}
        </section>
    }
    .into_any()
}

/// The offer, with any corrections that were made before the student last left this screen.
fn as_ticked(offer: &Offer, consent: &Consent) -> Vec<(FileOffer, Kind)> {
    let mut listed = Vec::new();
    for (kind, offered, ticked, elsewhere) in [
        (Kind::Document, &offer.documents, &consent.documents, &consent.test_logs),
        (Kind::Log, &offer.test_logs, &consent.test_logs, &consent.documents),
    ] {
        let added = ticked
            .iter()
            .filter(|path| offered.iter().all(|file| file.path != **path))
            .map(|path| unlisted(path));
        listed.extend(
            offered
                .iter()
                .filter(|file| !elsewhere.contains(&file.path))
                .cloned()
                .chain(added)
                .map(|file| (file, kind)),
        );
    }
    listed
}

fn unlisted(path: &str) -> FileOffer {
    FileOffer { path: path.to_owned(), size: 0, ignored: false, suggested: false }
}

fn all(
    files: impl Fn() -> Vec<FileOffer> + Copy + Send + Sync + 'static,
    kind: Kind,
) -> impl IntoView {
    let is_full = move || kind.ticked(&mut OPENING.consent.get()).len() == files().len();
    let toggle = move |_| {
        let paths = if is_full() {
            Vec::new()
        } else {
            files().into_iter().map(|file| file.path).collect()
        };
        *kind.ticked(&mut OPENING.consent.write()) = paths;
    };
    let label = move || t(if is_full() { "page-tick-none" } else { "page-tick-all" });
    move || {
        (files().len() > 3)
            .then(|| view! { <button type="button" class="quiet" on:click=toggle>{label}</button> })
    }
}

fn row(listed: Listed, file: FileOffer, kind: Kind) -> impl IntoView {
    let path = StoredValue::new(file.path.clone());
    let is_ticked = move || {
        let consent = OPENING.consent.read();
        (if kind == Kind::Log { &consent.test_logs } else { &consent.documents })
            .contains(&path.read_value())
    };
    let set =
        move |is_on| set_member(kind.ticked(&mut OPENING.consent.write()), path.get_value(), is_on);
    let opened = FOLDER.opened.get_untracked();
    let is_new = opened.as_ref().and_then(|it| it.ticks()).is_some_and(|it| it.is_new(&file.path));
    view! {
        <li>
            {tick(file.path.clone(), is_ticked, set)}{new_tag(is_new)}
            <span class="note grow">{(file.size > 0).then(|| size(file.size))}{file.ignored.then(|| view! { " · "{t("page-ignored")} })}</span>
            {kinds(listed, file, Some(kind))}
        </li>
    }
}

fn kinds(listed: Listed, file: FileOffer, now: Option<Kind>) -> impl IntoView {
    let label = say(Phrase::new("page-kind-of").with("path", &*file.path));
    let correct = move |event| {
        let Some(&(kind, _)) = KINDS.iter().find(|(_, code)| *code == event_target_value(&event))
        else {
            return;
        };
        let (file, path) = (file.clone(), file.path.clone());
        opening::take_as(&path, kind);
        listed.update(|listed| {
            listed.retain(|(other, _)| other.path != path);
            listed.push((file, kind));
        });
    };
    view! {
        <select class="quiet" aria-label=label on:change=correct>
            {now.is_none().then(|| view! { <option>{t("page-kind-choose")}</option> })}
            {KINDS.map(|(kind, code)| view! { <option value=code selected={Some(kind) == now}>{t(code)}</option> })}
        </select>
    }
}

fn others(listed: Listed, offer: &Offer) -> impl IntoView + use<> {
    const SHOWN: usize = 12;
    let sessions = offer.sessions.iter().map(|file| &file.path);
    let paths: Vec<String> =
        offer.other_files.iter().chain(sessions).chain(&offer.source_files).cloned().collect();
    let query = RwSignal::new(String::new());
    let matching = Memo::new(move |_| {
        let (query, listed) = (query.get().to_lowercase(), listed.read());
        let taken: std::collections::BTreeSet<_> =
            listed.iter().map(|(file, _)| &file.path).collect();
        let is_free = |path: &&String| !taken.contains(path);
        Vec::from_iter(
            paths
                .iter()
                .filter(|path| path.to_lowercase().contains(&query))
                .filter(is_free)
                .cloned(),
        )
    });
    let unlisted_count = move || matching.read().len().saturating_sub(SHOWN);
    let row = move |path: String| view! { <li><span class="grow">{path.clone()}</span>{kinds(listed, unlisted(&path), None)}</li> };
    view! {
        <details>
            <summary>{t("page-other-files")}</summary>
            {super::parts::line("page-find-file", "search", query)}
            <ul class="rows"><For each=move || Vec::from_iter(matching.read().iter().take(SHOWN).cloned()) key=String::clone children=row /></ul>
            <p class="note" hidden=move || unlisted_count() == 0>{move || count("page-more-facts", unlisted_count())}</p>
        </details>
    }
}
