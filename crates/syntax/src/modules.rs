//! Which of the project's files a module's name means. Files are known by their places in a list
//! that is sorted by path.

use learntrace_base::file_name;

use crate::{Digest, Use, languages::ALL};

/// The paths and texts of the files that [`is_manifest`] names.
pub type Manifests = [(String, String)];

/// One language's way of finding modules, in one project.
pub trait Finder {
    /// Empty for a library's module.
    fn files_of(&self, _from: usize, _used: &Use) -> Vec<usize> {
        Vec::new()
    }

    /// The module that `from x import name` or `use x::name` means, where `name` is one.
    fn submodule(&self, _from: usize, _used: &Use, _name: &str) -> Option<usize> {
        None
    }

    /// The files whose names `file` can use without an import.
    fn around(&self, _file: usize) -> Vec<usize> {
        Vec::new()
    }

    /// Where a whole project shares its names: whether `from` sees those of `other` without an import.
    fn sees(&self, _from: usize, _other: usize) -> bool {
        true
    }

    /// In a tree of modules: the last file on a path, and the names that the path goes on to.
    fn follow(&self, _from: usize, _used: &Use) -> Option<(usize, Vec<String>)> {
        None
    }

    /// The module that `file` declares as `name`.
    fn child(&self, _file: usize, _name: &str) -> Option<usize> {
        None
    }

    /// The programs that manifests name: a command's name or none, and its file.
    fn programs(&self) -> Vec<(Option<String>, usize)> {
        Vec::new()
    }
}

pub struct Modules<'a> {
    files: &'a [Digest],
    /// By family.
    finders: Vec<(&'static str, Box<dyn Finder + 'a>)>,
}

/// For a language that imports no files.
struct NoFiles;

impl Finder for NoFiles {}

impl<'a> Modules<'a> {
    pub fn new(files: &'a [Digest], manifests: &'a Manifests) -> Self {
        let finders = ALL.iter().filter_map(|it| Some((it.family, it.finder?(files, manifests))));
        Self { files, finders: finders.collect() }
    }

    /// That of the language of `file`.
    pub fn of(&self, file: usize) -> &dyn Finder {
        match self.finders.iter().find(|it| it.0 == self.files[file].rules().family) {
            Some((_, finder)) => &**finder,
            None => &NoFiles,
        }
    }

    pub fn programs(&self) -> impl Iterator<Item = (Option<String>, usize)> {
        self.finders.iter().flat_map(|(_, finder)| finder.programs())
    }
}

/// Whether `path` says where modules are.
pub fn is_manifest(path: &str) -> bool {
    ALL.iter().any(|it| (it.is_manifest)(file_name(path)))
}

/// Whether a manifest can be parsed. One that cannot is passed over.
pub fn is_legible(path: &str, text: &str) -> bool {
    ALL.iter().all(|it| !(it.is_manifest)(file_name(path)) || (it.is_legible)(text))
}
