//! A class as a table, in CSV or for Excel.

use std::collections::BTreeMap;

use learntrace_base::Phrase;
use learntrace_protocol::{
    Asked, CitationState, ClassRow, Content, Download, Reason, RecordCheck, Table, Written,
};
use learntrace_render::Cell;
use learntrace_words::{Words, plain};

use super::explanation;

const HEADS: [&str; 14] = [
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
const EXCEL: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// CSV has the byte order mark by which Excel knows UTF-8.
pub fn table(table: &Table, is_excel: bool, words: &Words) -> Download {
    let mut heads = Vec::from(HEADS.map(|code| words.label(code)));
    if table.has_notes {
        heads.extend(["check-read", "check-note"].map(|code| words.label(code)));
    }
    for asked in &table.asked {
        let name = match asked {
            Asked::Section(topic) => words.label(&format!("topic-{}", topic.key())),
            Asked::Question(text) => text.clone(),
        };
        heads.extend([plain(&words.say(&Phrase::new("check-length").with("name", &*name))), name]);
    }
    let heads = Vec::from_iter(heads.into_iter().map(Cell::Text));
    let rows = table.rows.iter().map(|it| row(it, table, words));
    let rows = Vec::from_iter([heads].into_iter().chain(rows));
    let (ending, media_type, content) = match is_excel {
        true => ("xlsx", EXCEL, Content::Bytes(((crate::parts::OFFICE.get)().excel)(&rows))),
        false => {
            let line = |row: &Vec<Cell>| Vec::from_iter(row.iter().map(in_csv)).join(",") + "\r\n";
            let text = format!("\u{FEFF}{}", String::from_iter(rows.iter().map(line)));
            ("csv", "text/csv;charset=utf-8", Content::Text(text))
        }
    };
    Download {
        name: format!("learntrace-check.{ending}"),
        media_type: media_type.to_owned(),
        content,
    }
}

fn row(
    ClassRow { seat, check, teammates, is_read, note }: &ClassRow,
    table: &Table,
    words: &Words,
) -> Vec<Cell> {
    let why = |reason: Reason| plain(&words.say(&explanation(reason)));
    let sections =
        seat.missing_sections.iter().map(|it| words.label(&format!("topic-{}", it.key())));
    let no_project = seat.file.as_ref().map(|_| words.label("check-no-project"));
    let texts = [
        seat.name.clone(),
        seat.student_number.clone(),
        seat.file.clone().unwrap_or_else(|| words.label("check-no-record")),
        seat.project.clone().or(no_project).unwrap_or_default(),
        teammates.join("; "),
        check.as_ref().and_then(|it| it.commit.clone()).unwrap_or_default(),
        Vec::from_iter(sections).join("; "),
    ];
    let blank = || Cell::Text(String::new());
    let counts = CitationState::ALL
        .map(|state| check.as_ref().map_or(blank(), |it| Cell::Count(it.count(state))));
    let lacks = seat.lacks.iter().copied().chain(seat.is_off_roster.then_some(Reason::OffRoster));
    let found = check.iter().map(|it| reasons(it, words)).filter(|it| !it.is_empty());
    let grounds = [
        seat.submission.clone(),
        seat.pairing.map(why).unwrap_or_default(),
        Vec::from_iter(lacks.map(why).chain(found)).join(" "),
    ];
    let mut cells = Vec::from_iter(
        texts.map(Cell::Text).into_iter().chain(counts).chain(grounds.map(Cell::Text)),
    );
    if table.has_notes {
        let read = if *is_read { words.label("check-read-yes") } else { String::new() };
        cells.extend([read, note.clone()].map(Cell::Text));
    }
    for answers in table.asked.iter().map(|it| seat.answers(it)) {
        // Where nothing was handed in, nothing was counted.
        let length =
            seat.file.as_ref().map(|_| Cell::Count(Written::length(answers.iter().copied())));
        // Under one heading, only their labels tell several passages apart.
        let passage = |it: &&Written| match answers.len() > 1 && !it.label.is_empty() {
            true => labelled(&it.label, &it.words, words),
            false => it.words.clone(),
        };
        let text = Vec::from_iter(answers.iter().map(passage)).join("\n\n");
        cells.extend([length.unwrap_or(blank()), Cell::Text(text)]);
    }
    cells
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
        labelled(&label, &plain(&words.say(&explanation(reason))), words)
    };
    Vec::from_iter(groups.into_iter().map(group)).join(" | ")
}

fn labelled(label: &str, value: &str, words: &Words) -> String {
    plain(&words.say(&Phrase::new("record-labelled").with("label", label).with("value", value)))
}

/// A spreadsheet would run a formula, and would round a long number or drop its leading zero.
fn in_csv(cell: &Cell) -> String {
    let text = &match cell {
        Cell::Text(text) => text.clone(),
        Cell::Count(count) => count.to_string(),
    };
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_fragile = text.bytes().all(|byte| byte.is_ascii_digit())
        && (text.len() > 11 || text.len() > 1 && text.starts_with('0'));
    let guard = if is_formula || is_fragile { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\"").replace(char::is_control, " "))
}
