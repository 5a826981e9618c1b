//! What adapters have found in one file so far. It still holds absolute paths.

use std::collections::{BTreeSet, HashMap, HashSet};

use learntrace_base::{
    ContentHash, EventId, Phrase, Time, Zone,
    limits::{DOCUMENT_BYTES, SESSION_EVENTS, SESSION_KEPT_BYTES},
};
use serde::Serialize;

use crate::{
    Action, CallStatus, Host, SessionCause, Speaker, Turn, command::Purpose, hosts::writer::Writer,
    outcome::Outcome, place::Place, request::Request,
};

/// What keeping a text costs besides its bytes.
const ENTRY_BYTES: usize = 64;

/// What a pass keeps besides events.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keep {
    #[default]
    Events,
    Conversation,
    Suggestions,
}

#[derive(Default)]
pub struct Log {
    keep: Keep,
    pub zone: Zone,
    /// Where the file was picked from.
    pub path: String,
    /// Set once the format is known.
    pub writer: Option<Writer>,
    pub sessions: Vec<Header>,
    pub calls: Vec<Draft>,
    /// Working folders, in the order first seen.
    pub folders: Vec<Place>,
    pub turns: Vec<Turn>,
    pub causes: BTreeSet<Phrase>,
    pub unmatched_results: usize,
    /// The session that this one's history began in, for hosts that copy calls under new times.
    pub lineage: Option<String>,
    session: usize,
    session_by_id: HashMap<String, usize>,
    folder: Option<Place>,
    folder_as_written: String,
    known_folders: HashSet<Place>,
    call_by_key: HashMap<String, usize>,
    /// The latest call with each origin, and how many have had it.
    call_by_origin: HashMap<ContentHash, (usize, u32)>,
    prompts: u32,
    said: HashSet<ContentHash>,
    said_bytes: u64,
    held_bytes: usize,
    is_full: bool,
}

#[derive(Default)]
pub struct Header {
    pub id: String,
    pub versions: BTreeSet<String>,
    pub models: BTreeSet<String>,
    pub started: Option<Time>,
    pub ended: Option<Time>,
}

pub struct Draft {
    pub id: EventId,
    pub session: usize,
    pub turn: u32,
    pub time: Option<Time>,
    pub tool: String,
    pub action: Action,
    pub purpose: Option<Purpose>,
    /// With the lines proposed for each, when suggestions are kept. `None` is a path that cannot
    /// be in the project.
    pub files: Vec<(Option<Place>, Vec<String>)>,
    pub outcome: Option<Outcome>,
    /// It only wrapped other calls, which are events in its place.
    pub is_wrapper: bool,
}

impl Log {
    pub fn new(keep: Keep, zone: Zone) -> Self {
        Self { keep, zone, ..Self::default() }
    }

    pub fn keeps(&self, keep: Keep) -> bool {
        self.keep == keep
    }

    /// `None` unless the file is a session of a tool that can be named.
    pub fn host(&self) -> Option<Host> {
        self.writer?.host().ok()
    }

    /// See [`Writer::name`].
    pub fn written_by(&mut self, fork: Host) {
        self.writer.iter_mut().for_each(|writer| writer.name(fork));
    }

    /// See [`Writer::doubt`].
    pub fn doubt_writer_if(&mut self, applies: bool) {
        self.writer.iter_mut().filter(|_| applies).for_each(Writer::doubt);
    }

    /// Forgets all that was read, except the notices.
    pub fn decline(self, cause: SessionCause) -> Self {
        let mut log = Self { causes: self.causes, ..Self::new(self.keep, self.zone) };
        log.note(cause);
        log
    }

    /// Whether a limit has been reached, so that reading on would add nothing.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Counts a text of `bytes` that stays in memory. Reading stops once there is too much.
    pub fn hold(&mut self, bytes: usize) {
        self.held_bytes = self.held_bytes.saturating_add(bytes + ENTRY_BYTES);
        self.stop_if_too_much(self.held_bytes);
    }

    pub fn stop_if_too_much(&mut self, bytes: usize) {
        if bytes > SESSION_KEPT_BYTES {
            self.fill(SessionCause::SessionTooMuchKept { limit_mib: SESSION_KEPT_BYTES >> 20 });
        }
    }

    pub fn note(&mut self, cause: impl Serialize) {
        self.causes.insert(Phrase::of(cause));
    }

    pub fn note_if(&mut self, applies: bool, cause: impl Serialize) {
        if applies {
            self.note(cause);
        }
    }

