//! Invented zips, Word files, PDFs and notebooks.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(CompressionMethod::Deflated, files)
}

pub fn zip_with(method: CompressionMethod, files: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let options = SimpleFileOptions::default().compression_method(method);
        writer.start_file(*name, options).expect("a new name");
        writer.write_all(content.as_bytes()).expect("room in memory");
    }
    writer.finish().expect("room in memory").into_inner()
}

/// As Chinese Word writes them, with numbers for ids.
pub const STYLES: &str = r#"<w:styles>
    <w:style w:type="paragraph" w:default="1" w:styleId="a"><w:rPr><w:sz w:val="21"/></w:rPr></w:style>
    <w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>
    <w:style w:styleId="2"><w:name w:val="小节"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>
    <w:style w:styleId="3"><w:name w:val="我的小节"/><w:basedOn w:val="2"/></w:style>
    <w:style w:styleId="4"><w:name w:val="Title"/></w:style>
    <w:style w:styleId="5"><w:name w:val="toc 1"/></w:style>
    <w:style w:styleId="6"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
    <w:style w:styleId="7"><w:basedOn w:val="7"/></w:style>
</w:styles>"#;

pub fn docx(body: &str) -> Vec<u8> {
    let note = |kind, text| {
        format!(r#"<w:{kind} w:id="2"><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:{kind}>"#)
    };
    zip(&[
        ("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>")),
        ("word/styles.xml", STYLES),
        ("word/footnotes.xml", &note("footnote", "See the log.")),
        ("word/comments.xml", &note("comment", "Why?")),
    ])
}

/// `F` and `B` are plain and bold, `T` is the font under test, and `X` is the stream under test.
const RESOURCES: &str = "/Font << /F << /Type/Font /Subtype/Type1 /BaseFont/Courier >> \
    /B << /Type/Font /Subtype/Type1 /BaseFont/Courier-Bold >> /T 3 0 R >> \
    /XObject << /X 4 0 R /Picture 5 0 R >>";

pub fn pdf_with(font: &str, form: &str, pages: &[&str]) -> Vec<u8> {
    let stream =
        |about, data: &str| format!("<<{about}/Length {}>>stream\n{data}\nendstream", data.len());
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 6 + 2 * page)).collect();
    let mut objects = vec![
        "<< /Type/Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type/Pages /Kids[{kids}] /Count {} /Resources<<{RESOURCES}>> >>", pages.len()),
        format!("<< /Type/Font {font} >>"),
        stream("/Subtype/Form", form),
        stream("/Subtype/Image", ""),
    ];
    for content in pages {
        let page = format!("<< /Type/Page /Parent 2 0 R /Contents {} 0 R >>", objects.len() + 2);
        objects.extend([page, stream("", content)]);
    }
    pdf_of(objects.into_iter().map(String::into_bytes))
}

/// The objects are numbered from 1, which is the catalogue.
pub fn pdf_of(objects: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let (mut file, mut rows, mut size) = (b"%PDF-1.7\n".to_vec(), String::new(), 1);
    for object in objects {
        rows += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{size} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
        size += 1;
    }
    let table = format!("xref\n0 {size}\n0000000000 65535 f \n{rows}");
    let trailer = format!("trailer\n<< /Size {size} /Root 1 0 R /ID[(a)(a)] >>");
    file.extend(format!("{table}{trailer}\nstartxref\n{}\n%%EOF", file.len()).bytes());
    file
}

pub fn line(font: &str, size: u8, height: u16, text: &str) -> String {
    format!("BT /{font} {size} Tf 72 {height} Td ({text}) Tj ET\n")
}

pub fn notebook() -> String {
    let cells = json!([
        {"cell_type": "markdown", "source": ["# 排序\n", "Try *it*."]},
        {"cell_type": "code", "execution_count": 1, "source": "# comment\nrun()", "outputs": [
            {"output_type": "stream", "text": ["10%\r", "\u{1b}[32m100%\u{1b}[0m\n"]},
            {"output_type": "display_data", "data": {"image/png": "AAAA", "text/plain": "<Figure>"}},
            {"output_type": "error", "ename": "KeyError", "evalue": "'age'", "traceback": ["long"]},
        ]},
        {"cell_type": "markdown", "source": "## Next"},
        {"cell_type": "code", "execution_count": null, "source": [], "outputs": []},
    ]);
    format!("{:#}", json!({"nbformat": 4, "cells": cells}))
}

/// An Excel file of one sheet. A cell of digits is a number, unless it begins with a zero.
pub fn workbook(rows: &[Vec<&str>]) -> Vec<u8> {
    let cell = |text: &&str| match text.parse::<u64>() {
        Ok(number) if !text.starts_with('0') => format!("<c><v>{number}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let rows =
        rows.iter().map(|row| format!("<row>{}</row>", String::from_iter(row.iter().map(cell))));
    let related = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        ("_rels/.rels", &*related("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &related("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData>{}</sheetData></worksheet>", String::from_iter(rows)),
        ),
    ])
}
