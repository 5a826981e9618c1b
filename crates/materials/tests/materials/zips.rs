use std::{io::Cursor, rc::Rc};

use learntrace_base::{MemorySource, ReadError, ReadOptions, Source};
use learntrace_materials::ZipSource;
use pollster::block_on;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    discovery::discovered,
    support::{codes, patched, zip, zip_with},
};

/// Offsets in an entry of a zip's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;

pub fn open(bytes: Vec<u8>) -> Result<ZipSource, String> {
    ZipSource::open(Rc::new(bytes), "p.zip", ReadOptions::default()).map_err(|it| it.cause.code)
}

fn refusal(bytes: Vec<u8>) -> String {
    open(bytes).err().unwrap_or_default()
}

/// Overwrites one field of every entry.
fn declaring(mut bytes: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let entries: Vec<_> = memchr::memmem::find_iter(&bytes, b"PK\x01\x02").collect();
    for entry in entries {
        bytes[entry + field..][..value.len()].copy_from_slice(value);
    }
    bytes
}

#[test]
fn a_zip_is_discovered_like_its_folder_however_it_is_wrapped() {
    let files = [
        (".git/HEAD", "ref: refs/heads/main"),
        (".git/config", "[core]\n\tignorecase = true"),
        (".gitignore", "*.LOG\n*.md\n!DOCS*.md\n!docs/*"),
        ("docs/报告.md", "# 报告"),
        ("docs-old.md", "x"),
        ("test.log", "1 passed"),
    ];
    let expected = discovered(&files.into_iter().collect::<MemorySource>());
    assert!(expected.test_logs[0].ignored && expected.documents.len() == 2);
    for (top, name) in [("", None), ("./", None), ("作业/", Some("作业")), ("a/b/", Some("b"))]
    {
        for separator in ["/", "\\"] {
            let names = files.map(|(path, _)| format!("{top}{path}").replace('/', separator));
            let entries: Vec<_> = names.iter().zip(files).map(|(n, f)| (n.as_str(), f.1)).collect();
            let source = open(zip(&entries)).unwrap();
            assert_eq!((discovered(&source), source.top_folder()), (expected.clone(), name));
        }
    }
}

#[test]
fn a_lone_source_or_git_folder_is_no_wrapper() {
    for path in ["src/a.py", ".git/HEAD"] {
        assert_eq!(open(zip(&[(path, "")])).unwrap().top_folder(), None);
    }
}

#[test]
fn finder_adds_nothing_and_its_names_are_composed() {
    let bytes = zip(&[
        ("作业/cafe\u{301}.md", "x"),
        ("作业/.DS_Store", "tracked"),
        ("作业/._报告.md", ""),
        ("__MACOSX/作业/._cafe\u{301}.md", ""),
        (".DS_Store", ""),
    ]);
    // Finder writes UTF-8 without setting the flag that says so.
    let source = open(declaring(bytes, FLAGS, &[0, 0])).unwrap();
    assert_eq!((source.top_folder(), source.notices()), (Some("作业"), &[][..]));
    let names: Vec<_> = block_on(source.list("")).unwrap().into_iter().map(|it| it.name).collect();
    assert_eq!(names, [".DS_Store", "café.md"]);
}

#[test]
fn chinese_names_from_windows_are_read_as_gbk() {
    // 誠 ends in the byte of a backslash, and 图片 is also valid UTF-8.
    let mut bytes = zip(&[("p/AAAA.md", "report"), ("p/BBBB/CC.png", ""), ("p/DDDD.md", "")]);
    for (from, to) in [("AAAA", "报告"), ("BBBB/CC", "图片/誠"), ("DDDD", "图片")] {
        bytes = patched(bytes, from.as_bytes(), &encoding_rs::GBK.encode(to).0);
    }
    let source = open(bytes).unwrap();
    assert_eq!(discovered(&source).files, ["图片.md", "图片/誠.png", "报告.md"]);
    assert_eq!(block_on(source.read("报告.md", 9)).unwrap(), b"report");
    assert_eq!(codes(source.notices()), ["zip-names-encoding"]);
}

