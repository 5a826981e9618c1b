//! The map's folder, as lessons and exercises read it.

use std::{cell::RefCell, rc::Rc};

use async_trait::async_trait;
use learntrace_tutor::{Folder, Past};

use crate::{code::texts, project::Project, reporter::Reporter};

/// With the commit that it was read at.
pub(super) type KeptPast = Rc<RefCell<Option<(String, Rc<Past>)>>>;

pub(super) struct MappedFolder {
    pub project: Rc<Project>,
    /// Absent unless the student let the map read the history.
    pub head: Option<String>,
    pub past: KeptPast,
}

#[async_trait(?Send)]
impl Folder for MappedFolder {
    async fn texts(&self, paths: &[String]) -> Vec<Option<String>> {
        texts(&self.project, paths).await.into_iter().map(Result::ok).collect()
    }

    async fn past(&self) -> Rc<Past> {
        let Some(head) = &self.head else { return Rc::default() };
        if let Some((_, past)) = self.past.borrow().as_ref().filter(|it| it.0 == *head) {
            return past.clone();
        }
        let Ok(repository) = self.project.repository().await else { return Rc::default() };
        let past = Rc::new(
            Past::read(repository, &*self.project.history(false, &Reporter::new(|_| ())).await)
                .await,
        );
        self.past.replace(Some((head.clone(), past.clone())));
        past
    }
}
