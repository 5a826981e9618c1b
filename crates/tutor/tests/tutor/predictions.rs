//! Which functions are offered to the sandbox, and what is made of its reports. The browser tests run them.

use serde_json::json;

use super::*;

const SIGN: &str = "def sign(n):\n    if n == 40:\n        raise ValueError('forty')\n    if n < 0:\n        return 'minus'\n    return 'plus'\n";

/// As the sandbox would report on `sign`.
fn report(arguments: &str) -> Value {
    let steps = |lines: &[u32]| {
        Vec::from_iter(
            lines
                .iter()
                .map(|it| json!({"piece": "sign", "line": it, "variables": [["n", arguments]]})),
        )
    };
    match arguments.parse::<i64>().unwrap() {
        40 => json!({"raised": "ValueError", "steps": steps(&[2, 3])}),
        5 => json!({"raised": "TypeError", "steps": steps(&[2])}),
        ..0 => json!({"returned": "'minus'", "steps": steps(&[2, 4, 5])}),
        _ => json!({"returned": "'plus'", "steps": steps(&[2, 4, 6])}),
    }
}

fn run(
    student: &mut Student,
    end: RunEnd,
    report: impl Fn(&str) -> Value,
) -> Result<ExerciseView, String> {
    let Wants::Run(job) = student.hand.clone().unwrap().wants else { panic!() };
    let job: Value = serde_json::from_str(&job.text).unwrap();
    let reports = job["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| report(it.as_str().unwrap()).to_string())
        .collect();
    student.act(ExerciseAct::Ran(Ran { reports, end }))
}

#[test]
fn only_a_function_that_is_pure_all_the_way_down_is_offered() {
    let body =
        |name: &str, line: &str| format!("def {name}(n):\n    m = n + 1\n    return {line}\n\n");
    let cases = [
        ("pure", "near(m) + far(m) + math.gcd(m, STEP)"),
        ("near", "m"),
        ("lucky", "random.random()"),
        ("timed", "time.time()"),
        ("reads", "open(m)"),
        ("hashes", "hash(m)"),
        ("wide", "sys.maxsize"),
        ("remembers", "seen[m]"),
        ("through", "lucky(m)"),
        ("secret", "'li@example.org'"),
        ("shadowed", "max(m, 1)"),
    ];
    let head = "import math, random, sys, time\nfrom lib import far\nfrom numpy import max\nSTEP = 4\nseen = {}\n\n";
    let repo = started(&[
        ("a.py", &(head.to_owned() + &cases.map(|(name, line)| body(name, line)).concat())),
        ("lib.py", &body("far", "m")),
        (
            "b.ts",
            "export function now(n: number) {\n  const m = n;\n  return m + Date.now();\n}\nexport function half(n: number) {\n  const m = n;\n  return m / 2;\n}\n",
        ),
    ]);
    let listing = Student::of(&repo).listed();
    let jobs = listing["jobs"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(jobs.iter().map(|it| it["name"].as_str().unwrap())),
        ["pure", "near", "half", "far"]
    );
    let job: Value = serde_json::from_str(jobs[0]["job"]["text"].as_str().unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(
            job["pieces"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap())
        ),
        ["math", "far", "STEP", "pure", "near"]
    );
}

#[test]
fn one_run_gives_a_question_for_each_branch_and_a_review_runs_it_again() {
    let repo = started(&[("a.py", SIGN)]);
    let mut student = Student::of(&repo);
    student.on("", ExerciseKind::Predict);
    assert_eq!(run(&mut student, RunEnd::Unloaded, report), Err("tutor-sandbox-unloaded".into()));
    run(&mut student, RunEnd::Finished, report).unwrap();
    let mut asked = Vec::new();
    while let Some(view) = student.hand.clone() {
        assert!(matches!(view.wants, Wants::Value(_)));
        let question = plain(&view.question.text);
        assert_eq!(
            student.act(ExerciseAct::Value("[1,".into())),
            Err("tutor-answer-unread".into())
        );
        let hinted = student.act(ExerciseAct::Value("I don't understand".into())).unwrap();
        assert!(matches!(hinted.wants, Wants::Value(_)) && !hinted.hint.is_empty());
        let typed = if question.contains("(40)") { "raises ValueError" } else { "\"plus\"" };
        let feedback = feedback(student.act(ExerciseAct::Value(typed.into())).unwrap());
        asked.push((question, feedback.is_passed.unwrap(), feedback.trace.len()));
        student.on("", ExerciseKind::Predict);
    }
    asked.sort();
    let expected = [("-2", false, 3), ("3", true, 3), ("40", true, 2)];
    assert_eq!(
        asked,
        expected.map(|(n, is_passed, steps)| (
            format!("What is the result of sign({n})?"),
            is_passed,
            steps
        ))
    );

    let mut student = Student::back(&repo, student.journal, 1);
    let offer = student.next(Pool::Due).unwrap();
    assert_eq!(run(&mut student, RunEnd::Finished, report).unwrap().id, offer.id);
    student.act(ExerciseAct::GiveUp).unwrap();
    assert!(matches!(student.next(Pool::Due).unwrap().wants, Wants::Value(_)));
}

#[test]
fn a_function_whose_result_varies_even_once_is_not_used() {
    let repo = started(&[("a.py", SIGN)]);
    let mut student = Student::of(&repo);
    student.on("", ExerciseKind::Predict);
    let view = run(&mut student, RunEnd::Finished, |it| {
        if it == "41" { json!({"varies": true}) } else { report(it) }
    });
    let feedback = feedback(view.unwrap());
    assert!(
        feedback.is_passed.is_none() && plain(&feedback.verdict).contains("no one true answer")
    );
    assert_eq!((student.on("", ExerciseKind::Predict), student.journal.len()), (None, 0));
}

#[test]
fn inputs_are_ones_that_the_function_could_get() {
    let code = "def season(month):\n    m = month % 12\n    return m // 3\n\ndef year_of(date: str):\n    parts = date.split('-')\n    return parts[0]\n\ndef badge(status):\n    if status == 'late':\n        return 1\n    return 0\n\ndef decode(token: str):\n    parts = token.split('.')\n    return parts[0]\n\ndef wrap(response):\n    box = [response]\n    return box\n\ndef cost(count):\n    total = count * 4\n    return total\n\nbadge('kept')\n";
    let listing = Student::of(&started(&[("a.py", code)])).listed();
    let inputs = |it: &Value| {
        let job: Value = serde_json::from_str(it["job"]["text"].as_str().unwrap()).unwrap();
        let cases = job["cases"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        format!("{}: {}\n", it["name"].as_str().unwrap(), Vec::from_iter(cases).join(" "))
    };
    expect_test::expect![[r#"
        season: 3 5 1 2 8 12 4 11 6
        year_of: "2024-03-09" "2023-12-31" "2024-02-29"
        badge: "kept" "late"
        cost: 3 0 5 1 2 8 12 4 27
    "#]]
    .assert_eq(&String::from_iter(listing["jobs"].as_array().unwrap().iter().map(inputs)));
}

#[test]
fn a_made_up_input_that_breaks_the_function_is_not_asked() {
    let repo = started(&[("a.py", SIGN)]);
    let mut student = Student::of(&repo);
    student.on("", ExerciseKind::Predict);
    let broken = json!({"raised": "IndexError", "steps": [{"piece": "sign", "line": 2}]});
    run(&mut student, RunEnd::Finished, |it| if it == "3" { report(it) } else { broken.clone() })
        .unwrap();
    assert_eq!(
        plain(&student.act(ExerciseAct::GiveUp).unwrap().question.text),
        "What is the result of sign(3)?"
    );
    assert_eq!(student.on("", ExerciseKind::Predict), None);
}
