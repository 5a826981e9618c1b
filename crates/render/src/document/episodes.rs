//! An episode of work with AI, as one small story.

use learntrace_base::{CandidateId, ExcerptKind, Phrase, set_of};
use learntrace_journal::{Episode, EpisodePart, KeptTurn, OwnCitation};
use learntrace_protocol::{Block, Level, Sentence, Side};
use learntrace_record::{Dossier, narrative::Item};
use learntrace_words::{Span, Words, plain};

use super::Writer;
use crate::{
    citation_label,
    voice::{lead_in, with_aside},
};

const TITLE_CHARACTERS: usize = 80;
const FEWEST_FOLDED: usize = 3;

/// The student's title, or else what they asked if that is short. It is not yet masked.
pub fn episode_title(episode: &Episode, dossier: &Dossier, words: &Words) -> String {
    let written = |part| dossier.statements.words(&episode.field(part));
    let asked = episode.turns.iter().find(|it| it.by_student == Some(true)).map(|it| &*it.text);
    let opening = written(EpisodePart::Asked).or(asked).and_then(first_sentence);
    let title = written(EpisodePart::Title).or(opening);
    title.map_or_else(|| words.label("episode-untitled"), learntrace_base::one_line)
}

/// Where it is short, and has neither code nor a mask in it.
fn first_sentence(text: &str) -> Option<&str> {
    let line = text.trim().lines().next()?;
    let sentence = line.split_inclusive(['?', '？', '。', '！']).next()?;
    let sentence = sentence.split(". ").next()?;
    let is_plain = !sentence.contains(['[', '{', '`', '=']);
    (is_plain && sentence.chars().count() <= TITLE_CHARACTERS).then_some(sentence)
}

impl Writer<'_> {
    pub(super) fn own_episode(&mut self, id: &CandidateId) -> Vec<Block> {
        let title = self.title(&Item::Episode(id.clone()));
        let mut blocks = vec![self.heading(id, title, Level::Statement, "tag-episode")];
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
            // A proposal that was kept is the very code that the student held back.
            let turns = if is_withheld { &[] } else { &episode.turns[..] };
            let answer = turns.iter().position(|it| it.by_student == Some(false));
            let (asked, rest) = turns.split_at(answer.unwrap_or(turns.len()));
            let (answer, replies) = rest.split_at(rest.len().min(1));
            for (part, turns) in [(EpisodePart::Asked, asked), (EpisodePart::Proposed, answer)] {
                blocks.extend(self.part(episode, part));
                blocks.extend(turns.iter().map(|it| self.turn(episode, it)));
            }
            if !is_withheld {
                let comparison = self.comparison(episode, beside);
                let is_marked = matches!(&comparison, Some(Block::Comparison(it)) if it.len() > 1);
                blocks.extend(comparison);
                blocks.extend(
                    is_marked.then(|| Block::Note(self.say(&Phrase::new("episode-marks")))),
                );
            }
            blocks.extend(replies.iter().map(|it| self.turn(episode, it)));
            blocks.extend(self.outcome(episode));
            blocks.extend(
                [EpisodePart::Checked, EpisodePart::Explained]
                    .into_iter()
                    .filter_map(|it| self.part(episode, it)),
            );
        }
        blocks.extend(cited.into_iter().flat_map(|it| self.cited(it)));
        blocks.extend(self.supplied_under(id));
        blocks
    }

    fn tool(&self, episode: &Episode) -> String {
        let named = Some(episode.tool.trim()).filter(|it| !it.is_empty());
        named.map_or_else(|| self.words.label("episode-any-tool"), str::to_owned)
    }

    fn origin(&self, episode: &Episode) -> Option<Block> {
        let code = match (episode.is_quoted(), &episode.session_file) {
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
        let (tool, proposal) = (self.tool(episode), self.mask.text(&episode.proposal));
        let proposed = flush_left(&Vec::from_iter(proposal.lines()));
        let spans = self.say(&Phrase::new("episode-proposal").with("tool", &*tool));
        let caption = Sentence { spans, cites: Vec::new() };
        let Some(citation) = beside else {
            return Some(Block::Comparison(vec![Side { caption, code: proposed.join("\n") }]));
        };
        let (excerpt, cites) = (citation.excerpt(), self.appendix.cite([&citation.event]));
        self.appendix.attach(&excerpt);
        let lines = self.mask.excerpt(&excerpt).lines;
        let committed = flush_left(&Vec::from_iter(lines.iter().map(|it| &*it.text)));
        let is_same = proposed == committed;
        let lead = match (self.dossier.is_gone(&citation.event), is_same) {
            (true, _) => Phrase::new("episode-was-in-project"),
            (false, true) => Phrase::new("episode-as-proposed").with("tool", tool),
            (false, false) => Phrase::new("episode-in-project"),
        };
        let is_shown_once = lead.code == "episode-as-proposed";
        let mut spans = vec![Span::Text(lead_in(self.words, &plain(&self.say(&lead))))];
        spans.extend(citation_label(citation, self.dossier, self.words, &self.mask));
        let sides = [
            Side { caption, code: marked(&proposed, &committed, '-') },
            Side { caption: Sentence { spans, cites }, code: marked(&committed, &proposed, '+') },
        ];
        Some(Block::Comparison(sides.into_iter().skip(is_shown_once.into()).collect()))
    }
}

/// Without the indentation that all lines share.
fn flush_left<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines.iter().filter(|it| !it.trim().is_empty()).map(indent).min().unwrap_or(0);
    lines.iter().map(|it| it.get(shared..).unwrap_or_default().trim_end()).collect()
}

/// With `sign` before each line that `other` lacks, whatever its spacing. Long stretches that both
/// have are folded.
fn marked(lines: &[&str], other: &[&str], sign: char) -> String {
    if lines == other {
        return lines.join("\n");
    }
    let bare = |line: &str| String::from_iter(line.split_whitespace());
    let shared = set_of(other.iter().map(|it| bare(it)).chain([String::new()]));
    let sign = |line: &str| if shared.contains(&bare(line)) { ' ' } else { sign };
    let is_near =
        |at: usize| lines[at.saturating_sub(1)..].iter().take(3).any(|it| sign(it) != ' ');
    let places = Vec::from_iter(0..lines.len());
    let mut shown = Vec::new();
    for run in places.chunk_by(|a, b| (*a == 0 || is_near(*a)) == is_near(*b)) {
        match run[0] > 0 && !is_near(run[0]) && run.len() >= FEWEST_FOLDED {
            true => shown.push("  …".to_owned()),
            false => {
                shown.extend(run.iter().map(|at| format!("{} {}", sign(lines[*at]), lines[*at])))
            }
        }
    }
    shown.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_both_sides_share_is_folded() {
        let proposed = ["def f():", "a", "b", "c", "d", "e", "old", "g", "h"];
        let committed = proposed.map(|it| if it == "old" { "new" } else { it });
        assert_eq!(marked(&committed, &proposed, '+'), "  def f():\n  …\n  e\n+ new\n  g\n  h");
    }
}
