//! What could run apart from its file.

use expect_test::expect;
use learntrace_syntax::Outliner;
use proptest::prelude::*;

/// Each name with what it needs, or `-` where it cannot run.
fn needs(path: &str, text: &str) -> String {
    let row = |(name, piece): (String, Option<learntrace_syntax::Piece>)| {
        format!(
            "{name}: {}\n",
            piece.map_or("-".to_owned(), |it| Vec::from_iter(it.needs).join(" "))
        )
    };
    Outliner::default().pieces(path, text).into_iter().map(row).collect()
}

const PYTHON: &str = r#"import math, os.path
from collections import Counter as Tally
LIMIT = 3
cache = {}
TABLE = [1]
TABLE.append(2)
def plain(items: Sequence[Item], *, by=LIMIT):
    total, (a, b) = 0, (1, 2)
    for at, item in enumerate(items):
        total += sorted([x for x in item if (n := x)], key=lambda y: y.size)[at]
    try:
        return f"{math.sqrt(total)}"
    except ValueError as error:
        return error
def counter():
    global LIMIT
def escape(x):
    return x.__class__
@cached
def decorated(): pass
def twice(): pass
def twice(): pass
def named(*, must): pass
try:
    from fast import max
except ImportError:
    pass
if __name__ == "__main__":
    plain = None
"#;

const SCRIPT: &str = r#"import { far } from "./far";
export const LIMIT: number = 3;
let count = 0;
export function pick<T>({ a, b: [c = LIMIT] }: Shape, rest?: T[]): rest is T[] {
  type Local = string
  outer: for (const item of rest!) if (item) continue outer
  const more = (x: number): number => far(x as number)
  if (a) return { c, more } satisfies Result
  else throw new Error(<string>c)
}
const lot = () => Math.random();
async function later() {}
"#;

#[test]
fn python_names_what_it_needs() {
    expect![[r#"
        LIMIT: 
        TABLE: -
        Tally: 
        cache: -
        counter: -
        decorated: -
        escape: -
        fast: -
        math: 
        max: -
        named: -
        os: 
        plain: LIMIT ValueError enumerate math sorted
        twice: -
    "#]]
    .assert_eq(&needs("a.py", PYTHON));
    assert_eq!(
        needs("a.py", "from numpy import *\ndef f(x):\n    return sum(x)\n"),
        "*: -\nf: -\n"
    );
}

#[test]
fn typescript_loses_its_types_and_tells_each_step() {
    assert_eq!(
        needs("a.ts", SCRIPT),
        "LIMIT: \ncount: -\nfar: -\nlater: -\nlot: -\npick: Error LIMIT far\n"
    );
    let pieces = Outliner::default().pieces("a.ts", SCRIPT);
    expect![[r#"
        function pick({ a, b: [c = LIMIT] }, rest) {
          
          $step("pick", 6); outer: for (const item of rest) {$step("pick", 6); if (item) {$step("pick", 6); continue outer}}
          $step("pick", 7); const more = (x) => ($step("pick", 7), far(x))
          $step("pick", 8); if (a) {$step("pick", 8); return { c, more }}
          else {$step("pick", 9); throw new Error(c)}
        }"#]].assert_eq(&pieces["pick"].as_ref().unwrap().code);
}

proptest! {
    #![proptest_config(learntrace_testing::seeded(150))]

    /// Whatever is cut out of a file, what is left to run is sound code.
    #[test]
    fn a_piece_of_a_damaged_file_is_whole_or_absent(is_python: bool, at in 0..600usize, length in 0..12usize) {
        let (text, path, run) = if is_python { (PYTHON, "a.py", "a.py") } else { (SCRIPT, "a.ts", "a.js") };
        let at = at % (text.len() - length);
        let (text, mut outliner) = (format!("{}{}", &text[..at], &text[at + length..]), Outliner::default());
        for piece in outliner.pieces(path, &text).into_values().flatten() {
            prop_assert!(!outliner.outline(run, &piece.code).broken, "{}", piece.code);
            prop_assert!(piece.lines.0 <= piece.lines.1 && piece.lines.1 as usize <= text.lines().count());
        }
    }
}
