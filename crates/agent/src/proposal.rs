//! A model's questions and candidates, checked before the student sees them.

use learntrace_base::{CandidateId, EventId, Order, Phrase, one_line};
use learntrace_journal::{Topic, Variant};
use learntrace_protocol::Proposal;
use learntrace_record::{
    Candidate, Dossier, Fact, NodeType, Uncertainty,
    narrative::{
        Chapter, Claim, Item, Narrative, Wording,
        contract::{Refusal, check},
    },
};
use learntrace_render::event_view;
use learntrace_words::Words;

use crate::AgentCause;

const QUESTION_CHARACTERS: usize = 500;
const TITLE_CHARACTERS: usize = 80;
const MOST_CITES: usize = 8;

/// One line that asks something.
pub(crate) fn question(text: &str) -> Result<String, Phrase> {
    let text = one_line(text);
    let is_sound = text.contains(['?', '？']) && text.chars().count() <= QUESTION_CHARACTERS;
    is_sound.then_some(text).ok_or_else(|| Phrase::of(AgentCause::AgentNotAQuestion))
}

pub fn id(proposal: &Proposal) -> CandidateId {
    CandidateId::hashed(
        "cand",
        ["proposed", &proposal.title, &proposal.question]
            .into_iter()
            .chain(proposal.cites.iter().map(EventId::as_str)),
    )
}

/// Its title and question can reach a hand-in once the student confirms it, so both are held to the
/// contract. Its basis is worded by rule, and its uncertainty is always high.
pub fn candidate(
    proposal: &Proposal,
    dossier: &Dossier,
    words: &Words,
) -> Result<Candidate, Phrase> {
    let title = one_line(&proposal.title);
    let asked = question(&proposal.question)?;
    if !(1..=TITLE_CHARACTERS).contains(&title.chars().count()) || proposal.cites.len() > MOST_CITES
    {
        return Err(Phrase::of(AgentCause::AgentNotAQuestion));
    }
    within_contract(Some(&title), &asked, &proposal.cites, dossier)?;

    let mut facts: Vec<&Fact> = proposal.cites.iter().filter_map(|id| dossier.fact(id)).collect();
    facts.order_by_key(|fact| dossier.time(fact));
    let subject = Phrase::new("ask-proposed")
        .with("title", title.replace('`', ""))
        .with("question", asked.replace('`', ""));
    Ok(Candidate {
        id: id(proposal),
        node_type: NodeType::Proposed,
        subject: subject.with("model", &*proposal.model),
        basis_event_ids: facts.iter().map(|fact| fact.id().clone()).collect(),
        uncertainty: Uncertainty::High,
        reasons: vec![Phrase::new("reason-proposed")],
        excerpts: facts
            .iter()
            .flat_map(|fact| event_view(fact, dossier, words).excerpts)
            .take(3)
            .collect(),
        time: facts.last().and_then(|fact| dossier.time(fact)),
    })
}

/// Holds each sentence of a question, and its title, to the contract.
pub(crate) fn within_contract(
    title: Option<&str>,
    asked: &str,
    cites: &[EventId],
    dossier: &Dossier,
) -> Result<(), Phrase> {
    let claim =
        |text: &str| Claim { wording: Wording::Model(text.to_owned()), cites: cites.to_vec() };
    for text in asked.split_inclusive(['.', '。', '?', '？', ';', '；']).chain(title).chain([asked])
    {
        let chapters = vec![Chapter {
            topic: Topic::Summary,
            items: vec![Item::Paragraph(vec![claim(text)])],
        }];
        let mut refusals = check(Narrative { variant: Variant::Working, chapters }, dossier)
            .err()
            .unwrap_or_default();
        // To ask what the student thinks is not to say it for them.
        refusals.retain(|it| {
            *it != Refusal::ContractSpeaksForStudent
                || Some(text) == title
                || !text.contains(['?', '？'])
        });
        refusals.first().map_or(Ok(()), |refusal| Err(Phrase::of(refusal)))?;
    }
    Ok(())
}
