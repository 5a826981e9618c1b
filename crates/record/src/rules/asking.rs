//! Turns each topic's questions into candidates, with the evidence that they rest on.

use learntrace_base::{CandidateId, EventId, Excerpt, Order, Phrase, TopicId};
use learntrace_topics::{Facts, Matter, Question, Shown, Topic, TopicKind};

use super::{finding::Finding, question::Reason, quoting::Quoter};
use crate::{Candidate, NodeType, Uncertainty, WorkTopic};

/// A commit that wrote this much of a function is part of its basis.
const TELLING_SHARE: f32 = 0.3;

pub struct Asker<'a> {
    pub quoter: Quoter<'a>,
    /// In the order of the work's happenings.
    pub findings: &'a [Finding],
    /// The event of each of the work's passages.
    pub passages: &'a [EventId],
}

impl Asker<'_> {
    /// The topic with its first question, unless none has evidence that can be cited.
    pub async fn ask(&self, topic: &Topic) -> Option<(WorkTopic, Candidate)> {
        let mut candidates = Vec::new();
        for question in &topic.questions {
            candidates.extend(self.candidate(topic, question).await);
        }
        let first = (!candidates.is_empty()).then(|| candidates.remove(0))?;
        let mut commits = topic.commits.clone();
        commits.order_by(|a, b| b.1.total_cmp(&a.1));
        let written = commits.iter().map(|it| self.quoter.history.commits[it.0].id.clone());
        let events = Vec::from_iter(written.filter(|_| !self.is_picked(&first)));
        let topic = WorkTopic {
            id: TopicId::from_key(&topic.key),
            kind: topic.kind,
            is_story: !matches!(first.node_type, NodeType::Build | NodeType::AddTests),
            paths: topic.paths.clone(),
            events: if events.is_empty() { first.basis_event_ids.clone() } else { events },
            question: first.id.clone(),
            further: candidates,
        };
        Some((topic, first))
    }

    fn is_picked(&self, candidate: &Candidate) -> bool {
        self.quoter.evidence.picked.iter().any(|it| candidate.basis_event_ids.contains(&it.id))
    }

    async fn candidate(&self, topic: &Topic, question: &Question) -> Option<Candidate> {
        let mut candidate = match &question.matter {
            Matter::Happening(at) => self.findings[*at].to_candidate(),
            Matter::Facts(facts) => {
                self.of_facts(topic, facts, std::ptr::eq(question, &topic.questions[0])).await?
            }
        };
        candidate.subject = question.name.onto(candidate.subject);
        Some(candidate)
    }

    async fn of_facts(&self, topic: &Topic, facts: &Facts, is_first: bool) -> Option<Candidate> {
        let (history, mut excerpts, mut events) =
            (self.quoter.history, Vec::<Excerpt>::new(), Vec::new());
        for (at, shown) in facts.shown.iter().enumerate() {
            let excerpt = match shown {
                Shown::Lines { file, spans } => self.quoter.lines(*file, spans).await,
                Shown::Edit(at) => self.quoter.edit(*at).await,
                Shown::Passage(at) => {
                    events.push(self.passages[*at].clone());
                    continue;
                }
            };
            excerpts.extend(if at == 0 { Some(excerpt?) } else { excerpt });
        }
        let commit = |event: &EventId| history.commits.iter().position(|it| it.id == *event);
        let main =
            excerpts.first().and_then(|it| commit(&it.event_id)).map(|it| history.commits[it]);
        let whole: f32 = topic.commits.iter().map(|it| it.1).sum();
        let writers = topic
            .commits
            .iter()
            .filter(|it| is_first && main.is_some() && it.1 >= TELLING_SHARE * whole);
        let attempts = topic
            .commits
            .iter()
            .filter(|_| is_first && matches!(topic.kind, TopicKind::Bug | TopicKind::Session));
        events.extend(writers.chain(attempts).map(|it| history.commits[it.0].id.clone()));
        events.extend(excerpts.iter().map(|it| it.event_id.clone()));
        events.order_by_cached_key(|it| (commit(it).unwrap_or(usize::MAX), it.clone()));
        events.dedup();

        let is_told = matches!(facts.shown[0], Shown::Edit(_));
        let mut reasons = vec![match topic.kind {
            TopicKind::Session => Reason::WhyTopicTool,
            _ if is_told => Reason::WhyTopicMessage,
            TopicKind::Result if facts.ask == "figure" => Reason::WhyTopicDocument,
            _ => Reason::WhyTopicCode,
        }];
        let is_picked =
            |it: &Excerpt| self.quoter.evidence.picked.iter().any(|file| file.id == it.event_id);
        reasons.extend(match (main, excerpts.first()) {
            (Some(commit), _) => commit.parents.is_empty().then_some(Reason::WhyFirstCommit),
            (None, Some(excerpt)) if is_picked(excerpt) => Some(Reason::WhyPickedFile),
            (None, excerpt) => excerpt.map(|_| Reason::WhyUncommitted),
        });
        reasons.extend(topic.is_doubtful.then_some(Reason::WhyTopicDoubtful));
        // No commit pins the folder's code, so a change to it makes a new question.
        let unpinned =
            excerpts.first().filter(|_| main.is_none()).into_iter().flat_map(|it| &it.lines);
        let origin = [&*topic.key, facts.ask, &facts.fact.subject]
            .into_iter()
            .chain(unpinned.map(|it| it.text.trim()));
        Some(Candidate {
            id: CandidateId::hashed("cand", origin),
            node_type: match topic.kind {
                TopicKind::Session => NodeType::WorkWithAi,
                TopicKind::Bug if is_told => NodeType::ChangeBehaviour,
                _ if is_told => NodeType::Rework,
                TopicKind::Tests => NodeType::AddTests,
                _ => NodeType::Build,
            },
            subject: excerpts
                .iter()
                .take(1)
                .fold(facts.phrase(), |it, main| it.with("file", &*main.path)),
            basis_event_ids: events,
            uncertainty: match reasons.len() {
                1 if is_told && topic.kind != TopicKind::Session => Uncertainty::Low,
                1 => Uncertainty::Medium,
                _ => Uncertainty::High,
            },
            reasons: reasons.into_iter().map(Phrase::of).collect(),
            time: main.and_then(|it| it.time),
            excerpts,
        })
    }
}
