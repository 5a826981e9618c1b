use std::fmt;

use learntrace_base::{ContentHash, ProjectId};

/// Names one text of a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub kind: Kind,
    pub project: ProjectId,
    /// Empty for the project itself.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Project,
    Snapshot,
    Journal,
    Draft,
    /// A text that could not be read, moved out of the way of a sound one.
    Damaged,
    /// One task of the conversation with a model.
    Round,
    /// The text of one request to a model.
    Sent,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Project,
        Self::Snapshot,
        Self::Journal,
        Self::Draft,
        Self::Damaged,
        Self::Round,
        Self::Sent,
    ];

    /// Begins the keys of this kind, in every project.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::Project => "project/",
            Self::Snapshot => "snapshot/",
            Self::Journal => "journal/",
            Self::Draft => "draft/",
            Self::Damaged => "damaged/",
            Self::Round => "round/",
            Self::Sent => "sent/",
        }
    }

    /// With an empty `name`, it begins every key of this kind in the project.
    pub fn key(self, project: &ProjectId, name: &str) -> String {
        format!("{}{project}/{name}", self.prefix())
    }
}

impl Key {
    /// Only plain names pass, since a project's id goes into addresses.
    pub fn parse(key: &str) -> Option<Self> {
        let kind = Kind::ALL.into_iter().find(|kind| key.starts_with(kind.prefix()))?;
        let (project, name) = key[kind.prefix().len()..].split_once('/')?;
        let is_named = name.is_empty() == (kind == Kind::Project);
        (is_plain(project) && is_plain(name) && is_named && !project.is_empty()).then(|| Self {
            kind,
            project: project.into(),
            name: name.to_owned(),
        })
    }

    /// Where a damaged `text` of this project is set aside.
    pub fn aside(project: &ProjectId, text: &str) -> String {
        Kind::Damaged.key(project, ContentHash::hashed("text", [text]).as_str())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind.key(&self.project, &self.name))
    }
}

fn is_plain(part: &str) -> bool {
    part.len() <= 200 && part.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

/// What only one browser keeps of a project. It stays out of workspace files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Local {
    /// How its folder is read.
    Entry,
    /// Its folder's handle.
    Folder,
    /// The index of its code, with the names that a model gave.
    Index,
    /// Begins the keys of the texts that Study sent to a model.
    Sent,
}

impl Local {
    /// Begins every key but the entry's.
    pub const BULK: &str = "index/";
    pub const ALL: [Self; 4] = [Self::Entry, Self::Folder, Self::Index, Self::Sent];

    pub fn key(self, project: &ProjectId) -> String {
        let (prefix, name) = match self {
            Self::Entry => ("map/", ""),
            Self::Folder => (Self::BULK, "folder"),
            Self::Index => (Self::BULK, "code"),
            Self::Sent => (Self::BULK, "sent-"),
        };
        format!("{prefix}{project}/{name}")
    }
}

/// Begins `ledger/MONTH/ID`. These lines are no project's, so deleting one cannot reset the cap.
pub const LEDGER: &str = "ledger/";

/// Whether `key` is a setting, a line of the ledger or a teacher's note: what travels besides the projects.
pub fn is_personal(key: &str) -> bool {
    let line = key.strip_prefix(LEDGER).or(key.strip_prefix(crate::NOTES));
    let line = line.and_then(|rest| rest.split_once('/'));
    line.is_some_and(|(month, id)| is_plain(month) && is_plain(id))
        || Setting::ALL.iter().any(|setting| setting.key() == key)
}

/// What a text asks of the store that keeps it on the student's own computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It must end with the tab.
    Tab,
    /// It must be stored before the next keystroke.
    Speed,
    Room,
}

impl Need {
    /// `key` names its kind at least.
    pub fn of(key: &str) -> Self {
        match key.split('/').next() {
            Some("tab") => Self::Tab,
            Some("draft" | "note" | "setting") => Self::Speed,
            _ => Self::Room,
        }
    }
}

/// The settings that travel. Nothing else under `setting/` enters or leaves a workspace file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Theme,
    /// Endpoints and the cap, and never a key.
    Model,
}

impl Setting {
    pub const ALL: [Self; 3] = [Self::Language, Self::Theme, Self::Model];

    pub fn key(self) -> &'static str {
        match self {
            Self::Language => "setting/language",
            Self::Theme => "setting/theme",
            Self::Model => "setting/model",
        }
    }
}
