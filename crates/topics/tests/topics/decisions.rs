//! Decisions that a function shows, each beside code that only looks like it.

use learntrace_topics::Matter;

use crate::project;

/// What is asked of the code, on any topic and in any place.
pub fn asks(path: &str, code: &str) -> Vec<&'static str> {
    let topics = project(&format!("--- {path}\n{code}")).topics();
    let questions = topics.into_iter().flat_map(|it| it.questions);
    questions
        .filter_map(|it| if let Matter::Facts(it) = it.matter { Some(it.ask) } else { None })
        .collect()
}

#[track_caller]
pub fn check(ask: &str, path: &str, shows: &str, (old, new): (&str, &str)) {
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
fn a_threshold_that_has_a_name_is_a_choice_and_a_count_is_not() {
    let code = "LIKENESS_THRESHOLD = 0.82
def pair(faces):
    for face in faces:
        if face.likeness >= LIKENESS_THRESHOLD:
            keep(face)
";
    check("value", "faces.py", code, ("LIKENESS_THRESHOLD", "KINDS_OF_FACE"));
}

#[test]
fn a_server_promises_ownership_and_an_order_of_states() {
    let handler = |check: &str| {
        format!(
            "app = Flask(__name__)\n@app.post('/loans')\ndef renew():\n    loan = db.execute('SELECT * FROM loan WHERE id = ?', [wanted])\n{check}\n    db.execute('UPDATE loan SET due = ? WHERE id = ?', [due, wanted])\n"
        )
    };
    let owned =
        handler("    if loan.user_id != current_user.id:\n        abort(403)\n        return");
    check("owner", "a.py", &owned, ("current_user.id", "shelf.id"));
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
    check("method", "toll.c", code, ("if (i > 1) { sum++; }", "sum++;"));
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
    assert_eq!(asks("arbiter.v", &circuit), ["logic"]);
    assert_eq!(asks("arbiter.v", &circuit.replace("@*", "@(posedge tick)")), ["circuit"]);
}

const TIDES: &str = "def flood(basins):
    # Raise each basin by the water that flows in
    for basin in basins:
        basin.level = basin.level + basin.inflow * hours
    # Spill what stands above the dyke
    for basin in basins:
        if basin.level > basin.dyke:
            basin.below.inflow = basin.level - basin.dyke
";

#[test]
fn comments_mark_steps_unless_they_only_close_or_put_off_one() {
    for other in ["End of the rising water", "暂不处理溢出堤坝的水量"] {
        check("steps", "tides.py", TIDES, ("Spill what stands above the dyke", other));
    }
}

#[test]
fn a_comment_gives_a_reason_unless_every_program_has_that_one() {
    let code = TIDES.replace("the dyke\n", "the dyke first, because lower basins depend on it\n");
    check("reason", "tides.py", &code, ("lower basins depend on it", "a basin may be null here"));
}

#[test]
fn a_function_that_says_it_is_a_copy_is_doubted() {
    let is_doubted =
        |head: &str| project(&format!("--- a.py\n{head}\n{TIDES}")).topics()[0].is_doubtful;
    assert!(is_doubted("# Copied from a forum") && is_doubted("# 本函数为网上复制"));
    assert!(
        !is_doubted("# Levels are copied into the report") && !is_doubted("say('copied from')")
    );
}

#[test]
fn datagrams_have_no_connection_to_lose() {
    let code = "void relay(int sock) {
  int server = socket(AF_INET, SOCK_DGRAM, 0);
  while (running) {
    int client = accept(sock, 0, 0);
    if (recv(sock, buffer, room, 0) > least) { send(sock, buffer, room, 0); }
  }
}
";
    check("sockets", "relay.c", code, ("accept(sock, 0, 0)", "waiting(sock, 0, 0)"));
}

#[test]
fn a_header_that_only_declares_shows_no_idea() {
    let code =
        "int lock_mutex(struct mutex *held);\nint mutex_lock(struct mutex *held, int patience);\n";
    assert_eq!(asks("locks.h", code), [""; 0]);
}

#[test]
fn drawing_that_is_all_arithmetic_is_an_algorithm() {
    let code = "def draw_line(x0, y0, x1, y1, algorithm):
    dx, dy = x1 - x0, y1 - y0
    error = 2 * dy - dx
    for x in range(x0, x1):
        pixels[x] = y0
        if error > 0:
            y0 = y0 + 1
            error = error - 2 * dx
        error = error + 2 * dy
";
    check("method", "lines.py", code, ("draw_line", "print_line"));
}

#[test]
fn a_status_that_a_request_brings_is_no_step_in_an_order() {
    let code = "def renew(loan):
    loan.status = labels['renewed']
    db.execute('UPDATE loan SET due = ? WHERE id = ?', [due + days * weeks, wanted])
";
    check("state", "a.py", code, ("labels[", "request.form["));
}

#[test]
fn the_fields_of_a_test_are_no_data_model() {
    let code = "class Floor { int height; }
class Room { int size; }
class Tower { Floor floor; Room room; }
";
    check("classes", "entity/Tower.java", code, ("class Tower", "class TowerTest"));
}

#[test]
fn a_guessed_call_carries_a_write_only_if_its_name_is_particular() {
    let code = "class Ledger:
    def enter_fine(self):
        db.execute('INSERT INTO fine (amount) VALUES (?)', [self.days * rate])
def lend(wanted, found):
    db.execute('UPDATE book SET stock = stock - 1 WHERE id = ?', [wanted + offset])
    if wanted.days > limit * weeks:
        found.enter_fine()
";
    check("in-step", "lending.py", code, ("enter_fine", "save"));
}

#[test]
fn rules_of_style_are_no_steps() {
    let rule = |it| {
        format!(".part{it} {{\n  -moz-tab-size: {it} - wide-{it};\n  for-{it}: tall * {it};\n}}\n")
    };
    assert_eq!(asks("look.css", &String::from_iter((0..12).map(rule))), [""; 0]);
}
