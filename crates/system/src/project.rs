//! The files together: which one an import means, what a name stands for, and what lies around a line.

use std::collections::BTreeMap;

use learntrace_base::{Role, folder_of, map_of, set_of};
use learntrace_syntax::{Binding, Digest, Kind, Manifests, Modules, Symbol, Use, paths};

use crate::{
    Findings, Place,
    findings::Lines,
    lists_dependencies,
    text::is_capitalised,
    urls::{Constant, LONGEST_URL},
};

/// Of the things that share a name, no more than this are compared.
pub const MOST_NAMESAKES: usize = 32;

pub struct Project<'a> {
    /// Sorted by path, and known by their places.
    pub files: Vec<Known<'a>>,
    digests: &'a [Digest],
    modules: Modules<'a>,
    definitions: BTreeMap<&'a str, Vec<(usize, &'a Symbol)>>,
    constants: BTreeMap<&'a str, Vec<(usize, &'a Constant)>>,
}

pub struct Known<'a> {
    pub path: &'a str,
    pub found: &'a Findings,
    pub digest: Option<&'a Digest>,
    /// The nearest folder above it that has a manifest.
    pub program: &'a str,
    pub is_test: bool,
    /// By the name that each brings into scope.
    imports: BTreeMap<&'a str, &'a Use>,
}

