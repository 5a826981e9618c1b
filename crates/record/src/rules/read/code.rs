//! The project's code at one time, parsed and linked.

use std::{collections::BTreeMap, rc::Rc};

use learntrace_base::{EventId, FileCause, Notice, Order, decode, source_text};
use learntrace_codebase::{SOURCE_BYTES, Standing, is_code, largest_blob};
use learntrace_git::Status;
use learntrace_index::{Digest, Index, is_manifest};
use learntrace_syntax::Outliner;
use learntrace_system::{Findings, System, is_read};

use super::{History, Unread, Version, among, extension, is_within};
use crate::rules::{Evidence, question::Cut};

/// The student's own files come first within this.
const PARSED_BYTES: usize = 12 << 20;
const FILES_PER_READ: usize = 32;

#[derive(Clone)]
pub enum Held {
    /// In Git, under this id.
    Blob(String),
    /// In the folder, with the event that says so.
    Uncommitted(EventId),
    Picked(EventId),
}

/// Its lists are in the order of the index's files.
#[derive(Default)]
pub struct Code {
    pub versions: Vec<Rc<Version>>,
    pub held: Vec<Held>,
    pub index: Index,
    pub system: System,
}

impl Code {
    /// As it stands: at HEAD, with the student's work on other branches and in the folder.
    pub async fn today(
        evidence: &Evidence<'_>,
        history: &History<'_>,
        unread: &mut Unread,
    ) -> Self {
        let head = history.head().map(|place| history.commits[place].commit.as_str());
        let mut files = tree(evidence, head, unread).await;
        let elsewhere = history.commits.iter().filter(|it| it.own && !it.on_head);
        for change in elsewhere.flat_map(|it| &it.files) {
            files.extend(change.new.clone().map(|blob| (change.path.clone(), Held::Blob(blob))));
        }
        // Picked files are all that the student wants asked about.
        let uncommitted = evidence
            .uncommitted
            .iter()
            .filter(|it| evidence.picked.is_empty() && it.1.opaque.is_none());
        let (deleted, changed): (Vec<_>, Vec<_>) =
            uncommitted.partition(|it| it.1.status == Status::Deleted);
        files.extend(
            changed.iter().map(|(event, it)| (it.path.clone(), Held::Uncommitted(event.clone()))),
        );
        deleted.iter().for_each(|it| drop(files.remove(&it.1.path)));
        files.extend(
            evidence.picked.iter().map(|it| (it.path.clone(), Held::Picked(it.id.clone()))),
        );
        Self::read(files, evidence, history, unread).await
    }

    pub async fn at(
        commit: &str,
        evidence: &Evidence<'_>,
        history: &History<'_>,
        unread: &mut Unread,
    ) -> Self {
        Self::read(tree(evidence, Some(commit), unread).await, evidence, history, unread).await
    }

    async fn read(
        files: BTreeMap<String, Held>,
        evidence: &Evidence<'_>,
        history: &History<'_>,
        unread: &mut Unread,
    ) -> Self {
        let is_wanted = |(path, _): &(String, Held)| {
            (is_manifest(path) || is_read(path) && is_within(evidence.folder, path))
                && evidence.verdicts.standing(path) < Standing::Apart
        };
        let mut files = Vec::from_iter(files.into_iter().filter(is_wanted));
        let touched = history.own_paths();
        let is_own =
            |path: &str, held: &Held| !matches!(held, Held::Blob(_)) || touched.contains(path);
        files.order_by_key(|(path, held)| {
            (!is_manifest(path), !is_own(path, held), evidence.verdicts.standing(path))
        });
        let (mut outliner, mut parsed) = (Outliner::sharing(evidence.outlines), 0);
        let (mut read, mut manifests, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let mut findings = Vec::new();
        for files in files.chunks(FILES_PER_READ) {
            if parsed > PARSED_BYTES {
                left_out
                    .extend(files.iter().filter(|it| is_own(&it.0, &it.1)).map(|it| it.0.clone()));
                continue;
            }
            for ((path, held), text) in files.iter().zip(texts(files, evidence, unread).await) {
                let Some(text) = text else { continue };
                parsed += text.len();
                let found =
                    || Findings::unless_draft(path, &text, evidence.verdicts.is_draft(path));
                findings.extend(is_read(path).then(|| (path.as_str(), found())));
                if is_code(path) || is_schema(path) {
                    read.push((
                        Rc::new(Version::redacted_by(
                            evidence.redactor,
                            &mut outliner,
                            path,
                            &text,
                        )),
                        held.clone(),
                    ));
                } else if is_manifest(path) {
                    manifests.push((path.clone(), text));
                }
            }
        }
        if let Some(example) = left_out.first().cloned() {
            unread.note(Notice::general(Cut::QuestionsCodeCut { count: left_out.len(), example }));
        }
        manifests.order();
        read.order_by(|a, b| a.0.path.cmp(&b.0.path));
        let digests =
            read.iter().map(|(it, _)| Digest::of_outline(&it.path, &it.text, &it.outline));
        let index = Index::of(digests.collect(), &manifests);
        let system =
            System::linked(findings.iter().map(|it| (it.0, &it.1)), &index.files, &manifests);
        let (versions, held) = read.into_iter().unzip();
        Self { versions, held, index, system }
    }
}

/// It declares tables, and is no code.
pub fn is_schema(path: &str) -> bool {
    among(&extension(path), "prisma ddl") && !is_code(path)
}

async fn tree(
    evidence: &Evidence<'_>,
    commit: Option<&str>,
    unread: &mut Unread,
) -> BTreeMap<String, Held> {
    let Some((repository, commit)) = evidence.repository.zip(commit) else {
        return BTreeMap::new();
    };
    let tree = repository.tree(commit).await.map_err(|notice| unread.note(notice));
    tree.into_iter().flatten().map(|(path, blob)| (path, Held::Blob(blob))).collect()
}

/// A blob that cannot be read gets its notice from the commit that changed it.
async fn texts(
    files: &[(String, Held)],
    evidence: &Evidence<'_>,
    unread: &mut Unread,
) -> Vec<Option<String>> {
    let blobs = files.iter().filter_map(|(path, held)| match held {
        Held::Blob(blob) => Some((blob.as_str(), largest_blob(path))),
        _ => None,
    });
    let blobs = Vec::from_iter(blobs);
    let mut committed = match evidence.repository {
        Some(repository) => Some(repository.texts_within(&blobs).await),
        None => None,
    }
    .into_iter()
    .flatten();
    let mut texts = Vec::new();
    for (path, held) in files {
        texts.push(if let Held::Blob(_) = held {
            let text = committed.next().and_then(Result::ok);
            text.map(|it| source_text(path, it).into_owned()).filter(|it| it.len() <= SOURCE_BYTES)
        } else {
            let bytes =
                evidence.project.read(path, largest_blob(path)).await.map_err(FileCause::from);
            let text = bytes.and_then(|bytes| Ok(decode(&bytes, evidence.options.encoding)?));
            let text = text.map_err(|cause| unread.note(Notice::about(path, cause))).ok();
            text.and_then(|text| unread.text(path, text))
        });
    }
    texts
}
