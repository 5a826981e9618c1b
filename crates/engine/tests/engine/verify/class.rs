//! A class as course sites hand it over: whose project is whose, and a row for everybody.

use std::cell::Cell;

use learntrace_base::{Chunks, Entry, RangeReader, ReadError};
use learntrace_protocol::{ClassCheck, Reason::*};
use learntrace_testing::documents::zip;

use super::*;

/// A project on the class's starter, with a record that cites the starter too.
struct Student {
    repo: Repo,
    record: String,
}

fn student(name: &str, number: &str) -> Student {
    let repo = started(&[("shop.py", SHOP)]);
    repo.write("shop.py", SHOP.replace('<', "<=") + &format!("# {number}\n")).commit("update");
    let record = record_of(&repo, name, number);
    Student { repo, record }
}

fn record_of(repo: &Repo, name: &str, number: &str) -> String {
    let snapshot = analyse_with(repo, |it| it.authors = None);
    written(&snapshot, name, [write(Field::StudentNumber, number)]).remove(2)
}

impl Student {
    fn project(&self, class: &Repo, folder: &str) -> &Self {
        copy(&self.repo, class, |path| Some(format!("{folder}/{path}")));
        self
    }

    /// As GitHub's “Download ZIP” gives it.
    fn export(&self, class: &Repo, path: &str) -> &Self {
        class.write(
            path,
            zip(&[("shop-main/shop.py", &String::from_utf8_lossy(&self.repo.read("shop.py")))]),
        );
        self
    }

    fn hand_in(&self, class: &Repo, path: &str) -> &Self {
        class.write(path, &self.record);
        self
    }
}

fn checked(class: &Repo) -> ClassCheck {
    let (mut engine, folder) = engine(class);
    let check = block_on(engine.check_class(&folder)).unwrap();
    assert!(check.records.iter().all(RecordCheck::holds), "{check:#?}");
    check
}

/// Each row as its name or submission, its project and its reasons.
fn rows(class: &Repo) -> Vec<String> {
    let check = checked(class);
    let records = check.records.iter().map(|it| {
        let shared = it.shared_with.iter().map(|name| format!(" +{name}")).collect::<String>();
        format!(
            "{}: {} {:?}{shared}",
            it.name,
            it.project.as_deref().unwrap_or("-"),
            it.pairing.unwrap()
        )
    });
    records
        .chain(check.unchecked.iter().map(|it| format!("{} {:?}", it.submission, it.reasons)))
        .collect()
}

#[test]
fn in_moodle_nobody_gets_a_classmates_project_and_everybody_gets_a_row() {
    for top in ["", "CS101/Lab 1/"] {
        let class = Repo::folder();
        let at = |who: &str, file: &str| format!("{top}{who}_assignsubmission_file/{file}");
        student("Jo Roe", "20990001").hand_in(&class, &at("Jo Roe_1", "r.html"));
        class.write(&at("Jo Roe_1", "shop.rar"), "Rar!");
        student("Jo Roeder", "20990002")
            .hand_in(&class, &at("Jo Roeder_2", "r.html"))
            .project(&class, &at("Jo Roeder_2", "shop"));
        student("Jo Ro", "20990003").hand_in(&class, &at("Jo Ro_3", "r.html"));
        student("Kay Poe", "20990004")
            .hand_in(&class, &at("Kay Poe_4", "r.html"))
            .export(&class, &at("Kay Poe_4", "shop.zip"));
        student("Jo Ross", "20990005").project(&class, &at("Jo Ross_5", "shop"));
        for (who, file) in
            [("Jo Ross_5", "r.docx"), ("Lu_6", "r.pdf"), ("Max_7", "all.rar"), ("Ned_8", "cut.zip")]
        {
            class.write(&at(who, file), "PK");
        }
        class.write(
            &format!("{top}Max_7_assignsubmission_onlinetext/onlinetext.html"),
            "<p>Late.</p>",
        );
        class.write(&format!("{top}grades.csv"), "name\n");
        assert_eq!(
            Vec::from_iter(
                rows(&class)
                    .iter()
                    .map(|row| row.replace(top, "").replace("_assignsubmission_file", ""))
            ),
            [
                "Jo Ro: - NoProject",
                "Jo Roe: - NotAZip",
                "Jo Roeder: Jo Roeder_2/shop SameSubmission",
                "Kay Poe: Kay Poe_4/shop.zip SameSubmission",
                "Jo Ross_5 [NoRecord, WordOrPdf]",
                "Lu_6 [NoRecord, WordOrPdf]",
                "Max_7 [NoRecord, NotAZip]",
                "Ned_8 [NoRecord, ZipUnopened]",
            ]
        );
    }
}

