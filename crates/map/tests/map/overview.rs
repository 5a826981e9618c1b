//! What the overview says that a project is.

use expect_test::{Expect, expect};
use learntrace_testing::stacks::{ALL, EXPRESS, SPRING, files};

use super::*;

pub fn mapped(project: &str) -> Map {
    Map::of(&started(&files(project)))
}

pub fn drawn(diagram: &Diagram) -> String {
    let name = |(layer, at): (usize, usize)| &*diagram.layers[layer].tiles[at].name.text;
    let mut text = String::new();
    for (depth, layer) in diagram.layers.iter().enumerate() {
        for (at, tile) in layer.tiles.iter().enumerate() {
            let ends = diagram.ties.iter().filter(|it| it.from == (depth, at));
            let ends =
                ends.map(|it| format!(" {}{}", if it.is_guess { "~" } else { ">" }, name(it.to)));
            text += &format!(
                "{depth} {}: {} [{}]{}\n",
                layer.title,
                tile.name.text,
                tile.notes.join("; "),
                String::from_iter(ends)
            );
        }
    }
    text
}

#[track_caller]
fn check(project: &str, expected: Expect) {
    let map = mapped(project);
    let overview = map.atlas.overview(None, &map.words);
    expected.assert_eq(&format!("{}\n{}", plain(&overview.sentences), drawn(&overview.parts)));
}

