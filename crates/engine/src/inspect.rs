//! One reader at a time, as JSON for scripts. Each result has `notices`, as data.

use std::rc::Rc;

use learntrace_base::{Notice, ReadOptions, Source, limits};
use learntrace_logs::TestLog;
use learntrace_protocol::ProjectRef;
use learntrace_redact::Redactor;
pub use learntrace_redact::redact;
use learntrace_sessions::{merge, segments};
use serde_json::{Value, json};

use crate::{Engine, EngineCause, conversation::Brought, read};

pub async fn sessions(files: &[(Rc<dyn Source>, String)], options: ReadOptions) -> Value {
    let mut readings = Vec::new();
    for (source, path) in files {
        readings.push(learntrace_sessions::read(&**source, path, None, options, &|_| ()).await);
    }
    let reading = merge(readings);
    let mut value = json!(reading);
    value["segments"] = json!(segments(&reading.events));
    value
}

/// Of an export, those whose title holds `title`, and with `is_listing` none of their turns.
pub async fn conversations(
    source: &dyn Source,
    path: &str,
    options: ReadOptions,
    (title, is_listing): (&str, bool),
) -> Value {
    let mut read = Brought::read(source, path, options).await;
    let (mut notices, title) = (std::mem::take(&mut read.notices), title.to_lowercase());
    let wanted =
        Vec::from_iter(read.listed.iter().filter(|it| it.title.to_lowercase().contains(&title)));
    if is_listing && !read.listed.is_empty() {
        let listed = wanted
            .iter()
            .map(|it| json!({"tool": read.tool, "title": it.title, "date": it.day, "turns": []}));
        return json!({"conversations": Value::from_iter(listed), "notices": notices});
    }
    let mut chats = Vec::new();
    if !wanted.is_empty() {
        let handles = Vec::from_iter(wanted.iter().map(|it| it.handle));
        let (opened, more) = Brought::exported(source, path, &handles, options.zone).await;
        chats = opened;
        notices.extend(more);
    }
    if read.passages.iter().any(|it| it.by_student.is_none()) {
        notices.push(Notice::about(path, EngineCause::ChatUnmarked));
    }
    chats.extend((!read.passages.is_empty()).then_some(read));
    let printed = Value::from_iter(chats.into_iter().map(|mut chat| {
        chat.mask(&Redactor::default());
        notices.append(&mut chat.notices);
        let turns = chat.passages.iter().filter_map(|it| {
            Some(json!({"speaker": if it.by_student? { "student" } else { "assistant" }, "text": it.text}))
        });
        let date = chat.passages.first().and_then(|it| it.day.as_ref());
        json!({"tool": chat.tool, "title": chat.title, "date": date, "turns": Value::from_iter(turns)})
    }));
    notices.dedup();
    json!({"conversations": printed, "notices": notices})
}

pub async fn test_log(source: &dyn Source, path: &str, options: ReadOptions) -> Value {
    json!(match read::bytes(source, path, limits::DOCUMENT_BYTES).await {
        Ok(bytes) => learntrace_logs::read(path, &bytes, options),
        Err(notice) => TestLog { notices: vec![notice], ..TestLog::default() },
    })
}

pub async fn document(source: &dyn Source, path: &str, options: ReadOptions) -> Value {
    json!(read::document(source, path, options).await)
}

pub async fn discovery(engine: &mut Engine, project: &ProjectRef) -> Result<Value, Notice> {
    Ok(json!(engine.project(project).await?.discovery))
}

/// Commits with their changed paths, and the work that no commit holds yet.
pub async fn git_index(
    engine: &mut Engine,
    project: &ProjectRef,
    other_branches: bool,
) -> Result<Value, Notice> {
    let project = engine.project(project).await?;
    let mut history = (*project.history(other_branches, &engine.reporter).await).clone();
    let mut uncommitted = Vec::new();
    if let Ok(repository) = project.repository().await {
        let mut changes: Vec<_> =
            history.commits.iter_mut().flat_map(|commit| &mut commit.files).collect();
        history.notices.extend(repository.describe(&mut changes).await);
        let notices;
        (uncommitted, notices) = repository.uncommitted(&project.discovery.files, &|_| ()).await;
        history.notices.extend(notices);
    }
    let about_repositories = |notice: &&Notice| {
        notice.cause.code.starts_with("project-git") || notice.cause.code.starts_with("zip")
    };
    history.notices.extend(project.discovery.notices.iter().filter(about_repositories).cloned());
    let mut value = json!(history);
    value["uncommitted"] = json!(uncommitted);
    Ok(value)
}
