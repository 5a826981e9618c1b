//! An opened project: its files, what discovery found, and its history once that was allowed.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use learntrace_base::{
    ContentHash, FileCause, Line, Notice, ProjectId, ReadOptions, Role, Source, decode, file_name,
    limits,
};
use learntrace_codebase::Trails;
use learntrace_git::{History, Identity, Range, Reach, Repository};
use learntrace_materials::{Discovery, Subfolder, ZipSource, discover};
use learntrace_protocol::{IgnoreEdit, PageView, Part, Phase, ProjectRef, ReadBack};
use learntrace_syntax::{Outliner, Outlines};

use crate::{
    EngineCause, analysis::emptiness::packed_code, fitting::sole_fit, reporter::Reporter,
    walks::Walks, whose::Known,
};

pub(crate) struct Project {
    pub name: String,
    pub source: Rc<dyn Source>,
    pub options: ReadOptions,
    pub discovery: Discovery,
    pub ignore: Option<IgnoreEdit>,
    pub remembered: Rc<Remembered>,
    walks: OnceCell<Result<Rc<Walks>, Notice>>,
}

/// What is known by its content, and so still holds when the folder is listed again.
#[derive(Default)]
pub(crate) struct Remembered {
    pub outlines: Outlines,
    pub known: RefCell<Option<Rc<Known>>>,
    /// By path, the texts that were last compared to find the folder's drafts.
    pub drafts: RefCell<BTreeMap<String, String>>,
    walks: RefCell<Option<Rc<Walks>>>,
}

impl Project {
    pub async fn open(
        source: Rc<dyn Source>,
        project: &ProjectRef,
        remembered: Rc<Remembered>,
        reporter: &Reporter,
    ) -> Result<Self, Notice> {
        let options = ReadOptions { encoding: project.encoding, zone: project.zone };
        let progress = reporter.begin(Phase::Listing, None);
        let (source, name, notices) = unpack(source, project).await?;
        let mut discovery = discover(&*source, &progress).await;
        discovery.notices.extend(notices);
        let has_code = discovery.files.iter().any(|path| Role::of(path) == Role::Source);
        discovery.notices.extend(packed_code(&discovery.files).filter(|_| !has_code));
        let ignore = project.ignore.clone();
        Ok(Self { name, discovery, ignore, remembered, ..Self::unlisted(source, options) })
    }

    /// For looking up what a record cites, which needs no discovery.
    pub fn unlisted(source: Rc<dyn Source>, options: ReadOptions) -> Self {
        Self {
            name: String::new(),
            source,
            options,
            discovery: Discovery::default(),
            ignore: None,
            remembered: Rc::default(),
            walks: OnceCell::new(),
        }
    }

    /// The one way to an outline, so that a text is parsed once for all who ask.
    pub fn outliner(&self) -> Outliner {
        Outliner::sharing(&self.remembered.outlines)
    }

    /// Its id, and what a copy under another name shares with it. `root` is its first commit.
    pub fn identity(&self, root: Option<String>) -> (ProjectId, Option<ContentHash>) {
        let origin = root.as_ref().map(|root| ContentHash::hashed("origin", [root]));
        (ProjectId::hashed("project", [self.name.clone(), root.unwrap_or_default()]), origin)
    }

    /// The path that `shown` stands for, where a snapshot has masked a part of it and only one of
    /// `commit`'s files, or of the folder's, fits.
    pub fn real_path(&self, shown: &str, commit: Option<&str>) -> String {
        if !learntrace_redact::has_mask(shown) {
            return shown.to_owned();
        }
        let walks = Vec::from_iter(self.walks.get().into_iter().flatten().flat_map(|it| it.done()));
        let commits = walks.iter().flat_map(|it| &it.trails.history.commits);
        let changed =
            commits.filter(|it| Some(it.id.as_str()) == commit).take(1).flat_map(|it| &it.files);
        let in_commit = sole_fit(shown, changed.map(|change| &change.path));
        in_commit.or_else(|| sole_fit(shown, &self.discovery.files)).unwrap_or(shown).to_owned()
    }

    pub async fn head(&self) -> Option<String> {
        self.repository().await.ok()?.look_up("HEAD").await.ok().map(|(id, ..)| id)
    }

    pub async fn local_identity(&self) -> Option<Identity> {
        self.repository().await.ok()?.local_identity().await
    }

    pub async fn repository(&self) -> Result<&Repository, Notice> {
        Ok(&self.walks().await?.repository)
    }

