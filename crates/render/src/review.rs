//! What the record lacks, said before it is handed in.

use learntrace_base::Phrase;
use learntrace_journal::{Decision, Field, Topic};
use learntrace_protocol::Readiness;
use learntrace_record::{Candidate, Dossier, named_tools, narrative::Passage};
use learntrace_words::{Span, Words};

use crate::voice::key;

/// The sections that any reader expects the student to have written.
const EXPECTED: [Topic; 3] = [Topic::Goal, Topic::Reflection, Topic::NextSteps];

/// How many decisions and episodes make a good record.
const TOLD: usize = 3;

pub(crate) fn readiness(dossier: &Dossier) -> Readiness {
    let statements = dossier.statements;
    let is_told = |id| statements.episode(id).is_some_and(|it| dossier.has_words(it));
    let answers = dossier.candidates.iter().filter(|it| dossier.is_confirmed(it));
    let answers = answers.filter_map(|it| dossier.answer(it));
    let answers = answers.filter(|it| !it.0.words.trim().is_empty() || is_told(&it.0.candidate));
    let told = answers.count()
        + statements.moments.len()
        + statements.attached.len()
        + dossier.told_episodes().filter(|it| dossier.has_words(it)).count();
    let is_open =
        |it: &&_| !dossier.is_confirmed(it) && dossier.decision(it) != Some(Decision::Denied);
    let open = dossier.candidates.iter().filter(is_open).count();
    let required = statements.brief.iter().flat_map(|it| &it.required_sections).copied();
    let required = Vec::from_iter(required.chain(has_ai(dossier).then_some(Topic::AiUse)));
    let is_lacking = |topic: &Topic| match statements.layout.leaves_out(*topic) {
        true => required.contains(topic) || *topic == Topic::Decisions,
        false => {
            let is_wanted = required.contains(topic) || EXPECTED.contains(topic);
            (is_wanted || *topic == Topic::CourseQuestions) && !is_filled(*topic, dossier)
        }
    };
    let lacking = Topic::ALL.into_iter().filter(is_lacking).collect();
    Readiness { told, wanted: TOLD.min(told + open), lacking }
}

fn has_ai(dossier: &Dossier) -> bool {
    dossier.shows_ai()
        || dossier.statements.words(&Field::AiUnrecorded).is_some()
        || !named_tools(dossier).is_empty()
        || dossier.snapshot.commits().any(|it| it.agent.is_some())
}

pub(crate) fn warnings(dossier: &Dossier, words: &Words) -> Vec<Vec<Span>> {
    let statements = dossier.statements;
    let brief = statements.brief.clone().unwrap_or_default();
    let mut warnings = Vec::new();
    for topic in Topic::REQUIRABLE {
        let code =
            match (brief.required_sections.contains(&topic), statements.layout.leaves_out(topic)) {
                (true, true) => "warning-required-left-out",
                (_, is_left_out) if is_left_out || is_filled(topic, dossier) => continue,
                (true, _) => "warning-required",
                _ if EXPECTED.contains(&topic) => "warning-unwritten",
                _ => continue,
            };
        warnings.push(Phrase::new(code).with("section", words.label(&key("topic", topic))));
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

    let has_ai = has_ai(dossier);
    for (field, code) in
        [(Field::AiPurpose, "warning-ai-purpose"), (Field::AiChecking, "warning-ai-checking")]
    {
        warnings.extend((has_ai && statements.words(&field).is_none()).then(|| Phrase::new(code)));
    }

    let is_bare = dossier.told_episodes().any(|it| !dossier.has_words(it));
    warnings.extend(is_bare.then(|| Phrase::new("warning-episode-bare")));

    let candidates = dossier.candidates.iter();
    let Readiness { told, wanted, .. } = readiness(dossier);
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
        ("warning-few", wanted.saturating_sub(told)),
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
            // “AI wrote this part” alone does not say what AI was used for.
            let is_told = |it: &Candidate| it.is_about_ai() && dossier.is_confirmed(it);
            written(Field::AiPurpose)
                || written(Field::AiUnrecorded)
                || dossier.told_episodes().next().is_some()
                || dossier.candidates.iter().any(is_told)
        }
        Topic::Decisions => !dossier.moment_times().is_empty(),
        Topic::Verification => {
            written(Field::Verification)
                || dossier.has_passing_run()
                || !dossier.statements.supplied.is_empty()
        }
        Topic::CourseQuestions => {
            let mut asked = dossier.statements.brief.iter().flat_map(|it| &it.questions);
            asked.all(|text| written(Field::CourseQuestion(text.clone())))
        }
        Topic::Reflection => written(Field::Reflection),
        Topic::NextSteps => written(Field::NextSteps),
        Topic::Summary | Topic::Limits => true,
    }
}
