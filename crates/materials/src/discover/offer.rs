//! Decides what each file is offered as, and whether it is ticked.

use std::collections::BTreeMap;

use learntrace_base::{Role, file_name, set_of};

use super::walk::Seen;
use crate::{
    Discovery, Found, Purpose, looks_like_session,
    names::{self, LogName, among, folder_of},
    purpose,
};

/// More nameless documents than this in one place are a manual, a blog or a reading list.
const CROWD: usize = 25;

/// Puts each file in the lists of `found`, keeping their order. Sizes are left at zero.
pub fn sort_out(seen: Vec<Seen>, found: &mut Discovery) {
    let typeset = set_of(seen.iter().filter_map(|file| file.path.strip_suffix(".tex")));
    for Seen { path, ignored } in &seen {
        let role = Role::of(path);
        if role == Role::Secret {
            continue;
        }
        let offer = |suggested| Found { path: path.clone(), size: 0, ignored: *ignored, suggested };
        let is_own = !ignored && role != Role::Generated;
        if looks_like_session(path) {
            if !file_name(path).starts_with("._") {
                found.sessions.push(offer(false));
            }
        } else if let Some(guess) = LogName::of(path) {
            if !path.strip_suffix(".log").is_some_and(|stem| typeset.contains(stem)) {
                found.test_logs.push(offer(guess == LogName::Likely));
            }
        } else if is_own && names::is_document(path) {
            found.documents.push(offer(names::is_worth_reading(path)));
        }
        if is_own {
            found.files.push(path.clone());
        }
    }
    untick_crowds(&mut found.documents);
    if found.git {
        untick_other_repositories(found);
    }
}

fn untick_crowds(documents: &mut [Found]) {
    let mut places = BTreeMap::<String, Vec<&mut Found>>::new();
    for file in documents {
        if file.suggested && purpose(&file.path) == Purpose::Other {
            places.entry(place(&file.path)).or_default().push(file);
        }
    }
    for file in places.into_values().filter(|files| files.len() > CROWD).flatten() {
        file.suggested = false;
    }
}

/// A file's folder, where a folder of documentation counts as one with its subfolders.
fn place(path: &str) -> String {
    let folder = folder_of(path).to_lowercase();
    folder.split('/').take_while(|part| !among(part, "doc docs")).collect::<Vec<_>>().join("/")
        + if folder.split('/').any(|part| among(part, "doc docs")) { "/docs" } else { "" }
}

/// A repository inside the project's own is usually a library that someone else wrote.
fn untick_other_repositories(found: &mut Discovery) {
    for file in found.documents.iter_mut().chain(&mut found.test_logs) {
        let mut folders = file.path.match_indices('/').map(|(end, _)| &file.path[..end]);
        file.suggested &= !folders.any(|folder| {
            found.repositories.binary_search_by(|other| other.as_str().cmp(folder)).is_ok()
        });
    }
}
