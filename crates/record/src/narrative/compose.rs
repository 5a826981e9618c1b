//! The rules' own narrative: which facts and statements go where.

use learntrace_evidence::{Id, Time};
use learntrace_journal::{Decision, Field, Topic, Variant};
use learntrace_materials::Purpose;

use super::{
    Chapter, Item, Narrative, Passage, Sentence, declaration, history, shorten, verification,
};
use crate::{Authors, Dossier, FIRST_QUESTIONS, Fact, SectionFact};

const GOAL_HEADINGS: [&str; 7] = ["goal", "objective", "purpose", "目标", "目的", "需求", "任务"];
const OPENING_HEADINGS: [&str; 6] =
    ["overview", "introduction", "about", "description", "简介", "概述"];
const QUOTED_CHARACTERS: usize = 420;

pub fn compose(dossier: &Dossier, variant: Variant) -> Narrative {
    let questions = dossier.statements.brief.iter().flat_map(|brief| &brief.questions);
    let words = |field| Item::words(dossier, field);
    let count = Passage::accepted(dossier);
    let reworded = (count > 0).then(|| Item::note(Sentence::Reworded { count }));
    let chapters = [
        (Topic::Summary, summary(dossier, variant)),
        (Topic::Goal, [words(Field::Goal)].into_iter().chain(stated_goal(dossier)).collect()),
        (Topic::Stages, history::stages(dossier, variant)),
        (Topic::AiUse, declaration::chapter(dossier).into_iter().chain(reworded).collect()),
        (Topic::Decisions, decisions(dossier, variant)),
        (Topic::Verification, verification::chapter(dossier)),
        (
            Topic::CourseQuestions,
            questions.map(|text| words(Field::CourseQuestion(text.clone()))).collect(),
        ),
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

/// The opening of the section that best states the task: a brief before a README before a report.
fn stated_goal(dossier: &Dossier) -> Option<Item> {
    let bounds = &dossier.snapshot.scope.bounds;
    let quotable = dossier.snapshot.sections().filter(|fact| fact.purpose <= Purpose::Report);
    let is_headed = |fact: &SectionFact, words: &[&str]| {
        let heading = fact.section.heading.as_deref().unwrap_or_default().to_lowercase();
        words.iter().any(|word| heading.contains(word))
    };
    // Beside the student's own words, only a section that says that it is the goal will do.
    let is_unwritten = dossier.statements.words(&Field::Goal).is_none();
    let opens = |fact: &SectionFact| is_headed(fact, &OPENING_HEADINGS) || fact.section.level <= 1;
    let quotable =
        quotable.filter(|fact| is_headed(fact, &GOAL_HEADINGS) || is_unwritten && opens(fact));
    let quotable = quotable.filter_map(|fact| Some((fact, opening(fact)?)));
    let (fact, text) = quotable.min_by_key(|(fact, _)| {
        let names_goal = is_headed(fact, &GOAL_HEADINGS);
        (
            !bounds.holds_path(&fact.path),
            fact.path.matches('/').count() > 1,
            fact.purpose,
            &fact.path,
            !names_goal,
        )
    })?;
    Some(Item::Quotation { event: fact.id.clone(), text: shorten(text, QUOTED_CHARACTERS) })
}

/// The first paragraph that is a sentence or more, and so no title, date or command.
fn opening(fact: &SectionFact) -> Option<&str> {
    let mut paragraphs = fact.section.text.split("\n\n").map(str::trim).take(3);
    paragraphs.find(|text| {
        text.len() >= 40 && text.ends_with(['.', '。', '!', '！'])
            || text.len() >= 160 && !text.ends_with([':', '：'])
    })
}

fn decisions(dossier: &Dossier, variant: Variant) -> Vec<Item> {
    let mut moments = confirmed_moments(dossier);
    moments.sort_by_key(|(time, _)| (time.is_none(), *time));
    let mut items: Vec<_> = moments.into_iter().map(|(_, item)| item).collect();
    if items.is_empty() {
        items.push(Item::note(Sentence::MomentsNone));
    }
    items.extend(dossier.statements.attached.iter().cloned().map(Item::Attached));
    let first = dossier.snapshot.candidates.iter().take(FIRST_QUESTIONS);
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

/// What the student confirmed or added, each with its time.
pub(crate) fn confirmed_moments(dossier: &Dossier) -> Vec<(Option<Time>, Item)> {
    let confirmed = dossier.snapshot.candidates.iter().filter_map(|candidate| {
        let (answer, _) = dossier.answer(candidate)?;
        let words = Some(answer.words.clone()).filter(|words| !words.trim().is_empty());
        let item = Item::Moment {
            candidate: candidate.id.clone(),
            decision: Some(answer.decision),
            words,
        };
        matches!(answer.decision, Decision::Confirmed | Decision::Supplemented)
            .then_some((candidate.time, item))
    });
    let own_event = |id: &Id| dossier.fact(id).filter(|fact| fact.is_own()).map(Fact::time);
    let added = dossier.statements.moments.iter();
    confirmed
        .chain(added.filter_map(|moment| {
            Some((own_event(&moment.event)?, Item::OwnMoment(moment.clone())))
        }))
        .collect()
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
        (notices > 0).then_some(Sentence::LimitNotices { count: notices }),
        Some(Sentence::LimitNoProof),
    ];
    sentences.into_iter().flatten().map(Item::note).collect()
}
