//! The one door: requests in; replies and progress out. The worker and the command line are two
//! shells around it, so the same input gives the same bytes in both.
//!
//! It touches no file system, clock or network. The shell attaches sources and stores the results.

mod analysis;
mod answers;
mod assistant;
mod cause;
pub mod code;
mod conversation;
mod defence;
mod desk;
mod export;
pub mod inspect;
mod interchange;
mod learning;
mod offer;
mod project;
mod read;
mod reporter;
pub mod schemas;
mod verify;
mod voices;
mod workspace;

use std::{collections::BTreeMap, rc::Rc};

pub use answers::Answers;
pub use assistant::read_draft;
pub use cause::EngineCause;
pub use desk::Desk;
use learntrace_evidence::{Notice, Source};
use learntrace_journal::Brief;
use learntrace_protocol::{
    Activity, Analysed, Authorship, ClassCheck, Consent, Imported, NoticeView, Offer, Place,
    ProjectRef, Request, SessionRef, Stored,
};
use project::Project;
use reporter::Reporter;
use serde::Serialize;
pub use verify::table;
pub use voices::Voices;

pub struct Engine {
    attachments: Attachments,
    /// The project that was last discovered, so that its history is read once.
    opened: Option<(ProjectRef, Rc<Project>)>,
    desk: Option<Desk>,
    atlas: Option<learntrace_study::Atlas>,
    /// The conversation about that map, which is never stored.
    talk: Vec<learntrace_agent::guide::Talk>,
    ground: Option<defence::Kept>,
    study: learning::Study,
    work: Option<assistant::Work>,
    voices: Voices,
    reporter: Reporter,
}

/// Folders and files that the shell handed over, by the shell's own keys.
#[derive(Default)]
struct Attachments(BTreeMap<u32, Rc<dyn Source>>);

impl Attachments {
    fn get(&self, key: u32) -> Result<Rc<dyn Source>, Notice> {
        self.0.get(&key).cloned().ok_or_else(|| Notice::general(EngineCause::ProjectNotOpen))
    }
}

impl Engine {
    pub fn new(report: impl Fn(Activity) + 'static) -> Self {
        Self {
            attachments: Attachments::default(),
            opened: None,
            desk: None,
            atlas: None,
            talk: Vec::new(),
            ground: None,
            study: Default::default(),
            work: None,
            voices: Voices::default(),
            reporter: Reporter::new(report),
        }
    }

    /// Prepares what every analysis needs first, for a shell that would otherwise be idle.
    pub fn warm_up(&self) {
        learntrace_redact::redact("The token of name@example.com is in /home/name/notes.txt");
    }

    pub fn attach(&mut self, key: u32, source: Rc<dyn Source>) {
        self.attachments.0.insert(key, source);
    }

    pub fn voices(&self) -> &Voices {
        &self.voices
    }

    /// The reply as JSON, of the type that [`Request`] names.
    pub async fn handle(&mut self, request: Request) -> Result<String, NoticeView> {
        self.route(request).await.map_err(|notice| self.voices.view(&notice))
    }

    /// Looks at the project afresh.
    pub async fn discover(&mut self, project: &ProjectRef) -> Result<Offer, Notice> {
        self.opened = None;
        let project = self.project(project).await?;
        Ok(offer::offer(&project, &self.voices).await)
    }

    pub async fn authorship(
        &mut self,
        project: &ProjectRef,
        other_branches: bool,
    ) -> Result<Authorship, Notice> {
        let opened = self.project(project).await?;
        let found = offer::authorship(&opened, other_branches, &self.reporter, &self.voices).await;
        self.check_present(project, opened.discovery.git).await.map(|()| found)
    }

    pub async fn analyse(
        &mut self,
        project: &ProjectRef,
        consent: &Consent,
    ) -> Result<Analysed, Notice> {
        let opened = self.project(project).await?;
        let analysed = analysis::analyse(&opened, consent, &self.attachments, &self.reporter).await;
        self.check_present(project, consent.git).await.and(analysed)
    }

