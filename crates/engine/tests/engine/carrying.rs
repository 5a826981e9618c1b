//! Only the student takes their words out, whatever becomes of the history and the choices.

use learntrace_base::{EventId, SubjectId, Time};
use learntrace_engine::Desk;
use learntrace_journal::{Act, Answer, Brief, Change, Decision, Field, OwnMoment, Variant};
use learntrace_protocol::{Access, Consent, Latest, Place, Question, SessionRef, Stored};
use learntrace_record::Snapshot;
use learntrace_testing::{repo::Repo, seeded};
use learntrace_words::{Language, Words, plain};
use pollster::block_on;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

const EARLIER: &str = "earlier state of the project";

/// A student who comes back to a project. Only the latest snapshot and the journal are kept.
struct Student {
    repo: Repo,
    desk: Desk,
}

impl Student {
    /// A teacher's three files, and a fix to each of the first two.
    fn new() -> Self {
        let source = |name| SHOP.replace("take", name);
        let [a, b, c] = ["add", "bill", "cut"].map(source);
        let repo = started(&[("add.py", &a), ("bill.py", &b), ("cut.py", &c)]);
        repo.write("add.py", a.replace('<', "<=")).commit("Sell the last item too");
        repo.write("bill.py", b.replace('<', "<=")).commit("Bill the last item too");
        Self { desk: desk(&analyse(&repo), &[]), repo }
    }

    fn analyse_with(&mut self, adjust: impl FnOnce(&mut Consent)) -> &mut Self {
        let (after, (mut engine, project)) = (self.desk.latest(), engine(&self.repo));
        let mut consent = Consent::suggested(&block_on(engine.discover(&project)).unwrap());
        consent.authors = Some(vec!["Student".into()]);
        adjust(&mut consent);
        if let Ok(analysed) = block_on(engine.analyse_after(&project, &consent, &after)) {
            let stored =
                Stored { snapshot: analysed.snapshot, journal: after.journal, ..Stored::default() };
            self.desk = Desk::open(&stored).unwrap();
        }
        self
    }

    fn analyse(&mut self) -> &mut Self {
        self.analyse_with(|_| ())
    }

    fn questions(&self) -> Vec<Question> {
        workbook(&self.desk).questionnaire.questions
    }

    fn about(&self, function: &str) -> Question {
        let is_it = |it: &Question| plain(&it.title).contains(function);
        self.questions().into_iter().find(is_it).unwrap()
    }

    fn answer(&mut self, question: &Question, words: &str) {
        let (candidate, basis) = (question.candidate.clone(), question.basis_id.clone());
        let decision = Decision::Confirmed;
        record(
            &mut self.desk,
            Act::Answer(Answer { candidate, basis, decision, words: words.into() }),
        );
    }

    fn answer_about(&mut self, function: &str) -> &mut Self {
        self.answer(&self.about(function), &format!("Words on {function}."));
        self
    }

    fn hand_in(&self) -> String {
        markdown(&self.desk, Variant::HandIn)
    }

    /// Puts a teammate's commit, which adds a line above `path`'s own, under the student's.
    fn rebase(&self, path: &str) {
        let root = self.repo.git("rev-list --max-parents=0 HEAD");
        self.repo.git(&format!("switch -q --detach {root}"));
        let old = std::fs::read_to_string(self.repo.path(path)).unwrap_or_default();
        self.repo.write(path, format!("# {}\n\n\n{old}", self.repo.clock.get())).git("add -A");
        self.repo.git("commit -m Note --author=Mate<mate@example.com>");
        let onto = self.repo.id("HEAD");
        self.repo.git("switch -q main");
        if !self.repo.attempt(&format!("rebase -X theirs {onto}")).status.success() {
            self.repo.attempt("rebase --abort");
        }
    }

    fn head(&self) -> EventId {
        EventId::of_commit(&self.repo.id("HEAD"))
    }
}

fn erase(desk: &mut Desk, subject: SubjectId) {
    desk.record(vec![Change::Erase(subject)], Time::from_millis(0).unwrap());
}

