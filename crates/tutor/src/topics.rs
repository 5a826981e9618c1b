//! Subjects to study, and where this project has to do with each.

use std::{cmp::Reverse, collections::BTreeSet};

use learntrace_base::{Notice, Order, StudyTopicId};
use learntrace_highlight::{Highlighter, Ink, Open};
use learntrace_journal::StudyTopic;
use learntrace_map::Spot;
use learntrace_protocol::{Mention, TopicView};
use learntrace_reading::name_words;
use learntrace_redact::redact;
use learntrace_words::{Words, plain};

use crate::{Textbook, Tutor, phrase};

/// Each line is an id and its keywords. The names are in the catalogues.
const BUILT_IN: &str = include_str!("topics.txt");
const MOST_TARGETS: usize = 8;
const FILES_AT_A_TIME: usize = 64;

impl Tutor {
    /// The built-in ones, with a course brief's laid over them, and the student's own over those.
    pub(crate) fn topics(&self, voices: [&Words; 2], words: &Words) -> Vec<TopicView> {
        let view = |id: StudyTopicId, topic, origin: &str| {
            let origin = if origin.is_empty() { String::new() } else { words.label(origin) };
            TopicView { id, topic, origin, is_edited: false, is_own: false }
        };
        let built_in = BUILT_IN.lines().filter_map(|it| it.split_once(": "));
        let mut all: Vec<_> = built_in
            .map(|(id, keywords)| {
                view(id.into(), StudyTopic::typed(&words.label(id), keywords), "")
            })
            .collect();
        for topic in &self.course_topics {
            let is_named = |it: &&mut TopicView| {
                voices.iter().any(|words| {
                    words.label(it.id.as_str()).to_lowercase() == topic.name.trim().to_lowercase()
                })
            };
            match all.iter_mut().find(is_named) {
                Some(known) => *known = view(known.id.clone(), topic.clone(), "topic-of-course"),
                None => all.push(view(
                    StudyTopicId::hashed("course", [&topic.name]),
                    topic.clone(),
                    "topic-of-course",
                )),
            }
        }
        for (id, topic) in &self.diary.topics {
            match all.iter_mut().find(|it| it.id == *id) {
                Some(known) => {
                    *known = TopicView {
                        is_edited: true,
                        ..view(id.clone(), topic.clone(), "topic-edited")
                    }
                }
                None => all.push(TopicView {
                    is_own: true,
                    ..view(id.clone(), topic.clone(), "topic-own")
                }),
            }
        }
        all
    }
}

impl Textbook<'_> {
    /// The units with the most of its keywords in them.
    pub(crate) async fn targets(
        &self,
        topic: &StudyTopic,
        words: &Words,
    ) -> Result<Vec<Mention>, Notice> {
        let (atlas, mut found) = (self.atlas, Vec::new());
        let keywords: Vec<_> = topic.keywords.iter().map(|it| Keyword::new(it)).collect();
        let mut units: Vec<(usize, Spot)> = self.worth_knowing(0).into_iter().enumerate().collect();
        units.order_by_key(|it| it.1);
        let files: Vec<_> = units.chunk_by(|a, b| atlas.path(a.1) == atlas.path(b.1)).collect();
        for files in files.chunks(FILES_AT_A_TIME) {
            let paths: Vec<_> = files.iter().map(|it| atlas.path(it[0].1).to_owned()).collect();
            for ((units, path), text) in files.iter().zip(&paths).zip(self.texts(&paths).await?) {
                let lines = Line::all(path, &redact(&text));
                for (rank, spot) in units.iter().copied() {
                    let is_in = |spot: Spot, number: u32| {
                        atlas
                            .lines(spot)
                            .is_none_or(|(first, last)| (first..=last).contains(&number))
                    };
                    let is_own = |number: u32| {
                        is_in(spot, number)
                            && atlas.children(spot).iter().all(|it| !is_in(*it, number))
                    };
                    let own: Vec<_> = (1..)
                        .zip(&lines)
                        .filter(|(number, line)| is_own(*number) && !line.is_import)
                        .map(|it| it.1)
                        .collect();
                    let met: Vec<_> = keywords
                        .iter()
                        .filter(|keyword| own.iter().any(|it| keyword.is_on(it)))
                        .map(|it| it.text.to_owned())
                        .collect();
                    found.extend((!met.is_empty()).then(|| {
                        ((atlas.is_aside(spot), Reverse(met.len().min(5)), rank), spot, met)
                    }));
                }
            }
        }
        found.order();
        let mention = |(_, spot, met): (_, Spot, Vec<String>)| {
            let note = phrase!(
                "topic-target",
                place = atlas.whereabouts(spot),
                keywords = met.into_iter().take(4).collect::<Vec<_>>()
            );
            atlas.mention(spot, plain(&words.say(&note)).trim_start_matches([' ', '·']).to_owned())
        };
        Ok(found.into_iter().take(MOST_TARGETS).map(mention).collect())
    }
}

struct Line {
    /// The names in its code, whole and word by word, in lower case.
    names: BTreeSet<String>,
    /// Without its comments, and as it is written.
    code: String,
    whole: String,
    is_import: bool,
}

impl Line {
    fn all(path: &str, text: &str) -> Vec<Self> {
        let (highlighter, mut open) = (Highlighter::of(path), Open::default());
        let line = |line: &str| {
            let runs = highlighter.line(line, &mut open);
            let names =
                runs.iter().filter(|it| matches!(it.0, Ink::Name | Ink::Keyword)).map(|it| it.1);
            Self {
                names: names
                    .flat_map(|it| name_words(it).into_iter().chain([it.to_lowercase()]))
                    .collect(),
                code: runs.iter().filter(|it| it.0 != Ink::Comment).map(|it| it.1).collect(),
                whole: line.to_owned(),
                is_import: ["import ", "from "].iter().any(|it| line.starts_with(it)),
            }
        };
        text.lines().map(line).collect()
    }
}

struct Keyword<'a> {
    text: &'a str,
    /// One word is looked for among the names. Anything else is looked for as it is written.
    word: Option<String>,
}

impl<'a> Keyword<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            word: text
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
                .then(|| text.to_lowercase()),
        }
    }

    fn is_on(&self, line: &Line) -> bool {
        match &self.word {
            Some(word) => line.names.contains(word) || line.names.contains(&format!("{word}s")),
            None if self.text.is_ascii() => line.code.contains(self.text),
            // Chinese is found in comments.
            None => line.whole.contains(self.text),
        }
    }
}
