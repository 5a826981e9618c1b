//! Earlier copies of a file, kept beside the one in use: `gui3.py`, `main - Copy.c`, `old/app.js`.

use std::collections::BTreeMap;

use foldhash::HashSet;
use learntrace_base::{Order, among, file_name, folder_of};
use learntrace_reading::{extension, line_key, name_words, stem};

use super::{File, Verdict, is_code};

const MOST_COMPARED: usize = 400;
const LARGEST_FAMILY: usize = 40;
const SET_ASIDE: &str =
    "old bak back backup backups copy draft temp tmp orig original legacy 副本 备份 旧";
pub(super) const REVISED: &str = "v new final fixed fix latest debug bug 最终版";
/// Numbered files of these names are each a piece of work, however alike.
pub(super) const EXERCISES: &str = "lab task hw homework ex exp exercise q question p problem prob part week \
    day step level stage test case a assignment chapter ch lesson unit project 实验 作业 题 任务 练习";

/// The files whose texts have to be compared.
pub fn possible_drafts<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let code = Vec::from_iter(paths.into_iter().filter(|it| is_code(it)));
    let members = families(code.iter().copied()).into_iter().flatten();
    members.take(MOST_COMPARED).map(|at| code[at].to_owned()).collect()
}

pub(super) fn judge(files: &mut [File], texts: &BTreeMap<String, String>) {
    for mut family in families(files.iter().map(|it| it.path)) {
        family.retain(|at| files[*at].verdict.is_none() && texts.contains_key(files[*at].path));
        // The one in use comes first: not set aside, changed last, and with the highest number.
        family.order_by_key(|at| {
            let File { path, life, .. } = files[*at];
            let last = life.map_or(usize::MAX, |it| it.last);
            (is_set_aside(path), std::cmp::Reverse((last, number(path), path)))
        });
        let lines = Vec::from_iter(family.iter().map(|at| telling_lines(&texts[files[*at].path])));
        for (rank, at) in family.iter().enumerate() {
            let supersedes = |later: &usize| {
                let shared = lines[rank].intersection(&lines[*later]).count();
                let tenths = if is_version(files[*at].path) { 3 } else { 6 };
                may_supersede(files[family[*later]].path, files[*at].path)
                    && shared >= 8
                    && 10 * shared >= tenths * lines[rank].len()
            };
            files[*at].verdict = (0..rank).find(supersedes).map(|later| {
                let File { path, verdict, .. } = &files[family[later]];
                let successor = file_name(path).to_owned();
                verdict.clone().unwrap_or(Verdict::WhoseDraft { successor })
            });
        }
    }
}

/// The indexes of the paths that differ only as a file and its copies do.
fn families<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Vec<Vec<usize>> {
    let mut named = BTreeMap::<_, Vec<_>>::new();
    for (at, path) in paths.enumerate() {
        let words = words(stem(path)).into_iter();
        let base = Vec::from_iter(words.filter(|it| !among(it, SET_ASIDE) && !among(it, REVISED)));
        named.entry((base, extension(path))).or_default().push((at, path));
    }
    let related = |((base, _), members): ((Vec<String>, _), Vec<(usize, &str)>)| {
        let is_exercise = match base.last() {
            Some(word) => among(word, EXERCISES),
            None => !members.iter().all(|it| is_version(it.1)),
        };
        let members = &members[..members.len().min(LARGEST_FAMILY)];
        let is_pair = |one: &str, other: &str| {
            may_supersede(one, other)
                && (!is_exercise || is_set_aside(other) && number(one) == number(other))
        };
        let has_kin = |one: &str| members.iter().any(|it| is_pair(one, it.1) || is_pair(it.1, one));
        Vec::from_iter(members.iter().filter(|it| has_kin(it.1)).map(|it| it.0))
    };
    named.into_iter().map(related).filter(|it| !it.is_empty()).collect()
}

/// Namesakes in two folders are two programs, unless one was set aside.
fn may_supersede(later: &str, draft: &str) -> bool {
    later != draft && (folder_of(later) == folder_of(draft) || is_set_aside(draft))
}

/// Its name says that it is one version among others, as `v2.py` and `game_v2.py` do.
fn is_version(path: &str) -> bool {
    number(path) > 0 && words(stem(path)).last().is_some_and(|it| it == "v")
}

fn is_set_aside(path: &str) -> bool {
    let (folder, name) = (file_name(folder_of(path)), words(stem(path)));
    // `backup.py` and `copy.c` are named for what they do.
    name.iter().skip(1).chain(&words(folder)).any(|it| among(it, SET_ASIDE))
}

/// Without its numbers.
pub(super) fn words(name: &str) -> Vec<String> {
    let spaced = name.replace(|it: char| it.is_ascii_digit(), " ");
    name_words(
        &["副本", "备份", "最终版"]
            .iter()
            .fold(spaced, |it, word| it.replace(word, &format!(" {word}"))),
    )
}

pub(super) fn number(path: &str) -> u32 {
    stem(path).rsplit(|it: char| !it.is_ascii_digit()).find_map(|it| it.parse().ok()).unwrap_or(0)
}

fn telling_lines(text: &str) -> HashSet<u64> {
    text.lines().filter(|it| it.trim_ascii().len() >= 12).map(line_key).collect()
}
