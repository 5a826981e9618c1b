//! Student numbers: after a label, beside a name, in a file's header, in a list and in a path.

use std::ops::Range;

use crate::{
    Finding, Kind, names,
    scan::{Pattern, above, ahead, behind, digits, line_behind, place, record},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    let mut last: Option<Range<usize>> = None;
    for token in TOKEN.regex().find_iter(text) {
        let (before, number) = (&text[..token.start()], with_hyphens(text, token.range()));
        if !could_be_number(number) {
            continue;
        }
        let after = &text[token.start() + number.len()..];
        let is_labelled = LABELLED.is_in(above(before));
        if !is_labelled && !has_usual_shape(before, number, after) {
            continue;
        }
        let is_person = is_labelled || names_people(before);
        let name = names::beside(before, after, is_person);
        let continues_a_list = last.as_ref().is_some_and(|last| {
            token.start() - last.end < 64
                && last.len() == number.len()
                && text[last.start..].starts_with(&number[..2])
        });
        let is_student = is_labelled
            || KNOWN_FORMAT.is_in(number)
            || name.is_some_and(|name| !name.is_ascii() || !is_day(number))
            || ((is_person || continues_a_list) && !is_day(number) && !is_computed(before, after))
            || (!is_day(number) && is_in_path(text, before, number, after));
        if is_student {
            record(text, number, Kind::StudentNumber, found);
            for name in name.into_iter().chain(names::labelled_near(before, after)) {
                record(text, name, Kind::Name, found);
            }
            last = Some(place(text, number));
        }
    }
}

/// A whole word that has three digits in a row, without the `n` of a `\n` before it.
static TOKEN: Pattern = Pattern::new(r"(?:[A-Z0-9]*|(?-u:\b)[a-z]{1,3})[0-9]{3}[A-Za-z0-9]*");

/// The token, or all of a number such as `2021-04417` that it is too short a part of.
fn with_hyphens(text: &str, token: Range<usize>) -> &str {
    let part = &text[token.clone()];
    if part.len() > 5 || !text[token.end..].starts_with('-') {
        return part;
    }
    let rest = text[token.end..].bytes().take(12);
    let more = rest.take_while(|byte| byte.is_ascii_digit() || *byte == b'-').count();
    text[token.start..token.end + more].trim_end_matches('-')
}

macro_rules! label {
    () => {
        r"(?x) (?: 学[\x20\u{3000}]*号 | 學號 | 学籍号 | 学生证号 | 学生编号 | 考号 | 工号
        | (?i-u: (?: student | stu | matric(?:ulation)? | \broll | enroll?ment | \breg(?:istration|\.)? )
            [\x20_-]? (?:number|num|no\.?|\#) s? | (?:student|stu) [\x20_-]? ids?
          | \b(?:sid|sno|usn|srn|nim|mssv|xuehao) ) )"
    };
}

