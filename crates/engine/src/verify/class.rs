//! Finds the hand-ins and projects in a class's folder, and pairs them.

use std::{collections::BTreeSet, rc::Rc};

use learntrace_evidence::{
    EntryKind, FileCause, Notice, ReadOptions, Source, file_name, is_skipped_folder, join,
};
use learntrace_materials::{Subfolder, ZipSource};
use learntrace_protocol::{ClassCheck, Phase, RecordCheck};

use super::{check, hand_in::HandIn, read_hand_in};
use crate::{EngineCause, Voices, project::Project, reporter::Reporter};

/// Course sites nest each student's files a few folders down, often in a zip.
const DEEPEST: usize = 5;

/// A folder, by its path from the class's top, through any zips.
#[derive(Clone)]
struct Found {
    path: String,
    source: Rc<dyn Source>,
}

#[derive(Default)]
struct Contents {
    records: Vec<(String, HandIn)>,
    repositories: Vec<Found>,
    /// Any of these may be a project without Git.
    folders: Vec<Found>,
    notices: Vec<Notice>,
}

pub async fn check_class(
    class: Rc<dyn Source>,
    options: ReadOptions,
    reporter: &Reporter,
    voices: &Voices,
) -> ClassCheck {
    let Contents { records, repositories, folders, mut notices } =
        explore(class, options, reporter, voices).await;
    let (mut checks, mut claimed) = (Vec::new(), BTreeSet::new());
    for (index, (file, record)) in records.iter().enumerate() {
        reporter.file(Phase::Documents, file, index, records.len());
        let found = pair(file, record, &repositories, &folders, options).await;
        let project = found
            .map(|found| (found.path.clone(), Project::unlisted(found.source.clone(), options)));
        claimed.extend(found.map(|found| &found.path));
        checks.push(
            check(
                file.clone(),
                record,
                project.as_ref().map(|(path, project)| (path.clone(), project)),
            )
            .await,
        );
    }
    // The command line leaves its working record in the project, which is no second hand-in.
    let is_working = |check: &RecordCheck| {
        check.project.as_ref().is_some_and(|it| check.file == join(it, "learning-record.md"))
    };
    let handed_in: BTreeSet<_> =
        checks.iter().filter(|it| !is_working(it)).map(|it| it.project.clone()).collect();
    checks.retain(|it| !is_working(it) || !handed_in.contains(&it.project));
    let users: BTreeSet<_> = checks
        .iter()
        .filter(|check| !check.name.is_empty())
        .filter_map(|check| Some((check.project.clone()?, check.name.clone())))
        .collect();
    for check in checks.iter_mut().filter(|check| !check.name.is_empty()) {
        let others = users.iter().filter(|(project, name)| {
            Some(project) == check.project.as_ref() && *name != check.name
        });
        check.shared_with = others.map(|(_, name)| name.clone()).collect();
    }
    checks.sort_by_cached_key(|check| {
        (check.name.is_empty(), check.name.to_lowercase(), check.file.clone())
    });
    notices.extend(checks.is_empty().then(|| Notice::general(EngineCause::NoRecordsFound)));
    let unclaimed: BTreeSet<_> = repositories
        .iter()
        .map(|found| &found.path)
        .filter(|path| !claimed.contains(path))
        .collect();
    ClassCheck {
        records: checks,
        unclaimed: unclaimed.into_iter().cloned().collect(),
        notices: voices.views(&notices),
    }
}

async fn explore(
    source: Rc<dyn Source>,
    options: ReadOptions,
    reporter: &Reporter,
    voices: &Voices,
) -> Contents {
    let mut contents = Contents::default();
    let mut waiting = vec![(Found { path: String::new(), source }, 0)];
    while let Some((folder, depth)) = waiting.pop() {
        _ = reporter.begin(Phase::Listing, Some(&folder.path));
        let entries = folder.source.list("").await.unwrap_or_else(|error| {
            contents.notices.push(Notice::about(&folder.path, FileCause::from(error)));
            Vec::new()
        });
        let is_repository = entries.iter().any(|entry| entry.name == ".git");
        for entry in entries.iter().filter(|entry| !entry.name.starts_with('.')) {
            let (path, lower) = (join(&folder.path, &entry.name), entry.name.to_lowercase());
            let may_descend = !is_repository && depth < DEEPEST;
            if entry.kind == EntryKind::Folder && may_descend && !is_skipped_folder(&entry.name) {
                waiting.push((
                    Found {
                        path,
                        source: Rc::new(Subfolder::new(folder.source.clone(), &entry.name)),
                    },
                    depth + 1,
                ));
            } else if entry.kind == EntryKind::File && lower.ends_with(".zip") && may_descend {
                let file = folder
                    .source
                    .open(&entry.name)
                    .await
                    .map_err(|error| Notice::about(&path, FileCause::from(error)));
                match file.and_then(|file| ZipSource::open(file, &path, options)) {
                    Ok(zip) => waiting.push((Found { path, source: Rc::new(zip) }, depth + 1)),
                    Err(notice) => contents.notices.push(notice),
                }
            } else if entry.kind == EntryKind::File
                && [".md", ".html", ".htm"].iter().any(|end| lower.ends_with(end))
            {
                contents.records.extend(
                    read_hand_in(&*folder.source, &entry.name, voices)
                        .await
                        .ok()
                        .map(|record| (path, record)),
                );
            }
        }
        if is_repository { &mut contents.repositories } else { &mut contents.folders }.push(folder);
    }
    contents
}

/// The project that lies with the record, or else the one that holds most of what it cites.
/// Teammates and users of one starter share commits, so place counts first.
async fn pair<'f>(
    file: &str,
    record: &HandIn,
    repositories: &'f [Found],
    folders: &'f [Found],
    options: ReadOptions,
) -> Option<&'f Found> {
    let cited = |kinds: &[&str]| -> Vec<String> {
        let references =
            record.citations.values().filter_map(|lines| lines.first()?.split_once(' '));
        references
            .filter(|(kind, _)| kinds.contains(kind))
            .map(|(_, target)| target.to_owned())
            .collect()
    };
    let (commits, paths) = (cited(&["commit"]), cited(&["file", "document", "log"]));
    let student = |path: &str| path.split_once('/').map_or(path, |(top, _)| top).to_owned();
    let is_near = |found: &&Found| student(&found.path) == student(file) || found.path.is_empty();
    let is_named = |found: &Found| {
        [&record.student_number, &record.name]
            .iter()
            .any(|name| !name.is_empty() && found.path.contains(*name))
    };
    let all = repositories.iter().chain(folders.iter().filter(|_| commits.is_empty()));
    let has_own = all.clone().filter(is_near).any(|found| !found.path.is_empty());
    let mut best = None;
    for found in all.filter(|found| !has_own || is_near(found)) {
        let project = Project::unlisted(found.source.clone(), options);
        let mut held = found.source.sizes(&paths).await.iter().flatten().count()
            * usize::from(commits.is_empty());
        for commit in &commits {
            held += usize::from(project.message(commit).await.is_some());
        }
        let is_titled = record.title.ends_with(file_name(&found.path).trim_end_matches(".zip"))
            && !found.path.is_empty();
        let shared = found
            .path
            .split('/')
            .zip(file.split('/'))
            .take_while(|(one, other)| one == other)
            .count();
        let rank = (is_named(found) && held > 0, held, shared, is_titled);
        if (has_own || held > 0 || is_named(found) || repositories.len() == 1 && is_near(&found))
            && best.is_none_or(|(kept, _)| rank > kept)
        {
            best = Some((rank, found));
        }
    }
    best.map(|(_, found)| found)
}
