//! From the student's consent to a stored analysis, with a way on after a crash.

use learntrace_evidence::Id;
use learntrace_journal::{Act, Change};
use learntrace_protocol::{Access, Analysed, Consent, Imported, NoticeView, Phase, Request};
use leptos::prelude::*;
use web_sys::Blob;

use crate::{
    browser, engine, library,
    route::{LECTURE, Route, Screen},
    state::App,
    storage,
    words::notice,
};

impl App {
    /// Analyses the demo, session and all, and stays on the screen that the address names.
    pub async fn prepare_lecture(self) -> Result<(), NoticeView> {
        /// Leaves the waiting screen however the work ends, Stop included.
        struct Waiting(App);
        impl Drop for Waiting {
            fn drop(&mut self) {
                if self.0.project_id().is_none() {
                    Route::default().go();
                }
            }
        }
        let _waiting = Waiting(self);
        self.open_demo(self.language.get_untracked()).await?;
        self.know_as(LECTURE.into());
        self.consent.write().bounds = Default::default();
        self.sessions.write().iter_mut().for_each(|choice| choice.access = Some(Access::FullRead));
        self.read_project().await.map(drop)
    }

    /// An archive of the Python LearnTrace, with any of its confirmation files.
    pub async fn import(self, files: Vec<(String, Blob)>) -> Result<(), NoticeView> {
        let files = files.into_iter().map(|(path, file)| engine::attach_file(path, file)).collect();
        let imported: Imported =
            engine::ask(Request::Import { files, zone: browser::zone(), time: browser::now() })
                .await?;
        let id = imported.analysed.project_id.clone();
        let mut texts = library::adding(&id, imported.analysed, &Consent::default(), false).await?;
        texts.extend(library::appending(&id, imported.journal));
        self.enter(&id, texts).await.map(|()| Route::of(id).go())
    }

    pub fn analyse(self) {
        let work = async move {
            let route = Route::of(self.read_project().await?);
            let is_for_defence = std::mem::take(&mut *self.defence.is_wanted.write());
            route.at(if is_for_defence { Screen::Defend } else { route.screen }, "").go();
            Ok(())
        };
        match self.opened.get_untracked().and_then(|opened| opened.known_as.clone()) {
            Some(id) if id.as_str() == LECTURE => self.spawn_stoppable(work),
            _ => self.spawn_storing(work),
        }
    }

    async fn read_project(self) -> Result<Id, NoticeView> {
        let opened = self.opened.get_untracked().ok_or_else(|| notice("page-project-absent"))?;
        let mut consent = self.consent.get_untracked();
        consent.sessions = self
            .sessions
            .get_untracked()
            .into_iter()
            .filter_map(|choice| Some((choice.session, choice.access?)))
            .collect();
        let analysed: Analysed = loop {
            let request =
                Request::Analyse { project: opened.project.clone(), consent: consent.clone() };
            match engine::ask(request).await {
                Err(notice) if notice.code == engine::CRASHED && self.avoid_crash(&mut consent) => {
                }
                reply => break reply?,
            }
        };
        let id = match opened.known_as.clone() {
            Some(id) => id,
            None => self.recognise(&analysed, &consent).await?,
        };
        self.know_as(id.clone());
        self.close_project();
        let analysed = continuing(&id, analysed).await?;
        let texts = library::adding(&id, analysed, &consent, opened.is_demo).await?;
        self.enter(&id, texts).await.map(|()| id)
    }

    /// Leaves out the file that was being read, or a step that has now failed twice. Returns
    /// whether there was such a thing.
    fn avoid_crash(self, consent: &mut Consent) -> bool {
        let Some(activity) = self.activity.get_untracked() else { return false };
        if let Some(file) = activity.file.filter(|file| !consent.crashed.contains(file)) {
            consent.crashed.push(file);
            return true;
        }
        let phase = activity.phase;
        let is_avoidable = self.crashed_in.write_value().replace(phase) == Some(phase)
            && matches!(phase, Phase::Uncommitted | Phase::Questions)
            && !consent.crashed_phases.contains(&phase);
        if is_avoidable {
            consent.crashed_phases.push(phase);
            self.consent.write().crashed_phases.push(phase);
        }
        is_avoidable
    }

    pub async fn enter(
        self,
        id: &Id,
        texts: learntrace_workspace::Texts,
    ) -> Result<(), NoticeView> {
        self.close_project();
        self.warn(storage::write(texts).await);
        self.list_projects().await?;
        self.show_project(id.clone(), None).await?;
        match self.brief.get_untracked() {
            Some(brief) => self.record(vec![Change::Record(Act::FollowBrief(brief))]).await,
            None => Ok(()),
        }
    }
}

/// `analysed` with the project's proposed candidates. It is refused where the project is from a newer
/// version, which only the engine can tell.
async fn continuing(id: &Id, analysed: Analysed) -> Result<Analysed, NoticeView> {
    let Ok(Some(project)) = library::project(id).await else { return Ok(analysed) };
    let Ok(stored) = library::stored(&project, None).await else { return Ok(analysed) };
    match engine::load(stored).await {
        Ok(_) => engine::ask(Request::Inherit(analysed)).await,
        Err(notice) if notice.code == "stored-newer" => Err(notice),
        Err(_) => Ok(analysed),
    }
}