static LABELLED: Pattern = Pattern::new(concat!(
    label!(),
    r#"(?: [\x20\t\u{a0}\u{3000}:：=＝是为\#*|&"'`(（)）\[{}_-] | 分别 | is | </?[a-z]+(?:\x20[^<>\n]*)?> | &nbsp; | \\[a-z]+\{ )*
    (?:[:：]\x20*\r?\n[[:space:]]*)? $
    # A plain `ID`, on an author's line or the next.
    | (?-u:\b) (?:[Aa]uthor|Name) \x20?[0-9]?\x20?: [^\n]* (?:\n[^A-Za-z\n]*|[\x20,(]) ID \x20?[:\#]\x20* $"#
));

/// Whether a table's heading is a name for student numbers.
pub fn is_label(heading: &str) -> bool {
    static LABEL: Pattern = Pattern::new(concat!(label!(), r"(?:/?[一-鿿]{0,2}号)? $"));
    LABEL.is_in(heading)
}

/// Any school's number, from `20315501` to `21BCE1234`. Enough once a label says what it is.
pub fn could_be_number(text: &str) -> bool {
    (6..=16).contains(&text.len())
        && digits(text) >= 5
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && !text.starts_with("0x")
        && !matches!(text.as_bytes(), [_, _, _, _, b'-', _, _, b'-', _, _])
}

/// Formats that nothing else has: USTC's, HUST's and NUS's.
static KNOWN_FORMAT: Pattern =
    Pattern::new(r"^(?:(?:PB|SA)[12][0-9]{7}|[UM]20[123][0-9]{6}|A0[0-9]{6}[A-Z])$");

/// Not a hash, a decimal, a round number, a limit of a type, a phone number or part of a web address.
fn has_usual_shape(before: &str, number: &str, after: &str) -> bool {
    static SHAPE: Pattern = Pattern::new(
        r"^(?:(?:[A-UW-Z][A-Z]?|[suz])?[0-9]{7,13}[A-Z]?|[0-9]{1,4}[A-Z]{1,4}[0-9]{2,7}(?:[A-Z]{2}[0-9]{3})?)$",
    );
    static PART_BEFORE: Pattern = Pattern::new(
        r"(?:[A-Za-z%#]|[0-9]\.|-[0-9a-f]{4}-|(?i-u:order|invoice|timestamp)[_-]|(?:://|www\.)[!#-&*-;=?-~]*|(?-u:\b)(?:19|20)[0-9]{6}[_-])$",
    );
    static PART_AFTER: Pattern = Pattern::new(r"^(?:\.[0-9]|-[0-9a-f]{4}-|@|__)");
    let value = number.parse::<u64>().unwrap_or(5);
    SHAPE.is_in(number)
        && !(value.is_power_of_two() || (value + 1).is_power_of_two())
        && !(number.ends_with("000") || number.contains("000000") || number.contains("1234567"))
        && !(13_000_000_000..20_000_000_000).contains(&value)
        && !PART_BEFORE.is_in(line_behind(before))
        && !PART_AFTER.is_in(after)
}

fn is_day(number: &str) -> bool {
    number.trim_start_matches(char::is_alphabetic).len() == 8 && is_moment(number)
}

/// A date, perhaps with its time, or the seconds or milliseconds since 1970.
fn is_moment(number: &str) -> bool {
    static MOMENT: Pattern = Pattern::new(
        r"(?x) ^[A-Z]* (?: (?:19|20)[0-9]{2} (?:0[1-9]|1[0-2]) (?:0[1-9]|[12][0-9]|3[01]) (?:(?:[01][0-9]|2[0-3])(?:[0-5][0-9])?)?
        | (?:0[1-9]|[12][0-9]|3[01]){2} 20[123][0-9] | 1[3-9][0-9]{8}(?:[0-9]{3})? )$",
    );
    MOMENT.is_in(number)
}

/// Whether the line is a file's header, or one of a list of authors.
fn names_people(before: &str) -> bool {
    static ON_THE_LINE: Pattern = Pattern::new(
        r"作者|姓名|组员|组长|队员|(?i-u:(?:\b|__)authors?(?:\b|__)|\b(?:(?:created|written|submitted|made) by|student:))",
    );
    static HEADING: Pattern = Pattern::new(
        r"(?x) (?: 成员 | 组员 | 分工 | 作者 | 学号 | (?i-u: \b(?:members|team|authors|contributors|students|submitted\x20by) ) )
        [^\n=;{(]{0,12} [:：\n] [^=;{]* $",
    );
    ON_THE_LINE.is_in(line_behind(before)) || HEADING.is_in(above(before))
}

fn is_computed(before: &str, after: &str) -> bool {
    behind(before).trim_end().ends_with(['=', '%', '+']) || after.starts_with(';')
}

/// In the name of a file, a folder or a branch.
fn is_in_path(text: &str, before: &str, number: &str, after: &str) -> bool {
    static YEAR_FIRST: Pattern = Pattern::new(r"^[A-Z]*20[123][0-9]{5,9}$");
    static SHORT_YEAR_FIRST: Pattern =
        Pattern::new(r"^(?:[A-Z]*(?:[12][0-9]|[35][12])[0-9]{6,10}|[12][0-9][A-Z]+[0-9]{4,})$");
    static COURSEWORK: Pattern = Pattern::new(
        r"实验|作业|报告|课设|课程设计|项目|(?i-u:(?:\b|_)(?:lab|hw|homework|assignment|project|report)(?:[0-9_-]|\b))",
    );
    static FILE: Pattern = Pattern::new(
        r#"^[^\x00-\x20"'`<>=;,()]*(?:[/\\][A-Za-z一-鿿]|\.[A-Za-z][a-z0-9]{0,4}(?-u:\b))"#,
    );
    static GENERATED: Pattern = Pattern::new(
        r"^[^ /]*\.(?i-u:png|jpe?g|gif|webp|svg|mp[34]|wav|woff2?|ttf|css|m?js|map|log|tmp|json|xml)(?-u:\b)",
    );
    let (left, right) = (line_behind(behind(before)), ahead(after));
    let is_alone = text.len() < 128 && !text.contains(|c: char| c.is_whitespace() || c == '=');
    let is_file = FILE.is_in(right);
    let is_joined =
        left.strip_suffix(['-', '_']).is_some_and(|it| it.ends_with(char::is_lowercase))
            || right.strip_prefix(['-', '_']).is_some_and(|it| it.starts_with(char::is_alphabetic));
    let name_start = left.rsplit(['/', '\\', ' ']).next().unwrap_or(left);
    let name_end = right.split(['/', '\\', ' ']).next().unwrap_or(right);
    let is_coursework = COURSEWORK.is_in(name_start) || COURSEWORK.is_in(name_end);
    if is_moment(number) {
        // As a date with its hour, or as seconds, Tsinghua's and Peking's numbers make sense too.
        return number.len() == 10 && is_file && is_coursework;
    }
    if YEAR_FIRST.is_in(number) {
        return is_file || is_joined || (is_alone && number.len() > 8 && !text.contains('"'));
    }
    (is_file || (is_alone && is_joined))
        && (is_coursework || (SHORT_YEAR_FIRST.is_in(number) && !GENERATED.is_in(right)))
}
