//! Numbers the citations, and gathers the excerpts that each one carries.

use learntrace_base::{EventId, Excerpt, ExcerptId, Order, Phrase, one_line};
use learntrace_protocol::{Citation, Reference, ReferenceKind, SharedExcerpt};
use learntrace_record::{Dossier, Fact, FileFact, declared_tools};
use learntrace_words::Words;

use crate::{
    event::event_row,
    mask::Masker,
    voice::{sentence_gap, text, with_aside},
    withheld::Withheld,
};

pub(crate) struct Appendix<'a> {
    dossier: &'a Dossier<'a>,
    entries: Vec<Entry<'a>>,
    withheld: &'a Withheld,
    pub shared: Vec<SharedExcerpt>,
}

struct Entry<'a> {
    fact: &'a Fact,
    excerpts: Vec<Excerpt>,
    /// With those that were withheld, so that a part of one cannot get out by another question.
    offered: Vec<Excerpt>,
    quote: Option<String>,
    withheld: usize,
}

impl<'a> Appendix<'a> {
    pub fn new(dossier: &'a Dossier<'a>, withheld: &'a Withheld) -> Self {
        Self { dossier, withheld, entries: Vec::new(), shared: Vec::new() }
    }

    /// The citation numbers of `events`. The contract has made sure that each exists.
    pub fn cite<'i>(&mut self, events: impl IntoIterator<Item = &'i EventId>) -> Vec<u32> {
        let mut numbers: Vec<_> =
            events.into_iter().filter_map(|event| self.index(event)).map(number).collect();
        numbers.order();
        numbers.dedup();
        numbers
    }

    pub fn attach(&mut self, excerpt: &Excerpt) {
        self.attach_part(excerpt, excerpt);
    }

    /// Carries `excerpt` alone, which the student withholds by the `whole` that it was cut from.
    pub fn attach_part(&mut self, whole: &Excerpt, excerpt: &Excerpt) {
        let Some(index) = self.index(&excerpt.event_id) else { return };
        let id = self.dossier.withheld_as(whole);
        let holds = |known: &Excerpt| {
            known.path == excerpt.path
                && excerpt.lines.iter().all(|line| known.lines.contains(line))
        };
        if excerpt.lines.is_empty() || self.entries[index].offered.iter().any(holds) {
            return;
        }
        self.entries[index].offered.push(excerpt.clone());
        if self.share(id, index, &excerpt.path) {
            self.entries[index].excerpts.push(self.withheld.strained(excerpt));
        }
    }

    /// Gives a log that carries no lines yet its last few, where runners print their result.
    pub fn attach_ending(&mut self, log: &Excerpt) {
        let number = self.cite([&log.event_id]);
        if !self.shared.iter().any(|shared| number.contains(&shared.citation)) {
            let lines = log.lines[log.lines.len().saturating_sub(3)..].to_vec();
            self.attach(&Excerpt { lines, ..log.clone() });
        }
    }

    /// Cites a document's words, unless the student withheld them.
    pub fn quote(&mut self, event: &EventId, path: &str, words: &str) -> Option<u32> {
        let index = self.index(event)?;
        // By its file, so that an edit which moves the section does not bring it back. Stored
        // choices may also name the section.
        let by_section = ExcerptId::hashed("excerpt", [event.as_str()]);
        let is_stored = self.dossier.statements.withheld.contains(&by_section);
        let id =
            if is_stored { by_section } else { ExcerptId::hashed("excerpt", ["quoted", path]) };
        self.share(id, index, path).then(|| {
            self.entries[index].quote = Some(one_line(words));
            number(index)
        })
    }

    pub fn citations(&self, words: &Words, mask: &Masker) -> Vec<Citation> {
        let declared = declared_tools(self.dossier);
        let citation = |(index, entry): (usize, &Entry)| {
            let row = event_row(entry.fact, self.dossier, words, mask);
            let aside =
                if let Fact::TraceRecord(_) = entry.fact { row.summary.as_str() } else { "" };
            let withheld = Phrase::new("excerpt-withheld").with("count", entry.withheld);
            let trailer = match entry.fact {
                Fact::GitCommit(commit) => commit.trailers().find(|it| declared.contains_key(it.0)),
                _ => None,
            };
            let trailer = trailer
                .map(|it| Phrase::new("cited-trailer").with("line", without_address(it.1, mask)));
            let remarks = trailer.iter().chain((entry.withheld > 0).then_some(&withheld));
            let remarks = Vec::from_iter(remarks.map(|it| text(words, it)));
            Citation {
                number: number(index),
                label: with_aside(words, row.label, aside),
                event: row.event,
                reference: reference(entry, self.dossier, mask),
                excerpts: entry.excerpts.iter().map(|excerpt| mask.excerpt(excerpt)).collect(),
                remark: (!remarks.is_empty()).then(|| remarks.join(sentence_gap(words.language()))),
            }
        };
        self.entries.iter().enumerate().map(citation).collect()
    }

    /// Lists an excerpt for the student's review, and says whether they let it go out.
    fn share(&mut self, id: ExcerptId, index: usize, path: &str) -> bool {
        let withheld = self.dossier.statements.withheld.contains(&id);
        self.entries[index].withheld += usize::from(withheld);
        self.shared.push(SharedExcerpt {
            id,
            citation: number(index),
            path: path.to_owned(),
            withheld,
        });
        !withheld
    }

    fn index(&mut self, event: &EventId) -> Option<usize> {
        if let Some(index) = self.entries.iter().position(|entry| entry.fact.id() == event) {
            return Some(index);
        }
        let fact = self.dossier.fact(event)?;
        self.entries.push(Entry {
            fact,
            excerpts: Vec::new(),
            offered: Vec::new(),
            quote: None,
            withheld: 0,
        });
        Some(self.entries.len() - 1)
    }
}

