use std::collections::{BTreeMap, BTreeSet};

use learntrace_evidence::{Id, Time};

use crate::{Act, Answer, AttachedAnswer, Brief, Field, KeptExcerpt, OwnMoment, Practice, Prose};

/// What the student's acts come to, as typed and not yet redacted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statements {
    /// By candidate, with the time of the answer.
    pub answers: BTreeMap<Id, (Answer, Time)>,
    /// By candidate, the words that wait for a decision.
    pub undecided: BTreeMap<Id, String>,
    /// Never blank.
    pub fields: BTreeMap<Field, String>,
    pub moments: Vec<OwnMoment>,
    pub excerpts: Vec<KeptExcerpt>,
    pub stage_titles: BTreeMap<Id, String>,
    pub stage_cuts: BTreeMap<Id, bool>,
    pub withheld: BTreeSet<Id>,
    pub masked_names: Vec<String>,
    pub declared_trailers: BTreeSet<String>,
    pub brief: Option<Brief>,
    /// Both by place.
    pub drafted_prose: BTreeMap<Id, Prose>,
    pub accepted_prose: BTreeMap<Id, Prose>,
    /// Oldest first.
    pub practice: Vec<Practice>,
    pub attached: Vec<AttachedAnswer>,
}

impl Statements {
    pub fn words(&self, field: &Field) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    fn take(&mut self, act: Act, time: Time) {
        let is_blank = |text: &str| text.trim().is_empty();
        match act {
            Act::Write { words: text, .. }
            | Act::Begin { words: text, .. }
            | Act::NameStage { title: text, .. }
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
            Act::DeclareTrailer { tool } => drop(self.declared_trailers.insert(tool)),
            Act::Practise(practice) => self.practice.push(practice),
            Act::AttachAnswer(answer) => self.attached.push(answer),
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
        statements
    }
}
