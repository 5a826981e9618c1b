//! Small projects, each with the questions that a teacher would expect.

mod code;
mod decisions;
mod guarding;
mod history;
mod liveness;
mod ranking;
mod techniques;
mod words;

use std::rc::Rc;

use expect_test::Expect;
use learntrace_codebase::Verdicts;
use learntrace_index::{Digest, Index};
use learntrace_reading::Version;
use learntrace_syntax::Outliner;
use learntrace_system::System;
use learntrace_topics::{Edit, File, Matter, Passage, Topic, Wanted, Work, Writer, find};
use learntrace_words::{Language, Words, backticked};

/// Each file begins with `--- path`. A line that begins with `»` is somebody else's, and the others
/// are from the student's first commit.
#[derive(Default)]
struct Project<'a> {
    code: &'a str,
    messages: &'a [&'a str],
    tools: &'a [Option<&'a str>],
    edits: Vec<Edit>,
    passages: &'a [Passage<'a>],
    wanted: &'a [Wanted],
}

impl Project<'_> {
    fn topics(&self) -> Vec<Topic> {
        let mut outliner = Outliner::default();
        let file = |(path, text): (&str, &str)| {
            let writer = |line: &str| {
                if line.starts_with('»') { Writer::Other } else { Writer::Student(Some(0)) }
            };
            let version = Rc::new(Version::new(&mut outliner, path.trim(), &text.replace('»', "")));
            File { version, writers: text.lines().map(writer).collect(), arrival: Some(0) }
        };
        let mut files =
            Vec::from_iter(self.code.split("--- ").filter_map(|it| it.split_once('\n')).map(file));
        files.sort_by(|a, b| a.path().cmp(b.path()));
        let versions = || files.iter().map(|it| &*it.version);
        let digests = versions().map(|it| Digest::of_outline(&it.path, &it.text, &it.outline));
        let read = versions().map(|it| learntrace_system::File {
            path: &it.path,
            text: &it.text,
            outline: Some(&it.outline),
        });
        find(&Work {
            files: &files,
            index: &Index::of(digests.collect(), &[]),
            system: &System::of(read),
            verdicts: &Verdicts::default(),
            messages: if self.messages.is_empty() { &["Start"] } else { self.messages },
            tools: self.tools,
            edits: &self.edits,
            happenings: &[],
            passages: self.passages,
            wanted: self.wanted,
        })
    }

    /// Each topic's first question.
    fn asked(&self, language: Language) -> Vec<String> {
        let words = Words::for_engine(language);
        let ask = |topic: &Topic| {
            let question = &topic.questions[0];
            let Matter::Facts(facts) = &question.matter else { panic!("no happening was given") };
            backticked(&words.say(&question.name.onto(facts.phrase())))
        };
        self.topics().iter().map(ask).collect()
    }

    fn check(&self, expected: Expect) {
        expected.assert_eq(&self.asked(Language::En).join("\n"));
    }
}

fn project(code: &str) -> Project<'_> {
    Project { code, ..Project::default() }
}

fn passage<'a>(path: &'a str, heading: &'a str, text: &'a str) -> Passage<'a> {
    Passage {
        path,
        heading: Some(heading),
        level: 2,
        text,
        is_readme: path == "README.md",
        is_own: true,
    }
}

const QUEUE: &str = "--- waiting.py
def next_in_queue(readers, stock):
    served, position = [], 0
    while position < len(readers) and stock > 0:
        reader = readers[position]
        if reader.fines <= reader.deposit:
            served.append(reader)
            stock = stock - reader.wanted
        position += 1
    return served
";
