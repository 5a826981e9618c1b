//! The rules' topics as the student steered them, and so which questions are asked, in which order.

use learntrace_base::{CandidateId, Phrase, one_line, set_of, shorten};
use learntrace_journal::{Decision, Statements, Steering};

use super::{
    Carried,
    pins::{Pinned, Pins},
    questions::{Gathered, is_same_question},
};
use crate::{Candidate, FIRST_QUESTIONS, Snapshot, SteeredTopic, WorkTopic};

/// A topic with all its questions, the first first.
struct Group {
    topic: WorkTopic,
    questions: Vec<Candidate>,
    merged: Vec<Group>,
}

impl Carried {
    /// `topics` are those whose questions were offered to `gathered`, in the same order.
    pub(super) fn steer<'t>(
        &mut self,
        topics: impl Iterator<Item = &'t WorkTopic>,
        mut gathered: Gathered,
        statements: &Statements,
        (now, pins): (&Snapshot, &Pins),
    ) {
        let steering = &statements.steering;
        let group = |topic: &WorkTopic| {
            let ids = [&topic.question].into_iter().chain(topic.further.iter().map(|it| &it.id));
            let questions = Vec::from_iter(ids.filter_map(|id| gathered.take(id)));
            let topic = WorkTopic { further: Vec::new(), ..topic.clone() };
            (!questions.is_empty()).then_some(Group { topic, questions, merged: Vec::new() })
        };
        let mut groups = Vec::from_iter(topics.filter_map(group));
        let (mut ahead, others) = gathered.into_rest();
        self.find_again(&mut groups, &mut ahead, steering, (now, pins));
        // An answer stays with its topic when the rules no longer ask its question.
        for question in std::mem::take(&mut ahead) {
            let topic = pins.get(&question.id).and_then(|it| it.topic.as_ref());
            match groups.iter_mut().find(|it| topic.is_some_and(|was| was.id == it.topic.id)) {
                Some(group) => group.questions.push(question),
                None => ahead.push(question),
            }
        }
        merge(&mut groups, steering);

        (self.ahead, self.candidates) = (ahead.len(), ahead);
        let mut listed = 0;
        for group in groups {
            let (topic, questions) = group.steered(statements);
            if listed < FIRST_QUESTIONS {
                self.ahead += questions.len() - usize::from(!topic.is_dropped);
                listed += usize::from(!topic.is_dropped);
            }
            self.candidates.extend(questions);
            self.topics.push(topic);
        }
        self.candidates.extend(others);
    }

    /// Gives each topic that the student steered the id that the journal has. One that they named,
    /// merged or added and that the rules no longer find comes first, as it was pinned.
    fn find_again(
        &mut self,
        groups: &mut Vec<Group>,
        ahead: &mut Vec<Candidate>,
        steering: &Steering,
        (now, pins): (&Snapshot, &Pins),
    ) {
        let steered = set_of(pins.topics().map(|it| &it.0.id));
        let mut lost = Vec::new();
        for (old, Pinned { candidate, facts, .. }) in pins.topics() {
            let Some(question) = candidate else { continue };
            if groups.iter().any(|it| it.topic.id == old.id) {
                continue;
            }
            let is_twin = |it: &&mut Group| {
                !steered.contains(&it.topic.id)
                    && it.topic.is_story == old.is_story
                    && is_same_topic(&it.questions[0].subject, &question.subject, old.is_story)
            };
            let is_merged = steering.merged.iter().any(|it| [&it.0, &it.1].contains(&&old.id));
            if let Some(twin) = groups.iter_mut().find(is_twin) {
                twin.topic.id = old.id.clone();
            } else if is_merged || steering.name(&old.id).is_some() {
                let lead = taken(&question.id, groups, ahead)
                    .unwrap_or_else(|| self.as_pinned(question, facts, now));
                let topic = WorkTopic { events: lead.basis_event_ids.clone(), ..old.clone() };
                lost.push(Group { topic, questions: vec![lead], merged: Vec::new() });
                groups.retain(|it| !it.questions.is_empty());
            }
        }
        groups.splice(..0, lost);
    }
}

/// Takes a question out of wherever it stands.
fn taken(id: &CandidateId, groups: &mut [Group], ahead: &mut Vec<Candidate>) -> Option<Candidate> {
    let mut lists = groups.iter_mut().map(|it| &mut it.questions).chain([ahead]);
    lists.find_map(|list| Some(list.remove(list.iter().position(|it| it.id == *id)?)))
}

