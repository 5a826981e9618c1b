//! The small module that carries the engine, packed with LZMA.
//!
//! That is a third less to download than gzip makes of it, and a sixth of what a host sends that
//! does not compress WebAssembly.

use std::io::Read;

use wasm_bindgen::prelude::*;

fn main() {}

/// `None` if `packed` is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    // The format's header gives the size, and growing by halves would copy it all several times.
    let size = u64::from_le_bytes(*packed.get(5..)?.first_chunk()?);
    let mut module = vec![0; size.try_into().ok()?];
    let mut reader = lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?;
    reader.read_exact(&mut module).ok().map(|()| module)
}
