//! Overruling the AI: lines that a fully read session proposed are not in the commit that followed.

use std::collections::BTreeMap;

use learntrace_base::{CandidateId, Role, map_of};
use learntrace_codebase::is_code;
use learntrace_git::{Change, Repository};
use learntrace_sessions::{Action, Call, CallStatus, Suggestion};

use super::{
    Evidence, excerpt,
    finding::{About, Finding},
    question::{Question, Reason, short},
    read::{History, is_within, unformatted},
};
use crate::{NodeType, Uncertainty};

const MOST_COMPARED: usize = 200;

pub async fn find(
    evidence: &Evidence<'_>,
    repository: &Repository,
    history: &History<'_>,
) -> Vec<Finding> {
    let suggestions = map_of(evidence.suggestions.iter().map(|it| ((&it.call, &it.path), it)));
    // Only the last edit before a commit is compared: the tool often rewrites its own earlier ones.
    let mut last_edits = BTreeMap::new();
    for call in evidence
        .calls
        .iter()
        .filter(|call| call.action == Action::Edit && call.status != CallStatus::Error)
    {
        for path in call
            .paths
            .iter()
            .filter(|path| !suggestions.is_empty() && is_within(evidence.folder, path))
        {
            if let Some((place, change)) = next_commit(history, call, path) {
                last_edits.insert((place, path), (call, change));
            }
        }
    }
    let mut findings = Vec::new();
    for ((place, path), (call, change)) in last_edits.into_iter().rev().take(MOST_COMPARED) {
        let Some(suggestion) = suggestions.get(&(&call.id, path)) else { continue };
        let ids = [&change.old, &change.new].map(|id| id.clone().unwrap_or_default());
        let mut texts = repository.texts(&ids).await.into_iter().map(|text| {
            text.ok().map(|text| {
                evidence.redactor.redact(&learntrace_base::source_text(path, text)).into_owned()
            })
        });
        if let (Some(old), Some(Some(new))) = (texts.next(), texts.next()) {
            findings.extend(compare(
                history,
                place,
                call,
                suggestion,
                [&old.unwrap_or_default(), &new],
            ));
        }
    }
    findings
}

fn next_commit<'h>(history: &History<'h>, call: &Call, path: &str) -> Option<(usize, &'h Change)> {
    let later = history
        .commits
        .iter()
        .enumerate()
        .filter(|(_, commit)| commit.own && call.time.is_some() && commit.time > call.time);
    later
        .filter_map(|(place, commit)| {
            Some((
                place,
                commit
                    .files
                    .iter()
                    .find(|it| it.path == path && is_code(path) && it.role != Role::Generated)?,
            ))
        })
        .next()
}

fn compare(
    history: &History,
    place: usize,
    call: &Call,
    suggestion: &Suggestion,
    texts: [&str; 2],
) -> Option<Finding> {
    let committed = bare(texts[1]);
    let is_code = |line: &&String| {
        !["#", "//", "/*", "*"].iter().any(|mark| line.trim_start().starts_with(mark))
    };
    let lines: Vec<_> = suggestion
        .lines
        .iter()
        .filter(is_code)
        .map(|line| bare(line))
        .filter(|line| line.len() >= 8)
        .collect();
    let missing = lines.iter().filter(|line| !committed.contains(line.as_str())).count();
    let (commit, file) = (history.commits[place], suggestion.path.clone());
    let changed = learntrace_git::diff_lines(texts[0], texts[1], 1);
    let spans = [
        changed.iter().filter_map(|it| it.old).map(|at| (at, at)).collect(),
        changed.iter().filter_map(|it| it.new).map(|at| (at, at)).collect(),
    ];
    (missing > 0 && 5 * missing >= lines.len()).then(|| Finding {
        id: CandidateId::hashed("cand", ["suggestion", call.id.as_str(), &file]),
        node_type: NodeType::ReviseAiSuggestion,
        events: vec![call.id.clone(), commit.id.clone()],
        is_doubtful: false,
        uncertainty: Uncertainty::High,
        reasons: vec![Reason::WhyLinesProveNothing],
        excerpts: vec![excerpt::of_diff(&commit.id, &file, texts, spans)],
        time: commit.time,
        worth: 78,
        about: About { path: file.clone(), ..About::default() },
        question: Question::AskSuggestionDiffers {
            host: call.host.name().to_owned(),
            file,
            commit: short(commit),
            missing,
            suggested: lines.len(),
        },
    })
}

/// Some formatters also add and drop parentheses.
fn bare(text: &str) -> String {
    String::from_utf8_lossy(&Vec::from_iter(unformatted(text).filter(|it| !b"()".contains(it))))
        .into()
}
