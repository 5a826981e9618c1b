//! SQL, in what MySQL, PostgreSQL, SQLite and SQL Server have in common. A table or a view is a
//! class, a routine or a trigger is a function, and naming a table calls it.

use std::ops::Range;

use super::*;
use crate::{
    StatementKind,
    words::{Lexicon, Words},
};

pub(super) static RULES: Rules = Rules {
    family: "SQL",
    dialects: &[dialect(Language::Sql, "SQL", "sql", Reader::Words(outline))],
    is_declarative: true,
    comment_marks: &["--", "/*", "*", "#"],
    refine: |symbol, _, _| symbol.bases.clear(),
    uses: |digest, tokens| {
        tokens.imports().for_each(|it| digest.import(it.line, &it.module, Binding::Nothing));
        digest.mention_calls();
    },
    variable: |_| None,
    value_openers: "",
    start: |_, _, _, _| None,
    finder: Some(|files, _| Box::new(Included::new(files))),
    sharing: Sharing::Project,
    ..Rules::USUAL
};

const LEXICON: Lexicon = Lexicon {
    comments: &["--", "# "],
    text_quotes: "'",
    name_quotes: "`\"",
    word_marks: "_@",
    keywords: "add all alter and any as begin between by call cascade case check commit conflict constraint \
        create declare default delete distinct do drop else elseif elsif end exec execute exists filter for \
        foreign from function group having if in index inner insert into is join key lateral left like limit \
        loop not null of on only or order outer over primary procedure references return returns right \
        rollback select set table then trigger union unique update using values view when where while with \
        bigint binary bit char character datetime decimal double enum float int integer mediumint nchar \
        numeric nvarchar smallint timestamp tinyint varbinary varchar varying",
    operators: "+ - * / % < > <= >= <> != ||",
    symbols: "$$ :: := //",
    ignores_case: true,
};

const ROUTINES: &str = "function procedure proc trigger event";
/// SQL Server needs no `;` before these.
const OPENERS: &str = "create alter drop insert delete declare exec print return if while";

fn outline(text: &str, in_test_file: bool) -> Outline {
    let mut words = Words::new(text, &LEXICON);
    while words.at < words.count() {
        let (start, count) = (words.at, words.count());
        if words.is(start, "delimiter go source \\") {
            line_command(&mut words);
        } else if !(words.is(start, "create") && definition(&mut words, in_test_file)) {
            statement(&mut words, count);
        }
    }
    words.outline
}

/// A client's own command, which runs to the end of its line.
fn line_command(words: &mut Words) {
    let start = words.at;
    let end = (start..words.count()).find(|it| words.line(*it) != words.line(start));
    words.at = end.unwrap_or(words.count());
    let is_psql = words.is(start, "\\") && words.is(start + 1, "i ir include");
    if is_psql || words.is(start, "source") {
        let path = String::from_iter(
            (start + 1 + usize::from(is_psql)..words.at).map(|it| words.text(it)),
        );
        words.import(unquote(path.trim_end_matches(';')), start..words.at);
    }
}

/// The last part of `a.b`, `[a].[b]` or `"a"."b"`, and the place after it.
fn name<'a>(words: &Words<'a>, mut at: usize) -> Option<(&'a str, usize)> {
    loop {
        let is_bracketed = words.is(at, "[");
        let (word, end) = (at + usize::from(is_bracketed), words.after_group(at));
        (is_bracketed || words.is_name(word)).then_some(())?;
        if !words.is(end, ".") {
            return Some((unquote(words.text(word)), end)).filter(|it| !it.0.is_empty());
        }
        at = end + 1;
    }
}

/// Returns whether what is created here is a definition.
fn definition(words: &mut Words, in_test_file: bool) -> bool {
    /// Options such as `OR REPLACE` and `DEFINER = …` stand before the kind.
    const LONGEST_OPTIONS: usize = 16;
    let start = words.at;
    let is_kind = |at| words.is(at, "table view type") || words.is(at, ROUTINES);
    let is_other =
        |at| at > start + LONGEST_OPTIONS || words.is(at, "; on index policy database schema");
    let keyword = words.find(start, |it| is_kind(it) || is_other(it));
    let named = name(words, keyword + if words.is(keyword + 1, "if") { 4 } else { 1 });
    let Some((name, after)) = named.filter(|_| is_kind(keyword)) else { return false };
    if !words.is(keyword, ROUTINES) {
        let end = statement_end(words, after, words.count());
        words.define((name, DefinitionKind::Class), start..after, 0, |words| table(words, end));
        return true;
    }
    let end = routine_end(words, after);
    let body = words.find(after, |it| it >= end || words.is(it, "begin as $$ do execute")).min(end);
    let is_test = in_test_file && name.to_lowercase().starts_with("test");
    let kind = if is_test { DefinitionKind::Test } else { DefinitionKind::Function };
    let parameters = if words.is(after, "(") { words.listed(after) } else { 0 };
    words.define((name, kind), start..body, parameters, |words| {
        let fired = (after..body).find(|it| words.is(keyword, "trigger") && words.is(*it, "on"));
        if let Some((at, (table, _))) = fired.and_then(|at| Some(at).zip(self::name(words, at + 1)))
        {
            words.call(table, at + 1, 0);
        }
        while words.at < end {
            statement(words, end);
        }
    });
    true
}

