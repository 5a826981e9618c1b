//! One reader at a time, as JSON for scripts. Each result has `notices`, as data.

use std::rc::Rc;

use learntrace_base::{Notice, ReadOptions, Source, limits};
use learntrace_logs::TestLog;
use learntrace_protocol::ProjectRef;
pub use learntrace_redact::redact;
use learntrace_sessions::{merge, segments};
use serde_json::{Value, json};

use crate::{Engine, read};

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
