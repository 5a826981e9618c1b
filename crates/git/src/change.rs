use gix_hash::{ObjectId, oid};
use gix_object::tree::EntryKind;
use learntrace_base::{Role, decode};

use crate::{Change, ObjectType, Opaque, OpaqueReason, Repository, Status};

/// Whether one set of changes touches both source code and tests. Adding an empty file changes neither.
pub fn source_and_tests_changed(files: &[Change]) -> bool {
    let is_empty = |id: &str| {
        ObjectId::from_hex(id.as_bytes()).is_ok_and(|it| it == ObjectId::empty_blob(it.kind()))
    };
    let is_change =
        |file: &Change| [&file.old, &file.new].into_iter().flatten().any(|it| !is_empty(it));
    [Role::Source, Role::Test]
        .iter()
        .all(|role| files.iter().any(|it| it.role == *role && is_change(it)))
}

/// A [`Change`] while its ids are still bytes.
#[derive(Clone, Debug)]
pub struct Edit {
    pub path: String,
    pub previous_path: Option<String>,
    pub old: Option<Version>,
    pub new: Option<Version>,
}

/// What a path holds in one tree or in the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub id: ObjectId,
    pub kind: EntryKind,
}

impl Version {
    /// The kind, without regard to the executable bit.
    pub fn class(self) -> EntryKind {
        if self.kind == EntryKind::BlobExecutable { EntryKind::Blob } else { self.kind }
    }

    pub fn is_file(self) -> bool {
        self.class() == EntryKind::Blob
    }

    /// Set for a link or a submodule.
    pub fn opaque(self) -> Option<Opaque> {
        let (object_type, reason) = match self.kind {
            EntryKind::Link => (ObjectType::Blob, OpaqueReason::Link),
            EntryKind::Commit => (ObjectType::Commit, OpaqueReason::Submodule),
            _ => return None,
        };
        Some(Opaque { object_type, id: self.id.to_string(), size: None, reason })
    }
}

impl Edit {
    pub fn new(path: String, old: Option<Version>, new: Option<Version>) -> Self {
        Self { path, previous_path: None, old, new }
    }

    fn status(&self) -> Status {
        match (self.old, self.new) {
            _ if self.previous_path.is_some() => Status::Renamed,
            (None, _) => Status::Added,
            (_, None) => Status::Deleted,
            (Some(old), Some(new)) if old.class() != new.class() => Status::TypeChanged,
            _ => Status::Modified,
        }
    }
}

pub fn is_secret(path: &str) -> bool {
    Role::of(path) == Role::Secret
}

impl Repository {
    pub(crate) fn change(&self, edit: Edit) -> Change {
        let role = self.role(&edit.path);
        if role == Role::Secret || edit.previous_path.as_deref().is_some_and(is_secret) {
            self.withhold(edit.old);
            self.withhold(edit.new.filter(|_| role == Role::Secret));
        }
        Change {
            status: edit.status(),
            role,
            old: edit.old.map(|version| hex::encode(version.id.as_slice())),
            new: edit.new.map(|version| hex::encode(version.id.as_slice())),
            opaque: edit.new.or(edit.old).and_then(Version::opaque),
            path: edit.path,
            previous_path: edit.previous_path,
        }
    }

    /// A history names the same paths over and over, so each is judged once.
    pub(crate) fn role(&self, path: &str) -> Role {
        let known = self.roles.borrow().get(path).copied();
        known.unwrap_or_else(|| {
            *self.roles.borrow_mut().entry(path.to_owned()).or_insert(Role::of(path))
        })
    }

    /// An empty `.env` has the id of every empty file, and hides nothing.
    pub(crate) fn withhold(&self, secret: Option<Version>) {
        let id = secret.map(|version| version.id).filter(|id| !id.is_empty_blob());
        self.secrets.borrow_mut().extend(id);
    }

    pub(crate) fn is_withheld(&self, id: &oid) -> bool {
        self.secrets.borrow().contains(id)
    }

    /// A name as text. One that does not decode is the `Err`, with such bytes written as `\xNN`.
    pub(crate) fn name(&self, bytes: &[u8]) -> Result<String, String> {
        if let Ok(name) = str::from_utf8(bytes) {
            return Ok(name.to_owned());
        }
        decode(bytes, self.options.encoding).map_err(|_| {
            let runs = bytes.utf8_chunks();
            runs.map(|run| format!("{}{}", run.valid(), run.invalid().escape_ascii())).collect()
        })
    }
}
