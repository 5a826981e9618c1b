//! What makes a `.docx` of a body: its styles, bullets, footnotes, page numbers and pictures.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

const OPEN_XML: &str = "http://schemas.openxmlformats.org";
const WORD_2010: &str = "http://schemas.microsoft.com/office/word/2010";
const A4: &str = r#"<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1020" w:right="1134" w:bottom="1020" w:left="1134" w:header="567" w:footer="454" w:gutter="0"/></w:sectPr>"#;
const BULLETS: &str = r#"<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/><w:lvlText w:val="•"/><w:pPr><w:ind w:left="360" w:hanging="260"/></w:pPr></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"#;
/// Mode 15 is that of Word 2013 and later. Without it, Word opens the file in compatibility mode.
const SETTINGS: &str = r#"<w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;
const SEPARATORS: &str = r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote><w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#;
const PAGE_NUMBER: &str = r#"<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p>"#;

/// The first of `pictures` is the relationship `picture1`.
pub fn package(body: &str, footnotes: &str, pictures: &[Vec<u8>]) -> ZipResult<Vec<u8>> {
    let spaces = [
        ("w", OPEN_XML, "wordprocessingml/2006/main"),
        ("r", OPEN_XML, "officeDocument/2006/relationships"),
        ("a", OPEN_XML, "drawingml/2006/main"),
        ("wp", OPEN_XML, "drawingml/2006/wordprocessingDrawing"),
        ("pic", OPEN_XML, "drawingml/2006/picture"),
        ("mc", OPEN_XML, "markup-compatibility/2006"),
        ("wpg", WORD_2010, "wordprocessingGroup"),
        ("wps", WORD_2010, "wordprocessingShape"),
    ];
    let spaces =
        spaces.map(|(prefix, host, path)| format!(r#" xmlns:{prefix}="{host}/{path}""#)).concat();
    let (body, footnotes) =
        (format!("<w:body>{body}{A4}</w:body>"), [SEPARATORS, footnotes].concat());
    // Each by the name of its file and relationship, with its root element.
    let parts = [
        ("document", "document", &*body),
        ("styles", "styles", include_str!("styles.xml")),
        ("numbering", "numbering", BULLETS),
        ("settings", "settings", SETTINGS),
        ("footnotes", "footnotes", &footnotes),
        ("footer", "ftr", PAGE_NUMBER),
    ];
    let own = parts[1..].iter().map(|(name, ..)| relationship(name, name, &format!("{name}.xml")));
    let shown = (1..=pictures.len()).map(|it| {
        relationship(&format!("picture{it}"), "image", &format!("media/picture{it}.jpeg"))
    });
    let types = parts.map(|(name, ..)| {
        let kind = if name == "document" { "document.main" } else { name };
        (format!("word/{name}.xml"), format!("wordprocessingml.{kind}"))
    });
    let mut files =
        vec![("word/_rels/document.xml.rels".to_owned(), relationships(own.chain(shown)))];
    for (name, root, content) in parts {
        files.push((format!("word/{name}.xml"), format!("<w:{root}{spaces}>{content}</w:{root}>")));
    }
    let pictures =
        (1..).zip(pictures).map(|(at, it)| (format!("word/media/picture{at}.jpeg"), &it[..]));
    office_file(&types, &files, &Vec::from_iter(pictures))
}

/// `types` are the parts' kinds, the main part's first.
pub fn office_file(
    types: &[(String, String)],
    parts: &[(String, String)],
    media: &[(String, &[u8])],
) -> ZipResult<Vec<u8>> {
    let main = types.iter().take(1).map(|it| relationship("main", "officeDocument", &it.0));
    let overrides = types.iter().map(|(name, kind)| {
        format!(r#"<Override PartName="/{name}" ContentType="application/vnd.openxmlformats-officedocument.{kind}+xml"/>"#)
    });
    let types = format!(
        r#"<Types xmlns="{OPEN_XML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="jpeg" ContentType="image/jpeg"/>{}</Types>"#,
        String::from_iter(overrides)
    );
    let frame =
        [("[Content_Types].xml".into(), types), ("_rels/.rels".into(), relationships(main))];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in frame.iter().chain(parts) {
        zip.start_file(name, SimpleFileOptions::default())?;
        write!(zip, r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{xml}"#)?;
    }
    for (name, bytes) in media {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    // By this the command line knows a file that it may replace.
    zip.set_comment(crate::MARK)?;
    Ok(zip.finish()?.into_inner())
}

pub fn relationship(id: &str, kind: &str, target: &str) -> String {
    format!(
        r#"<Relationship Id="{id}" Type="{OPEN_XML}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
    )
}

pub fn relationships(each: impl Iterator<Item = String>) -> String {
    let each = String::from_iter(each);
    format!(
        r#"<Relationships xmlns="{OPEN_XML}/package/2006/relationships">{each}</Relationships>"#
    )
}
