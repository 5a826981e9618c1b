//! Refs in the reftable format: a stack of tables, each overriding those before it.

use gix_hash::{Kind, ObjectId};
use learntrace_base::{Notice, Source, join, limits::GIT_OBJECT_BYTES};

use crate::{
    GitCause,
    refs::{Table, Target},
};

const NAME_BYTES: usize = 4096;
/// What a ref costs besides its name.
const REF_BYTES: usize = 64;

pub async fn read(
    source: &dyn Source,
    git_folder: &str,
    hash: Kind,
    notices: &mut Vec<Notice>,
) -> Table {
    let path = |name: &str| join(&join(git_folder, "reftable"), name);
    let mut table = Table::new();
    // Names share their beginnings, so a small table can stand for any amount of them.
    let mut room = GIT_OBJECT_BYTES as usize;
    let list = source.read(&path("tables.list"), 1 << 20).await.unwrap_or_default();
    for name in String::from_utf8_lossy(&list).split_whitespace() {
        let file = source.read(&path(name), GIT_OBJECT_BYTES).await;
        if file.ok().and_then(|file| apply(&file, hash, &mut table, &mut room)).is_none() {
            notices.push(Notice::about(&path(name), GitCause::GitRefsCorrupt));
        }
    }
    table
}

/// Reads the ref blocks, which come first and are not compressed. `None` on damage.
fn apply(file: &[u8], hash: Kind, table: &mut Table, room: &mut usize) -> Option<()> {
    let header_bytes = match file.get(..5)? {
        b"REFT\x01" => 24,
        b"REFT\x02" => 28,
        _ => return None,
    };
    // The footer repeats the header, which shows that the file is whole.
    let (mut rest, footer) = file.split_at_checked(file.len().checked_sub(header_bytes + 44)?)?;
    if rest.get(..header_bytes)? != &footer[..header_bytes] {
        return None;
    }
    // The file's header counts as part of the first block.
    let mut skip = header_bytes;
    while let Some(&[b'r', high, middle, low]) = rest.get(skip..skip + 4) {
        let block = rest.split_off(..u32::from_be_bytes([0, high, middle, low]) as usize)?;
        let (block, restarts) = block.split_last_chunk()?;
        let end = block.len().checked_sub(3 * usize::from(u16::from_be_bytes(*restarts)))?;
        apply_records(block.get(skip + 4..end)?, hash, table, room)?;
        let padding = rest.iter().take_while(|byte| **byte == 0).count();
        (rest, skip) = (&rest[padding..], 0);
    }
    Some(())
}

fn apply_records(
    mut records: &[u8],
    hash: Kind,
    table: &mut Table,
    room: &mut usize,
) -> Option<()> {
    let rest = &mut records;
    let mut name = Vec::new();
    while !rest.is_empty() {
        let (shared, length_and_type) = (number(rest)?, number(rest)?);
        if shared > name.len().min(NAME_BYTES) {
            return None;
        }
        name.truncate(shared);
        name.extend(rest.split_off(..length_and_type >> 3)?);
        let _update_index = number(rest)?;
        *room = room.checked_sub(name.len() + REF_BYTES)?;
        let name = String::from_utf8_lossy(&name).into_owned();
        match length_and_type & 7 {
            0 => table.remove(&name),
            // A tag's second id is its commit.
            count @ (1 | 2) => {
                let ids = rest.split_off(..count * hash.len_in_bytes())?;
                let id = ObjectId::try_from(&ids[..hash.len_in_bytes()]).ok()?;
                table.insert(name, Target::Object(id))
            }
            3 => {
                let length = number(rest)?;
                let target = String::from_utf8_lossy(rest.split_off(..length)?);
                table.insert(name, Target::Symbolic(target.into_owned()))
            }
            _ => return None,
        };
    }
    Some(())
}

fn number(rest: &mut &[u8]) -> Option<usize> {
    let mut value = 0u32;
    loop {
        let byte = *rest.split_off_first()?;
        value |= u32::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value as usize);
        }
        value = value.checked_add(1)?.checked_mul(0x80)?;
    }
}
