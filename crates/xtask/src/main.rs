//! The project's chores, run as `cargo xtask`. Each installs what it needs first.

mod bench;
mod budget;
mod check;
mod compiling;
mod demo;
mod dist;
mod fuzz;
mod modules;
mod pack;
mod process;
mod python;
mod reordering;
mod serve;
mod setup;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [--quick] [--port N]   build the page and serve it (default port 8080)
  dist [--quick]               write the page to dist/
  check [NAME]                 run the lints, and the native tests or those with NAME
  browser FILE [-g TITLE]      run some browser tests on the quick build
  test                         run every check
  bench [PATH…] [--only WORD]  measure the page, on its own inputs or on repositories and sessions
  fuzz [TARGET] [--seconds N]  fuzz one parser, or each in turn (default 60 s)

--quick builds a larger, slower page in less time.";

fn main() -> Result<ExitCode> {
    compiling::hand_on().map_or_else(|| chore().map(|()| ExitCode::SUCCESS), Ok)
}

fn chore() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_quick = arguments.iter().any(|argument| argument == "--quick");
    let profile = if is_quick { "quick" } else { "page" };
    let words: Vec<_> =
        arguments.iter().map(String::as_str).filter(|word| *word != "--quick").collect();
    let typed_in = std::env::current_dir()?;
    std::env::set_current_dir(process::root())?;
    match words[..] {
        ["dist"] => dist::build(profile),
        ["serve"] => serve::serve(profile, 8080),
        ["serve", "--port", port] => {
            serve::serve(profile, port.parse().context("the port must be a number")?)
        }
        ["test"] if !is_quick => check::all(),
        ["check", ref rest @ ..] if !is_quick => check::while_working(rest),
        ["browser", ref rest @ ..] if !rest.is_empty() => check::in_browser(rest),
        ["bench", ref rest @ ..] if !is_quick => bench::bench(rest, &typed_in),
        ["fuzz", ref rest @ ..] if !is_quick => fuzz::fuzz(rest),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}
