//! The candidates as questions, and the gaps that only the student can fill.

use learntrace_base::Phrase;
use learntrace_journal::Field;
use learntrace_protocol::{GapQuestion, ListedTopic, Question, Questionnaire};
use learntrace_record::{
    Candidate, Dossier, Fact, Fate, NodeType, Snapshot, SteeredTopic, basis_id,
};
use learntrace_words::{Words, code_spans, plain};

use crate::{appendix::without_address, event_row, mask::Masker, titles::Titles, voice::key};

/// `earlier` is the analysis before this one; a question that it did not raise is new.
pub fn questionnaire(
    dossier: &Dossier,
    earlier: Option<&Snapshot>,
    words: &Words,
) -> Questionnaire {
    let mask = Masker::of(dossier);
    let titles = Titles::of(dossier, words, |it| mask.phrase(&it.subject));
    let question = |candidate: &Candidate| {
        let subject = mask.phrase(&candidate.subject);
        let facts = candidate.basis_event_ids.iter().filter_map(|id| dossier.fact(id));
        let typed = dossier.statements.answers.get(&candidate.id);
        let sharpened = dossier.sharpened(&candidate.id);
        let row = |fact: &Fact| {
            let mut row = event_row(fact, dossier, words, &mask);
            if let Fact::GitCommit(commit) = fact
                && let Some((_, line)) =
                    commit.trailers().next().filter(|_| candidate.is_about_ai())
            {
                row.summary += &format!(" · {}", without_address(line, &mask));
            }
            row
        };
        Question {
            candidate: candidate.id.clone(),
            basis_id: basis_id(candidate),
            title: match dossier.statements.heading(candidate.id.as_str()) {
                Some(own) => vec![learntrace_words::Span::Text(mask.text(own))],
                None => titles.get(&candidate.id),
            },
            text: sharpened
                .map_or_else(|| words.say(&subject), |it| code_spans(&mask.text(&it.text))),
            worded_by: sharpened.map(|it| mask.text(&it.model)),
            basis: words.part(&subject, "basis"),
            events: facts.map(row).collect(),
            uncertainty: words.label(&key("uncertainty", candidate.uncertainty)),
            reasons: candidate
                .reasons
                .iter()
                .map(|reason| words.say(&mask.phrase(reason)))
                .collect(),
            excerpts: candidate.excerpts.iter().map(|excerpt| mask.excerpt(excerpt)).collect(),
            decision: dossier.decision(candidate),
            is_about_ai: candidate.is_about_ai(),
            is_about_rules: candidate.subject.code.starts_with("ask-agent-rule"),
            is_proposed: candidate.node_type == NodeType::Proposed,
            is_stale: matches!(dossier.fate(&candidate.id), Some(Fate::Earlier { .. })),
            is_reattached: dossier.fate(&candidate.id) == Some(&Fate::Reattached),
            words: typed
                .map(|(answer, _)| &answer.words)
                .or(dossier.statements.undecided.get(&candidate.id))
                .cloned()
                .unwrap_or_default(),
            // What the student asked for or added is no news to them.
            is_new: typed.is_none()
                && dossier.snapshot.asks(candidate)
                && dossier.topic_of(&candidate.id).is_none_or(|it| !it.is_added)
                && earlier.is_some_and(|earlier| !earlier.asks(candidate)),
        }
    };
    Questionnaire {
        language: words.language(),
        topics: listed(dossier, &titles, &mask),
        questions: dossier.candidates.iter().map(question).collect(),
        shown_first: dossier.shown_first(),
        gaps: gaps(dossier, words),
    }
}

pub fn listed_topics(dossier: &Dossier, words: &Words) -> Vec<ListedTopic> {
    let mask = Masker::of(dossier);
    listed(dossier, &Titles::of(dossier, words, |it| mask.phrase(&it.subject)), &mask)
}

fn listed(dossier: &Dossier, titles: &Titles, mask: &Masker) -> Vec<ListedTopic> {
    let topic = |topic: &SteeredTopic| ListedTopic {
        topic: topic.id.clone(),
        name: titles.of_topic(topic),
        paths: topic.paths.iter().map(|path| mask.text(path)).collect(),
        merged: topic.merged.iter().map(|(id, lead)| (id.clone(), titles.led_by(lead))).collect(),
        questions: topic.questions.clone(),
        spare: topic.spare.clone(),
        is_renamed: dossier.statements.steering.names.contains_key(&topic.id),
        is_added: topic.is_added,
        is_dropped: topic.is_dropped,
    };
    dossier.all_topics().iter().map(topic).collect()
}

fn gaps(dossier: &Dossier, words: &Words) -> Vec<GapQuestion> {
    let is_answered = |field: &Field| dossier.statements.words(field).is_some();
    let course = dossier.statements.brief.iter().flat_map(|brief| &brief.questions);
    let asked = [
        (Field::Goal, true),
        (Field::Built, true),
        (Field::AiPurpose, true),
        (Field::AiChecking, true),
        (Field::AiUnrecorded, true),
        (Field::Verification, !dossier.has_passing_run()),
        (Field::Reflection, true),
        (Field::NextSteps, true),
    ];
    let fields =
        asked.into_iter().filter(|(it, is_asked)| *is_asked || is_answered(it)).map(|(it, _)| it);
    let earlier = dossier.statements.earlier_course_questions();
    let gap = |field: Field| {
        let phrase = Phrase::new(&format!("field-{}", field.key()));
        let (title, text) = match &field {
            Field::CourseQuestion(text) => (words.label("topic-course-questions"), text.clone()),
            _ => (plain(&words.say(&phrase)), plain(&words.part(&phrase, "question"))),
        };
        GapQuestion { answered: is_answered(&field), field, title, text }
    };
    fields.chain(course.chain(earlier).cloned().map(Field::CourseQuestion)).map(gap).collect()
}
