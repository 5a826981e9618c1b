//! A checked narrative as a [`Document`] in one language.

mod episodes;

pub use episodes::episode_title;
use learntrace_base::{
    CandidateId, Detail, EventId, Phrase, SnapshotId, one_line, without_direction_marks,
};
use learntrace_journal::{
    AttachedAnswer, Decision, Field, KeptExcerpt, OwnCitation, Topic, Variant, Worded,
};
use learntrace_protocol::{
    self as protocol, Block, CoverLine, Document, Level, Review, Section, Sentence,
};
use learntrace_record::{
    Dossier, Fact, Fate,
    narrative::{Claim, Item, Narrative, Passage, Wording, claims_tests_passed, contract::Checked},
};
use learntrace_words::{Span, Words};

use crate::{
    appendix::Appendix,
    citation_label,
    mask::Masker,
    review, timeline,
    titles::Titles,
    voice::{key, text, with_aside},
    withheld::Withheld,
};

const HIGHLIGHTS: usize = 4;

/// The record, and what the student should look over before sharing it.
pub fn document<'a>(
    checked: &'a Checked,
    dossier: &'a Dossier<'a>,
    snapshot: &SnapshotId,
    words: &'a Words,
) -> (Document, Review) {
    let narrative = checked.narrative();
    let statements = dossier.statements;
    let (mask, withheld) = (Masker::of(dossier), &Withheld::of(dossier));
    let titles = Titles::of(dossier, words, |it| mask.phrase(&withheld.question(it)));
    // Most of those questions are in no record.
    mask.redactor().take_masked();
    let appendix = Appendix::new(dossier, withheld);
    let mut writer = Writer { narrative, dossier, words, mask, withheld, titles, appendix };
    let sections = narrative.chapters.iter().map(|chapter| Section {
        topic: chapter.topic,
        heading: words.label(&key("topic", chapter.topic)),
        blocks: writer.chapter(&chapter.items, chapter.topic),
    });
    let document = Document {
        language: words.language(),
        variant: narrative.variant,
        sections: sections.collect(),
        title: title(&writer.mask.text(&dossier.snapshot.project), words),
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
        unmasked: statements.unmasked.clone(),
    };
    (document, review)
}

/// A folder is often called after its student, whom the cover names better than a mask does.
fn title(project: &str, words: &Words) -> String {
    let bare = project.replace("[id]", "").replace("[name]", "");
    let bare = bare.trim_matches([' ', '_', '-', '+']);
    let project = if bare.is_empty() || !project.contains('[') { project } else { bare };
    text(words, &Phrase::new("record-title").with("project", project))
}

/// The student typed these for the teacher to read, so they are not redacted.
fn cover(dossier: &Dossier, words: &Words) -> Vec<CoverLine> {
    let line = |field: &Field| {
        let value = one_line(&without_direction_marks(dossier.cover(field)?));
        Some(CoverLine { label: words.label(&format!("field-{}", field.key())), value })
    };
    Field::COVER.iter().filter_map(line).collect()
}

struct Writer<'a> {
    narrative: &'a Narrative,
    dossier: &'a Dossier<'a>,
    words: &'a Words,
    mask: Masker,
    withheld: &'a Withheld,
    titles: Titles,
    appendix: Appendix<'a>,
}

/// Whether the rules' one sentence leads into a list that cites all that it does.
fn introduces(item: &Item, next: Option<&Item>) -> bool {
    let (Item::Paragraph(claims), Some(Item::List(listed))) = (item, next) else { return false };
    let is_listed = |id: &EventId| listed.iter().any(|it| it.cites.contains(id));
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
                blocks.extend(
                    self.dossier.is_gone(&moment.event).then(|| self.note("evidence-earlier")),
                );
                blocks
                    .extend((!moment.words.trim().is_empty()).then(|| self.answer(&moment.words)));
                blocks
            }
            Item::Attached(answer) => self.attached(answer),
            Item::Words { field, text } => vec![self.field(field, text.as_deref())],
            Item::Quotation { event, text } => Vec::from_iter(self.quotation(event, text)),
            Item::Excerpt(excerpt) => vec![self.conversation(excerpt)],
            Item::Episode(id) => self.own_episode(id),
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
        id: &CandidateId,
        decision: Option<Decision>,
        words: Option<&str>,
    ) -> Option<Vec<Block>> {
        let candidate = self.dossier.candidate(id)?;
        let subject = self.mask.phrase(&self.withheld.question(candidate));
        let (level, tag) = match decision {
            Some(Decision::Confirmed) => (Level::Statement, "tag-confirmed"),
            Some(Decision::Supplemented) => (Level::Statement, "tag-supplemented"),
            _ => (Level::Candidate, "tag-candidate"),
        };
        let mut blocks = vec![self.heading(self.titles.get(id), level, tag)];
        let fate = self.dossier.fate(id);
        let has_basis = fate != Some(&Fate::Reattached) && !candidate.basis_event_ids.is_empty();
        if has_basis {
            let cites = self.appendix.cite(&candidate.basis_event_ids);
            candidate.excerpts.iter().for_each(|excerpt| self.appendix.attach(excerpt));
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
        if let Some(it) = sharpened.filter(|_| is_asked) {
            blocks.extend([
                Block::Note(self.say(&Phrase::new("question-sharpened").with("model", &*it.model))),
                Block::Question(learntrace_words::code_spans(&self.mask.text(&it.text))),
            ]);
        } else if is_asked {
            // Where the fact above already quotes the code, the question's last part is enough.
            let prompt = self.words.part(&subject, "prompt");
            let is_enough = has_basis && !prompt.is_empty();
            blocks.push(Block::Question(if is_enough { prompt } else { self.words.say(&subject) }));
        }
        blocks.extend(words.map(|words| self.answer(words)));
        blocks.extend(self.story(id));
        Some(blocks)
    }

    fn cited(&mut self, citation: &OwnCitation) -> Vec<Block> {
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

    fn note(&self, code: &str) -> Block {
        Block::Note(self.say(&Phrase::new(code)))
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
        if let Some(event) = &answer.event {
            blocks.extend(self.pointer(event));
            blocks.extend(self.dossier.is_gone(event).then(|| self.note("evidence-earlier")));
        }
        blocks.extend([Block::Question(question), self.answer(&answer.words)]);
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

    fn highlights(&self) -> Block {
        let decisions = self.narrative.chapters.iter().filter(|it| it.topic == Topic::Decisions);
        let items = decisions.flat_map(|chapter| &chapter.items);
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

    fn quotation(&mut self, event: &EventId, text: &str) -> Option<Block> {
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
        let mut phrase = self.mask.phrase(phrase);
        if let Some(Detail::List(topics)) = phrase.details.get_mut("topics") {
            let name = |id: &String| {
                let topic = self.dossier.topics().find(|topic| topic.id.as_str() == id)?;
                // The checker tells a name from our own words by these marks.
                let name = learntrace_words::plain(&self.titles.of_topic(topic));
                Some(format!("“{}”", name.replace(['“', '”'], "\"")))
            };
            *topics = topics.iter().filter_map(name).collect();
        }
        self.words.say(&phrase)
    }
}
