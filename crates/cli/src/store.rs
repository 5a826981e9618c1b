//! The analysis and the answers that runs keep in the output folder.

use std::path::{Path, PathBuf};

use learntrace_base::{FileCause, Notice, Phrase, decode};
use learntrace_engine::Desk;
use learntrace_protocol::Stored;
use learntrace_workspace::{Choices, Unusable};

use crate::{
    output::Output,
    shell::{notice, now},
};

pub const ARCHIVE: &str = ".learntrace/archive-records.json";
pub const QUESTIONS: &str = ".learntrace/learning-questions.md";
pub const CHOICES: &str = ".learntrace/choices.json";
const EARLIER: &str = ".learntrace/earlier";
const JOURNAL: &str = ".learntrace/journal.jsonl";

/// What the folder held when this run began.
pub struct Store {
    output: Output,
    archive: Option<String>,
    journal: Option<String>,
}

impl Store {
    pub fn open(folder: PathBuf) -> Result<Self, Notice> {
        let output = Output(folder);
        Ok(Self { archive: text(&output, ARCHIVE)?, journal: text(&output, JOURNAL)?, output })
    }

    pub fn folder(&self) -> &Path {
        &self.output.0
    }

    /// The stored analysis with its answers, if there is one.
    pub fn desk(&self) -> Result<Option<Desk>, Notice> {
        let Some(snapshot) = self.archive.clone() else { return Ok(None) };
        let stored = Stored { snapshot, earlier: None, later: None, journal: self.journal() };
        let mut desk = Desk::open_archive(&stored)
            .map_err(|problem| notice(&self.folder().join(ARCHIVE), problem.cause))?;
        desk.record(Vec::new(), now());
        let earlier =
            std::fs::read_dir(self.folder().join(EARLIER)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            earlier.map(|it| format!("{EARLIER}/{}", it.file_name().display())).collect();
        names.sort();
        for name in names {
            if desk.lacks_evidence()
                && let Ok(Some(archive)) = text(&self.output, &name)
            {
                desk.recover(&archive, now());
            }
        }
        Ok(Some(desk))
    }

    /// The options of the last run that read the project.
    pub fn choices(&self) -> Result<Option<Choices>, Notice> {
        let read = text(&self.output, CHOICES)?.map(|text| Choices::read(&text)).transpose();
        read.map_err(|problem| {
            let cause = match problem {
                Unusable::Damaged => Phrase::new("terminal-choices-damaged"),
                Unusable::Newer => Phrase::new("stored-newer"),
            };
            notice(&self.folder().join(CHOICES), cause)
        })
    }

    /// As [`Self::desk`], where there must be one.
    pub fn analysed(&self) -> Result<Desk, Notice> {
        self.desk()?.ok_or_else(|| notice(self.folder(), Phrase::new("terminal-nothing-stored")))
    }

    pub fn journal(&self) -> Vec<String> {
        let lines = self.journal.iter().flat_map(|text| text.lines());
        lines.filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
    }

    /// Writes the answers, the archive of the `earlier` analysis under its snapshot's name, and then
    /// `products`. If any of them may not be written, none is.
    pub fn save(
        &self,
        desk: &Desk,
        earlier: Option<Desk>,
        products: &[(String, &[u8])],
    ) -> Result<(), Notice> {
        if earlier.is_none() && !desk.damaged_entries().is_empty() {
            return Err(notice(&self.folder().join(JOURNAL), Phrase::new("terminal-not-ours")));
        }
        let entries = desk.entries().into_iter().map(|entry| entry.json);
        let journal: String =
            entries.chain(desk.damaged_entries().iter().cloned()).map(|line| line + "\n").collect();
        let mut files = vec![(JOURNAL.to_owned(), journal.as_bytes())];
        // These were just read as ours, and nothing in them is dropped unasked.
        let mut proven = vec![ARCHIVE, CHOICES];
        proven.extend(earlier.is_some().then_some(JOURNAL));
        if let Some((earlier, archive)) = earlier.zip(self.archive.as_ref())
            && earlier.snapshot_id() != desk.snapshot_id()
        {
            let name = format!("{EARLIER}/{}.json", earlier.snapshot_id());
            files.push((name, archive.as_bytes()));
        }
        files.extend_from_slice(products);

        self.output.check_ours(&files, &proven)?;
        let lock = self.output.lock()?;
        let now = Self::open(self.folder().to_owned())?;
        if (&now.archive, &now.journal) != (&self.archive, &self.journal) {
            return Err(notice(self.folder(), Phrase::new("terminal-busy")));
        }
        self.output.replace(&lock, &files)
    }
}

fn text(output: &Output, name: &str) -> Result<Option<String>, Notice> {
    let text = output.read(name)?.map(|bytes| decode(&bytes, None)).transpose();
    text.map_err(|error| notice(&output.0.join(name), Phrase::of(FileCause::from(error))))
}
