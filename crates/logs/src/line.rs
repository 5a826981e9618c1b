//! A log's lines as the test runner wrote them, without what terminals and services add.

use learntrace_base::{Time, Zone, file_name};
use serde::Deserialize;

pub struct Line {
    /// In the file, from 1.
    pub number: u32,
    pub text: String,
    /// From a service's prefix or from Go's JSON.
    pub time: Option<Time>,
}

impl Line {
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }
}

/// The lines that are not blank. Output that a document merely quotes is left out.
pub fn lines(path: &str, text: &str) -> Vec<Line> {
    let name = file_name(path).to_lowercase();
    if name.starts_with("readme") {
        return Vec::new();
    }
    let is_markdown = name.ends_with(".md") || text.trim_start().starts_with("# ");
    let mut is_quoted = false;
    let mut lines: Vec<Line> = Vec::new();
    for (number, raw) in (1..).zip(text.lines()) {
        is_quoted ^= is_markdown && pattern!(r"^\s*(```|~~~)").is_match(raw);
        let (time, text) = unwrapped(raw);
        if text.contains(": NativeCommandError") {
            unwrap_powershell_error(&mut lines);
        } else if !is_quoted && !text.is_empty() {
            lines.push(Line { number, text, time });
        }
    }
    lines
}

/// One line as a terminal shows it.
pub fn visible(line: &str) -> String {
    let plain =
        pattern!(r"\x1b(\[[0-9;?]*[A-Za-z]|\][^\x07\x1b]*(\x07|\x1b\\))").replace_all(line, "");
    // A carriage return starts the line again. Logs joined end to end keep their byte order marks,
    // and those copied from a web page have no-break spaces.
    plain
        .trim_end()
        .rsplit('\r')
        .next()
        .unwrap_or("")
        .trim_start_matches('\u{FEFF}')
        .replace('\u{A0}', " ")
}

fn unwrapped(raw: &str) -> (Option<Time>, String) {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct GoEvent {
        #[serde(rename = "Action")]
        _action: String,
        time: Option<String>,
        #[serde(default)]
        output: String,
    }
    let text = visible(raw);
    let stamp =
        pattern!(r"^(?:[^\t]+\t[^\t]+\t)?\x{FEFF}?\[?([0-9]{4}-[0-9-]{5}T[0-9:.]{8,}Z)\]?(?: |$)");
    if let Some(found) = stamp.captures(&text) {
        (found[1].parse().ok(), text[found[0].len()..].to_owned())
    } else if text.starts_with('{')
        && let Ok(event) = serde_json::from_str::<GoEvent>(&text)
    {
        (event.time.and_then(|time| Time::parse(&time, Zone::default())), visible(&event.output))
    } else {
        (None, text)
    }
}

/// Windows PowerShell puts the program's name before the first line of standard error, and a
/// report of its own after it.
fn unwrap_powershell_error(lines: &mut Vec<Line>) {
    const REPORT_LINES: usize = 8;
    let program = pattern!(r"^\S+ :( |$)");
    let mut recent = (0..lines.len()).rev().take(REPORT_LINES);
    if let Some(first) = recent.find(|&index| program.is_match(&lines[index].text)) {
        lines.truncate(first + 1);
        lines[first].text = program.replace(&lines[first].text, "").into_owned();
    }
}
