//! Each target works out the checksums and compression that guard its format, which would
//! otherwise turn nearly every mutation away.

mod chats;
mod code;
mod documents;
mod git;
mod imports;
mod logs;
mod pastes;
mod redaction;
mod replies;
mod rosters;
mod sessions;
mod system;
mod zips;

use crate::Target;

pub const TARGETS: &[Target] = &[
    git::PACKS,
    git::DELTAS,
    git::OBJECTS,
    git::INDEX,
    git::REFS,
    sessions::SESSIONS,
    chats::TEXT,
    chats::EXPORTS,
    logs::CONSOLE,
    logs::REPORTS,
    zips::ZIPS,
    zips::SOLID,
    rosters::ROSTERS,
    documents::WORD,
    documents::PDF_FILES,
    documents::PDF_PAGES,
    documents::NOTEBOOKS,
    documents::MARKUP,
    imports::V0,
    imports::SETTINGS,
    imports::STORED,
    imports::WORKSPACES,
    imports::HAND_INS,
    redaction::REDACTION,
    replies::REPLIES,
    pastes::PASTES,
    code::INDEX,
    system::SYSTEM,
];
