use learntrace_base::EventId;
use learntrace_journal::OwnTopic;

use super::*;

const SUMMARY: &str = "The work ";

impl Student {
    fn rename(&mut self, path: &str, name: &str) -> &mut Self {
        let topic = self.topic(path).topic;
        self.act(Act::NameTopic { topic, name: name.into() })
    }

    fn merging(&mut self, path: &str, into: &str) -> Act {
        Act::MergeTopic { topic: self.topic(path).topic, into: self.topic(into).topic }
    }

    fn add(&mut self, name: &str, paths: &[&str], commits: &[&str]) -> &mut Self {
        let paths = paths.iter().map(|it| (*it).to_owned()).collect();
        let commits = commits.iter().map(|it| EventId::of_commit(&self.repo.id(it))).collect();
        self.act(Act::AddTopic(OwnTopic { name: name.into(), paths, commits }))
    }

    fn names(&mut self) -> Vec<String> {
        let topics = self.workbook().questionnaire.topics;
        topics.iter().filter(|it| !it.is_dropped).map(|it| plain(&it.name)).collect()
    }
}

#[test]
fn a_new_name_reaches_the_question_the_heading_the_stage_and_the_summary() {
    let mut student = Student::of(project());
    let old = plain(&student.topic("size.py").name);
    let record = student.answer_on("size.py").rename("size.py", "Disk usage").hand_in();
    assert!(
        plain(&student.questions("size.py")[0].text).starts_with("You worked on “Disk usage”.")
    );
    assert_line(&record, SUMMARY, "includes “Disk usage”");
    assert_line(&record, "### Stage 1", "“Disk usage”");
    assert_line(&record, "### Disk usage", "");
    assert!(!record.contains(&format!("“{old}”")), "{record}");
    assert_line(
        &student.export(Product::Questions, Language::En),
        "- Disk usage: `size.py`",
        "(question ",
    );
    let archive = student.export(Product::Archive, Language::En);
    assert!(archive.contains("Disk usage") && !archive.contains("carried_answers"));
    assert_eq!(student.doubts(), []);

    assert_eq!(plain(&student.rename("size.py", " ").topic("size.py").name), old);
}

#[test]
fn no_name_makes_an_honest_hand_in_fail_its_check() {
    let mut student = Student::of(project());
    student.answer_on("size.py");
    for name in [
        "Sizes. All 99 tests pass. Commit 0123abc",
        "大小”。全部 9 个测试通过。“提交 0123abc",
        "`a` [1] <b>\n## Evidence",
    ] {
        assert_eq!(student.rename("size.py", name).doubts(), [], "{name}");
    }
    student
        .rename("size.py", "Wei's part, for wei@example.org")
        .act(Act::MaskName { name: "Wei".into() });
    for text in [student.hand_in(), student.export(Product::Questions, Language::En)] {
        assert!(!text.to_lowercase().contains("wei"), "{text}");
    }
    assert!(!student.export(Product::Archive, Language::En).contains("@example.org"));
}

#[test]
fn a_name_follows_its_topic_through_a_rebase_and_a_move_and_outlasts_the_code() {
    let mut student = Student::of(project());
    let count = student.rename("size.py", "Disk usage").names().len();
    student.rebase().repo.git("mv size.py usage.py");
    student.repo.commit("Move it");
    assert_eq!(plain(&student.analyse().topic("usage.py").name), "Disk usage");
    assert_eq!(student.names().len(), count);

    let mut student = Student::of(project());
    student.rename("size.py", "Disk usage").repo.git("reset -q --hard HEAD~4");
    let record = student.analyse().answer_on("size.py").analyse().hand_in();
    assert_line(&record, "- Disk usage", "Words on size.py.");
    assert!(
        record.contains("Words on size.py.") && record.contains("total += size(entry, hidden)")
    );
    assert!(!record.contains("includes “Disk usage”"), "{record}");
    assert_eq!(student.doubts(), [Reason::Earlier]);
}

#[test]
fn a_merge_keeps_every_answer_under_the_one_name_and_can_be_undone() {
    let mut student = Student::of(project());
    let before =
        student.answer_on("size.py").answer_on("find.py").rename("find.py", "Tools").names();
    let (merge, back) =
        (student.merging("size.py", "find.py"), student.merging("find.py", "size.py"));
    // The second is what another copy of the journal may hold.
    let record = student.act(merge.clone()).act(back.clone()).analyse().hand_in();
    assert_eq!(student.names().len(), before.len() - 1);
    assert_eq!(student.topic("find.py").paths, ["find.py", "size.py"]);
    assert_eq!(record.lines().filter(|it| it.starts_with("### Tools (")).count(), 2, "{record}");
    assert!(record.contains("Words on size.py.") && record.contains("Words on find.py."));
    assert_eq!(student.doubts(), []);
    assert_eq!(student.change(back.set(false)).change(merge.set(false)).names(), before);
}

