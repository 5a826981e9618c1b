//! Lists what could be read, from names, sizes and ignore rules alone.

mod ignore;
mod offer;
mod sessions;
mod walk;

pub use ignore::Rules as IgnoreRules;
pub use sessions::list_sessions;

use learntrace_base::{FileCause, Notice, Order, Progress, Source};

use crate::{Discovery, Found, MaterialCause};
use walk::Walk;

/// What could be read in the project at the root of `source`. Progress counts names seen.
pub async fn discover(source: &dyn Source, progress: Progress<'_>) -> Discovery {
    let Some(walk) = Walk::of(source, progress).await else {
        let notices = vec![Notice::general(MaterialCause::ProjectUnreadable)];
        return Discovery { notices, ..Discovery::default() };
    };
    let mut found = walk.found;
    offer::sort_out(walk.seen, &mut found);
    let offers = [&mut found.documents, &mut found.test_logs, &mut found.sessions];
    found.notices.extend(measure(source, offers).await);
    found.notices.extend(about_the_root(&found));
    found.notices.extend(summed_up(&found.links, |count| MaterialCause::ProjectLinks { count }));
    found.notices.order();
    found
}

/// Fills in every size with one request. A file that has none is withdrawn, with a notice.
async fn measure<const N: usize>(source: &dyn Source, lists: [&mut Vec<Found>; N]) -> Vec<Notice> {
    let paths: Vec<_> =
        lists.iter().flat_map(|list| list.iter()).map(|file| file.path.clone()).collect();
    let mut sizes = source.sizes(&paths).await.into_iter();
    let mut notices = Vec::new();
    for list in lists {
        list.retain_mut(|file| {
            let size = sizes.next().map_or(Err(FileCause::FileMissing), |size| Ok(size?));
            size.map(|size| file.size = size)
                .map_err(|cause| notices.push(Notice::about(&file.path, cause)))
                .is_ok()
        });
    }
    notices
}

fn about_the_root(found: &Discovery) -> Option<Notice> {
    if found.git {
        summed_up(&found.repositories, |count| MaterialCause::ProjectNestedRepositories { count })
    } else if !found.repositories.is_empty() {
        summed_up(&found.repositories, |count| MaterialCause::ProjectGitInSubfolders { count })
    } else if found.files.is_empty() && found.test_logs.is_empty() && found.sessions.is_empty() {
        Some(Notice::general(MaterialCause::ProjectEmpty))
    } else {
        Some(Notice::general(MaterialCause::ProjectNoGit))
    }
}

/// One notice for all of `paths`, about the first.
fn summed_up(paths: &[String], cause: impl Fn(usize) -> MaterialCause) -> Option<Notice> {
    paths.iter().min().map(|first| Notice::about(first, cause(paths.len())))
}
