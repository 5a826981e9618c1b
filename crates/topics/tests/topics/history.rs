//! What commits add: bugs, and changes of design.

use expect_test::expect;
use learntrace_topics::{Edit, Matter, Shown, TopicKind};
use learntrace_words::Language;

use crate::{Project, QUEUE, project};

/// Each message but the first belongs to an edit of the function that is named beside it.
fn edited<'a>(messages: &'a [&'a str], functions: &[&str]) -> Project<'a> {
    let edit = |(function, place): (&&str, usize)| Edit {
        place,
        path: "waiting.py".into(),
        function: (*function).into(),
        label: (*function).into(),
        size: 5,
        replaced: 2,
        decides: true,
        brought: String::new(),
    };
    Project { messages, edits: functions.iter().zip(1..).map(edit).collect(), ..project(QUEUE) }
}

fn bugs(project: &Project) -> usize {
    project.topics().iter().filter(|it| it.kind == TopicKind::Bug).count()
}

#[test]
fn several_fixes_to_one_place_are_one_bug_with_its_attempts_in_order() {
    let messages =
        ["Start", "fix queue order", "fix again", "fix: queue no longer skips the last reader"];
    let project = edited(&messages, &["next_in_queue"; 3]);
    project.check(expect![[r#"
        It took 3 commits, from “fix queue order” to “queue no longer skips the last reader”, and the last changes `next_in_queue`. Why was the first attempt not enough, and how did you know that the last one was?
        Two of the steps of `next_in_queue` are `while position < len(readers) and stock > 0` and `if reader.fines <= reader.deposit`. How did you arrive at this way of doing it, and which awkward case did you check it on?"#]]);
    let Matter::Facts(facts) = &project.topics()[0].questions[0].matter else { panic!() };
    assert_eq!(facts.shown, [0, 1, 2].map(Shown::Edit));
}

#[test]
fn fixes_to_one_place_are_attempts_only_if_their_words_say_so() {
    let first =
        |messages: &[&str]| edited(messages, &["next_in_queue"; 2]).asked(Language::En).remove(0);
    let last = "fix: queue no longer skips the last reader";
    assert!(
        first(&["Start", "fix queue order", last]).starts_with("The commit “queue no longer skips")
    );
    assert!(first(&["Start", "try to fix queue order", last]).starts_with("It took 2 commits"));
}

#[test]
fn fixes_that_are_only_near_each_other_stay_apart() {
    let messages = ["Start", "fix fines counted twice", "fix crash when the shelf is empty"];
    let code =
        format!("{QUEUE}def fines(days):\n    return days\ndef shelf(books):\n    return books\n");
    assert_eq!(bugs(&Project { code: &code, ..edited(&messages, &["fines", "shelf"]) }), 2);
}

#[test]
fn a_fix_to_a_function_that_has_gone_is_no_topic() {
    let messages = ["Start", "fix fines counted twice"];
    assert_eq!(["next_in_queue", "fines"].map(|it| bugs(&edited(&messages, &[it]))), [1, 0]);
}

#[test]
fn a_vague_or_cosmetic_fix_and_a_message_with_no_change_are_no_bug() {
    for message in [
        "fix bugs",
        "修复一些问题",
        "Fix the colour of the queue button",
        "fix: cast the queue rows for TypeScript",
        "try to fix the queue skipping readers",
    ] {
        assert_eq!(bugs(&edited(&["Start", message], &["next_in_queue"])), 0, "{message}");
    }
    assert_eq!(bugs(&edited(&["Start", "Fix queue skipping the last reader"], &[])), 0);
}

#[test]
fn a_message_beside_a_real_change_tells_of_a_design() {
    edited(&["Start", "排队改用堆，不再每次排序"], &["next_in_queue"]).check(expect!["The commit “排队改用堆，不再每次排序” changes `next_in_queue`. What was wrong with the earlier design, and what did the new one cost you?"]);
}

#[test]
fn a_commit_that_names_a_tool_makes_a_topic_and_none_is_guessed_without_one() {
    let messages = ["Serve the waiting list", "Fix queue skipping the last reader"];
    let first = |tools, functions| {
        Project { tools, ..edited(&messages, functions) }.asked(Language::En).remove(0)
    };
    expect!["Much of `next_in_queue` came in “Serve the waiting list”, a commit that names Claude. A later commit, “Fix queue skipping the last reader”, fixes it. What had you asked Claude for, and how did you find what the first version got wrong?"].assert_eq(&first(&[Some("Claude")], &["next_in_queue"]));
    assert!(first(&[Some("Claude")], &[]).contains("What did you ask Claude for here"));
    for tools in [&[][..], &[None, Some("Claude")]] {
        let topics = Project { tools, ..edited(&messages, &["next_in_queue"]) }.topics();
        assert!(!topics.is_empty() && topics.iter().all(|it| it.kind != TopicKind::Session));
    }
}

#[test]
fn the_title_of_a_merge_request_is_a_fix_only_if_its_issue_is_one() {
    let found = |title| bugs(&edited(&["Start", title], &["next_in_queue"]));
    assert_eq!(found("Resolve \"Serve the queue by deposit\""), 0);
    assert_eq!(found("Resolve \"Fix queue skipping the last reader\""), 1);
}

#[test]
fn a_commit_that_creates_a_file_fixes_nothing_in_it() {
    let mut project = edited(&["Fix queue skipping the last reader"], &["next_in_queue"]);
    project.edits[0].place = 0;
    assert_eq!(bugs(&project), 0);
}
