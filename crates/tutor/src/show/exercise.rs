//! The exercise in hand: its question, as much support as its unit's level calls for, and then its feedback.

use learntrace_protocol::{
    ExerciseKind, ExerciseView, Explanation, Feedback, Spoken, TraceStep, Wants,
};
use learntrace_words::{Language, Span, Words, plain};

use super::{options, ruled};
use crate::{
    Textbook, Tutor,
    exercise::{Exercise, Key, Rule, verdict},
    hand::{Hand, Outcome, Task},
    phrase,
    predict::{Asked, Case, Program, Verdict},
    review::{Day, HIGHEST, Levels, Support},
};

impl Tutor {
    /// Feedback is worded once, and so outlasts the map that it was given on.
    pub(crate) fn shown_hand(
        &mut self,
        textbook: &Textbook,
        today: Day,
        voices: [&Words; 2],
        language: Language,
    ) -> Option<ExerciseView> {
        let (hand, at) = (self.hand.as_ref()?, usize::from(language == Language::Zh));
        if hand.outcome.is_none() {
            return self.hand_view(textbook, today, voices[at]);
        } else if hand.marked.is_empty() {
            let marked =
                voices.iter().filter_map(|it| self.hand_view(textbook, today, it)).collect();
            self.hand.as_mut()?.marked = marked;
        }
        self.hand.as_ref()?.marked.get(at).cloned()
    }

    fn hand_view(&self, textbook: &Textbook, today: Day, words: &Words) -> Option<ExerciseView> {
        let hand = self.hand.as_ref()?;
        let title = |kind: ExerciseKind, difficulty: u8, name: &str| {
            plain(&words.say(&phrase!(
                "exercise-title",
                kind = format!("{kind:?}").to_lowercase(),
                difficulty = u32::from(difficulty),
                name = name
            )))
        };
        let feedback = hand
            .outcome
            .as_ref()
            .map(|it| Wants::Nothing(Box::new(self.feedback(hand, it, textbook, today, words))));
        let view = |title, question, wants| ExerciseView {
            id: hand.id().clone(),
            title,
            question,
            reworded: hand.reworded.as_ref().map(|it| Spoken::of(it, words)),
            example: Vec::new(),
            hint: Vec::new(),
            code: hand.code.clone(),
            anchor: None,
            wants: feedback.unwrap_or(wants),
        };
        let exercise = match &hand.task {
            Task::Exercise(exercise) => exercise,
            Task::Recall(it) => {
                let wants = if hand.has_asked {
                    Wants::Comparison(Spoken::of(&it.expected, words))
                } else {
                    Wants::Recollection
                };
                return Some(view(
                    title(ExerciseKind::Recall, 0, &it.about),
                    Spoken::of(&it.question, words),
                    wants,
                ));
            }
        };
        let wants = match &exercise.key {
            Key::Choices(_) => Wants::Options(options(exercise, textbook, words)),
            Key::Unrun(program) => Wants::Run(program.job()),
            Key::Outcome(program, case) => {
                let language = if program.is_python { "python" } else { "script" };
                Wants::Value(words.say(&phrase!(
                    if case.asked == Asked::Printed {
                        "exercise-write-printed"
                    } else {
                        "exercise-write-value"
                    },
                    language = language
                )))
            }
        };
        let is_open = hand.outcome.is_none() && !matches!(wants, Wants::Run(_));
        let difficulty = if matches!(wants, Wants::Run(_)) { 0 } else { exercise.difficulty };
        let shown = |is_shown: bool, phrase| {
            if is_open && is_shown { words.say(&phrase) } else { Vec::new() }
        };
        Some(ExerciseView {
            example: shown(
                hand.support == Support::Example,
                phrase!(format!("{}.example", exercise.rule.code())),
            ),
            hint: shown(hand.support == Support::Hint || hand.has_asked, exercise.hint()),
            anchor: exercise.focus.map(|it| textbook.pointer(exercise.unit.spot, (it, it))),
            ..view(
                title(exercise.rule.kind(), difficulty, ""),
                ruled(words.say(&exercise.ask)),
                wants,
            )
        })
    }

