use std::rc::Rc;

use learntrace_base::{ReadOptions, Source};
use learntrace_materials::{ZipSource, discover, open_archive};
use learntrace_testing::documents::{docx, zip_with};
use pollster::block_on;
use zip::CompressionMethod::{Deflated, Stored};

use crate::Target;

/// As a project, and as the package of a Word document.
pub const ZIPS: Target = Target {
    name: "zips",
    run: |bytes| {
        super::documents::read("a.docx", bytes);
        let opened = ZipSource::open(Rc::new(bytes.to_vec()), "p.zip", ReadOptions::default());
        let Ok(zip) = opened else { return false };
        let paths = block_on(discover(&zip, &|_| ())).files;
        for (path, size) in paths.iter().zip(block_on(zip.sizes(&paths))) {
            assert!(path.split('/').all(|name| !matches!(name, "" | "..")), "{path} escapes");
            if let Ok(content) = block_on(zip.read(path, 1 << 20)) {
                assert_eq!(Ok(content.len() as u64), size);
                let mut chunks = block_on(zip.stream(path)).unwrap();
                assert_eq!(block_on(chunks.next()).unwrap().unwrap_or_default(), content);
                _ = block_on(zip.open(path)).unwrap().read_at(1, &mut [0; 9]);
            }
        }
        !paths.is_empty()
    },
    seeds: || {
        let files = [
            ("p/.gitignore", "*.log\n!a"),
            ("p/报告.md", "# A"),
            ("p/d/test.log", ""),
            ("p/e/", ""),
        ];
        vec![zip_with(Stored, &files), zip_with(Deflated, &files), docx("<w:p><w:t>A</w:t></w:p>")]
    },
};

/// 7z and tar.
pub const SOLID: Target = Target {
    name: "solid-archives",
    run: |bytes| {
        let opened = open_archive(Rc::new(bytes.to_vec()), "p.7z", ReadOptions::default());
        opened.is_ok_and(|it| !block_on(discover(&*it, &|_| ())).files.is_empty())
    },
    seeds: || {
        vec![
            include_bytes!("../../../materials/tests/fixtures/shop.7z").into(),
            include_bytes!("../../../materials/tests/fixtures/shop.tar").into(),
            include_bytes!("../../../materials/tests/fixtures/shop.tar.gz").into(),
            include_bytes!("../../../materials/tests/fixtures/shop.tar.xz").into(),
        ]
    },
};
