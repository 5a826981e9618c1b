//! What is private in one project stays out of all that is shared, unless the student says otherwise.

use learntrace_engine::Desk;
use learntrace_journal::{Act, Decision, Field, Variant};
use learntrace_protocol::{Consent, Format, Part, Product, ReadBack, Stored};
use learntrace_record::Snapshot;
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, Words};
use pollster::block_on;

use crate::support::*;

/// The student fixes a bound on a line that ends in `remark`, and commits it with `message`.
fn fixing(repo: &Repo, path: &str, remark: &str, message: &str) -> Snapshot {
    repo.write(path, SHOP.replace("count < stock:", &format!("count <= stock:  # {remark}")))
        .commit(message);
    analyse(repo)
}

fn answered(snapshot: &Snapshot, words: &str) -> Desk {
    let mut desk = desk(snapshot, &[]);
    record(&mut desk, answer(snapshot, 0, Decision::Confirmed, words));
    desk
}

#[track_caller]
fn assert_nowhere(desk: &Desk, private: &[&str]) {
    for text in
        all_exports(desk).into_iter().chain([export(desk, Product::OldArchive, Language::En)])
    {
        assert_eq!(text.lines().find(|line| private.iter().any(|it| line.contains(it))), None);
    }
}

#[test]
fn a_password_that_one_file_labels_is_masked_in_code_messages_and_answers() {
    let repo = started(&[("shop.py", SHOP), ("app.properties", "db.password=Hm3figtree\n")]);
    let snapshot = fixing(&repo, "shop.py", "try Hm3figtree", "Use Hm3figtree for now");
    assert!(!snapshot.save().unwrap().contains("figtree"));
    let desk = answered(&snapshot, "It was Hm3figtree all along.");
    assert_nowhere(&desk, &["figtree"]);
    assert!(markdown(&desk, Variant::HandIn).contains("all along"));
}

#[test]
fn a_password_that_is_also_a_word_of_the_project_is_masked_only_where_it_is_labelled() {
    let repo = started(&[("library/shop.py", SHOP), ("app.properties", "db.password=library\n")]);
    let snapshot = fixing(&repo, "library/shop.py", "for the library", "update");
    assert!(markdown(&answered(&snapshot, "Yes."), Variant::HandIn).contains("for the library"));
}

#[test]
fn other_authors_names_and_handles_are_masked_and_the_students_and_tools_are_not() {
    let repo = started(&[("shop.py", SHOP)]);
    repo.git("commit --allow-empty -m Notes --author=某丙<9+bing-dev@users.noreply.github.com>");
    repo.commit("Merge pull request #2 from olt77/fees");
    let message = "Thank 某丙, bing-dev and olt77\n\nCo-authored-by: Ines Varo <iv@example.com>\n\
        Co-Authored-By: Claude <noreply@anthropic.com>";
    let desk =
        answered(&fixing(&repo, "shop.py", "by 某丙 and Student", message), "Ines Varo saw it.");
    assert_nowhere(&desk, &["某丙", "bing-dev", "olt77", "Varo"]);
    assert!(markdown(&desk, Variant::HandIn).contains("and Student"));
    assert_eq!(workbook(&desk).trailers, [("Claude".to_owned(), false)]);
}

#[test]
fn a_file_whose_path_is_masked_can_still_be_read_back() {
    let repo = started(&[("by-某丙/shop.py", SHOP)]);
    repo.git("commit --allow-empty -m Notes --author=某丙<bing@example.com>");
    let shown =
        fixing(&repo, "by-某丙/shop.py", "", "update").candidates.remove(0).excerpts.remove(0).path;
    assert_eq!(shown, "by-[name]/shop.py");
    let (mut engine, project) = engine(&repo);
    let what =
        ReadBack { commit: repo.id("HEAD"), path: shown, diff: false, part: Part::Lines(1, 1) };
    assert_eq!(block_on(engine.read_back(&project, &what)).unwrap().total_lines, 4);
}

#[test]
fn a_wrong_mask_can_be_undone_in_the_code_and_in_an_answer() {
    let repo = started(&[("shop.py", SHOP)]);
    let snapshot =
        fixing(&repo, "shop.py", "password='Lexer42Kind' or password='Real9Secret'", "update");
    let mut desk = answered(&snapshot, "Lexer42Kind is a class.");
    assert_nowhere(&desk, &["Lexer42Kind"]);
    record(&mut desk, Act::Unmask { text: "Lexer42Kind".into() });
    let (after, (mut engine, project)) = (desk.latest(), engine(&repo));
    let consent =
        Consent { git: true, authors: Some(vec!["Student".into()]), ..Consent::default() };
    let analysed = block_on(engine.analyse_after(&project, &consent, &after)).unwrap();
    assert_eq!(analysed.masked, [("Real9Secret".to_owned(), "[secret]".to_owned())]);
    let desk = Desk::open(&Stored {
        snapshot: analysed.snapshot,
        journal: after.journal,
        ..Stored::default()
    });
    let record = markdown(&desk.unwrap(), Variant::HandIn);
    assert!(
        record.contains("password='Lexer42Kind' or password='[secret]'")
            && record.contains("Lexer42Kind is")
    );
}

#[test]
fn withheld_code_is_withheld_from_the_question_too() {
    let mut desk =
        answered(&fixing(&started(&[("shop.py", SHOP)]), "shop.py", "", "update"), "Yes.");
    let excerpt = workbook(&desk).review.excerpts.remove(0).id;
    record(&mut desk, Act::Withhold { excerpt });
    for language in Language::ALL {
        for format in [Format::Markdown, Format::Html] {
            let record = export(&desk, Product::Record(Variant::HandIn, format), language);
            assert!(record.contains("take") && !record.contains("stock"), "{record}");
        }
    }
}

#[test]
fn later_masks_apply_to_an_earlier_record() {
    let repo = started(&[("shop.py", SHOP)]);
    let first = fixing(&repo, "shop.py", "Hm3figtree, says Odile", "update");
    let earlier = answered(&first, "Yes.");
    assert!(markdown(&earlier, Variant::HandIn).contains("Hm3figtree, says Odile"));
    repo.write("app.properties", "db.password=Hm3figtree\n").commit("Settings");
    let mut latest = desk(&analyse(&repo), &journal(&earlier));
    record(&mut latest, Act::MaskName { name: "Odile".into() });
    let stored = Stored {
        snapshot: first.save().unwrap(),
        journal: journal(&earlier),
        earlier: None,
        later: Some(latest.latest()),
    };
    assert!(
        markdown(&Desk::open(&stored).unwrap(), Variant::HandIn).contains("[secret], says [name]")
    );
}

#[test]
fn no_direction_mark_reaches_a_record() {
    let repo = started(&[("shop.py", SHOP)]);
    let mut desk =
        answered(&fixing(&repo, "shop.py", "\u{2067}a", "Fix \u{202e}txt"), "b\u{202b}c");
    record(&mut desk, write(Field::Name, "Ada\u{202e}"));
    let words = Words::for_engine(Language::En);
    let is_mark = |it: char| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for format in [Format::Markdown, Format::Html] {
        let file = desk.export(Product::Record(Variant::HandIn, format), &words).unwrap();
        let text = file.name.clone() + &String::from_utf8_lossy(file.content.as_bytes());
        assert!(text.contains("Fix txt") && !text.contains(is_mark));
    }
}
