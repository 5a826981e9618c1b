use std::{cell::RefCell, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{Chunks, Entry, MemorySource, RangeReader, ReadError, Source};
use learntrace_materials::{Discovery, Found, Subfolder, discover, list_sessions};
use pollster::block_on;

use crate::support::{as_saved_elsewhere, codes};

/// Empty files at the space-separated `paths`, beside `others` that have content.
fn project(paths: &str, others: &[(&str, &[u8])]) -> MemorySource {
    paths.split_whitespace().map(|path| (path, &b""[..])).chain(others.iter().copied()).collect()
}

pub fn discovered(source: &dyn Source) -> Discovery {
    block_on(discover(source, &|_| {}))
}

fn of(paths: &str) -> Discovery {
    discovered(&project(paths, &[]))
}

/// The paths, with `+` before those that are ticked.
fn offers(files: &[Found]) -> String {
    let mark = |file: &Found| format!("{}{}", if file.suggested { "+" } else { "" }, file.path);
    files.iter().map(mark).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_project_is_sorted_into_documents_logs_and_sessions() {
    let found =
        of(".git/HEAD README.md LICENSE.md docs/实验报告.docx lab.ipynb src/a.py server.log \
        pytest_output.txt requirements.txt CMakeLists.txt testcase/input1.txt words.txt \
        lib/json/README.md chat.jsonl .aider.chat.history.md");
    assert!(found.git);
    assert_eq!(
        offers(&found.documents),
        "LICENSE.md +README.md +docs/实验报告.docx +lab.ipynb lib/json/README.md words.txt"
    );
    assert_eq!(offers(&found.test_logs), "+pytest_output.txt server.log");
    assert_eq!(offers(&found.sessions), ".aider.chat.history.md chat.jsonl");
    assert_eq!(found.notices, []);
}

#[test]
fn ignored_files_are_left_out_unless_they_are_logs_or_sessions() {
    let rules = "# 注释\n*.log\n/private/\n\ndraft*.md\n!draft-final.md\n.claude\n";
    let paths = "a.py test.log private/notes.md private/runs/pytest.txt sub/private/b.md \
        draft1.md draft-final.md .claude/s.jsonl";
    for saved in as_saved_elsewhere(rules).iter().chain([&rules.into()]) {
        let found = discovered(&project(paths, &[(".gitignore", saved)]));
        assert_eq!(offers(&found.documents), "+draft-final.md +sub/private/b.md");
        assert_eq!(offers(&found.test_logs), "+private/runs/pytest.txt +test.log");
        assert_eq!(offers(&found.sessions), ".claude/s.jsonl");
        assert!(found.test_logs.iter().chain(&found.sessions).all(|file| file.ignored));
    }
}

#[test]
fn the_nearest_ignore_file_wins() {
    let rules: [(&str, &[u8]); 3] = [
        (".git/info/exclude", b"mine.md\nboth.md"),
        (".gitignore", b"# \xb2\xe2\xca\xd4\n!both.md\n*.pdf"),
        ("docs/.gitignore", b"!report.pdf\n/top.md"),
    ];
    let paths = "mine.md both.md report.pdf docs/report.pdf docs/top.md docs/deep/top.md";
    let found = discovered(&project(paths, &rules));
    assert_eq!(offers(&found.documents), "+both.md +docs/deep/top.md +docs/report.pdf");
}

#[test]
fn letter_case_follows_each_repository_and_hides_where_none_can_say() {
    let rules: &[u8] = b"notes/\ndraft*.md\n!Draft-final.md\n";
    let paths = "Notes/a.md DRAFT1.md draft-final.md open.md";
    let (folded, exact, either) =
        ("+draft-final.md +open.md", "+DRAFT1.md +Notes/a.md +open.md", "+open.md");
    let on = "[core]\n\tignoreCase = true\n";
    let mut cases = vec![
        (".git/config", b"[core]\n\tignorecase = false\n".to_vec(), exact),
        (".git/config", b"[core]\n\tbare = false\n".to_vec(), exact),
        (".git/config", b"[include]\n\tpath = more\n".to_vec(), either),
        (".git/HEAD", Vec::new(), either),
        (".git", b"gitdir: ../elsewhere".to_vec(), either),
        ("a.py", Vec::new(), either),
        (".git/config", on.into(), folded),
    ];
    cases.extend(as_saved_elsewhere(on).into_iter().map(|saved| (".git/config", saved, folded)));
    for (file, content, wanted) in cases {
        let found = discovered(&project(paths, &[(".gitignore", rules), (file, &content)]));
        assert_eq!(offers(&found.documents), wanted, "{file} {content:?}");
    }

    let files: [(&str, &[u8]); 4] = [
        (".git/config", b"[core]"),
        (".gitignore", rules),
        ("app/.git/config", on.as_bytes()),
        ("app/.GitIgnore", rules),
    ];
    let found = discovered(&project("Notes/a.md app/Notes/a.md", &files));
    assert_eq!(offers(&found.documents), "+Notes/a.md");
}

#[test]
fn gits_config_is_read_once_and_only_where_letter_case_decides() {
    for (paths, reads) in [("notes/a.md B.md", 0), ("Notes/a.md sub/NOTES/b.md", 1)] {
        let files = project(paths, &[(".gitignore", b"notes/"), (".git/config", b"[core]")]);
        let watched = Watched { files, read: RefCell::default() };
        discovered(&watched);
        assert_eq!(watched.read.borrow().iter().filter(|it| *it == ".git/config").count(), reads);
    }
}

#[test]
fn build_output_is_searched_for_reports_only() {
    let paths = "target/surefire-reports/TEST-a.ATest.xml target/surefire-reports/a.ATest.txt \
        target/classes/README.md app/build/test-results/test/TEST-B.xml \
        build/Testing/Temporary/LastTest.log build/CMakeFiles/CMakeOutput.log \
        Calc.Tests/TestResults/run.trx node_modules/x/test.log node_modules/x/README.md \
        env/pyvenv.cfg env/lib/README.md";
    for rules in ["", "target\nbuild\nTestResults\n"] {
        let found = discovered(&project(paths, &[(".gitignore", rules.as_bytes())]));
        assert_eq!(
            offers(&found.test_logs),
            "+Calc.Tests/TestResults/run.trx +app/build/test-results/test/TEST-B.xml \
             +build/Testing/Temporary/LastTest.log +target/surefire-reports/TEST-a.ATest.xml"
        );
        assert_eq!(found.documents, []);
        assert_eq!(found.skipped_folders, ["app/build", "build", "env", "node_modules", "target"]);
    }
}

#[test]
fn secrets_and_our_own_outputs_change_nothing() {
    let own = "README.md learning-record.py";
    let found = of(&format!(
        "{own} .env api_key.txt sessions/credentials.json id_rsa learning-record.md \
         .learntrace/learning-questions.md .learntrace/archive-records.json \
         learning-record(1).md 作业-学习档案.docx ~$报告.docx"
    ));
    assert_eq!(found, of(own));
    assert_eq!(found.files, ["README.md", "learning-record.py"]);
}

#[test]
fn a_manual_and_a_typesetting_log_are_not_ticked() {
    let pages: String = (0..30).map(|page| format!("docs/part{}/p{page}.md ", page % 5)).collect();
    let found = of(&format!("{pages} docs/design.md paper.tex paper.log"));
    let ticked: Vec<_> = found.documents.into_iter().filter(|file| file.suggested).collect();
    assert_eq!(offers(&ticked), "+docs/design.md +paper.tex");
    assert_eq!(found.test_logs, []);
}

#[test]
fn a_folder_without_history_says_why() {
    assert_eq!(codes(&of("").notices), ["project-empty"]);
    assert_eq!(codes(&of(".DS_Store").notices), ["project-empty"]);
    assert_eq!(codes(&of("a.py").notices), ["project-no-git"]);
}

#[test]
fn one_of_several_repositories_can_be_chosen() {
    let source = Rc::new(project("lab1/.git/HEAD lab1/README.md term/lab2/.git notes.md", &[]));
    let found = discovered(&*source);
    assert_eq!(found.repositories, ["lab1", "term/lab2"]);
    assert_eq!((found.git, codes(&found.notices)), (false, vec!["project-git-in-subfolders"]));

    let chosen = Subfolder::new(source, "lab1");
    assert_eq!(discovered(&chosen), of(".git/HEAD README.md"));
    assert_eq!(block_on(chosen.read("README.md", 1)), Ok(Vec::new()));
    assert_eq!(block_on(chosen.read("../notes.md", 1)), Err(ReadError::Missing));
}

#[test]
fn a_repository_inside_the_project_is_named_and_not_ticked() {
    let found = of(".git/HEAD README.md deps/fmt/.git deps/fmt/README.md");
    assert_eq!(offers(&found.documents), "+README.md deps/fmt/README.md");
    assert_eq!(codes(&found.notices), ["project-nested-repositories"]);
}

#[test]
fn a_git_folder_picked_itself_is_history_without_files() {
    let found = of("HEAD objects/ab/cd refs/heads/notes.md gc.log");
    assert_eq!(found, Discovery { git: true, ..Discovery::default() });
}

#[cfg(unix)]
#[test]
fn links_are_listed_and_never_followed() {
    use std::{fs, os::unix::fs::symlink};

    let outer = tempfile::tempdir().unwrap();
    let root = outer.path().join("project");
    fs::create_dir_all(root.join(".git")).unwrap();
    fs::write(outer.path().join("diary.md"), "private").unwrap();
    fs::write(root.join("README.md"), "four").unwrap();
    symlink(outer.path(), root.join("up")).unwrap();
    symlink(outer.path().join("diary.md"), root.join("notes.md")).unwrap();

    let found = discovered(&learntrace_disk::DiskSource::new(root));
    assert_eq!(found.links, ["notes.md", "up"]);
    assert_eq!((offers(&found.documents).as_str(), found.documents[0].size), ("+README.md", 4));
    assert_eq!(codes(&found.notices), ["project-links"]);
}

#[test]
fn a_folder_of_sessions_is_listed_without_its_settings() {
    let home = "settings.json auth.json history.jsonl stats.json projects/p/a.jsonl \
        projects/p/a/subagents/b.jsonl projects/p/a/subagents/b.meta.json plugins/x/c.jsonl \
        sessions/2026/01/rollout-1.jsonl.zst";
    assert_eq!(
        offers(&block_on(list_sessions(&project(home, &[])))),
        "projects/p/a.jsonl projects/p/a/subagents/b.jsonl sessions/2026/01/rollout-1.jsonl.zst"
    );
    let exports = project("monday.json notes.md", &[]);
    assert_eq!(offers(&block_on(list_sessions(&exports))), "monday.json");
}

/// Notes what is read, lists backwards, and cannot open a folder called `locked`.
struct Watched {
    files: MemorySource,
    read: RefCell<Vec<String>>,
}

#[async_trait(?Send)]
impl Source for Watched {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        if folder == "locked" {
            return Err(ReadError::Unreadable("denied".into()));
        }
        Ok(self.files.list(folder).await?.into_iter().rev().collect())
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.files.sizes(paths).await
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        self.read.borrow_mut().extend_from_slice(paths);
        self.files.read_many(paths, limit).await
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        panic!("{path} was streamed before consent")
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        panic!("{path} was opened before consent")
    }
}

#[test]
fn only_ignore_files_are_read_and_order_changes_nothing() {
    let files = project(".git/HEAD .gitignore a.md b.md d/.gitignore d/t.log d/s.jsonl", &[]);
    let watched = Watched { files, read: RefCell::default() };
    assert_eq!(discovered(&watched), discovered(&watched.files));
    assert_eq!(offers(&block_on(list_sessions(&watched))), "d/s.jsonl");
    assert_eq!(*watched.read.borrow(), [".git/info/exclude", ".gitignore", "d/.gitignore"]);
}

#[test]
fn a_folder_that_cannot_be_opened_does_not_stop_the_rest() {
    let files = project(".git/HEAD a.md locked/b.md", &[]);
    let watched = Rc::new(Watched { files, read: RefCell::default() });
    let found = discovered(&*watched);
    assert_eq!(offers(&found.documents), "+a.md");
    assert_eq!(codes(&found.notices), ["project-folders-unreadable"]);
    let locked = discovered(&Subfolder::new(watched, "locked"));
    assert_eq!(codes(&locked.notices), ["project-unreadable"]);
}
