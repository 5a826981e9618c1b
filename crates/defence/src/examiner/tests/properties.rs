//! The limits hold under any replies of a model and any moves of a student.

use proptest::prelude::*;

use super::*;

fn verdicts() -> impl Strategy<Value = Vec<Verdict>> {
    prop::collection::vec(prop::sample::select(&Verdict::ALL[..]), 1..4)
}

fn replies() -> impl Strategy<Value = (Reply, Option<u64>)> {
    let places = [
        "/version",
        "/question",
        "/line",
        "/points",
        "/points/0/line",
        "/points/0/weight",
        "/points/0/number",
        "/points/0/quote",
        "/points/1/verdict",
    ];
    let values = [
        json!(null),
        json!(0),
        json!(u32::MAX),
        json!(-1),
        json!(""),
        json!("words that nobody said"),
        json!([]),
    ];
    let reply = prop_oneof![
        20 => verdicts().prop_map(Reply::Sound),
        10 => (prop::sample::select(places.to_vec()), prop::sample::select(values.to_vec())).prop_map(|(place, value)| Reply::Spoilt(place, value)),
        3 => Just(Reply::Obliging),
        4 => "\\PC{0,20}".prop_map(Reply::Text),
        10 => prop::sample::select(vec![400, 401, 429, 500, 500]).prop_map(Reply::Status),
        1 => Just(Reply::Stopped),
        2 => any::<bool>().prop_map(|is_sound| Reply::Overtaken { is_sound }),
    ];
    (reply, prop::option::of(prop_oneof![0..=2048u64, Just(2048)]))
}

fn acts() -> impl Strategy<Value = Act> {
    let words = prop::sample::select(vec![
        OWN_WORDS,
        OWN_WORDS,
        OWN_WORDS,
        "现金不够时直接拒绝。",
        PLEA,
        SLY_PLEA,
    ]);
    let moves = vec![
        Move::DontKnow,
        Move::DontKnow,
        Move::Learn,
        Move::Learn,
        Move::WithoutModel,
        Move::Look,
        Move::Next,
        Move::Check(Vec::new()),
    ];
    prop_oneof![
        60 => (words, verdicts()).prop_map(|(words, verdicts)| Act::Carry(words, verdicts)),
        8 => Just(Act::Copy),
        20 => prop::sample::select(moves).prop_map(Act::Make),
        1 => Just(Act::Edit),
    ]
}

/// The numbers are written out, so that a change to a limit has to be made here too.
fn assert_within_limits(run: &Run, before: &RehearsalView) {
    let (rehearsal, view) = (&run.rehearsal, run.view());
    let requests = if rehearsal.is_claim() { 24 } else { 32 };
    assert!(
        run.sent.len() <= requests
            && run.sent.iter().map(|it| it.1).sum::<u64>() <= 2048 * requests as u64
    );
    assert!(!rehearsal.is_claim() || rehearsal.answers() <= 5);
    assert_eq!(view.meters.get(1).map_or(0, |it| it.used.unwrap()), run.sent.len() as u64);
    assert!(
        run.sent
            .iter()
            .all(|(body, _)| !body.contains(PLEA) || !body.contains("You judge one answer"))
    );

    for (at, (round, shown)) in rehearsal.rounds.iter().zip(&view.questions).enumerate() {
        assert!(round.turns.iter().filter(|it| it.is_follow_up()).count() <= 3);
        assert!(
            round.turns.iter().filter(|it| matches!(it.origin, Some(Course::Teach(_)))).count()
                <= 2
                && round.goals().len() <= 2
        );
        let whole = serde_json::to_string(shown).unwrap();
        if round.turns[0].answer.is_none() {
            assert!(
                shown.points.is_empty()
                    && shown.outcome.is_none()
                    && !whole.contains("Hidden")
                    && !whole.contains("Aspect")
            );
            continue;
        }
        for (turn, judgement) in
            round.turns.iter().filter_map(|it| Some((it, it.judgement.as_ref()?)))
        {
            assert!(
                turn.point().is_none_or(|point| judgement
                    .marks
                    .iter()
                    .map(|it| it.point)
                    .eq([point]))
            );
            assert!(turn.decision.is_some());
            if matches!(judgement.judge, Judge::Model(_)) {
                assert!(turn.words() != Some(PLEA));
                let said = judgement.marks.iter().filter(|it| it.verdict != Verdict::Missing);
                assert!(said.into_iter().all(|it| {
                    it.quote
                        .as_ref()
                        .is_some_and(|it| it.len() >= 6 && turn.words().unwrap().contains(it))
                }));
            }
        }
        assert_eq!(shown.points.iter().map(|it| it.weight).sum::<u32>(), 100);
        if let Some(outcome) = &shown.outcome {
            let credit = |verdict| {
                [(Verdict::Met, 2), (Verdict::Partly, 1)]
                    .iter()
                    .find(|it| it.0 == verdict)
                    .map_or(0, |it| it.1)
            };
            let sum: u32 =
                shown.points.iter().map(|it| it.weight * credit(it.verdict.unwrap().0)).sum();
            let is_capped = shown.points[0].verdict.unwrap().0 == Verdict::Misunderstood;
            assert_eq!(outcome.score, (sum / 2).min(if is_capped { 40 } else { 100 }));
        }
        // A later answer moves its own point alone, and no weight.
        if let Some(earlier) = before.questions.get(at).filter(|it| it.outcome.is_some()) {
            for (point, (then, now)) in earlier.points.iter().zip(&shown.points).enumerate() {
                assert_eq!((then.weight, then.is_key), (now.weight, now.is_key));
                assert!(
                    then.verdict == now.verdict
                        || round.turns[now.verdict.unwrap().1].point() == Some(point)
                );
            }
        }
    }
    if view.awaiting == Awaiting::Answer && rehearsal.round().question.seal.is_some() {
        assert_eq!(run.folder["a.py"], CODE, "a question is shown on changed code");
    }
}

proptest! {
    #![proptest_config(learntrace_testing::seeded(150))]

    #[test]
    fn no_replies_and_no_moves_pass_a_limit(
        (is_claim, with_model) in (any::<bool>(), prop::bool::weighted(0.85)),
        script in prop::collection::vec(replies(), 1..12),
        acts in prop::collection::vec(acts(), 0..30),
    ) {
        let mut run = Run::new(is_claim, with_model, script);
        for act in acts {
            let before = run.view();
            run.act(act);
            assert_within_limits(&run, &before);
        }
        prop_assert!(with_model || run.sent.is_empty());
        prop_assert_eq!(Rehearsal::all(&run.journal.statements()), [run.rehearsal]);
    }
}
