//! The facts as a model sees them: each under a short name, and masked.

use std::{cmp::Reverse, collections::HashMap};

use learntrace_base::{ContentHash, EventId, Excerpt, Order, Phrase};
use learntrace_journal::Field;
use learntrace_protocol::Row;
use learntrace_record::{Dossier, Fact, narrative::shorten};
use learntrace_render::{Masker, event_row, event_view};
use learntrace_words::{Words, backticked, plain};

use crate::AgentCause;

const HANDLE: usize = 8;
const LINE_CHARACTERS: usize = 400;

pub struct Evidence<'a> {
    pub dossier: Dossier<'a>,
    pub words: &'a Words,
    pub(crate) mask: Masker,
    /// `None` where two facts would share a handle. Both then go by their ids.
    handles: HashMap<String, Option<&'a Fact>>,
}

impl<'a> Evidence<'a> {
    pub fn new(dossier: Dossier<'a>, words: &'a Words) -> Self {
        let cover =
            [Field::Name, Field::StudentNumber].map(|field| dossier.statements.words(&field));
        let mask = Masker::of(&dossier).hiding(cover.into_iter().flatten());
        let mut handles = HashMap::new();
        for fact in dossier.snapshot.facts() {
            handles.entry(handle(fact)).and_modify(|known| *known = None).or_insert(Some(fact));
        }
        Self { dossier, words, mask, handles }
    }

    /// Redacted, and without the student's name and number or any name that they asked to hide.
    pub fn masked(&self, text: &str) -> String {
        self.mask.text(text)
    }

    pub(crate) fn masked_phrase(&self, phrase: &Phrase) -> Phrase {
        self.mask.phrase(phrase)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        backticked(&self.words.say(phrase))
    }

    pub(crate) fn label(&self, code: &str) -> String {
        self.say(&Phrase::new(code))
    }

