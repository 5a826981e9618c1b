//! What a scan reads, leaves out and keeps.

use std::io::Read;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use expect_test::expect;
use learntrace_testing::as_saved_elsewhere;

use super::*;

#[test]
fn a_later_scan_reads_only_what_changed_even_in_another_visit() {
    let repo = shop();
    let mut first = Page::on(&repo);
    assert_eq!(first.scan().parsed, 5);
    let mut page = Page::on(&repo);
    page.ask(Study::Restore(first.ask(Study::Store())));
    assert_eq!(page.canvas(""), first.canvas(""));
    assert!(!page.scan().is_changed);
    assert_eq!(page.files_read(), [""; 0]);

    repo.write("shop/report.py", format!("{REPORT}\ndef total(): show(1)\n"))
        .remove("tests/test_stock.py");
    let scanned = page.scan();
    assert_eq!((scanned.parsed, scanned.files, scanned.is_changed), (1, 4, true));
    assert_eq!(page.files_read(), ["shop/report.py"]);
    let mut anew = Page::mapping(&repo);
    assert_eq!((page.canvas(""), page.about("show")), (anew.canvas(""), anew.about("show")));
}

#[test]
fn a_renamed_folder_keeps_its_map_and_another_project_gets_nothing_of_it() {
    let repo = shop();
    let mut page = Page::mapping(&repo);
    page.scan.project.name = "shop-final".into();
    let scanned = page.scan();
    assert_eq!((scanned.parsed, scanned.is_changed), (0, true));
    let root = page.ask(Study::About("".into()));
    assert_eq!(root.mention.name, "shop-final");

    page.ask(Study::Close());
    assert_eq!(page.attempt(Study::Course()), Err("map-not-open".into()));
    assert_eq!(page.scan().parsed, 5);
}

#[test]
fn secrets_sessions_and_ignored_files_are_never_read() {
    let repo = shop();
    let before = Page::mapping(&repo).paths();
    repo.write(".gitignore", "mine/\n")
        .write(".tutorignore", "old.py\n")
        .write(".learntraceignore", "\u{feff}made/\r\n");
    for path in [
        ".env",
        "deploy.pem",
        ".ssh/a.py",
        "mine/a.py",
        "old.py",
        "made/a.py",
        ".claude/hook.py",
        "node_modules/a/a.js",
        "build/a.py",
        "shop/__pycache__/a.py",
        "session.jsonl",
    ] {
        repo.write(path, "canary = 1\n");
    }
    let mut page = Page::mapping(&repo);
    assert_eq!(page.search("canary"), [""; 0]);
    let is_known = |it: &String| before.contains(it) || it.ends_with("ignore");
    assert_eq!(page.paths().into_iter().chain(page.files_read()).find(|it| !is_known(it)), None);
}

#[test]
fn both_kinds_of_ignore_file_take_letter_case_as_git_does() {
    let repo = shop();
    repo.write(".gitignore", "mine/\n").write(".learntraceignore", "made/\n");
    repo.commit("Ignore two folders");
    repo.write("Mine/a.py", "canary = 1\n").write("Made/a.py", "canary = 1\n");
    let mut page = Page::on(&repo);
    for (ignores_case, found) in [(false, 2), (true, 0), (false, 2)] {
        repo.git(&format!("config core.ignoreCase {ignores_case}"));
        page.scan();
        assert_eq!(page.search("canary").len(), found);
        let snapshot = crate::support::analyse(&repo).save().unwrap();
        assert_eq!(snapshot.contains("Mine/a.py"), !ignores_case);
    }
}

#[test]
fn hot_spots_follow_renames_and_obey_an_edit_of_the_ignore_file() {
    let repo = shop();
    for turn in 1..4 {
        repo.write("made.py", format!("size = {turn}\n")).commit("Generate");
    }
    repo.git("mv shop/report.py shop/print.py");
    repo.commit("Rename");
    let mut page = Page::mapping(&repo);
    let hot = |page: &mut Page| {
        page.drawer("").lines().find(|it| it.starts_with("Changed")).unwrap().to_owned()
    };
    assert_eq!(hot(&mut page), "Changed most often: made.py (3 commits), print.py (2 commits)");
    assert!(page.drawer("print.py").ends_with("Rename (shop/print.py)\nStart (shop/report.py)\n"));

    page.scan.project.ignore = Some(IgnoreEdit { was: String::new(), now: "made.py".into() });
    page.scan();
    assert_eq!(hot(&mut page), "Changed most often: print.py (2 commits)");
    // The file on disk wins once it has been changed too.
    repo.write(".learntraceignore", "print.py\n");
    page.scan();
    assert_eq!(hot(&mut page), "Changed most often: made.py (3 commits)");
}

#[test]
fn the_history_is_read_only_with_leave() {
    let repo = shop();
    let mut page = Page::on(&repo);
    page.scan.git = false;
    page.scan();
    assert_eq!(page.read.take().into_iter().find(|it| it.starts_with(".git/objects")), None);
    assert_eq!(page.about("app.py").history, None);
}

