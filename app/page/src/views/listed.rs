//! A question as lists show it.

use learntrace_base::CandidateId;
use learntrace_journal::Decision;
use leptos::prelude::*;

use crate::{
    record::RECORD,
    route::{ROUTE, Route, Screen},
};

/// Where a question is, as long as it is asked.
pub fn address(candidate: &CandidateId) -> Option<Route> {
    let workbook = RECORD.workbook.get()?;
    let index =
        workbook.questionnaire.questions.iter().position(|it| it.candidate == *candidate)?;
    Some(ROUTE.read_untracked().at(Screen::Questions, &(index + 1).to_string()))
}

/// Its mark, and its name.
pub fn state(decision: Option<Decision>) -> (&'static str, &'static str) {
    match decision {
        None => ("○", "page-state-open"),
        Some(Decision::Confirmed) => ("✓", "page-state-confirmed"),
        Some(Decision::Supplemented) => ("✓", "page-state-supplemented"),
        Some(Decision::Denied) => ("✕", "page-state-denied"),
        Some(Decision::Skipped) => ("–", "page-state-skipped"),
    }
}
