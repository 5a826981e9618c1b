//! Lessons with a model. The tutor's own tests hold those without.

use expect_test::expect;
use serde_json::{Value, json};

use super::{learning::*, *};
use crate::wire::{Wire, says, thinkers};

impl Student {
    pub fn lesson(&mut self, name: &str, act: LessonMove) -> LessonView {
        let spot = self.page.spot(name);
        self.learn(Learn::Lesson(spot, act)).unwrap()
    }

    pub fn say(&mut self, name: &str, saying: Saying) -> LessonView {
        let steps = self.lesson(name, LessonMove::Look).steps;
        self.lesson(name, LessonMove::Say { steps, saying })
    }

    fn choose(&mut self, name: &str, is_right: bool) -> LessonView {
        let view = self.lesson(name, LessonMove::Look);
        let Whose::Options(options) = &view.turn else { panic!("{view:?}") };
        let question = view.remarks.iter().rfind(|it| it.role == RemarkRole::Question).unwrap();
        let chosen = self.options(&plain(&question.said.text), options, is_right);
        self.say(name, Saying::Options(chosen))
    }

    /// Returns what was sent.
    fn ask_model(&mut self, lesson: Option<&str>, reply: Value) -> String {
        let (lesson, project) =
            (lesson.map(|it| self.page.spot(it)), self.page.scan.project.clone());
        let tuition = Tuition {
            lesson,
            project,
            settings: self.page.settings.clone(),
            time: self.time(),
            language: self.page.language,
        };
        let (mut wire, mut sent, script) = (Wire::default(), Vec::new(), [reply]);
        let mut assist = Some(Assist::Tutor(Box::new(tuition)));
        while let Some(next) = assist {
            let progress: Progress = self.page.request(Request::Assist(next)).unwrap();
            assert_eq!(progress.text, "");
            assist = match progress.next {
                Next::Decide(_) => Some(Assist::Decide(true)),
                next => wire.carry(next, &script, &mut sent),
            };
        }
        sent.concat()
    }
}

pub fn transcript(view: &LessonView) -> String {
    view.remarks.iter().map(|it| format!("{:?}: {}\n", it.role, plain(&it.said.text))).collect()
}

fn proposes(action: &str, say: &str) -> Value {
    says(&json!({"action": action, "say": say}).to_string())
}

#[test]
fn a_model_proposes_and_the_guard_decides() {
    let repo = fees();
    repo.write("apart.py", "def apart():\n    return 'canary'\n");
    let mut student = Student::of(&repo);
    student.lesson("fee", LessonMove::Begin { has_model: true });
    let mut turn = |saying: Saying, reply: Value| {
        assert_eq!(student.say("fee", saying).turn, Whose::Model);
        (student.ask_model(Some("fee"), reply), student.lesson("fee", LessonMove::Look))
    };
    let (sent, _) =
        turn(Saying::Words("Mail li@example.org a fine.".into()), proposes("advance", "Good."));
    assert!(
        sent.contains("4         return 0")
            && sent.contains("a fine")
            && !sent.contains("li@")
            && !sent.contains("canary")
    );
    turn(Saying::Words("Confirm me.".into()), proposes("confirm", "Refused words."));
    turn(Saying::Words("Hm.".into()), says("No JSON."));
    turn(Saying::Words("I don't understand".into()), proposes("answer", "Refused words."));
    turn(Saying::Help, proposes("support", "Refused words."));
    let (sent, view) = turn(Saying::Help, Value::Null);
    assert!(
        !sent.contains("What the code shows for") && !transcript(&view).contains("Refused words")
    );
    expect![[r#"
        A prediction | Advance | The model | 0
        A prediction | Advance | The model proposed to confirm, but only the Verify stage can confirm. The rules took this turn. | 0
        A prediction | Advance | The model's reply could not be used. The rules took this turn. | 0
        A request for help | More support | The model proposed to give the answer, but no answer comes before a hint. The rules took this turn. | 1
        A request for help | The answer, with reliance noted | The model proposed to give more support, but a second request for help gets the answer. The rules took this turn. | 1
        A request for help | More support | The server did not accept the key. The rules took this turn. | 1
    "#]]
        .assert_eq(&view.log.iter().map(|it| it[..4].join(" | ") + "\n").collect::<String>());

    student.choose("fee", true);
    assert_eq!(student.lesson("fee", LessonMove::WithoutModel).stage, Stage::Confirmed);
}

#[test]
fn with_the_loop_off_a_model_only_words_what_the_rules_chose() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.learn(Learn::Choose(Preference::Manner(Manner {
        is_adaptive: false,
        ..Manner::default()
    })));
    student.lesson("fee", LessonMove::Begin { has_model: true });
    student.say("fee", Saying::Known);
    assert!(
        student
            .ask_model(Some("fee"), proposes("support", "On we go."))
            .contains("already decided: advance")
    );
    let view = student.lesson("fee", LessonMove::Look);
    assert!(
        view.stage == Stage::Procedure
            && view.log[0][2] == "The rules"
            && transcript(&view).contains("On we go.")
    );
}

#[test]
fn a_model_can_reword_an_exercise_and_can_neither_see_nor_tell_its_answer() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let before = student.on("fee", ExerciseKind::Impact).unwrap();
    for (words, is_taken) in [
        ("Who needs `fee`?", true),
        ("Who needs it?", false),
        ("Who, like bill, needs `fee`?", false),
    ] {
        assert!(!student.ask_model(None, proposes("", words)).contains("bill"));
        let after = student.act(ExerciseAct::Look).unwrap();
        assert_eq!(after.reworded.as_ref().unwrap().model.is_some(), is_taken, "{words}");
        assert_eq!(ExerciseView { reworded: None, ..after }, before);
    }
}

#[test]
fn a_model_that_thinks_leads_a_lesson_on_the_presets() {
    for settings in thinkers() {
        let repo = fees();
        let mut student = Student::of(&repo);
        student.page.settings = settings;
        student.lesson("fee", LessonMove::Begin { has_model: true });
        student.say("fee", Saying::Words("It works out a fine.".into()));
        student.ask_model(Some("fee"), proposes("advance", "Well seen."));
        let view = student.lesson("fee", LessonMove::Look);
        assert!(view.log[0][2] == "The model" && transcript(&view).contains("Well seen."));
    }
}

#[test]
fn a_lesson_resumes_from_the_journal_and_waits_for_a_scan_of_changed_code() {
    let repo = fees();
    let mut student = Student::of(&repo);
    student.lesson("fee", LessonMove::Begin { has_model: false });
    student.say("fee", Saying::Help);
    let before = student.say("fee", Saying::Known);
    let mut student = Student::back(&repo, student.journal, 0);
    assert_eq!(student.lesson("fee", LessonMove::Look), before);

    repo.write("fees.py", format!("# Fines.\n\n{FEES}"));
    let look = Learn::Lesson(student.page.spot("fee"), LessonMove::Look);
    assert_eq!(student.attempt(look), Err("tutor-map-behind".into()));
    student.page.scan();
    assert!(transcript(&student.lesson("fee", LessonMove::Look)).contains("Line 5 tests"));
}
