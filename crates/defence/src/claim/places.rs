//! The places that could back a claim: the project's functions, and the student's topics.

use learntrace_base::{Detail, Order, Phrase, file_name};
use learntrace_protocol::Backing;
use learntrace_record::{Candidate, Dossier};
use learntrace_words::{Words, plain};

use super::terms::{Term, is_empty_word, terms, words};
use crate::{
    Ground,
    find::{Prospect, says::Reason, standing},
};

/// A function of one statement only hands on what was built elsewhere.
const SHORT: i32 = 14;

pub(super) struct Place {
    pub backing: Backing,
    /// The words of the function's own name.
    pub name: Vec<String>,
    /// The words of its class and its file.
    pub home: Vec<String>,
    /// The words of its folders and its text.
    pub text: Vec<String>,
    /// Each name of each topic that is about it.
    pub topics: Vec<Vec<Term>>,
    pub merit: i32,
    pub is_test: bool,
    /// A teammate's, or handed out.
    pub is_others: bool,
}

pub(super) fn places(ground: &Ground, dossier: &Dossier, voices: &[&Words]) -> Vec<Place> {
    let mut places =
        Vec::from_iter(ground.prospects.iter().map(|it| function(it, ground, dossier)));
    let built = dossier.topics().filter(|it| it.is_built);
    let leads = built.flat_map(|it| [&it.lead].into_iter().chain(it.merged.iter().map(|it| &it.1)));
    for lead in leads.filter(|it| reported(it).is_none()) {
        let (name, path) = (detail(lead, "function"), detail(lead, "file"));
        let is_it = |it: &Prospect| {
            it.path == path && (it.label == name || it.label.rsplit('.').next() == Some(name))
        };
        match ground.prospects.iter().position(is_it) {
            Some(at) => places[at].topics.extend(names(lead, voices)),
            // Tables, or code in a language that has no grammar.
            None => places.extend(lead.excerpts.first().map(|excerpt| Place {
                backing: quoted(lead),
                name: words(name),
                home: words(learntrace_reading::stem(path)),
                text: distinct(excerpt.lines.iter().map(|it| &*it.text)),
                topics: names(lead, voices),
                merit: 0,
                is_test: false,
                is_others: false,
            })),
        }
    }
    places
}

/// The sentence, where a topic is a result in the student's report or notebook.
pub(super) fn reported(topic: &Candidate) -> Option<&str> {
    (detail(topic, "fact") == "reports").then(|| detail(topic, "first"))
}

pub(super) fn quoted(topic: &Candidate) -> Backing {
    let path = topic.excerpts.first().map_or(detail(topic, "function"), |it| &it.path);
    Backing::Topic { question: topic.id.clone(), path: path.to_owned() }
}

fn function(prospect: &Prospect, ground: &Ground, dossier: &Dossier) -> Place {
    let Prospect { label, path, .. } = prospect;
    // A script is labelled with its file's name, and has none of its own.
    let label = if label == file_name(path) { "" } else { label };
    let constructor = label.strip_suffix("()").map(|class| (class, ""));
    let (class, name) = constructor.or(label.rsplit_once('.')).unwrap_or(("", label));
    let (merit, reasons) = standing(prospect, false, dossier);
    let mut name = words(name);
    name.retain(|it| !is_empty_word(it));
    Place {
        backing: prospect.backing(),
        name,
        home: distinct([class, learntrace_reading::stem(path)].into_iter()),
        text: distinct(ground.lines_of(prospect).iter().chain([path]).map(String::as_str)),
        topics: Vec::new(),
        merit: merit - SHORT * i32::from(prospect.starts.len() < 2),
        is_test: prospect.is_test,
        is_others: reasons.iter().any(|it| matches!(it, Reason::PickedOthers)),
    }
}

/// The student's name for it, and its idea's key and name in each language.
fn names(topic: &Candidate, voices: &[&Words]) -> Vec<Vec<Term>> {
    let mut names = vec![detail(topic, "topic").to_owned()];
    for idea in [detail(topic, "idea"), detail(topic, "ask")] {
        let name = Phrase::new("idea-name").with("idea", idea);
        let said = Vec::from_iter(voices.iter().map(|it| plain(&it.say(&name))));
        // What is no idea reads as its key.
        if said.iter().any(|it| it != idea) {
            names.extend(said.into_iter().chain([idea.to_owned()]));
        }
    }
    names.iter().map(|it| terms(it)).filter(|it| !it.is_empty()).collect()
}

fn detail<'a>(topic: &'a Candidate, name: &str) -> &'a str {
    match topic.subject.details.get(name) {
        Some(Detail::Text(text)) => text,
        _ => "",
    }
}

fn distinct<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    // A claim's "WebSocket" is one word, and its "socket" is part of one.
    let mut words =
        Vec::from_iter(lines.flat_map(|it| [words(it), words(&it.to_ascii_lowercase())]).flatten());
    words.order();
    words.dedup();
    words
}
