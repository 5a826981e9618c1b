//! Masks secrets, personal details and home paths in text.
//!
//! It knows shapes, labels and places, not meanings: a name or a password that nothing beside it
//! explains gets through.
//! Students read redacted source code, so what looks like code is left alone.

mod accounts;
mod calls;
mod columns;
mod credentials;
mod home;
mod label;
mod labelled;
mod names;
mod personal;
mod project;
mod scan;
mod student;
mod syntax;
mod tables;
mod value;

use std::{borrow::Cow, ops::Range};

pub use project::Redactor;
use serde::Serialize;

/// `text` with every [`Finding`] replaced by its mask. Lines keep their numbers, and redacting the
/// result changes nothing.
pub fn redact(text: &str) -> Cow<'_, str> {
    redact_by(text, |_, _| true)
}

/// Whether `text` holds any of the masks.
pub fn has_mask(text: &str) -> bool {
    text.contains('[') && MASKS.iter().any(|mask| text.contains(mask))
}

pub const MASKS: [&str; 6] = ["[secret]", "[email]", "[phone]", "[id]", "[home]", "[name]"];

/// As [`redact`], of the values that `takes` agrees to.
fn redact_by(text: &str, takes: impl Fn(&str, Kind) -> bool) -> Cow<'_, str> {
    // A mask can uncover a neighbour that was glued to what it replaced. Only contrived text
    // chains more than two of those; the bound keeps it from taking quadratic time.
    const PASSES: usize = 16;
    let mut text = Cow::Borrowed(text);
    for _ in 0..PASSES {
        let mut findings = find(&text);
        findings.retain(|found| takes(&text[found.range.clone()], found.kind));
        if findings.is_empty() {
            break;
        }
        text = Cow::Owned(mask(&text, &findings));
    }
    text
}

/// What should be masked, in order and without overlaps.
pub fn find(text: &str) -> Vec<Finding> {
    let mut found = Vec::new();
    credentials::find(text, &mut found);
    labelled::find(text, &mut found);
    calls::find(text, &mut found);
    accounts::find(text, &mut found);
    personal::find(text, &mut found);
    tables::find(text, &mut found);
    student::find(text, &mut found);
    home::find(text, &mut found);
    found.sort_by_key(|finding| finding.range.start);
    found.dedup_by(|next, kept| {
        let overlaps = next.range.start < kept.range.end;
        if overlaps {
            kept.range.end = kept.range.end.max(next.range.end);
        }
        overlaps
    });
    found
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// In bytes: the value alone, without its quotes, tags or label.
    pub range: Range<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Secret,
    Email,
    Phone,
    Identity,
    StudentNumber,
    Home,
    /// A person's, where it stands with a student number.
    Name,
}

impl Kind {
    /// The same in every language, so that redacted text can be stored.
    pub fn mask(self) -> &'static str {
        match self {
            Self::Secret => "[secret]",
            Self::Email => "[email]",
            Self::Phone => "[phone]",
            Self::Identity | Self::StudentNumber => "[id]",
            Self::Home => "[home]",
            Self::Name => "[name]",
        }
    }
}

fn mask(text: &str, findings: &[Finding]) -> String {
    let mut masked = String::with_capacity(text.len());
    let mut done = 0;
    for Finding { range, kind } in findings {
        masked.push_str(&text[done..range.start]);
        masked.push_str(kind.mask());
        masked.extend(text[range.clone()].matches('\n'));
        done = range.end;
    }
    masked + &text[done..]
}
