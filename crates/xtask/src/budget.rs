//! How much a student has to download.

use std::{fs, path::Path};

use anyhow::{Result, ensure};

use crate::pack::{SINGLE_FILE, gzip};

/// The files of each download, by how their names begin, and the most that they may take gzipped.
const DOWNLOADS: [(&str, &[&str], usize); 2] = [
    ("The first screen", &["index.", "icon-", "style-", "page-", "gateway-"], 600_000),
    ("The engine", &["engine-", "unpacker-"], 3_000_000),
];
const MOST_IN_SINGLE_FILE: usize = 6_000_000;

/// Prints each size, and fails if any is over its budget.
pub fn check(dist: &Path) -> Result<()> {
    let mut sizes = Vec::new();
    for (what, starts, most) in DOWNLOADS {
        let mut size = 0;
        for file in fs::read_dir(dist)? {
            let file = file?;
            if starts.iter().any(|it| file.file_name().to_string_lossy().starts_with(it)) {
                size += gzip(&fs::read(file.path())?)?.len();
            }
        }
        sizes.push((format!("{what}, gzipped"), size, most));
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

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    fn checked(name: &str, size: u32) -> Result<(), String> {
        let dist = tempfile::tempdir().unwrap();
        let noise = Vec::from_iter((0..size / 32).flat_map(|it| Sha256::digest(it.to_le_bytes())));
        fs::write(dist.path().join(SINGLE_FILE), "").unwrap();
        fs::write(dist.path().join(name), noise).unwrap();
        check(dist.path()).map_err(|it| it.to_string())
    }

    #[test]
    fn each_file_counts_against_its_own_budget() {
        assert_eq!(checked("page-1f.wasm", 590_000), Ok(()));
        assert_eq!(checked("later-1f.wasm", 610_000), Ok(()));
        assert!(checked("page-1f.wasm", 610_000).unwrap_err().starts_with("The first screen"));
        assert!(checked("engine-1f.wasm", 3_010_000).unwrap_err().starts_with("The engine"));
        assert!(checked(SINGLE_FILE, 6_010_000).unwrap_err().starts_with(SINGLE_FILE));
    }
}
