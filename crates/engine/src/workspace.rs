//! Reading a workspace file, so that the page merges nothing that it could not open.

use learntrace_base::{Notice, Source, file_name, limits};
use learntrace_protocol::Carried;
use learntrace_record::{Snapshot, StoredCause};
use learntrace_workspace::{Key, Kind, Workspace, is_personal};

use crate::{EngineCause, read};

pub(crate) async fn read(source: &dyn Source, path: &str) -> Result<Carried, Notice> {
    let invalid = || Notice::about(file_name(path), EngineCause::WorkspaceInvalid);
    let newer = || Notice::about(file_name(path), StoredCause::StoredNewer);
    let value =
        read::json(source, path, limits::WORKSPACE_BYTES, |_| EngineCause::WorkspaceInvalid)
            .await?;
    if value["learntrace_workspace"].as_u64().ok_or_else(invalid)? > Workspace::FORMAT.into() {
        return Err(newer());
    }
    let Workspace { texts, .. } = serde_json::from_value(value).map_err(|_| invalid())?;
    let mut carried = Carried { texts: Default::default(), damaged: 0 };
    for (key, text) in texts {
        let is_sound = match Key::parse(&key) {
            Some(Key { kind: Kind::Snapshot, name, .. }) => match Snapshot::load(&text) {
                Err(StoredCause::StoredNewer) => return Err(newer()),
                loaded => loaded.is_ok_and(|snapshot| snapshot.id().as_str() == name),
            },
            Some(_) => true,
            None => is_personal(&key),
        };
        carried.damaged += usize::from(!is_sound);
        carried.texts.extend(is_sound.then_some((key, text)));
    }
    Ok(carried)
}
