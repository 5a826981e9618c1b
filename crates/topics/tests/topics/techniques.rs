//! Each technique is seen in the statement that shows it, and not in code that only looks like it.

use learntrace_topics::Matter;
use learntrace_words::Language;

use crate::project;

/// The question's key, the code, the start of the statement to quote, and an edit that leaves a lookalike.
type Case = (&'static str, &'static str, &'static str, (&'static str, &'static str));

const CASES: &[Case] = &[
    (
        "cascade",
        "--- a.js
async function removeClub(db, club) {
  await db.outings.deleteMany({ club });
  await db.fees.deleteMany({ club });
  if (club.size > club.least) await db.clubs.deleteOne({ club });
}",
        "await db.",
        ("removeClub", "sweepHalls"),
    ),
    (
        "two-stores",
        "--- Marks.kt
fun pin(trail: Trail) {
    if (trail.height > trail.start + 9) trailDao.update(trail)
    firestore.collection(name).add(trail)
}",
        "trailDao.update",
        ("firestore.collection(name)", "recent"),
    ),
    (
        "subprocess",
        "--- a.py
def grade(sheet):
    done = subprocess.run([marker, sheet])
    for line in done.stdout:
        tally.append(line)",
        "done = subprocess.run",
        ("subprocess.run", "engine.run"),
    ),
    (
        "lagging",
        "--- a.py
def warmth(days):
    days[before] = days[heat].shift(3)
    days[rise] = days[heat] - days[before]",
        "days[before] =",
        ("shift", "round"),
    ),
    (
        "summing-up",
        "--- a.py
def yields(plots):
    means = plots.groupby(soil).mean()
    means[gain] = means[crop] / means[seed]",
        "means = plots.groupby",
        ("groupby", "assign"),
    ),
    (
        "layout",
        "--- a.c
void heading(char *bytes, Note *note) {
  note->kind = ntohs(bytes[2]);
  note->span = ntohs(bytes[4]) * 4;
}",
        "note->",
        ("note->kind", "note->port"),
    ),
    (
        "blocks",
        "--- a.py
def place(offset, size):
    first = offset // BLOCK_SIZE
    rest = size - first * 2",
        "first = offset",
        ("BLOCK_SIZE", "ROW_WIDTH"),
    ),
    (
        "fields",
        "--- a.py
def visitor(line):
    cells = line.split(';')
    guest[age] = int(cells[1])
    guest[stay] = int(cells[2])",
        "cells = line.split",
        ("split(';')", "split()"),
    ),
    (
        "effects",
        "--- Rota.jsx
function Rota({ week }) {
  useEffect(() => {
    if (week > first + 1) loadShifts(week);
    total = week * hours;
  }, [week]);
}",
        "loadShifts(week)",
        ("useEffect", "useMemo"),
    ),
    (
        "jumps",
        "--- a.py
def repeat(node):
    label = fresh(node)
    for part in node.parts:
        emit_goto(label)",
        "emit_goto",
        ("emit_goto", "emit_load"),
    ),
    (
        "angles",
        "--- a.py
def aim(gun, prey):
    angle = atan2(prey.y - gun.y, prey.x - gun.x)
    gun.turn = angle - gun.rest",
        "angle = atan2",
        ("atan2", "max"),
    ),
    (
        "chance",
        "--- a.py
def seat(hall):
    while hall.free > hall.kept:
        row = random.randint(0, hall.rows)
        if hall.fits(row):
            return row",
        "row = random",
        ("row = random", "token = random"),
    ),
    (
        "motion",
        "--- a.py
def fall(ball):
    if ball.y > ball.floor:
        ball.y += ball.velocity
    if ball.y > ball.roof:
        ball.hits += 1",
        "ball.y +=",
        ("velocity", "margin"),
    ),
    (
        "pruning",
        "--- a.py
def wilt(plants):
    for plant in plants:
        if plant.water < plant.need:
            plants.remove(plant)",
        "plants.remove",
        ("in plants", "in list(plants)"),
    ),
    (
        "state-machine",
        "--- A.java
class A { void tick(int heat) {
  if (heat > top) phase = BOILING;
  if (heat < low) phase = FROZEN;
  if (heat < top - low) phase = LIQUID;
} }",
        "phase =",
        ("LIQUID", "FROZEN"),
    ),
    (
        "grid",
        "--- a.py
def spread(board, x, y):
    board[x + 1][y] = board[x][y] / 2
    board[x][y - 1] = board[x][y] / 3",
        "board[",
        ("board", "costs"),
    ),
    (
        "deadline",
        "--- a.py
def sweep(leases):
    for lease in leases:
        if lease.age > lease.ttl:
            lease.close()",
        "lease.age > lease.ttl",
        ("ttl", "rank"),
    ),
    (
        "patterns",
        "--- a.py
def dose(note):
    for line in note:
        amount = re.search(grams, line)
        often = re.search(daily, line)",
        "",
        ("often = re.search", "often = find"),
    ),
    (
        "pointing",
        "--- a.py
def pick(mouse_x, left):
    column = (mouse_x - left) // side
    chosen[column] = column + 1",
        "column = (mouse_x",
        ("mouse_x", "length"),
    ),
    (
        "ranking",
        "--- a.py
def shortlist(flats):
    for flat in flats:
        flat.worth = flat.rooms / flat.rent
    best = sorted(flats, key=distance)",
        "best = sorted",
        ("distance", "title"),
    ),
    (
        "waiting",
        "--- a.v
module feed(input clk, input ready, output reg start);
always @(posedge clk) begin
  if (ready && count < 4) start <= 1;
  count <= count + 1;
end
endmodule",
        "ready &&",
        ("ready", "lit"),
    ),
    (
        "widths",
        "--- a.v
module mix(input clk);
always @(posedge clk) begin
  level <= (gain * sample) >>> 4;
  count <= count + 1;
end
endmodule",
        "level <=",
        (">>> 4", "+ 4"),
    ),
];

fn quoted(code: &str, ask: &str) -> Option<String> {
    let questions = project(code).topics().into_iter().flat_map(|it| it.questions);
    let mut facts = questions.filter_map(|it| match it.matter {
        Matter::Facts(facts) if facts.ask == ask => Some(facts.fact),
        _ => None,
    });
    facts.next().map(|it| it.quotes.concat())
}

#[test]
fn each_quotes_its_statement_and_passes_over_its_lookalike() {
    let wrong = CASES.iter().filter_map(|(ask, code, start, (real, alike))| {
        let (shown, lookalike) = (quoted(code, ask), quoted(&code.replace(real, alike), ask));
        let is_right =
            shown.as_ref().is_some_and(|it| it.starts_with(start)) && lookalike.is_none();
        (!is_right).then_some((ask, shown, lookalike))
    });
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn code_that_only_looks_like_a_technique_is_not_asked_about_as_one() {
    let is_asked =
        |code: &str, words: &str| project(code).asked(Language::En).concat().contains(words);
    let board = |step: &str| {
        format!(
            "--- life.py\ndef survives(grid, row, column):\n    count = 0\n    if grid[row - 1][column - 1] > 0:\n        count += grid[row - 1][column - 1]\n    if grid[row {step} 1][column - 1] > 0:\n        count += grid[row {step} 1][column - 1]\n    return count * 2 > row\n"
        )
    };
    assert_eq!(["+", "-"].map(|it| is_asked(&board(it), "neighbours")), [true, false]);
    let list = |name: &str| {
        format!(
            "--- list.c\nvoid {name}(Node *head, int id) {{\n  while (head) {{\n    Node *gone = head;\n    head = head->next;\n    if (gone->id > id + 1) free(gone);\n  }}\n}}\n"
        )
    };
    let lent = "--- lend.c\nint lend(int *stock, int count) {\n  int total = 0;\n  for (int at = 0; at < count; at++) {\n    if (stock[at] > total) total = total + stock[at] * 2;\n  }\n  return total;\n}\n";
    let first = |name| project(&(list(name) + lent)).asked(Language::En).remove(0);
    assert_eq!(["drop_later", "free_later"].map(|it| first(it).contains(it)), [true, false]);
}
