//! The program as a script would use it.

#![allow(clippy::unwrap_used)]

use std::{
    fs,
    io::{Cursor, Read, Write},
    process::{Child, Command, Output, Stdio},
};

use learntrace_testing::repo::Repo;
use serde_json::{Value, json};

const SHOP: &str = "def take(stock, count):\n    if count < stock:\n        return stock - count\n    return stock\n";
const ARCHIVE: &str = ".learntrace/archive-records.json";
const JOURNAL: &str = ".learntrace/journal.jsonl";

fn project() -> Repo {
    let repo = Repo::new();
    repo.write("shop.py", SHOP).write("README.md", "# Goal\n\nCount the stock.\n").commit("Start");
    repo.write("shop.py", SHOP.replace('<', "<=")).commit("update");
    repo
}

fn start(folder: &Repo, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_learntrace"));
    command.args(arguments.split(' ')).current_dir(&folder.root).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn attempt(folder: &Repo, arguments: &str, input: &[u8]) -> Output {
    let mut child = start(folder, arguments);
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn succeed(folder: &Repo, arguments: &str) -> String {
    let output = attempt(folder, arguments, b"");
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn fail(folder: &Repo, arguments: &str) -> String {
    let output = attempt(folder, arguments, b"");
    assert_eq!(output.status.code(), Some(1), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

fn json(folder: &Repo, arguments: &str) -> Value {
    serde_json::from_str(&succeed(folder, arguments)).unwrap()
}

fn text(folder: &Repo, path: &str) -> String {
    String::from_utf8(folder.read(path)).unwrap()
}

fn answer(repo: &Repo) {
    let archive: Value = serde_json::from_str(&text(repo, ARCHIVE)).unwrap();
    let answer = json!({"candidate_id": archive["candidates"][0]["id"], "decision": "confirmed", "student_statement": "The last one counts."});
    repo.write("answers.json", format!("\u{feff}{}", json!({"confirmations": [answer]})));
    succeed(repo, "run . --confirmations answers.json");
}

#[test]
fn nothing_is_written_without_a_yes() {
    let repo = project();
    let output = attempt(&repo, "run .", b"\n");
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stdout).contains("README.md")
    );
    assert_eq!(repo.git("status --porcelain --ignored"), "");
    assert!(attempt(&repo, "run .", b"y\n").status.success());
    assert_eq!(repo.git("status --porcelain"), "?? learning-record.md");
}

#[test]
fn a_second_run_does_not_read_the_first_ones_output() {
    let repo = project();
    succeed(&repo, "run . --yes --hand-in");
    let first = text(&repo, ARCHIVE);
    succeed(&repo, "run . --yes --hand-in");
    assert_eq!(text(&repo, ARCHIVE), first);
}

#[test]
fn answers_apply_to_the_stored_snapshot_without_the_project() {
    let repo = project();
    succeed(&repo, "run . --yes");
    repo.remove(".git").remove("shop.py");
    answer(&repo);
    assert!(text(&repo, "learning-record.md").contains("> The last one counts."));
}

#[test]
fn a_later_analysis_keeps_the_answers_and_the_earlier_archive() {
    let repo = project();
    succeed(&repo, "run . --yes");
    answer(&repo);
    let earlier = text(&repo, ARCHIVE);
    repo.commit("More");
    succeed(&repo, "run . --yes");
    assert!(text(&repo, "learning-record.md").contains("The last one counts."));
    let kept =
        repo.files().into_iter().find(|path| path.starts_with(".learntrace/earlier/")).unwrap();
    assert_eq!(text(&repo, &kept), earlier);
}

#[test]
fn bad_answers_and_a_changed_archive_are_refused_and_change_nothing() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let archive = text(&repo, ARCHIVE);
    repo.write(
        "answers.json",
        r#"{"confirmations": [{"candidate_id": "cand-x", "decision": "confirmed"}]}"#,
    );
    assert!(fail(&repo, "run . --confirmations answers.json").contains("cand-x"));
    assert_eq!(text(&repo, ARCHIVE), archive);
    repo.write(ARCHIVE, archive.replace("update", "fix"));
    assert!(fail(&repo, "run . --confirmations answers.json").contains("fingerprint"));
}

#[test]
fn a_file_that_is_not_ours_is_never_replaced() {
    let repo = project();
    assert!(fail(repo.write("learning-record.md", "My notes"), "run . --yes").contains("--out"));
    assert_eq!(text(&repo, "learning-record.md"), "My notes");
    assert!(!repo.path(".learntrace").exists());
}

#[test]
fn an_edited_file_is_never_replaced_and_new_line_endings_are_no_edit() {
    for name in ["learning-record.md", ".learntrace/learning-questions.md"] {
        let repo = project();
        succeed(&repo, "run . --yes");
        repo.write(name, text(&repo, name).replace('\n', "\r\n"));
        answer(&repo);
        let (edited, archive) = (text(&repo, name) + "My own paragraph.\n", text(&repo, ARCHIVE));
        repo.write(name, &edited).commit("More");
        assert!(fail(&repo, "run . --yes").contains("edited"));
        assert_eq!([text(&repo, name), text(&repo, ARCHIVE)], [edited, archive]);
    }
}

#[test]
fn files_of_others_in_our_own_folder_are_left_alone() {
    let repo = project();
    repo.write(".learntrace/.gitignore", "*.json\n").write(JOURNAL, "My diary\n");
    assert!(fail(&repo, "run . --yes").contains("journal.jsonl"));
    succeed(repo.remove(JOURNAL), "run . --yes");
    assert_eq!(text(&repo, ".learntrace/.gitignore"), "*.json\n");
}

#[test]
fn another_projects_answers_are_not_taken_over() {
    let outer = Repo::folder();
    succeed(outer.write("a/a.py", SHOP).write("b/b.py", SHOP), "run a --yes --out out");
    succeed(&outer, "run a --yes --out out");
    assert!(fail(&outer, "run b --yes --out out").contains("another project"));
}

#[test]
fn one_run_writes_at_a_time() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let archive = text(&repo, ARCHIVE);
    let lock = fs::File::open(repo.path(".learntrace/lock")).unwrap();
    lock.lock().unwrap();
    repo.commit("More");
    assert!(fail(&repo, "run . --yes").contains("Another run"));
    assert_eq!(text(&repo, ARCHIVE), archive);
    lock.unlock().unwrap();
    succeed(&repo, "run . --yes");
}

#[test]
fn answers_that_arrive_while_a_run_waits_for_its_yes_are_kept() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let mut waiting = start(&repo, "run .");
    // It prints the scope only after it has read what is stored.
    waiting.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    answer(&repo);
    waiting.stdin.take().unwrap().write_all(b"y\n").unwrap();
    assert_eq!(waiting.wait_with_output().unwrap().status.code(), Some(1));
    assert!(text(&repo, JOURNAL).contains("The last one counts."));
}

