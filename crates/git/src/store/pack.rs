use std::{
    cell::{Cell, RefCell},
    io::Read,
    path::PathBuf,
    rc::Rc,
};

use flate2::Decompress;
use foldhash::HashMap;
use gix_hash::{ObjectId, Prefix, oid};
use gix_pack::{
    data::{Entry, entry::Header},
    index,
};
use learntrace_base::{Notice, RangeReader, Source};

use super::{
    Extent, Fault, Object,
    blocks::{BlockCache, BlockReader},
    cache::Cache,
    delta, has_valid_trailer,
    inflate::Inflater,
};
use crate::GitCause;

/// One pack and its index. Only the index is held whole.
pub struct Pack {
    number: usize,
    /// The path of both files, without the extension.
    stem: String,
    index: index::File<Vec<u8>>,
    file: Rc<dyn RangeReader>,
    shared: Rc<Shared>,
    index_is_sound: bool,
    /// Whether the pack ends as its index says. One that was cut short does not.
    ends_well: bool,
    met_damage: Cell<bool>,
    /// Deltas that gave no object, by offset, so that no chain fails slowly more than once.
    failed: RefCell<HashMap<u64, Fault>>,
}

/// What all packs have in common, so that memory does not grow with their number.
pub struct Shared {
    pub zlib: RefCell<Decompress>,
    blocks: BlockCache,
    objects: RefCell<Cache<(usize, u64), Object>>,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            zlib: Decompress::new(true).into(),
            blocks: Cache::new(48 << 20).into(),
            objects: Cache::new(48 << 20).into(),
        }
    }
}

/// Deltas with their offsets, from the wanted object towards its base.
type Chain = Vec<(u64, Entry)>;

const INDEX_BYTES: u64 = 256 << 20;
/// Git writes chains of 50, and of 4,095 at most.
const CHAIN_LENGTH: usize = 10_000;
/// All that one chain may produce on the way to its object.
const CHAIN_BYTES: u64 = 4 << 30;

impl Pack {
    pub async fn open(
        source: &dyn Source,
        stem: &str,
        number: usize,
        hash: gix_hash::Kind,
        shared: Rc<Shared>,
    ) -> Result<Self, Notice> {
        let bytes = source.read(&format!("{stem}.idx"), INDEX_BYTES).await;
        let bytes = bytes.map_err(|_| index_corrupt(stem))?;
        let index_is_sound = has_valid_trailer(&bytes, hash);
        let index =
            index::File::from_data(bytes, PathBuf::new(), hash).map_err(|_| index_corrupt(stem))?;
        let file = source.open(&format!("{stem}.pack")).await.map_err(|_| pack_corrupt(stem))?;
        let mut trailer = vec![0; hash.len_in_bytes()];
        let read = file.read_at(file.size().saturating_sub(trailer.len() as u64), &mut trailer);
        let ends_well = read.is_ok() && trailer == index.pack_checksum().as_slice();
        let (stem, met_damage, failed) = (stem.to_owned(), Cell::new(false), RefCell::default());
        Ok(Self {
            number,
            stem,
            index,
            file,
            shared,
            index_is_sound,
            ends_well,
            met_damage,
            failed,
        })
    }

    /// The damage found so far, if any.
    pub fn notice(&self) -> Option<Notice> {
        if !self.index_is_sound {
            return Some(index_corrupt(&self.stem));
        }
        (!self.ends_well || self.met_damage.get()).then(|| pack_corrupt(&self.stem))
    }

    pub fn is_sound(&self) -> bool {
        self.index_is_sound && self.ends_well
    }

    pub fn offset_of(&self, id: &oid) -> Option<u64> {
        self.index.lookup(id).map(|place| self.index.pack_offset_at_index(place))
    }

    pub fn ids_starting(&self, prefix: Prefix) -> impl Iterator<Item = ObjectId> {
        let mut places = 0..0;
        self.index.lookup_prefix(prefix, Some(&mut places));
        places.map(|place| self.index.oid_at_index(place).to_owned())
    }

    /// zlib's checksum guards content. An unsound index may point at another object, though, so
    /// there every object has to prove its id.
    pub fn read(&self, id: &oid, offset: u64, extent: Extent) -> Result<Object, Fault> {
        let object = match extent {
            _ if !self.is_sound() => self.whole(offset).and_then(|object| object.verified(id)),
            Extent::Whole => self.whole(offset),
            Extent::Size | Extent::Start => self.part(offset, extent),
        };
        if matches!(object, Err(Fault::Corrupt)) {
            self.met_damage.set(true);
        }
        object
    }

