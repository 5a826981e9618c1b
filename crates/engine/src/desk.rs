//! A stored snapshot and its journal, open for answering. The project's files are not needed.

use learntrace_evidence::{Id, Notice, Time};
use learntrace_journal::{Act, Answer, Change, Entry, Journal, Statements, Variant};
use learntrace_protocol::{
    Among, Document, EventView, Listing, News, Questionnaire, Review, SaveCommand, Stored,
    StoredEntry, Workbook,
};
use learntrace_record::{
    Archive, Dossier, Fact, Snapshot, StoredCause, load_versioned, named_tools,
    narrative::{Passage, compose, contract},
    stages,
};
use learntrace_render::{event_row, event_view, questionnaire};
use learntrace_words::{Language, Words, plain};

use crate::{EngineCause, Voices, export::conforming, schemas};

const ROWS_LISTED: usize = 200;

pub struct Desk {
    snapshot: Snapshot,
    snapshot_id: Id,
    earlier: Option<Snapshot>,
    journal: Journal,
    statements: Statements,
    /// Stored entries that could not be read. They keep nobody from the other answers.
    damaged: Vec<String>,
}

impl Desk {
    pub fn open(stored: &Stored) -> Result<Self, Notice> {
        let snapshot = Snapshot::load(&stored.snapshot).map_err(Notice::general)?;
        let (journal, damaged) = read_journal(&stored.journal)?;
        // It only marks what is new, so damage to it need not keep the student from their answers.
        let earlier = stored.earlier.as_deref().and_then(|json| Snapshot::load(json).ok());
        Ok(Self {
            snapshot_id: snapshot.id(),
            snapshot,
            earlier,
            statements: journal.statements(),
            journal,
            damaged,
        })
    }

    /// As [`Self::open`], where the snapshot is inside an archive whose fingerprint must hold.
    pub fn open_archive(stored: &Stored) -> Result<Self, Notice> {
        Archive::read(&stored.snapshot).map_err(Notice::general)?;
        Self::open(stored)
    }

    pub fn damaged_entries(&self) -> &[String] {
        &self.damaged
    }

    pub fn damage(&self) -> Option<Notice> {
        let count = self.damaged.len();
        (count > 0).then(|| Notice::general(EngineCause::JournalDamaged { count }))
    }

    pub fn snapshot_id(&self) -> &Id {
        &self.snapshot_id
    }

    /// By its name, or by a commit in common.
    pub fn is_same_project(&self, other: &Self) -> bool {
        let commits: std::collections::HashSet<_> =
            self.snapshot.commits().map(|it| &it.id).collect();
        self.snapshot.project == other.snapshot.project
            || other.snapshot.commits().any(|commit| commits.contains(&commit.id))
    }

    /// Returns the entries that the shell must store.
    pub fn record(&mut self, changes: Vec<Change>, time: Time) -> Vec<StoredEntry> {
        let written: Vec<_> =
            changes.into_iter().flat_map(|change| self.journal.apply(change, time)).collect();
        self.statements = self.journal.statements();
        written.iter().map(stored_entry).collect()
    }

    /// The whole journal, oldest first.
    pub fn entries(&self) -> Vec<StoredEntry> {
        self.journal.in_order().into_iter().map(stored_entry).collect()
    }

    pub fn workbook(
        &self,
        variant: Variant,
        language: Language,
        voices: &Voices,
    ) -> Result<Workbook, Notice> {
        let (dossier, words) = (self.dossier(), voices.of(language));
        let statements = &self.statements;
        let (document, review) = self.document(variant, words)?;
        let questionnaire = questionnaire(&dossier, self.earlier.as_ref(), words);
        let answers =
            statements.answers.iter().map(|(id, (answer, _))| (id.clone(), answer.words.clone()));
        let runners =
            self.snapshot.scope.test_runners.iter().filter(|_| dossier.runs().is_empty()).cloned();
        let news = self.earlier.as_ref().map(|earlier| {
            let known: std::collections::HashSet<_> = earlier.facts().map(Fact::id).collect();
            News {
                commits: dossier.work.iter().filter(|commit| !known.contains(&commit.id)).count(),
                questions: questionnaire
                    .questions
                    .iter()
                    .filter(|question| question.is_new)
                    .count(),
            }
        });
        let rivalries = self.journal.rivalries().into_iter();
        let rivalries =
            rivalries.map(|it| (subject_name(&it.others[0], &questionnaire, words), it));
        Ok(Workbook {
            rivalries: rivalries.collect(),
            project: self.snapshot.project.clone(),
            questionnaire,
            document,
            notices: voices.views(self.damage().iter().chain(&self.snapshot.notices)),
            fields: statements.fields.clone().into_iter().collect(),
            moments: statements.moments.clone(),
            stage_titles: statements.stage_titles.clone(),
            kept_excerpts: statements.excerpts.clone(),
            earlier_answers: answers
                .chain(statements.undecided.clone())
                .filter(|(id, words)| dossier.candidate(id).is_none() && !words.trim().is_empty())
                .collect(),
            trailers: named_tools(&dossier)
                .into_keys()
                .map(|tool| (tool.to_owned(), statements.declared_trailers.contains(tool)))
                .collect(),
            save_commands: runners
                .map(|(runner, command)| SaveCommand { runner, command })
                .collect(),
            brief: statements.brief.clone(),
            drafted_prose: (Passage::all(&dossier).iter())
                .filter_map(|passage| passage.prose(&dossier, false).cloned())
                .collect(),
            news,
            review,
        })
    }

