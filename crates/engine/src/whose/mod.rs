//! Reads what the verdicts on a project's files rest on, and keeps what its history shows for
//! whoever asks next.

mod ignoring;
mod people;
mod rows;

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use learntrace_base::{ContentHash, Corrections, Notice, Progress};
use learntrace_codebase::{
    Lineage, Material, Past, Signs, Verdicts, is_code, largest_blob, possible_drafts,
};
use learntrace_git::History;
use learntrace_map::{Mark, hash};
use learntrace_protocol::Consent;

pub(crate) use self::{
    ignoring::Ignoring,
    people::{Person, people, proposed_starter},
    rows::{rows, set_apart},
};
use crate::{
    code::{FILES_AT_A_TIME, texts},
    project::Project,
    reporter::Reporter,
};

/// What one history shows.
#[derive(Default)]
pub(crate) struct Known {
    /// Stands for the commits, the encoding, the ignore rules and the corrections.
    key: Option<ContentHash>,
    pub past: Past,
    /// Of each code file's last version.
    signs: OnceCell<BTreeMap<String, Signs>>,
    lineage: OnceCell<Lineage>,
}

/// A project, with what its student has said of its files.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub project: &'a Project,
    pub ignoring: &'a Ignoring,
    pub corrections: &'a Corrections,
}

