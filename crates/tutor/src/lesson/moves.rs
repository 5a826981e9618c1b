//! What the student does in a lesson, as steps of the journal.

use learntrace_base::{Notice, SpotId};
use learntrace_map::Spot;
use learntrace_model::Usage;
use learntrace_protocol::{LessonMove, LessonView, Manner, Saying};
use learntrace_words::Words;

use super::{Intent, Lesson, Plan, Proposal, intent::is_question};
use crate::{
    Moment, Textbook, Tutor,
    diary::{Help, Step},
    show,
    tutor::checked_words,
};

impl Tutor {
    /// The latest on `spot` itself, or on a feature whose path it lies on.
    pub(crate) fn lesson_on(&self, spot: Spot, textbook: &Textbook) -> Option<&Lesson> {
        self.diary.lessons.iter().rfind(|Lesson { outline, .. }| {
            let is_through = |id: &SpotId| textbook.features_at(spot).iter().any(|it| it.id == *id);
            outline.unit.place(textbook.atlas) == Some(spot)
                || outline.feature().is_some_and(is_through)
        })
    }

    pub(crate) async fn lesson(
        &mut self,
        spot: Spot,
        act: LessonMove,
        textbook: &Textbook<'_>,
        moment: Moment,
        words: &Words,
    ) -> Result<Option<LessonView>, Notice> {
        if let LessonMove::Begin { has_model } = act {
            let manner = Manner {
                with_model: has_model && self.diary.manner.with_model,
                ..self.diary.manner
            };
            let (features, begun) = (textbook.features_at(spot), self.lesson_on(spot, textbook));
            let same = features
                .iter()
                .find(|it| Some(&it.id) == begun.and_then(|it| it.outline.feature()));
            let subject = (spot, same.or(features.first()).copied());
            let outline = Plan::outline(textbook, subject, manner, &self.diary.attempts).await?;
            self.diary.write(None, Step::Lesson(Box::new(outline)), moment.time);
        }
        let Some(lesson) = self.lesson_on(spot, textbook).cloned() else { return Ok(None) };
        let plan = Plan::again(textbook, spot, &lesson.outline).await?;
        match (act, &plan) {
            (LessonMove::Say { steps, saying }, Some(plan))
                if steps == lesson.steps() && !lesson.is_over() =>
            {
                self.say(&lesson, plan, saying, moment)?;
                if !lesson.outline.manner.with_model {
                    self.answer(spot, None, Usage::default(), textbook, moment.time);
                }
            }
            (LessonMove::WithoutModel, _) => {
                self.answer(spot, None, Usage::default(), textbook, moment.time)
            }
            _ => {}
        }
        let topic = textbook.starts().iter().find(|it| it.1 == spot);
        Ok(self.lesson_on(spot, textbook).map(|it| {
            let view = show::lesson(it, plan.as_ref(), textbook, words);
            LessonView { name: topic.map_or(view.name, |it| it.0.clone()), ..view }
        }))
    }

    /// An answer at verify is marked here, by code, and joins the review like any other.
    fn say(
        &mut self,
        lesson: &Lesson,
        plan: &Plan,
        saying: Saying,
        moment: Moment,
    ) -> Result<(), Notice> {
        let check = plan.check(lesson.place);
        let intent = match (saying, check) {
            // With no model to answer it, a question is a request for help.
            (Saying::Words(words), _)
                if !lesson.outline.manner.with_model && is_question(&words) =>
            {
                Intent::Help(Some(checked_words(&words)?.to_owned()))
            }
            (Saying::Words(words), _) => Intent::of_words(checked_words(&words)?),
            (Saying::Help, _) => Intent::Help(None),
            (Saying::Known, _) if lesson.place.check().is_none() => Intent::Known,
            (Saying::Options(chosen), Some(check)) => {
                let chosen = check.checked_choice(chosen)?;
                Intent::Choose {
                    labels: chosen.iter().map(|it| check.choices()[*it].label.clone()).collect(),
                    overlap: check.overlap(&chosen),
                }
            }
            _ => return Ok(()),
        };
        let overlap = match &intent {
            Intent::Choose { overlap, .. } => Some(Some(*overlap)),
            intent => lesson.place.is_second_help(intent).then_some(None),
        };
        let help = if lesson.place.hints == 0 { Help::Shown } else { Help::Asked };
        let is_said =
            self.diary.write(Some(lesson.last.clone()), Step::Said(intent), moment.time).is_some();
        if let Some((check, overlap)) = check.zip(overlap).filter(|_| is_said) {
            self.diary.write(None, Step::Tried(check.attempt(overlap, help, moment)), moment.time);
        }
        Ok(())
    }

    /// Whatever is pending in the lesson on `spot`.
    pub(super) fn answer(
        &mut self,
        spot: Spot,
        proposal: Option<Proposal>,
        tokens: Usage,
        textbook: &Textbook,
        time: learntrace_base::Time,
    ) {
        if let Some((last, deed)) = self
            .lesson_on(spot, textbook)
            .and_then(|it| Some((it.last.clone(), it.deed(proposal, tokens)?)))
        {
            self.diary.write(Some(last), Step::Acted(deed), time);
        }
    }
}
