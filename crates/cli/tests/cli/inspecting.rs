//! The verbs that only print.

use super::*;

#[test]
fn the_inspection_verbs_print_their_keys() {
    let repo = project();
    assert_eq!(json(&repo, "discover .")["documents"][0]["path"], "README.md");
    assert_eq!(json(&repo, "document README.md")["sections"][0]["heading"], "Goal");
    let commit = &json(&repo, "git-index .")["commits"][0];
    assert_eq!(
        json!([commit["id"], commit["parents"], commit["files"][0]["status"]]),
        json!([repo.id("HEAD"), [repo.id("HEAD~")], "M"])
    );
    assert_eq!(
        json(&repo, "read-back . HEAD shop.py --lines 2 2")["lines"][0]["text"],
        "    if count <= stock:"
    );
    assert_eq!(
        json(repo.write("t.log", "3 passed in 0.10s\n"), "test-log t.log")["runs"][0]["passed"],
        3
    );
    let found = json(
        repo.write("s.md", "# aider chat started at 2026-03-01 10:00:00\n> Applied edit to a.py\n"),
        "adapt s.md",
    );
    assert_eq!(found["segments"][0]["event_ids"], json!([found["events"][0]["id"]]));
    assert_eq!(attempt(&repo, "redact", b"mail a@example.org\n").stdout, b"mail [email]\n");
}

#[test]
fn a_notice_is_no_failure_and_an_encoding_can_clear_it() {
    let repo = Repo::folder();
    fs::write(repo.path("report.txt"), b"\xB2\xE2\xCA\xD4").unwrap();
    assert!(
        json(&repo, "document report.txt")["notices"][0]["next"]
            .as_str()
            .unwrap()
            .contains("--encoding")
    );
    assert_eq!(json(&repo, "document report.txt --encoding gbk")["sections"][0]["text"], "测试");
    assert!(fail(&repo, "document absent.md").contains("absent.md"));
}

#[test]
fn verify_exits_with_1_once_a_citation_is_changed() {
    let repo = project();
    succeed(&repo, "run . --yes");
    answer(&repo);
    assert_eq!(json(&repo, "verify learning-record.md .")["citations"][0]["state"], "matching");
    repo.write(
        "learning-record.md",
        text(&repo, "learning-record.md").replace("+     if count <=", "+     if count >="),
    );
    fail(&repo, "verify learning-record.md .");
}

#[test]
fn the_outline_keeps_to_the_ignore_files_and_names_what_it_cannot_read() {
    let repo = project();
    repo.write("use.py", "\u{FEFF}from shop import take\r\n\rdef sell():\r    take(1, 1)\r\n");
    repo.write("tsconfig.json", "[".repeat(100_000));
    repo.write("old.py", [0xb1, 0xea]).write("view.kt", "fun a() {}").write(".gitignore", "tmp.py");
    repo.write(".tutorignore", "given/\ruse.py\r").write(".learntraceignore", "!use.py\n");
    for path in ["tmp.py", "given/a.py", ".claude/hook.py", "node_modules/a.js", ".env.py"] {
        repo.write(path, "x = 1\n");
    }
    let outline = json(&repo, "outline .");
    let files = outline["files"].as_array().unwrap();
    assert_eq!(
        files.iter().map(|it| &it["path"]).collect::<Vec<_>>(),
        ["old.py", "shop.py", "use.py", "view.kt"]
    );
    let symbol = &files[2]["symbols"][0];
    assert_eq!(
        json!([symbol["name"], symbol["kind"], symbol["first_line"], symbol["last_line"]]),
        json!(["sell", "function", 3, 4])
    );
    assert_eq!(
        (&files[2]["imports"], &outline["notices"][0]["file"]),
        (&json!(["shop.py"]), &json!("old.py"))
    );
    assert_eq!(outline["notices"][1]["code"], "index-manifest-unread");
    assert_eq!(json(&repo, "impact . shop.py take")["impact"][0]["at"]["name"], "sell");
    assert!(fail(&repo, "impact . shop.py give").contains("no such function"));
}

#[test]
fn whose_code_it_is_can_be_listed_and_corrected() {
    let repo = project();
    assert_eq!(json(&repo, "whose .")["verdicts"][0]["files"], json!(["shop.py"]));
    let count = || {
        json!(
            serde_json::from_str::<Value>(&text(&repo, ARCHIVE)).unwrap()["candidates"]
                .as_array()
                .unwrap()
                .len()
        )
    };
    for (options, expected) in [(" --not-mine shop.py", 0), ("", 0), (" --mine ./shop.py", 1)] {
        succeed(&repo, &format!("run . -y{options}"));
        assert_eq!(count(), expected, "{options}");
    }
    assert!(fail(&repo, "run . -y --mine nowhere").contains("nowhere"));
}

#[test]
fn the_system_leaves_out_what_is_ignored_generated_or_secret() {
    let repo = project();
    let route = |url| {
        format!(
            "const app = express();\napp.post('{url}', function add() {{\n  db.query('INSERT INTO notes VALUES (1)');\n}});\n"
        )
    };
    repo.write("server.js", route("/notes")).write("given/old.js", route("/old"));
    repo.write("made.js", format!("// @generated\n{}", route("/made")));
    repo.write(
        "page.js",
        "fetch('http://li:hunter2x@localhost/notes?token=abc123', { method: 'POST' });\n",
    );
    repo.write("db.sql", "CREATE TABLE notes (who INT REFERENCES people);");
    repo.write("package.json", r#"{"dependencies": {"express": "4"}}"#);
    repo.write(".learntraceignore", "given/\n");
    let system = json(&repo, "system .");
    let route = json!({"method": "POST", "url": "/notes", "path": "server.js", "name": "add"});
    let expected = json!({
        "stack": [{"name": "Express", "path": "package.json"}],
        "routes": [route],
        "requests": [{"method": "POST", "url": "/notes", "path": "page.js", "line": 1, "route": route}],
        "tables": [{"name": "notes", "path": "db.sql", "references": ["people"], "used_by": [{"path": "server.js", "name": "POST /notes"}]}],
        "notices": [],
    });
    assert_eq!(system, expected);

    repo.write("many.js", "fetch('/a');\n".repeat(2001));
    assert_eq!(json(&repo, "system .")["notices"][0]["code"], "system-cut");
}

#[test]
fn an_exam_sheet_as_json_has_each_question_with_its_excerpts_and_points() {
    let sheet = json(&project(), "exam-sheet . --count 1 --json");
    let question = &sheet["questions"][0];
    let keys = Vec::from_iter(question.as_object().unwrap().keys().map(String::as_str));
    assert_eq!(keys, ["excerpts", "points", "question", "topic"]);
    assert_eq!(question["excerpts"][0]["path"], "shop.py");
    assert!(question["question"].as_str().unwrap().contains("`take`"));
    assert!(question["points"].as_array().unwrap().len() >= 2);
}
