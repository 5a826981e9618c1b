//! Lessons with no model.

use expect_test::expect;

use super::*;

const APP: &str = "from shop.stock import Stock\nfrom shop.report import show\n\ndef main():\n    stock = Stock()\n    stock.take(1)\n    show(stock)\n\nif __name__ == \"__main__\":\n    main()\n";
const STOCK: &str = "\"\"\"What is on the shelves.\"\"\"\n\nclass Stock:\n    def __init__(self):\n        self.count = 31337\n\n    def take(self, count):\n        self.count -= count\n\n    def describe(self):\n        return str(self.count)\n";
const REPORT: &str = "from . import stock\n\ndef show(thing):\n    print(thing.describe())\n";
const TEST: &str = "from shop.stock import Stock\n\ndef test_take():\n    Stock().take(1)\n";

fn shop() -> Repo {
    started(&[
        ("README.md", "# Shop\n"),
        ("app.py", APP),
        ("shop/__init__.py", ""),
        ("shop/report.py", REPORT),
        ("shop/stock.py", STOCK),
        ("tests/test_stock.py", TEST),
    ])
}

impl Student {
    fn lesson(&mut self, name: &str, act: LessonMove) -> LessonView {
        let spot = self.spot(name);
        self.learn(Learn::Lesson(spot, act)).unwrap()
    }

    fn say(&mut self, name: &str, saying: Saying) -> LessonView {
        let steps = self.lesson(name, LessonMove::Look).steps;
        self.lesson(name, LessonMove::Say { steps, saying })
    }

    fn choose(&mut self, name: &str, is_right: bool) -> LessonView {
        let view = self.lesson(name, LessonMove::Look);
        let Whose::Options(options) = &view.turn else { panic!("{view:?}") };
        let question = view.remarks.iter().rfind(|it| it.role == RemarkRole::Question).unwrap();
        let chosen = self.options(&plain(&question.said.text), options, is_right);
        self.say(name, Saying::Options(chosen))
    }
}

fn transcript(view: &LessonView) -> String {
    view.remarks.iter().map(|it| format!("{:?}: {}\n", it.role, plain(&it.said.text))).collect()
}

