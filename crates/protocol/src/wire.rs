//! The messages between the page and the engine's worker. Each travels as a plain object, in a pair
//! with a browser object where one is named.

use serde::{Deserialize, Serialize};

use crate::{Activity, NoticeView};

#[derive(Serialize, Deserialize)]
pub enum ToEngine {
    /// With a directory handle.
    AttachFolder { key: u32 },
    /// The page keeps the files: posting thousands of them would freeze it for seconds.
    AttachFiles { key: u32, paths: Vec<String> },
    /// With what was wanted under this ticket.
    Delivery { ticket: u32 },
    /// With the request's JSON as bytes.
    Ask { ticket: u32 },
}

#[derive(Serialize, Deserialize)]
pub enum ToPage {
    Activity(Activity),
    /// By their places in the attached list. They come as an array.
    WantFiles {
        ticket: u32,
        key: u32,
        indexes: Vec<usize>,
    },
    /// Parts of the engine. All that could be loaded come as a map from names to modules.
    WantParts {
        ticket: u32,
        names: Vec<String>,
    },
    /// The worker has halted, since it needs this part at once.
    LacksPart(String),
    /// With the reply's JSON as bytes. Inside this message, megabytes would be escaped a second time.
    Answered {
        ticket: u32,
    },
    Refused {
        ticket: u32,
        notice: NoticeView,
    },
    /// The worker holds the lock by which the page can tell that it has died.
    Locked,
    Crashed,
}
