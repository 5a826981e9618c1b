//! A checked narrative as a [`Document`] in one language.

use learntrace_evidence::{Id, Phrase, one_line};
use learntrace_journal::{AttachedAnswer, Decision, Field, KeptExcerpt, Topic, Variant, Worded};
use learntrace_protocol::{
    self as protocol, Block, CoverLine, Document, Level, Review, Section, Sentence,
};
use learntrace_record::{
    Dossier, Fact,
    narrative::{Claim, Item, Narrative, Passage, Wording, claims_tests_passed, contract::Checked},
};
use learntrace_words::{Span, Words};

use crate::{
    appendix::Appendix,
    mask::Masker,
    review, timeline,
    titles::Titles,
    voice::{key, text, with_aside},
};

const HIGHLIGHTS: usize = 4;

/// The record, and what the student should look over before sharing it.
pub fn document<'a>(
    checked: &'a Checked,
    dossier: &'a Dossier<'a>,
    snapshot: &Id,
    words: &'a Words,
) -> (Document, Review) {
    let narrative = checked.narrative();
    let statements = dossier.statements;
    let mask = Masker::new(&statements.masked_names);
    let titles = Titles::of(dossier, words, &mask);
    let mut writer =
        Writer { narrative, dossier, words, mask, titles, appendix: Appendix::new(dossier) };
    let sections = narrative.chapters.iter().map(|chapter| Section {
        topic: chapter.topic,
        heading: words.label(&key("topic", chapter.topic)),
        blocks: writer.chapter(&chapter.items, chapter.topic),
    });
    let document = Document {
        language: words.language(),
        variant: narrative.variant,
        sections: sections.collect(),
        title: text(
            words,
            &writer
                .mask
                .phrase(&Phrase::new("record-title").with("project", &*dossier.snapshot.project)),
        ),
        cover: cover(dossier, words),
        preface: words.say(&Phrase::new(&match narrative.variant {
            Variant::HandIn if Passage::accepted(dossier) > 0 => {
                "record-preface-reworded".to_owned()
            }
            variant => key("record-preface", variant),
        })),
        appendix_heading: words.label("record-appendix"),
        citations: writer.appendix.citations(words, &writer.mask),
        colophon: words.say(&Phrase::new("record-colophon").with("snapshot", snapshot.as_str())),
    };
    let review = Review {
        warnings: review::warnings(dossier, words),
        excerpts: writer.appendix.shared,
        masked: writer.mask.into_masked(),
        masked_names: statements.masked_names.clone(),
    };
    (document, review)
}

/// The student typed these for the teacher to read, so they are not redacted.
fn cover(dossier: &Dossier, words: &Words) -> Vec<CoverLine> {
    let line = |field: &Field| {
        let value = one_line(dossier.cover(field)?);
        Some(CoverLine { label: words.label(&format!("field-{}", field.key())), value })
    };
    Field::COVER.iter().filter_map(line).collect()
}

struct Writer<'a> {
    narrative: &'a Narrative,
    dossier: &'a Dossier<'a>,
    words: &'a Words,
    mask: Masker,
    titles: Titles,
    appendix: Appendix<'a>,
}

/// Whether the rules' one sentence leads into a list that cites all that it does.
fn introduces(item: &Item, next: Option<&Item>) -> bool {
    let (Item::Paragraph(claims), Some(Item::List(listed))) = (item, next) else { return false };
    let is_listed = |id: &Id| listed.iter().any(|it| it.cites.contains(id));
    matches!(&claims[..], [Claim { wording: Wording::Rule(_), cites }] if cites.iter().all(is_listed))
}

impl<'a> Writer<'a> {
    fn chapter(&mut self, items: &[Item], topic: Topic) -> Vec<Block> {
        let blocks = |(at, item): (usize, &Item)| {
            let mut blocks = self.item(item, topic);
            if let [Block::Paragraph(sentences)] = &mut blocks[..]
                && introduces(item, items.get(at + 1))
            {
                sentences.iter_mut().for_each(|it| it.cites.clear());
            }
            blocks
        };
        items.iter().enumerate().flat_map(blocks).collect()
    }

