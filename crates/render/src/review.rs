//! What the record lacks, said before it is handed in.

use learntrace_base::Phrase;
use learntrace_journal::{Decision, Field, Topic};
use learntrace_record::{Dossier, named_tools, narrative::Passage};
use learntrace_words::{Span, Words};

use crate::voice::key;

/// The sections that any reader expects the student to have written.
const EXPECTED: [Topic; 3] = [Topic::Goal, Topic::Reflection, Topic::NextSteps];

pub(crate) fn warnings(dossier: &Dossier, words: &Words) -> Vec<Vec<Span>> {
    let statements = dossier.statements;
    let brief = statements.brief.clone().unwrap_or_default();
    let mut warnings = Vec::new();
    for topic in Topic::REQUIRABLE.into_iter().filter(|topic| !is_filled(*topic, dossier)) {
        let about = |code| Phrase::new(code).with("section", words.label(&key("topic", topic)));
        if brief.required_sections.contains(&topic) {
            warnings.push(about("warning-required"));
        } else if EXPECTED.contains(&topic) {
            warnings.push(about("warning-unwritten"));
        }
    }
    let unanswered = brief
        .questions
        .into_iter()
        .filter(|text| statements.words(&Field::CourseQuestion(text.clone())).is_none());
    warnings.extend(
        unanswered.map(|text| Phrase::new("warning-course-question").with("question", text)),
    );
    warnings
        .extend(statements.words(&Field::Name).is_none().then(|| Phrase::new("warning-no-name")));

    let has_ai = dossier.shows_ai()
        || statements.words(&Field::AiUnrecorded).is_some()
        || !named_tools(dossier).is_empty()
        || dossier.snapshot.commits().any(|it| it.agent.is_some());
    for (field, code) in
        [(Field::AiPurpose, "warning-ai-purpose"), (Field::AiChecking, "warning-ai-checking")]
    {
        warnings.extend((has_ai && statements.words(&field).is_none()).then(|| Phrase::new(code)));
    }

    let is_bare = dossier.told_episodes().any(|it| !dossier.has_words(it));
    warnings.extend(is_bare.then(|| Phrase::new("warning-episode-bare")));

    let candidates = dossier.candidates.iter();
    let open = dossier.first_candidates().iter().filter(|it| dossier.decision(it).is_none());
    let undecided = candidates
        .clone()
        .filter(|it| {
            statements.undecided.contains_key(&it.id)
                || dossier.decision(it).is_none() && statements.episode(&it.id).is_some()
        })
        .count();
    let answers = candidates.filter_map(|candidate| dossier.answer(candidate));
    let passages = Passage::all(dossier);
    let standing =
        |is_accepted| passages.iter().filter_map(|it| it.prose(dossier, is_accepted)).count();
    let wordless = answers.filter(|(answer, _)| {
        answer.decision == Decision::Confirmed
            && answer.words.trim().is_empty()
            && statements.episode(&answer.candidate).is_none()
    });
    for (code, count) in [
        ("warning-course-earlier", statements.earlier_course_questions().len()),
        ("warning-undecided", undecided),
        ("warning-open", open.count()),
        ("warning-wordless", wordless.count()),
        ("warning-prose-drafted", standing(false)),
        ("warning-prose-lapsed", statements.accepted_prose.len() - standing(true)),
    ] {
        warnings.extend((count > 0).then(|| Phrase::new(code).with("count", count)));
    }
    warnings.iter().map(|warning| words.say(warning)).collect()
}

fn is_filled(topic: Topic, dossier: &Dossier) -> bool {
    let written = |field| dossier.statements.words(&field).is_some();
    match topic {
        Topic::Goal => written(Field::Goal),
        Topic::Stages => !dossier.work.is_empty(),
        Topic::AiUse => {
            written(Field::AiPurpose) || written(Field::AiUnrecorded) || dossier.tells_episode()
        }
        Topic::Decisions => !dossier.moment_times().is_empty(),
        Topic::Verification => written(Field::Verification) || !dossier.runs().is_empty(),
        Topic::Reflection => written(Field::Reflection),
        Topic::NextSteps => written(Field::NextSteps),
        Topic::Summary | Topic::CourseQuestions | Topic::Limits => true,
    }
}