impl<'a> Project<'a> {
    pub fn new(
        findings: impl IntoIterator<Item = (&'a str, &'a Findings)>,
        digests: &'a [Digest],
        manifests: &'a Manifests,
    ) -> Self {
        static NOTHING: std::sync::LazyLock<Findings> = std::sync::LazyLock::new(Findings::default);
        let unfound = digests.iter().map(|it| (&*it.path, &*NOTHING));
        let mut findings_by_path = map_of(unfound);
        findings_by_path.extend(findings);
        let listing =
            findings_by_path.iter().filter(|(path, it)| lists_dependencies(path) && !it.is_empty());
        let programs = set_of(listing.map(|(path, _)| folder_of(path)));
        let known = |(path, found): (&'a str, &'a Findings)| {
            let digest = paths::find(digests, path).filter(|_| !found.is_left_out);
            let digest = digest.map(|it| &digests[it]);
            let bound = |used: &'a Use| match &used.binding {
                Binding::Module(local) | Binding::Name { local, .. } => Some((&**local, used)),
                _ => None,
            };
            Known {
                path,
                found,
                digest,
                program: paths::ancestors(path).find(|it| programs.contains(it)).unwrap_or(""),
                is_test: Role::of(path) == Role::Test,
                imports: digest.iter().flat_map(|it| &it.uses).filter_map(bound).collect(),
            }
        };
        let files = Vec::from_iter(findings_by_path.into_iter().map(known));
        let (mut definitions, mut constants) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (at, file) in files.iter().enumerate().filter(|(_, it)| !it.is_test) {
            for symbol in file.digest.iter().flat_map(|it| &it.symbols) {
                definitions.entry(&*symbol.name).or_default().push((at, symbol));
            }
            for constant in &file.found.constants {
                constants.entry(&*constant.name).or_default().push((at, constant));
            }
        }
        Self { files, digests, modules: Modules::new(digests, manifests), definitions, constants }
    }

    /// One kind of finding, from every file.
    pub fn each<T: 'a>(
        &self,
        list: fn(&'a Findings) -> &'a Vec<T>,
    ) -> impl Iterator<Item = (usize, &'a T)> {
        let files = self.files.iter().enumerate();
        files.flat_map(move |(at, file)| list(file.found).iter().map(move |it| (at, it)))
    }

    /// The innermost symbol around a line, by its place in its digest.
    pub fn owner(&self, file: usize, line: u32) -> Option<usize> {
        self.files[file].digest?.owner(line)
    }

    fn symbol_around(&self, file: usize, line: u32) -> Option<&'a Symbol> {
        Some(&self.files[file].digest?.symbols[self.owner(file, line)?])
    }

    pub fn place(&self, file: usize, (first_line, last_line): Lines) -> Place {
        let around = self.symbol_around(file, first_line).filter(|it| it.kind != Kind::Module);
        let name = around.map(|it| it.name.clone());
        Place { path: self.files[file].path.to_owned(), first_line, last_line, name }
    }

    pub fn place_of(&self, file: usize, symbol: &Symbol) -> Place {
        let place = self.place(file, (symbol.first_line, symbol.last_line));
        Place { name: Some(symbol.name.clone()), ..place }
    }

    /// The one that shares most folders with `file`, and of those the first.
    pub fn nearest<T: Copy>(
        &self,
        file: usize,
        found: impl IntoIterator<Item = (usize, T)>,
    ) -> Option<(usize, T)> {
        let found = Vec::from_iter(found.into_iter().take(MOST_NAMESAKES));
        paths::nearest(self.files[file].path, &found, |it| self.files[it.0].path).first().copied()
    }

    fn file_of(&self, digest: usize) -> Option<usize> {
        self.files.binary_search_by(|it| it.path.cmp(&self.digests[digest].path)).ok()
    }

    /// The file that `module` means where `file` names it.
    pub fn module(&self, file: usize, module: &str) -> Option<usize> {
        let used = Use {
            module: module.to_owned(),
            binding: Binding::Nothing,
            line: 1,
            within: Vec::new(),
        };
        let from = paths::find(self.digests, self.files[file].path)?;
        self.file_of(*self.modules.of(from).files_of(from, &used).first()?)
    }

    /// The file that a name in `file` is imported from, and its name there unless it is the module itself.
    pub fn imported(&self, file: usize, name: &str) -> Option<(usize, Option<&'a str>)> {
        let used = self.files[file].imports.get(name)?;
        let from = paths::find(self.digests, self.files[file].path)?;
        let finder = self.modules.of(from);
        let name = match &used.binding {
            Binding::Name { name, .. } if name != "default" => Some(&**name),
            _ => None,
        };
        match name.and_then(|it| finder.submodule(from, used, it)) {
            Some(module) => Some((self.file_of(module)?, None)),
            None => Some((self.file_of(*finder.files_of(from, used).first()?)?, name)),
        }
    }

    /// The project's files that `file` imports a name from.
    pub fn imports(&self, file: usize) -> impl Iterator<Item = usize> {
        let names = self.files[file].imports.keys().take(MOST_NAMESAKES);
        names.filter_map(move |it| Some(self.imported(file, it)?.0))
    }

    /// The function or class that a dotted name in `file` stands for.
    pub fn definition(&self, file: usize, path: &[String]) -> Option<(usize, &'a Symbol)> {
        let (first, last) = (path.first()?, path.last()?);
        let imported = self.imported(file, first);
        let name = imported.and_then(|it| it.1).filter(|_| path.len() == 1).unwrap_or(last);
        let home = imported.map(|it| it.0).or((path.len() == 1).then_some(file));
        let all = self.definitions.get(name).map_or(&[][..], |it| it);
        let fits_holder = |it: &(usize, &Symbol)| {
            let holder = path[path.len().saturating_sub(2)].to_lowercase();
            let folder = folder_of(self.files[it.0].path);
            it.1.class
                .as_ref()
                .map_or(folder.ends_with(&holder), |it| it.to_lowercase().contains(&holder))
        };
        let some = || all.iter().copied().take(MOST_NAMESAKES);
        let at_home = home.and_then(|home| within(all, home).first().copied());
        at_home
            .or_else(|| self.nearest(file, some().filter(fits_holder)))
            .or_else(|| self.nearest(file, some()).filter(|_| all.len() == 1))
    }

    /// `url` with each constant put in that can be found from `line` of `file`.
    pub fn expanded(&self, file: usize, line: u32, url: &str) -> String {
        self.expand(file, line, url, &mut 12)
    }

    fn expand(&self, file: usize, line: u32, url: &str, steps_left: &mut usize) -> String {
        let mut parts = url.split("${");
        let mut whole = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, after) = part.split_once('}').unwrap_or((part, ""));
            match self.constant(file, line, name).filter(|_| *steps_left > 0) {
                Some((home, it)) => {
                    *steps_left -= 1;
                    whole += &self.expand(home, it.line.saturating_sub(1), &it.url, steps_left);
                }
                None => whole += &format!("${{{name}}}"),
            }
            whole += after;
        }
        whole[..whole.floor_char_boundary(LONGEST_URL)].to_owned()
    }

    fn constant(&self, file: usize, line: u32, path: &str) -> Option<(usize, &'a Constant)> {
        let (first, name) = (path.split('.').next()?, path.rsplit('.').next()?);
        let (is_dotted, imported) = (path.contains('.'), self.imported(file, first));
        let name = imported.and_then(|it| it.1).filter(|_| !is_dotted).unwrap_or(name);
        let all = self.constants.get(name)?;
        if let Some((home, _)) = imported {
            return within(all, home).first().or(all.first().filter(|_| all.len() == 1)).copied();
        }
        let function_around = |home, line| {
            self.symbol_around(home, line)
                .filter(|it| matches!(it.kind, Kind::Function | Kind::Method))
        };
        let is_in_scope = |it: &&(usize, &Constant)| match it.1.is_member {
            true => is_dotted,
            false => function_around(file, it.1.line)
                .is_none_or(|it| (it.first_line..=it.last_line).contains(&line)),
        };
        let own = within(all, file);
        let (before, after) = own.split_at(own.partition_point(|it| it.1.line <= line));
        let before = before.iter().rev().take(MOST_NAMESAKES);
        let later_members =
            after.iter().take(MOST_NAMESAKES).filter(|it| it.1.is_member || is_capitalised(name));
        // `url` and `options.url` are mostly parameters, so only a telling name is sought elsewhere.
        let is_telling = is_capitalised(first)
            || path.contains("globalData")
            || name.to_lowercase().contains("base")
            || name.len() > 4 && name.to_lowercase().ends_with("url");
        let others = all.iter().copied().take(MOST_NAMESAKES).filter(|it| {
            is_telling
                && it.0 != file
                && (it.1.is_member || function_around(it.0, it.1.line).is_none())
        });
        before
            .chain(later_members)
            .find(is_in_scope)
            .copied()
            .or_else(|| self.nearest(file, others))
    }
}

/// Those of one file, in a list that is sorted by file.
pub fn within<T>(list: &[(usize, T)], file: usize) -> &[(usize, T)] {
    &list[list.partition_point(|it| it.0 < file)..list.partition_point(|it| it.0 <= file)]
}
