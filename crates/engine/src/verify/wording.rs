//! Recognises our own sentences in a record, by the catalogues that worded them.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_base::{Detail, Phrase, one_line};
use learntrace_journal::Topic;
use learntrace_words::plain;

use crate::Voices;

/// What can stand for an argument of a message.
#[derive(Clone, Copy, PartialEq)]
enum Argument {
    Count,
    /// A tool's name, a hash or a period.
    Short,
    Long,
    /// Names in quotation marks. They may be the student's, and hold anything.
    Names,
    /// It is not shown, and chooses between wordings by being `yes` or not.
    Yes,
}

use Argument::*;

const SHORT_BYTES: usize = 60;
/// Stands on either side of an argument's name. A noncharacter, so no catalogue has it.
const HOLE: char = '\u{FDD1}';

type Message = (&'static str, &'static [Topic], &'static [(&'static str, Argument)]);

const RUNS: &[Topic] = &[Topic::Verification, Topic::Decisions, Topic::Limits];
const AI: &[Topic] = &[Topic::Summary, Topic::AiUse];
const FIX: &[(&str, Argument)] =
    &[("test", Long), ("commit", Short), ("function", Long), ("file", Long), ("passed", Yes)];

/// Each with the sections that it stands in.
const MESSAGES: &[Message] = &[
    (
        "history-covered",
        &[Topic::Summary],
        &[("commits", Count), ("days", Count), ("period", Short)],
    ),
    ("history-built", &[Topic::Summary], &[("topics", Names)]),
    ("history-main-files", &[Topic::Summary], &[("files", Long)]),
    ("history-own-files", &[Topic::Summary], &[("count", Count), ("files", Long)]),
    ("history-uncommitted", &[Topic::Stages], &[("count", Count), ("files", Long)]),
    ("runs-recorded", &[Topic::Summary], &[("count", Count)]),
    ("runs-none", &[Topic::Summary, Topic::Verification, Topic::Limits], &[]),
    ("runs-unfound", &[Topic::Limits], &[]),
    ("moments-confirmed", &[Topic::Summary], &[("count", Count)]),
    ("quoted-document", &[Topic::Goal], &[("path", Long)]),
    ("stage-commits", &[Topic::Stages], &[("commits", Count), ("files", Long)]),
    ("run-passed", RUNS, &[("framework", Short), ("passed", Count), ("skipped", Count)]),
    ("run-passed-uncounted", RUNS, &[("framework", Short)]),
    ("run-failed", RUNS, &[("framework", Short), ("failed", Count), ("tests", Long)]),
    ("run-failed-unnamed", RUNS, &[("framework", Short)]),
    ("run-did-not-run", RUNS, &[("framework", Short)]),
    ("run-incomplete", RUNS, &[("framework", Short)]),
    ("run-no-tests", RUNS, &[("framework", Short)]),
    ("tests-with-source", &[Topic::Verification], &[("commits", Count)]),
    ("tests-written", &[Topic::Verification], &[("files", Long)]),
    ("workflows-written", &[Topic::Verification], &[("files", Long)]),
    ("test-commands", &[Topic::Verification], &[("count", Count), ("errors", Count)]),
    ("notebook-failed", &[Topic::Verification], &[("path", Long), ("error", Long)]),
    ("ask-fixed.basis", &[Topic::Decisions], FIX),
    ("ask-test-changed.basis", &[Topic::Decisions], FIX),
    ("ask-failed-then-passed.basis", &[Topic::Decisions], &[("test", Long)]),
    ("limit-starter", &[Topic::Limits], &[("commit", Short)]),
    ("limit-encoding", &[Topic::Limits], &[("encoding", Short)]),
    ("limit-appendix-apart", &[Topic::Limits], &[]),
    ("limit-authors-chosen", &[Topic::Limits], &[]),
    ("ai-trailer", AI, &[("tool", Short)]),
    ("ai-sessions", AI, &[("tool", Short), ("sessions", Count), ("period", Short)]),
    ("ai-sessions-undated", AI, &[("tool", Short), ("sessions", Count)]),
];

/// One of our sentences, with the arguments that it was given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Said {
    pub code: &'static str,
    values: BTreeMap<&'static str, String>,
}

impl Said {
    pub fn text(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    /// A number too large to hold counts as the largest.
    pub fn count(&self, name: &str) -> usize {
        self.text(name).parse().unwrap_or(usize::MAX)
    }
}

pub struct Wordings(Vec<Wording>);

/// A message in one language, with one choice among its plural forms.
struct Wording {
    message: &'static Message,
    /// The arguments that made that choice.
    chosen: BTreeMap<&'static str, String>,
    /// Fixed text and the names of arguments in turn.
    parts: Vec<String>,
}

impl Wordings {
    pub fn new(voices: &Voices) -> Self {
        let mut wordings = Vec::new();
        for message in MESSAGES {
            for (phrase, chosen) in variants(message) {
                for words in voices.both() {
                    let text = one_line(&plain(&words.say(&phrase)));
                    let parts = text.split(HOLE).map(str::to_owned).collect();
                    wordings.push(Wording { message, chosen: chosen.clone(), parts });
                }
            }
        }
        Self(wordings)
    }