/// A story is one change. Anything else is one function, in the same file or with the same fact.
fn is_same_topic(new: &Phrase, old: &Phrase, is_story: bool) -> bool {
    let agrees = |name| old.details.get(name).is_some_and(|it| new.details.get(name) == Some(it));
    let mut unworded = old.clone();
    unworded.details.remove("wording");
    match is_story {
        true => is_same_question(new, &unworded, false),
        false => agrees("function") && (agrees("file") || agrees("first")),
    }
}

/// Two copies of a journal may have merged two topics into each other. The earlier act then holds.
fn merge(groups: &mut Vec<Group>, steering: &Steering) {
    for (topic, into) in &steering.merged {
        let holds = |it: &Group| it.members().any(|it| it.topic.id == *into);
        let from = groups.iter().position(|it| it.topic.id == *topic);
        if let Some((from, to)) = from.zip(groups.iter().position(holds)).filter(|it| it.0 != it.1)
        {
            let mut group = groups.remove(from);
            let merged = std::mem::take(&mut group.merged);
            groups[to - usize::from(from < to)].merged.extend([group].into_iter().chain(merged));
        }
    }
}

impl Group {
    fn members(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.merged)
    }

    /// With the questions that are asked: its first, the spare ones that the student asked for, and
    /// any that they have worked on. A dropped topic keeps those that they answered.
    fn steered(self, statements: &Statements) -> (SteeredTopic, Vec<Candidate>) {
        let (steering, id) = (&statements.steering, self.topic.id.clone());
        let (name, is_dropped) = (steering.name(&id), steering.dropped.contains(&id));
        let firsts = self.members().map(|it| (it, &it.questions[0]));
        let rest =
            self.members().flat_map(|it| it.questions[1..].iter().map(move |each| (it, each)));
        let all = Vec::from_iter(firsts.chain(rest).map(|(group, question)| match name {
            None if group.topic.id != id => unnamed(question),
            name => named(question, name),
        }));

        let wanted = steering.asked_more.get(&id).copied().unwrap_or(0);
        let is_asked = |(at, it): &(usize, &Candidate)| {
            let answer = statements.answers.get(&it.id).map(|it| &it.0);
            let has_words = statements.undecided.contains_key(&it.id)
                || answer.is_some_and(|it| {
                    !it.words.trim().is_empty()
                        || matches!(it.decision, Decision::Confirmed | Decision::Supplemented)
                });
            let is_taken_up = answer.is_some() || steering.sharpened.contains_key(&it.id);
            has_words || !is_dropped && (*at <= wanted || is_taken_up)
        };
        let (asked, spare): (Vec<_>, Vec<_>) = all.iter().enumerate().partition(is_asked);
        let member =
            |it: &Self| (it.topic.id.clone(), named(&it.questions[0], steering.name(&it.topic.id)));
        let paths = self.members().flat_map(|it| it.topic.paths.iter().cloned());
        let topic = SteeredTopic {
            lead: all[0].clone(),
            merged: self.merged.iter().map(member).collect(),
            questions: asked.iter().map(|it| it.1.id.clone()).collect(),
            spare: spare.first().filter(|_| !is_dropped).map(|(at, it)| (it.id.clone(), *at)),
            paths: learntrace_reading::first_few(paths, usize::MAX),
            events: self.topic.events.clone(),
            // A story that the student named is something that they built.
            is_built: name.is_some() || self.topic.is_built(),
            is_added: steering.added.iter().any(|it| it.id() == id),
            is_dropped,
            id,
        };
        (topic, asked.into_iter().map(|it| it.1.clone()).collect())
    }
}

/// The question, opened with the student's name for its topic if they gave one.
fn named(question: &Candidate, name: Option<&str>) -> Candidate {
    let Some(name) = name else { return question.clone() };
    let name = shorten(&one_line(name), Steering::NAME_CHARACTERS).replace(['“', '”'], "\"");
    let subject = question.subject.clone().with("named", "student").with("topic", name);
    Candidate { subject, ..question.clone() }
}

/// The question without its opening, which would name a topic that has been merged away.
fn unnamed(question: &Candidate) -> Candidate {
    Candidate { subject: question.subject.clone().with("named", "quoted"), ..question.clone() }
}
