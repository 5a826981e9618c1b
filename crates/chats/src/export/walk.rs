//! One pass over an export, which lists every conversation and keeps the wanted ones.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{
    FileCause, Notice, Progress, ReadOptions, Source, Zone, file_name,
    limits::{CHATS_LISTED, CHATS_OPENED_BYTES, LINE_BYTES},
};
use learntrace_materials::ZipSource;
use learntrace_sessions::{
    Json,
    input::{Document, Fault, Piece, Splitter, TextStream},
};

use super::{
    cards::{CARD, Cards},
    gemini::{Activity, Threads},
    members,
    sites::{Conversation, Object},
};
use crate::{Chat, ChatCause, Handle, Listed, Listing, Turn};

/// A file that begins with this many values of another kind is no export, and is read no further.
const STRANGERS: usize = 1000;

#[derive(Default)]
pub struct Walk<'a> {
    name: &'a str,
    zone: Zone,
    pub wanted: BTreeSet<Handle>,
    pub listing: Listing,
    pub overflow: Option<ChatCause>,
    /// Gemini's conversations come an exchange at a time, so each part has its time.
    parts: BTreeMap<(Handle, i64, usize), Chat>,
    held_bytes: usize,
    threads: Threads,
    records: usize,
    strangers: usize,
    too_long: usize,
    is_cut_off: bool,
    is_full: bool,
}

impl<'a> Walk<'a> {
    pub fn new(name: &'a str, wanted: &[Handle], zone: Zone) -> Self {
        let mut walk = Self { name, zone, ..Self::default() };
        walk.wanted.extend(wanted);
        walk
    }

    pub fn listed(&self, handle: Handle) -> Option<&Listed> {
        self.listing.conversations.get(handle as usize)
    }

    pub fn take(&mut self, handle: Handle) -> Option<Chat> {
        let Listed { title, date, .. } = self.listed(handle)?.clone();
        let mut whole = None;
        while let Some((&key, _)) = self.parts.range((handle, i64::MIN, 0)..).next() {
            let Some(part) = (key.0 == handle).then(|| self.parts.remove(&key)).flatten() else {
                break;
            };
            whole
                .get_or_insert(Chat { tool: part.tool, ..Chat::default() })
                .turns
                .extend(part.turns);
        }
        whole.map(|chat| Chat { title, date, ..chat })
    }

    pub async fn through(&mut self, source: &dyn Source, file: &str, progress: Progress<'_>) {
        let zip = match unzipped(source, file).await {
            Ok(zip) => zip,
            Err(notice) => return self.listing.notices.push(notice),
        };
        let (source, members): (&dyn Source, _) = match &zip {
            Some(zip) => (zip, members::find(zip, "", zip.top_folder()).await),
            None if source.list(file).await.is_ok() => {
                let top = Some(file_name(file)).filter(|name| !name.is_empty());
                (source, members::find(source, file, top).await)
            }
            None => (source, vec![file.to_owned()]),
        };
        for path in &members {
            if let Err(Fault(cause)) = self.read(source, path, progress).await {
                self.listing.notices.push(Notice { file: Some(self.name.to_owned()), cause });
            }
        }
        self.conclude(!members.is_empty());
    }

    async fn read(
        &mut self,
        source: &dyn Source,
        path: &str,
        progress: Progress<'_>,
    ) -> Result<(), Fault> {
        let mut stream = TextStream::open(source, path, None).await?;
        let mut text = stream.next().await?.unwrap_or_default();
        let mut document: Box<dyn Splitter> = match text.trim_start().starts_with('<') {
            true => Box::new(Cards::default()),
            false => Box::new(Document::default()),
        };
        loop {
            document.feed(&text, &mut |piece| self.piece(piece));
            progress(stream.step());
            if self.is_full || self.listing.tool.is_none() && self.strangers > STRANGERS {
                return Ok(());
            }
            let Some(next) = stream.next().await? else { break };
            text = next;
        }
        document.finish(&mut |piece| self.piece(piece));
        if stream.malformed && self.listing.tool.is_some() {
            self.note(ChatCause::ChatExportGarbled);
        }
        Ok(())
    }

