//! A stored snapshot and its journal, open for answering. The project's files are not needed.

use std::{cell::LazyCell, collections::HashSet};

use learntrace_base::{EventId, Notice, SnapshotId, Time};
use learntrace_journal::{Act, Answer, Change, Entry, Episode, Journal, Statements, Variant};
use learntrace_protocol::{
    Among, Document, EventView, Latest, Listing, News, Questionnaire, Review, SaveCommand, Stored,
    StoredEntry, Workbook,
};
use learntrace_record::{
    Archive, Carried, CommitFact, Dossier, Fact, Fate, Snapshot, StoredCause, lacks_pins,
    load_versioned, named_tools,
    narrative::{Passage, compose, contract},
    pin_changes, stages,
};
use learntrace_render::{
    Masker, citation_label, episode_title, event_row, event_view, lost_event_view, questionnaire,
};
use learntrace_words::{Language, Words, plain};

use crate::{EngineCause, Voices, export::conforming, schemas};

pub(crate) const ROWS_LISTED: usize = 200;

pub struct Desk {
    snapshot: Snapshot,
    snapshot_id: SnapshotId,
    earlier: Option<Snapshot>,
    journal: Journal,
    /// These two follow from the snapshot and the journal.
    statements: Statements,
    carried: Carried,
    /// Stored entries that could not be read. They keep nobody from the other answers.
    damaged: Vec<String>,
}

