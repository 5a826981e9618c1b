//! What the student chose when they last opened a project, to offer it again.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{ContentHash, Corrections, Encoding, Zone, file_name};
use learntrace_journal::Bounds;
use learntrace_protocol::{Access, Analysed, Consent, FileOffer, Offer, SessionRef};
use serde::{Deserialize, Serialize};

use crate::Unusable;

/// How many of a folder's paths are kept, as hashes, to tell it from another of its name.
const SAMPLED_PATHS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Authors are known by hashes alone.
    pub authors: Option<Vec<String>>,
    pub bounds: Bounds,
    /// Absent in a project that was stored before these were kept. Its snapshot shows most of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<Ticks>,
}

impl learntrace_protocol::Remembered for Choices {}

/// Each yes and no. Files are known by hashes of their paths, so a refused one leaves no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ticks {
    refuses_git: bool,
    other_branches: bool,
    refuses_uncommitted: bool,
    refuses_logs_in_history: bool,
    files: BTreeMap<ContentHash, Taken>,
    /// Whether a suggested document or log was ever unticked. New ones then start unticked too,
    /// since one may be the refused file under another name.
    pub is_selective: bool,
    from_files: bool,
    /// Earlier versions had the student tick their files in a second list. Each no is a correction.
    #[serde(skip_serializing_if = "Corrections::is_empty")]
    own_files: Corrections,
    #[serde(skip_serializing_if = "Corrections::is_empty")]
    corrections: Corrections,
    sessions: Vec<Authorised>,
    /// The keys of all who had committed.
    pub people: BTreeSet<String>,
    pub encoding: Option<Encoding>,
    /// Whether the student chose to leave out the source files that are not UTF-8.
    pub skips_undecoded: bool,
    /// As typed on the command line. The page has its own settings for these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<Zone>,
    sample: Vec<ContentHash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Taken {
    Document,
    Log,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Authorised {
    name: String,
    /// Its path, if it lies in the project.
    place: Option<ContentHash>,
    access: Access,
}

/// How the command line stores them. The page keeps them in its [`crate::Project`].
#[derive(Serialize, Deserialize)]
struct Alone {
    format: u32,
    #[serde(flatten)]
    choices: Choices,
}

impl Choices {
    const FORMAT: u32 = 1;

    pub fn read(text: &str) -> Result<Self, Unusable> {
        crate::parse(text, Self::FORMAT).map(|Alone { choices, .. }| choices)
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", serde_json::json!(Alone { format: Self::FORMAT, choices: self.clone() }))
    }

    /// Takes up the `consent` from which `analysed` was made.
    pub fn note(&mut self, offer: &Offer, consent: &Consent, analysed: &Analysed) -> &mut Ticks {
        self.authors.clone_from(&consent.authors);
        // One that was not found may be on a branch that is not read today.
        let starter_commit = analysed.starter.clone().or(consent.bounds.starter_commit.clone());
        self.bounds = Bounds { starter_commit, ..consent.bounds.clone() };
        let ticks = self.ticks.get_or_insert_default();
        ticks.note(offer, consent);
        ticks
    }

    /// Last time's consent, for the folder as it is now.
    pub fn consent(&self, offer: &Offer) -> Consent {
        let consent =
            self.ticks.as_ref().map_or_else(|| Consent::suggested(offer), |it| it.consent(offer));
        Consent { authors: self.authors.clone(), bounds: self.bounds.clone(), ..consent }
    }

    /// Whether the student is among `authors`. One who was alone is among any that name them.
    pub fn has_author(&self, authors: Option<&[String]>) -> bool {
        match (self.student(), authors) {
            (Some(known), Some(authors)) => authors.iter().any(|author| known.contains(author)),
            (_, None) => true,
            (None, Some(_)) => false,
        }
    }

    /// The identities that were the student's, be it by their choice or because there was no other.
    pub fn student(&self) -> Option<Vec<String>> {
        let alone = self.ticks.as_ref().map(|it| &it.people).filter(|people| people.len() == 1);
        self.authors.clone().or(alone.map(|people| people.iter().cloned().collect()))
    }
}

impl Ticks {
    /// Takes up `consent`. What was said of a file that is absent now holds for when it is back.
    pub fn note(&mut self, offer: &Offer, consent: &Consent) {
        self.refuses_git = if offer.git { !consent.git } else { self.refuses_git };
        self.other_branches = consent.other_branches;
        (self.corrections, self.own_files) = (consent.corrections.clone(), Corrections::default());
        self.from_files = consent.from_files && consent.git;
        self.refuses_uncommitted = !consent.uncommitted;
        self.refuses_logs_in_history = !consent.logs_in_history;

        let ticked: BTreeSet<_> = consent.documents.iter().chain(&consent.test_logs).collect();
        self.is_selective |= readable(offer).any(|it| it.suggested && !ticked.contains(&it.path));
        let was_taken = paths(offer).filter(|path| self.files.contains_key(&key(path)));
        let offered = readable(offer).chain(&offer.sessions).map(|file| &file.path);
        let refused: Vec<_> =
            was_taken.chain(offered).map(|it| (key(it), Taken::Refused)).collect();
        self.files.extend(refused);
        self.files.extend(consent.documents.iter().map(|path| (key(path), Taken::Document)));
        self.files.extend(consent.test_logs.iter().map(|path| (key(path), Taken::Log)));

        let authorised = |(session, access): &(SessionRef, Access)| Authorised {
            name: file_name(session.path()).to_owned(),
            place: matches!(session, SessionRef::InProject(_)).then(|| key(session.path())),
            access: *access,
        };
        self.sessions = consent.sessions.iter().map(authorised).collect();
        self.sessions
            .sort_by(|a, b| (&a.name, &a.place, b.access).cmp(&(&b.name, &b.place, a.access)));
        self.sessions.dedup_by(|a, b| (&a.name, &a.place) == (&b.name, &b.place));
        // Data and pictures come and go by the thousand.
        let written = offer.source_files.iter().chain(offer.documents.iter().map(|it| &it.path));
        let all: BTreeSet<_> = written.map(|path| key(path)).collect();
        self.sample = all.into_iter().take(SAMPLED_PATHS).collect();
    }

    /// Leaves no word on `path`, so that it is shown as new.
    pub fn unsay(&mut self, path: &str) {
        self.files.remove(&key(path));
    }

    /// Whether the student has yet to say anything of this document, log or session.
    pub fn is_new(&self, path: &str) -> bool {
        !self.files.contains_key(&key(path))
    }

    /// Whether at least half of the files that the folder had are still in it.
    pub fn resembles(&self, offer: &Offer) -> bool {
        2 * self.still_in(offer) >= self.sample.len()
    }

    /// Whether nearly all are, and enough of them to tell it from a folder of any name.
    pub fn is_nearly(&self, offer: &Offer) -> bool {
        let kept = self.still_in(offer);
        kept >= 3 && 5 * kept >= 4 * self.sample.len()
    }

    fn still_in(&self, offer: &Offer) -> usize {
        let now: BTreeSet<_> = paths(offer).map(|path| key(path)).collect();
        self.sample.iter().filter(|path| now.contains(*path)).count()
    }

    fn consent(&self, offer: &Offer) -> Consent {
        let known: BTreeMap<_, _> = paths(offer).map(|path| (key(path), path)).collect();
        let ticked = |wanted: Taken, offered: &[FileOffer]| {
            let again = known.iter().filter(|(key, _)| self.files.get(*key) == Some(&wanted));
            let new = offered
                .iter()
                .filter(|it| it.suggested && !self.is_selective && self.is_new(&it.path));
            let mut paths: Vec<_> =
                again.map(|(_, path)| *path).chain(new.map(|it| &it.path)).cloned().collect();
            paths.sort();
            paths
        };
        let session = |it: &Authorised| match it.place.as_ref().and_then(|place| known.get(place)) {
            Some(path) => (SessionRef::InProject((*path).clone()), it.access),
            None => (SessionRef::Kept(it.name.clone()), it.access),
        };
        let git = offer.git && !self.refuses_git;
        let mut corrections = self.corrections.clone();
        corrections.add_refusals(&self.own_files);
        Consent {
            git,
            other_branches: self.other_branches,
            uncommitted: !self.refuses_uncommitted,
            logs_in_history: !self.refuses_logs_in_history,
            documents: ticked(Taken::Document, &offer.documents),
            test_logs: ticked(Taken::Log, &offer.test_logs),
            sessions: self.sessions.iter().map(session).collect(),
            from_files: !git || self.from_files || !self.own_files.is_empty(),
            corrections,
            ..Consent::default()
        }
    }
}

fn key(path: &str) -> ContentHash {
    ContentHash::hashed("path", [path])
}

fn readable(offer: &Offer) -> impl Iterator<Item = &FileOffer> {
    offer.documents.iter().chain(&offer.test_logs)
}

fn paths(offer: &Offer) -> impl Iterator<Item = &String> {
    let offered = readable(offer).chain(&offer.sessions).map(|file| &file.path);
    offered.chain(&offer.source_files).chain(&offer.other_files)
}
