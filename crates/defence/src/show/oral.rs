//! A few minutes with one student: their own claims beside the code, and what they did not write about.

use learntrace_base::{Excerpt, Phrase, shorten};
use learntrace_protocol::{Handout, HandoutPart};
use learntrace_words::{Span, Words};

use super::{
    sheet::{Moment, point},
    text,
};
use crate::{Question, question::Exhibit, topic::Topic};

/// A question with its answer takes about this long.
const SECONDS_EACH: u32 = 100;
/// These keep three questions on one page.
const WORDS_SHOWN: usize = 260;
const LINES_SHOWN: usize = 7;
const POINTS_SHOWN: usize = 2;

/// Two questions in three are on the record, as far as it has claims.
pub fn oral(
    (student, project): (&str, &str),
    minutes: u32,
    questions: &[Question],
    moments: &[Moment],
    words: &Words,
) -> Handout {
    let count = (minutes * 60 / SECONDS_EACH).max(1) as usize;
    let mut claims = Vec::from_iter(moments.iter().filter(|it| !it.words.trim().is_empty()));
    // Those with code first, and of them the fullest.
    claims
        .sort_by_key(|it| (it.code.is_none(), std::cmp::Reverse(it.words.len().min(WORDS_SHOWN))));
    let mut unwritten = Vec::from_iter(questions.iter().filter(|it| is_on_code(it)));
    unwritten.retain(|it| !moments.iter().any(|moment| is_about(it, moment)));
    // Another function of a file that they wrote about is a weaker choice than another file.
    unwritten.sort_by_key(|it| moments.iter().any(|moment| shares_file(it, moment)));
    claims.truncate((2 * count).div_ceil(3).max(count.saturating_sub(unwritten.len())));
    unwritten.truncate(count - claims.len());

    let claims = claims
        .into_iter()
        .map(|it| ("defence-sheet-moment", it.title.clone(), claim(it, questions, words)));
    let code = if moments.is_empty() { "defence-oral-topic" } else { "defence-oral-unwritten" };
    let topics = unwritten.into_iter().map(|it| (code, it.heading(words), topic(it, words)));
    let section = |(number, (code, title, mut parts)): (usize, (&str, String, Vec<_>))| {
        parts.push(HandoutPart::Room);
        (words.say(&Phrase::new(code).with("number", number).with("title", title)), parts)
    };
    let lead = Phrase::new("defence-oral-lead").with("project", project).with("minutes", minutes);
    Handout {
        language: words.language(),
        title: text(words, &Phrase::new("defence-oral-title").with("student", student)),
        preface: vec![HandoutPart::Note(words.say(&lead))],
        sections: (1..).zip(claims.chain(topics)).map(section).collect(),
    }
}

fn is_on_code(question: &Question) -> bool {
    !question.exhibits.is_empty()
        && !matches!(question.topic, Topic::Project | Topic::Stack | Topic::Change)
}

fn shares_file(question: &Question, moment: &Moment) -> bool {
    question.exhibits.first().is_some_and(|it| moment.paths.contains(&it.excerpt.path))
}

fn is_about(question: &Question, moment: &Moment) -> bool {
    let name = question.about.rsplit('.').next().unwrap_or_default();
    !name.is_empty()
        && [&moment.title, &moment.basis, &moment.words].iter().any(|it| it.contains(name))
}

fn claim(moment: &Moment, questions: &[Question], words: &Words) -> Vec<HandoutPart> {
    let about = Phrase::new("defence-sheet-moment");
    let ask = if moment.code.is_some() {
        words.say(&Phrase::new("defence-oral-ask"))
    } else {
        words.part(&about, "ask")
    };
    let said = shorten(
        &learntrace_base::one_line(&moment.words),
        WORDS_SHOWN / if moment.words.is_ascii() { 1 } else { 2 },
    );
    let mut parts = vec![HandoutPart::Words { label: String::new(), text: said }];
    parts.extend(moment.code.iter().map(|it| listing(it, None)));
    let same = questions
        .iter()
        .find(|it| is_on_code(it) && shares_file(it, moment) && is_about(it, moment));
    let mut points = Vec::from_iter(same.into_iter().flat_map(|it| shown_points(it, words)));
    if points.is_empty() && !moment.basis.is_empty() {
        points.push(vec![Span::Text(moment.basis.clone())]);
    }
    points.push(words.part(&about, "detail"));
    parts.extend([HandoutPart::Question(ask), listen(words), HandoutPart::List(points)]);
    parts
}

fn topic(question: &Question, words: &Words) -> Vec<HandoutPart> {
    let code =
        question.exhibits.first().map(|Exhibit { excerpt, anchor, .. }| listing(excerpt, *anchor));
    let points = HandoutPart::List(shown_points(question, words));
    code.into_iter()
        .chain([HandoutPart::Question(words.say(&question.ask)), listen(words), points])
        .collect()
}

fn listen(words: &Words) -> HandoutPart {
    HandoutPart::Label(words.label("defence-sheet-listen"))
}

fn shown_points(question: &Question, words: &Words) -> Vec<Vec<Span>> {
    question.points.iter().take(POINTS_SHOWN).map(|it| point(it, words)).collect()
}

/// From the marked lines on, where it is long.
fn listing(excerpt: &Excerpt, anchor: Option<(u32, u32)>) -> HandoutPart {
    let lines = Vec::from_iter(excerpt.lines.iter().filter(|it| !it.text.trim().is_empty()));
    let marked = anchor.and_then(|(first, _)| lines.iter().position(|it| it.new >= Some(first)));
    let start = marked.unwrap_or(0).saturating_sub(1).min(lines.len().saturating_sub(LINES_SHOWN));
    let lines = lines.into_iter().skip(start).take(LINES_SHOWN).cloned().collect();
    HandoutPart::Listing(Excerpt { lines, ..excerpt.clone() })
}
