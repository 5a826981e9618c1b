//! One fact in words: a line for lists, and all of it for the side pane.

use learntrace_base::{EventId, Excerpt, Phrase};
use learntrace_git::{Change, Status};
use learntrace_protocol::{EventRow, EventView, FileRow};
use learntrace_record::{
    Dossier, Event, Fact, FileFact,
    narrative::{Sentence, shorten},
};
use learntrace_sessions::Call;
use learntrace_words::Words;

use crate::{
    mask::Masker,
    voice::{key, text, with_aside},
};

pub fn event_row(fact: &Fact, dossier: &Dossier, words: &Words, mask: &Masker) -> EventRow {
    let at = |code, path: &str| Phrase::new(code).with("path", path);
    let (label, summary) = match fact {
        Fact::GitCommit(commit) => {
            (Phrase::new("event-commit").with("commit", short(&commit.commit)), commit.subject())
        }
        Fact::Uncommitted { work, .. } => {
            (at("event-uncommitted", &work.change.path), words.label(&key("area", work.area)))
        }
        Fact::Document(fact) => {
            let heading = fact.section.heading.as_ref().unwrap_or(&fact.section.text);
            (at("event-document", &fact.path), shorten(heading, 80))
        }
        Fact::NotebookError { path, error, .. } => {
            (at("event-notebook-error", path), error.name.clone())
        }
        Fact::UnreadFile { path, .. } | Fact::SourceFile(FileFact { path, .. }) => {
            (at("event-file", path), String::new())
        }
        Fact::Imported(fact) => (Phrase::new("event-imported"), shorten(&fact.summary, 120)),
        Fact::TestLog(log) => {
            (at("event-log", &log.path), text(words, &Phrase::of(Sentence::from(&log.run))))
        }
        Fact::TraceRecord(call) => {
            let label =
                Phrase::new("event-call").with("tool", call.host.name()).with("name", &*call.tool);
            (label, call_summary(call, words))
        }
    };
    let day = dossier.time(fact).map(|time| dossier.day(time)).unwrap_or_default();
    EventRow {
        event: fact.id().clone(),
        label: with_aside(words, words.say(&mask.phrase(&label)), &day),
        summary: mask.text(&summary),
    }
}

pub fn event_view(fact: &Fact, dossier: &Dossier, words: &Words) -> EventView {
    let mask = Masker::of(dossier);
    let zone = dossier.snapshot.zone;
    let mut details = Vec::new();
    let mut detail = |code: &str, value: String| {
        details.extend((!value.is_empty()).then(|| (words.label(code), mask.text(&value))));
    };
    let clock =
        fact.time().map(|time| format!("{} ({zone})", time.local(zone).strftime("%F %H:%M")));
    detail("detail-time", clock.unwrap_or_else(|| words.label("detail-not-recorded")));
    let when = |holds: bool, code| if holds { words.label(code) } else { String::new() };
    let is_earlier = dossier.is_gone(fact.id());
    detail("detail-state", when(is_earlier, "detail-earlier"));
    detail("detail-whose", when(!fact.is_own(), "detail-context"));

    let place = || Event::from(fact.clone()).source_refs.swap_remove(0).target;
    let (mut body, mut commit, mut files, mut excerpts) =
        (String::new(), None, &[][..], Vec::new());
    match fact {
        Fact::GitCommit(fact) => {
            detail("detail-hash", fact.commit.clone());
            detail(
                "detail-parents",
                fact.parents.iter().map(|hash| short(hash)).collect::<Vec<_>>().join(" "),
            );
            detail("detail-branch", when(!fact.on_head, "detail-other-branch"));
            (body, files) = (fact.message.clone(), &fact.files);
            commit = (!is_earlier).then(|| fact.commit.clone());
        }
        Fact::Uncommitted { work, .. } => files = std::slice::from_ref(&work.change),
        Fact::Document(fact) => {
            detail("detail-place", place());
            body = fact.section.text.clone();
        }
        Fact::NotebookError { error, .. } => {
            detail("detail-place", place());
            body = error.value.clone();
        }
        Fact::UnreadFile { size, reason, .. } => {
            detail("detail-size", size.map(|size| size.to_string()).unwrap_or_default());
            body = dossier
                .notice_about(fact, reason)
                .map(|notice| text(words, &notice.cause))
                .unwrap_or_default();
        }
        Fact::SourceFile(_) => {}
        Fact::Imported(fact) => {
            detail("detail-place", place());
            body = fact.summary.clone();
        }
        Fact::TestLog(log) => {
            detail("detail-place", place());
            detail(
                "detail-in-commit",
                log.commit.as_deref().map(short).unwrap_or_default().to_owned(),
            );
            body = when(!log.in_folder, "detail-history-only");
            excerpts.push(&log.excerpt);
        }
        Fact::TraceRecord(call) => {
            detail("detail-session", call.session.clone());
            detail("detail-files", call.paths.join(", "));
        }
    }
    if excerpts.is_empty() {
        excerpts = frozen_excerpts(fact, dossier);
    }
    EventView {
        row: event_row(fact, dossier, words, &mask),
        details,
        text: mask.text(&body),
        files: files.iter().map(|change| file_row(change, commit.is_some(), words)).collect(),
        commit,
        excerpts: excerpts.into_iter().map(|excerpt| mask.excerpt(excerpt)).collect(),
        own: fact.is_own() && !is_earlier,
        is_gone: is_earlier,
    }
}

