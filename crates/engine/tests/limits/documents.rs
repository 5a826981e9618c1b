use learntrace_base::{
    ReadOptions,
    limits::{DOCUMENT_BYTES, NESTING, SECTION_CHARACTERS, SECTIONS},
};
use learntrace_materials::{Document, read_document};
use learntrace_testing::{
    codes,
    documents::{docx, line, pdf_of, pdf_with},
};

use crate::{
    MIB, bombs,
    capped::{Turn, alone},
    project::{analyse, files},
    repeated::Repeated,
};

const DEPTH: usize = 400 * NESTING;

fn read(turn: &Turn, mib: usize, path: &str, bytes: impl AsRef<[u8]>) -> Document {
    turn.within(mib, || read_document(path, bytes.as_ref(), ReadOptions::default()))
}

/// A page, and further objects from number 5 on.
fn pdf(content: Vec<u8>, more: Vec<Vec<u8>>) -> Vec<u8> {
    let start = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/Contents 4 0 R>>",
    ];
    pdf_of(start.map(Vec::from).into_iter().chain([content]).chain(more))
}

fn stream(about: &str, packed: &[u8]) -> Vec<u8> {
    let start = format!("<<{about}/Filter/FlateDecode/Length {}>>stream\n", packed.len());
    [start.as_bytes(), packed, b"\nendstream"].concat()
}

#[test]
fn a_document_over_the_limit_is_refused_unread() {
    alone(|turn| {
        let source = Repeated::new("README.md", ["", "x", ""], DOCUMENT_BYTES + 1);
        assert_eq!(codes(&analyse(turn, 8, source.clone()).notices), ["file-too-large"]);
        assert_eq!(source.served(), 0);
    });
}

#[test]
fn a_snapshot_keeps_the_start_of_a_long_document() {
    alone(|turn| {
        let section = |characters| format!("# A\n{}\n", "学".repeat(characters));
        for (text, kept, notices) in [
            (section(1).repeat(SECTIONS), SECTIONS, vec![]),
            (section(1).repeat(SECTIONS + 1), SECTIONS, vec!["document-shortened"]),
            (section(SECTION_CHARACTERS), 1, vec![]),
            (section(SECTION_CHARACTERS + 1), 1, vec!["document-shortened"]),
        ] {
            let snapshot = analyse(turn, 32, files([("README.md", text)]));
            assert_eq!((snapshot.sections().count(), codes(&snapshot.notices)), (kept, notices));
        }
    });
}

#[test]
fn countless_marks_are_cut() {
    alone(|turn| {
        let size = DOCUMENT_BYTES as usize - 100;
        for (path, unit) in [("a.md", "*a"), ("a.html", "<br>"), ("a.txt", "\n")] {
            let text = "Kept.\n".to_owned() + &unit.repeat(size / unit.len());
            let document = read(turn, 128, path, text);
            assert_eq!(codes(&document.notices), ["document-too-many-parts"], "{path}");
            assert_eq!(document.sections[0].text, "Kept.");
        }
        let cells = format!("{{\"cells\":[{}0]}}", "0,".repeat(size / 2));
        assert_eq!(codes(&read(turn, 128, "a.ipynb", cells).notices), ["document-too-many-parts"]);
    });
}

#[test]
fn deep_markup_needs_no_deep_stack() {
    alone(|turn| {
        for (path, open, close) in [
            ("a.md", "> ", ""),
            ("a.md", "- ", ""),
            ("a.md", "[", "]"),
            ("a.md", "*a _b ", " b_ a*"),
            ("a.html", "<div>", "</div>"),
        ] {
            let text = format!("{}deep{}", open.repeat(DEPTH), close.repeat(DEPTH));
            let document = read(turn, 128, path, text);
            assert!(document.sections[0].text.contains("deep"), "{open}");
        }
    });
}

#[test]
fn deep_xml_json_and_pdf_objects_are_damage() {
    alone(|turn| {
        let nested = format!("{}{}", "[".repeat(DEPTH), "]".repeat(DEPTH));
        let paragraphs = |depth: usize| {
            let around = "<w:document><w:body><w:p><w:t>".matches('<').count();
            let [open, close] = ["<w:r>", "</w:r>"].map(|tag| tag.repeat(depth - around));
            docx(&format!("<w:p>{open}<w:t>a</w:t>{close}</w:p>"))
        };
        let page = line("F", 10, 700, "a");
        for (path, bytes, notices) in [
            ("a.docx", paragraphs(NESTING), vec![]),
            ("a.docx", paragraphs(NESTING + 1), vec!["document-damaged"]),
            ("a.ipynb", format!("{{\"cells\":{nested}}}").into(), vec!["document-damaged"]),
            ("a.pdf", pdf_with("", "", &[&nested]), vec!["document-pages-unreadable"]),
            (
                "a.pdf",
                pdf_with(&format!("/A{nested}"), "", &[&page.replace("/F", "/T")]),
                vec!["document-pages-unreadable"],
            ),
        ] {
            assert_eq!(codes(&read(turn, 32, path, bytes).notices), notices, "{path}");
        }
    });
}

#[test]
fn a_word_bomb_stops_at_the_limit_whatever_size_it_declares() {
    alone(|turn| {
        for (declared, notice) in [(1 << 30, "document-unpacks-too-large"), (9, "document-damaged")]
        {
            let bomb = bombs::zip(&["word/document.xml", "word/styles.xml"], 1024, declared);
            assert_eq!(codes(&read(turn, 160, "a.docx", bomb).notices), [notice]);
        }
    });
}

#[test]
fn a_pdf_bomb_stops_at_the_limit() {
    alone(|turn| {
        let objects = |unit: &[u8], mib| {
            stream("/Type/ObjStm/N 1/First 6", &bombs::zlib(b"999 0 [", unit, mib))
        };
        let empty = || stream("", &bombs::zlib(b"", b" ", 0));
        for (bomb, notice) in [
            (pdf(stream("", &bombs::zlib(b"", b" ", 4096)), vec![]), "document-unpacks-too-large"),
            (pdf(empty(), vec![objects(b" ", 4096)]), "document-unpacks-too-large"),
            (pdf(empty(), vec![objects(b" ", 40); 100]), "document-unpacks-too-large"),
            (pdf(empty(), vec![objects(b"0 ", 60)]), "document-unpacks-too-large"),
            (pdf(stream("", &bombs::zlib(b"BT ", b"0 ", 60)), vec![]), "document-pages-unreadable"),
        ] {
            assert!(bomb.len() < 8 * MIB);
            assert_eq!(codes(&read(turn, 256, "a.pdf", bomb).notices), [notice]);
        }
    });
}
