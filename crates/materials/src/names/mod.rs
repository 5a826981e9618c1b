//! What a file probably is, judged from its path alone.

mod documents;
mod logs;
mod sessions;

pub use documents::{Purpose, is_document, is_our_output, is_worth_reading, purpose};
pub use learntrace_base::{among, folder_of};
pub use logs::{LogName, is_build_output, is_report_folder, leads_to_reports, looks_like_test_log};
pub use sessions::{holds_sessions, is_session_id, is_settings, looks_like_session};

use learntrace_base::file_name;

/// Folders of inputs for a program or its tests, whatever the files in them are called.
const DATA_FOLDERS: &str = "testcase testcases test-cases test_cases cases testdata test-data \
    test_data testfile testfiles fixture fixtures __fixtures__ __snapshots__ expected input inputs \
    data dataset datasets corpus res resources assets static public templates 测试用例 测试数据 样例";

/// A path in lower case, with its file's name split into words.
pub struct Name {
    pub folder: String,
    pub stem: String,
    pub extension: String,
    words: Vec<String>,
}

impl Name {
    pub fn of(path: &str) -> Self {
        let name = file_name(path);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        Self {
            folder: folder_of(path).to_lowercase(),
            stem: stem.to_lowercase(),
            extension: extension.to_lowercase(),
            words: words(stem),
        }
    }

    /// Whether the name holds one of `words`. Chinese has no spaces, so it matches anywhere.
    pub fn says(&self, words: &str) -> bool {
        words.split_ascii_whitespace().any(|word| {
            if word.is_ascii() {
                self.words.iter().any(|own| own == word)
            } else {
                self.stem.contains(word)
            }
        })
    }

    pub fn ends_in(&self, extensions: &str) -> bool {
        among(&self.extension, extensions)
    }

    /// Whether any folder above the file has one of `names`.
    pub fn is_under(&self, names: &str) -> bool {
        self.folder.split('/').any(|part| among(part, names))
    }
}

/// Runs of ASCII letters, cut where a capital follows a small letter, and each pair of
/// neighbours joined, so that `write-up` and `WriteUp` both say `writeup`.
fn words(stem: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_small = false;
    for letter in stem.chars() {
        if after_small && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        after_small = letter.is_ascii_lowercase();
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    let single: Vec<_> = spaced.split_ascii_whitespace().collect();
    let pairs = single.windows(2).map(<[&str]>::concat);
    single.iter().map(|word| (*word).to_owned()).chain(pairs).collect()
}
