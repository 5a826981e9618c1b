//! The student's words as paragraphs and code, the same in every format.

/// A stretch of an answer, without blank lines around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stretch {
    Prose(String),
    /// Its indentation is kept.
    Code(String),
}

/// Code is what stands between fences, or a paragraph with an indented line. A paragraph that is
/// only indented at its start, as in Chinese prose, is none.
pub fn stretches(words: &str) -> Vec<Stretch> {
    let lines = Vec::from_iter(words.lines().map(str::trim_end));
    let is_fence =
        |line: &&str| line.trim_start().starts_with("```") && line.matches('`').count() == 3;
    let (mut stretches, mut rest) = (Vec::new(), &lines[..]);
    while let Some((first, after)) = rest.split_first() {
        if first.is_empty() {
            rest = after;
        } else if let Some(end) = after.iter().position(is_fence).filter(|_| is_fence(first)) {
            stretches.push(Stretch::Code(after[..end].join("\n")));
            rest = &after[end + 1..];
        } else {
            let end = after.iter().position(|it| it.is_empty() || is_fence(it));
            let (paragraph, after) = rest.split_at(end.map_or(rest.len(), |it| it + 1));
            add(paragraph, &mut stretches);
            rest = after;
        }
    }
    stretches
}

fn add(paragraph: &[&str], stretches: &mut Vec<Stretch>) {
    let is_indented = |line: &&str| line.starts_with([' ', '\t']);
    let has_operators =
        |line: &&str| line.contains(['=', ';', '{', '}', '(']) || line.ends_with(':');
    let is_code = paragraph.iter().any(is_indented) && paragraph.iter().any(has_operators);
    let text = paragraph.join("\n");
    match stretches.last_mut() {
        // A blank line inside a function.
        Some(Stretch::Code(code)) if paragraph.first().is_some_and(is_indented) && is_code => {
            code.extend(["\n\n", &text])
        }
        _ if is_code && (paragraph.len() > 1 || text.is_ascii()) => {
            stretches.push(Stretch::Code(text))
        }
        _ => stretches.push(Stretch::Prose(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::{Stretch::*, *};

    #[test]
    fn code_is_told_from_prose_by_its_fences_or_its_indentation() {
        let function = "def f(x):\n    y = x\n\n    return g(y)";
        for (words, expected) in [
            (
                format!("Before:\n\n{function}\n\nAfter."),
                vec![Prose("Before:".into()), Code(function.into()), Prose("After.".into())],
            ),
            (
                "So:\n```py\nx\n\n  y\n```".into(),
                vec![Prose("So:".into()), Code("x\n\n  y".into())],
            ),
            (
                "  我改了 f(x)。\n\n```\nopen".into(),
                vec![Prose("  我改了 f(x)。".into()), Prose("```\nopen".into())],
            ),
        ] {
            assert_eq!(stretches(&words), expected, "{words}");
        }
    }
}
