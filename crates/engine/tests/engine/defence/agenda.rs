//! The shape of a defence, from the whole to the detail.

use super::*;

const PAGE: &str = r#"<template><button @click="borrow">Borrow</button></template>
<script>
export default {
  methods: {
    async borrow() {
      const reply = await fetch("/api/loans", { method: "POST", body: this.book });
      this.loans = await reply.json();
    },
  },
};
</script>
"#;
const ROUTES: &str = r#"from flask import Flask, request
from loans import lend

app = Flask(__name__)

@app.post("/api/loans")
@login_required
def create_loan():
    book = request.json["book"]
    return lend(book, current_user.id)
"#;
const LOANS: &str = r#"import sqlite3

def lend(book, reader):
    stock = db.execute("SELECT stock FROM book WHERE id = ?", (book,)).fetchone()
    if stock[0] < 1:
        raise SoldOut("No copy is left")
    db.execute("INSERT INTO loan (book_id, reader) VALUES (?, ?)", (book, reader))
    db.execute("UPDATE book SET stock = stock - 1 WHERE id = ?", (book,))
    return stock[0] - 1
"#;
const SCHEMA: &str = "CREATE TABLE book (\n  id INT PRIMARY KEY,\n  stock INT\n);\n\
    CREATE TABLE loan (\n  id INT PRIMARY KEY,\n  book_id INT REFERENCES book(id),\n  reader INT,\n  due DATE\n);\n";

