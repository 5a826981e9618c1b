//! The page's modules import each other one way only.
//!
//! The modules of each folder are compared with one another, and a module stands for all that it
//! holds. What passes between a module and its own submodules is not counted.

#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// By module, as in `views::study::tree`, its source.
type Sources = BTreeMap<String, String>;
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn the_page_has_no_circle_of_imports() {
    let mut sources = Sources::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../app/page/src"), "", &mut sources);
    let imports = imports(&sources);
    assert!(imports["record"].contains("engine"), "the page's imports were not understood");
    assert_eq!(circle(&imports), None, "each of these imports the next");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let check = |files: &[(&str, &str)]| {
        circle(&imports(&files.iter().map(|it| (it.0.to_owned(), it.1.to_owned())).collect()))
    };
    let a = ("a", "use crate::{\n    b::{self, inner::Thing},\n    c,\n};");
    assert_eq!(check(&[a, ("b", "use crate::c;"), ("c", "// See crate::a.")]), None);
    assert_eq!(
        check(&[a, ("b", ""), ("c", "fn f() { crate::a::g() }")]).as_deref(),
        Some("a → c → a")
    );
    assert_eq!(
        check(&[a, ("b", ""), ("b::inner", "use super::super::a;")]).as_deref(),
        Some("a → b → a")
    );
    assert_eq!(
        check(&[("v::x", "use super::y::f;"), ("v::y", "use crate::v::{g, x};")]).as_deref(),
        Some("v::x → v::y → v::x")
    );
}

fn read(path: &Path, module: &str, sources: &mut Sources) {
    if path.is_file() {
        let module = module.trim_start_matches("::").trim_end_matches("::mod");
        sources.insert(module.to_owned(), fs::read_to_string(path).unwrap());
        return;
    }
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        read(&path, &format!("{module}::{}", path.file_stem().unwrap().display()), sources);
    }
}

/// Each import counts between the two modules at which its two ends part.
fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (module, source) in sources {
        let from = Vec::from_iter(module.split("::"));
        let code = Vec::from_iter(source.lines().filter(|it| !it.trim_start().starts_with("//")));
        for to in paths(&code.join("\n"), &from) {
            if let Some(at) = from.iter().zip(&to).position(|(from, to)| from != to) {
                imports.entry(from[..=at].join("::")).or_default().insert(to[..=at].join("::"));
            }
        }
    }
    imports
}

/// Every path in `code` that begins with `crate` or `super`, as seen from the crate's root.
fn paths(code: &str, module: &[&str]) -> Vec<Vec<String>> {
    let (mut found, mut path, mut groups) = (Vec::new(), None::<Vec<String>>, Vec::new());
    for piece in code.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_') {
        let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '_');
        match word {
            "" | "self" => {}
            "crate" => path = Some(Vec::new()),
            "super" => {
                path.get_or_insert(module.iter().map(ToString::to_string).collect()).pop();
            }
            _ => path.iter_mut().for_each(|path| path.push(word.to_owned())),
        }
        match &piece[word.len()..] {
            ":" => {}
            "{" if path.is_some() => groups.extend(path.clone()),
            end => {
                found.extend(path.take());
                if end == "}" {
                    groups.pop();
                }
                path = groups.last().cloned();
            }
        }
    }
    found
}

fn circle(imports: &Imports) -> Option<String> {
    fn walk<'a>(
        imports: &'a Imports,
        way: &mut Vec<&'a str>,
        seen: &mut BTreeSet<&'a str>,
    ) -> bool {
        for next in imports.get(way[way.len() - 1]).into_iter().flatten() {
            way.push(next);
            if next == way[0] || seen.insert(next) && walk(imports, way, seen) {
                return true;
            }
            way.pop();
        }
        false
    }
    imports.keys().find_map(|start| {
        let mut way = vec![start.as_str()];
        walk(imports, &mut way, &mut BTreeSet::new()).then(|| way.join(" → "))
    })
}
