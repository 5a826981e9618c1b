//! What discovery and the document readers report.

use learntrace_base::Notice;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What could be read in a project. Every list is sorted by path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Discovery {
    /// Whether the root has a `.git`, or is one.
    pub git: bool,
    /// Subfolders that are repositories of their own.
    pub repositories: Vec<String>,
    pub documents: Vec<Found>,
    pub test_logs: Vec<Found>,
    pub sessions: Vec<Found>,
    /// Symbolic links and junctions, which are never followed.
    pub links: Vec<String>,
    /// Dependencies, build output and the like, where at most test reports were looked for.
    pub skipped_folders: Vec<String>,
    /// Every file that is not ignored, secret, generated or ours.
    #[serde(skip)]
    pub files: Vec<String>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Found {
    pub path: String,
    pub size: u64,
    /// Git ignores it, and it is offered all the same.
    pub ignored: bool,
    /// False for a file that is offered unticked, such as a licence or a test's input data.
    /// Always false for a session, which needs its own consent.
    pub suggested: bool,
}

/// A document's redacted text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Document {
    pub title: Option<String>,
    /// Empty when no text could be read; `notices` then gives the reason.
    pub sections: Vec<Section>,
    /// Errors saved in a notebook's output.
    pub errors: Vec<NotebookError>,
    /// Word's margin comments. Others may have written them, so they are in no section.
    pub comments: Vec<String>,
    /// How many pages a PDF has.
    pub pages: Option<u32>,
    pub notebook: Option<NotebookCounts>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Section {
    /// Absent for text before the first heading.
    pub heading: Option<String>,
    /// From 1; 0 without a heading.
    pub level: u8,
    /// Paragraphs, separated by a blank line.
    pub text: String,
    pub place: Place,
}

/// Where a section is in its file. All but `cell` count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Lines { first: u32, last: u32 },
    Page(u32),
    Paragraph(u32),
    Cell(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NotebookError {
    /// Counts all cells from 0.
    pub cell: u32,
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct NotebookCounts {
    pub code_cells: u32,
    pub executed_cells: u32,
    /// Pictures among the outputs.
    pub images: u32,
}
