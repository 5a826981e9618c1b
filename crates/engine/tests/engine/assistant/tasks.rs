//! A model that means well.

use learntrace_base::SnapshotId;
use learntrace_journal::{Act, Decision, Field, Prose};

use super::*;

#[test]
fn the_preview_is_what_is_sent_and_holds_the_screen_masked() {
    let mut page = Page::open(Access::Metadata);
    let answer =
        answer(&page.snapshot, 0, Decision::Confirmed, "Wang Fang here, password=hunter2x");
    page.record([write(Field::Name, "Wang Fang"), answer].map(Change::Record).into());
    let begun: Progress =
        page.ask(Request::Assist(Assist::Begin(Box::new(page.assignment.clone()))));
    let Next::Decide(Card::Preview { text, instructions, .. }) = begun.next else {
        panic!("a preview")
    };
    assert!(
        text.contains("[name] here, password=[secret]") && text.contains("count <= stock"),
        "{text}"
    );
    let declined: Progress = page.ask(Request::Assist(Assist::Decide(false)));
    assert_eq!(
        (declined.next, declined.lines, declined.round.unwrap().1),
        (Next::Done, vec![], None)
    );

    page.run(Task::Explain, &[says("So.")], false);
    let body: Value = serde_json::from_str(&page.sent[0]).unwrap();
    assert!(instructions.starts_with(body["messages"][0]["content"].as_str().unwrap()));
    assert_eq!(
        body["messages"].as_array().unwrap()[1..],
        [json!({"role": "user", "content": text})]
    );
}

#[test]
fn what_was_agreed_is_read_without_asking() {
    let mut page = Page::open(Access::Metadata);
    let (fix, first) = (page.commit(0), page.commit(1));
    let segment = page.call("list_facts", json!({"kind": "segments"}), false);
    let segment = &segment.split_once('[').unwrap().1[..8];
    for (tool, arguments, wanted) in [
        ("list_facts", json!({"kind": "commits"}), "Start (someone else's work)"),
        ("search", json!({"query": "last item"}), "Allow the last item"),
        ("read_commit", json!({"id": first}), "- tests/test_shop.py"),
        ("read_commit", json!({"id": fix, "path": "shop.py"}), "2 +     if count <= stock:"),
        ("read_file", json!({"path": "./shop.py"}), "# [email]"),
        ("read_file", json!({"path": "shop.py", "commit": first}), "if count < stock:"),
        ("read_file", json!({"path": "README.md"}), "Count stock."),
        ("read_file", json!({"path": "shop.py", "page": 2}), "The last page is 1."),
        ("read_segment", json!({"id": segment}), "shop.py"),
    ] {
        let given = page.call(tool, arguments, false);
        assert!(given.contains(wanted) && page.approvals.is_empty(), "{tool}: {given}");
    }
}

#[test]
fn anything_else_is_read_only_once_approved() {
    let mut page = Page::open(Access::FullRead);
    let call = page.snapshot.calls().next().unwrap().id.clone();
    for (tool, arguments, card, wanted) in [
        ("read_file", json!({"path": "diary.md"}), "approve-file", "canary_diary"),
        ("read_file", json!({"path": "given.py"}), "approve-file", "canary_teacher"),
        ("read_file", json!({"path": "shop.py", "commit": "folder"}), "approve-file", "def take"),
        (
            "read_commit",
            json!({"id": page.commit(2), "path": "shop.py"}),
            "approve-others-change",
            "def take",
        ),
        (
            "read_segment",
            json!({"id": call, "with_text": true}),
            "approve-session",
            "canary_prompt",
        ),
        ("export_record", json!({"format": "word"}), "approve-export", "was downloaded"),
    ] {
        for approves in [false, true] {
            let given = page.call(tool, arguments.clone(), approves);
            assert_eq!(
                (given.contains(wanted), &page.approvals[..]),
                (approves, &[card.to_owned()][..]),
                "{given}"
            );
            assert_eq!(page.exports, usize::from(approves && tool == "export_record"));
        }
    }
}

