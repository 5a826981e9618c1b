//! Study from the student's topics: lessons along a feature's path, and its steps in order.

use expect_test::expect;
use learntrace_journal::{Act, Change};
use learntrace_testing::stacks::{ALL, files};

use super::{learning::*, lessons::transcript, *};

const LIBRARY: &str = r#"--- schema.sql
CREATE TABLE loans (id INT PRIMARY KEY, book INT);
--- web/Shelf.vue
<template>
  <button @click="borrow">Borrow</button>
</template>
<script setup>
function borrow() {
  fetch('/loans', { method: 'POST' });
}
</script>
--- routes.py
from flask import Flask, request, session
from lending import lend
app = Flask(__name__)

@app.post("/loans")
@login_required
def add_loan():
    if not request.json:
        return "Say which book", 400
    return lend(session["reader"], request.json["book"])
--- lending.py
def lend(reader, book):
    # No jwt.encode(reader) here.
    with db.transaction():
        db.execute("UPDATE books SET reader = ? WHERE id = ?", (reader, book))
        db.execute("INSERT INTO loans (book) VALUES (?)", (book,))
    return "ok"
"#;

fn walked(student: &mut Student, name: &str) -> LessonView {
    let mut view = student.lesson(name, LessonMove::Begin { has_model: false });
    while view.turn == Whose::Words {
        view = student.say(name, Saying::Known);
    }
    view
}

/// The places of the options that hold these words, in their order.
fn ticks(options: &Options, words: &[&str]) -> Vec<usize> {
    let place = |word: &&str| options.options.iter().position(|it| plain(&it.label).contains(word));
    words.iter().map(|it| place(it).unwrap()).collect()
}

const ORDER: [&str; 7] = [
    "Borrow",
    "borrow starts",
    "POST /loans",
    "login_required",
    "add_loan",
    "lend starts",
    "is written",
];

