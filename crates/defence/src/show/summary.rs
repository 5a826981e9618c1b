//! What a rehearsal comes to. It covers what was asked, and nothing more.

use learntrace_base::{Order, Phrase};
use learntrace_protocol::{Summary, TopicRow};
use learntrace_words::Words;

use crate::{Rehearsal, topic::Topic};

pub(super) fn summary(rehearsal: &Rehearsal, words: &Words) -> Summary {
    let scored = Vec::from_iter(rehearsal.rounds.iter().filter(|it| it.score().is_some()));
    // From the questions themselves, so that none counts twice. A student's own ticks are no measure.
    let mean = |is_in: &dyn Fn(Topic) -> bool| {
        let rounds = scored.iter().filter(|it| is_in(it.question.topic));
        let judged = rounds.clone().filter(|it| !it.is_self_checked());
        let scores = Vec::from_iter(judged.filter_map(|it| Some(it.score()?.value)));
        (rounds.count(), scores.iter().sum::<u32>().checked_div(scores.len() as u32))
    };
    let row = |topic: Topic| {
        let (questions, score) = mean(&|it| it == topic || it.parent() == Some(topic));
        (questions > 0).then(|| TopicRow {
            name: words.label(&topic.code()),
            is_child: topic.parent().is_some(),
            questions,
            score,
        })
    };
    let mut weak_points: Vec<_> = rehearsal
        .rounds
        .iter()
        .enumerate()
        .flat_map(|(at, it)| it.weak_points().into_iter().map(move |point| (at, point)))
        .collect();
    weak_points.order_by_key(|(at, _)| rehearsal.rounds[*at].score().map(|it| it.value));

    let (count, score) = mean(&|_| true);
    let checked = rehearsal.rounds.iter().filter(|it| it.is_self_checked()).count();
    let planned = rehearsal.plan.questions.len();
    let is_answered =
        |at: usize| rehearsal.rounds.get(at).is_some_and(|it| it.turns[0].answer.is_some());
    let passed_over = rehearsal.plan.questions.iter().enumerate().filter(|it| !is_answered(it.0));
    let unasked = passed_over.filter_map(|it| it.1.title.as_ref()).chain(&rehearsal.plan.unasked);
    let sentences = [
        Some(Phrase::new("defence-summary").with("count", count).with("planned", planned)),
        score.map(|it| {
            Phrase::new("defence-summary-mean").with("count", count - checked).with("score", it)
        }),
        (checked > 0).then(|| Phrase::new("defence-summary-checked").with("count", checked)),
        (count < rehearsal.plan.questions.len()).then(|| Phrase::new("defence-summary-blank")),
    ];
    let unbacked = rehearsal
        .plan
        .questions
        .iter()
        .filter(|it| it.topic == Topic::Claim && it.exhibits.is_empty());
    Summary {
        lead: words.joined(sentences.iter().flatten().map(|it| words.say(it))),
        caveat: words.say(&Phrase::new("defence-caveat")),
        topics: Topic::ALL.into_iter().filter_map(row).collect(),
        weak_points,
        unasked: unasked.map(|it| words.say(it)).collect(),
        unbacked: unbacked
            .map(|it| words.say(&Phrase::new("defence-unbacked").with("part", &*it.about)))
            .collect(),
    }
}
