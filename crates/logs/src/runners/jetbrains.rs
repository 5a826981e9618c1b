//! What the consoles of IntelliJ IDEA and PyCharm have in common.

use crate::line::Line;

/// The line on which the process ended, with its exit code. The IDE speaks the user's language.
pub fn exit(lines: &[Line]) -> Option<(usize, i64)> {
    let closing =
        pattern!(r"(?:Process finished with exit code |进程已结束[,，] ?退出代码为? ?)(-?[0-9]+)");
    let code = |line: &Line| closing.captures(&line.text)?[1].parse().ok();
    lines.iter().enumerate().find_map(|(index, line)| Some((index, code(line)?)))
}
