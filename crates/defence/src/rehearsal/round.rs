//! One question with all that followed from it, and what that comes to.

use learntrace_base::{Order, Phrase, StepId};
use learntrace_protocol::Verdict;

use super::step::{Course, Decision, Judge, Judgement, Mark, Wording};
use crate::{Question, limits::MISCONCEPTION_CAP};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub question: Question,
    /// Never empty.
    pub turns: Vec<Turn>,
    /// Its last turn is then void.
    pub is_void: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub id: StepId,
    /// What led to it. `None` is the first question, which asks for every point.
    pub origin: Option<Course>,
    pub wording: Option<Wording>,
    /// Why no model worded it, and why none judged it.
    pub unworded: Option<Phrase>,
    pub unjudged: Option<Phrase>,
    pub answer: Option<Option<String>>,
    pub judgement: Option<Judgement>,
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    /// Of 100.
    pub value: u32,
    pub is_capped: bool,
}

impl Turn {
    pub fn new(id: StepId, origin: Option<Course>) -> Self {
        Self {
            id,
            origin,
            wording: None,
            unworded: None,
            unjudged: None,
            answer: None,
            judgement: None,
            decision: None,
        }
    }

    pub fn point(&self) -> Option<usize> {
        self.origin?.point()
    }

    pub fn is_follow_up(&self) -> bool {
        matches!(self.origin, Some(Course::Clarify(_) | Course::Redirect(_)))
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.origin, Some(Course::Teach(_) | Course::Explain(_)))
    }

    pub fn words(&self) -> Option<&str> {
        self.answer.as_ref()?.as_deref()
    }
}

impl Judgement {
    /// A copied answer is at most partly met.
    pub fn verdict(&self, mark: &Mark) -> Verdict {
        if self.is_copied && mark.verdict == Verdict::Met { Verdict::Partly } else { mark.verdict }
    }
}

impl Round {
    pub fn new(question: Question, id: StepId) -> Self {
        Self { question, turns: vec![Turn::new(id, None)], is_void: false }
    }

    pub fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    /// The points that the last turn asks for.
    pub fn asked(&self) -> Vec<usize> {
        self.turn().point().map_or_else(|| (0..self.question.points.len()).collect(), |it| vec![it])
    }

    /// A point's latest verdict, with its turn. Nothing is averaged. A later answer that leaves the
    /// point out changes nothing, and a copied one corrects no misconception.
    pub fn standing(&self, point: usize) -> Option<(Verdict, usize)> {
        let mut standing = None;
        for (at, judgement) in
            self.turns.iter().enumerate().filter_map(|(at, it)| Some((at, it.judgement.as_ref()?)))
        {
            let Some(mark) = judgement.marks.iter().find(|it| it.point == point) else { continue };
            standing = match (standing, judgement.verdict(mark)) {
                (Some(_), Verdict::Missing) => standing,
                (Some((Verdict::Misunderstood, _)), _) if judgement.is_copied => standing,
                (_, verdict) => Some((verdict, at)),
            };
        }
        standing
    }

    /// `None` until an answer has been judged. "I don't know" is no zero, or it would pay to skip.
    pub fn score(&self) -> Option<Score> {
        self.turns
            .iter()
            .filter_map(|it| it.judgement.as_ref())
            .find(|it| it.judge != Judge::Nobody)?;
        let (mut halves, mut is_misunderstood) = (0, false);
        for (at, point) in self.question.points.iter().enumerate() {
            let (verdict, _) = self.standing(at)?;
            halves += point.weight
                * match verdict {
                    Verdict::Met => 2,
                    Verdict::Partly => 1,
                    Verdict::Missing | Verdict::Misunderstood => 0,
                };
            is_misunderstood |= point.is_key && verdict == Verdict::Misunderstood;
        }
        let is_capped = is_misunderstood && halves / 2 > MISCONCEPTION_CAP;
        Some(Score { value: if is_capped { MISCONCEPTION_CAP } else { halves / 2 }, is_capped })
    }

    /// Those that were judged and not met, the most pressing first.
    pub fn weak_points(&self) -> Vec<usize> {
        let points = &self.question.points;
        let verdicts = (0..points.len()).filter_map(|at| Some((at, self.standing(at)?.0)));
        let mut weak: Vec<_> = verdicts.filter(|(_, it)| *it != Verdict::Met).collect();
        weak.order_by_key(|&(at, verdict)| {
            (
                verdict != Verdict::Misunderstood,
                !points[at].is_key,
                std::cmp::Reverse(points[at].weight),
            )
        });
        weak.into_iter().map(|(at, _)| at).collect()
    }

    /// The points that have been taught, in that order.
    pub fn goals(&self) -> Vec<usize> {
        let mut goals: Vec<_> =
            self.turns.iter().filter(|it| it.is_lesson()).filter_map(Turn::point).collect();
        goals.dedup();
        goals
    }

    pub fn is_self_checked(&self) -> bool {
        self.turns
            .iter()
            .filter_map(|it| it.judgement.as_ref())
            .any(|it| it.judge == Judge::Student)
    }

    /// Whether the student may see what was expected of a point. With a model as judge, it is kept
    /// back for as long as a follow-up could ask for it.
    pub fn shows(&self, point: usize, with_model: bool) -> bool {
        let checks = |turn: &Turn| {
            turn.answer.is_some()
                && turn.unjudged.is_some()
                && turn.point().is_none_or(|it| it == point)
        };
        let ends = |turn: &Turn| {
            turn.is_lesson() || turn.decision.is_some_and(|it| it.course == Course::Stop)
        };
        self.turns[0].answer.is_some()
            && (!with_model
                || self.is_void
                || self.turns.iter().any(|it| checks(it) || ends(it))
                || self.standing(point).is_some_and(|(it, _)| it == Verdict::Met))
    }
}
