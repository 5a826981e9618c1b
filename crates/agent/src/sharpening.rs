//! A model's wording of a rule's question. It changes the words alone, and only once the student takes it.

use learntrace_base::Phrase;
use learntrace_journal::Sharpened;
use learntrace_record::Candidate;
use learntrace_words::{Span, code_spans};

use crate::{AgentCause, Evidence, briefing, citation::without_citations, proposal};

/// It can reach a hand-in, so it is held to the contract on the question's own evidence, and may
/// name no code that this evidence lacks.
pub(crate) fn checked(
    reply: &str,
    candidate: &Candidate,
    model: &str,
    evidence: &Evidence,
) -> Result<Sharpened, Phrase> {
    let text = proposal::question(&without_citations(reply).0)?;
    let facts = candidate.basis_event_ids.iter().filter_map(|id| evidence.dossier.fact(id));
    let cites = Vec::from_iter(facts.filter(|it| it.is_own()).map(|it| it.id().clone()));
    proposal::within_contract(None, &text, &cites, &evidence.dossier)?;

    let packed = |text: &str| text.split_whitespace().collect::<String>();
    let shown =
        [evidence.say(&candidate.subject)].into_iter().chain(briefing::basis(candidate, evidence));
    let shown = packed(&evidence.masked(&Vec::from_iter(shown).join("\n")));
    for span in code_spans(&text) {
        if let Span::Code(code) = span
            && !shown.contains(packed(&code).trim_end_matches("()"))
        {
            return Err(Phrase::of(AgentCause::AgentNotInEvidence { name: code }));
        }
    }
    let (candidate, model) = (candidate.id.clone(), model.to_owned());
    Ok(Sharpened { candidate, text: evidence.masked(&text), model })
}
