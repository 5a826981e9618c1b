//! Colours for source code, a line at a time, so that a diff or an excerpt gets them like a whole
//! file. It needs no grammar, and is small enough for the page.

mod syntax;

use syntax::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Name,
    Keyword,
    Number,
    Text,
    Comment,
}

/// The comment or string that earlier lines left open, with what closes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Open(Option<(Ink, &'static str)>);

pub struct Highlighter(Option<Syntax>);

impl Highlighter {
    pub fn of(path: &str) -> Self {
        Self(Syntax::of(path))
    }

    /// The pieces of `line`, which together are all of it.
    pub fn line<'a>(&self, line: &'a str, open: &mut Open) -> Vec<(Ink, &'a str)> {
        let Some(syntax) = &self.0 else { return vec![(Ink::Plain, line)] };
        let inked = |(ink, text)| {
            (if ink == Ink::Name && syntax.is_keyword(text) { Ink::Keyword } else { ink }, text)
        };
        pieces(syntax, line, open).map(inked).collect()
    }

    /// Only follows what `line` opens and closes.
    pub fn pass(&self, line: &str, open: &mut Open) {
        self.0.iter().for_each(|syntax| pieces(syntax, line, open).for_each(drop));
    }
}

fn pieces<'a>(
    syntax: &Syntax,
    mut rest: &'a str,
    open: &mut Open,
) -> impl Iterator<Item = (Ink, &'a str)> {
    let mut is_after_value = false;
    std::iter::from_fn(move || {
        let is_transpose = is_after_value && syntax.has_transposes && rest.starts_with('\'');
        let (ink, length) = if is_transpose { (Ink::Plain, 1) } else { piece(syntax, rest, open)? };
        let (text, after) = rest.split_at(length);
        is_after_value =
            matches!(ink, Ink::Name | Ink::Number) || text.ends_with([')', ']', '}', '.']);
        rest = after;
        Some((ink, text))
    })
}

fn piece(syntax: &Syntax, rest: &str, open: &mut Open) -> Option<(Ink, usize)> {
    let first = rest.chars().next()?;
    let long = |ink, skipped: usize, closer| {
        let end = closed(&rest[skipped..], closer, ink == Ink::Text);
        (
            Open(end.is_none().then_some((ink, closer))),
            (ink, end.map_or(rest.len(), |it| skipped + it)),
        )
    };
    let is_word = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    let run = |goes_on: &dyn Fn(char) -> bool| rest.find(|it| !goes_on(it)).unwrap_or(rest.len());
    let found;
    (*open, found) = match first {
        _ if let Some((ink, closer)) = open.0 => long(ink, 0, closer),
        _ if first.is_ascii_digit() => {
            return Some((Ink::Number, run(&|it| it.is_ascii_alphanumeric() || it == '_')));
        }
        _ if is_word(first) => return Some((Ink::Name, run(&is_word))),
        ' ' | '\t' => return Some((Ink::Plain, run(&|it| it == first))),
        _ if let Some((opener, closer)) =
            syntax.long_comment.filter(|it| rest.starts_with(it.0)) =>
        {
            long(Ink::Comment, opener.len(), closer)
        }
        _ if syntax.comments.iter().any(|it| rest.starts_with(it)) => {
            return Some((Ink::Comment, rest.len()));
        }
        _ if let Some(mark) = syntax.long_texts.iter().find(|it| rest.starts_with(**it)) => {
            long(Ink::Text, mark.len(), mark)
        }
        '"' | '\'' => {
            let is_letter = rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'');
            let is_text = first == '"' || !syntax.has_lone_apostrophes || is_letter;
            let end = is_text.then(|| closed(&rest[1..], &rest[..1], true)).flatten();
            return Some(end.map_or((Ink::Plain, 1), |end| (Ink::Text, 1 + end)));
        }
        // In a pattern, `\/*` opens no comment.
        '\\' if rest[1..].starts_with(['/', '`', '"', '\'']) => return Some((Ink::Plain, 2)),
        _ => return Some((Ink::Plain, first.len_utf8())),
    };
    Some(found)
}

/// The length up to and with the first `closer`.
fn closed(text: &str, closer: &str, has_escapes: bool) -> Option<usize> {
    let is_escaped = |at: usize| {
        has_escapes && text[..at].bytes().rev().take_while(|it| *it == b'\\').count() % 2 == 1
    };
    text.match_indices(closer)
        .map(|(at, _)| at)
        .find(|at| !is_escaped(*at))
        .map(|at| at + closer.len())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn coloured(path: &str, text: &str) -> String {
        let (highlighter, mut open) = (Highlighter::of(path), Open::default());
        let pieces = text.lines().flat_map(|line| highlighter.line(line, &mut open));
        let pieces = pieces.filter(|(ink, _)| ![Ink::Plain, Ink::Name].contains(ink));
        pieces.map(|(ink, text)| format!("{ink:?}({text})")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_strings_run_over_lines_and_hide_each_other() {
        assert_eq!(
            coloured("a.PY", "def f(): # it's\n'''if\n# x''' + 12"),
            "Keyword(def) Comment(# it's) Text('''if) Text(# x''') Number(12)"
        );
        assert_eq!(
            coloured("a.c", "/* \"a\nint */ x = \"/*\\\"\"; int"),
            r#"Comment(/* "a) Comment(int */) Text("/*\"") Keyword(int)"#
        );
        assert_eq!(coloured("a.rs", "fn f<'a>(x: &'a str) { 'b' }"), "Keyword(fn) Text('b')");
        assert_eq!(coloured("notes.md", "if # \"a\""), "");
    }

    #[test]
    fn an_apostrophe_and_a_keyword_mean_what_the_language_says() {
        assert_eq!(
            coloured("a.m", "y = x' * f(x)' + 'a' % b\n%{\nend\n%}\nend"),
            "Text('a') Comment(% b) Comment(%{) Comment(end) Comment(%}) Keyword(end)"
        );
        assert_eq!(
            coloured("a.v", "assign y = {1'b0, 2'b1};"),
            "Keyword(assign) Number(1) Number(2)"
        );
        assert_eq!(coloured("a.sql", "Select 'a' -- b"), "Keyword(Select) Text('a') Comment(-- b)");
        assert_eq!(coloured("a.cs", "Select(foreach)"), "Keyword(foreach)");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_pieces_are_the_line(ending in "py|ts|rs|html|sql|m|txt", text in "([\"'`\\\\/*#\n a1好😀]|'''|<!--|-->){0,40}") {
            let (highlighter, mut open, mut passed) = (Highlighter::of(&format!("a.{ending}")), Open::default(), Open::default());
            for line in text.lines() {
                prop_assert_eq!(highlighter.line(line, &mut open).iter().map(|it| it.1).collect::<String>(), line);
                highlighter.pass(line, &mut passed);
                prop_assert_eq!(open, passed);
            }
        }
    }
}
