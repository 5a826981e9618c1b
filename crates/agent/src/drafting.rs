//! A model's draft of the record's paragraphs: what it is told, and the check of what it writes.

use learntrace_base::{EventId, Phrase, Role};
use learntrace_journal::{Decision, Prose};
use learntrace_record::{
    Candidate, Fact, NodeType,
    narrative::{Passage, shorten},
};
use learntrace_words::backticked;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{AgentCause, Evidence, citation::without_citations};

const MOST_SENTENCES: usize = 5;
const SENTENCE_CHARACTERS: usize = 400;
const FACTS_TOLD: usize = 12;

/// Paragraphs for the record, in place of those that the rules wrote.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Draft {
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Paragraph {
    /// `summary`, or a stage such as `stage-1`.
    pub place: String,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Sentence {
    pub text: String,
    /// The ids of the facts that show it.
    pub cites: Vec<String>,
}

/// A place that can be drafted, with the facts that say most about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub place: String,
    pub id: EventId,
    pub facts: Vec<String>,
    /// How many more it has.
    pub more: usize,
    pub drafted: Option<Prose>,
    pub accepted: Option<Prose>,
}

/// One thing wrong with a draft, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub place: String,
    /// Empty where it is about no one sentence.
    pub sentence: String,
    pub cause: Phrase,
}

impl Place {
    /// The ids with which its facts begin.
    pub(crate) fn handles(&self) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(|fact| Some(fact.strip_prefix('[')?.split_once(']')?.0))
    }
}

impl Draft {
    /// In the subset of JSON Schema that every protocol takes. Naming the `places` and their facts
    /// keeps a small model to them, where its server enforces a schema.
    pub(crate) fn schema(places: &[Place]) -> Value {
        let list = |items| json!({"type": "array", "items": items});
        let object = |properties: Value| {
            let required: Vec<_> =
                properties.as_object().into_iter().flat_map(|it| it.keys()).collect();
            json!({"type": "object", "required": required, "properties": properties, "additionalProperties": false})
        };
        let text = json!({"type": "string"});
        let one_of = |names: Vec<&str>| {
            if names.is_empty() { text.clone() } else { json!({"type": "string", "enum": names}) }
        };
        let cite = one_of(places.iter().flat_map(Place::handles).collect());
        let place = one_of(places.iter().map(|it| &*it.place).collect());
        let sentence = object(json!({"text": text, "cites": list(cite)}));
        object(
            json!({"paragraphs": list(object(json!({"place": place, "sentences": list(sentence)})))}),
        )
    }

    /// Models often put a fence or a remark around their JSON.
    pub(crate) fn read(reply: &str) -> Result<Self, Vec<Fault>> {
        serde_json::from_value(learntrace_model::json_in(reply).unwrap_or_default())
            .map_err(|_| vec![misshapen("")])
    }

    /// The paragraphs that pass, and the faults of the others.
    pub fn check(&self, model: &str, evidence: &Evidence) -> (Vec<Prose>, Vec<Fault>) {
        let passages = Passage::all(&evidence.dossier);
        let (mut sound, mut faults) = (Vec::<Prose>::new(), Vec::new());
        for paragraph in self.paragraphs.iter().take(2 * passages.len() + 1) {
            match paragraph.check(model, &passages, evidence) {
                Ok(prose) if sound.iter().any(|it| it.place == prose.place) => {
                    faults.push(misshapen(&paragraph.place))
                }
                Ok(prose) => sound.push(prose),
                Err(found) => faults.extend(found),
            }
        }
        faults.extend(self.paragraphs.is_empty().then(|| misshapen("")));
        faults.dedup();
        (sound, faults)
    }
}