    pub async fn read_brief(&self, file: &Place) -> Result<Brief, Notice> {
        let source = self.attachments.get(file.attachment)?;
        let invalid = |problem| EngineCause::BriefInvalid { problem };
        let value =
            read::json(&*source, &file.path, learntrace_evidence::limits::SETTINGS_BYTES, invalid)
                .await?;
        let brief = schemas::check_brief(&value)
            .and_then(|()| serde_json::from_value(value).map_err(|error| error.to_string()));
        brief.map_err(|problem| Notice::about(&file.path, invalid(problem)))
    }

    pub async fn read_back(
        &mut self,
        project: &ProjectRef,
        what: &learntrace_protocol::ReadBack,
    ) -> Result<learntrace_protocol::PageView, Notice> {
        self.project(project).await?.read_back(what).await
    }

    pub async fn verify(
        &mut self,
        record: &Place,
        project: &ProjectRef,
    ) -> Result<ClassCheck, Notice> {
        let project = self.project(project).await?;
        let record = verify::check_record(
            &*self.attachments.get(record.attachment)?,
            &record.path,
            &project,
            &self.voices,
        )
        .await?;
        let lacks_git = record.commit.is_none()
            && record.citations.iter().any(|citation| citation.reference.starts_with("commit "));
        let notices = self.voices.views(project.discovery.notices.iter().filter(|_| lacks_git));
        Ok(ClassCheck { records: vec![record], unclaimed: Vec::new(), notices })
    }

    pub async fn check_class(&self, class: &ProjectRef) -> Result<ClassCheck, Notice> {
        let (source, _, _) =
            project::unpack(self.attachments.get(class.attachment)?, class).await?;
        let options =
            learntrace_evidence::ReadOptions { encoding: class.encoding, zone: class.zone };
        Ok(verify::check_class(source, options, &self.reporter, &self.voices).await)
    }

    pub async fn import(
        &self,
        files: &[Place],
        zone: learntrace_evidence::Zone,
        now: learntrace_evidence::Time,
    ) -> Result<Imported, Notice> {
        interchange::import(files, &self.attachments, zone, now).await
    }

    /// The project's files: the folder itself, or what is inside the zip.
    pub async fn files(&mut self, project: &ProjectRef) -> Result<Rc<dyn Source>, Notice> {
        Ok(self.project(project).await?.source.clone())
    }

    async fn route(&mut self, request: Request) -> Result<String, Notice> {
        match request {
            Request::Discover(project) => json(self.discover(&project).await?),
            Request::Authorship { project, other_branches } => {
                json(self.authorship(&project, other_branches).await?)
            }
            Request::ListSessions { attachment } => {
                json(offer::sessions(&*self.attachments.get(attachment)?).await)
            }
            Request::SessionLocations => json(offer::locations(&self.voices)),
            Request::Analyse { project, consent } => json(self.analyse(&project, &consent).await?),
            Request::Load(stored) => json(self.load(&stored)?),
            Request::View { language, variant } => {
                json(self.desk()?.workbook(variant, language, &self.voices)?)
            }
            Request::Record { changes, time } => {
                json(self.desk.as_mut().ok_or_else(no_desk)?.record(changes, time))
            }
            Request::Event { event, language } => {
                json(self.desk()?.event(&event, self.voices.of(language))?)
            }
            Request::Browse { among, query, language } => {
                json(self.desk()?.browse(&among, &query, self.voices.of(language)))
            }
            Request::Export { product, language } => {
                json(self.desk()?.export(product, self.voices.of(language))?)
            }
            Request::Assist(assist) => json(self.assist(assist).await?),
            Request::Rounds(stored) => json(self.rounds(&stored)?),
            Request::Adopt(proposal) => json(self.adopt(&proposal)?),
            Request::Inherit(analysed) => json(self.inherit(analysed)?),
            Request::Study { study, language } => self.study(study, language).await,
            Request::Defend { defend, language } => self.defend(defend, language).await,
            Request::Learn(learning) => json(self.learn(*learning).await?),
            Request::Word(cause) => json(self.voices.view(&Notice { file: None, cause })),
            Request::ReadBack { project, what } => json(self.read_back(&project, &what).await?),
            Request::Conversation { project, session } => {
                let (source, path) = self.session(&project, session).await?;
                let options = learntrace_evidence::ReadOptions {
                    encoding: project.encoding,
                    zone: project.zone,
                };
                json(conversation::of_session(&*source, &path, options, &self.voices).await)
            }
            Request::Pasted { text } => json(conversation::of_text(&text)),
            Request::Supplied { file, encoding } => {
                let source = self.attachments.get(file.attachment)?;
                json(conversation::of_file(&*source, &file.path, encoding, &self.voices).await)
            }
            Request::Recognise(file) => {
                let source = self.attachments.get(file.attachment)?;
                json(verify::read_hand_in(&*source, &file.path, &self.voices).await.map(drop)?)
            }
            Request::Verify { record, project } => json(self.verify(&record, &project).await?),
            Request::CheckClass(class) => json(self.check_class(&class).await?),
            Request::Tabulate { check, language } => json(table(&check, self.voices.of(language))),
            Request::Import { files, zone, time } => json(self.import(&files, zone, time).await?),
            Request::ReadBrief(file) => json(self.read_brief(&file).await?),
            Request::ReadWorkspace(file) => {
                json(workspace::read(&*self.attachments.get(file.attachment)?, &file.path).await?)
            }
            Request::ReadSavedWork(project) => {
                let files = self.files(&project).await?;
                json(workspace::read(&*files, learntrace_workspace::IN_PROJECT).await?)
            }
        }
    }

