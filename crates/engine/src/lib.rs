//! The one door: requests in; replies and progress out. The worker and the command line are two
//! shells around it, so the same input gives the same bytes in both.
//!
//! It touches no file system, clock or network. The shell attaches sources and stores the results.

mod analysis;
mod answers;
mod assistant;
mod cause;
mod citing;
pub mod code;
mod conversation;
mod defence;
mod desk;
mod encoding;
mod export;
mod fitting;
mod inferring;
pub mod inspect;
mod interchange;
mod learning;
mod offer;
mod parts;
mod project;
mod read;
mod reporter;
pub mod schemas;
mod teaching;
mod verify;
mod voices;
mod walks;
mod whose;
mod workspace;

use std::{collections::BTreeMap, rc::Rc};

pub use answers::Answers;
pub use assistant::read_draft;
pub use cause::EngineCause;
pub use desk::Desk;
pub use inferring::inferred_choices;
use learntrace_base::{Notice, Source};
use learntrace_journal::Brief;
use learntrace_protocol::{
    Activity, Analysed, AnyRequest, Authorship, Class, Consent, Enrolled, Format, Imported,
    Inspection, Json, Latest, NoticeView, Offer, Place, Product, ProjectRef, SessionRef, Stored,
};
use project::Project;
use reporter::Reporter;
pub use verify::table;
pub use voices::Voices;

pub struct Engine {
    attachments: Attachments,
    /// The project that was last discovered, so that its history is read once.
    opened: Option<(ProjectRef, Rc<Project>)>,
    remembered: Rc<project::Remembered>,
    desk: Option<Desk>,
    /// The teacher's, so that its hand-ins are read once.
    class: Option<(Class, Rc<verify::OpenClass>)>,
    atlas: Option<learntrace_map::Atlas>,
    /// The conversation about that map, which is never stored.
    talk: Vec<learntrace_agent::guide::Talk>,
    ground: Option<defence::Kept>,
    tutor: learntrace_tutor::Tutor,
    work: Option<assistant::Work>,
    /// How each model has to be asked, so that no later task has to find it out again.
    learnt: learntrace_model::Learnt,
    voices: Voices,
    reporter: Reporter,
    loader: Option<parts::Loader>,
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
            remembered: Default::default(),
            desk: None,
            class: None,
            atlas: None,
            talk: Vec::new(),
            ground: None,
            tutor: Default::default(),
            work: None,
            learnt: Default::default(),
            voices: Voices::default(),
            reporter: Reporter::new(report),
            loader: None,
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

    /// How many texts have been parsed.
    pub fn parsed(&self) -> usize {
        self.remembered.outlines.parsed()
    }

