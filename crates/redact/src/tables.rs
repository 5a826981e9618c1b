//! Finds the headings and rows of tables: in lines of text, in HTML and in SQL.

use crate::{
    Finding,
    columns::{Columns, HINT},
    label::Strength,
    scan::{Pattern, above, ahead, line_behind, place},
    syntax::{items, literal},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    // Most texts are a path or a subject line.
    if text.contains(['\n', '(', '<']) && HINT.is_in(text) {
        in_lines(text, found);
        in_html(text, found);
        in_sql(text, found);
    }
}

/// Markdown, a document's rows, CSV, LaTeX, and columns lined up with spaces.
fn in_lines(text: &str, found: &mut Vec<Finding>) {
    let mut done = 0;
    while let Some(hint) = HINT.regex().find_at(text, done) {
        let start = hint.start() - line_behind(&text[..hint.start()]).len();
        let line = ahead(&text[start..]);
        done = hint.end().max(start + line.len());
        if !text[done..].starts_with(['\n', '\r']) {
            continue;
        }
        let Some((divider, columns)) = heading(&text[..start], line) else { continue };
        let mut rows = text[done..].lines().skip(1).peekable();
        // A Word document has a blank line after every row.
        let is_spaced = rows.peek().is_some_and(|row| row.trim().is_empty());
        for row in rows {
            if row.trim().is_empty() && !is_spaced {
                break;
            }
            if !row.contains(char::is_alphanumeric) || row.trim() == "\\hline" {
                continue;
            }
            let cells = cells(row, divider);
            // A document's row lacks the empty cells at its end.
            let fits = cells.len() == columns.count()
                || (divider == '|' && (2..columns.count()).contains(&cells.len()));
            if !fits {
                break;
            }
            columns.find(text, &cells, found);
            if HINT.is_in(row) && heading(&text[..place(text, row).start], row).is_some() {
                break;
            }
            done = place(text, row).end;
        }
    }
}

/// The divider and the columns, if `line` is a row of headings.
fn heading(before: &str, line: &str) -> Option<(char, Columns)> {
    static CODE: Pattern =
        Pattern::new(r"[=:：{\[]|[,;] *$|\|\||&&|[0-9]{3}|(?i-u:insert |select |define )");
    static ACCOUNT: Pattern =
        Pattern::new(r"[账帐][号户]|用户|角色|邮箱|学号|(?i-u:user|account|login|mail|role|name)");
    if CODE.is_in(line) {
        return None;
    }
    let divider = ['|', '\t', ',', '，', ';', '&'].into_iter().find(|it| line.trim().contains(*it));
    let previous = line_behind(above(before).trim_end_matches(['\r', '\n']));
    // Further down, `password` is more often the name of a field than of a column.
    let is_first = divider.is_some_and(|divider| {
        !previous.contains(divider) || before.ends_with("\n\n") || before.ends_with("\n\r\n")
    });
    let is_sure = is_first && ACCOUNT.is_in(line) && !line.contains(", ");
    let divider = divider.unwrap_or(' ');
    let headings = cells(line, divider);
    let columns =
        Columns::new(&headings, if is_sure { Strength::Strong } else { Strength::Likely });
    Some((divider, columns.filter(|_| headings.len() > 1 || !line.is_ascii())?))
}

fn cells(line: &str, divider: char) -> Vec<&str> {
    if divider != ' ' {
        line.split(divider).collect()
    } else if line.trim().contains("  ") && line.is_ascii() {
        line.split("  ").filter(|cell| !cell.trim().is_empty()).collect()
    } else {
        line.split_whitespace().collect()
    }
}

fn in_html(text: &str, found: &mut Vec<Finding>) {
    if !text.contains("</tr>") {
        return;
    }
    static CELL: Pattern = Pattern::new(r"<t[hd](?: [^<>]*)?>");
    for table in text.split("<table") {
        let mut columns: Option<Columns> = None;
        for row in table.split("</tr>") {
            let cells: Vec<_> = (CELL.regex().split(row).skip(1))
                .map(|cell| cell.split("</t").next().unwrap_or(cell))
                .collect();
            match &columns {
                Some(columns) if cells.len() == columns.count() => {
                    columns.find(text, &cells, found);
                }
                Some(_) => {}
                // Two cells are more often a form's label and its field.
                None if cells.len() == 2 && !row.contains("<th") => {
                    columns = Columns::new(&cells, Strength::Likely);
                }
                None => columns = Columns::new(&cells, Strength::Strong),
            }
        }
    }
}

/// An `INSERT` that names no columns has those of the latest `CREATE TABLE` of its name.
fn in_sql(text: &str, found: &mut Vec<Finding>) {
    static STATEMENT: Pattern = Pattern::new(
        r#"(?xi-u) (?: (create) \s+table\s+ (?:if\s+not\s+exists\s+)? | insert\s+ (?:ignore\s+)? (?:into\s+)? )
        (?:[\w`"\[\]]+\.)* [`"\[]? (\w+) [`"\]]? \s* (?: (values?) \s* )? \("#,
    );
    static NEXT_ROW: Pattern =
        Pattern::new(r"^(?i-u:\s*values?|\s*,)(?:[[:space:]]|--[^\n]*\n)*\(");
    const TABLES_KEPT: usize = 64;
    if !text.contains("INSERT") && !text.contains("nsert") {
        return;
    }
    let mut created: Vec<(&str, Columns)> = Vec::new();
    let mut done = 0;
    for statement in STATEMENT.all(text) {
        let (Some(whole), Some(table)) = (statement.get(0), statement.get(2)) else { continue };
        if whole.start() < done {
            continue;
        }
        let mut rest = Some(&text[whole.end()..]);
        let named;
        let columns = if statement.get(3).is_some() {
            let same = created.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(table.as_str()));
            let Some((_, columns)) = same else { continue };
            columns
        } else {
            let Some((definitions, after)) = rest.and_then(items) else { continue };
            let names: Vec<_> = definitions.into_iter().map(column_name).collect();
            let Some(columns) = Columns::new(&names, Strength::Strong) else { continue };
            if statement.get(1).is_some() {
                created.drain(..created.len().saturating_sub(TABLES_KEPT));
                created.push((table.as_str(), columns));
                continue;
            }
            rest = NEXT_ROW.end(after).map(|end| &after[end..]);
            named = columns;
            &named
        };
        while let Some((values, after)) = rest.and_then(items) {
            // Anything else is a parameter, a function or a variable of the program around it.
            let is_constant = |value: &str| {
                literal(value).is_some_and(|(inner, _)| !inner.contains('"'))
                    || value.bytes().all(|byte| byte.is_ascii_digit())
            };
            let values: Vec<_> =
                values.into_iter().map(|it| if is_constant(it) { it } else { &it[..0] }).collect();
            columns.find(text, &values, found);
            done = place(text, after).start;
            rest = NEXT_ROW.end(after).map(|end| &after[end..]);
        }
    }
}

fn column_name(definition: &str) -> &str {
    let name = definition.split_whitespace().next().unwrap_or(definition);
    name.trim_matches(['`', '"', '[', ']'])
}
