//! Any file that the student offers as a conversation. Its first bytes decide how it is read.

use learntrace_base::{
    FileCause, Notice, Progress, ReadError, ReadOptions, Source, decode, density::is_dense_json,
    file_name, limits::DOCUMENT_BYTES,
};
use learntrace_materials::read_document;
use learntrace_sessions::{Json, input::TextStream};

use crate::{
    Chat, ChatCause, Listing, contains_any,
    export::{Conversation, Object, is_archive},
    is_any, list, of_text, starts_with_any,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// With at least one conversation.
    Export(Listing),
    /// With at least one turn.
    Chat(Chat),
    /// With at least one notice.
    Neither(Vec<Notice>),
}

enum Kind {
    Export,
    /// Word, PDF or a saved web page.
    Document,
    Text,
    Refused(ChatCause),
}

pub async fn read(
    source: &dyn Source,
    file: &str,
    options: ReadOptions,
    progress: Progress<'_>,
) -> Found {
    let name = file_name(file);
    let chat = match kind(source, file).await {
        Kind::Refused(cause) => Err(Notice::about(name, cause)),
        Kind::Export => {
            let listing = list(source, file, options.zone, progress).await;
            let is_empty = listing.conversations.is_empty();
            return if is_empty { Found::Neither(listing.notices) } else { Found::Export(listing) };
        }
        kind => {
            let bytes = source.read(file, DOCUMENT_BYTES).await;
            single(name, bytes, matches!(kind, Kind::Document), options)
        }
    };
    let mut chat = chat.unwrap_or_else(|notice| Chat { notices: vec![notice], ..Chat::default() });
    if chat.turns.is_empty() && chat.notices.is_empty() {
        chat.notices.push(Notice::general(ChatCause::ChatEmpty));
    }
    chat.notices.iter_mut().for_each(|notice| notice.file = Some(name.to_owned()));
    if chat.turns.is_empty() { Found::Neither(chat.notices) } else { Found::Chat(chat) }
}

async fn kind(source: &dyn Source, file: &str) -> Kind {
    let extension = file.rsplit('.').next().unwrap_or("").to_ascii_lowercase();
    if source.list(file).await.is_ok() {
        return Kind::Export;
    }
    if is_any(&extension, "docx|doc|pdf|rtf|odt|wps|pages|png|jpg|jpeg") {
        return Kind::Document;
    }
    // Reading it as text will meet the same fault, and name it.
    let Ok(mut stream) = TextStream::open(source, file, None).await else { return Kind::Text };
    if is_archive(stream.head()) {
        return Kind::Export;
    }
    let head = stream.next().await.ok().flatten().unwrap_or_default();
    let start: String = head.split_whitespace().flat_map(str::chars).take(20).collect();
    if starts_with_any(&start, "[{|[]|{\"conversations\":[") {
        Kind::Export
    } else if !starts_with_any(&start.to_ascii_lowercase(), "<!doctypehtml|<html") {
        Kind::Text
    } else if contains_any(&head, "mdl-grid|mdl-typography") {
        Kind::Export
    } else if head.contains("var jsonData") {
        // ChatGPT's page holds the whole account, and must not pass for one chat.
        Kind::Refused(ChatCause::ChatExportHtml)
    } else {
        Kind::Document
    }
}

fn single(
    name: &str,
    bytes: Result<Vec<u8>, ReadError>,
    is_document: bool,
    options: ReadOptions,
) -> Result<Chat, Notice> {
    let bytes = bytes.map_err(|error| Notice::general(FileCause::from(error)))?;
    if is_document {
        let document = read_document(name, &bytes, options);
        let parts =
            document.sections.into_iter().flat_map(|it| it.heading.into_iter().chain([it.text]));
        let mut chat = of_text(&parts.collect::<Vec<_>>().join("\n\n"));
        chat.notices.extend(document.notices);
        return Ok(chat);
    }
    let text =
        decode(&bytes, options.encoding).map_err(|it| Notice::general(FileCause::from(it)))?;
    let inside = text.trim_start().strip_prefix('{');
    if !inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '}'])) {
        return Ok(of_text(&text));
    }
    // Other JSON may be the account's own file, or a session with its reasoning.
    let record = Object::of(Json::new(if is_dense_json(&text) { "" } else { &text }));
    let chat = Conversation::of(&record).map(|conversation| conversation.chat());
    chat.ok_or_else(|| Notice::general(ChatCause::ChatOtherData))
}
