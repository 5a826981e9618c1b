//! The last redaction. It also hides what the project is known to hold, and the names that the
//! student asked to mask.

use std::{cell::RefCell, collections::BTreeSet};

use learntrace_base::{Detail, Excerpt, Line, Order, Phrase, without_direction_marks};
use learntrace_record::Dossier;
use learntrace_redact::Redactor;
use learntrace_words::Language;

use crate::mask_words;

const NAME: &str = "[name]";

/// Remembers what it masked, so that the student can be shown.
#[derive(Default)]
pub struct Masker {
    redactor: Redactor,
    /// Longest first, so that a full name goes before a part of it.
    names: Vec<String>,
    hidden_names: RefCell<BTreeSet<String>>,
    /// Of the masks.
    language: Language,
}

impl Masker {
    pub fn of(dossier: &Dossier) -> Self {
        let statements = dossier.statements;
        let redactor = Redactor::new(dossier.snapshot.masks.iter().flatten(), &statements.unmasked);
        // These may hold values that the analysis did not see, or that its rules did not know.
        dossier.excerpts().for_each(|excerpt| redactor.learn_from(&joined(&excerpt)));
        let answers = statements.answers.values().map(|(answer, _)| &answer.words);
        let moments = statements.moments.iter().map(|moment| &moment.words);
        let fields = statements.fields.values();
        let turns = statements
            .episodes
            .iter()
            .flat_map(|it| it.turns.iter().map(|it| &it.text).chain([&it.proposal]));
        answers
            .chain(turns)
            .chain(moments)
            .chain(fields)
            .chain(statements.supplied.iter().flat_map(|it| it.texts()))
            .for_each(|words| redactor.learn_from(words));
        Self { redactor, ..Self::default() }
            .hiding(statements.masked_names.iter().map(String::as_str))
    }

    pub fn hiding<'a>(mut self, names: impl Iterator<Item = &'a str>) -> Self {
        self.names.extend(names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned));
        self.names.order_by_key(|name| std::cmp::Reverse(name.len()));
        self
    }

    /// For a record, which a reader of that language alone must understand.
    pub(crate) fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn redactor(&self) -> &Redactor {
        &self.redactor
    }

    pub fn text(&self, text: &str) -> String {
        let mut text = self.redactor.hide(&without_direction_marks(text)).into_owned();
        for name in &self.names {
            let hidden = hide(&text, name);
            if hidden != text {
                self.hidden_names.borrow_mut().insert(name.clone());
                text = hidden;
            }
        }
        if self.language == Language::Zh { mask_words::in_chinese(&text) } else { text }
    }

    pub fn phrase(&self, phrase: &Phrase) -> Phrase {
        let mut phrase = phrase.clone();
        for (name, detail) in &mut phrase.details {
            match detail {
                _ if learntrace_base::among(name, Phrase::SELECTORS) => {}
                Detail::Number(_) => {}
                Detail::Text(text) => *text = self.text(text),
                Detail::List(items) => items.iter_mut().for_each(|item| *item = self.text(item)),
            }
        }
        phrase
    }

    /// Its lines are masked together, since a label and its value may stand on two.
    pub fn excerpt(&self, excerpt: &Excerpt) -> Excerpt {
        let masked = self.text(&joined(excerpt));
        let line = |(line, text): (&Line, &str)| Line { text: text.to_owned(), ..*line };
        let lines = excerpt.lines.iter().zip(masked.split('\n')).map(line).collect();
        Excerpt { path: self.text(&excerpt.path), lines, ..excerpt.clone() }
    }

    /// Each original, with what stands in its place.
    pub fn into_masked(self) -> Vec<(String, String)> {
        let names = self.hidden_names.into_inner().into_iter().map(|name| (name, NAME.to_owned()));
        names.chain(self.redactor.take_masked()).collect()
    }
}

fn joined(excerpt: &Excerpt) -> String {
    Vec::from_iter(excerpt.lines.iter().map(|line| line.text.replace('\n', " "))).join("\n")
}

/// Any letter case counts. A Latin name must stand as a word, so that "Li" leaves "List" alone.
fn hide(text: &str, name: &str) -> String {
    let joins = |a: Option<char>, b: Option<char>| {
        [a, b].iter().all(|letter| letter.is_some_and(|letter| letter.is_ascii_alphabetic()))
    };
    let (mut hidden, mut done) = (String::new(), 0);
    for (start, _) in text.to_ascii_lowercase().match_indices(&name.to_ascii_lowercase()) {
        let end = start + name.len();
        let inside_a_word = joins(text[..start].chars().next_back(), name.chars().next())
            || joins(name.chars().next_back(), text[end..].chars().next());
        if !inside_a_word {
            hidden.extend([&text[done..start], NAME]);
            done = end;
        }
    }
    hidden + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_go_as_words_and_in_any_case() {
        let masker = Masker::default().hiding(["Li", "Li Wei ", "张三"].into_iter());
        assert_eq!(
            masker.text("LI WEI's List, li_notes.md, 和张三一起"),
            "[name]'s List, [name]_notes.md, 和[name]一起"
        );
    }

    #[test]
    fn what_was_masked_can_be_shown() {
        let masker = Masker::default().hiding(["Wei", "absent"].into_iter());
        masker.text("Ask Wei at wei@example.org");
        let pair = |a: &str, b: &str| (a.to_owned(), b.to_owned());
        assert_eq!(
            masker.into_masked(),
            [pair("Wei", "[name]"), pair("wei@example.org", "[email]")]
        );
    }
}
