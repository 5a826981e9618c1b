//! What the code alone shows.

use expect_test::expect;
use learntrace_topics::Matter;
use learntrace_words::Language;

use crate::{Project, QUEUE, passage, project};

const LIBRARY: &str = "--- schema.sql
CREATE TABLE book (id INT PRIMARY KEY, stock INT);
CREATE TABLE reader (id INT PRIMARY KEY, fines INT);
CREATE TABLE loan (
  id INT PRIMARY KEY,
  book_id INT REFERENCES book(id),
  reader_id INT REFERENCES reader(id)
);
--- app.py
from flask import Flask, request
app = Flask(__name__)

@app.post('/loans')
def lend_book():
    wanted = request.json['book']
    db.execute('INSERT INTO loan (book_id) VALUES (?)', [wanted])
    db.execute('UPDATE book SET stock = stock - 1 WHERE id = ?', [wanted])
    return 'ok'
--- accounts.py
def register(name, password):
    if len(password) < 8:
        return None
    stored = bcrypt.hashpw(password.encode(), bcrypt.gensalt(12))
    return keep(name, stored)
";

#[test]
fn a_feature_its_tables_and_its_passwords_are_three_topics() {
    let library = Project { messages: &["feat: add lending a book"], ..project(LIBRARY) };
    library.check(expect![[r#"
        The database: The table `loan` refers to `book` and `reader`. Why did you divide the data this way, and what should happen when a row that others refer to is deleted?
        You worked on “lending a book”. `lend_book` writes to `loan` and `book`. It serves `POST /loans`. What did you decide should happen if one succeeds and the next fails?
        Storing passwords: `register` uses `bcrypt.hashpw(password.encode(), bcrypt.gensalt(12))`. Why did you store passwords this way, and what could someone still do with a copy of the database?"#]]);
    expect![[r#"
        关于数据库设计：表 `loan` 关联着 `book` 和 `reader`。你为什么这样分表？被引用的记录删掉以后，关联的数据应该怎么办？
        你做了“lending a book”。`lend_book` 会写入 `loan` 和 `book`。它对应的接口是 `POST /loans`。如果一处成功、另一处失败，你打算让程序怎么办？
        关于密码的保存：`register` 里用到了 `bcrypt.hashpw(password.encode(), bcrypt.gensalt(12))`。为什么这样保存密码？如果数据库泄露了，别人拿着它还能做什么？"#]].assert_eq(&library.asked(Language::Zh).join("\n"));
}

#[test]
fn the_way_a_file_is_saved_changes_no_question() {
    let asked = |code: &str| project(code).asked(Language::En);
    assert_eq!(asked(&LIBRARY.replace('\n', "\r\n")), asked(LIBRARY));
    assert_eq!(asked(&LIBRARY.replace('\n', "\n\n")), asked(LIBRARY));
}

#[test]
fn writes_in_different_branches_are_not_kept_in_step() {
    let either = LIBRARY.replace(
        "    db.execute('INSERT INTO loan (book_id) VALUES (?)', [wanted])\n    db",
        "    if wanted > 0:\n        db.execute('INSERT INTO loan (book_id) VALUES (?)', [wanted])\n    else:\n        db",
    );
    let asked = project(&either).asked(Language::En).join("\n");
    assert!(asked.contains("`lend_book`") && !asked.contains("`loan` and `book`"), "{asked}");
}

#[test]
fn a_comment_or_the_readme_names_a_topic() {
    project(&QUEUE.replace("def next", "# 按顺序分配排队的读者\ndef next")).check(expect!["You describe this part as “按顺序分配排队的读者”. Two of the steps of `next_in_queue` are `while position < len(readers) and stock > 0` and `if reader.fines <= reader.deposit`. How did you arrive at this way of doing it, and which awkward case did you check it on?"]);
    let named = QUEUE.replace("def next", "# next_in_queue 按顺序分配读者\ndef next");
    assert!(project(&named).asked(Language::En)[0].contains("“按顺序分配读者”"));
    let passages = &[
        passage("README.md", "Troubleshooting", "Queue empty"),
        passage("README.md", "Features", "Waiting queue: readers are served in turn"),
    ];
    Project { passages, ..project(QUEUE) }.check(expect!["The README mentions “Waiting queue”. Two of the steps of `next_in_queue` are `while position < len(readers) and stock > 0` and `if reader.fines <= reader.deposit`. How did you arrive at this way of doing it, and which awkward case did you check it on?"]);
}

#[test]
fn a_readme_line_alone_is_no_topic() {
    let passages = &[passage("README.md", "Features", "Shortest path\nPassword hashing")];
    assert_eq!(
        Project { passages, ..project("--- a.py\nprint('shortest path')\n") }.topics().len(),
        0
    );
}

#[test]
fn a_language_without_a_grammar_still_has_topics() {
    project(
        "--- routes.lua
function shortest_route(graph, start)
  local distance = {}
  while not empty(frontier) do
    for next, cost in pairs(graph[here]) do
      if distance[here] + cost < distance[next] then
        distance[next] = distance[here] + cost
        previous[next] = here
      end
    end
  end
end
",
    )
    .check(expect!["Shortest paths: Two of the steps of `shortest_route` are `while not empty(frontier)` and `if distance[here] + cost < distance[next]`. Why did you choose this way of finding the shortest path, and how did you check a place that cannot be reached?"]);
}

#[test]
fn one_edited_line_does_not_make_a_teammates_function_a_topic() {
    let theirs = QUEUE.replace("\n ", "\n» ").replace("\ndef", "\n»def");
    assert_eq!(project(&theirs.replace("»        if", "        if")).topics().len(), 0);
    assert_eq!(project(QUEUE).topics().len(), 1);
}

#[test]
fn printing_and_layout_are_no_topic() {
    let lines = (0..40).map(|it| {
        format!("    label{it}.configure(font=('a', {it}), padx={it} * 2)\n    print({it} + 1)\n")
    });
    assert_eq!(
        project(&format!("--- ui.py\ndef window():\n{}", String::from_iter(lines))).topics().len(),
        0
    );
}

#[test]
fn an_idea_in_a_message_or_in_markup_is_not_seen() {
    let page = "--- page.jsp\n<a href=\"x\" class=\"weight\">if role is admin, we bcrypt hash it</a>\n--- a.py\ndef note(to):\n    if to.age > limit:\n        send(to, 'we use jwt sign here')\n";
    assert_eq!(project(page).topics().len(), 0);
}

#[test]
fn a_measured_figure_is_a_result_and_a_demanded_one_is_not() {
    let asked = |text| {
        Project { passages: &[passage("report.md", "Results", text)], ..project("") }
            .asked(Language::En)
    };
    expect!["Results: `report.md` reports “The accuracy on the test set was 91.4%”. How did you get that figure, and how far do you trust it?"].assert_eq(
        &asked("We trained for a day. The accuracy on the test set was 91.4%.").concat(),
    );
    assert_eq!(asked("The accuracy must be at least 90%."), [""; 0]);
    assert_eq!(asked("An earlier study (2019) reached an accuracy of 90%."), [""; 0]);
    assert_eq!(asked("准确率要求不低于 90%"), [""; 0]);
}

#[test]
fn a_base_class_is_design() {
    project(
        "--- shapes.py
class Piece:
    def moves(self):
        raise NotImplementedError
    def owner(self):
        return self.side
class Rook(Piece):
    def moves(self):
        return self.lines()
class Pawn(Piece):
    pass
board = [Rook(), Pawn()]
",
    )
    .check(expect!["`Rook` and `Pawn` build on `Piece`. How did you decide what they share and what each does for itself, and where does that division fit badly?"]);
}

#[test]
fn a_helper_of_the_tests_is_not_what_they_test() {
    let tests = "--- tests/helpers.py
def make_queue_of_readers(count):
    return [Reader() for it in range(count)]
--- tests/test_waiting.py
from waiting import next_in_queue
from tests.helpers import make_queue_of_readers
def test_empty_queue_of_readers():
    assert next_in_queue(make_queue_of_readers(0), 3) == []
";
    project(&format!("{QUEUE}{tests}")).check(expect![[r#"
        Tests: One of the tests in `test_waiting.py` is `test_empty_queue_of_readers`. The function under test is `next_in_queue`. How did you choose these cases, and which mistake would still get past them?
        Two of the steps of `next_in_queue` are `while position < len(readers) and stock > 0` and `if reader.fines <= reader.deposit`. How did you arrive at this way of doing it, and which awkward case did you check it on?"#]]);
}

#[test]
fn a_figure_that_a_cell_printed_is_asked_about() {
    let asked = project(
        "--- fit.ipynb
# %% python
scores = []
for fold in folds:
    model = Tree(depth=fold.size * 2).fit(fold.train)
    if model.leaves > 3:
        scores.append(model.score(fold.test) / len(folds))
print('Test accuracy:', sum(scores))
#> Test accuracy: 0.93
# %% markdown
#' A paper reports accuracy 0.99
",
    )
    .asked(Language::En)
    .join("\n");
    assert!(asked.contains("Test accuracy: 0.93") && !asked.contains("0.99"), "{asked}");
    assert!(!asked.contains("python"), "{asked}");
}

#[test]
fn a_name_shows_an_idea_only_if_the_code_bears_it_out() {
    let asked = |step: &str| {
        let code = format!(
            "--- a.py\ndef retry(game):\n    for life in game.lives:\n        if life.spent > game.limit:\n            {step}\n"
        );
        project(&code).asked(Language::En).concat()
    };
    assert!(
        asked("sleep(life.spent * 2)")
            .contains("Trying again: `retry` runs `sleep(life.spent * 2)`")
    );
    assert!(!asked("restart(life.spent * 2)").contains("Trying again"));
}

#[test]
fn without_a_grammar_a_line_belongs_to_the_function_that_it_is_indented_under() {
    let asked = project(
        "--- camera.ml
let half size = size / 2

let project camera point =
  let depth = norm (point.z - camera.z) in
  let across = point.x * camera.focal / depth + camera.centre * camera.zoom in
  for step = 1 to camera.steps do
    if across > camera.edge + step then clip (across - step)
  done
",
    )
    .asked(Language::En);
    assert!(asked[0].contains("`project` works out `let across"), "{asked:?}");
}

#[test]
fn functions_that_work_together_on_one_noun_are_a_feature() {
    let code = |call: &str| {
        format!(
            "--- harvest_plan.py
from harvest_crew import muster
def ripen(field):
    if field.sugar > field.acid * ratio:
        field.days = field.days - warmth / season
    if field.rain > field.drainage:
        field.days = field.days + field.rain * delay
    {call}(field)
--- harvest_crew.py
def muster(field):
    if field.rows > crew.reach * hours:
        crew.hands = field.rows / crew.reach + spare
    if crew.hands > barn.beds:
        crew.tents = crew.hands - barn.beds * share
"
        )
    };
    let is_feature = |call| {
        let questions = project(&code(call)).topics().into_iter().flat_map(|it| it.questions);
        questions
            .into_iter()
            .any(|it| matches!(it.matter, Matter::Facts(it) if it.ask == "feature"))
    };
    assert!(is_feature("muster") && !is_feature("note"));
}

#[test]
fn without_a_grammar_documentation_is_no_code_and_a_name_may_end_in_a_mark() {
    let asked = project(
        "--- fares.ex
def cheapest(fares) do
  Enum.min(fares)
end

@doc \"\"\"
for each fare in fares, if price > limit * share then raise(fare)
\"\"\"
def charge!(fares) do
  for fare <- fares do
    if fare.price > fare.limit * share do
      total = total + fare.price * discount
    end
  end
end
",
    )
    .asked(Language::En)
    .concat();
    assert!(
        asked.contains("`charge`") && !asked.contains("cheapest") && !asked.contains("each fare"),
        "{asked}"
    );
}

#[test]
fn a_teammates_comment_is_not_the_students_description() {
    let asked = |mark: &str| {
        let remark = format!("--- waiting.py\n{mark}# Serves whoever has paid their fines\n");
        project(&crate::QUEUE.replace("--- waiting.py\n", &remark)).asked(Language::En).remove(0)
    };
    assert!(asked("").starts_with("You describe this part as “Serves whoever"), "{}", asked(""));
    assert!(!asked("»").contains("Serves whoever"));
}
