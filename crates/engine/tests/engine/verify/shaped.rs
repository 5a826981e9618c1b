//! Hand-ins that the student has reworded, rearranged and added to still check.

use learntrace_engine::Desk;
use learntrace_journal::{Layout, Picture, Shown, Supplied};

use super::*;

const FORMATS: [Format; 3] = [Format::Markdown, Format::Html, Format::Word];

fn shaped(repo: &Repo, layout: Layout) -> Desk {
    let snapshot = analyse(repo);
    let (mut desk, first) = (desk(&snapshot, &[]), snapshot.candidates[0].id.clone());
    let heading = |key: &str, words| write(Field::Heading(key.into()), words);
    let supply = |id: &str, shown| {
        Act::Supply(Supplied { id: id.into(), under: Some(first.clone()), shown })
    };
    let picture = Picture { jpeg: "/9j/2Q==".into(), width: 4, height: 3 };
    for act in [
        answer(&snapshot, 0, Decision::Confirmed, "So:\n\nif late:\n    charge()"),
        write(Field::Name, "A"),
        write(Field::Reflection, "Write to me@example.org."),
        heading(Field::TITLE, "My <shop>"),
        heading(first.as_str(), "Selling out"),
        // Another section's usual name does not make it that section.
        heading(Topic::Reflection.key(), "Goal"),
        heading(Topic::Summary.key(), "In short"),
        supply("supplied-1", Shown::Picture { picture, caption: "The till".into() }),
        supply("supplied-2", Shown::Steps { did: "Sold one".into(), saw: "None left".into() }),
        Act::Arrange(layout),
    ] {
        record(&mut desk, act);
    }
    desk
}

fn file(desk: &Desk, product: Product, language: Language) -> (String, Vec<u8>) {
    let file = desk.export(product, &Words::for_engine(language)).unwrap();
    (file.name, file.content.as_bytes().to_vec())
}

#[test]
fn headings_order_and_supplied_checks_reach_the_hand_in() {
    let layout = Layout {
        order: vec![Topic::Reflection],
        left_out: vec![Topic::Stages],
        appendix_apart: false,
    };
    let desk = shaped(&term(), layout);
    let text = markdown(&desk, Variant::HandIn);
    let parts = [
        "# My \\<shop",
        "## Goal",
        "email",
        "## In short",
        "### Selling out",
        "    charge()",
        "The till",
        "None left",
        "## Limits",
    ];
    let rest = parts.iter().try_fold(&*text, |rest, part| Some(rest.split_once(part)?.1));
    assert!(rest.is_some() && !text.contains("### Stage"), "{text}");
    let chinese = export(&desk, Product::Record(Variant::HandIn, Format::Html), Language::Zh);
    assert!(!["[email]", ">commit ", ">log "].iter().any(|it| chinese.contains(it)), "{chinese}");
}

#[test]
fn it_checks_alike_in_each_format_and_language_with_its_appendix_inside_or_apart() {
    let repo = term();
    let usual =
        verify(&markdown(&shaped(&repo, Layout::default()), Variant::HandIn), &repo).unwrap();
    assert!(usual.citations.len() > 3 && usual.sentences.len() > 3);
    for appendix_apart in [false, true] {
        let desk = shaped(&repo, Layout { appendix_apart, ..Layout::default() });
        for (format, language) in
            FORMATS.into_iter().flat_map(|it| Language::ALL.map(|each| (it, each)))
        {
            let mut files = vec![file(&desk, Product::Record(Variant::HandIn, format), language)];
            if appendix_apart {
                let alone = verify_files(files.clone(), &repo).unwrap();
                assert!(
                    alone.holds() && alone.findings().any(|it| it.1 == Some(Reason::AppendixApart))
                );
                files.push(file(&desk, Product::Appendix(format), language));
            }
            let check = verify_files(files, &repo).unwrap();
            assert!(check.findings().all(|it| it.0 == Matching), "{format:?} {check:#?}");
            assert_eq!(
                (check.findings().count(), &check.missing_sections),
                (usual.findings().count(), &usual.missing_sections),
                "{format:?} {language:?}"
            );
        }
    }
}

#[test]
fn word_has_heading_styles_footnotes_and_pictures_outside_compatibility_mode() {
    let word = Product::Record(Variant::HandIn, Format::Word);
    let (name, bytes) = file(&shaped(&term(), Layout::default()), word, Language::En);
    let parts =
        learntrace_materials::open_archive(Rc::new(bytes), &name, Default::default()).unwrap();
    for (part, sign) in [
        ("document", r#"<w:pStyle w:val="Heading1"/>"#),
        ("document", "<w:footnoteReference "),
        ("document", "<pic:pic"),
        ("footnotes", "Commit"),
        ("settings", r#"w:val="15""#),
    ] {
        let xml = block_on(parts.read(&format!("word/{part}.xml"), 1 << 20)).unwrap();
        assert!(String::from_utf8_lossy(&xml).contains(sign), "{part}: {sign}");
    }
}
