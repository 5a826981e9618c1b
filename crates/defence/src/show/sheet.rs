//! A teacher's sheet for an oral exam. It has no weight, score or grade, and no model had a part in it.

use learntrace_base::{Excerpt, ExcerptKind, Phrase, file_name};
use learntrace_protocol::{Handout, HandoutPart, OralQuestion, Spoken};
use learntrace_words::{Span, Words, backticked};

use super::{oral::fit, text};
use crate::{
    Question,
    limits::FOLLOW_UPS,
    question::{Exhibit, Point},
};

const LINES_BESIDE: usize = 8;

/// A moment as a hand-in tells it.
pub struct Moment {
    pub title: String,
    pub words: String,
    /// The files that its evidence shows.
    pub paths: Vec<String>,
    /// The first lines of code that it cites.
    pub code: Option<Excerpt>,
    /// Our own sentence on what the project shows.
    pub basis: String,
    /// The student answered that it was otherwise than the question supposed.
    pub is_corrected: bool,
}

pub fn sheet(
    project: &str,
    student: &str,
    questions: &[Question],
    moments: &[Moment],
    words: &Words,
) -> Handout {
    let say = |code| words.say(&Phrase::new(code));
    let mut moments = Vec::from_iter(moments);
    let mut sections = Vec::from_iter(questions.iter().enumerate().map(|(at, it)| {
        // What the record tells of the same code stands with the question, and is not asked again.
        let told = moments.iter().position(|moment| fit(it, moment).is_some());
        let mut parts = question(it, words);
        parts.splice(1..1, told.map(|at| wrote(moments.remove(at), words)));
        let heading = Phrase::new("defence-heading")
            .with("number", at + 1)
            .with("topic", words.label(&it.topic.code()))
            .with("about", it.heading(words));
        (words.say(&heading), parts)
    }));
    for moment in moments {
        let heading = Phrase::new("defence-sheet-moment")
            .with("number", sections.len() + 1)
            .with("title", &*moment.title);
        let parts = vec![
            HandoutPart::Question(words.part(&heading, "ask")),
            wrote(moment, words),
            HandoutPart::Label(words.label("defence-sheet-listen")),
            HandoutPart::List(["agrees", "detail"].map(|it| words.part(&heading, it)).into()),
            HandoutPart::Label(words.label("defence-sheet-follow")),
            HandoutPart::List(vec![words.part(&heading, "probe")]),
        ];
        sections.push((words.say(&heading), parts));
    }
    let student = (!student.is_empty()).then(|| {
        HandoutPart::Text(words.say(&Phrase::new("defence-sheet-student").with("student", student)))
    });
    Handout {
        language: words.language(),
        title: text(words, &Phrase::new("defence-sheet-title").with("project", project)),
        preface: student
            .into_iter()
            .chain([HandoutPart::Note(say("defence-sheet-lead"))])
            .collect(),
        sections,
    }
}

fn wrote(moment: &Moment, words: &Words) -> HandoutPart {
    HandoutPart::Words { label: words.label("defence-sheet-wrote"), text: moment.words.clone() }
}

fn question(question: &Question, words: &Words) -> Vec<HandoutPart> {
    let exhibit = |it: &Exhibit| {
        [
            HandoutPart::Note(vec![Span::Text(text(words, &it.caption))]),
            HandoutPart::Listing(it.excerpt.clone()),
        ]
    };
    let reasons = question.reasons.iter().map(|it| words.part(it, "teacher"));
    let mut parts = vec![HandoutPart::Question(words.say(&question.ask))];
    parts.extend(Some(words.joined(reasons)).filter(|it| !it.is_empty()).map(HandoutPart::Note));
    // On paper, code that only stands beside the question is cut to where it names the subject.
    let name = question.about.rsplit('.').next().unwrap_or_default();
    let printed = question.exhibits.iter().enumerate().filter_map(|(at, it)| {
        if at == 0 || it.caption.code != "defence-exhibit-elsewhere" {
            return Some(it.clone());
        }
        let excerpt = it.excerpt.passage(LINES_BESIDE, name, 0);
        (excerpt.names_from(name) > 0).then(|| Exhibit { excerpt, ..it.clone() })
    });
    parts.extend(printed.flat_map(|it| exhibit(&it)));
    parts.extend([
        HandoutPart::Label(words.label("defence-sheet-listen")),
        HandoutPart::List(question.points.iter().map(|it| point(it, words)).collect()),
    ]);
    // A fix is the answer to its question. Other code would only lengthen the sheet.
    let fixes = question.revealed.iter().filter(|it| it.excerpt.kind == ExcerptKind::Diff);
    parts.extend(fixes.flat_map(exhibit));
    parts.extend([
        HandoutPart::Label(words.label("defence-sheet-follow")),
        HandoutPart::List(
            question
                .points
                .iter()
                .take(FOLLOW_UPS)
                .map(|it| Spoken::of(&it.ruled("probe"), words).text)
                .collect(),
        ),
    ]);
    parts
}

/// With the places that show it.
pub(super) fn point(point: &Point, words: &Words) -> Vec<Span> {
    let places =
        Vec::from_iter(point.links.iter().map(|it| format!("{}:{}", file_name(&it.0), it.1)));
    let see = (!places.is_empty())
        .then(|| words.itemised(&Phrase::new("defence-sheet-see").with("places", places)));
    words.joined([Spoken::of(&point.expected, words).text, see.unwrap_or_default()])
}

/// For other programs. `mask` is given each span by itself, since a name after “token:” would read as one.
pub fn oral_question(
    question: &Question,
    words: &Words,
    mask: &dyn Fn(&str) -> String,
) -> OralQuestion {
    let masked = |mut spans: Vec<Span>| {
        spans.iter_mut().for_each(|(Span::Text(text) | Span::Code(text))| *text = mask(text));
        backticked(&spans)
    };
    let linked = question.revealed.iter().filter(|exhibit| {
        let mut links = question.points.iter().flat_map(|it| &it.links);
        exhibit.excerpt.kind == ExcerptKind::Diff || links.any(|it| it.0 == exhibit.excerpt.path)
    });
    OralQuestion {
        topic: mask(&question.heading(words)),
        question: masked(words.say(&question.ask)),
        excerpts: question.exhibits.iter().chain(linked).map(|it| it.excerpt.clone()).collect(),
        points: question.points.iter().map(|it| masked(point(it, words))).collect(),
    }
}