    fn desk(&self) -> Result<&Desk, Notice> {
        self.desk.as_ref().ok_or_else(no_desk)
    }

    /// Where a session file is, and its path there.
    async fn session(
        &mut self,
        project: &ProjectRef,
        session: SessionRef,
    ) -> Result<(Rc<dyn Source>, String), Notice> {
        Ok(match session {
            SessionRef::Attached(place) => (self.attachments.get(place.attachment)?, place.path),
            SessionRef::InProject(path) => (self.files(project).await?, path),
        })
    }

    fn load(&mut self, stored: &Stored) -> Result<Option<NoticeView>, Notice> {
        (self.desk, self.ground) = (None, None);
        let desk = self.desk.insert(Desk::open(stored)?);
        Ok(desk.damage().map(|notice| self.voices.view(&notice)))
    }

    /// A folder that was withdrawn or unplugged reads as empty, and such an analysis must not take
    /// the place of a real one.
    async fn check_present(&mut self, project: &ProjectRef, git: bool) -> Result<(), Notice> {
        let (source, files) =
            (self.attachments.get(project.attachment)?, self.files(project).await?);
        let is_present = match project.is_zip {
            true => project::is_readable(&*source, &project.name).await,
            false => {
                let has_head =
                    git && files.sizes(&[".git/HEAD".to_owned()]).await.iter().all(Result::is_ok);
                files.list("").await.is_ok()
                    && (!has_head || project::is_readable(&*files, ".git/HEAD").await)
            }
        };
        if !is_present {
            self.opened = None;
        }
        is_present.then_some(()).ok_or_else(|| Notice::general(EngineCause::ProjectLost))
    }

    async fn project(&mut self, wanted: &ProjectRef) -> Result<Rc<Project>, Notice> {
        if let Some((_, project)) = self.opened.as_ref().filter(|(opened, _)| opened == wanted) {
            return Ok(project.clone());
        }
        let source = self.attachments.get(wanted.attachment)?;
        let project = Rc::new(Project::open(source, wanted, &self.reporter).await?);
        self.opened = Some((wanted.clone(), project.clone()));
        Ok(project)
    }
}

fn no_desk() -> Notice {
    Notice::general(EngineCause::NothingAnalysed)
}

fn json(reply: impl Serialize) -> Result<String, Notice> {
    serde_json::to_string(&reply).map_err(|error| {
        Notice::general(EngineCause::ProductRefused { problem: error.to_string() })
    })
}
