//! A file's lines of code, each with how much thought it holds.

use learntrace_base::among;
use learntrace_reading::{Snippet, name_words};
use learntrace_syntax::{Token, TokenKind};

use crate::{File, Writer, signals};

/// A line with code on it.
pub struct Row<'a> {
    pub line: u32,
    pub code: Snippet<'a>,
    /// Its names and keywords as words, with a space around each. Messages for people are left out.
    pub words: String,
    pub substance: f32,
    pub is_display: bool,
    /// It gives a function its name.
    pub is_heading: bool,
    pub writer: Writer,
}

impl Row<'_> {
    /// As `name = checkName(name)`, which says nothing of what is then done with it.
    pub fn only_validates(&self) -> bool {
        let mut marks = self.code.words();
        let first = marks.next();
        marks.next() == Some("=")
            && marks.any(|it| Some(it) == first)
            && [" check ", " validate "].iter().any(|it| self.words.contains(it))
    }

    /// As `best = -1` or `node->next = NULL`, which gives a thing its first value and shows nothing of its use.
    pub fn only_sets_up(&self) -> bool {
        let marks = || self.code.tokens.iter().zip(self.code.words());
        let mut value = marks().skip_while(|it| !among(it.1, "= <= <-")).skip(1).peekable();
        let is_work = |(token, text): (&Token, &str)| {
            token.kind == TokenKind::Name && !among(text, "NULL nullptr null None float int")
        };
        self.substance <= signals::ARITHMETIC
            && !self.code.words().any(|it| among(it, "if while"))
            && value.peek().is_some()
            && !value.any(is_work)
    }
}

/// Words of printing, plotting and layout.
const DISPLAY: &str = "print println printf fprintf puts cout cerr endl console log logger debug echo disp \
    plt ax sns ggplot geom aes theme xlabel ylabel legend toast snackbar alert \
    anchor constraint constraints padding margin font color colors border background foreground \
    modifier dp sp px style styles layout bounds alignment align subview radius icon opacity \
    gotoxy cls pack grid tk ttk setw appbar scaffold sized decoration widget";

pub fn of(file: &File) -> Vec<Row<'_>> {
    let outline = &file.version.outline;
    let imports = |line| outline.imports.binary_search_by_key(&line, |it| it.line).is_ok();
    let row = |tokens| {
        let code = Snippet { outline, tokens };
        let (line, words) = (code.lines().0, words_of(code));
        let is_markup = code.words().next().is_some_and(|it| among(it, "< </ />"))
            || ["{{", "{%"].iter().any(|it| code.whole().starts_with(it))
            || code.words().any(|it| among(it, "</ /> className"))
            || code
                .words()
                .zip(code.words().skip(1))
                .any(|it| matches!(it, ("<", "/") | ("/", ">")));
        let is_display = is_markup || words.split(' ').any(|word| among(word, DISPLAY));
        let substance = if imports(line) || is_markup { 0.0 } else { substance(code, is_display) };
        Row {
            line,
            code,
            words,
            substance,
            is_display,
            is_heading: false,
            writer: file.writer(line),
        }
    };
    // In assembly, Lisp and ML, which have no grammar here, a comment begins with these.
    let is_code = |tokens: &&[Token]| {
        let mut marks = tokens.iter().map(|it| outline.text(it));
        let opening = (marks.next(), marks.next());
        let is_ml = opening == (Some("("), Some("*")) && marks.next_back() == Some(")");
        outline.language.is_some() || opening.0 != Some(";") && !is_ml
    };
    outline.tokens.chunk_by(|one, next| one.line == next.line).filter(is_code).map(row).collect()
}

fn words_of(code: Snippet) -> String {
    let mut words = " ".to_owned();
    for (token, text) in code.tokens.iter().zip(code.words()) {
        let is_message = token.kind == TokenKind::Text
            && (text.contains([' ', '.']) || !text.is_ascii())
            && !is_query(text);
        if text.contains("https://") {
            words.push_str("https ");
        } else if !is_message && text.len() < 2000 {
            name_words(text).iter().for_each(|word| words.extend([word, " "]));
        }
    }
    words
}

pub fn is_query(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    [("select ", "from "), ("update ", " set "), ("delete ", "from "), ("insert ", "into ")]
        .iter()
        .any(|(verb, rest)| text.split_once(verb).is_some_and(|it| it.1.contains(rest)))
}

fn substance(code: Snippet, is_display: bool) -> f32 {
    const NOTHING: &str =
        "null None nil nullptr NULL undefined isEmpty is_empty empty isset err error ok";
    let has = |words: &str| code.words().any(|word| among(word, words));
    let has_text = code.of_kind(TokenKind::Text).next().is_some();
    let sums = code.of_kind(TokenKind::Operator).filter(|it| among(it, super::ARITHMETIC)).count();
    let is_condition = has("if elif elsif elseif guard unless");
    let has_literal = has_text || code.of_kind(TokenKind::Number).next().is_some();
    let is_pick = has_literal && sums == 0 && !has("< <= > >= [");
    let worth = if has("for foreach while until loop repeat always always_ff") {
        signals::LOOP
    } else if is_condition && (has(NOTHING) || code.tokens.len() < 6 || is_pick)
        || has("case catch except")
    {
        signals::ROUTINE_CONDITION
    } else if is_condition || code.of_kind(TokenKind::Text).any(is_query) {
        signals::CONDITION
    } else if is_display {
        return signals::DISPLAY;
    } else if sums > 0 && !has_text || has("[") && has("=") && !has_text {
        signals::ARITHMETIC
    } else if has("( = := <- <=") {
        signals::ACTION
    } else {
        0.0
    };
    if is_display { worth / 3.0 } else { worth }
}

/// The text of a line that holds only a comment.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim();
    let is_comment =
        ["//", "/*", "* ", "# ", "##", "-- ", "% ", "; "].iter().any(|it| line.starts_with(it))
            || line.strip_prefix(['#', '%']).is_some_and(|it| !it.is_ascii());
    let text = line.trim_matches(|it: char| it.is_whitespace() || "/*#%;-=!".contains(it));
    // The number of a step.
    let numbered = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let text = numbered.strip_prefix(['.', '、', ')']).map_or(text, str::trim_start);
    (is_comment && !learntrace_base::notebook::CellLine::of(line).is_heading() && is_prose(text))
        .then_some(text)
}

/// Neither code that was commented out, nor a template's or a tool's line.
pub fn is_prose(text: &str) -> bool {
    let first = text.split([' ', ':', '：']).next().unwrap_or_default().to_lowercase();
    text.starts_with(char::is_alphabetic)
        && !text.contains([';', '{', '}', '=', '<', '@', '[', '`'])
        && !text.ends_with([')', '(', ','])
        && !among(
            &first,
            "todo fixme mark eslint pylint noqa copyright author created param args region",
        )
}