/// Each column and constraint is a statement. A view has just its query.
fn table(words: &mut Words, end: usize) {
    let close = words.after_group(words.at).saturating_sub(1);
    if close > words.at && words.eat("(") {
        while words.at < close {
            let comma = words.find(words.at + 1, |it| it >= close || words.is(it, ",")).min(close);
            simple(words, comma);
            words.eat(",");
        }
    } else if words.at < end {
        words.eat("as");
        simple(words, end);
    }
    words.at = words.at.max(end);
}

/// After the body's closing `$$` or `END`, or else after the one statement that it is.
fn routine_end(words: &Words, start: usize) -> usize {
    let is_quote = |at| words.is(at, "$$") || words.is(at, "$") && words.is(at + 2, "$");
    let mut depth = 0;
    for at in start..words.count() {
        if is_quote(at) && words.is(at - 1, "as") {
            let close = (at + 3..words.count()).find(|it| is_quote(*it)).unwrap_or(at);
            return statement_end(words, close, words.count());
        } else if words.is(at, "go delimiter") && words.line(at - 1) < words.line(at)
            || words.is(at, "create") && words.is(at + 1, ROUTINES)
        {
            return at;
        } else if words.is(at, "begin case")
            && !words.is(at - 1, "end")
            && !words.is(at + 1, "tran transaction")
        {
            depth += 1;
        } else if words.is(at, "end") && !words.is(at + 1, "if while loop repeat") {
            depth -= 1;
            if depth <= 0 && !words.is(at + 1, "case") {
                return at + 1;
            }
        } else if words.is(at, ";") && depth == 0 {
            return at + 1;
        }
    }
    words.count()
}

fn statement_end(words: &Words, from: usize, limit: usize) -> usize {
    let is_next = |at: usize| {
        words.line(at - 1) < words.line(at)
            && words.is(at, "create insert go delimiter begin declare if while")
    };
    let end = words.find(from.max(1), |it| {
        it >= limit || words.is(it, "; $$ //") && it > from || words.is(it, ";") || is_next(it)
    });
    limit.min(end + usize::from(words.is(end, ";")))
}

/// Passes at least one token, and none from `limit` on.
fn statement(words: &mut Words, limit: usize) {
    let start = words.at;
    if words.eat("end") {
        words.at += usize::from(
            words.at < limit
                && words.is(words.at, "if while loop repeat case")
                && words.line(words.at) == words.line(start),
        );
    } else if words.is(start, "if elseif elsif while") {
        compound(words, limit);
    } else if words.is(start, "$") && words.is(start + 2, "$") {
        words.at = limit.min(start + 3);
    } else if !words.eat("; $$ // as do begin else loop repeat") {
        simple(words, statement_end(words, words.after_group(start), limit).max(start + 1));
    }
}

/// `IF … THEN` governs all up to its `END` or `ELSE`. SQL Server's governs a block or one statement.
fn compound(words: &mut Words, limit: usize) {
    let start = words.at;
    let kind = if words.is(start, "while") { StatementKind::While } else { StatementKind::If };
    let ends_head = |at| {
        at >= limit
            || words.is(at, "then do loop begin ; select set update")
            || words.is(at, OPENERS)
    };
    let head = start + 1..words.find(start + 1, ends_head).min(limit);
    references(words, head.clone());
    words.at = head.end;
    let is_block = words.at < limit && words.eat("then do loop begin");
    let body = |words: &mut Words| {
        while words.at < limit && !words.is(words.at, "end else elseif elsif") {
            statement(words, limit);
            if !is_block {
                break;
            }
        }
    };
    words.state((kind, start), head, body, |words| {
        if is_block && words.at < limit && words.eat("else") {
            body(words);
        }
        if is_block && words.at < limit && words.is(words.at, "end elseif elsif") {
            statement(words, limit);
        }
    });
}

fn simple(words: &mut Words, end: usize) {
    let kind = match words.at {
        at if words.is(at, "return") => StatementKind::Return,
        at if words.is(at, "signal raiserror throw") || words.is(at + 1, "exception") => {
            StatementKind::Throw
        }
        at if words.is(at, "leave iterate exit break continue") => StatementKind::Jump,
        _ => StatementKind::Plain,
    };
    if words.at < end {
        references(words, words.at..end);
        words.state_simple(kind, end);
    }
}

/// The tables that are named, and the routines that are called.
fn references(words: &mut Words, places: Range<usize>) {
    let mut at = places.start;
    while at < places.end {
        let is_introduced = words
            .is(at.wrapping_sub(1), "from join into update references table call exec execute");
        match name(words, at).filter(|(name, _)| !name.starts_with('@')) {
            Some((name, end)) => {
                let is_called = words.is(end, "(") && !words.is(at.wrapping_sub(1), "key index");
                if is_introduced || is_called {
                    words.call(name, at, if is_called { words.listed(end) } else { 0 });
                }
                at = end;
            }
            None => at += 1,
        }
    }
}
