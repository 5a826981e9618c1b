//! What a command line was for. The line itself is never kept.

mod launchers;
mod programs;
mod shell;
mod tasks;

use self::{
    launchers::launched,
    shell::{Link, Step},
};
use crate::{CallStatus, Category, among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose {
    pub category: Category,
    /// It can exit with 0 although its tests failed, as `pytest | tail` does.
    hides_failure: bool,
    /// It can fail although its tests did not, as `pytest && git push` does.
    hides_success: bool,
}

impl Purpose {
    /// Of several programs the most telling one counts, so `cd app && pytest | tail` is a test.
    pub fn of(line: &str) -> Self {
        // Words take many times their length in memory. Linux passes no longer script to a shell, and
        // what is past the cut could be anything.
        const LONGEST: usize = 128 << 10;
        if line.len() > LONGEST {
            let start = Self::of(&line[..line.floor_char_boundary(LONGEST)]);
            let is_test = start.category == Category::Test;
            return Self { hides_failure: is_test, hides_success: is_test, ..start };
        }
        const NESTED_SHELLS: u8 = 4;
        let steps = unwrapped(line, NESTED_SHELLS);
        let categories: Vec<_> = steps.iter().map(|step| programs::category(&step.words)).collect();
        let rank = |category: &Category| match category {
            Category::Inspect => (1, Category::Inspect),
            _ => (0, *category),
        };
        let category = categories.iter().flatten().copied().min_by_key(rank);
        let category = category.unwrap_or(Category::Other);
        let Some(first) = categories.iter().position(|each| *each == Some(Category::Test)) else {
            return Self { category, hides_failure: false, hides_success: false };
        };
        let pipes_fail =
            steps[..first].iter().any(|step| step.words.iter().any(|w| w == "pipefail"));
        let passes_on = |(index, step): (usize, &Step)| match step.then {
            Link::And => true,
            Link::Pipe => pipes_fail,
            Link::Next => index + 1 == steps.len(),
            Link::Or | Link::Background => false,
        };
        let hides_failure = !steps.iter().enumerate().skip(first).all(passes_on);
        let can_fail = |(index, each): (usize, &Option<Category>)| match each {
            None | Some(Category::Test | Category::Inspect) => false,
            Some(_) => index > first || steps[index].then == Link::And,
        };
        Self { category, hides_failure, hides_success: categories.iter().enumerate().any(can_fail) }
    }

    /// Whether `status` may not be that of the line's tests.
    pub fn masks(self, status: CallStatus) -> bool {
        match status {
            CallStatus::Completed => self.hides_failure,
            CallStatus::Error => self.hides_failure || self.hides_success,
            CallStatus::Refused | CallStatus::Unknown => false,
        }
    }
}

/// One line for a list of arguments.
pub fn join(words: &[impl AsRef<str>]) -> String {
    let words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
    let quote =
        |word: &&str| match word.contains(|c: char| c.is_whitespace() || ";&|'\"".contains(c)) {
            true => format!("'{}'", word.replace('\'', "'\\''")),
            false => (*word).to_owned(),
        };
    match words[..] {
        ["apply_patch" | "applypatch", patch] => format!("apply_patch\n{patch}"),
        _ => match script(&words) {
            Some([script]) => (*script).to_owned(),
            other => other.unwrap_or(&words).iter().map(quote).collect::<Vec<_>>().join(" "),
        },
    }
}

/// The steps of `line`, with those of a script that it hands to another shell in that shell's place.
fn unwrapped(line: &str, shells_left: u8) -> Vec<Step> {
    let unwrap = |step: Step| {
        let words: Vec<_> = step.words.iter().map(String::as_str).collect();
        let Some(script) = script(launched(&words)).filter(|_| shells_left > 0) else {
            return vec![step];
        };
        let script = if let [whole] = script { (*whole).to_owned() } else { join(script) };
        let mut inner = unwrapped(&script, shells_left - 1);
        if let Some(last) = inner.last_mut().filter(|last| last.then == Link::Next) {
            last.then = step.then;
        }
        inner
    };
    shell::steps(line).into_iter().flat_map(unwrap).collect()
}

/// What a shell is told to run: one script, or for Windows shells also a program and its arguments.
fn script<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (shell, arguments) = words.split_first()?;
    let shell = programs::name(shell);
    if among(&shell, "powershell pwsh cmd") {
        let is_switch = |word: &&str| among(&word.to_lowercase(), "-c -command /c //c");
        let rest = &arguments[arguments.iter().position(is_switch)? + 1..];
        // A first word with spaces is a whole script, unless it is the path of a program.
        let first = rest.first()?;
        let is_script = first.contains(' ') && !first.to_lowercase().ends_with(".exe");
        return Some(if is_script { &rest[..1] } else { rest });
    } else if !among(&shell, "bash sh zsh dash ash fish") {
        return None;
    }
    let mut options =
        arguments.iter().take_while(|word| word.starts_with('-') || **word == "pipefail");
    let switch = options.position(|word| !word.starts_with("--") && word.ends_with('c'))?;
    arguments.get(switch + 1..switch + 2)
}
