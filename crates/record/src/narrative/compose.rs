//! The rules' own narrative: which facts and statements go where.

use learntrace_base::{Order, Phrase, Time};
use learntrace_journal::{Field, Topic, Variant};

use super::{
    Chapter, Item, Narrative, Passage, Sentence, declaration, goal, history, imported, limits,
    verification,
};
use crate::{Candidate, Dossier, Fact};

/// A hand-in has no empty place and no section that the student left out. Its limits name those.
pub fn compose(dossier: &Dossier, variant: Variant) -> Narrative {
    let (layout, is_hand_in) = (&dossier.statements.layout, variant == Variant::HandIn);
    let is_shown = |topic| !(is_hand_in && layout.leaves_out(topic));
    let chapter = |topic| {
        let mut items = match topic {
            Topic::Goal => {
                let own = [Item::words(dossier, Field::Goal)];
                own.into_iter().chain(goal::quoted(dossier)).collect()
            }
            Topic::Summary => summary(dossier, variant, &is_shown),
            Topic::Decisions => decisions(dossier, variant),
            Topic::AiUse => declaration::chapter(dossier),
            Topic::Verification => verification::chapter(dossier),
            Topic::CourseQuestions => course_questions(dossier),
            Topic::Reflection => vec![Item::words(dossier, Field::Reflection)],
            Topic::NextSteps => vec![Item::words(dossier, Field::NextSteps)],
            Topic::Stages => history::stages(dossier, variant),
            Topic::Limits => Vec::new(),
        };
        items.splice(..0, imported::quoted(dossier, topic));
        // A teacher looks for each question that they set, answered or not.
        let keeps_blanks = !is_hand_in || topic == Topic::CourseQuestions;
        items.retain(|it| keeps_blanks || !matches!(it, Item::Words { text: None, .. }));
        Chapter { topic, items }
    };
    let mut chapters = Vec::from_iter(layout.sections().into_iter().map(chapter));
    chapters.retain(|it| !it.items.is_empty());
    let (mut chapters, left_out): (Vec<_>, Vec<_>) =
        chapters.into_iter().partition(|it| is_shown(it.topic));
    let items = limits::chapter(dossier, variant, &chapters, &left_out);
    chapters.push(Chapter { topic: Topic::Limits, items });
    Narrative { variant, chapters }
}

/// What was built, the decisions and the part of AI, and only then how much work there is.
fn summary(dossier: &Dossier, variant: Variant, is_shown: &dyn Fn(Topic) -> bool) -> Vec<Item> {
    let paragraph = |claims: Vec<_>| (!claims.is_empty()).then_some(Item::Paragraph(claims));
    let built = Passage::summary(dossier).reworded(dossier, variant);
    let built = built.unwrap_or_else(|| Vec::from_iter(paragraph(history::built(dossier))));
    let is_asked = variant == Variant::Working || dossier.statements.words(&Field::Built).is_some();
    let built =
        is_asked.then(|| Item::words(dossier, Field::Built)).into_iter().chain(built).collect();
    let has_decisions = is_shown(Topic::Decisions)
        && confirmed_moments(dossier).iter().any(|it| !it.1.is_only_ai_mark(dossier));
    let tells_of_ai = is_shown(Topic::AiUse) && declaration::is_told(dossier);
    let ai = tells_of_ai.then_some(Item::AiHighlights).into_iter();
    let parts = [
        (Sentence::LabelBuilt, built),
        (Sentence::LabelDecisions, Vec::from_iter(has_decisions.then_some(Item::Highlights))),
        (Sentence::LabelAi, ai.chain(paragraph(declaration::summary(dossier))).collect()),
    ];
    let mut items = Vec::new();
    for (label, part) in parts.into_iter().filter(|it| !it.1.is_empty()) {
        items.push(Item::Label(Phrase::of(label)));
        items.extend(part);
    }
    let runs = verification::summary(dossier).filter(|_| is_shown(Topic::Verification));
    let extent = history::extent(dossier).into_iter().chain(runs).collect();
    items.extend(dossier.has_timeline().then_some(Item::Timeline));
    items.extend(paragraph(extent));
    items
}

/// The brief's questions, and then those of an earlier brief that the student answered.
fn course_questions(dossier: &Dossier) -> Vec<Item> {
    let asked = Vec::from_iter(dossier.statements.brief.iter().flat_map(|brief| &brief.questions));
    let words = |text: &String| Item::words(dossier, Field::CourseQuestion(text.clone()));
    let earlier = dossier.statements.earlier_course_questions();
    let note = (!earlier.is_empty()).then(|| Item::note(Sentence::CourseQuestionsEarlier));
    asked.into_iter().map(words).chain(note).chain(earlier.into_iter().map(words)).collect()
}

fn decisions(dossier: &Dossier, variant: Variant) -> Vec<Item> {
    let mut moments = confirmed_moments(dossier);
    // What the student put into words comes before what they only confirmed.
    let is_bare = |item: &Item| matches!(item, Item::Moment { words: None, .. });
    moments.order_by_key(|(time, item)| (is_bare(item), time.is_none(), *time));
    let mut items: Vec<_> = moments.into_iter().map(|(_, item)| item).collect();
    items.extend(dossier.statements.attached.iter().cloned().map(Item::Attached));
    if items.is_empty() && variant == Variant::Working {
        items.push(Item::note(Sentence::MomentsNone));
    }
    let first = dossier.first_candidates().iter();
    let mut open = first.filter(|candidate| dossier.decision(candidate).is_none()).peekable();
    if variant == Variant::Working && open.peek().is_some() {
        items.push(Item::note(Sentence::MomentsOpen));
        items.extend(open.map(|open| Item::Moment {
            candidate: open.id.clone(),
            decision: None,
            words: None,
        }));
    }
    items
}

impl Item {
    /// Whether it is an answer that says nothing but “AI wrote this part”.
    pub fn is_only_ai_mark(&self, dossier: &Dossier) -> bool {
        let Self::Moment { candidate, words: None, .. } = self else { return false };
        dossier.statements.episode(candidate).is_some_and(|it| it.is_ai_written)
    }
}

/// `None` unless the student confirmed it.
pub(super) fn confirmed(candidate: &Candidate, dossier: &Dossier) -> Option<Item> {
    let (answer, _) = dossier.answer(candidate).filter(|_| dossier.is_confirmed(candidate))?;
    let words = Some(answer.words.clone()).filter(|words| !words.trim().is_empty());
    Some(Item::Moment { candidate: candidate.id.clone(), decision: Some(answer.decision), words })
}

/// The decisions that the student confirmed or added, each with its time.
pub(crate) fn confirmed_moments(dossier: &Dossier) -> Vec<(Option<Time>, Item)> {
    let decisions = dossier.candidates.iter().filter(|it| !it.is_about_ai());
    let confirmed = decisions.filter_map(|it| Some((it.time, confirmed(it, dossier)?)));
    let added = dossier.statements.moments.iter().map(|moment| {
        (dossier.fact(&moment.event).and_then(Fact::time), Item::OwnMoment(moment.clone()))
    });
    confirmed.chain(added).collect()
}
