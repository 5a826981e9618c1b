//! The tags of HTML, XML and the templates that are built on them.

use std::ops::Range;

pub struct Tag<'a> {
    /// A closing tag's begins with `/`.
    pub name: &'a str,
    pub bytes: Range<usize>,
    pub attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Tag<'a> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Without its quotes. One in JSX keeps its braces.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }
}

/// What a server fills in can hold quotes and `>` of its own.
const HOLES: [(&str, &str); 6] =
    [("<?", "?>"), ("<%", "%>"), ("{{", "}}"), ("{%", "%}"), ("${", "}"), ("<c:", "/>")];
const LONGEST_HOLE: usize = 200;

/// Those in comments are left out.
pub fn tags(text: &str) -> Vec<Tag<'_>> {
    let (mut tags, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find('<').map(|it| at + it) {
        let rest = &text[start + 1..];
        let comment = [("!--", "-->"), ("%--", "--%>"), ("![CDATA[", "]]>")];
        if let Some((_, close)) = comment.iter().find(|it| rest.starts_with(it.0)) {
            at = rest.find(close).map_or(text.len(), |it| start + 1 + it);
        } else if rest.trim_start_matches('/').starts_with(|it: char| it.is_ascii_alphabetic()) {
            let tag = tag(text, start);
            at = tag.bytes.end;
            tags.push(tag);
        } else {
            at = start + 1;
        }
    }
    tags
}

fn tag(text: &str, start: usize) -> Tag<'_> {
    let bytes = text.as_bytes();
    let until = |mut at: usize, ends: &dyn Fn(u8) -> bool| {
        while bytes.get(at).is_some_and(|it| !ends(*it) || hole(bytes, at).is_some()) {
            at = hole(bytes, at).unwrap_or(at + 1);
        }
        at
    };
    let ends_word = |it: u8| it.is_ascii_whitespace() || b"<>=".contains(&it);
    let mut at = until(start + 1, &ends_word);
    let name = text[start + 1..at].trim_end_matches('/');
    let mut attributes = Vec::new();
    loop {
        let key = until(at, &|it| !it.is_ascii_whitespace() && it != b'=');
        let key = text.ceil_char_boundary(key);
        let key_end = until(key, &ends_word);
        at = key_end;
        if key == key_end {
            break;
        }
        let spaces = |at: usize| at + bytes[at..].iter().take_while(|it| **it == b' ').count();
        if bytes.get(spaces(at)) != Some(&b'=') {
            continue;
        }
        let from = spaces(spaces(at) + 1);
        let value = match bytes.get(from) {
            Some(quote @ (b'"' | b'\'')) => {
                let end = until(from + 1, &|it| it == *quote);
                at = (end + 1).min(text.len());
                from + 1..end
            }
            Some(b'{') => {
                let mut depth = 0;
                let length = bytes[from..].iter().position(|it| {
                    depth += i32::from(*it == b'{') - i32::from(*it == b'}');
                    depth == 0
                });
                at = length.map_or(text.len(), |it| from + it + 1);
                from..at
            }
            _ => {
                at = until(from, &ends_word);
                from..at
            }
        };
        attributes.push((&text[key..key_end], &text[value]));
    }
    let end = at + usize::from(bytes.get(at) == Some(&b'>'));
    Tag { name, bytes: start..end, attributes }
}

/// The place after the hole that opens at `at`.
fn hole(bytes: &[u8], at: usize) -> Option<usize> {
    let rest = bytes.get(at..).filter(|it| matches!(it, [b'<' | b'{' | b'$', ..]))?;
    let (open, close) = HOLES.iter().find(|it| rest.starts_with(it.0.as_bytes()))?;
    let mut inside = rest[open.len()..].windows(close.len()).take(LONGEST_HOLE);
    Some(at + open.len() + inside.position(|it| it == close.as_bytes())? + close.len())
}

/// What the `<script>` tags hold.
pub fn scripts(text: &str, tags: &[Tag]) -> Vec<Range<usize>> {
    let mut scripts = Vec::<Range<usize>>::new();
    for tag in tags.iter().filter(|it| it.is("script")) {
        let start = tag.bytes.end;
        if scripts.last().is_none_or(|last| last.end <= start) {
            scripts.push(start..text[start..].find("</script").map_or(text.len(), |it| start + it));
        }
    }
    scripts
}
