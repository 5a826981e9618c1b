//! The comments with which a course marks where the student's code is to go, and with which a
//! student marks what they copied.

use learntrace_base::among;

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

const PLACING: &str = "here goes go starts start begins begin ends end below above between in inside \
    for to should comes after before from this";

const ADMISSIONS: [&str; 10] = [
    "copied from",
    "code taken from",
    "code borrowed from",
    "not my code",
    "网上复制",
    "复制自",
    "摘自",
    "转载",
    "非自己",
    "非原创",
];

/// The comment that ends the line, in lower case.
fn comment(line: &str) -> Option<String> {
    let bytes = line.as_bytes();
    let opens = |at: &usize| {
        matches!(
            bytes[*at..],
            [b'#', ..]
                | [b'/', b'/' | b'*', ..]
                | [b'-', b'-', ..]
                | [b'%', b' ', ..]
                | [b';', b';', ..]
                | [b'"', b'*', b'*', b'*', ..]
        )
    };
    let in_block = line.trim_ascii_start().starts_with('*').then_some(0);
    let comment = in_block.or_else(|| (0..bytes.len()).find(opens));
    comment.filter(|_| line.len() < 300).map(|at| line[at..].to_ascii_lowercase())
}

/// Whether a comment at the head of the function that begins on line `first` says that it is a copy.
pub fn is_disowned<'a>(file: impl Iterator<Item = &'a str>, first: u32) -> bool {
    let head = file.take(first as usize).skip(first.saturating_sub(3) as usize);
    head.filter_map(comment).any(|said| ADMISSIONS.iter().any(|it| said.contains(it)))
}

/// Whether the line is a course's mark.
pub fn is_marked(line: &str) -> bool {
    // “Your code footprint” is a library's manual, speaking to its user.
    let points_here = |(mark, after): (&str, &str)| {
        let next =
            after.strip_prefix(' ').and_then(|it| it.split(|it: char| !it.is_alphabetic()).next());
        mark != "your code" || next.is_none_or(|it| it.is_empty() || among(it, PLACING))
    };
    comment(line).is_some_and(|comment| {
        let marks = MARKS.iter().filter(|it| comment.contains(**it));
        marks.filter_map(|it| Some((*it, comment.split_once(it)?.1))).any(points_here)
    })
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

/// Whether a commit's subject says that it adds the course's code, and nothing besides.
pub(crate) fn tells_of_hand_out(message: &str) -> bool {
    const CHINESE: &str =
        "老师给的 助教给的 老师提供 助教提供 课程提供 课程组提供 实验框架 初始代码框架";
    let subject = message.lines().next().unwrap_or_default().to_lowercase();
    let words = Vec::from_iter(subject.split_whitespace());
    let names_it = words.windows(2).any(|it| {
        among(it[0], "given provided supplied starter handout") && among(it[1], "code codes files")
    });
    let tells_more = words
        .iter()
        .any(|it| among(it, "and with to from on for in + & implement finish complete"))
        || ["完成", "实现", "基于", "并", "，"].iter().any(|it| subject.contains(it));
    (names_it || CHINESE.split(' ').any(|it| subject.contains(it))) && !tells_more
}
