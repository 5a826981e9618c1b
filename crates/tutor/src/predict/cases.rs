//! From the sandbox's reports to the few cases that are worth asking.

use learntrace_base::{Phrase, set_of};
use learntrace_protocol::{Ran, RunEnd};
use learntrace_reading::among;
use serde::{Deserialize, Serialize};

use super::{Program, value::Value};
use crate::phrase;

const MOST_STEPS: usize = 60;
const LONGEST_ANSWER: usize = 70;
const MOST_ASKED: usize = 4;
/// Unless the code raises these itself, they show only that the input was of the wrong kind. So
/// does any other such error, where the input was made up.
const ACCIDENTS: &str = "TypeError AttributeError UnboundLocalError RangeError SyntaxError";

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub arguments: String,
    pub asked: Asked,
    /// A value as it is written, the text that was printed, or the type of an error.
    pub answer: String,
    pub is_raised: bool,
    pub steps: Vec<Step>,
}

/// One for all the cases of a function, so that the wording never hints at an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Asked {
    Returned,
    Printed,
    /// What its first argument has become.
    Changed,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Step {
    pub piece: String,
    pub line: u32,
    #[serde(default)]
    pub variables: Vec<(String, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Report {
    returned: Option<String>,
    raised: Option<String>,
    printed: Option<String>,
    first: Option<String>,
    steps: Vec<Step>,
    varies: bool,
}

pub(super) fn read(program: &Program, ran: &Ran) -> Result<Vec<Case>, Phrase> {
    let reports: Vec<Report> =
        ran.reports.iter().map(|it| serde_json::from_str(it).unwrap_or_default()).collect();
    if reports.iter().any(|it| it.varies) {
        return Err(phrase!("run-varies"));
    } else if reports
        .iter()
        .filter_map(|it| it.raised.as_deref())
        .any(|it| among(it, "NameError ReferenceError"))
    {
        return Err(phrase!("run-broken"));
    }
    let asked = match () {
        () if reports
            .iter()
            .filter_map(|it| it.returned.as_deref())
            .any(|it| !among(it, "None undefined")) =>
        {
            Asked::Returned
        }
        () if reports.iter().any(|it| it.printed.as_ref().is_some_and(|it| !it.is_empty())) => {
            Asked::Printed
        }
        () => Asked::Changed,
    };
    let cases: Vec<_> = program
        .cases
        .iter()
        .zip(reports)
        .filter_map(|(arguments, it)| case(program, arguments, asked, it))
        .collect();
    let is_worked = |case: &Case| {
        !case.is_raised
            && (asked != Asked::Changed
                || !case.arguments.replace('"', "'").starts_with(&case.answer.replace('"', "'")))
    };
    match ran.end {
        _ if cases.iter().any(is_worked) => Ok(cases),
        RunEnd::Stopped => Err(phrase!("run-stopped")),
        RunEnd::Finished => Err(phrase!("run-nothing")),
        RunEnd::Failed | RunEnd::Unloaded => Err(phrase!("run-broken")),
    }
}

fn case(program: &Program, arguments: &str, asked: Asked, report: Report) -> Option<Case> {
    let last = report.steps.last().filter(|_| report.steps.len() <= MOST_STEPS)?;
    let answer = match (&report.raised, asked) {
        (Some(error), _)
            if (among(error, ACCIDENTS) || !program.given.iter().any(|it| it == arguments))
                && !program.throws_at(&last.piece, last.line) =>
        {
            return None;
        }
        (Some(error), _) => error.clone(),
        (None, Asked::Printed) => report
            .printed
            .map(|it| it.trim_end().to_owned())
            .filter(|it| !it.is_empty() && it.lines().count() <= 6 && is_plain_text(it))?,
        (None, Asked::Returned) => {
            report.returned.filter(|it| is_workable(it, program.is_python))?
        }
        (None, Asked::Changed) => report.first.filter(|it| is_workable(it, program.is_python))?,
    };
    let case = Case {
        arguments: arguments.to_owned(),
        asked,
        answer,
        is_raised: report.raised.is_some(),
        steps: report.steps,
    };
    (case.answer.chars().count() <= LONGEST_ANSWER).then_some(case)
}

/// Long decimals are for a calculator, and their last digits differ between maths libraries.
fn is_workable(written: &str, is_python: bool) -> bool {
    let is_plain = |value: &&Value| match value {
        Value::Number(text) => {
            text.parse::<f64>().is_ok_and(f64::is_finite)
                && text.trim_start_matches('-').len() <= 7
                && is_plain_text(text)
        }
        Value::Text(text) => is_plain_text(text),
        _ => true,
    };
    Value::read(written, is_python).is_some_and(|it| it.all().iter().all(is_plain))
}

/// Without the marks of an input of the wrong kind, or of one engine's own wording.
fn is_plain_text(text: &str) -> bool {
    let has_long_decimal =
        text.split('.').skip(1).any(|it| it.bytes().take_while(u8::is_ascii_digit).count() > 3);
    let has_control = text.chars().any(|it| it.is_control() && !it.is_whitespace());
    !has_long_decimal
        && !has_control
        && !["NaN", "undefined", "[object ", " at 0x"].iter().any(|it| text.contains(it))
}

/// Each reaches lines that those before it did not, or leaves some out, or else has another answer.
pub(super) fn telling(cases: &[Case]) -> Vec<&Case> {
    let path = |case: &Case| set_of(case.steps.iter().map(|it| (it.piece.clone(), it.line)));
    let mut chosen = Vec::<&Case>::new();
    while chosen.len() < MOST_ASKED {
        let reached = set_of(chosen.iter().flat_map(|it| path(it)));
        let worth = |case: &&Case| {
            let is_new_way =
                chosen.iter().all(|it| path(it) != path(case) || it.is_raised != case.is_raised);
            let is_new_answer = chosen.iter().all(|it| it.answer != case.answer);
            let is_first_error =
                case.is_raised && !chosen.is_empty() && chosen.iter().all(|it| !it.is_raised);
            let is_wanted = (is_new_way || is_new_answer && chosen.len() < 3)
                && (!chosen.is_empty() || !case.is_raised);
            let effort = case.steps.len().abs_diff(10) + case.arguments.len() / 8;
            is_wanted.then(|| {
                (
                    is_first_error,
                    path(case).difference(&reached).count(),
                    is_new_way,
                    is_new_answer,
                    std::cmp::Reverse(effort),
                )
            })
        };
        let Some(best) = cases.iter().rev().filter(|it| worth(it).is_some()).max_by_key(worth)
        else {
            break;
        };
        chosen.push(best);
    }
    chosen
}
