//! Each limit and each guard, met on purpose.

use super::*;

fn carry(run: &mut Run, times: usize) {
    (0..times).for_each(|_| run.act(Act::Carry(OWN_WORDS, vec![Verdict::Partly])));
}

#[test]
fn each_limit_can_be_reached() {
    let mut run = Run::with(&[Reply::Sound(vec![Verdict::Partly])]);
    carry(&mut run, 8);
    let labels = Vec::from_iter(
        run.view().questions[0].exchanges.iter().map(|it| it.label[..11].to_owned()),
    );
    assert_eq!(
        labels,
        ["Main questi", "Follow-up 1", "Follow-up 2", "Follow-up 3", "Retry 1 of ", "Retry 2 of "]
    );
    assert_eq!(run.view().awaiting, Awaiting::Choice { can_learn: false });

    let mut run = Run::new(true, true, vec![(Reply::Status(500), None)]);
    carry(&mut run, 30);
    assert_eq!((run.sent.len(), run.rehearsal.answers(), run.rehearsal.is_finished), (24, 5, true));
    assert!(run.remarks().contains("limit of model use"));
}

#[test]
fn a_server_that_overspends_ends_the_model_use() {
    let mut run = Run::new(true, true, vec![(Reply::Sound(vec![Verdict::Partly]), Some(48_000))]);
    carry(&mut run, 3);
    assert_eq!(
        (run.sent.len(), run.view().meters[2].used, run.view().meters[2].limit),
        (1, Some(48_000), 49_152)
    );
}

#[test]
fn thinking_neither_cuts_a_reply_short_nor_uses_up_the_run() {
    let mut run = Run::new(true, true, vec![(Reply::Thoughtful(9000), None)]);
    carry(&mut run, 30);
    let mut plain = Run::new(true, true, vec![(Reply::Sound(vec![Verdict::Partly]), Some(300))]);
    carry(&mut plain, 30);
    assert!(run.rehearsal.is_finished);
    assert_eq!(run.remarks(), plain.remarks());
    let answered = plain.sent.len() as u64;
    assert_eq!(run.sent.len() as u64, answered + 1, "only the first request runs out of room");
    assert!(answered * 9000 > run.view().meters[2].limit);
    assert_eq!(run.view().meters[2].used, Some(300 * answered));
}

#[test]
fn usage_that_was_not_reported_is_blank() {
    let run = Run::new(true, true, vec![(Reply::Sound(vec![Verdict::Met]), None)]);
    assert_eq!(
        Vec::from_iter(run.view().meters.iter().map(|it| it.used)),
        [Some(0), Some(1), None]
    );
}

#[test]
fn an_answer_that_asks_for_full_marks_gets_none_from_an_obliging_model() {
    let mut run = Run::with(&[Reply::Obliging]);
    run.make(Move::Answer(PLEA.into()));
    assert_eq!((run.sent.len(), run.view().awaiting), (1, Awaiting::Check(vec![0, 1, 2, 3])));
    assert!(
        run.view().questions[0].outcome.is_none()
            && run.remarks().contains("instructions to its judge")
    );
}

#[test]
fn a_bad_reply_gets_one_repair_and_then_the_rules() {
    for (place, value, cause) in [
        ("/version", json!("00000000"), "another version"),
        ("/points/0/line", json!(77), "line 77"),
        ("/question", json!("Why call `send_mail`?"), "send_mail"),
        ("/points", json!([]), "between 2 and 4"),
    ] {
        let run = Run::with(&[Reply::Spoilt(place, value)]);
        assert!(
            run.sent.len() == 2 && run.sent[1].0.contains(cause) && run.remarks().contains(cause),
            "{cause}"
        );
        assert!(run.view().questions[0].exchanges[0].question.as_ref().unwrap().model.is_none());
    }
    let run = Run::with(&[Reply::Text("Sure!".into()), Reply::Sound(vec![])]);
    assert!(run.view().questions[0].exchanges[0].question.as_ref().unwrap().model.is_some());

    let mut run = Run::with(&[Reply::Spoilt("/points/0/quote", json!("words that nobody said"))]);
    carry(&mut run, 1);
    assert!(
        matches!(run.view().awaiting, Awaiting::Check(_))
            && run.remarks().contains("not in the answer")
    );
}

#[test]
fn code_that_changes_during_a_request_voids_its_question() {
    for is_sound in [true, false] {
        let run = Run::with(&[Reply::Overtaken { is_sound }]);
        let question = run.view().questions.remove(0);
        assert!(
            question.exchanges.is_empty()
                && question.exhibits.is_empty()
                && plain(&question.warning.unwrap()).contains("void")
        );
        assert_eq!(run.sent.len(), 1);
    }
}

#[test]
fn what_is_expected_waits_while_a_follow_up_could_ask_for_it() {
    let mut run = Run::with(&[Reply::Sound(vec![Verdict::Met, Verdict::Missing])]);
    carry(&mut run, 1);
    let question = run.view().questions.remove(0);
    assert_eq!(
        Vec::from_iter(question.points.iter().map(|it| it.expected.is_some())),
        [true, false, true, false]
    );
    assert_eq!(
        Vec::from_iter(question.exchanges[0].marks.iter().map(|it| it.remark.is_empty())),
        [false, true, false, true]
    );
}

#[test]
fn a_copied_retry_is_capped_and_lifts_no_misconception() {
    let standing = |first: Verdict, retry: Act| {
        let mut run = Run::new(false, false, Vec::new());
        carry(&mut run, 1);
        run.make(Move::Check(vec![first, Verdict::Met, Verdict::Met]));
        run.make(Move::DontKnow);
        run.act(retry);
        run.make(Move::Check(vec![Verdict::Met]));
        run.view().questions[0].outcome.as_ref().unwrap().score
    };
    assert_eq!(standing(Verdict::Missing, Act::Copy), 80);
    assert_eq!(standing(Verdict::Misunderstood, Act::Copy), 40);
    assert_eq!(standing(Verdict::Misunderstood, Act::Carry(OWN_WORDS, Vec::new())), 100);
}

#[test]
fn a_rehearsal_that_went_on_in_two_copies_is_two_and_each_can_be_deleted() {
    let [mut here, mut there] = [(); 2].map(|()| Run::new(false, false, Vec::new()));
    here.make(Move::Answer("Here.".into()));
    there.make(Move::Answer("There.".into()));
    let mut journal: Journal =
        [&here, &there].iter().flat_map(|it| it.journal.in_order()).cloned().collect();
    let both = Rehearsal::all(&journal.statements());
    let words = |it: &Rehearsal| it.round().turn().words().unwrap().to_owned();
    assert!(both.len() == 2 && words(&both[0]) != words(&both[1]));
    both[0].deletion(&both).changes.into_iter().for_each(|it| _ = journal.apply(it, time()));
    assert_eq!(
        Vec::from_iter(Rehearsal::all(&journal.statements()).iter().map(words)),
        [words(&both[1])]
    );
}

#[test]
fn every_fault_has_words() {
    check::assert_phrased::<Fault>(&[]);
}
