//! What no narrative may do, whether rules or a model wrote it.

use learntrace_base::{CandidateId, Detail, EventId, Phrase};
use learntrace_journal::{Decision, Topic, Variant};
use learntrace_logs::Outcome;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Claim, Item, Narrative, Sentence, Wording, claims_tests_passed, speaks_for_student};
use crate::{Candidate, Dossier, Fact, named_tools, trailers::mentions_ai};

/// A narrative that [`check`] accepted. Nothing else can be rendered.
#[derive(Debug)]
pub struct Checked(Narrative);

impl Checked {
    pub fn narrative(&self) -> &Narrative {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    ContractUncited,
    ContractUnknownCitation { id: String },
    ContractCandidateAsFact,
    ContractStatusDiffers,
    ContractDeniedAsLesson,
    ContractPassWithoutLog,
    ContractNotTheStudentsWords,
    ContractAiWithoutEvidence,
    ContractPrivateText,
    ContractMisquoted,
    ContractSpeaksForStudent,
    ContractOthersWork,
    ContractUnaccepted,
}

/// Gives every refusal, in the order of the narrative.
pub fn check(narrative: Narrative, dossier: &Dossier) -> Result<Checked, Vec<Refusal>> {
    let mut refusals = Vec::new();
    for chapter in &narrative.chapters {
        let checker = Checker { dossier, variant: narrative.variant, topic: chapter.topic };
        refusals.extend(chapter.items.iter().flat_map(|item| checker.item(item)));
    }
    if refusals.is_empty() { Ok(Checked(narrative)) } else { Err(refusals) }
}

struct Checker<'a> {
    dossier: &'a Dossier<'a>,
    variant: Variant,
    topic: Topic,
}

