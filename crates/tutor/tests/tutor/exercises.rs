//! Exercises with options: their answers, and what is shown before and after.

use expect_test::{Expect, expect};

use super::*;

/// Each question of these rules, with its right options and then its wrong ones.
#[track_caller]
fn check(repo: &Repo, rules: &str, expected: Expect) {
    let mut student = Student::of(repo);
    let row = |it: &serde_json::Value| {
        let labels = |is_right: bool| {
            let mut all = Vec::from_iter(
                it["options"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|it| it["is_right"] == is_right)
                    .map(|it| {
                        it["label"].as_str().unwrap().replace(['`', ' '], "").replace("Line", "")
                    }),
            );
            all.sort();
            all.join(" ")
        };
        let quoted = it["question"].as_str().unwrap().split(['`', '“', '”']).skip(1).step_by(2);
        format!(
            "{} {} => {} | {}\n",
            it["rule"].as_str().unwrap(),
            Vec::from_iter(quoted.take(2)).join(": "),
            labels(true),
            labels(false)
        )
    };
    let mut rows = Vec::from_iter(
        student.listing().iter().filter(|it| rules.contains(it["rule"].as_str().unwrap())).map(row),
    );
    rows.sort();
    expected.assert_eq(&rows.concat());
    student.language = Language::Zh;
    student.listing();
}