    /// Parts are asked of blobs alone, so a delta's chain is not followed just to learn its type.
    fn part(&self, offset: u64, extent: Extent) -> Result<Object, Fault> {
        let entry = self.entry(offset)?;
        let size = self.size(&entry)?;
        let kind = entry.header.as_kind().unwrap_or(gix_object::Kind::Blob);
        let data = match extent.cut(size) {
            Some(0) => Vec::new(),
            Some(length) if entry.header.is_base() => {
                self.inflate(&entry, |mut stream| stream.take(length))?
            }
            _ => return self.whole(offset),
        };
        Ok(Object { kind, size, data: data.into() })
    }

    fn whole(&self, offset: u64) -> Result<Object, Fault> {
        match self.resolve(offset) {
            // It may be a base that is too large; the size reported is the object's own.
            Err(Fault::TooLarge(_)) => Err(Fault::TooLarge(self.size(&self.entry(offset)?)?)),
            other => other,
        }
    }

    fn resolve(&self, offset: u64) -> Result<Object, Fault> {
        let mut chain = Vec::new();
        let object =
            self.find_base(offset, &mut chain).and_then(|base| self.apply(base, &mut chain));
        if let Err(fault) = object {
            self.failed.borrow_mut().extend(chain.iter().map(|(offset, _)| (*offset, fault)));
        }
        object
    }

    /// Adds the deltas on the way to `chain`.
    fn find_base(&self, mut offset: u64, chain: &mut Chain) -> Result<Object, Fault> {
        loop {
            if let Some(object) = self.shared.objects.borrow_mut().get((self.number, offset)) {
                return Ok(object);
            }
            if let Some(fault) = self.failed.borrow().get(&offset) {
                return Err(*fault);
            }
            let entry = self.entry(offset)?;
            if let Some(kind) = entry.header.as_kind() {
                return Ok(self.keep(offset, Object::whole(kind, self.content(&entry)?)));
            }
            let base = match entry.header {
                Header::OfsDelta { base_distance } => offset.checked_sub(base_distance),
                Header::RefDelta { base_id } => self.offset_of(&base_id),
                _ => None,
            };
            chain.push((offset, entry));
            // A loop soon comes back to the middle of the chain.
            offset = base.filter(|base| *base != chain[chain.len() / 2].0).ok_or(Fault::Corrupt)?;
            if chain.len() > CHAIN_LENGTH {
                // Those nearer the base may be sound.
                chain.truncate(CHAIN_LENGTH / 2);
                return Err(Fault::Corrupt);
            }
        }
    }

    /// Takes from `chain` each delta that works.
    fn apply(&self, mut object: Object, chain: &mut Chain) -> Result<Object, Fault> {
        let mut produced = 0;
        while let Some((offset, entry)) = chain.last() {
            let data = delta::apply(&object.data, &self.content(entry)?)?;
            object = self.keep(*offset, Object::whole(object.kind, data));
            produced += object.size + entry.decompressed_size;
            if produced > CHAIN_BYTES {
                return Err(Fault::TooLarge(produced));
            }
            chain.pop();
        }
        Ok(object)
    }

    fn keep(&self, offset: u64, object: Object) -> Object {
        let mut objects = self.shared.objects.borrow_mut();
        objects.insert((self.number, offset), object.clone(), object.data.len());
        object
    }

    fn entry(&self, offset: u64) -> Result<Entry, Fault> {
        if offset >= self.file.size() {
            return Err(Fault::Corrupt);
        }
        let mut header = [0; 64];
        let header = &mut header[..(self.file.size() - offset).min(64) as usize];
        self.reader(offset).read_exact(header).map_err(|_| Fault::Corrupt)?;
        Entry::from_bytes(header, offset, self.index.object_hash()).map_err(|_| Fault::Corrupt)
    }

    fn size(&self, entry: &Entry) -> Result<u64, Fault> {
        if entry.header.is_base() {
            return Ok(entry.decompressed_size);
        }
        let header = self.inflate(entry, |mut stream| stream.take(delta::HEADER_BYTES))?;
        Ok(delta::sizes(&mut header.as_slice())?.1)
    }

    fn content(&self, entry: &Entry) -> Result<Vec<u8>, Fault> {
        self.inflate(entry, |stream| stream.finish(Vec::new(), entry.decompressed_size))
    }

    fn inflate<T>(&self, entry: &Entry, read: impl FnOnce(Inflater) -> T) -> T {
        read(Inflater::new(&mut self.shared.zlib.borrow_mut(), &mut self.reader(entry.data_offset)))
    }

    fn reader(&self, offset: u64) -> BlockReader<'_> {
        BlockReader::new(self.number, &*self.file, &self.shared.blocks, offset)
    }
}

fn index_corrupt(stem: &str) -> Notice {
    Notice::about(&format!("{stem}.idx"), GitCause::GitPackIndexCorrupt)
}

fn pack_corrupt(stem: &str) -> Notice {
    Notice::about(&format!("{stem}.pack"), GitCause::GitPackCorrupt)
}
