//! A repository with the histories that were read from it, each walked once for all who ask.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use learntrace_base::ContentHash;
use learntrace_codebase::{Chronicle, Trails};
use learntrace_git::{History, Index, Reach, Repository};
use learntrace_protocol::Phase;

use crate::reporter::Reporter;

pub(crate) struct Walks {
    pub repository: Repository,
    /// Until its renames are wanted, when it becomes a walk.
    index: RefCell<Option<(Reach, Index)>>,
    done: RefCell<Vec<Rc<Walk>>>,
}

pub(crate) struct Walk {
    reach: Reach,
    pub trails: Rc<Trails>,
    /// With a hash of the paths that it was read for.
    pub chronicle: Cell<Option<(ContentHash, Rc<Chronicle>)>>,
}

impl Walks {
    /// It takes over the `earlier` walks while no ref has moved, but for those that met with
    /// damage, which may have been mended since.
    pub fn after(earlier: Option<&Self>, repository: Repository) -> Self {
        let earlier = earlier.filter(|it| repository.resume(&it.repository));
        let mut done = earlier.map(Self::done).unwrap_or_default();
        done.retain(|it| repository.was_read_whole(&it.trails.history));
        Self { repository, index: RefCell::default(), done: done.into() }
    }

    pub fn done(&self) -> Vec<Rc<Walk>> {
        self.done.borrow().clone()
    }

    pub async fn walk(&self, reach: Reach, reporter: &Reporter) -> Rc<Walk> {
        if let Some(walk) = self.done_to(reach) {
            return walk;
        }
        let index = self.take_index(reach, reporter).await;
        let history =
            self.repository.with_renames(index, &reporter.begin(Phase::History, None)).await;
        let walk =
            Rc::new(Walk { reach, trails: Trails::of(history).into(), chronicle: Cell::default() });
        self.done.borrow_mut().push(walk.clone());
        walk
    }

    /// Looks at the history, in which renames may not have been found yet.
    pub async fn glance<T>(
        &self,
        reach: Reach,
        reporter: &Reporter,
        look: impl FnOnce(&History) -> T,
    ) -> T {
        if let Some(walk) = self.done_to(reach) {
            return look(&walk.trails.history);
        }
        let index = self.take_index(reach, reporter).await;
        let seen = look(&index.history);
        self.index.replace(Some((reach, index)));
        seen
    }

    fn done_to(&self, reach: Reach) -> Option<Rc<Walk>> {
        self.done().into_iter().find(|it| it.reach == reach)
    }

    async fn take_index(&self, reach: Reach, reporter: &Reporter) -> Index {
        match self.index.take().filter(|(read, _)| *read == reach) {
            Some((_, index)) => index,
            None => self.repository.index(reach, &reporter.begin(Phase::History, None)).await,
        }
    }
}
