//! Each rule on small programs, with the facts that its rubric must state.

use learntrace_base::{Detail, Recheck, Zone};
use learntrace_index::{Digest, Index};
use learntrace_journal::{Statements, Worded};
use learntrace_protocol::Spoken;
use learntrace_reading::Version;
use learntrace_record::{Dossier, Scope, Snapshot};
use learntrace_syntax::Outliner;
use learntrace_words::{Language, Words, check, plain};
use proptest::prelude::*;

use super::{Ground, Wish, says::*};
use crate::{DefenceCause, Question, topic::Topic};

pub(crate) fn ground(files: &[(&str, &str)]) -> Ground {
    let digests = files.iter().map(|(path, text)| Digest::of(path, text, &mut Outliner::default()));
    let mut ground = Ground::new(&Index::of(digests.collect(), &[]));
    files.iter().filter(|(path, _)| learntrace_codebase::is_code(path)).for_each(|(path, text)| {
        ground.read(&Version::new(&mut Outliner::default(), path, text), &Default::default())
    });
    ground
}

pub(crate) fn without_history<T>(work: impl FnOnce(&Dossier) -> T) -> T {
    work(&Dossier::new(
        &Snapshot::new("shop".into(), Zone::default(), Scope::default()),
        &Statements::default(),
    ))
}

pub(crate) fn questions(files: &[(&str, &str)], count: usize) -> Vec<Question> {
    without_history(|dossier| ground(files).details(&Wish { count, ..Wish::default() }, dossier))
}

/// For each question of `rule`, what its points say: each one's details, without the shared two.
fn rubrics(rule: &str, path: &str, code: &str) -> Vec<String> {
    let ground = ground(&[(path, code)]);
    let all = ground.prospects.iter().flat_map(|prospect| {
        prospect.leads.iter().map(|it| ground.question(prospect, it, Vec::new()))
    });
    let point = |point: &crate::question::Point| {
        let Worded::Rule(phrase) = &point.expected else { unreachable!() };
        let details = phrase
            .details
            .iter()
            .filter(|(name, _)| !["function", "line"].contains(&name.as_str()));
        let details = details.map(|(_, it)| match it {
            Detail::Number(it) => it.to_string(),
            Detail::Text(it) => it.clone(),
            Detail::List(it) => it.join(","),
        });
        details.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ¦ ")
    };
    let asked = all.inspect(assert_worded).filter(|it| it.ask.code == format!("viva-{rule}"));
    asked.map(|it| it.points.iter().map(point).collect::<Vec<_>>().join(" | ")).collect()
}

/// Every text is whole in both languages, and every line that a point names is in the quote.
fn assert_worded(question: &Question) {
    thread_local!(static WORDS: [Words; 2] = Language::ALL.map(Words::for_engine));
    let ruled = question.points.iter().flat_map(|it| {
        [
            it.aspect.clone(),
            it.expected.clone(),
            it.ruled("probe"),
            it.ruled("lesson"),
            it.ruled("again"),
        ]
    });
    for worded in ruled.chain([Worded::Rule(question.ask.clone())]) {
        WORDS.with(|all| {
            for text in all.iter().map(|words| plain(&Spoken::of(&worded, words).text)) {
                assert!(
                    !text.contains("{$")
                        && !text.starts_with("point-")
                        && !text.starts_with("viva-"),
                    "{text}"
                );
            }
        });
    }
    assert!(
        question
            .points
            .iter()
            .filter_map(|it| it.line)
            .all(|line| question.exhibits[0].has_line(line))
    );
    assert_eq!(question.points.iter().map(|it| it.weight).sum::<u32>(), 100);
}

#[track_caller]
fn check(rule: &str, path: &str, code: &str, expected: &[&str]) {
    assert_eq!(rubrics(rule, path, code), expected);
}

