//! What the record says of facts that came from an archive of the Python LearnTrace. Their
//! summaries are quoted, never interpreted.

use learntrace_journal::Topic;

use super::{Claim, Item, Sentence, shorten};
use crate::{Dossier, Fact, ImportedFact, SourceKind};

const QUOTED: usize = 8;

pub(super) fn facts<'a>(dossier: &Dossier<'a>) -> impl Iterator<Item = &'a ImportedFact> {
    let facts = dossier.snapshot.facts();
    facts.filter_map(|fact| if let Fact::Imported(fact) = fact { Some(fact) } else { None })
}

/// Those that belong in the section on `topic`.
pub(super) fn quoted(dossier: &Dossier, topic: Topic) -> Vec<Item> {
    let origin = match topic {
        Topic::Stages => SourceKind::GitCommit,
        Topic::Verification => SourceKind::TestLog,
        Topic::AiUse => SourceKind::TraceRecord,
        _ => return Vec::new(),
    };
    let own = Vec::from_iter(facts(dossier).filter(|fact| fact.origin == origin));
    if own.is_empty() {
        return Vec::new();
    }
    let quotes = own.iter().step_by(own.len().div_ceil(QUOTED)).map(|fact| {
        Claim::new(Sentence::ImportedQuote { summary: shorten(&fact.summary, 200) }, [&fact.id])
    });
    vec![Item::note(Sentence::ImportedCount { count: own.len() }), Item::List(quotes.collect())]
}
