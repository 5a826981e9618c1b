//! The engine with this machine's files, zone and terminal.

use std::{
    io::{self, Write},
    path::Path,
    rc::Rc,
};

use learntrace_base::{Notice, Phrase, ReadOptions, Source, Time, Zone, without_direction_marks};
use learntrace_disk::DiskSource;
use learntrace_engine::Engine;
use learntrace_protocol::{NoticeView, Place, ProjectRef};
use learntrace_words::{Language, Span, Words};
use learntrace_workspace::Ticks;

use crate::arguments::{Common, Project};

pub struct Shell {
    pub engine: Engine,
    pub language: Language,
    pub options: ReadOptions,
    /// Those two, as far as they were typed.
    typed: (Option<Language>, Option<Zone>),
    attached: u32,
}

impl Shell {
    pub fn new(common: &Common) -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
        let zone = common.zone.unwrap_or_else(|| {
            Zone::from_minutes((jiff::ZonedDateTime::now().offset().seconds() / 60) as i16)
        });
        Self {
            engine: Engine::new(|_| ()),
            language: common
                .lang
                .unwrap_or_else(|| Language::from_tag(&locale.unwrap_or_default())),
            options: ReadOptions { encoding: common.encoding, zone },
            typed: (common.lang, common.zone),
            attached: 0,
        }
    }

    /// Takes up the language and the zone of an earlier run, unless others were typed.
    pub fn recall(&mut self, ticks: &Ticks) {
        let (language, zone) = &mut self.typed;
        *language = language.or(ticks.language.as_deref().map(Language::from_tag));
        *zone = zone.or(ticks.zone);
        self.language = language.unwrap_or(self.language);
        self.options.zone = zone.unwrap_or(self.options.zone);
    }

    pub fn note(&self, ticks: &mut Ticks) {
        (ticks.language, ticks.zone) = (self.typed.0.map(|it| it.tag().to_owned()), self.typed.1);
    }

    pub fn project(&mut self, project: &Project) -> Result<ProjectRef, Notice> {
        let path = project.path.canonicalize().map_err(|error| unopened(&project.path, &error))?;
        let is_zip = path.is_file();
        let root = if is_zip { path.parent().unwrap_or(&path) } else { &path };
        Ok(ProjectRef {
            attachment: self.attach(Rc::new(DiskSource::new(root))),
            name: name_of(&path),
            is_zip,
            repository: project.repository.replace('\\', "/"),
            encoding: self.options.encoding,
            ignore: None,
            zone: self.options.zone,
        })
    }

    pub fn place(&mut self, path: &Path) -> Result<Place, Notice> {
        let (source, path) = file(path)?;
        Ok(Place { attachment: self.attach(source), path })
    }

    pub fn words(&self) -> &Words {
        self.engine.voices().of(self.language)
    }

    pub fn text(&self, phrase: &Phrase) -> String {
        shown(&self.words().say(phrase))
    }

    pub fn say(&self, phrase: &Phrase) {
        print(&(self.text(phrase) + "\n"));
    }

    pub fn warn(&self, notice: &NoticeView) {
        let file = notice.file.as_ref().map(|file| harmless(file) + ": ").unwrap_or_default();
        let [cause, next] =
            [&notice.cause, &notice.next].map(|text| shown(text.get(self.language)));
        eprintln!("! {file}{cause}\n  {next}");
    }

    fn attach(&mut self, source: Rc<dyn Source>) -> u32 {
        self.attached += 1;
        self.engine.attach(self.attached, source);
        self.attached
    }
}

/// A file that the user named, as its folder and its name. A link that they name is theirs to follow.
pub fn file(path: &Path) -> Result<(Rc<dyn Source>, String), Notice> {
    let opened = path.canonicalize().and_then(|found| match found.parent() {
        Some(folder) if found.is_file() => Ok((DiskSource::new(folder), name_of(&found))),
        _ => Err(io::ErrorKind::IsADirectory.into()),
    });
    let (source, name) = opened.map_err(|error| unopened(path, &error))?;
    Ok((Rc::new(source), name))
}

pub fn now() -> Time {
    Time::from_millis(jiff::Timestamp::now().as_millisecond())
        .expect("a clock within years 1 to 9998")
}

/// A reader that has stopped listening, as `head` does, is no error.
pub fn print(text: &str) {
    _ = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
}

pub fn notice(path: &Path, cause: Phrase) -> Notice {
    Notice { file: Some(path.display().to_string()), cause }
}

pub fn unopened(path: &Path, error: &io::Error) -> Notice {
    notice(path, Phrase::new("terminal-unopened").with("problem", error.to_string()))
}

pub fn shown(spans: &[Span]) -> String {
    harmless(&learntrace_words::backticked(spans))
}

/// A file's name could otherwise move the cursor or recolour the terminal.
pub fn harmless(text: &str) -> String {
    without_direction_marks(text).replace(char::is_control, "\u{FFFD}")
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