#[test]
fn a_guard_an_elseif_and_an_arrow_keep_their_meanings() {
    let repo = started(&[
        (
            "a.swift",
            "func guarded(n: Int) {\n  guard n > 0 else {\n    a()\n    return\n  }\n  if n == 2 {\n    b()\n  }\n  c()\n  d()\n}\n",
        ),
        (
            "b.php",
            "<?php function chain($n) {\n  if ($n < 0) {\n    a();\n  } elseif ($n < 5) {\n    if ($n == 2) {\n      b();\n    }\n  } else {\n    c();\n  }\n  d();\n}\nfunction text($n) {\n  $s = a();\n  b($s);\n  $s .= c($n);\n  return $s;\n}\n",
        ),
        (
            "c.m",
            "function steps(n)\nif n < 0\n  a(1);\nelseif n < 5\n  if n == 2\n    b(1);\n  end\nelse\n  c(1);\nend\nd(1);\nend\n",
        ),
        (
            "d.R",
            "arrow <- function(n) {\n  total <- a(n)\n  b(total)\n  total <- c(total)\n  d(n$total)\n  e(total)\n}\n",
        ),
        (
            "e.v",
            "module count(input clk, output reg n);\n  always @(posedge clk) begin\n    n <= 0;\n    if (n <= 3)\n      n <= n + 1;\n    m <= n;\n  end\n  assign k = n;\nendmodule\n",
        ),
        (
            "f.sql",
            "CREATE PROCEDURE query()\nBEGIN\n  SET n = 1;\n  SELECT a INTO n FROM t;\n  DELETE FROM t WHERE n = 2;\n  SET n = 3;\nEND;\n",
        ),
    ]);
    check(
        &repo,
        "otherwise assigns",
        expect![[r#"
        assigns arrow: total => 2 4 | 3 6
        assigns count: n => 3 5 | 4 6 8
        assigns text: $s => 14 16 | 15 17
        otherwise chain: $n < 0 => 4 | 3 5 6
        otherwise chain: $n < 5 => 9 | 11 3 5
        otherwise chain: $n == 2 => 11 | 4 6 9
        otherwise guarded: n == 2 => 9 | 10 4 7
        otherwise steps: n < 0 => 4 | 3 5 6
        otherwise steps: n < 5 => 9 | 11 3 5
        otherwise steps: n == 2 => 11 | 4 6 9
    "#]],
    );
}

#[test]
fn the_next_line_is_right_in_every_language() {
    let repo = started(&[
        (
            "a.py",
            "def chain(n):\n    if n < 0:\n        a()\n    elif n < 5:\n        if n == 2:\n            b()\n    else:\n        c()\n    d()\n\ndef search(items):\n    for item in items:\n        if item:\n            break\n    else:\n        a()\n    b()\n\ndef guarded(n):\n    try:\n        if n:\n            a()\n    finally:\n        b()\n    c()\n",
        ),
        (
            "B.java",
            "class B {\n  void java(int n) {\n    while (n > 0) {\n      n--;\n      if (n == 3) {\n        a();\n      }\n    }\n    if (n < 0)\n      b();\n    try {\n      c();\n    } catch (E e) {\n      d();\n    }\n  }\n}\n",
        ),
        (
            "c.c",
            "void sw(int n) {\n  for (;n;) {\n    switch (n) {\n      case 1:\n        a();\n        break;\n    }\n    b();\n  }\n  if (n) {\n    c();\n  } else {\n    d();\n  }\n  e();\n}\n",
        ),
        (
            "d.go",
            "package d\n\nfunc golang(n int) int {\n\tif n > 1 {\n\t\ta()\n\t} else if n > 0 {\n\t\tb()\n\t}\n\treturn n\n}\n",
        ),
        (
            "e.rs",
            "fn rust(n: u8) -> u8 {\n    for i in 0..n {\n        if i > 2 {\n            continue;\n        }\n        a();\n    }\n    n\n}\n",
        ),
        (
            "f.ts",
            "function script(xs: number[]) {\n  xs.forEach((x) => {\n    if (x) {\n      a();\n    }\n    b();\n  });\n  if (!xs) {\n    c();\n  }\n  return d();\n}\n",
        ),
    ]);
    check(
        &repo,
        "otherwise jump",
        expect![[r#"
            jump rust: continue => 2 | 3 6 8
            jump search: break => 17 | 12 13 16
            otherwise B.java: n < 0 => 12 | 10 13 14
            otherwise B.java: n == 3 => 3 | 10 6 9
            otherwise chain: n < 0 => 4 | 3 5 6
            otherwise chain: n < 5 => 8 | 3 5 9
            otherwise chain: n == 2 => 9 | 4 6 8
            otherwise golang: n > 0 => 9 | 4 5 7
            otherwise golang: n > 1 => 6 | 5 7 9
            otherwise rust: i > 2 => 6 | 2 4 8
            otherwise script: !xs => 11 | 4 6 9
            otherwise search: item => 12 | 14 16 17
            otherwise sw: n => 13 | 11 15 2
        "#]],
    );
}

#[test]
fn values_and_errors_are_found_by_line() {
    let code = "def parse(text):\n    if not text:\n        raise ValueError('nothing to parse')\n    if len(text) > 9:\n        raise ValueError(f'too long: {text}')\n    return text\n\ndef load(path):\n    text = read(path)\n    show(text=text)\n    text.strip()\n    size = len(text)\n    text += '.'\n    other.text = 1\n    return parse(text)\n\ndef read(path):\n    return path * 2\n\ndef safely(path):\n    text = read(path)\n    print(1)\n    try:\n        parse(text)\n    except ValueError:\n        pass\n";
    check(
        &started(&[("a.py", code)]),
        "assigns raises passes",
        expect![[r#"
        assigns load: text => 13 9 | 12 15
        passes load: nothing to parse => 15 | 10 11 9
        raises parse: nothing to parse => 3 | 4 5 6
    "#]],
    );
}

#[test]
fn no_possible_edge_is_offered_as_wrong_or_as_right() {
    let code = "class Till:\n    def price(self):\n        return self.rate() * 2\n    def rate(self):\n        return 3\n    def total(self):\n        return self.price() + 1\n    def receipt(self):\n        return str(self.total())\n    def name(self):\n        return 'till'\n\ndef guess(thing):\n    return thing.price()\n\ndef behind_guess(thing):\n    return guess(thing)\n\ndef by_name(thing):\n    return [thing.total]\n";
    let tests = "from till import Till\n\ndef test_paper():\n    Till().total()\n\ndef test_price():\n    Till().price()\n\ndef test_label():\n    assert Till().name()\n\ndef test_other():\n    def test_inner():\n        return 1 + one()\n    assert len('a') == 1\n\ndef test_unsure(till):\n    till.price()\n";
    let repo = started(&[("till.py", code), ("test_till.py", tests)]);
    check(
        &repo,
        "impact callers tests",
        expect![[r#"
        callers Till.price => Till.total | Till.name Till.rate Till.receipt behind_guess
        callers Till.rate => Till.price | Till.name Till.receipt Till.total guess
        callers Till.total => Till.receipt | Till.name Till.price Till.rate guess
        callers guess => behind_guess | Till.name Till.receipt Till.total by_name
        impact Till.price => Till.receipt Till.total | Till.name Till.rate
        impact Till.rate => Till.price Till.total | Till.name
        impact Till.total => Till.receipt | Till.name Till.price Till.rate guess
        impact guess => behind_guess | Till.name Till.receipt Till.total by_name
        tests Till.name => test_label | test_other test_paper test_price test_unsure
        tests Till.total => test_paper | test_other test_unsure
    "#]],
    );
}

#[test]
fn a_change_is_located_from_a_commit_that_says_what_it_was_for() {
    let repo = started(&[
        ("fees.py", FEES),
        ("mail.py", "def post(text):\n    return text\n"),
        ("shelf.py", "def find(book):\n    return book\n"),
    ]);
    repo.write("fees.py", FEES.replace("// 7", "// 5"))
        .commit("Count working weeks rather than calendar ones");
    repo.write("mail.py", "def post(text):\n    return text * 2\n").commit("update");
    repo.write("shelf.py", "def find(book):\n    return [book]\n")
        .commit("Let the shelf hold several copies");
    repo.write("mail.py", "# Why.\ndef post(text):\n    return text * 2\n")
        .commit("Explain why letters go out twice");
    repo.write("shelf.py", "def find(book,):\n    \"Finds it.\"\n    return [book]\n")
        .commit("Say plainly how books get looked up");
    repo.write("mail.py", "FAST = True\ndef post(text):\n    return text * 2\n")
        .commit("Begin the second stage properly");
    repo.write("mail.py", "FAST = True\ndef post(text):\n    return text\n")
        .commit("修复mail重复发送的问题");
    repo.write("later.py", "def later():\n    return 1\n").git("mv fees.py charges.py");
    repo.commit("Move things");
    check(
        &repo,
        "files functions",
        expect![[r#"
        files Count working weeks rather than calendar ones => charges.py | mail.py shelf.py
        functions Count working weeks rather than calendar ones => tax | bill fee greet letter
    "#]],
    );

    let mut student = Student::of(&repo);
    assert_eq!(student.on("tax", ExerciseKind::Locate), None);
    let view = serde_json::to_string(&student.on("", ExerciseKind::Locate).unwrap()).unwrap();
    assert_eq!(view.matches("tax").count() + view.matches("charges").count(), 1, "{view}");
}

#[test]
fn a_set_is_marked_by_overlap_and_nothing_tells_the_answer_before() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let view = student.on("fee", ExerciseKind::Impact).unwrap();
    let shown = serde_json::to_string(&view).unwrap();
    assert!(
        ["is 7", "first charge", "is_right", "it calls `"].iter().all(|it| !shown.contains(it))
            && shown.contains("total = 1")
    );
    let Wants::Options(options) = &view.wants else { panic!() };
    let right = student.options(&plain(&view.question.text), options, true);
    assert_eq!(
        (right.len(), student.act(ExerciseAct::Options(vec![99]))),
        (2, Err("tutor-nothing-chosen".into()))
    );

    let partly = feedback(student.act(ExerciseAct::Options(right[..1].to_vec())).unwrap());
    assert!(partly.is_passed == Some(false) && plain(&partly.verdict).contains("50%"));
    assert_eq!(partly.explanations.len(), options.options.len());
    assert_eq!(feedback(student.act(ExerciseAct::Options(right)).unwrap()), partly);
    assert_eq!(student.journal.len(), 1);
    assert!(!student.journal.concat().contains("total"));
}

#[test]
fn an_option_is_wrong_only_if_no_call_of_any_kind_could_lead_from_it() {
    let function = |head: &str, call: &str| {
        format!(
            "export function {head} {{\n  const got = {call};\n  console.log(got);\n  return got;\n}}\n"
        )
    };
    let request =
        function("buildUrl(path)", "'/api' + path") + &function("ping()", "buildUrl('ping')");
    let http = "import { buildUrl } from './request.js';\nexport const http = {\n  send(path) {\n    const url = buildUrl(path);\n    console.log(url);\n    return fetch(url);\n  },\n};\n";
    let cart = [
        "import { http } from './http.js';\n".to_owned(),
        function("loadCart()", "http.send('cart')"),
        function("relay(client)", "client.pool[0].send('any')"),
        function("refresh()", "relay(window.client)"),
        function("money(n)", "n.toFixed(2)"),
        function("title(name)", "name.trim()"),
    ];
    let repo = started(&[("request.js", &request), ("http.js", http), ("cart.js", &cart.concat())]);
    check(
        &repo,
        "impact",
        expect![[r#"
        impact buildUrl => loadCart ping send | money title
        impact relay => refresh | loadCart money send title
        impact send => loadCart | buildUrl money ping title
    "#]],
    );
}

#[test]
fn an_error_is_asked_about_by_its_whole_message() {
    let function = |name: &str, message: &str| {
        format!(
            "def {name}(n):\n    if n:\n        raise ValueError({message})\n    if n > 1:\n        raise KeyError\n    return n\n"
        )
    };
    let code = [
        function(
            "long",
            "'A shelf cannot hold more books than it has room for, whatever their size'",
        ),
        function("filled", "f'Reader {n} has 100% of the loans'"),
        function("joined", "'Reader ' + name(n, 'x') + ' was not found'"),
        function("percent", "'Loan of %d days can\\'t be made\\n' % n"),
    ];
    check(
        &started(&[("a.py", &code.concat())]),
        "raises",
        expect![[r#"
            raises filled: Reader … has 100% of the loans => 9 | 10 11 12
            raises joined: Reader … was not found => 15 | 16 17 18
            raises long: A shelf cannot hold more books than it has room for, whatever their size => 3 | 4 5 6
            raises percent: Loan of … days can't be made => 21 | 22 23 24
        "#]],
    );
}

#[test]
fn an_edit_elsewhere_keeps_the_exercise_in_hand_and_any_edit_its_feedback() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let asked = student.on("fee", ExerciseKind::Read).unwrap();
    repo.write("a_first.py", "def early():\n    return 1\n");
    student.scan();
    assert_eq!(student.act(ExerciseAct::Look), Ok(asked));
    let marked = student.answer(true);
    repo.write("fees.py", "def other():\n    return 2\n").remove("a_first.py");
    student.scan();
    assert_eq!(feedback(student.act(ExerciseAct::Look).unwrap()), marked);

    repo.write("fees.py", FEES);
    student.scan();
    student.on("fee", ExerciseKind::Read).unwrap();
    repo.write("fees.py", FEES.replace("+= 3", "+= 4"));
    student.scan();
    assert_eq!(student.act(ExerciseAct::Look), Err("tutor-exercise-gone".into()));
}

#[test]
fn a_subject_that_two_commits_share_locates_neither() {
    let repo = fees();
    for (old, new) in [("// 7", "// 5"), ("'Dear '", "'Hello '")] {
        repo.write("fees.py", String::from_utf8(repo.read("fees.py")).unwrap().replace(old, new));
        repo.commit("Follow the library committee's decision");
    }
    assert_eq!(Student::of(&repo).on("", ExerciseKind::Locate), None);
}