    fn piece(&mut self, piece: Piece) {
        self.records += 1;
        match piece {
            Piece::Record { key: "" | "conversations", text } => self.record(Json::new(text)),
            Piece::Record { key: CARD, text } => self.activity(Activity::of_card(text, self.zone)),
            Piece::Record { .. } => self.strangers += usize::from(self.listing.tool.is_none()),
            Piece::TooLong => self.too_long += 1,
            Piece::Unclosed => self.is_cut_off = true,
        }
    }

    fn record(&mut self, record: Json) {
        let record = Object::of(record);
        let next = self.listing.conversations.len() as Handle;
        if let Some(conversation) = Conversation::of(&record) {
            self.listing.tool = Some(conversation.tool());
            let listed =
                Listed { handle: next, title: conversation.title(), date: conversation.date() };
            self.enter(listed, &|| conversation.chat());
        } else {
            self.activity(Activity::of(&record));
        }
    }

    fn activity(&mut self, activity: Option<Activity>) {
        let Some(activity) = activity else { return self.strangers += 1 };
        self.listing.tool = Some("Gemini");
        let Some(title) = activity.title() else { return };
        let handle = self.threads.place(&activity, self.listing.conversations.len() as Handle);
        self.enter(Listed { handle, title: Some(title), date: activity.time }, &|| activity.chat());
    }

    fn enter(&mut self, listed: Listed, chat: &dyn Fn() -> Chat) {
        let Listed { handle, date, .. } = listed;
        let conversations = &mut self.listing.conversations;
        if let Some(known) = conversations.get_mut(handle as usize) {
            if date <= known.date {
                *known = listed;
            }
        } else if conversations.len() < CHATS_LISTED {
            conversations.push(listed);
        } else {
            self.is_full = true;
            return;
        }
        if !self.wanted.contains(&handle) || self.overflow.is_some() {
            return;
        }
        let chat = chat();
        let bytes = chat.turns.iter().map(|turn| turn.text.len() + size_of::<Turn>());
        self.held_bytes += size_of::<Chat>() + bytes.sum::<usize>();
        if self.held_bytes > CHATS_OPENED_BYTES {
            self.overflow =
                Some(ChatCause::ChatsOpenedTooLong { limit_mib: CHATS_OPENED_BYTES >> 20 });
        } else {
            // Takeout puts the newest first.
            let order = usize::MAX - self.records;
            self.parts.insert((handle, date.map_or(0, |date| date.millis()), order), chat);
        }
    }

    fn conclude(&mut self, has_members: bool) {
        let is_export = self.listing.tool.is_some();
        if self.too_long > 0 {
            self.note(ChatCause::ChatsTooLong {
                count: self.too_long,
                limit_mib: LINE_BYTES >> 20,
            });
        }
        if self.is_cut_off && (is_export || self.strangers == 0) {
            self.note(ChatCause::ChatExportCutOff);
        }
        if self.is_full {
            self.note(ChatCause::ChatsTooMany { limit: CHATS_LISTED });
        }
        if is_export && self.strangers > 0 {
            self.note(ChatCause::ChatsDamaged { count: self.strangers });
        }
        if self.listing.conversations.is_empty() && self.listing.notices.is_empty() {
            self.note(match () {
                () if !has_members => ChatCause::ChatExportAbsent,
                () if self.strangers > 0 => ChatCause::ChatOtherData,
                () => ChatCause::ChatExportEmpty,
            });
        } else if self.listing.tool == Some("Gemini") {
            self.note(ChatCause::ChatExportUntitled);
        }
    }

    fn note(&mut self, cause: ChatCause) {
        self.listing.notices.push(Notice::about(self.name, cause));
    }
}

/// `None` unless `file` is an archive.
async fn unzipped(source: &dyn Source, file: &str) -> Result<Option<ZipSource>, Notice> {
    let (name, mut start) = (file_name(file), [0; 8]);
    if source.list(file).await.is_ok() {
        return Ok(None);
    }
    let unreadable = |error| Notice::about(name, FileCause::from(error));
    let reader = source.open(file).await.map_err(unreadable)?;
    reader.read_at(0, &mut start).map_err(unreadable)?;
    let zip = || ZipSource::open(reader, name, ReadOptions::default());
    super::is_archive(&start).then(zip).transpose()
}
