//! What the record says of facts that came from an archive of the Python LearnTrace. Their
//! summaries are quoted, never interpreted.

use learntrace_base::Phrase;
use learntrace_journal::Topic;

use super::{Chapter, Claim, Item, Sentence, shorten};
use crate::{Dossier, Fact, SourceKind};

const QUOTED: usize = 8;

/// Puts them in place of the notes that would say that nothing was recorded.
pub(super) fn weave(chapters: &mut [Chapter], dossier: &Dossier) {
    let facts: Vec<_> = dossier
        .snapshot
        .facts()
        .filter_map(|fact| if let Fact::Imported(fact) = fact { Some(fact) } else { None })
        .collect();
    if facts.is_empty() {
        return;
    }
    let kinds = [
        (SourceKind::GitCommit, Topic::Stages, vec![Sentence::HistoryNone]),
        (SourceKind::TestLog, Topic::Verification, vec![Sentence::RunsNone]),
        (
            SourceKind::TraceRecord,
            Topic::AiUse,
            vec![Sentence::AiNotRecorded, Sentence::AiDeclaredByStudent],
        ),
    ];
    for (origin, topic, absences) in kinds {
        let own: Vec<_> = facts.iter().filter(|fact| fact.origin == origin).collect();
        let absences: Vec<_> = absences.into_iter().map(Item::note).collect();
        for chapter in chapters.iter_mut().filter(|_| !own.is_empty()) {
            chapter.items.retain(|item| !absences.contains(item));
            if chapter.topic == topic {
                let quotes = own.iter().step_by(own.len().div_ceil(QUOTED));
                let quotes = quotes.map(|fact| {
                    Claim::new(
                        Sentence::ImportedQuote { summary: shorten(&fact.summary, 200) },
                        [&fact.id],
                    )
                });
                chapter.items.splice(
                    ..0,
                    [
                        Item::note(Sentence::ImportedCount { count: own.len() }),
                        Item::List(quotes.collect()),
                    ],
                );
            }
        }
    }
    let unscoped = Item::Note(Phrase::of(Sentence::LimitSources {
        git: "no",
        documents: 0,
        logs: 0,
        sessions: 0,
    }));
    for chapter in chapters
        .iter_mut()
        .filter(|chapter| matches!(chapter.topic, Topic::Summary | Topic::Limits))
    {
        chapter.items.retain(|item| *item != unscoped);
        chapter.items.insert(0, Item::note(Sentence::ImportedOrigin));
    }
}
