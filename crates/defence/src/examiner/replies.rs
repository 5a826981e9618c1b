//! A model's reply, checked. Whatever else it holds, such as a score or a next step, is never read.

use learntrace_base::{Order, one_line};
use learntrace_journal::Worded;
use learntrace_model::{Reply, json_in};
use learntrace_protocol::Spoken;
use learntrace_protocol::Verdict;
use learntrace_record::narrative::shorten;
use learntrace_redact::redact;
use learntrace_words::{Span, code_spans, plain};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Voice, prompts::version};
use crate::{
    Rehearsal,
    question::{Point, weigh},
    rehearsal::{
        Job,
        copying::is_copied,
        round::Round,
        step::{Course, Judge, Mark, Step, Wording},
    },
};

const POINTS: std::ops::RangeInclusive<usize> = 2..=4;
const ASPECT: usize = 80;
const SENTENCES: usize = 600;
const EXPLANATION: usize = 1200;
/// A shorter quote could come from any answer.
const LEAST_QUOTE_BYTES: usize = 6;

/// Why a reply was refused. The model is told once, and then the student is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub(super) enum Fault {
    FaultShape,
    FaultLength { most: usize },
    FaultPointCount { least: usize, most: usize },
    FaultVersion,
    FaultLine { line: u32 },
    FaultName { name: String },
    FaultTells,
    FaultRepeats,
    FaultPoints,
    FaultQuote { point: usize },
}

#[derive(Deserialize)]
struct Asked {
    version: String,
    question: String,
    points: Vec<Proposed>,
}

#[derive(Deserialize)]
struct Proposed {
    aspect: String,
    expected: String,
    line: u32,
    weight: u32,
}

#[derive(Deserialize)]
struct Judged {
    points: Vec<Given>,
}

#[derive(Deserialize)]
struct Given {
    number: usize,
    verdict: Verdict,
    #[serde(default)]
    quote: Option<String>,
    #[serde(default)]
    remark: Option<String>,
}

#[derive(Deserialize)]
struct Probe {
    question: String,
}

#[derive(Deserialize)]
struct Taught {
    explanation: String,
    line: u32,
    question: String,
}

pub(super) fn read(
    job: Job,
    reply: &Reply,
    rehearsal: &Rehearsal,
    voice: &Voice,
) -> Result<Step, Fault> {
    let reader = Reader { round: rehearsal.round(), model: &reply.model, voice };
    Ok(match job {
        Job::Question => Step::Worded(reader.question(parse(reply)?)?),
        Job::Judgement => rehearsal.judged(
            Judge::Model(reply.model.clone()),
            reader.marks(parse(reply)?)?,
            &voice.voices,
        ),
        Job::FollowUp => {
            let Probe { question } = parse(reply)?;
            Step::Worded(Wording {
                question: Some(reader.new_question(&question)?),
                ..Wording::default()
            })
        }
        Job::Lesson => Step::Worded(reader.lesson(parse(reply)?)?),
    })
}

fn parse<T: DeserializeOwned>(reply: &Reply) -> Result<T, Fault> {
    json_in(&reply.text).and_then(|it| serde_json::from_value(it).ok()).ok_or(Fault::FaultShape)
}

struct Reader<'a> {
    round: &'a Round,
    model: &'a str,
    voice: &'a Voice<'a>,
}

