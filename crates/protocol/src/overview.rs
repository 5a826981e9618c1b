//! What a project is as a whole: its parts, its stack, its routes and tables, and the paths through them.

use learntrace_base::SpotId;
use learntrace_words::Span;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SystemView {
    /// The README's own first words on the project. They are read only while the folder is open.
    pub readme: Option<Anchored>,
    pub sentences: Vec<Span>,
    pub parts: Diagram,
    pub stack: Vec<StackRow>,
    /// The most telling first.
    pub paths: Vec<PathRow>,
    pub routes: Vec<RouteRow>,
    /// Requests that reach none of the routes.
    pub unanswered: Vec<Anchored>,
    pub schema: Diagram,
    /// The most used first.
    pub tables: Vec<TableRow>,
}

/// A few words, and the lines or the folder that they open to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchored {
    pub text: String,
    pub spot: SpotId,
    pub path: String,
    pub lines: Option<(u32, u32)>,
    pub is_folder: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub layers: Vec<Layer>,
    pub ties: Vec<Tie>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Empty where it only goes on from the one before.
    pub title: String,
    pub tiles: Vec<Tile>,
    /// The first of those that there is no room for.
    pub rest: Vec<Anchored>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub name: Anchored,
    /// A line each.
    pub notes: Vec<String>,
}

/// Each end is a layer, and a tile in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    pub from: (usize, usize),
    pub to: (usize, usize),
    /// Only names suggest it.
    pub is_guess: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackRow {
    pub purpose: String,
    pub name: Anchored,
    /// The first files that use it, of `use_count`.
    pub uses: Vec<Anchored>,
    pub use_count: usize,
    /// When it came, and what it replaced.
    pub arrival: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathRow {
    /// For [`crate::Study::Trace`]. It outlives edits.
    pub id: SpotId,
    /// Its button, its route and its table, as far as it has them.
    pub title: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RouteRow {
    pub method: String,
    pub url: Anchored,
    pub handler: Anchored,
    pub guards: Vec<Anchored>,
    /// The first few.
    pub senders: Vec<Anchored>,
    pub path: Option<SpotId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    pub name: Anchored,
    pub is_declared: bool,
    /// Each with its key and where it leads.
    pub columns: Vec<String>,

    pub writers: Vec<Anchored>,
    pub readers: Vec<Anchored>,
    /// The first few that end here.
    pub paths: Vec<PathRow>,
}

/// One path, from a button to a table and back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub title: Vec<Span>,
    pub steps: Vec<PathStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathStep {
    /// Where it happens: in the client, on the server or in the database.
    pub side: String,
    pub sentence: Vec<Span>,
    pub place: Anchored,
    pub is_possible: bool,
}
