//! Honest records, against every shape in which their projects get handed in.

use learntrace_journal::OwnMoment;
use learntrace_protocol::Reason::*;

use super::*;

fn without_git(repo: &Repo, folder: &str) -> Repo {
    let export = Repo::folder();
    copy(repo, &export, |path| {
        path.strip_prefix(folder).filter(|it| !it.starts_with(".git/")).map(str::to_owned)
    });
    export
}

#[test]
fn a_record_of_any_scope_matches_in_full_even_after_more_work() {
    let repo = term();
    let starter = repo.id("HEAD~5");
    let scopes: [&dyn Fn(&mut Consent); 8] = [
        &|_| (),
        &|it| it.authors = None,
        &|it| it.authors = Some(vec!["Student".into(), "Mate".into()]),
        &|it| it.other_branches = true,
        &|it| (it.authors, it.bounds.starter_commit) = (None, Some(starter.clone())),
        &|it| it.bounds.folder = Some("till".into()),
        &|it| it.bounds.from = Some("2023-11-20".into()),
        &|it| it.bounds.to = Some("2023-11-25".into()),
    ];
    let records = scopes.map(|scope| hand_ins(&repo, scope));
    repo.write("README.md", "# Notes\n").write("test.log", log(FAILING)).commit("Go on");
    for (scope, text) in
        records.iter().enumerate().flat_map(|(at, it)| it.iter().map(move |it| (at, it)))
    {
        assert_eq!(doubts(text, &repo), [], "scope {scope}");
        assert!(verify(text, &repo).unwrap().sentences.len() >= 4);
    }
}

#[test]
fn an_identity_that_no_citation_shows_leaves_a_count_undecided() {
    let repo = Repo::new();
    for (step, author) in ["Student", "Laptop", "Mate", "Student"].into_iter().enumerate() {
        repo.write("shop.py", format!("stock = {step}\n")).git("add -A");
        repo.git(&format!("commit -m update --author={author}<{author}@example.com>"));
    }
    let text = &hand_ins(&repo, |it| it.authors = Some(vec!["Student".into(), "Laptop".into()]))[0];
    assert_eq!(doubts(text, &repo), [ScopeUnknown]);
}

#[test]
fn a_moment_of_the_students_own_matches_on_a_commit_and_on_a_log() {
    let repo = term();
    repo.write("shop.py", "pass\n").commit("Revert commit 0123abc: A pytest run passed.");
    let snapshot = analyse(&repo);
    let events =
        snapshot.commits().take(1).map(|it| &it.id).chain(snapshot.runs().map(|it| &it.id));
    let moments = events.map(|event| {
        Act::AddMoment(OwnMoment {
            event: event.clone(),
            title: "All tests pass".into(),
            words: "So.".into(),
        })
    });
    for text in written(&snapshot, "A", moments) {
        assert_eq!(doubts(&text, &repo), []);
    }
}

#[test]
fn hand_ins_of_the_first_release_still_match() {
    let repo = term();
    for text in [
        include_str!("../../fixtures/v2/hand-in.md"),
        include_str!("../../fixtures/v2/hand-in.zh.html"),
    ] {
        assert_eq!(doubts(text, &repo), []);
        assert_eq!(verify(text, &repo).unwrap().sentences.len(), 14);
    }
}

#[test]
fn the_stated_encoding_is_used_and_without_one_such_text_is_not_checkable() {
    let gbk: learntrace_base::Encoding = "gbk".parse().unwrap();
    let bytes = |text: &str| gbk.codec().encode(text).0.into_owned();
    let code = SHOP
        .replace("count:\n", "count:  # 库存不足\n")
        .replace("stock:\n", "stock:  # 库存不足\n");
    let repo = Repo::new();
    repo.write(
        "README.md",
        bytes("# 目标\n\n记录一家小商店的库存，并且保证任何时候都不会超卖。\n"),
    );
    repo.write("shop.py", bytes(&code)).commit("Start");
    repo.write("shop.py", bytes(&code.replace('<', "<="))).commit("Sell the last item");
    let (mut engine, mut project) = engine(&repo);
    project.encoding = Some(gbk);
    let consent = Consent::suggested(&block_on(engine.discover(&project)).unwrap());
    let snapshot =
        Snapshot::load(&block_on(engine.analyse(&project, &consent)).unwrap().snapshot).unwrap();

    for text in written(&snapshot, "A", []) {
        assert!(text.contains("库存不足") && text.contains("不会超卖"));
        assert_eq!(doubts(&text, &repo), []);
        assert!(!verify(&text.replace("库存不足", "库存充足"), &repo).unwrap().holds());
        let unstated = Vec::from_iter(text.lines().filter(|line| !line.contains("GBK"))).join("\n");
        assert_eq!(doubts(&unstated, &repo), [Undecodable]);

        engine.attach(1, Rc::new(MemorySource::from_iter([("record", &*unstated)])));
        for (guess, is_right) in [("gbk", true), ("windows-1252", false)] {
            project.encoding = guess.parse().ok();
            let check =
                block_on(engine.verify(&Place { attachment: 1, path: "record".into() }, &project))
                    .unwrap();
            assert_eq!((check.records[0].holds(), check.reasons.is_empty()), (true, is_right));
        }
    }
}

