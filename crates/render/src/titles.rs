//! The titles of topics and candidates. Two changes of one kind to one function would otherwise
//! read the same.

use std::collections::BTreeMap;

use learntrace_base::{CandidateId, Detail, Phrase, set_of};
use learntrace_record::{Candidate, Dossier, SteeredTopic};
use learntrace_words::{Span, Words, plain};

use crate::voice::with_aside;

type Titled = BTreeMap<CandidateId, Vec<Span>>;

pub(crate) struct Titles {
    questions: Titled,
    /// By a topic's first question.
    topics: Titled,
}

impl Titles {
    /// `asked` gives a question as it may be shown.
    pub fn of(dossier: &Dossier, words: &Words, asked: impl Fn(&Candidate) -> Phrase) -> Self {
        let title = |candidate: &Candidate| match asked(candidate) {
            phrase if phrase.details.get("named") == Some(&"student".into()) => {
                words.say(&Phrase { code: "topic-title".to_owned(), ..phrase })
            }
            phrase => words.part(&phrase, "title"),
        };
        let heading = |candidate: &Candidate| {
            let merged = dossier.topic_of(&candidate.id).filter(|it| !it.merged.is_empty());
            let phrase = asked(candidate);
            let is_named = |by: &str| phrase.details.get("named") == Some(&by.into());
            match merged {
                Some(topic) => title(&topic.lead),
                // A name from the code says where a decision lies, and not what it was.
                None if phrase.code == "ask-topic" && is_named("code") => {
                    words.part(&phrase, "heading")
                }
                None if is_named("commit") || is_named("readme") => {
                    words.say(&Phrase { code: "topic-title".to_owned(), ..phrase })
                }
                None => title(candidate),
            }
        };
        let questions = dossier.candidates.iter().map(|it| (it, heading(it)));
        let leads = (dossier.all_topics().iter())
            .flat_map(|topic| [&topic.lead].into_iter().chain(topic.merged.iter().map(|it| &it.1)));
        Self {
            questions: told_apart(questions, dossier, words, &asked),
            topics: told_apart(leads.map(|it| (it, title(it))), dossier, words, &asked),
        }
    }

    pub fn get(&self, candidate: &CandidateId) -> Vec<Span> {
        self.questions.get(candidate).cloned().unwrap_or_default()
    }

    pub fn of_topic(&self, topic: &SteeredTopic) -> Vec<Span> {
        self.led_by(&topic.lead)
    }

    pub fn led_by(&self, lead: &Candidate) -> Vec<Span> {
        self.topics.get(&lead.id).cloned().unwrap_or_default()
    }
}

/// Twins get their file, or failing that their day, or failing that a number.
fn told_apart<'a>(
    titled: impl Iterator<Item = (&'a Candidate, Vec<Span>)>,
    dossier: &Dossier,
    words: &Words,
    asked: &dyn Fn(&Candidate) -> Phrase,
) -> Titled {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for (candidate, title) in titled {
        alike.entry(plain(&title)).or_default().push((candidate, title));
    }
    let day = |it: &Candidate| it.time.map(|it| dossier.day(it));
    let file = |it: &Candidate| match asked(it).details.remove("file") {
        Some(Detail::Text(path)) => Some(path),
        _ => None,
    };
    let mut titles = BTreeMap::new();
    for twins in alike.into_values() {
        let telling = |mark: &dyn Fn(&Candidate) -> Option<String>| {
            let marks: Vec<_> = twins.iter().map(|it| mark(it.0)).collect::<Option<_>>()?;
            (set_of(&marks).len() == twins.len()).then_some(marks)
        };
        let marks = (telling(&|_| Some(String::new()))
            .or_else(|| telling(&file))
            .or_else(|| telling(&day)))
        .unwrap_or_else(|| (1..=twins.len()).map(|it| it.to_string()).collect());
        for ((candidate, title), mark) in twins.into_iter().zip(marks) {
            titles.insert(candidate.id.clone(), with_aside(words, title, &mark));
        }
    }
    titles
}
