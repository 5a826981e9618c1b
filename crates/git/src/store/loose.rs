use std::{
    io::{BufRead, BufReader},
    rc::Rc,
};

use flate2::Decompress;
use gix_hash::oid;
use learntrace_base::{RangeCursor, RangeReader};

use super::{Extent, Fault, Object, blocks::BLOCK_BYTES, inflate::Inflater};

/// The still compressed file of one object.
#[derive(Clone)]
pub enum Loose {
    Small(Rc<Vec<u8>>),
    Large(Rc<dyn RangeReader>),
}

/// Enough for the type and size.
const HEADER_BYTES: usize = 32;

impl Loose {
    pub fn read(&self, id: &oid, extent: Extent, zlib: &mut Decompress) -> Result<Object, Fault> {
        let input: &mut dyn BufRead = match self {
            Self::Small(bytes) => &mut bytes.as_slice(),
            Self::Large(file) => {
                &mut BufReader::with_capacity(BLOCK_BYTES, RangeCursor::new(file.clone()))
            }
        };
        let mut stream = Inflater::new(zlib, input);
        let mut start = stream.take(HEADER_BYTES)?;
        let (kind, size, header_bytes) =
            gix_object::decode::loose_header(&start).map_err(|_| Fault::Corrupt)?;
        start.drain(..header_bytes);
        match extent.cut(size) {
            Some(length) => Ok(Object { kind, size, data: stream.extend(start, length)?.into() }),
            None => Object::whole(kind, stream.finish(start, size)?).verified(id),
        }
    }
}
