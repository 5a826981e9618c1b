//! Decisions that a function shows, each beside code that only looks like it.

use learntrace_topics::Matter;

use crate::project;

/// What is asked of the code, on any topic and in any place.
fn asks(path: &str, code: &str) -> Vec<&'static str> {
    let topics = project(&format!("--- {path}\n{code}")).topics();
    let questions = topics.into_iter().flat_map(|it| it.questions);
    questions
        .filter_map(|it| if let Matter::Facts(it) = it.matter { Some(it.ask) } else { None })
        .collect()
}

#[track_caller]
fn check(ask: &str, path: &str, shows: &str, (old, new): (&str, &str)) {
    assert!(asks(path, shows).contains(&ask), "{:?}", asks(path, shows));
    assert!(shows.contains(old) && !asks(path, &shows.replace(old, new)).contains(&ask));
}

#[test]
fn an_amount_that_is_checked_before_a_write_can_be_raced_for() {
    let code = "def lend(wanted):
    book = db.execute('SELECT stock FROM book WHERE id = ?', [wanted])
    if book.stock - book.held < 1:
        return None
    db.execute('UPDATE book SET stock = stock - 1 WHERE id = ?', [wanted])
";
    check("race", "lending.py", code, ("book.stock - book.held < 1", "book.year - book.age < 1"));
}

#[test]
fn two_requests_must_agree_unless_one_only_reads() {
    let code = "async function praise(film, words) {
  const review = await axios.post('/reviews', { words });
  if (review.stars > film.stars) { film.best = review; }
  await axios.put('/films/top', { review });
}
";
    check("in-step", "praise.js", code, ("axios.put('/films/top'", "axios.post('/films/search'"));
}

#[test]
fn a_weighted_sum_is_a_choice_and_a_plain_one_is_not() {
    let code = "def merit(flats, wish):
    for flat in flats:
        flat.merit = 0.7 * flat.light + 0.3 * flat.quiet
";
    check(
        "weights",
        "flats.py",
        code,
        ("0.7 * flat.light + 0.3", "flat.rooms * flat.light + flat.floor"),
    );
}

#[test]
fn a_fraction_is_a_threshold_and_a_count_is_not() {
    let code = "def pair(faces):
    for face in faces:
        if face.likeness >= 0.82:
            keep(face)
";
    check("value", "faces.py", code, ("face.likeness >= 0.82", "face.kinds >= 4"));
}

#[test]
fn a_server_promises_ownership_uniqueness_and_an_order_of_states() {
    let handler = |check: &str| {
        format!(
            "app = Flask(__name__)\n@app.post('/loans')\ndef renew():\n    loan = db.execute('SELECT * FROM loan WHERE id = ?', [wanted])\n{check}\n    db.execute('UPDATE loan SET due = ? WHERE id = ?', [due, wanted])\n"
        )
    };
    let owned =
        handler("    if loan.user_id != current_user.id:\n        abort(403)\n        return");
    check("owner", "a.py", &owned, ("current_user.id", "shelf.id"));
    let once =
        handler("    if loan.renewed > 0:\n        raise Refused('You have already renewed it')");
    check("duplicate", "a.py", &once, ("already renewed", "not yet read"));
    check(
        "state",
        "a.py",
        &handler("    loan.status = 'renewed'"),
        ("loan.status", "response.status"),
    );
}

#[test]
fn two_ways_of_one_job_are_compared() {
    let function = |name: &str, step: &str| {
        format!("def {name}(rows):\n    for row in rows:\n        total += {step}\n")
    };
    let code = function("spread_naive", "row * row")
        + &function("spread_vectorized", "row @ row.T - mean");
    check("two-ways", "a.py", &code, ("spread_vectorized", "centre_vectorized"));
}

#[test]
fn requests_that_different_clicks_send_need_not_agree() {
    let code = "async function praise(film, words) {
  const review = await axios.post('/reviews', { words });
  if (review.stars > film.stars) { film.best = review; }
  await axios.put('/films/top', { review });
}
";
    let second = "await axios.put('/films/top', { review });";
    for later in [
        "button.addEventListener('click', () => axios.put('/films/top', { review }));",
        "return <Star onClick={() => axios.put('/films/top', { review })} />;",
    ] {
        check("in-step", "praise.jsx", code, (second, later));
    }
}

#[test]
fn a_function_that_starts_over_is_no_recursion() {
    let code = "def weigh(box, depth):
    for inner in box.boxes:
        if inner.depth < depth:
            weigh(inner, depth)
        box.weight = box.weight + inner.weight * depth
";
    check("recursion", "boxes.py", code, ("weigh(inner, depth)", "weigh(box, depth)"));
}