    pub fn event(&self, id: &Id, words: &Words) -> Result<EventView, Notice> {
        let dossier = self.dossier();
        let fact = dossier.fact(id).ok_or_else(|| Notice::general(EngineCause::EventUnknown))?;
        Ok(event_view(fact, &dossier, words))
    }

    /// The student's own facts whose words, files or text hold `query`.
    pub fn browse(&self, among: &Among, query: &str, words: &Words) -> Listing {
        let dossier = self.dossier();
        let facts: Vec<_> = match among {
            Among::Facts => self.snapshot.facts().filter(|fact| fact.is_own()).collect(),
            Among::Documents => {
                self.snapshot.facts().filter(|fact| matches!(fact, Fact::Document(_))).collect()
            }
            Among::Stage(first) => {
                let stage = stages(&dossier).into_iter().find(|stage| stage[0].id == *first);
                stage.into_iter().flatten().filter_map(|commit| dossier.fact(&commit.id)).collect()
            }
        };
        let query = query.trim().to_lowercase();
        let holds = |text: &str| text.to_lowercase().contains(&query);
        let rows = facts.into_iter().map(|fact| (fact, event_row(fact, &dossier, words)));
        let mut rows = rows.filter(|(fact, row)| {
            holds(&row.summary)
                || holds(&plain(&row.label))
                || match fact {
                    Fact::GitCommit(commit) => {
                        commit.files.iter().any(|change| holds(&change.path))
                    }
                    Fact::Document(fact) => holds(&fact.section.text),
                    _ => false,
                }
        });
        Listing {
            rows: rows.by_ref().take(ROWS_LISTED).map(|(_, row)| row).collect(),
            more: rows.count(),
        }
    }

    pub(crate) fn dossier(&self) -> Dossier<'_> {
        Dossier::new(&self.snapshot, &self.statements)
    }

    /// The rules' narrative, once it has passed its schema and the contract.
    pub(crate) fn document(
        &self,
        variant: Variant,
        words: &Words,
    ) -> Result<(Document, Review), Notice> {
        let dossier = self.dossier();
        let narrative = compose(&dossier, variant);
        conforming(&narrative, schemas::check_narrative)?;
        let checked = contract::check(narrative, &dossier).map_err(|refusals| {
            let worded = refusals
                .iter()
                .map(|refusal| plain(&words.say(&learntrace_evidence::Phrase::of(refusal))));
            Notice::general(EngineCause::ProductRefused {
                problem: worded.collect::<Vec<_>>().join(" "),
            })
        })?;
        Ok(learntrace_render::document(&checked, &dossier, &self.snapshot_id, words))
    }
}

fn subject_name(act: &Act, asked: &Questionnaire, words: &Words) -> String {
    let name = match act {
        Act::Answer(Answer { candidate, .. }) | Act::Begin { candidate, .. } => {
            let question = asked.questions.iter().find(|it| it.candidate == *candidate);
            question.map(|question| plain(&question.text))
        }
        Act::Write { field, .. } => match asked.gaps.iter().find(|gap| gap.field == *field) {
            Some(gap) => Some(gap.text.clone()),
            None => Some(words.label(&format!("field-{}", field.key()))),
        },
        Act::AddMoment(moment) => Some(moment.title.clone()),
        Act::NameStage { .. } => Some(words.label("subject-stage")),
        _ => None,
    };
    name.unwrap_or_else(|| words.label("subject-earlier"))
}

/// With the entries that could not be read. One from a newer version fails it.
pub(crate) fn read_journal(stored: &[String]) -> Result<(Journal, Vec<String>), Notice> {
    let (mut entries, mut damaged) = (Vec::new(), Vec::new());
    for json in stored {
        match load_versioned::<Entry>(json, Entry::FORMAT) {
            Ok(entry) => entries.push(entry),
            Err(StoredCause::StoredDamaged) => damaged.push(json.clone()),
            Err(cause) => return Err(Notice::general(cause)),
        }
    }
    Ok((Journal::from_iter(entries), damaged))
}

pub(crate) fn stored_entry(entry: &Entry) -> StoredEntry {
    StoredEntry { id: entry.id.clone(), json: serde_json::json!(entry).to_string() }
}
