//! Guards for parsers that build a tree. A byte of text can become a hundred bytes of tree, so a
//! limit on size alone does not bound their memory.

use crate::limits::JSON_WEIGHT;

/// About how many bytes a unit of weight stands for: those of one parsed value.
pub const WEIGHT_BYTES: usize = 32;
pub const OBJECT_WEIGHT: usize = 20;

/// Whether `text`, which need not be valid, has more JSON values than may be parsed at once.
/// Each line inside a string counts too, since readers split those.
pub fn is_dense_json(text: &str) -> bool {
    if text.len() <= JSON_WEIGHT / OBJECT_WEIGHT {
        return false;
    }
    let (mut weight, mut in_string) = (0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next().filter(|_| weight <= JSON_WEIGHT) {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => weight += usize::from(bytes.next() == Some(b'n')),
            _ if in_string => {}
            b',' | b':' => weight += 1,
            b'[' => weight += 4,
            b'{' => weight += OBJECT_WEIGHT,
            _ => {}
        }
    }
    weight > JSON_WEIGHT
}

/// The whole lines of `text` whose line ends and punctuation fit in `room`, which they use up.
/// A slash is free: it marks nothing by itself, and embedded pictures are full of them.
pub fn within_marks<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let mut whole_lines = 0;
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, b'\n' | b'\r') || byte.is_ascii_punctuation() && byte != b'/' {
            let Some(left) = room.checked_sub(1) else { return &text[..whole_lines] };
            *room = left;
        }
        if byte == b'\n' {
            whole_lines = at + 1;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_weigh_nothing_inside_a_string() {
        let objects = "{}".repeat(JSON_WEIGHT / OBJECT_WEIGHT + 1);
        assert!(is_dense_json(&objects));
        assert!(!is_dense_json(&format!(r#""\"{objects}""#)));
    }

    #[test]
    fn a_cut_falls_between_lines() {
        assert_eq!(within_marks("a/b\n*c*\n", &mut 4), "a/b\n*c*\n");
        assert_eq!(within_marks("a/b\n*c*\n", &mut 3), "a/b\n");
    }
}
