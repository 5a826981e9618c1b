//! Code that nobody has touched since it came, and that may well be a copy.

use foldhash::{HashMap, HashSet};
use learntrace_base::folder_of;

use super::{File, Verdict, folders_above, tally::Tally};

/// Nobody writes this much new code for one commit. One huge file alone says nothing of those beside it.
const BULK_BYTES: usize = 1 << 20;
/// A course's work is committed within a year or two of being written.
const OLDER_BY_YEARS: i16 = 3;
const MANY_STRANGERS: usize = 3;

/// `authors` stand for those who committed.
pub(super) fn judge(files: &mut [File], authors: &[u32]) {
    let (mut signers, mut folders) = (Tally::default(), Tally::default());
    let mut brought = HashMap::<_, usize>::default();
    let open = || files.iter().filter(|it| it.verdict.is_none());
    for file in open() {
        signers.add(file.signs.signature, file.is_edited());
        folders.add(folder_of(file.path), file.is_edited());
        *brought.entry(file.arrival()).or_default() += file.signs.bytes.min(BULK_BYTES * 2 / 3);
    }
    let is_dated = |file: &File| {
        let years = file.signs.copyright_year.zip(file.life.and_then(|it| it.year));
        years.is_some_and(|(written, came)| written + OLDER_BY_YEARS <= came)
    };
    let (total, dated) = (open().count(), open().filter(|it| is_dated(it)).count());
    for file in files.iter_mut().filter(|it| is_untouched(it)) {
        let (signed, edited) = signers.of(&file.signs.signature);
        let (beside, worked_on) = folders.of(&folder_of(file.path));
        // An editor signs with the computer's account, which Git may not know.
        let is_a_strangers = file.signs.signature.is_some_and(|it| !authors.contains(&it))
            && (file.life.is_some() && edited == 0 && 2 * signed < total);
        let is_bulk = brought.len() > 1 && brought[&file.arrival()] > BULK_BYTES;
        file.verdict = match () {
            // Where nearly all is old, an old project was uploaded.
            () if is_dated(file) && 10 * dated < 9 * total => Some(Verdict::WhoseDated),
            () if is_a_strangers => Some(Verdict::WhoseSigned),
            () if is_bulk && 10 * worked_on < beside => Some(Verdict::WhoseBulk),
            () => None,
        };
    }
    spread(files);
}

/// To the rest of what came in a folder, where much of that is old or is signed by many strangers.
fn spread(files: &mut [File]) {
    let (mut doubted, mut dated) = (Tally::default(), Tally::default());
    let mut strangers = HashMap::<_, HashSet<_>>::default();
    let places = |file: &File<'_>| {
        let folders = folders_above(file.path).filter(|it| !it.is_empty());
        Vec::from_iter(folders.map(|folder| (folder.to_owned(), file.arrival())))
    };
    for (file, place) in
        files.iter().flat_map(|file| places(file).into_iter().map(move |it| (file, it)))
    {
        let is_signed = file.verdict == Some(Verdict::WhoseSigned);
        strangers
            .entry(place.clone())
            .or_default()
            .extend(file.signs.signature.filter(|_| is_signed));
        dated.add(place.clone(), file.verdict == Some(Verdict::WhoseDated));
        doubted.add(place, is_signed);
    }
    for file in files.iter_mut().filter(|it| is_untouched(it)) {
        let places = places(file);
        let is_signed_by_many = |place: &_| {
            let (all, signed) = doubted.of(place);
            strangers[place].len() >= MANY_STRANGERS && 3 * signed >= all
        };
        // A vendor's folders lie beside the student's, so age spreads no further than its own.
        let (all, old) = places.first().map_or((0, 0), |it| dated.of(it));
        if 2 * old > all || places.iter().any(is_signed_by_many) {
            file.verdict = Some(Verdict::WhoseAmongCopies);
        }
    }
}

fn is_untouched(file: &File) -> bool {
    file.verdict.is_none() && !file.is_edited()
}