impl Paragraph {
    fn check(
        &self,
        model: &str,
        passages: &[Passage],
        evidence: &Evidence,
    ) -> Result<Prose, Vec<Fault>> {
        let place = shorten(&self.place, 20);
        let Some(passage) = passages.iter().find(|passage| passage.name == self.place) else {
            let places = passages.iter().map(|passage| passage.name.clone()).collect();
            let cause = Phrase::of(AgentCause::AgentUnknownPlace { place: place.clone(), places });
            return Err(vec![Fault { place, sentence: String::new(), cause }]);
        };
        let prose = |sentences| Prose {
            place: passage.place.clone(),
            basis: passage.basis(),
            sentences,
            model: model.to_owned(),
        };
        let is_elsewhere = |id: &EventId| {
            matches!(evidence.dossier.fact(id), Some(Fact::GitCommit(it)) if it.own)
                && !passage.events.contains(id)
        };
        let (mut sentences, mut faults) = (Vec::new(), Vec::new());
        for Sentence { text, cites } in self.sentences.iter().take(MOST_SENTENCES) {
            let (text, inline) = without_citations(text);
            let causes = match evidence.resolve_all(&[cites.clone(), inline].concat()) {
                _ if !(1..=SENTENCE_CHARACTERS).contains(&text.chars().count()) => {
                    vec![misshapen("").cause]
                }
                Err(cause) => vec![Phrase::of(cause)],
                Ok(cites) if !cites.is_empty() && cites.iter().all(is_elsewhere) => {
                    vec![Phrase::of(AgentCause::AgentOtherStage)]
                }
                Ok(cites) => {
                    sentences.push((text.clone(), cites.clone()));
                    passage
                        .refusals(&prose(vec![(text.clone(), cites)]), &evidence.dossier)
                        .iter()
                        .map(Phrase::of)
                        .collect()
                }
            };
            let sentence = evidence.masked(&shorten(&text, 120));
            faults.extend(causes.into_iter().map(|cause| Fault {
                place: place.clone(),
                sentence: sentence.clone(),
                cause,
            }));
        }
        faults.extend(
            (!(1..=MOST_SENTENCES).contains(&self.sentences.len())).then(|| misshapen(&place)),
        );
        if faults.is_empty() { Ok(prose(sentences)) } else { Err(faults) }
    }
}

fn misshapen(place: &str) -> Fault {
    let cause = Phrase::of(AgentCause::AgentDraftShape { most: MOST_SENTENCES });
    Fault { place: shorten(place, 20), sentence: String::new(), cause }
}

/// The summary needs no facts of its own where there are stages.
pub fn places(evidence: &Evidence) -> Vec<Place> {
    let dossier = &evidence.dossier;
    let passages = Passage::all(dossier);
    let place = |(index, passage): (usize, &Passage)| {
        let events = if index == 0 && passages.len() > 1 { &[] } else { &passage.events[..] };
        let facts = events.iter().step_by(events.len().div_ceil(FACTS_TOLD).max(1));
        let facts = facts.filter_map(|id| dossier.fact(id));
        let facts: Vec<_> = facts.map(|fact| evidence.masked(&described(fact, evidence))).collect();
        let [drafted, accepted] =
            [false, true].map(|it| passage.prose(&evidence.dossier, it).cloned());
        Place {
            place: passage.name.clone(),
            id: passage.place.clone(),
            more: events.len() - facts.len(),
            facts,
            drafted,
            accepted,
        }
    };
    passages.iter().enumerate().map(place).collect()
}

/// A message such as "update" says nothing, so a commit comes with its files and what a rule saw in it.
fn described(fact: &Fact, evidence: &Evidence) -> String {
    let Fact::GitCommit(commit) = fact else { return evidence.row(fact) };
    let code =
        commit.files.iter().filter(|change| matches!(change.role, Role::Source | Role::Test));
    let names: Vec<_> =
        code.take(3).map(|change| learntrace_base::file_name(&change.path)).collect();
    let is_told = |it: &&Candidate| {
        it.node_type != NodeType::Proposed
            && evidence.dossier.decision(it) != Some(Decision::Denied)
    };
    let mut candidates = evidence.dossier.candidates.iter().filter(is_told);
    let seen = candidates.find(|it| it.basis_event_ids == [commit.id.clone()]);
    let seen = seen.map(|it| backticked(&evidence.words.part(&it.subject, "basis")));
    [evidence.row(fact), seen.unwrap_or(names.join(", "))]
        .join(" | ")
        .trim_end_matches([' ', '|'])
        .to_owned()
}
