//! The first message and the place of a failure, from the lines that report it.

use learntrace_base::file_name;
use learntrace_redact::redact;

use crate::{Failure, line::Line};

const MESSAGE_CHARACTERS: usize = 300;

impl Failure {
    /// `block` begins with the line that names the test, and the message is the line after it.
    pub(crate) fn of(block: &[Line]) -> Self {
        Self::saying(block.get(1).map(|line| line.text.as_str()), block)
    }

    pub(crate) fn saying(message: Option<&str>, block: &[Line]) -> Self {
        let number = |line: Option<&Line>| line.map_or(0, |line| line.number);
        let trace = block.iter().map(|line| line.text.as_str());
        Self::new(message, trace, number(block.first()), number(block.last()))
    }

    pub(crate) fn new<'a>(
        message: Option<&str>,
        trace: impl Iterator<Item = &'a str>,
        first_log_line: u32,
        last_log_line: u32,
    ) -> Self {
        let message =
            message.and_then(|text| text.lines().map(str::trim).find(|line| !line.is_empty()));
        let mut places = trace.filter(|line| !is_library(line)).filter_map(place);
        // Python lists the innermost frame last, and the others list it first.
        let first = places.next();
        let is_python = first.is_some_and(|(file, _)| file.ends_with(".py"));
        let place = if is_python { places.last().or(first) } else { first };
        Self {
            message: message.map(|text| redact(text).chars().take(MESSAGE_CHARACTERS).collect()),
            file: place.map(|(file, _)| relative(file)),
            line: place.map(|(_, line)| line),
            first_log_line,
            last_log_line,
        }
    }
}

/// The lines from `start` up to the next that `ends` it.
pub fn block(lines: &[Line], start: usize, ends: impl Fn(&Line) -> bool) -> &[Line] {
    const LONGEST: usize = 500;
    let rest = lines[start + 1..].iter().take(LONGEST).take_while(|line| !ends(line));
    &lines[start..=start + rest.count()]
}

/// With `/`, and only the file's name where the path is that of one machine.
pub fn relative(path: &str) -> String {
    let path = path.replace('\\', "/");
    let is_absolute = path.starts_with(['/', '~']) || path.get(1..3) == Some(":/");
    redact(if is_absolute { file_name(&path) } else { path.trim_start_matches("./") }).into()
}

fn place(line: &str) -> Option<(&str, u32)> {
    let spaced = pattern!(
        r#"(?:File "| in |\(|')([A-Za-z]:\\[^":]+|/[^":]+|[^":\s]+\.py)(?:", line |:line |:)([0-9]+)"#
    );
    // An absolute path may hold spaces, and its last word alone would pass for a relative one.
    let leading = pattern!(r#"^\s*(?:at )?((?:[A-Za-z]:\\|/)[^":]+\.(?:php|cs))[:(]([0-9]+)"#);
    let plain = pattern!(
        r#"([^\s"'():]+\.(?:py|[cm]?[jt]sx?|vue|java|kt|scala|go|rs|cs|[ch](?:pp|xx)?|cc|php|dart))(?::line |[:(])([0-9]+)"#
    );
    let dart = pattern!(r"^ +(\S.*\.dart) ([0-9]+):[0-9]+ ");
    let found = [spaced, leading, plain, dart].iter().find_map(|form| form.captures(line))?;
    let (_, [file, number]) = found.extract();
    Some((file, number.parse().ok()?))
}

fn is_library(line: &str) -> bool {
    pattern!(
        r"node_modules|node:|site-packages|vendor[/\\].*\.php|(^ +|\()(package|dart):|helpers[/\\]pycharm|[/\\][Ll]ib[/\\](python|unittest)|/rustc/|^\s*(at )?(java|javax|jdk|sun|org\.(junit|testng|hamcrest|assertj|opentest4j))\.\S*\("
    )
    .is_match(line)
}
