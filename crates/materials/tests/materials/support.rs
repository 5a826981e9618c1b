use learntrace_base::ReadOptions;
use learntrace_materials::{Document, read_document};
pub use learntrace_testing::{
    as_saved_elsewhere, codes,
    documents::{zip, zip_with},
};

pub fn read(path: &str, bytes: impl AsRef<[u8]>) -> Document {
    read_document(path, bytes.as_ref(), ReadOptions::default())
}

/// The title, the headings, the paragraphs and the notices, each on a line of its own.
pub fn shown(document: &Document) -> String {
    let mut lines: Vec<_> = document.title.iter().map(|title| format!("title: {title}")).collect();
    for section in &document.sections {
        let marks = "#".repeat(section.level.into());
        lines.extend(section.heading.iter().map(|heading| format!("{marks} {heading}")));
        lines.extend(section.text.split("\n\n").filter(|text| !text.is_empty()).map(String::from));
    }
    lines.extend(codes(&document.notices).iter().map(|code| format!("! {code}")));
    lines.join("\n")
}

#[track_caller]
pub fn check(path: &str, bytes: impl AsRef<[u8]>, expected: &[&str]) {
    assert_eq!(shown(&read(path, bytes)), expected.join("\n"));
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// `bytes` with every `from` overwritten by `to`, which is as long.
pub fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    let starts: Vec<_> = memchr::memmem::find_iter(&bytes, from).collect();
    assert!(!starts.is_empty(), "nothing to patch");
    for start in starts {
        bytes[start..start + from.len()].copy_from_slice(to);
    }
    bytes
}