    fn feedback(
        &self,
        hand: &Hand,
        outcome: &Outcome,
        textbook: &Textbook,
        today: Day,
        words: &Words,
    ) -> Feedback {
        let exercise = if let Task::Exercise(it) = &hand.task { Some(it) } else { None };
        let (is_passed, verdict) = match outcome {
            Outcome::Void(cause) => {
                return Feedback { verdict: words.say(cause), ..Feedback::default() };
            }
            Outcome::Chosen(chosen) => {
                let overlap = exercise.map_or(0, |it| it.overlap(chosen));
                (overlap == 100, verdict(overlap, exercise))
            }
            Outcome::Predicted(_, Verdict::Right) => (true, phrase!("verdict-right")),
            Outcome::Predicted(typed, Verdict::OtherType) => {
                (false, phrase!("verdict-other-type", typed = typed.trim()))
            }
            Outcome::Predicted(typed, _) => {
                (false, phrase!("verdict-other-value", typed = typed.trim()))
            }
            Outcome::Recalled(share) => (*share == 100, phrase!("verdict-self-checked")),
            Outcome::GaveUp => (false, phrase!("verdict-given")),
        };
        let level = exercise.map(|it| {
            let level = Levels::of(&self.diary.attempts, textbook.atlas).level(it.unit.spot);
            phrase!(
                "outlook-level",
                name = it.unit.name(),
                level = u32::from(level),
                highest = u32::from(HIGHEST)
            )
        });
        let due = self.due_day(hand.id(), today).map(|it| {
            phrase!(
                "outlook-due",
                days = it.0.saturating_sub(today.0).max(0) as u32,
                day = it.written()
            )
        });
        let mut feedback = Feedback {
            is_passed: Some(is_passed),
            verdict: words.say(&verdict),
            outlook: words.joined(level.iter().chain(&due).map(|it| words.say(it))),
            ..Feedback::default()
        };
        match exercise.map(|it| (it, &it.key)) {
            Some((_, Key::Outcome(program, case))) => {
                explain_run(&mut feedback, program, case, textbook, words)
            }
            Some((exercise, _)) => {
                feedback.explanations = explanations(
                    exercise,
                    if let Outcome::Chosen(it) = outcome { it } else { &[] },
                    textbook,
                    words,
                )
            }
            None => {}
        }
        feedback
    }
}

pub(super) fn explanations(
    exercise: &Exercise,
    chosen: &[usize],
    textbook: &Textbook,
    words: &Words,
) -> Vec<Explanation> {
    let explanation = |(at, it): (usize, &crate::exercise::Choice)| Explanation {
        option: Some((it.is_right, chosen.contains(&at))),
        text: [
            words.say(&it.label),
            vec![Span::Text(words.label("option-gap"))],
            words.say(&it.why),
        ]
        .concat(),
        place: textbook.pointer(it.proof.0, (it.proof.1, it.proof.1)),
    };
    let all = exercise.choices().iter().enumerate();
    if exercise.rule != Rule::Order {
        return all.map(explanation).collect();
    }
    let step = |turn: usize| {
        let Explanation { text, place, .. } =
            explanation(all.clone().find(|it| it.1.turn == turn)?);
        let text = [vec![Span::Text(format!("{}. ", turn + 1))], text].concat();
        Some(Explanation { option: None, text, place })
    };
    (0..all.len()).filter_map(step).collect()
}

fn explain_run(
    feedback: &mut Feedback,
    program: &Program,
    case: &Case,
    textbook: &Textbook,
    words: &Words,
) {
    let place = |step: &crate::predict::Step| {
        Some(textbook.pointer(program.piece(&step.piece)?.unit.spot, (step.line, step.line)))
    };
    let own: Vec<_> =
        case.steps.iter().filter(|it| it.piece == program.pieces[0].piece.name).collect();
    let mut lines: Vec<_> = own.iter().map(|it| it.line.to_string()).collect();
    lines.dedup();
    let ending = if case.is_raised {
        "raised".to_owned()
    } else {
        format!("{:?}", case.asked).to_lowercase()
    };
    let told = [
        (
            phrase!(
                format!("run-{ending}"),
                answer = &*case.answer,
                first = program.first_parameter()
            ),
            if case.is_raised { case.steps.last() } else { own.last().copied() },
        ),
        (phrase!("run-path", lines = lines.join(" → ")), own.first().copied()),
    ];
    let explanation = |(phrase, step): (_, Option<_>)| {
        Some(Explanation { option: None, text: words.say(&phrase), place: place(step?)? })
    };
    feedback.explanations = told.into_iter().filter_map(explanation).collect();
    let traced = |step: &crate::predict::Step| {
        Some(TraceStep {
            function: step.piece.clone(),
            place: place(step)?,
            variables: step.variables.clone(),
        })
    };
    feedback.trace = case.steps.iter().filter(|_| program.is_python).filter_map(traced).collect();
}
