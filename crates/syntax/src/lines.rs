//! The outline of a language without a grammar: a statement for each line, nested by indentation.

use crate::{Outline, Rules, Statement, StatementKind, Token, TokenKind, model::bare_head};

pub(crate) fn outline(text: &str) -> Outline {
    let mut outline = Outline::default();
    // The compound statements that are still open, with their indentation.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut offset = 0;
    let mut closing = None;
    for (line, content) in (1..).zip(text.split_inclusive('\n')) {
        let start = outline.tokens.len();
        lex(content, offset, line, &mut closing, &mut outline.tokens);
        offset += content.len();
        let all = start..outline.tokens.len();
        let words = outline.slice(all.clone()).iter().filter_map(|it| text.get(it.bytes.clone()));
        let Some(first) = words.into_iter().find(|word| !["{", "}", "else"].contains(word)) else {
            continue;
        };
        let indent = content.len() - content.trim_start().len();
        while let Some((_, index)) = open.pop_if(|(depth, _)| *depth >= indent) {
            close(&mut outline.statements, index);
        }
        let kind = match first {
            "if" | "elif" | "elsif" | "elseif" => StatementKind::If,
            "while" => StatementKind::While,
            "for" | "foreach" => StatementKind::For,
            "try" => StatementKind::Try,
            "catch" | "rescue" => StatementKind::Catch,
            word => StatementKind::of_simple(word),
        };
        let parent = open.last().map(|&(_, index)| index);
        let mut tokens = all.clone();
        if kind.is_compound() {
            open.push((indent, outline.statements.len()));
            tokens = bare_head(&outline.tokens, text, &Rules::USUAL, tokens);
        }
        let body = all.end..all.end;
        let (first_line, last_line) = (line, line);
        let statement =
            Statement { kind, tokens, body, first_line, last_line, owner: None, parent };
        outline.statements.push(statement);
    }
    for (_, index) in open.into_iter().rev() {
        close(&mut outline.statements, index);
    }
    outline
}

/// Stretches a compound statement over the last statement read.
fn close(statements: &mut [Statement], index: usize) {
    let last = statements.last().map(|last| (last.body.end, last.last_line));
    if let (Some((end, line)), Some(statement)) = (last, statements.get_mut(index)) {
        (statement.body.end, statement.last_line) = (end, line);
    }
}

/// `closing` ends the comment that is still open. A text in triple quotes is taken for one.
fn lex(
    content: &str,
    offset: usize,
    line: u32,
    closing: &mut Option<&str>,
    tokens: &mut Vec<Token>,
) {
    const BLOCKS: [(&str, &str); 2] = [("/*", "*/"), ("\"\"\"", "\"\"\"")];
    const PAIRS: [&str; 10] = ["==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-="];
    let is_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let mut rest = content;
    loop {
        if let Some(mark) = *closing {
            let Some((_, after)) = rest.split_once(mark) else { return };
            (rest, *closing) = (after, None);
        }
        rest = rest.trim_start();
        let Some(first) = rest.chars().next() else { return };
        if ["//", "#", "-- "].iter().any(|mark| rest.starts_with(mark)) {
            return;
        }
        if let Some((open, close)) = BLOCKS.into_iter().find(|it| rest.starts_with(it.0)) {
            (rest, *closing) = (&rest[open.len()..], Some(close));
            continue;
        }
        let (kind, length) = if is_word(first) {
            let kind = if first.is_ascii_digit() { TokenKind::Number } else { TokenKind::Name };
            let continues = |next| is_word(next) || kind == TokenKind::Number && next == '.';
            (kind, rest.find(|next| !continues(next)).unwrap_or(rest.len()))
        } else if first == '"' || first == '\'' {
            let closer = rest.match_indices(first).nth(1);
            (TokenKind::Text, closer.map_or(rest.trim_end().len(), |(at, _)| at + 1))
        } else if PAIRS.iter().any(|pair| rest.starts_with(pair)) {
            (TokenKind::Operator, 2)
        } else if ["->", "=>", "::"].iter().any(|pair| rest.starts_with(pair)) {
            (TokenKind::Symbol, 2)
        } else if "+-*/%!".contains(first) || rest.starts_with("< ") || rest.starts_with("> ") {
            (TokenKind::Operator, 1)
        } else {
            (TokenKind::Symbol, first.len_utf8())
        };
        let start = offset + content.len() - rest.len();
        tokens.push(Token { kind, line, bytes: start..start + length });
        rest = rest.get(length..).unwrap_or_default();
    }
}