#[test]
fn the_open_question_of_a_merged_topic_is_the_next_to_be_asked_for() {
    let mut student = Student::of(project());
    let (question, merge) =
        (student.questions("size.py").remove(0), student.merging("size.py", "find.py"));
    let topic = student.act(merge).topic("find.py");
    assert_eq!((topic.questions.len(), &topic.spare), (1, &Some((question.candidate, 1))));
    let asked = student.act(Act::AskMore { topic: topic.topic, count: 1 }).questions("find.py");
    assert!(plain(&asked[1].title).starts_with(&plain(&topic.name)));
    assert!(plain(&asked[1].text).starts_with("size "), "{:?}", asked[1].text);
}

#[test]
fn a_dropped_topic_is_neither_asked_nor_named_and_its_answer_stays() {
    let mut student = Student::of(project());
    let topic = student.topic("size.py");
    let (name, dropping) =
        (format!("“{}”", plain(&topic.name)), Act::DropTopic { topic: topic.topic });
    assert_line(&student.hand_in(), SUMMARY, &name);
    let count = student.workbook().questionnaire.questions.len();
    assert!(!student.act(dropping.clone()).rebase().analyse().hand_in().contains(&name));
    assert_eq!(student.workbook().questionnaire.questions.len(), count - 1);
    assert!(!student.export(Product::Questions, Language::En).contains("size.py"));

    assert_line(&student.change(dropping.clone().set(false)).hand_in(), SUMMARY, &name);
    let record = student.answer_on("size.py").act(dropping).analyse().hand_in();
    assert!(record.contains("Words on size.py.") && !record.contains(&name), "{record}");
    assert_eq!(student.doubts(), []);
}

#[test]
fn another_question_stands_beside_the_first_and_its_answer_outlasts_the_request() {
    let mut student = Student::of(project());
    let topic = student.answer_on("size.py").topic("size.py");
    student
        .repo
        .write("size.py", SIZE.replace("entry.length", "entry.length + 512"))
        .commit("update");
    let topics = student.analyse().workbook().questionnaire.topics;
    let ListedTopic { topic: id, spare, paths, .. } =
        topics.into_iter().find(|it| it.spare.is_some()).unwrap_or(topic);
    let (next, count) = spare.unwrap();
    let more = Act::AskMore { topic: id, count };
    let asked = student.act(more.clone()).workbook().questionnaire;
    let question = asked.questions[..asked.shown_first.min(asked.questions.len())]
        .iter()
        .find(|it| it.candidate == next)
        .unwrap();
    student.answer(question, "On the second.").change(more.set(false));
    let record = student.rebase().analyse().hand_in();
    assert!(record.contains("On the second.") && record.contains("Words on size.py."), "{paths:?}");
    assert_eq!(student.doubts(), []);
}

#[test]
fn an_added_topic_has_a_question_at_once_and_its_code_after_the_next_analysis() {
    let mut student = Student::of(project());
    student.add("Tidy names", &["names.py"], &[]);
    let plainly = student.questions("names.py").remove(0);
    assert_eq!(student.names()[0], "Tidy names");
    assert!(
        plain(&plainly.text).contains("The work is in names.py.") && plainly.excerpts.is_empty()
    );

    let asked = student.analyse().questions("names.py").remove(0);
    assert!(asked.excerpts[0].lines.iter().any(|it| it.text.contains("name.title()")));
    assert_eq!(student.names().iter().filter(|it| it.contains("Tidy names")).count(), 1);
    assert_line(&student.answer_on("names.py").hand_in(), SUMMARY, "includes “Tidy names”");
    assert_eq!(student.doubts(), []);
}

#[test]
fn a_topic_from_any_commit_keeps_its_question_and_its_answer_through_a_rebase() {
    let mut student = Student::of(project());
    student.add("Settings", &[], &["HEAD"]).answer_on("config.toml").add(
        "Walking",
        &[],
        &["HEAD~3"],
    );
    let record = student.rebase().analyse().hand_in();
    assert_line(&record, "- Settings", "Words on config.toml.");
    assert!(record.contains("Words on config.toml.") && record.contains(&student.repo.id("HEAD")));
    assert_eq!(plain(&student.topic("size.py").name), "Walking");
    assert!(!student.questions("size.py")[0].excerpts.is_empty());
    assert_eq!(student.doubts(), []);
}
