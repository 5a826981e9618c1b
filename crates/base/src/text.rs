use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Bytes as text with `\n` line endings and no BOM.
///
/// `chosen` is the student's answer to a notice about bytes that were not UTF-8 text, so it
/// applies to such files alone and leaves the rest of the project as it was read.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Result<String, Undecodable> {
    let chosen = chosen.filter(|_| bytes.contains(&0) || str::from_utf8(bytes).is_err());
    let (text, _, malformed) = chosen.map_or(encoding_rs::UTF_8, Encoding::codec).decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Undecodable);
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n") } else { text.into_owned() })
}

/// Without the marks that embed, override or isolate a direction of writing. One that is left open
/// would turn round whatever follows it, our own words and citations too.
pub fn without_direction_marks(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'), "")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bytes are not text in this encoding")]
pub struct Undecodable;

/// A text encoding, named by any of its WHATWG labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Those in which course projects are saved when they are not in UTF-8.
    pub fn usual() -> [Self; 7] {
        use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
        [GBK, BIG5, WINDOWS_1252, SHIFT_JIS, EUC_KR, WINDOWS_1251, UTF_16LE].map(Self)
    }

    pub fn codec(self) -> &'static encoding_rs::Encoding {
        self.0
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(
            || {
                format!(
                    "unknown encoding `{label}`; try gbk, big5, shift_jis, utf-16le or windows-1252"
                )
            },
        )
    }
}

impl TryFrom<String> for Encoding {
    type Error = String;

    fn try_from(label: String) -> Result<Self, String> {
        label.parse()
    }
}

impl From<Encoding> for String {
    fn from(encoding: Encoding) -> Self {
        encoding.0.name().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bom_and_crlf_change_nothing() {
        assert_eq!(decode(b"\xEF\xBB\xBFa\r\nb", None).unwrap(), "a\nb");
        assert_eq!(decode(b"\xFF\xFEa\0\r\0\n\0b\0", None).unwrap(), "a\nb");
        assert_eq!(decode(b"\xFE\xFF\0a", "gbk".parse().ok()).unwrap(), "a");
    }

    #[test]
    fn other_encodings_wait_for_a_choice() {
        assert_eq!(decode(b"\xB2\xE2\xCA\xD4", None), Err(Undecodable));
        assert_eq!(decode(b"\xB2\xE2\xCA\xD4", "GBK".parse().ok()).unwrap(), "测试");
        assert_eq!(decode(b"a\0b\0", None), Err(Undecodable));
        assert_eq!(decode(b"a\0b\0", "utf-16le".parse().ok()).unwrap(), "ab");
    }

    #[test]
    fn a_choice_does_not_garble_the_files_that_were_fine() {
        assert_eq!(decode("测试".as_bytes(), "gbk".parse().ok()).unwrap(), "测试");
    }
}
