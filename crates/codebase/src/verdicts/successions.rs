//! A whole folder that was left behind when work went on in its copy, as `backend` beside `backend2`.

use std::collections::BTreeMap;

use learntrace_base::{among, file_name, folder_of, map_of};

use super::{
    File, Verdict,
    drafts::{EXERCISES, REVISED, number, words},
    folders_above,
};

const FEWEST_FILES: usize = 3;
const MOST_VERSIONS: usize = 12;
/// A bare number tells versions apart only after one of these. After any other word it may count
/// labs, players or servers.
const PARTS: &str = "backend frontend end client app web src code project 前端 后端 代码 项目";

pub(super) fn judge(files: &mut [File]) {
    let mut folders = BTreeMap::<&str, Vec<usize>>::new();
    let stands = |it: &File| it.verdict.is_none() && it.life.is_none_or(|it| !it.is_deleted);
    for (at, file) in files.iter().enumerate().filter(|it| stands(it.1)) {
        folders_above(file.path).for_each(|it| folders.entry(it).or_default().push(at));
    }
    let mut families = BTreeMap::<_, Vec<&str>>::new();
    for (folder, _) in folders.iter().filter(|it| it.1.len() >= FEWEST_FILES) {
        let mut name = words(file_name(folder));
        name.retain(|it| !is_revision(it));
        // `v1` and `v2` alone are the versions of an interface, which both serve.
        if name.last().is_some_and(|it| !among(it, EXERCISES) || among(it, PARTS)) {
            families.entry((folder_of(folder), name)).or_default().push(folder);
        }
    }
    for family in families.values().filter(|it| it.len() <= MOST_VERSIONS) {
        for old in family {
            let is_successor = |new: &&&str| {
                is_later_name(file_name(new), file_name(old))
                    && took_over(files, (new, &folders[**new]), (old, &folders[old]))
            };
            let Some(new) = family.iter().rfind(is_successor) else { continue };
            for at in &folders[old] {
                let successor = format!("{}/", file_name(new));
                files[*at].verdict = Some(Verdict::WhoseDraft { successor });
            }
        }
    }
}

fn is_revision(word: &str) -> bool {
    word == "version" || among(word, REVISED) && !among(word, "debug bug")
}

fn is_later_name(new: &str, old: &str) -> bool {
    let rank =
        |name: &str| (words(name).iter().any(|it| is_revision(it)), number(&name.replace('.', "")));
    rank(new) > rank(old) && (rank(new).0 || words(new).last().is_some_and(|it| among(it, PARTS)))
}

/// The new folder has most of the old one's files, and few of those were worked on after their copies.
fn took_over(files: &[File], new: (&str, &[usize]), old: (&str, &[usize])) -> bool {
    let below = |folder: &str, at: usize| &files[at].path[folder.len()..];
    let copies = map_of(new.1.iter().map(|it| (below(new.0, *it), &files[*it])));
    let pairs = old.1.iter().filter_map(|it| Some((&files[*it], *copies.get(below(old.0, *it))?)));
    let pairs = Vec::from_iter(pairs);
    let last = |file: &File| file.life.map_or(usize::MAX, |it| it.last);
    let kept_up = pairs.iter().filter(|(old, new)| old.is_edited() && last(old) > last(new));
    10 * pairs.len() >= 7 * old.1.len() && 4 * kept_up.count() < pairs.len()
}
