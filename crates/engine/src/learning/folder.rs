//! The map's folder, as lessons and exercises read it.

use std::{cell::RefCell, rc::Rc};

use async_trait::async_trait;
use learntrace_base::ContentHash;
use learntrace_codebase::Chronicle;
use learntrace_git::Reach;
use learntrace_index::Index;
use learntrace_reading::Version;
use learntrace_syntax::{Outliner, Pieces};
use learntrace_tutor::{Folder, states_a_need};

use crate::{code::texts, project::Project, reporter::Reporter};

pub(super) struct MappedFolder {
    pub project: Rc<Project>,
    pub outliner: RefCell<Outliner>,
    /// Whether the student let the map read the history.
    pub git: bool,
}

#[async_trait(?Send)]
impl Folder for MappedFolder {
    async fn texts(&self, paths: &[String]) -> Vec<Option<String>> {
        texts(&self.project, paths).await.into_iter().map(Result::ok).collect()
    }

    fn version(&self, path: &str, text: &str) -> Version {
        Version::new(&mut self.outliner.borrow_mut(), path, text)
    }

    fn pieces(&self, version: &Version) -> Pieces {
        self.outliner.borrow_mut().pieces(&version.path, &version.text)
    }

    async fn chronicle(&self, index: &Index) -> Rc<Chronicle> {
        if self.git
            && let Ok(walks) = self.project.walks().await
        {
            let walk = walks.walk(Reach::Head, &Reporter::new(|_| ())).await;
            let files = ContentHash::hashed("files", index.files.iter().map(|it| &it.path));
            let chronicle = match walk.chronicle.take().filter(|(of, _)| *of == files) {
                Some((_, chronicle)) => chronicle,
                None => {
                    let (repository, outliner) = (&walks.repository, &mut self.project.outliner());
                    let is_mapped = &|path: &str| index.file(path).is_some();
                    let read = Chronicle::read(
                        repository,
                        &walk.trails,
                        outliner,
                        states_a_need,
                        is_mapped,
                    );
                    Rc::new(read.await)
                }
            };
            walk.chronicle.set(Some((files, chronicle.clone())));
            return chronicle;
        }
        Rc::default()
    }
}