#[test]
fn a_sessions_text_is_stored_only_as_a_reference_even_when_the_model_repeats_it() {
    let mut page = Page::open(Access::FullRead);
    let (call, fix) = (page.snapshot.calls().next().unwrap().id.clone(), page.commit(0));
    let echoes = [
        ("search", json!({"query": "canary_prompt"})),
        ("ask_student", json!({"question": "Why canary_prompt?"})),
        ("propose_narrative", draft("summary", "It has canary_prompt.", &fix)),
        (
            "propose_candidate",
            json!({"title": "A fix", "question": "Why canary_prompt?", "cites": [fix]}),
        ),
        ("canary_prompt", json!({})),
    ];
    let script = [
        calls(&[("read_segment", json!({"id": call, "with_text": true}))]),
        calls(&echoes),
        says("You asked canary_prompt."),
    ];
    page.run(Task::Chat("What did I ask?".into()), &script, true);
    assert!(page.sent[1].contains("canary_prompt") && !page.sent[1].contains("canary_later"));
    assert!(format!("{:?}", page.turns).contains("You asked canary_prompt."));
    assert!(!page.turns.iter().any(|turn| matches!(turn, TurnView::Candidate { .. })));
    assert!(
        page.stored.contains("`session.jsonl`, turn 1") && !page.stored.contains("canary"),
        "{}",
        page.stored
    );

    page.run(Task::Chat("And?".into()), &[says("No more.")], true);
    assert!(!page.sent[0].contains("canary"));
}

#[test]
fn a_conversation_goes_on_from_what_was_stored_and_nothing_restarts() {
    let mut page = Page::open(Access::Metadata);
    page.run(Task::Chat("First?".into()), &[says("First answer.")], false);
    page.run(Task::Chat("Second?".into()), &[says("Second answer.")], false);
    assert!(page.sent[0].contains("First?") && page.sent[0].contains("First answer."));

    page.assignment.time = time(9);
    page.ask(Request::Assist(Assist::Begin(Box::new(page.assignment.clone()))));
    let broken: Progress = page.ask(Request::Assist(Assist::Decide(true)));
    let stored =
        [vec![broken.round.unwrap().1.unwrap(), "{".into()], page.assignment.rounds.clone()]
            .concat();
    let rounds: Vec<RoundView> = page.ask(Request::Rounds(stored));
    page.turns = rounds.into_iter().flat_map(|round| round.turns).collect();
    assert_eq!(page.turns.len(), 7);
    assert!(
        page.remarks().contains("agent-round-unreadable\n")
            && page.remarks().ends_with("agent-interrupted\n")
    );
}

#[test]
fn a_draft_is_marked_until_accepted_and_only_then_handed_in() {
    let mut page = Page::open(Access::Metadata);
    let (before, fix) = (page.markdown(Variant::HandIn), page.commit(0));
    let reply = |text| says(&format!("```json\n{}\n```", draft("summary", text, &fix)));
    page.run(
        Task::Narrative,
        &[reply("I learnt a lot."), reply("A bound in `take` moved.")],
        false,
    );
    assert!(page.sent[1].contains("wrote unaided. I learnt a lot."));
    let working = page.markdown(Variant::Working);
    assert!(
        working.contains("is a draft by the model `tutor`")
            && working.contains("A bound in `take` moved. [[2]]"),
        "{working}"
    );
    assert_eq!(page.markdown(Variant::HandIn), before);

    let drafts = page.workbook().drafted_prose;
    page.record(drafts.into_iter().flat_map(Prose::accept).collect());
    let accepted = page.markdown(Variant::HandIn);
    assert!(
        accepted.contains("A bound in `take` moved.")
            && accepted.contains("one paragraph was worded by a model")
    );
    assert!(!accepted.contains("is a draft") && accepted.contains("test_last_item"));
    page.run(Task::Narrative, &[reply("Other words.")], false);
    assert_eq!(page.markdown(Variant::HandIn), accepted);
}

