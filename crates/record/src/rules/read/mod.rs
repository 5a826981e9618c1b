//! Turns commits and files into what the rules reason about: functions, statements, and what a
//! commit did to each. Nothing here decides whether a change is worth a question.

mod compare;
mod difference;
mod doing;
mod edit;
mod history;
mod ignore;
mod origins;
mod reach;
mod snippet;
mod survey;
mod unread;
mod version;

pub use compare::PartEdit;
pub use difference::Difference;
pub use doing::{Doing, Target, first_few, is_constant};
pub use edit::{Edit, FileEdit};
pub use history::History;
pub use ignore::{is_boilerplate, is_code, is_foreign, is_output, is_within};
pub use origins::Origins;
pub use reach::{Reach, Tracer};
pub use snippet::{Snippet, Word, contrast, likeness};
pub use survey::Survey;
pub use unread::{LARGEST_FILE_BYTES, Unread};
pub use version::{Part, Statement, Version};

/// For comparing texts within one analysis. It is never stored, and never decides an order.
pub fn key(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), value)
}

/// Whether `word` is in a list that white space separates.
pub fn among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

/// The words of `maxRetry_count`, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in name.chars() {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.extend(letter.to_lowercase().map(|it| if it.is_alphanumeric() { it } else { ' ' }));
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// A file's name up to its first dot.
pub fn stem(path: &str) -> &str {
    learntrace_evidence::file_name(path).split('.').next().unwrap_or_default()
}

/// In lower case.
pub fn extension(path: &str) -> String {
    let name = learntrace_evidence::file_name(path);
    name.rsplit_once('.').map_or_else(String::new, |(_, end)| end.to_ascii_lowercase())
}
