use learntrace_testing::documents::docx;

use crate::support::{check, read, zip};

fn run(text: &str) -> String {
    format!("<w:r><w:t>{text}</w:t></w:r>")
}

fn paragraph(content: &str) -> String {
    format!("<w:p>{content}</w:p>")
}

fn plain(text: &str) -> String {
    paragraph(&run(text))
}

fn styled(style: u8, text: &str) -> String {
    paragraph(&format!(r#"<w:pPr><w:pStyle w:val="{style}"/></w:pPr>{}"#, run(text)))
}

fn bold(size: u8, text: &str) -> String {
    paragraph(&format!(
        r#"<w:r><w:rPr><w:b/><w:sz w:val="{size}"/></w:rPr><w:t>{text}</w:t></w:r>"#
    ))
}

fn row(cells: &[&str]) -> String {
    format!("<w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>", cells.join("</w:tc><w:tc>"))
}

#[test]
fn styles_give_the_headings() {
    let parts =
        [(4, "报告"), (5, "目的 1"), (1, "目的"), (7, "a &lt; &#x4e2d;"), (3, "细节"), (6, "第一")];
    let body = parts.map(|(style, text)| styled(style, text)).concat();
    check("a.docx", docx(&body), &["title: 报告", "# 目的", "a < 中", "## 细节", "• 第一"]);
}

#[test]
fn without_styles_looks_and_numbers_give_them() {
    let body = [
        plain("软件学院"),
        bold(44, "实验报告"),
        bold(28, "1 目的"),
        plain("掌握栈的基本操作。"),
        bold(21, "1.1 push"),
        bold(21, "这一句很重要。"),
        plain("二、结果"),
    ];
    check(
        "a.docx",
        docx(&body.concat()),
        &[
            "title: 实验报告",
            "软件学院",
            "# 1 目的",
            "掌握栈的基本操作。",
            "## 1.1 push",
            "这一句很重要。",
            "# 二、结果",
        ],
    );
}

#[test]
fn the_first_of_several_chapters_is_no_title() {
    let body = [bold(28, "Method"), plain("We timed it."), bold(28, "Results")].concat();
    check("a.docx", docx(&body), &["# Method", "We timed it.", "# Results"]);
}

#[test]
fn only_what_a_reader_sees_is_read() {
    let body = paragraph(&format!(
        r#"{}<w:del><w:r><w:delText>a list</w:delText></w:r></w:del><w:ins>{}</w:ins>
        <w:moveFrom>{}</w:moveFrom><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>
        <w:r><w:instrText>PAGEREF</w:instrText><w:footnoteReference w:id="2"/></w:r>
        <mc:Choice>{}</mc:Choice><mc:Fallback>{}</mc:Fallback>"#,
        run("We use "),
        run("a map."),
        run("moved"),
        plain("In a box."),
        plain("In a box."),
    ));
    check("a.docx", docx(&body), &["In a box.", "We use a map.[1]", "[1] See the log."]);
    assert_eq!(read("a.docx", docx(&body)).comments, ["Why?"]);
}

#[test]
fn a_row_is_one_line_unless_a_cell_holds_a_chapter() {
    let chapter = bold(28, "实验心得") + &plain("先写测试。");
    let body = row(&[&plain("用例"), "<w:p/>", &plain("通过")])
        + &row(&[&plain("七"), &chapter])
        + &bold(28, "评语");
    check("a.docx", docx(&body), &["用例 |  | 通过", "七", "# 实验心得", "先写测试。", "# 评语"]);
}

#[test]
fn a_roster_is_masked_though_a_cell_has_two_paragraphs() {
    let body = row(&[&plain("姓名"), &plain("分工"), &plain("学号")])
        + &row(&[&plain("某乙"), &(plain("前端") + &plain("测试")), &plain("20240315")]);
    check("a.docx", docx(&body), &["姓名 | 分工 | 学号", "[name] | 前端 测试 | [id]"]);
}

#[test]
fn symbols_keep_their_meaning() {
    let body = paragraph(
        r#"<w:r><w:t>PC</w:t><w:sym w:font="Wingdings" w:char="F0DF"/><w:t>PC</w:t></w:r>
        <w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>&#xF0B4;&#xF061;</w:t></w:r>
        <w:r><w:sym w:font="Symbol" w:char="F0E5"/><w:sym w:font="Symbol" w:char="F07E"/></w:r>"#,
    );
    check("a.docx", docx(&body), &["PC←PC×α∑∼"]);
}

#[test]
fn formulas_keep_their_structure() {
    let part =
        |name: &str, text: &str| format!("<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>");
    let cases = [
        (format!("<m:f>{}{}</m:f>", part("num", "n+1"), part("den", "2")), "(n+1)/2"),
        (
            format!(
                "<m:d><m:e><m:sSup>{}{}</m:sSup></m:e></m:d>",
                part("e", "n"),
                part("sup", "2")
            ),
            "(n^2)",
        ),
        (format!("<m:rad><m:deg/>{}</m:rad>", part("e", "x+1")), "√(x+1)"),
        (
            format!(
                r#"<m:d><m:begChr m:val="["/><m:endChr m:val="]"/>{}</m:d>"#,
                part("e", "0").repeat(2)
            ),
            "[0, 0]",
        ),
        (
            format!(
                r#"<m:nary><m:chr m:val="∑"/>{}<m:sup/>{}</m:nary>"#,
                part("sub", "i=1"),
                part("e", "i")
            ),
            "∑_(i=1)i",
        ),
    ];
    for (formula, expected) in cases {
        check("a.docx", docx(&paragraph(&format!("<m:oMath>{formula}</m:oMath>"))), &[expected]);
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    check(
        "a.docx",
        docx(&(plain("Kept.") + "<w:p></w:x>")),
        &["Kept.", "! document-partly-damaged"],
    );
    check("a.docx", &docx(&plain("Cut."))[..200], &["! document-damaged"]);
    check("a.docx", docx(&paragraph("<w:r><w:drawing/></w:r>")), &["! document-scanned"]);
    check("a.docx", zip(&[("content.xml", "")]), &["! document-other-format"]);
}