#[test]
fn with_no_model_a_lesson_asks_before_it_shows_and_resumes_after_a_restart() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let first = student.lesson("fee", LessonMove::Begin { has_model: false });
    assert!(first.remarks.iter().all(|it| it.role != RemarkRole::Answer));
    student.say("fee", Saying::Words("It works out a fine.".into()));
    let before = student.say("fee", Saying::Words("我不理解".into()));
    assert_eq!(student.lesson("fee", LessonMove::Say { steps: 0, saying: Saying::Known }), before);

    let mut student = Student::back(&repo, student.journal, 0);
    assert_eq!(student.lesson("fee", LessonMove::Look), before);
    while student.say("fee", Saying::Known).stage != Stage::Verify {}
    assert_eq!(student.say("fee", Saying::Words("I don't understand".into())).stage, Stage::Verify);
    let end = student.choose("fee", true);
    assert_eq!((end.stage, &end.turn), (Stage::Confirmed, &Whose::Nobody));
    expect![[r#"
        Heading: Orient
        Question: Before you read its body: going by its name and parameters, what do you expect fee to do, and what does its caller get from it?
        Student: It works out a fine.
        Lead: Compare your prediction with what the code shows.
        Answer: It is called by bill. Its author writes: “fee(4) is 7.” It ends with one of return 0, return total.
        Heading: Procedure
        Question: Line 3 tests days <= 0. What do you expect to happen when that is true, and when it is false?
        Student: 我不理解
        Lead: That's fine. Here is a smaller step.
        Hint: Take the names in the condition one at a time, and find where each gets its value. Then pick values that make it true.
        Student: I know this one.
        Answer: When it is true, line 4 runs: return 0. When it is false, control goes to line 5: total = 1.
        Question: Line 6 starts the loop for day in range(days). What changes in each pass, and what makes it stop?
        Student: I know this one.
        Answer: Each pass moves the loop's own variable on. The body can change total, as on line 9: total += 3. Its body has no early exit, so unless something fails, its heading decides when it ends.
        Question: Line 11 is return total. Where does each value in it come from?
        Student: I know this one.
        Answer: The last line above that assigns to total is line 9: total += 3.
        Heading: Concept
        Question: Line 9 of fee is total += 3. Halfway through the loop, what does total stand for?
        Student: I know this one.
        Answer: total is the result so far. total = 1 starts it on line 5, line 9 builds on it, and the code after the loop uses what it has come to. This is an accumulator. What is true of it after every pass is the loop's invariant, and its first value is the answer for no passes at all.
        Heading: Verify
        Question: In fee, which of these lines assign to total?
        Student: I don't understand
        Lead: That's fine. Here is a smaller step.
        Hint: See on which side of the sign total stands. A first value counts, and so do += and ++.
        Student: Line 5, Line 9
        Lead: Right.
        Answer: ✓ Line 5: total = 1 gives total a value.
        Answer: ✓ Line 9: total += 3 gives total a value.
        Answer: Not this one. Line 10: print(total) only uses total.
        Answer: Not this one. Line 11: return total only uses total.
        Heading: Confirmed
        Lead: Your answer matches the one that was worked out from the code, so this lesson is confirmed. The question comes back in your review.
    "#]].assert_eq(&transcript(&end));
    assert!(!student.journal.concat().contains("range(days)"));
    assert_eq!(Student::back(&repo, student.journal, 1).learn(Learn::Queue()).due.len(), 1);
}

#[test]
fn every_node_has_a_lesson_in_every_manner_and_language() {
    let ideas = "import threading\n\nclass Box:\n    size = 1\n\ndef walk(n):\n    return walk(n - 1) if n else 0\n\ndef locked(lock):\n    with lock:\n        a()\n\ndef lazy(n):\n    yield n\n\ndef opened():\n    with open('a') as f:\n        f.read()\n\nasync def waits():\n    await a()\n\ndef handled():\n    try:\n        a()\n    except KeyError:\n        b()\n\ndef matched(x):\n    match x:\n        case 1:\n            a()\n\ndef guard(x):\n    if x:\n        return 1\n    y = x\n    return y\n\ndef work(todo):\n    while todo:\n        todo.extend(todo.pop())\n\ndef stub(x):\n    ...\n\ndef cases(x):\n    if x:\n        a()\n";
    let repo = shop();
    repo.write("ideas.py", ideas).write("fees.py", FEES).write(
        "script.py",
        "n = 1\nwhile n < 9:\n    if n == 4:\n        break\n    n += 1\nprint(n)\n",
    );
    let mut student = Student::of(&repo);
    let names = "|shop/stock.py|Stock|Stock.take|app.py|script.py|Box|walk|locked|lazy|opened|waits|handled|matched|guard|work|stub|cases|fee|bill|greet";
    let mut concepts = std::collections::BTreeSet::new();
    for (at, name) in names.split('|').enumerate() {
        for (turn, language) in Language::ALL.into_iter().enumerate() {
            let (style, method) = (
                [Style::Friendly, Style::Brief, Style::Exacting][at % 3],
                [Method::Questions, Method::Example, Method::Explanation][(at + turn) % 3],
            );
            student.language = language;
            student.learn(Learn::Choose(Preference::Manner(Manner {
                style,
                method,
                level: Experience::Beginner,
                ..Manner::default()
            })));
            let mut view = student.lesson(name, LessonMove::Begin { has_model: false });
            while view.stage != Stage::Verify {
                concepts.extend(
                    (view.stage == Stage::Concept && turn == 0)
                        .then(|| transcript(&view).lines().last().unwrap().to_owned()),
                );
                student.say(name, Saying::Help);
                view = student.say(name, Saying::Words("A guess.".into()));
            }
            // A function is verified on itself.
            let question = plain(&view.remarks.last().unwrap().said.text);
            assert!(name.contains(['.', 'S', 'B']) || question.contains(name), "{question}");
            while view.turn != Whose::Nobody {
                view = student.say(name, Saying::Help);
            }
            assert_eq!(view.stage, Stage::Verify, "{name}");
        }
    }
    assert!(concepts.len() >= 15, "{concepts:#?}");
    let spot = student.spot("README.md");
    assert_eq!(
        student.attempt(Learn::Lesson(spot, LessonMove::Begin { has_model: false })),
        Err("tutor-too-little".into())
    );
}

#[test]
fn a_lesson_does_not_tell_what_it_is_going_to_check() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.lesson("tax", LessonMove::Begin { has_model: false });
    student.say("tax", Saying::Help);
    let view = student.say("tax", Saying::Help);
    let Whose::Options(options) = &view.turn else { panic!() };
    assert!(
        options.options.iter().any(|it| plain(&it.label) == "bill")
            && !transcript(&view).contains("bill")
    );
}

