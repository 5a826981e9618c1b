//! The rules' own narrative: which facts and statements go where.

use learntrace_base::{Order, Time};
use learntrace_journal::{Field, Topic, Variant};

use super::{
    Chapter, Item, Narrative, Passage, Sentence, declaration, goal, history, verification,
};
use crate::{Authors, Candidate, Dossier, Fact};

pub fn compose(dossier: &Dossier, variant: Variant) -> Narrative {
    let words = |field| Item::words(dossier, field);
    let count = Passage::accepted(dossier);
    let reworded = (count > 0).then(|| Item::note(Sentence::Reworded { count }));
    let chapters = [
        (Topic::Summary, summary(dossier, variant)),
        (Topic::Goal, [words(Field::Goal)].into_iter().chain(goal::quoted(dossier)).collect()),
        (Topic::Stages, history::stages(dossier, variant)),
        (Topic::AiUse, declaration::chapter(dossier).into_iter().chain(reworded).collect()),
        (Topic::Decisions, decisions(dossier, variant)),
        (Topic::Verification, verification::chapter(dossier)),
        (Topic::CourseQuestions, course_questions(dossier)),
        (Topic::Reflection, vec![words(Field::Reflection)]),
        (Topic::NextSteps, vec![words(Field::NextSteps)]),
        (Topic::Limits, limits(dossier)),
    ];
    let chapters = chapters.into_iter().filter(|(_, items)| !items.is_empty());
    let mut chapters: Vec<_> = chapters.map(|(topic, items)| Chapter { topic, items }).collect();
    super::imported::weave(&mut chapters, dossier);
    Narrative { variant, chapters }
}

fn summary(dossier: &Dossier, variant: Variant) -> Vec<Item> {
    let (runs, ai) = (verification::summary(dossier), declaration::summary(dossier));
    let gaps = [
        dossier.work.is_empty().then(|| history::absence(dossier)),
        runs.is_empty().then_some(Sentence::RunsNone),
        ai.is_empty().then(|| declaration::absence(dossier)),
    ];
    let reworded = Passage::summary(dossier).reworded(dossier, variant);
    let mut work = history::summary(dossier);
    // How much there is stays in the rules' words.
    work.truncate(if reworded.is_some() { 1 } else { work.len() });
    let facts: Vec<_> = work.into_iter().chain(runs).chain(ai).collect();
    let confirmed = confirmed_moments(dossier).len();

    let mut items = reworded.unwrap_or_default();
    items.extend((!facts.is_empty()).then_some(Item::Paragraph(facts)));
    items.extend(gaps.into_iter().flatten().map(Item::note));
    if confirmed > 0 {
        items.extend([
            Item::note(Sentence::MomentsConfirmed { count: confirmed }),
            Item::Highlights,
        ]);
    }
    items.push(Item::Timeline);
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
    moments.order_by_key(|(time, _)| (time.is_none(), *time));
    let mut items: Vec<_> = moments.into_iter().map(|(_, item)| item).collect();
    if items.is_empty() {
        items.push(Item::note(Sentence::MomentsNone));
    }
    items.extend(dossier.statements.attached.iter().cloned().map(Item::Attached));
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

fn limits(dossier: &Dossier) -> Vec<Item> {
    let scope = &dossier.snapshot.scope;
    let (bounds, notices) = (&scope.bounds, dossier.snapshot.notices.len());
    let (documents, logs, sessions) =
        (scope.documents.len(), scope.test_logs.len(), scope.session_files.len());
    let sentences = [
        Some(Sentence::LimitSources {
            git: if scope.git { "yes" } else { "no" },
            documents,
            logs,
            sessions,
        }),
        (scope.authors == Authors::Chosen).then_some(Sentence::LimitAuthorsChosen),
        (scope.authors == Authors::Undivided).then_some(Sentence::LimitAuthorsUndivided),
        bounds
            .starter_commit
            .as_ref()
            .map(|hash| Sentence::LimitStarter { commit: hash.chars().take(7).collect() }),
        Some(bounds.folder())
            .filter(|folder| !folder.is_empty())
            .map(|folder| Sentence::LimitFolder { folder }),
        bounds.from.clone().map(|day| Sentence::LimitFrom { day }),
        bounds.to.clone().map(|day| Sentence::LimitTo { day }),
        scope.encoding.clone().map(|encoding| Sentence::LimitEncoding { encoding }),
        (notices > 0).then_some(Sentence::LimitNotices { count: notices }),
        Some(Sentence::LimitNoProof),
    ];
    sentences.into_iter().flatten().map(Item::note).collect()
}
