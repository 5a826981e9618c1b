//! Finding files that are named by a path, where the folder that it starts from is not written down.

use std::collections::HashMap;

use learntrace_base::file_name;

use crate::{
    Digest, Finder, Use,
    paths::{ancestors, find, joined, nearest},
};

pub(crate) struct Included<'a> {
    files: &'a [Digest],
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Included<'a> {
    pub fn new(files: &'a [Digest]) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (at, file) in files.iter().enumerate() {
            by_name.entry(file_name(&file.path)).or_default().push(at);
        }
        Self { files, by_name }
    }
}

impl Finder for Included<'_> {
    /// From the file's folder or one above, or else as the one nearest file of that name.
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        let from = &self.files[from].path;
        let below = ancestors(from).find_map(|it| find(self.files, &joined(it, &used.module)?));
        let by_name = || {
            let namesakes = self.by_name.get(file_name(&used.module))?;
            match nearest(from, namesakes, |it| &self.files[it].path)[..] {
                [only] => Some(only),
                _ => None,
            }
        };
        Vec::from_iter(below.or_else(by_name))
    }

    /// A name in a namespace has to be imported.
    fn sees(&self, from: usize, other: usize) -> bool {
        ["", &self.files[from].package].contains(&&*self.files[other].package)
    }
}
