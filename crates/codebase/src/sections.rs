//! Files that a tool writes again and again, keeping only the sections that it marks for the user.

use learntrace_reading::name_words;

/// A tool leaves a section wherever code might go, and a student's own comment comes alone.
const FEWEST_SECTIONS: usize = 2;
/// A section comes with a line or none, such as a delay in an empty loop.
const FEWEST_USERS_LINES: usize = 2;
/// A function with more of the tool's lines to each of the user's is still the tool's.
const TOOLS_LINES_PER_USERS: usize = 3;
/// A shorter line is a bracket, or the head of that loop.
const TELLING_BYTES: usize = 10;

/// The lines of such a file, in order.
pub struct Sections(Vec<Line>);

struct Line {
    is_users: bool,
    /// It is code, and not too short to tell anything.
    is_telling: bool,
}

impl Sections {
    /// `None` unless comments such as `USER CODE BEGIN` and `End of user code` pair up in it.
    pub fn of<'a>(file: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut lines, mut pairs, mut is_users, mut in_comment) = (Vec::new(), 0, false, false);
        for line in file.map(str::trim) {
            let is_comment = in_comment || ["/*", "//", "# "].iter().any(|it| line.starts_with(it));
            in_comment = (in_comment || line.starts_with("/*")) && !line.contains("*/");
            if let Some(opens) = is_comment.then(|| opens_section(line)).flatten() {
                pairs += usize::from(is_users && !opens);
                is_users = opens;
            }
            lines.push(Line { is_users, is_telling: !is_comment && line.len() >= TELLING_BYTES });
        }
        (pairs >= FEWEST_SECTIONS).then_some(Self(lines))
    }

    /// Lines count from 1.
    pub fn is_users(&self, line: u32) -> bool {
        self.0.get((line as usize).wrapping_sub(1)).is_some_and(|it| it.is_users)
    }

    /// Whether the user wrote a fair part of the code on these lines.
    pub fn is_filled_in(&self, (first, last): (u32, u32)) -> bool {
        let lines = self.0.iter().take(last as usize).skip(first.saturating_sub(1) as usize);
        let (users, tools): (Vec<&Line>, Vec<_>) =
            lines.filter(|it| it.is_telling).partition(|it| it.is_users);
        users.len() >= FEWEST_USERS_LINES && TOOLS_LINES_PER_USERS * users.len() >= tools.len()
    }
}

/// Whether the comment opens a section or closes one. `None` if it does neither.
fn opens_section(comment: &str) -> Option<bool> {
    comment.as_bytes().windows(4).find(|it| it.eq_ignore_ascii_case(b"user"))?;
    let words = name_words(comment);
    match Vec::from_iter(words.iter().map(String::as_str).filter(|it| *it != "of"))[..] {
        ["user", "code", edge, ..] | [edge, "user", "code", ..] => match edge {
            "begin" | "start" => Some(true),
            "end" => Some(false),
            _ => None,
        },
        _ => None,
    }
}
