//! The authorised session files, merged.

use std::collections::BTreeSet;

use learntrace_base::{EventId, Notice, Order, file_name, set_of};
use learntrace_protocol::{Access, Phase, SessionRef};
use learntrace_record::CommitFact;
use learntrace_sessions::{Call, Project, Reading, Suggestion, merge, read, suggestions};

use super::Job;
use crate::{Attachments, EngineCause};

#[derive(Default)]
pub(super) struct Sessions {
    pub reading: Reading,
    /// From full reads. The rules see them, and the snapshot does not.
    pub suggestions: Vec<Suggestion>,
    /// Names alone, since the folders above them are the student's business.
    pub files: Vec<String>,
    pub fully_read: Vec<String>,
    /// The calls that were taken over from a file that is authorised for a full read.
    pub kept_in_full: BTreeSet<EventId>,
}

pub(super) async fn gather(
    job: &mut Job<'_>,
    commits: &[CommitFact],
    attachments: &Attachments,
) -> Result<Sessions, Notice> {
    let committed = commits.iter().flat_map(|commit| &commit.files).map(|change| &change.path);
    let files = set_of(job.project.discovery.files.iter().chain(committed).cloned());
    let project = Project { name: &job.project.name, files: &files };
    let options = job.project.options;

    let (mut sessions, mut readings, mut kept) = (Sessions::default(), Vec::new(), Vec::new());
    for (session, access) in &job.consent.sessions {
        let (source, path) = match session {
            SessionRef::Kept(name) => {
                kept.push((job.redactor.hide(name).into_owned(), *access));
                continue;
            }
            SessionRef::InProject(path) => (job.project.source.clone(), path),
            SessionRef::Attached(place) => (attachments.get(place.attachment)?, &place.path),
        };
        let name = file_name(path);
        sessions.files.push(name.to_owned());
        if job.crashed_on(name) {
            continue;
        }
        let progress = job.reporter.begin(Phase::Sessions, Some(name));
        readings.push(read(&*source, path, Some(&project), options, &progress).await);
        if *access == Access::FullRead {
            sessions.fully_read.push(name.to_owned());
            sessions.suggestions.extend(suggestions(&*source, path, Some(&project), options).await);
        }
    }
    let read = set_of(readings.iter().flat_map(|it| &it.sessions).map(|it| it.id.clone()));
    for (name, access) in kept {
        let mut reading = kept_reading(job, &name);
        job.notices.extend(
            reading.sessions.is_empty().then(|| Notice::about(&name, EngineCause::SessionNotKept)),
        );
        let was_kept = !reading.sessions.is_empty();
        // A file that was added again says more, and may since be read as another tool's.
        reading.sessions.retain(|session| !read.contains(&session.id));
        reading.events.retain(|call| !read.contains(&call.session));
        if !(was_kept && reading.sessions.is_empty()) {
            if access == Access::FullRead {
                sessions.fully_read.push(name.clone());
                sessions.kept_in_full.extend(reading.events.iter().map(|call| call.id.clone()));
            }
            sessions.files.push(name);
            readings.push(reading);
        }
    }
    sessions.files.order();
    sessions.fully_read.order();
    sessions.suggestions.order_by(|a, b| (&a.call, &a.path).cmp(&(&b.call, &b.path)));
    sessions.reading = merge(readings);
    job.notices.append(&mut sessions.reading.notices);
    Ok(sessions)
}

/// What the analysis before holds of the file called `name`, with what was noticed on reading it.
fn kept_reading(job: &Job, name: &str) -> Reading {
    let Some(before) = job.before else { return Reading::default() };
    let is_its = |file: &String| job.redactor.hide(file) == name;
    let sessions =
        Vec::from_iter(before.sessions.iter().filter(|it| it.files.iter().any(is_its)).cloned());
    let is_kept =
        |call: &&Call| sessions.iter().any(|it| (it.host, &it.id) == (call.host, &call.session));
    let notices = before.notices.iter().filter(|it| it.file.as_ref().is_some_and(is_its));
    Reading {
        events: before.calls().filter(is_kept).cloned().collect(),
        notices: notices.cloned().collect(),
        sessions,
    }
}
