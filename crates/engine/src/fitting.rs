//! Whether what a record shows can be what the project holds. Masks differ between versions and
//! between students, so a mask stands for any text within its line.

use learntrace_base::without_direction_marks;
use learntrace_redact::MASKS;

/// Squeezed text has no control characters, so this one is free to stand for a mask.
const ANY: char = '\0';
/// No record cuts a text shorter than this, in characters.
const SHORTEST_CUT_TEXT: usize = 80;
/// An ellipsis after this many characters marks a cut, even where masks have lengthened the text.
const LONG_START: usize = 40;

/// Whether `shown` is `actual`, but for spacing, direction marks, masks and the cut end of a long line.
pub fn fits(shown: &str, actual: &str) -> bool {
    let pattern = pattern(shown, actual.chars().nth(SHORTEST_CUT_TEXT).is_some());
    matches(&pattern, &squeezed(actual))
}

/// As [`fits`], for any part of `text`.
pub fn is_within(shown: &str, text: &str) -> bool {
    matches(&format!("{ANY}{}{ANY}", pattern(shown, true)), &squeezed(text))
}

/// Whether two texts may be one, where `masked` has masks that `shown` may lack.
pub fn may_be_same(shown: &str, masked: &str) -> bool {
    let (one, other) = (pattern(shown, true), pattern(masked, false));
    if !one.contains(ANY) {
        return matches(&other, &one);
    }
    let ends = |it: &str| {
        [it.split(ANY).next(), it.rsplit(ANY).next()]
            .map(Option::unwrap_or_default)
            .map(str::to_owned)
    };
    let ([start, end], [other_start, other_end]) = (ends(&one), ends(&other));
    (start.starts_with(&other_start) || other_start.starts_with(&start))
        && (end.ends_with(&other_end) || other_end.ends_with(&end))
}

/// The only one of `paths` that `shown` fits.
pub fn sole_fit<'p>(shown: &str, paths: impl IntoIterator<Item = &'p String>) -> Option<&'p str> {
    let mut fitting = paths.into_iter().filter(|path| fits(shown, path));
    let first = fitting.next()?;
    fitting.all(|other| other == first).then_some(first)
}

fn pattern(shown: &str, is_source_long: bool) -> String {
    let may_be_cut = |start: &&str| is_source_long || start.chars().count() >= LONG_START;
    let text = match shown.trim_end().strip_suffix('…').filter(may_be_cut) {
        Some(start) => {
            // The cut may have gone through a mask.
            let is_torn = |at: &usize| MASKS.iter().any(|mask| mask.starts_with(&start[*at..]));
            let end = start.rfind('[').filter(is_torn).unwrap_or(start.len());
            format!("{}{ANY}", squeezed(&start[..end]))
        }
        None => squeezed(shown),
    };
    MASKS.iter().fold(text, |text, mask| text.replace(mask, &ANY.to_string()))
}

fn matches(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split(ANY);
    let Some(rest) = pieces.next().and_then(|first| text.strip_prefix(first)) else { return false };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    let Some(rest) = rest.strip_suffix(last) else { return false };
    pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}

fn squeezed(text: &str) -> String {
    without_direction_marks(text).replace(|c: char| c.is_whitespace() || c.is_control(), "")
}

#[cfg(test)]
mod tests {
    use learntrace_base::shorten;
    use learntrace_testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_masks_spacing_and_a_long_lines_end_may_differ() {
        for (shown, actual, expected) in [
            (r#"login("[name]", "[secret]")"#, r#"login("wei",  "hunter 2")"#, true),
            (r#"logout("[name]", "[secret]")"#, r#"login("wei", "hunter2")"#, false),
            ("[id] a [id] a", "1 a", false),
            ("if admin", "if \u{202E}admin\u{2069}", true),
            ("app/[id]/page.js", "app/[id]/page.js", true),
            ("if count…", "if count < stock:", false),
            ("if count", "if count < stock:", false),
        ] {
            assert_eq!(fits(shown, actual), expected, "{shown}");
        }
    }

    #[test]
    fn two_masked_texts_agree_where_neither_is_masked() {
        assert!(may_be_same("Ask 1234 about [name].", "Ask [id] about Wei."));
        assert!(may_be_same("Ask 1234 about Wei.", "Ask [id] about Wei."));
        assert!(!may_be_same("Tell 1234 about [name].", "Ask [id] about Wei."));
        assert!(!may_be_same("Ask 1234 about Li.", "Ask [id] about Wei."));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_line_fits_however_it_was_masked_and_cut(
            parts in prop::collection::vec((r"[ab密 \[\]…]{0,30}", 0..12_usize), 0..12),
        ) {
            let actual: String = parts.iter().map(|(text, _)| text.as_str()).collect();
            let shown: String = parts.iter().map(|(text, mask)| *MASKS.get(*mask).unwrap_or(&text.as_str())).collect();
            prop_assert!(fits(&shorten(&shown, 120), &actual));
        }
    }
}
