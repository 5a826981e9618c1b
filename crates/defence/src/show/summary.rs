//! What a rehearsal comes to. It covers what was asked, and nothing more.

use learntrace_base::Phrase;
use learntrace_protocol::{Summary, TopicRow};
use learntrace_words::Words;

use crate::{Rehearsal, topic::Topic};

pub(super) fn summary(rehearsal: &Rehearsal, words: &Words) -> Summary {
    let scored: Vec<_> = rehearsal
        .rounds
        .iter()
        .filter_map(|it| Some((it.question.topic, it.score()?.value)))
        .collect();
    // From the questions themselves, never from other rows, so that none counts twice.
    let mean = |is_in: &dyn Fn(Topic) -> bool| {
        let scores: Vec<_> =
            scored.iter().filter(|(topic, _)| is_in(*topic)).map(|(_, score)| *score).collect();
        Some((scores.len(), scores.iter().sum::<u32>().checked_div(scores.len() as u32)?))
    };
    let row = |topic: Topic| {
        let (questions, score) = mean(&|it| it == topic || it.parent() == Some(topic))?;
        Some(TopicRow {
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
    weak_points.sort_by_key(|(at, _)| rehearsal.rounds[*at].score().map(|it| it.value));

    let (count, score) = mean(&|_| true).unwrap_or_default();
    let checked = rehearsal.rounds.iter().filter(|it| it.is_self_checked()).count();
    let sentences = [
        Some(
            Phrase::new("defence-summary")
                .with("count", count)
                .with("planned", rehearsal.plan.questions.len())
                .with("score", score),
        ),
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
        unbacked: unbacked
            .map(|it| words.say(&Phrase::new("defence-unbacked").with("part", &*it.about)))
            .collect(),
    }
}
