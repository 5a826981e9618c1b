//! The first page's lists of what later sections tell in full.

use learntrace_base::{CandidateId, one_line, shorten};
use learntrace_journal::{EpisodePart, Field, Topic};
use learntrace_protocol::{Block, Gist, Stretch, stretches};
use learntrace_record::narrative::Item;
use learntrace_words::Span;

use super::Writer;

const MOST_GISTS: usize = 5;
/// A Chinese character takes the room of two letters.
const GIST_WIDTH: usize = 150;

impl Writer<'_> {
    pub(super) fn glance(&self, topic: Topic) -> Option<Block> {
        let items = |topic| {
            let chapters = self.narrative.chapters.iter().filter(move |it| it.topic == topic);
            chapters.flat_map(|it| &it.items)
        };
        // That AI wrote a part tells how AI took part, and is no decision of the student's.
        let own = items(topic)
            .filter(|it| topic != Topic::Decisions || !it.is_only_ai_mark(self.dossier));
        let marks = items(Topic::Decisions).filter_map(|item| match item {
            Item::Moment { candidate, decision: Some(_), .. } if topic == Topic::AiUse => {
                self.dossier.statements.episode(candidate).filter(|it| it.is_ai_written)?;
                Some(Gist {
                    title: self.title(item),
                    words: self.words.label("episode-ai-written"),
                })
            }
            _ => None,
        });
        let gists =
            Vec::from_iter(own.filter_map(|it| self.gist(it)).chain(marks).take(MOST_GISTS));
        (!gists.is_empty()).then_some(Block::Glance(gists))
    }

    fn gist(&self, item: &Item) -> Option<Gist> {
        let (title, words) = match item {
            Item::Words { field: field @ (Field::AiPurpose | Field::AiUnrecorded), text } => {
                (vec![Span::Text(self.field_label(field))], text.clone()?)
            }
            Item::OwnMoment(moment) => (self.title(item), moment.words.clone()),
            Item::Moment { candidate, decision: Some(_), words } => (
                self.title(item),
                words.clone().unwrap_or_else(|| self.outcome_in_brief(candidate)),
            ),
            Item::Episode(id) => (self.title(item), self.outcome_in_brief(id)),
            _ => return None,
        };
        Some(Gist { title, words: opening(&self.mask.text(&words)) })
    }

    fn outcome_in_brief(&self, id: &CandidateId) -> String {
        let statements = self.dossier.statements;
        let Some(episode) = statements.episode(id) else { return String::new() };
        let why = statements.words(&episode.field(EpisodePart::Why)).map(str::to_owned);
        let outcome = episode.outcome.map(|it| format!("episode-{}", it.key()));
        let said = outcome.or(episode.is_ai_written.then(|| "episode-ai-written".to_owned()));
        let said = said.map(|code| self.words.label(&code));
        Vec::from_iter(said.into_iter().chain(why))
            .join(crate::voice::sentence_gap(self.words.language()))
    }
}

/// As many whole sentences as fit, or else the start of the first. An ellipsis says that more follows.
fn opening(words: &str) -> String {
    let prose = stretches(words).into_iter().find_map(|it| match it {
        Stretch::Prose(text) => Some(one_line(&text)),
        Stretch::Code(_) => None,
    });
    let prose = prose.unwrap_or_default();
    let mut width = 0;
    let fitting = prose.chars().take_while(|it| {
        width += if it.is_ascii() { 1 } else { 2 };
        width <= GIST_WIDTH
    });
    let fitting = String::from_iter(fitting);
    let is_end = |(at, mark): &(usize, &str)| {
        !mark.is_ascii() || prose[at + 1..].chars().next().is_none_or(|it| it == ' ')
    };
    match fitting.match_indices(['.', '!', '?', '。', '！', '？']).rfind(is_end) {
        _ if fitting == prose && !prose.ends_with([':', '：']) => prose,
        Some((at, mark)) => {
            format!("{}{}…", &fitting[..at + mark.len()], if mark.is_ascii() { " " } else { "" })
        }
        None => {
            let whole_words = fitting.rsplit_once(' ').filter(|_| fitting.is_ascii());
            shorten(&prose, whole_words.map_or(&*fitting, |it| it.0).chars().count())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gist_ends_with_a_sentence() {
        let long = "word ".repeat(40);
        assert_eq!(opening(&format!("I moved `a.b` first. {long}")), "I moved `a.b` first. …");
        assert_eq!(opening("我改了边界。现在是：\n\nif a:\n    b()"), "我改了边界。…");
        assert_eq!(opening("I moved it. It works."), "I moved it. It works.");
        assert!(opening(&long).ends_with("word…"));
    }
}
