use learntrace_base::{ReadOptions, limits};
use learntrace_materials::{Place, read_document};

use crate::support::{as_saved_elsewhere, check, read, shown, without_spaces};

pub const MARKDOWN: &str = "\
# 图书管理 ![build](badge.svg)

Keeps **loans** in a [table](t.md) of List<Book>.

## Use

1. Run it
2. Wait

```sh
# not a heading
```

<h2 align=\"center\">Notes &amp; more</h2>

<!-- hidden -->
";
const PLAIN: &str = "说明\n\n一、目的\n掌握栈。\n\n2.1 Stack design\n2.5 seconds per run\n";
const RST: &str = "=====\nShelf\n=====\n\nText.\n\nUse\n---\n\nMore.\n";
const LATEX: &str = "\\documentclass{article}\n\\title{Shelf}\n\\begin{document}\n\n\
    \\section{Goal}\\label{goal}\nAbout 5\\% faster. % to check\n\\end{document}\n";
const ALL: [(&str, &str); 4] =
    [("a.md", MARKDOWN), ("a.txt", PLAIN), ("a.rst", RST), ("a.tex", LATEX)];

#[test]
fn markdown_reads_as_it_is_rendered() {
    check(
        "README.MD",
        MARKDOWN,
        &[
            "title: 图书管理",
            "# 图书管理",
            "Keeps loans in a table of List<Book>.",
            "## Use",
            "1. Run it",
            "2. Wait",
            "# not a heading",
            "## Notes & more",
        ],
    );
    check(
        "a.md",
        "---\ntitle: 'Shelf'\n---\n|a|b|\n|-|-|\n|1|2|\n\nUse\n===\n- [x] done",
        &["title: Shelf", "a | b\n1 | 2", "# Use", "• ☑ done"],
    );
}

#[test]
fn a_section_knows_its_lines() {
    let places: Vec<_> = read("a.md", MARKDOWN).sections.iter().map(|it| it.place).collect();
    assert_eq!(
        places,
        [(1, 3), (5, 12), (14, 14)].map(|(first, last)| Place::Lines { first, last })
    );
}

#[test]
fn other_markup_has_its_own_headings() {
    check(
        "a.txt",
        PLAIN,
        &["说明", "# 一、目的", "掌握栈。", "## 2.1 Stack design", "2.5 seconds per run"],
    );
    check("a.txt", "第 2 章 设计\n1. Run it", &["# 第 2 章 设计", "1. Run it"]);
    check("a.rst", RST, &["title: Shelf", "# Shelf", "Text.", "## Use", "More."]);
    check("a.tex", LATEX, &["title: Shelf", "# Goal", "About 5\\% faster."]);
    check("a.typ", "Text.\n== Use\nMore.", &["Text.", "## Use", "More."]);
    check("a.html", "<head><title>x</title></head><h2>Use</h2><p>More.", &["## Use", "More."]);
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for (path, text) in ALL {
        for saved in as_saved_elsewhere(text) {
            assert_eq!(read(path, saved), read(path, text), "{path}");
        }
    }
}

#[test]
fn blank_lines_change_nothing() {
    for (path, text) in ALL {
        let padded = format!("\n \n{}\n\n", text.replace("\n\n", "\n\n\t\n\n"));
        assert_eq!(shown(&read(path, padded)), shown(&read(path, text)), "{path}");
    }
    for (path, text) in [("a.md", MARKDOWN), ("a.txt", PLAIN), ("a.tex", LATEX)] {
        let [single, double] =
            ["\n", "\n\n"].map(|end| shown(&read(path, text.replace('\n', end))));
        assert_eq!(without_spaces(&double), without_spaces(&single), "{path}");
    }
}

#[test]
fn a_legacy_encoding_waits_for_the_students_choice() {
    let bytes = encoding_rs::GBK.encode(PLAIN).0;
    assert!(read("a.txt", &bytes).notices[0].wants_encoding());
    let options = ReadOptions { encoding: "gbk".parse().ok(), ..ReadOptions::default() };
    assert_eq!(read_document("a.txt", &bytes, options), read("a.txt", PLAIN));
}

#[test]
fn titles_headings_and_text_are_redacted() {
    let document = shown(&read("a.md", "# By ann@school.edu\nIn /home/ann/lab, password=hunter2x"));
    assert!(
        document.contains("# By ") && !document.contains("ann") && !document.contains("hunter")
    );
}

#[test]
fn a_column_or_a_heading_labels_what_is_below_it() {
    let gaps = "| | user | password |\n|-|-|-|\n| a<br>b | pat | *walnut* |\n| | kim | `hazel` |";
    let html = "<table>\n<tr>\n <th>姓名</th>\n <th>学号</th>\n</tr>\n\
        <tr>\n <td><p>某乙</p></td>\n <td>\n  <u>20240315</u>\n </td>\n</tr>\n</table>";
    let cases = [
        ("a.md", gaps, " | user | password\na b | pat | [secret]\n | kim | [secret]"),
        ("a.html", html, "姓名 | 学号\n[name] | [id]"),
        ("a.md", "## 默认密码\n\n`orchard88`", "[secret]"),
        ("a.md", "## Demo accounts\n\n- clerk / orchard88", "• clerk / [secret]"),
    ];
    for (path, source, text) in cases {
        assert_eq!(read(path, source).sections[0].text, text);
    }
}

#[test]
fn a_file_without_text_gets_its_reason() {
    let locked = "\0EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    let locked: Vec<_> = b"\xd0\xcf\x11\xe0".iter().copied().chain(locked).collect();
    let cases: [(&str, &[u8], &str); 8] = [
        ("a.md", b" \n", "! document-empty"),
        ("a.docx", b"", "! document-empty"),
        ("a.docx", &locked, "! document-encrypted"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "! document-other-format"),
        ("a.doc", b"{\\rtf1 x}", "! document-other-format"),
        ("a.pdf", b"<html>Sign in</html>", "! document-damaged"),
        ("a.pdf", b"version https://git-lfs.github.com/spec/v1", "! document-lfs-pointer"),
        ("a.md", &vec![0; limits::DOCUMENT_BYTES as usize + 1], "! file-too-large"),
    ];
    for (path, bytes, reason) in cases {
        check(path, bytes, &[reason]);
    }
}
