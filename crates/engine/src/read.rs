//! Whole files, for the readers that take bytes.

use std::panic::{AssertUnwindSafe, catch_unwind};

use learntrace_base::{
    FileCause, Notice, ReadOptions, Role, Source, decode, density::is_dense_json, limits,
};
use learntrace_materials::{Document, read_document_by};
use learntrace_protocol::CellOutput;
use learntrace_redact::Redactor;
use serde_json::Value;

use crate::EngineCause;

/// A file that may hold secrets is refused, whoever ticked it.
pub(crate) async fn bytes(source: &dyn Source, path: &str, limit: u64) -> Result<Vec<u8>, Notice> {
    if Role::of(path) == Role::Secret {
        return Err(Notice::about(path, EngineCause::SecretNotRead));
    }
    source.read(path, limit).await.map_err(|error| Notice::about(path, FileCause::from(error)))
}

pub(crate) async fn document(source: &dyn Source, path: &str, options: ReadOptions) -> Document {
    document_by(&Redactor::default(), source, path, options).await
}

pub(crate) async fn document_by(
    redactor: &Redactor,
    source: &dyn Source,
    path: &str,
    options: ReadOptions,
) -> Document {
    match bytes(source, path, limits::DOCUMENT_BYTES).await {
        Ok(bytes) => document_in(redactor, path, &bytes, options),
        Err(notice) => Document { notices: vec![notice], ..Document::default() },
    }
}

/// In the browser a library's panic ends the engine instead, and the page then skips the file.
pub(crate) fn document_in(
    redactor: &Redactor,
    path: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Document {
    let read = AssertUnwindSafe(|| read_document_by(redactor, path, bytes, options));
    catch_unwind(read).unwrap_or_else(|_| {
        let notices = vec![Notice::about(path, FileCause::FileCrashedReader)];
        Document { notices, ..Document::default() }
    })
}

pub(crate) async fn json(
    source: &dyn Source,
    path: &str,
    limit: u64,
    invalid: fn(String) -> EngineCause,
) -> Result<Value, Notice> {
    let bytes = bytes(source, path, limit).await?;
    let text = decode(&bytes, None).map_err(|error| Notice::about(path, FileCause::from(error)))?;
    if is_dense_json(&text) {
        return Err(Notice::about(path, invalid("too many values".to_owned())));
    }
    serde_json::from_str(&text).map_err(|error| Notice::about(path, invalid(error.to_string())))
}

pub(crate) async fn notebook_outputs(
    source: &dyn Source,
    path: &str,
) -> Result<Vec<CellOutput>, Notice> {
    let bytes = bytes(source, path, limits::NOTEBOOK_BYTES).await?;
    let text = decode(&bytes, None).ok().filter(|it| !is_dense_json(it));
    let outputs = text.and_then(|it| learntrace_base::notebook::outputs(&it));
    let outputs = outputs.filter(|it| !it.is_empty());
    let outputs = outputs.ok_or_else(|| Notice::about(path, EngineCause::NotebookWithoutOutput))?;
    let output = |(cell, text, picture): (_, String, _)| CellOutput {
        cell,
        text: learntrace_redact::redact(&text).into_owned(),
        picture,
    };
    Ok(outputs.into_iter().map(output).collect())
}
