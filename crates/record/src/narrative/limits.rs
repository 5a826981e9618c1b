//! The record's last section, where each caveat is said once.

use learntrace_journal::{Field, Topic, Variant};

use super::{Chapter, Item, Sentence, declaration, history, imported, verification};
use crate::{Authors, Dossier, SourceKind};

/// The sections whose absence the other caveats do not explain.
const WRITTEN: [Topic; 4] = [Topic::Goal, Topic::Decisions, Topic::Reflection, Topic::NextSteps];

/// `shown` and `left_out` are the other sections that hold anything.
pub(super) fn chapter(
    dossier: &Dossier,
    variant: Variant,
    shown: &[Chapter],
    left_out: &[Chapter],
) -> Vec<Item> {
    let notes = gaps(dossier, variant, shown, left_out).into_iter().map(Item::note);
    let scope = scope(dossier).into_iter().map(Item::note);
    notes.chain(verification::superseded(dossier)).chain(scope).collect()
}

/// What the record lacks, and what it has on the student's word alone.
fn gaps(
    dossier: &Dossier,
    variant: Variant,
    shown: &[Chapter],
    left_out: &[Chapter],
) -> Vec<Sentence> {
    let (statements, is_hand_in) = (dossier.statements, variant == Variant::HandIn);
    let has = |chapters: &[Chapter], topic| chapters.iter().any(|it| it.topic == topic);
    let keys = |topics: Vec<Topic>| {
        Some(Vec::from_iter(topics.iter().map(|it| it.key().to_owned())))
            .filter(|it| !it.is_empty())
    };
    let unwritten = WRITTEN.into_iter().filter(|it| !has(shown, *it) && !has(left_out, *it));
    let is_imported = |origin| imported::facts(dossier).any(|it| it.origin == origin);
    let has_sessions = !dossier.snapshot.sessions.is_empty();
    let has_logs = !dossier.snapshot.scope.test_logs.is_empty();
    let is_unstated = |field| statements.words(&field).is_none();
    let is_supplied = !statements.supplied.is_empty()
        || statements.episodes.iter().any(|it| it.is_quoted() && it.session_file.is_none())
        || statements.excerpts.iter().any(|it| it.session_file.is_none());
    let sentences =
        [
            imported::facts(dossier).next().map(|_| Sentence::ImportedOrigin),
            keys(unwritten.collect()).map(|sections| Sentence::LimitUnwritten { sections }),
            keys(left_out.iter().map(|it| it.topic).collect())
                .map(|sections| Sentence::LimitLeftOut { sections }),
            (dossier.work.is_empty() && !is_imported(SourceKind::GitCommit))
                .then(|| history::absence(dossier)),
            (dossier.runs().is_empty() && !is_imported(SourceKind::TestLog))
                .then_some(if has_logs { Sentence::RunsUnfound } else { Sentence::RunsNone }),
            (!has_sessions && !is_imported(SourceKind::TraceRecord))
                .then(|| declaration::absence(dossier)),
            has_sessions.then_some(Sentence::AiCoverage),
            (is_hand_in
                && dossier.shows_ai()
                && (is_unstated(Field::AiPurpose) || is_unstated(Field::AiChecking)))
            .then_some(Sentence::LimitAiUnstated),
            has(shown, Topic::AiUse).then_some(Sentence::AiNoPolicy),
            is_supplied.then_some(Sentence::LimitSupplied),
            (is_hand_in && statements.layout.appendix_apart)
                .then_some(Sentence::LimitAppendixApart),
        ];
    sentences.into_iter().flatten().collect()
}

fn scope(dossier: &Dossier) -> Vec<Sentence> {
    let scope = &dossier.snapshot.scope;
    let (bounds, notices) = (&scope.bounds, dossier.snapshot.notices.len());
    let (documents, logs, sessions) =
        (scope.documents.len(), scope.test_logs.len(), scope.session_files.len());
    let git = if scope.git { "yes" } else { "no" };
    let sentences = [
        imported::facts(dossier).next().is_none().then_some(Sentence::LimitSources {
            git,
            documents,
            logs,
            sessions,
        }),
        (scope.authors == Authors::Chosen).then_some(Sentence::LimitAuthorsChosen),
        (scope.authors == Authors::Undivided).then_some(Sentence::LimitAuthorsUndivided),
        bounds
            .starter_commit
            .as_ref()
            .map(|hash| Sentence::LimitStarter { commit: hash.chars().take(7).collect() }),
        Some(bounds.folder())
            .filter(|folder| !folder.is_empty())
            .map(|folder| Sentence::LimitFolder { folder }),
        bounds.from.clone().map(|day| Sentence::LimitFrom { day }),
        bounds.to.clone().map(|day| Sentence::LimitTo { day }),
        scope.encoding.clone().map(|encoding| Sentence::LimitEncoding { encoding }),
        (notices > 0).then_some(Sentence::LimitNotices { count: notices }),
        Some(Sentence::LimitNoProof),
    ];
    sentences.into_iter().flatten().collect()
}
