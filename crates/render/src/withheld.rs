//! The code that the student held back, so that it gets out through no question's wording and no
//! other excerpt of the same lines.

use std::collections::BTreeSet;

use learntrace_base::{Detail, Excerpt, Phrase, among};
use learntrace_record::{Candidate, Dossier};

/// The details of a question that say where it is. All others may quote code.
const PLACES: &str = "commit earlier file files function host other passed test tested";
/// A shorter line, such as a closing brace, stands everywhere and gives nothing away.
const TELLING_BYTES: usize = 8;

pub(crate) struct Withheld {
    excerpts: Vec<Excerpt>,
    /// Each with its file, and without its spaces.
    lines: BTreeSet<(String, String)>,
}

impl Withheld {
    pub fn of(dossier: &Dossier) -> Self {
        let is_withheld =
            |it: &Excerpt| dossier.statements.withheld.contains(&dossier.withheld_as(it));
        let excerpts: Vec<_> = dossier.excerpts().filter(is_withheld).collect();
        let lines = excerpts.iter().flat_map(|excerpt| {
            excerpt.lines.iter().map(|line| (excerpt.path.clone(), packed(&line.text)))
        });
        Self { lines: lines.collect(), excerpts }
    }

    /// Whether free text about `candidate` might quote that code.
    pub fn touches(&self, candidate: &Candidate) -> bool {
        candidate.excerpts.iter().any(|own| self.excerpts.iter().any(|it| it.path == own.path))
    }

    pub fn holds_any(&self, excerpt: &Excerpt) -> bool {
        self.excerpts.contains(excerpt) || self.strained(excerpt) != *excerpt
    }

    /// The question, with an ellipsis for whatever it would quote of that code.
    pub fn question(&self, candidate: &Candidate) -> Phrase {
        let is_its_own = candidate.excerpts.iter().any(|it| self.excerpts.contains(it));
        let is_quoted = |text: &str| {
            let is_its_file = |path: &str| candidate.excerpts.iter().any(|it| it.path == path);
            self.lines.iter().any(|(path, line)| is_its_file(path) && line.contains(&packed(text)))
        };
        let mut question = candidate.subject.clone();
        // A model's title and question are prose, of which the student can deny the whole.
        let is_ruled = candidate.node_type != learntrace_record::NodeType::Proposed;
        let is_named_by_comment = question.details.get("named") == Some(&"comment".into());
        for (name, detail) in question.details.iter_mut().filter(|_| is_ruled) {
            if let Detail::Text(text) = detail
                && !among(name, PLACES)
                && !among(name, Phrase::SELECTORS)
                && (name != "topic" || is_named_by_comment)
                && (is_its_own || is_quoted(text))
            {
                *text = "…".to_owned();
            }
        }
        question
    }

    /// `excerpt` without the lines that a withheld one of the same file holds.
    pub fn strained(&self, excerpt: &Excerpt) -> Excerpt {
        let mut strained = excerpt.clone();
        strained.lines.retain(|line| {
            let text = packed(&line.text);
            text.len() < TELLING_BYTES || !self.lines.contains(&(excerpt.path.clone(), text))
        });
        strained
    }
}

fn packed(text: &str) -> String {
    text.split_whitespace().collect()
}
