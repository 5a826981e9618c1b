//! Which project a record goes with, and why. Each project is read once, however large the class.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, HashMap},
};

use learntrace_base::{ReadOptions, folder_of};
use learntrace_git::Repository;
use learntrace_protocol::Reason;

use super::{
    names::{names_in, numbers_in, spellings},
    submissions::Submission,
    tree::Node,
};
use crate::verify::HandIn;

pub struct Pairing<'t> {
    pub project: Option<&'t Node>,
    /// What it rests on, or why there is no project.
    pub reason: Reason,
    /// The place of the submission in which the project, or its archive, was found.
    pub from: Option<usize>,
}

pub struct Pairer<'s, 't> {
    submissions: &'s [Submission<'t>],
    options: ReadOptions,
    /// The submissions without a record, by each number and name that they are labelled with.
    by_number: HashMap<String, BTreeSet<usize>>,
    by_name: HashMap<String, BTreeSet<usize>>,
    /// The student numbers on the records that bear each spelling of a name.
    namesakes: HashMap<String, BTreeSet<&'t str>>,
    /// The repositories that hold each commit that begins or ends a record's work.
    holders: OnceCell<HashMap<String, Vec<Holder<'t>>>>,
}

#[derive(Clone)]
struct Holder<'t> {
    submission: usize,
    project: &'t Node,
    head: Option<String>,
}

