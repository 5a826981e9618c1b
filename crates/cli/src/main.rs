//! The command line: a native shell around the engine. It adds files, a clock and a terminal, and
//! no rules.

mod arguments;
mod evidence;
mod inspect;
mod narrative;
mod output;
mod run;
mod scope;
mod shell;
mod skill;
mod store;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use crate::{
    arguments::{Arguments, Command, Skill},
    shell::Shell,
};

fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::parse();
    let mut shell = Shell::new(&common);
    let done = pollster::block_on(async {
        match command {
            Command::Run(options) => run::run(&mut shell, *options).await,
            Command::Import { files, out } => run::import(&mut shell, &files, out).await,
            Command::Verify { record, project } => {
                return verify::record(&mut shell, &record, &project).await;
            }
            Command::CheckClass(asked) => verify::class(&mut shell, asked).await,
            Command::ExamSheet(asked) => verify::exam_sheet(&mut shell, asked).await,
            Command::Evidence(asked) => return evidence::print(&mut shell, asked).await,
            Command::Narrative(asked) => narrative::run(&shell, asked).await,
            Command::Skill(Skill::Install { folder, force }) => skill::install(&folder, force),
            Command::Inspect(verb) => inspect::print(&mut shell, verb).await,
        }
        .map(|()| ExitCode::SUCCESS)
    });
    done.unwrap_or_else(|notice| {
        shell.warn(&shell.engine.voices().view(&notice));
        ExitCode::FAILURE
    })
}
