//! Conversations for the student to make episodes from. Nothing here is stored.

mod prospects;

use learntrace_base::{Notice, ReadOptions, Source, Time, Zone, among, file_name};
use learntrace_chats::{Chat, Found, Listing};
use learntrace_protocol::{ChatSource, Conversation, ListedChat, Passage, ProjectRef};
use learntrace_redact::{Redactor, redact};
use learntrace_render::Masker;
use learntrace_sessions::{Speaker, Turn};
use learntrace_words::Language;

use crate::{Desk, Engine};

/// What a file or a text holds. It is not yet redacted.
#[derive(Default)]
pub(crate) struct Brought {
    pub tool: Option<&'static str>,
    pub title: Option<String>,
    pub session_file: Option<String>,
    pub passages: Vec<Passage>,
    /// Of an account's export.
    pub listed: Vec<ListedChat>,
    pub notices: Vec<Notice>,
}

impl Brought {
    /// An agent's session, a chat or an export.
    pub async fn read(source: &dyn Source, path: &str, options: ReadOptions) -> Self {
        let (host, turns, notices) = learntrace_sessions::conversation(source, path, options).await;
        let is_other =
            |it: &Notice| among(&it.cause.code, "session-unrecognised session-web-export");
        if !turns.is_empty() {
            let (tool, session_file) = (host.map(|it| it.name()), Some(file_name(path).to_owned()));
            return Self {
                tool,
                session_file,
                passages: passages(turns, options),
                notices,
                ..Self::default()
            };
        }
        match learntrace_chats::read(source, path, options, &|_| ()).await {
            Found::Chat(chat) => Self::of(chat, options.zone),
            Found::Export(Listing { tool, conversations, notices }) => {
                let listed = conversations.into_iter().map(|it| ListedChat {
                    handle: it.handle,
                    title: redact(&it.title.unwrap_or_default()).into_owned(),
                    day: day(it.date, options.zone),
                });
                Self { tool, listed: listed.collect(), notices, ..Self::default() }
            }
            Found::Neither(_) if host.is_some() && !notices.iter().all(is_other) => {
                Self { notices, ..Self::default() }
            }
            Found::Neither(notices) => Self { notices, ..Self::default() },
        }
    }

    /// These conversations of an export, with the notices about the export.
    pub async fn exported(
        source: &dyn Source,
        path: &str,
        handles: &[u32],
        zone: Zone,
    ) -> (Vec<Self>, Vec<Notice>) {
        let opened = learntrace_chats::open(source, path, handles, zone, &|_| ()).await;
        (opened.chats.into_iter().map(|it| Self::of(it.1, zone)).collect(), opened.notices)
    }

    fn of(Chat { tool, title, date, turns, notices }: Chat, zone: Zone) -> Self {
        let passage = |it: learntrace_chats::Turn| Passage {
            by_student: it.speaker.map(|it| it == Speaker::Student),
            day: day(date, zone),
            text: it.text,
        };
        Self {
            tool,
            title,
            passages: turns.into_iter().map(passage).collect(),
            notices,
            ..Self::default()
        }
    }

    /// A value that one turn shows to be secret is masked in all.
    pub fn mask(&mut self, redactor: &Redactor) {
        self.passages.iter().for_each(|it| redactor.learn_from(&it.text));
        let texts = self.passages.iter_mut().map(|it| &mut it.text).chain(&mut self.title);
        texts.for_each(|text| *text = redactor.hide(text).into_owned());
    }
}

fn day(time: Option<Time>, zone: Zone) -> Option<String> {
    time.map(|it| it.local(zone).date().to_string())
}

pub(crate) fn passages(turns: Vec<Turn>, options: ReadOptions) -> Vec<Passage> {
    let passage = |turn: Turn| Passage {
        by_student: Some(turn.speaker == Speaker::Student),
        day: day(turn.time, options.zone),
        text: turn.text,
    };
    turns.into_iter().map(passage).collect()
}

/// A passage with no speaker goes on from the one before it, and what one speaker says in a row is one turn.
fn as_marked(passages: Vec<Passage>) -> Vec<Passage> {
    let mut turns = Vec::<Passage>::new();
    for passage in passages {
        let goes_on = |last: &&mut Passage| {
            last.by_student.is_some()
                && passage.by_student.is_none_or(|it| Some(it) == last.by_student)
        };
        match turns.last_mut().filter(goes_on) {
            Some(last) => last.text.extend(["\n\n", &passage.text]),
            None => turns.push(passage),
        }
    }
    turns
}

impl Engine {
    pub(crate) async fn bring(
        &mut self,
        source: ChatSource,
        project: Option<&ProjectRef>,
        language: Language,
    ) -> Result<Conversation, Notice> {
        let zone = self.desk()?.dossier().snapshot.zone;
        let mut brought = match source {
            ChatSource::Pasted(text) => Brought::of(learntrace_chats::of_text(&text), zone),
            ChatSource::Marked(passages) => {
                Brought { passages: as_marked(passages), ..Brought::default() }
            }
            ChatSource::File(file, encoding) => {
                let source = self.attachments.get(file.attachment)?;
                Brought::read(&*source, &file.path, ReadOptions { encoding, zone }).await
            }
            ChatSource::Offered(session) => {
                let project =
                    project.ok_or_else(|| Notice::general(crate::EngineCause::ProjectNotOpen))?;
                let (source, path) = self.session(project, session).await?;
                Brought::read(&*source, &path, ReadOptions { encoding: project.encoding, zone })
                    .await
            }
            ChatSource::Exported(file, handle) => {
                let source = self.attachments.get(file.attachment)?;
                let (mut chats, notices) =
                    Brought::exported(&*source, &file.path, &[handle], zone).await;
                let mut chat = chats.pop().unwrap_or_default();
                chat.notices.extend(notices);
                chat
            }
        };
        let project = match project.filter(|_| !brought.passages.is_empty()) {
            Some(project) => Some(self.project(project).await?),
            None => None,
        };
        let dossier = self.desk()?.dossier();
        let mask = Masker::of(&dossier);
        brought.mask(mask.redactor());
        let Brought { tool, session_file, passages, listed, notices, .. } = brought;
        let words = self.voices.of(language);
        let prospects =
            prospects::find(&passages, project.as_deref(), (&dossier, &mask), words).await;
        let (tool, notices) = (tool.map(str::to_owned), self.voices.views(&notices));
        Ok(Conversation { tool, session_file, passages, prospects, listed, notices })
    }
}

impl Desk {
    /// By the names of the project and its files, and the words of its commits.
    pub(crate) fn rank_titles(&self, titles: &[String]) -> Vec<usize> {
        let dossier = self.dossier();
        let subjects = dossier.work.iter().filter_map(|it| it.message.lines().next());
        let files = dossier.snapshot.own_files().into_keys();
        let names = Vec::from_iter(files.chain(subjects).chain([&*dossier.snapshot.project]));
        learntrace_chats::rank(&Vec::from_iter(titles.iter().map(String::as_str)), &names)
    }
}
