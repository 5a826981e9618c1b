use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use async_trait::async_trait;

use crate::{Chunks, Entry, EntryKind, RangeCursor, RangeReader, ReadError, Source, join};

/// Files held in memory, collected from `(path, content)` pairs.
#[derive(Clone, Debug, Default)]
pub struct MemorySource {
    files: BTreeMap<String, Rc<Vec<u8>>>,
}

impl<P: Into<String>, B: Into<Vec<u8>>> FromIterator<(P, B)> for MemorySource {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), Rc::new(bytes.into())));
        Self { files: files.collect() }
    }
}

impl MemorySource {
    fn file(&self, path: &str) -> Result<&Rc<Vec<u8>>, ReadError> {
        self.files.get(path).ok_or(ReadError::Missing)
    }
}

#[async_trait(?Send)]
impl Source for MemorySource {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        let prefix = join(folder, "");
        let below =
            self.files.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let entries: BTreeSet<_> = below
            .map(|rest| match rest.split_once('/') {
                Some((name, _)) => Entry { name: name.to_owned(), kind: EntryKind::Folder },
                None => Entry { name: rest.to_owned(), kind: EntryKind::File },
            })
            .collect();
        if entries.is_empty() && !folder.is_empty() {
            return Err(ReadError::Missing);
        }
        Ok(entries.into_iter().collect())
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        paths.iter().map(|path| Ok(self.file(path)?.size())).collect()
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        let read = |path: &String| {
            let file = self.file(path)?;
            ReadError::check_size(file.size(), limit)?;
            Ok(file.to_vec())
        };
        paths.iter().map(read).collect()
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        Ok(Box::new(RangeCursor::new(self.open(path).await?)))
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        Ok(self.file(path)?.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_are_implied_by_paths() {
        let source: MemorySource =
            [("a/b/c", "1"), ("a/d", "2"), ("ab", "3")].into_iter().collect();
        let entries = pollster::block_on(source.list("a")).unwrap();
        let seen: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.kind)).collect();
        assert_eq!(seen, [("b", EntryKind::Folder), ("d", EntryKind::File)]);
        assert_eq!(pollster::block_on(source.list("x")), Err(ReadError::Missing));
    }
}