#[test]
fn an_answer_follows_its_commit_through_a_rebase_with_the_lines_as_they_are_now() {
    let mut student = Student::new();
    let old = student.answer_about("bill").repo.id("HEAD");
    student.rebase("bill.py");
    let record = student.analyse().hand_in();
    assert!(record.contains("Words on bill.") && record.contains(&student.repo.id("HEAD")));
    assert!(!record.contains(&old[..7]) && !record.contains(EARLIER), "{record}");
    assert!(record.contains("5 +     if count <= stock:"), "{record}");
    assert_eq!(student.questions().len(), 2);
}

#[test]
fn an_answer_that_no_rule_asks_for_any_more_still_follows_its_commit() {
    let mut student = Student::new();
    student.answer_about("bill").rebase("notes.txt");
    let record = student.analyse_with(|it| it.bounds.folder = Some("elsewhere".into())).hand_in();
    assert!(
        record.contains(&format!("Commit {} changes", &student.repo.id("HEAD")[..7])),
        "{record}"
    );
    assert!(record.contains("Words on bill.") && !record.contains(EARLIER));
}

#[test]
fn words_whose_commit_is_gone_stay_say_so_and_can_be_edited_reattached_or_removed() {
    let mut student = Student::new();
    let old = student.answer_about("bill").repo.id("HEAD");
    student.repo.git("reset -q --hard HEAD~");
    let (record, question) = (student.analyse().hand_in(), student.about("bill"));
    assert!(record.contains("Words on bill.") && record.contains(EARLIER) && question.is_stale);
    assert!(record.contains(&format!("earlier {old}")) && record.contains("count <= stock"));
    assert_eq!(workbook(&student.desk).notices[0].code, "answers-on-earlier-evidence");

    student.answer(&question, "Second thoughts.");
    let (candidate, event) = (question.candidate.clone(), student.head());
    self::record(&mut student.desk, Act::Reattach { candidate, event });
    student.rebase("notes.txt");
    let record = student.analyse().hand_in();
    assert!(
        record.contains("Second thoughts.") && record.contains("has since attached"),
        "{record}"
    );
    assert!(!record.contains(&old[..7]) && workbook(&student.desk).notices.is_empty());

    erase(&mut student.desk, Answer::subject(&question.candidate));
    assert!(!student.hand_in().contains("Second thoughts."));
    assert!(!journal(&student.desk).concat().contains("count <= stock"));
}

#[test]
fn an_amended_change_keeps_the_lines_that_were_answered_and_names_the_twin() {
    let mut student = Student::new();
    student.answer_about("bill").repo.write("bill.py", SHOP.replace("take", "bill") + "# later\n");
    student.repo.git("commit -qa --amend --no-edit");
    let record = student.analyse().hand_in();
    let twin = format!("later rewritten as `{}`", &student.repo.id("HEAD")[..7]);
    assert!(record.contains("Words on bill.") && record.contains(&twin), "{record}");
}

#[test]
fn a_moment_and_a_stage_name_follow_an_amended_commit_and_are_edited_in_place() {
    let mut student = Student::new();
    let moment = |event, words: &str| {
        Act::AddMoment(OwnMoment { event, title: "Mine".into(), words: words.into() })
    };
    let (head, first) = (student.head(), EventId::of_commit(&student.repo.id("HEAD~")));
    record(&mut student.desk, moment(head, "First words."));
    record(&mut student.desk, Act::NameStage { first, title: "Edges".into() });
    student.repo.git("commit -q --amend -m Reworded");
    student.rebase("notes.txt");
    let head = student.analyse().head();
    assert_eq!(workbook(&student.desk).moments[0].event, head);
    record(&mut student.desk, moment(head.clone(), "Better words."));
    let record = student.hand_in();
    assert!(record.contains("Better words.") && !record.contains("First words."));
    assert!(record.contains("Stage 1: Edges"), "{record}");

    student.repo.git("reset -q --hard HEAD~");
    let event = workbook(&student.analyse().desk).moments.remove(0).event;
    assert!(student.desk.event(&event, &Words::for_engine(Language::En)).unwrap().is_gone);
    erase(&mut student.desk, moment(event, "").subject());
    assert!(!student.hand_in().contains("Better words."));
}

