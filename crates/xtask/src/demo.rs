//! The demo project as a zip with real Git history. Each numbered folder of `static/demo` is laid
//! over the one before and committed; `name.en.md` becomes `name.md` in English and is otherwise left out.
//! The demo's class has the same project, as far as each student got, with the hand-ins of `static/demo/class`.

use std::{
    fs,
    io::{Cursor, Write},
    iter,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::process::{command, output};

type Files = Vec<(String, Vec<u8>)>;

/// Each with its name and its file's ending.
pub fn assets() -> Result<Vec<(String, &'static str, Vec<u8>)>> {
    let story: Value = serde_json::from_slice(&fs::read("static/demo/story.json")?)?;
    let mut assets = Vec::new();
    for language in ["en", "zh"] {
        let whole = project(&story, language, iter::repeat(("Demo", "demo@example.com".into())))?;
        assets.push((format!("demo-{language}"), "zip", zip(whole)?));
        assets.push((format!("demo-class-{language}"), "zip", zip(class(&story, language)?)?));
        for (name, ending) in [("roster", "csv"), ("brief", "json")] {
            let file = fs::read(format!("static/demo/class/{name}.{language}.{ending}"))?;
            assets.push((format!("demo-{name}-{language}"), ending, file));
        }
    }
    Ok(assets)
}

/// As Moodle gives it. A student's `commits` say which of the class made each.
fn class(story: &Value, language: &str) -> Result<Files> {
    let students = story["class"].as_array().context("the story has no class")?;
    let name = |at: usize| students[at][language].as_str().unwrap_or_default();
    let mut files = Files::new();
    for (at, student) in students.iter().enumerate() {
        let makers: Vec<usize> = serde_json::from_value(student["commits"].clone())?;
        let authors = makers.iter().map(|at| (name(*at), format!("student{at}@example.com")));
        let mut own =
            if makers.is_empty() { Files::new() } else { project(story, language, authors)? };
        let hand_in = fs::read(format!("static/demo/class/{}.{language}.md", at + 1))?;
        own.push(("learning-record-hand-in.md".into(), hand_in));
        let folder = format!("{}_{}_assignsubmission_file", name(at), 101 + at);
        files.extend(own.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));
    }
    Ok(files)
}

/// The story's commits, for as long as there are `authors`.
fn project<'a>(
    story: &Value,
    language: &str,
    authors: impl Iterator<Item = (&'a str, String)>,
) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    let git = |line: &str| {
        let mut git =
            command(&format!("git -c core.autocrlf=false -c core.logAllRefUpdates=false {line}"));
        git.current_dir(&folder)
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .env("GIT_CONFIG_GLOBAL", folder.path().join("none"));
        git
    };
    output(&mut git("init --template= -b main"))?;
    let commits = story["commits"].as_array().context("the story has no commits")?;
    for ((step, commit), (author, address)) in (1..).zip(commits).zip(authors) {
        let step = Path::new("static/demo").join(step.to_string());
        for path in files(&step)? {
            let named = path.replace(&format!(".{language}."), ".");
            if !named.contains(".en.") && !named.contains(".zh.") {
                let copy = folder.path().join(named);
                fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
                fs::copy(step.join(path), copy)?;
            }
        }
        let [time, message] =
            ["time", language].map(|key| commit[key].as_str().unwrap_or_default());
        fs::create_dir_all(folder.path().join(".git/info"))?;
        fs::write(folder.path().join(".git/info/exclude"), "ai-sessions/\n")?;
        output(&mut git("add --all"))?;
        let signature = ["AUTHOR", "COMMITTER"].into_iter().flat_map(|role| {
            [("NAME", author), ("EMAIL", &address), ("DATE", time)]
                .map(|(key, value)| (format!("GIT_{role}_{key}"), value))
        });
        output(git("commit --message").arg(message).envs(signature))?;
    }
    // An index that is read from the tree holds no times, so every build gives the same zip.
    fs::remove_file(folder.path().join(".git/index"))?;
    output(&mut git("read-tree HEAD"))?;

    let name = story["name"][language].as_str().context("the story has no name")?;
    let read = |path: String| Ok((format!("{name}/{path}"), fs::read(folder.path().join(path))?));
    files(folder.path())?.into_iter().map(read).collect()
}

fn zip(files: Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Relative, with `/`, and sorted.
fn files(folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            found.extend(files(&entry.path())?.into_iter().map(|path| format!("{name}/{path}")));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}
