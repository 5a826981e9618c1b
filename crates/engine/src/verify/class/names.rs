//! Whose a file is, by its name.

use std::collections::BTreeSet;

/// What a course site puts before the names of all the files of one student or team.
#[derive(Debug, PartialEq)]
pub struct Prefix {
    pub text: String,
    /// Empty under anonymous marking.
    pub name: String,
    /// The id that Canvas gives this one file.
    pub file: String,
}

impl Prefix {
    /// `Ann Li_7000_assignsubmission_file`, as a folder or before a file's name.
    pub fn moodle(name: &str) -> Option<Self> {
        let (text, _) = name.split_once("_assignsubmission_")?;
        let name = text.rsplit_once('_').map_or(text, |(name, _)| name);
        Some(Self { text: text.to_owned(), name: name.to_owned(), file: String::new() })
    }

    /// `liann_100_5000_project.zip`: a name in lower case, perhaps `LATE`, the user's id and the
    /// file's. Anonymous marking has `anon_` and a code for the name and the id.
    pub fn canvas(name: &str) -> Option<Self> {
        let parts = Vec::from_iter(name.split('_'));
        let is_number = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
        let is_id = |at: &usize| {
            let has_file = is_number(parts[at + 1]) && at + 2 < parts.len()
                || matches!(parts[at + 1..], ["text.html" | "link.html"]);
            has_file
                && (is_number(parts[*at]) || matches!(parts[..*at], ["anon"] | ["LATE", "anon"]))
        };
        let at = (1..parts.len() - 1).find(is_id)?;
        let owner = Vec::from_iter(
            parts[..at].iter().copied().filter(|it| !matches!(*it, "LATE" | "late")),
        );
        let name = owner.join("_");
        let text = format!("{name}_{}", parts[at]);
        let name = if name == "anon" { String::new() } else { name };
        let file = parts[at + 1].to_owned();
        (!name.contains(|it: char| it.is_ascii_uppercase())).then_some(Self { text, name, file })
    }
}

/// The spellings of a student's whole name that [`names_in`] can give, in either order.
pub fn spellings(name: &str) -> BTreeSet<String> {
    let words = words(name);
    if name.chars().any(is_han) {
        return BTreeSet::from([words.concat()]);
    }
    let (mut last_first, mut first_last) = (words.clone(), words.clone());
    last_first.rotate_right(words.len().min(1));
    first_last.rotate_left(words.len().min(1));
    let orders = [words, last_first, first_last].into_iter().filter(|it| !it.is_empty());
    orders.flat_map(|order| [order.join(" "), order.concat()]).collect()
}

/// The parts of a file's name that can be a whole name. No part of one is: `张三丰` does not give
/// `张三`, and `ann_li_wei` gives neither `ann li` nor `ann`.
pub fn names_in(stem: &str) -> BTreeSet<String> {
    let han = stem.split(|it: char| !is_han(it) && it != '·').map(|run| words(run).concat());
    let fields = stem.split(|it: char| it.is_ascii_digit() || "_()（）[]+".contains(it));
    let spaced = fields.flat_map(|field| field.split(" - ")).map(words).filter(|it| it.len() > 1);
    let whole = words(stem).join(" ");
    han.chain(spaced.map(|it| it.join(" "))).chain([whole]).filter(|it| !it.is_empty()).collect()
}

/// The parts of a file's name that can be a whole student number, in lower case.
pub fn numbers_in(stem: &str) -> BTreeSet<String> {
    const FEWEST_DIGITS: usize = 4;
    let tokens = stem.split(|it: char| !it.is_ascii_alphanumeric());
    let tokens = tokens.chain(stem.split(|it: char| !it.is_ascii_digit()));
    let numbers =
        tokens.filter(|it| it.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS);
    numbers.map(str::to_ascii_lowercase).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

#[cfg(test)]
mod tests {
    use learntrace_testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_course_sites_prefix_is_the_same_on_all_of_a_students_files() {
        for (file, prefix) in [
            ("roejo_12_345_shop.zip", Some(("roejo_12", "roejo"))),
            ("roejo_LATE_12_346_2099_1_2.html", Some(("roejo_12", "roejo"))),
            ("roejo_12_link.html", Some(("roejo_12", "roejo"))),
            ("team3_12_345_shop.zip", Some(("team3_12", "team3"))),
            ("王芳_12_345_商店.zip", Some(("王芳_12", "王芳"))),
            ("LATE_anon_x7Qb2_345_shop.zip", Some(("anon_x7Qb2", ""))),
            ("Jo Roe_88_assignsubmission_file", Some(("Jo Roe_88", "Jo Roe"))),
            ("Jo Roe_88_assignsubmission_onlinetext_a.html", Some(("Jo Roe_88", "Jo Roe"))),
            ("Report_2026_03_final.docx", None),
            ("roejo_12_345.zip", None),
            ("shop.zip", None),
        ] {
            let found = Prefix::moodle(file).or_else(|| Prefix::canvas(file));
            assert_eq!(found.as_ref().map(|it| (&*it.text, &*it.name)), prefix, "{file}");
        }
    }

    #[test]
    fn only_a_whole_name_counts() {
        for (name, stem, is_named) in [
            ("Jo Roe", "Jo Roe", true),
            ("Jo Roe", "lab2_Roe, Jo", true),
            ("Jo Roe", "20990001-jo-roe", true),
            ("Jo Roe", "roejo", true),
            ("Jo Roe", "Jo Roeder", false),
            ("Jo Roe", "Mary Jo Roe", false),
            ("Jo Roe", "jo_roe_smith", false),
            ("Jo", "jo_roe", false),
            ("Li Nan", "Lin An", false),
            ("王芳", "20990001-王芳-实验一", true),
            ("王 芳", "王芳lab1", true),
            ("王芳", "20990002-王芳芳", false),
            ("阳明", "欧阳明", false),
            ("", "2099", false),
        ] {
            assert_eq!(!spellings(name).is_disjoint(&names_in(stem)), is_named, "{name} in {stem}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_longer_name_or_number_is_somebody_elses(
            name in "[王芳明]{2,3}|[a-c]{1,3} [a-c]{1,3}", more in "[王芳]|[a-c]", number in "[0-9]{6}", noise in "[_0-9a-c.LATE]{0,12}",
        ) {
            prop_assume!(name.is_ascii() == more.is_ascii());
            let stem = format!("{number}1_{name}{more}");
            prop_assert!(spellings(&name).is_disjoint(&names_in(&stem)));
            prop_assert!(!numbers_in(&stem).contains(&number));
            let prefix = Prefix::canvas(&format!("roejo_{number}_7_{noise}")).map(|it| it.text);
            prop_assert_eq!(prefix, Some(format!("roejo_{number}")));
        }
    }
}
