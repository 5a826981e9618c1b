//! Cuts a file into its functions, and the code outside them into blocks. Where no grammar reads the
//! language, everything is a block.

use learntrace_base::{among, notebook::CellLine};
use learntrace_syntax::TokenKind;

use super::rows::{self, Row};
use crate::File;

/// A block that is this long ends at the next comment, and one four times as long at any gap.
const BLOCK_ROWS: usize = 12;

/// These give a name to a value or a function, in the ML family.
const BINDERS: &str = "let and val type";

#[derive(Default)]
pub struct Piece<'a> {
    /// Among the outline's definitions.
    pub definition: Option<usize>,
    /// Of a block: the function that it seems to be, or the class or module that it is in.
    pub name: Option<&'a str>,
    pub rows: Vec<Row<'a>>,
}

pub fn pieces<'a>(file: &'a File, lines: &[&str]) -> Vec<Piece<'a>> {
    let outline = &file.version.outline;
    let (mut functions, mut around) = (vec![None; lines.len() + 2], vec![None; lines.len() + 2]);
    // An inner definition comes later, and so takes its lines from the outer one.
    for (at, it) in outline.definitions.iter().enumerate() {
        let owners = if it.kind.is_callable() { &mut functions } else { &mut around };
        owners
            .get_mut(it.first_line as usize..=it.last_line as usize)
            .unwrap_or_default()
            .fill(Some(at));
    }
    let new = |at| Piece { definition: Some(at), ..Piece::default() };
    let mut pieces = Vec::from_iter((0..outline.definitions.len()).map(new));
    let (mut block, mut last, mut heading_depth) = (Piece::default(), 0, 0);
    for mut row in rows::of(file) {
        if let Some(Some(function)) = functions.get(row.line as usize) {
            let (name, rows) = (&outline.definitions[*function].name, &pieces[*function].rows);
            row.is_heading = rows.len() < 6
                && rows.iter().all(|it| !it.is_heading)
                && row.code.words().any(|it| it == name);
            pieces[*function].rows.push(row);
            continue;
        }
        let between =
            lines.get(last as usize..row.line.saturating_sub(1) as usize).unwrap_or_default();
        let is_headed =
            between.iter().any(|it| rows::comment(it).is_some() || CellLine::of(it).is_heading());
        let class = around.get(row.line as usize).copied().flatten();
        let text = lines.get(row.line as usize - 1).copied().unwrap_or_default();
        let depth = text.len() - text.trim_start().len();
        let is_guessed = outline.language.is_none();
        // Without a grammar, a function ends where the next thing begins that is as little indented.
        let is_outside = block.name.is_none() || depth <= heading_depth;
        let opened = heading(&row).filter(|_| is_guessed && is_outside);
        let has_ended = is_guessed
            && block.name.is_some()
            && is_outside
            && row.code.words().next().is_some_and(|it| among(it, BINDERS));
        let class_name = class.map(|it| &*outline.definitions[it].name);
        let is_long = |times| block.rows.len() >= times * BLOCK_ROWS;
        let is_in_function = block.name.is_some() && outline.language.is_none();
        if opened.is_some()
            || has_ended
            || outline.language.is_some() && class_name != block.name
            || is_headed && is_long(1) && block.name.is_none()
            || !between.is_empty() && is_long(if is_in_function { 8 } else { 4 })
        {
            let next = Piece { name: opened.or(class_name), ..Piece::default() };
            pieces.push(std::mem::replace(&mut block, next));
        }
        heading_depth = if opened.is_some() { depth } else { heading_depth };
        (last, row.is_heading) = (row.line, opened.is_some());
        block.rows.push(row);
    }
    pieces.push(block);
    pieces.retain(|it| !it.rows.is_empty());
    pieces
}

/// The name that the line seems to define.
fn heading<'a>(row: &Row<'a>) -> Option<&'a str> {
    const OPENERS: &str =
        "def defp function func fun fn sub proc procedure subroutine module entity";
    const STATEMENTS: &str = "if else for foreach while switch catch return new await using lock case const then match with in";
    let words = Vec::from_iter(row.code.words());
    let open = words.iter().position(|it| *it == "(");
    let name = |at: usize| row.code.cut(at..at + 1).of_kind(TokenKind::Name).next();
    // `let rec mean all =`, which without a parameter would be a value.
    if words.first().is_some_and(|it| among(it, BINDERS)) {
        let at = 1 + usize::from(words.get(1) == Some(&"rec"));
        let has_parameter =
            words.get(at + 1).is_some_and(|it| !among(it, "= : ,")) || words.contains(&"function");
        return (words[0] != "type" && has_parameter && at < words.len()).then(|| name(at))?;
    }
    match words.iter().take(4).position(|it| among(it, OPENERS)) {
        // `mean <- function(x)`
        Some(at) if open == Some(at + 1) => {
            name(0).filter(|_| at > 1 && !among(words[0], STATEMENTS))
        }
        // As `map (fun x -> …)`.
        Some(at) if words[..at].iter().any(|it| among(it, "( = ->")) => None,
        // In Elixir and Ruby, a name may end in `!` or `?`.
        Some(at) => {
            let end = open.filter(|open| *open > at).map_or(at + 1, |open| open - 1);
            name(end - usize::from(words.get(end).is_some_and(|it| among(it, "! ?"))))
        }
        // `static int mean(int[] all) {`
        None => {
            let open =
                open.filter(|open| *open >= 2 && words.last().is_some_and(|it| among(it, "{ )")))?;
            let is_plain = words[..open]
                .iter()
                .all(|it| !among(it, STATEMENTS) && !among(it, "= . : , -> ! @ -"));
            name(open - 1).filter(|_| is_plain)
        }
    }
}