#[test]
fn canvas_pairs_by_its_prefix_for_late_work_and_for_teams() {
    let class = Repo::folder();
    student("Jo Roe", "20990001")
        .hand_in(&class, "roejo_LATE_1_11_r.html")
        .export(&class, "roejo_LATE_1_12_shop.zip");
    student("Jo Roe", "20990002").hand_in(&class, "roejo_12_13_r.html");
    let team = student("Ann", "20990003");
    team.hand_in(&class, "team1_3_14_ann.html").export(&class, "team1_3_16_shop.zip");
    class.write("team1_3_15_bo.html", record_of(&team.repo, "Bo", "20990004"));
    class
        .write("poekay_4_17_r.docx", "PK")
        .write("poekay_4_18_shop.rar", "Rar!")
        .write("lu_5_link.html", "<p>");
    assert_eq!(
        rows(&class),
        [
            "Ann: team1_3_16_shop.zip SameSubmission +Bo",
            "Bo: team1_3_16_shop.zip SameSubmission +Ann",
            "Jo Roe: - NoProject",
            "Jo Roe: roejo_LATE_1_12_shop.zip SameSubmission",
            "lu_5 [NoRecord]",
            "poekay_4 [NoRecord, WordOrPdf, NotAZip]",
        ]
    );
}

#[test]
fn a_zip_for_each_student_and_loose_files_go_by_whole_names_and_numbers() {
    let class = Repo::folder();
    let inside = student("王芳芳", "20990001");
    class.write(
        "一班/20990001-王芳芳.zip",
        zip(&[("档案.html", &inside.record), ("商店/shop.py", SHOP)]),
    );
    student("王芳", "20990002").hand_in(&class, "一班/王芳的档案.html");
    student("李明", "20990003")
        .hand_in(&class, "一班/a.html")
        .export(&class, "一班/实验一-李明.zip");
    student("李明华", "20990004")
        .hand_in(&class, "一班/b.html")
        .export(&class, "一班/20990004.zip");
    student("赵青", "2099000").hand_in(&class, "一班/c.html");
    student("赵青山", "20990006").export(&class, "一班/赵青山.zip");
    student("周舟", "20990007").hand_in(&class, "一班/d.html");
    student("周舟", "20990008").export(&class, "一班/20990008-周舟.zip");
    class.write("一班/20990009-吴桐.zip", zip(&[("20990009-吴桐.doc", "")]));
    assert_eq!(
        rows(&class),
        [
            "周舟: - NoProject",
            "李明: 一班/实验一-李明.zip FullName",
            "李明华: 一班/20990004.zip StudentNumber",
            "王芳: - NoProject",
            "王芳芳: 一班/20990001-王芳芳.zip/商店 SameSubmission",
            "赵青: - NoProject",
            "一班/20990008-周舟.zip [NoRecord]",
            "一班/20990009-吴桐.zip [NoRecord, WordOrPdf]",
            "一班/赵青山.zip [NoRecord]",
        ]
    );
}

#[test]
fn classroom_pairs_by_place_or_by_the_students_own_commits_and_never_by_the_starters() {
    let class = Repo::folder();
    student("Ann", "20990001")
        .project(&class, "lab/lab-a1")
        .hand_in(&class, "lab/lab-a1/docs/r.html");
    let team = student("Bo", "20990002");
    team.project(&class, "lab/lab-team").hand_in(&class, "records/bo.html");
    class.write("records/cy.html", record_of(&team.repo, "Cy", "20990003"));
    student("Di", "20990004").hand_in(&class, "records/di.html");
    student("Ed", "20990005").project(&class, "lab/lab-e5");
    class.write("records/flo.html", record_of(&started(&[("shop.py", SHOP)]), "Flo", "20990006"));
    assert_eq!(
        rows(&class),
        [
            "Ann: lab/lab-a1 SameSubmission",
            "Bo: lab/lab-team HoldsCommits +Cy",
            "Cy: lab/lab-team HoldsCommits +Bo",
            "Di: - NoProject",
            "Flo: - NoProject",
            "lab/lab-e5 [NoRecord]",
        ]
    );
}

