//! One analysis, frozen. Answers bind to it, and a later analysis makes a new one.

use learntrace_base::{Corrections, EventId, Notice, Order, SnapshotId, Zone};
use learntrace_git::Reference;
use learntrace_journal::Bounds;
use learntrace_redact::Redactor;
use learntrace_sessions::{Call, SEGMENT_RULES, Segment, Session, segments};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Candidate, CommitFact, Event, Fact, RULES, RunFact, SectionFact, WorkTopic,
    carrying::is_same_question,
    redacting::{each_redacted, redacted},
};

/// The archive holds the same, with `C` a candidate together with its worded question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Snapshot<C = Candidate> {
    pub format: u32,
    pub project: String,
    /// The zone in which dates are shown, in minutes east of UTC.
    pub zone: Zone,
    pub rules: RuleVersions,
    pub scope: Scope,
    /// Commits come first, newest first.
    pub events: Vec<Event>,
    pub tags: Vec<Reference>,
    pub sessions: Vec<Session>,
    pub segments: Vec<Segment>,
    pub candidates: Vec<C>,
    /// What the student's work seems to be about, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub topics: Vec<WorkTopic>,
    pub notices: Vec<Notice>,
    /// Fingerprints of the secrets, student numbers and names that were found in the project, by
    /// which they are masked in whatever is written later. Absent where none were looked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub masks: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RuleVersions {
    pub candidates: u32,
    pub segments: u32,
}

/// What the student allowed to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Scope {
    pub git: bool,
    pub authors: Authors,
    pub bounds: Bounds,
    pub documents: Vec<String>,
    pub test_logs: Vec<String>,
    /// The names of the authorised session files, and of those authorised for a full read.
    pub session_files: Vec<String>,
    pub fully_read: Vec<String>,
    /// Test runners that the project seems to use, each with the line that saves a log.
    pub test_runners: Vec<(String, String)>,
    /// How many untracked files of code or prose there are besides those that are events.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub untracked_work_counted: usize,
    /// The encoding chosen for files that are not UTF-8, by its WHATWG name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
    /// The tests that are no scaffold's, starter's or teammate's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub test_files: Vec<String>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// How the student's commits were told from others'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Authors {
    /// There was nobody else.
    #[default]
    Alone,
    /// The student said which identities are theirs.
    Chosen,
    /// There were several, and none was set apart.
    Undivided,
}

/// Why stored data cannot be used. It is then left as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum StoredCause {
    StoredDamaged,
    StoredNewer,
    StoredSegmentsDiffer,
    StoredFingerprintDiffers,
}

impl Snapshot {
    pub const FORMAT: u32 = 1;

    pub fn new(project: String, zone: Zone, scope: Scope) -> Self {
        Self {
            format: Self::FORMAT,
            project,
            zone,
            rules: RuleVersions { candidates: RULES, segments: SEGMENT_RULES },
            scope,
            events: Vec::new(),
            tags: Vec::new(),
            sessions: Vec::new(),
            segments: Vec::new(),
            candidates: Vec::new(),
            topics: Vec::new(),
            notices: Vec::new(),
            masks: None,
        }
    }

    /// Redacts every string, whichever reader wrote it, and cuts the work segments from what is left.
    pub fn freeze(mut self, redactor: &Redactor) -> Result<Self, StoredCause> {
        self.notices.order();
        self.notices.dedup();
        for event in &mut self.events {
            let changes = match &mut event.fact {
                Fact::GitCommit(commit) => commit.files.as_mut_slice(),
                Fact::Uncommitted { work, .. } => std::slice::from_mut(&mut work.change),
                _ => &mut [],
            };
            // Only the rules needed these.
            changes.iter_mut().for_each(|change| (change.old, change.new) = (None, None));
        }
        let damaged = |_| StoredCause::StoredDamaged;
        // A value that is first found late in a pass is masked before that place by the next.
        loop {
            let masks = Some(redactor.fingerprints());
            let events =
                each_redacted(std::mem::take(&mut self.events), redactor).map_err(damaged)?;
            self.masks = None;
            self = Self { events, masks, ..redacted(self, redactor).map_err(damaged)? };
            if self.masks == Some(redactor.fingerprints()) {
                self.segments = self.cut_segments();
                return Ok(self);
            }
        }
    }

