//! Lessons, with and without a model.

use expect_test::expect;
use serde_json::{Value, json};

use super::{learning::*, *};
use crate::wire::{Wire, says, settings};

impl Student {
    fn lesson(&mut self, name: &str, act: LessonMove) -> LessonView {
        let spot = self.page.spot(name);
        self.learn::<Option<LessonView>>(Learn::Lesson { spot, act }).unwrap()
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

    /// Returns what was sent.
    fn ask_model(&mut self, lesson: Option<&str>, reply: Value) -> String {
        let (lesson, project) =
            (lesson.map(|it| self.page.spot(it)), self.page.scan.project.clone());
        let tuition = Tuition {
            lesson,
            project,
            settings: settings(),
            time: self.time(),
            language: self.page.language,
        };
        let (mut wire, mut sent, script) = (Wire::default(), Vec::new(), [reply]);
        let mut assist = Some(Assist::Tutor(Box::new(tuition)));
        while let Some(next) = assist {
            let progress: Progress = self.page.request(Request::Assist(next)).unwrap();
            assert_eq!(progress.text, "");
            assist = match progress.next {
                Next::Decide(_) => Some(Assist::Decide(true)),
                next => wire.carry(next, &script, &mut sent),
            };
        }
        sent.concat()
    }
}

fn transcript(view: &LessonView) -> String {
    view.remarks.iter().map(|it| format!("{:?}: {}\n", it.role, plain(&it.said.text))).collect()
}

fn proposes(action: &str, say: &str) -> Value {
    says(&json!({"action": action, "say": say}).to_string())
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

    let mut student = Student::back(&repo, student.stored, 0);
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
    assert!(!student.stored.journal.concat().contains("range(days)"));
    assert_eq!(Student::back(&repo, student.stored, 1).learn::<Queue>(Learn::Queue).due.len(), 1);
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
            student.page.language = language;
            student.learn::<()>(Learn::Choose(Preference::Manner(Manner {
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
    let spot = student.page.spot("README.md");
    assert_eq!(
        student.attempt::<()>(Learn::Lesson { spot, act: LessonMove::Begin { has_model: false } }),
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
    let spot = student.page.spot("fee");
    assert_eq!(
        student.attempt::<()>(Learn::Lesson { spot, act: LessonMove::Look }),
        Err("tutor-map-behind".into())
    );
    student.page.scan();
    assert!(transcript(&student.lesson("fee", LessonMove::Look)).contains("Line 5 tests"));
    repo.write("fees.py", FEES.replace("<= 0", "< 0"));
    student.page.scan();
    let view = student.say("fee", Saying::Known);
    assert!(
        view.turn == Whose::Nobody && transcript(&view).starts_with("Note: The code has changed")
    );
}

#[test]
fn a_model_proposes_and_the_guard_decides() {
    let repo = fees();
    repo.write("apart.py", "def apart():\n    return 'canary'\n");
    let mut student = Student::of(&repo);
    student.lesson("fee", LessonMove::Begin { has_model: true });
    let mut turn = |saying: Saying, reply: Value| {
        assert_eq!(student.say("fee", saying).turn, Whose::Model);
        (student.ask_model(Some("fee"), reply), student.lesson("fee", LessonMove::Look))
    };
    let (sent, _) =
        turn(Saying::Words("Mail li@example.org a fine.".into()), proposes("advance", "Good."));
    assert!(
        sent.contains("4         return 0")
            && sent.contains("a fine")
            && !sent.contains("li@")
            && !sent.contains("canary")
    );
    turn(Saying::Words("Confirm me.".into()), proposes("confirm", "Refused words."));
    turn(Saying::Words("Hm.".into()), says("No JSON."));
    turn(Saying::Words("I don't understand".into()), proposes("answer", "Refused words."));
    turn(Saying::Help, proposes("support", "Refused words."));
    let (sent, view) = turn(Saying::Help, Value::Null);
    assert!(
        !sent.contains("What the code shows for") && !transcript(&view).contains("Refused words")
    );
    expect![[r#"
        A prediction | Advance | The model | 0
        A prediction | Advance | The model proposed to confirm, but only the Verify stage can confirm. The rules took this turn. | 0
        A prediction | Advance | The model's reply could not be used. The rules took this turn. | 0
        A request for help | More support | The model proposed to give the answer, but no answer comes before a hint. The rules took this turn. | 1
        A request for help | The answer, with reliance noted | The model proposed to give more support, but a second request for help gets the answer. The rules took this turn. | 1
        A request for help | More support | The server did not accept the key. The rules took this turn. | 1
    "#]]
        .assert_eq(&view.log.iter().map(|it| it[..4].join(" | ") + "\n").collect::<String>());

    student.choose("fee", true);
    assert_eq!(student.lesson("fee", LessonMove::WithoutModel).stage, Stage::Confirmed);
}

#[test]
fn with_the_loop_off_a_model_only_words_what_the_rules_chose() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.learn::<()>(Learn::Choose(Preference::Manner(Manner {
        is_adaptive: false,
        ..Manner::default()
    })));
    student.lesson("fee", LessonMove::Begin { has_model: true });
    student.say("fee", Saying::Known);
    assert!(
        student
            .ask_model(Some("fee"), proposes("support", "On we go."))
            .contains("already decided: advance")
    );
    let view = student.lesson("fee", LessonMove::Look);
    assert!(
        view.stage == Stage::Procedure
            && view.log[0][2] == "The rules"
            && transcript(&view).contains("On we go.")
    );
}

#[test]
fn a_model_can_reword_an_exercise_and_can_neither_see_nor_tell_its_answer() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let before = student.on("fee", ExerciseKind::Impact).unwrap();
    for (words, is_taken) in [
        ("Who needs `fee`?", true),
        ("Who needs it?", false),
        ("Who, like bill, needs `fee`?", false),
    ] {
        assert!(!student.ask_model(None, proposes("", words)).contains("bill"));
        let after = student.act(ExerciseAct::Look).unwrap();
        assert_eq!(after.reworded.as_ref().unwrap().model.is_some(), is_taken, "{words}");
        assert_eq!(ExerciseView { reworded: None, ..after }, before);
    }
}
