//! One pass over a file: its records go to the adapter that recognises them.

use learntrace_base::{
    Encoding, FileCause, Phrase, Progress, ReadOptions, Source, limits::LINE_BYTES,
};

use crate::{
    SessionCause,
    hosts::{Adapter, Kind, recognise, writer::Writer},
    input::{Document, Fault, Lines, Piece, Splitter, TextStream},
    log::{Keep, Log},
};

/// How many records of bookkeeping may come before the first that shows the host.
const RECORDS_TO_RECOGNISE: usize = 1000;

pub async fn scan(
    source: &dyn Source,
    path: &str,
    keep: Keep,
    options: ReadOptions,
    progress: Progress<'_>,
) -> Log {
    let pass = async |encoding: Option<Encoding>| {
        let mut scanner = Scanner::new(Log::new(keep, options.zone));
        path.clone_into(&mut scanner.log.path);
        let ended = match TextStream::open(source, path, encoding).await {
            Ok(mut stream) => scanner.drain(&mut stream, progress).await,
            Err(fault) => Err(fault),
        };
        scanner.finish(ended)
    };
    let log = pass(None).await;
    // As in `evidence::decode`, a chosen encoding applies only to a file that needs one.
    let needs_choice = log.causes.contains(&Phrase::of(FileCause::FileUndecodable));
    if needs_choice && options.encoding.is_some() { pass(options.encoding).await } else { log }
}

struct Scanner {
    log: Log,
    state: State,
    damaged: usize,
    too_long: usize,
    last_was_damaged: bool,
    unclosed: bool,
    undecodable: bool,
}

enum State {
    /// With the records so far, and their size.
    Undecided(Vec<String>, u64),
    Reading(Box<dyn Adapter>),
    Declined(SessionCause),
}

impl Scanner {
    fn new(log: Log) -> Self {
        Self {
            log,
            state: State::Undecided(Vec::new(), 0),
            damaged: 0,
            too_long: 0,
            last_was_damaged: false,
            unclosed: false,
            undecodable: false,
        }
    }

    async fn drain(
        &mut self,
        stream: &mut TextStream,
        progress: Progress<'_>,
    ) -> Result<(), Fault> {
        if let Some(cause) = recognise::binary(stream.head()) {
            self.state = State::Declined(cause);
            return Ok(());
        }
        let Some(mut text) = stream.next().await? else { return Ok(()) };
        let has_nul = text.contains('\0');
        let mut splitter = self.choose_splitter(&text);
        let ended = loop {
            splitter.feed(&text, &mut |piece| self.take(piece));
            progress(stream.step());
            if matches!(self.state, State::Declined(_)) || self.log.is_full() {
                break Ok(());
            }
            match stream.next().await {
                Ok(Some(next)) => text = next,
                Ok(None) => {
                    splitter.finish(&mut |piece| self.take(piece));
                    break Ok(());
                }
                Err(fault) => break Err(fault),
            }
        };
        // A crash can leave NUL bytes in a file that is otherwise sound.
        self.undecodable = stream.malformed || has_nul && !matches!(self.state, State::Reading(_));
        ended
    }

    fn choose_splitter(&mut self, head: &str) -> Box<dyn Splitter> {
        if let Some(kind) = recognise::plain_text(head) {
            self.decide(kind);
            Box::new(Lines::default())
        } else if let Some(kind) = recognise::document(head) {
            self.decide(kind);
            Box::new(Document::default())
        } else if recognise::is_array_of_objects(head) {
            Box::new(Document::default())
        } else {
            Box::new(Lines::default())
        }
    }

    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Record { .. } | Piece::TooLong if self.log.is_full() => {}
            Piece::Record { key, text } => self.record(key, text),
            Piece::TooLong => self.too_long += 1,
            Piece::Unclosed => self.unclosed = true,
        }
    }

    fn record(&mut self, key: &str, text: &str) {
        if let State::Undecided(earlier, size) = &mut self.state {
            *size += text.len() as u64;
            match recognise::record(text) {
                Some(kind) => self.decide(kind),
                None if earlier.len() < RECORDS_TO_RECOGNISE && *size < LINE_BYTES => {
                    earlier.push(text.to_owned());
                }
                None => self.state = State::Declined(SessionCause::SessionUnrecognised),
            }
        }
        if let State::Reading(adapter) = &mut self.state {
            self.log.begin(text);
            self.last_was_damaged = adapter.record(key, text, &mut self.log).is_err();
            self.damaged += usize::from(self.last_was_damaged);
        }
    }

    fn decide(&mut self, kind: Kind) {
        let state = match kind {
            Kind::Session(host, adapter) => {
                self.log.writer = Some(Writer::of(host));
                State::Reading(adapter)
            }
            Kind::Declined(cause) => State::Declined(cause),
        };
        if let State::Undecided(earlier, _) = std::mem::replace(&mut self.state, state) {
            earlier.iter().for_each(|text| self.record("", text));
        }
    }

    fn finish(self, ended: Result<(), Fault>) -> Log {
        let mut log = self.log;
        let is_explained = ended.is_err() || self.undecodable || self.too_long > 0;
        let declined = match self.state {
            State::Reading(mut adapter) => {
                adapter.finish(&mut log);
                log.writer.and_then(|writer| writer.host().err())
            }
            State::Declined(cause) => Some(cause),
            State::Undecided(..) if self.unclosed => None,
            State::Undecided(_, 0) => Some(SessionCause::SessionEmpty),
            State::Undecided(..) => Some(SessionCause::SessionUnrecognised),
        };
        match declined {
            Some(SessionCause::SessionEmpty | SessionCause::SessionUnrecognised)
                if is_explained => {}
            Some(cause) => return log.decline(cause),
            None => {}
        }
        let cut_off = self.last_was_damaged && !self.unclosed && ended.is_ok();
        let count = self.damaged - usize::from(cut_off);
        log.note_if(cut_off, SessionCause::SessionCutOff);
        log.note_if(self.unclosed, SessionCause::SessionExportCutOff);
        log.note_if(count > 0, SessionCause::SessionRecordsDamaged { count });
        let (count, limit_mib) = (self.too_long, LINE_BYTES >> 20);
        log.note_if(count > 0, SessionCause::SessionRecordsTooLong { count, limit_mib });
        log.note_if(self.undecodable, FileCause::FileUndecodable);
        log.causes.extend(ended.err().map(|Fault(cause)| cause));
        log
    }
}
