//! XML reports: JUnit's format, which most runners can write, and Visual Studio's TRX.

use learntrace_base::{Time, Zone, limits::NESTING};
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use crate::{
    Failure, Run, TooLong, Verdict,
    draft::{Counts, Draft, Ending, number, without_parameters},
};

/// `None` unless `text` is such a report.
pub fn read(text: &str, zone: Zone) -> Option<Result<Run, TooLong>> {
    if !text.trim_start().starts_with('<') {
        return None;
    }
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut report = Report { draft: Draft::new(framework(text)), zone, ..Report::default() };
    let (mut depth, mut is_report, mut line, mut read_to) = (0_usize, false, 1, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).min(text.len());
        let first_line = line;
        line += text.as_bytes()[read_to.min(position)..position]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u32;
        read_to = position;
        match event {
            Ok(Event::Start(_)) if depth == NESTING => break,
            Ok(Event::Start(element)) => {
                let name = element.local_name();
                is_report |=
                    depth == 0 && matches!(name.as_ref(), "testsuites" | "testsuite" | "TestRun");
                if !is_report {
                    return None;
                }
                depth += 1;
                report.open(&element, first_line);
            }
            Ok(Event::End(element)) => {
                report.close(element.local_name().as_ref(), line);
                depth = depth.saturating_sub(1);
                if depth == 0 {
                    report.draft.ending = report.ending.unwrap_or(Ending::Finished);
                    break;
                }
            }
            Ok(Event::Text(text)) => report.text(&text),
            Ok(Event::CData(text)) => report.text(&text),
            Ok(Event::GeneralRef(name)) => {
                report.text(
                    &quick_xml::escape::unescape(&format!("&{};", &*name)).unwrap_or_default(),
                );
            }
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    // pytest-rerunfailures writes each failed attempt as an empty case under the test's name.
    let passed = report.draft.count(Verdict::Passed);
    if let Some(counts) =
        report.draft.counts.as_mut().filter(|_| report.draft.framework == "pytest")
    {
        counts.passed = Some(passed);
    }
    is_report.then(|| report.draft.finish(1, line, &mut 0))
}

fn framework(text: &str) -> &'static str {
    let marks = [
        ("<TestRun", "dotnet-test"),
        ("name=\"pytest", "pytest"),
        ("name=\"vitest tests", "vitest"),
        ("name=\"jest tests", "jest"),
        ("org.testng.", "testng"),
        (".php\" tests=", "phpunit"),
        ("surefire", "maven-surefire"),
        ("name=\"AllTests", "googletest"),
    ];
    let head = &text[..text.floor_char_boundary(1000)];
    marks.into_iter().find(|(mark, _)| head.contains(mark)).map_or("junit-xml", |(_, name)| name)
}

#[derive(Default)]
struct Report {
    draft: Draft,
    zone: Zone,
    case: Option<Case>,
    /// What the report says of the whole run, where that is not simply that it finished.
    ending: Option<Ending>,
}

#[derive(Default)]
struct Case {
    name: String,
    leaf: String,
    verdict: Option<Verdict>,
    message: String,
    trace: String,
    in_failure: bool,
    first_line: u32,
}

impl Report {
    fn open(&mut self, element: &BytesStart, first_line: u32) {
        let get = |name: &str| {
            let attribute = element.try_get_attribute(name).ok().flatten();
            attribute
                .and_then(|found| quick_xml::escape::unescape(&found.value).ok().map(String::from))
                .unwrap_or_default()
        };
        match (element.local_name().as_ref(), &mut self.case) {
            ("testsuites" | "testsuite", _) => {
                let stamp = get("timestamp").replace(" UTC", "Z").replace(" GMT", "Z");
                self.draft.time = self.draft.time.or(Time::parse(&stamp, self.zone));
                if ["failures", "errors"]
                    .map(get)
                    .iter()
                    .any(|count| !count.is_empty() && number(count) > 0)
                {
                    self.ending.get_or_insert(Ending::Failed);
                }
            }
            ("Times", _) => self.draft.time = Time::parse(&get("start"), self.zone),
            ("ResultSummary", _) => {
                self.ending = match get("outcome").as_str() {
                    "Completed" | "Passed" => None,
                    "Failed" | "Error" => Some(Ending::Failed),
                    _ => Some(Ending::Unfinished),
                };
            }
            // pytest leaves a case with no name for the test that it was stopped in.
            ("testcase", _) if get("name").is_empty() => self.ending = Some(Ending::Unfinished),
            ("testcase", _) => {
                let (class, title) = (get("classname"), get("name"));
                if !class.is_empty() {
                    self.draft.suite(&class);
                }
                let is_qualified = class.is_empty() || title.starts_with(&class);
                let name = if is_qualified { title.clone() } else { format!("{class}.{title}") };
                let verdict = matches!(get("status").as_str(), "notrun" | "disabled")
                    .then_some(Verdict::Skipped);
                self.case = Some(Case {
                    name,
                    leaf: without_parameters(
                        title.split(" with data set ").next().unwrap_or(&title),
                    )
                    .into(),
                    verdict,
                    first_line,
                    ..Case::default()
                });
            }
            ("UnitTestResult", _) => {
                let verdict = match get("outcome").as_str() {
                    "Passed" => Verdict::Passed,
                    "Failed" | "Timeout" => Verdict::Failed,
                    "Error" | "Aborted" => Verdict::Error,
                    _ => Verdict::Skipped,
                };
                let name = get("testName");
                let leaf = without_parameters(&name).rsplit('.').next().unwrap_or(&name).into();
                self.case = Some(Case {
                    name,
                    leaf,
                    verdict: Some(verdict),
                    first_line,
                    ..Case::default()
                });
            }
            (kind @ ("failure" | "error"), Some(case))
                if !case.verdict.is_some_and(Verdict::is_bad) =>
            {
                case.verdict =
                    Some(if kind == "failure" { Verdict::Failed } else { Verdict::Error });
                (case.message, case.in_failure) = (get("message"), true);
                if case.message == "collection failure" {
                    self.ending = Some(Ending::DidNotRun);
                }
            }
            ("skipped", Some(case)) => _ = case.verdict.get_or_insert(Verdict::Skipped),
            ("ErrorInfo", Some(case)) => case.in_failure = true,
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if let Some(case) = self.case.as_mut().filter(|case| case.in_failure) {
            case.trace.push_str(text);
        }
    }

    fn close(&mut self, element: &str, last_line: u32) {
        let Some(mut case) = self.case.take() else { return };
        if !matches!(element, "testcase" | "UnitTestResult") {
            case.trace.push('\n');
            case.in_failure &= !matches!(element, "failure" | "error" | "ErrorInfo");
            return self.case = Some(case);
        }
        let verdict = case.verdict.unwrap_or(Verdict::Passed);
        self.draft.add_counts(Counts::of_verdict(verdict));
        self.draft.test(&case.name, &case.leaf, verdict);
        if verdict.is_bad() {
            // PHPUnit begins the text with the test's name.
            let after_name =
                case.trace.split_once('\n').filter(|_| self.draft.framework == "phpunit");
            let text = after_name.map_or(case.trace.as_str(), |(_, rest)| rest);
            let message = if case.message.is_empty() { text } else { &case.message };
            let failure =
                Failure::new(Some(message), case.trace.lines(), case.first_line, last_line);
            self.draft.fail(&case.name, &case.leaf, verdict, failure);
        }
    }
}
