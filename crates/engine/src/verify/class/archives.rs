//! The archives in a class. Only the last few stay open, so memory does not grow with the class.

use std::{cell::RefCell, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{
    Chunks, Entry, FileCause, Notice, RangeReader, ReadError, ReadOptions, Source,
};
use learntrace_materials::open_archive;

/// Enough for one student's archives inside each other, and the class's around them.
const KEPT_OPEN: usize = 4;

/// By their paths in the class, the latest last.
#[derive(Default)]
pub struct OpenArchives(RefCell<Vec<(String, Rc<dyn Source>)>>);

/// An archive's files. It is opened again whenever it has had to make room.
pub struct Archive {
    pub folder: Rc<dyn Source>,
    pub name: String,
    pub path: String,
    pub options: ReadOptions,
    /// The open ones hold their folders, and so must not be held by them.
    pub open: std::rc::Weak<OpenArchives>,
}

impl Archive {
    pub async fn opened(&self) -> Result<Rc<dyn Source>, Notice> {
        let open = self.open.upgrade().unwrap_or_default();
        let place = open.0.borrow().iter().position(|it| it.0 == self.path);
        let source = match place {
            Some(place) => open.0.borrow_mut().remove(place).1,
            None => {
                let file = self.folder.open(&self.name).await;
                let file = file.map_err(|it| Notice::about(&self.path, FileCause::from(it)))?;
                open_archive(file, &self.path, self.options)?
            }
        };
        let mut kept = open.0.borrow_mut();
        kept.push((self.path.clone(), source.clone()));
        let surplus = kept.len().saturating_sub(KEPT_OPEN);
        kept.drain(..surplus);
        Ok(source)
    }

    async fn files(&self) -> Result<Rc<dyn Source>, ReadError> {
        self.opened().await.map_err(|it| ReadError::Unreadable(it.cause.code))
    }
}

#[async_trait(?Send)]
impl Source for Archive {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.files().await?.list(folder).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        match self.files().await {
            Ok(files) => files.sizes(paths).await,
            Err(error) => vec![Err(error); paths.len()],
        }
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        match self.files().await {
            Ok(files) => files.read_many(paths, limit).await,
            Err(error) => vec![Err(error); paths.len()],
        }
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        self.files().await?.stream(path).await
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        self.files().await?.open(path).await
    }
}
