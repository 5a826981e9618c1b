//! A path on the machine that recorded a session, in one spelling.

use learntrace_base::limits::NESTING;
use percent_encoding::percent_decode_str;

use crate::among;

pub const LONGEST_PATH: usize = 4096;

/// A drive is a first part of one letter, so `C:\a`, `/c/a` and `/mnt/c/a` are one place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    is_absolute: bool,
    pub parts: Vec<String>,
}

impl Place {
    /// `None` for what cannot be a project's file: another kind of address, a path from `~`, or
    /// one that climbs out of an unknown folder.
    pub fn parse(text: &str, folder: Option<&Self>) -> Option<Self> {
        let text = match text.strip_prefix("file://") {
            Some(uri) if uri.starts_with('/') => percent_decode_str(uri).decode_utf8().ok()?.into(),
            Some(uri) => format!("//{}", percent_decode_str(uri).decode_utf8().ok()?),
            None => text.to_owned(),
        };
        let is_odd = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        if text.is_empty() || text.len() > LONGEST_PATH || text.contains(is_odd) {
            return None;
        }
        let parts: Vec<_> =
            text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let first = parts.first().copied().unwrap_or("");
        let is_absolute = text.starts_with(['/', '\\']) || drive(first).is_some();
        if !is_absolute && (first.starts_with(['~', '$', '%']) || first.contains(':')) {
            return None;
        }
        let mut place = Self { is_absolute, parts: Vec::new() };
        let mut rest = &parts[..];
        if is_absolute {
            rest = without_alias(rest);
            if let Some(letter) = rest.first().and_then(|first| drive(first)) {
                place.parts.push(letter.to_ascii_lowercase());
                rest = &rest[1..];
            }
        } else if let Some(folder) = folder {
            place = folder.clone();
        }
        for &part in rest {
            match part {
                ".." => drop(place.parts.pop()?),
                _ => place.parts.push(part.to_owned()),
            }
        }
        (place.parts.len() <= NESTING).then_some(place)
    }

    /// About what it takes in memory.
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(|part| size_of::<String>() + part.len()).sum()
    }

    pub fn is_absolute(&self) -> bool {
        self.is_absolute
    }

    /// The folder made of the first `length` parts.
    pub fn ancestor(&self, length: usize) -> Self {
        Self { is_absolute: self.is_absolute, parts: self.parts[..length].to_vec() }
    }

    /// A relative place taken from `folder`; an absolute one as it is.
    pub fn within(&self, folder: Option<&Self>) -> Self {
        match folder.filter(|_| !self.is_absolute) {
            Some(folder) => {
                Self { is_absolute: true, parts: [&folder.parts[..], &self.parts].concat() }
            }
            None => self.clone(),
        }
    }

    /// The parts that lead from `folder` down to here, if any do.
    pub fn below(&self, folder: &Self) -> Option<&[String]> {
        let (start, rest) = self.parts.split_at_checked(folder.parts.len())?;
        let same = |(a, b): (&String, &String)| {
            a == b || self.ignores_case() && a.to_lowercase() == b.to_lowercase()
        };
        (self.is_absolute == folder.is_absolute && start.iter().zip(&folder.parts).all(same))
            .then_some(rest)
    }

    /// Windows and macOS record one folder in varying letter case.
    pub fn ignores_case(&self) -> bool {
        let first = self.parts.first().filter(|_| self.is_absolute);
        first.is_some_and(|first| first.len() == 1 || first == "Users")
    }

    /// Whether this is the top of a disk, a home folder, or a home's desktop and the like.
    pub fn is_personal(&self) -> bool {
        let lower: Vec<_> = self.parts.iter().map(|part| part.to_lowercase()).collect();
        let parts: Vec<_> = lower.iter().map(String::as_str).collect();
        let in_home = match parts[..] {
            [] => return self.is_absolute,
            ["home" | "users"] | [_, "users"] => return true,
            ["root", ref rest @ ..] | ["home" | "users", _, ref rest @ ..] => rest,
            [drive, "users", _, ref rest @ ..] if drive.len() == 1 => rest,
            _ => return false,
        };
        in_home
            .iter()
            .all(|part| among(part, "desktop documents downloads onedrive 桌面 文档 下载"))
    }
}

fn drive(part: &str) -> Option<&str> {
    part.strip_suffix(':').filter(|letter| letter.len() == 1)
}

/// Drops a beginning that is only another way to reach the same folder.
fn without_alias<'a>(parts: &'a [&'a str]) -> &'a [&'a str] {
    match parts {
        ["?", "UNC", rest @ ..] | ["wsl$" | "wsl.localhost", _, rest @ ..] => rest,
        ["?", ..] | ["private", "var" | "tmp" | "etc", ..] => &parts[1..],
        ["mnt" | "cygdrive", letter, ..] if letter.len() == 1 => &parts[1..],
        _ => parts,
    }
}