#[test]
fn of_a_repair_the_sound_paragraphs_are_kept_and_a_denial_bans_only_its_subject() {
    let mut page = Page::open(Access::Metadata);
    let denied = page
        .snapshot
        .candidates
        .iter()
        .position(|it| it.basis_event_ids == [page.event(1)])
        .unwrap();
    page.record(vec![Change::Record(answer(&page.snapshot, denied, Decision::Denied, ""))]);
    let paragraph = |place, text| draft(place, text, &page.commit(1))["paragraphs"][0].clone();
    let both = [
        paragraph("summary", "A log was saved."),
        paragraph("stage-1", "`test_last_item` was a turning point."),
    ];
    page.run(Task::Narrative, &[says(&json!({"paragraphs": both}).to_string())], false);
    let working = page.markdown(Variant::Working);
    assert!(
        page.sent.len() == 2
            && working.contains("A log was saved.")
            && !working.contains("turning point")
    );
    assert!(
        page.remarks().contains("denied is told as a lesson.\n“`test_last_item` was"),
        "{}",
        page.remarks()
    );
}

#[test]
fn a_takeover_says_why_and_a_tool_that_was_not_offered_is_refused() {
    let mut page = Page::open(Access::Metadata);
    let settings = &mut page.assignment.settings;
    (settings.second, settings.is_second_approved) = (Some(settings.main.clone()), true);
    page.run(
        Task::Explain,
        &[Value::Null, calls(&[("export_record", json!({}))]), says("So.")],
        true,
    );
    assert!(
        page.remarks().starts_with("The server did not accept the key.\nSo tutor at"),
        "{}",
        page.remarks()
    );
    assert!(page.remarks().contains("no tool called export_record") && page.exports == 0);
}

#[test]
fn accepted_wording_lapses_with_new_work_and_says_so() {
    let repo = project();
    let snapshot = analyse(&repo);
    let mut first = desk(&snapshot, &[]);
    let draft = draft("summary", "Two commits fix it.", &snapshot.commits().next().unwrap().commit);
    let draft: learntrace_agent::drafting::Draft = serde_json::from_value(draft).unwrap();
    let words = learntrace_words::Words::for_engine(Language::En);
    let prose = draft.check("tutor", &first.evidence(&words)).0.remove(0);
    record(&mut first, Act::AcceptProse(prose));
    assert!(markdown(&first, Variant::HandIn).contains("Two commits fix it."));

    repo.write("more.py", "x = 1\n").commit("More");
    let later = desk(&analyse(&repo), &journal(&first));
    assert!(!markdown(&later, Variant::HandIn).contains("Two commits fix it."));
    assert!(workbook(&later).review.warnings.iter().any(|it| plain(it).contains("no longer fits")));
}

#[test]
fn a_proposed_candidate_is_labelled_unconfirmed_and_in_a_new_snapshot() {
    let mut page = Page::open(Access::Metadata);
    let old = page.snapshot.clone();
    page.call(
        "propose_candidate",
        json!({"title": "The last item", "question": "你觉得我们为什么要用 `<=`？", "cites": [page.commit(0)]}),
        false,
    );
    assert_eq!(page.workbook().questionnaire.questions.len(), old.candidates.len());
    let TurnView::Candidate { proposal, .. } = page.turns[1].clone() else {
        panic!("{:?}", page.turns)
    };
    let (id, json): (SnapshotId, String) = page.ask(Request::Adopt(proposal));
    let new = Snapshot::load(&json).unwrap();
    assert!(id != old.id() && new.events == old.events);

    page.load(json);
    let question = page.workbook().questionnaire.questions.pop().unwrap();
    assert_eq!((question.is_proposed, question.decision), (true, None));
    assert!(!page.markdown(Variant::HandIn).contains("The last item"));
    page.record(vec![Change::Record(answer(
        &new,
        old.candidates.len(),
        Decision::Confirmed,
        "Mine",
    ))]);
    assert!(page.markdown(Variant::HandIn).contains("Proposed by a model: The last item"));

    let project = page.assignment.project.clone().unwrap();
    let consent = Consent {
        git: true,
        logs_in_history: true,
        test_logs: vec!["test.log".into()],
        ..Consent::default()
    };
    let after = Latest { snapshot: new.save().ok(), journal: Vec::new() };
    let later: Analysed = page.ask(Request::Analyse(project, consent, after));
    assert_eq!(Snapshot::load(&later.snapshot).unwrap().candidates.last(), new.candidates.last());
}