#[test]
fn a_refusal_says_what_it_protects_and_how_it_reaches_the_caller() {
    let python = "def pay(sum, cash):\n    if sum > cash:\n        raise Short(sum)\n    take(sum)\n\ndef buy():\n    pay(1, 2)\n";
    check(
        "refusal",
        "a.py",
        python,
        &["sum > cash | take(sum) | raise Short(sum) ¦ buy ¦ 1 ¦ throw"],
    );
    let c = "int put(int n) {\n  if (n >= CAP)\n    return -1;\n  items[n] = 1;\n  return 0;\n}\n";
    check("refusal", "a.c", c, &["n >= CAP | items[n] = 1 | return -1 ¦ 0 ¦ return"]);
    check(
        "refusal",
        "a.go",
        "package a\nfunc f() error {\n\terr := g()\n\tif err != nil {\n\t\treturn err\n\t}\n\th()\n\treturn nil\n}\n",
        &[],
    );
    check(
        "refusal",
        "a.js",
        "function f(all) {\n  all.map((x) => {\n    if (x.bad) { return error; }\n    use(x);\n  });\n  done();\n}\n",
        &[],
    );
}

#[test]
fn a_guard_refuses_when_its_condition_is_false() {
    let swift =
        "func put(n: Int) throws {\n  guard n < most else {\n    throw Full()\n  }\n  keep(n)\n}\n";
    check("refusal", "a.swift", swift, &["!(n < most) | keep(n) | throw Full() ¦ 0 ¦ throw"]);
    check("boundary", "a.swift", swift, &[]);
}

#[test]
fn a_handler_says_what_it_does_with_the_failure() {
    let java = |body: &str| {
        format!(
            "class A {{\n void load() {{\n  try {{\n   data = read(path);\n  }} catch (IOException e) {{\n   {body}\n  }}\n }}\n}}\n"
        )
    };
    check("handler", "A.java", &java(""), &["swallow | read | IOException ¦ narrow"]);
    let skips = java("lost++; continue;");
    check("handler", "A.java", &skips, &["continue ¦ jump | read | IOException ¦ narrow"]);
    check(
        "handler",
        "A.java",
        &java("e.printStackTrace();"),
        &["log | read | IOException ¦ narrow"],
    );
    check(
        "handler",
        "A.java",
        &java("throw new Lost(e);"),
        &["throw new Lost(e) ¦ throw | read | IOException ¦ narrow"],
    );
    check(
        "handler",
        "a.py",
        "def f():\n    try:\n        x = load()\n    except Exception:\n        return None\n",
        &["return None ¦ return | load | Exception ¦ broad"],
    );
}

#[test]
fn a_handler_with_two_paths_is_not_said_to_take_one() {
    let code = "def f():\n    try:\n        load()\n    except (A, B, C, D) as e:\n        if e.code == 404:\n            raise Lost()\n        return []\n    except E:\n        note()\n";
    check("handler", "a.py", code, &["raise Lost() ¦ depends | load | A | B | C | D ¦ narrow"]);
    check("refusal", "a.py", code, &[]);
    let rivals = "def f(a):\n    if a == 1:\n        one()\n    elif a == 2:\n        if bad(a):\n            raise No()\n    else:\n        other()\n    done()\n";
    assert!(rubrics("refusal", "a.py", rivals)[0].contains("| done() |"));
}

#[test]
fn a_handler_that_throws_again_hides_nothing() {
    let code = "function f() {\n  try {\n    load(a);\n  } catch (e) {\n    undo();\n    throw e;\n  }\n}\n";
    check("handler", "a.js", code, &["throw e ¦ throw | load | rethrown"]);
}

#[test]
fn work_that_is_waited_for_is_said_to_be() {
    let meanwhile = |later: &str| {
        let code =
            format!("fn f() {{\n    let child = command.spawn();\n    log(1);\n    {later};\n}}\n");
        rubrics("spawn", "a.rs", &code)[0].split(" ¦ ").next().unwrap().to_owned()
    };
    let cases = ["child.wait()", "child.wait_with_output()", "child.join()", "names.join(\",\")"];
    assert_eq!(cases.map(meanwhile), ["waits", "waits", "waits", "goes"]);
}

#[test]
fn a_loop_lists_all_that_changes_its_test() {
    let code = "def f(todo):\n    while todo:\n        top = todo.pop()\n        todo.extend(top.children)\n        seen.add(top)\n";
    check(
        "loop",
        "a.py",
        code,
        &["top = todo.pop(),todo.extend(top.children) ¦ seen | todo ¦ condition | seen.add(top)"],
    );
}