    /// The sentence with which `text` starts, and its length. An argument can swallow another
    /// wording's words, so the one with the most fixed text wins.
    pub fn starting(&self, text: &str, topic: Topic) -> Option<(Said, usize)> {
        let wordings = self.0.iter().filter(|wording| wording.message.1.contains(&topic));
        let readings = wordings.filter_map(|wording| Some((wording, wording.read(text)?)));
        let fixed =
            |wording: &Wording| wording.parts.iter().step_by(2).map(String::len).sum::<usize>();
        let best = readings.min_by_key(|(it, _)| (it.parts[0].is_empty(), Reverse(fixed(it))));
        best.map(|(_, reading)| reading)
    }
}

impl Wording {
    fn read(&self, text: &str) -> Option<(Said, usize)> {
        let (code, _, arguments) = self.message;
        let mut rest = text.strip_prefix(self.parts.first()?.as_str())?;
        let mut values = self.chosen.clone();
        for (index, pair) in self.parts[1..].chunks_exact(2).enumerate() {
            let (name, argument) = arguments.iter().find(|(name, _)| *name == pair[0])?;
            let (next, is_last) = (pair[1].as_str(), 2 * index + 3 == self.parts.len());
            // The dot in a file's name does not end a sentence.
            let is_end = |at: &usize| {
                !is_last
                    || !next.ends_with('.')
                    || rest[at + next.len()..].chars().next().is_none_or(|it| it == ' ')
            };
            let length = match argument {
                Count => rest.bytes().take_while(u8::is_ascii_digit).count(),
                Names => rest.find(&format!("”{next}"))? + '”'.len_utf8(),
                _ => rest.match_indices(next).map(|(at, _)| at).find(is_end)?,
            };
            if length == 0 || *argument == Short && length > SHORT_BYTES {
                return None;
            }
            values.insert(name, rest[..length].to_owned());
            rest = rest[length..].strip_prefix(next)?;
        }
        Some((Said { code, values }, text.len() - rest.len()))
    }
}

/// The message with holes for its arguments, and before that with each value that has a wording of its own.
fn variants((code, _, arguments): &Message) -> Vec<(Phrase, BTreeMap<&'static str, String>)> {
    let mut variants = vec![(Phrase::new(code), BTreeMap::new())];
    for (name, argument) in *arguments {
        let special = match argument {
            Count => vec![(Detail::Number(1), "1"), (Detail::Number(0), "0")],
            Yes => vec![(Detail::from("yes"), "yes")],
            Short | Long | Names => Vec::new(),
        };
        for (phrase, chosen) in std::mem::take(&mut variants) {
            for (detail, value) in &special {
                let mut chosen = chosen.clone();
                chosen.insert(*name, (*value).to_owned());
                variants.push((phrase.clone().with(name, detail.clone()), chosen));
            }
            variants.push((phrase.with(name, format!("{HOLE}{name}{HOLE}")), chosen));
        }
    }
    variants
}

#[cfg(test)]
mod tests {
    use learntrace_testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_listed_sentence_is_read_back_with_its_arguments() {
        let voices = Voices::default();
        let wordings = Wordings::new(&voices);
        proptest!(seeded(20), |(counts in prop::array::uniform3(0..13_usize), text in "[a-c密]{1,5}\\.py", is_yes: bool)| {
            for (code, topics, arguments) in MESSAGES {
                let value = |(place, (_, argument)): (usize, &(&str, Argument))| match argument {
                    Count => Detail::from(counts[place]),
                    Yes => Detail::from(if is_yes { "yes" } else { "no" }),
                    Short | Long => Detail::from(text.as_str()),
                    Names => Detail::from(format!("“{text}. 好。”")),
                };
                let values = arguments.iter().zip(arguments.iter().enumerate().map(value));
                let phrase = values.fold(Phrase::new(code), |it, ((name, _), value)| it.with(name, value));
                for words in voices.both() {
                    let sentence = one_line(&plain(&words.say(&phrase)));
                    let (said, length) = wordings.starting(&format!("{sentence} More."), topics[0]).expect(code);
                    prop_assert_eq!((said.code, length), (*code, sentence.len()));
                    let again = arguments.iter().fold(Phrase::new(code), |it, (name, argument)| match argument {
                        Count => it.with(name, said.count(name)),
                        _ => it.with(name, said.text(name)),
                    });
                    prop_assert_eq!(one_line(&plain(&words.say(&again))), sentence);
                }
            }
        });
    }
}
