use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Phrase, ReadError, Undecodable};

/// A skip, cut or limit. Its message gives the cause and, as `.next`, what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Notice {
    /// Relative to the project, or a session file's own name. Absent when no one file is meant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(flatten)]
    pub cause: Phrase,
}

impl Notice {
    /// `cause` is a variant of a reader's own enum of causes; see [`Phrase::of`].
    pub fn about(file: &str, cause: impl Serialize) -> Self {
        Self { file: Some(file.to_owned()), cause: Phrase::of(cause) }
    }

    pub fn general(cause: impl Serialize) -> Self {
        Self { file: None, cause: Phrase::of(cause) }
    }

    /// Whether choosing an encoding could clear this notice.
    pub fn wants_encoding(&self) -> bool {
        self.cause == Phrase::of(FileCause::FileUndecodable)
    }
}

/// What can go wrong with any file, whichever reader wanted it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FileCause {
    FileMissing,
    FileUnreadable,
    FileTooLarge {
        limit_mib: u64,
    },
    FileUndecodable,
    /// A library panicked on it.
    FileCrashedReader,
}

impl From<ReadError> for FileCause {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Missing => Self::FileMissing,
            ReadError::TooLarge { limit, .. } => Self::FileTooLarge { limit_mib: limit >> 20 },
            ReadError::Unreadable(_) => Self::FileUnreadable,
        }
    }
}

impl From<Undecodable> for FileCause {
    fn from(_: Undecodable) -> Self {
        Self::FileUndecodable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_is_a_file_a_code_and_details() {
        let cause = FileCause::from(ReadError::TooLarge { size: 3 << 20, limit: 2 << 20 });
        assert_eq!(
            serde_json::to_string(&Notice::about("a.log", cause)).unwrap(),
            r#"{"file":"a.log","code":"file-too-large","details":{"limit_mib":2}}"#
        );
    }
}
