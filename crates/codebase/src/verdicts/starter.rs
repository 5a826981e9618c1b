//! Code that a course handed out, known by the places that it marks for the student, or by its
//! commit's word.

use foldhash::HashSet;

use super::{File, Verdict, tally::Tally};

/// An editor's template has a mark or two.
const FEWEST_MARKS: usize = 3;

pub(super) fn judge(files: &mut [File]) {
    let mut arrivals = Tally::default();
    for file in files.iter().filter(|it| it.verdict.is_none()) {
        (0..file.marks()).for_each(|_| arrivals.add(file.arrival(), file.is_edited()));
    }
    let mut licences = HashSet::default();
    for file in files.iter_mut().filter(|it| it.verdict.is_none()) {
        let (marked, edited) = arrivals.of(&file.arrival());
        // Where no marked file changed later, the work was done before this commit. Either way, the
        // student's own files may have come with it.
        let is_sure = edited > 0 && (file.marks() > 0 || !file.is_edited());
        let verdict = if is_sure { Verdict::WhoseStarter } else { Verdict::WhoseLikelyStarter };
        file.verdict = (marked >= FEWEST_MARKS).then_some(verdict);
        licences.extend(file.signs.licence.filter(|_| file.verdict.is_some() && file.marks() > 0));
    }
    for file in files.iter_mut().filter(|it| it.verdict.is_none()) {
        file.verdict = file.life.filter(|it| it.is_handed_out).map(|_| Verdict::WhoseHandedOut);
    }
    // The course's other hand-outs have no marks, but they have its licence.
    for file in files.iter_mut().filter(|it| it.verdict.is_none()) {
        let is_a_courses = file.signs.licence.is_some_and(|it| licences.contains(&it));
        file.verdict = is_a_courses.then_some(Verdict::WhoseLikelyStarter);
    }
}
