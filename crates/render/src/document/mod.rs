//! A checked narrative as a [`Document`] in one language.

mod episodes;
mod frame;
mod glance;
mod moments;
mod supplied;

pub use episodes::episode_title;
use learntrace_base::{Detail, EventId, Phrase, SnapshotId};
use learntrace_journal::{Field, KeptExcerpt, Topic, Variant};
use learntrace_protocol::{self as protocol, Block, Document, Review, Section, Sentence};
use learntrace_record::{
    Dossier, Fact,
    narrative::{Claim, Item, Narrative, Wording, claims_tests_passed, contract::Checked},
};
use learntrace_words::{Span, Words};

use crate::{
    appendix::Appendix, mask::Masker, review, timeline, titles::Titles, voice::with_aside,
    withheld::Withheld,
};

/// The record, and what the student should look over before sharing it.
pub fn document<'a>(
    checked: &'a Checked,
    dossier: &'a Dossier<'a>,
    snapshot: &SnapshotId,
    words: &'a Words,
) -> (Document, Review) {
    let narrative = checked.narrative();
    let statements = dossier.statements;
    let (mask, withheld) = (Masker::of(dossier).speaking(words.language()), &Withheld::of(dossier));
    let titles = Titles::of(dossier, words, |it| mask.phrase(&withheld.question(it)));
    // Most of those questions are in no record.
    mask.redactor().take_masked();
    let appendix = Appendix::new(dossier, withheld);
    let mut writer = Writer { narrative, dossier, words, mask, withheld, titles, appendix };
    let sections = narrative.chapters.iter().map(|chapter| Section {
        topic: chapter.topic,
        heading: writer.section_heading(chapter.topic),
        blocks: writer.chapter(&chapter.items, chapter.topic),
    });
    let document = Document {
        language: words.language(),
        variant: narrative.variant,
        // A section may hold nothing but a quotation that the student withheld.
        sections: sections.filter(|it| !it.blocks.is_empty()).collect(),
        title: writer.record_title(),
        cover: writer.cover(),
        preface: writer.preface(),
        appendix_heading: writer.appendix_heading(),
        is_appendix_apart: narrative.variant == Variant::HandIn && statements.layout.appendix_apart,
        citations: writer.appendix.citations(words, &writer.mask),
        colophon: frame::colophon(snapshot, words),
    };
    let review = Review {
        readiness: review::readiness(dossier),
        warnings: review::warnings(dossier, words),
        excerpts: writer.appendix.shared,
        masked: writer.mask.into_masked(),
        masked_names: statements.masked_names.clone(),
        unmasked: statements.unmasked.clone(),
    };
    (document, review)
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
            Item::OwnMoment(moment) => self.own_moment(moment),
            Item::Label(label) => {
                let text =
                    self.own_heading(&label.code).unwrap_or_else(|| self.words.label(&label.code));
                vec![Block::Label { key: label.code.clone(), text }]
            }
            Item::Supplied(id) => {
                let all = self.dossier.statements.supplied.iter();
                all.filter(|it| it.id == *id).flat_map(|it| self.supplied(it)).collect()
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
            Item::Highlights => Vec::from_iter(self.glance(Topic::Decisions)),
            Item::AiHighlights => Vec::from_iter(self.glance(Topic::AiUse)),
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
            if let ([event], Topic::Verification | Topic::Limits) = (claim.cites.as_slice(), topic)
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

    fn note(&self, code: &str) -> Block {
        Block::Note(self.say(&Phrase::new(code)))
    }

    fn field_label(&self, field: &Field) -> String {
        match field {
            Field::CourseQuestion(question) => self.mask.text(question),
            _ => self.words.label(&format!("field-{}", field.key())),
        }
    }

    fn field(&self, field: &Field, text: Option<&str>) -> Block {
        let is_whole_section =
            matches!(field, Field::Goal | Field::Built | Field::Reflection | Field::NextSteps);
        let is_headed = is_whole_section && self.narrative.variant == Variant::HandIn;
        let label = if is_headed { String::new() } else { self.field_label(field) };
        let absence = match field {
            Field::AiPurpose | Field::AiChecking => {
                self.dossier.shows_ai().then_some("words-not-stated")
            }
            Field::Built | Field::AiUnrecorded | Field::Verification => None,
            _ => Some("words-not-written"),
        };
        let (field, remark) = (Some(field.clone()), absence.map(|code| self.words.label(code)));
        Block::Words(match text {
            Some(text) => self.own_words(field, label, text),
            None => protocol::Words { field, label, text: None, remark },
        })
    }

    fn own_words(&self, field: Option<Field>, label: String, text: &str) -> protocol::Words {
        // Elsewhere the student looks back or ahead, and reports no result.
        let is_report = matches!(field, None | Some(Field::Verification | Field::Episode(..)));
        let unbacked = is_report && claims_tests_passed(text) && !self.dossier.has_passing_run();
        let remark = unbacked.then(|| self.words.label("words-stated-no-log"));
        protocol::Words {
            field,
            label,
            text: Some(self.mask.text(text.trim_end().trim_start_matches(['\n', '\r']))),
            remark,
        }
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
        if let Some(Detail::List(sections)) = phrase.details.get_mut("sections") {
            sections.iter_mut().for_each(|key| *key = self.words.label(&format!("topic-{key}")));
        }
        self.words.say(&phrase)
    }
}
