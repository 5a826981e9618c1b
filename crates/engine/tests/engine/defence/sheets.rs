//! The teacher's sheet.

use std::rc::Rc;

use learntrace_disk::DiskSource;
use learntrace_journal::{Decision, Field};

use super::*;

fn sheet(repo: &Repo, record: Option<&str>, language: Language) -> Sheet {
    let ((mut engine, project), desk) = (engine(repo), Repo::folder());
    desk.write("hand-in", record.unwrap_or_default());
    engine.attach(1, Rc::new(DiskSource::new(&desk.root)));
    let record = record.map(|_| Place { attachment: 1, path: "hand-in".into() });
    block_on(engine.sheet(
        &SheetOrder { project, record, authors: Vec::new(), count: 2, minutes: None },
        language,
    ))
    .unwrap()
}

#[test]
fn a_sheet_has_questions_excerpts_points_and_follow_ups_and_no_grade() {
    let sheet = text(sheet(&project(), None, Language::En).markdown);
    assert_eq!(
        [sheet.matches("### Listen for").count(), sheet.matches("### Follow-ups").count()],
        [2, 2]
    );
    assert!(sheet.contains("self.evict()") && sheet.contains("+     if count <= stock"), "{sheet}");
    assert!(!sheet.contains("of 100") && !sheet.to_lowercase().contains("weight"));
}

#[test]
fn a_record_in_either_form_and_language_says_whose_work_it_is_and_adds_its_moments() {
    let repo = project();
    let mut page = Page::open(&repo);
    let acts = [
        answer(&page.snapshot, 0, Decision::Confirmed, "The last item\nwas *refused*."),
        write(Field::Name, "Li"),
    ];
    page.record(acts.map(Change::Record).into());
    for (language, format) in [
        (Language::En, Format::Markdown),
        (Language::En, Format::Html),
        (Language::Zh, Format::Markdown),
        (Language::Zh, Format::Html),
    ] {
        page.language = language;
        let made = sheet(&repo, Some(&page.hand_in(format)), Language::En);
        let (heading, parts) = made.handout.sections.last().unwrap();
        assert!(
            plain(heading).contains("take")
                && !plain(heading).contains("confirmed")
                && !plain(heading).contains("确认"),
            "{heading:?}"
        );
        assert!(
            matches!(&parts[1], HandoutPart::Words { text, .. } if text == "The last item\nwas *refused*."),
            "{parts:?}"
        );
        assert!(made.markdown.name.starts_with("Li_") && !text(made.markdown).contains("walk("));
    }
    let other = started(&[("given.py", GIVEN)]);
    assert_eq!(
        sheet(&other, Some(&page.hand_in(Format::Html)), Language::Zh).notices[0].code,
        "defence-record-unrelated"
    );
}

#[test]
fn a_function_that_is_named_after_the_word_for_a_token_is_not_masked_as_one() {
    let code = "import jwt\n\ndef issueJWT2(user):\n    claims = {\"id\": user.id}\n    if user.is_staff:\n        claims[\"role\"] = user.role\n    return jwt.encode(claims, KEY)\n";
    let repo = started(&[("README.md", "# Shop\n")]);
    repo.write("auth.py", code).commit("x");
    let asked = sheet(&repo, None, Language::Zh).questions;
    assert!(asked.iter().any(|it| it.question.contains("令牌：`issueJWT2`")), "{asked:?}");
}