#[test]
fn on_failure_or_at_the_cap_each_task_goes_on_by_its_rules() {
    let mut page = Page::open(Access::Metadata);
    for (cap, cause, requests) in
        [(None, "model-key-refused", 1), (Some(10), "model-cap-reached", 0)]
    {
        page.assignment.settings.cap.tokens = cap;
        for (task, ruled) in [
            (Task::Chat("Where is the stock?".into()), "These facts share words"),
            (Task::Explain, "Read the evidence itself"),
            (Task::FollowUp, "what did you expect"),
            (Task::Sharpen, "keeps its wording"),
            (Task::Narrative, "keeps the wording"),
        ] {
            page.run(task, &[Value::Null], false);
            assert!(
                page.remarks().starts_with(cause) && page.remarks().contains(ruled),
                "{}",
                page.remarks()
            );
            assert_eq!(page.sent.len(), requests);
        }
    }
}

#[test]
fn a_follow_up_is_light_work_and_needs_no_tools() {
    let mut page = Page::open(Access::Metadata);
    page.assignment.settings.light_model = "small".into();
    page.run(Task::FollowUp, &[says("Well done."), says("What if `count` is 0?")], false);
    assert!(page.sent.iter().all(|body| body.contains("\"small\"") && !body.contains("\"tools\"")));
    assert!(page.remarks().ends_with("What if count is 0?\n"));
}

#[test]
fn a_small_window_still_tells_of_every_stage() {
    let mut page = Page::open(Access::Metadata);
    let repo = started(&[]);
    for number in 0..36 {
        repo.write("a.py", format!("x = {number}\n"))
            .commit(&format!("{number} {}", "长".repeat(100)));
        if number % 12 == 11 {
            repo.git(&format!("tag v{number}"));
        }
    }
    page.load(analyse(&repo).save().unwrap());
    page.assignment.settings.main.window = 4096;
    page.run(Task::Narrative, &[Value::Null], false);
    for wanted in ["[…]", "Place stage-1", "Place stage-3", "Reply with JSON alone"] {
        assert!(page.sent[0].contains(wanted), "{wanted}");
    }
}

#[test]
fn a_model_that_thinks_finishes_every_task_on_the_presets() {
    for settings in crate::wire::thinkers() {
        let mut page = Page::open(Access::Metadata);
        page.assignment.settings = settings;
        let drafted = draft("summary", "A bound in `take` moved.", &page.commit(0)).to_string();
        page.run(Task::Narrative, &[says(&drafted)], false);
        assert!(matches!(page.turns.last(), Some(TurnView::Drafted(1))), "{}", page.remarks());
        for task in [Task::Explain, Task::Chat("Why?".into()), Task::FollowUp] {
            page.run(task, &[says("Why did the bound move?")], false);
            let is_by_model = matches!(
                page.turns.last(),
                Some(TurnView::Said { .. } | TurnView::Question { model: Some(_), .. })
            );
            assert!(is_by_model && page.sent.len() == 1, "{}", page.remarks());
        }
    }
}

#[test]
fn the_connection_test_outlasts_thinking_and_spares_the_first_task_the_wait() {
    let mut page = Page::open(Access::Metadata);
    [page.assignment.settings, _] = crate::wire::thinkers();
    let settings = Box::new(page.assignment.settings.clone());
    let mut assist = Assist::Test { settings, slot: learntrace_model::Slot::Main };
    let (mut wire, script) = (Wire::default(), [calls(&[("ready", json!({}))])]);
    let verdict = loop {
        match page.ask(Request::Assist(assist)).next {
            Next::Tested(verdict) => break verdict,
            next => assist = wire.carry(next, &script, &mut page.sent).unwrap(),
        }
    };
    assert_eq!((verdict, page.sent.len()), (Ok(Some(true)), 2));
    page.run(Task::Explain, &[says("It moved.")], false);
    assert_eq!(page.sent.len(), 1);
}
