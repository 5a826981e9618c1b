//! Reading a download: its hand-ins, the project that goes with each, and the submissions that have none.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
};

use learntrace_base::{FileCause, Notice, Order, ReadOptions, Source, file_name, set_of};
use learntrace_materials::{Subfolder, open_archive};
use learntrace_protocol::{Class, Phase, Place, ProjectRef, Reason, Unchecked};

use super::{
    Handed, OpenClass,
    pairing::{Pairer, Pairing},
    submissions::{self, Submission},
    tree::{Explorer, Kind, extension},
};
use crate::{
    Attachments, EngineCause, Voices,
    reporter::Reporter,
    verify::{HandIn, claims::Reader, parse},
};

impl OpenClass {
    pub async fn open(
        class: &Class,
        attachments: &Attachments,
        reporter: &Reporter,
        voices: &Voices,
    ) -> Result<Self, Notice> {
        let mut open = Self::default();
        let mut files = None;
        if let Some(download) = &class.download {
            open.name.clone_from(&download.name);
            open.options = ReadOptions { encoding: download.encoding, zone: download.zone };
            files =
                Some(unpack(attachments.get(download.attachment)?, download, open.options).await?);
        }
        match files {
            Some(files) if class.records.is_empty() => open.explore(files, reporter, voices).await,
            project => open.take_alone(&class.records, project, attachments, voices).await?,
        }
        open.hand_ins.order_by_cached_key(|it| {
            (it.record.name.is_empty(), it.record.name.to_lowercase(), it.file.clone())
        });
        open.notices
            .extend(open.hand_ins.is_empty().then(|| Notice::general(EngineCause::NoRecordsFound)));
        Ok(open)
    }

    /// Hand-ins that the teacher picked apart from their project.
    async fn take_alone(
        &mut self,
        records: &[Place],
        project: Option<Rc<dyn Source>>,
        attachments: &Attachments,
        voices: &Voices,
    ) -> Result<(), Notice> {
        let (reader, mut read) = (Reader::new(voices), Vec::new());
        for Place { attachment, path } in records {
            let folder = attachments.get(*attachment)?;
            read.push((parse(&*folder, path, &reader, voices).await?, folder, path));
        }
        let (appendices, read): (Vec<_>, Vec<_>) =
            read.into_iter().partition(|it| it.0.is_appendix());
        if let ([(.., path), ..], []) = (&appendices[..], &read[..]) {
            return Err(Notice::about(path, EngineCause::AppendixAlone));
        }
        self.projects.extend(project.map(|it| (self.name.clone(), it)));
        let project = self.projects.keys().next();
        for (mut record, folder, path) in read {
            appendices.iter().for_each(|it| record.join(&it.0));
            self.hand_ins.push(Handed {
                record: Rc::new(record),
                folder,
                file: path.clone(),
                submission: path.clone(),
                project: project.cloned(),
                pairing: if project.is_some() { Reason::TeachersChoice } else { Reason::NoProject },
            });
        }
        Ok(())
    }