impl Reader<'_> {
    fn question(&self, asked: Asked) -> Result<Wording, Fault> {
        unless(asked.version.trim() == version(&self.round.question), Fault::FaultVersion)?;
        unless(
            POINTS.contains(&asked.points.len()),
            Fault::FaultPointCount { least: *POINTS.start(), most: *POINTS.end() },
        )?;
        let expected: Vec<_> = asked.points.iter().map(|it| it.expected.clone()).collect();
        unless(!is_copied(&asked.question, &expected, &self.code()), Fault::FaultTells)?;
        let mut points = Vec::new();
        for Proposed { aspect, expected, line, weight } in asked.points {
            self.check_line(line)?;
            let (aspect, expected) =
                (self.worded(&aspect, ASPECT)?, self.worded(&expected, SENTENCES)?);
            points.push(Point {
                links: Vec::new(),
                aspect,
                expected,
                weight: weight.clamp(1, 5),
                is_key: points.is_empty(),
                line: Some(line),
            });
        }
        weigh(&mut points);
        self.check_names(&asked.question)?;
        Ok(Wording {
            question: Some(self.worded(&asked.question, SENTENCES)?),
            lesson: None,
            points,
        })
    }

    fn marks(&self, Judged { mut points }: Judged) -> Result<Vec<Mark>, Fault> {
        let asked = self.round.asked();
        points.retain(|it| asked.iter().any(|point| point + 1 == it.number));
        points.order_by_key(|it| it.number);
        unless(points.iter().map(|it| it.number - 1).eq(asked), Fault::FaultPoints)?;
        let answer = one_line(&(self.voice.mask)(self.round.turn().words().unwrap_or_default()));
        let answer = unstyled(&answer);
        let mark = |Given { number, verdict, quote, remark }| {
            let quote: String = one_line(&quote.unwrap_or_default());
            let quote = quote.trim_matches(['"', '“', '”', '…', '.', '。', ' ']);
            let is_quoted = answer.contains(&unstyled(quote))
                && unstyled(quote).len()
                    >= LEAST_QUOTE_BYTES.min(answer.trim_end_matches(['.', '。']).len()).max(1);
            unless(verdict == Verdict::Missing || is_quoted, Fault::FaultQuote { point: number })?;
            let remark = shorten(&one_line(&redact(&remark.unwrap_or_default())), SENTENCES);
            Ok(Mark {
                point: number - 1,
                verdict,
                quote: (verdict != Verdict::Missing).then(|| quote.to_owned()),
                remark,
            })
        };
        points.into_iter().map(mark).collect()
    }

    fn lesson(&self, taught: Taught) -> Result<Wording, Fault> {
        if !self.round.question.exhibits.is_empty() {
            self.check_line(taught.line)?;
        }
        let is_retried = matches!(self.round.turn().origin, Some(Course::Teach(_)));
        Ok(Wording {
            lesson: Some(self.worded(&taught.explanation, EXPLANATION)?),
            question: is_retried.then(|| self.new_question(&taught.question)).transpose()?,
            points: Vec::new(),
        })
    }

    /// One that was not asked before, and does not hold its own answer.
    fn new_question(&self, text: &str) -> Result<Worded, Fault> {
        let say = |it: &Worded| one_line(&plain(&Spoken::of(it, self.voice.words).text));
        let mut earlier =
            self.round.turns.iter().filter_map(|it| it.wording.as_ref()?.question.as_ref());
        let worded = self.worded(text, SENTENCES)?;
        unless(earlier.all(|it| say(it) != say(&worded)), Fault::FaultRepeats)?;
        let expected: Vec<_> = self
            .round
            .asked()
            .into_iter()
            .map(|at| say(&self.round.question.points[at].expected))
            .collect();
        unless(!is_copied(text, &expected, &self.code()), Fault::FaultTells)?;
        self.check_names(text).map(|()| worded)
    }

    fn worded(&self, text: &str, most: usize) -> Result<Worded, Fault> {
        let text = one_line(&redact(text));
        unless((1..=most).contains(&text.chars().count()), Fault::FaultLength { most })?;
        Ok(Worded::Model { text, model: self.model.to_owned() })
    }

    fn check_line(&self, line: u32) -> Result<(), Fault> {
        unless(
            self.round.question.exhibits.iter().any(|it| it.has_line(line)),
            Fault::FaultLine { line },
        )
    }

    /// What a question sets as code, and looks like a name, has to be in the quotes. A plain word may
    /// be an input that the question makes up.
    fn check_names(&self, text: &str) -> Result<(), Fault> {
        let known = self.code() + &plain(&self.voice.words.say(&self.round.question.ask));
        let code = code_spans(text)
            .into_iter()
            .filter_map(|it| if let Span::Code(code) = it { Some(code) } else { None });
        let code = code.collect::<Vec<_>>().join(" ");
        let is_compound = |word: &&str| {
            word.trim_matches('_').contains('_')
                || word.starts_with(char::is_lowercase) && word.contains(char::is_uppercase)
        };
        let mut names =
            code.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(is_compound);
        names
            .find(|it| !known.contains(it))
            .map_or(Ok(()), |it| Err(Fault::FaultName { name: shorten(it, 40) }))
    }

    fn code(&self) -> String {
        let lines = self.round.question.exhibits.iter().flat_map(|it| &it.excerpt.lines);
        lines.map(|it| it.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

/// Without what a page changes when it shows a text: it curls quotes, and takes backticks as markup.
fn unstyled(text: &str) -> String {
    text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('`', "")
}

fn unless(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
