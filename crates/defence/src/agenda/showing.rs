//! Putting a question together from its quotes and its points.

use learntrace_base::{Phrase, QuestionId};

use crate::{
    Ground, Question,
    find::{Prospect, points, says::Expect},
    question::Exhibit,
    topic::Topic,
};

const AROUND_A_PLACE: u32 = 4;
const MOST_LINKS: usize = 4;

/// A line of a file.
pub(super) type Link = (String, u32);

/// A point, with its line in the first quote or else 0, and the other places that show it.
pub(super) type Shown = (Expect, u32, Vec<Link>);

impl Ground {
    /// The innermost function that holds the line.
    pub(super) fn prospect_at(&self, path: &str, line: u32) -> Option<&Prospect> {
        let holds = |it: &&Prospect| it.path == path && (it.lines.0..=it.lines.1).contains(&line);
        self.prospects.iter().filter(holds).min_by_key(|it| it.lines.1 - it.lines.0)
    }

    /// `None` of a file that was not read.
    pub(super) fn around(&self, (path, line): &Link) -> Option<Exhibit> {
        let lines = line.saturating_sub(AROUND_A_PLACE).max(1)..=line + AROUND_A_PLACE;
        let excerpt = self.excerpt(path, lines.collect());
        let caption = Phrase::new("defence-exhibit-elsewhere");
        (!excerpt.lines.is_empty()).then_some(Exhibit {
            caption,
            excerpt,
            anchor: Some((*line, *line)),
        })
    }

    /// Gives `question` these points, and reveals each place that they name and its quotes lack.
    pub(super) fn with_points(&self, mut question: Question, shown: Vec<Shown>) -> Question {
        let (expected, links): (Vec<_>, Vec<_>) =
            shown.into_iter().map(|(expect, line, links)| ((expect, line), links)).unzip();
        question.points = points(&question.about, &expected);
        for (point, links) in question.points.iter_mut().zip(links) {
            for link in links.into_iter().take(MOST_LINKS) {
                let shows = |it: &Exhibit| it.excerpt.path == link.0 && it.has_line(link.1);
                if !question.exhibits.iter().chain(&question.revealed).any(shows) {
                    let Some(exhibit) = self.around(&link) else { continue };
                    question.revealed.push(exhibit);
                }
                point.links.extend(Some(link).filter(|it| !point.links.contains(it)));
            }
        }
        question
    }
}

impl Question {
    /// With no points yet. `origin` tells it from other questions with that wording.
    pub(super) fn bare(topic: Topic, ask: Phrase, origin: &str, exhibits: Vec<Exhibit>) -> Self {
        Self {
            id: QuestionId::hashed("question", [&ask.code, origin]),
            topic,
            about: origin.to_owned(),
            title: None,
            place: None,
            ask,
            reasons: Vec::new(),
            exhibits,
            revealed: Vec::new(),
            points: Vec::new(),
            seal: None,
            event: None,
        }
    }

    pub(super) fn shares_function(&self, other: &Self) -> bool {
        let path = |it: &Self| it.exhibits.first().map(|it| it.excerpt.path.clone());
        self.about == other.about && path(self) == path(other)
    }
}
