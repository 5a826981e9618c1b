//! What is being typed, saved at each keystroke.

use std::collections::BTreeMap;

use learntrace_base::ProjectId;
use learntrace_journal::Change;
use learntrace_protocol::NoticeView;
use learntrace_workspace::{Draft, Key, Kind};

use crate::{browser::now, storage};

pub fn keep(
    project: &ProjectId,
    subject: &str,
    text: String,
    change: Option<Change>,
) -> Result<(), NoticeView> {
    let draft = Draft::new(text, change.map(|change| (change, now())));
    storage::write_now(&Kind::Draft.key(project, subject), draft.to_json())
}

pub fn get(project: &ProjectId, subject: &str) -> Option<Draft> {
    let key = Kind::Draft.key(project, subject);
    storage::read_now(&key).get(&key).map(|text| Draft::read(text))
}

pub fn discard(project: &ProjectId, subject: &str) {
    storage::remove_now(&Kind::Draft.key(project, subject));
}

/// Each with its subject.
pub fn all(project: &ProjectId) -> BTreeMap<String, Draft> {
    let texts = storage::read_now(&Kind::Draft.key(project, "")).into_iter();
    texts.filter_map(|(key, text)| Some((Key::parse(&key)?.name, Draft::read(&text)))).collect()
}