#[test]
fn a_quote_has_its_constants_and_marks_what_it_leaves_out() {
    let (filler, text) = ("    step()\n".repeat(60), "    words\n".repeat(30));
    let code = format!(
        "LIMIT = 3\nOTHER = 4\ndef f(n):\n    \"\"\"\n{text}    \"\"\"\n    if n > LIMIT:\n        n = LIMIT\n{filler}    return n\n"
    );
    let question = questions(&[("a.py", &code)], 1).remove(0);
    let lines = Vec::from_iter(question.exhibits[0].excerpt.lines.iter().map(|it| it.text.trim()));
    assert_eq!(
        (&lines[..3], lines.last()),
        (&["LIMIT = 3", "def f(n):", "if n > LIMIT:"][..], Some(&"return n"))
    );
    let recheck = |code: String| question.seal.as_ref().unwrap().recheck(&code);
    assert_eq!(
        [recheck(code.replace("= 4", "= 5")), recheck(code.replace("= 3", "= 5"))],
        [Recheck::Unchanged, Recheck::Changed]
    );
}

#[test]
fn a_recursion_names_its_base_case_and_a_namesake_is_none() {
    let rust = "fn gcd(a: u32, b: u32) -> u32 {\n    if b == 0 {\n        return a;\n    }\n    gcd(b, a % b)\n}\n";
    check("recursion", "a.rs", rust, &["b == 0 ¦ returns | gcd(b, a % b) | "]);
    check(
        "recursion",
        "a.py",
        "class A:\n    def save(self, x):\n        if x:\n            self.store.save(x)\n",
        &[],
    );
}

#[test]
fn a_loop_names_what_moves_it_and_how_it_ends() {
    let halve = "def steps(n):\n    count = 0\n    while n > 1:\n        n //= 2\n        count += 1\n    return count\n";
    check("loop", "a.py", halve, &["n //= 2 ¦ seen | n > 1 ¦ condition | count += 1"]);
    let ring = "int f(struct n *p) {\n  for (p = head; ; p = p->next) {\n    if (p->free)\n      return 1;\n    visit(p);\n  }\n}\n";
    assert_eq!((rubrics("loop", "a.c", ring).len(), rubrics("search", "a.c", ring).len()), (1, 0));
    let leaving = "def f(q):\n    while q.size:\n        if q.bad:\n            q.size = 0\n            return\n        pump(q)\n";
    check("loop", "a.py", leaving, &["q.size ¦ unseen | q.size ¦ condition | pump(q)"]);
    let find = "function find(all, id) {\n  for (const it of all) {\n    if (it.id === id) return it;\n  }\n  return null;\n}\n";
    check("search", "a.js", find, &["next ¦ return null | return it ¦ it.id === id | 1"]);
    let pairs =
        "def pairs(a, b):\n    for x in a:\n        for y in b:\n            out.append(x + y)\n";
    check("nested", "a.py", pairs, &["out.append(x + y) | 2 | "]);
}

#[test]
fn a_boundary_says_which_side_equality_falls_on() {
    let code = |test: &str| {
        format!("def fee(days):\n    if {test}:\n        return 0\n    return days * 2\n")
    };
    for (mark, side) in [("<", "fails"), ("<=", "holds"), (">", "fails"), (">=", "holds")] {
        let found = rubrics("boundary", "a.py", &code(&format!("days {mark} GRACE")));
        assert!(
            found[0].starts_with(&format!("days {mark} GRACE ¦ days ¦ {side} ¦ GRACE |")),
            "{found:?}"
        );
    }
    for other in ["len(days) > 0", "0 < days < 9", "not days < 3", "days == 3"] {
        check("boundary", "a.py", &code(other), &[]);
    }
    check(
        "boundary",
        "A.java",
        "class A { void f(Object x) { if (x instanceof List<?>) { go(); } } }",
        &[],
    );
}

#[test]
fn a_branch_does_not_take_what_follows_a_loop_for_its_other_path() {
    let code = "def f(all):\n    for x in all:\n        if x.a and x.b:\n            keep(x)\n    return done()\n";
    check("branch", "a.py", code, &["x.a,x.b ¦ all | keep(x) ¦ x.a and x.b | end"]);
}