#[test]
fn an_application_lies_in_layers_from_its_pages_to_its_tables() {
    check(
        SPRING,
        expect![[r#"
        12 files of code, 74 lines in all (Java, JavaScript, Vue). Its interface is built with Vue. Its server is built with Spring Boot. It has 4 routes. It keeps data in MySQL. 2 tables or collections were found.
        0 Pages: Cart.vue [10 lines] >api.js
        1 Requests: api.js [4 requests] >OrderController.java
        2 API: OrderController.java [4 routes] >OrderServiceImpl.java
        3 Services: OrderServiceImpl.java [9 lines] >OrderMapper.java
        4 Data access: OrderMapper.java [3 queries] >t_order >buyer
        5 Tables: t_order [4 reads and writes]
        5 Tables: buyer [2 reads and writes]
    "#]],
    );
}

#[test]
fn screens_do_not_push_most_of_the_code_out_of_the_drawing() {
    let project = "--- package.json\n{\"dependencies\": {\"vue\": \"3\"}}\n--- Home.vue\n<template></template>\n--- bookService.js\nexport function list() {}\n";
    let shows = |project: &str, text: &str| {
        let map = mapped(project);
        drawn(&map.atlas.overview(None, &map.words).parts).contains(text)
    };
    assert!(shows(project, "Pages: Home.vue"));
    assert!(shows(&format!("{project}--- solver.js\n{}", "let a = 1;\n".repeat(20)), "solver.js"));
}

#[test]
fn a_folder_of_labs_is_its_programs_in_their_order() {
    let lab = |name| {
        format!(
            "--- labs/{name}/main.c\nint sum() {{ return 1; }}\nint main() {{ return sum(); }}\n"
        )
    };
    check(
        &["lab10", "lab2", "lab1"].map(lab).concat(),
        expect![[r#"
        3 files of code, 6 lines in all (C). They are 3 separate programs.
        0 Programs: lab1/ [1 file · 2 lines; main.c]
        0 Programs: lab2/ [1 file · 2 lines; main.c]
        0 Programs: lab10/ [1 file · 2 lines; main.c]
    "#]],
    );
}

#[test]
fn one_program_lies_in_layers_by_what_uses_what() {
    let map = Map::of(&shop());
    expect![[r#"
        0 Where it starts: app.py [10 lines] >report.py
        1 The main work: report.py [4 lines] >stock.py
        2 What the rest relies on: stock.py [11 lines]
    "#]]
    .assert_eq(&drawn(&map.atlas.overview(None, &map.words).parts));
}

#[test]
fn the_first_path_goes_from_a_button_to_the_table_that_it_writes_and_back() {
    let map = mapped(SPRING);
    let Trace { title, steps } = map.atlas.trace(&"".into(), &map.words).unwrap();
    let steps =
        steps.iter().map(|it| format!("\n{}: {} {}", it.side, plain(&it.sentence), it.place.text));
    expect![[r#"
        “Pay” → POST /shop/orders/place → writes t_order
        Client: Pressing “Pay” runs checkOut. Cart.vue:2
        Client: checkOut calls place. Cart.vue:7
        Client: place sends POST /shop/orders/place. api.js:5
        Server: LoginInterceptor checks the request first. Web.java:3
        Server: authenticated checks the request first. Web.java:5
        Server: PreAuthorize checks the request first. OrderController.java:9
        Server: OrderController.place takes the request, as POST /shop/orders/place. OrderController.java:9
        Server: OrderController.place calls OrderServiceImpl.place. OrderController.java:11
        Database: OrderServiceImpl.place writes to t_order. OrderServiceImpl.java:5
        Client: The answer comes back the same way, to checkOut. Cart.vue:7"#]].assert_eq(&(plain(&title) + &String::from_iter(steps)));
    assert_eq!(map.atlas.trace(&"gone".into(), &map.words), None);
}

#[test]
fn a_table_lies_below_those_that_it_leads_to() {
    let map = mapped(EXPRESS);
    expect![[r#"
        0 : people [id (key)]
        1 : notes [_id (key); owner → people; text] >people
        1 : tags [id (key); by → people] >people
        1 : Badges [holder → people; name] >people
        2 : note_tags [1 read or write]
    "#]]
    .assert_eq(&drawn(&map.atlas.overview(None, &map.words).schema));
}

#[test]
fn the_readme_is_quoted_where_it_says_what_the_project_is() {
    let readme = "# Shop\n\nThis template should help get you started with developing.\n\n- a list\n\nA **shop** for [students](a.md), who\nsell their books to each other.\n";
    let map = Map::of(&shop());
    let quote = map.atlas.overview(Some(readme), &map.words).readme.unwrap();
    assert_eq!(quote.text, "A shop for students, who sell their books to each other.");
    assert_eq!((&*quote.path, quote.lines), ("README.md", Some((7, 8))));

    let long =
        format!("A shop for books that cost < 5 pounds.<br/>It is {}good.", "very ".repeat(60));
    let quote = map.atlas.overview(Some(&long), &map.words).readme.unwrap();
    assert_eq!(quote.text, "A shop for books that cost < 5 pounds.");

    let typed = "A <b>shop</b> that keeps 2 * 3 shelves in a `List<Book>`, and little else.";
    let quote = map.atlas.overview(Some(typed), &map.words).readme.unwrap();
    assert_eq!(quote.text, "A shop that keeps 2 * 3 shelves in a List<Book>, and little else.");
}

#[test]
fn a_script_that_fills_the_database_is_not_in_its_layers() {
    let fill = "db.query('INSERT INTO people (id) VALUES (1)');";
    for (path, is_drawn) in [("seedPeople.js", false), ("people.js", true)] {
        let map = mapped(&format!("{EXPRESS}\n--- {path}\n{fill}\n"));
        let text = drawn(&map.atlas.overview(None, &map.words).parts);
        assert_eq!(text.contains(&format!("Data access: {path}")), is_drawn, "{text}");
    }
}

#[test]
fn every_box_and_step_opens_to_lines_that_exist_in_both_languages() {
    fn visit(value: &serde_json::Value, check: &mut impl FnMut(Anchored)) {
        match (serde_json::from_value(value.clone()), value) {
            (Ok(anchored), _) => check(anchored),
            (_, serde_json::Value::Array(all)) => all.iter().for_each(|it| visit(it, check)),
            (_, serde_json::Value::Object(all)) => all.values().for_each(|it| visit(it, check)),
            _ => {}
        }
    }
    for project in ALL {
        let (atlas, texts) = (mapped(project).atlas, BTreeMap::from_iter(files(project)));
        for words in [Language::En, Language::Zh].map(Words::for_engine) {
            let overview = atlas.overview(None, &words);
            let traces = Vec::from_iter(
                overview.paths.iter().map(|it| atlas.trace(&it.id, &words).unwrap()),
            );
            let (all, mut count) = (serde_json::json!([overview, traces]), 0);
            assert!(
                !all.to_string().contains("overview-") && !all.to_string().contains("{$"),
                "{all}"
            );
            visit(&all, &mut |it| {
                assert!(atlas.spot(&it.spot).is_some(), "{it:?}");
                let lines = || texts[&*it.path].lines().count() as u32;
                assert!(
                    it.lines.is_none_or(|(first, last)| first <= last && first <= lines()),
                    "{it:?}"
                );
                count += 1;
            });
            assert!(count > 5, "{project}");
        }
    }
}

#[test]
fn labs_with_chinese_numbers_are_in_their_order() {
    let names = ["实验一/", "实验二/", "实验三/", "实验十/"];
    let map = mapped(&names.map(|it| format!("--- {it}a.c\nint main() {{}}\n")).concat());
    let parts = map.atlas.overview(None, &map.words).parts;
    assert_eq!(Vec::from_iter(parts.layers[0].tiles.iter().map(|it| &*it.name.text)), names);
}
