//! What the page keeps: texts under keys, the same in a browser's storage and in a workspace file.
//! It stores nothing itself, and never looks inside a snapshot.

mod choices;
mod draft;
mod key;
mod merge;
mod note;
mod project;
mod recognition;
mod room;
mod stray;

use std::collections::BTreeMap;

pub use choices::{Choices, Ticks};
pub use draft::Draft;
pub use key::{Key, Kind, LEDGER, Local, Need, Setting, is_personal};
pub use merge::{Merged, merge, merge_with_pauses};
pub use note::{NOTES, Note};
pub use project::{Analysis, Project};
pub use recognition::Recognition;
pub use room::{Lack, by_need};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use stray::{Stray, claimants, is_map, linked};

pub type Texts = BTreeMap<String, String>;

/// Where a copy lies inside a project's folder.
pub const IN_PROJECT: &str = ".learntrace/workspace.json";

/// One file that carries projects and settings to another computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Workspace {
    /// The version of this format.
    pub learntrace_workspace: u32,
    /// Each is `KIND/PROJECT/NAME`, `ledger/MONTH/ID`, `note/DESK/SEAT` or `setting/NAME`, with JSON or plain text.
    pub texts: Texts,
}

impl Workspace {
    pub const FORMAT: u32 = 1;

    pub fn of(texts: Texts) -> Self {
        Self { learntrace_workspace: Self::FORMAT, texts }
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }
}

/// Why a text cannot be used. It is then left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

fn parse<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unusable> {
    match serde_json::from_str(text) {
        Ok(Versioned { format }) if format > newest => Err(Unusable::Newer),
        _ => serde_json::from_str(text).map_err(|_| Unusable::Damaged),
    }
}
