//! The small module that carries a large one, packed.

use wasm_bindgen::prelude::*;

fn main() {}

/// `None` if `packed` is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    learntrace_packing::unpack(packed)
}