    /// Until the file gives an id, its session is named after its first record.
    pub fn begin(&mut self, record: &str) {
        if self.sessions.is_empty() {
            self.sessions.push(Header { id: session_named_after(record), ..Header::default() });
        }
    }

    /// For hosts that give no id and begin every file alike. Only the first `text` counts.
    pub fn name_session_after(&mut self, text: &str) {
        if self.session_by_id.is_empty() {
            self.session(&session_named_after(text));
        }
    }

    /// What follows belongs to the session `id`.
    pub fn session(&mut self, id: &str) {
        if id.is_empty() {
            return;
        }
        self.session = self.session_by_id.get(id).copied().unwrap_or_else(|| {
            let index = self.session_by_id.len();
            self.sessions.resize_with(index + 1, Header::default);
            self.hold(size_of::<Header>() + 2 * id.len());
            self.sessions[index].id = id.to_owned();
            self.session_by_id.insert(id.to_owned(), index);
            index
        });
    }

    pub fn session_id(&self) -> &str {
        &self.sessions[self.session].id
    }

    pub fn version(&mut self, version: &str) {
        if remember(&mut self.sessions[self.session].versions, version) {
            self.hold(version.len());
        }
    }

    pub fn model(&mut self, model: &str) {
        if remember(&mut self.sessions[self.session].models, model) {
            self.hold(model.len());
        }
    }

    /// The session was going on at `time`.
    pub fn active(&mut self, time: Option<Time>) {
        let header = &mut self.sessions[self.session];
        header.started = header.started.into_iter().chain(time).min();
        header.ended = header.ended.max(time);
    }

    /// Relative paths that follow start from `path`.
    pub fn folder(&mut self, path: &str) {
        // Some hosts repeat it on every line.
        if path == self.folder_as_written {
            return;
        }
        path.clone_into(&mut self.folder_as_written);
        let Some(folder) = Place::parse(path, None).filter(Place::is_absolute) else { return };
        if self.known_folders.insert(folder.clone()) {
            self.hold(2 * folder.bytes());
            self.folders.push(folder.clone());
        }
        self.folder = Some(folder);
    }

    /// A message sent in the student's name. Pieces that the host wrote are left out.
    pub fn prompt(&mut self, time: Option<Time>, pieces: &[impl AsRef<str>]) {
        let own = pieces.iter().map(AsRef::as_ref).filter(|piece| !is_injected(piece));
        if self.say(Speaker::Student, time, &own.collect::<Vec<_>>().join("\n")) {
            self.prompts += 1;
        }
    }

    /// `text` is only asked for when the conversation is kept.
    pub fn reply(&mut self, time: Option<Time>, text: impl FnOnce() -> String) {
        if self.keeps(Keep::Conversation) {
            self.say(Speaker::Assistant, time, after_reasoning(&text()));
        }
    }

    /// A call that the host knows as `key`. A copy of an earlier call adds nothing.
    pub fn call(&mut self, key: &str, time: Option<Time>, request: Request) {
        if self.keeps(Keep::Conversation) {
            return;
        }
        self.hold(key.len() + request.tool.len());
        let origin = self.origin(key, time, &request);
        let (latest, count) = self.call_by_origin.get(&origin).copied().unwrap_or_default();
        if count > 0 && (is_unique(key) || time.is_some() && self.calls[latest].time == time) {
            self.call_by_key.insert(key.to_owned(), latest);
            return;
        }
        if self.calls.len() == SESSION_EVENTS {
            return self.fill(SessionCause::SessionTooManyEvents { limit: SESSION_EVENTS });
        }
        let folder = match request.folder.as_str() {
            "" => self.folder.clone(),
            own => Place::parse(own, self.folder.as_ref()),
        };
        let mut files = Vec::new();
        for file in request.files {
            let place = Place::parse(&file.path, folder.as_ref());
            let lines: usize = file.added.iter().map(|line| line.len() + ENTRY_BYTES).sum();
            self.hold(lines + place.as_ref().map_or(0, Place::bytes));
            if self.held_bytes > SESSION_KEPT_BYTES {
                return;
            }
            files.push((place, file.added));
        }
        self.call_by_key.insert(key.to_owned(), self.calls.len());
        self.call_by_origin.insert(origin.clone(), (self.calls.len(), count + 1));
        self.calls.push(Draft {
            id: EventId::hashed("evt-trace", [origin.as_str(), &count.to_string()]),
            session: self.session,
            turn: self.prompts,
            time,
            tool: request.tool,
            action: request.action,
            purpose: (request.action == Action::Command).then(|| Purpose::of(&request.command)),
            files,
            outcome: None,
            is_wrapper: false,
        });
    }

