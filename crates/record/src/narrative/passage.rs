//! The paragraphs that a model may word: the summary of the work, and each stage. Test runs, AI use
//! and the student's words are never among them.

use learntrace_base::{ContentHash, EventId};
use learntrace_journal::{Prose, Topic, Variant};

use super::{
    Chapter, Claim, Item, Narrative, Wording,
    contract::{Refusal, check},
};
use crate::{CommitFact, Dossier, Fact, stages};

pub struct Passage {
    /// `summary`, or `stage-2`.
    pub name: String,
    pub place: EventId,
    /// The work that it is about, oldest first.
    pub events: Vec<EventId>,
    topic: Topic,
}

impl Passage {
    pub fn all(dossier: &Dossier) -> Vec<Self> {
        let stages =
            stages(dossier).into_iter().zip(1..).map(|(it, number)| Self::stage(it, number));
        [Self::summary(dossier)]
            .into_iter()
            .chain(stages)
            .filter(|it| !it.events.is_empty())
            .collect()
    }

    /// How many paragraphs of the hand-in a model worded.
    pub fn accepted(dossier: &Dossier) -> usize {
        Self::all(dossier).iter().filter_map(|passage| passage.prose(dossier, true)).count()
    }

    pub(super) fn summary(dossier: &Dossier) -> Self {
        let files = dossier.snapshot.facts().filter(|fact| matches!(fact, Fact::SourceFile(_)));
        let events = dossier.work.iter().map(|commit| &commit.id).chain(files.map(Fact::id));
        Self {
            name: "summary".to_owned(),
            place: "summary".into(),
            events: events.cloned().collect(),
            topic: Topic::Summary,
        }
    }

    pub(super) fn stage(commits: &[&CommitFact], number: usize) -> Self {
        Self {
            name: format!("stage-{number}"),
            place: commits[0].id.clone(),
            events: commits.iter().map(|commit| commit.id.clone()).collect(),
            topic: Topic::Stages,
        }
    }

    pub fn basis(&self) -> ContentHash {
        ContentHash::hashed("basis", self.events.iter().map(EventId::as_str))
    }

    /// What the contract has against `prose` here.
    pub fn refusals(&self, prose: &Prose, dossier: &Dossier) -> Vec<Refusal> {
        let chapters = vec![Chapter { topic: self.topic, items: vec![paragraph(prose)] }];
        check(Narrative { variant: Variant::Working, chapters }, dossier).err().unwrap_or_default()
    }

    /// The draft or the accepted wording, while its work is the same and the contract still allows it.
    pub fn prose<'a>(&self, dossier: &Dossier<'a>, is_accepted: bool) -> Option<&'a Prose> {
        let statements = dossier.statements;
        let all = if is_accepted { &statements.accepted_prose } else { &statements.drafted_prose };
        all.get(&self.place)
            .filter(|it| it.basis == self.basis() && self.refusals(it, dossier).is_empty())
    }

    /// What stands in place of the rules' sentences, if anything does.
    pub(super) fn reworded(&self, dossier: &Dossier, variant: Variant) -> Option<Vec<Item>> {
        let is_working = variant == Variant::Working;
        let draft = self.prose(dossier, false).filter(|_| is_working);
        let prose = draft.or_else(|| self.prose(dossier, true))?;
        let mark = is_working.then(|| Item::Attribution {
            place: self.place.clone(),
            model: prose.model.clone(),
            is_accepted: draft.is_none(),
        });
        Some(mark.into_iter().chain([paragraph(prose)]).collect())
    }
}

fn paragraph(prose: &Prose) -> Item {
    let claim = |(text, cites): &(String, Vec<EventId>)| Claim {
        wording: Wording::Model(text.clone()),
        cites: cites.clone(),
    };
    Item::Paragraph(prose.sentences.iter().map(claim).collect())
}