#[test]
fn without_git_commits_are_not_checkable_and_files_still_are() {
    let repo = term();
    let export = without_git(&repo, "");
    for text in hand_ins(&repo, |_| ()) {
        assert_eq!(doubts(&text, &export), [NoGit]);
        let check = verify(&text, &export).unwrap();
        assert!(
            check
                .citations
                .iter()
                .any(|it| it.reference == "document README.md" && it.state == Matching)
        );
    }
}

#[test]
fn a_subfolders_readme_is_not_taken_for_the_projects() {
    let repo = term();
    repo.write("till/README.md", "# Till\n").commit("Describe the till");
    let text = &hand_ins(&repo, |_| ())[0];
    assert_eq!(doubts(text, &without_git(&repo, "till/")), [NoGit, NotHandedIn]);
}

#[test]
fn a_shallow_clone_lacks_commits_and_a_crlf_checkout_lacks_nothing() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    for depth in [1, 2, 4] {
        assert_eq!(
            doubts(text, &repo.cloned(&format!("--no-local --depth {depth}"))),
            [HistoryIncomplete]
        );
    }
    let windows = repo.cloned("-c core.autocrlf=true");
    assert!(windows.read("README.md").contains(&b'\r'));
    assert_eq!(doubts(text, &windows), []);
}

#[test]
fn a_clone_may_lack_an_untracked_file_or_a_branch_that_was_counted() {
    let repo = term();
    // A stage quotes each subject once, so this commit is counted and not cited.
    repo.git("switch draft");
    repo.git("rm till/draft.py");
    repo.feed("commit --amend --allow-empty -F -", "Allow 1 days");
    repo.git("switch main");
    repo.write("report.md", "# Goal\n\nKeep count of what is on the shelves, day by day.\n");
    let text = &hand_ins(&repo, |it| {
        (it.other_branches, it.authors, it.documents) = (true, None, vec!["report.md".into()])
    })[0];
    assert_eq!(doubts(text, &repo), [Uncommitted]);
    let clone = repo.cloned("--no-local --single-branch");
    assert_eq!(doubts(text, &clone), [Uncommitted, NotHandedIn, FewerInClone]);
}

#[test]
fn a_rebased_commit_is_followed_to_its_twin_even_where_its_lines_moved() {
    let repo = term();
    let records = hand_ins(&repo, |_| ());
    repo.git("switch -c upstream HEAD~6");
    repo.write("shop.py", format!("# A shop.\n\n\n\n\n{SHOP}")).git("add -A");
    repo.git("commit -m Heading --author=Teacher<teacher@example.com>");
    repo.git("rebase upstream main");
    repo.git("branch -D draft");
    let clone = repo.cloned("--no-local");
    for text in &records {
        doubts(text, &repo);
        assert_eq!(doubts(text, &clone), [Rewritten]);
        let check = verify(text, &clone).unwrap();
        let commits = || check.citations.iter().filter(|it| it.reference.starts_with("commit"));
        assert!(commits().all(|it| it.state == Matching && it.twin.is_some()));
        assert!(commits().any(|it| it.twin == Some(clone.id("HEAD"))));
    }
}