fn library() -> Repo {
    let repo = started(&[("README.md", "# Library\n")]);
    repo.write("web/package.json", r#"{"dependencies": {"vue": "3.0.0"}}"#)
        .write("web/Shelf.vue", PAGE)
        .write("requirements.txt", "flask\n")
        .write("app.py", ROUTES)
        .write("loans.py", LOANS)
        .write("schema.sql", SCHEMA)
        .commit("Borrow a book");
    repo
}

/// Each question's topic and text with its points, after an answer that was said aloud.
pub(super) fn sat(repo: &Repo, language: Language) -> Vec<(String, String)> {
    let mut page = Page { language, ..Page::open(repo) };
    let (mut view, mut asked) = (page.on(&[], 10), Vec::new());
    while !view.row.is_finished {
        let put = question(&view);
        let last = page.make(Move::Aloud).questions.pop().unwrap();
        for (path, line) in last.points.iter().flat_map(|it| &it.links) {
            let shown = last.exhibits.iter().filter(|it| it.excerpt.path == *path);
            assert!(shown.flat_map(|it| &it.excerpt.lines).any(|it| it.new == Some(*line)));
        }
        let points = last.points.iter().map(|it| plain(&it.expected.as_ref().unwrap().text));
        let text = Vec::from_iter([put].into_iter().chain(points)).join("\n");
        assert!(!text.contains("{$"), "{text}");
        asked.push((last.topic, text));
        view = page.make(Move::Next);
    }
    asked
}

#[test]
fn a_web_project_is_asked_from_its_introduction_to_a_live_change() {
    let asked = sat(&library(), Language::En);
    let mut rest = asked.iter();
    for (topic, said) in [
        ("The project", "Introduce your project in a minute"),
        ("The stack", "Vue, Flask"),
        (
            "From the page to the table",
            "“Borrow”. Follow that through POST /api/loans to the table",
        ),
        ("Data model", "book_id → book"),
        (
            "What an examiner may notice",
            "No transaction was found around the writes to loan and book",
        ),
        ("A change on the spot", "is declared in schema.sql"),
    ] {
        assert!(rest.any(|it| it.0 == topic && it.1.contains(said)), "{topic}: {asked:#?}");
    }
    let path = "first passes login_required. On the server it goes through create_loan → lend, which writes";
    assert!(asked[2].1.contains(path), "{}", asked[2].1);
    assert_eq!(sat(&library(), Language::Zh).len(), asked.len());
}

#[test]
fn only_what_the_project_has_is_asked() {
    let topics = Vec::from_iter(sat(&project(), Language::En).into_iter().map(|it| it.0));
    assert_eq!(topics[0], "The project");
    for absent in ["The stack", "From the page to the table", "Data model", "A change on the spot"]
    {
        assert!(!topics.contains(&absent.to_owned()), "{topics:?}");
    }
}

#[test]
fn a_circuit_is_not_asked_as_a_program() {
    let module = |name: &str, by: &str, body: &str| {
        format!(
            "module {name}(input clk, input [6:0] {by}, input [31:0] a, b, output reg [31:0] out);\n  always @(*) begin\n    case ({by})\n{body}    endcase\n  end\nendmodule\n"
        )
    };
    let repo = started(&[("README.md", "# CPU\n")]);
    repo.write("alu.v", module("alu", "alu_op", "      0: out = a + b;\n      1: out = a - b;\n      2: out = a & b;\n      default: out = a << b;\n"))
        .write("control_unit.v", module("control_unit", "opcode", "      3: out = 1;\n      35: out = 2;\n      99: out = 4;\n      default: out = 0;\n"))
        .commit("Decode and compute");
    let asked = sat(&repo, Language::En);
    assert!(asked[0].1.contains("how its modules are connected"), "{asked:#?}");
    assert!(asked.iter().any(|it| it.1.starts_with("Add one instruction")), "{asked:#?}");
    assert!(
        asked.iter().all(|it| !it.1.contains("caller") && !it.1.contains("Walk me")),
        "{asked:#?}"
    );
}

#[test]
fn the_report_names_the_main_topics_that_were_left() {
    let repo = library();
    let mut page = Page::open(&repo);
    page.on(&[], 1);
    let answered = page.make(Move::Aloud).questions.remove(0);
    assert!(answered.exchanges[0].attachment.is_none());
    let view = page.make(Move::Finish);
    let Awaiting::Nothing(summary) = &view.awaiting else { panic!() };
    let unasked = Vec::from_iter(summary.unasked.iter().map(|it| plain(it)));
    assert!(unasked.contains(&"The database".to_owned()), "{unasked:?}");
    assert!(!unasked.contains(&answered.about));
}

#[test]
fn an_answer_said_aloud_goes_to_no_model() {
    let repo = library();
    let mut page = Page::open(&repo);
    page.begin(Way::Project { files: Vec::new(), count: 3 }, true).unwrap();
    assert!(matches!(page.make(Move::Aloud).awaiting, Awaiting::Check(_)));
}

#[test]
fn the_points_of_a_race_are_its_check_its_writes_and_what_protects_them() {
    let race = |repo: &Repo| {
        let mut asked = sat(repo, Language::En).into_iter().map(|it| it.1);
        asked.find(|it| it.contains("can write")).unwrap()
    };
    let repo = library();
    let open = race(&repo);
    assert!(open.contains("No transaction or lock was found in this file"), "{open}");
    assert!(open.contains("stops early: if stock[0] < 1 → raise SoldOut"), "{open}");
    assert!(open.contains("can write include loan, book"), "{open}");

    let begin_with = |step: &str| {
        repo.write(
            "loans.py",
            LOANS.replace("    stock = db", &format!("    {step}\n    stock = db")),
        );
        repo.commit("Lend safely");
    };
    begin_with("db.begin_transaction()");
    let begun = race(&repo);
    assert!(
        begun.contains("db.begin_transaction() opens a transaction")
            && !begun.contains("No transaction or"),
        "{begun}"
    );

    let is_race_asked =
        || format!("{:?}", sat(&repo, Language::En)).contains("pass that test at the same moment");
    begin_with("db.ping()");
    assert!(is_race_asked());
    begin_with("shelf.lock()");
    assert!(!is_race_asked());
}

#[test]
fn the_tables_and_routes_of_a_folder_that_was_left_behind_are_not_asked_about() {
    let repo = started(&[("README.md", "# Library\n")]);
    for (folder, table) in [("backend", "hire"), ("backend2", "loan")] {
        let named = |text: &str| text.replace("loan ", &format!("{table} "));
        repo.write(&format!("{folder}/app.py"), ROUTES.replace("/loans", &format!("/{table}s")))
            .write(&format!("{folder}/loans.py"), named(LOANS))
            .write(&format!("{folder}/schema.sql"), named(SCHEMA))
            .commit("Borrow a book");
    }
    let asked = format!("{:?}", sat(&repo, Language::En));
    assert!(asked.contains("POST /api/loans") && !asked.contains("hire"), "{asked}");
}

#[test]
fn the_stack_is_asked_about_through_one_write_and_answered_by_the_keys_of_its_table() {
    let repo = library();
    repo.write("loans.py", LOANS.replace("\n\ndef", "\ndb = sqlite3.connect(PATH)\n\ndef"))
        .commit("Connect");
    let asked = sat(&repo, Language::En);
    let (_, stack) = asked.iter().find(|it| it.0 == "The stack").unwrap();
    assert!(
        stack.contains("lend writes to loan. Which rules for that data does SQLite enforce"),
        "{stack}"
    );
    assert!(stack.contains("The links of loan") && stack.contains("book_id → book"), "{stack}");
}

#[test]
fn a_branch_that_succeeds_is_not_among_the_early_stops() {
    for success in [
        "return Reply.success(stock)",
        "return stock",
        "tell(reader)\n        return redirect('/loans')",
    ] {
        let repo = library();
        let ending =
            format!("    if db.changes > stock[0]:\n        {success}\n    return stock[0] - 1");
        let told = "\ndef tell(reader):\n    mail.queue(reader)\n    mail.send(reader)\n";
        repo.write("loans.py", LOANS.replace("    return stock[0] - 1", &ending) + told)
            .commit("Reply");
        let asked = sat(&repo, Language::En);
        let stops = Vec::from_iter(
            asked.iter().flat_map(|it| it.1.lines()).filter(|it| it.contains("stops early")),
        );
        assert!(
            !stops.is_empty() && stops.iter().all(|it| !it.contains("db.changes")),
            "{stops:?}"
        );
    }
}

#[test]
fn a_refusal_that_is_made_by_a_call_is_an_early_stop() {
    let repo = library();
    repo.write("loans.py", LOANS.replace("raise SoldOut(\"No copy is left\")", "return Forbid()"))
        .commit("Refuse");
    assert!(
        format!("{:?}", sat(&repo, Language::En)).contains("if stock[0] < 1 → return Forbid()")
    );
}

#[test]
fn a_lock_that_is_named_after_a_value_is_not_said_to_keep_all_requests_apart() {
    let repo = library();
    let locked = "    lock = locks.get(\"lend:\" + reader)\n    lock.lock()\n    stock = db";
    let borrow = LOANS.replace("    stock = db", locked).replace("def lend", "def borrow_book");
    repo.write("loans.py", borrow.replace("\"lend:\" + reader", "\"shelf\"")).commit("One lock");
    assert!(format!("{:?}", sat(&repo, Language::En)).contains("takes a lock"));
    repo.write("loans.py", borrow).commit("Lend safely");
    let asked = format!("{:?}", sat(&repo, Language::En));
    assert!(
        asked.contains("names the lock after a value") && !asked.contains("takes a lock"),
        "{asked}"
    );
}

#[test]
fn the_steps_of_an_answer_hold_the_line_that_is_asked_about() {
    let checks = ["name", "mail", "town", "motto"]
        .map(|it| format!("    {it} = check_{it}({it}, '{it}')\n"));
    let helpers = ["name", "mail", "town", "motto"].map(|it| {
        format!("def check_{it}(text, what):\n    trim(text)\n    return text.strip()\n")
    });
    let code = format!(
        "def enrol(name, mail, town, motto, password):\n{}    kept = bcrypt.hashpw(password, salt)\n    readers.append(Reader(name, kept))\n\n{}",
        checks.concat(),
        helpers.join("\n")
    );
    let repo = started(&[("README.md", "# Library\n")]);
    repo.write("readers.py", code).commit("Enrol");
    let asked = sat(&repo, Language::En);
    let (_, hashing) = asked.iter().find(|it| it.1.contains("The user table leaks")).unwrap();
    let steps = hashing.lines().find(|it| it.contains("to account for")).unwrap();
    assert!(steps.contains("bcrypt.hashpw") && steps.contains("readers.append"), "{steps}");
}

#[test]
fn a_full_defence_goes_back_to_what_was_missed_and_always_opens_with_the_introduction() {
    let function = |at: usize| {
        let sum = " + step".repeat(at);
        format!(
            "def rule{at}(low, step):\n    if low{sum} > 7:\n        raise Late(low)\n    while low{sum} < 90:\n        low = advance(low{sum})\n    return low\n"
        )
    };
    let repo = library();
    repo.write("rules.py", String::from_iter((1..16).map(function))).commit("Rules");
    let mut page = Page::open(&repo);
    let mut sit = |files: &[&str], verdict: Verdict| {
        let (mut view, mut asked) = (page.on(files, 10), Vec::new());
        while !view.row.is_finished {
            asked.push(question(&view));
            let Awaiting::Check(points) = page.make(Move::Aloud).awaiting else { panic!() };
            page.make(Move::Check(vec![verdict; points.len()]));
            view = page.make(Move::Next);
        }
        asked
    };
    let missed = sit(&["rules.py"], Verdict::Missing);
    assert_eq!(sit(&["rules.py"], Verdict::Met), missed);
    assert_ne!(sit(&["rules.py"], Verdict::Met), missed);
    for _ in 0..2 {
        assert!(sit(&[], Verdict::Met)[0].contains("Introduce your project"));
    }
}

#[test]
fn whatever_is_submitted_is_known_by_its_button_and_not_by_its_first_label() {
    let repo = library();
    let card = r#"<Card @submit="borrow"><label>Title</label><button>Borrow</button></Card>"#;
    repo.write("web/Shelf.vue", PAGE.replace(r#"<button @click="borrow">Borrow</button>"#, card))
        .commit("A card");
    let asked = format!("{:?}", sat(&repo, Language::En));
    assert!(asked.contains("A user presses “Borrow”"), "{asked}");
}
