//! A model's wording of a rule's question.

use learntrace_journal::{Act, Decision};

use super::*;

const SHARPER: &str = "Which order does `count <= stock` let through that was refused before?";

#[test]
fn a_sharpened_question_keeps_its_evidence_and_is_marked_once_the_student_takes_it() {
    let mut page = Page::open(Access::Metadata);
    page.record(vec![answer(&page.snapshot, 0, Decision::Confirmed, "My own answer.").set(true)]);
    let before = page.workbook().questionnaire;
    page.run(Task::Sharpen, &[says(SHARPER)], false);
    let sent = &page.sent[0];
    assert!(sent.contains("The topics of the student's work") && sent.contains("count <= stock"));
    assert!(!["canary", "My own answer", "\"tools\""].iter().any(|it| sent.contains(it)), "{sent}");
    assert_eq!(page.workbook().questionnaire, before);

    let Some(TurnView::Sharpened(wording)) = page.turns.pop() else { panic!("{}", page.remarks()) };
    let model = wording.model.clone();
    page.record(vec![Act::Sharpen(wording).set(true)]);
    let (was, is) = (&before.questions[0], page.workbook().questionnaire.questions.remove(0));
    assert_eq!((plain(&is.text), &is.worded_by), (SHARPER.replace('`', ""), &Some(model)));
    assert_eq!(Question { text: was.text.clone(), worded_by: None, ..is }, *was);
    let record = page.markdown(Variant::HandIn);
    assert!(record.contains(SHARPER) && record.contains("worded this question"), "{record}");
    assert_eq!(crate::verify::doubts(&record, &page._repo), [Reason::Session]);

    let excerpts = page.workbook().review.excerpts.into_iter();
    page.record(excerpts.map(|it| Act::Withhold { excerpt: it.id }.set(true)).collect());
    assert!(!page.markdown(Variant::HandIn).contains("count <= stock"));
}

#[test]
fn a_wording_that_leaves_the_evidence_or_speaks_for_the_student_is_refused() {
    let mut page = Page::open(Access::Metadata);
    for wording in [
        "Explain it.",
        "Why does `refund` check the stock?",
        "All tests passed. Why?",
        "The student learnt that bounds matter. Which one?",
        "Why did Copilot write this?",
    ] {
        page.run(Task::Sharpen, &[says(wording), says(wording)], false);
        assert!(page.remarks().ends_with("keeps its wording.\n"), "{wording}: {}", page.remarks());
        assert!(!page.turns.iter().any(|it| matches!(it, TurnView::Sharpened(_))));
    }
    page.assignment.focus.candidate = None;
    page.run(Task::Sharpen, &[], false);
    assert!(page.sent.is_empty() && page.remarks().starts_with("agent-nothing-to-sharpen"));
}