/// In place of an event of which no copy is left, so that the words about it can still be opened.
pub fn lost_event_view(event: &EventId, words: &Words) -> EventView {
    let label = words.say(&Phrase::new("event-lost"));
    EventView {
        row: EventRow { event: event.clone(), label, summary: String::new() },
        details: Vec::new(),
        text: words.label("evidence-lost"),
        commit: None,
        files: Vec::new(),
        excerpts: Vec::new(),
        own: false,
        is_gone: true,
    }
}

/// The lines of this fact that any question shows.
fn frozen_excerpts<'a>(fact: &Fact, dossier: &Dossier<'a>) -> Vec<&'a Excerpt> {
    let mut excerpts = Vec::new();
    for excerpt in dossier.candidates.iter().flat_map(|candidate| &candidate.excerpts) {
        if excerpt.event_id == *fact.id() && !excerpts.contains(&excerpt) {
            excerpts.push(excerpt);
        }
    }
    excerpts
}

fn file_row(change: &Change, committed: bool, words: &Words) -> FileRow {
    let status = match (change.status, &change.previous_path) {
        (_, Some(path)) => text(words, &Phrase::new("file-renamed-from").with("path", &**path)),
        (Status::Added, _) => words.label("status-added"),
        (Status::Modified, _) => words.label("status-modified"),
        (Status::Deleted, _) => words.label("status-deleted"),
        (Status::Renamed, _) => words.label("status-renamed"),
        (Status::TypeChanged, _) => words.label("status-type-changed"),
    };
    let role = match &change.opaque {
        Some(opaque) => key("opaque", opaque.reason),
        None => key("role", change.role),
    };
    FileRow {
        path: change.path.clone(),
        note: text(
            words,
            &Phrase::new("file-note").with("status", status).with("role", words.label(&role)),
        ),
        readable: committed && change.opaque.is_none(),
    }
}

fn call_summary(call: &Call, words: &Words) -> String {
    let action =
        call.command.map_or(key("action", call.action), |category| key("category", category));
    let status =
        if call.interrupted { "call-interrupted".to_owned() } else { key("call", call.status) };
    let action = with_aside(words, words.say(&Phrase::new(&action)), &call.paths.join(", "));
    let phrase = Phrase::new("call-summary").with("action", learntrace_words::plain(&action));
    text(words, &phrase.with("status", words.label(&status)))
}

fn short(hash: &str) -> &str {
    hash.get(..7).unwrap_or(hash)
}
