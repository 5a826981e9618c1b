//! The code that a test exercises: what it calls, directly or not, in the files that it mentions.

use std::{collections::BTreeMap, rc::Rc};

use foldhash::{HashMap, HashSet};
use learntrace_code::{Language, Outliner, TokenKind};
use learntrace_evidence::{Role, file_name, folder_of};
use learntrace_git::Repository;
use learntrace_logs::Test;

use super::{Part, Unread, Version, among, is_code, stem};

const MOST_FILES: usize = 60;
const MOST_STEPS: usize = 3;

/// Paths are cut to file names, so that a file is still known after it has moved.
#[derive(Default)]
pub struct Reach {
    /// For a file's name and a qualified name in it, how many calls away from the test it is.
    functions: HashMap<(String, String), usize>,
    files: HashSet<String>,
    names: HashSet<String>,
}

impl Reach {
    /// 0 for the test itself.
    pub fn steps_to(&self, path: &str, qualified: &str) -> Option<usize> {
        self.functions.get(&(file_name(path).to_owned(), qualified.to_owned())).copied()
    }

    /// Whether something on the way uses a constant or field of this file.
    pub fn uses(&self, path: &str, name: &str) -> bool {
        self.files.contains(file_name(path)) && self.names.contains(name)
    }

    fn add(&mut self, part: Part, steps: usize) {
        let place = (file_name(&part.version.path).to_owned(), part.qualified().to_owned());
        self.functions.entry(place).or_insert(steps);
        self.names.extend(part.names().into_iter().map(str::to_owned));
    }
}

/// Reads the files of one commit as they are needed.
pub struct Tracer<'a> {
    repository: &'a Repository,
    blobs: BTreeMap<String, String>,
    versions: HashMap<String, Rc<Version>>,
    outliner: Outliner,
}

impl<'a> Tracer<'a> {
    pub async fn at(repository: &'a Repository, commit: &str, unread: &mut Unread) -> Self {
        let tree = repository.tree(commit).await.map_err(|notice| unread.note(notice));
        let files = tree.into_iter().flatten().filter(|(path, _)| is_code(path, Role::of(path)));
        Self {
            repository,
            blobs: files.collect(),
            versions: HashMap::default(),
            outliner: Outliner::default(),
        }
    }

    /// `None` when the test's source is not found.
    pub async fn trace(&mut self, test: &Test, unread: &mut Unread) -> Option<Reach> {
        let home = self.home_of(test, unread).await?;
        let files = self.mentioned_from(home.clone(), unread).await;
        let mut reach = Reach::default();
        reach.files.extend(files.iter().map(|file| file_name(&file.path).to_owned()));
        let mut front: Vec<_> = home.parts().filter(|part| is_named(*part, test)).collect();
        front.iter().for_each(|part| reach.add(*part, 0));
        for file in files.iter().filter(|file| file.outline.language.is_none()) {
            file.parts().for_each(|part| reach.add(part, usize::from(file.path != home.path)));
        }
        let mut waiting: Vec<_> = files.iter().flat_map(|file| file.parts()).collect();
        for steps in 1..=MOST_STEPS {
            let called: HashSet<_> =
                front.iter().flat_map(|it| it.calls()).map(|it| it.name.as_str()).collect();
            let statements = front.iter().flat_map(|part| part.statements());
            let routes: HashSet<_> = statements
                .flat_map(|it| it.snippet().of_kind(TokenKind::Text))
                .filter_map(route)
                .collect();
            let is_called = |part: &mut Part| {
                let is_constructor = among(part.name(), "__init__ constructor");
                let name = if is_constructor {
                    part.qualified().rsplit('.').nth(1)
                } else {
                    Some(part.name())
                };
                let mut served =
                    part.header().of_kind(TokenKind::Text).chain([part.name()]).filter_map(route);
                name.is_some_and(|name| called.contains(name))
                    || steps == 1 && served.any(|it| routes.contains(it))
            };
            front = waiting.extract_if(.., is_called).collect();
            front.iter().for_each(|part| reach.add(*part, steps));
        }
        Some(reach)
    }

    /// Files that the log names come first; a tool that names none leaves every test file.
    async fn home_of(&mut self, test: &Test, unread: &mut Unread) -> Option<Rc<Version>> {
        let failed_in = test.failure.as_ref().and_then(|it| it.file.as_deref()).unwrap_or_default();
        let hints: HashSet<_> = pieces(&test.name).chain(pieces(failed_in)).collect();
        let mut paths: Vec<_> = (self.blobs.keys())
            .filter(|path| Role::of(path) == Role::Test || path.ends_with(".rs"))
            .map(|path| {
                (
                    !hints.contains(stem(path)),
                    pieces(path).filter(|it| !hints.contains(it)).count(),
                    path.clone(),
                )
            })
            .collect();
        paths.sort();
        for (_, _, path) in paths.into_iter().take(MOST_FILES) {
            let Some(file) = self.version(&path, unread).await else { continue };
            let is_unparsed = file.outline.language.is_none() && file.text.contains(&test.leaf);
            if is_unparsed || file.parts().any(|part| is_named(part, test)) {
                return Some(file);
            }
        }
        None
    }

    async fn mentioned_from(&mut self, home: Rc<Version>, unread: &mut Unread) -> Vec<Rc<Version>> {
        let mut files = vec![home];
        let mut next = 0;
        while let Some(file) = files.get(next).cloned() {
            let mut names = file.names();
            names.extend(file.outline.imports.iter().flat_map(|it| pieces(&it.module)));
            let is_near = |path: &str| {
                folder_of(path) == folder_of(&file.path)
                    && file.outline.language == Some(Language::Go)
                    || stem(path) == "conftest" && file.path.starts_with(folder_of(path))
            };
            let paths =
                self.blobs.keys().filter(|path| names.contains(module(path)) || is_near(path));
            let paths = paths.filter(|path| files.iter().all(|file| file.path != **path));
            for path in paths.take(MOST_FILES - files.len()).cloned().collect::<Vec<_>>() {
                files.extend(self.version(&path, unread).await);
            }
            next += 1;
        }
        files
    }

    async fn version(&mut self, path: &str, unread: &mut Unread) -> Option<Rc<Version>> {
        if !self.versions.contains_key(path) {
            let text = self.repository.texts(&[self.blobs.get(path)?.clone()]).await.pop()?;
            let version = Version::new(&mut self.outliner, path, &unread.blob(path, text)?);
            self.versions.insert(path.to_owned(), Rc::new(version));
        }
        self.versions.get(path).cloned()
    }
}

fn is_named(part: Part, test: &Test) -> bool {
    // Go reports a subtest under its parent's name.
    part.definition().is_some()
        && (part.name() == test.leaf
            || part.is_test() && test.name.split('/').next() == Some(part.name()))
}

/// The name by which other files know this one.
fn module(path: &str) -> &str {
    if among(stem(path), "__init__ index mod") { file_name(folder_of(path)) } else { stem(path) }
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))
}

/// The first step of a URL's path, by which a test's request finds its handler.
fn route(text: &str) -> Option<&str> {
    let (before, path) = text.split_once('/')?;
    pieces(path).next().filter(|step| !step.is_empty() && before.ends_with(['"', '\'', '`', ' ']))
}
