//! SQL inside strings, and the tables that each statement reads and writes.

use super::{
    Query, Target,
    schema::{self, is, name_at},
};
use crate::{
    Access, Findings,
    findings::{Lines, kept},
    text::{Code, Dialect},
};

const CLAUSES: &str = "where join left right inner outer cross natural full on order group limit \
    having union set values value select using for offset";

pub fn read(code: &Code, found: &mut Findings) {
    let mut next = 0;
    for start in code.all() {
        if start < next || code.string(start).is_none() {
            continue;
        }
        let (text, end) = joined(code, start);
        next = end;
        let lower = text.to_ascii_lowercase();
        if !["from", "join", "into", "update", "table"].iter().any(|it| lower.contains(it)) {
            continue;
        }
        let (sql, lines) = (lexed(&text), code.lines(start..end));
        if is(&sql, 0, "create alter drop pragma begin") {
            let known = found.tables.len();
            schema::read(&sql, lines.0 - 1, found);
            // Joined strings lose their line ends.
            for table in &mut found.tables[known..] {
                let is_whole = end == start + 1 && table.lines.1 <= lines.1;
                table.lines = if is_whole { table.lines } else { lines };
            }
        } else {
            found.queries.extend(queries(&sql, lines));
        }
    }
}

pub fn lexed(text: &str) -> Code<'_> {
    Code::new(text, std::slice::from_ref(&(0..text.len())), Dialect::Sql)
}

/// The strings that are added to the one at `start`, with `?` for what stands between them, and the place after them.
fn joined(code: &Code, start: usize) -> (String, usize) {
    let is_listed = code.back(start, 1) == "{" && code.back(start, 4) == "@";
    let (mut text, mut at) = (String::new(), start);
    while let Some(piece) = code.string(at) {
        text += piece;
        at += 1;
        if code.among(at, "+ .") || is_listed && code.is(at, ",") {
            let mut between = code
                .level(at + 1..usize::MAX)
                .take(12)
                .take_while(|it| !code.among(*it, "; , ) }"));
            let is_added = |it: &usize| {
                code.string(*it).is_some() && (code.among(it - 1, "+ .") || it - 1 == at)
            };
            let Some(next) = between.find(is_added) else { break };
            text += if next > at + 1 { " ? " } else { " " };
            at = next;
        }
    }
    (text.replace("\\n", " ").replace("\\r", " ").replace("\\t", " ").replace('\\', ""), at)
}

pub fn queries(sql: &Code, lines: Lines) -> Vec<Query> {
    let is_statement = is(sql, 0, "select insert update delete replace with");
    let is_shouted = sql.text(0).chars().all(|it| it.is_ascii_uppercase());
    // "Select a file from the list" has none of these.
    let has_marks = sql.all().any(|it| sql.among(it, "* = ? (") || is(sql, it, "where values"));
    let is_sql = is_statement && (is_shouted || has_marks)
        || has_marks && is(sql, 0, "from join left inner");
    let is_named_query = |name: &str| {
        sql.all()
            .take(200)
            .any(|it| sql.is(it, name) && sql.is(it + 2, "(") && is(sql, it + 1, "as"))
    };
    let mut queries = Vec::new();
    for at in sql.all().filter(|_| is_sql || is(sql, 0, "select from join left inner delete")) {
        let before = at.wrapping_sub(1);
        let access = match () {
            () if is(sql, at, "from") && is(sql, before, "delete") => Access::Writes,
            () if is(sql, at, "from join") && !is_in_function(sql, at) => Access::Reads,
            () if is(sql, at, "into") && is(sql, before, "insert ignore replace") => Access::Writes,
            () if is(sql, at, "update") && !is(sql, before, "key for do on") => Access::Writes,
            () if at == 0 && is(sql, at, "insert") && !is(sql, 1, "into ignore or") => {
                Access::Writes
            }
            () => continue,
        };
        // JPQL says `JOIN FETCH`.
        let mut next = at + 1 + usize::from(is(sql, at, "join") && is(sql, at + 1, "fetch"));
        while let Some((name, end)) = name_at(sql, next).filter(|_| queries.len() < 64) {
            let is_catalogue =
                is(sql, next, "dual sqlite_master sys sysobjects syscolumns pg_catalog")
                    || sql.text(next).eq_ignore_ascii_case("information_schema");
            let aliased = end + usize::from(is(sql, end, "as"));
            let after =
                aliased + usize::from(sql.word(aliased).is_some() && !is(sql, aliased, CLAUSES));
            let is_call = access == Access::Reads && sql.is(end, "(");
            let goes_on = match is(sql, at, "update") {
                true => is(sql, after, "set join inner left"),
                false => sql.word(after).is_none() || is(sql, after, CLAUSES),
            };
            let is_keyword = is(sql, next, "select set lateral the");
            if is_catalogue
                || is_call
                || !goes_on
                || is_keyword
                || name.contains('$')
                || is_named_query(name)
            {
                break;
            }
            // In `UPDATE m SET … FROM members m` the name is an alias.
            let is_sure = is_sql && name.chars().count() > 2 - usize::from(!name.is_ascii());
            let target =
                if is_sure { Target::Table(kept(name)) } else { Target::Known(kept(name)) };
            queries.push(Query::new(target, access, lines));
            if !sql.is(after, ",") || !is(sql, at, "from") {
                break;
            }
            next = after + 1;
        }
    }
    queries
}

/// As in `EXTRACT(YEAR FROM day)`.
fn is_in_function(sql: &Code, at: usize) -> bool {
    sql.parent(at).is_some_and(|it| is(sql, it.wrapping_sub(1), "extract trim substring"))
}
