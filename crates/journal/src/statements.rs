use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{CandidateId, EventId, ExcerptId, Order, Time};

use crate::{
    Act, Answer, AttachedAnswer, Brief, Episode, Field, KeptExcerpt, Layout, OwnCitation,
    OwnMoment, Practice, Prose, Steering, Supplied,
};

/// What the student's acts come to, as typed and not yet redacted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statements {
    /// By candidate, with the time of the answer.
    pub answers: BTreeMap<CandidateId, (Answer, Time)>,
    /// By candidate, the words that wait for a decision.
    pub undecided: BTreeMap<CandidateId, String>,
    /// Never blank.
    pub fields: BTreeMap<Field, String>,
    pub moments: Vec<OwnMoment>,
    pub excerpts: Vec<KeptExcerpt>,
    pub stage_titles: BTreeMap<EventId, String>,
    pub stage_cuts: BTreeMap<EventId, bool>,
    pub withheld: BTreeSet<ExcerptId>,
    pub masked_names: Vec<String>,
    pub unmasked: Vec<String>,
    pub declared_trailers: BTreeSet<String>,
    pub brief: Option<Brief>,
    /// Both by place.
    pub drafted_prose: BTreeMap<EventId, Prose>,
    pub accepted_prose: BTreeMap<EventId, Prose>,
    /// Oldest first.
    pub practice: Vec<Practice>,
    pub attached: Vec<AttachedAnswer>,
    pub steering: Steering,
    pub citations: Vec<OwnCitation>,
    /// In the order of their ids. Words for an episode are enough to make one.
    pub episodes: Vec<Episode>,
    pub layout: Layout,
    /// Oldest first.
    pub supplied: Vec<Supplied>,
}

impl Statements {
    pub fn words(&self, field: &Field) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    pub fn heading(&self, key: &str) -> Option<&str> {
        self.words(&Field::Heading(key.to_owned()))
    }

    /// The course questions that were answered and that the present brief does not ask.
    pub fn earlier_course_questions(&self) -> Vec<&String> {
        let is_asked = |text| self.brief.iter().any(|brief| brief.questions.contains(text));
        let earlier = self.fields.keys().filter_map(|field| match field {
            Field::CourseQuestion(text) if !is_asked(text) => Some(text),
            _ => None,
        });
        earlier.collect()
    }

    pub fn citations_in(&self, answer: &CandidateId) -> impl Iterator<Item = &OwnCitation> {
        self.citations.iter().filter(move |it| it.candidate == *answer)
    }

    pub fn episode(&self, id: &CandidateId) -> Option<&Episode> {
        self.episodes.iter().find(|it| it.id == *id)
    }

    fn take(&mut self, act: Act, time: Time) {
        let is_blank = |text: &str| text.trim().is_empty();
        match act {
            Act::Write { words: text, .. }
            | Act::Begin { words: text, .. }
            | Act::NameStage { title: text, .. }
            | Act::NameTopic { name: text, .. }
            | Act::MaskName { name: text }
                if is_blank(&text) => {}
            Act::Answer(answer) => {
                drop(self.answers.insert(answer.candidate.clone(), (answer, time)))
            }
            Act::Begin { candidate, words } => drop(self.undecided.insert(candidate, words)),
            Act::Write { field, words } => drop(self.fields.insert(field, words)),
            Act::AddMoment(moment) => self.moments.push(moment),
            Act::KeepExcerpt(excerpt) => self.excerpts.push(excerpt),
            Act::NameStage { first, title } => drop(self.stage_titles.insert(first, title)),
            Act::CutStage { first, cut } => drop(self.stage_cuts.insert(first, cut)),
            Act::Withhold { excerpt } => drop(self.withheld.insert(excerpt)),
            Act::MaskName { name } => self.masked_names.push(name),
            Act::Unmask { text } => self.unmasked.push(text),
            // These two decide which questions there are, and so are read before the rest.
            Act::Pin { .. } | Act::Reattach { .. } => {}
            Act::DeclareTrailer { tool } => drop(self.declared_trailers.insert(tool)),
            Act::Practise(practice) => self.practice.push(practice),
            Act::AttachAnswer(answer) => self.attached.push(answer),
            Act::NameTopic { topic, name } => drop(self.steering.names.insert(topic, name)),
            Act::MergeTopic { topic, into } => self.steering.merged.push((topic, into)),
            Act::DropTopic { topic } => drop(self.steering.dropped.insert(topic)),
            Act::AddTopic(topic) => self.steering.added.push(topic),
            Act::AskMore { topic, count } => _ = self.steering.asked_more.insert(topic, count),
            Act::Sharpen(it) => drop(self.steering.sharpened.insert(it.candidate.clone(), it)),
            Act::Cite(citation) => self.citations.push(citation),
            Act::TellEpisode(episode) => self.episodes.push(episode),
            Act::Arrange(layout) => self.layout = layout,
            Act::Supply(supplied) => self.supplied.push(supplied),
            Act::FollowBrief(brief) => self.brief = Some(brief),
            Act::DraftProse(prose) => drop(self.drafted_prose.insert(prose.place.clone(), prose)),
            Act::AcceptProse(prose) => drop(self.accepted_prose.insert(prose.place.clone(), prose)),
        }
    }
}

impl FromIterator<(Act, Time)> for Statements {
    fn from_iter<I: IntoIterator<Item = (Act, Time)>>(acts: I) -> Self {
        let mut statements = Self::default();
        for (act, time) in acts {
            statements.take(act, time);
        }
        for field in statements.fields.keys() {
            if let Field::Episode(id, _) = field
                && statements.episodes.iter().all(|it| it.id != *id)
            {
                statements.episodes.push(Episode::of(id.clone()));
            }
        }
        statements.episodes.order_by(|a, b| a.id.cmp(&b.id));
        statements.supplied.order_by(|a, b| a.id.cmp(&b.id));
        statements
    }
}
