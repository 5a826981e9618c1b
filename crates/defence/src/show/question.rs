//! One question as the student may see it now.

use learntrace_base::Phrase;
use learntrace_journal::{AttachedAnswer, Statements};
use learntrace_protocol::{
    ExchangeView, ExhibitView, MarkView, Outcome, PointView, QuestionView, Reply, Spoken,
};
use learntrace_words::{Span, Words, code_spans, plain};

use super::text;
use crate::{
    limits::{FOLLOW_UPS, MISCONCEPTION_CAP, RETRIES},
    rehearsal::{
        round::{Round, Turn},
        step::{Course, Decision, Judge},
    },
    topic::Topic,
};

pub(super) struct Showing<'a> {
    pub round: &'a Round,
    pub words: &'a Words,
    pub statements: &'a Statements,
    /// Whether a model may yet ask for a point, so that what is expected has to wait.
    pub keeps_back: bool,
    /// Whether its last turn waits for a recheck.
    pub is_unchecked: bool,
}

impl Showing<'_> {
    pub fn view(&self) -> QuestionView {
        let (round, words) = (self.round, self.words);
        let (question, is_answered) = (&round.question, round.turns[0].answer.is_some());
        let turns =
            &round.turns[..round.turns.len() - usize::from(round.is_void || self.is_unchecked)];
        let is_open_book = self.is_open_book();
        // What is revealed goes right below the code, where it is seen.
        let (code, others) = question.exhibits.split_at(question.exhibits.len().min(1));
        let revealed = question.revealed.iter().filter(|_| is_open_book);
        let exhibits = code.iter().chain(revealed).chain(others).filter(|_| !turns.is_empty());
        let void = Phrase::new("defence-void").with("function", &*question.about);
        QuestionView {
            topic: words.label(&question.topic.code()),
            about: question.heading(words),
            is_claim: question.topic == Topic::Claim,
            spot: question.place.clone(),
            reasons: question.reasons.iter().map(|it| words.say(it)).collect(),
            exhibits: exhibits
                .map(|it| ExhibitView {
                    caption: text(words, &it.caption),
                    excerpt: it.excerpt.clone(),
                    anchor: it.anchor,
                })
                .collect(),
            event: question.event.clone().filter(|_| is_open_book),
            exchanges: (0..turns.len())
                .filter(|at| turns[*at].wording.is_some())
                .map(|at| self.exchange(at))
                .collect(),
            points: (0..question.points.len())
                .filter(|_| is_answered)
                .map(|at| self.point(at))
                .collect(),
            goals: round.goals().into_iter().map(|at| self.aspect(at)).collect(),
            outcome: self.outcome(),
            warning: round.is_void.then(|| words.say(&void)),
            voided: round.is_void.then(|| round.turn().id.clone()),
        }
    }

    fn is_open_book(&self) -> bool {
        (0..self.round.question.points.len()).all(|it| self.shows(it))
    }

    fn shows(&self, point: usize) -> bool {
        self.round.shows(point, self.keeps_back)
    }

    fn aspect(&self, point: usize) -> Vec<Span> {
        Spoken::of(&self.round.question.points[point].aspect, self.words).text
    }

    fn point(&self, at: usize) -> PointView {
        let point = &self.round.question.points[at];
        PointView {
            aspect: self.aspect(at),
            expected: self.shows(at).then(|| Spoken::of(&point.expected, self.words)),
            weight: point.weight,
            is_key: point.is_key,
            line: point.line,
            links: if self.is_open_book() { point.links.clone() } else { Vec::new() },
            verdict: self.round.standing(at),
        }
    }

    fn exchange(&self, at: usize) -> ExchangeView {
        let (turn, words) = (&self.round.turns[at], self.words);
        let wording = turn.wording.clone().unwrap_or_default();
        let fell = |code, cause: &Option<Phrase>| {
            cause.as_ref().map(|it| words.joined([words.say(it), words.say(&Phrase::new(code))]))
        };
        let copied = turn
            .judgement
            .as_ref()
            .filter(|it| it.is_copied)
            .map(|_| words.say(&Phrase::new("defence-copied")));
        let marks =
            turn.judgement.iter().filter(|it| it.judge != Judge::Nobody).flat_map(|judgement| {
                judgement.marks.iter().map(|mark| MarkView {
                    point: mark.point,
                    verdict: judgement.verdict(mark),
                    quote: mark.quote.clone(),
                    // A remark can give the point away.
                    remark: if self.shows(mark.point) {
                        code_spans(&mark.remark)
                    } else {
                        Vec::new()
                    },
                })
            });
        let judge = turn.judgement.as_ref().and_then(|it| match &it.judge {
            Judge::Model(model) => Some(Phrase::new("defence-judge-model").with("model", &**model)),
            Judge::Student => Some(Phrase::new("defence-judge-student")),
            Judge::Nobody => None,
        });
        let is_attached = self.statements.attached.iter().any(|it| it.id == turn.id);
        ExchangeView {
            id: turn.id.clone(),
            label: text(words, &self.label(at)),
            lesson: wording.lesson.map(|it| Spoken::of(&it, words)),
            goal: turn
                .point()
                .filter(|_| turn.is_lesson())
                .map(|it| Spoken::of(&self.round.question.points[it].expected, words)),
            question: wording.question.map(|it| Spoken::of(&it, words)),
            unworded: fell("defence-fell-rules", &turn.unworded),
            answer: turn.answer.clone().map(|it| match it {
                Some(words) if words.is_empty() => Reply::Aloud,
                words => words.map_or(Reply::DontKnow, Reply::Words),
            }),
            judge: judge.map(|it| text(words, &it)),
            marks: marks.collect(),
            remarks: [fell("defence-fell-check", &turn.unjudged), copied]
                .into_iter()
                .flatten()
                .collect(),
            decision: turn.decision.map(|it| self.decision(it)),
            attachment: self.attachment(turn, at).map(|it| (it, is_attached)),
        }
    }

    fn label(&self, at: usize) -> Phrase {
        let turn = &self.round.turns[at];
        let number = |is_alike: fn(&Turn) -> bool| {
            self.round.turns[..=at].iter().filter(|it| is_alike(it)).count()
        };
        let phrase = match turn.origin {
            None => Phrase::new("defence-turn-first"),
            Some(Course::Explain(_)) => Phrase::new("defence-turn-explained"),
            Some(Course::Teach(_)) => Phrase::new("defence-turn-retry")
                .with("number", number(Turn::is_lesson))
                .with("most", RETRIES),
            Some(_) => Phrase::new("defence-turn-follow-up")
                .with("number", number(Turn::is_follow_up))
                .with("most", FOLLOW_UPS),
        };
        phrase.with("aspect", turn.point().map(|it| plain(&self.aspect(it))).unwrap_or_default())
    }

    fn decision(&self, Decision { course, because }: Decision) -> Vec<Span> {
        let aspect = course.point().map(|it| plain(&self.aspect(it))).unwrap_or_default();
        let code = format!("defence-because-{because:?}").to_lowercase();
        self.words.say(&Phrase::new(&code).with("aspect", aspect).with("most", FOLLOW_UPS))
    }

    fn attachment(&self, turn: &Turn, at: usize) -> Option<AttachedAnswer> {
        let question = &self.round.question;
        let place = question.exhibits.first().and_then(|it| {
            let (first, last) = (it.excerpt.lines.first()?.new?, it.excerpt.lines.last()?.new?);
            Some(format!("{}:{first}-{last}", it.excerpt.path))
        });
        Some(AttachedAnswer {
            id: turn.id.clone(),
            about: question.about.clone(),
            place: place.unwrap_or_default(),
            event: question.event.clone(),
            question: turn.wording.as_ref()?.question.clone()?,
            words: turn.words().filter(|it| !it.is_empty())?.to_owned(),
            is_after_feedback: at > 0,
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        let (round, score) = (self.round, self.round.score()?);
        let is_judged =
            |it: &Turn| matches!(it.judgement.as_ref().map(|it| &it.judge), Some(Judge::Model(_)));
        let judge = match (round.turns.iter().any(is_judged), round.is_self_checked()) {
            (true, true) => "both",
            (true, false) => "model",
            (false, _) => "student",
        };
        let first = Round { turns: round.turns[..1].to_vec(), ..round.clone() }.score();
        let sentences = [
            Some(Phrase::new("defence-result").with("score", score.value).with("judge", judge)),
            first
                .filter(|it| it.value != score.value)
                .map(|it| Phrase::new("defence-result-first").with("score", it.value)),
            score
                .is_capped
                .then(|| Phrase::new("defence-result-capped").with("most", MISCONCEPTION_CAP)),
        ];
        Some(Outcome {
            score: score.value,
            text: self.words.joined(sentences.iter().flatten().map(|it| self.words.say(it))),
        })
    }
}
