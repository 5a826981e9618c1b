//! From what Cargo linked to the WebAssembly modules that a browser loads.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, anyhow};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{CustomSection, Section};
use wasmparser::{Parser, Payload};

/// A module and the script that goes with it.
pub struct Bound {
    pub script: String,
    pub module: Vec<u8>,
}

/// As a classic script, the one kind that a `blob:` worker can run everywhere.
pub fn bind(module: &Path) -> Result<Bound> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .no_modules(true)?
        .typescript(false)
        .demangle(false)
        .keep_lld_exports(true)
        .remove_name_section(!keeps_names())
        .remove_producers_section(true);
    let mut bound = bindgen
        .generate_output()
        .with_context(|| format!("could not bind {}", module.display()))?;
    Ok(Bound { script: bound.js().to_owned(), module: bound.wasm_mut().emit_wasm() })
}

/// The page as what its first screen needs, and the rest.
pub fn split(page: &Path) -> Result<(Bound, Vec<u8>)> {
    let (linked, scratch) = (fs::read(page)?, tempfile::tempdir()?);
    let first = scratch.path().join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&linked);
    (options.output_dir, options.main_out_path) = (scratch.path(), &first);
    let split = wasm_split_cli_support::transform(options).map_err(|it| anyhow!("{it:?}"))?;
    let [later] = &split.split_modules[..] else {
        return Err(anyhow!("the page is to have one later module: {:?}", split.split_modules));
    };
    Ok((bind(&first)?, without_names(&fs::read(later)?)?))
}

/// `unpacker` with `engine` packed into two sections of it. `effort` is from 0 to 9.
pub fn carrying(mut unpacker: Vec<u8>, engine: &[u8], effort: u32) -> Result<Vec<u8>> {
    let data = Parser::new(0).parse_all(engine).find_map(|part| match part {
        Ok(Payload::DataSection(data)) => Some(data.range().start as usize),
        _ => None,
    });
    let (code, data) = engine.split_at(data.context("the engine has no data")?);
    // Code has no alignment, while most of the data is the grammars' tables of 16-bit numbers.
    for (part, (lc, lp, pb)) in [(code, (4, 0, 0)), (data, (2, 1, 1))] {
        let preset = LzmaOptions::with_preset(effort);
        // The browser sets the dictionary's size aside in memory.
        let dict_size = preset.dict_size.min(8 << 20);
        let options = LzmaOptions { lc, lp, pb, dict_size, ..preset };
        let mut packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(part.len() as u64))?;
        packed.write_all(part)?;
        CustomSection { name: "engine".into(), data: packed.finish()?.into() }
            .append_to(&mut unpacker);
    }
    Ok(unpacker)
}

fn without_names(module: &[u8]) -> Result<Vec<u8>> {
    let mut kept = wasm_encoder::Module::new();
    for part in Parser::new(0).parse_all(module) {
        if let Some((id, range)) = part?.as_section().filter(|(id, _)| *id != 0 || keeps_names()) {
            let data = &module[range.start as usize..range.end as usize];
            kept.section(&wasm_encoder::RawSection { id, data });
        }
    }
    Ok(kept.finish())
}

/// For a browser's profiler.
fn keeps_names() -> bool {
    std::env::var_os("LEARNTRACE_KEEP_NAMES").is_some()
}
