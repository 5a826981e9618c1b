//! What a project is as a system: its stack, its routes, the requests that reach them, and its
//! tables with who reads and writes each. Everything has its source lines.
//!
//! Each file gives its [`Findings`] by itself, from its text, so a change redoes one file.
//! [`System::linked`] then joins them. It reads no file, runs nothing, words nothing, and leaves to
//! its caller which files are the student's. Names and addresses are redacted.

mod findings;
mod guards;
mod model;
mod project;
mod requests;
mod routes;
mod stack;
mod tables;
mod text;
mod urls;

pub use findings::{Findings, is_read};
use learntrace_base::Order;
use learntrace_syntax::{Digest, Manifests, Outline, is_manifest};
pub use model::*;
use project::Project;
pub use stack::{StackChange, StackHistory, declared_in, lists_dependencies};
pub use text::words as name_words;

/// One of the files that [`is_read`] names.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub path: &'a str,
    pub text: &'a str,
    /// Without it, imports are not followed and places have fewer names.
    pub outline: Option<&'a Outline>,
}

impl System {
    /// The files may come in any order.
    pub fn of<'a>(files: impl IntoIterator<Item = File<'a>>) -> Self {
        let (mut findings, mut digests, mut manifests) = (Vec::new(), Vec::new(), Vec::new());
        for File { path, text, outline } in files {
            findings.push((path, Findings::of(path, text)));
            digests.extend(outline.map(|it| Digest::of_outline(path, text, it)));
            manifests.extend(is_manifest(path).then(|| (path.to_owned(), text.to_owned())));
        }
        digests.order_by(|a, b| a.path.cmp(&b.path));
        manifests.order();
        Self::linked(findings.iter().map(|(path, it)| (*path, it)), &digests, &manifests)
    }

    /// For a caller that keeps findings and digests. `digests` are sorted by path.
    pub fn linked<'a>(
        findings: impl IntoIterator<Item = (&'a str, &'a Findings)>,
        digests: &'a [Digest],
        manifests: &'a Manifests,
    ) -> Self {
        let project = Project::new(findings, digests, manifests);
        let mut cut = Vec::from_iter(
            project.files.iter().filter(|it| it.found.is_cut).map(|it| it.path.to_owned()),
        );
        let mut routes = routes::link(&project, &mut cut);
        let mut requests = requests::link(&project, &routes);
        routes::php::readdress(&project, &mut routes, &mut requests);
        cut.order();
        cut.dedup();
        Self { stack: stack::link(&project), routes, requests, tables: tables::link(&project), cut }
    }
}
