use learntrace_base::ReadOptions;
use learntrace_logs::Outcome;
use learntrace_testing::logs::CASES;

use crate::Target;

pub const CONSOLE: Target = Target { name: "logs", run, seeds: || seeds(false) };
pub const REPORTS: Target = Target { name: "xml-reports", run, seeds: || seeds(true) };

fn run(bytes: &[u8]) -> bool {
    let log = learntrace_logs::read("test.log", bytes, ReadOptions::default());
    assert!(!log.runs.is_empty() || !log.notices.is_empty());
    let mut previous = 0;
    for run in &log.runs {
        assert!(previous < run.first_line && run.first_line <= run.last_line);
        assert!(run.outcome != Outcome::Passed || run.failed == Some(0));
        previous = run.last_line;
    }
    !log.runs.is_empty()
}

fn seeds(are_xml: bool) -> Vec<Vec<u8>> {
    let texts = CASES.iter().map(|(text, _)| *text);
    texts.filter(|text| text.starts_with('<') == are_xml).map(Into::into).collect()
}
