//! A survey as one text: JSON, gzipped, in Base64.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::{BufWriter, Read},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use learntrace_base::ContentHash;
use learntrace_index::Digest;
use learntrace_protocol::Gloss;
use learntrace_redact::redact;
use serde::{Deserialize, Serialize};

use crate::{Atlas, Mark, Survey, link};

/// The text begins with this and a colon.
const FORMAT: u32 = 1;
/// Raise it when the same file would give another digest or other findings. Every file is then parsed again.
const READER: u32 = 5;
const MOST_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrestored {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a, S> {
    reader: u32,
    survey: S,
    digests: Cow<'a, [Digest]>,
    manifests: BTreeMap<String, String>,
    marks: BTreeMap<String, Mark>,
    glosses: BTreeMap<ContentHash, Gloss>,
}

impl Atlas {
    pub fn store(&self) -> std::io::Result<String> {
        let survey = &self.survey;
        let (mut marks, mut manifests) = (survey.marks.clone(), survey.manifests.clone());
        for (path, text) in &mut manifests {
            if let Cow::Owned(redacted) = redact(text) {
                *text = redacted;
                marks.entry(path.clone()).and_modify(|it| it.stamp = None);
            }
        }
        let digests = Cow::from(&survey.index.files);
        let stored = Stored {
            reader: if survey.is_outdated { 0 } else { READER },
            survey,
            digests,
            manifests,
            marks,
            glosses: self.current_glosses(),
        };
        let mut packer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(2)));
        serde_json::to_writer(&mut packer, &stored)?;
        Ok(format!("{FORMAT}:{}", BASE64_STANDARD.encode(packer.into_inner()?.finish()?)))
    }

    pub fn restore(text: &str) -> Result<Self, Unrestored> {
        let (format, packed) = text.split_once(':').ok_or(Unrestored::Damaged)?;
        if format.parse().is_ok_and(|format: u32| format > FORMAT) {
            return Err(Unrestored::Newer);
        }
        unpack(packed).map(Self::of).ok_or(Unrestored::Damaged)
    }
}

fn unpack(packed: &str) -> Option<Survey> {
    let stored: Stored<Survey> = {
        let mut json = Vec::new();
        GzDecoder::new(&*BASE64_STANDARD.decode(packed).ok()?)
            .take(MOST_BYTES)
            .read_to_end(&mut json)
            .ok()?;
        serde_json::from_slice(&json).ok()?
    };
    let Stored { reader, survey, digests, manifests, marks, glosses } = stored;
    digests.iter().all(Digest::is_whole).then_some(())?;
    let (index, system) = link(digests.into_owned(), &manifests, &survey.findings)?;
    let is_outdated = reader != READER;
    Some(Survey { index, system, manifests, marks, glosses, is_outdated, ..survey })
}
