//! The little that the page remembers. Everything on screen is derived from it.

use std::sync::Arc;

use futures::{
    channel::oneshot,
    future::{AbortHandle, abortable},
};
use learntrace_evidence::{Id, Time};
use learntrace_journal::Brief;
use learntrace_protocol::{
    Access, Activity, Authorship, Consent, Download, NoticeView, Offer, Phase, ProjectRef,
    SessionRef, Workbook,
};
use learntrace_words::Language;
use learntrace_workspace::{Project, Setting};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    assistant::Assistant,
    computer::Farewell,
    engine::{self, STOPPED},
    later::Later,
    library::Library,
    model::Model,
    recognising::Doubt,
    route::Route,
    settings,
    storage::{self, Shelf},
};

#[derive(Clone, Copy)]
pub struct App {
    pub language: RwSignal<Language>,
    pub theme: RwSignal<String>,
    pub route: RwSignal<Route>,
    /// Where in Record the student last was.
    pub record_place: RwSignal<Option<Route>>,
    pub later: RwSignal<Option<Later>>,
    /// The last thing that went wrong, until it is dismissed.
    pub trouble: RwSignal<Option<NoticeView>>,
    /// Whether work that can be stopped is under way, and how far it has come.
    pub is_busy: RwSignal<bool>,
    pub activity: RwSignal<Option<Activity>>,
    work: StoredValue<Option<AbortHandle>>,
    /// The step of the last analysis that crashed the engine.
    pub crashed_in: StoredValue<Option<Phase>>,

    pub shelf: RwSignal<Shelf>,
    /// Takes the answer to “is this your own computer?”, while that is being asked.
    pub asking: RwSignal<Option<oneshot::Sender<bool>>>,
    pub doubt: RwSignal<Option<Doubt>>,
    pub farewell: RwSignal<Option<Farewell>>,
    /// Whether another tab still holds work that this one's leaving did not wipe.
    pub is_held_elsewhere: RwSignal<bool>,
    /// The tool, date and text of a pasted conversation. They are never stored.
    pub pasted: [RwSignal<String>; 3],
    /// A download that may not have arrived.
    pub unconfirmed: RwSignal<Option<Arc<Download>>>,

    pub opened: RwSignal<Option<Arc<Opened>>>,
    pub consent: RwSignal<Consent>,
    pub sessions: RwSignal<Vec<SessionChoice>>,
    pub authorship: RwSignal<Arc<Authorship>>,
    /// A course brief that the next analysis will follow.
    pub brief: RwSignal<Option<Brief>>,

    pub library: RwSignal<Library>,
    /// The analysed project that the engine has loaded.
    pub project: RwSignal<Option<Project>>,
    /// Its snapshot, when that is not the latest.
    pub earlier: RwSignal<Option<Id>>,
    pub workbook: RwSignal<Option<Arc<Workbook>>>,
    /// Counts the times that a project was closed, so that a late reply can be dropped.
    pub turn: StoredValue<u64>,
    /// The project on screen, when another tab has taken it over.
    pub paused: RwSignal<Option<Id>>,
    /// The project that is being saved into its own folder.
    pub copied: RwSignal<Option<Id>>,

    pub model: Model,
    pub assistant: Assistant,
    pub study: crate::study::Maps,
    pub defence: crate::defending::Defence,
}

/// A folder or zip whose files are at hand. A reload loses it, and keeps the analysis.
#[derive(Clone, PartialEq)]
pub struct Opened {
    pub project: ProjectRef,
    pub offer: Offer,
    pub is_demo: bool,
    /// The project that it is known to be, whatever the folder is called now.
    pub known_as: Option<Id>,
}

#[derive(Clone, PartialEq)]
pub struct SessionChoice {
    pub session: SessionRef,
    pub path: String,
    pub size: Option<u64>,
    /// The file's own date, only to help the student recognise it.
    pub modified: Option<Time>,
    /// `None` is unused.
    pub access: Option<Access>,
}

pub fn app() -> App {
    expect_context()
}

impl App {
    pub fn new() -> Self {
        let shelf = storage::resume();
        let tag = settings::get(Setting::Language).or(window().navigator().language());
        Self {
            theme: RwSignal::new(settings::get(Setting::Theme).unwrap_or("system".to_owned())),
            work: StoredValue::default(),
            crashed_in: StoredValue::default(),
            shelf: RwSignal::new(shelf),
            asking: RwSignal::default(),
            doubt: RwSignal::default(),
            farewell: RwSignal::default(),
            is_held_elsewhere: RwSignal::default(),
            pasted: Default::default(),
            unconfirmed: RwSignal::default(),
            earlier: RwSignal::default(),
            turn: StoredValue::default(),
            paused: RwSignal::default(),
            copied: RwSignal::default(),
            model: Model::new(),
            assistant: Assistant::default(),
            study: Default::default(),
            defence: Default::default(),
            language: RwSignal::new(Language::from_tag(&tag.unwrap_or_default())),
            route: RwSignal::new(Route::current()),
            record_place: RwSignal::default(),
            later: RwSignal::default(),
            trouble: RwSignal::default(),
            is_busy: RwSignal::default(),
            activity: RwSignal::default(),
            opened: RwSignal::default(),
            consent: RwSignal::default(),
            sessions: RwSignal::default(),
            authorship: RwSignal::default(),
            brief: RwSignal::default(),
            library: RwSignal::default(),
            project: RwSignal::default(),
            workbook: RwSignal::default(),
        }
    }

    /// Drops all that the page knows of the student.
    pub fn reset(self) {
        self.close_project();
        self.trouble.set(None);
        self.activity.set(None);
        self.unconfirmed.set(None);
        self.pasted.iter().for_each(|text| text.set(String::new()));
        self.opened.set(None);
        self.record_place.set(None);
        self.defence.place.set(None);
        self.defence.is_claim.set(false);
        self.defence.ticked.set_value(None);
        self.consent.set(Consent::default());
        self.sessions.set(Vec::new());
        self.authorship.set(Arc::default());
        self.library.set(Library::default());
        self.study.close();
        self.study.kept.set(Vec::new());
        self.model.forget();
        self.assistant.message.set(String::new());
    }

    /// Runs `work` in the background and shows its failure, if any.
    pub fn spawn(self, work: impl Future<Output = Result<(), NoticeView>> + 'static) {
        spawn_local(async move { self.warn(work.await) });
    }

    pub fn warn(self, result: Result<(), NoticeView>) {
        if let Err(notice) = result
            && notice.code != STOPPED
        {
            self.trouble.set(Some(notice));
        }
    }

    /// As [`Self::spawn`], with progress and a Stop button.
    pub fn spawn_stoppable(self, work: impl Future<Output = Result<(), NoticeView>> + 'static) {
        self.trouble.set(None);
        self.activity.set(None);
        self.is_busy.set(true);
        let (work, handle) = abortable(work);
        self.work.set_value(Some(handle));
        self.spawn(async move {
            let done = work.await;
            self.is_busy.set(false);
            done.unwrap_or(Ok(()))
        });
    }

    /// Takes effect at once, whatever the work is waiting for.
    pub fn stop(self) {
        _ = self.work.write_value().take().map(|work| work.abort());
        self.doubt.set(None);
        engine::stop();
    }

    /// One part of the workbook, which changes only when that part does.
    pub fn part<T>(self, pick: impl Fn(&Workbook) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.workbook.read().as_deref().map(&pick).unwrap_or_default())
    }
}
