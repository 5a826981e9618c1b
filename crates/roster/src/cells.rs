//! A file's sheets as rows of text.

use std::io::Cursor;

use calamine::{Data, Reader, Sheets};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::RosterCause;

const MOST_ROWS: usize = 5000;
/// Marks follow a student's name and number, however many there are.
const COLUMNS_READ: usize = 40;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pub type Rows = Vec<Vec<String>>;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Rows>, RosterCause> {
    let is_workbook = bytes.starts_with(b"PK") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
    if is_workbook { workbook(bytes) } else { delimited(bytes).map(|it| vec![it]) }
}

fn workbook(bytes: &[u8]) -> Result<Vec<Rows>, RosterCause> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| RosterCause::RosterUnreadable)?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let mut rows = Rows::new();
        if let Sheets::Xlsx(book) = &mut book {
            // Cell by cell, since one stray cell far away would make a whole range enormous.
            let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
            while let Some(cell) = cells.next_cell().map_err(|_| RosterCause::RosterUnreadable)? {
                let (row, column) = cell.get_position();
                let text = Data::from(cell.get_value().clone()).to_string();
                put(&mut rows, (row as usize, column as usize), &text)?;
            }
        } else if let Ok(range) = book.worksheet_range(&name) {
            for (row, column, cell) in range.used_cells() {
                put(&mut rows, (row, column), &cell.to_string())?;
            }
        }
        sheets.push(rows);
    }
    Ok(sheets)
}

/// Excel saves CSV in the system's encoding, with the system's list separator.
fn delimited(bytes: &[u8]) -> Result<Rows, RosterCause> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(RosterCause::RosterUnreadable);
    }
    if text.trim_start().starts_with('<') {
        return Err(RosterCause::RosterWebPage);
    }
    let records = |delimiter: u8| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
        reader.from_reader(text.as_bytes()).into_records().flatten()
    };
    // `Roe, Jo` has a comma too, but the heading above it has none.
    let rows_split = |it: &u8| records(*it).take(MOST_ROWS).filter(|row| row.len() > 1).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(rows_split).unwrap_or(b',');
    let mut rows = Rows::new();
    for (row, record) in records(delimiter).enumerate() {
        record.iter().enumerate().try_for_each(|(column, it)| put(&mut rows, (row, column), it))?;
    }
    Ok(rows)
}

fn put(rows: &mut Rows, (row, column): (usize, usize), text: &str) -> Result<(), RosterCause> {
    // Exports write `="0012"` or `'0012` to keep a number whole.
    let text = text.trim().trim_start_matches(['=', '\'']).trim_matches('"');
    let text = learntrace_base::one_line(&learntrace_base::without_direction_marks(text));
    if text.is_empty() || column >= COLUMNS_READ {
        return Ok(());
    }
    if row >= MOST_ROWS {
        return Err(RosterCause::RosterTooLong { limit: MOST_ROWS });
    }
    rows.resize(rows.len().max(row + 1), Vec::new());
    let cells = &mut rows[row];
    cells.resize(cells.len().max(column + 1), String::new());
    cells[column] = text;
    Ok(())
}
