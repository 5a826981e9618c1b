//! A zip's directory as a tree of paths, checked once.

use std::collections::BTreeMap;

use learntrace_base::{
    Encoding, Entry, EntryKind, Order, RangeCursor, ReadError, file_name, is_folder_setting, join,
    limits,
};
use zip::{CompressionMethod, ZipArchive, read::ZipFileEntry};

use super::paths;
use crate::MaterialCause;

pub struct Index {
    /// By path in the zip. A folder's own entry, which zips may leave out, ends in `/`.
    items: BTreeMap<String, Item>,
    /// The wrapping folders.
    root: String,
}

pub struct Item {
    pub number: usize,
    pub size: u64,
    is_link: bool,
}

impl Index {
    /// The index with what the student should know, or the reason to refuse the whole zip.
    pub fn of(
        archive: &ZipArchive<RangeCursor>,
        zip_size: u64,
        encoding: Option<Encoding>,
    ) -> Result<(Self, Vec<MaterialCause>), MaterialCause> {
        let entries = (0..archive.len()).map(|number| archive.by_index_data(number));
        let entries =
            entries.collect::<Result<Vec<_>, _>>().map_err(|_| MaterialCause::ZipDamaged)?;
        check(&entries, zip_size)?;
        let (names, encoding) = paths::decode_names(&entries, encoding);
        let mut items = BTreeMap::new();
        let mut has_duplicates = archive.has_duplicate_names();
        for (number, (entry, name)) in entries.iter().zip(names).enumerate() {
            let path = paths::clean(&name)?;
            if !paths::is_litter(&path) {
                let item = Item { number, size: entry.size(), is_link: entry.is_symlink() };
                has_duplicates |= items.insert(path, item).is_some() && !entry.is_dir();
            }
        }
        let known = [CompressionMethod::Stored, CompressionMethod::Deflated];
        let count = entries.iter().filter(|entry| !known.contains(&entry.compression())).count();
        let causes = [
            encoding.map(|encoding| MaterialCause::ZipNamesEncoding { encoding }),
            (count > 0).then_some(MaterialCause::ZipUnknownCompression { count }),
            has_duplicates.then_some(MaterialCause::ZipDuplicateNames),
        ];
        let mut index = Self { items, root: String::new() };
        index.strip_wrappers();
        Ok((index, causes.into_iter().flatten().collect()))
    }

    pub fn top_folder(&self) -> Option<&str> {
        (!self.root.is_empty()).then(|| file_name(&self.root))
    }

    pub fn file(&self, path: &str) -> Result<&Item, ReadError> {
        let path = join(&self.root, path);
        let item = self.items.get(&path).filter(|item| !item.is_link && !path.ends_with('/'));
        item.ok_or(ReadError::Missing)
    }

    /// Steps over each subfolder's contents, so the cost follows the number of children.
    pub fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        let prefix = join(&self.root, &join(folder, ""));
        let mut exists = folder.is_empty();
        let mut entries = Vec::new();
        let mut from = prefix.clone();
        while let Some((path, item)) = self.items.range(from..).next() {
            let Some(rest) = path.strip_prefix(&prefix) else { break };
            exists = true;
            let (name, kind) = match rest.split_once('/') {
                Some((name, _)) => (name, EntryKind::Folder),
                None if item.is_link => (rest, EntryKind::Link),
                None => (rest, EntryKind::File),
            };
            // `0` is the character after `/`.
            from = format!("{prefix}{name}{}", if kind == EntryKind::Folder { '0' } else { '\0' });
            if !name.is_empty() {
                entries.push(Entry { name: name.to_owned(), kind });
            }
        }
        entries.order();
        if exists { Ok(entries) } else { Err(ReadError::Missing) }
    }

    fn strip_wrappers(&mut self) {
        for _ in 0..limits::NESTING {
            let mut entries = self.list("").unwrap_or_default();
            entries.retain(|entry| !is_folder_setting(&entry.name));
            let [Entry { name, kind: EntryKind::Folder }] = entries.as_slice() else { return };
            let is_part_of_a_project = name.starts_with('.') || name == "src";
            if is_part_of_a_project && self.list(&join(name, ".git")).is_err() {
                return;
            }
            self.root = join(&self.root, name);
        }
    }
}

/// Reading never yields more than a declared size, so the declared total is a true bound.
fn check(entries: &[ZipFileEntry<'_>], zip_size: u64) -> Result<(), MaterialCause> {
    let total =
        |size: fn(&ZipFileEntry<'_>) -> u64| entries.iter().map(size).fold(0, u64::saturating_add);
    // Compression hardly ever grows a file, so one that is far smaller unpacked is understated.
    let is_understated =
        |entry: &ZipFileEntry<'_>| entry.compressed_size() / 2 > entry.size().saturating_add(256);
    if entries.iter().any(ZipFileEntry::encrypted) {
        Err(MaterialCause::ZipEncrypted)
    } else if total(|entry| entry.size()) > limits::UNPACKED_ARCHIVE_BYTES {
        Err(MaterialCause::ZipTooLarge { limit_gib: limits::UNPACKED_ARCHIVE_BYTES >> 30 })
    } else if total(|entry| entry.compressed_size()) > zip_size
        || entries.iter().any(is_understated)
    {
        Err(MaterialCause::ZipDamaged)
    } else {
        Ok(())
    }
}
