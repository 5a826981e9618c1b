//! The ideas that no word gives away. `facts::techniques` finds them by what a statement does.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea("cascade", Data, 1.35, "", ""),
    idea("two-stores", Data, 1.25, "", ""),
    idea("tally", Data, 1.0, "", ""),
    idea("subprocess", Design, 1.0, "", ""),
    idea("lagging", Data, 1.0, "", ""),
    idea("layout", Algorithm, 1.2, "", ""),
    idea("blocks", Algorithm, 1.0, "", ""),
    idea("fields", Data, 0.65, "", ""),
    idea("effects", Feature, 1.2, "", ""),
    idea("jumps", Algorithm, 1.25, "", ""),
    idea("angles", Algorithm, 1.15, "", ""),
    idea("chance", Algorithm, 1.0, "", ""),
    idea("pruning", Algorithm, 0.65, "", ""),
    idea("grid", Algorithm, 1.0, "", ""),
    idea("deadline", Feature, 1.3, "", ""),
    idea("patterns", Algorithm, 1.0, "", ""),
    idea("pointing", Feature, 1.0, "", ""),
    idea("ranking", Algorithm, 0.85, "", ""),
    idea("waiting", Design, 0.65, "", ""),
    idea("motion", Algorithm, 1.0, "", ""),
    idea("widths", Design, 1.0, "", ""),
    idea("keeping", Data, 0.7, "", ""),
    idea("summing-up", Data, 1.0, "", ""),
];
