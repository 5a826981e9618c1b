//! The messages between the page and the engine's worker. Each travels as its JSON, in a pair
//! with a browser object where one is named.

use serde::{Deserialize, Serialize};

use crate::{Activity, NoticeView};

#[derive(Serialize, Deserialize)]
pub enum ToEngine {
    /// With a directory handle.
    AttachFolder { key: u32 },
    /// The page keeps the files: posting thousands of them would freeze it for seconds.
    AttachFiles { key: u32, paths: Vec<String> },
    /// With an array of the files that [`ToPage::WantFiles`] named.
    Files { ticket: u32 },
    /// With the request's JSON as bytes.
    Ask { ticket: u32 },
}

#[derive(Serialize, Deserialize)]
pub enum ToPage {
    Activity(Activity),
    /// By their places in the attached list.
    WantFiles {
        ticket: u32,
        key: u32,
        indexes: Vec<usize>,
    },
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