#[test]
fn the_student_can_choose_the_encoding_of_names() {
    let bytes = patched(zip(&[("AAAA.md", "")]), b"AAAA", &encoding_rs::BIG5.encode("報告").0);
    let options = ReadOptions { encoding: "big5".parse().ok(), ..ReadOptions::default() };
    let source = ZipSource::open(Rc::new(bytes), "p.zip", options).unwrap();
    assert_eq!(discovered(&source).files, ["報告.md"]);
}

#[test]
fn every_way_of_reading_gives_the_same_bytes() {
    let text: String = (0..200_000).map(|number| format!("{number}\n")).collect();
    for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
        let source = open(zip_with(method, &[("a", "first"), ("big", &text)])).unwrap();
        assert_eq!(block_on(source.read("big", u64::MAX)).unwrap(), text.as_bytes());
        assert_eq!(block_on(source.read("a", 4)), Err(ReadError::TooLarge { size: 5, limit: 4 }));
        assert_eq!(block_on(source.read("b", 4)), Err(ReadError::Missing));

        let mut chunks = block_on(source.stream("big")).unwrap();
        let streamed: Vec<_> = std::iter::from_fn(|| block_on(chunks.next()).unwrap()).collect();
        assert_eq!((streamed.len(), streamed.concat()), (2, text.clone().into_bytes()));

        let (file, mut end) = (block_on(source.open("big")).unwrap(), [0; 20]);
        assert_eq!(file.read_at(file.size() - 7, &mut end), Ok(7));
        assert_eq!(&end[..7], b"199999\n");
    }
}

#[test]
fn paths_that_escape_refuse_the_whole_zip() {
    for path in ["../a", "p/../../a", "..\\a", "/tmp/a", "\\a", "C:\\a", "c:/a"] {
        assert_eq!(refusal(zip(&[("ok", ""), (path, "")])), "zip-path-escapes", "{path}");
    }
    assert_eq!(refusal(zip(&[("a..b/..c", "")])), "");
}

#[test]
fn what_cannot_be_opened_is_named() {
    let good = zip(&[("a", "1"), ("b", "2")]);
    assert_eq!(refusal(declaring(good.clone(), FLAGS, &[1, 0])), "zip-encrypted");
    assert_eq!(refusal(good[..good.len() - 30].to_vec()), "zip-damaged");
    assert_eq!(refusal(b"Rar!\x1a\x07\x01\0".to_vec()), "zip-other-format");
    assert_eq!(refusal(b"text".to_vec()), "zip-not-zip");
    assert_eq!(refusal(Vec::new()), "zip-not-zip");
    assert_eq!(codes(&discovered(&open(zip(&[])).unwrap()).notices), ["project-empty"]);
}

#[test]
fn a_file_that_differs_from_the_directory_is_not_handed_out() {
    let understated = declaring(zip(&[("a", &"0".repeat(9999))]), SIZE, &9u32.to_le_bytes());
    let changed =
        patched(zip_with(CompressionMethod::Stored, &[("a", "right")]), b"right", b"wrong");
    let deflate64 = declaring(zip(&[("a", "1")]), METHOD, &[9, 0]);
    assert_eq!(codes(open(deflate64.clone()).unwrap().notices()), ["zip-unknown-compression"]);
    for bytes in [understated, changed, deflate64] {
        let read = block_on(open(bytes).unwrap().read("a", u64::MAX));
        assert!(matches!(read, Err(ReadError::Unreadable(_))), "{read:?}");
    }
}

#[test]
fn the_last_of_two_files_with_one_path_is_used() {
    let source = open(zip(&[("a.md", "old"), ("./a.md", "new")])).unwrap();
    assert_eq!(block_on(source.read("a.md", 9)).unwrap(), b"new");
    assert_eq!(codes(source.notices()), ["zip-duplicate-names"]);
}

#[test]
fn a_link_is_listed_and_has_no_content() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("notes.md", "../diary.md", SimpleFileOptions::default()).unwrap();
    let source = open(writer.finish().unwrap().into_inner()).unwrap();
    assert_eq!(discovered(&source).links, ["notes.md"]);
    assert_eq!(block_on(source.read("notes.md", 99)), Err(ReadError::Missing));
}