    fn item(&mut self, item: &Item, topic: Topic) -> Vec<Block> {
        match item {
            Item::Paragraph(claims) => {
                let mut sentences = self.claims(claims, topic);
                // Sentences in a row that rest on the same evidence cite it once, at their end.
                for index in 1..sentences.len() {
                    if sentences[index - 1].cites == sentences[index].cites {
                        sentences[index - 1].cites.clear();
                    }
                }
                vec![Block::Paragraph(sentences)]
            }
            Item::List(claims) => vec![Block::List(self.claims(claims, topic))],
            Item::Note(phrase) => vec![Block::Note(self.say(phrase))],
            Item::Stage { first, title, period } => {
                vec![Block::Stage {
                    first: first.clone(),
                    title: self.say(title),
                    period: period.clone(),
                }]
            }
            Item::Moment { candidate, decision, words } => {
                self.moment(candidate, *decision, words.as_deref()).unwrap_or_default()
            }
            Item::OwnMoment(moment) => {
                let mut blocks =
                    vec![self.heading(self.title(item), Level::Statement, "tag-added")];
                blocks.extend(self.pointer(&moment.event));
                blocks
                    .extend((!moment.words.trim().is_empty()).then(|| self.answer(&moment.words)));
                blocks
            }
            Item::Attached(answer) => self.attached(answer),
            Item::Words { field, text } => vec![self.field(field, text.as_deref())],
            Item::Quotation { event, text } => Vec::from_iter(self.quotation(event, text)),
            Item::Excerpt(excerpt) => vec![self.conversation(excerpt)],
            Item::CourseRule => {
                let rule = self.dossier.statements.brief.iter().map(|brief| &brief.ai_rule);
                rule.map(|rule| {
                    self.quoted(self.say(&Phrase::new("quoted-course-rule")), Vec::new(), rule)
                })
                .collect()
            }
            Item::Attribution { place, model, is_accepted } => {
                let code = if *is_accepted { "prose-accepted" } else { "prose-drafted" };
                let note = self.say(&Phrase::new(code).with("model", &**model));
                vec![Block::Attribution { note, place: place.clone(), is_accepted: *is_accepted }]
            }
            Item::Highlights => vec![self.highlights()],
            Item::Timeline => {
                Vec::from_iter(timeline::of(self.dossier, self.words).map(Block::Timeline))
            }
        }
    }

    fn claims(&mut self, claims: &[Claim], topic: Topic) -> Vec<Sentence> {
        let sentence = |claim: &Claim| {
            let mut spans = match &claim.wording {
                Wording::Rule(phrase) => self.say(phrase),
                Wording::Model(text) => learntrace_words::code_spans(&self.mask.text(text)),
            };
            if let ([event], Topic::Verification) = (claim.cites.as_slice(), topic)
                && let Some(fact @ Fact::TestLog(log)) = self.dossier.fact(event)
            {
                self.appendix.attach_ending(&log.excerpt);
                let day = self.dossier.time(fact).map(|time| self.dossier.day(time));
                spans.splice(
                    ..0,
                    day.map(|day| Span::Text(crate::voice::lead_in(self.words, &day))),
                );
            }
            Sentence { spans, cites: self.appendix.cite(&claim.cites) }
        };
        claims.iter().map(sentence).collect()
    }

    fn moment(
        &mut self,
        id: &Id,
        decision: Option<Decision>,
        words: Option<&str>,
    ) -> Option<Vec<Block>> {
        let candidate = self.dossier.candidate(id)?;
        let subject = self.mask.phrase(&candidate.subject);
        let (level, tag) = match decision {
            Some(Decision::Confirmed) => (Level::Statement, "tag-confirmed"),
            Some(Decision::Supplemented) => (Level::Statement, "tag-supplemented"),
            _ => (Level::Candidate, "tag-candidate"),
        };
        let cites = self.appendix.cite(&candidate.basis_event_ids);
        candidate.excerpts.iter().for_each(|excerpt| self.appendix.attach(excerpt));
        let mut blocks = vec![
            self.heading(self.titles.get(id), level, tag),
            Block::Paragraph(vec![Sentence { spans: self.words.part(&subject, "basis"), cites }]),
        ];
        if words.is_some() || level == Level::Candidate {
            // Where the fact above already quotes the code, the question's last part is enough.
            let prompt = self.words.part(&subject, "prompt");
            blocks.push(Block::Question(if prompt.is_empty() {
                self.words.say(&subject)
            } else {
                prompt
            }));
        }
        blocks.extend(words.map(|words| self.answer(words)));
        Some(blocks)
    }

