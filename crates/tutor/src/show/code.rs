//! An exercise's code without its comments and docstrings, whose examples would hold the answer.

use learntrace_base::{Excerpt, Line, Notice, SpotId};
use learntrace_highlight::{Highlighter, Ink, Open};
use learntrace_reading::Version;
use learntrace_syntax::TokenKind;

use crate::{Textbook, exercise::Exercise};

/// What follows on in the same file is one excerpt.
pub(crate) async fn code(
    exercise: &Exercise,
    textbook: &Textbook<'_>,
) -> Result<Vec<(SpotId, Excerpt)>, Notice> {
    let mut excerpts = Vec::<(SpotId, Excerpt)>::new();
    for (spot, lines) in exercise.shown.iter().copied() {
        let Some(file) = textbook.file(spot).await? else { continue };
        let (id, shown) = (textbook.pointer(spot, lines).file, bare(&file.version, lines));
        match excerpts.last_mut().filter(|(known, it)| {
            *known == id && it.lines.last().is_some_and(|it| it.new < Some(lines.0))
        }) {
            Some((_, excerpt)) => excerpt.lines.extend(shown),
            None => excerpts.push((id, Excerpt::of_code(&file.version.path, shown))),
        }
    }
    Ok(excerpts)
}

fn bare(version: &Version, (first, last): (u32, u32)) -> Vec<Line> {
    let (outline, highlighter, mut open) =
        (&version.outline, Highlighter::of(&version.path), Open::default());
    let has_docstrings = outline.rules().has_docstrings;
    let openings =
        outline.definitions.iter().map(|it| it.header.end).chain([0]).filter(|_| has_docstrings);
    let is_docstring = |at: &usize| {
        let Some(token) = outline.tokens.get(*at).filter(|it| it.kind == TokenKind::Text) else {
            return false;
        };
        let end = token.line + outline.text(token).matches('\n').count() as u32;
        outline.tokens.get(at + 1).is_none_or(|it| it.line > end)
            && at.checked_sub(1).is_none_or(|it| outline.tokens[it].line < token.line)
    };
    let docstrings = openings.filter(is_docstring).map(|at| &outline.tokens[at]);
    let docstrings: Vec<_> = docstrings
        .map(|it| it.line..=it.line + outline.text(it).matches('\n').count() as u32)
        .collect();
    let line = |(number, text): (u32, &str)| {
        let runs = highlighter.line(text, &mut open);
        let code: String =
            runs.into_iter().filter(|it| it.0 != Ink::Comment).map(|it| it.1).collect();
        let is_hidden = number < first
            || docstrings.iter().any(|it| it.contains(&number))
            || code.trim().is_empty() && !text.trim().is_empty();
        (!is_hidden).then(|| Line {
            old: None,
            new: Some(number),
            text: code.trim_end().to_owned(),
        })
    };
    (1..=last).zip(version.text.lines()).filter_map(line).collect()
}
