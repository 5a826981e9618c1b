use learntrace_chats::{
    CodeBlock, CodeIndex, Fate, Reaction::*, Speaker, Turn, compare, of_text, reaction,
};

fn turn(text: &str) -> Turn {
    Turn { speaker: Some(Speaker::Student), text: text.to_owned() }
}

fn blocks(text: &str) -> Vec<String> {
    turn(text).code_blocks().into_iter().map(|block| block.text).collect()
}

#[test]
fn code_is_found_between_fences_or_bare() {
    let listed = turn("1. Do:\n   ```Python title\n   if a:\n\n       b\n   ```\n~~~\ncut off")
        .code_blocks();
    assert_eq!(
        listed[0],
        CodeBlock { language: Some("python".into()), text: "if a:\n\n    b".into() }
    );
    assert_eq!(listed[1].text, "cut off");
    assert_eq!(blocks("````md\n```\na\n```\n````"), ["```\na\n```"]);
    for code in [
        "# 计算罚金\ndef fee(days):\n    total = days * 2  # 每天两元\n\n    return total",
        "int main() {\n  puts(\"你好\");\n}",
        "SELECT name\nFROM books\nWHERE id = 1;",
        "<ul>\n<li>书</li>\n</ul>",
    ] {
        assert_eq!(blocks(&format!("可以这样写：\n{code}\nThen call fee(3) and see.")), [code]);
    }
    let prose = "for example, you could do this:\nreturn it to the library when you can\nx = 1\n首先，设 x = 1;\n然后调用 f(x)";
    assert_eq!(blocks(prose), [""; 0]);
}

#[test]
fn only_plain_words_are_a_reaction() {
    let cases = [
        (
            Some(PushesBack),
            "No, keep the loop.|That’s wrong: day three is free|I don't want a global|不对，第三天免费|我不想用全局变量|这样不安全吧",
        ),
        (
            Some(ReportsError),
            "It still fails|no, it doesn't work|Now:\nKeyError: 'day'|a.c:3:1: error: expected ';'|运行后报错了|还是不行",
        ),
        (Some(AsksAgain), "Please try again|I still don't understand|没看懂，再解释一下"),
        (
            None,
            "no problem, thanks|No, that's all|Now add a test|Nothing wrong with it|How do I handle an error?|What if it fails?|I will try again later|It no longer gives an error|except KeyError: pass|print(\"try again\")|没问题，谢谢|不错|这样写对不对？|不报错了|没有报错|如果报错怎么办|这样会报错吗|报错消失了|不用了，谢谢",
        ),
    ];
    for (expected, texts) in cases {
        for text in texts.split('|') {
            assert_eq!(reaction(&turn(text)), expected, "{text}");
        }
    }
}

#[test]
fn a_reaction_follows_an_answer() {
    let asked = "Me: It doesn't work at all\nAI: You are wrong\nMe: How is the fee worked out?\nAI: So\n\
        Me: How is the fee  worked out?\nAI: So\nMe: go on\nAI: So\nMe: go on";
    assert_eq!(of_text(asked).reactions(), [(4, AsksAgain)]);
}

const FEE: &str = "def late_fee(days, rate):\n    total = 0\n    for day in range(days):\n        if day < 3:\n            continue\n        total += rate // 2\n    return min(total, 50)\n";
const SHELF: &str = "function shelve(book) {\n  const row = rows.find(it => it.genre === 'novel');\n  row.books.push(book);\n}\n";

fn block(text: &str) -> CodeBlock {
    CodeBlock { language: None, text: text.to_owned() }
}

fn fate(text: &str) -> Fate {
    let fees =
        format!("import os\n\n{FEE}\nLIMIT = 5\n\ndef owed(member):\n    return member.debt\n");
    compare(&block(text), [("shelf.js", SHELF), ("fees.py", &fees)].into_iter())
}

#[test]
fn layout_comments_and_imports_do_not_change_code() {
    let kept = |path: &str, lines| Fate::Kept { path: path.into(), lines };
    let explained = FEE.replace("total = 0", "\"\"\"罚金\n    \"\"\"\n    total=0  # 从零开始");
    assert_eq!(fate(&format!("import sys\n{explained}")), kept("fees.py", 3..=9));
    let formatted =
        SHELF.replace(';', " // why").replace('\'', "\"").replace(" {", " /* a\nb */\n{");
    assert_eq!(fate(&formatted), kept("shelf.js", 1..=4));
    assert_eq!(
        fate(&format!("def owed(member):\n    return member.debt\n\n{FEE}")),
        kept("fees.py", 3..=14)
    );
}

#[test]
fn an_edit_or_a_renaming_is_a_change() {
    let renamed = FEE.replace("total", "sum_").replace("day", "d").replace("rate", "price");
    for text in [
        FEE.replace("< 3", "<= 3"),
        FEE.replace("// 2", "// 4"),
        FEE.replace("    total = 0\n", "    total = 0\n    check(days)\n"),
        renamed,
    ] {
        assert_eq!(fate(&text), Fate::Changed { path: "fees.py".into(), lines: 3..=9 }, "{text}");
    }
}

#[test]
fn other_code_for_the_same_job_is_absent() {
    assert_eq!(
        fate(
            "def late_fee(days, rate):\n    charged = max(0, days - GRACE)\n    return eval(f'{charged} * {rate}')"
        ),
        Fate::Absent
    );
    assert_eq!(
        fate(
            "def count(books):\n    n = 0\n    for book in books:\n        if book.out:\n            continue\n        n += 1\n    return n"
        ),
        Fate::Absent
    );
}

#[test]
fn commands_output_and_commonplaces_tell_nothing() {
    for text in [
        "pip install flask flask-login requests\npython -m flask --app fees run --debug",
        "Traceback (most recent call last):\n  File \"fees.py\", line 3, in late_fee\n    total += rate\nTypeError: no",
        "Fee for Ann: 12 yuan\nFee for Bo: 0 yuan\n3 passed in 0.02s",
        "import os\nfrom flask import Flask, request, jsonify, session, redirect, abort, g",
        "if __name__ == '__main__':\n    main()",
        "total = 0  # the sum of all the fees that this member owes to the library so far",
        "",
    ] {
        assert_eq!(fate(text), Fate::TooSmall, "{text}");
    }
    let everywhere = ["a.js", "b.js", "c.js", "d.js"].map(|path| (path, SHELF));
    assert_eq!(compare(&block(SHELF), everywhere.into_iter()), Fate::TooSmall);
}

#[test]
fn one_index_answers_many_blocks_in_a_repetitive_project() {
    let version = |number: usize| FEE.replace("late_fee", &format!("fee_{number}"));
    let files: Vec<_> = (0..2000).map(|number| (format!("{number}.py"), version(number))).collect();
    let index =
        CodeIndex::new(&mut files.iter().map(|(path, text)| (path.as_str(), text.as_str())));
    for (path, text) in files {
        assert_eq!(index.fate(&block(&text)), Fate::Kept { path, lines: 1..=7 });
    }
}
