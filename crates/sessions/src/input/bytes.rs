//! From a file's bytes, compressed or not, to text.

use std::{
    io::{BufRead, BufReader, Read, Seek},
    rc::Rc,
};

use learntrace_base::{
    Chunks, Encoding, FileCause, Phrase, RangeCursor, RangeReader, ReadError, Source, Step,
    limits::SESSION_FILE_BYTES,
};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::SessionCause;

const ZSTD_MAGIC: &[u8] = b"\x28\xB5\x2F\xFD";
/// Enough of a file's beginning to tell what it is, and the size of an unpacked piece.
const BLOCK_BYTES: usize = 256 << 10;

/// Why reading stopped before the end.
pub struct Fault(pub Phrase);

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self(Phrase::of(FileCause::from(error)))
    }
}

impl From<SessionCause> for Fault {
    fn from(cause: SessionCause) -> Self {
        Self(Phrase::of(cause))
    }
}

/// The streaming form of `evidence::decode`: the same decoder, which follows a byte order mark.
pub struct TextStream {
    bytes: Bytes,
    decoder: encoding_rs::Decoder,
    size: u64,
    unpacked: u64,
    /// What has been read ahead of [`Self::next`].
    head: Vec<u8>,
    fault: Option<Fault>,
    /// Whether some bytes were not text in this encoding.
    pub malformed: bool,
}

enum Bytes {
    Plain(Box<dyn Chunks>),
    Zstd(Box<Zstd>),
}

impl TextStream {
    pub async fn open(
        source: &dyn Source,
        path: &str,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let size = source.sizes(&[path.to_owned()]).await.pop().ok_or(ReadError::Missing)??;
        ReadError::check_size(size, SESSION_FILE_BYTES)?;
        let mut stream = Self {
            bytes: Bytes::Plain(source.stream(path).await?),
            decoder: encoding.map_or(encoding_rs::UTF_8, Encoding::codec).new_decoder(),
            size,
            unpacked: 0,
            head: Vec::new(),
            fault: None,
            malformed: false,
        };
        stream.read_ahead().await;
        if stream.head.starts_with(ZSTD_MAGIC) {
            stream.bytes = Bytes::Zstd(Box::new(Zstd::new(source.open(path).await?)));
            stream.read_ahead().await;
        }
        Ok(stream)
    }

    /// The first bytes, until [`Self::next`] is called.
    pub fn head(&self) -> &[u8] {
        &self.head[..self.head.len().min(BLOCK_BYTES)]
    }

    /// A character that the end of the file cuts in two is left out, as its line will be.
    pub async fn next(&mut self) -> Result<Option<String>, Fault> {
        let mut bytes = std::mem::take(&mut self.head);
        if bytes.is_empty() {
            self.fault.take().map_or(Ok(()), Err)?;
            let Some(chunk) = self.chunk().await? else { return Ok(None) };
            bytes = chunk;
        }
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        let (_, _, malformed) = self.decoder.decode_to_string(&bytes, &mut text, false);
        self.malformed |= malformed;
        Ok(Some(text))
    }

    pub fn step(&mut self) -> Step {
        let done = match &mut self.bytes {
            Bytes::Plain(_) => self.unpacked,
            Bytes::Zstd(zstd) => zstd.file.stream_position().unwrap_or_default(),
        };
        Step { done: done.min(self.size), total: Some(self.size) }
    }

    async fn read_ahead(&mut self) {
        (self.head, self.unpacked, self.fault) = (Vec::new(), 0, None);
        while self.head.len() < BLOCK_BYTES && self.fault.is_none() {
            match self.chunk().await {
                Ok(Some(chunk)) => self.head.extend(chunk),
                Ok(None) => break,
                Err(fault) => self.fault = Some(fault),
            }
        }
    }

    async fn chunk(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        if self.unpacked > SESSION_FILE_BYTES {
            return Err(SessionCause::SessionTooLong { limit_mib: SESSION_FILE_BYTES >> 20 }.into());
        }
        let chunk = match &mut self.bytes {
            Bytes::Plain(chunks) => chunks.next().await?,
            Bytes::Zstd(zstd) => zstd.next()?,
        };
        self.unpacked += chunk.as_ref().map_or(0, |chunk| chunk.len() as u64);
        Ok(chunk)
    }
}

/// Zstandard frames, one after another.
struct Zstd {
    file: BufReader<RangeCursor>,
    frame: FrameDecoder,
}

impl Zstd {
    fn new(file: Rc<dyn RangeReader>) -> Self {
        let file = BufReader::with_capacity(BLOCK_BYTES, RangeCursor::new(file));
        Self { file, frame: FrameDecoder::new() }
    }

    fn next(&mut self) -> Result<Option<Vec<u8>>, SessionCause> {
        const DAMAGED: SessionCause = SessionCause::SessionCompressionDamaged;
        while self.frame.can_collect() == 0 {
            if self.frame.is_finished() {
                let written = self.frame.get_checksum_from_data();
                if written.is_some() && written != self.frame.get_calculated_checksum() {
                    return Err(DAMAGED);
                }
                if self.file.fill_buf().or(Err(DAMAGED))?.is_empty() {
                    return Ok(None);
                }
                self.frame.reset(&mut self.file).or(Err(DAMAGED))?;
            }
            let some = BlockDecodingStrategy::UptoBlocks(1);
            self.frame.decode_blocks(&mut self.file, some).or(Err(DAMAGED))?;
        }
        let mut chunk = vec![0; self.frame.can_collect().min(BLOCK_BYTES)];
        self.frame.read_exact(&mut chunk).or(Err(DAMAGED))?;
        Ok(Some(chunk))
    }
}
