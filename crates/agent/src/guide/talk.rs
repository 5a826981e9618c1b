//! One round of the conversation about a map.

use learntrace_base::{Phrase, RoundId, Time};
use learntrace_map::Quote;
use learntrace_protocol::{Bilingual, NoticeView, Piece, Quoted, RoundView, TurnView};
use learntrace_words::{Span, Words};

use super::{Voices, briefing::handle};
use crate::citation::{Part, parts};

#[derive(Clone)]
pub struct Talk {
    id: RoundId,
    /// With the name of the spot that it is about.
    pub(super) question: Option<(String, String)>,
    pub(super) answer: Option<(String, String)>,
    quotes: Vec<Quote>,
    /// Without the answer, which stands at `answer_at`.
    pub(super) turns: Vec<TurnView>,
    answer_at: usize,
}

impl Talk {
    pub(super) fn new(
        question: Option<String>,
        name: String,
        quotes: Vec<Quote>,
        time: Time,
        voices: &Voices,
    ) -> Self {
        let asked = match &question {
            Some(text) => Phrase::new("task-map-question").with("text", &**text),
            None => Phrase::new("task-map-names"),
        };
        let asked = asked.with("name", &*name);
        Self {
            id: RoundId::hashed("round", [serde_json::json!([time, asked]).to_string()]),
            question: question.map(|text| (text, name)),
            answer: None,
            quotes,
            turns: vec![TurnView::Asked(said(|words| words.say(&asked), voices))],
            answer_at: 0,
        }
    }

    /// Tells the student what was done.
    pub fn note(&mut self, phrase: &Phrase, voices: &Voices) {
        self.turns.push(TurnView::Did(said(|words| words.say(phrase), voices)));
    }

    pub(super) fn answer(&mut self, text: &str, model: String) {
        (self.answer, self.answer_at) = (Some((text.to_owned(), model)), self.turns.len());
    }

    fn parts(&self) -> Vec<Part> {
        self.answer.as_ref().map(|(text, _)| parts(text)).unwrap_or_default()
    }

    fn quote(&self, name: &str) -> Option<&Quote> {
        self.quotes.iter().find(|it| handle(it) == name)
    }

    /// In the order of the answer.
    pub fn cited(&self) -> Vec<&Quote> {
        let cited = |part| if let Part::Citation(name) = part { self.quote(&name) } else { None };
        self.parts().into_iter().filter_map(cited).collect()
    }

    /// `quoted` is [`Self::cited`], rechecked.
    pub fn view(&self, quoted: Vec<Quoted>) -> RoundView {
        let mut quoted = quoted.into_iter();
        let piece = |part| match part {
            Part::Words(span) => Piece::Words(span),
            Part::Strong(text) => Piece::Strong(text),
            Part::Listing(code) => Piece::Listing(code),
            Part::Citation(name) => self
                .quote(&name)
                .and_then(|_| quoted.next())
                .map_or(Piece::Unresolved, Piece::Quoted),
        };
        let mut turns = self.turns.clone();
        if let Some((_, model)) = &self.answer {
            let pieces = self.parts().into_iter().map(piece).collect();
            turns.insert(self.answer_at, TurnView::Said { model: model.clone(), pieces });
        }
        RoundView { id: self.id.clone(), candidate: None, turns }
    }
}

pub(super) fn said(word: impl Fn(&Words) -> Vec<Span>, voices: &Voices) -> Bilingual {
    Bilingual { en: word(voices[0]), zh: word(voices[1]) }
}

pub(crate) fn trouble(cause: &Phrase, detail: String, voices: &Voices) -> TurnView {
    let (text, next) =
        (said(|it| it.say(cause), voices), said(|it| it.part(cause, "next"), voices));
    TurnView::Trouble(
        NoticeView {
            code: cause.code.clone(),
            file: None,
            cause: text,
            next,
            wants_encoding: false,
        },
        detail,
    )
}
