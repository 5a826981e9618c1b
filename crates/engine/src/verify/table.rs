use std::collections::BTreeMap;

use learntrace_base::Phrase;
use learntrace_protocol::{CitationState, ClassCheck, Content, Download, Reason, RecordCheck};
use learntrace_words::{Words, plain};

use super::explanation;

/// A check as CSV, with the byte order mark by which Excel knows UTF-8.
pub fn table(check: &ClassCheck, words: &Words) -> Download {
    let heads = [
        "field-name",
        "field-student-number",
        "check-record",
        "check-project",
        "check-shared",
        "check-commit",
        "check-sections",
        "check-matching",
        "check-changed",
        "check-missing",
        "check-not-checkable",
        "check-submission",
        "check-pairing",
        "check-reasons",
    ];
    let why = |reason: Reason| plain(&words.say(&explanation(reason)));
    let mut rows = vec![heads.map(|code| words.label(code)).to_vec()];
    for record in &check.records {
        let sections: Vec<_> = record
            .missing_sections
            .iter()
            .map(|topic| words.label(&format!("topic-{}", topic.key())))
            .collect();
        let project = record.project.clone().unwrap_or_else(|| words.label("check-no-project"));
        let texts = [
            record.name.clone(),
            record.student_number.clone(),
            record.file.clone(),
            project,
            record.shared_with.join("; "),
            record.commit.clone().unwrap_or_default(),
            sections.join("; "),
        ];
        let counts = CitationState::ALL.map(|state| record.count(state).to_string());
        let grounds = [
            record.submission.clone().unwrap_or_default(),
            record.pairing.map(why).unwrap_or_default(),
            reasons(record, words),
        ];
        rows.push(texts.into_iter().chain(counts).chain(grounds).collect());
    }
    for unchecked in &check.unchecked {
        let cell = |head: &str| match head {
            "field-name" => unchecked.name.clone(),
            "check-record" => words.label("check-no-record"),
            "check-project" => unchecked.projects.join("; "),
            "check-submission" => unchecked.submission.clone(),
            "check-reasons" => Vec::from_iter(unchecked.reasons.iter().copied().map(why)).join(" "),
            _ => String::new(),
        };
        rows.push(heads.map(cell).to_vec());
    }
    let lines = rows
        .iter()
        .map(|row| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n");
    let content = Content::Text(format!("\u{FEFF}{}", lines.collect::<String>()));
    Download {
        name: "learntrace-check.csv".to_owned(),
        media_type: "text/csv;charset=utf-8".to_owned(),
        content,
    }
}

/// Each state and reason once, with the citations that have it. A sentence at fault is quoted.
fn reasons(record: &RecordCheck, words: &Words) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for citation in &record.citations {
        groups
            .entry((citation.state, citation.reason))
            .or_default()
            .push(format!("[{}]", citation.number));
    }
    for sentence in &record.sentences {
        let quoted = sentence.state.is_fault().then(|| format!("“{}”", sentence.text));
        groups.entry((sentence.state, sentence.reason)).or_default().extend(quoted);
    }
    groups.remove(&(CitationState::Matching, None));
    let group = |((state, reason), which): ((CitationState, Option<Reason>), Vec<String>)| {
        let state = words.label(match state {
            CitationState::Matching => "check-matching",
            CitationState::Changed => "check-changed",
            CitationState::Missing => "check-missing",
            CitationState::NotCheckable => "check-not-checkable",
        });
        let label = format!("{state} {}", which.concat()).trim_end().to_owned();
        let Some(reason) = reason else { return label };
        let why = plain(&words.say(&explanation(reason)));
        plain(&words.say(&Phrase::new("record-labelled").with("label", label).with("value", why)))
    };
    Vec::from_iter(groups.into_iter().map(group)).join(" | ")
}

/// A spreadsheet would run a formula, and would round a long number or drop its leading zero.
fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_fragile = text.bytes().all(|byte| byte.is_ascii_digit())
        && (text.len() > 11 || text.len() > 1 && text.starts_with('0'));
    let guard = if is_formula || is_fragile { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\"").replace(char::is_control, " "))
}