#[test]
fn only_state_that_outlives_the_call_is_asked_about() {
    check("state", "a.py", "def f(self, **more):\n    more['a'] = 1\n    self.n += 1\n", &[]);
    let go = "package a\nfunc (c *Cache) Add(k string, n int) {\n\tc.items[k] = n\n\tc.size += n\n}\nfunc (c *Cache) Len() int {\n\treturn len(c.items)\n}\n";
    check(
        "state",
        "a.go",
        go,
        &["c.items[k] = n ¦ c.size += n | 1 ¦ c.items ¦ Cache.Len | c.size += n"],
    );
    check(
        "state",
        "a.py",
        "def f(n):\n    seen = []\n    total = 0\n    seen.append(n)\n    total += n\n",
        &[],
    );
    check(
        "state",
        "a.py",
        "class A:\n    def __init__(self):\n        self.a = []\n        self.b = 0\n",
        &[],
    );
    check(
        "state",
        "a.py",
        "class A:\n    def f(self, x):\n        if x:\n            self.a += 1\n        else:\n            self.b += 1\n",
        &[],
    );
}

#[test]
fn a_lock_says_how_it_is_released() {
    let go = "package a\nfunc (c *C) Inc() {\n\tc.mu.Lock()\n\tdefer c.mu.Unlock()\n\tc.n++\n}\n";
    check("lock", "a.go", go, &["c.n++ | c.n++ | 1 ¦ deferred"]);
    check(
        "lock",
        "a.py",
        "class C:\n    def inc(self):\n        with self.lock:\n            self.n += 1\n",
        &["self.n += 1 | self.n += 1 | 0 ¦ scoped"],
    );
    check(
        "lock",
        "a.c",
        "void inc(struct c *c) {\n  acquire(&c->lock);\n  c->n++;\n  release(&c->lock);\n}\n",
        &["c->n++ | c->n++ | 1 ¦ manual"],
    );
    check(
        "lock",
        "a.py",
        "class C:\n    def reset(self):\n        self.lock = Lock()\n        self.n = 0\n",
        &[],
    );
    check(
        "spawn",
        "a.go",
        "package a\nfunc f() {\n\tgo work(1)\n\twg.Wait()\n}\n",
        &["waits ¦ wg.Wait() | go work(1) | "],
    );
}

#[test]
fn spliced_sql_is_told_from_bound_parameters() {
    let code = |query: &str| {
        format!("def user(db, name):\n    row = db.execute({query})\n    return row.first()\n")
    };
    check(
        "access",
        "a.py",
        &code("f\"SELECT * FROM u WHERE n = '{name}'\""),
        &["open | 0 ¦ spliced | used ¦ return row.first()"],
    );
    check(
        "access",
        "a.py",
        &code("\"SELECT * FROM u WHERE n = ?\", [name]"),
        &["open | 1 ¦ database ¦ name | used ¦ return row.first()"],
    );
}

const GUARDED: &str =
    "def pay(sum, cash):\n    if sum > cash:\n        raise Short(sum)\n    return take(sum)\n";

#[test]
fn a_copy_is_asked_once_and_trivial_code_never() {
    let copy = GUARDED.replace("pay", "spend").replace("cash", "funds");
    let files =
        [("a.py", GUARDED), ("b.py", &*copy), ("d.py", "def name(self):\n    return self.name\n")];
    assert_eq!(Vec::from_iter(questions(&files, 9).iter().map(|it| it.about.as_str())), ["pay"]);
}

#[test]
fn a_handler_that_is_repeated_word_for_word_gives_way() {
    let route = |name: &str, work: &str| {
        format!(
            "def {name}(id):\n    try:\n        {work}\n    except Exception as e:\n        forward(e)\n"
        )
    };
    let (first, second) = (route("show", "load(id)"), route("drop", "erase(load(id), 1)"));
    let other = "def mix(a, b):\n    if a.on and b.on:\n        join(a, b)\n";
    let asked = questions(&[("a.py", &*first), ("b.py", &*second), ("c.py", other)], 2);
    assert_eq!(Vec::from_iter(asked.iter().map(|it| it.about.as_str())), ["show", "mix"]);
}

#[test]
fn a_dictionary_is_no_database_and_an_error_page_no_refusal() {
    check("access", "a.py", "def f(key, new):\n    DB[key].update(new)\n", &[]);
    let page =
        "def lost():\n    if wants_json():\n        return error(404)\n    return page(), 404\n";
    check("refusal", "a.py", page, &[]);
}

