//! Which columns hold the students.

use std::collections::HashSet;

use learntrace_protocol::Enrolled;

// Headings in lower case and without spaces or marks, the surest first.
const NAMES: &str = "姓名 学生姓名 真实姓名 fullname studentname name student 学生 名字";
const GIVEN_NAMES: &str = "firstname givenname forename 名";
const FAMILY_NAMES: &str = "lastname surname familyname 姓 姓氏";
const NUMBERS: &str = "学号 学号工号 学工号 学生学号 studentnumber studentid studentno idnumber sisuserid \
    matriculationnumber orgdefinedid id";
const ACCOUNTS: &str = "githubusername github";
/// In GitHub Classroom, whatever the teacher entered: a name or a number.
const IDENTIFIERS: &str = "identifier";
/// Rows that Canvas adds, and a table's last line.
const NOBODY: &str = "pointspossible studenttest teststudent 合计 总计 total";
/// A registrar's list has the course and the term above its headings.
const ROWS_ABOVE: usize = 20;
const FEWEST_DIGITS: usize = 4;

#[derive(Default)]
struct Columns {
    name: Option<usize>,
    given: Option<usize>,
    family: Option<usize>,
    number: Option<usize>,
    account: Option<usize>,
    identifier: Option<usize>,
}

pub fn students(rows: &[Vec<String>]) -> Vec<Enrolled> {
    let rows = Vec::from_iter(rows.iter().map(Vec::as_slice).filter(|it| !it.is_empty()));
    let headed = rows.iter().take(ROWS_ABOVE).enumerate();
    let headed = headed.filter_map(|(at, row)| Some((at + 1, Columns::headed(row)?))).next();
    let Some((start, columns)) = headed.or_else(|| Some((0, Columns::by_content(&rows)?))) else {
        return Vec::new();
    };
    // A printed list repeats its headings on each page.
    let rows = rows[start..].iter().filter(|it| start == 0 || **it != rows[start - 1]);
    let mut students = Vec::from_iter(rows.filter_map(|row| columns.student(row)));
    // A signature line or a count at the foot has one cell, where every student has two.
    let has_both = |it: &Enrolled| !it.name.is_empty() && !it.number.is_empty();
    let is_paired = 2 * students.iter().filter(|it| has_both(it)).count() > students.len();
    let is_footer = |it: &Enrolled| {
        !has_both(it) && [&it.name, &it.number].iter().any(|it| it.contains([':', '：']))
    };
    let mut seen = HashSet::new();
    students.retain(|it| !(is_paired && is_footer(it)));
    students.retain(|it| {
        [&it.name, &it.number, &it.account].iter().any(|it| it.contains(char::is_alphanumeric))
    });
    students.retain(|it| it.number.is_empty() || seen.insert((it.name.clone(), it.number.clone())));
    students
}

impl Columns {
    fn headed(row: &[String]) -> Option<Self> {
        let headings = Vec::from_iter(row.iter().map(|it| bare(it)));
        let find = |known: &str| {
            known.split_whitespace().find_map(|it| headings.iter().position(|had| had == it))
        };
        let columns = Self {
            name: find(NAMES),
            given: find(GIVEN_NAMES),
            family: find(FAMILY_NAMES),
            number: find(NUMBERS),
            account: find(ACCOUNTS),
            identifier: find(IDENTIFIERS),
        };
        columns.name.or(columns.family).or(columns.number).or(columns.account).map(|_| columns)
    }

    /// With no headings, only a column of student numbers shows that it is a class list.
    fn by_content(rows: &[&[String]]) -> Option<Self> {
        let mostly = |column: usize, is_so: fn(&str) -> bool| {
            2 * rows.iter().filter(|row| row.get(column).is_some_and(|it| is_so(it))).count()
                > rows.len()
        };
        let mut all = 0..rows.iter().map(|it| it.len()).max()?;
        let number = all.clone().find(|it| mostly(*it, is_number))?;
        let is_name = |it: &str| {
            it.contains(char::is_alphabetic)
                && !it.contains(|it: char| it.is_ascii_digit() || it == '@')
        };
        Some(Self {
            number: Some(number),
            name: all.find(|it| mostly(*it, is_name)),
            ..Self::default()
        })
    }

    fn student(&self, row: &[String]) -> Option<Enrolled> {
        let cell =
            |column: Option<usize>| column.and_then(|it| row.get(it)).cloned().unwrap_or_default();
        let (given, family) = (cell(self.given), cell(self.family));
        let is_chinese = !family.is_empty() && family.chars().all(|it| it > '\u{2E80}');
        let joined = if is_chinese { family + &given } else { format!("{given} {family}") };
        // Moodle's `Identifier` is its own number for a participant, and stands beside a name.
        let identifier = if self.account.is_some() { cell(self.identifier) } else { String::new() };
        let (as_number, as_name) = match is_number(&identifier) {
            true => (identifier, String::new()),
            false => (String::new(), identifier),
        };
        let first = |texts: &[String]| {
            texts
                .iter()
                .map(|it| it.trim())
                .find(|it| !it.is_empty())
                .unwrap_or_default()
                .to_owned()
        };
        let student = Enrolled {
            name: first(&[as_name, cell(self.name), joined]),
            number: first(&[cell(self.number), as_number]),
            account: cell(self.account),
        };
        let is_nobody = [&student.name, &student.number]
            .iter()
            .any(|it| learntrace_base::among(&bare(it), NOBODY));
        (student != Enrolled::default() && !is_nobody).then_some(student)
    }
}

fn is_number(text: &str) -> bool {
    text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS
        && text.bytes().all(|it| it.is_ascii_alphanumeric())
}

/// Without a remark in brackets, as in `姓名（必填）`.
fn bare(heading: &str) -> String {
    let before_remark = heading.split(['(', '（']).next().unwrap_or_default();
    before_remark.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}
