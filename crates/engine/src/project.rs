//! An opened project: its files, what discovery found, and its history once that was allowed.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use learntrace_evidence::{FileCause, Notice, ReadOptions, Source, file_name};
use learntrace_git::{History, Index, Range, Reach, Repository};
use learntrace_materials::{Discovery, Subfolder, ZipSource, discover};
use learntrace_protocol::{PageView, Part, Phase, ProjectRef, ReadBack};

use crate::{EngineCause, reporter::Reporter};

pub(crate) struct Project {
    pub name: String,
    pub source: Rc<dyn Source>,
    pub options: ReadOptions,
    pub discovery: Discovery,
    repository: OnceCell<Result<Repository, Notice>>,
    /// Until its renames are wanted, when it becomes the history.
    index: RefCell<Option<(Reach, Index)>>,
    history: RefCell<Option<(Reach, Rc<History>)>>,
}

impl Project {
    pub async fn open(
        source: Rc<dyn Source>,
        project: &ProjectRef,
        reporter: &Reporter,
    ) -> Result<Self, Notice> {
        let options = ReadOptions { encoding: project.encoding, zone: project.zone };
        let progress = reporter.begin(Phase::Listing, None);
        let (source, name, notices) = unpack(source, project).await?;
        let mut discovery = discover(&*source, &progress).await;
        discovery.notices.extend(notices);
        Ok(Self {
            name,
            source,
            options,
            discovery,
            repository: OnceCell::new(),
            index: RefCell::default(),
            history: RefCell::default(),
        })
    }

    /// For looking up what a record cites, which needs no discovery.
    pub fn unlisted(source: Rc<dyn Source>, options: ReadOptions) -> Self {
        Self {
            name: String::new(),
            source,
            options,
            discovery: Discovery::default(),
            repository: OnceCell::new(),
            index: RefCell::default(),
            history: RefCell::default(),
        }
    }

    pub async fn head(&self) -> Option<String> {
        self.repository().await.ok()?.look_up("HEAD").await.ok().map(|(id, ..)| id)
    }

    /// `None` if the project has no such commit.
    pub async fn message(&self, commit: &str) -> Option<String> {
        self.repository().await.ok()?.look_up(commit).await.ok().map(|(_, message, _)| message)
    }

    pub async fn authored(&self, commit: &str) -> Option<learntrace_evidence::Time> {
        self.repository().await.ok()?.look_up(commit).await.ok()?.2
    }

    pub async fn repository(&self) -> Result<&Repository, Notice> {
        let opened = match self.repository.get() {
            Some(opened) => opened,
            None => {
                let opened = Repository::open(self.source.clone(), self.options).await;
                self.repository.get_or_init(|| opened)
            }
        };
        opened.as_ref().map_err(Notice::clone)
    }

    /// Looks at the history, in which renames may not have been found yet.
    pub async fn glance<T>(
        &self,
        other_branches: bool,
        reporter: &Reporter,
        look: impl FnOnce(&History) -> T,
    ) -> T {
        let reach = reach(other_branches);
        let is_read = self.history.borrow().as_ref().is_some_and(|(read, _)| *read == reach);
        let (false, Ok(repository)) = (is_read, self.repository().await) else {
            return look(&*self.history(other_branches, reporter).await);
        };
        let index = self.take_index(repository, reach, reporter).await;
        let seen = look(&index.history);
        self.index.replace(Some((reach, index)));
        seen
    }

    async fn take_index(
        &self,
        repository: &Repository,
        reach: Reach,
        reporter: &Reporter,
    ) -> Index {
        match self.index.take().filter(|(read, _)| *read == reach) {
            Some((_, index)) => index,
            None => repository.index(reach, &reporter.begin(Phase::History, None)).await,
        }
    }

    /// A repository that cannot be opened has an empty history, whose notice says why.
    pub async fn history(&self, other_branches: bool, reporter: &Reporter) -> Rc<History> {
        let reach = reach(other_branches);
        if let Some((_, history)) =
            self.history.borrow().as_ref().filter(|(read, _)| *read == reach)
        {
            return history.clone();
        }
        let history = Rc::new(match self.repository().await {
            Ok(repository) => {
                let index = self.take_index(repository, reach, reporter).await;
                repository.with_renames(index, &reporter.begin(Phase::History, None)).await
            }
            Err(notice) => History { notices: vec![notice], ..History::default() },
        });
        self.history.replace(Some((reach, history.clone())));
        history
    }

    pub async fn read_back(&self, what: &ReadBack) -> Result<PageView, Notice> {
        let repository = self.repository().await?;
        let range = match what.part {
            Part::Lines(first, last) => Range::Lines { first, last },
            Part::Bytes(first, last) => Range::Bytes { first, last },
        };
        let page = if what.diff {
            repository.read_diff(&what.commit, &what.path, range).await?
        } else {
            repository.read_file(&what.commit, &what.path, range).await?
        };
        let page = page.map_err(|_| Notice::about(&what.path, EngineCause::ContentOpaque))?;
        Ok(PageView { lines: page.lines, total_lines: page.total_lines })
    }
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
