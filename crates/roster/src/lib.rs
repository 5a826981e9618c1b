//! A class list, as a registrar, a course site or a spreadsheet saves it. It reads bytes, and keeps
//! only each student's name, number and account.

mod cells;
mod columns;

use learntrace_protocol::Enrolled;
use schemars::JsonSchema;
use serde::Serialize;

/// A larger file is no class list.
pub const ROSTER_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RosterCause {
    RosterUnreadable,
    /// A web page under a spreadsheet's name.
    RosterWebPage,
    RosterNoStudents,
    RosterTooLong {
        limit: usize,
    },
    /// A spreadsheet has turned long numbers into `2.02E+11`.
    RosterNumbersRounded,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Enrolled>, RosterCause> {
    let mut lists = cells::sheets(bytes)?.into_iter().map(|rows| columns::students(&rows));
    let students = lists.find(|it| !it.is_empty()).ok_or(RosterCause::RosterNoStudents)?;
    let is_rounded = |it: &Enrolled| it.number.contains("E+") && it.number.parse::<f64>().is_ok();
    match students.iter().any(is_rounded) {
        true => Err(RosterCause::RosterNumbersRounded),
        false => Ok(students),
    }
}

#[cfg(test)]
mod tests;