#[test]
fn tests_and_examples_come_after_plainer_source() {
    let locked = |name: &str, step: &str| {
        format!("def {name}(self):\n    with self.lock:\n        self.n {step}\n")
    };
    let (helper, sample) = (locked("helper", "+= 1"), locked("sample", "-= 2"));
    let files = [("tests/util.py", &*helper), ("examples/a.py", &*sample), ("z.py", GUARDED)];
    assert_eq!(
        Vec::from_iter(questions(&files, 9).iter().map(|it| it.about.as_str())),
        ["pay", "sample", "helper"]
    );
}

#[test]
fn a_secret_never_reaches_a_question() {
    let code = "def pay(sum):\n    password = \"hunter2hunter2\"\n    if sum > LIMIT:\n        raise Short(sum)\n    return take(sum, password)\n";
    let stored = serde_json::to_string(&questions(&[("a.py", code)], 1)).unwrap();
    assert!(stored.contains("take(sum") && !stored.contains("hunter2"));
}

#[test]
fn everything_has_words_in_both_languages() {
    let shared = ["function", "line"];
    check::assert_phrased_with::<Ask>(&[], &shared);
    check::assert_phrased_with::<Expect>(&["aspect", "probe", "lesson", "again"], &shared);
    check::assert_phrased::<Reason>(&["teacher"]);
    check::assert_phrased::<DefenceCause>(&["next"]);
    assert!(Topic::ALL.iter().all(|it| check::codes().contains(&it.code())));
}

fn fragments() -> impl Strategy<Value = String> {
    let words = "if ¦else ¦for ¦while ¦try ¦catch ¦except ¦return ¦raise ¦throw ¦break¦go ¦defer ¦with ¦def f(a):¦void f(int a) {¦func f() {¦function f(a) {¦\
        f(a)¦a¦self.b¦c[0]¦1¦ = ¦ += ¦++¦ < ¦ >= ¦ && ¦(¦)¦{¦}¦:¦;¦.append(¦lock()¦db.execute(¦\"select 1\"¦\n¦\n    ¦\n        ¦名";
    prop::collection::vec(prop::sample::select(Vec::from_iter(words.split('¦'))), 0..40)
        .prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(learntrace_testing::seeded(200))]

    #[test]
    fn any_code_gives_whole_questions_or_none(body in fragments(), ending in prop::sample::select(vec!["py", "c", "go", "js"])) {
        let code = match ending {
            "py" => format!("def f(a):\n    if a < 1:\n        g(a)\n    {body}\n"),
            "c" => format!("int f(int a) {{\n  if (a < 1) g(a);\n  {body};\n}}\n"),
            "go" => format!("package a\nfunc f(a int) {{\n  if a < 1 {{ g(a) }}\n  {body}\n}}\n"),
            _ => format!("function f(a) {{\n  if (a < 1) g(a);\n  {body}\n}}\n"),
        };
        questions(&[(&format!("a.{ending}"), &code)], 9).iter().for_each(assert_worded);
    }
}

#[test]
fn a_throw_that_its_own_function_may_catch_is_no_refusal() {
    let check = "if copies < wanted:\n        raise ValueError(copies)\n    lend(copies, wanted)\n";
    let bare = format!("def take(copies, wanted):\n    {check}");
    let caught = format!(
        "def take(copies, wanted):\n  try:\n    {check}  except Exception:\n    apologise(wanted)\n"
    );
    assert_eq!([bare, caught].map(|it| rubrics("refusal", "a.py", &it).len()), [1, 0]);
}

#[test]
fn a_branch_that_calls_another_function_is_no_base_case() {
    let code = |leaf: &str| {
        format!(
            "def block(node):\n    total = 0\n    for it in node.body:\n        total += size(it)\n    return total\n\
             def size(node):\n    if node.is_block:\n        return {leaf}\n    \
             if node.rest > 0:\n        return 1 + size(node.next)\n"
        )
    };
    let base = |leaf| rubrics("recursion", "a.py", &code(leaf)).concat();
    assert!(base("0").starts_with("node.is_block ¦ returns"), "{}", base("0"));
    assert!(base("block(node)").starts_with("node.rest > 0 ¦ branch"), "{}", base("block(node)"));
}
