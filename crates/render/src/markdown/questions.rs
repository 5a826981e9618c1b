use learntrace_base::Phrase;
use learntrace_protocol::{ListedTopic, Question, Questionnaire};
use learntrace_words::{Span, Words};

use super::syntax::{fenced, inline, quote, text};
use crate::{
    listing,
    voice::{key, lead_in, sentence_gap},
};

/// The answers in `questionnaire` have been masked.
pub fn questions_markdown(questionnaire: &Questionnaire, project: &str, words: &Words) -> String {
    let say = |code| inline(&words.say(&Phrase::new(code).with("project", project)));
    let preface =
        if questionnaire.questions.is_empty() { "questions-none" } else { "questions-preface" };
    let mut parts = vec![format!("# {}", say("questions-title")), say(preface)];
    parts.extend(topics(questionnaire, words));
    for (index, each) in questionnaire.questions.iter().enumerate() {
        let is_extra = index >= questionnaire.shown_first;
        parts.extend(
            (index == questionnaire.shown_first).then(|| format!("## {}", say("questions-more"))),
        );
        parts.push(format!(
            "{} {}. {}",
            if is_extra { "###" } else { "##" },
            index + 1,
            inline(&each.title)
        ));
        parts.extend(question(each, words));
    }
    let gaps = questionnaire.gaps.iter().filter(|gap| !gap.answered);
    let gaps: Vec<_> = gaps.map(|gap| format!("- {}", text(&gap.text))).collect();
    if !gaps.is_empty() {
        parts.extend([format!("## {}", say("questions-gaps")), gaps.join("\n")]);
    }
    super::file(parts)
}

/// Each with its files and the numbers of its questions.
fn topics(questionnaire: &Questionnaire, words: &Words) -> Vec<String> {
    let row = |topic: &ListedTopic| {
        let asked = (1..).zip(&questionnaire.questions);
        let numbers = asked.filter(|it| topic.questions.contains(&it.1.candidate));
        let numbers = Vec::from_iter(numbers.map(|it: (usize, _)| it.0.to_string()));
        let place = Phrase::new("questions-topic")
            .with("files", topic.paths.clone())
            .with("count", numbers.len())
            .with("numbers", numbers);
        format!("- {}{}", inline(&topic.name), inline(&words.itemised(&place)))
    };
    let rows = Vec::from_iter(questionnaire.topics.iter().filter(|it| !it.is_dropped).map(row));
    match rows.is_empty() {
        true => Vec::new(),
        false => vec![format!("## {}", words.label("questions-topics")), rows.join("\n")],
    }
}

fn question(question: &Question, words: &Words) -> Vec<String> {
    let point = |label, value: String| format!("- {}{value}", lead_in(words, &words.label(label)));
    let reasons: Vec<_> = question.reasons.iter().map(|reason| inline(reason)).collect();
    let reasons = reasons.join(sentence_gap(words.language()));
    let decision =
        question.decision.map_or("decision-open".to_owned(), |decision| key("decision", decision));
    let events = question.events.iter().map(|row| {
        format!("  - {} {}", inline(&row.label), text(&row.summary)).trim_end().to_owned()
    });
    let mut points = vec![point("questions-basis", inline(&question.basis))];
    points.extend(events);
    points.extend(question.worded_by.iter().map(|it| point("questions-worded-by", text(it))));
    points.extend([
        point("questions-uncertainty", format!("{}\n  - {reasons}", question.uncertainty)),
        point("questions-decision", words.label(&decision)),
        point("questions-id", inline(&[Span::Code(question.candidate.to_string())])),
    ]);
    let lines: Vec<_> =
        question.excerpts.iter().flat_map(listing::of_excerpt).map(|(_, line)| line).collect();
    let excerpts = if lines.is_empty() { String::new() } else { fenced(lines) };
    vec![inline(&question.text), quote(&question.words), points.join("\n"), excerpts]
}
