//! `learntrace evidence`: the assistant's read-only tools for a coding agent, behind the same guard.

use std::process::ExitCode;

use learntrace_agent::{Read, Unread};
use learntrace_base::{Notice, Phrase};
use learntrace_words::Words;
use serde_json::json;

use crate::{
    arguments::{Evidence, Wanted},
    shell::{self, Shell},
    store::Store,
};

const NEEDS_APPROVAL: u8 = 3;

pub async fn print(shell: &mut Shell, asked: Evidence) -> Result<ExitCode, Notice> {
    let Evidence { analysed, what, page, approved } = asked;
    let desk = Store::open(analysed.project.home(analysed.out))?.analysed()?;
    let plain = |path: String| path.replace('\\', "/");
    let read = match what {
        Wanted::List { kind } => Read::ListFacts { kind },
        Wanted::Search { words } => Read::Search { query: words.join(" ") },
        Wanted::Commit { id, path } => Read::ReadCommit { id, path: path.map(plain) },
        Wanted::File { path, at, working } => Read::ReadFile {
            path: plain(path),
            commit: at.or(working.then(|| "folder".to_owned())),
        },
        Wanted::Segment { id } => Read::ReadSegment { id, with_text: false },
    };
    let (project, words) = (shell.project(&analysed.project)?, Words::for_engine(shell.language));
    let evidence = desk.evidence(&words);
    let (printed, code) =
        match shell.engine.read_evidence(&project, &evidence, (read, page), approved).await? {
            Ok(page) => (json!(page), ExitCode::SUCCESS),
            Err(Unread::Refused(cause)) => return Err(Notice { file: None, cause }),
            Err(Unread::NeedsApproval(approval)) => {
                let [asked, next] = [Phrase::of(approval), Phrase::new("terminal-needs-approval")]
                    .map(|it| evidence.say(&it));
                (json!({"needs_approval": asked, "next": next}), ExitCode::from(NEEDS_APPROVAL))
            }
        };
    shell::print(&format!("{printed:#}\n"));
    Ok(code)
}
