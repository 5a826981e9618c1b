use learntrace_base::Phrase;
use learntrace_codebase::{Standing, Verdict};
use learntrace_testing::seeded;
use proptest::prelude::*;

use super::*;

const LICENCE: &str = "/*\n * Sortable tables\n * Copyright 2014 A Stranger\n * MIT License\n */\n";
const MARKED: &str = "def step(x):\n    # Your code here\n    pass\n";

/// Each path with its verdict, but for those that are plainly written here.
fn listed(verdicts: &Verdicts, files: &BTreeMap<String, String>) -> Vec<String> {
    let line = |path| format!("{path} {}", &Phrase::of(verdicts.on(path)).code["whose-".len()..]);
    files.keys().filter(|it| *verdicts.on(it) != Verdict::WhoseWritten).map(|it| line(it)).collect()
}

/// With no history, and beside five files of the student's own. An empty text stands for any code.
#[track_caller]
fn check(given: &[(&str, &str)], expected: &[&str]) {
    let own = ["app.py", "shop.py", "till.py", "js/cart.js", "js/menu.js"].map(|it| (it, ""));
    let file = |(path, text): &(&str, &str)| (path.to_string(), text.to_string() + &code(path));
    let files = own.iter().chain(given).map(file).collect();
    assert_eq!(
        listed(&judged(&files, &Past::default(), &Corrections::default()), &files),
        expected
    );
}

#[track_caller]
fn check_history(repo: &Repo, expected: &[&str]) {
    assert_eq!(listed(&verdicts(repo), &files(repo)), expected);
}

#[test]
fn every_verdict_has_words() {
    learntrace_words::check::assert_phrased::<Verdict>(&[]);
}

#[test]
fn generated_code_is_known_by_its_banner_its_name_or_its_source() {
    check(&[("scan.c", "/* A parser, made by GNU Bison 3.8. */\n")], &["scan.c generated"]);
    check(&[("Form1.Designer.cs", "")], &["Form1.Designer.cs generated"]);
    check(&[("fast.pyx", ""), ("fast.c", ""), ("slow.c", "")], &["fast.c built-from"]);
    check(&[("notes.qmd", ""), ("notes.html", "")], &["notes.html built-from"]);
    check(&[("A.java", "// TODO Auto-generated method stub\n")], &[]);
    check(&[("ids.py", "def next_id():\n    # The id is automatically generated.\n")], &[]);
}

#[test]
fn a_tools_folders_count_only_beside_its_marker() {
    let runner = ("app/windows/runner/main.cpp", "");
    check(
        &[runner, ("app/pubspec.yaml", ""), ("app/lib/main.dart", "")],
        &["app/windows/runner/main.cpp shell"],
    );
    check(&[runner, ("apple/pubspec.yaml", "")], &[]);
    check(&[("cpu.sim/run.sh", ""), ("cpu.srcs/alu.v", "")], &["cpu.sim/run.sh generated"]);
    check(&[("cs101.hw/one.py", "")], &[]);
    let sample = ("test/app.e2e-spec.ts", "");
    check(&[sample, ("nest-cli.json", "")], &["test/app.e2e-spec.ts scaffold"]);
    check(&[sample], &[]);
}

#[test]
fn a_shell_that_the_student_changed_is_scaffold() {
    let repo = Repo::new();
    repo.write("pubspec.yaml", "").write("ios/A.swift", code("a")).write("ios/B.swift", code("b"));
    repo.commit("Create");
    repo.write("ios/B.swift", code("c")).commit("Ask for the camera");
    check_history(&repo, &["ios/A.swift shell", "ios/B.swift scaffold"]);
}

