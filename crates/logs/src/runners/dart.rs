//! `dart test` and `flutter test`. Each line of progress has the counts so far and the test that is
//! running. Only a failure is marked, by `[E]`.

use std::{collections::BTreeSet, ops::Range};

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number},
    failure::{block, relative},
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: None,
    signs: r"^[0-9]{2,}:[0-9]{2} \+[0-9]+( ~[0-9]+)?( -[0-9]+)?: \S",
    embeds: false,
    read,
};

/// The numbers passed, skipped and failed, and what follows them.
fn progress(text: &str) -> Option<([u32; 3], &str)> {
    let line = pattern!(r"^[0-9]{2,}:[0-9]{2} \+([0-9]+)(?: ~([0-9]+))?(?: -([0-9]+))?: (.+)");
    let found = line.captures(text)?;
    let counts =
        [1, 2, 3].map(|group| found.get(group).map_or(0, |digits| number(digits.as_str())));
    Some((counts, found.get(4)?.as_str()))
}

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let mut draft = Draft::new("dart-test");
    let mut covered = stretch.rest();
    let (mut counts, mut started, mut exception) = ([0; 3], BTreeSet::new(), None);
    let (mut unloaded, mut is_stopped) = (0, false);
    for (index, text) in stretch.onwards() {
        if text.starts_with("══╡ EXCEPTION CAUGHT BY ") {
            exception.get_or_insert(index);
        } else if text == "No tests ran." {
            (draft.ending, covered) = (Ending::Finished, stretch.through(index));
            break;
        }
        let Some((now, message)) = progress(text) else { continue };
        if now.iter().zip(counts).any(|(now, before)| *now < before) {
            covered.end = index;
            break;
        }
        counts = now;
        if pattern!(r"^(All (other )?tests (passed!|skipped\.)|Some tests failed\.)$")
            .is_match(message)
        {
            draft.ending =
                if message.starts_with("Some") { Ending::Failed } else { Ending::Finished };
            covered = stretch.through(index);
            break;
        }
        let test = Subject::of(message.trim_end_matches(" [E]"));
        test.file.iter().for_each(|file| _ = draft.suite(file));
        if message.ends_with(" - did not complete [E]") {
            is_stopped = true;
        } else if message.ends_with(" [E]") {
            let verdict = if test.is_test { Verdict::Failed } else { Verdict::Error };
            unloaded += u32::from(message.starts_with("loading "));
            draft.fail(
                &test.name,
                &test.title,
                verdict,
                failure(stretch.lines, index, exception.take()),
            );
        } else if stretch.lines.get(index + 1).is_some_and(|next| next.text.starts_with("  Skip: "))
        {
            draft.test(&test.name, &test.title, Verdict::Skipped);
        } else if test.is_test {
            started.insert((test.name, test.title));
        }
    }
    let [passed, skipped, bad] = counts;
    let errors = draft.count(Verdict::Error).min(bad);
    draft.counts = Some(Counts::new(passed, bad - errors, errors, skipped));
    if is_stopped && bad == 0 {
        draft.ending = Ending::Unfinished;
    } else if draft.ending == Ending::Failed && passed == 0 && bad > 0 && unloaded >= bad {
        draft.ending = Ending::DidNotRun;
    }
    // Files run side by side and only one test is shown at a time, so passes are named only when
    // the names account for all of them.
    started.retain(|(name, _)| draft.verdict(name).is_none());
    if draft.ending != Ending::Unfinished
        && !is_stopped
        && started.len() as u32 == passed
        && draft.count(Verdict::Skipped) == skipped
    {
        started.iter().for_each(|(name, title)| _ = draft.test(name, title, Verdict::Passed));
    }
    (draft, covered)
}

/// What a line of progress is about.
struct Subject {
    file: Option<String>,
    name: String,
    /// With the titles of its groups, which the runner joins by spaces.
    title: String,
    /// Loading a file and `setUpAll` are shown as tests too.
    is_test: bool,
}

impl Subject {
    fn of(message: &str) -> Self {
        if let Some(path) = message.strip_prefix("loading ").filter(|path| path.ends_with(".dart"))
        {
            let file = relative(path);
            return Self {
                name: file.clone(),
                title: file.clone(),
                file: Some(file),
                is_test: false,
            };
        }
        let (file, title) = match message.split_once(".dart: ") {
            // A terminal's line is cut to fit, from its beginning.
            Some((stem, title)) => {
                (Some(relative(&format!("{}.dart", stem.replace("...", "/")))), title)
            }
            None => (None, message),
        };
        let name = file.as_ref().map_or(title.to_owned(), |file| format!("{file}: {title}"));
        let is_test = !title.ends_with("(setUpAll)") && !title.ends_with("(tearDownAll)");
        Self { file, name, title: title.to_owned(), is_test }
    }
}

/// A widget test prints its `exception` before the `[E]` at `index`, and only refers to it after.
fn failure(lines: &[Line], index: usize, exception: Option<usize>) -> Failure {
    let report = block(lines, index, |line| line.indent() == 0);
    let refers_back =
        report.get(1).is_some_and(|line| line.text.contains("See exception logs above"));
    if let Some(start) = exception.filter(|_| refers_back) {
        let boxed = block(lines, start, |line| progress(&line.text).is_some());
        let said = boxed.iter().skip_while(|line| !line.text.ends_with(':')).nth(1);
        return Failure::saying(said.map(|line| line.text.as_str()), boxed);
    }
    match report.iter().find_map(|line| line.text.split_once(": Error: ")) {
        Some((_, compiler)) => Failure::saying(Some(compiler), report),
        None => Failure::of(report),
    }
}