#[test]
fn withheld_code_stays_withheld_after_a_rebase() {
    let mut student = Student::new();
    let excerpt = workbook(&student.answer_about("bill").desk).review.excerpts.remove(0).id;
    record(&mut student.desk, Act::Withhold { excerpt });
    student.rebase("bill.py");
    let record = student.analyse().hand_in();
    assert!(record.contains("Words on bill.") && !record.contains("<= stock"), "{record}");
}

#[test]
fn an_answer_that_was_stored_without_its_evidence_gets_it_from_an_older_snapshot() {
    let mut student = Student::new();
    let older = student.answer_about("bill").desk.latest();
    let journal = Vec::from_iter(older.journal.into_iter().filter(|it| !it.contains("\"pin\"")));
    student.rebase("notes.txt");
    student.desk = desk(&analyse(&student.repo), &journal);
    assert!(student.desk.lacks_evidence() && student.hand_in().contains("Words on bill."));
    student.desk.recover(&older.snapshot.unwrap(), Time::from_millis(0).unwrap());
    assert_eq!(student.about("bill").words, "Words on bill.");
    assert!(!student.desk.lacks_evidence() && !student.hand_in().contains(EARLIER));
}

#[test]
fn a_session_that_is_not_at_hand_keeps_its_events_until_it_is_withdrawn() {
    let mut student = Student::new();
    let text = session(&[("Write", json!({"file_path": "/home/li/shop/add.py"}), None)]);
    student.repo.write("session.jsonl", text);
    let first = student.analyse_with(authorise(Access::Metadata)).desk.latest().snapshot.unwrap();
    student.repo.remove("session.jsonl");
    let kept = |it: &mut Consent| {
        it.sessions = vec![(SessionRef::Kept("session.jsonl".into()), Access::Metadata)]
    };
    let Latest { snapshot, .. } = student.analyse_with(kept).analyse_with(kept).desk.latest();
    let [first, later] = [first, snapshot.unwrap()].map(|it| Snapshot::load(&it).unwrap());
    assert!(first.calls().eq(later.calls()) && first.sessions == later.sessions);
    assert!(student.hand_in().contains("Claude Code was used in one recorded session"));

    assert!(student.analyse().hand_in().contains("no session was authorised"));
    let record = student.analyse_with(kept).hand_in();
    assert!(record.contains("holds none of its events") && !record.contains("no session was"));
}

#[derive(Clone, Debug)]
enum Step {
    Fix(usize),
    Build,
    Amend { changes_code: bool },
    Rebase(&'static str),
    Squash,
    Reset,
    Consent(usize),
    Brief(usize),
    Answer(usize),
    Moment,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => (0..3usize).prop_map(Step::Fix),
        1 => Just(Step::Build),
        2 => any::<bool>().prop_map(|changes_code| Step::Amend { changes_code }),
        2 => prop::sample::select(vec!["notes.txt", "add.py", "bill.py"]).prop_map(Step::Rebase),
        1 => Just(Step::Squash),
        1 => Just(Step::Reset),
        3 => (0..6usize).prop_map(Step::Consent),
        1 => (0..3usize).prop_map(Step::Brief),
        5 => (0..6usize).prop_map(Step::Answer),
        1 => Just(Step::Moment),
    ]
}