#[test]
fn a_library_is_known_with_a_banner_or_without() {
    check(&[("js/sort.js", LICENCE)], &["js/sort.js library"]);
    check(&[("image.h", "/* An image loader, in the public domain */\n")], &["image.h library"]);
    check(
        &[("js/tip.js", "if (typeof define === 'function' && define.amd) {}\n")],
        &["js/tip.js library"],
    );
    check(&[("js/tip.js", ""), ("js/tip.min.js", "")], &["js/tip.js library"]);
    check(&[("js/plot-2.9.4.js", ""), ("js/task-2.1.js", "")], &["js/plot-2.9.4.js library"]);
    check(
        &[("static/plugins/tip/tip.js", ""), ("static/lib/api.js", "")],
        &["static/plugins/tip/tip.js library"],
    );
    check(
        &[("src/json/LICENSE", ""), ("src/json/json.c", ""), ("LICENSE", "")],
        &["src/json/json.c library"],
    );
}

#[test]
fn a_component_that_came_with_its_libraries_is_doubted_until_it_is_worked_on() {
    let (repo, wrapper) = (Repo::new(), "if (typeof define === 'function' && define.amd) {}\n");
    repo.write("app.js", code("app")).commit("Start");
    repo.write("chart/axis.js", wrapper).write("chart/scale.js", wrapper);
    repo.write("chart/draw.js", code("a")).write("chart/tips.js", code("b")).commit("Add charts");
    let libraries = ["chart/axis.js library", "chart/scale.js library"];
    check_history(
        &repo,
        &[libraries[0], "chart/draw.js among-copies", libraries[1], "chart/tips.js among-copies"],
    );
    repo.write("chart/draw.js", code("c")).commit("Draw bars");
    check_history(&repo, &libraries);
}

#[test]
fn data_that_reads_like_a_banner_or_has_long_lines_makes_no_library() {
    check(&[("js/posts.js", "const post = {\n  author: 'Odile', note: 'do not edit',\n};\n")], &[]);
    check(&[("js/words.js", &format!("const WORDS = [{}];\n", "'fig',".repeat(2000)))], &[]);
    check(&[("js/packed.js", &"if(a){b(c)};".repeat(1000))], &["js/packed.js library"]);
    check(
        &[("scan.py", "\"\"\"\nThis file was automatically generated.\n\"\"\"\n")],
        &["scan.py generated"],
    );
}

#[test]
fn a_script_that_replaced_its_typescript_was_not_built_from_it() {
    let repo = Repo::new();
    repo.write("a.ts", code("a")).write("b.ts", code("b")).write("b.js", code("c")).commit("Start");
    repo.write("a.js", code("d")).commit("Go back to JavaScript");
    check_history(&repo, &["b.js built-from"]);
}

#[test]
fn the_projects_own_licence_and_doxygens_comments_make_no_library() {
    let files =
        ["a.cpp", "b.cpp", "c.cpp"].map(|it| (it.to_owned(), LICENCE.to_owned() + &code(it)));
    let mut files = BTreeMap::from(files);
    files.insert("d.cpp".into(), "/*! \\file The queue. */\n".into());
    files.insert(
        "E.java".into(),
        "/* Click nbfs://host/Licenses/default.txt to change this license */\n".into(),
    );
    assert_eq!(listed(&judged(&files, &Past::default(), &Corrections::default()), &files), [""; 0]);
}

#[test]
fn a_strangers_signature_counts_until_someone_works_on_those_files() {
    let repo = Repo::new();
    for (path, signer) in [("a.js", "ovid"), ("b.js", "ovid"), ("c.js", "Student")] {
        repo.write(path, format!("// Created by {signer}\n{}", code(path)));
    }
    repo.write("d.js", code("d")).write("e.js", code("e")).commit("Upload");
    check_history(&repo, &["a.js signed", "b.js signed"]);
    repo.write("b.js", format!("// Created by ovid\n{}", code("more"))).commit("Work");
    check_history(&repo, &[]);
}

