//! Verdicts as the student sees them: by folder.

use std::collections::{BTreeMap, HashMap};

use learntrace_base::{Notice, Phrase, folder_of};
use learntrace_codebase::{Standing, Verdict, Verdicts, is_code};
use learntrace_protocol::WhoseRow;

use crate::{EngineCause, Voices};

const EXAMPLES: usize = 3;

/// Code files with one verdict: all of those in a folder, or some that lie directly in it.
struct Group<'a> {
    folder: &'a str,
    is_whole: bool,
    files: Vec<&'a String>,
    verdict: &'a Verdict,
}

/// What is set apart comes first.
pub(crate) fn rows(files: &[String], verdicts: &Verdicts, voices: &Voices) -> Vec<WhoseRow> {
    let row = |group: Group| WhoseRow {
        folder: group.folder.to_owned(),
        is_whole: group.is_whole,
        files: group.files.into_iter().cloned().collect(),
        code: Phrase::of(group.verdict).code,
        reason: voices.say(&Phrase::of(group.verdict)),
        is_own: group.verdict.standing() == Standing::Work,
        is_ignored: *group.verdict == Verdict::WhoseIgnored,
    };
    let (own, others): (Vec<_>, Vec<_>) =
        groups(files, verdicts).map(row).partition(|it| it.is_own);
    others.into_iter().chain(own).collect()
}

/// Names what the rules took for somebody else's, as against what the student said is.
pub(crate) fn set_apart(files: &[String], verdicts: &Verdicts) -> Option<Notice> {
    let is_inferred = |it: &Group| {
        it.verdict.standing() != Standing::Work
            && !matches!(it.verdict, Verdict::WhoseIgnored | Verdict::WhoseDisowned)
    };
    let (mut count, mut examples) = (0, Vec::new());
    for Group { folder, is_whole, files, .. } in groups(files, verdicts).filter(is_inferred) {
        count += files.len();
        match examples.len() {
            ..EXAMPLES if is_whole && files.len() > 1 => examples.push(format!("{folder}/")),
            ..EXAMPLES => examples.push(files[0].clone()),
            EXAMPLES => examples.push("…".to_owned()),
            _ => {}
        }
    }
    (count > 0).then(|| Notice::general(EngineCause::CodeSetApart { count, examples }))
}

fn groups<'a>(files: &'a [String], verdicts: &'a Verdicts) -> impl Iterator<Item = Group<'a>> {
    let code = || files.iter().filter(|it| is_code(it));
    let above = |path: &'a str| path.match_indices('/').map(|(end, _)| &path[..end]);
    // The verdict on all the code in a folder, where it has only one.
    let mut shared = HashMap::new();
    for path in code() {
        for folder in above(path) {
            let verdict = shared.entry(folder).or_insert(Some(verdicts.on(path)));
            verdict.take_if(|it| *it != verdicts.on(path));
        }
    }
    let mut groups = BTreeMap::new();
    for path in code() {
        let (whole, verdict) = (above(path).find(|it| shared[it].is_some()), verdicts.on(path));
        let (folder, is_whole) = (whole.unwrap_or(folder_of(path)), whole.is_some());
        let group = groups.entry((folder, format!("{:?}", Phrase::of(verdict))));
        group.or_insert(Group { folder, is_whole, files: Vec::new(), verdict }).files.push(path);
    }
    groups.into_values()
}