    fn attached(&mut self, answer: &AttachedAnswer) -> Vec<Block> {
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
        let mut blocks = vec![
            self.heading(title, Level::Statement, "tag-attached"),
            Block::Note(self.say(&origin)),
        ];
        blocks.extend(answer.event.as_ref().and_then(|event| self.pointer(event)));
        blocks.extend([Block::Question(question), self.answer(&answer.words)]);
        blocks
    }

    /// The fact that a moment of the student's own rests on.
    fn pointer(&mut self, event: &Id) -> Option<Block> {
        let row = crate::event::masked_row(
            self.dossier.fact(event)?,
            self.dossier,
            self.words,
            &self.mask,
        );
        let mut spans = row.label;
        if !row.summary.is_empty() {
            spans.push(Span::Text(crate::voice::lead_in(self.words, "") + &row.summary));
        }
        Some(Block::Paragraph(vec![Sentence { spans, cites: self.appendix.cite([event]) }]))
    }

    fn highlights(&self) -> Block {
        let items = self.narrative.chapters.iter().flat_map(|chapter| &chapter.items);
        let told = items.filter(|item| {
            matches!(item, Item::OwnMoment(_) | Item::Moment { decision: Some(_), .. })
        });
        Block::List(
            told.take(HIGHLIGHTS)
                .map(|item| Sentence { spans: self.title(item), cites: Vec::new() })
                .collect(),
        )
    }

    fn title(&self, moment: &Item) -> Vec<Span> {
        match moment {
            Item::OwnMoment(moment) => vec![Span::Text(self.mask.text(moment.title.trim()))],
            Item::Moment { candidate, .. } => self.titles.get(candidate),
            _ => Vec::new(),
        }
    }

    fn heading(&self, title: Vec<Span>, level: Level, tag: &str) -> Block {
        Block::Moment { title, level, tag: self.words.label(tag) }
    }

    fn answer(&self, words: &str) -> Block {
        Block::Words(self.own_words(None, self.words.label("words-answer"), words))
    }

    fn field(&self, field: &Field, text: Option<&str>) -> Block {
        let label = match field {
            Field::CourseQuestion(question) => self.mask.text(question),
            _ => self.words.label(&format!("field-{}", field.key())),
        };
        let absence = match field {
            Field::AiPurpose | Field::AiChecking => {
                self.dossier.shows_ai().then_some("words-not-stated")
            }
            Field::AiUnrecorded | Field::Verification => None,
            _ => Some("words-not-written"),
        };
        let (field, remark) = (Some(field.clone()), absence.map(|code| self.words.label(code)));
        Block::Words(match text {
            Some(text) => self.own_words(field, label, text),
            None => protocol::Words { field, label, text: None, remark },
        })
    }

    fn own_words(&self, field: Option<Field>, label: String, text: &str) -> protocol::Words {
        let unbacked = claims_tests_passed(text) && !self.dossier.has_passing_run();
        let remark = unbacked.then(|| self.words.label("words-stated-no-log"));
        protocol::Words { field, label, text: Some(self.mask.text(text.trim())), remark }
    }

    fn quotation(&mut self, event: &Id, text: &str) -> Option<Block> {
        let Fact::Document(fact) = self.dossier.fact(event)? else { return None };
        let number = self.appendix.quote(event, &fact.path, text)?;
        Some(self.quoted(
            self.say(&Phrase::new("quoted-document").with("path", &*fact.path)),
            vec![number],
            text,
        ))
    }

    fn conversation(&self, excerpt: &KeptExcerpt) -> Block {
        let code =
            if excerpt.session_file.is_some() { "quoted-session" } else { "quoted-supplied" };
        let tool = with_aside(self.words, vec![Span::Text(excerpt.tool.clone())], &excerpt.date);
        self.quoted(
            self.say(&Phrase::new(code).with("tool", learntrace_words::plain(&tool))),
            Vec::new(),
            &excerpt.text,
        )
    }

    fn quoted(&self, spans: Vec<Span>, cites: Vec<u32>, text: &str) -> Block {
        Block::Quotation { source: Sentence { spans, cites }, text: self.mask.text(text.trim()) }
    }

    fn say(&self, phrase: &Phrase) -> Vec<Span> {
        self.words.say(&self.mask.phrase(phrase))
    }
}
