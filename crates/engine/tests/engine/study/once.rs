//! What one area has parsed or walked, the others do not.

use learntrace_base::Time;

use super::{learning::*, *};

fn project() -> Repo {
    let repo = started(&[("fees.py", FEES), ("mail.py", "def post(text):\n    return text\n")]);
    repo.write("fees.py", FEES.replace("// 7", "// 5").replace("<= 0", "< 1"));
    repo.commit("Count working weeks rather than calendar ones");
    repo
}

fn record(repo: &Repo) -> Student {
    let mut page = Page::on(repo);
    analyse(&mut page);
    Student { page, journal: Vec::new(), day: 0, hand: None }
}

fn analyse(page: &mut Page) {
    let project = page.scan.project.clone();
    let consent = Consent::suggested(&page.request(Request::Discover(project.clone())).unwrap());
    let consent = Consent { uncommitted: false, ..consent };
    let snapshot = block_on(page.engine.analyse(&project, &consent)).unwrap().snapshot;
    page.request(Request::Load(Stored { snapshot, ..Stored::default() })).unwrap();
}

fn defend(page: &mut Page) {
    let code = page.scan.project.clone();
    let way = Way::Project { files: Vec::new(), count: 1 };
    let begin = Defend::Begin(code, way, false, Time::from_millis(0).unwrap());
    page.request(Request::Defend(begin, page.language)).unwrap();
}

fn study(student: &mut Student) {
    student.page.scan();
    assert!(student.on("fee", ExerciseKind::Impact).is_some());
    assert!(student.on("", ExerciseKind::Locate).is_some());
    student.listing();
}

/// How often the commit's object was read, since the folder was last asked what was read.
fn readings(page: &Page, repo: &Repo, commit: &str) -> usize {
    let object = repo.loose(commit);
    page.read.take().iter().filter(|it| **it == object).count()
}

#[test]
fn each_version_of_a_file_is_parsed_once() {
    let repo = project();
    let mut student = record(&repo);
    for _ in 0..2 {
        defend(&mut student.page);
        study(&mut student);
        // Two versions of fees.py, and one of mail.py.
        assert_eq!(student.page.engine.parsed(), 3);
    }
    repo.write("mail.py", "def post(text):\n    return text * 2\n");
    defend(&mut student.page);
    study(&mut student);
    assert_eq!(student.page.engine.parsed(), 4);
}

#[test]
fn no_version_of_an_ignored_file_is_parsed_until_it_is_let_in() {
    let diary = |step: u8| format!("def note(day):\n    return day + {step}\n");
    let repo =
        started(&[("fees.py", FEES), ("diary.py", &diary(1)), (".learntraceignore", "diary.py\n")]);
    repo.write("fees.py", FEES.replace("// 7", "// 5")).write("diary.py", diary(2));
    repo.commit("Count working weeks rather than calendar ones");
    let mut student = record(&repo);
    study(&mut student);
    assert_eq!(student.page.engine.parsed(), 2);
    repo.write(".learntraceignore", "");
    study(&mut student);
    assert_eq!(student.page.engine.parsed(), 4);
}

#[test]
fn the_history_is_walked_once_until_it_changes() {
    let repo = project();
    let mut student = record(&repo);
    assert_eq!(readings(&student.page, &repo, "HEAD~"), 1);
    defend(&mut student.page);
    study(&mut student);
    analyse(&mut student.page);
    assert_eq!(readings(&student.page, &repo, "HEAD~"), 0);

    repo.write("mail.py", "def post(text):\n    return text * 2\n").commit("Again");
    study(&mut student);
    defend(&mut student.page);
    assert_eq!(readings(&student.page, &repo, "HEAD~2"), 1);
    assert!(student.page.drawer("mail.py").contains("Again (mail.py)"));
}

#[test]
fn a_history_with_a_gap_is_walked_again() {
    let repo = project();
    let object = repo.loose("HEAD~");
    let (bytes, mut page) = (repo.read(&object), Page::on(&repo));
    let mut is_whole = || {
        let project = page.scan.project.clone();
        page.request(Request::Discover(project.clone())).unwrap();
        let consent = Consent { git: true, ..Consent::default() };
        let snapshot = block_on(page.engine.analyse(&project, &consent)).unwrap().snapshot;
        !snapshot.contains("git-commits-unreadable")
    };
    repo.remove(&object);
    assert!(!is_whole());
    repo.write(&object, bytes);
    assert!(is_whole());
}