#[test]
fn a_commit_that_was_reworded_or_amended_since_is_not_checkable() {
    for amendment in ["-m Reworded", "--no-edit -a"] {
        let repo = term();
        let text = &hand_ins(&repo, |_| ())[0];
        repo.write("till/fee.py", "def fee(days):\n    return days\n");
        repo.git(&format!("commit --amend {amendment}"));
        assert_eq!(doubts(text, &repo.cloned("--no-local")), [Rewritten]);
    }
}

#[test]
fn any_mask_or_none_may_stand_in_a_line_a_subject_or_a_path() {
    let repo = Repo::new();
    let code = SHOP.replace("stock:\n", "stock:  # ask \u{202E}wei@example.org, 13800138000\n");
    repo.write("20990001/shop.py", &code).commit("Start");
    repo.write("20990001/shop.py", code.replace('<', "<=")).commit("Sell the last item for Wei");
    let text = &hand_ins(&repo, |_| ())[0];
    assert!(text.contains("[email]") && text.contains("/shop.py"));
    let more = text
        .replace("20990001", "[id]")
        .replace("for Wei\n", "for [name]\n")
        .replace("return stock - count", "return [secret]");
    let fewer = text.replace("[email]", "wei@example.org").replace('\u{202E}', "");
    assert_eq!([doubts(&more, &repo), doubts(&fewer, &repo)], [[], []]);
    assert!(!verify(&more.replace("return [secret]", "yield [secret]"), &repo).unwrap().holds());

    let twins = Repo::new();
    twins.write("20990001/shop.py", SHOP).write("20990002/shop.py", "pass\n").commit("Start");
    twins.write("20990001/shop.py", SHOP.replace('<', "<=")).commit("Sell the last item");
    assert_eq!(doubts(&hand_ins(&twins, |_| ())[0].replace("20990001", "[id]"), &twins), [Masked]);
}

#[test]
fn evidence_that_the_record_calls_earlier_is_not_looked_for() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    let (cited, gone) = (repo.id("HEAD~4"), "0123abc".repeat(6));
    let entry = format!(
        "## Evidence\n\n### Evidence 99\n\nEarlier\n\n```text\nearlier {gone}\n@ gone.py\n    1 + pass\n```\n"
    );
    let count = text.matches("\n### Evidence ").count() + 1;
    let moment = "### Gone (confirmed)\n\nCommit 0123abc changes `a` to `b` in `gone.py`. [[99]]\n\n## Verification";
    let edited = text
        .replace("## Evidence\n\n### Evidence 1\n", &format!("{entry}\n### Evidence 1\n"))
        .replace("## Verification", moment);
    assert!(edited.contains(&cited));
    assert_eq!(
        doubts(
            &edited
                .replace("Evidence 99", &format!("Evidence {count}"))
                .replace("[[99]]", &format!("[[{count}]]")),
            &repo
        ),
        [Earlier]
    );
}

#[test]
fn citing_another_authors_commit_in_the_ai_section_changes_no_count() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    let (number, commit) = (text.matches("\n### Evidence ").count() + 1, repo.id("HEAD~3"));
    let entry = format!(
        "### Evidence {number}\n\nCommit `{commit:.7}` (2023-11-15)\n\n```text\ncommit {commit}\n> Sums\n```\n\n---\n"
    );
    let sentence = format!("## Use of AI\n\nOne commit was made by a coding agent. [[{number}]]\n");
    assert_eq!(
        doubts(
            &text.replace("\n---\n", &format!("\n{entry}")).replace("## Use of AI\n", &sentence),
            &repo
        ),
        []
    );
}

#[test]
fn a_history_that_was_squashed_afterwards_is_not_checkable() {
    for base in ["HEAD~6", "HEAD~3"] {
        let repo = term();
        let text = &hand_ins(&repo, |_| ())[0];
        repo.git(&format!("reset --soft {base}"));
        repo.commit("Final");
        repo.git("branch -D draft");
        assert!(doubts(text, &repo.cloned("--no-local")).contains(&Rewritten));
    }
}

#[test]
fn a_hand_in_whose_spaces_or_line_endings_were_changed_still_matches() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    let sentences = |text: &str| verify(text, &repo).unwrap().sentences;
    for saved in [text.replace(' ', "\u{A0}"), text.replace('\n', "\r")] {
        assert_eq!((doubts(&saved, &repo), sentences(&saved)), (vec![], sentences(text)));
    }
}
