use learntrace_base::ReadOptions;
use learntrace_materials::read_document;
use learntrace_testing::{
    codes,
    documents::{STYLES, line, notebook, pdf_with, zip_with},
};
use zip::CompressionMethod::Stored;

use crate::{Target, parts};

/// The XML of the body, the styles, the footnotes and the comments.
pub const WORD: Target = Target {
    name: "word",
    run: |bytes| {
        let names =
            ["word/document.xml", "word/styles.xml", "word/footnotes.xml", "word/comments.xml"];
        let texts = parts::first::<4>(bytes).map(String::from_utf8_lossy);
        let files: Vec<_> = names.into_iter().zip(texts.iter().map(|text| &text[..])).collect();
        read("a.docx", &zip_with(Stored, &files))
    },
    seeds: || {
        let bodies = [
            r#"<p><pStyle val="1"/><r><rPr><b/><sz val="30"/></rPr><t>一、A &lt;</t><sym font="Symbol" char="F061"/></r><footnoteReference id="2"/></p>"#,
            "<tr><tc><p><t>A</t></p></tc><tc><p><del><t>B</t></del><tab/></p></tc></tr>",
            r#"<p><oMath><d><begChr val="["/><e><t>中</t></e><e><num><t>1</t></num><den><t>2</t></den></e></d><nary><chr val="∑"/><sup><t>n</t></sup></nary></oMath></p>"#,
        ];
        let note = r#"<footnote id="2"><p><t>A</t></p></footnote>"#;
        bodies
            .map(|body| parts::join([body, STYLES, note, &note.replace("footnote", "comment")]))
            .into()
    },
};

pub const PDF_FILES: Target = Target {
    name: "pdf-files",
    run: |bytes| read("a.pdf", bytes),
    seeds: || pages().iter().map(|[font, form, page]| pdf_with(font, form, &[page])).collect(),
};

/// A font, a stream and pages, in a sound file.
pub const PDF_PAGES: Target = Target {
    name: "pdf-pages",
    run: |bytes| {
        let [font, form, first, second] = parts::first(bytes).map(String::from_utf8_lossy);
        read("a.pdf", &pdf_with(&font, &form, &[&first, &second]))
    },
    seeds: || pages().iter().map(parts::join).collect(),
};

pub const NOTEBOOKS: Target = Target {
    name: "notebooks",
    run: |bytes| read("a.ipynb", bytes),
    seeds: || vec![notebook().into()],
};

/// One text, read as each kind.
pub const MARKUP: Target = Target {
    name: "markup",
    run: |bytes| ["a.md", "a.html", "a.txt", "a.rst", "a.tex"].map(|path| read(path, bytes))[0],
    seeds: || {
        let texts = [
            include_str!("../../../../static/demo/1/BRIEF.en.md"),
            include_str!("../../../../static/demo/1/BRIEF.zh.md"),
            "---\ntitle: A\n---\n> 1. [x] *a*[^1] $b$ ![c](d)\n\n[^1]: e\n\n|a|b|\n|-|-|\n|`c`|\n```\nf\n```",
            "<h1>A</h1><!-- b --><script>c</script><table><tr><td>d&nbsp;<br></td></tr></table>",
            "A\n===\n.. _b:\n\n第一章 C\n2.1 D\n\\title{E}\\section{F} % g\n",
        ];
        texts.map(Into::into).into()
    },
};

pub fn read(path: &str, bytes: &[u8]) -> bool {
    let document = read_document(path, bytes, ReadOptions::default());
    assert!(!document.sections.is_empty() || !document.notices.is_empty());
    assert!(!codes(&document.notices).contains(&"file-crashed-reader"));
    !document.sections.is_empty()
}

fn pages() -> [[String; 3]; 3] {
    let page = line("B", 20, 760, "1. Goal")
        + &line("F", 10, 700, "Text.")
        + "q 1 0 0 1 9 9 cm /X Do Q BT /T 10 Tf 2 Tr 1 Tc 90 Tz 0 -12 TD [<0001>-900(a)]TJ T* \
           /S<</ActualText(x)>>BDC (b)' EMC ET /Picture Do";
    let composite = "/Subtype/Type0 /Encoding/Identity-H /ToUnicode 4 0 R \
        /DescendantFonts[<</DW 900 /W[1[500]2 9 600] /CIDSystemInfo<</Ordering(GB1)>> >>]";
    let map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /A def \
        1 begincodespacerange <0000> <FFFF> endcodespacerange 1 beginbfchar <0001> <4E2D> endbfchar \
        1 beginbfrange <0002> <0009> <0041> endbfrange endcmap \
        CMapName currentdict /CMap defineresource pop end end";
    let named =
        "/Subtype/Type1 /FirstChar 97 /Widths[500] /Encoding<</Differences[97/f_i/uni4E2D]>>";
    let embedded = "/Subtype/Type1 /FontDescriptor<</FontFile 4 0 R>>";
    let fonts =
        [(composite, map), (named, "BT /F 9 Tf (c)Tj ET"), (embedded, "dup 97 /fi put eexec")];
    fonts.map(|(font, stream)| [font.into(), stream.into(), page.clone()])
}