#[test]
fn a_lesson_follows_moved_code_and_ends_with_changed_code() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.lesson("fee", LessonMove::Begin { has_model: false });
    assert_eq!(student.say("fee", Saying::Words("What is days?".into())).stage, Stage::Orient);
    assert!(transcript(&student.say("fee", Saying::Known)).contains("Line 3 tests"));
    repo.write("fees.py", format!("# Fines.\n\n{FEES}"));
    let spot = student.spot("fee");
    assert_eq!(
        student.attempt(Learn::Lesson(spot, LessonMove::Look)),
        Err("tutor-map-behind".into())
    );
    student.scan();
    assert!(transcript(&student.lesson("fee", LessonMove::Look)).contains("Line 5 tests"));
    repo.write("fees.py", FEES.replace("<= 0", "< 0"));
    student.scan();
    let view = student.say("fee", Saying::Known);
    assert!(
        view.turn == Whose::Nobody && transcript(&view).starts_with("Note: The code has changed")
    );
}

#[test]
fn an_edit_elsewhere_leaves_a_lesson_standing() {
    let calling =
        "def total(n):\n    a = one(n)\n    b = two(a)\n    c = three(b)\n    return four(c)\n";
    let helpers =
        ["one", "two", "three", "four"].map(|it| format!("def {it}(n):\n    return n\n")).concat();
    let grown = "def four(n):\n".to_owned() + &"    n += 1\n".repeat(30);
    let before = format!("{FEES}\n{calling}{helpers}");
    // Its only caller goes, a callee outgrows the others, and another function outweighs all.
    let after = before.replace(" + tax(days)", "").replace("def four(n):\n", &grown);
    for name in ["tax", "total", ""] {
        let repo = started(&[("fees.py", &before)]);
        let mut student = Student::of(&repo);
        student.lesson(name, LessonMove::Begin { has_model: false });
        while student.say(name, Saying::Known).stage != Stage::Verify {}
        let asked = |view: &LessonView| {
            let taught = view.remarks.iter().take_while(|it| plain(&it.said.text) != "Verify");
            Vec::from_iter(
                taught.filter(|it| it.role == RemarkRole::Question).map(|it| plain(&it.said.text)),
            )
        };
        let begun = student.lesson(name, LessonMove::Look);
        repo.write(
            "fees.py",
            if name.is_empty() {
                after.replace("fee(days)\n\n", "fee(days) + tax(days)\n\n")
            } else {
                after.clone()
            },
        );
        student.scan();
        let view = student.lesson(name, LessonMove::Look);
        assert_eq!(asked(&view), asked(&begun), "{name}");
        assert!(matches!(view.turn, Whose::Options(_)), "{name}: {}", transcript(&view));
    }
}

#[test]
fn a_lesson_from_an_older_journal_goes_on() {
    let repo = fees();
    for name in ["fee", "fees.py", ""] {
        let mut student = Student::of(&repo);
        student.lesson(name, LessonMove::Begin { has_model: false });
        let before = student.say(name, Saying::Known);
        let mut first: Value = serde_json::from_str(&student.journal[0]).unwrap();
        first["step"]["lesson"].as_object_mut().unwrap().remove("pins").unwrap();
        student.journal[0] = first.to_string();
        assert_eq!(Student::back(&repo, student.journal, 0).lesson(name, LessonMove::Look), before);
    }
}

#[test]
fn a_prediction_with_a_question_word_is_set_beside_the_answer() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.lesson("fee", LessonMove::Begin { has_model: false });
    let view = student.say("fee", Saying::Words("决定罚金怎么算".into()));
    assert_eq!((view.stage, &*view.log[0][0]), (Stage::Procedure, "A prediction"));
}

#[test]
fn a_long_message_is_quoted_whole() {
    let message =
        "This reader already has as many books on loan as the library allows, so return one first";
    let code = format!(
        "def lend(n):\n    if n > 5:\n        return reply(403, '{message}')\n    if n < 0:\n        raise ValueError('{message}' + '!')\n    return n\n"
    );
    let repo = started(&[("a.py", &code)]);
    let mut student = Student::of(&repo);
    student.lesson("lend", LessonMove::Begin { has_model: false });
    while student.say("lend", Saying::Known).stage != Stage::Verify {}
    let told = transcript(&student.lesson("lend", LessonMove::Look));
    assert!(told.contains(&format!("return reply(403, '{message}')")), "{told}");
    assert!(told.contains(&format!("raise ValueError('{message}' + '!')")), "{told}");
}
