//! From what Cargo linked to the WebAssembly modules that a browser loads.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow};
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

/// Cuts off all that is reached only through a split point. Returns the rest, and each part by name.
/// What several parts share stays with the rest, as modules in its sections named `shared`.
pub fn split(linked: &Path) -> Result<(Bound, BTreeMap<String, Vec<u8>>)> {
    let (linked, scratch) = (fs::read(linked)?, tempfile::tempdir()?);
    let first = scratch.path().join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&linked);
    (options.output_dir, options.main_out_path) = (scratch.path(), &first);
    let mut split = wasm_split_cli_support::transform(options).map_err(|it| anyhow!("{it:?}"))?;
    split.split_modules.sort();
    let (mut rest, mut parts) = (bind(&first)?, BTreeMap::new());
    for path in split.split_modules {
        let module = without_names(&fs::read(&path)?)?;
        // A browser would otherwise be the first to notice, and only on a project that needs it.
        wasmparser::validate(&module)
            .map_err(|it| anyhow!("{} is invalid: {it}", path.display()))?;
        match path.file_stem().unwrap_or_default().to_string_lossy().strip_prefix("split_") {
            Some(name) => _ = parts.insert(name.to_owned(), module),
            None => CustomSection { name: "shared".into(), data: module.into() }
                .append_to(&mut rest.module),
        }
    }
    Ok((rest, parts))
}

/// `unpacker` with `module` packed into a section of it. `effort` is from 0 to 9.
pub fn carrying(unpacker: &[u8], module: &[u8], effort: u32) -> Result<Vec<u8>> {
    let module =
        &if keeps_names() { module.to_vec() } else { crate::reordering::by_likeness(module)? };
    let data = Parser::new(0).parse_all(module).find_map(|part| match part {
        Ok(Payload::DataSection(data)) => Some(data.range().start as usize),
        _ => None,
    });
    let (code, data) = module.split_at(data.unwrap_or(module.len()));
    let (packed, mut carrier) = (learntrace_packing::pack(code, data, effort)?, unpacker.to_vec());
    CustomSection { name: "packed".into(), data: packed.into() }.append_to(&mut carrier);
    Ok(carrier)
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
