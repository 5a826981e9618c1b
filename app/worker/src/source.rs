//! Browser files as a `Source`, however the browser hands them over.

use std::rc::Rc;

use async_trait::async_trait;
use futures::future::join_all;
use js_sys::{IteratorNext, Uint8Array};
use learntrace_base::{Chunks, Entry, RangeReader, ReadError, Source, Stamp};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, File, FileReaderSync, ReadableStreamDefaultReader};

/// Chromium refuses to read a file that has changed since it was handed over, and a session can
/// grow at any moment.
const ATTEMPTS: usize = 4;

#[async_trait(?Send)]
pub trait Folder {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError>;

    /// As they are now, in the order asked.
    async fn files(&self, paths: &[String]) -> Vec<Result<Blob, ReadError>>;

    async fn file(&self, path: &str) -> Result<Blob, ReadError> {
        self.files(&[path.to_owned()]).await.pop().unwrap_or(Err(ReadError::Missing))
    }
}

pub struct BrowserSource(Rc<dyn Folder>);

impl BrowserSource {
    pub fn new(folder: impl Folder + 'static) -> Self {
        Self(Rc::new(folder))
    }
}

#[async_trait(?Send)]
impl Source for BrowserSource {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.0.list(folder).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.0.files(paths).await.into_iter().map(|file| Ok(file?.size() as u64)).collect()
    }

    async fn stamps(&self, paths: &[String]) -> Vec<Option<Stamp>> {
        let stamp = |file: Result<Blob, ReadError>| {
            let file: File = file.ok()?.dyn_into().ok()?;
            Some(Stamp { size: file.size() as u64, modified: file.last_modified() as u64 })
        };
        self.0.files(paths).await.into_iter().map(stamp).collect()
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        let read = async |file: Result<Blob, ReadError>| {
            let file = file?;
            ReadError::check_size(file.size() as u64, limit)?;
            bytes(&file).await
        };
        let read_afresh = async |(path, file): (&String, _)| match read(file).await {
            Err(ReadError::Unreadable(_)) => read(self.0.file(path).await).await,
            read => read,
        };
        join_all(paths.iter().zip(self.0.files(paths).await).map(read_afresh)).await
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        let file = self.0.file(path).await?;
        Ok(Box::new(Stream {
            folder: self.0.clone(),
            path: path.to_owned(),
            end: file.size(),
            position: 0.0,
            reader: reader(&file, 0.0, file.size())?,
        }))
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        let file = self.0.file(path).await?;
        Ok(Rc::new(Ranges {
            size: file.size() as u64,
            file,
            reader: FileReaderSync::new().map_err(read_error)?,
        }))
    }
}

/// Reads as far as the file went when it was opened. The browser fetches ahead while a chunk is worked on.
struct Stream {
    folder: Rc<dyn Folder>,
    path: String,
    reader: ReadableStreamDefaultReader,
    position: f64,
    end: f64,
}

#[async_trait(?Send)]
impl Chunks for Stream {
    async fn next(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let mut read = JsFuture::from(self.reader.read()).await;
        for _ in 1..ATTEMPTS {
            if read.is_err() {
                self.reader =
                    reader(&self.folder.file(&self.path).await?, self.position, self.end)?;
                read = JsFuture::from(self.reader.read()).await;
            }
        }
        // A stream's failure is a mere `TypeError`, which would pass for a missing file.
        let read = read.map_err(|_| ReadError::Unreadable("NotReadableError".to_owned()))?;
        let chunk = read.unchecked_into::<IteratorNext>().value().dyn_into::<Uint8Array>().ok();
        self.position += chunk.as_ref().map_or(0.0, |it| it.length().into());
        Ok(chunk.map(|it| it.to_vec()))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // As a future, so that a failure is no error of the worker's.
        drop(JsFuture::from(self.reader.cancel()));
    }
}

fn reader(file: &Blob, start: f64, end: f64) -> Result<ReadableStreamDefaultReader, ReadError> {
    Ok(slice(file, start, end)?.stream().get_reader().unchecked_into())
}

struct Ranges {
    file: Blob,
    size: u64,
    reader: FileReaderSync,
}

impl RangeReader for Ranges {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let part = slice(&self.file, offset as f64, offset as f64 + buffer.len() as f64)?;
        let bytes = self.reader.read_as_array_buffer(&part).map_err(read_error)?;
        let read = Uint8Array::new(&bytes);
        let count = read.length() as usize;
        read.copy_to(&mut buffer[..count]);
        Ok(count)
    }
}

fn slice(file: &Blob, start: f64, end: f64) -> Result<Blob, ReadError> {
    file.slice_with_f64_and_f64(start, end).map_err(read_error)
}

async fn bytes(blob: &Blob) -> Result<Vec<u8>, ReadError> {
    let buffer = JsFuture::from(blob.array_buffer()).await.map_err(read_error)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A name that the browser will not accept gives a `TypeError`, and is as good as absent.
pub fn read_error(error: JsValue) -> ReadError {
    match error.dyn_ref::<DomException>().map(DomException::name) {
        Some(name) if name != "NotFoundError" && name != "TypeMismatchError" => {
            ReadError::Unreadable(name)
        }
        _ => ReadError::Missing,
    }
}