impl Judge<'_> {
    /// `other_branches` is `None` where the history may not be read.
    pub async fn known(self, other_branches: Option<bool>, reporter: &Reporter) -> Rc<Known> {
        let Self { project, ignoring, corrections } = self;
        let Some(other_branches) = other_branches.filter(|_| project.discovery.git) else {
            return Rc::default();
        };
        let Ok(repository) = project.repository().await else { return Rc::default() };
        let trails = project.trails(other_branches, reporter).await;
        let settings = serde_json::json!((project.options.encoding, &ignoring.id, corrections));
        let settings = format!("{settings}{}", trails.history.notices.len());
        let commits = trails.history.commits.iter().map(|it| &it.id);
        let key = Some(ContentHash::hashed("known", commits.chain([&settings])));
        if let Some(known) = project.remembered.known.borrow().as_ref().filter(|it| it.key == key) {
            return known.clone();
        }
        let past = Past::read(repository, &trails, &|path| ignoring.hides(path)).await;
        let known = Rc::new(Known { key, past, ..Known::default() });
        project.remembered.known.replace(Some(known.clone()));
        known
    }

    /// On all that `consent` lets be read: the history's files, and those of the folder that it lacks.
    pub async fn verdicts(self, consent: &Consent, known: &Known) -> Verdicts {
        let mut signs = self.committed_signs(known).await.clone();
        let is_allowed =
            |path: &String| consent.git && consent.uncommitted || consent.takes_file(path);
        let files = self.project.discovery.files.iter();
        let mut in_folder =
            Vec::from_iter(files.filter(|it| is_code(it) && is_allowed(it)).cloned());
        in_folder.retain(|it| known.past.arrival(it).is_none() && !self.ignoring.hides(it));
        self.read_folder(&in_folder, |path, text| {
            _ = signs.insert(path.to_owned(), Signs::of(path, &text))
        })
        .await;

        let (drafts, mut texts) =
            (possible_drafts(signs.keys().map(String::as_str)), BTreeMap::new());
        let mut keep = |path: &str, text| _ = texts.insert(path.to_owned(), text);
        let committed = known.past.latest().filter(|(path, _)| drafts.iter().any(|it| it == path));
        self.read_git(committed.collect(), &mut keep).await;
        in_folder.retain(|it| drafts.contains(it));
        self.read_folder(&in_folder, keep).await;
        let mut paths = committed_paths(&known.past.trails.history);
        paths.extend(self.project.discovery.files.iter().map(String::as_str));
        self.judge(&paths, &signs, &texts, &known.past)
    }

    /// On the folder's files, of which those with `marks` were read.
    pub async fn verdicts_in_folder(self, marks: &BTreeMap<String, Mark>, past: &Past) -> Verdicts {
        let signs = marks.iter().filter_map(|(path, it)| Some((path.clone(), it.signs.clone()?)));
        let signs = BTreeMap::from_iter(signs);
        let mut drafts = possible_drafts(signs.keys().map(String::as_str));
        let mut texts = self.project.remembered.drafts.take();
        texts.retain(|path, text| drafts.contains(path) && marks[path].hash == hash(text));
        drafts.retain(|it| !texts.contains_key(it));
        self.read_folder(&drafts, |path, text| _ = texts.insert(path.to_owned(), text)).await;
        let paths = self.project.discovery.files.iter().map(String::as_str).collect();
        let verdicts = self.judge(&paths, &signs, &texts, past);
        self.project.remembered.drafts.replace(texts);
        verdicts
    }

    /// It rests on the history alone, and so is the same whoever asks first.
    pub async fn lineage<'k>(self, known: &'k Known, progress: Progress<'_>) -> &'k Lineage {
        if known.lineage.get().is_none()
            && known.key.is_some()
            && let Ok(repository) = self.project.repository().await
        {
            let (paths, signs) =
                (committed_paths(&known.past.trails.history), self.committed_signs(known).await);
            let verdicts = self.judge(&paths, signs, &BTreeMap::new(), &known.past);
            _ = known.lineage.set(
                Lineage::walk(repository, &known.past.trails.history, &verdicts, progress).await,
            );
        }
        known.lineage.get_or_init(Lineage::default)
    }

    fn judge(
        self,
        paths: &BTreeSet<&str>,
        signs: &BTreeMap<String, Signs>,
        texts: &BTreeMap<String, String>,
        past: &Past,
    ) -> Verdicts {
        let is_ignored = &|path: &str| self.ignoring.hides(path);
        Verdicts::of(Material {
            paths,
            signs,
            texts,
            past,
            is_ignored,
            corrections: self.corrections,
        })
    }

    async fn committed_signs(self, known: &Known) -> &BTreeMap<String, Signs> {
        let mut signs = BTreeMap::new();
        if known.signs.get().is_none() {
            let note = |path: &str, text: String| {
                _ = signs.insert(path.to_owned(), Signs::of(path, &text))
            };
            self.read_git(known.past.latest().collect(), note).await;
        }
        known.signs.get_or_init(|| signs)
    }

    /// Each file is a path and a blob. What cannot be read is left to the rules, which say why.
    async fn read_git(self, files: Vec<(&str, &str)>, mut take: impl FnMut(&str, String)) {
        for files in files.chunks(FILES_AT_A_TIME) {
            let Ok(repository) = self.project.repository().await else { return };
            let blobs =
                Vec::from_iter(files.iter().map(|(path, blob)| (*blob, largest_blob(path))));
            for ((path, _), text) in files.iter().zip(repository.texts_within(&blobs).await) {
                _ = text.map(|text| take(path, text));
            }
        }
    }

    async fn read_folder(self, paths: &[String], mut take: impl FnMut(&str, String)) {
        for paths in paths.chunks(FILES_AT_A_TIME) {
            for (path, text) in paths.iter().zip(texts(self.project, paths).await) {
                _ = text.map(|text| take(path, text));
            }
        }
    }
}

/// The verdicts that an analysis with this `consent` goes by.
pub(crate) async fn consented(
    project: &Project,
    consent: &Consent,
    reporter: &Reporter,
) -> Result<Verdicts, Notice> {
    let ignoring = &Ignoring::of(project).await?;
    let judge = Judge { project, ignoring, corrections: &consent.corrections };
    let known = judge.known(consent.git.then_some(consent.other_branches), reporter).await;
    Ok(judge.verdicts(consent, &known).await)
}

fn committed_paths(history: &History) -> BTreeSet<&str> {
    history.commits.iter().flat_map(|it| &it.files).map(|it| it.path.as_str()).collect()
}