impl Student {
    /// Returns the words that it put into the hand-in.
    fn take(&mut self, step: &Step, number: usize) -> Option<String> {
        let (words, repo) = (format!("Words number {number}."), &self.repo);
        let has_two = repo.attempt("rev-parse --verify HEAD~2").status.success();
        match step {
            Step::Fix(file) => {
                let name = ["add", "bill", "cut"][*file];
                let bound = format!("count + {number} <= stock");
                let code = SHOP.replace("take", name).replace("count < stock", &bound);
                repo.write(&format!("{name}.py"), code)
                    .commit(&format!("Leave {number} in reserve"));
            }
            Step::Build => {
                let code = crate::moments::SEARCH.replace("search", &format!("search{number}"));
                repo.write(&format!("find{number}.py"), code).commit("Search");
            }
            Step::Amend { changes_code } => {
                _ = changes_code.then(|| repo.write("bill.py", SHOP.replace('<', ">")));
                repo.git(&format!("commit -qa --allow-empty --amend -m Amended{number}"));
            }
            Step::Rebase(path) => self.rebase(path),
            Step::Squash if has_two => {
                repo.git("reset -q --soft HEAD~2");
                repo.commit("Squashed");
            }
            Step::Reset if has_two => _ = repo.git("reset -q --hard HEAD~"),
            Step::Squash | Step::Reset => {}
            Step::Consent(choice) => {
                self.analyse_with(|consent| match choice {
                    0 => (consent.git, consent.from_files) = (false, true),
                    1 => consent.authors = Some(vec!["Teacher".into()]),
                    2 => consent.bounds.from = Some("2030-01-01".into()),
                    3 => consent.bounds.folder = Some("elsewhere".into()),
                    4 => consent.bounds.starter_commit = Some("main".into()),
                    _ => consent.other_branches = true,
                });
                return None;
            }
            Step::Brief(wording) => {
                let question = format!("Course question {wording}?");
                let brief = Brief {
                    learntrace_brief: 1,
                    questions: vec![question.clone()],
                    ..Brief::default()
                };
                record(&mut self.desk, Act::FollowBrief(brief));
                let field = Field::CourseQuestion(question);
                workbook(&self.desk).fields.iter().all(|it| it.0 != field).then_some(())?;
                record(&mut self.desk, write(field, &words));
                return Some(words);
            }
            Step::Answer(place) => {
                let open =
                    Vec::from_iter(self.questions().into_iter().filter(|it| it.decision.is_none()));
                self.answer(open.get(place % open.len().max(1))?, &words);
                return Some(words);
            }
            Step::Moment => {
                let event = self.analyse().head();
                let is_free = workbook(&self.desk).moments.iter().all(|it| it.event != event);
                let moment = OwnMoment { event, title: "Mine".into(), words: words.clone() };
                return is_free
                    .then(|| record(&mut self.desk, Act::AddMoment(moment)))
                    .map(|()| words);
            }
        }
        self.analyse();
        None
    }

    /// The citations that a teacher's check would hold against the student.
    fn accusations(&self) -> Vec<String> {
        let outside = Repo::folder();
        outside.write("record.md", self.hand_in());
        let (mut engine, project) = engine(&self.repo);
        engine.attach(1, std::rc::Rc::new(learntrace_disk::DiskSource::new(&outside.root)));
        let record = Place { attachment: 1, path: "record.md".into() };
        let check = json!(block_on(engine.verify(&record, &project)).unwrap());
        let citations = check["records"][0]["citations"].as_array().unwrap().iter();
        let is_fault =
            |it: &&serde_json::Value| it["state"] == "changed" || it["state"] == "missing";
        citations.filter(is_fault).map(|it| it.to_string()).collect()
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn nothing_but_the_student_removes_their_words(steps in prop::collection::vec(step(), 12..18)) {
        let mut student = Student::new();
        let mut said = vec!["Words on add.".to_owned()];
        student.answer_about("add");
        for (number, step) in (1..).zip(&steps) {
            said.extend(student.take(step, number));
            let record = student.hand_in();
            // The summary repeats how the first few answers begin.
            let (_, record) = record.split_once("## Key decisions").unwrap();
            for words in &said {
                prop_assert_eq!(record.matches(words).count(), 1, "{} after step {}", words, number);
            }
        }
        prop_assert_eq!(student.accusations(), Vec::<String>::new());
        let archive = export(&student.desk, learntrace_protocol::Product::Archive, Language::En);
        prop_assert!(said.iter().all(|words| archive.contains(words)));
    }
}
