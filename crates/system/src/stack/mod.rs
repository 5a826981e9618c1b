//! The stack: which known technologies a project's manifests list, and which files use each.

mod history;
mod known;
mod manifests;

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Order, among};
use serde::{Deserialize, Serialize};

use self::known::{KNOWN, Known};
pub use self::{
    history::{StackChange, StackHistory},
    manifests::lists_dependencies,
};
use crate::{Findings, Place, Technology, project::Project, text::Source};

const MOST_IMPORTS: usize = 200;

/// A technology that a file names otherwise than by an import.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    name: String,
    line: u32,
}

/// The technologies that one version of a manifest lists, sorted. Comparing versions tells when each came or went.
pub fn declared_in(path: &str, text: &str) -> Vec<&'static str> {
    let mut names = Vec::from_iter(manifests::listed(path, text).into_iter().map(|it| it.0.name));
    names.order();
    names.dedup();
    names
}

pub fn read(source: &Source, found: &mut Findings) {
    let mut named = manifests::listed(source.path, source.text);
    if !lists_dependencies(source.path) {
        let scripts = source.tags.iter().filter(|it| it.is("script") || it.is("link"));
        for tag in scripts {
            let address =
                tag.attribute("src").or(tag.attribute("href")).unwrap_or_default().to_lowercase();
            let libraries = address.split(['/', '.', '@']).take(32).filter_map(|it| {
                known::by_package(
                    "npm",
                    it.trim_end_matches(|it: char| it == '-' || it.is_numeric()),
                )
                .next()
            });
            named.extend(libraries.take(1).map(|it| (it, source.line_at(tag.bytes.start))));
        }
        if source.is("r rmd qmd") {
            named.extend(qualified_in_r(source.text));
        }
        for known in KNOWN {
            let lines = known.signs.iter().filter_map(|sign| match sign.strip_prefix("*.") {
                Some(ending) => source.is(ending).then_some(1),
                None => line_with(source, sign),
            });
            named.extend(lines.min().map(|it| (known, it)));
        }
    }
    found.idle_imports = idle_imports(source);
    named.order_by_key(|(it, line)| (it.name, *line));
    named.dedup_by_key(|it| it.0.name);
    found.technologies =
        named.into_iter().map(|(it, line)| Named { name: it.name.to_owned(), line }).collect();
}

/// R's `lme4::lmer` uses a package without loading it.
fn qualified_in_r(text: &str) -> impl Iterator<Item = (&'static Known, u32)> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        let code = line.split('#').next().unwrap_or_default();
        code.rsplit("::").skip(1).filter_map(move |before| {
            let name = before.rsplit(|it: char| !it.is_alphanumeric() && it != '.').next()?;
            Some((known::by_package("r", &name.to_lowercase()).next()?, number))
        })
    })
}

/// The first that is no comment.
fn line_with(source: &Source, sign: &str) -> Option<u32> {
    let is_code = |at: &usize| {
        let start = source.text.floor_char_boundary(at.saturating_sub(200));
        let before = source.text[start..*at].rsplit('\n').next().unwrap_or_default();
        !before.trim_start().starts_with(['#', '/', '*'])
    };
    let first = source
        .text
        .contains(sign)
        .then(|| source.text.match_indices(sign).map(|it| it.0).take(8).find(is_code))?;
    first.map(|it| source.line_at(it))
}

pub fn link(project: &Project) -> Vec<Technology> {
    let mut found = BTreeMap::<_, (Vec<Place>, Vec<Place>)>::new();
    for (file, source) in project.files.iter().enumerate() {
        let imports = source.digest.iter().flat_map(|it| &it.uses);
        let imports = imports.filter(|it| !source.found.idle_imports.contains(&it.line));
        let imported = imports.flat_map(|it| {
            // A module of the project's own can have a library's name.
            let known = known::by_import(source.path, &it.module).into_iter();
            known
                .filter(|_| project.module(file, &it.module).is_none_or(|it| it == file))
                .map(|known| (known, it.line))
        });
        let named =
            source.found.technologies.iter().filter_map(|it| {
                Some((KNOWN.iter().find(|known| known.name == it.name)?, it.line))
            });
        for (Known { name, purpose, .. }, line) in imported.chain(named) {
            let (declared, uses) = found.entry((*purpose, *name)).or_default();
            let list = if lists_dependencies(source.path) { declared } else { uses };
            if list.last().is_none_or(|it| it.path != source.path) {
                list.push(project.place(file, (line, line)));
            }
        }
    }
    let technology = |((purpose, name), (declared, uses)): (_, (Vec<Place>, Vec<Place>))| {
        Some(Technology { name, purpose, place: declared.first().or(uses.first())?.clone(), uses })
    };
    found.into_iter().filter_map(technology).collect()
}

/// The lines of imports that an editor or an earlier version left behind: no other line has their names.
fn idle_imports(source: &Source) -> Vec<u32> {
    let code = match &*source.extension {
        "py" | "java" => &source.code,
        "ts" => &source.script,
        _ => return Vec::new(),
    };
    let (mut imports, mut used) = (Vec::<(u32, Vec<&str>)>::new(), BTreeSet::new());
    for (at, word) in code.all().filter_map(|at| Some((at, code.word(at)?))) {
        match imports.last_mut().filter(|it| it.0 == code.line(at)) {
            // Of `a.b.C`, Java brings in only the last.
            Some(_) if code.is(at + 1, ".") && source.is("java") => {}
            Some((_, names)) => names.push(word),
            None if word == "import" => imports.push((code.line(at), Vec::new())),
            None => _ = used.insert(word),
        }
    }
    let is_idle = |(line, names): &(u32, Vec<&str>)| {
        let text = source.text.lines().nth(*line as usize - 1).unwrap_or_default();
        let mut brought = names.iter().filter(|it| !among(it, "as from type static")).peekable();
        // With a star or a list that goes on below, not all of its names are on the line.
        let is_whole = !text.contains('*') && !text.trim_end().ends_with([',', '(', '{', '\\']);
        brought.peek().is_some() && brought.all(|it| !used.contains(it)) && is_whole
    };
    imports.into_iter().take(MOST_IMPORTS).filter(is_idle).map(|it| it.0).collect()
}
