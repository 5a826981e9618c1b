use std::time::{Duration, Instant};

use learntrace_system::{File, Findings, Place, StackChange, StackHistory, System, declared_in};
use learntrace_testing::stacks::{ALL, EXPRESS, SPRING, files};
use proptest::prelude::*;

use crate::{described, system};

#[test]
fn routes_and_tables_need_no_outline() {
    let bare = files(SPRING).into_iter().map(|(path, text)| File { path, text, outline: None });
    let (bare, whole) = (System::of(bare), system(&files(SPRING)));
    let counts = |it: &System| (it.routes.len(), it.requests.len(), it.tables.len());
    assert_eq!(counts(&bare), counts(&whole));
}

#[test]
fn two_versions_of_a_manifest_show_what_was_replaced() {
    assert_eq!(declared_in("a/requirements.txt", "flask\nPyMySQL==1\nsix"), ["Flask", "MySQL"]);
    assert_eq!(declared_in("notes.txt", "flask"), [""; 0]);

    let mut history = StackHistory::default();
    history.commit([("requirements.txt", "flask\nnumpy\npymysql")]);
    let moved = history
        .commit([("requirements.txt", ""), ("api/requirements.txt", "fastapi\npandas\npymysql")]);
    let came = vec![("FastAPI", Some("Flask")), ("pandas", None)];
    assert_eq!(moved, StackChange { came, went: vec!["Flask", "NumPy"] });
}

#[test]
fn nothing_private_is_kept() {
    let text = "const KEY = 'https://li:hunter2x@example.org/a?key=hunter2x';\n\
        fetch('/Users/Login#hunter2x');\nfetch('/mail/li@example.org');";
    let kept = format!("{:?}", Findings::of("a.js", text));
    assert!(!kept.contains("hunter2x") && !kept.contains("li@"), "{kept}");
    assert!(kept.contains("/Users/Login"), "{kept}");
}

#[test]
fn routers_and_constants_that_hold_each_other_end() {
    let text = "const app = express(), router = Router();\nconst A = B + '/a', B = A + A + '/b';\n\
        app.use('/a', router); app.use('/b', router); router.use('/c', app); router.use('/d', app);\n\
        router.get('/x', () => fetch(A));";
    assert!((1..=40).contains(&system(&[("a.js", text)]).routes.len()));
}

/// A quadratic reader would take minutes over any of these.
#[test]
fn repeated_text_takes_linear_time() {
    let units = [
        ("a.js", "app.get('/a', "),
        ("a.js", "app.use('/a', app);app.get('/a', a);fetch(A + '/a');A = '/a';"),
        ("a.js", "a.b().c('/a')."),
        ("a.js", "x = `${"),
        ("a.js", "\\' (/ "),
        ("a.ts", "@A() class A { a<"),
        ("a.java", "@GetMapping(\"/a\") "),
        ("a.java", "\"select * from a\" + a + "),
        ("a.java", "anyRequest().authenticated()."),
        ("a.py", "@a.get('/a')\n"),
        ("a.py", "@a.get('/a')\ndef a(): pass\n"),
        ("a.py", "a = db.get(A, a)\na.b = 1\ndb.add(a)\ndb.commit()\n"),
        ("a.js", "app.all('/*', () => 404);useSWR('/a', b);"),
        ("a.cs", "[A] class AController { public "),
        ("a.go", "a := a.Group(\"/a\")\na.GET(\"/a\", a)\n"),
        ("a.php", "<?php Route::prefix('a')->group(<<<A\n"),
        ("a.html", "<form action=\"{{ <script><? "),
        ("a.xml", "<mapper namespace=\"a\"><select id=\"a\">select * from a "),
        ("a.sql", "alter table a add create table a ("),
        ("a.prisma", "model A {\n a A @id\n"),
    ];
    for (path, unit) in units {
        let (text, start) = (unit.repeat(400_000 / unit.len()), Instant::now());
        System::of([File { path, text: &text, outline: None }]);
        assert!(start.elapsed() < Duration::from_secs(20), "{unit}");
    }
}

fn places(system: &System) -> Vec<&Place> {
    let stack = system.stack.iter().flat_map(|it| it.uses.iter().chain([&it.place]));
    let routes = system
        .routes
        .iter()
        .flat_map(|it| it.guards.iter().map(|it| &it.place).chain([&it.place, &it.handler]));
    let tables =
        system.tables.iter().flat_map(|it| it.uses.iter().map(|it| &it.place).chain([&it.place]));
    stack.chain(routes).chain(tables).chain(system.requests.iter().map(|it| &it.place)).collect()
}

proptest! {
    #![proptest_config(learntrace_testing::seeded(600))]
    #[test]
    fn broken_code_gives_places_that_exist(
        project in prop::sample::select(&ALL[..]),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[(){}<>.,:=*@#$?/'\"`\\\\好\n ]{0,3}"), 1..30),
    ) {
        let mut text = project.to_owned();
        for (place, lost, added) in cuts {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + lost), &added);
        }
        let files = files(&text);
        let system = system(&files);
        for place in places(&system) {
            let lines = files.iter().filter(|it| it.0 == place.path).map(|it| it.1.split('\n').count()).max();
            prop_assert!((1..=place.last_line).contains(&place.first_line), "{place:?}");
            prop_assert!(Some(place.last_line as usize) <= lines, "{place:?}");
        }
    }

    #[test]
    fn the_order_of_files_changes_nothing(shuffled in Just(files(EXPRESS)).prop_shuffle()) {
        prop_assert_eq!(described(&system(&shuffled)), described(&system(&files(EXPRESS))));
    }
}