impl Checker<'_> {
    fn item(&self, item: &Item) -> Vec<Refusal> {
        let statements = self.dossier.statements;
        let unless = |holds: bool, refusal| Vec::from_iter((!holds).then_some(refusal));
        let students = |holds| unless(holds, Refusal::ContractNotTheStudentsWords);
        match item {
            Item::Words { field, text } => students(statements.words(field) == text.as_deref()),
            _ if matches!(self.topic, Topic::Reflection | Topic::NextSteps) => students(false),
            Item::Paragraph(claims) | Item::List(claims) => {
                claims.iter().flat_map(|claim| self.claim(claim)).collect()
            }
            Item::Note(phrase) | Item::Label(phrase) => {
                unless(!self.states_facts(phrase), Refusal::ContractUncited)
            }
            Item::Supplied(id) => students(statements.supplied.iter().any(|it| it.id == *id)),
            Item::Stage { first, title, .. } => {
                [self.unknown(first), unless(!self.states_facts(title), Refusal::ContractUncited)]
                    .concat()
            }
            Item::Moment { candidate, decision, words } => {
                self.moment(candidate, *decision, words.as_deref())
            }
            Item::OwnMoment(moment) => students(statements.moments.contains(moment)),
            Item::Attached(answer) => students(statements.attached.contains(answer)),
            Item::Excerpt(excerpt) => students(statements.excerpts.contains(excerpt)),
            Item::Episode(id) => students(statements.episode(id).is_some()),
            Item::Quotation { event, text } => match self.dossier.fact(event) {
                Some(Fact::Document(fact)) => unless(
                    fact.section.text.contains(text.trim_end_matches('…')),
                    Refusal::ContractMisquoted,
                ),
                _ => vec![Refusal::ContractUnknownCitation { id: event.to_string() }],
            },
            Item::Attribution { .. } => {
                unless(self.variant == Variant::Working, Refusal::ContractUnaccepted)
            }
            Item::CourseRule | Item::Highlights | Item::AiHighlights | Item::Timeline => Vec::new(),
        }
    }

    fn moment(
        &self,
        id: &CandidateId,
        decision: Option<Decision>,
        words: Option<&str>,
    ) -> Vec<Refusal> {
        let Some(candidate) = self.dossier.candidate(id) else {
            return vec![Refusal::ContractUnknownCitation { id: id.to_string() }];
        };
        let answer = self.dossier.answer(candidate).map(|(answer, _)| answer);
        let said =
            answer.map(|answer| answer.words.as_str()).filter(|words| !words.trim().is_empty());
        let actual = answer.map(|answer| answer.decision);
        let is_open = matches!(decision, None | Some(Decision::Skipped));
        refused([
            (decision != actual, Refusal::ContractStatusDiffers),
            (actual == Some(Decision::Denied), Refusal::ContractDeniedAsLesson),
            (is_open && self.variant == Variant::HandIn, Refusal::ContractCandidateAsFact),
            (words != said, Refusal::ContractNotTheStudentsWords),
        ])
    }

    fn claim(&self, claim: &Claim) -> Vec<Refusal> {
        let (rule, model) = match &claim.wording {
            Wording::Rule(phrase) => (Some(phrase), ""),
            Wording::Model(text) => (None, text.as_str()),
        };
        let facts: Vec<_> = claim.cites.iter().filter_map(|id| self.dossier.fact(id)).collect();
        let source = |fact: &&'_ Fact| match self.dossier.fact(fact.id())? {
            Fact::GitCommit(commit) => Some(commit.message.as_str()),
            Fact::Document(document) => Some(document.section.text.as_str()),
            _ => None,
        };
        let own =
            super::speaker::own_words(model, &Vec::from_iter(facts.iter().filter_map(source)));
        let says_passed = rule.is_some_and(says_passed) || claims_tests_passed(model);
        let shows_pass = facts.iter().any(|fact| matches!(fact, Fact::TestLog(log) if log.own && log.run.outcome == Outcome::Passed));
        let about_ai = self.topic == Topic::AiUse
            || rule.is_some_and(|phrase| phrase.code.starts_with("ai-"))
            || mentions_ai(model);
        // Free text retells a candidate if it cites its basis among the decisions, or elsewhere cites
        // all of it and names its subject. A commit is more than the one question about it.
        let retold = |wanted: fn(Option<Decision>) -> bool| {
            let candidates = self.dossier.candidates.iter();
            candidates.filter(|candidate| wanted(self.dossier.decision(candidate))).any(
                |candidate| {
                    let mut cited =
                        candidate.basis_event_ids.iter().map(|id| claim.cites.contains(id));
                    rule == Some(&candidate.subject)
                        || rule.is_none()
                            && if self.topic == Topic::Decisions {
                                cited.any(|is| is)
                            } else {
                                cited.len() > 0
                                    && cited.all(|is| is)
                                    && names_subject(model, candidate)
                            }
                },
            )
        };
        let tells_open = (rule.is_some() || self.topic == Topic::Decisions)
            && retold(|decision| matches!(decision, None | Some(Decision::Skipped)));

        let mut refusals: Vec<_> = claim.cites.iter().flat_map(|id| self.unknown(id)).collect();
        refusals.extend(refused([
            (claim.cites.is_empty(), Refusal::ContractUncited),
            (tells_open, Refusal::ContractCandidateAsFact),
            (
                retold(|decision| decision == Some(Decision::Denied)),
                Refusal::ContractDeniedAsLesson,
            ),
            (says_passed && !shows_pass, Refusal::ContractPassWithoutLog),
            (about_ai && !self.shows_ai(&facts), Refusal::ContractAiWithoutEvidence),
            (!learntrace_redact::find(model).is_empty(), Refusal::ContractPrivateText),
            // Among the decisions, the student's own answer says whether it was a lesson.
            (
                self.topic != Topic::Decisions && speaks_for_student(&own),
                Refusal::ContractSpeaksForStudent,
            ),
            (
                rule.is_none() && facts.iter().any(|fact| !fact.is_own()),
                Refusal::ContractOthersWork,
            ),
        ]));
        refusals
    }

    fn unknown(&self, id: &EventId) -> Vec<Refusal> {
        match (self.dossier.fact(id), self.dossier.candidate(&id.as_str().into())) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => vec![Refusal::ContractCandidateAsFact],
            (None, None) => vec![Refusal::ContractUnknownCitation { id: id.to_string() }],
        }
    }

    fn shows_ai(&self, facts: &[&Fact]) -> bool {
        facts.iter().any(|fact| match fact {
            Fact::TraceRecord(_) => true,
            Fact::Imported(fact) => fact.origin == crate::SourceKind::TraceRecord,
            Fact::GitCommit(commit) => {
                commit.agent.is_some()
                    || named_tools(self.dossier).values().any(|commits| commits.contains(&commit))
            }
            _ => false,
        })
    }

    /// Whether a phrase that stands without a citation would need one.
    fn states_facts(&self, phrase: &Phrase) -> bool {
        says_passed(phrase)
            || self.dossier.candidates.iter().any(|candidate| candidate.subject.code == phrase.code)
    }
}

/// Whether `text` has the name of the function or test that `candidate` is about, if it is about one.
fn names_subject(text: &str, candidate: &Candidate) -> bool {
    let detail = |key| match candidate.subject.details.get(key)? {
        Detail::Text(name) => Some(name.as_str()),
        _ => None,
    };
    let is_file = |name: &str| detail("file").is_some_and(|path| path.ends_with(name));
    let functions = ["function", "test"].into_iter().filter_map(detail);
    let functions =
        functions.filter_map(|it| if is_file(it) { Some(it) } else { it.rsplit('.').next() });
    let mut names = functions.chain(detail("first"));
    names.clone().next().is_none() || names.any(|name| text.contains(name))
}

fn says_passed(phrase: &Phrase) -> bool {
    let framework = String::new;
    let passes = [
        Sentence::RunPassed { framework: framework(), passed: 0, skipped: 0 },
        Sentence::RunPassedUncounted { framework: framework() },
    ];
    passes.into_iter().any(|sentence| Phrase::of(sentence).code == phrase.code)
}

fn refused<const N: usize>(checks: [(bool, Refusal); N]) -> Vec<Refusal> {
    checks.into_iter().filter(|(broken, _)| *broken).map(|(_, refusal)| refusal).collect()
}