#[test]
fn a_vendors_old_code_is_doubted_though_it_outnumbers_the_students() {
    let (repo, notice) = (Repo::new(), "/* (C) COPYRIGHT 2012 A Chip Maker */\n");
    for path in ["hal/a.c", "hal/b.c", "hal/c.c"] {
        repo.write(path, notice.to_owned() + &code(path));
    }
    repo.commit("Upload an old project");
    check_history(&repo, &[]);
    repo.write("hal/d.c", code("d")).write("user/main.c", code("m")).git("add -A");
    repo.git("commit --amend -m Upload");
    check_history(
        &repo,
        &["hal/a.c dated", "hal/b.c dated", "hal/c.c dated", "hal/d.c among-copies"],
    );
}

#[test]
fn a_module_that_many_strangers_signed_is_doubted_as_a_whole() {
    let repo = Repo::new();
    for signer in ["ovid", "livy", "cato"] {
        repo.write(
            &format!("base/{signer}/A.java"),
            format!("/** @author {signer} */\n{}", code(signer)),
        );
    }
    repo.write("base/util/B.java", code("b"))
        .write("shop/C.java", "// 稿件作者：记录在表中\n")
        .commit("Upload");
    let doubted = listed(&verdicts(&repo), &files(&repo));
    assert_eq!(doubted[2..], ["base/ovid/A.java signed", "base/util/B.java among-copies"]);
}

#[test]
fn bulk_spares_the_folder_that_the_student_goes_on_working_in() {
    let repo = Repo::new();
    repo.write("kit/a.c", code("k").repeat(1500)).write("kit/b.c", code("l").repeat(1500));
    repo.write("board/led.c", code("a")).write("board/bell.c", code("b")).commit("Start");
    repo.write("board/bell.c", code("c")).write("board/door.c", code("d")).commit("Ring");
    check_history(&repo, &["kit/a.c bulk", "kit/b.c bulk"]);
}

#[test]
fn an_authors_name_may_stand_under_its_label() {
    let repo = Repo::new();
    repo.write("sums.py", format!("\"\"\"\nAuthor:\n    Ovid\n\"\"\"\n{}", code("s")));
    repo.write("own.py", format!("\"\"\"\nAuthor:\nDate: today\n\"\"\"\n{}", code("o")));
    repo.write("more.py", code("m")).commit("Upload");
    check_history(&repo, &["sums.py signed"]);
}

#[test]
fn one_huge_file_casts_no_doubt_on_the_pages_that_came_with_it() {
    let repo = Repo::new();
    repo.write("tools/a.c", code("a")).commit("Start");
    repo.write("site/all.c", code("k").repeat(3000)).write("site/page.c", code("b")).commit("Site");
    assert!(listed(&verdicts(&repo), &files(&repo)).iter().all(|it| !it.contains("page.c")));
}

#[test]
fn a_hand_out_without_marks_is_known_by_the_courses_licence() {
    let (repo, terms) =
        (Repo::new(), "# Licensing: for this course only, see http://example.edu\n");
    repo.write("one/lab.py", terms.to_owned() + &MARKED.repeat(3)).commit("Begin");
    repo.write("two/game.py", terms.to_owned() + &code("g"));
    ["a", "b", "c"].iter().for_each(|it| _ = repo.write(&format!("two/{it}{it}.py"), code(it)));
    repo.commit("Go on");
    check_history(&repo, &["one/lab.py likely-starter", "two/game.py likely-starter"]);
}

#[test]
fn starter_code_is_known_by_its_marks_even_after_they_are_gone() {
    let repo = Repo::new();
    repo.write("lab.py", MARKED.repeat(3))
        .write("grader.py", code("g"))
        .write("util.py", code("u"));
    repo.commit("Begin");
    check_history(
        &repo,
        &["grader.py likely-starter", "lab.py likely-starter", "util.py likely-starter"],
    );
    repo.write("lab.py", code("l")).write("util.py", code("v")).write("mine.py", code("m"));
    repo.commit("Solve");
    check_history(&repo, &["grader.py starter", "lab.py starter", "util.py likely-starter"]);
    let of_lab =
        |is_as_it_came, is_marked| verdicts(&repo).of_function("lab.py", is_as_it_came, is_marked);
    assert_eq!([of_lab(true, true), of_lab(false, false)], [Standing::Others, Standing::Work]);
}

