use learntrace_journal::OwnCitation;
use learntrace_protocol::CitationState::Changed;

use super::*;

impl Student {
    /// Answers on `path` with `words`, and takes the first offer with these lines.
    fn cite(&mut self, path: &str, words: &str, lines: (u32, u32)) -> &mut Self {
        let question = self.questions(path).remove(0);
        let offer = self.ask(Request::CitationOffers(words.into())).remove(0);
        let CitationOffer { event, mut paths, kind, .. } = offer;
        let (candidate, path) = (question.candidate.clone(), paths.remove(0));
        let citation = OwnCitation { candidate, event, path, kind, lines: Vec::new() };
        let whole = self.ask(Request::CitableLines(self.project.clone(), citation.clone()));
        self.answer(&question, words).act(Act::Cite(citation.showing(&whole, lines)))
    }
}

#[test]
fn only_the_students_own_commits_and_files_are_offered_and_none_is_cited_unasked() {
    let mut student = Student::of(project());
    let [own, teachers] = ["HEAD~1", "HEAD~5"].map(|it| student.repo.id(it));
    let words =
        format!("见names.py和{}，不是 {teachers}、README.md、0123abc 或 names.py。", &own[..9]);
    let offers = student.ask(Request::CitationOffers(words.clone()));
    assert_eq!(Vec::from_iter(offers.iter().map(|it| &*it.name)), ["names.py", &own[..7]]);
    let question = student.questions("size.py").remove(0);
    assert!(!student.answer(&question, &words).hand_in().contains("Cited by"));
}

#[test]
fn the_picked_lines_are_evidence_that_the_check_compares() {
    let mut student = Student::of(project());
    let hash = student.repo.id("HEAD~1");
    let record = student.cite("size.py", "As in names.py.", (2, 2)).hand_in();
    assert_line(&record, "Cited by the student", &format!("`{}`, `names.py`, line 2", &hash[..7]));
    assert!(record.contains("return name.title()") && !record.contains("def title"), "{record}");
    assert_eq!(student.doubts(), []);
    let check =
        crate::verify::verify(&record.replace("name.title()", "name.upper()"), &student.repo);
    assert!(check.unwrap().findings().any(|it| it.0 == Changed));

    let excerpts = student.workbook().review.excerpts;
    let excerpt = excerpts.into_iter().find(|it| it.path == "names.py").unwrap().id;
    assert!(!student.act(Act::Withhold { excerpt }).hand_in().contains("name.title()"));
}

#[test]
fn a_cited_change_follows_a_rebase_and_is_kept_as_it_was_after_an_amend() {
    let mut student = Student::of(project());
    student.repo.write("config.toml", "port = 8080\n").commit("Avoid the busy port");
    let words = format!("See {}.", student.repo.id("HEAD"));
    let record = student.analyse().cite("size.py", &words, (1, 1)).rebase().analyse().hand_in();
    assert_line(&record, "Cited by the student", &student.repo.id("HEAD")[..7]);
    assert!(record.contains("- port = 8000") && record.contains("+ port = 8080"), "{record}");
    assert_eq!(student.doubts(), []);

    student.repo.write("config.toml", "port = 9090\n").git("commit -q --all --amend --no-edit");
    let record = student.analyse().hand_in();
    assert!(record.contains("+ port = 8080") && record.contains("citation is of an earlier state"));
    assert_eq!(student.doubts(), [Reason::Earlier]);

    let (_, citation) = student.workbook().citations.remove(0);
    assert!(!student.change(Act::Cite(citation).set(false)).hand_in().contains("8080"));
}

#[test]
fn without_git_cited_lines_are_checked_until_the_file_changes() {
    let folder = Repo::folder();
    folder.write("size.py", SIZE).write("names.py", "TITLE = 'Tools'\nMAIL = 'li@example.org'\n");
    let mut student = Student::of(folder);
    let record = student.cite("size.py", "See names.py", (1, 2)).analyse().hand_in();
    assert!(record.contains("TITLE = 'Tools'") && !record.contains("li@example"), "{record}");
    assert_eq!(student.doubts(), []);

    student.repo.write("names.py", "TITLE = 'Kit'\n");
    assert!(student.analyse().hand_in().contains("TITLE = 'Tools'"));
    assert!(student.workbook().notices.iter().any(|it| it.code == "cited-lines-changed"));
    assert_eq!(student.doubts(), [Reason::Earlier]);
}

#[test]
fn no_lines_are_read_of_a_file_that_the_event_does_not_offer() {
    let repo = project();
    repo.write(".env", "KEY=1\n").write("diary.md", "Dear diary\n").commit("More");
    let mut student = Student::of(repo);
    student.analyse_with(|it| it.documents.clear());
    let offer = student.ask(Request::CitationOffers(student.repo.id("HEAD"))).remove(0);
    assert_eq!(offer.paths, [""; 0]);
    for path in [".env", "diary.md", "size.py"] {
        let (event, kind) = (offer.event.clone(), offer.kind);
        let citation = OwnCitation {
            candidate: "c".into(),
            event,
            path: path.into(),
            kind,
            lines: Vec::new(),
        };
        let request = Request::CitableLines(student.project.clone(), citation);
        assert_eq!(ask(&mut student.engine, request), Err("event-unknown".into()));
    }
}