impl Desk {
    pub fn open(stored: &Stored) -> Result<Self, Notice> {
        let mut snapshot = Snapshot::load(&stored.snapshot).map_err(Notice::general)?;
        let snapshot_id = snapshot.id();
        let (journal, damaged) = read_journal(&stored.journal)?;
        // Damage to another analysis need not keep the student from their answers.
        let load = |json: &Option<String>| Snapshot::load(json.as_ref()?).ok();
        let (carried, mut statements) = Carried::onto(&snapshot, journal.standing());
        if let Some(later) = &stored.later {
            let Statements { masked_names, withheld, .. } =
                read_journal(&later.journal)?.0.statements();
            statements.masked_names.extend(masked_names);
            statements.withheld.extend(withheld);
            let masks = load(&later.snapshot).and_then(|latest| latest.masks);
            snapshot.masks.get_or_insert_default().extend(masks.into_iter().flatten());
        }
        let earlier = load(&stored.earlier);
        Ok(Self { snapshot, snapshot_id, earlier, journal, statements, carried, damaged })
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

    pub fn snapshot_id(&self) -> &SnapshotId {
        &self.snapshot_id
    }

    /// By a commit that they share, rewritten or not. Where one has none, by the name.
    pub fn is_same_project(&self, other: &Self) -> bool {
        let marks = |it: &CommitFact| {
            let paths = it.files.iter().map(|change| change.path.as_str());
            let time = it.time.map_or(0, Time::millis).to_string();
            [it.id.clone(), EventId::hashed("rewritten", paths.chain([time.as_str()]))]
        };
        let [ours, theirs] = [self, other]
            .map(|desk| -> HashSet<_> { desk.snapshot.commits().flat_map(marks).collect() });
        match ours.is_empty() || theirs.is_empty() {
            true => self.snapshot.project == other.snapshot.project,
            false => !ours.is_disjoint(&theirs),
        }
    }

    /// Returns the entries that the shell must store. Among them are copies of the evidence for
    /// whatever the student has written about.
    pub fn record(&mut self, changes: Vec<Change>, time: Time) -> Vec<StoredEntry> {
        let mut written = Vec::new();
        for change in changes {
            written.extend(self.journal.apply(self.carried.as_journalled(change), time));
        }
        written.iter().map(stored_entry).chain(self.pin(None, time)).collect()
    }

    /// As [`Self::record`], of the evidence that only `older` still holds.
    pub fn recover(&mut self, older: &str, time: Time) -> Vec<StoredEntry> {
        self.pin(Snapshot::load(older).ok().as_ref(), time)
    }

    /// What the student said is not to be masked.
    pub fn unmasked(&self) -> &[String] {
        &self.statements.unmasked
    }

    pub fn lacks_evidence(&self) -> bool {
        lacks_pins(&self.journal.standing())
    }

    fn pin(&mut self, older: Option<&Snapshot>, time: Time) -> Vec<StoredEntry> {
        let snapshots: Vec<_> =
            [&self.snapshot].into_iter().chain(&self.earlier).chain(older).collect();
        let changes = pin_changes(&self.journal.standing(), &snapshots).into_iter();
        let written: Vec<_> = changes.flat_map(|change| self.journal.apply(change, time)).collect();
        (self.carried, self.statements) = Carried::onto(&self.snapshot, self.journal.standing());
        written.iter().map(stored_entry).collect()
    }

    /// The snapshot and the journal, for the next analysis to go on from.
    pub fn latest(&self) -> Latest {
        let entries = self.entries().into_iter().map(|entry| entry.json);
        Latest {
            snapshot: self.snapshot.save().ok(),
            journal: entries.chain(self.damaged.clone()).collect(),
        }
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
        let runners =
            self.snapshot.scope.test_runners.iter().filter(|_| dossier.runs().is_empty()).cloned();
        let news = self.earlier.as_ref().map(|earlier| {
            // A rewritten commit keeps its author's time or its change, and is no news.
            let known: HashSet<_> =
                earlier.commits().map(|commit| (commit.time, &commit.message)).collect();
            let changes: HashSet<_> = earlier.commits().flat_map(|it| &it.change).collect();
            News {
                commits: dossier
                    .work
                    .iter()
                    .filter(|commit| !known.contains(&(commit.time, &commit.message)))
                    .filter(|commit| commit.change.as_ref().is_none_or(|it| !changes.contains(it)))
                    .count(),
                questions: questionnaire
                    .questions
                    .iter()
                    .filter(|question| question.is_new)
                    .count(),
            }
        });
        let mask = LazyCell::new(|| Masker::of(&dossier));
        let citations = statements.citations.iter();
        let citations =
            citations.map(|it| (citation_label(it, &dossier, words, &mask), it.clone()));
        let answering = statements.episodes.iter().filter(|it| !Episode::stands_alone(&it.id));
        let episodes = dossier.own_episodes().into_iter().chain(answering);
        let rivalries = self.journal.rivalries().into_iter();
        let rivalries =
            rivalries.map(|it| (subject_name(&it.others[0], &questionnaire, words), it));
        Ok(Workbook {
            rivalries: rivalries.collect(),
            project: self.snapshot.project.clone(),
            questionnaire,
            document,
            notices: voices.views(
                self.damage()
                    .iter()
                    .chain(&on_earlier_evidence(&dossier))
                    .chain(&self.snapshot.notices),
            ),
            fields: statements.fields.clone().into_iter().collect(),
            moments: statements.moments.clone(),
            citations: citations.collect(),
            sharpened: statements.steering.sharpened.values().cloned().collect(),
            stage_titles: statements.stage_titles.clone(),
            kept_excerpts: statements.excerpts.clone(),
            episodes: episodes
                .map(|it| (mask.text(&episode_title(it, &dossier, words)), it.clone()))
                .collect(),
            lacks_evidence: self.lacks_evidence(),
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
            layout: statements.layout.clone(),
            supplied: (statements.supplied.iter())
                .map(|it| (it.clone(), dossier.supplied_apart().any(|apart| apart.id == it.id)))
                .collect(),
            review,
        })
    }

    pub fn event(&self, id: &EventId, words: &Words) -> Result<EventView, Notice> {
        let dossier = self.dossier();
        match dossier.fact(id) {
            Some(fact) => Ok(event_view(fact, &dossier, words)),
            None if self.statements.moments.iter().any(|moment| moment.event == *id) => {
                Ok(lost_event_view(id, words))
            }
            None => Err(Notice::general(EngineCause::EventUnknown)),
        }
    }

    /// The student's own facts whose words, files or text hold `query`.
    pub fn browse(&self, among: &Among, query: &str, words: &Words) -> Listing {
        let dossier = self.dossier();
        let facts: Vec<_> = match among {
            Among::Facts => self.snapshot.facts().filter(|fact| fact.is_own()).collect(),
            Among::Commits => {
                dossier.work.iter().rev().filter_map(|commit| dossier.fact(&commit.id)).collect()
            }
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
        let mask = Masker::of(&dossier);
        let rows = facts.into_iter().map(|fact| (fact, event_row(fact, &dossier, words, &mask)));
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
        Dossier::new(&self.snapshot, &self.statements).carrying(&self.carried)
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
                .map(|refusal| plain(&words.say(&learntrace_base::Phrase::of(refusal))));
            Notice::general(EngineCause::ProductRefused {
                problem: worded.collect::<Vec<_>>().join(" "),
            })
        })?;
        Ok(learntrace_render::document(&checked, &dossier, &self.snapshot_id, words))
    }
}

/// Of the answers and moments in the hand-in whose evidence has gone.
fn on_earlier_evidence(dossier: &Dossier) -> Option<Notice> {
    let answers = dossier.candidates.iter().filter(|it| {
        matches!(dossier.fate(&it.id), Some(Fate::Earlier { .. })) && dossier.is_confirmed(it)
    });
    let moments = dossier.statements.moments.iter().filter(|it| dossier.is_gone(&it.event));
    let count = answers.count() + moments.count();
    (count > 0).then(|| Notice::general(EngineCause::AnswersOnEarlierEvidence { count }))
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
        Act::NameTopic { .. } => Some(words.label("subject-topic")),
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

fn stored_entry(entry: &Entry) -> StoredEntry {
    StoredEntry { id: entry.id.clone(), json: serde_json::json!(entry).to_string() }
}
