//! Who wrote each line of the code as it stands.

use foldhash::HashSet;
use learntrace_codebase::Standing;
use learntrace_topics::{File, Writer};

use super::{Code, Held, History, code::is_schema};
use crate::rules::Evidence;

pub fn files(
    code: &Code,
    evidence: &Evidence,
    history: &History,
    renamed: &HashSet<u64>,
) -> Vec<File> {
    let (lineage, is_own) = (evidence.lineage, |place: usize| history.commits[place].own);
    let placed = |line: u64, path: &str| lineage.in_file(line, path).filter(|it| is_own(*it));
    // A line that still stands where the student put it was copied, not moved, to anywhere else.
    let lines = code
        .versions
        .iter()
        .flat_map(|it| it.line_keys().iter().map(move |line| (*line, &it.path)));
    let in_place = HashSet::from_iter(
        lines.filter(|(line, path)| placed(*line, path).is_some()).map(|it| it.0),
    );
    // A single commit cannot tell the student's files from those that came with the assignment.
    let is_by_picking = !evidence.picked.is_empty() && evidence.commits.len() <= 1;
    let arrivals = history.arrivals();
    let file = |(version, held): (&std::rc::Rc<super::Version>, &Held)| {
        let path = version.path.as_str();
        // The lineage does not follow it, so its commits have to tell.
        let commits = || {
            history
                .commits
                .iter()
                .enumerate()
                .filter(|it| it.1.files.iter().any(|it| it.path == path))
        };
        let schema = is_schema(path).then(|| {
            let (own, others): (Vec<_>, Vec<_>) = commits().partition(|it| it.1.own);
            if own.len() >= others.len() {
                Writer::Student(own.last().map(|it| it.0))
            } else {
                Writer::Other
            }
        });
        let sections = evidence.verdicts.sections(path, &version.text);
        let writer = |(line, number): (&u64, u32)| {
            let first = lineage.of(*line).map(|it| it.place);
            match (held, first, lineage.in_file(*line, path)) {
                (Held::Picked(_), ..) => Writer::Student(first.filter(|it| is_own(*it))),
                _ if is_by_picking || evidence.verdicts.standing(path) >= Standing::Others => {
                    Writer::Other
                }
                _ if sections.as_ref().is_some_and(|it| !it.is_users(number)) => Writer::Other,
                _ if renamed.contains(line) => Writer::Other,
                _ if let Some(writer) = schema => writer,
                (Held::Uncommitted(_), None, _) => Writer::Student(None),
                (Held::Uncommitted(_), Some(first), None) if !is_own(first) => {
                    Writer::Borrower(None)
                }
                (_, Some(first), Some(here)) if is_own(here) && is_own(first) => {
                    Writer::Student(Some(here))
                }
                (_, _, Some(here)) if is_own(here) => Writer::Borrower(Some(here)),
                (_, Some(first), here)
                    if is_own(first) && (here.is_none() || !in_place.contains(line)) =>
                {
                    Writer::Student(Some(first))
                }
                _ => Writer::Other,
            }
        };
        let writers = version.line_keys().iter().zip(1..).map(writer).collect();
        File { version: version.clone(), writers, arrival: arrivals.get(path).copied() }
    };
    code.versions.iter().zip(&code.held).map(file).collect()
}
