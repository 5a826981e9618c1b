//! Whatever the input, a reader gives text or a reason, and does not panic.

use learntrace_base::Source;
use learntrace_materials::Place;
use learntrace_testing::documents::{docx, line, notebook, pdf_with};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use crate::{
    discovery::discovered,
    support::{as_saved_elsewhere, codes, read, zip},
    zips::open,
};

const MARKUP: &str = "\n|\n\n|# |中|a| |\t|---|===|```|- |1. |> |<h1>|</h1>|<|&|<!--|![|[^1]|](|)|$|*|\
    一、|第|章|2.1 |\\section{|}|%|title:|.. _";
const OPERATORS: &str = "BT|ET|q|Q|/F 10 Tf|/T 0 Tf|/None 9 Tf|(a b)Tj|[(a)-900<ff>]TJ|0 -12 TD|T*|(a)'|\
    0 0 0 0 0 0 cm|0 1 -1 0 9 9 Tm|99999999999999999999.0 Tc|-1 Tz|/X Do|Tj|EMC|/S<</ActualText(x)>>BDC";
const ELEMENTS: &str = "p r t tr tc rPr footnote oMath e d num sup rad nary sym b del";

fn spliced(pieces: &'static str, separator: &'static str) -> impl Strategy<Value = String> {
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..40).prop_map(|it| it.join(separator))
}

fn elements() -> impl Strategy<Value = String> {
    Just("<w:t>中</w:t>".to_owned()).prop_recursive(7, 80, 4, |inner| {
        (select(ELEMENTS.split(' ').collect::<Vec<_>>()), vec(inner, 0..4))
            .prop_map(|(name, inner)| format!("<w:{name}>{}</w:{name}>", inner.concat()))
    })
}

fn damaged(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    (vec(any::<(Index, u8)>(), 0..4), any::<Option<Index>>()).prop_map(move |(changes, end)| {
        let mut bytes = bytes.clone();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(end.map_or(usize::MAX, |end| end.index(bytes.len())));
        bytes
    })
}

#[track_caller]
fn check_answers(path: &str, bytes: &[u8]) {
    let document = read(path, bytes);
    assert!(!document.sections.is_empty() || !document.notices.is_empty());
    assert!(!codes(&document.notices).contains(&"file-crashed-reader"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_has_its_places_and_survives_saving(
        path in select(&["a.md", "a.txt", "a.rst", "a.tex", "a.html"][..]),
        text in spliced(MARKUP, ""),
    ) {
        check_answers(path, text.as_bytes());
        let document = read(path, &text);
        let lines = 1..=text.lines().count() as u32;
        for section in &document.sections {
            let is_inside = matches!(section.place, Place::Lines { first, last }
                if first <= last && lines.contains(&first) && lines.contains(&last));
            prop_assert!(is_inside, "{:?}", section);
        }
        for saved in as_saved_elsewhere(&text) {
            prop_assert_eq!(&read(path, saved), &document);
        }
    }

    #[test]
    fn any_operators_are_answered(page in spliced(OPERATORS, " ")) {
        check_answers("a.pdf", &pdf_with("/Subtype/Type3", "(a)Tj", &[&page]));
    }

    #[test]
    fn any_elements_are_answered(body in elements()) {
        check_answers("a.docx", &docx(&format!("<w:p><m:oMath>{body}</m:oMath>{body}</w:p>")));
    }

    #[test]
    fn damaged_documents_are_answered(
        pdf in damaged(pdf_with("", "", &[&line("F", 10, 700, "Text.")])),
        word in damaged(docx("<w:p><w:t>Text.</w:t></w:p>")),
        notebook in damaged(notebook().into_bytes()),
    ) {
        check_answers("a.pdf", &pdf);
        check_answers("a.docx", &word);
        check_answers("a.ipynb", &notebook);
    }

    #[test]
    fn a_damaged_zip_never_gives_other_bytes(bytes in damaged(zip(&[("p/a.md", "text"), ("p/d/b.md", "text")]))) {
        for source in open(bytes).iter() {
            for content in pollster::block_on(source.read_many(&discovered(source).files, 99)) {
                prop_assert!(content.is_err() || content == Ok(b"text".to_vec()));
            }
        }
    }
}
