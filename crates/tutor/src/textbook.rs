//! The map, with the files of its folder as one request comes to need them.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use async_trait::async_trait;
use learntrace_base::Notice;
use learntrace_codebase::Chronicle;
use learntrace_index::Index;
use learntrace_map::{Atlas, Feature, Spot, hash};
use learntrace_protocol::Pointer;
use learntrace_reading::Version;
use learntrace_syntax::Pieces;

use crate::{Start, TutorCause};

#[async_trait(?Send)]
pub trait Folder {
    /// `None` for a file that cannot be read.
    async fn texts(&self, paths: &[String]) -> Vec<Option<String>>;
    fn version(&self, path: &str, text: &str) -> Version;
    fn pieces(&self, version: &Version) -> Pieces;
    /// Of the files in `index`. Empty unless the student let the map read the history.
    async fn chronicle(&self, index: &Index) -> Rc<Chronicle>;
}

pub struct Textbook<'a> {
    pub(crate) atlas: &'a Atlas,
    folder: Option<&'a dyn Folder>,
    files: RefCell<HashMap<String, Rc<File>>>,
    pub(crate) work: &'a [Start],
    pub(crate) placed: OnceCell<Vec<(String, Spot)>>,
    pub(crate) features: OnceCell<Vec<Feature>>,
}

pub(crate) struct File {
    pub version: Version,
    /// The lines that redaction changed, which would run differently.
    masked: Vec<u32>,
    pieces: OnceCell<Pieces>,
}

/// A search through a large project must not keep every file that it passes.
const FILES_HELD: usize = 64;

impl<'a> Textbook<'a> {
    pub fn new(atlas: &'a Atlas, folder: Option<&'a dyn Folder>) -> Self {
        let (files, placed, features) = Default::default();
        Self { atlas, folder, files, work: &[], placed, features }
    }

    /// `work` comes best first.
    pub fn starting_from(self, work: &'a [Start]) -> Self {
        Self { work, ..self }
    }

    pub(crate) fn folder(&self) -> Result<&'a dyn Folder, Notice> {
        self.folder.ok_or_else(|| Notice::general(TutorCause::TutorFolderClosed))
    }

    pub(crate) async fn chronicle(&self) -> Result<Rc<Chronicle>, Notice> {
        Ok(self.folder()?.chronicle(&self.atlas.survey.index).await)
    }

    /// Each as the map knows it, or else the map is behind.
    pub(crate) async fn texts(&self, paths: &[String]) -> Result<Vec<String>, Notice> {
        let mapped = |(path, text): (&String, Option<String>)| {
            let mark = self.atlas.survey.marks.get(path).map(|it| &it.hash);
            text.filter(|it| Some(&hash(it)) == mark)
                .ok_or_else(|| Notice::about(path, TutorCause::TutorMapBehind))
        };
        paths.iter().zip(self.folder()?.texts(paths).await).map(mapped).collect()
    }

    /// Whether it is in a file that has an outline.
    pub(crate) fn is_readable(&self, spot: Spot) -> bool {
        self.atlas.digest(spot).is_some_and(|it| {
            it.language.is_some() && self.atlas.survey.marks.contains_key(&it.path)
        })
    }

    pub(crate) async fn file(&self, spot: Spot) -> Result<Option<Rc<File>>, Notice> {
        let path = self.atlas.path(spot);
        let known = self.files.borrow().get(path).cloned();
        if known.is_some() || !self.is_readable(spot) {
            return Ok(known);
        }
        let raw = self.texts(&[path.to_owned()]).await?.concat();
        let version = self.folder()?.version(path, &self.atlas.survey.masked(&raw));
        let lines = (1..).zip(raw.lines().zip(version.text.lines()));
        let masked = lines.filter(|(_, (raw, shown))| raw != shown).map(|(line, _)| line).collect();
        let file = Rc::new(File { version, masked, pieces: OnceCell::new() });
        let mut files = self.files.borrow_mut();
        if files.len() == FILES_HELD {
            files.clear();
        }
        files.insert(path.to_owned(), file.clone());
        Ok(Some(file))
    }

    /// Redacted. Also of a file that was read and has no outline, such as a mapper's XML.
    pub(crate) async fn text(&self, spot: Spot) -> Result<Option<String>, Notice> {
        let (survey, path) = (&self.atlas.survey, self.atlas.path(spot));
        Ok(match self.file(spot).await? {
            Some(file) => Some(file.version.text.clone()),
            None if survey.marks.contains_key(path) => {
                Some(survey.masked(&self.texts(&[path.to_owned()]).await?.concat()).into_owned())
            }
            None => None,
        })
    }

    pub(crate) fn pieces<'f>(&self, file: &'f File) -> &'f Pieces {
        file.pieces.get_or_init(|| {
            let mut pieces = self.folder.map(|it| it.pieces(&file.version)).unwrap_or_default();
            for piece in pieces.values_mut() {
                piece.take_if(|it| {
                    file.masked.iter().any(|line| (it.lines.0..=it.lines.1).contains(line))
                });
            }
            pieces
        })
    }

    /// The file that `spot` lies in.
    pub(crate) fn file_spot(&self, spot: Spot) -> Spot {
        self.atlas.spot_at(self.atlas.path(spot)).unwrap_or(spot)
    }

    pub(crate) fn pointer(&self, spot: Spot, lines: (u32, u32)) -> Pointer {
        let label = format!("{}:{}", self.atlas.distinct_name(self.file_spot(spot)), lines.0);
        Pointer { file: self.atlas.id(self.file_spot(spot)).clone(), label, lines }
    }
}
