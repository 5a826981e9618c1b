//! A few minutes with one student: their own claims beside the code, and what they did not write about.

use std::{cmp::Reverse, collections::BTreeSet};

use learntrace_base::{Detail, Excerpt, Phrase, has_word, one_line, shorten};
use learntrace_journal::Worded;
use learntrace_protocol::{Handout, HandoutPart};
use learntrace_words::{Span, Words, plain};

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
const POINT_WIDTH: usize = 220;

/// Two questions in three are on the record, as far as it has claims.
pub fn oral(
    (student, project): (&str, &str),
    minutes: u32,
    questions: &[Question],
    moments: &[Moment],
    words: &Words,
) -> Handout {
    let count = (minutes * 60 / SECONDS_EACH).max(1) as usize;
    let claims = moments.iter().filter(|it| !it.words.trim().is_empty());
    let mut open = Vec::from_iter(questions.iter().filter(|it| it.topic != Topic::Project));
    let mut claims = Vec::from_iter(claims.map(|moment| {
        let fits =
            open.iter().enumerate().filter_map(|(at, it)| Some((fit(it, moment)?, Reverse(at))));
        (moment, fits.max().map(|(_, at)| open.remove(at.0)))
    }));
    // Those with code first, and of them the fullest.
    claims.sort_by_key(|(it, question)| {
        (question.is_none(), it.code.is_none(), Reverse(it.words.len().min(WORDS_SHOWN)))
    });
    // Another function of a file that they wrote about is a weaker choice than another file.
    let mut unwritten = open;
    unwritten
        .sort_by_key(|it| (!is_on_code(it), moments.iter().any(|moment| shares_file(it, moment))));
    claims.truncate((2 * count).div_ceil(3).max(count.saturating_sub(unwritten.len())));
    let mut asked = BTreeSet::new();
    let mut is_repeat =
        |it: &Question| !asked.insert(format!("{} {:?}", it.ask.code, it.ask.details.get("ask")));
    let repeats = Vec::from_iter(claims.iter().map(|it| it.1.is_some_and(&mut is_repeat)));
    let (again, fresh): (Vec<_>, Vec<_>) = unwritten.into_iter().partition(|it| is_repeat(it));
    let mut unwritten = [fresh, again].concat();
    unwritten.truncate(count - claims.len());

    let claims = claims.into_iter().enumerate().map(|(at, (moment, question))| {
        let said = one_line(&moment.words);
        let text = shorten(&said, WORDS_SHOWN * said.chars().count() / width(&said).max(1));
        let asked = match question {
            // The student has said that our question got it wrong.
            Some(question) if moment.is_corrected => claim(main_lines(question), true, words),
            Some(question) if !repeats[at] => topic(question, words),
            Some(question) => claim(main_lines(question), false, words),
            None => claim(
                moment.code.as_ref().map(|it| listing(it, &moment.basis, None)),
                at % 2 == 0,
                words,
            ),
        };
        let parts = [HandoutPart::Words { label: String::new(), text }].into_iter().chain(asked);
        ("defence-sheet-moment", moment.title.clone(), parts.collect())
    });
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

/// How surely a question is on the moment's own code: by how many of its facts the record repeats.
pub(super) fn fit(question: &Question, moment: &Moment) -> Option<usize> {
    let facts = &question.title.as_ref().filter(|_| is_on_code(question))?.details;
    let is_told = |fact: &Detail| matches!(fact, Detail::Text(text) if !text.is_empty() && has_word(&moment.basis, text));
    let is_elsewhere = !moment.paths.is_empty() && !shares_file(question, moment);
    let names = ["function", "first", "test"].map(|it| facts.get(it).is_some_and(is_told));
    (names.contains(&true) && !is_elsewhere)
        .then(|| 2 * usize::from(names[0]) + facts.values().filter(|it| is_told(it)).count())
}

/// For a claim on which the project gives no fresh question.
fn claim(code: Option<HandoutPart>, is_first: bool, words: &Words) -> Vec<HandoutPart> {
    let (about, on_code) = (Phrase::new("defence-sheet-moment"), Phrase::new("defence-oral-ask"));
    let ask = match (is_first, &code) {
        (false, _) => words.part(&on_code, "second"),
        (true, Some(_)) => words.say(&on_code),
        (true, None) => words.part(&about, "ask"),
    };
    let points = HandoutPart::List(["agrees", "detail"].map(|it| words.part(&about, it)).into());
    code.into_iter().chain([HandoutPart::Question(ask), listen(words), points]).collect()
}

fn topic(question: &Question, words: &Words) -> Vec<HandoutPart> {
    let code = main_lines(question);
    let points = HandoutPart::List(shown_points(question, words));
    code.into_iter()
        .chain([HandoutPart::Question(words.say(&question.ask)), listen(words), points])
        .collect()
}

fn main_lines(question: &Question) -> Option<HandoutPart> {
    let quotes = ["first", "second", "quote"].map(|it| match question.ask.details.get(it) {
        Some(Detail::Text(quote)) => quote.as_str(),
        _ => "",
    });
    let Exhibit { excerpt, anchor, .. } = question.exhibits.first()?;
    Some(listing(excerpt, &quotes.join(" "), *anchor))
}

fn listen(words: &Words) -> HandoutPart {
    HandoutPart::Label(words.label("defence-sheet-listen"))
}

/// The principle answers the question, and another point says what is true of this project. What
/// fits the page goes before both.
fn shown_points(question: &Question, words: &Words) -> Vec<Vec<Span>> {
    let mut points =
        Vec::from_iter(question.points.iter().map(|it| (point(it, words), &it.expected)));
    let is_principle =
        |expected: &Worded| matches!(expected, Worded::Rule(it) if it.code == "point-principle");
    // It stands first only where it is the answer.
    let is_key = points.first().is_some_and(|it| is_principle(it.1));
    points.sort_by_key(|(text, expected)| {
        (width(&plain(text)) > POINT_WIDTH, is_principle(expected) && !is_key)
    });
    points.into_iter().take(POINTS_SHOWN).map(|it| it.0).collect()
}

/// In Latin letters, of which a Chinese character takes two.
fn width(text: &str) -> usize {
    text.chars().map(|it| if it >= '\u{2E80}' { 2 } else { 1 }).sum()
}

/// The lines that `about` speaks of, where it is long, or else the marked ones.
fn listing(excerpt: &Excerpt, about: &str, anchor: Option<(u32, u32)>) -> HandoutPart {
    HandoutPart::Listing(excerpt.passage(LINES_SHOWN, about, anchor.map_or(0, |it| it.0)))
}
