//! A round in both languages, with its citations resolved against the snapshot on screen.

use learntrace_base::{EventId, Phrase};
use learntrace_protocol::{Bilingual, Cited, Piece, RoundView, Task, TurnView};
use learntrace_render::event_row;
use learntrace_words::{Span, Words, code_spans};

use crate::{
    Evidence, Round,
    citation::{Part, parts},
    proposal,
    round::Turn,
};

/// `voices` is English and then Chinese.
pub fn view(round: &Round, evidence: &Evidence, voices: [&Words; 2]) -> RoundView {
    let both =
        |word: &dyn Fn(&Words) -> Vec<Span>| Bilingual { en: word(voices[0]), zh: word(voices[1]) };
    let say = |phrase: &Phrase| both(&|words| words.say(phrase));
    let cited = |id: &EventId| {
        let fact = evidence.dossier.fact(id)?;
        let row = |words: &Words| event_row(fact, &evidence.dossier, words, &evidence.mask);
        let summary = both(&|words| vec![Span::Text(row(words).summary)]);
        Some(Cited { event: id.clone(), label: both(&|words| row(words).label), summary })
    };
    let facts = |ids: &[EventId]| ids.iter().filter_map(cited).collect();
    let piece = |part| match part {
        Part::Words(span) => Piece::Words(span),
        Part::Strong(text) => Piece::Strong(text),
        Part::Listing(code) => Piece::Listing(code),
        Part::Citation(name) => evidence
            .resolve(&name)
            .ok()
            .and_then(|fact| cited(fact.id()))
            .map_or(Piece::Unresolved, Piece::Cited),
    };
    let turn = |turn: &Turn| match turn {
        Turn::Asked(Task::Chat(text)) => TurnView::Asked(both(&|_| vec![Span::Text(text.clone())])),
        Turn::Asked(task) => {
            TurnView::Asked(say(&Phrase::new(&format!("task-{}", crate::prompts::feature(task).0))))
        }
        Turn::Said { model, text } => TurnView::Said {
            model: model.clone(),
            pieces: parts(text).into_iter().map(piece).collect(),
        },
        Turn::Did(phrase) => TurnView::Did(say(phrase)),
        Turn::Refused(phrase) => TurnView::Did(both(&|words| {
            let before = words.say(&Phrase::new("did-refuse").with("reason", ""));
            [before, words.say(phrase)].concat()
        })),
        Turn::Trouble { cause, detail } => crate::guide::trouble(cause, detail.clone(), &voices),
        Turn::Ruled { text, events } => TurnView::Ruled { text: say(text), facts: facts(events) },
        Turn::Question { model, text, cites } => TurnView::Question {
            model: Some(model.clone()),
            text: both(&|_| code_spans(text)),
            facts: facts(cites),
        },
        Turn::RuledQuestion(phrase) => {
            TurnView::Question { model: None, text: say(phrase), facts: Vec::new() }
        }
        Turn::Candidate(it) => TurnView::Candidate {
            id: proposal::id(it),
            proposal: it.clone(),
            facts: facts(&it.cites),
        },
        Turn::Sharpened(it) => TurnView::Sharpened(it.clone()),
        Turn::Drafted(count) => TurnView::Drafted(*count),
    };
    RoundView {
        id: round.id.clone(),
        candidate: round.candidate.clone(),
        turns: round.turns.iter().map(turn).collect(),
    }
}