fn number(index: usize) -> u32 {
    index as u32 + 1
}

fn reference(entry: &Entry, dossier: &Dossier, mask: &Masker) -> Reference {
    let (mut commit, mut quote) = (None, entry.quote.clone());
    let (kind, target) = match entry.fact {
        Fact::GitCommit(fact) => {
            quote = Some(fact.subject()).filter(|subject| !subject.is_empty());
            (ReferenceKind::Commit, fact.commit.clone())
        }
        Fact::TestLog(log) => {
            commit.clone_from(&log.commit);
            (ReferenceKind::Log, log.path.clone())
        }
        Fact::Imported(fact) => (
            ReferenceKind::Imported,
            fact.sources.first().map(|source| source.target.clone()).unwrap_or_default(),
        ),
        Fact::Document(fact) => (ReferenceKind::Document, fact.path.clone()),
        Fact::NotebookError { path, .. } => (ReferenceKind::Document, path.clone()),
        Fact::UnreadFile { path, .. } | Fact::SourceFile(FileFact { path, .. }) => {
            (ReferenceKind::File, path.clone())
        }
        Fact::Uncommitted { work, .. } => (ReferenceKind::Uncommitted, work.change.path.clone()),
        Fact::TraceRecord(call) => (
            ReferenceKind::Session,
            format!("{} {} #{}", call.host.name(), call.session, call.sequence),
        ),
    };
    let is_earlier = dossier.is_gone(entry.fact.id());
    Reference {
        kind: if is_earlier { ReferenceKind::Earlier } else { kind },
        target: mask.text(&target),
        commit: commit.filter(|_| !is_earlier),
        quote: quote.map(|quote| mask.text(&quote)),
    }
}

/// A trailer as far as the tool's name.
pub(crate) fn without_address(trailer: &str, mask: &Masker) -> String {
    mask.text(trailer.split(['<', '(']).next().unwrap_or(trailer).trim())
}