    pub async fn walks(&self) -> Result<&Walks, Notice> {
        let walks = match self.walks.get() {
            Some(walks) => walks,
            None => {
                let opened = Repository::open(self.source.clone(), self.options).await;
                let earlier = self.remembered.walks.take();
                let walks = opened.map(|it| Rc::new(Walks::after(earlier.as_deref(), it)));
                self.remembered.walks.replace(walks.clone().ok());
                self.walks.get_or_init(|| walks)
            }
        };
        walks.as_deref().map_err(Notice::clone)
    }

    /// As [`Walks::glance`].
    pub async fn glance<T>(
        &self,
        other_branches: bool,
        reporter: &Reporter,
        look: impl FnOnce(&History) -> T,
    ) -> T {
        match self.walks().await {
            Ok(walks) => walks.glance(reach(other_branches), reporter, look).await,
            Err(_) => look(&*self.history(other_branches, reporter).await),
        }
    }

    /// A repository that cannot be opened has an empty history, whose notice says why.
    pub async fn trails(&self, other_branches: bool, reporter: &Reporter) -> Rc<Trails> {
        match self.walks().await {
            Ok(walks) => walks.walk(reach(other_branches), reporter).await.trails.clone(),
            Err(notice) => {
                Trails::of(History { notices: vec![notice], ..History::default() }).into()
            }
        }
    }

    pub async fn history(&self, other_branches: bool, reporter: &Reporter) -> Rc<History> {
        self.trails(other_branches, reporter).await.history.clone()
    }

    /// A text file as the folder has it now, redacted.
    pub async fn lines_in_folder(&self, path: &str) -> Result<Vec<Line>, Notice> {
        let path = &self.real_path(path, None);
        let bytes = crate::read::bytes(&*self.source, path, limits::DOCUMENT_BYTES).await?;
        let text = decode(&bytes, self.options.encoding)
            .map_err(|it| Notice::about(path, FileCause::from(it)))?;
        if text.contains('\0') {
            return Err(Notice::about(path, EngineCause::ContentOpaque));
        }
        Ok(Line::number(&learntrace_redact::redact(&learntrace_base::source_text(path, text)))
            .collect())
    }

    pub async fn read_back(&self, what: &ReadBack) -> Result<PageView, Notice> {
        let repository = self.repository().await?;
        let range = match what.part {
            Part::Lines(first, last) => Range::Lines { first, last },
            Part::Bytes(first, last) => Range::Bytes { first, last },
        };
        let path = self.real_path(&what.path, Some(&what.commit));
        let page = if what.diff {
            repository.read_diff(&what.commit, &path, range).await?
        } else {
            repository.read_file(&what.commit, &path, range).await?
        };
        let page = page.map_err(|_| Notice::about(&what.path, EngineCause::ContentOpaque))?;
        Ok(PageView { lines: page.lines, total_lines: page.total_lines })
    }
}

pub(crate) fn root(history: &History) -> Option<String> {
    history.commits.iter().rfind(|commit| commit.on_head).map(|commit| commit.id.clone())
}

fn reach(other_branches: bool) -> Reach {
    if other_branches { Reach::All } else { Reach::Head }
}

/// The files that `project` means, with their name and any notices about their zip.
pub(crate) async fn unpack(
    mut source: Rc<dyn Source>,
    project: &ProjectRef,
) -> Result<(Rc<dyn Source>, String, Vec<Notice>), Notice> {
    let options = ReadOptions { encoding: project.encoding, zone: project.zone };
    let (mut name, mut notices) = (project.name.clone(), Vec::new());
    if project.is_zip {
        let file = source
            .open(&name)
            .await
            .map_err(|error| Notice::about(&name, FileCause::from(error)))?;
        let zip = ZipSource::open(file, file_name(&name), options)?;
        let stem = file_name(&name).rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
        name = zip.top_folder().unwrap_or(stem).to_owned();
        notices = zip.notices().to_vec();
        source = Rc::new(zip);
    }
    if !project.repository.is_empty() {
        name = file_name(project.repository.trim_end_matches('/')).to_owned();
        source = Rc::new(Subfolder::new(source, &project.repository));
    }
    Ok((source, name, notices))
}

/// Reads one byte, since a browser lists a picked file even after it has gone.
pub(crate) async fn is_readable(source: &dyn Source, path: &str) -> bool {
    source.open(path).await.is_ok_and(|file| file.read_at(0, &mut [0]).is_ok())
}
