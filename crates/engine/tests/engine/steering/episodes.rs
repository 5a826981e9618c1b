//! Work with AI, from a conversation or a commit to the hand-in.

use learntrace_journal::{Episode, EpisodePart, Field, Outcome, OwnCitation};

use super::*;

const UNUSED: &str = "def size(folder):
    queue, seen = deque([folder]), set()
    while queue:
        node = queue.popleft()
        seen.add(node.inode)
        queue.extend(child for child in node.children() if child.inode not in seen)
    return len(seen) * BLOCK_BYTES
";

fn chat() -> String {
    let changed = FIND.replace("low <= high", "low < high");
    format!(
        "You said:\nHow do I search a sorted list?\nChatGPT said:\nHalve it:\n\n```python\n{changed}```\n\
         You said:\nAnd a folder's size?\nChatGPT said:\nCount its blocks:\n\n```python\n{UNUSED}```\n\
         You said:\nNo, that's wrong. Mail me at li@example.org\nChatGPT said:\nThen recurse:\n\n```python\n{SIZE}```\n\
         You said:\ncanary\n"
    )
}

impl Student {
    fn bring(&mut self, source: ChatSource) -> Conversation {
        self.ask(Request::Conversation(source, Some(self.project.clone()), Language::En))
    }

    /// Tells the prospect on `find.py`, as the page does.
    fn tell(&mut self) -> Episode {
        let prospects = self.bring(ChatSource::Pasted(chat())).prospects;
        let on_find = prospects.into_iter().find(|it| plain(&it.seen).contains("find.py"));
        let Prospect { turns, proposal, found, .. } = on_find.unwrap();
        let (tool, outcome) = ("ChatGPT".into(), Some(Outcome::Changed));
        let episode = Episode { tool, outcome, turns, proposal, ..Episode::named("search") };
        self.act(Act::TellEpisode(episode.clone()))
            .act(Act::Cite(OwnCitation { candidate: episode.id.clone(), ..found.unwrap() }))
            .act(write(episode.field(EpisodePart::Why), "It missed the last item."));
        episode
    }

    fn warnings(&mut self) -> String {
        String::from_iter(self.workbook().review.warnings.iter().map(|it| plain(it)))
    }
}

#[test]
fn tokens_and_words_show_what_became_of_each_answer() {
    let mut student = Student::of(project());
    let conversation = student.bring(ChatSource::Pasted(chat()));
    let seen = Vec::from_iter(conversation.prospects.iter().map(|it| plain(&it.seen)));
    assert_eq!(
        seen,
        [
            "The code in this answer was not found in your files. Your next message seems to disagree with the answer.",
            "Code much like this is in find.py, with changes.",
            "The code in this answer is in size.py as it was proposed.",
        ]
    );
    assert!(conversation.prospects[0].turns[2].text.ends_with("[email]"));
    assert!(!student.hand_in().contains("ChatGPT"), "reading a conversation declares nothing");

    let closed = student.ask(Request::Conversation(ChatSource::Pasted(chat()), None, Language::En));
    let seen = Vec::from_iter(closed.prospects.iter().map(|it| plain(&it.seen)));
    assert_eq!(seen, ["Your next message seems to disagree with the answer."]);
}

#[test]
fn marked_speakers_make_turns() {
    let mut student = Student::of(project());
    let text = "How do I sort?\n\nUse a global.\n\nIt is simplest.\n\nNo, that's wrong.";
    let mut passages = student.bring(ChatSource::Pasted(text.into())).passages;
    for (at, by_student) in [(0, true), (1, false), (3, true)] {
        passages[at].by_student = Some(by_student);
    }
    let marked = student.bring(ChatSource::Marked(passages));
    assert_eq!(marked.prospects[0].turns[1].text, "Use a global.\n\nIt is simplest.");
}

#[test]
fn an_episode_is_one_story_that_outlives_a_rebase_and_passes_the_check() {
    let mut student = Student::of(project());
    assert!(!student.warnings().contains("AI took part"));
    let episode = student.tell();
    assert!(student.warnings().contains("have not said how you checked"));
    for _ in 0..2 {
        let hand_in = student.hand_in();
        let story = [
            "### How do I search a sorted list? (episode)",
            "With ChatGPT. Conversation supplied by the student.",
            "Proposed by ChatGPT",
            "-     while low < high",
            "In my project: ",
            "+     while low <= high",
            "What I changed, and why",
            "It missed the last item.",
            "## Stages of the work",
        ];
        let rest = story.iter().try_fold(&*hand_in, |rest, part| Some(rest.split_once(part)?.1));
        assert!(rest.is_some() && !hand_in.contains("says nothing about whether"), "{hand_in}");
        assert_eq!(student.doubts(), []);
        student.rebase().analyse();
    }
    assert!(!student.stored.journal.concat().contains("canary"));
    assert!(student.export(Product::Archive, Language::En).contains("It missed the last item."));

    let citations = student.workbook().citations;
    for change in episode.removal(citations.iter().map(|it| &it.1)) {
        student.change(change);
    }
    assert!(!student.hand_in().contains("ChatGPT") && student.workbook().citations.is_empty());
}

#[test]
fn withheld_code_does_not_get_out_as_the_proposal() {
    let mut student = Student::of(project());
    student.tell();
    let excerpt = student.workbook().review.excerpts.remove(0).id;
    let hand_in = student.act(Act::Withhold { excerpt }).hand_in();
    assert!(
        hand_in.contains("It missed the last item.") && !hand_in.contains("middle"),
        "{hand_in}"
    );
}