#[test]
fn a_table_that_refers_to_none_is_asked_about_if_it_was_designed() {
    let code =
        "CREATE TABLE sighting (id INT PRIMARY KEY, species TEXT, reserve TEXT, flock INT);\n";
    check("columns", "schema.sql", code, (", reserve TEXT, flock INT", ""));
}

#[test]
fn a_name_of_the_form_one_to_another_converts() {
    let code = "def roman_to_arabic(numeral):
    for place, letter in enumerate(numeral):
        if WORTH[letter] < WORTH[numeral[place + 1]]:
            total = total - 2 * WORTH[letter]
        total = total + WORTH[letter]
";
    check("converting", "numerals.py", code, ("roman_to_arabic", "jump_to_arabic"));
}

#[test]
fn a_method_that_calls_an_imported_namesake_is_no_recursion() {
    let code = "import { flatten } from './trees';
class Shelf {
  flatten(box, depth) {
    for (const inner of box.boxes) {
      if (inner.depth < depth) { this.flatten(inner, depth); }
      box.weight = box.weight + inner.weight * depth;
    }
  }
}
";
    check("recursion", "shelf.js", code, ("this.flatten", "flatten"));
}

#[test]
fn a_name_that_says_what_a_function_is_for_chooses_the_question() {
    let code = "def assign_shelves(books):
    for book in books:
        for shelf in shelves:
            shelf[book.kind] = shelf[book.kind] + book.pages
";
    check("assigning", "shelves.py", code, ("assign_shelves", "shelve"));
}

#[test]
fn a_function_and_its_near_copy_are_one_topic() {
    let function = |unit: &str| {
        format!(
            "def merge_{unit}(rows):
    start_{unit} = first(rows)
    for row in rows:
        while start_{unit} < row.time:
            start_{unit} = start_{unit} + {unit}
            sums[start_{unit}] = 0
        sums[start_{unit}] += row.amount * row.rate
"
        )
    };
    let code = format!("--- sums.py\n{}{}", function("months"), function("years"));
    assert_eq!(project(&code).topics().len(), 1);
}

#[test]
fn a_function_that_nothing_uses_comes_after_one_in_use() {
    let function = |name: &str, steps: usize| {
        let step = |it| {
            format!("        if {name}_left[{it}] > limit:\n            total += {it} * limit\n")
        };
        let steps = String::from_iter((steps..2 * steps).map(step));
        format!("def {name}(limit):\n    for row in rows:\n{steps}")
    };
    let code = format!("--- a.py\n{}{}", function("tides", 4), function("orbits", 6));
    let first = |rest: &str| project(&format!("{code}{rest}")).topics().remove(0).key;
    assert_eq!(first("tides(1)\n"), "a.py tides");
    assert_eq!(first("tides(1)\nlater(orbits)\n"), "a.py orbits");
    assert_eq!(first("tides(1)\ndef abandoned():\n    orbits(1)\n"), "a.py tides");
    assert_eq!(first("tides(1)\n@app.command()\ndef night():\n    orbits(1)\n"), "a.py orbits");
}

#[test]
fn a_short_function_is_asked_about_if_it_decides_in_a_loop() {
    let code = "int toll(int axles) {
  int sum = 0;
  for (int i = 0; i < axles; i++) {
    if (i > 1) { sum++; }
  }
  return sum;
}
";
    check("hardest", "toll.c", code, ("if (i > 1) { sum++; }", "sum++;"));
}

#[test]
fn inline_text_is_no_optimisation() {
    let code = "def inline_calls(blocks):
    for block in blocks:
        for at, node in enumerate(block.nodes):
            if node.size + block.size < block.room:
                block.nodes[at] = node.body
";
    check("optimising-code", "passes.py", code, ("inline_calls", "inline_links"));
}

#[test]
fn a_signal_named_like_a_programs_call_shows_no_idea_of_programs() {
    let body = "  if (wish && held < most) semaphore = semaphore - wish;
  if (done && held > least) semaphore = semaphore + done;
  if (wish && held >= most) waiting = waiting + wish;
  if (done && waiting > least) waiting = waiting - done;
";
    let program = format!("void arbiter(int wish) {{\n{body}}}\n");
    let circuit = format!("module arbiter(input wish);\nalways @* begin\n{body}end\nendmodule\n");
    assert!(asks("arbiter.c", &program).contains(&"locking"));
    assert_eq!(asks("arbiter.v", &circuit), ["circuit"]);
}
