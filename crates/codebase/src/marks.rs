//! The comments with which a course marks where the student's code is to go.

use crate::Sections;

/// A student's own `TODO` does not address anyone as "you".
const MARKS: [&str; 20] = [
    "your code",
    "your solution",
    "your implementation",
    "your answer here",
    "student code",
    "student todo",
    "todo(student",
    "begin solution",
    "begin problem",
    "start code here",
    "fill in this",
    "fill this in",
    "你的代码",
    "你的实现",
    "请在此",
    "请在这里",
    "请在下",
    "请补全",
    "请补充",
    "请完成",
];

/// Whether the line is such a comment.
pub fn is_marked(line: &str) -> bool {
    let openings = ["#", "//", "/*", "--", "% ", "\"***", ";;"];
    let in_block = line.trim_ascii_start().starts_with('*').then_some(0);
    let comment = in_block.or_else(|| openings.iter().filter_map(|it| line.find(it)).min());
    let comment = comment.filter(|_| line.len() < 300).map(|at| line[at..].to_ascii_lowercase());
    comment.is_some_and(|comment| MARKS.iter().any(|mark| comment.contains(mark)))
}

/// Whether the function on these lines of a file has a mark in it, or on the line above it.
/// Where a tool keeps [`Sections`] for the user, it is whether they wrote a fair part of it there.
pub fn is_marked_within<'a>(
    file: impl Iterator<Item = &'a str> + Clone,
    (first, last): (u32, u32),
) -> bool {
    match Sections::of(file.clone()) {
        Some(sections) => sections.is_filled_in((first, last)),
        None => file.take(last as usize).skip(first.saturating_sub(2) as usize).any(is_marked),
    }
}

/// How many places in a file are marked, or were when it was handed out.
pub(crate) fn count(text: &str) -> u8 {
    text.lines().filter(|line| is_marked(line)).take(9).count() as u8
}
