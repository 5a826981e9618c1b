//! Plain text as words: lists of them, and lines that are kept short.

/// Whether `word` is one of `words`, which white space separates.
pub fn among(word: &str, words: &str) -> bool {
    let (word, words) = (word.as_bytes(), words.as_bytes());
    let Some(first) = word.first() else { return false };
    let is_gap = |at: usize| words.get(at).is_none_or(u8::is_ascii_whitespace);
    // Paths are judged by the thousand, and splitting the lists took most of that time.
    memchr::memchr_iter(*first, words).any(|at| {
        is_gap(at.wrapping_sub(1)) && is_gap(at + word.len()) && words[at..].starts_with(word)
    }) && !word.iter().any(u8::is_ascii_whitespace)
}

/// Whether `text` has `word` whole, and not only as a part of a longer name or number.
pub fn has_word(text: &str, word: &str) -> bool {
    let is_joined = |it: char| it.is_ascii_alphanumeric() || it == '_';
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_joined) && !text[at + word.len()..].starts_with(is_joined)
    })
}

/// `text` with one space between its words, and none at its ends.
pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// At most `most` characters, with an ellipsis where it was cut.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_splitting_the_list() {
        let longer = |texts: &[String]| {
            let each = texts.iter().flat_map(|it| ['a', '密', ' '].map(|end| format!("{it}{end}")));
            Vec::from_iter(each.chain([String::new()]))
        };
        let texts = (0..5).fold(vec![String::new()], |texts, _| longer(&texts));
        for (word, words) in texts.iter().flat_map(|it| texts.iter().map(move |list| (it, list))) {
            let expected = words.split_ascii_whitespace().any(|it| it == word);
            assert_eq!(among(word, words), expected, "{word:?} in {words:?}");
        }
    }
}
