//! One narrative for each refusal, beside its honest twin.

use learntrace_base::EventId;
use learntrace_journal::{Act, Decision, Field, Statements, Topic, Variant};
use learntrace_record::{
    Dossier, Snapshot,
    narrative::{
        Chapter, Claim, Item, Narrative, Wording,
        contract::{Refusal, check},
    },
};

use crate::{failures::fixed, support::*};

/// The snapshot, and its one candidate's failing run, commit and passing run.
fn evidence() -> (Snapshot, [EventId; 3]) {
    let snapshot = analyse(&fixed());
    let basis = snapshot.candidates[0].basis_event_ids.clone().try_into().unwrap();
    (snapshot, basis)
}

fn refusals(snapshot: &Snapshot, acts: &[Act], topic: Topic, item: Item) -> Vec<Refusal> {
    let statements: Statements =
        acts.iter().map(|act| (act.clone(), "2026-03-01T10:00:00Z".parse().unwrap())).collect();
    let narrative = Narrative {
        variant: Variant::HandIn,
        chapters: vec![Chapter { topic, items: vec![item] }],
    };
    check(narrative, &Dossier::new(snapshot, &statements)).err().unwrap_or_default()
}

fn says(text: &str, cites: &[&EventId]) -> Item {
    Item::Paragraph(vec![Claim {
        wording: Wording::Model(text.into()),
        cites: cites.iter().copied().cloned().collect(),
    }])
}

fn moment(snapshot: &Snapshot, decision: Option<Decision>) -> Item {
    Item::Moment { candidate: snapshot.candidates[0].id.clone(), decision, words: None }
}

#[test]
fn a_missing_or_unknown_citation() {
    let (snapshot, [_, commit, _]) = evidence();
    let of = |cites: &[&EventId]| {
        refusals(&snapshot, &[], Topic::Stages, says("A bound changed.", cites))
    };
    assert_eq!(of(&[&commit]), []);
    assert_eq!(of(&[]), [Refusal::ContractUncited]);
    assert_eq!(of(&[&"evt-x".into()]), [Refusal::ContractUnknownCitation { id: "evt-x".into() }]);
}

#[test]
fn a_candidate_told_as_fact() {
    let (snapshot, [_, commit, _]) = evidence();
    let lesson = || says("The student learnt about bounds.", &[&commit]);
    for item in [
        moment(&snapshot, None),
        lesson(),
        says("So it was.", &[&snapshot.candidates[0].id.as_str().into()]),
    ] {
        assert_eq!(
            refusals(&snapshot, &[], Topic::Decisions, item),
            [Refusal::ContractCandidateAsFact]
        );
    }
    assert_eq!(
        refusals(
            &snapshot,
            &[answer(&snapshot, 0, Decision::Confirmed, "")],
            Topic::Decisions,
            lesson()
        ),
        []
    );
}

#[test]
fn a_status_that_differs_from_the_confirmation() {
    let (snapshot, _) = evidence();
    let of = |told| {
        refusals(
            &snapshot,
            &[answer(&snapshot, 0, Decision::Confirmed, "")],
            Topic::Decisions,
            moment(&snapshot, Some(told)),
        )
    };
    assert_eq!(of(Decision::Confirmed), []);
    assert_eq!(of(Decision::Supplemented), [Refusal::ContractStatusDiffers]);
}

#[test]
fn denied_content_as_a_lesson() {
    let (snapshot, [_, commit, _]) = evidence();
    for item in [
        moment(&snapshot, Some(Decision::Denied)),
        says("The student learnt about bounds.", &[&commit]),
    ] {
        assert_eq!(
            refusals(
                &snapshot,
                &[answer(&snapshot, 0, Decision::Denied, "")],
                Topic::Decisions,
                item
            ),
            [Refusal::ContractDeniedAsLesson]
        );
    }
}

#[test]
fn a_pass_without_a_passing_run() {
    let (snapshot, [failure, _, pass]) = evidence();
    for text in ["The tests passed.", "测试全部通过。"] {
        assert_eq!(refusals(&snapshot, &[], Topic::Verification, says(text, &[&pass])), []);
        assert_eq!(
            refusals(&snapshot, &[], Topic::Verification, says(text, &[&failure])),
            [Refusal::ContractPassWithoutLog]
        );
    }
}

#[test]
fn reflection_that_the_student_did_not_write() {
    let (snapshot, [_, commit, _]) = evidence();
    let of =
        |item| refusals(&snapshot, &[write(Field::Reflection, "Mine.")], Topic::Reflection, item);
    let words = |text: &str| Item::Words { field: Field::Reflection, text: Some(text.into()) };
    assert_eq!(of(words("Mine.")), []);
    assert_eq!(of(words("Mine, improved.")), [Refusal::ContractNotTheStudentsWords]);
    assert_eq!(of(says("I learnt much.", &[&commit])), [Refusal::ContractNotTheStudentsWords]);
}

#[test]
fn an_ai_episode_with_no_evidence() {
    let (snapshot, [_, commit, _]) = evidence();
    assert_eq!(
        refusals(&snapshot, &[], Topic::Stages, says("Claude changed the bound.", &[&commit])),
        [Refusal::ContractAiWithoutEvidence]
    );
    let declared =
        Item::Words { field: Field::AiUnrecorded, text: Some("I asked a chat site.".into()) };
    assert_eq!(
        refusals(
            &snapshot,
            &[write(Field::AiUnrecorded, "I asked a chat site.")],
            Topic::AiUse,
            declared
        ),
        []
    );
}

#[test]
fn a_secret_or_a_private_path_in_a_models_text() {
    let (snapshot, [_, commit, _]) = evidence();
    for text in ["It sets DB_PASSWORD=hunter2x.", "It is in /home/li/shop."] {
        assert_eq!(
            refusals(&snapshot, &[], Topic::Stages, says(text, &[&commit])),
            [Refusal::ContractPrivateText]
        );
    }
}

#[test]
fn a_quotation_that_the_document_lacks() {
    let snapshot = analyse(fixed().write("README.md", "# Goal\n\nCount the stock.\n"));
    let quoting = |text: &str| Item::Quotation {
        event: snapshot.sections().next().unwrap().id.clone(),
        text: text.into(),
    };
    assert_eq!(refusals(&snapshot, &[], Topic::Goal, quoting("Count the stock.")), []);
    assert_eq!(
        refusals(&snapshot, &[], Topic::Goal, quoting("Count the money.")),
        [Refusal::ContractMisquoted]
    );
}
