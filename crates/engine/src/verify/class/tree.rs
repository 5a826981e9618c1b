//! A class's download as one tree, through any archives, with its records read.

use std::{collections::HashMap, rc::Rc};

use learntrace_base::{
    EntryKind, FileCause, Notice, ReadOptions, Role, Source, among, is_skipped_folder, join,
};
use learntrace_materials::Subfolder;
use learntrace_protocol::{Phase, Reason};

use super::archives::{Archive, OpenArchives};
use crate::{
    Voices,
    reporter::Reporter,
    verify::{HandIn, claims::Reader, parse},
};

/// Course sites nest each student's files a few folders down, often in a zip.
const DEEPEST: usize = 5;
const ARCHIVES: &str = "zip 7z tar tgz gz xz txz";

pub struct Node {
    pub name: String,
    /// From the class's top.
    pub path: String,
    pub kind: Kind,
    pub children: Vec<Node>,
}

pub enum Kind {
    /// With the folder that holds it. It may be an appendix alone.
    Record(Rc<HandIn>, Rc<dyn Source>),
    Repository(Rc<dyn Source>),
    /// A folder or a zip, which may be a project without Git.
    Folder(Rc<dyn Source>),
    /// An archive that could not be opened, or a document that is no record of ours.
    Unread(Reason),
    File,
}

impl Node {
    /// Itself and all below it, each before its children.
    pub fn all(&self) -> Vec<&Self> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            all.push(node);
            waiting.extend(node.children.iter().rev());
        }
        all
    }

    pub fn record(&self) -> Option<&HandIn> {
        match &self.kind {
            Kind::Record(record, _) if !record.is_appendix() => Some(record),
            _ => None,
        }
    }

    /// By their analyses.
    fn appendices(&self) -> HashMap<String, Vec<Rc<HandIn>>> {
        let mut appendices = HashMap::<_, Vec<_>>::new();
        for node in self.all() {
            if let (Kind::Record(appendix, _), None) = (&node.kind, node.record()) {
                appendices.entry(appendix.analysis.clone()).or_default().push(appendix.clone());
            }
        }
        appendices
    }

    fn join_appendices(&mut self, appendices: &HashMap<String, Vec<Rc<HandIn>>>) {
        if let Kind::Record(record, _) = &mut self.kind
            && let Some(record) = Rc::get_mut(record)
        {
            appendices.get(&record.analysis).into_iter().flatten().for_each(|it| record.join(it));
        }
        self.children.iter_mut().for_each(|it| it.join_appendices(appendices));
    }

    pub fn source(&self) -> Option<&Rc<dyn Source>> {
        if let Kind::Repository(source) | Kind::Folder(source) = &self.kind {
            Some(source)
        } else {
            None
        }
    }

    pub fn is_repository(&self) -> bool {
        matches!(self.kind, Kind::Repository(_))
    }

    /// Why it is an archive that was not opened.
    pub fn unopened(&self) -> Option<Reason> {
        match self.kind {
            Kind::Unread(reason @ (Reason::NotAZip | Reason::ZipUnopened)) => Some(reason),
            _ => None,
        }
    }

    /// Whether it shows that the folder around it is a project. Course sites write HTML of their own.
    pub fn is_code(&self) -> bool {
        let is_source = matches!(Role::of(&self.name), Role::Source | Role::Test);
        match self.kind {
            Kind::File => is_source && !among(&extension(&self.name), "html htm"),
            _ => self.name == "src",
        }
    }

    /// Its name without a file's or an archive's ending.
    pub fn stem(&self) -> &str {
        let is_plain_folder = self.source().is_some() && !among(&extension(&self.name), ARCHIVES);
        let stem =
            self.name.rsplit_once('.').filter(|_| !is_plain_folder).map_or(&*self.name, |it| it.0);
        stem.strip_suffix(".tar").unwrap_or(stem)
    }
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

pub struct Explorer<'a> {
    pub options: ReadOptions,
    pub reporter: &'a Reporter,
    pub voices: &'a Voices,
    pub reader: Reader,
    pub archives: Rc<OpenArchives>,
    pub notices: Vec<Notice>,
}

