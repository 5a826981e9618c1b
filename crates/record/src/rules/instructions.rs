//! A rules or plan file for a coding agent, which the student revised.

use std::collections::BTreeMap;

use learntrace_base::{CandidateId, Excerpt, ExcerptKind, Line, Order, among, file_name, shorten};
use learntrace_git::{Change, Repository, Status, diff_lines};

use super::{
    Evidence, excerpt,
    finding::{About, Finding},
    question::{Question, Reason},
    read::{History, is_within, name_words},
};
use crate::{NodeType, Uncertainty};

const FILES: &str = "claude.md claude.local.md agents.md agent.md gemini.md qwen.md iflow.md codebuddy.md \
    copilot-instructions.md";
const FOLDERS: &str =
    ".agent .agents .claude .cursor .windsurf .clinerules .roo .trae .kiro .codebuddy .qoder";
const FORCEFUL: &str = "never always must not don only avoid before instead";
const FORCEFUL_CHINESE: [&str; 7] = ["不要", "必须", "禁止", "不得", "务必", "避免", "只能"];
/// The latest of one file's revisions are searched for a rule.
const MOST_REVISIONS: usize = 12;
const RULE_CHARACTERS: usize = 140;

pub async fn find(
    evidence: &Evidence<'_>,
    repository: &Repository,
    history: &History<'_>,
) -> Vec<Finding> {
    let mut revisions = BTreeMap::<&str, Vec<(usize, &Change)>>::new();
    let own = history.commits.iter().enumerate().filter(|it| it.1.own && it.1.parents.len() == 1);
    for (place, commit) in own {
        let is_revision = |it: &&Change| {
            it.status == Status::Modified
                && instructs(&it.path)
                && is_within(evidence.folder, &it.path)
        };
        for change in commit.files.iter().filter(is_revision) {
            revisions.entry(&change.path).or_default().push((place, change));
        }
    }
    let mut findings = Vec::new();
    for (path, revisions) in revisions {
        let mut best = None::<(usize, usize, String, Excerpt)>;
        for (place, change) in revisions.iter().rev().take(MOST_REVISIONS) {
            let blobs = Vec::from_iter(change.old.iter().chain(&change.new).cloned());
            let [Ok(old), Ok(new)] = &repository.texts(&blobs).await[..] else { continue };
            let lines =
                diff_lines(&evidence.redactor.redact(old), &evidence.redactor.redact(new), 2);
            if let Some((force, at, rule)) = added_rule(&lines)
                && best.as_ref().is_none_or(|it| force > it.0)
            {
                let near = lines.into_iter().skip(at.saturating_sub(4)).take(12);
                let shown =
                    excerpt::cut(&history.commits[*place].id, path, ExcerptKind::Diff, near);
                best = Some((force, *place, rule, shown));
            }
        }
        let plainest =
            revisions.iter().map(|it| it.0).min_by_key(|it| history.commits[*it].files.len());
        let Some(plainest) = plainest else { continue };
        let place = best.as_ref().map_or(plainest, |it| it.1);
        let (commit, file, count) = (history.commits[place], path.to_owned(), revisions.len());
        let (question, excerpts) = match best {
            Some((_, _, rule, shown)) => {
                (Question::AskAgentRule { file, rule, times: count }, vec![shown])
            }
            None => (
                Question::AskAgentRules { file, subject: commit.subject(), times: count },
                Vec::new(),
            ),
        };
        findings.push(Finding {
            id: CandidateId::hashed("cand", ["instructions", &commit.commit, path]),
            node_type: NodeType::WorkWithAi,
            question,
            events: vec![commit.id.clone()],
            uncertainty: Uncertainty::Medium,
            reasons: vec![Reason::WhyAgentRules],
            worth: 50 + 20 * excerpts.len() as i32 + 3 * count.min(8) as i32,
            excerpts,
            time: commit.time,
            about: About { path: path.to_owned(), function: String::new(), place: Some(place) },
            is_doubtful: false,
        });
    }
    findings.order_by_key(|it| std::cmp::Reverse(it.worth));
    findings.truncate(1);
    findings
}

fn instructs(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_text = path.ends_with(".md") || path.ends_with(".mdc");
    let name = file_name(&path);
    // As `.cursorrules`.
    let is_of_an_editor =
        name.strip_prefix('.').is_some_and(|it| it.ends_with("rules") && it != "rules");
    among(name, FILES) || is_of_an_editor || is_text && path.split('/').any(|it| among(it, FOLDERS))
}

/// The added line that most plainly forbids or demands something: how plainly, its place and its words.
fn added_rule(diff: &[Line]) -> Option<(usize, usize, String)> {
    let was_there = |line: &Line| {
        diff.iter().any(|it| it.new.is_none() && is_mostly(line.text.trim(), it.text.trim()))
    };
    let added = diff
        .iter()
        .enumerate()
        .filter(|(_, it)| it.old.is_none() && !it.text.starts_with(['#', '|']));
    let rules = added.take(400).filter_map(|(at, line)| {
        let text = line.text.trim_start_matches(|it: char| !it.is_alphabetic() && it != '`');
        let text = text.replace("**", "").replace('`', "");
        let force = name_words(&text).iter().filter(|it| among(it, FORCEFUL)).count()
            + FORCEFUL_CHINESE.iter().filter(|it| text.contains(*it)).count();
        let is_sentence =
            text.len() >= 30 && !text.contains(['{', '=']) && !text.ends_with([':', '：']);
        let force = 2 * force.min(2) + usize::from(text.chars().count() <= RULE_CHARACTERS);
        (is_sentence && force > 1 && !was_there(line))
            .then(|| (force, at, shorten(text.trim_end_matches(['.', '。']), RULE_CHARACTERS)))
    });
    rules.min_by_key(|it| std::cmp::Reverse(it.0))
}

/// Whether `new` is `old`, moved or with a few words changed in one place.
fn is_mostly(new: &str, old: &str) -> bool {
    let start = new.bytes().zip(old.bytes()).take_while(|(a, b)| a == b).count();
    let end = new.bytes().rev().zip(old.bytes().rev()).take_while(|(a, b)| a == b).count();
    2 * (start + end) > new.len()
}
