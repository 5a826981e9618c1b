//! Commit objects. Headers are split leniently, as Git does: an odd author line loses no history.

use std::rc::Rc;

use gix_actor::SignatureRef;
use gix_hash::ObjectId;
use gix_object::{Kind, bstr::ByteSlice};
use learntrace_base::{Encoding, Time, decode};
use learntrace_redact::redact;

use crate::{
    Identity, Repository,
    store::{Batch, parse_id},
};

pub struct Node {
    pub id: ObjectId,
    pub tree: ObjectId,
    pub parents: Vec<ObjectId>,
    /// In seconds. It orders the history.
    pub committed: i64,
    pub author: Identity,
    pub authored: Option<Time>,
    /// Not yet redacted.
    pub message: String,
    pub is_cut: bool,
    pub is_undecodable: bool,
    /// The size of its object.
    pub bytes: usize,
}

/// The most that is kept of a message, name or address.
const TEXT_BYTES: usize = 64 << 10;

impl Repository {
    pub(crate) async fn node(&self, id: ObjectId) -> Option<Rc<Node>> {
        self.nodes(&[id], &mut 1).await.pop().flatten()
    }

    /// In the order asked; `None` for what is not a readable commit. Their bytes are taken from
    /// `room`, and the list ends early where none is left.
    pub(crate) async fn nodes(&self, ids: &[ObjectId], room: &mut usize) -> Vec<Option<Rc<Node>>> {
        let mut nodes = Vec::with_capacity(ids.len());
        for ids in ids.chunks(crate::BATCH) {
            let unknown = ids.iter().filter(|id| !self.nodes.borrow().contains_key(*id));
            let batch = self.store.fetch(unknown.copied()).await;
            for id in ids {
                if *room == 0 {
                    return nodes;
                }
                let node = self.node_from(&batch, *id);
                *room = room.saturating_sub(node.as_ref().map_or(0, |node| node.bytes));
                nodes.push(node);
            }
        }
        nodes
    }

    pub(crate) fn node_from(&self, batch: &Batch, id: ObjectId) -> Option<Rc<Node>> {
        if let Some(node) = self.nodes.borrow().get(&id) {
            return Some(node.clone());
        }
        let node = Rc::new(self.parse_commit(id, &batch.content(&id, Kind::Commit).ok()?)?);
        self.nodes.borrow_mut().insert(id, node.clone());
        Some(node)
    }

    fn parse_commit(&self, id: ObjectId, data: &[u8]) -> Option<Node> {
        let (headers, message) = data.split_once_str("\n\n").unwrap_or((data, b""));
        let (mut tree, mut parents, mut declared) = (None, Vec::new(), None);
        let (mut author, mut committer) = (None, None);
        for (name, value) in headers.lines().filter_map(|line| line.split_once_str(" ")) {
            match name {
                b"tree" => tree = tree.or(parse_id(value, id.kind())),
                b"parent" if author.is_none() => parents.push(parse_id(value, id.kind())?),
                b"author" => author = SignatureRef::from_bytes(value).ok(),
                b"committer" => committer = SignatureRef::from_bytes(value).ok(),
                b"encoding" => declared = declared_encoding(value),
                _ => {}
            }
        }
        if self.shallow.contains(&id) {
            parents.clear();
        }
        let chosen = self.options.encoding;
        let mut texts = Texts { declared, chosen, is_cut: false, is_undecodable: false };
        let written = author.unwrap_or_default().trim();
        let (name, email) = (texts.read(written.name), texts.read(written.email));
        Some(Node {
            id,
            tree: tree?,
            parents,
            committed: committer.and_then(seconds).unwrap_or(0),
            author: self.identity(name, email),
            authored: author.and_then(|it| Time::from_millis(seconds(it)?.checked_mul(1000)?)),
            message: texts.read(message),
            is_cut: texts.is_cut,
            is_undecodable: texts.is_undecodable,
            bytes: data.len(),
        })
    }

    fn identity(&self, name: String, email: String) -> Identity {
        let written = SignatureRef { name: name[..].into(), email: email[..].into(), time: "" };
        let Some(mapped) = self.mailmap.try_resolve_ref(written) else {
            return Identity { name, email };
        };
        Identity {
            name: mapped.name.map_or(name, ToString::to_string),
            email: mapped.email.map_or(email, ToString::to_string),
        }
    }
}

/// Decodes one commit's texts, and remembers what that cost them.
struct Texts {
    declared: Option<Encoding>,
    chosen: Option<Encoding>,
    is_cut: bool,
    is_undecodable: bool,
}

impl Texts {
    /// A declared encoding comes before UTF-8, which short GBK text can pass for.
    fn read(&mut self, bytes: &[u8]) -> String {
        let recoded = self.declared.and_then(|encoding| {
            encoding.codec().decode_without_bom_handling_and_without_replacement(bytes)
        });
        let bytes = recoded.as_deref().map_or(bytes, str::as_bytes);
        let mut text = decode(bytes, self.chosen).unwrap_or_else(|_| {
            self.is_undecodable = true;
            String::from_utf8_lossy(bytes).replace('\0', "\u{FFFD}")
        });
        text.truncate(text.trim_end().len());
        if text.len() > TEXT_BYTES {
            self.is_cut = true;
            let redacted = redact(&text);
            return redacted[..redacted.floor_char_boundary(TEXT_BYTES)].to_owned();
        }
        text
    }
}

/// Git takes iconv's names, of which the web's list lacks a few.
fn declared_encoding(label: &[u8]) -> Option<Encoding> {
    match label.to_str().ok()?.to_ascii_lowercase().as_str() {
        "cp936" | "ms936" | "euc-cn" => "gbk",
        "cp950" => "big5",
        "cp932" => "shift_jis",
        "eucjp" => "euc-jp",
        "cp949" => "euc-kr",
        "latin-1" => "latin1",
        other => other,
    }
    .parse()
    .ok()
}

fn seconds(signature: SignatureRef) -> Option<i64> {
    signature.time.split_whitespace().next()?.parse().ok()
}
