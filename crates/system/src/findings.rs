//! What one file says of the system, before anything is linked.

use learntrace_base::{Role, among, file_name, limits::SYSTEM_FINDINGS, shorten};
use learntrace_redact::redact;
use serde::{Deserialize, Serialize};

use crate::{
    requests, routes, stack, tables,
    text::{Source, extension},
    urls::{self, Constant},
};

/// The first and the last.
pub(crate) type Lines = (u32, u32);

/// It holds names, addresses and line numbers, all redacted, so it can be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Findings {
    pub(crate) technologies: Vec<stack::Named>,
    pub(crate) idle_imports: Vec<u32>,
    pub(crate) constants: Vec<Constant>,
    pub(crate) routes: Vec<routes::Declared>,
    pub(crate) mounts: Vec<routes::Mount>,
    pub(crate) fences: Vec<routes::Fence>,
    pub(crate) views: Vec<routes::View>,
    /// A prefix of every route of its program.
    pub(crate) context_path: Option<String>,
    pub(crate) dispatcher: Option<routes::php::Dispatcher>,
    pub(crate) requests: Vec<requests::Sent>,
    pub(crate) bases: Vec<requests::Base>,
    pub(crate) tables: Vec<tables::Declared>,
    pub(crate) removals: Vec<tables::Removal>,
    pub(crate) stand_ins: Vec<tables::StandIn>,
    pub(crate) queries: Vec<tables::Query>,
    pub(crate) is_cut: bool,
    /// The file is no part of the system, whatever its digest shows.
    pub is_left_out: bool,
}

impl Findings {
    pub fn of(path: &str, text: &str) -> Self {
        let mut found = Self::default();
        if !is_read(path) {
            return found;
        }
        let source = Source::new(path, text);
        tables::read(&source, &mut found);
        if Role::of(path) != Role::Test {
            stack::read(&source, &mut found);
            urls::read_constants(&source, &mut found);
            routes::read(&source, &mut found);
            requests::read(&source, &mut found);
        } else {
            // A schema for tests may be the only one that is written down.
            found.queries.clear();
        }
        found.is_cut = [
            cut(&mut found.constants),
            cut(&mut found.routes),
            cut(&mut found.mounts),
            cut(&mut found.fences),
            cut(&mut found.views),
            cut(&mut found.requests),
            cut(&mut found.bases),
            cut(&mut found.tables),
            cut(&mut found.removals),
            cut(&mut found.stand_ins),
            cut(&mut found.queries),
        ]
        .contains(&true);
        found
    }

    /// As [`Self::of`], except that an earlier copy of a file adds nothing to the system.
    pub fn unless_draft(path: &str, text: &str, is_draft: bool) -> Self {
        if is_draft { Self { is_left_out: true, ..Self::default() } } else { Self::of(path, text) }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn cut<T>(list: &mut Vec<T>) -> bool {
    let is_long = list.len() > SYSTEM_FINDINGS;
    list.truncate(SYSTEM_FINDINGS);
    list.shrink_to_fit();
    is_long
}

/// Whether a file can say anything of the system: code, templates, schemas, mappers and manifests.
pub fn is_read(path: &str) -> bool {
    let extension = extension(path);
    match Role::of(path) {
        Role::Secret | Role::Generated | Role::Log => false,
        Role::Source | Role::Test => true,
        _ => {
            let is_settings = among(&extension, "yml yaml properties")
                && file_name(path).starts_with("application");
            is_settings
                || stack::lists_dependencies(path)
                || among(&extension, "xml prisma ddl cshtml wxml ejs hbs ftl jinja j2 twig js ts")
        }
    }
}

/// A name as it may be stored and shown.
pub(crate) fn kept(name: &str) -> String {
    shorten(&redact(&name[..name.floor_char_boundary(400)]), 100)
}
