//! Rows as an Excel file. A cell of text is stored as text, so Excel neither runs nor rounds it.

use crate::word::{
    package::{office_file, relationship, relationships},
    text::in_xml,
};

const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// The second format is for text, also once it is edited, and the third for headings.
const STYLES: &str = r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1" quotePrefix="1"/><xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>"#;
const FROZEN_HEADINGS: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/>"#;
/// Excel holds 32,767 UTF-16 units in a cell.
const CELL_CHARACTERS: usize = 16_000;

pub enum Cell {
    Text(String),
    Count(usize),
}

/// The first row has the headings.
pub fn spreadsheet(rows: &[Vec<Cell>]) -> Vec<u8> {
    let row = |(number, cells): (usize, &Vec<Cell>)| {
        let cells = cells.iter().enumerate().map(|(column, it)| cell(it, column, number));
        format!(r#"<row r="{number}">{}</row>"#, String::from_iter(cells))
    };
    let rows = String::from_iter((1..).zip(rows).map(row));
    let related = [
        relationship("sheet", "worksheet", "sheet.xml"),
        relationship("styles", "styles", "styles.xml"),
    ];
    let parts = [
        ("xl/workbook.xml", format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets><sheet name="LearnTrace" sheetId="1" r:id="sheet"/></sheets></workbook>"#)),
        ("xl/sheet.xml", format!(r#"<worksheet xmlns="{MAIN}">{FROZEN_HEADINGS}<sheetData>{rows}</sheetData></worksheet>"#)),
        ("xl/styles.xml", format!(r#"<styleSheet xmlns="{MAIN}">{STYLES}</styleSheet>"#)),
        ("xl/_rels/workbook.xml.rels", relationships(related.into_iter())),
    ]
    .map(|(name, xml)| (name.to_owned(), xml));
    let kinds = parts.iter().zip(["sheet.main", "worksheet", "styles"]);
    let types =
        Vec::from_iter(kinds.map(|(part, kind)| (part.0.clone(), format!("spreadsheetml.{kind}"))));
    office_file(&types, &parts, &[]).expect("a zip in memory, of distinct names")
}

fn cell(cell: &Cell, column: usize, row: usize) -> String {
    let place = format!("{}{row}", letters(column));
    match cell {
        Cell::Count(count) => format!(r#"<c r="{place}"><v>{count}</v></c>"#),
        Cell::Text(text) if text.is_empty() => String::new(),
        Cell::Text(text) => {
            // Excel reads `_x000D_` as a character, unless its first one is written so too.
            let text =
                in_xml(&learntrace_base::shorten(text, CELL_CHARACTERS)).replace("_x", "_x005F_x");
            let style = if row == 1 { 2 } else { 1 };
            format!(
                r#"<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#
            )
        }
    }
}

fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn columns_are_lettered_as_in_excel() {
        assert_eq!([0, 25, 26, 52, 702].map(super::letters), ["A", "Z", "AA", "BA", "AAA"]);
    }
}
