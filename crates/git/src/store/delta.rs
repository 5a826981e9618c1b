//! A pack's deltas: two sizes, then instructions that copy from the base or insert new bytes.

use learntrace_base::limits::GIT_OBJECT_BYTES;

use super::Fault;

/// Enough for the two sizes.
pub const HEADER_BYTES: usize = 20;

pub fn apply(base: &[u8], mut delta: &[u8]) -> Result<Vec<u8>, Fault> {
    let (base_size, size) = sizes(&mut delta)?;
    if base_size != base.len() as u64 {
        return Err(Fault::Corrupt);
    }
    if size > GIT_OBJECT_BYTES {
        return Err(Fault::TooLarge(size));
    }
    let size = size as usize;
    let mut result = Vec::with_capacity(size);
    while !delta.is_empty() {
        let piece = next_piece(base, &mut delta).filter(|piece| piece.len() <= size - result.len());
        result.extend_from_slice(piece.ok_or(Fault::Corrupt)?);
    }
    if result.len() == size { Ok(result) } else { Err(Fault::Corrupt) }
}

/// The sizes of the base and of the result.
pub fn sizes(delta: &mut &[u8]) -> Result<(u64, u64), Fault> {
    size(delta).zip(size(delta)).ok_or(Fault::Corrupt)
}

fn size(delta: &mut &[u8]) -> Option<u64> {
    let mut size = 0;
    for shift in (0..64).step_by(7) {
        let byte = *delta.split_off_first()?;
        size |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(size);
        }
    }
    None
}

fn next_piece<'a, 'd: 'a>(base: &'a [u8], delta: &mut &'d [u8]) -> Option<&'a [u8]> {
    match *delta.split_off_first()? {
        0 => None,
        length @ 1..0x80 => delta.split_off(..usize::from(length)),
        copy => {
            // Each of the low seven bits says whether a byte of the offset or length follows.
            let mut fields = 0u64;
            for place in (0..7).filter(|place| copy >> place & 1 == 1) {
                fields |= u64::from(*delta.split_off_first()?) << (8 * place);
            }
            let (offset, length) = (fields as u32 as usize, (fields >> 32) as usize);
            base.get(offset..)?.get(..if length == 0 { 0x10000 } else { length })
        }
    }
}
