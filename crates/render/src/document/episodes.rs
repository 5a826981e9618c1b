//! An episode of work with AI, as one small story.

use learntrace_base::{CandidateId, ExcerptKind, Phrase, shorten};
use learntrace_journal::{Episode, EpisodePart, KeptTurn, OwnCitation};
use learntrace_protocol::{Block, Level, Sentence, Side};
use learntrace_record::Dossier;
use learntrace_words::{Span, Words, plain};

use super::Writer;
use crate::{citation_label, voice::with_aside};

const TITLE_CHARACTERS: usize = 60;

/// The student's title, or else the start of what they asked. It is not yet masked.
pub fn episode_title(episode: &Episode, dossier: &Dossier, words: &Words) -> String {
    let written = |part| dossier.statements.words(&episode.field(part));
    let asked = episode.turns.iter().find(|it| it.by_student == Some(true)).map(|it| &*it.text);
    let opening = written(EpisodePart::Asked).or(asked).and_then(|it| it.trim().lines().next());
    match (written(EpisodePart::Title), opening) {
        (Some(title), _) => learntrace_base::one_line(title),
        (None, Some(opening)) => shorten(opening, TITLE_CHARACTERS),
        (None, None) => words.label("episode-untitled"),
    }
}

impl Writer<'_> {
    pub(super) fn own_episode(&mut self, id: &CandidateId) -> Vec<Block> {
        let statements = self.dossier.statements;
        let Some(episode) = statements.episode(id) else { return Vec::new() };
        let title = self.mask.text(&episode_title(episode, self.dossier, self.words));
        let mut blocks =
            vec![self.heading(vec![Span::Text(title)], Level::Statement, "tag-episode")];
        blocks.extend(self.story(id));
        blocks
    }

    /// The episode with this id, if there is one, and then whatever else is cited under the id.
    pub(super) fn story(&mut self, id: &CandidateId) -> Vec<Block> {
        let statements = self.dossier.statements;
        let mut cited = Vec::from_iter(statements.citations_in(id));
        let mut blocks = Vec::new();
        if let Some(episode) = statements.episode(id) {
            let has_code = |it: &&OwnCitation| it.kind == ExcerptKind::Text && !it.lines.is_empty();
            let beside = cited.iter().position(has_code).filter(|_| !episode.proposal.is_empty());
            let is_withheld =
                beside.is_some_and(|it| self.withheld.holds_any(&cited[it].excerpt()));
            let beside = beside.filter(|_| !is_withheld).map(|it| cited.remove(it));
            blocks.extend(self.origin(episode));
            blocks.extend(episode.is_ai_written.then(|| self.stated("episode-ai-written")));
            blocks.extend(
                [EpisodePart::Asked, EpisodePart::Proposed]
                    .into_iter()
                    .filter_map(|it| self.part(episode, it)),
            );
            // A proposal that was kept is the very code that the student held back.
            if !is_withheld {
                blocks.extend(episode.turns.iter().map(|it| self.turn(episode, it)));
                blocks.extend(self.comparison(episode, beside));
            }
            blocks.extend(self.outcome(episode));
            blocks.extend(
                [EpisodePart::Checked, EpisodePart::Explained]
                    .into_iter()
                    .filter_map(|it| self.part(episode, it)),
            );
        }
        blocks.extend(cited.into_iter().flat_map(|it| self.cited(it)));
        blocks
    }

    fn tool(&self, episode: &Episode) -> String {
        let named = Some(episode.tool.trim()).filter(|it| !it.is_empty());
        named.map_or_else(|| self.words.label("episode-any-tool"), str::to_owned)
    }

    fn origin(&self, episode: &Episode) -> Option<Block> {
        let is_quoted = !episode.turns.is_empty() || !episode.proposal.is_empty();
        let code = match (is_quoted, &episode.session_file) {
            (true, Some(_)) => "episode-from-session",
            (true, None) => "episode-from-chat",
            (false, _) if episode.tool.trim().is_empty() => return None,
            (false, _) => "episode-with",
        };
        let tool = with_aside(self.words, vec![Span::Text(self.tool(episode))], &episode.date);
        Some(Block::Note(self.say(&Phrase::new(code).with("tool", plain(&tool)))))
    }

    fn part(&self, episode: &Episode, part: EpisodePart) -> Option<Block> {
        let field = episode.field(part);
        Some(self.field(&field, Some(self.dossier.statements.words(&field)?)))
    }

    /// Something that the student said by a button.
    fn stated(&self, code: &str) -> Block {
        let label = plain(&self.words.part(&Phrase::new(code), "label"));
        Block::Words(self.own_words(None, label, &self.words.label(code)))
    }

    fn outcome(&self, episode: &Episode) -> Option<Block> {
        let code = episode.outcome.map(|it| format!("episode-{}", it.key()));
        match (self.part(episode, EpisodePart::Why), code) {
            (Some(Block::Words(why)), Some(code)) => {
                let label = plain(&self.words.part(&Phrase::new(&code), "why"));
                Some(Block::Words(learntrace_protocol::Words { label, ..why }))
            }
            (why, code) => why.or_else(|| Some(self.stated(&code?))),
        }
    }

    fn turn(&self, episode: &Episode, turn: &KeptTurn) -> Block {
        let code = match turn.by_student {
            Some(true) => "episode-turn-own",
            Some(false) => "episode-turn-tool",
            None => "episode-turn",
        };
        self.quoted(
            self.say(&Phrase::new(code).with("tool", self.tool(episode))),
            Vec::new(),
            &turn.text,
        )
    }

    fn comparison(&mut self, episode: &Episode, beside: Option<&OwnCitation>) -> Option<Block> {
        Some(&episode.proposal).filter(|it| !it.is_empty())?;
        let spans = self.say(&Phrase::new("episode-proposal").with("tool", self.tool(episode)));
        let proposed = Side {
            caption: Sentence { spans, cites: Vec::new() },
            code: self.mask.text(&episode.proposal),
        };
        let committed = beside.map(|citation| {
            let (excerpt, cites) = (citation.excerpt(), self.appendix.cite([&citation.event]));
            self.appendix.attach(&excerpt);
            let code = if self.dossier.is_gone(&citation.event) {
                "episode-was-in-project"
            } else {
                "episode-in-project"
            };
            let mut spans =
                vec![Span::Text(crate::voice::lead_in(self.words, &self.words.label(code)))];
            spans.extend(citation_label(citation, self.dossier, self.words, &self.mask));
            let lines = self.mask.excerpt(&excerpt).lines.into_iter().map(|it| it.text);
            Side { caption: Sentence { spans, cites }, code: Vec::from_iter(lines).join("\n") }
        });
        Some(Block::Comparison([proposed].into_iter().chain(committed).collect()))
    }
}