    async fn explore(&mut self, files: Rc<dyn Source>, reporter: &Reporter, voices: &Voices) {
        let (options, archives) = (self.options, self.archives.clone());
        let reader = Reader::new(voices);
        let mut explorer =
            Explorer { options, reporter, voices, reader, archives, notices: Vec::new() };
        let top = explorer.explore(files).await;
        let submissions = submissions::of(&top).await;
        let (pairer, mut pairings) = (Pairer::new(&submissions, options), Vec::new());
        for (place, submission) in submissions.iter().enumerate() {
            let mut records = Vec::from_iter(submission.records());
            records.order_by_key(|it| (is_working(&it.0.path), format_rank(&it.0.name)));
            let mut seen = HashSet::new();
            for (node, record) in
                records.into_iter().filter(|it| seen.insert(HandIn::content(it.1)))
            {
                reporter.file(Phase::Listing, &node.path, place, submissions.len());
                let pairing = pairer.pair(record, place).await;
                let Kind::Record(record, folder) = &node.kind else { continue };
                self.hand_ins.push(Handed {
                    record: record.clone(),
                    folder: folder.clone(),
                    file: node.path.clone(),
                    submission: submission.path.clone(),
                    project: pairing.project.map(|it| it.path.clone()),
                    pairing: pairing.reason,
                });
                pairings.push(pairing);
            }
        }
        let projects = submissions.iter().flat_map(Submission::projects);
        let projects = projects.chain(pairings.iter().filter_map(|it| it.project));
        self.projects = BTreeMap::from_iter(
            projects.filter_map(|it| Some((it.path.clone(), it.source()?.clone()))),
        );
        self.unchecked = unchecked(&submissions, &Vec::from_iter(&pairings));
        self.notices = explorer.notices;

        // The command line leaves its working record in the project, which is no second hand-in.
        let handed_in = self.hand_ins.iter().filter(|it| !is_working(&it.file));
        let handed_in = HashSet::<String>::from_iter(handed_in.filter_map(|it| it.project.clone()));
        self.hand_ins.retain(|it| {
            !is_working(&it.file) || it.project.as_ref().is_none_or(|it| !handed_in.contains(it))
        });
    }
}

async fn unpack(
    mut files: Rc<dyn Source>,
    download: &ProjectRef,
    options: ReadOptions,
) -> Result<Rc<dyn Source>, Notice> {
    if download.is_zip {
        let file = files.open(&download.name).await;
        let file = file.map_err(|error| Notice::about(&download.name, FileCause::from(error)))?;
        files = open_archive(file, file_name(&download.name), options)?;
    }
    Ok(if download.repository.is_empty() {
        files
    } else {
        Rc::new(Subfolder::new(files, &download.repository))
    })
}

/// Of one hand-in in several formats, the first is read.
fn format_rank(name: &str) -> usize {
    ["html", "md"].iter().position(|it| *it == extension(name)).unwrap_or(2)
}

pub(super) fn is_working(record: &str) -> bool {
    file_name(record) == "learning-record.md"
}

fn unchecked(submissions: &[Submission], pairings: &[&Pairing]) -> Vec<Unchecked> {
    let claimed: HashSet<_> = pairings.iter().filter_map(|it| Some(&it.project?.path)).collect();
    let mut is_owned = HashMap::new();
    for (place, pairing) in pairings.iter().filter_map(|it| Some((it.from?, it))) {
        *is_owned.entry(place).or_default() |= pairing.reason != Reason::HoldsCommits;
    }
    let row = |(place, submission): (usize, &Submission)| {
        let has_record = submission.records().next().is_some();
        let projects =
            if has_record { submission.repositories().collect() } else { submission.projects() };
        let left = Vec::from_iter(
            projects.iter().map(|it| it.path.clone()).filter(|it| !claimed.contains(it)),
        );
        let in_projects: HashSet<_> =
            projects.iter().flat_map(|it| it.all()).map(|it| &it.path).collect();
        let unread = submission.nodes.iter().filter_map(|node| match node.kind {
            Kind::Unread(reason) if !has_record => Some((in_projects.contains(&node.path), reason)),
            _ => None,
        });
        let unread = set_of(unread);
        // A teammate's record does not stand for somebody who handed the project in as their own.
        let is_somebodys =
            submission.site_name.is_some() || unread.iter().any(|(is_inside, _)| !is_inside);
        let has_row =
            has_record || is_owned.get(&place).is_some_and(|is_owned| *is_owned || !is_somebodys);
        let reasons =
            set_of(unread.into_iter().map(|(_, reason)| reason).chain([Reason::NoRecord]));
        (!has_row || !left.is_empty()).then(|| Unchecked {
            submission: submission.path.clone(),
            name: submission.site_name.clone().unwrap_or_default(),
            projects: left,
            reasons: reasons.into_iter().collect(),
        })
    };
    submissions.iter().enumerate().filter_map(row).collect()
}
