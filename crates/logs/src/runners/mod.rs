//! Console output, one reader for each test runner.

mod artisan;
mod cargo;
mod ctest;
mod dart;
mod dotnet;
mod go;
mod googletest;
mod gradle;
mod intellij;
mod jest;
mod jetbrains;
mod junit4;
mod junit5;
mod maven;
mod mocha;
mod node;
mod phpunit;
mod pycharm;
mod pytest;
mod sugar;
mod tap;
mod unittest;
mod vitest;

use std::ops::Range;

use learntrace_base::{Zone, limits::LOG_RUNS};
use regex::RegexSet;

use crate::{
    Run, TooLong,
    draft::{Draft, Ending},
    line::Line,
};

struct Runner {
    /// A line that only ever begins a run, and so ends any run before it.
    header: Option<&'static str>,
    /// Lines that suggest the runner. Programs borrow each other's phrases, so a sign begins a run
    /// only if the reader then finds a test, a count or an ending.
    signs: &'static str,
    /// It passes on the output of other runners.
    embeds: bool,
    read: fn(Stretch) -> (Draft, Range<usize>),
}

/// The lines that one run could cover. A reader returns those that it does cover.
#[derive(Clone, Copy)]
struct Stretch<'a> {
    lines: &'a [Line],
    /// The first line that showed the runner. The run may have begun a little earlier.
    sign: usize,
    zone: Zone,
}

impl<'a> Stretch<'a> {
    fn onwards(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.all().skip(self.sign)
    }

    fn all(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().map(|line| line.text.as_str()).enumerate()
    }

    fn through(self, last: usize) -> Range<usize> {
        self.sign..last + 1
    }

    fn rest(self) -> Range<usize> {
        self.sign..self.lines.len()
    }
}

const RUNNERS: [Runner; 21] = [
    artisan::RUNNER,
    cargo::RUNNER,
    ctest::RUNNER,
    dart::RUNNER,
    dotnet::RUNNER,
    go::RUNNER,
    googletest::RUNNER,
    gradle::RUNNER,
    intellij::RUNNER,
    jest::RUNNER,
    junit4::RUNNER,
    junit5::RUNNER,
    maven::RUNNER,
    mocha::RUNNER,
    node::RUNNER,
    phpunit::RUNNER,
    pytest::RUNNER,
    sugar::RUNNER,
    tap::RUNNER,
    unittest::RUNNER,
    vitest::RUNNER,
];

pub fn read(lines: &[Line], zone: Zone) -> Result<Vec<Run>, TooLong> {
    let marks = marks(lines);
    let borders: Vec<_> = (0..lines.len()).filter(|&at| marks[at].is_border).collect();
    let mut runs = Vec::new();
    let (mut from, mut tests_bytes) = (0, 0);
    // For each runner, the end of the lines in which it has looked and found nothing.
    let mut searched = [0; RUNNERS.len()];
    for (sign, mark) in marks.iter().enumerate() {
        let Some(runner) = mark.runner.filter(|&runner| sign >= from.max(searched[runner])) else {
            continue;
        };
        let (before, after) = borders.split_at(borders.partition_point(|&at| at <= sign));
        let ends = |at: &&usize| {
            !RUNNERS[runner].embeds || marks[**at].runner.is_none_or(|other| other == runner)
        };
        let start = before.last().map_or(from, |&border| border.max(from));
        let end = after.iter().find(ends).copied().unwrap_or(lines.len());
        let stretch = Stretch { lines: &lines[start..end], sign: sign - start, zone };
        let (mut draft, covered) = (RUNNERS[runner].read)(stretch);
        if !mark.is_border && draft.is_blank() {
            searched[runner] = start + covered.end;
            continue;
        } else if runs.len() == LOG_RUNS {
            return Err(TooLong);
        }
        from = (start + covered.end).max(sign + 1);
        let covered = &lines[(start + covered.start).min(sign)..from];
        // Several runners print a clean summary of the tests that came before Ctrl+C.
        let is_cancelled = |line: &Line| line.text.starts_with("^C") || line.text.ends_with("^C");
        if draft.ending == Ending::Finished && covered.iter().any(is_cancelled) {
            draft.ending = Ending::Unfinished;
        }
        draft.time = draft.time.or(covered.iter().find_map(|line| line.time));
        runs.push(draft.finish(covered[0].number, lines[from - 1].number, &mut tests_bytes)?);
    }
    Ok(runs)
}

struct Mark {
    runner: Option<usize>,
    /// A runner's header or a shell's prompt.
    is_border: bool,
}

fn marks(lines: &[Line]) -> Vec<Mark> {
    const NEVER: &str = r"^\n";
    static PATTERNS: std::sync::LazyLock<RegexSet> = std::sync::LazyLock::new(|| {
        let pairs =
            RUNNERS.iter().flat_map(|runner| [runner.header.unwrap_or(NEVER), runner.signs]);
        RegexSet::new(pairs).expect("valid patterns")
    });
    let prompt = pattern!(
        r"^(\([^)]+\) )?([a-z][^\s@]*@[^\s:]+[: ]\S* ?[$%#]|(PS )?[A-Z]:\\[^<>]*>)( |[a-z]|$)"
    );
    let mark = |line: &Line| {
        let found = PATTERNS.matches(&line.text).iter().next();
        let is_header = found.is_some_and(|index| index % 2 == 0);
        Mark {
            runner: found.map(|index| index / 2),
            is_border: is_header || prompt.is_match(&line.text),
        }
    };
    lines.iter().map(mark).collect()
}
