use learntrace_testing::{documents::workbook, seeded};
use proptest::prelude::*;

use super::*;

const LIST: &str = "软件工程 2026 秋季学期点名册\n\n序号,学 号,姓名,班级\n1,202600010001,学生甲,一班\n2,002600010002,学生乙,一班\n,任课教师签字：,,\n";

fn listed(bytes: &[u8]) -> Result<Vec<String>, RosterCause> {
    let line = |it: Enrolled| [it.name, it.number, it.account].join("|");
    Ok(read(bytes)?.into_iter().map(line).collect())
}

#[test]
fn a_registrars_list_reads_the_same_however_it_was_saved() {
    let utf16 = Vec::from_iter(
        format!("\u{FEFF}{}", LIST.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes),
    );
    let rows = Vec::from_iter(LIST.lines().map(|it| Vec::from_iter(it.split(','))));
    for bytes in [
        LIST.into(),
        format!("\u{FEFF}{}", LIST.replace('\n', "\r\n")).into(),
        LIST.replace(',', ";").replace('\n', "\r").into(),
        encoding_rs::GBK.encode(LIST).0.into_owned(),
        format!("{LIST}---,---,---,---\n").into(),
        utf16,
        workbook(&rows),
    ] {
        assert_eq!(listed(&bytes).unwrap(), ["学生甲|202600010001|", "学生乙|002600010002|"]);
    }
}

#[test]
fn each_course_site_has_its_own_columns() {
    for (text, student) in [
        (
            "First name,Surname,ID number,Email address\nStudent,A,s2601,a@example.com",
            "Student A|s2601|",
        ),
        ("Identifier,Full name,Status\nParticipant 7001,Student A,Submitted", "Student A||"),
        (
            "Student,ID,SIS User ID\n    Points Possible,,\n\"A, Student\",12,260001\n\"Student, Test\",13,",
            "A, Student|260001|",
        ),
        ("identifier,github_username,github_id,name\n260001,student-a,99,", "|260001|student-a"),
        ("姓,名,学号\n学,生甲,=\"0012345\"", "学生甲|0012345|"),
        ("260001\tA, Student", "A, Student|260001|"),
    ] {
        assert_eq!(listed(text.as_bytes()).unwrap(), [student], "{text}");
    }
}

#[test]
fn what_is_no_usable_list_says_why() {
    for (text, cause) in [
        ("", RosterCause::RosterNoStudents),
        ("price,count\n1,2", RosterCause::RosterNoStudents),
        ("name,student id\nStudent A,2.026E+11", RosterCause::RosterNumbersRounded),
        ("<html><table><tr><td>学号", RosterCause::RosterWebPage),
        ("PK\u{3}\u{4}", RosterCause::RosterUnreadable),
        (&"260001,A\n".repeat(6000), RosterCause::RosterTooLong { limit: 5000 }),
    ] {
        assert_eq!(read(text.as_bytes()), Err(cause));
    }
    learntrace_words::check::assert_phrased::<RosterCause>(&["next"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_student_is_read_in_any_order_of_columns(
        students in prop::collection::btree_map("[0-9]{6,14}", "[甲乙丙]{2,3}|[A-C][a-c]{2,5} [A-C][a-c]{2}", 1..8),
        delimiter in "[,;\t]", is_reversed: bool,
    ) {
        let line = |number: &str, name: &str| match is_reversed {
            true => format!("{name}{delimiter}{number}\n"),
            false => format!("{number}{delimiter}{name}\n"),
        };
        let text = line("Student ID", "NAME") + &String::from_iter(students.iter().map(|it| line(it.0, it.1)));
        let expected = Vec::from_iter(students.iter().map(|(number, name)| format!("{name}|{number}|")));
        prop_assert_eq!(listed(text.as_bytes()), Ok(expected));
    }
}
