//! Closing brackets that were left open. One is enough for a parser to lose all that follows it.

use crate::Outline;

const PAIRS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

/// The source with each lacking bracket put where the indentation says that it belongs. Lines keep
/// their numbers. `None` where none is lacking.
pub(crate) fn closed(outline: &Outline) -> Option<String> {
    let count = |word| outline.tokens.iter().filter(|it| outline.text(it) == word).count();
    let mut lacking = PAIRS.map(|(opener, closer)| count(opener).saturating_sub(count(closer)));
    (lacking != [0; 3]).then_some(())?;
    let source = &outline.source;
    let mut unpaired = Vec::new();
    for (at, token) in outline.tokens.iter().enumerate() {
        match outline.text(token) {
            "(" => unpaired.push(at),
            ")" => _ = unpaired.pop(),
            _ => {}
        }
    }
    // Each open bracket's kind, the indentation of its line, and its place.
    let mut open = Vec::<(usize, usize, usize)>::new();
    let (mut mended, mut end, mut indentation) = (String::new(), 0, 0);
    for (at, token) in outline.tokens.iter().enumerate() {
        let (gap, text) = (source.get(end..token.bytes.start)?, outline.text(token));
        let margin = gap.rsplit_once('\n').map(|(_, margin)| margin.len());
        indentation = margin.unwrap_or(indentation);
        let closes = PAIRS.iter().position(|it| it.1 == text);
        let opens_body = [":", "{"].contains(&text)
            && outline.tokens.get(at + 1).is_none_or(|it| it.line > token.line);
        while let Some((kind, outer, place)) = open.last().copied().filter(|it| lacking[it.0] > 0) {
            let has_left = margin.is_some()
                && !text.starts_with('#')
                && if closes.is_some() { indentation < outer } else { indentation <= outer };
            let ends_head = opens_body && unpaired.binary_search(&place).is_ok();
            if !has_left && !ends_head && closes.is_none_or(|it| it == kind) {
                break;
            }
            mended += PAIRS[kind].1;
            lacking[kind] -= 1;
            open.pop();
        }
        open.pop_if(|it| Some(it.0) == closes);
        open.extend(PAIRS.iter().position(|it| it.0 == text).map(|kind| (kind, indentation, at)));
        mended.extend([gap, text]);
        end = token.bytes.end;
    }
    mended.extend(open.iter().rev().map(|it| PAIRS[it.0].1));
    Some(mended + source.get(end..)?)
}
