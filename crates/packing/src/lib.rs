//! Packs a WebAssembly module to two thirds of what gzip makes of it, and unpacks it again.
//!
//! The module's code is dealt into [streams](streams), and each of those and the module's data is
//! compressed with LZMA. They follow one another, each after its length.

mod streams;

use std::io::Read;

/// `None` if `packed` is damaged.
pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut parts = Vec::new();
    while let Some((length, rest)) = packed.split_first_chunk() {
        let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        // The format's header gives the size, and growing by halves would copy it all several times.
        let size = u64::from_le_bytes(*part.get(5..)?.first_chunk()?);
        parts.push((part, usize::try_from(size).ok()?));
        packed = rest;
    }
    let ((data, data_size), code) = parts.split_last()?;
    let mut module = vec![0; parts.iter().map(|(_, size)| size).sum()];
    let mut dealt = Vec::new();
    for (part, size) in code {
        dealt.push(vec![0; *size]);
        expand(part, dealt.last_mut()?)?;
    }
    let code_size = module.len() - data_size;
    let (code, rest) = module.split_at_mut(code_size);
    streams::gather(&dealt.try_into().ok()?, code)?;
    expand(data, rest).map(|()| module)
}

fn expand(part: &[u8], into: &mut [u8]) -> Option<()> {
    lzma_rust2::LzmaReader::new_mem_limit(part, u32::MAX, None).ok()?.read_exact(into).ok()
}

/// A function's instructions without most of their operands, by which like functions are sorted.
#[cfg(feature = "pack")]
pub fn opcodes(code: &[u8]) -> Vec<u8> {
    let [opcodes, ..] = streams::deal(code);
    opcodes
}

/// The module that is `code` followed by `data`. `effort` is from 0 to 9.
#[cfg(any(test, feature = "pack"))]
pub fn pack(code: &[u8], data: &[u8], effort: u32) -> std::io::Result<Vec<u8>> {
    use std::io::Write;

    use lzma_rust2::{LzmaOptions, LzmaWriter};

    let (dealt, mut packed) = (streams::deal(code), Vec::new());
    // Code has no alignment, while most of the data is the grammars' tables of 16-bit numbers.
    // An opcode follows from the byte before it more than an operand does.
    let contexts = [8, 5, 2, 2, 2].map(|bits| (bits, 0, 0));
    let parts = dealt.iter().map(Vec::as_slice).zip(contexts).chain([(data, (0, 1, 1))]);
    for (part, (lc, lp, pb)) in parts {
        let preset = LzmaOptions::with_preset(effort);
        // The browser sets the dictionary's size aside in memory.
        let dict_size = preset.dict_size.min(8 << 20);
        let nice_len = if effort == 9 { LzmaOptions::NICE_LEN_MAX } else { preset.nice_len };
        let options = LzmaOptions { lc, lp, pb, dict_size, nice_len, ..preset };
        let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(part.len() as u64))?;
        writer.write_all(part)?;
        let part = writer.finish()?;
        packed.extend((part.len() as u32).to_le_bytes());
        packed.extend(part);
    }
    Ok(packed)
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    proptest! {
        #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn any_bytes_come_back_and_a_cut_file_is_refused(code: Vec<u8>, data: Vec<u8>) {
            let packed = pack(&code, &data, 0).unwrap();
            prop_assert_eq!(unpack(&packed), Some([code, data].concat()));
            prop_assert_eq!(unpack(&packed[..packed.len() - 1]), None);
        }
    }
}
