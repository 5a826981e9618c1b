//! The skill, and the verbs that a coding agent uses.

use super::*;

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
