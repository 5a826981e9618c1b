//! Finding a request again in a paste. A site shows it with other spacing, quotes and markup, so
//! only letters and digits are compared.

/// A request is known by this many bytes at either end. A shorter match could be chance.
const END_BYTES: usize = 40;

/// What stands before and after the last of `requests` in `pasted`. With none there, all is after.
pub(super) fn around<'a>(pasted: &'a str, requests: &[String]) -> (&'a str, &'a str) {
    let (found, offsets) = letters(pasted);
    let echoes = requests.iter().filter_map(|it| Some((span(&found, &letters(it).0)?, it)));
    let Some(((start, end), request)) = echoes.max_by_key(|((_, end), _)| *end) else {
        return ("", pasted);
    };
    let last_letter = offsets[end - 1];
    let mut after = &pasted[pasted.ceil_char_boundary(last_letter + 1)..];
    let closing = &request[request.trim_end_matches(|it: char| !it.is_alphanumeric()).len()..];
    for sign in closing.chars().filter(|it| !it.is_whitespace()) {
        after = after.trim_start().strip_prefix(sign).unwrap_or(after);
    }
    (&pasted[..offsets[start]], after)
}

/// Whether `text` is a stretch of one of `requests`, and long enough to be sure of that.
pub(super) fn is_part_of(text: &str, requests: &[String]) -> bool {
    let (text, _) = letters(text);
    text.len() >= END_BYTES && requests.iter().any(|it| letters(it).0.contains(&text))
}

/// The letters and digits, and for each of their bytes where its character begins in `text`.
fn letters(text: &str) -> (String, Vec<usize>) {
    let (mut letters, mut offsets) = (String::new(), Vec::new());
    for (offset, letter) in text.char_indices().filter(|(_, it)| it.is_alphanumeric()) {
        letters.push(letter);
        offsets.resize(letters.len(), offset);
    }
    (letters, offsets)
}

/// Where `request` last stands in `pasted`, if only its beginning or its end. Never empty.
fn span(pasted: &str, request: &str) -> Option<(usize, usize)> {
    if request.is_empty() {
        return None;
    }
    let head = &request[..request.ceil_char_boundary(END_BYTES)];
    let tail = &request[request.floor_char_boundary(request.len().saturating_sub(END_BYTES))..];
    let ends = |from| pasted[from..].match_indices(tail).map(move |(at, _)| from + at + tail.len());
    let Some(start) = pasted.rfind(head) else {
        // The selection began inside the request. A reply that only quotes its end is no echo.
        return ends(0)
            .take_while(|end| *end <= request.len())
            .filter(|end| request.ends_with(&pasted[..*end]))
            .last()
            .map(|end| (0, end));
    };
    let pairs = pasted[start..].chars().zip(request.chars()).take_while(|(a, b)| a == b);
    let agreed = pairs.map(|(it, _)| it.len_utf8()).sum::<usize>();
    // A site may drop a list's numbers from the middle, or fold a long message after its beginning.
    let nearest = ends(start).min_by_key(|end| end.abs_diff(start + request.len()));
    Some((start, nearest.filter(|_| agreed < request.len()).unwrap_or(start + agreed)))
}
