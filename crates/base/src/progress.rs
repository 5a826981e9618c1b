use serde::{Deserialize, Serialize};

/// How far a reader has come, in a unit of its own such as commits or bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub done: u64,
    /// Absent while it is not yet known.
    pub total: Option<u64>,
}

/// Cheap to call often; the receiver does the throttling.
pub type Progress<'a> = &'a dyn Fn(Step);
