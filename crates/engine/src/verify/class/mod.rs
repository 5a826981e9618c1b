//! A whole class: a row for every record, and one for every submission that has none.

mod names;
mod pairing;
mod submissions;
mod tree;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    rc::Rc,
};

use learntrace_base::{Notice, Order, ReadOptions, Source, file_name, set_of};
use learntrace_protocol::{ClassCheck, Phase, Reason, RecordCheck, Unchecked};

use self::{
    pairing::{Pairer, Pairing},
    submissions::Submission,
    tree::{Explorer, Kind},
};
use super::{check, report};
use crate::{EngineCause, Voices, reporter::Reporter};

pub async fn check_class(
    class: Rc<dyn Source>,
    options: ReadOptions,
    reporter: &Reporter,
    voices: &Voices,
) -> ClassCheck {
    let mut explorer = Explorer { options, reporter, voices, notices: Vec::new() };
    let top = explorer.explore(class).await;
    let submissions = submissions::of(&top).await;
    let pairer = Pairer::new(&submissions, options);
    let mut paired = Vec::new();
    for (place, submission) in submissions.iter().enumerate() {
        for (node, record) in submission.records() {
            reporter.file(Phase::Listing, &node.path, place, submissions.len());
            paired.push((place, node, record, pairer.pair(record, place).await));
        }
    }
    let unchecked = unchecked(&submissions, &Vec::from_iter(paired.iter().map(|it| &it.3)));

    // The command line leaves its working record in the project, which is no second hand-in.
    let project_of = |pairing: &Pairing| pairing.project.map(|it| it.path.clone());
    let handed_in: HashSet<_> = paired
        .iter()
        .filter(|it| !is_working(&it.1.path))
        .filter_map(|it| project_of(&it.3))
        .collect();
    paired.retain(|it| {
        !is_working(&it.1.path) || project_of(&it.3).is_none_or(|it| !handed_in.contains(&it))
    });

    // One project's progress would hide the class's.
    let (mut checks, quiet) = (Vec::new(), Reporter::new(|_| ()));
    for (index, (place, node, record, pairing)) in paired.iter().enumerate() {
        reporter.file(Phase::Documents, &node.path, index, paired.len());
        let project = pairing.project.and_then(|it| it.source()).ok_or(pairing.reason);
        checks.push(RecordCheck {
            file: node.path.clone(),
            submission: Some(submissions[*place].path.clone()),
            project: project_of(pairing),
            pairing: Some(pairing.reason),
            ..check(record, project, options, &quiet).await
        });
    }
    name_sharers(&mut checks);
    checks.order_by_cached_key(|it| (it.name.is_empty(), it.name.to_lowercase(), it.file.clone()));
    let mut notices = explorer.notices;
    notices.extend(checks.is_empty().then(|| Notice::general(EngineCause::NoRecordsFound)));
    report(checks, unchecked, &notices, voices)
}

fn is_working(record: &str) -> bool {
    file_name(record) == "learning-record.md"
}

fn name_sharers(checks: &mut [RecordCheck]) {
    let label = |it: &RecordCheck| {
        Some(it.name.clone()).filter(|name| !name.is_empty()).or(it.submission.clone())
    };
    let mut users = HashMap::<_, BTreeSet<_>>::new();
    for check in checks.iter().filter(|it| it.project.is_some()) {
        users.entry(check.project.clone()).or_default().extend(label(check));
    }
    for check in checks {
        let others = users.get(&check.project).into_iter().flatten().cloned();
        check.shared_with = others.filter(|it| Some(it) != label(check).as_ref()).collect();
    }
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