#[test]
fn a_commit_that_only_adds_given_code_brings_starter_code() {
    for (message, expected) in [
        ("Add provided files", &["lab.py handed-out"][..]),
        ("导入助教提供的代码", &["lab.py handed-out"]),
        ("Add starter code and solve part one", &[]),
        ("基于实验框架完成调度", &[]),
    ] {
        let repo = Repo::new();
        repo.write("mine.py", code("m")).commit("Begin");
        repo.write("lab.py", code("l")).commit(message);
        check_history(&repo, expected);
    }
}

#[test]
fn a_migration_is_scaffold_only_where_a_tool_writes_it() {
    check(
        &[("shop/migrations/0001_initial.py", "")],
        &["shop/migrations/0001_initial.py migration"],
    );
    check(&[("migrations/init/migration.sql", "")], &["migrations/init/migration.sql migration"]);
    check(&[("migrations/001_loans.sql", "")], &[]);
}

#[test]
fn an_editors_template_and_the_students_own_notes_make_no_starter() {
    check(&[("Main.java", "// write your code here\n")], &[]);
    check(&[("a.py", &"# TODO: implement\nprint('Enter your code')\n".repeat(5))], &[]);
}

#[test]
fn a_draft_yields_to_the_copy_that_was_worked_on_last() {
    let repo = Repo::new();
    for path in ["gui2.py", "gui9.py", "gui10.py", "old/gui.py", "gui - 副本.py", "server/gui.py"]
    {
        repo.write(path, code("gui"));
    }
    repo.write("gui1.py", code("other"))
        .write("lab1.py", code("lab"))
        .write("lab2.py", code("lab"));
    repo.commit("Upload");
    let drafts = ["gui - 副本.py draft", "gui2.py draft", "gui9.py draft", "old/gui.py draft"];
    assert_eq!(listed(&verdicts(&repo), &files(&repo)).len(), drafts.len());
    assert_eq!(verdicts(&repo).standing("gui10.py"), Standing::Work);
    repo.write("gui9.py", code("gui") + "show()\n").commit("Show it");
    assert_eq!(
        *verdicts(&repo).on("gui10.py"),
        Verdict::WhoseDraft { successor: "gui9.py".into() }
    );
    check_history(&repo, &[drafts[0], "gui10.py draft", drafts[1], drafts[3]]);
}

