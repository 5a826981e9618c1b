//! The words that name what the student cited in an answer.

use learntrace_base::Phrase;
use learntrace_journal::OwnCitation;
use learntrace_record::{Dossier, Fact};
use learntrace_words::{Span, Words};

use crate::mask::Masker;

/// Such as "Commit `1a2b3c4`, `shop.py`, lines 3–9".
pub fn citation_label(
    citation: &OwnCitation,
    dossier: &Dossier,
    words: &Words,
    mask: &Masker,
) -> Vec<Span> {
    let commit = match dossier.fact(&citation.event) {
        Some(Fact::GitCommit(it)) => Some(it.commit.chars().take(7).collect::<String>()),
        _ => None,
    };
    let numbers = || citation.lines.iter().filter_map(|line| line.new);
    let lines = numbers().min().zip(numbers().max()).map(|(first, last)| {
        let code = if first == last { "cited-line" } else { "cited-lines" };
        Phrase::new(code).with("first", first.to_string()).with("last", last.to_string())
    });
    let path = Some(&*citation.path).filter(|it| !it.is_empty());
    let parts = [
        commit.map(|it| Phrase::new("event-commit").with("commit", it)),
        path.map(|it| Phrase::new("cited-file").with("path", mask.text(it))),
        lines,
    ];
    let parts = Vec::from_iter(parts.iter().flatten().map(|it| words.say(it)));
    parts.join(&Span::Text(words.label("cited-separator")))
}
