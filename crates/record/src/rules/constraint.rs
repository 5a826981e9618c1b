//! Constraint adjusted: a limit, a validation or a written requirement changed.

use learntrace_base::{CandidateId, Line, Order, Role};
use learntrace_git::diff_lines;
use learntrace_materials::{Purpose, purpose};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{
    behaviour::{additions, focus, is_switch},
    excerpt,
    finding::{About, Finding, Lead},
    question::{Question, Reason, Site, short},
    read::{
        Difference, Edit, FileEdit, PartEdit, Statement, among, contrast, likeness, name_words,
    },
};
use crate::{NodeType, Uncertainty};

pub fn find(edit: &Edit) -> Vec<Finding> {
    let find_in = |part: &PartEdit| {
        let at = Site::of(edit, part.part);
        let limits = Difference::all(edit, part).into_iter().filter(is_limit).map(|difference| {
            let (before, after) = difference.quotes();
            Lead::pair(Question::AskLimit { at: at.clone(), before, after }, 58, difference.pair)
        });
        let checks =
            additions(edit, part).filter(|it| is_validation(*it) && it.snippet().is_quotable());
        let checks = checks.map(|check| {
            Lead::addition(
                Question::AskValidation { at: at.clone(), condition: check.snippet().quote() },
                58,
                check,
            )
        });
        let mut lead = Lead::best(limits.chain(checks))?;
        lead.worth += focus(edit, part);
        Some(lead.into_finding(NodeType::AdjustConstraints, edit, part))
    };
    let documents = edit
        .files
        .iter()
        .filter(|file| file.change.role == Role::Document && !is_report(&file.new.path));
    edit.parts
        .iter()
        .filter_map(find_in)
        .chain(documents.filter_map(|file| requirement(edit, file)))
        .collect()
}

/// Only a number changed, in a comparison or under a name that says it is a limit.
pub fn is_limit(difference: &Difference) -> bool {
    const LIMITS: &str = "max min maximum minimum maxlength minlength limit timeout threshold \
        capacity retries attempts quota ttl expiry expires tolerance epsilon";
    const LAYOUT: &str = "width height size font margin padding";
    let statement = difference.pair.1;
    let words: Vec<_> = statement.snippet().of_kind(TokenKind::Name).flat_map(name_words).collect();
    let is_named = words.iter().any(|word| among(word, LIMITS))
        && !words.iter().any(|word| among(word, LAYOUT) && *word != "size");
    let is_compared = matches!(statement.kind(), StatementKind::If | StatementKind::While)
        && statement.snippet().of_kind(TokenKind::Operator).any(|mark| among(mark, "< <= > >="));
    difference.is_only(&[TokenKind::Number])
        && difference.lost.len() == difference.gained.len()
        && difference.lost.len() <= 2
        && (is_named || is_compared)
}

pub fn is_validation(statement: Statement) -> bool {
    statement.kind() == StatementKind::If
        && statement.exit() == Some(StatementKind::Throw)
        && !is_switch(statement)
}

/// What a run or a review wrote down states results, whatever its words.
fn is_report(path: &str) -> bool {
    const RESULTS: &str = "coverage result results output log logs evaluation metrics summary";
    purpose(path) == Purpose::Report || name_words(path).iter().any(|word| among(word, RESULTS))
}

/// A sentence that states an obligation, and whose number or force changed.
fn requirement(edit: &Edit, file: &FileEdit) -> Option<Finding> {
    const MARKS: [&str; 18] = [
        "must not",
        "must",
        "shall",
        "should",
        "at most",
        "at least",
        "no more than",
        "up to",
        "within",
        "必须",
        "不得",
        "不能",
        "不超过",
        "不少于",
        "至少",
        "最多",
        "应当",
        "上限",
    ];
    let terms = |line: &Line| {
        let text = sentence(line).to_lowercase();
        let marks: Vec<_> = MARKS.iter().filter(|mark| text.contains(**mark)).collect();
        let numbers: Vec<_> = text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|run| !run.is_empty())
            .map(str::to_owned)
            .collect();
        (!marks.is_empty()).then_some((marks, numbers))
    };
    let letters = |line: &Line| {
        let letters: Vec<_> = sentence(line).chars().collect();
        let mut pairs: Vec<_> = letters.windows(2).map(<[char]>::to_vec).collect();
        pairs.order();
        pairs
    };
    let diff = diff_lines(&file.old.text, &file.new.text, 0);
    let side = |is_old: bool| {
        diff.iter()
            .filter(move |line| line.new.is_none() == is_old && terms(line).is_some())
            .take(50)
    };
    let (old, new) = side(true).find_map(|old| {
        let new = side(false).max_by_key(|new| likeness(&letters(old), &letters(new)))?;
        (likeness(&letters(old), &letters(new)) >= 70 && terms(old) != terms(new))
            .then_some((old, new))
    })?;
    let (commit, path) = (edit.commit(), &file.new.path);
    let (before, after) = contrast(sentence(old), sentence(new));
    let spans = [old.old?, new.new?].map(|line| vec![(line.saturating_sub(1), line + 1)]);
    Some(Finding {
        id: CandidateId::hashed("cand", ["requirement", &commit.commit, path]),
        node_type: NodeType::AdjustConstraints,
        question: Question::AskRequirement {
            file: path.clone(),
            commit: short(commit),
            before,
            after,
        },
        events: vec![commit.id.clone()],
        is_doubtful: false,
        uncertainty: Uncertainty::Medium,
        reasons: vec![Reason::WhyDiffOnly],
        excerpts: vec![excerpt::of_diff(&commit.id, path, [&file.old.text, &file.new.text], spans)],
        time: commit.time,
        worth: 58,
        about: About { path: path.clone(), function: String::new(), place: Some(edit.place) },
    })
}

/// Without a list's mark or number, which changes whenever an item is inserted above.
fn sentence(line: &Line) -> &str {
    line.text
        .trim_start_matches(|c: char| c.is_ascii_digit() || " \t-*+#>.)、".contains(c))
        .trim_end()
}
