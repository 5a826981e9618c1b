//! A rehearsal's report as a handout. It holds what the page shows, and no more.

use learntrace_base::Phrase;
use learntrace_protocol::{
    ExchangeView, Handout, HandoutPart, PointView, QuestionView, RehearsalView, Reply, Spoken,
    Verdict,
};
use learntrace_words::{Span, Words};

use super::{summary::summary, text};
use crate::Rehearsal;

pub fn report(
    rehearsal: &Rehearsal,
    view: &RehearsalView,
    (project, day): (&str, &str),
    words: &Words,
) -> Handout {
    let summary = summary(rehearsal, words);
    let topics = summary.topics.iter().map(|it| {
        let level = if it.is_child { "child" } else { "parent" };
        words.say(
            &Phrase::new("defence-report-topic")
                .with("topic", &*it.name)
                .with("level", level)
                .with("count", it.questions)
                .with("score", it.score.map_or("none".to_owned(), |it| it.to_string())),
        )
    });
    let meters = view.meters.iter().map(|it| {
        let used = it.used.map_or("none".to_owned(), |it| it.to_string());
        let meter = Phrase::new("defence-report-meter")
            .with("label", &*it.label)
            .with("limit", it.limit.to_string())
            .with("used", used);
        words.joined([words.say(&meter), vec![Span::Text(it.remark.clone())]])
    });
    let weak = summary.weak_points.iter().filter_map(|&(at, point)| {
        let (question, point) =
            view.questions.get(at).and_then(|it| Some((it, it.points.get(point)?)))?;
        let place = Phrase::new("defence-report-weak")
            .with("number", at + 1)
            .with("about", &*question.about);
        Some(words.joined([verdict(point, point.verdict.map(|it| it.0), words), words.say(&place)]))
    });
    let mut preface = vec![
        HandoutPart::Text(words.say(
            &Phrase::new("defence-report-lead").with("title", &*view.row.title).with("day", day),
        )),
        HandoutPart::Text(summary.lead),
        HandoutPart::Note(summary.caveat),
        HandoutPart::List(topics.collect()),
        HandoutPart::Note(words.joined(meters)),
    ];
    preface.retain(|it| *it != HandoutPart::List(Vec::new()));
    let weak = Vec::from_iter(summary.unbacked.iter().cloned().chain(weak));
    if !weak.is_empty() {
        preface.extend([
            HandoutPart::Label(words.label("defence-report-go-over")),
            HandoutPart::List(weak),
        ]);
    }
    if !summary.unasked.is_empty() {
        preface.extend([
            HandoutPart::Label(words.label("defence-report-unasked")),
            HandoutPart::List(summary.unasked),
        ]);
    }
    let asked = view
        .questions
        .iter()
        .enumerate()
        .filter(|(_, it)| !it.exchanges.is_empty() || it.voided.is_some());
    let section = |(at, it): (usize, &QuestionView)| {
        let heading = Phrase::new("defence-heading")
            .with("number", at + 1)
            .with("topic", &*it.topic)
            .with("about", &*it.about);
        (words.say(&heading), question(it, words))
    };
    Handout {
        language: words.language(),
        title: text(words, &Phrase::new("defence-report-title").with("project", project)),
        preface,
        sections: asked.map(section).collect(),
    }
}

fn question(view: &QuestionView, words: &Words) -> Vec<HandoutPart> {
    let mut parts = Vec::new();
    for exhibit in &view.exhibits {
        parts.extend([
            HandoutPart::Note(vec![Span::Text(exhibit.caption.clone())]),
            HandoutPart::Listing(exhibit.excerpt.clone()),
        ]);
    }
    parts.extend(view.exchanges.iter().flat_map(|it| exchange(it, view, words)));
    parts.extend(view.warning.clone().map(HandoutPart::Note));
    let points: Vec<_> = view.points.iter().filter_map(|it| point(it, view, words)).collect();
    if !points.is_empty() {
        parts.extend([
            HandoutPart::Label(words.label("defence-report-points")),
            HandoutPart::List(points),
        ]);
    }
    parts.push(match &view.outcome {
        Some(outcome) => HandoutPart::Text(outcome.text.clone()),
        None => HandoutPart::Note(words.say(&Phrase::new("defence-report-blank"))),
    });
    parts
}

fn exchange(view: &ExchangeView, question: &QuestionView, words: &Words) -> Vec<HandoutPart> {
    let mut parts = vec![HandoutPart::Label(view.label.clone())];
    parts.extend(view.lesson.as_ref().map(|it| HandoutPart::Text(credited(it, words))));
    parts.extend(view.question.as_ref().map(|it| HandoutPart::Question(credited(it, words))));
    parts.extend(view.unworded.clone().map(HandoutPart::Note));
    parts.extend(view.answer.clone().map(|answer| HandoutPart::Words {
        label: words.label("words-answer"),
        text: match answer {
            Reply::Words(text) => text,
            Reply::Aloud => words.label("defence-report-aloud"),
            Reply::DontKnow => words.label("defence-report-unknown"),
        },
    }));
    let marks = view.marks.iter().map(|mark| {
        let quote = mark
            .quote
            .as_ref()
            .map(|it| words.say(&Phrase::new("defence-report-quote").with("quote", &**it)));
        words.joined([
            verdict(&question.points[mark.point], Some(mark.verdict), words),
            quote.unwrap_or_default(),
            mark.remark.clone(),
        ])
    });
    parts.extend(view.judge.iter().flat_map(|it| {
        [
            HandoutPart::Note(vec![Span::Text(it.clone())]),
            HandoutPart::List(marks.clone().collect()),
        ]
    }));
    parts.extend(view.remarks.iter().chain(&view.decision).cloned().map(HandoutPart::Note));
    parts
}

fn point(view: &PointView, question: &QuestionView, words: &Words) -> Option<Vec<Span>> {
    let source = view.verdict.and_then(|(_, at)| question.exchanges.get(at));
    let place = Phrase::new("defence-report-place")
        .with("weight", view.weight)
        .with("line", view.line.unwrap_or(0))
        .with("answer", source.map_or("none", |it| &it.label));
    Some(words.joined([
        verdict(view, view.verdict.map(|it| it.0), words),
        credited(view.expected.as_ref()?, words),
        words.say(&place),
    ]))
}

fn verdict(point: &PointView, verdict: Option<Verdict>, words: &Words) -> Vec<Span> {
    let aspect = learntrace_words::plain(&point.aspect);
    words.say(
        &Phrase::new("defence-report-verdict")
            .with("aspect", aspect)
            .with("verdict", verdict.map_or("none", Verdict::key)),
    )
}

fn credited(spoken: &Spoken, words: &Words) -> Vec<Span> {
    let credit = spoken
        .model
        .as_ref()
        .map(|it| words.say(&Phrase::new("defence-report-worded").with("model", &**it)));
    words.joined([spoken.text.clone(), credit.unwrap_or_default()])
}
