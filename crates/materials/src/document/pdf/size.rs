//! What `lopdf` would have to hold. It limits each stream's bytes, but neither the number of
//! streams nor the objects in one, each of which takes over a hundred bytes.

use learntrace_base::limits::{DOCUMENT_BYTES, DOCUMENT_MARKS};
use lopdf::{Document, LoadOptions, Object, ObjectId};

use super::is_too_large;

const SET_ASIDE: &str = "ObjStmSetAside";

/// Whether a page's or a form's `content` has too many operands to be parsed.
pub fn is_dense(content: &[u8]) -> bool {
    content.len() > DOCUMENT_MARKS && tokens(content) > DOCUMENT_MARKS
}

/// Whether the file's objects, with those in its compressed streams, are too many to be loaded.
pub fn is_too_full(file: &[u8]) -> bool {
    // Compressed data looks like a token every thirty bytes or so.
    if file.len() > 4 * DOCUMENT_MARKS && tokens(file) > 4 * DOCUMENT_MARKS {
        return true;
    }
    let (mut room, mut count) = (DOCUMENT_BYTES as usize, 0);
    let options =
        LoadOptions { max_decompressed_size: Some(room), ..LoadOptions::with_filter(set_aside) };
    let Ok(file) = Document::load_mem_with_options(file, options) else { return false };
    let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
    for stream in streams.filter(|stream| stream.dict.has_type(SET_ASIDE.as_bytes())) {
        match stream.get_plain_content_with_limit(room) {
            Ok(content) => {
                (room, count) = (room.saturating_sub(content.len()), count + tokens(&content));
            }
            Err(error) if is_too_large(&error) => return true,
            Err(_) => {}
        }
    }
    count > DOCUMENT_MARKS
}

/// Keeps a stream of objects from being unpacked while the file loads.
fn set_aside(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    if let Some(stream) = object.as_stream_mut().ok().filter(|it| it.dict.has_type(b"ObjStm")) {
        stream.dict.set("Type", SET_ASIDE);
    }
    // Only an object from inside such a stream would be replaced by this one.
    Some((id, Object::Null))
}

fn tokens(bytes: &[u8]) -> usize {
    let (mut count, mut in_word) = (0, false);
    for &byte in bytes {
        match byte {
            b'\0' | b'\t' | b'\n' | b'\x0c' | b'\r' | b' ' => in_word = false,
            // Each of these starts a token even without a space before it.
            b'/' | b'[' | b'(' | b'<' | b'+' | b'-' => (count, in_word) = (count + 1, true),
            _ => (count, in_word) = (count + usize::from(!in_word), true),
        }
    }
    count
}