#[test]
fn a_download_of_one_team_or_one_student_is_paired_without_git() {
    let team = student("Ann", "20990001");
    for (files, expected) in [
        (["team1_3_14_a.html", "team1_3_15_b.html", "team1_3_16_x.zip"], [true, true]),
        (["lab_1_20990001_a.html", "lab_1_20990002_b.html", "lab_1_20990001_x.zip"], [true, false]),
        (["a.html", "b.txt", "shop-main.zip"], [true, false]),
        (["a.html", "b.txt", "Ann Ling.zip"], [false, false]),
    ] {
        let class = Repo::folder();
        team.hand_in(&class, files[0]).export(&class, files[2]);
        if files[1].ends_with("html") {
            class.write(files[1], record_of(&team.repo, "Bo", "20990002"));
        }
        let records = checked(&class).records;
        let is_paired = [0, 1].map(|at| records.get(at).is_some_and(|it| it.project.is_some()));
        assert_eq!(is_paired, expected, "{files:?}");
    }
}

#[test]
fn the_only_record_in_a_class_gets_neither_a_namesakes_project_nor_a_neighbours() {
    let [jo, other] = [student("Jo Roe", "20990001"), student("Jo Roe", "20990002")];
    let canvas = Repo::folder();
    jo.hand_in(&canvas, "roejo_1_11_r.html");
    other.export(&canvas, "roejo_2_12_shop.zip");
    assert_eq!(rows(&canvas), ["Jo Roe: - NoProject", "roejo_2 [NoRecord]"]);
    let flat = Repo::folder();
    jo.hand_in(&flat, "lab/r.html");
    other.export(&flat, "lab/bo.zip").export(&flat, "lab/cy.zip");
    assert_eq!(
        rows(&flat),
        ["Jo Roe: - NoProject", "lab/bo.zip [NoRecord]", "lab/cy.zip [NoRecord]"]
    );
}

#[test]
fn records_without_a_name_are_told_of_each_other_by_their_submissions() {
    let (nameless, class) = (student("", ""), Repo::folder());
    nameless.hand_in(&class, "ann_1_11_r.html").hand_in(&class, "bob_2_12_r.html");
    nameless.project(&class, "ann_1_13_shop");
    let sharers = Vec::from_iter(checked(&class).records.into_iter().map(|it| it.shared_with));
    assert_eq!(sharers, [["bob_2"], ["ann_1"]]);
}

#[test]
fn the_csv_gives_each_reason_and_a_row_to_a_submission_without_a_record() {
    let class = Repo::folder();
    student("Ann", "20990001").hand_in(&class, "ann/r.html").export(&class, "ann/shop.zip");
    class.write("bo/r.docx", "PK");
    let check = checked(&class);
    assert_eq!(
        Vec::from_iter(check.reasons.keys().copied()),
        [NoGit, SameSubmission, NoRecord, WordOrPdf]
    );
    let csv = csv(&class);
    let [_, ann, bo] = Vec::from_iter(csv.lines())[..] else { panic!("{csv}") };
    assert!(
        ann.contains("handed in together")
            && ann.contains("Not checkable [1][2]: The project has no .git"),
        "{ann}"
    );
    assert!(bo.contains("\"bo\"") && bo.contains("is no hand-in that can be checked"), "{bo}");
}

/// Counts how often files are asked for.
struct Counted(MemorySource, Rc<Cell<usize>>);

#[async_trait::async_trait(?Send)]
impl learntrace_base::Source for Counted {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.1.update(|it| it + 1);
        self.0.list(folder).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.1.update(|it| it + paths.len());
        self.0.sizes(paths).await
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        self.1.update(|it| it + paths.len());
        self.0.read_many(paths, limit).await
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        self.0.stream(path).await
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        self.0.open(path).await
    }
}

#[test]
fn three_times_the_students_take_three_times_the_reading() {
    let students = Vec::from_iter((0..12).map(|at| student("A", &format!("2099{at:04}"))));
    let reads = |size: usize| {
        let files = students[..size].iter().enumerate().flat_map(|(at, it)| {
            let project = it
                .repo
                .files()
                .into_iter()
                .map(move |path| (format!("lab/{at}/{path}"), it.repo.read(&path)));
            project.chain([(format!("records/{at}.html"), it.record.clone().into_bytes())])
        });
        let ((mut engine, class), count) = (engine(&Repo::folder()), Rc::new(Cell::new(0)));
        engine.attach(0, Rc::new(Counted(MemorySource::from_iter(files), count.clone())));
        let check = block_on(engine.check_class(&class)).unwrap();
        assert!(
            check.records.len() == size
                && check.records.iter().all(|it| it.pairing == Some(HoldsCommits))
        );
        count.get()
    };
    let (few, many) = (reads(4), reads(12));
    assert!(many * 10 <= few * 32, "{few} and {many}");
}
