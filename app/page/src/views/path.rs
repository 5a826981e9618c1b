//! How far the record is from a hand-in, and the one next step.

use learntrace_base::Phrase;
use learntrace_journal::Decision;
use learntrace_protocol::Readiness;
use leptos::prelude::*;

use super::{brief::section_names, question::WORDS};
use crate::{
    record,
    route::{ROUTE, Route, Screen},
    words::{say, t},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Step {
    #[default]
    Answering,
    Writing,
    HandingIn,
}

pub fn readiness() -> Memo<Readiness> {
    record::part(|it| it.review.readiness.clone())
}

pub fn next_step() -> Memo<(Step, Route)> {
    let project = Memo::new(|_| ROUTE.read().at(Screen::Questions, ""));
    record::part(move |workbook| {
        let (readiness, questions) =
            (&workbook.review.readiness, &workbook.questionnaire.questions);
        let open = questions.iter().position(|it| it.decision.is_none());
        let wordless = || {
            questions
                .iter()
                .position(|it| it.decision != Some(Decision::Denied) && it.words.trim().is_empty())
        };
        let (step, screen, part) =
            match open.or_else(wordless).filter(|_| readiness.told < readiness.wanted) {
                Some(at) => (Step::Answering, Screen::Questions, (at + 1).to_string()),
                None if !readiness.lacking.is_empty() => {
                    (Step::Writing, Screen::Questions, WORDS.to_owned())
                }
                None => (Step::HandingIn, Screen::Share, String::new()),
            };
        (step, project.read().at(screen, &part))
    })
}

pub fn told(readiness: &Readiness) -> AnyView {
    let code =
        if readiness.told < readiness.wanted { "page-path-told" } else { "page-path-told-enough" };
    say(Phrase::new(code).with("told", readiness.told).with("wanted", readiness.wanted)).into_any()
}

pub fn lacking(readiness: &Readiness) -> AnyView {
    match section_names(&readiness.lacking) {
        sections if sections.is_empty() => t("page-path-written").into_any(),
        sections => say(Phrase::new("page-path-lacking").with("sections", sections)).into_any(),
    }
}

/// In the toolbar of each of the record's screens.
pub fn standing() -> impl IntoView {
    let (readiness, next) = (readiness(), next_step());
    let said = move || match next.read().0 {
        Step::Answering => told(&readiness.read()),
        Step::Writing => lacking(&readiness.read()),
        Step::HandingIn => t("page-path-enough").into_any(),
    };
    view! {
        <span class="path-standing" role="status" hidden=|| record::RECORD.workbook.read().is_none()>
            <a class:enough=move || next.read().0 == Step::HandingIn href=move || next.read().1.href()>{said}</a>
        </span>
    }
}
