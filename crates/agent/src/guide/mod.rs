//! One request about the map: a question on a spot, or better names for it and those near it.
//!
//! The model has no tools and sees only quotes. It can cite those alone, and gloss only the spots
//! that it was given.

mod briefing;
mod glosses;
mod talk;

use learntrace_base::{ContentHash, Phrase, SpotId};
use learntrace_map::{Atlas, Quote, Spot};
use learntrace_model::{Ask, Exchange, Failed, Failure, Outcome, Reply, Tier};
use learntrace_protocol::{Consultation, TurnView};
use learntrace_redact::redact;
use learntrace_words::{Language, Words};

use self::talk::said;
pub(crate) use self::talk::trouble;
pub use self::{briefing::lines_wanted, talk::Talk};
use crate::AgentCause;

/// English and then Chinese.
type Voices<'a> = [&'a Words; 2];

pub struct Errand {
    pub talk: Talk,
    /// The spots to be glossed, each with the key of the code that was shown. Empty for a question.
    offered: Vec<(SpotId, ContentHash)>,
    spot: SpotId,
}

impl Errand {
    /// `shown` is what [`lines_wanted`] asked for.
    pub fn begin(
        asked: &Consultation,
        spot: Spot,
        shown: Vec<(Spot, Option<Quote>)>,
        atlas: &Atlas,
        earlier: &[Talk],
        voices: &Voices,
    ) -> (Self, Ask) {
        let words = voices[usize::from(asked.language == Language::Zh)];
        let question = asked.question.as_deref().map(|it| atlas.survey.masked(it).into_owned());
        let (prompt, feature, tier) = match &question {
            Some(question) => (
                briefing::question(question, spot, &shown, atlas, earlier, words),
                "map-question",
                Tier::Main,
            ),
            None => (briefing::naming(&shown, atlas, words), "map-names", Tier::Light),
        };
        let offer = |(spot, _): &(Spot, _)| {
            (atlas.mention(*spot, String::new()).spot, atlas.gloss_key(*spot, asked.language))
        };
        let offered: Vec<_> = shown.iter().filter(|_| question.is_none()).map(offer).collect();
        let is_needless = question.is_none() && offered.is_empty();
        let quotes = shown.into_iter().filter_map(|(_, quote)| quote).collect();
        let mut talk = Talk::new(
            question,
            atlas.mention(spot, String::new()).name,
            quotes,
            asked.time,
            voices,
        );
        let ask = if is_needless {
            talk.note(&Phrase::new("did-gloss-before"), voices);
            Ask::Nothing
        } else {
            Ask::Preview(Exchange::new(feature, prompt, &asked.settings, tier).into())
        };
        (Self { talk, offered, spot: asked.spot.clone() }, ask)
    }

    /// Names come as JSON, which is not for reading.
    pub fn is_streamed(&self) -> bool {
        self.offered.is_empty()
    }

    pub fn take(&mut self, outcome: Outcome, atlas: &mut Atlas, voices: &Voices) {
        match outcome {
            Outcome::Declined => self.talk.note(&Phrase::new("did-not-send"), voices),
            Outcome::Stopped { .. } => self.talk.note(&Phrase::of(Failure::ModelStopped), voices),
            Outcome::Finished(Ok(reply)) => self.take_reply(reply, atlas, voices),
            Outcome::Finished(Err(Failed { failure, detail })) => {
                self.give_up(Phrase::of(failure), detail, atlas, voices)
            }
        }
    }

    fn take_reply(&mut self, reply: Reply, atlas: &mut Atlas, voices: &Voices) {
        let text = redact(reply.text.trim());
        let glosses = glosses::read(&text, &self.offered, &reply.model);
        if text.is_empty() || !self.offered.is_empty() && glosses.is_empty() {
            return self.give_up(
                Phrase::of(AgentCause::AgentMapUnusable),
                String::new(),
                atlas,
                voices,
            );
        }
        if self.offered.is_empty() {
            self.talk.answer(&text, reply.model);
            if reply.is_cut_short {
                self.talk.note(&Phrase::new("did-map-cut"), voices);
            }
            return;
        }
        self.talk.note(&Phrase::new("did-gloss").with("count", glosses.len()), voices);
        let starts = glosses.iter().filter(|(.., gloss)| gloss.is_start);
        let spots: Vec<_> = starts
            .filter_map(|(spot, _, gloss)| {
                Some(atlas.mention(atlas.spot(spot)?, gloss.summary.clone()))
            })
            .collect();
        self.talk
            .turns
            .extend((!spots.is_empty()).then_some(TurnView::Starts { model: reply.model, spots }));
        atlas.survey.glosses.extend(glosses.into_iter().map(|(_, key, gloss)| (key, gloss)));
    }

    /// The rules' own summary stands in.
    fn give_up(&mut self, cause: Phrase, detail: String, atlas: &Atlas, voices: &Voices) {
        self.talk.turns.push(trouble(&cause, detail, voices));
        let ruled = |spot| TurnView::Ruled {
            text: said(|words| atlas.about(spot, words).summary, voices),
            facts: Vec::new(),
        };
        self.talk.turns.extend(atlas.spot(&self.spot).map(ruled));
    }
}
