//! Small projects, and what is made of whose work they are.

mod chronicle;
mod lineage;
mod verdicts;

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::Corrections;
use learntrace_codebase::{Material, Past, Signs, Trails, Verdicts};
use learntrace_git::{History, Reach};
use learntrace_testing::repo::Repo;
use pollster::block_on;

/// A function whose lines all hold `name`.
fn code(name: &str) -> String {
    (0..12).map(|step| format!("total_{name} = advance(total_{name}, {step})\n")).collect()
}

fn history(repo: &Repo) -> History {
    block_on(repo.open().history(Reach::Head, &|_| ()))
}

fn judged(files: &BTreeMap<String, String>, past: &Past, corrections: &Corrections) -> Verdicts {
    let signs = files.iter().map(|(path, text)| (path.clone(), Signs::of(path, text))).collect();
    let paths = BTreeSet::from_iter(files.keys().map(String::as_str));
    let is_ignored = &|path: &str| path.starts_with("private/");
    Verdicts::of(Material {
        paths: &paths,
        signs: &signs,
        texts: files,
        past,
        is_ignored,
        corrections,
    })
}

fn files(repo: &Repo) -> BTreeMap<String, String> {
    let paths = repo.files().into_iter().filter(|it| !it.starts_with(".git/"));
    paths.map(|path| (path.clone(), String::from_utf8_lossy(&repo.read(&path)).into())).collect()
}

fn verdicts(repo: &Repo) -> Verdicts {
    let past = block_on(Past::read(&repo.open(), &Trails::of(history(repo)).into(), &|_| false));
    judged(&files(repo), &past, &Corrections::default())
}
