//! String literals and lists of arguments, as most languages write them.

use crate::scan::Pattern;

/// What is between the quotes of the literal that `text` starts with, and what follows them.
pub fn literal(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['b', 'r', 'u', 'L', 'N', '@']).unwrap_or(text);
    let (opening, closing) = QUOTES.into_iter().find(|(opening, _)| text.starts_with(opening))?;
    let text = &text[opening.len()..];
    let mut escaped = false;
    let (end, _) = text.char_indices().find(|&(at, c)| {
        // Chinese quotes do not close one another, so a row of them would take quadratic time.
        let ends = c == '\n'
            || (!escaped && (text[at..].starts_with(closing) || text[at..].starts_with(opening)));
        escaped = !escaped && c == '\\';
        ends
    })?;
    Some((&text[..end], text[end..].strip_prefix(closing)?))
}

const QUOTES: [(&str, &str); 8] = [
    ("\"", "\""),
    ("'", "'"),
    ("`", "`"),
    ("\\\"", "\\\""),
    ("\\'", "\\'"),
    ("“", "”"),
    ("‘", "’"),
    ("「", "」"),
];

/// The literal that an expression starts with, perhaps inside a conversion such as `[]byte(…)`.
pub fn converted_literal(text: &str) -> Option<&str> {
    static CONVERSION: Pattern = Pattern::new(
        r"(?x) ^(?: (?:new\x20)? (?:[A-Za-z0-9]+(?:\.|::))*
        (?: \[\]byte | bytes | [Gg]etBytes | Q?[Ss]tring | from | Some | F | _T | TEXT | ref | useState
          | TextEditingController | JPasswordField ) \( (?:text:\x20)? )*",
    );
    let text = if text.starts_with(['"', '\'']) { text } else { &text[CONVERSION.end(text)?..] };
    literal(text).map(|(value, _)| value)
}

/// The trimmed items of a list whose opening bracket came just before `text`, and what follows its
/// closing one. A list that is very long or deep is given up, so that reading stays linear.
pub fn items(text: &str) -> Option<(Vec<&str>, &str)> {
    const LONGEST: usize = 4096;
    const DEEPEST: usize = 5;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut quote, mut escaped) = (None, false);
    for (at, byte) in text.bytes().enumerate().take(LONGEST) {
        match (quote, byte) {
            _ if escaped => escaped = false,
            (Some(_), b'\\') => escaped = true,
            (Some(open), _) => quote = (byte != open && byte != b'\n').then_some(open),
            (None, b'"' | b'\'' | b'`') => quote = Some(byte),
            (None, b'(' | b'[' | b'{') if depth == DEEPEST => break,
            (None, b'(' | b'[' | b'{') => depth += 1,
            (None, b')' | b']' | b'}') if depth > 0 => depth -= 1,
            (None, b',' | b')') if depth == 0 => {
                items.push(without_comments(&text[start..at]));
                start = at + 1;
                if byte == b')' {
                    return Some((items, &text[start..]));
                }
            }
            _ => {}
        }
    }
    None
}

/// A comment at the end of a line comes before the next item.
fn without_comments(item: &str) -> &str {
    static COMMENTS: Pattern = Pattern::new(r"^(?:[[:space:]]+|(?://|#|--)[^\n]*\n|/\*[^*]*\*/)*");
    let item = item.trim();
    let is_commented = item.starts_with(['/', '#', '-']);
    if is_commented { &item[COMMENTS.end(item).unwrap_or(0)..] } else { item }
}

/// The length of the emphasis, inline tags and spaces that `text` starts with.
pub fn markup(text: &str) -> usize {
    static MARKUP: Pattern = Pattern::new(
        r"(?x) ^(?: [\x20\t\u{a0}\u{3000}] | \*\* | &nbsp; | \\(?:text(?:bf|tt|it)|underline)\{
        | </?(?:[biu]|em|strong|code|span|font|kbd|mark|ins)(?:\x20[^<>\n]*)?> )*",
    );
    MARKUP.end(crate::scan::ahead(text)).unwrap_or(0)
}