#[test]
fn a_damaged_line_of_the_journal_is_named_and_kept_with_the_other_answers() {
    let repo = project();
    succeed(&repo, "run . --yes");
    answer(&repo);
    repo.write(JOURNAL, text(&repo, JOURNAL) + "{\"format\":1,\"id\":\"cut o");
    let output = attempt(&repo, "run . --yes", b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains("One saved entry is damaged"));
    assert!(text(&repo, "learning-record.md").contains("The last one counts."));
    assert!(text(&repo, JOURNAL).contains("cut o"));
}

#[test]
fn a_zip_gives_the_same_archive_as_its_folder() {
    let (repo, outer) = (project(), Repo::folder());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for path in repo.files() {
        zip.start_file(format!("商店/{path}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&repo.read(&path)).unwrap();
        outer.write(&format!("商店/{path}"), repo.read(&path));
    }
    outer.write("project.zip", zip.finish().unwrap().into_inner());
    succeed(&outer, "run project.zip --yes --lang zh --out a");
    succeed(&outer, "run 商店 --yes --lang zh --out b");
    assert_eq!(text(&outer, &format!("a/{ARCHIVE}")), text(&outer, &format!("b/{ARCHIVE}")));
    assert!(text(&outer, "a/learning-record.md").starts_with("# 学习档案"));
}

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
fn the_skill_installs_and_each_of_its_commands_works_in_order() {
    let (repo, agent) = (project(), Repo::new());
    succeed(&agent, "skill install skills");
    let skill = fs::read_to_string(agent.root.join("skills/learntrace/SKILL.md")).unwrap();
    assert!(skill.starts_with("---\nname: learntrace\ndescription: "));
    agent.write("skills/learntrace/SKILL.md", "edited");
    assert!(fail(&agent, "skill install skills").contains("--force"));
    succeed(&agent, "skill install skills --force");

    let dir = repo.root.display().to_string();
    succeed(&agent, &format!("run {dir} --yes"));
    let archive: Value =
        serde_json::from_slice(&fs::read(repo.root.join(ARCHIVE)).unwrap()).unwrap();
    let [candidate, commit] = [&archive["candidates"][0]["id"], &archive["events"][0]["commit"]]
        .map(|it| it.as_str().unwrap());
    let examples = skill.split("```json\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    for (name, example) in ["ANSWERS", "EPISODES", "DRAFT"].into_iter().zip(examples) {
        agent.write(name, example.replace("CANDIDATE", candidate).replace("ID", commit));
    }
    for line in skill.lines().filter_map(|line| line.strip_prefix("learntrace ")) {
        let line = line.replace("ID", commit).replace("PATH", "shop.py").replace("DIR", &dir);
        let wanted = if line.ends_with("--working") { 3 } else { 0 };
        assert_eq!(attempt(&agent, &line, b"").status.code(), Some(wanted), "{line}");
    }
    let written = fs::read_dir(&repo.root).unwrap().map(|entry| entry.unwrap().path());
    let hand_in =
        written.into_iter().find(|path| path.extension().is_some_and(|it| it == "html")).unwrap();
    let hand_in = fs::read_to_string(hand_in).unwrap();
    assert!(hand_in.contains("Why I refused it") && hand_in.contains("a turn that they picked"));
    assert!(hand_in.contains("their words") && hand_in.contains("A bound in <code>take</code>"));
}

#[test]
fn an_agent_reads_in_pages_and_drafts_behind_the_same_guard() {
    let repo = project();
    let long: String = (1..=100).map(|line| format!("x{line} = 0\n")).collect();
    repo.write("long.py", &long).write(".env", "A=1").commit("More");
    repo.write("long.py", long + "fresh = 'li@example.org'\n").write("notes.md", "Private");
    succeed(&repo, "run . --yes --skip notes.md");
    let page = json(&repo, "evidence . file long.py --working --page 2");
    assert!(
        page["pages"] == 2 && page["text"].as_str().unwrap().ends_with("101   fresh = '[email]'")
    );
    assert_eq!(attempt(&repo, "evidence . file notes.md", b"").status.code(), Some(3));
    assert_eq!(json(&repo, "evidence . file notes.md --approved")["text"], "1   Private");
    assert!(fail(&repo, "evidence . file .env --approved").contains("never read"));

    let fact =
        json(&repo, "narrative . show")["places"][1]["facts"][0].as_str().unwrap()[1..9].to_owned();
    let record = || fs::read_to_string(repo.root.join("learning-record.md")).unwrap();
    let draft = |text: &str| json!({"paragraphs": [{"place": "stage-1", "sentences": [{"text": text, "cites": [fact]}]}]});
    let before = record();
    repo.write("draft.json", draft("The tests passed.").to_string());
    let refused = attempt(&repo, "narrative . render draft.json --model m", b"");
    let faults: Value = serde_json::from_slice(&refused.stdout).unwrap();
    assert_eq!(
        (refused.status.code(), &faults["faults"][0]["code"]),
        (Some(1), &json!("contract-pass-without-log"))
    );
    assert!(fail(&repo, "narrative . accept stage-1").contains("no such paragraph"));

    repo.write(
        "draft.json",
        format!("\u{FEFF}{:#}", draft("The shop began.")).replace('\n', "\r\n"),
    );
    succeed(&repo, "narrative . render draft.json --model m");
    assert!(record().contains("a draft by the model `m`"));
    succeed(&repo, "narrative . discard stage-1");
    assert_eq!(record(), before);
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
fn a_second_run_remembers_its_options_until_they_are_withdrawn() {
    let (repo, outside) = (project(), Repo::folder());
    repo.write("diary.md", "# Goal\n\nA private page that says far too much about this term.\n");
    repo.git("commit --allow-empty -m Notes --author=Mate<mate@example.com>");
    let line = |kind, part: Value| {
        let message = json!({"content": [part]});
        format!("{}\n", json!({"type": kind, "sessionId": "s", "cwd": "/shop", "message": message}))
    };
    let id = "toolu_00000000000000000001";
    let edit =
        json!({"type": "tool_use", "id": id, "name": "Edit", "input": {"file_path": "shop.py"}});
    outside.write(
        "talk.jsonl",
        line("assistant", edit) + &line("user", json!({"type": "tool_result", "tool_use_id": id})),
    );
    let session = outside.path("talk.jsonl").display().to_string();
    succeed(
        &repo,
        &format!("run . -y --author student@example.com --skip diary.md --session {session}"),
    );
    let first = text(&repo, "learning-record.md");
    assert!(
        first.contains("Claude Code")
            && !text(&repo, ".learntrace/choices.json").contains("student@")
    );

    outside.remove("talk.jsonl");
    assert!(succeed(&repo, "run . -y").contains("choices of the last run still hold"));
    assert_eq!(text(&repo, "learning-record.md"), first);
    repo.write("plan.md", "Plan");
    let listing = succeed(&repo, "run . -y --skip talk.jsonl");
    assert!(listing.contains("plan.md (new)") && !listing.contains("diary.md"), "{listing}");
    assert!(!text(&repo, "learning-record.md").contains("Claude Code"));
    assert!(succeed(&repo, "run . -y --afresh").contains("diary.md"));
}

#[test]
fn the_encoding_is_asked_for_beside_a_preview_and_then_remembered() {
    let repo = Repo::new();
    let source = |code: &str| [b"# \xBF\xE2\xB4\xE6\n", code.as_bytes()].concat();
    repo.write("shop.py", source(SHOP)).commit("Start");
    repo.write("shop.py", source(&SHOP.replace('<', "<="))).commit("update");
    let asked = String::from_utf8(attempt(&repo, "run .", b"y\ngbk\n").stdout).unwrap();
    assert!(asked.contains("# 库存") && asked.contains("One question is open"), "{asked}");
    let again = succeed(&repo, "run . -y");
    assert!(again.contains("One question is open") && !again.contains("not UTF-8"));
}

#[test]
fn another_project_of_the_same_name_inherits_nothing() {
    let (first, second, out) = (project(), Repo::new(), Repo::folder());
    second.clock.set(1_800_000_000);
    second.write("other.py", SHOP).commit("Start");
    let run = |repo: &Repo| {
        out.write("hw1/.keep", "").remove("hw1");
        learntrace_testing::repo::succeed(out.command("clone -q").arg(&repo.root).arg("hw1"));
        attempt(&out, "run hw1 -y --out record", b"").status.success()
    };
    assert!(run(&first) && !run(&second));
    first.git("commit -q --amend -m Reworded");
    assert!(run(&first));
}

#[test]
fn the_language_and_the_zone_are_remembered() {
    let repo = project();
    succeed(&repo, "--lang zh --zone -11:00 run . -y");
    let first = text(&repo, "learning-record.md");
    succeed(&repo, "run . -y");
    assert_eq!(text(&repo, "learning-record.md"), first);
    succeed(&repo, "run . -y --afresh");
    assert!(first.contains("学习档案") && !text(&repo, "learning-record.md").contains("学习档案"));
}

#[test]
fn a_remembered_author_who_has_gone_is_not_named_by_a_hash() {
    let repo = project();
    succeed(&repo, "run . -y --author Student");
    repo.git("checkout -q --orphan again");
    repo.git("commit -q -m Again --author=Other<other@example.com>");
    let refusal = fail(&repo, "run . -y");
    assert!(
        refusal.contains("last time") && refusal.contains("Other") && !refusal.contains("named-")
    );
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
