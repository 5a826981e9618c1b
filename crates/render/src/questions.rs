//! The candidates as questions, and the gaps that only the student can fill.

use learntrace_evidence::Phrase;
use learntrace_journal::Field;
use learntrace_protocol::{GapQuestion, Question, Questionnaire};
use learntrace_record::{Candidate, Dossier, FIRST_QUESTIONS, NodeType, Snapshot, basis_id};
use learntrace_words::{Words, plain};

use crate::{event_row, mask::Masker, titles::Titles, voice::key};

/// `earlier` is the analysis before this one; a question that it did not raise is new.
pub fn questionnaire(
    dossier: &Dossier,
    earlier: Option<&Snapshot>,
    words: &Words,
) -> Questionnaire {
    let mask = Masker::default();
    let titles = Titles::of(dossier, words, &mask);
    let question = |candidate: &Candidate| {
        let subject = mask.phrase(&candidate.subject);
        let facts = candidate.basis_event_ids.iter().filter_map(|id| dossier.fact(id));
        let typed = dossier.statements.answers.get(&candidate.id);
        Question {
            candidate: candidate.id.clone(),
            basis_id: basis_id(candidate),
            title: titles.get(&candidate.id),
            text: words.say(&subject),
            basis: words.part(&subject, "basis"),
            events: facts.map(|fact| event_row(fact, dossier, words)).collect(),
            uncertainty: words.label(&key("uncertainty", candidate.uncertainty)),
            reasons: candidate
                .reasons
                .iter()
                .map(|reason| words.say(&mask.phrase(reason)))
                .collect(),
            excerpts: candidate.excerpts.iter().map(|excerpt| mask.excerpt(excerpt)).collect(),
            decision: dossier.decision(candidate),
            is_proposed: candidate.node_type == NodeType::Proposed,
            is_stale: typed.is_some() && dossier.decision(candidate).is_none(),
            words: typed
                .map(|(answer, _)| &answer.words)
                .or(dossier.statements.undecided.get(&candidate.id))
                .cloned()
                .unwrap_or_default(),
            is_new: earlier
                .is_some_and(|earlier| earlier.candidates.iter().all(|old| old.id != candidate.id)),
        }
    };
    Questionnaire {
        language: words.language(),
        questions: dossier.snapshot.candidates.iter().map(question).collect(),
        shown_first: FIRST_QUESTIONS,
        gaps: gaps(dossier, words),
    }
}

fn gaps(dossier: &Dossier, words: &Words) -> Vec<GapQuestion> {
    let is_answered = |field: &Field| dossier.statements.words(field).is_some();
    let used_ai = dossier.shows_ai() || is_answered(&Field::AiUnrecorded);
    let course = dossier.statements.brief.iter().flat_map(|brief| &brief.questions);
    let asked = [
        (Field::Goal, true),
        (Field::AiPurpose, dossier.shows_ai()),
        (Field::AiUnrecorded, true),
        (Field::AiChecking, used_ai),
        (Field::Verification, !dossier.has_passing_run()),
        (Field::Reflection, true),
        (Field::NextSteps, true),
    ];
    let fields = asked.into_iter().filter(|(_, is_asked)| *is_asked).map(|(field, _)| field);
    let gap = |field: Field| {
        let phrase = Phrase::new(&format!("field-{}", field.key()));
        let (title, text) = match &field {
            Field::CourseQuestion(text) => (words.label("topic-course-questions"), text.clone()),
            _ => (plain(&words.say(&phrase)), plain(&words.part(&phrase, "question"))),
        };
        GapQuestion { answered: is_answered(&field), field, title, text }
    };
    fields.chain(course.cloned().map(Field::CourseQuestion)).map(gap).collect()
}
