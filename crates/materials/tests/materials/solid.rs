//! 7z and tar archives, as 7-Zip and GNU tar write them.

use std::rc::Rc;

use learntrace_materials::{discover, open_archive};
use learntrace_testing::seeded;
use pollster::block_on;
use proptest::prelude::*;

const ARCHIVES: [&[u8]; 4] = [
    include_bytes!("../fixtures/shop.7z"),
    include_bytes!("../fixtures/shop.tar"),
    include_bytes!("../fixtures/shop.tar.gz"),
    include_bytes!("../fixtures/shop.tar.xz"),
];

/// Each file as its path and text, or the notice's code.
fn unpacked(bytes: &[u8]) -> Result<Vec<String>, String> {
    let source = open_archive(Rc::new(bytes.to_vec()), "a.zip", Default::default())
        .map_err(|it| it.cause.code)?;
    let read = |path: String| {
        let text = block_on(source.read(&path, 100)).unwrap_or_default();
        format!("{path}: {}", String::from_utf8_lossy(&text).trim())
    };
    Ok(block_on(discover(&*source, &|_| ())).files.into_iter().map(read).collect())
}

#[test]
fn each_format_gives_the_project_without_its_wrapper_links_or_dependencies() {
    for bytes in ARCHIVES {
        assert_eq!(unpacked(bytes).unwrap(), ["README.md: # Shop", "源码/shop.py: stock = 1"]);
    }
}

#[test]
fn one_that_is_locked_or_cut_short_is_refused() {
    let cut = [0, 2, 3].map(|at| &ARCHIVES[at][..ARCHIVES[at].len() / 2]);
    for bytes in cut.into_iter().chain([&include_bytes!("../fixtures/locked.7z")[..]]) {
        assert_eq!(unpacked(bytes), Err("archive-damaged".into()));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damage_never_leads_outside_the_archive(which in 0..4_usize, at: prop::sample::Index, byte: u8) {
        let mut bytes = ARCHIVES[which].to_vec();
        *at.get_mut(&mut bytes) = byte;
        let files = unpacked(&bytes).unwrap_or_default();
        prop_assert!(files.iter().all(|it| !it.starts_with('/') && !it.contains("../")));
    }
}
