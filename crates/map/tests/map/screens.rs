//! What the canvas, the trees, and the drawer are given.

use expect_test::expect;
use learntrace_testing::seeded;
use proptest::prelude::*;

use super::*;

/// `->` is resolved, `?>` possible, and `..` holds.
fn arrows(canvas: &Canvas) -> String {
    let line = |it: &Arrow| {
        let sign = match it.kind {
            ArrowKind::Resolved => "->",
            ArrowKind::Possible => "?>",
            ArrowKind::Holds => "..",
        };
        format!("{} {sign} {}\n", canvas.boxes[it.from].label, canvas.boxes[it.to].label)
    };
    canvas.arrows.iter().map(line).collect()
}

fn tree(branches: &[Branch], indent: &str) -> String {
    let lines = |it: &Branch| {
        let below = if let Inside::These(below) = &it.inside { &below[..] } else { &[] };
        format!("{indent}{}\n{}", shown(&it.mention), tree(below, &format!("{indent}  ")))
    };
    branches.iter().map(lines).collect()
}

#[test]
fn the_canvas_runs_from_the_entry_point_and_folds() {
    let repo = shop();
    let map = Map::of(&repo);
    let mut canvas = map.canvas("");
    expect![[r#"
        app.py -> main
        main -> Stock.__init__
        main -> Stock.take
        main -> show
        show ?> Stock.describe
    "#]]
    .assert_eq(&arrows(&canvas));
    canvas.shown.insert(map.about("main").mention.spot, 0);
    let folded: Canvas = map.atlas.canvas(
        map.spot(""),
        &Unfolding { of: "".into(), shown: Some(canvas.shown) },
        &map.words,
    );
    assert_eq!((&*arrows(&folded), folded.boxes[1].hidden), ("app.py -> main\n", 3));
    expect![[r#"
        app.py -> main
        main -> show
        show ?> Stock.describe
    "#]]
    .assert_eq(&arrows(&map.canvas("describe")));
}

#[test]
fn the_tree_is_the_real_one_and_the_course_builds_from_the_ground_up() {
    let repo = shop();
    let map = Map::of(&repo);
    expect![[r#"
        shop (code)
        tests (tests)
        app.py (entry point)
        README.md (docs)
    "#]]
    .assert_eq(&tree(&map.atlas.branches(map.spot(""), &map.words), ""));
    let course: Course = map.course();
    expect![[r#"
        app.py
          app.py
            main
          stock.py (shop/)
            Stock.__init__
            Stock.take
            Stock.describe?
          report.py (shop/)
            show
        shop (code)
          stock.py
          report.py
          __init__.py
        shop
          app.py (entry point)
        tests (tests)
          test_stock.py (tests)
    "#]]
    .assert_eq(&tree(&[course.flows, course.modules].concat(), ""));
}

#[test]
fn the_drawer_speaks_both_languages() {
    let repo = shop();
    let mut map = Map::of(&repo);
    expect![[r#"
        5 files of code, 29 lines in all (Python). It holds one entry point. Most imported: stock.py, report.py.
        Where to start: app.py

        11 lines of Python. It defines Stock. It is used most by app.py, report.py.
        Defines: Stock
        Used by: app.py, report.py (shop/)
        Tests that reach it: test_stock.py (tests/)
        A change here could affect: app.py, report.py (shop/)
        Start (shop/stock.py)

        A method of 2 lines, in stock.py. app.py reaches it in 2 calls.
        Called by: main (app.py:4)
        Tests that reach it: test_take (test_stock.py:3)
        A change here could affect: main (app.py:4), app.py
        Start (shop/stock.py)

        A method of 2 lines, in stock.py. app.py may reach it in 3 calls. No test was found that calls it, even indirectly.
        Called by: show? (report.py:3)
        A change here could affect: show? (report.py:3), main? (app.py:4), app.py?
        Start (shop/stock.py)
    "#]].assert_eq(&["", "stock.py", "take", "describe"].map(|it| map.drawer(it)).join("\n"));
    map.words = Words::for_engine(Language::Zh);
    expect![[r#"
        stock.py 中的方法，共 2 行。从 app.py 经 2 层调用到达。
        调用方: main (app.py:4)
        相关测试: test_take (test_stock.py:3)
        改动可能影响: main (app.py:4), app.py
        Start (shop/stock.py)
    "#]]
    .assert_eq(&map.drawer("take"));
}

#[test]
fn namesakes_are_told_apart_and_long_names_keep_what_matters() {
    let java = "class ExpressionParser {\n  ExpressionParser() {}\n  void parseOperand() {}\n  public static void main(String[] words) { new ExpressionParser().parseOperand(); }\n}\n";
    let paths = ["page.py", "shop/page.py", "lab1/app/page.py", "lab2/app/page.py"];
    let repo = started(
        &[paths.map(|it| (it, "")).as_slice(), &[("ExpressionParser.java", java)]].concat(),
    );
    let map = Map::of(&repo);
    let found: Vec<Mention> = map.atlas.find("page.py");
    let tabs: Vec<_> = found
        .into_iter()
        .map(|it| map.atlas.distinct_name(map.atlas.spot(&it.spot).unwrap()))
        .collect();
    assert_eq!(tabs, ["lab1/…/page.py", "lab2/…/page.py", "page.py", "shop/page.py"]);
    let boxes =
        map.canvas("").boxes.into_iter().map(|it| format!("{} / {}\n", it.label, it.mention.note));
    expect![[r#"
        main / ExpressionParser
        ExpressionParser() / ExpressionParser.java
        parseOperand / ExpressionParser
    "#]]
    .assert_eq(&boxes.collect::<String>());
}

const FUNCTIONS: usize = 150;

proptest! {
    #![proptest_config(seeded(6))]

    /// Circles, hubs and scores of entry points included.
    #[test]
    fn any_overview_is_small_and_true(
        calls in prop::collection::vec(prop::collection::vec(0..FUNCTIONS, 0..7), FUNCTIONS),
        every in 2..FUNCTIONS,
    ) {
        let (repo, mut files) = (Repo::new(), vec![String::new(); 15]);
        for (at, callees) in calls.iter().enumerate() {
            let body: String = callees.iter().map(|it| format!("    from p{}.m{} import f{it}\n    f{it}()\n", it % 15 % 4, it % 15)).collect();
            let route = if at % every == 0 { format!("@app.get(\"/{at}\")\n") } else { String::new() };
            files[at % 15] += &format!("{route}def f{at}():\n{body}    pass\n");
        }
        for (at, text) in files.iter().enumerate() {
            repo.write(&format!("p{}/m{at}.py", at % 4), text);
        }
        let map = Map::of(&repo);
        for canvas in [map.canvas(""), map.canvas("m3.py"), map.canvas("f7")] {
            prop_assert!((1..=30).contains(&canvas.boxes.len()));
            let number = |at: usize| canvas.boxes[at].label[1..].parse::<usize>().unwrap();
            for arrow in canvas.arrows.iter().filter(|it| it.kind != ArrowKind::Holds) {
                prop_assert!(calls[number(arrow.from)].contains(&number(arrow.to)));
            }
            for (at, it) in canvas.boxes.iter().enumerate() {
                let overlaps = |other: &CanvasBox| (other.corner.0 - it.corner.0).abs() < CanvasBox::SIZE.0 && (other.corner.1 - it.corner.1).abs() < CanvasBox::SIZE.1;
                prop_assert!(!canvas.boxes[..at].iter().any(overlaps));
                if it.mention.kind == SpotKind::Function {
                    let (first, _) = map.atlas.lines(map.atlas.spot(&it.mention.spot).unwrap()).unwrap();
                    let text = String::from_utf8(repo.read(&it.mention.path)).unwrap();
                    let mut lines = text.lines().skip(first as usize - 1).take(2);
                    let header = format!("def {}():", it.label);
                    prop_assert!(lines.any(|line| line == header));
                }
            }
        }
    }
}

#[test]
fn the_course_names_deep_folders_by_where_they_differ() {
    let code = "class Part { int size() { return 1; } }\n";
    let paths = ["users", "tasks"].map(|it| format!("src/main/java/org/course/{it}/Part.java"));
    let repo = started(&[(&paths[0], code), (&paths[1], code)]);
    let course: Course = Map::of(&repo).course();
    let mut names = Vec::from_iter(course.modules.into_iter().map(|it| it.mention.name));
    names.sort();
    assert_eq!(names, ["tasks/", "users/"]);
}

#[test]
fn only_what_holds_code_is_offered_for_lessons() {
    let map = Map::of(&shop());
    let lacking = ["", "stock.py", "take", "README.md"].map(|name| map.about(name).lacks_code);
    assert_eq!(lacking, [false, false, false, true]);
    let map = Map::of(&started(&[("README.md", "# Shop\n")]));
    assert!(map.about("").lacks_code);
}