#[test]
fn a_lesson_at_any_function_of_a_feature_walks_its_path_and_teaches_what_it_rests_on() {
    let repo = started(&files(LIBRARY));
    let mut student = Student::of(&repo);
    let view = walked(&mut student, "lend");
    for name in ["borrow", "add_loan"] {
        assert_eq!(student.lesson(name, LessonMove::Look).remarks, view.remarks);
    }
    let told = view.remarks.iter().filter(|it| it.role != RemarkRole::Student).map(|it| {
        let place = it.place.as_ref().map(|it| format!(" [{}]", it.label)).unwrap_or_default();
        format!("{}{place}\n", plain(&it.said.text))
    });
    expect![[r#"
        Orient
        This lesson follows one feature across the code: what happens when someone presses “Borrow”. Before you look: which parts of the project take a turn, and what is read or stored in the end? [Shelf.vue:2]
        This way passes through 3 files: Shelf.vue, routes.py, lending.py. It leads to a write to loans.
        Procedure
        The marked line ties “Borrow” to some code. What has that code to collect or check before it passes the work on? [Shelf.vue:2]
        Pressing “Borrow” runs borrow. [Shelf.vue:2]
        Here the work leaves the client, as POST /loans. What has to travel with that request, and how does the server know which code is to take it? [Shelf.vue:6]
        The server picks the code by the request's method and address. Whatever else it needs from the client has to be in the address, the headers or the body.
        borrow sends POST /loans. [Shelf.vue:6]
        The request has to get past login_required. What do you expect it to check, and why would it not do to hide the button instead? [routes.py:6]
        Anyone can send a request without the page, so only a check on the server can keep them out.
        login_required checks the request first. [routes.py:6]
        add_loan takes POST /loans. What does it do itself, when does it stop early, and what does it leave to other code? [routes.py:5]
        add_loan takes the request, as POST /loans. [routes.py:5]
        add_loan tests not request.json, and if that holds, runs return "Say which book", 400 and leaves. [routes.py:8]
        add_loan calls lend. [routes.py:10]
        The way ends at loans. Which rows of it change, and where does each value come from? [lending.py:5]
        lend writes to loans. [lending.py:5]
        The columns of loans include id, book. [schema.sql:1]
        A function on this way can also write to books. [lending.py:4]
        Concept
        Line 3 is with db.transaction():. Suppose that the work fails after one write and before the next. What is left in the database? [lending.py:3]
        Line 3 asks for a transaction. If that is rolled back, none of its writes is kept, and if it is committed, all are. A write outside it, or a failure that is caught and then committed, is not undone. This is a transaction: several changes that count as one. It keeps other requests from seeing work that is half done, and by itself does not stop two of them from reading the same old value.
        Line 10 is return lend(session["reader"], request.json["book"]). Each request arrives by itself. How does the server know that two of them come from the same visitor? [routes.py:10]
        By a session cookie, which the browser sends back each time. From it the server finds what was put in the session earlier, and line 10 uses that session. This is a session. HTTP remembers nothing between requests, so the server has to, and whoever holds the cookie is taken for that visitor.
        Verify
        These steps all lie on the way of POST /loans, and each leads to the next. In which order do they happen? [routes.py:7]
    "#]].assert_eq(&String::from_iter(told));

    repo.write("other.py", "from lending import lend\ndef again():\n    lend(1, 2)\n");
    student.page.scan();
    assert_eq!(student.lesson("lend", LessonMove::Look), view);
    let Whose::Options(options) = &view.turn else { panic!("{view:?}") };
    assert_eq!(
        student.say("borrow", Saying::Options(ticks(options, &ORDER))).stage,
        Stage::Confirmed
    );
}

#[test]
fn only_the_exact_order_passes_and_it_comes_back_in_review() {
    let repo = started(&files(LIBRARY));
    let mut student = Student::of(&repo);
    let answer = |student: &mut Student, swapped: Option<usize>| {
        let Wants::Options(options) = student.hand.clone().unwrap().wants else { panic!() };
        let mut chosen = ticks(&options, &ORDER);
        assert!(options.is_ordered && !chosen.is_sorted());
        let repeated = ExerciseAct::Options(vec![chosen[0]; chosen.len()]);
        assert_eq!(student.act(repeated), Err("tutor-order-unfinished".into()));
        swapped.into_iter().for_each(|at| chosen.swap(at, at + 1));
        let Wants::Nothing(it) = student.act(ExerciseAct::Options(chosen)).unwrap().wants else {
            panic!()
        };
        assert!(plain(&it.explanations[3].text).starts_with("4. login_required"));
        (it.is_passed.unwrap(), plain(&it.verdict))
    };
    student.on("lending.py", ExerciseKind::Order).unwrap();
    let (is_passed, verdict) = answer(&mut student, Some(3));
    assert!(!is_passed && verdict.contains("95% of the pairs"), "{verdict}");
    let mut student = Student::back(&repo, student.journal, 1);
    student.next(Pool::Due).unwrap();
    assert_eq!(answer(&mut student, None), (true, "Right.".to_owned()));
}

#[test]
fn a_call_that_is_only_possible_is_said_to_be_so_and_decides_no_order() {
    let guessed = LIBRARY
        .replace("from lending import lend\n", "import lending\n")
        .replace("return lend(", "return desks[0].lend(")
        .replace("def lend(reader, book):", "class Desk:\n  def lend(self, reader, book):");
    let repo = started(&files(&guessed));
    let mut student = Student::of(&repo);
    let view = walked(&mut student, "add_loan");
    assert!(
        transcript(&view).contains("add_loan probably calls Desk.lend"),
        "{}",
        transcript(&view)
    );
    let Whose::Options(options) = &view.turn else { panic!("{view:?}") };
    assert_eq!((ticks(options, &ORDER[..5]).len(), options.options.len()), (5, 5));
}

#[test]
fn a_page_is_taught_for_its_post_and_from_its_guard_and_a_php_page_has_a_lesson() {
    let project = LIBRARY
        .replace("@app.post(\"/loans\")", "@app.route(\"/loans\", methods=[\"GET\", \"POST\"])")
        .replace(
            "--- lending.py",
            "--- auth.py\ndef login_required(view):\n    return view\n--- lending.py",
        );
    let repo = started(&files(&project));
    let mut student = Student::of(&repo);
    assert_eq!(walked(&mut student, "login_required").name, "POST /loans");
    assert_eq!(student.listing().iter().filter(|it| it["kind"] == "order").count(), 1);

    let page = "<?php\necho $_SESSION['reader'];\n$db->query('SELECT * FROM loans');\n";
    let repo = started(&[files(LIBRARY)[0], ("mine.php", page)]);
    let view = walked(&mut Student::of(&repo), "mine.php");
    let told = transcript(&view);
    assert!(told.contains("reads from loans") && told.contains("This is a session."), "{told}");
    assert!(view.turn == Whose::Nobody && told.contains("nothing is checked"), "{told}");
}

#[test]
fn every_path_of_every_stack_has_a_lesson_in_both_languages() {
    for project in ALL {
        let repo = started(&files(project));
        let mut student = Student::of(&repo);
        let orders = student.listing().into_iter().filter(|it| it["kind"] == "order");
        for name in Vec::from_iter(orders.map(|it| it["name"].as_str().unwrap().to_owned())) {
            for language in Language::ALL {
                student.page.language = language;
                let told = transcript(&walked(&mut student, &name));
                assert!(
                    ["walk-", "rests-", "overview-"].iter().all(|it| !told.contains(it)),
                    "{told}"
                );
            }
        }
    }
}

#[test]
fn lessons_start_from_the_topics_as_the_student_steered_them() {
    let repo = Repo::new();
    files(LIBRARY).iter().for_each(|(path, text)| _ = repo.write(path, text));
    repo.commit("Lend books to readers");
    repo.write("fees.py", FEES).commit("Charge fines for late books");
    let snapshot = crate::support::analyse(&repo);
    let topics =
        crate::support::workbook(&crate::support::desk(&snapshot, &[])).questionnaire.topics;
    let mut student = Student::of(&repo);
    let stored = Stored { snapshot: snapshot.save().unwrap(), ..Stored::default() };
    student.page.request(Request::Load(stored)).unwrap();
    let starts = |student: &mut Student| student.learn(Learn::Syllabus()).starts;
    let names = Vec::from_iter(topics.iter().map(|it| plain(&it.name)));
    assert!(names.len() >= 2, "{names:?}");
    assert_eq!(Vec::from_iter(starts(&mut student).into_iter().map(|it| it.name)), names);

    student.record(vec![
        Change::Record(Act::DropTopic { topic: topics[0].topic.clone() }),
        Change::Record(Act::NameTopic { topic: topics[1].topic.clone(), name: "Mine".into() }),
    ]);
    let steered = starts(&mut student);
    assert_eq!((steered.len(), &*steered[0].name), (names.len() - 1, "Mine"));
    let begin = Learn::Lesson(steered[0].spot.clone(), LessonMove::Begin { has_model: false });
    assert_eq!(student.learn(begin).unwrap().name, "Mine");
}

#[test]
fn a_check_below_the_onward_call_is_told_after_it() {
    let checked = LIBRARY.replace(
        "    return lend(session[\"reader\"], request.json[\"book\"])\n",
        "    loan = lend(1, 2)\n    if loan is None:\n        return \"Gone\", 409\n    return loan\n",
    );
    let view = walked(&mut Student::of(&started(&files(&checked))), "lend");
    let told = String::from_iter(view.remarks.iter().map(|it| plain(&it.said.text)));
    let order = ["tests not request.json", "lend writes to loans", "tests loan is None"];
    assert!(order.map(|it| told.find(it).unwrap()).is_sorted(), "{told}");
}
