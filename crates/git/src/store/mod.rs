//! Objects by id. Waiting is done once for many objects, in [`Store::fetch`]; reading them from
//! the [`Batch`] is then synchronous.

mod blocks;
mod cache;
mod delta;
mod inflate;
mod loose;
mod pack;

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use foldhash::HashMap;
use gix_hash::{ObjectId, Prefix, oid};
use gix_object::Kind;
use learntrace_base::{Notice, ReadError, Source, join, limits::GIT_OBJECT_BYTES, set_of};

use sha1::Digest;

use self::{
    cache::Cache,
    loose::Loose,
    pack::{Pack, Shared},
};
use crate::{BATCH, BATCHED_FILE_BYTES, GitCause};

pub struct Store {
    pub hash: gix_hash::Kind,
    /// Whether it was cloned with a filter. It may have fetched everything since.
    pub is_partial: bool,
    source: Rc<dyn Source>,
    folder: String,
    /// The first bytes of id that have a folder of loose objects.
    loose_folders: BTreeSet<u8>,
    loose_files: RefCell<Cache<ObjectId, Loose>>,
    packs: Vec<Pack>,
    shared: Rc<Shared>,
    notices: Vec<Notice>,
}

#[derive(Clone)]
pub struct Object {
    pub kind: Kind,
    pub size: u64,
    /// At least as much as the [`Extent`] asked for.
    pub data: Rc<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Corrupt,
    TooLarge(u64),
}

/// How much of an object is wanted.
#[derive(Clone, Copy)]
pub enum Extent {
    Size,
    /// The first [`START_BYTES`].
    Start,
    Whole,
}

/// As far as Git looks to tell binary from text.
pub const START_BYTES: usize = 8000;

impl Store {
    pub async fn open(source: Rc<dyn Source>, git_folder: &str, hash: gix_hash::Kind) -> Self {
        let folder = join(git_folder, "objects");
        let loose_folders = (names(&*source, &folder).await.iter())
            .filter(|name| name.len() == 2)
            .filter_map(|name| u8::from_str_radix(name, 16).ok())
            .collect();
        let (mut packs, mut notices, shared) = (Vec::new(), Vec::new(), Rc::<Shared>::default());
        let pack_files = names(&*source, &join(&folder, "pack")).await;
        // A name that starts with a dot is a pack being written, or a file that macOS added.
        let stems: BTreeSet<_> = (pack_files.iter().filter(|name| !name.starts_with('.')))
            .filter_map(|name| name.strip_suffix(".pack").or(name.strip_suffix(".idx")))
            .collect();
        for stem in stems {
            let stem = format!("{folder}/pack/{stem}");
            match Pack::open(&*source, &stem, packs.len(), hash, shared.clone()).await {
                Ok(pack) => packs.push(pack),
                Err(notice) => notices.push(notice),
            }
        }
        let is_partial = pack_files.iter().any(|name| name.ends_with(".promisor"));
        let alternates = join(&folder, "info/alternates");
        if let [Ok(1..)] = source.sizes(std::slice::from_ref(&alternates)).await[..] {
            notices.push(Notice::about(&alternates, GitCause::GitAlternates));
        }
        let loose_files = Cache::new(32 << 20).into();
        Self {
            hash,
            is_partial,
            source,
            folder,
            loose_folders,
            loose_files,
            packs,
            shared,
            notices,
        }
    }

    /// What is known so far to be damaged or kept elsewhere.
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.notices.iter().cloned().chain(self.packs.iter().filter_map(Pack::notice))
    }

    /// Gets the loose files among `ids`. The batch holds them, so ask for a bounded number.
    pub async fn fetch(&self, ids: impl IntoIterator<Item = ObjectId>) -> Batch<'_> {
        let mut loose = HashMap::default();
        let mut wanted = Vec::new();
        for id in ids.into_iter().filter(|id| self.may_be_loose(id)) {
            let cached = self.loose_files.borrow_mut().get(id);
            let is_cached = cached.is_some();
            if loose.insert(id, cached.ok_or(Fault::Missing)).is_none() && !is_cached {
                wanted.push(id);
            }
        }
        for ids in wanted.chunks(BATCH) {
            let paths: Vec<_> = ids.iter().map(|id| self.loose_path(id)).collect();
            let files = self.source.read_many(&paths, BATCHED_FILE_BYTES).await;
            for ((id, path), file) in ids.iter().zip(&paths).zip(files) {
                loose.insert(*id, self.keep_loose(*id, path, file).await);
            }
        }
        Batch { store: self, loose }
    }

    pub fn may_be_loose(&self, id: &oid) -> bool {
        id.kind() == self.hash
            && self.loose_folders.contains(&id.first_byte())
            && !self.packs.iter().any(|pack| pack.is_sound() && pack.offset_of(id).is_some())
    }

    /// Reads no content.
    pub async fn holds_all(&self, ids: impl Iterator<Item = ObjectId>) -> bool {
        let is_packed = |id: &ObjectId| self.packs.iter().any(|pack| pack.offset_of(id).is_some());
        let loose = set_of(ids.filter(|id| !id.is_empty_blob() && !is_packed(id)));
        for paths in Vec::from_iter(loose.iter().map(|id| self.loose_path(id))).chunks(BATCH) {
            if self.source.sizes(paths).await.iter().any(Result::is_err) {
                return false;
            }
        }
        true
    }

    pub async fn ids_starting(&self, prefix: Prefix) -> BTreeSet<ObjectId> {
        let first = format!("{:02x}", prefix.as_oid().first_byte());
        let loose = names(&*self.source, &join(&self.folder, &first)).await;
        let loose = loose.iter().filter_map(|rest| self.parse_id(&format!("{first}{rest}")));
        let packed = self.packs.iter().flat_map(|pack| pack.ids_starting(prefix));
        loose.filter(|id| prefix.cmp_oid(id).is_eq()).chain(packed).collect()
    }

    /// A full id of this repository's kind.
    pub fn parse_id(&self, hex: &str) -> Option<ObjectId> {
        parse_id(hex.as_bytes(), self.hash)
    }

    fn loose_path(&self, id: &oid) -> String {
        let hex = id.to_string();
        format!("{}/{}/{}", self.folder, &hex[..2], &hex[2..])
    }

    async fn keep_loose(
        &self,
        id: ObjectId,
        path: &str,
        file: Result<Vec<u8>, ReadError>,
    ) -> Result<Loose, Fault> {
        match file {
            Ok(bytes) => {
                let (length, loose) = (bytes.len(), Loose::Small(bytes.into()));
                self.loose_files.borrow_mut().insert(id, loose.clone(), length);
                Ok(loose)
            }
            Err(ReadError::TooLarge { .. }) => {
                self.source.open(path).await.map(Loose::Large).map_err(|_| Fault::Corrupt)
            }
            Err(ReadError::Missing) => Err(Fault::Missing),
            Err(ReadError::Unreadable(_)) => Err(Fault::Corrupt),
        }
    }
}