impl<'s, 't> Pairer<'s, 't> {
    pub fn new(submissions: &'s [Submission<'t>], options: ReadOptions) -> Self {
        let mut pairer = Self {
            submissions,
            options,
            by_number: HashMap::new(),
            by_name: HashMap::new(),
            namesakes: HashMap::new(),
            holders: OnceCell::new(),
        };
        for (place, submission) in submissions.iter().enumerate() {
            for (_, record) in submission.records() {
                for name in spellings(&record.name) {
                    pairer.namesakes.entry(name).or_default().insert(&record.student_number);
                }
            }
            if submission.records().all(|(node, _)| super::is_working(&node.path)) {
                for label in labels(submission) {
                    numbers_in(label)
                        .into_iter()
                        .for_each(|it| _ = pairer.by_number.entry(it).or_default().insert(place));
                    names_in(label)
                        .into_iter()
                        .for_each(|it| _ = pairer.by_name.entry(it).or_default().insert(place));
                }
            }
        }
        pairer
    }

    /// `own` is the place of the submission that holds `record`.
    pub async fn pair(&self, record: &HandIn, own: usize) -> Pairing<'t> {
        if let Some(pairing) = self.within(own, record, Reason::SameSubmission).await {
            return pairing;
        }
        let number = record.student_number.to_lowercase();
        let numbered = self.by_number.get(&number).into_iter().flatten().copied();
        for (places, reason) in
            [(numbered.collect(), Reason::StudentNumber), (self.named(record), Reason::FullName)]
        {
            let mut pairings = Vec::new();
            for place in places.into_iter().filter(|place| !self.are_set_apart(own, *place)) {
                pairings.extend(self.within(place, record, reason).await);
            }
            if pairings.len() == 1 {
                return pairings.remove(0);
            }
        }
        let found = match self.by_commits(record).await {
            Some(pairing) => Some(pairing),
            None => self.only_other(record, own).await,
        };
        found.unwrap_or(Pairing { project: None, reason: Reason::NoProject, from: None })
    }

    /// Two prefixes in one download are two people, even if they have the same name.
    fn are_set_apart(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|place| &self.submissions[place]);
        one.site_name.is_some()
            && other.site_name.is_some()
            && folder_of(&one.path) == folder_of(&other.path)
    }

    /// The project in one submission that holds most of what `record` cites. Where it has none but
    /// has an archive that cannot be opened, the search ends there.
    async fn within(&self, place: usize, record: &HandIn, reason: Reason) -> Option<Pairing<'t>> {
        let (submission, paths) = (&self.submissions[place], record.paths());
        let projects = submission.projects();
        let mut best = None;
        for node in &submission.nodes {
            let Some(source) = node.source() else { continue };
            let files = source.sizes(&paths).await.iter().flatten().count();
            let mut commits = 0;
            if let Some(repository) = self.open(node).await {
                for commit in record.commits() {
                    commits += usize::from(repository.written_commit(commit).await.is_some());
                }
            }
            let is_project = projects.iter().any(|it| std::ptr::eq(*it, *node));
            // A README beside the record does not make a project of the folder that they lie in.
            let is_inside =
                projects.iter().any(|it| node.path.starts_with(&format!("{}/", it.path)));
            let is_likely =
                is_project || commits > 0 || 2 * files > paths.len() || is_inside && files > 0;
            let rank = (commits, files, is_project);
            if is_likely && best.is_none_or(|(kept, _)| rank > kept) {
                best = Some((rank, *node));
            }
        }
        let unopened = submission.nodes.iter().find_map(|node| node.unopened());
        match (best, unopened) {
            (Some(((0, 0, _), _)) | None, Some(reason)) => {
                Some(Pairing { project: None, reason, from: Some(place) })
            }
            (best, _) => best.map(|(_, project)| Pairing {
                project: Some(project),
                reason,
                from: Some(place),
            }),
        }
    }

    /// The submissions that bear the student's whole name, unless it is a classmate's too or they
    /// bear another student number.
    fn named(&self, record: &HandIn) -> BTreeSet<usize> {
        let number = record.student_number.to_lowercase();
        let is_another = |it: &String| it.len() == number.len() && *it != number;
        let names = spellings(&record.name).into_iter();
        let names = names.filter(|name| self.namesakes.get(name).is_none_or(|it| it.len() < 2));
        let places = names.filter_map(|name| self.by_name.get(&name)).flatten().copied();
        let has_another = |place: usize| {
            labels(&self.submissions[place]).iter().any(|it| numbers_in(it).iter().any(is_another))
        };
        places.filter(|place| !has_another(*place)).collect()
    }

    /// Classmates share the starter's commits, so only the first and last of the student's own count.
    async fn by_commits(&self, record: &HandIn) -> Option<Pairing<'t>> {
        let holders = match self.holders.get() {
            Some(holders) => holders,
            None => {
                let holders = self.find_holders().await;
                self.holders.get_or_init(|| holders)
            }
        };
        let lists = ends(record)
            .into_iter()
            .map(|commit| holders.get(commit))
            .collect::<Option<Vec<_>>>()?;
        let rarest = lists.into_iter().min_by_key(|list| list.len())?;
        let first = rarest.first()?;
        // Teammates may each hand in a copy of one repository.
        if rarest.iter().any(|other| other.head != first.head) {
            return None;
        }
        // A record of nothing but the first commit fits any project that began with that starter.
        let repository = self.open(first.project).await?;
        let mut is_own_work = false;
        for commit in ends(record) {
            let commit = repository.written_commit(commit).await?;
            is_own_work |= !commit.is_first || first.head.as_ref() == Some(&commit.id);
        }
        is_own_work.then_some(Pairing {
            project: Some(first.project),
            reason: Reason::HoldsCommits,
            from: Some(first.submission),
        })
    }

    async fn find_holders(&self) -> HashMap<String, Vec<Holder<'t>>> {
        let records = self.submissions.iter().flat_map(|it| it.records());
        let mut holders: HashMap<_, Vec<_>> =
            records.flat_map(|(_, it)| ends(it)).map(|it| (it.to_owned(), Vec::new())).collect();
        for (place, submission) in self.submissions.iter().enumerate() {
            for project in submission.repositories() {
                let Some(repository) = self.open(project).await else { continue };
                let head = repository.written_commit("HEAD").await.map(|it| it.id);
                for commit in repository.commit_ids().await {
                    if let Some(list) = holders.get_mut(&commit) {
                        list.push(Holder { submission: place, project, head: head.clone() });
                    }
                }
            }
        }
        holders
    }

    /// Where the whole download is one record, and beside it the project that its title names.
    async fn only_other(&self, record: &HandIn, own: usize) -> Option<Pairing<'t>> {
        let place = 1_usize.checked_sub(own).filter(|_| self.submissions.len() == 2)?;
        let other = &self.submissions[place];
        // GitHub adds the branch to the name of a download.
        let titles = ["", "-main", "-master"].map(|branch| record.project().to_owned() + branch);
        let is_meant = other.site_name.is_none()
            && labels(other)
                .iter()
                .any(|label| titles.iter().any(|it| it.eq_ignore_ascii_case(label)))
            && other.records().all(|(node, _)| super::is_working(&node.path));
        self.within(place, record, Reason::OnlyProject).await.filter(|_| is_meant)
    }

    async fn open(&self, node: &Node) -> Option<Repository> {
        let source = node.source().filter(|_| node.is_repository())?;
        Repository::open(source.clone(), self.options).await.ok()
    }
}

/// The names that may say whose a submission is. A course site's ids are not student numbers.
fn labels<'a>(submission: &'a Submission) -> Vec<&'a str> {
    match &submission.site_name {
        Some(name) => vec![name],
        None => submission
            .nodes
            .first()
            .into_iter()
            .copied()
            .chain(submission.projects())
            .map(Node::stem)
            .collect(),
    }
}

/// The first and last commit of a record's work, or failing that every commit that it cites.
fn ends(record: &HandIn) -> Vec<&str> {
    let numbers = record.said("history-covered").flat_map(|(claim, _)| &claim.cites);
    let ends = Vec::from_iter(numbers.filter_map(|it| record.citations.get(it)?.commit()));
    if ends.is_empty() { record.commits().collect() } else { ends }
}