    pub fn find(&mut self, key: &str) -> Option<&mut Draft> {
        self.calls.get_mut(*self.call_by_key.get(key)?)
    }

    pub fn action(&mut self, key: &str) -> Action {
        self.find(key).map_or(Action::Other, |call| call.action)
    }

    /// The result of the call `key`.
    pub fn result(&mut self, key: &str, outcome: Outcome) {
        let counts_calls = !self.is_full && !self.keeps(Keep::Conversation);
        self.unmatched_results += usize::from(counts_calls && self.find(key).is_none());
        self.refine(key, outcome);
    }

    /// A further word on the call `key`. The first outcome that is not unknown stands.
    pub fn refine(&mut self, key: &str, outcome: Outcome) {
        let Some(call) = self.find(key) else { return };
        match call.outcome {
            Some(known) if known.status != CallStatus::Unknown => {}
            known => {
                let was_interrupted = known.is_some_and(|known| known.interrupted);
                let interrupted = outcome.interrupted || was_interrupted;
                call.outcome = Some(Outcome { interrupted, ..outcome });
            }
        }
    }

    /// What a call has in common with its copies in forks, and with no other call.
    fn origin(&self, key: &str, time: Option<Time>, request: &Request) -> ContentHash {
        let mut parts = vec![self.writer.map_or("", |writer| writer.format.name()), key];
        let setting = self.lineage.clone().or(time.map(|time| time.millis().to_string()));
        if !is_unique(key) {
            parts.push(setting.as_deref().unwrap_or(self.session_id()));
            parts.extend([request.tool.as_str(), &request.command]);
            parts.extend(request.files.iter().map(|file| file.path.as_str()));
        }
        ContentHash::hashed("call", parts)
    }

    /// Whether this was a new message: hosts write some of them twice.
    fn say(&mut self, speaker: Speaker, time: Option<Time>, text: &str) -> bool {
        let text = text.trim();
        let is_new = |time: Time| {
            self.said.insert(ContentHash::hashed("said", [&time.millis().to_string(), text]))
        };
        if text.is_empty() || !time.is_none_or(is_new) {
            return false;
        }
        self.hold(0);
        if self.keeps(Keep::Conversation) {
            self.said_bytes += text.len() as u64;
            if self.said_bytes > DOCUMENT_BYTES {
                self.fill(SessionCause::SessionConversationTooLong {
                    limit_mib: DOCUMENT_BYTES >> 20,
                });
            } else {
                self.turns.push(Turn { speaker, time, text: text.replace("\r\n", "\n") });
            }
        }
        true
    }

    fn fill(&mut self, cause: SessionCause) {
        self.is_full = true;
        self.call_by_key.clear();
        self.note(cause);
    }
}

/// An id for a session whose host gives none. Layout does not change it.
pub fn session_named_after(text: &str) -> String {
    ContentHash::hashed("session", [text.split_ascii_whitespace().collect::<String>()]).to_string()
}

/// Some models open a reply with their reasoning, which their host stores as if it were said.
fn after_reasoning(reply: &str) -> &str {
    let Some(rest) = reply.trim_start().strip_prefix("<think>") else { return reply };
    rest.split_once("</think>").map_or("", |(_, said)| said)
}

/// Whether `name` is new.
fn remember(names: &mut BTreeSet<String>, name: &str) -> bool {
    !name.is_empty() && !names.contains(name) && names.insert(name.to_owned())
}

/// Whether a call id has a random part. Some providers only count, as in `call_0`, and start again.
fn is_unique(key: &str) -> bool {
    let mut runs = key.split(|c: char| !c.is_ascii_alphanumeric());
    runs.any(|run| run.len() >= 20 || run.len() >= 12 && run.contains(|c: char| c.is_ascii_digit()))
}

/// Hosts put their own context in tags such as `<system-reminder>`. A student's pasted `<div>` has
/// no dash or underscore in its name.
fn is_injected(text: &str) -> bool {
    let text = text.trim();
    let tag = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next());
    tag.is_some_and(|tag| tag.contains(['-', '_']) && !tag.starts_with('!')) && text.ends_with('>')
}
