//! How much a student has to download.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Result, ensure};

use crate::pack::{SINGLE_FILE, gzip};

/// The files of each download, by how their names begin.
const FIRST_SCREEN: &[&str] = &["index.", "icon-", "style-", "page-", "gateway-"];
const ENGINE: &[&str] = &["engine-", "unpacker-"];
/// A project in a language can need each of these grammars.
const GRAMMARS_USED_TOGETHER: [&[&str]; 2] =
    [&["part-c-", "part-cpp-"], &["part-javascript-", "part-typescript-", "part-tsx-"]];

const MOST_IN_FIRST_SCREEN: usize = 600_000;
const MOST_IN_ENGINE: usize = 3_000_000;
const MOST_IN_SINGLE_FILE: usize = 9_000_000;

/// Prints each size, and fails if any is over its budget.
pub fn check(dist: &Path) -> Result<()> {
    let mut gzipped = BTreeMap::new();
    for file in fs::read_dir(dist)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if [FIRST_SCREEN, ENGINE, &["part-"]].iter().any(|starts| is_among(&name, starts)) {
            gzipped.insert(name, gzip(&fs::read(file.path())?)?.len());
        }
    }
    let total = |starts: &[&str]| -> usize {
        gzipped.iter().filter(|(name, _)| is_among(name, starts)).map(|(_, size)| size).sum()
    };
    let mut sizes =
        vec![("The first screen, gzipped".to_owned(), total(FIRST_SCREEN), MOST_IN_FIRST_SCREEN)];
    let parts = gzipped.keys().filter(|it| it.starts_with("part-")).map(|it| vec![it.as_str()]);
    for parts in parts.chain(GRAMMARS_USED_TOGETHER.map(Vec::from)) {
        let what = format!("The engine with {}, gzipped", parts.join(" "));
        sizes.push((what, total(ENGINE) + total(&parts), MOST_IN_ENGINE));
    }
    let single = fs::read(dist.join(SINGLE_FILE))?.len();
    sizes.push((SINGLE_FILE.to_owned(), single, MOST_IN_SINGLE_FILE));
    for (what, size, most) in &sizes {
        eprintln!("{what}: {size} bytes, of at most {most}");
    }
    sizes.iter().try_for_each(|(what, size, most)| {
        ensure!(size <= most, "{what} is {} bytes over its budget", size - most);
        Ok(())
    })
}

fn is_among(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|it| name.starts_with(it))
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    fn checked(files: &[(&str, u32)]) -> Result<(), String> {
        let dist = tempfile::tempdir().unwrap();
        fs::write(dist.path().join(SINGLE_FILE), "").unwrap();
        for (name, size) in files {
            let noise = (0..size / 32).flat_map(|it| Sha256::digest(it.to_le_bytes()));
            fs::write(dist.path().join(name), Vec::from_iter(noise)).unwrap();
        }
        check(dist.path()).map_err(|it| it.to_string())
    }

    #[test]
    fn each_file_counts_against_its_own_budget() {
        let refusal = |name, size| checked(&[(name, size)]).unwrap_err();
        assert_eq!(checked(&[("page-1f.wasm", 590_000), ("later-1f.wasm", 610_000)]), Ok(()));
        assert!(refusal("page-1f.wasm", 610_000).starts_with("The first screen"));
        assert!(refusal("engine-1f.wasm", 3_010_000).starts_with("The engine"));
        assert!(refusal(SINGLE_FILE, 9_010_000).starts_with(SINGLE_FILE));
    }

    #[test]
    fn the_engine_is_counted_with_one_language_at_a_time() {
        let with = |first, second| checked(&[("engine-1f.wasm", 2_800_000), first, second]);
        assert_eq!(with(("part-go-1f.wasm", 150_000), ("part-c-1f.wasm", 150_000)), Ok(()));
        let refusal = with(("part-go-1f.wasm", 210_000), ("part-c-1f.wasm", 1000)).unwrap_err();
        assert!(refusal.starts_with("The engine with part-go-"));
        assert!(with(("part-cpp-1f.wasm", 150_000), ("part-c-1f.wasm", 150_000)).is_err());
    }
}
