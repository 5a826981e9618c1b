//! Names in a zip, as the paths that the student saw.

use learntrace_base::{Encoding, file_name};
use unicode_normalization::UnicodeNormalization;
use zip::read::ZipFileEntry;

use crate::MaterialCause;

const UTF8_FLAG: u16 = 1 << 11;

/// Each entry's name, and the encoding that was assumed if some names were not UTF-8.
pub fn decode_names(
    entries: &[ZipFileEntry<'_>],
    chosen: Option<Encoding>,
) -> (Vec<String>, Option<&'static str>) {
    let as_utf8 = |entry: &ZipFileEntry<'_>| String::from_utf8(entry.name_raw().to_vec()).ok();
    if let Some(names) = entries.iter().map(as_utf8).collect() {
        return (names, None);
    }
    let chosen = chosen.map(Encoding::codec).filter(|codec| codec.is_ascii_compatible());
    for codec in chosen.into_iter().chain([encoding_rs::GBK]) {
        let decode = |entry: &ZipFileEntry<'_>| {
            let legacy = || {
                let name = entry.name_raw();
                Some(codec.decode_without_bom_handling_and_without_replacement(name)?.into_owned())
            };
            // Short legacy names, such as 图片 in GBK, can be valid two-byte UTF-8 by chance.
            let is_sure = |name: &String| {
                entry.flags().as_u16() & UTF8_FLAG != 0
                    || name.chars().any(|letter| letter.len_utf8() > 2)
            };
            as_utf8(entry).filter(is_sure).or_else(legacy).or_else(|| as_utf8(entry))
        };
        if let Some(names) = entries.iter().map(decode).collect() {
            return (names, Some(codec.name()));
        }
    }
    let by_the_standard = |entry: &ZipFileEntry<'_>| match entry.name() {
        Ok(name) => name.into_owned(),
        Err(_) => String::from_utf8_lossy(entry.name_raw()).into_owned(),
    };
    (entries.iter().map(by_the_standard).collect(), Some("CP437"))
}

/// A relative path with `/` and composed letters, as Git has it. A folder's ends in `/`.
pub fn clean(name: &str) -> Result<String, MaterialCause> {
    let separators = ['/', '\\'];
    let parts: Vec<_> = name.split(separators).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = matches!(name.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..]);
    // Some cloud drives add an entry for `/` itself, which names no file.
    let is_absolute = name.starts_with(separators) && !parts.is_empty();
    if has_drive || is_absolute || parts.contains(&"..") || name.contains('\0') {
        return Err(MaterialCause::ZipPathEscapes);
    }
    let end = name.ends_with(separators).then_some('/');
    Ok(parts.join("/").nfc().chain(end).collect())
}

/// The side files that Finder adds to a zip, and entries that name nothing.
pub fn is_litter(path: &str) -> bool {
    matches!(path, "" | "/")
        || path.split('/').any(|part| part == "__MACOSX")
        || file_name(path).starts_with("._")
}