    /// By its handle or id, or a commit by the start of its hash.
    pub fn resolve(&self, name: &str) -> Result<&'a Fact, AgentCause> {
        let name = name.trim().trim_matches(['[', ']']);
        let by_hash = || {
            let mut commits = self
                .dossier
                .snapshot
                .commits()
                .filter(|it| name.len() >= 7 && it.commit.starts_with(name));
            self.dossier.fact(&commits.next().filter(|_| commits.next().is_none())?.id)
        };
        let found =
            self.handles.get(name).copied().flatten().or_else(|| self.dossier.fact(&name.into()));
        found.or_else(by_hash).ok_or_else(|| AgentCause::AgentUnknownId { id: shorten(name, 40) })
    }

    pub(crate) fn resolve_all(&self, names: &[String]) -> Result<Vec<EventId>, AgentCause> {
        let mut ids = Vec::new();
        for name in names {
            let id = self.resolve(name)?.id();
            ids.extend((!ids.contains(id)).then(|| id.clone()));
        }
        Ok(ids)
    }

    /// As `[6afdaab1] Commit 6afdaab (2026-03-01): Fix the fee`.
    pub(crate) fn row(&self, fact: &Fact) -> String {
        let row = event_row(fact, &self.dossier, self.words, &self.mask);
        let own = handle(fact);
        let handle = if matches!(self.handles.get(&own), Some(Some(_))) {
            own
        } else {
            row.event.to_string()
        };
        let whose = if fact.is_own() { String::new() } else { self.label("told-not-own") };
        format!("[{handle}] {}: {} {whose}", plain(&row.label), row.summary)
            .trim_end_matches([':', ' '])
            .to_owned()
    }

    /// All that the snapshot holds of a fact, a line at a time.
    pub(crate) fn whole(&self, fact: &Fact) -> Vec<String> {
        let view = event_view(fact, &self.dossier, self.words);
        let text = view.text.lines().filter(|line| *line != view.row.summary && !line.is_empty());
        let files = view.files.iter().map(|file| format!("- {} ({})", file.path, file.note));
        let lines = [self.row(fact)].into_iter().chain(text.map(str::to_owned)).chain(files);
        lines.chain(view.excerpts.iter().flat_map(listing)).collect()
    }

    /// The facts that share most with `query`, best first. It is a search, and claims no connection.
    pub(crate) fn matching(&self, query: &str) -> Vec<&'a Fact> {
        let terms = terms(query);
        let facts: Vec<_> =
            self.dossier.snapshot.facts().map(|fact| (fact, self.searched(fact))).collect();
        let weight = |term: &String| {
            let holders = facts.iter().filter(|(_, text)| text.contains(term)).count();
            1000 / holders.max(1) + 1
        };
        let weights: Vec<_> = terms.iter().map(weight).collect();
        let score = |text: &str| -> usize {
            terms
                .iter()
                .zip(&weights)
                .filter(|(term, _)| text.contains(*term))
                .map(|(_, it)| it)
                .sum()
        };
        let mut found: Vec<_> = facts
            .iter()
            .map(|(fact, text)| (*fact, score(text)))
            .filter(|(_, score)| *score > 0)
            .collect();
        found.order_by_key(|(fact, score)| (!fact.is_own(), Reverse(*score)));
        found.into_iter().map(|(fact, _)| fact).collect()
    }

    fn searched(&self, fact: &Fact) -> String {
        let candidates = self.dossier.candidates.iter();
        let excerpts =
            candidates.flat_map(|it| &it.excerpts).filter(|it| it.event_id == *fact.id());
        let mut texts: Vec<_> =
            excerpts.flat_map(|it| &it.lines).map(|line| line.text.clone()).collect();
        match fact {
            Fact::GitCommit(commit) => {
                texts.extend([commit.commit.clone(), commit.message.clone()]);
                texts.extend(commit.files.iter().map(|change| change.path.clone()));
            }
            Fact::Document(it) => texts.extend([self.row(fact), it.section.text.clone()]),
            Fact::TestLog(log) => {
                texts.extend(log.run.failing.iter().cloned().chain([self.row(fact)]))
            }
            _ => texts.push(self.row(fact)),
        }
        // Masked first, or a search could confirm a hidden name.
        self.masked(&texts.join("\n")).to_lowercase()
    }
}

fn handle(fact: &Fact) -> String {
    match fact {
        Fact::GitCommit(commit) => commit.commit.chars().take(HANDLE).collect(),
        _ => short(fact.id()),
    }
}

/// The short name of a segment, or of a fact that is no commit.
pub(crate) fn short(id: &impl ToString) -> String {
    ContentHash::hashed("", [id.to_string()]).as_str()[1..=HANDLE].to_owned()
}

pub(crate) fn listing(excerpt: &Excerpt) -> Vec<String> {
    let row = |row| match row {
        Row::Gap => "...".to_owned(),
        Row::Line { number, sign, text } => {
            format!("{number} {sign} {}", shorten(text, LINE_CHARACTERS))
        }
    };
    [format!("--- {}", excerpt.path)]
        .into_iter()
        .chain(Row::of(excerpt).into_iter().map(row))
        .collect()
}

/// Words, and in a script without spaces each pair of characters.
fn terms(query: &str) -> Vec<String> {
    const COMMON: &str =
        "the and was were what why how did does this that with for about you when where which";
    let query = query.to_lowercase();
    let words = query.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let words = words.filter(|word| word.len() > 2 && !COMMON.split(' ').any(|it| it == *word));
    let characters: Vec<_> = query.chars().collect();
    let pairs = characters
        .windows(2)
        .filter(|pair| pair.iter().all(|c| !c.is_ascii() && c.is_alphabetic()));
    let terms: Vec<_> =
        words.map(str::to_owned).chain(pairs.map(String::from_iter)).take(40).collect();
    let whole = Some(query.trim().to_owned()).filter(|whole| terms.is_empty() && !whole.is_empty());
    terms.into_iter().chain(whole).collect()
}