impl Explorer<'_> {
    pub async fn explore(&mut self, class: Rc<dyn Source>) -> Node {
        let mut top = self.folder(String::new(), String::new(), class, DEEPEST).await;
        top.join_appendices(&top.appendices());
        top
    }

    /// `room` is how much further down to go.
    async fn folder(
        &mut self,
        name: String,
        path: String,
        source: Rc<dyn Source>,
        mut room: usize,
    ) -> Node {
        _ = self.reporter.begin(Phase::Listing, Some(&path));
        let mut entries = source.list("").await.unwrap_or_else(|error| {
            self.notices.push(Notice::about(&path, FileCause::from(error)));
            Vec::new()
        });
        let is_repository = entries.iter().any(|entry| entry.name == ".git");
        // A teacher's own repository may hold the class.
        let is_project = is_repository && !path.is_empty();
        entries.retain(|entry| !entry.name.starts_with(['.', '~']) && entry.name != "__MACOSX");
        let mut children = Vec::new();
        for entry in entries.iter().filter(|entry| entry.kind == EntryKind::File) {
            let room = if is_project { 0 } else { room };
            children.push(self.file(&entry.name, &path, &source, room).await);
        }
        if is_project {
            // Far enough to find a hand-in that was saved in `docs` or `out`.
            room = usize::from(
                children.iter().all(|it| it.record().is_none_or(|it| it.name.is_empty())),
            );
        }
        // At the top these are students' names, and `out` is where hand-ins are often saved.
        let is_wanted = |name: &str| {
            path.is_empty() && !is_repository || name == "out" || !is_skipped_folder(name)
        };
        for entry in entries.iter().filter(|it| it.kind == EntryKind::Folder && is_wanted(&it.name))
        {
            let (name, path) = (entry.name.clone(), join(&path, &entry.name));
            let inside = Rc::new(Subfolder::new(source.clone(), &name));
            children.push(match room {
                0 => Node { name, path, kind: Kind::Folder(inside), children: Vec::new() },
                _ => Box::pin(self.folder(name, path, inside, room - 1)).await,
            });
        }
        let kind = if is_repository { Kind::Repository(source) } else { Kind::Folder(source) };
        Node { name, path, kind, children }
    }

    async fn file(
        &mut self,
        name: &str,
        folder: &str,
        source: &Rc<dyn Source>,
        room: usize,
    ) -> Node {
        let (path, ending) = (join(folder, name), extension(name));
        let kind = if among(&ending, "md markdown html htm docx") {
            match parse(&**source, name, &self.reader, self.voices).await {
                Ok(record) => Kind::Record(Rc::new(record), source.clone()),
                Err(_) if ending == "docx" => Kind::Unread(Reason::WordOrPdf),
                Err(_) => Kind::File,
            }
        } else if among(&ending, "doc wps odt rtf pages pdf") {
            Kind::Unread(Reason::WordOrPdf)
        } else if among(&ending, "rar bz2 zst") {
            Kind::Unread(Reason::NotAZip)
        } else if among(&ending, ARCHIVES) && room > 0 {
            let (folder, options, open) =
                (source.clone(), self.options, Rc::downgrade(&self.archives));
            let archive =
                Archive { folder, name: name.to_owned(), path: path.clone(), options, open };
            match archive.opened().await {
                Ok(_) => {
                    return Box::pin(self.folder(
                        name.to_owned(),
                        path,
                        Rc::new(archive),
                        room - 1,
                    ))
                    .await;
                }
                // Data is often gzipped too.
                Err(_) if among(&ending, "gz xz") && !name.to_lowercase().contains(".tar.") => {
                    Kind::File
                }
                Err(notice) => {
                    let is_other = notice.cause.code == "zip-other-format";
                    self.notices.push(notice);
                    Kind::Unread(if is_other { Reason::NotAZip } else { Reason::ZipUnopened })
                }
            }
        } else {
            Kind::File
        };
        Node { name: name.to_owned(), path, kind, children: Vec::new() }
    }
}