#[test]
fn a_file_gives_the_same_map_however_it_is_saved() {
    let repo = shop();
    let seen = || {
        let mut page = Page::mapping(&repo);
        let take = page.spot("take");
        (page.canvas(""), page.about("stock.py"), page.source(take))
    };
    let clean = seen();
    for bytes in as_saved_elsewhere(STOCK) {
        repo.write("shop/stock.py", bytes);
        assert_eq!(seen(), clean);
    }
}

#[test]
fn broken_unparsed_and_unreadable_files_are_all_on_the_map() {
    let repo = shop();
    repo.write("half.py", "def whole():\n    pass\n\ndef half(:\n")
        .write("Main.scala", "def scala() {}\n");
    repo.write("garbled.py", [0xb1, 0xea, 0xcc]).commit("More");
    let mut page = Page::on(&repo);
    let notices: Vec<_> =
        page.scan().notices.into_iter().map(|it| (it.file, it.wants_encoding)).collect();
    assert_eq!(notices, [(Some("garbled.py".to_owned()), true)]);
    assert_eq!(page.search("SCALA"), ["Main.scala:1"]);
    expect![[r#"
        4 lines of Python. Part of it could not be parsed, so its outline may have gaps. It defines whole, half. No test was found that calls it, even indirectly.
        Defines: whole, half
        More (half.py)
        One line of Scala. Its definitions and calls are not mapped, but its text can be read and searched.
        More (Main.scala)
        This file could not be read.
        More (garbled.py)
    "#]].assert_eq(&["half.py", "Main.scala", "garbled.py"].map(|it| page.drawer(it)).concat());
}

#[test]
fn what_is_stored_holds_no_code_no_secret_and_no_author() {
    let repo = shop();
    repo.write("mail.py", "# Ask canary@example.org.\ntoken = \"canary-literal\"\n").commit("Mail");
    let stored: String = Page::mapping(&repo).ask(Study::Store());
    let (packed, mut json) = (BASE64_STANDARD.decode(&stored[2..]).unwrap(), String::new());
    flate2::read::GzDecoder::new(&*packed).read_to_string(&mut json).unwrap();
    assert!(json.contains("What is on the shelves."));
    assert_eq!(
        ["31337", "canary", "Teacher", "Student", "example.com"]
            .iter()
            .find(|it| json.contains(**it)),
        None
    );
}

/// Of `shop()`, with a model's name for `main`. It is never regenerated.
const VERSION_1: &str = include_str!("../../fixtures/v1/map.txt");

#[test]
fn version_1_opens_whole() {
    let repo = shop();
    let mut page = Page::on(&repo);
    page.ask(Study::Restore(VERSION_1.trim().into()));
    let mut anew = Page::mapping(&repo);
    let suggested = "Where the model would start: app.py\nWhere to start";
    assert_eq!(
        ["", "stock.py", "take"].map(|it| page.drawer(it)),
        ["", "stock.py", "take"].map(|it| anew.drawer(it).replace("Where to start", suggested))
    );
    assert_eq!(page.about("main").gloss.unwrap().title, "Run the shop");

    let stored: String = page.ask(Study::Store());
    page.ask(Study::Restore(stored));
    assert_eq!(
        [page.scan().parsed, page.scan().parsed],
        [5, 0],
        "an older reader's files are read once more"
    );
    assert_eq!(page.about("main").gloss.unwrap().title, "Run the shop");
}

#[test]
fn a_newer_map_is_told_from_a_damaged_one() {
    let mut page = Page::on(&shop());
    let mut restore = |text: &str| page.attempt(Study::Restore(text.into())).unwrap_err();
    assert_eq!(restore(&VERSION_1.replacen('1', "2", 1)), "map-newer");
    for length in (0..VERSION_1.len() - 9).step_by(37) {
        assert_eq!(restore(&VERSION_1[..length]), "map-damaged");
    }
}

#[test]
fn an_edit_has_only_its_own_file_searched_for_drafts_and_secrets() {
    let repo = shop();
    repo.write("shop/gui1.py", STOCK).write("shop/gui2.py", REPORT);
    repo.write("shop/login.py", "password = \"Qx7plum22\"\n");
    let mut page = Page::mapping(&repo);
    let shown = |page: &mut Page| {
        let file = page.spot("shop/report.py");
        page.source(file).text
    };
    shown(&mut page);
    page.files_read();

    repo.write("shop/report.py", "token = \"Zr4lime88x\"\nenter(\"Qx7plum22\", \"Zr4lime88x\")\n");
    page.scan();
    assert_eq!(shown(&mut page), "token = \"[secret]\"\nenter(\"[secret]\", \"[secret]\")\n");
    let mut read = page.files_read();
    read.dedup();
    assert_eq!(read, ["shop/report.py"]);
}
