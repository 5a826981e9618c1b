//! A decision: its heading, the student's words, and then what they rest on.

use learntrace_base::{CandidateId, EventId, Phrase};
use learntrace_journal::{AttachedAnswer, Decision, OwnCitation, OwnMoment, Worded};
use learntrace_protocol::{Block, Level, Sentence};
use learntrace_record::{Fact, Fate, narrative::Item};
use learntrace_words::Span;

use super::{Writer, episode_title};
use crate::{citation_label, cited_lines};

impl Writer<'_> {
    pub(super) fn moment(
        &mut self,
        id: &CandidateId,
        decision: Option<Decision>,
        words: Option<&str>,
    ) -> Option<Vec<Block>> {
        let candidate = self.dossier.candidate(id)?;
        let subject = self.mask.phrase(&self.withheld.question(candidate));
        let (level, tag) = match decision {
            Some(Decision::Confirmed) => (Level::Statement, ""),
            Some(Decision::Supplemented) => (Level::Statement, "tag-supplemented"),
            _ => (Level::Candidate, "tag-candidate"),
        };
        let mut blocks = vec![self.heading(id, self.question_title(id), level, tag)];
        blocks.extend(words.map(|words| self.answer(words)));
        let fate = self.dossier.fate(id);
        let has_basis = fate != Some(&Fate::Reattached) && !candidate.basis_event_ids.is_empty();
        if has_basis {
            let shown = cited_lines::narrowed(&candidate.excerpts, &candidate.subject);
            let cites = self.appendix.cite(cited_lines::bearing(
                &candidate.basis_event_ids,
                &candidate.excerpts,
                &shown,
            ));
            for (whole, part) in shown {
                self.appendix.attach_part(whole, &part);
            }
            let spans = self.words.part(&subject, "basis");
            blocks.push(Block::Paragraph(vec![Sentence { spans, cites }]));
        }
        match fate {
            Some(Fate::Earlier { twins }) => {
                let code = if has_basis { "evidence-earlier" } else { "evidence-lost" };
                blocks.push(self.note(code));
                blocks.extend(twins.iter().filter_map(|twin| self.rewritten_as(twin)));
            }
            Some(Fate::Reattached) => {
                blocks.push(self.note("evidence-reattached"));
                blocks.extend(candidate.basis_event_ids.iter().filter_map(|it| self.pointer(it)));
            }
            None => {}
        }
        let is_asked = words.is_some() || level == Level::Candidate;
        let sharpened = self.dossier.sharpened(id).filter(|_| !self.withheld.touches(candidate));
        // After its answer, a question would read as still open.
        let lead =
            words.map(|_| crate::voice::lead_in(self.words, &self.words.label("question-was")));
        let question =
            |spans| Block::Question([Vec::from_iter(lead.map(Span::Text)), spans].concat());
        if let Some(it) = sharpened.filter(|_| is_asked) {
            blocks.extend([
                Block::Note(self.say(&Phrase::new("question-sharpened").with("model", &*it.model))),
                question(learntrace_words::code_spans(&self.mask.text(&it.text))),
            ]);
        } else if is_asked {
            // Where the fact above already quotes the code, the question's last part is enough.
            let prompt = self.words.part(&subject, "prompt");
            let is_enough = has_basis && !prompt.is_empty();
            blocks.push(question(if is_enough { prompt } else { self.words.say(&subject) }));
        }
        blocks.extend(self.story(id));
        Some(blocks)
    }

    pub(super) fn own_moment(&mut self, moment: &OwnMoment) -> Vec<Block> {
        let (id, title) =
            (moment.event.as_str().into(), self.title(&Item::OwnMoment(moment.clone())));
        let mut blocks = vec![self.heading(&id, title, Level::Statement, "tag-added")];
        blocks.extend((!moment.words.trim().is_empty()).then(|| self.answer(&moment.words)));
        blocks.extend(self.pointer(&moment.event));
        blocks.extend(self.dossier.is_gone(&moment.event).then(|| self.note("evidence-earlier")));
        blocks.extend(self.supplied_under(&id));
        blocks
    }

    pub(super) fn cited(&mut self, citation: &OwnCitation) -> Vec<Block> {
        let cites = self.appendix.cite([&citation.event]);
        if cites.is_empty() {
            return Vec::new();
        }
        self.appendix.attach(&citation.excerpt());
        let lead = crate::voice::lead_in(self.words, &self.words.label("cited-by-student"));
        let mut spans = vec![Span::Text(lead)];
        spans.extend(citation_label(citation, self.dossier, self.words, &self.mask));
        let note = self.dossier.is_gone(&citation.event).then(|| self.note("cited-earlier"));
        [Block::Paragraph(vec![Sentence { spans, cites }])].into_iter().chain(note).collect()
    }

    fn rewritten_as(&mut self, twin: &EventId) -> Option<Block> {
        let Fact::GitCommit(commit) = self.dossier.fact(twin)? else { return None };
        let short: String = commit.commit.chars().take(7).collect();
        let spans = self.say(&Phrase::new("evidence-rewritten").with("commit", short));
        Some(Block::Paragraph(vec![Sentence { spans, cites: self.appendix.cite([twin]) }]))
    }

    pub(super) fn attached(&mut self, answer: &AttachedAnswer) -> Vec<Block> {
        let (question, model) = match &answer.question {
            Worded::Rule(phrase) => (self.say(phrase), "none"),
            Worded::Model { text, model } => {
                (learntrace_words::code_spans(&self.mask.text(text)), model.as_str())
            }
        };
        let origin = Phrase::new("attached-origin")
            .with("about", &*answer.about)
            .with("place", if answer.place.is_empty() { "none" } else { &answer.place })
            .with("model", model)
            .with("feedback", if answer.is_after_feedback { "after" } else { "before" });
        let title = self.words.part(&self.mask.phrase(&origin), "title");
        let id = CandidateId::from(answer.id.as_str());
        let title = self.own_heading(id.as_str()).map_or(title, |it| vec![Span::Text(it)]);
        let mut blocks = vec![
            self.heading(&id, title, Level::Statement, "tag-attached"),
            self.answer(&answer.words),
            Block::Note(self.say(&origin)),
        ];
        if let Some(event) = &answer.event {
            blocks.extend(self.pointer(event));
            blocks.extend(self.dossier.is_gone(event).then(|| self.note("evidence-earlier")));
        }
        let lead = crate::voice::lead_in(self.words, &self.words.label("question-was"));
        blocks.push(Block::Question([vec![Span::Text(lead)], question].concat()));
        blocks
    }

    /// The fact that a moment of the student's own rests on.
    fn pointer(&mut self, event: &EventId) -> Option<Block> {
        let row = crate::event_row(self.dossier.fact(event)?, self.dossier, self.words, &self.mask);
        let mut spans = row.label;
        if !row.summary.is_empty() {
            spans.push(Span::Text(crate::voice::lead_in(self.words, "") + &row.summary));
        }
        Some(Block::Paragraph(vec![Sentence { spans, cites: self.appendix.cite([event]) }]))
    }

    pub(super) fn title(&self, moment: &Item) -> Vec<Span> {
        let typed = |title: &str| vec![Span::Text(self.mask.text(title.trim()))];
        match moment {
            Item::OwnMoment(moment) => typed(&moment.title),
            Item::Moment { candidate, .. } => self.question_title(candidate),
            Item::Episode(id) => (self.dossier.statements.episode(id))
                .map_or_else(Vec::new, |it| typed(&episode_title(it, self.dossier, self.words))),
            _ => Vec::new(),
        }
    }

    fn question_title(&self, id: &CandidateId) -> Vec<Span> {
        self.own_heading(id.as_str()).map_or_else(|| self.titles.get(id), |it| vec![Span::Text(it)])
    }

    pub(super) fn heading(
        &self,
        id: &CandidateId,
        title: Vec<Span>,
        level: Level,
        tag: &str,
    ) -> Block {
        let tag = if tag.is_empty() { String::new() } else { self.words.label(tag) };
        Block::Moment { id: id.clone(), title, level, tag }
    }

    fn answer(&self, words: &str) -> Block {
        Block::Words(self.own_words(None, String::new(), words))
    }
}