#[test]
fn the_nearest_correction_wins_over_all_but_an_ignore_file() {
    let paths = ["js/sort.js", "team/a.py", "team/b.py", "private/c.py", "d.py"];
    let mut files = BTreeMap::from(paths.map(|it| (it.to_owned(), code(it))));
    files.insert(paths[0].into(), LICENCE.into());
    let mut corrections = Corrections::default();
    for (path, is_own) in [("js", true), ("team/", false), ("team/b.py", true), ("private", true)] {
        corrections.set(path, Some(is_own));
    }
    assert_eq!(
        listed(&judged(&files, &Past::default(), &corrections), &files),
        ["js/sort.js claimed", "private/c.py ignored", "team/a.py disowned"]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_paths_and_texts_get_a_verdict_that_line_endings_do_not_change(
        files in prop::collection::btree_map(
            r"((a|旧|x\.sim|static|lib|\.)/){0,3}[aİ副本1. -]{0,5}\.(js|py|c|pyx|xpr)",
            r"(//|#|İ|作者|created by |your code|license|copyright|\(c\)| |\n){0,20}",
            0..8,
        ),
    ) {
        let windows = files.iter().map(|(path, text)| (path.clone(), text.replace('\n', "\r\n")));
        let [one, other] = [files.clone(), windows.collect()]
            .map(|files| listed(&judged(&files, &Past::default(), &Corrections::default()), &files));
        prop_assert_eq!(one, other);
    }
}

#[test]
fn a_file_with_user_sections_is_regenerated_whatever_its_banner() {
    let cube = "/* USER CODE BEGIN 0 */\n/* USER CODE END 0 */\n";
    let model = "// Start of user code imports\n// End of user code\n";
    check(&[("main.c", &(LICENCE.to_owned() + &cube.repeat(2)))], &["main.c regenerated"]);
    check(&[("A.java", &format!("// Do not edit.\n{model}{model}"))], &["A.java regenerated"]);
    check(&[("one.c", cube), ("open.c", &"/* USER CODE BEGIN 0 */\n".repeat(3))], &[]);
    check(&[("said.py", &"print('user code begin')\nprint('user code end')\n".repeat(2))], &[]);
}

#[test]
fn a_regenerated_function_is_the_students_by_what_its_sections_hold() {
    let standing = |tools: usize, users: &str| {
        let section = |code| format!("/* USER CODE BEGIN 1 */\n{code}/* USER CODE END 1 */\n");
        let tools = "start_a_clock();\n".repeat(tools);
        let text = format!("{}void f()\n{{\n{tools}{}}}\n", section(""), section(users));
        let is_marked = learntrace_codebase::is_marked_within(text.lines(), (3, u32::MAX));
        let files = [("main.c".to_owned(), text)].into();
        let verdicts = judged(&files, &Past::default(), &Corrections::default());
        [true, false].map(|is_as_it_came| verdicts.of_function("main.c", is_as_it_came, is_marked))
    };
    let work = "*speed = read_speed();\nsteer_by(*speed);\n";
    assert_eq!(standing(6, work), [Standing::Work; 2]);
    assert_eq!(standing(7, work), [Standing::Others; 2]);
    let stock = "/* Put your code here,\n   as you see fit */\nfor(;;)\n{\nosDelay(1);\n}\n";
    assert_eq!(standing(0, stock), [Standing::Others; 2]);
}

#[test]
fn declarations_of_types_are_written_unless_a_tool_makes_them() {
    check(&[("types/shop.d.ts", ""), ("src/vite-env.d.ts", "")], &["src/vite-env.d.ts generated"]);
    check(&[("pay.d.ts", ""), ("pay.js", "")], &["pay.d.ts built-from"]);
}

#[test]
fn a_folder_is_a_draft_once_work_goes_on_in_its_copy() {
    const FILES: [&str; 4] = ["app.js", "loans.js", "readers.js", "shelves.js"];
    let copied = |old: &str, new: &str| {
        let repo = Repo::new();
        for folder in [old, new] {
            FILES.iter().for_each(|it| _ = repo.write(&format!("{folder}/{it}"), code(it)));
            repo.commit("Serve the library");
        }
        repo
    };
    let drafts = FILES.map(|it| format!("backend/{it} draft"));
    let drafts = drafts.each_ref().map(String::as_str);
    check_history(&copied("backend", "backend2"), &drafts);
    check_history(&copied("backend", "backend_v2"), &drafts);
    for (old, new) in [("lab1", "lab2"), ("v1", "v2"), ("node1", "node2")] {
        check_history(&copied(old, new), &[]);
    }

    let kept_up = copied("backend", "backend2");
    FILES.iter().for_each(|it| _ = kept_up.write(&format!("backend/{it}"), code(it) + "lend();\n"));
    kept_up.commit("Lend");
    check_history(&kept_up, &[]);

    let given_up = copied("backend", "backend2");
    given_up.git("rm -rq backend2");
    given_up.commit("Go back");
    let (verdicts, path) = (verdicts(&given_up), "backend/app.js");
    assert_eq!(*verdicts.on(path), Verdict::WhoseWritten);
}
