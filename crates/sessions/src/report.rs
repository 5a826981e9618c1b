//! From a file's log to what may leave this crate: relative paths, categories and redacted text.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::{Notice, Phrase, set_of};
use learntrace_redact::redact;

use crate::{
    Call, Host, Project, Reading, Session, SessionCause, Suggestion, Turn,
    log::{Draft, Log},
    outcome::Outcome,
    root::Root,
};

pub fn reading(mut log: Log, file: &str, project: Option<&Project>) -> Reading {
    let Some(host) = log.host() else {
        return Reading { notices: notices(log.causes, file), ..Reading::default() };
    };
    let root = Root::find(&log, project);
    let sessions: Vec<_> = (log.sessions.iter())
        .map(|header| Session {
            host,
            id: label(&header.id),
            versions: header.versions.iter().map(|version| label(version)).collect(),
            models: header.models.iter().map(|model| label(model)).collect(),
            started: header.started,
            ended: header.ended,
            files: vec![file.to_owned()],
        })
        .collect();
    let mut dropped_paths = 0;
    // A session names the same few tools and files over and over.
    let (mut tools, mut relative) = (HashMap::new(), HashMap::new());
    let event = |(sequence, (draft, outcome)): (u32, (_, Outcome))| {
        let draft: &Draft = draft;
        let places = draft.files.iter().filter_map(|(place, _)| place.as_ref());
        let placed = places.filter_map(|place| {
            relative.entry(place).or_insert_with(|| root.relative(place)).clone()
        });
        let placed: Vec<_> = placed.collect();
        dropped_paths += draft.files.len() - placed.len();
        let paths = set_of(placed.into_iter().filter(|path| !path.is_empty()));
        Call {
            id: draft.id.clone(),
            host,
            session: sessions[draft.session].id.clone(),
            sequence,
            turn: draft.turn,
            time: draft.time,
            tool: tools.entry(&draft.tool).or_insert_with(|| tool_name(&draft.tool)).clone(),
            action: draft.action,
            paths: paths.into_iter().collect(),
            command: draft.purpose.map(|purpose| purpose.category),
            status: outcome.status,
            exit_masked: outcome.hid_failure
                || draft.purpose.is_some_and(|purpose| purpose.masks(outcome.status)),
            interrupted: outcome.interrupted,
        }
    };
    let events: Vec<_> = (0..).zip(answered(&log)).map(event).collect();

    let count = log.calls.iter().filter(|call| call.outcome.is_none() && !call.is_wrapper).count();
    log.note_if(count > 0, SessionCause::SessionCallsUnanswered { count });
    let count = log.unmatched_results;
    log.note_if(count > 0, SessionCause::SessionResultsUnmatched { count });
    let count = events.iter().filter(|event| event.time.is_none()).count();
    log.note_if(count > 0, SessionCause::SessionUndated { count });
    let count = dropped_paths;
    log.note_if(count > 0 && root.is_known(), SessionCause::SessionPathsOutside { count });
    log.note_if(count > 0 && !root.is_known(), SessionCause::SessionPathsUnplaced { count });
    log.note_if(root.is_guessed, SessionCause::SessionFolderGuessed);
    log.note_if(root.is_other_project, SessionCause::SessionOtherProject);
    Reading { sessions, events, notices: notices(log.causes, file) }
}

pub fn conversation(log: Log, file: &str) -> (Option<Host>, Vec<Turn>, Vec<Notice>) {
    let redacted = |turn: Turn| Turn { text: redact(&turn.text).into(), ..turn };
    (log.host(), log.turns.into_iter().map(redacted).collect(), notices(log.causes, file))
}

pub fn suggestions(log: &Log, project: Option<&Project>) -> Vec<Suggestion> {
    let root = Root::find(log, project);
    let mut suggestions = Vec::new();
    for (draft, _) in answered(log) {
        for (place, added) in &draft.files {
            let Some(path) = place.as_ref().and_then(|place| root.relative(place)) else {
                continue;
            };
            // Together, since a private key spans lines.
            let text = added.join("\n");
            let text = redact(&text);
            let lines: Vec<_> =
                text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
            if !lines.is_empty() && !path.is_empty() {
                suggestions.push(Suggestion { call: draft.id.clone(), path, lines });
            }
        }
    }
    suggestions
}

fn answered(log: &Log) -> impl Iterator<Item = (&Draft, Outcome)> {
    log.calls.iter().filter(|call| !call.is_wrapper).filter_map(|call| Some((call, call.outcome?)))
}

fn notices(causes: BTreeSet<Phrase>, file: &str) -> Vec<Notice> {
    causes.into_iter().map(|cause| Notice { file: Some(file.to_owned()), cause }).collect()
}

/// An id, version or model name, which a damaged file could fill with anything.
fn label(text: &str) -> String {
    redact(text).chars().take_while(|c| !c.is_control()).take(128).collect()
}

/// A model can invent a tool, and has been seen to put a whole command in its name.
fn tool_name(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    if is_plain && (1..=64).contains(&name.len()) { redact(name).into() } else { "unknown".into() }
}
