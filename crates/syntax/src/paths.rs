//! Paths inside a project, with `/`. The root is `""`.

pub use learntrace_base::folder_of as folder;

use crate::Digest;

/// Among files that are sorted by path.
pub fn find(files: &[Digest], path: &str) -> Option<usize> {
    files.binary_search_by(|file| file.path.as_str().cmp(path)).ok()
}

/// A file's name without its last ending.
pub fn stem(path: &str) -> &str {
    let name = learntrace_base::file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The folders above `path`, nearest first, up to the root.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder(path)), |last| (!last.is_empty()).then(|| folder(last)))
}

/// `None` where it would leave the project.
pub fn joined(base: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in base.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Those of `candidates` that share most folders with `path`. A course's labs often repeat each other's names.
pub fn nearest<'a, T: Copy>(
    path: &str,
    candidates: &[T],
    path_of: impl Fn(T) -> &'a str,
) -> Vec<T> {
    let shared = |it: &T| {
        let other = path_of(*it);
        folder(path).split('/').zip(folder(other).split('/')).take_while(|(a, b)| a == b).count()
    };
    let most = candidates.iter().map(shared).max();
    candidates.iter().filter(|it| Some(shared(it)) == most).copied().collect()
}
