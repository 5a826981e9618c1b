//! The verbs that print what one reader finds.

use std::{
    io::{self, Read},
    path::Path,
};

use learntrace_base::{FileCause, Notice, ReadError, decode, limits};
use learntrace_engine::{code, inspect};
use learntrace_protocol::{Consent, Part, ReadBack, WhoseRow};
use learntrace_words::plain;
use serde_json::{Value, json};

use crate::{
    arguments::Verb,
    shell::{self, Shell, file},
};

pub async fn print(shell: &mut Shell, verb: Verb) -> Result<(), Notice> {
    let options = shell.options;
    let mut found = match verb {
        Verb::Redact => return redact(shell),
        Verb::Discover(project) => {
            let project = shell.project(&project)?;
            inspect::discovery(&mut shell.engine, &project).await?
        }
        Verb::GitIndex { project, all } => {
            let project = shell.project(&project)?;
            inspect::git_index(&mut shell.engine, &project, all).await?
        }
        Verb::Whose(project) => {
            let project = shell.project(&project)?;
            let consent = Consent::suggested(&shell.engine.discover(&project).await?);
            let row = |it: WhoseRow| {
                let reason = plain(it.reason.get(shell.language));
                json!({"folder": it.folder, "files": it.files, "own": it.is_own, "code": it.code, "reason": reason})
            };
            let rows = shell.engine.whose(&project, &consent).await?;
            json!({"verdicts": Value::from_iter(rows.into_iter().map(row)), "notices": []})
        }
        Verb::Outline(project) => {
            let project = shell.project(&project)?;
            code::outline(&mut shell.engine, &project).await?
        }
        Verb::System(project) => {
            let project = shell.project(&project)?;
            json!(code::system(&mut shell.engine, &project).await?)
        }
        Verb::Impact { project, file, name } => {
            let (project, file) = (shell.project(&project)?, file.replace('\\', "/"));
            code::impact(
                &mut shell.engine,
                &project,
                file.trim_start_matches("./"),
                name.as_deref(),
            )
            .await?
        }
        Verb::Exercises { project, runs } => {
            let (project, runs) =
                (shell.project(&project)?, runs.map(|it| shell.place(&it)).transpose()?);
            shell.engine.exercises(&project, runs.as_ref(), shell.language).await?
        }
        Verb::Adapt { files } => {
            let files: Vec<_> = files.iter().map(|path| file(path)).collect::<Result<_, _>>()?;
            inspect::sessions(&files, options).await
        }
        Verb::Conversation { file: path, list, title } => {
            let (source, name) = file(&path)?;
            inspect::conversations(&*source, &name, options, (&title, list)).await
        }
        Verb::TestLog { file: path } => {
            let (source, name) = file(&path)?;
            inspect::test_log(&*source, &name, options).await
        }
        Verb::Document { file: path } => {
            let (source, name) = file(&path)?;
            inspect::document(&*source, &name, options).await
        }
        Verb::ReadBack(asked) => {
            let project = shell.project(&asked.project)?;
            let part = match (&asked.lines[..], &asked.bytes[..]) {
                (&[first, last], _) => Part::Lines(first, last),
                (_, &[first, last]) => Part::Bytes(first, last),
                _ => Part::Lines(1, u32::MAX),
            };
            let what = ReadBack { commit: asked.commit, path: asked.file, diff: asked.diff, part };
            json!(shell.engine.read_back(&project, &what).await?)
        }
    };
    for notice in found.get_mut("notices").and_then(Value::as_array_mut).into_iter().flatten() {
        word(shell, notice);
    }
    shell::print(&format!("{found:#}\n"));
    Ok(())
}

fn word(shell: &Shell, notice: &mut Value) {
    if let Ok(Notice { cause, .. }) = serde_json::from_value(notice.clone()) {
        notice["message"] = plain(&shell.words().say(&cause)).into();
        notice["next"] = plain(&shell.words().part(&cause, "next")).into();
    }
}

fn redact(shell: &Shell) -> Result<(), Notice> {
    const NAME: &str = "stdin";
    let mut bytes = Vec::new();
    let input = io::stdin().take(limits::DOCUMENT_BYTES + 1).read_to_end(&mut bytes);
    let size = input.map_err(|error| shell::unopened(Path::new(NAME), &error))? as u64;
    let fits = ReadError::check_size(size, limits::DOCUMENT_BYTES).map_err(FileCause::from);
    let text = fits.and_then(|()| Ok(decode(&bytes, shell.options.encoding)?));
    shell::print(&inspect::redact(&text.map_err(|cause| Notice::about(NAME, cause))?));
    Ok(())
}
