//! The ideas that no word gives away. `facts::techniques` finds them by what a statement does.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea("cascade", Data, 1.0, "", ""),
    idea("two-stores", Data, 1.0, "", ""),
    idea("tally", Data, 1.0, "", ""),
    idea("subprocess", Design, 1.0, "", ""),
    idea("lagging", Data, 1.0, "", ""),
    idea("layout", Algorithm, 1.0, "", ""),
    idea("blocks", Algorithm, 1.0, "", ""),
    idea("fields", Data, 1.0, "", ""),
    idea("effects", Feature, 1.0, "", ""),
    idea("jumps", Algorithm, 1.0, "", ""),
    idea("angles", Algorithm, 1.0, "", ""),
    idea("chance", Algorithm, 1.0, "", ""),
    idea("pruning", Algorithm, 1.0, "", ""),
    idea("grid", Algorithm, 1.0, "", ""),
    idea("deadline", Feature, 1.0, "", ""),
    idea("patterns", Algorithm, 1.0, "", ""),
    idea("pointing", Feature, 1.0, "", ""),
    idea("ranking", Algorithm, 1.0, "", ""),
    idea("waiting", Design, 1.0, "", ""),
    idea("motion", Algorithm, 1.0, "", ""),
    idea("widths", Design, 1.0, "", ""),
    idea("keeping", Data, 1.0, "", ""),
    idea("summing-up", Data, 1.0, "", ""),
];
