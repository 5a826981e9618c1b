//! Exercises with options: their answers, and what is shown before and after.

use expect_test::{Expect, expect};

use super::{learning::*, *};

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
    student.page.language = Language::Zh;
    student.listing();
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
    student.page.scan.git = false;
    student.page.scan();
    assert_eq!(student.on("", ExerciseKind::Locate), None);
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
    assert_eq!(student.stored.journal.len(), 1);
    assert!(!student.stored.journal.concat().contains("total"));
}

#[test]
fn a_topic_finds_its_targets_or_none_and_a_brief_and_the_student_can_change_it() {
    use learntrace_journal::{Brief, StudyTopic};
    let repo = started(&[(
        "a.py",
        "import socket\n\ndef send(data):\n    link = open_socket()\n    link.sendall(data)\n\ndef block(clock):\n    # No socket here. 计算罚金\n    return clock\n",
    )]);
    let topics =
        vec![StudyTopic::typed("数据库", "clock"), StudyTopic::typed("Fines", "罚金，nothing")];
    let mut student = Student::back(
        &repo,
        Practised { brief: Some(Brief { topics, ..Brief::default() }), ..Practised::default() },
        0,
    );
    let found = |student: &mut Student| {
        let topics = student.learn::<Syllabus>(Learn::Syllabus).topics;
        Vec::from_iter(topics.into_iter().map(|it| {
            format!(
                "{}: {}",
                it.topic.name,
                Vec::from_iter(
                    student
                        .learn::<Vec<Mention>>(Learn::Targets(it.id))
                        .into_iter()
                        .map(|it| it.name)
                )
                .concat()
            )
        }))
    };
    assert_eq!(
        found(&mut student),
        [
            "Networking: send",
            "Operating systems and concurrency: ",
            "Data structures: ",
            "数据库: block",
            "Error handling: ",
            "Language features: ",
            "Fines: block"
        ]
    );
    let set = |id: &str, topic| Learn::Choose(Preference::Topic { id: id.into(), topic });
    student.learn::<()>(set("topic-networking", Some(StudyTopic::typed("Nets", "udp"))));
    student.learn::<()>(set("", Some(StudyTopic::typed("Mine", "link.send"))));
    assert_eq!(
        student.attempt::<()>(set("", Some(StudyTopic::typed("Empty", " , ")))),
        Err("tutor-topic-invalid".into())
    );
    let edited = found(&mut Student::back(&repo, student.stored.clone(), 0));
    assert_eq!([&edited[0], &edited[7]], ["Nets: ", "Mine: send"]);
    student.learn::<()>(set("topic-networking", None));
    assert_eq!(found(&mut student)[0], "Networking: send");
}