    /// The reply as JSON, of the type that the request names.
    pub async fn handle(&mut self, request: AnyRequest) -> Result<String, NoticeView> {
        let refused = |error: serde_json::Error| {
            Notice::general(EngineCause::ProductRefused { problem: error.to_string() })
        };
        let reply = self.route(request).await.and_then(|reply| reply.text().map_err(refused));
        reply.map_err(|notice| self.voices.view(&notice))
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

    pub async fn inspect(
        &mut self,
        project: &ProjectRef,
        consent: &Consent,
    ) -> Result<Inspection, Notice> {
        let opened = self.project(project).await?;
        let (mut root, mut starter) = (None, None);
        if consent.git && opened.discovery.git {
            root = opened.glance(consent.other_branches, &self.reporter, project::root).await;
            starter = whose::proposed_starter(&opened, consent, &self.reporter).await;
        }
        let (project_id, origin) = opened.identity(root);
        Ok(Inspection {
            project_id,
            origin,
            starter,
            undecoded: encoding::undecoded(&opened).await,
        })
    }

    /// The verdicts on the folder's code. It reads only what `consent` allows.
    pub async fn whose(
        &mut self,
        project: &ProjectRef,
        consent: &Consent,
    ) -> Result<Vec<learntrace_protocol::WhoseRow>, Notice> {
        let opened = self.project(project).await?;
        let verdicts = whose::consented(&opened, consent, &self.reporter).await?;
        Ok(whose::rows(&opened.discovery.files, &verdicts, &self.voices))
    }

    /// Of a project of which nothing is stored.
    pub async fn analyse(
        &mut self,
        project: &ProjectRef,
        consent: &Consent,
    ) -> Result<Analysed, Notice> {
        self.analyse_after(project, consent, &Latest::default()).await
    }

    pub async fn analyse_after(
        &mut self,
        project: &ProjectRef,
        consent: &Consent,
        after: &Latest,
    ) -> Result<Analysed, Notice> {
        let opened = self.project(project).await?;
        let (attachments, reporter) = (&self.attachments, &self.reporter);
        let analysed = analysis::analyse(&opened, consent, after, attachments, reporter).await;
        self.check_present(project, consent.git).await.and(analysed)
    }

    pub async fn read_brief(&self, file: &Place) -> Result<Brief, Notice> {
        let source = self.attachments.get(file.attachment)?;
        let invalid = |problem| EngineCause::BriefInvalid { problem };
        let value =
            read::json(&*source, &file.path, learntrace_base::limits::SETTINGS_BYTES, invalid)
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
        let mut page = self.project(project).await?.read_back(what).await?;
        if let Some(mask) =
            self.desk.as_ref().map(|it| learntrace_render::Masker::of(&it.dossier()))
        {
            page.lines.iter_mut().for_each(|line| line.text = mask.text(&line.text));
        }
        Ok(page)
    }

    pub async fn read_roster(&self, file: &Place) -> Result<Vec<Enrolled>, Notice> {
        let source = self.attachments.get(file.attachment)?;
        let bytes = read::bytes(&*source, &file.path, learntrace_roster::ROSTER_BYTES).await?;
        self.load_part(parts::ROSTER.name).await;
        // In the browser a library's panic ends the engine instead.
        let students = std::panic::catch_unwind(|| (parts::ROSTER.get)()(&bytes));
        let students = students.unwrap_or(Err(learntrace_roster::RosterCause::RosterUnreadable));
        students.map_err(|cause| Notice::about(&file.path, cause))
    }

    pub async fn import(
        &self,
        files: &[Place],
        zone: learntrace_base::Zone,
        now: learntrace_base::Time,
    ) -> Result<Imported, Notice> {
        self.load_part(parts::IMPORT.name).await;
        (parts::IMPORT.get)()(files, &self.attachments, zone, now).await
    }

    /// The project's files: the folder itself, or what is inside the zip.
    pub async fn files(&mut self, project: &ProjectRef) -> Result<Rc<dyn Source>, Notice> {
        Ok(self.project(project).await?.source.clone())
    }

    async fn route(&mut self, request: AnyRequest) -> Result<Json, Notice> {
        Ok(match request {
            AnyRequest::Discover(project, reply) => reply.with(self.discover(&project).await?),
            AnyRequest::Authorship(project, other_branches, reply) => {
                reply.with(self.authorship(&project, other_branches).await?)
            }
            AnyRequest::ListSessions(attachment, reply) => {
                reply.with(offer::sessions(&*self.attachments.get(attachment)?).await)
            }
            AnyRequest::SessionLocations(reply) => reply.with(offer::locations(&self.voices)),
            AnyRequest::Inspect(project, consent, reply) => {
                reply.with(self.inspect(&project, &consent).await?)
            }
            AnyRequest::Whose(project, consent, reply) => {
                reply.with(self.whose(&project, &consent).await?)
            }
            AnyRequest::InferChoices(snapshot, offer) => {
                Json::of_choices(&inferred_choices(&snapshot, &offer))
            }
            AnyRequest::Analyse(project, consent, after, reply) => {
                reply.with(self.analyse_after(&project, &consent, &after).await?)
            }
            AnyRequest::Load(stored, reply) => reply.with(self.load(&stored)?),
            AnyRequest::View(language, variant, reply) => {
                reply.with(self.desk()?.workbook(variant, language, &self.voices)?)
            }
            AnyRequest::Record(changes, time, reply) => {
                let desk = self.desk.as_mut().ok_or_else(no_desk)?;
                let entries = desk.record(changes, time);
                if !entries.is_empty() {
                    learning::follow(&mut self.tutor, desk.dossier().statements);
                }
                reply.with(entries)
            }
            AnyRequest::Recover(snapshot, time, reply) => {
                reply.with(self.desk.as_mut().ok_or_else(no_desk)?.recover(&snapshot, time))
            }
            AnyRequest::Event(event, language, reply) => {
                reply.with(self.desk()?.event(&event, self.voices.of(language))?)
            }
            AnyRequest::Browse(among, query, language, reply) => {
                reply.with(self.desk()?.browse(&among, &query, self.voices.of(language)))
            }
            AnyRequest::Export(product, language, reply) => {
                if let Product::Record(_, Format::Word) | Product::Appendix(Format::Word) = product
                {
                    self.load_part(parts::OFFICE.name).await;
                }
                reply.with(self.desk()?.export(product, self.voices.of(language))?)
            }
            AnyRequest::Assist(assist, reply) => reply.with(self.assist(assist).await?),
            AnyRequest::Rounds(stored, reply) => reply.with(self.rounds(&stored)?),
            AnyRequest::Adopt(proposal, reply) => reply.with(self.adopt(&proposal)?),
            AnyRequest::Study(study, language) => self.study(study, language).await?,
            AnyRequest::Defend(defend, language) => self.defend(defend, language).await?,
            AnyRequest::Learn(learn, learning) => self.learn(learn, learning).await?,
            AnyRequest::Word(cause, reply) => {
                reply.with(self.voices.view(&Notice { file: None, cause }))
            }
            AnyRequest::ReadBack(project, what, reply) => {
                reply.with(self.read_back(&project, &what).await?)
            }
            AnyRequest::OwnFiles(query, reply) => {
                let mut files = self.desk()?.own_files(&query);
                let more = files.split_off(files.len().min(desk::ROWS_LISTED)).len();
                reply.with((files, more))
            }
            AnyRequest::CitationOffers(answer, reply) => {
                reply.with(self.desk()?.citation_offers(&answer))
            }
            AnyRequest::CitableLines(project, citation, reply) => {
                reply.with(self.citable_lines(&project, &citation).await?)
            }
            AnyRequest::Conversation(source, project, language, reply) => {
                reply.with(self.bring(source, project.as_ref(), language).await?)
            }
            AnyRequest::RankTitles(titles, reply) => reply.with(self.desk()?.rank_titles(&titles)),
            AnyRequest::ReadRoster(file, reply) => reply.with(self.read_roster(&file).await?),
            AnyRequest::Teach(request) => {
                self.load_part(parts::TEACHING.name).await;
                (parts::TEACHING.get)()(self, request).await?
            }
            AnyRequest::Import(files, zone, time, reply) => {
                reply.with(self.import(&files, zone, time).await?)
            }
            AnyRequest::NotebookOutputs(file, reply) => reply.with(
                read::notebook_outputs(&*self.attachments.get(file.attachment)?, &file.path)
                    .await?,
            ),
            AnyRequest::Due(time, zone, reply) => {
                reply.with(self.tutor.due(learntrace_tutor::Moment { time, zone }))
            }
            AnyRequest::ReadBrief(file, reply) => reply.with(self.read_brief(&file).await?),
            AnyRequest::ReadWorkspace(file, reply) => reply
                .with(workspace::read(&*self.attachments.get(file.attachment)?, &file.path).await?),
            AnyRequest::ReadSavedWork(project, reply) => {
                let files = self.files(&project).await?;
                reply.with(workspace::read(&*files, learntrace_workspace::IN_PROJECT).await?)
            }
        })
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
            SessionRef::Kept(name) => {
                return Err(Notice::about(&name, EngineCause::SessionNotKept));
            }
        })
    }

    fn load(&mut self, stored: &Stored) -> Result<Option<NoticeView>, Notice> {
        (self.desk, self.ground) = (None, None);
        let desk = self.desk.insert(Desk::open(stored)?);
        let statements = desk.dossier().statements;
        self.tutor.load(&statements.practice);
        learning::follow(&mut self.tutor, statements);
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
        let project =
            Rc::new(Project::open(source, wanted, self.remembered.clone(), &self.reporter).await?);
        self.load_parts_for(&project.discovery.files).await;
        self.opened = Some((wanted.clone(), project.clone()));
        Ok(project)
    }
}

fn no_desk() -> Notice {
    Notice::general(EngineCause::NothingAnalysed)
}