/// Reads the objects that were fetched.
pub struct Batch<'a> {
    store: &'a Store,
    loose: HashMap<ObjectId, Result<Loose, Fault>>,
}

impl Batch<'_> {
    /// The whole content of an object that has to be of this `kind`.
    pub fn content(&self, id: &oid, kind: Kind) -> Result<Rc<Vec<u8>>, Fault> {
        let object = self.read(id, Extent::Whole)?;
        if object.kind == kind { Ok(object.data) } else { Err(Fault::Corrupt) }
    }

    /// Tries every copy, since one may be sound where another is damaged.
    pub fn read(&self, id: &oid, extent: Extent) -> Result<Object, Fault> {
        // Git knows these two without storing them.
        if id.is_empty_tree() || id.is_empty_blob() {
            let kind = if id.is_empty_tree() { Kind::Tree } else { Kind::Blob };
            return Ok(Object::whole(kind, Vec::new()));
        }
        let loose =
            self.loose.get(id).into_iter().map(|file| {
                file.clone()?.read(id, extent, &mut self.store.shared.zlib.borrow_mut())
            });
        let packed = (self.store.packs.iter())
            .filter_map(|pack| Some(pack.read(id, pack.offset_of(id)?, extent)));
        let mut fault = Fault::Missing;
        for copy in loose.chain(packed) {
            match copy {
                Ok(object) => return Ok(object),
                Err(found) => fault = found,
            }
        }
        Err(fault)
    }
}

impl Object {
    fn whole(kind: Kind, data: Vec<u8>) -> Self {
        Self { kind, size: data.len() as u64, data: data.into() }
    }

    fn verified(self, id: &oid) -> Result<Self, Fault> {
        if hashes_to(self.kind, &self.data, id) { Ok(self) } else { Err(Fault::Corrupt) }
    }
}

impl Extent {
    /// Where to stop in an object of `size` bytes; `None` to read and check all of it.
    fn cut(self, size: u64) -> Option<usize> {
        match self {
            Self::Size => Some(0),
            Self::Start if size > GIT_OBJECT_BYTES => Some(0),
            Self::Start if size > START_BYTES as u64 => Some(START_BYTES),
            Self::Start | Self::Whole => None,
        }
    }
}

pub fn hashes_to(kind: Kind, data: &[u8], id: &oid) -> bool {
    gix_object::compute_hash(id.kind(), kind, data).is_ok_and(|actual| actual == id)
}

pub fn parse_id(hex: &[u8], hash: gix_hash::Kind) -> Option<ObjectId> {
    ObjectId::from_hex(hex).ok().filter(|id| id.kind() == hash)
}

/// Whether a file ends with the hash of all that comes before.
pub fn has_valid_trailer(file: &[u8], hash: gix_hash::Kind) -> bool {
    let (body, trailer) = file.split_at(file.len().saturating_sub(hash.len_in_bytes()));
    // It guards against damage alone, so SHA-1 can do without its slow search for collisions.
    match hash {
        gix_hash::Kind::Sha1 => *sha1::Sha1::digest(body) == *trailer,
        _ => *sha2::Sha256::digest(body) == *trailer,
    }
}

/// A zip keeps no empty folder, so one that is missing is empty.
async fn names(source: &dyn Source, folder: &str) -> Vec<String> {
    source.list(folder).await.unwrap_or_default().into_iter().map(|entry| entry.name).collect()
}