    /// Freezes and saves, and gives the id too. Each pass over a large snapshot is made once.
    pub fn seal(self, redactor: &Redactor) -> Result<(SnapshotId, String), StoredCause> {
        let frozen = self.freeze(redactor)?;
        frozen.check_references()?;
        let json = serde_json::to_string(&frozen).map_err(|_| StoredCause::StoredDamaged)?;
        Ok((SnapshotId::hashed("snapshot", [&json]), json))
    }

    pub fn save(&self) -> Result<String, StoredCause> {
        self.check()?;
        serde_json::to_string(self).map_err(|_| StoredCause::StoredDamaged)
    }

    /// Reads a stored snapshot, or the one inside an archive.
    pub fn load(json: &str) -> Result<Self, StoredCause> {
        let snapshot: Self = load_versioned(json, Self::FORMAT)?;
        snapshot.check()?;
        Ok(snapshot)
    }

    /// The snapshot that also has those of `proposed` that it lacks and whose events it holds.
    pub fn with_candidates(mut self, proposed: impl IntoIterator<Item = Candidate>) -> Self {
        for candidate in proposed {
            let is_new = self.candidates.iter().all(|known| known.id != candidate.id);
            let is_held = |id: &EventId| self.facts().any(|fact| fact.id() == id);
            if is_new && candidate.basis_event_ids.iter().all(is_held) {
                self.candidates.push(candidate);
            }
        }
        self
    }

    /// Whether it holds this question, on this commit or on one that was later rewritten.
    pub fn asks(&self, candidate: &Candidate) -> bool {
        self.candidates.iter().any(|it| {
            it.id == candidate.id
                || it.time == candidate.time
                    && is_same_question(&it.subject, &candidate.subject, false)
        })
    }

    pub fn id(&self) -> SnapshotId {
        SnapshotId::hashed("snapshot", serde_json::to_vec(self))
    }

    /// With those that are asked only on request.
    pub fn all_candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().chain(self.topics.iter().flat_map(|topic| &topic.further))
    }

    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.events.iter().map(|event| &event.fact)
    }

    /// Newest first.
    pub fn commits(&self) -> impl DoubleEndedIterator<Item = &CommitFact> {
        self.facts()
            .filter_map(|fact| if let Fact::GitCommit(commit) = fact { Some(commit) } else { None })
    }

    pub fn runs(&self) -> impl Iterator<Item = &RunFact> {
        self.facts().filter_map(|fact| if let Fact::TestLog(run) = fact { Some(run) } else { None })
    }

    pub fn sections(&self) -> impl Iterator<Item = &SectionFact> {
        self.facts().filter_map(|fact| {
            if let Fact::Document(section) = fact { Some(section) } else { None }
        })
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.facts()
            .filter_map(|fact| if let Fact::TraceRecord(call) = fact { Some(call) } else { None })
    }

    fn cut_segments(&self) -> Vec<Segment> {
        segments(self.calls())
    }

    fn check_references(&self) -> Result<(), StoredCause> {
        let ids: foldhash::HashSet<_> = self.facts().map(Fact::id).collect();
        let asked = self.all_candidates().flat_map(|candidate| &candidate.basis_event_ids);
        let mut referred = asked.chain(self.topics.iter().flat_map(|topic| &topic.events));
        if ids.len() != self.events.len() || !referred.all(|id| ids.contains(id)) {
            return Err(StoredCause::StoredDamaged);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), StoredCause> {
        self.check_references()?;
        // Segments cut by other rules stay as they were.
        if self.rules.segments == SEGMENT_RULES && self.segments != self.cut_segments() {
            return Err(StoredCause::StoredSegmentsDiffer);
        }
        Ok(())
    }
}

/// Reads JSON that has a `format` number, telling a newer version from damage.
pub fn load_versioned<T: serde::de::DeserializeOwned>(
    json: &str,
    newest: u32,
) -> Result<T, StoredCause> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Versioned { format } =
        serde_json::from_str(json).map_err(|_| StoredCause::StoredDamaged)?;
    if format > newest {
        return Err(StoredCause::StoredNewer);
    }
    serde_json::from_str(json).map_err(|_| StoredCause::StoredDamaged)
}
