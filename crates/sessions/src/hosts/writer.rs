//! Which tool wrote a file in a format that several tools share.
//!
//! A format is named after the tool that made it, and forks of that tool keep it. Adapters pass on
//! each sign of another writer, so that a fork is named for what it is or not at all.

use crate::{Host, SessionCause};

#[derive(Clone, Copy)]
pub struct Writer {
    /// The tool that made the format. Ids hash this, so telling one more fork apart changes none.
    pub format: Host,
    fork: Option<Host>,
    is_doubted: bool,
}

impl Writer {
    pub fn of(format: Host) -> Self {
        Self { format, fork: None, is_doubted: false }
    }

    /// The file holds something that only `fork` writes.
    pub fn name(&mut self, fork: Host) {
        self.fork = Some(fork);
    }

    /// The file holds something that the format's own tool never writes.
    pub fn doubt(&mut self) {
        self.is_doubted = true;
    }

    pub fn host(self) -> Result<Host, SessionCause> {
        let own = Some(self.format).filter(|_| !self.is_doubted);
        self.fork.or(own).ok_or(SessionCause::SessionLookAlike { tool: self.format.name() })
    }
}

/// The first two numbers of a version such as `2.1.37`.
pub fn release(version: &str) -> Option<(u32, u32)> {
    let mut numbers = version.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

pub fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
}