#[test]
fn ai_wrote_this_part_stays_with_its_decision() {
    let mut student = Student::of(project());
    let question = student.questions("size.py").remove(0);
    let episode = Episode { is_ai_written: true, ..Episode::of(question.candidate.clone()) };
    student.act(write(episode.field(EpisodePart::Checked), "I ran it on a nested folder."));
    assert!(student.warnings().contains("You wrote an answer"));
    student.answer(&question, "").act(Act::TellEpisode(episode));
    student.repo.remove("size.py").commit("Remove it");
    let hand_in = student.analyse().hand_in();
    let decisions = hand_in.split_once("## Key decisions").unwrap().1;
    assert!(
        decisions.contains("AI wrote this part.") && decisions.contains("a nested folder"),
        "{hand_in}"
    );
}

#[test]
fn a_trailer_gives_a_question_and_is_declared_only_once_that_is_confirmed() {
    let repo = started(&[("README.md", "# Tools\n")]);
    repo.write("find.py", FIND)
        .commit("Search by halving\n\nCo-Authored-By: Claude Opus 4.5 <noreply@anthropic.com>");
    let mut student = Student::of(repo);
    let question = student.workbook().questionnaire.questions.remove(0);
    assert!(question.is_about_ai && plain(&question.text).contains("What did you ask Claude"));
    assert!(question.events[0].summary.ends_with("Co-Authored-By: Claude Opus 4.5"));
    assert!(!student.hand_in().contains("Claude") && student.warnings().contains("AI took part"));

    let hand_in = student.answer(&question, "I asked for a loop.").hand_in();
    let (before, after) = hand_in.split_once("## Stages of the work").unwrap();
    assert!(
        before.contains("Commit messages name Claude") && before.contains("I asked for a loop.")
    );
    assert!(after.contains("Its message says “Co-Authored-By: Claude Opus 4.5”."), "{hand_in}");
    assert_eq!(student.doubts(), []);
}

#[test]
fn a_revised_rules_file_is_asked_about_by_the_rule_that_was_added() {
    let rule = "Never change a test to make it pass, ask me instead";
    for (path, added, quoted) in [
        ("CLAUDE.md", rule, Some(rule)),
        (".cursorrules", "The tests are in the folder of that name", Some("Tighten the rules")),
        ("NOTES.md", rule, None),
    ] {
        let repo = started(&[(path, "# Rules\n\nUse Python.\n")]);
        repo.write(path, format!("# Rules\n\nUse Python.\n- {added}.\n"))
            .commit("Tighten the rules");
        let questions = Student::of(repo).workbook().questionnaire.questions;
        let asked = questions.iter().find(|it| it.is_about_ai).map(|it| plain(&it.text));
        assert_eq!(asked.is_some(), quoted.is_some(), "{path}");
        assert!(asked.unwrap_or_default().contains(quoted.unwrap_or_default()), "{path}");
    }
}

#[test]
fn a_rule_that_was_only_reworded_is_not_said_to_be_added() {
    let rules =
        |who: &str| format!("# Rules\n\n- Never change a test to make it pass, ask {who} first.\n");
    let repo = started(&[("CLAUDE.md", &rules("me"))]);
    repo.write("CLAUDE.md", rules("the team")).commit("Tighten the rules");
    let questions = Student::of(repo).workbook().questionnaire.questions;
    let asked = plain(&questions.iter().find(|it| it.is_about_ai).unwrap().text);
    assert!(asked.contains("Tighten the rules") && !asked.contains("Never"), "{asked}");
}

#[test]
fn with_no_evidence_nothing_is_claimed_and_the_two_questions_are_still_put() {
    let Questionnaire { questions, gaps, .. } = Student::of(project()).workbook().questionnaire;
    assert!(questions.iter().all(|it| !it.is_about_ai));
    assert!(
        [Field::AiPurpose, Field::AiChecking]
            .iter()
            .all(|field| gaps.iter().any(|it| it.field == *field))
    );
}

#[test]
fn kept_code_is_cited_where_it_came_and_shown_once() {
    let repo = started(&[("README.md", "# Tools\n")]);
    repo.write("size.py", SIZE).commit("Measure folders");
    repo.write("size.py", format!("import os\n\n{SIZE}")).commit("Import os");
    let mut student = Student::of(repo);
    let pasted =
        format!("You said:\nHow big is it? See [email]\nChatGPT said:\n**Recurse:**\n{SIZE}");
    let Prospect { turns, proposal, found, .. } =
        student.bring(ChatSource::Pasted(pasted)).prospects.remove(0);
    assert_eq!(turns[1].text, "Recurse:");
    let (episode, found) = (Episode { turns, proposal, ..Episode::named("size") }, found.unwrap());
    assert_eq!(found.lines[0].new, Some(1));
    student.act(Act::Cite(OwnCitation { candidate: episode.id.clone(), ..found }));
    let hand_in = student.act(Act::TellEpisode(episode)).hand_in();
    assert!(hand_in.contains("### How big is it? (") && hand_in.contains("the same in my project"));
    assert!(hand_in.contains("What this record says of AI comes from the student"), "{hand_in}");
    assert!(student.warnings().contains("none of your own words"));
    assert_eq!(student.doubts(), []);
}

#[test]
fn an_episode_with_nothing_in_it_declares_nothing() {
    let mut student = Student::of(project());
    let before = student.hand_in();
    let after = student.act(Act::TellEpisode(Episode::named("blank"))).hand_in();
    assert!([before, after].iter().all(|it| it.contains("says nothing about whether")));
}
