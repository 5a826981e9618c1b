//! The program as a script would use it.

#![allow(clippy::unwrap_used)]

mod agents;
mod inspecting;
mod remembering;
mod running;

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
